//! A quick rule of thumb that picks the few moves, of up to a thousand, that deserve a judgement.
//!
//! Each window is worth more for each ball of one colour in it, and less for each of another.

use gridhall_lines::{Colour, LINE};

use crate::field::{CELLS, Cell, EMPTY, Field, Geometry, SHADES};
use crate::regions::Regions;
use crate::turn::{Position, Step};

/// By the balls of one colour, then by the balls in their way. One more of each than can be.
const WORTH: [[i32; LINE + 2]; LINE + 2] = [
    [0, 0, 0, 0, 0, 0, 0],
    [4, 1, 0, 0, 0, 0, 0],
    [24, 7, 2, 0, 0, 0, 0],
    [110, 34, 9, 0, 0, 0, 0],
    [380, 130, 0, 0, 0, 0, 0],
    [1400, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0],
];

/// How the worth of the board changes with each shade put on a cell, [`EMPTY`] included.
struct Gains([[i32; SHADES]; CELLS]);

impl Gains {
    fn add(&mut self, geometry: &Geometry, field: &Field) {
        for window in &geometry.windows {
            let census = field.census(window);
            let balls = LINE - census.of(EMPTY);
            let (mut blocked, mut freed) = (0, 0);
            let (mut put, mut lift) = ([WORTH[1][balls]; SHADES], [0; SHADES]);
            for colour in census.colours() {
                let (own, shade) = (census.of(colour), usize::from(colour));
                let (others, worth) = (balls - own, WORTH[own][balls - own]);
                let (more, fewer) = (WORTH[own][others + 1], WORTH[own][others.saturating_sub(1)]);
                (blocked, freed) = (blocked + more - worth, freed + fewer - worth);
                put[shade] = WORTH[own + 1][others] - more;
                lift[shade] = WORTH[own - 1][others] - fewer;
            }
            for &cell in &window.cells {
                let gains = &mut self.0[cell];
                match field.at(cell) {
                    EMPTY => (1..SHADES).for_each(|shade| gains[shade] += blocked + put[shade]),
                    colour => gains[0] += freed + lift[usize::from(colour)],
                }
            }
        }
    }

    fn of(&self, cell: Cell, shade: Colour) -> i32 {
        self.0[cell][usize::from(shade)]
    }
}

/// The `count` most promising moves, with at most `sources` balls of a colour sent to one cell.
pub fn candidates(
    geometry: &Geometry,
    position: &Position,
    regions: &mut Regions,
    (count, sources): (usize, usize),
) -> Vec<Step> {
    let field = &position.field;
    let mut gains = Gains([[0; SHADES]; CELLS]);
    gains.add(geometry, field);
    // The previewed balls will land unless the move makes a line, so both boards count.
    if geometry.setup.preview_cells {
        let mut later = field.clone();
        for (colour, cell) in position.wave {
            cell.into_iter().filter(|&cell| field.is_free(cell)).for_each(|c| later.set(c, colour));
        }
        gains.add(geometry, &later);
    }

    let mut balls: [Vec<Cell>; SHADES] = Default::default();
    regions.survey(geometry, field);
    for &cell in geometry.cells.iter().filter(|&&cell| regions.touched_by(cell) != 0) {
        balls[usize::from(field.at(cell))].push(cell);
    }
    let [free, balls @ ..] = &mut balls;
    let mut moves = Vec::new();
    for (colour, balls) in (1..).zip(balls) {
        balls.sort_by_key(|&cell| -gains.of(cell, EMPTY));
        for &to in free.iter() {
            let reach = |from: &&Cell| regions.touched_by(**from) & regions.touched_by(to) != 0;
            let gain = gains.of(to, colour) + gains.of(to, EMPTY);
            let scored = |&from: &Cell| (-(gain + gains.of(from, EMPTY)), from as u16, to as u16);
            moves.extend(balls.iter().filter(reach).take(sources).map(scored));
        }
    }
    if moves.len() > count {
        moves.select_nth_unstable(count);
        moves.truncate(count);
    }
    moves.sort_unstable();
    moves.into_iter().map(|(_, from, to)| Step { from: from.into(), to: to.into() }).collect()
}
