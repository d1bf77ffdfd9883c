//! What a player is doing with a whole game, and how that looks on the board.

use gridhall_core::Stones;
use gridhall_memory::kifu::{Guessing, Hint, Kifu, Playback, Recital, STRETCH};
use gridhall_play::prelude::*;

use crate::marks;

pub enum Activity {
    Watching(Watching),
    Reciting(Recital),
    Guessing(Guessing),
}

pub struct Watching {
    /// How many moves are on the board.
    pub count: usize,
    board: Stones,
    /// The last move of a stretch has just been shown, so it is time to recite.
    pub ends_stretch: bool,
}

impl Watching {
    pub fn at(kifu: &Kifu, count: usize) -> Self {
        Self { count, board: kifu.after(count), ends_stretch: false }
    }

    /// The stretch of the move last shown, or the next one if it is about to begin.
    pub const fn stretch(&self) -> usize {
        (self.count - self.ends_stretch as usize) / STRETCH
    }
}

impl Activity {
    /// The name of a message.
    pub const fn label(&self) -> &'static str {
        match self {
            Self::Watching(_) => "kifu-watch",
            Self::Reciting(_) => "kifu-recite",
            Self::Guessing(_) => "kifu-guess",
        }
    }

    pub const fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Watching(_) => None,
            Self::Reciting(Recital { playback, .. })
            | Self::Guessing(Guessing { playback, .. }) => Some(playback),
        }
    }

    pub const fn board(&self) -> &Stones {
        match self {
            Self::Watching(Watching { board, .. }) => board,
            Self::Reciting(Recital { playback, .. })
            | Self::Guessing(Guessing { playback, .. }) => &playback.board,
        }
    }

    pub const fn count(&self) -> usize {
        match self {
            Self::Watching(Watching { count, .. }) => *count,
            Self::Reciting(Recital { playback, .. })
            | Self::Guessing(Guessing { playback, .. }) => playback.count,
        }
    }

    pub fn to_move(&self) -> Option<Stone> {
        self.playback()?.to_move()
    }

    pub fn last(&self, kifu: &Kifu) -> Option<Pos> {
        self.playback().map_or_else(|| kifu.moves[self.count().checked_sub(1)?].1, |it| it.last)
    }

    /// `shown` gives the colour in which a stone is drawn.
    pub fn paint_marks(&self, canvas: &Canvas, kifu: &Kifu, shown: impl Fn(Stone) -> Stone) {
        match self {
            Self::Watching(watching @ Watching { count, board, .. }) => {
                let numbered = |index: usize| Some((index + 1, kifu.moves[index].1?));
                let moves =
                    Vec::from_iter((watching.stretch() * STRETCH..*count).filter_map(numbered));
                marks::paint_numbers(canvas, &board.map(|_, stone| stone.map(&shown)), &moves);
            }
            Self::Reciting(recital) => {
                match recital.hint() {
                    Some((Hint::Point, region)) => {
                        marks::doubt(canvas, region.min);
                        goban::paint_ring(canvas, region.min, ink::FOUND);
                    }
                    Some((_, region)) => marks::spotlight(canvas, region),
                    None => {}
                }
                recital
                    .misses
                    .iter()
                    .for_each(|&at| marks::cross(canvas, at, Vec2::ZERO, 1.0, None));
            }
            Self::Guessing(Guessing { guesses, .. }) => {
                if let Some(&guess) = guesses.last() {
                    goban::paint_ring(canvas, guess.played, ink::FOUND);
                    if guess.distance() > 0 {
                        let under = self.board()[guess.guessed].map(shown);
                        marks::cross(canvas, guess.guessed, Vec2::ZERO, 1.0, under);
                    }
                }
            }
        }
    }
}
