//! What the network sees of an empty point along one axis: its four neighbours on either side.

use std::sync::LazyLock;

use gridhall_gomoku::Rule;

use crate::board::lines::WALL;
use crate::shape::{LineTable, Shape};

pub(crate) const REACH: usize = 4;
/// One side of a pattern: up to four cells before a wall, each in one of three states.
const ARMS: usize = 1 + 3 + 9 + 27 + 81;
/// A pattern and its mirror image are the same.
pub const PATTERNS: usize = ARMS * (ARMS + 1) / 2;
/// Stands for every pattern with no stone.
pub const BLANK: u16 = 0;

/// A pattern's black stones are those of the side from whose view it is seen.
#[derive(Clone, Copy)]
pub struct Pattern {
    pub arms: [usize; 2],
    /// What a black stone would make of it in freestyle, and a white one.
    pub shapes: [Shape; 2],
    /// The same pattern with the colours changed.
    pub swapped: u16,
}

/// The pattern of each window of the board's lines.
pub(crate) static PATTERN_OF: LazyLock<Box<[u16; 1 << 16]>> = LazyLock::new(|| {
    let numbers: Box<[u16]> = (0..1 << 16).map(|window| number(arms(window))).collect();
    numbers.try_into().expect("there is one for each window")
});

pub static ALL: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let blank = Pattern { arms: [0; 2], shapes: [Shape::Dead; 2], swapped: BLANK };
    let (mut all, table) = (vec![blank; PATTERNS], LineTable::of(Rule::Freestyle));
    for (window, &number) in PATTERN_OF.iter().enumerate().filter(|(_, number)| **number != BLANK) {
        all[usize::from(number)] = Pattern {
            arms: arms(window).map(|arm| arm.number),
            shapes: [0, 4].map(|shift| Shape::ALL[usize::from(table.shapes[window] >> shift & 15)]),
            swapped: PATTERN_OF[(window & 0x5555) << 1 | window >> 1 & 0x5555],
        };
    }
    all
});

#[derive(Clone, Copy, Default)]
struct Arm {
    number: usize,
    has_stone: bool,
}

fn arms(window: usize) -> [Arm; 2] {
    // An arm is read from the far end inwards, so that a wall wipes out what lies behind it.
    [[0, 1, 2, 3], [7, 6, 5, 4]].map(|places| {
        let fields = places.into_iter().map(|place| window >> (2 * place) & 3);
        fields.fold(Arm::default(), |arm, field| match field {
            _ if field == WALL as usize => Arm::default(),
            _ => Arm { number: 3 * arm.number + field + 1, has_stone: arm.has_stone || field > 0 },
        })
    })
}

fn number([a, b]: [Arm; 2]) -> u16 {
    let (low, high) = (a.number.min(b.number), a.number.max(b.number));
    if a.has_stone || b.has_stone { (high * (high + 1) / 2 + low) as u16 } else { BLANK }
}
