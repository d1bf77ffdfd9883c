//! Which moves a review names, and as what.

use gridhall_core::{Pos, Stone};
use serde::{Deserialize, Serialize};

use super::{Motif, Review};
use crate::Value;

/// Two deep searches of one position often differ by half as much.
const NOISE: i32 = 150;
/// The win rate that a move must lose to be a mistake, and to give up a lead.
const MISTAKE: f32 = 0.2;
const SLIP: f32 = 0.12;
/// A game is still there to be won with a win rate as good as this.
const OPEN: f32 = 0.35;
const HOPELESS: f32 = 0.02;
/// A forced win in so many moves is plain to see, and one in the next many is well within a deep search.
const AT_HAND: i32 = 3;
const WITHIN_SIGHT: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Lapse {
    /// The mistake that the loser did not recover from.
    LostTheGame,
    /// There was a forced win in so many moves.
    MissedWin(i32),
    GaveUpLead,
    Mistake,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// How many moves came before this one.
    pub step: usize,
    pub lapse: Lapse,
    pub better: Pos,
    /// The win that was missed, or else the one that the move allowed.
    pub motif: Option<Motif>,
    /// That win, or else the best play after the move.
    pub line: Vec<Pos>,
}

impl Finding {
    /// Whether the line stands in the move's place, and does not follow it.
    pub const fn is_instead(&self) -> bool {
        matches!(self.lapse, Lapse::MissedWin(_))
    }
}

/// A win in so many moves is gone, or it was at hand and is now far off.
fn lets_go(moves: i32, after: Value) -> bool {
    after.mate_in().is_none_or(|later| later < 0 || moves <= AT_HAND && later > moves + AT_HAND)
}

/// The move lets the other side win at once, where that could have been put off for long.
fn gives_in(before: Value, after: Value) -> bool {
    after.mate_in().is_some_and(|moves| {
        (-AT_HAND..0).contains(&moves) && before.mate_in().is_none_or(|it| it < moves - AT_HAND)
    })
}

/// Values far from zero swing more, so there it takes a greater fall, or a forced loss that is near.
fn is_clearly_worse(before: Value, after: Value) -> bool {
    match (before.mate_in(), after.mate_in()) {
        _ if before.win_rate() >= HOPELESS => before.0 - after.0 >= NOISE,
        (Some(_), _) => false,
        (None, Some(moves)) => (-WITHIN_SIGHT..0).contains(&moves),
        (None, None) => before.0 - after.0 >= 2 * NOISE,
    }
}

impl Review {
    /// The findings, as the searches so far have it.
    pub(super) fn suspects(&self) -> Vec<Finding> {
        let losing = self.losing_step();
        let finding = |step: usize| {
            let (better, before, after) = self.slip(step)?;
            let loss =
                if before.0 - after.0 < NOISE { 0.0 } else { before.win_rate() - after.win_rate() };
            let lapse = match before.mate_in() {
                _ if Some(step) == losing => Lapse::LostTheGame,
                Some(moves @ 1..) if lets_go(moves, after) => Lapse::MissedWin(moves),
                _ if loss >= SLIP && before.win_rate() > 0.55 && after < Value(0) => {
                    Lapse::GaveUpLead
                }
                _ if loss >= MISTAKE || gives_in(before, after) => Lapse::Mistake,
                _ => return None,
            };
            let finding = Finding { step, lapse, better, motif: None, line: Vec::new() };
            let from = step + usize::from(!finding.is_instead());
            let play = self.steps[from].best_play.clone().unwrap_or_default();
            Some(Finding { motif: play.motif, line: play.line, ..finding })
        };
        (0..self.game.moves.len()).filter_map(finding).collect()
    }

    /// A better move than the one played, and the mover's values before and after.
    fn slip(&self, step: usize) -> Option<(Pos, Value, Value)> {
        let &(played, stone) =
            self.game.moves.get(step).filter(|_| !self.is_before_a_pass(step))?;
        let better = self.steps[step].verdict?.best.filter(|&best| best != played)?;
        Some((better, self.value(step, stone)?, self.value(step + 1, stone)?))
    }

    /// The costliest move that the loser never made up for. Moves are judged by the win rate, and not by
    /// the chances, which count on an engine's defence.
    fn losing_step(&self) -> Option<usize> {
        let last = self.game.moves.len();
        let win_rate = |step, stone| self.value(step, stone).map_or(0.5, Value::win_rate);
        // Whoever gave up a game that was still open made no losing move.
        let is_lost = |&stone: &Stone| {
            win_rate(last, stone) < if self.winner == Some(stone.other()) { OPEN } else { HOPELESS }
        };
        let loser = [Stone::Black, Stone::White].into_iter().find(is_lost)?;
        let (mut best_later, mut costliest) = (0.0, None::<(usize, f32)>);
        for step in (0..last).rev() {
            best_later = win_rate(step + 1, loser).max(best_later);
            let slip = self.slip(step).filter(|_| self.game.to_move(step) == loser);
            let Some((_, before, after)) = slip else { continue };
            let loss = before.win_rate() - after.win_rate();
            let was_made_up = best_later >= OPEN.min(before.win_rate() / 2.0);
            let is_clear = is_clearly_worse(before, after);
            if is_clear && !was_made_up && costliest.is_none_or(|(_, most)| loss > most) {
                costliest = Some((step, loss));
            }
        }
        costliest.map(|(step, _)| step)
    }
}
