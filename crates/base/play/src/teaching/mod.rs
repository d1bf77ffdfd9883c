//! The first minute of a game, taught on the real board by a pointing hand.
//!
//! A board works out its [`Teaching`] from the position alone, so the hand follows whatever the
//! player does. A [`Course`] knows who is to be taught, and a [`Guide`] shows it.

mod card;
mod course;
mod guide;
mod hand;

pub use card::CardPlace;
pub(crate) use course::Course;
pub(crate) use guide::Guide;
pub use hand::Hand;

use crate::prelude::*;

/// What a board has to teach now.
pub enum Teaching {
    /// Nothing in this set-up, or at this moment.
    Nothing,
    Cue(Cue),
    /// The player has seen enough.
    Over,
}

/// One thing to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    /// The name of a message.
    pub words: &'static str,
    pub target: Option<Target>,
    /// Other cells to look at. They are ringed, and the hand keeps off them.
    pub marks: Vec<Pos>,
    /// The corners of a dotted line.
    pub path: Vec<Pos>,
}

/// What the hand points at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Cell(Pos),
    /// The button of the control with this name.
    Control(&'static str),
    /// The board as a whole, where a cell would give the answer away.
    Board,
}

impl Cue {
    pub const fn new(words: &'static str) -> Self {
        Self { words, target: None, marks: Vec::new(), path: Vec::new() }
    }

    pub fn at(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    pub fn marking(self, marks: impl IntoIterator<Item = Pos>) -> Self {
        Self { marks: marks.into_iter().collect(), ..self }
    }

    pub fn along(self, path: Vec<Pos>) -> Self {
        Self { path, ..self }
    }

    /// What takes its place once a first tap has aimed at `pos`, if it calls for a press on the board.
    pub(crate) fn second_tap(&self, pos: Pos) -> Option<Self> {
        let is_on_board = matches!(self.target, Some(Target::Cell(_) | Target::Board));
        is_on_board.then(|| Self::new("first-minute-confirm").at(Target::Cell(pos)))
    }

    pub(crate) const fn cell(&self) -> Option<Pos> {
        if let Some(Target::Cell(pos)) = self.target { Some(pos) } else { None }
    }
}

/// Every five cells in a straight line on a board.
pub fn rows_of_five(size: Size) -> impl Iterator<Item = [Pos; 5]> {
    let from = |first: Pos| Pos::AXES.map(|axis| [0, 1, 2, 3, 4].map(|at| first.step(axis, at)));
    size.positions().flat_map(from).filter(move |row| size.contains(row[4]))
}
