//! A piece of a real position: the stones of a region, and the last moves that were played in it.

use std::ops::RangeInclusive;

use gridhall_core::{Grid, Pos, Size, Stone, Stones};
use serde::{Deserialize, Serialize};

use crate::{Refusal, Region};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    /// The lines of the whole board.
    pub size: u8,
    pub region: Region,
    /// The stones as they stand before the moves.
    pub stones: Vec<(Pos, Stone)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub at: Pos,
    pub stone: Stone,
    /// Captures are written out, because stones outside the region may have decided them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub takes: Vec<Pos>,
}

impl Shape {
    pub const SIZES: RangeInclusive<u8> = 5..=25;
    pub const MOST_MOVES: usize = 40;
    /// Four rotations, each mirrored or not.
    pub const TURNS: u32 = 8;

    /// A whole board of stones, with no moves.
    pub fn still(size: u8, stones: Vec<(Pos, Stone)>) -> Self {
        Self { size, region: Region::whole(Size::square(size)), stones, moves: Vec::new() }
    }

    /// The board after the first `moves` moves. The shape must have passed its check.
    pub fn after(&self, moves: usize) -> Stones {
        let mut board = Grid::filled(Size::square(self.size), None);
        self.stones.iter().for_each(|&(pos, stone)| board[pos] = Some(stone));
        for Move { at, stone, takes } in self.moves.iter().take(moves) {
            board[*at] = Some(*stone);
            takes.iter().for_each(|&pos| board[pos] = None);
        }
        board
    }

    pub fn position(&self) -> Stones {
        self.after(self.moves.len())
    }

    /// One of the board's symmetries; turn 0 changes nothing.
    pub fn turned(&self, turn: u32) -> Self {
        let last = i32::from(self.size) - 1;
        let flip = |line: i32, bit: u32| if turn & bit == 0 { line } else { last - line };
        self.mapped(|Pos { row, col }| {
            let (row, col) = if turn & 4 == 0 { (row, col) } else { (col, row) };
            Pos::new(flip(row, 1), flip(col, 2))
        })
    }

    /// A shape of the top left corner on a board of another size, if it fits there.
    pub(crate) fn resized(&self, size: u8) -> Option<Self> {
        let board = Size::square(size);
        let shape = Self { size, region: Region::whole(board), ..self.clone() };
        // The far edges must leave its stones their liberties.
        let fits = shape.points().all(|pos| board.contains(pos.step(Pos::new(1, 1), 1)));
        fits.then_some(shape)
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = Pos> {
        let played = self.moves.iter().flat_map(|step| step.takes.iter().chain([&step.at]));
        self.stones.iter().map(|stone| stone.0).chain(played.copied())
    }

    fn mapped(&self, place: impl Fn(Pos) -> Pos) -> Self {
        let moved = |step: &Move| Move {
            at: place(step.at),
            stone: step.stone,
            takes: step.takes.iter().map(|&pos| place(pos)).collect(),
        };
        Self {
            size: self.size,
            region: Region::between(place(self.region.min), place(self.region.max)),
            stones: self.stones.iter().map(|&(pos, stone)| (place(pos), stone)).collect(),
            moves: self.moves.iter().map(moved).collect(),
        }
    }

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        let (board, Region { min, max }) = (Size::square(self.size), self.region);
        let is_sound = Self::SIZES.contains(&self.size)
            && board.contains(min)
            && board.contains(max)
            && self.moves.len() <= Self::MOST_MOVES
            && self.moves.iter().all(|step| step.takes.len() <= board.area())
            && self.points().all(|pos| self.region.contains(pos))
            && self.after(0).pieces().count() == self.stones.len();
        if is_sound { Ok(()) } else { Err(Refusal::BadShape) }
    }
}
