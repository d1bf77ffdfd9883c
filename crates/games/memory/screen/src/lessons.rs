//! The pictures of how to play.

use gridhall_memory::Region;
use gridhall_play::prelude::*;

use crate::marks;

pub const COUNT: usize = 12;
/// Besides `X` and `O`: `?` is in doubt, `g` grey, `x` a miss, `*` and `+` heat, `o` a small white
/// stone, `R` a ringed one, a digit a move, and `[` and `]` the corners of a region.
const LESSONS: [(&str, Option<Emblem>); COUNT] = [
    ("....... .X..O.. ...X... .....O. ..O.... .X...X. .......", None),
    ("....... .X..O.. ...?... .....?. ..O.... .?...X. .......", None),
    ("....... .1..2.. ...3... .....4. ..6.x.. .5.x... .......", None),
    ("XXOX OXXX XXXX XXOX", None),
    ("....... .X..g.. ...X... .....g. ..g.... .g...g. .......", None),
    ("....... .X..O.. ...X... ....oR. ..O.... .X...X. .......", None),
    ("....... ..6.... ..542.. .7.1... ....3.. ....... .......", None),
    ("....... .X..O.. ...X... .O...O. ..O.... .X...?. .......", Some(Emblem::Star)),
    ("....... ..O..X. .X..... ....O.. ..X.... .O..... .......", Some(Emblem::Sun)),
    ("...[... .X..XO. ....XO. .O.XOO. ...X..] .OX..X. .......", None),
    ("...XO.. ..XXO.. XXXOO.. OOOO... ....... ....... .......", Some(Emblem::Hourglass)),
    ("....... .+..... ....... ....+.. ...+**. ....**. .......", None),
];

pub fn paint(painter: &Painter, cx: &Cx, area: Rect, lesson: usize) {
    let (diagram, emblem) = LESSONS[lesson];
    let (canvas, symbols) = goban::paint_diagram(painter, cx, area, diagram);
    let mut region = Region::whole(symbols.size());
    let stone = |pos: Pos, stone| goban::paint_stone(&canvas, pos, stone, Pose::REST);
    for (pos, &symbol) in symbols.iter() {
        match symbol {
            '?' => {
                marks::doubt(&canvas, pos);
                canvas.text(canvas.centre(pos), "?", 0.52, ink::WOOD_LINE);
            }
            'g' => marks::grey_stone(&canvas, pos),
            'x' => marks::cross(&canvas, pos, Vec2::ZERO, 1.0, None),
            '*' => marks::heat(&canvas, pos, 1.0),
            '+' => marks::heat(&canvas, pos, 0.5),
            'o' => marks::small_stone(&canvas, pos, Stone::White),
            'R' => {
                stone(pos, Stone::White);
                goban::paint_ring(&canvas, pos, ink::MARK);
            }
            '[' => region.min = pos,
            ']' => region.max = pos,
            _ => {}
        }
        if let Some(number) = symbol.to_digit(10) {
            let colour = if number % 2 == 1 { Stone::Black } else { Stone::White };
            stone(pos, colour);
            goban::paint_number(&canvas, pos, number as usize, goban::ink_on(colour));
        }
    }
    marks::spotlight(&canvas, region);
    emblem.into_iter().for_each(|emblem| canvas.badge(emblem));
}
