//! Small Link boards for the hall, the lessons and the choice of tiles.

use gridhall_core::Grid;
use gridhall_link::{Board, Ground, Kind, Layout, Shift};
use gridhall_play::prelude::*;

use super::paint::{Rim, Tile};
use super::panel::DUELLISTS;
use crate::paint;
use crate::tile_set::TileSet;

/// What a lesson adds to its tiles.
#[derive(Clone, Copy)]
enum Extra {
    Nothing,
    Twins,
    Hint,
    Shift,
    Stars,
    Bar,
    Duel,
    Mahjong,
    Daily,
}

/// A diagram, the two cells of its pair, and what else is drawn.
type Lesson = (&'static str, [(i32, i32); 2], Extra);

pub const COUNT: usize = 12;
const LESSONS: [Lesson; COUNT] = [
    ("i.1b 1..h jc79 c467", [(1, 0), (0, 2)], Extra::Nothing),
    ("2532 8964 5a83 46a9", [(0, 0), (0, 3)], Extra::Nothing),
    (".... 6..3 .3.. ...6", [(1, 0), (3, 3)], Extra::Nothing),
    ("2935 8b29 b528 32ac", [(0, 0), (1, 2)], Extra::Twins),
    ("7.7. 4.16 96.1 .49.", [(0, 0), (0, 2)], Extra::Hint),
    (".58. b#.b 8#.3 .35.", [(1, 0), (1, 3)], Extra::Nothing),
    ("2..9 5..4 96.2 4665", [(2, 1), (3, 2)], Extra::Shift),
    (".... .... .... ....", [(0, 0), (0, 0)], Extra::Stars),
    (".... c..c 17e9 9e71", [(1, 0), (1, 3)], Extra::Bar),
    (".... 5..8 28.5 4224", [(1, 0), (2, 3)], Extra::Duel),
    ("1..1 2634 5742 3675", [(0, 0), (0, 3)], Extra::Mahjong),
    ("fa3. k.8f 3k.. a8..", [(1, 0), (2, 1)], Extra::Daily),
];

pub fn paint(painter: &Painter, cx: &Cx, area: Rect, lesson: usize) {
    let (diagram, pair, extra) = LESSONS[lesson];
    let ground = |symbol| if symbol == '#' { Ground::Wall } else { Ground::Floor };
    let board = Board {
        tiles: Grid::from_diagram(diagram, |c| c.to_digit(36).map(|kind| kind as Kind)),
        layout: Layout(Grid::from_diagram(diagram, ground)),
        shift: if matches!(extra, Extra::Shift) { Shift::Down } else { Shift::None },
        outside: true,
    };
    let canvas = Canvas::fit(painter, cx, area, board.tiles.size(), paint::RIM);
    let pair = pair.map(Pos::from);
    let rim: Option<Rim> = match extra {
        Extra::Twins => Some(paint::TWIN),
        Extra::Hint => Some(paint::HINTED),
        _ => None,
    };
    paint::felt(&canvas);
    paint::terrain(&canvas, &board);
    if rim.is_none() {
        paint::path(&canvas, &board.path(pair).unwrap_or_default(), 1.0, 1.0);
    }
    let tile = |(pos, kind)| {
        let (mut tile, is_twin) = (Tile::resting(pos, kind), board.tiles[pair[0]] == Some(kind));
        (tile.lit, tile.rim) = (rim.is_none() && pair.contains(&pos), rim.filter(|_| is_twin));
        if matches!(extra, Extra::Twins) && !is_twin {
            tile.pose.tint = paint::DIMMED;
        }
        tile
    };
    let set = if matches!(extra, Extra::Mahjong) { TileSet::Mahjong } else { TileSet::Mixed };
    paint::tiles(&canvas, set, &board.tiles.pieces().map(tile).collect::<Vec<_>>());
    paint_extra(&canvas, extra);
}

fn paint_extra(canvas: &Canvas, extra: Extra) {
    let top = |col| canvas.centre(Pos::new(0, col)) - vec2(0.0, canvas.cells(0.2));
    match extra {
        Extra::Stars => paint::stars(canvas, 2, 1.0),
        Extra::Daily => canvas.badge(Emblem::Sun),
        Extra::Bar => {
            canvas.sprite(Sprite::Emblem(Emblem::Hourglass), top(0), 0.7, Pose::REST);
            let start = top(0).lerp(top(1), 0.7);
            let groove = canvas.cx.palette.felt.lerp_to_gamma(Color32::BLACK, 0.35);
            canvas.thick_line(&[start, top(3)], canvas.stroke(0.2, groove));
            canvas.thick_line(&[start, top(2)], canvas.stroke(0.2, ink::HIGHLIGHT));
        }
        Extra::Duel => {
            for ((sprite, _), col) in DUELLISTS.into_iter().zip([0, 3]) {
                canvas.sprite(sprite, top(col), 0.85, Pose::REST);
            }
            canvas.text(top(1).lerp(top(2), 0.5), "3 : 2", 0.55, ink::ON_DARK);
        }
        Extra::Nothing | Extra::Twins | Extra::Hint | Extra::Shift | Extra::Mahjong => {}
    }
}

/// The first pictures of a set, as many as `size` has cells.
pub fn paint_sample(painter: &Painter, cx: &Cx, area: Rect, set: TileSet, size: Size) {
    let canvas = Canvas::fit(painter, cx, area, size, 0.25);
    let tiles: Vec<_> =
        size.positions().zip(1..).map(|(pos, kind)| Tile::resting(pos, kind)).collect();
    paint::felt(&canvas);
    paint::tiles(&canvas, set, &tiles);
}
