//! Where in a game one is looking, and the other moves that are being tried there.

use gridhall_core::Pos;
use gridhall_gomoku::{Position, Transcript};

/// The game itself is never changed.
pub struct Path {
    pub game: Transcript,
    /// The game up to the fork, and then the moves being tried.
    trial: Option<Transcript>,
    /// How many moves the trial shares with the game.
    fork: usize,
    step: usize,
}

impl Path {
    pub const fn at_end(game: Transcript) -> Self {
        Self { step: game.moves.len(), game, trial: None, fork: 0 }
    }

    /// The line that stepping follows.
    pub fn line(&self) -> &Transcript {
        self.trial.as_ref().unwrap_or(&self.game)
    }

    pub const fn step(&self) -> usize {
        self.step
    }

    /// The step of the game at which the trial leaves it.
    pub fn fork(&self) -> Option<usize> {
        self.trial.as_ref().map(|_| self.fork)
    }

    /// The step, if the position is one of the game's.
    pub fn step_in_game(&self) -> Option<usize> {
        self.fork().is_none_or(|fork| self.step <= fork).then_some(self.step)
    }

    /// Whether the position is the game's last.
    pub fn is_at_end(&self) -> bool {
        self.step_in_game() == Some(self.game.moves.len())
    }

    pub fn position(&self) -> Position {
        self.line().after(self.step)
    }

    pub fn so_far(&self) -> Transcript {
        self.line().until(self.step)
    }

    /// Going back past the fork ends the trial.
    pub fn go_to(&mut self, step: usize) {
        self.trial.take_if(|_| step < self.fork);
        self.step = step.min(self.line().moves.len());
    }

    pub fn go_to_game(&mut self, step: usize) {
        self.trial = None;
        self.go_to(step);
    }

    /// Makes `moves` what follows this position, unless they follow it already.
    pub fn expect(&mut self, moves: &[Pos]) {
        let follow = |line: &Transcript| {
            line.points().skip(self.step).take(moves.len()).eq(moves.iter().copied())
        };
        if self.step_in_game().is_some() && follow(&self.game) {
            self.trial = None;
        } else if !follow(self.line()) {
            let (mut trial, mut stone) = (self.so_far(), self.line().to_move(self.step));
            for &pos in moves {
                trial.moves.push((pos, stone));
                stone = stone.other();
            }
            (self.fork, self.trial) = (self.step_in_game().unwrap_or(self.fork), Some(trial));
        }
    }
}
