//! Guessing the next move of a game, with one try for each.

use std::rc::Rc;

use gridhall_core::{Pos, Stone};

use super::{Kifu, Playback};

/// By the number of lines between a guess and the move, the larger of across and down.
const POINTS: [u32; 5] = [10, 6, 4, 2, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub guessed: Pos,
    pub played: Pos,
}

impl Guess {
    pub const MOST_POINTS: u32 = POINTS[0];

    pub fn distance(self) -> u32 {
        self.guessed.king_distance(self.played)
    }

    pub fn points(self) -> u32 {
        POINTS.get(self.distance() as usize).copied().unwrap_or(0)
    }
}

#[derive(Clone, Debug)]
pub struct Guessing {
    pub playback: Playback,
    pub guesses: Vec<Guess>,
}

impl Guessing {
    /// The moves of a round.
    pub const MOVES: usize = 20;

    /// A round that starts after `count` moves.
    pub fn new(kifu: Rc<Kifu>, count: usize, side: Option<Stone>) -> Self {
        let moves = count..kifu.moves.len().min(count + Self::MOVES);
        Self { playback: Playback::new(kifu, moves, side), guesses: Vec::new() }
    }

    /// The game goes on in the orientation that is nearest to the guess. `None` if the click was no try.
    pub fn guess(&mut self, guessed: Pos) -> Option<Guess> {
        self.playback.takes(guessed).then_some(())?;
        let played = self.playback.answers().min_by_key(|answer| answer.king_distance(guessed))?;
        self.playback.play(played);
        self.guesses.push(Guess { guessed, played });
        self.guesses.last().copied()
    }

    /// The next round, on the board as it lies.
    pub fn go_on(&mut self) {
        self.playback.extend(Self::MOVES);
        self.guesses.clear();
    }

    pub fn points(&self) -> u32 {
        self.guesses.iter().map(|guess| guess.points()).sum()
    }
}
