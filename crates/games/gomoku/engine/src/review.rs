//! A whole game judged, move by move, and the moves on which it turned.

use gridhall_core::{Pos, Stone};
use gridhall_gomoku::{Rule, Transcript};
use serde::{Deserialize, Serialize};

use crate::value::WIN;
use crate::{Analysis, Engine, Limits, Stop, Value};

const TABLE_BYTES: usize = 16 << 20;
const NODES_A_POSITION: u64 = 300_000;
/// The chances of winning that a move must lose to be a mistake, and to give up a lead.
const MISTAKE: f32 = 0.2;
const SLIP: f32 = 0.12;
/// A game is still there to be won with chances as good as these.
const OPEN: f32 = 0.35;
const AT_HAND: i32 = 3;

/// The evaluation of the position after some moves, for the side that is then to move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub value: Value,
    pub best: Option<Pos>,
}

/// The verdicts that there are so far. A game is judged from its end, as what came later sheds
/// light on what came before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    game: Transcript,
    /// Who won by the record's word, which may be by resignation or on time.
    winner: Option<Stone>,
    /// The verdicts, the last position's first.
    verdicts: Vec<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    /// The mistake that the loser did not recover from.
    LostTheGame,
    /// There was a forced win in so many moves.
    MissedWin(i32),
    GaveUpLead,
    Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// How many moves came before this one.
    pub step: usize,
    pub lapse: Lapse,
    pub better: Pos,
}

/// A win in so many moves is gone, or it was at hand and is now far off.
fn lets_go(moves: i32, after: Value) -> bool {
    after.mate_in().is_none_or(|later| later < 0 || moves <= AT_HAND && later > moves + AT_HAND)
}

impl Review {
    pub const fn new(game: Transcript) -> Self {
        Self { game, winner: None, verdicts: Vec::new() }
    }

    pub fn won_by(self, winner: Option<Stone>) -> Self {
        Self { winner, ..self }
    }

    pub const fn rule(&self) -> Rule {
        self.game.start.rule
    }

    /// The share that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.verdicts.len() as f32 / (self.game.moves.len() + 1) as f32
    }

    pub const fn is_done(&self) -> bool {
        self.verdicts.len() > self.game.moves.len()
    }

    pub fn verdict(&self, step: usize) -> Option<Verdict> {
        self.verdicts.get(self.game.moves.len().checked_sub(step)?).copied()
    }

    /// The value for `stone`, after `step` moves.
    fn value(&self, step: usize, stone: Stone) -> Option<Value> {
        let Value(value) = self.verdict(step)?.value;
        Some(Value(if self.game.to_move(step) == stone { value } else { -value }))
    }

    pub fn chances(&self, step: usize, stone: Stone) -> Option<f32> {
        Some(self.value(step, stone)?.chances(self.rule(), stone))
    }

    /// Moves are judged by this, and not by the chances, which count on an engine's defence.
    fn win_rate(&self, step: usize, stone: Stone) -> Option<f32> {
        self.value(step, stone).map(Value::win_rate)
    }

    /// Goes on until done or stopped. `report` gets the review after each position.
    pub fn run(&mut self, threads: usize, stop: Stop, report: &mut dyn FnMut(&Self)) {
        let mut engine = Engine::new(TABLE_BYTES);
        let limits = Limits { threads, ..Limits::thorough(NODES_A_POSITION) };
        while let Some(step) = self.game.moves.len().checked_sub(self.verdicts.len()) {
            let position = self.game.after(step);
            let verdict = if let Some(winner) = self.game.until(step).winner() {
                let value = Value(if winner == position.to_move { WIN } else { -WIN });
                Verdict { value, best: None }
            } else {
                self.with_hindsight(step, &engine.search_until(&position, &limits, stop))
            };
            if stop() {
                return;
            }
            self.verdicts.push(verdict);
            report(self);
        }
    }

    /// The position after the move that was played has been searched further than this one.
    fn with_hindsight(&self, step: usize, analysis: &Analysis) -> Verdict {
        let found = Verdict { value: analysis.value(), best: analysis.best_move() };
        let played = self.game.moves.get(step).and_then(|&(pos, stone)| {
            let value = self.value(step + 1, stone.other())?.a_move_earlier();
            Some(Verdict { value, best: Some(pos) }).filter(|_| self.game.after(step).allows(pos))
        });
        let is_proved = found.value.mate_in() > Some(0);
        let is_surer = |played: &Verdict| {
            played.value > found.value || played.best == found.best && !is_proved
        };
        played.filter(is_surer).unwrap_or(found)
    }

    /// The findings in the order of the game. There are none until the review is done.
    pub fn findings(&self) -> Vec<Finding> {
        let losing = self.losing_step();
        let finding = |(step, &(played, stone)): (usize, &(Pos, Stone))| {
            let better = self.verdict(step)?.best.filter(|&best| best != played)?;
            let (before, after) = (self.value(step, stone)?, self.value(step + 1, stone)?);
            let loss = before.win_rate() - after.win_rate();
            let was_ahead = before.win_rate() > 0.55;
            let lapse = match before.mate_in() {
                _ if Some(step) == losing => Lapse::LostTheGame,
                Some(moves @ 1..) if lets_go(moves, after) => Lapse::MissedWin(moves),
                _ if loss >= SLIP && was_ahead && after < Value(0) => Lapse::GaveUpLead,
                _ if loss >= MISTAKE => Lapse::Mistake,
                _ => return None,
            };
            Some(Finding { step, lapse, better })
        };
        self.game.moves.iter().enumerate().filter(|_| self.is_done()).filter_map(finding).collect()
    }

    /// The costliest move of the loser, from the last time that the game was open.
    fn losing_step(&self) -> Option<usize> {
        let last = self.game.moves.len();
        // Whoever gave up a game that was still open made no losing move.
        let is_lost = |&stone: &Stone| {
            let hopeless = if self.winner == Some(stone.other()) { OPEN } else { 0.02 };
            self.win_rate(last, stone).is_some_and(|chances| chances < hopeless)
        };
        let loser = [Stone::Black, Stone::White].into_iter().find(is_lost)?;
        let own = || (0..last).filter(|&step| self.game.to_move(step) == loser);
        let chances = |step| self.win_rate(step, loser).unwrap_or(0.0);
        let open = own().rfind(|&step| chances(step) >= OPEN).unwrap_or(0);
        let loss = |step: usize| chances(step) - chances(step + 1);
        let costly = own().filter(|&step| step >= open && loss(step) > 0.0);
        costly.max_by(|&a, &b| loss(a).total_cmp(&loss(b)))
    }
}
