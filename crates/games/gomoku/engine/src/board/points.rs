//! What a stone would make on each point, and how a move changes that along its four lines.

use gridhall_core::Stone;
use gridhall_gomoku::Rule;

use super::cells::{CELLS, Cell, STEPS};
use super::lines::{Lines, window};
use crate::network::patterns::{self, PATTERN_OF};
use crate::shape::{LineTable, Shape, Threat, ThreatTable, threat_table};

/// The furthest that a stone matters, under any rule.
const MOST_REACH: usize = 5;
/// The points that a move can change are its *star*. Each has an index below this.
const STAR: usize = 54;

/// Only an empty point's entry means anything.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Point {
    pub patterns: [u16; 4],
    /// A nibble for each axis: Black's shapes in the low half, and White's in the high one.
    shapes: u32,
    pub threats: [Threat; 2],
}

impl Point {
    #[inline]
    pub fn shape(&self, side: usize, axis: usize) -> Shape {
        Shape::ALL[(self.shapes >> (16 * side + 4 * axis) & 15) as usize]
    }
}

/// The points on a move's lines, as they were.
#[derive(Clone)]
pub struct Saved([Point; STAR]);

impl Default for Saved {
    fn default() -> Self {
        Self([Point::default(); STAR])
    }
}

/// The axes take turns, so that a line's fields of two bits are a mask for its indices.
const fn index(axis: usize, steps: isize) -> usize {
    32 * (axis / 2) + 2 * MOST_REACH.wrapping_add_signed(steps) + axis % 2
}

/// A point's place in a run of cells that has the star's centre in the middle.
const fn place(axis: usize, steps: isize) -> usize {
    MIDDLE.wrapping_add_signed(steps * STEPS[axis])
}

const MIDDLE: usize = MOST_REACH * STEPS[2] as usize;

/// What is looked up, under one rule.
#[derive(Clone, Copy)]
struct Tables {
    reach: usize,
    shapes: &'static [u8],
    patterns: &'static [u16; 1 << 16],
    threats: [&'static ThreatTable; 2],
}

impl Tables {
    /// Brings a point up to date with its `window` along `axis`. Gives whether its threats changed.
    #[inline(always)]
    fn update(&self, point: &mut Point, axis: usize, window: usize, reach: usize) -> bool {
        const NIBBLES: u32 = 0x000f_000f;
        let both = u32::from(self.shapes[window]);
        let shapes =
            point.shapes & !(NIBBLES << (4 * axis)) | ((both | both << 12) & NIBBLES) << (4 * axis);
        let before = point.threats;
        point.shapes = shapes;
        point.threats =
            [self.threats[0][shapes as usize % (1 << 16)], self.threats[1][shapes as usize >> 16]];
        point.patterns[axis] =
            self.patterns[(window >> (2 * (reach - patterns::REACH))) % (1 << 16)];
        let number = |[black, white]: [Threat; 2]| u16::from_le_bytes([black as u8, white as u8]);
        number(point.threats) != number(before)
    }
}

#[derive(Clone)]
pub struct Points {
    tables: Tables,
    points: [Point; CELLS],
}

impl Points {
    pub fn new(rule: Rule, lines: &Lines, cells: impl Iterator<Item = Cell>) -> Self {
        let &LineTable { reach, ref shapes } = LineTable::of(rule);
        let tables = Tables {
            reach,
            shapes,
            patterns: &PATTERN_OF,
            threats: [rule.has_fouls(Stone::Black), false].map(threat_table),
        };
        let mut points = [Point::default(); CELLS];
        for cell in cells {
            for axis in 0..4 {
                tables.update(&mut points[cell], axis, lines.window(cell, axis, reach), reach);
            }
        }
        Self { tables, points }
    }

    #[inline(always)]
    pub const fn at(&self, cell: Cell) -> &Point {
        &self.points[cell % CELLS]
    }

    /// Follows a stone that `lines` has gained at `centre`. `on_change` gets each empty point whose
    /// threats have changed, with the old ones and the new.
    #[inline(always)]
    pub fn update(
        &mut self,
        lines: &Lines,
        centre: Cell,
        saved: &mut Saved,
        mut on_change: impl FnMut(Cell, [[Threat; 2]; 2]),
    ) {
        let (tables, run) = (self.tables, &mut self.points[centre - MIDDLE..][..=2 * MIDDLE]);
        // With constants for the reach and the axis, the loops unroll and have no branch.
        let mut changed = match tables.reach {
            4 => update_star::<4>(&tables, lines, centre, run, saved),
            _ => update_star::<5>(&tables, lines, centre, run, saved),
        };
        while changed != 0 {
            let index = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            let steps = (index % 32 / 2) as isize - MOST_REACH as isize;
            let place = place((index / 32 * 2 + index % 2) % 4, steps);
            on_change(centre - MIDDLE + place, [saved.0[index].threats, run[place].threats]);
        }
    }

    #[inline(always)]
    pub fn restore(&mut self, centre: Cell, saved: &Saved) {
        let run = &mut self.points[centre - MIDDLE..][..=2 * MIDDLE];
        match self.tables.reach {
            4 => restore_star::<4>(run, saved),
            _ => restore_star::<5>(run, saved),
        }
    }
}

#[inline(always)]
fn restore_star<const REACH: usize>(run: &mut [Point], saved: &Saved) {
    for axis in 0..4 {
        for distance in 1..REACH as isize + 1 {
            for steps in [-distance, distance] {
                run[place(axis, steps)] = saved.0[index(axis, steps)];
            }
        }
    }
}

/// Gives a bit for each empty point of the star whose threats have changed.
#[inline(always)]
fn update_star<const REACH: usize>(
    tables: &Tables,
    lines: &Lines,
    centre: Cell,
    run: &mut [Point],
    saved: &mut Saved,
) -> u64 {
    update_line::<REACH, 0>(tables, lines, centre, run, saved)
        | update_line::<REACH, 1>(tables, lines, centre, run, saved)
        | update_line::<REACH, 2>(tables, lines, centre, run, saved)
        | update_line::<REACH, 3>(tables, lines, centre, run, saved)
}

#[inline(always)]
fn update_line<const REACH: usize, const AXIS: usize>(
    tables: &Tables,
    lines: &Lines,
    centre: Cell,
    run: &mut [Point],
    saved: &mut Saved,
) -> u64 {
    let (line, mut changed) = (lines.turned(centre, AXIS, 2 * MOST_REACH), 0_u64);
    // A length that is known here spares each look-up its bounds check.
    let tables = Tables { shapes: &tables.shapes[..1 << (4 * REACH)], ..*tables };
    for direction in [-1, 1] {
        for distance in 1..REACH as isize + 1 {
            let steps = direction * distance;
            let point = &mut run[place(AXIS, steps)];
            saved.0[index(AXIS, steps)] = *point;
            let window = window(line, (2 * MOST_REACH).wrapping_add_signed(steps), REACH);
            changed |= u64::from(tables.update(point, AXIS, window, REACH)) << index(AXIS, steps);
        }
    }
    let empties = !(line | line >> 1) >> (2 * MOST_REACH) & 0x5555_5555;
    changed & empties << index(AXIS, -(MOST_REACH as isize))
}
