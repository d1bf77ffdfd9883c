//! A whole game judged, move by move, and the moves on which it turned.
//!
//! Each position gets a quick search. A move is named only once the positions before and after it have
//! had a deep one. That may clear it, and put an earlier move under suspicion.

mod findings;
mod motif;

use gridhall_core::{Pos, Stone, Symmetry};
use gridhall_gomoku::{Rule, Transcript};
use serde::{Deserialize, Serialize};

pub use self::findings::{Finding, Lapse};
pub use self::motif::Motif;
use crate::coach::play_out;
use crate::value::WIN;
use crate::{Engine, Limits, Position, Stop, Value};

const TABLE_BYTES: usize = 16 << 20;
const QUICK_NODES: u64 = 60_000;
const DEEP_NODES: u64 = 600_000;
/// The part of the work that the quick searches usually are.
const QUICK_SHARE: f32 = 0.5;
/// The far end of a line that is not forced is little more than a guess.
const UNFORCED_MOVES: usize = 6;

/// The evaluation of the position after some moves, for the side that is then to move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Verdict {
    value: Value,
    best: Option<Pos>,
}

/// The best play from a position, by a deep search.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct BestPlay {
    line: Vec<Pos>,
    motif: Option<Motif>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Step {
    searched: Option<Verdict>,
    /// With what the later positions have shown.
    verdict: Option<Verdict>,
    best_play: Option<BestPlay>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    game: Transcript,
    /// Who won by the record's word, which may be by resignation or on time.
    winner: Option<Stone>,
    /// One for each position, from the start to the end.
    steps: Vec<Step>,
    progress: f32,
    findings: Option<Vec<Finding>>,
}

impl Review {
    pub fn new(game: Transcript, winner: Option<Stone>) -> Self {
        let steps = vec![Step::default(); game.moves.len() + 1];
        Self { game, winner, steps, progress: 0.0, findings: None }
    }

    pub const fn game(&self) -> &Transcript {
        &self.game
    }

    pub const fn rule(&self) -> Rule {
        self.game.start.rule
    }

    /// The share that is done, from 0 to 1.
    pub const fn progress(&self) -> f32 {
        self.progress
    }

    pub const fn is_done(&self) -> bool {
        self.findings.is_some()
    }

    /// In the order of the game. There are none until the review is done.
    pub fn findings(&self) -> &[Finding] {
        self.findings.as_deref().unwrap_or_default()
    }

    /// The value for `stone`, after `step` moves.
    fn value(&self, step: usize, stone: Stone) -> Option<Value> {
        let Value(value) = self.steps.get(step)?.verdict?.value;
        Some(Value(if self.game.to_move(step) == stone { value } else { -value }))
    }

    pub fn chances(&self, step: usize, stone: Stone) -> Option<f32> {
        Some(self.value(step, stone)?.chances(self.rule(), stone))
    }

    /// Goes on until done or stopped. `report` gets the review after each search. It takes one thread, so
    /// that a game and its mirror image get the same verdict, every time.
    pub fn run(&mut self, stop: Stop, report: &mut dyn FnMut(&Self)) {
        let mut engine = Engine::new(TABLE_BYTES);
        let symmetry = least_image(&self.game);
        while let Some(&step) = self.wanted().last() {
            let mut next = self.clone();
            next.search(&mut engine, step, symmetry, stop);
            if stop() {
                return;
            }
            *self = next;
            self.note_progress();
            report(self);
        }
        (self.findings, self.progress) = (Some(self.suspects()), 1.0);
    }

    /// The positions that are to be searched. A game is judged from its end, as what came later sheds
    /// light on what came before.
    fn wanted(&self) -> Vec<usize> {
        let steps = 0..self.steps.len();
        let unsearched: Vec<_> =
            steps.filter(|&step| self.steps[step].searched.is_none()).collect();
        if !unsearched.is_empty() {
            return unsearched;
        }
        let around =
            self.suspects().into_iter().flat_map(|suspect| [suspect.step, suspect.step + 1]);
        let wanted = around.chain([self.game.moves.len()]);
        wanted.filter(|&step| self.steps[step].best_play.is_none()).collect()
    }

    fn note_progress(&mut self) {
        let count = |is_done: fn(&&Step) -> bool| self.steps.iter().filter(is_done).count() as f32;
        let quick = count(|step| step.searched.is_some()) / self.steps.len() as f32;
        let deep = count(|step| step.best_play.is_some());
        let deep = deep / (deep + self.wanted().len() as f32).max(1.0);
        self.progress = self.progress.max(QUICK_SHARE * quick + (1.0 - QUICK_SHARE) * deep);
    }

    /// The engine sees the position under `symmetry`.
    fn search(&mut self, engine: &mut Engine, step: usize, symmetry: Symmetry, stop: Stop) {
        let (position, is_deep) = (self.game.after(step), self.steps[step].searched.is_some());
        let position = Position { stones: symmetry.apply_to_board(&position.stones), ..position };
        let back = |pos| symmetry.inverse().apply(position.lines(), pos);
        if let Some((winner, motif)) = self.ending(step) {
            let value = Value(if winner == position.to_move { WIN } else { -WIN });
            self.note(step, Verdict { value, best: None });
            self.steps[step].best_play = Some(BestPlay { line: Vec::new(), motif });
            return;
        }
        let limits = Limits::thorough(if is_deep { DEEP_NODES } else { QUICK_NODES });
        let analysis = engine.search_until(&position, &limits, stop);
        let found = Verdict { value: analysis.value(), best: analysis.best_move().map(back) };
        let Verdict { value, best } = self.note(step, found);
        if is_deep {
            let first = best.map(|best| symmetry.apply(position.lines(), best));
            let line = match (first, value.mate_in()) {
                (Some(first), Some(_)) => play_out(engine, position.clone(), first, stop),
                (_, None) if best == found.best => {
                    let moves = analysis.lines.iter().flat_map(|line| &line.moves);
                    moves.copied().take(UNFORCED_MOVES).collect()
                }
                _ => Vec::from_iter(first),
            };
            let motif = (value.mate_in() > Some(0)).then(|| Motif::of_win(&position, &line));
            self.steps[step].best_play =
                Some(BestPlay { line: line.into_iter().map(back).collect(), motif });
        }
    }

    /// The winner, if the game is over after so many moves. A foul that was played on from was not claimed.
    fn ending(&self, step: usize) -> Option<(Stone, Option<Motif>)> {
        let five = self.game.until(step).winner().map(|winner| (winner, None));
        let last = self.game.moves.last().filter(|_| step == self.game.moves.len());
        let foul = last.and_then(|&(pos, _)| self.game.after(step - 1).foul(pos));
        five.or(foul.map(|_| (Stone::White, Some(Motif::Foul))))
    }

    /// Passes what a search has found on to the earlier positions, and gives the verdict on its own.
    fn note(&mut self, step: usize, found: Verdict) -> Verdict {
        self.steps[step].searched = Some(found);
        for step in (0..=step).rev() {
            let verdict = self.steps[step].searched.map(|found| self.with_hindsight(step, found));
            if std::mem::replace(&mut self.steps[step].verdict, verdict) == verdict {
                break;
            }
        }
        self.steps[step].verdict.unwrap_or(found)
    }

    /// Passes are not among the moves, so the next position is not the one that this move left.
    fn is_before_a_pass(&self, step: usize) -> bool {
        self.game.to_move(step + 1) == self.game.to_move(step)
    }

    /// The position after the move that was played has been searched further than this one.
    fn with_hindsight(&self, step: usize, found: Verdict) -> Verdict {
        let Some(&(pos, stone)) = self.game.moves.get(step) else { return found };
        let (position, Some(after)) = (self.game.after(step), self.value(step + 1, stone.other()))
        else {
            return found;
        };
        let played = Verdict { value: after.a_move_earlier(), best: Some(pos) };
        let is_best =
            |symmetry: Symmetry| found.best == Some(symmetry.apply(position.lines(), pos));
        match Symmetry::keeping(&position.stones).any(is_best) {
            _ if !position.allows(pos) || self.is_before_a_pass(step) => found,
            true if found.value.mate_in() > Some(0) => {
                Verdict { value: found.value.max(played.value), ..played }
            }
            true => played,
            false if played.value > found.value => played,
            false => found,
        }
    }
}

/// The same for a game and all its turns and mirror images, once it is applied to them.
fn least_image(game: &Transcript) -> Symmetry {
    let image = |symmetry: &Symmetry| {
        let stones = symmetry.apply_to_board(&game.start.stones);
        let start: Vec<_> = stones.pieces().map(|(pos, stone)| (pos, stone as u8)).collect();
        (start, Vec::from_iter(game.points().map(|pos| symmetry.apply(game.start.lines(), pos))))
    };
    Symmetry::ALL.into_iter().min_by_key(image).unwrap_or_default()
}
