//! What the engine is asked to do on the study board, one job at a time, and what it has answered.

use gridhall_engine::coach::Effort;
use gridhall_engine::defences::Defences;
use gridhall_engine::review::Review;
use gridhall_engine::{Analysis, Line};
use gridhall_gomoku::Position;
use gridhall_play::Device;
use gridhall_play::prelude::*;

use super::findings::Findings;
use crate::jobs::{Answer, Proved};
use crate::{EngineJob, GomokuUi};

pub const MOST_LINES: usize = 8;
const SECONDS_BETWEEN_SAVES: f64 = 3.0;

/// What the player can switch on. The first two stay on from one position to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Endless,
    Defences,
    Proof,
}

pub struct Thinker {
    game: GomokuUi,
    task: Task<GomokuUi>,
    position: Position,
    is_on: [bool; 3],
    findings: Findings,
    pub proved: Option<Proved>,
    /// The lines have had their brief search, and their endless one.
    is_searched: [bool; 2],
    /// What the player has asked for has been found since this time, and is not stored yet.
    unsaved_since: Option<f64>,
}

pub const fn most_mebibytes(cx: &Cx) -> usize {
    if matches!(cx.device, Device::Browser) { 256 } else { 4_096 }
}

impl Thinker {
    pub fn new(game: &GomokuUi, position: &Position) -> Self {
        let findings = Findings::of(&game.library.get(), position);
        Self {
            game: game.clone(),
            task: Task::default(),
            position: position.clone(),
            is_on: [false; 3],
            is_searched: [findings.analysis.is_some(), false],
            findings,
            proved: None,
            unsaved_since: None,
        }
    }

    pub const fn is_on(&self, work: Work) -> bool {
        self.is_on[work as usize]
    }

    pub const fn analysis(&self) -> Option<&Analysis> {
        self.findings.analysis.as_ref()
    }

    /// The best lines, as far as they are known.
    pub fn lines(&self) -> &[Line] {
        let lines = self.analysis().map_or(&[][..], |analysis| &analysis.lines);
        &lines[..lines.len().min(self.game.effort.get().lines.max(1))]
    }

    /// Whether a forced line runs up to its five.
    pub const fn has_whole_lines(&self) -> bool {
        self.is_searched[0]
    }

    pub fn defences(&self) -> Option<&Defences> {
        self.findings.defences.as_ref().filter(|_| self.is_on(Work::Defences))
    }

    pub fn stop(&mut self, cx: &mut Cx) {
        self.task.stop(cx);
        self.save(cx);
    }

    fn save(&mut self, cx: &mut Cx) {
        if self.unsaved_since.take().is_some() {
            self.game
                .library
                .change(cx, |library| self.findings.keep(library, &self.position, true));
        }
    }

    pub fn toggle(&mut self, cx: &mut Cx, work: Work) {
        self.stop(cx);
        self.is_on[work as usize] ^= true;
        self.is_searched[1] = false;
        self.proved.take_if(|_| work == Work::Proof);
    }

    /// After the lines, threads or memory have been chosen.
    pub fn start_again(&mut self, cx: &mut Cx) {
        self.stop(cx);
        self.is_searched = [false; 2];
    }

    /// A review goes on undisturbed, unless something is switched on.
    pub fn set_position(&mut self, cx: &mut Cx, position: &Position) {
        self.save(cx);
        let mut next = Self::new(&self.game, position);
        next.is_on = self.is_on;
        next.is_on[Work::Proof as usize] = false;
        if matches!(self.task.job(), Some(EngineJob::Review(_))) && next.is_on == [false; 3] {
            next.task = std::mem::take(&mut self.task);
        }
        self.task.stop(cx);
        *self = next;
    }

    /// The library may have been read only after the position was first shown.
    pub fn take_up_stored(&mut self) {
        let Findings { analysis, defences } =
            Findings::of(&self.game.library.get(), &self.position);
        if analysis.as_ref().map(|it| it.depth) > self.analysis().map(|it| it.depth) {
            (self.findings.analysis, self.is_searched[0]) = (analysis, true);
        }
        self.findings.defences = self.findings.defences.take().or(defences);
    }

    /// Gives back a review, and a proof.
    pub fn take_answer(&mut self, cx: &mut Cx) -> Option<Answer> {
        let is_brief = matches!(self.task.job(), Some(EngineJob::Analysis { is_brief: true, .. }));
        match self.task.take_answer(cx)? {
            Answer::Analysis { analysis, is_final } => {
                let is_behind = |old: &Analysis| {
                    old.depth > analysis.depth && old.lines.len() == analysis.lines.len()
                };
                let is_forced = analysis.value().mate_in().is_some();
                if is_forced || !self.analysis().is_some_and(is_behind) {
                    self.findings.analysis = Some(analysis);
                }
                self.is_searched[0] |= is_final || !is_brief;
                self.is_searched[1] |= is_final && !is_brief;
                if is_brief && is_final {
                    self.game
                        .library
                        .with(|library| self.findings.keep(library, &self.position, false));
                }
            }
            Answer::Defences(defences) => self.findings.defences = Some(defences),
            Answer::Proof(proved) => {
                (self.proved, self.is_on[Work::Proof as usize]) = (Some(proved.clone()), false);
                return Some(Answer::Proof(proved));
            }
            other => return Some(other),
        }
        self.unsaved_since = self.unsaved_since.or((!is_brief).then_some(cx.now));
        None
    }

    /// What the player has switched on comes first, then the review, and then a brief search.
    pub fn go_on(&mut self, cx: &mut Cx, review: Option<&Review>) {
        match self.unsaved_since.map(|since| since + SECONDS_BETWEEN_SAVES - cx.now) {
            Some(left) if left > 0.0 && self.task.job().is_some() => cx.wake_after(left),
            _ => self.save(cx),
        }
        if self.task.job().is_some() {
            return;
        }
        let (position, is_open) = (self.position.clone(), !self.position.is_over());
        let is_due = |work| is_open && self.is_on[work as usize];
        let Effort { lines, threads, mebibytes } = *self.game.effort.get();
        let (lines, mebibytes) =
            (lines.clamp(1, MOST_LINES), mebibytes.clamp(1, most_mebibytes(cx)));
        let effort = Effort { lines, threads: threads.max(1), mebibytes };
        let defences = is_due(Work::Defences)
            .then(|| self.findings.defences.get_or_insert_with(|| Defences::new(&position)));
        let job = match (defences.filter(|it| !it.is_done()), review.filter(|it| !it.is_done())) {
            _ if is_due(Work::Proof) => EngineJob::Proof(position, effort),
            (Some(defences), _) => EngineJob::Defences(position, defences.clone()),
            _ if is_due(Work::Endless) && !self.is_searched[1] => {
                EngineJob::Analysis { position, effort, is_brief: false }
            }
            (_, Some(review)) => EngineJob::Review(review.clone()),
            _ if is_open && !self.is_searched[0] => {
                EngineJob::Analysis { position, effort, is_brief: true }
            }
            _ => return,
        };
        self.task.start(cx, job, 0.0);
    }
}
