//! One screen for looking into a game of Gomoku: its review, the best moves at any point, and trying
//! other moves.

mod bar;
mod cards;
mod controls;
mod graph;
mod marks;
mod path;

use egui::Ui;
use gridhall_core::{Game, GameKind, Pos, Record, Seat, Session, Stone};
use gridhall_engine::Analysis;
use gridhall_engine::review::{Finding, Lapse, Review};
use gridhall_formats::gomoku;
use gridhall_gomoku::{Gomoku, Position, Setup, Transcript};
use serde::Deserialize;

use self::path::Path;
use super::errand::Errand;
use super::paint;
use super::stage::Stage;
use crate::context::Cx;
use crate::screen::{Go, Screen};
use crate::table::Layout;
use crate::{Answer, Document, Expected, Job, Sound, Ticket};

const SECONDS_A_MOVE: f64 = 0.7;
/// A shorter game has nothing to review.
const FEWEST_MOVES: usize = 4;
/// The opponent in a game from here, for a player who has not met the computer yet.
const USUAL_LEVEL: u8 = 4;

pub struct Study {
    /// The games of one file. There is at least one.
    records: Vec<gomoku::Record>,
    index: usize,
    /// If the game was played here: its record, and its set-up with the colours as they ended.
    played: Option<(Record, Setup)>,
    /// The computer's moves and the stones of Swap2, which are never marked as mistakes.
    unjudged_steps: Vec<usize>,
    path: Path,
    review: Option<Review>,
    findings: Vec<Finding>,
    /// Of the position that is shown, with whether it has ended.
    analysis: Option<(Analysis, bool)>,
    /// The line under the pointer, by its rank.
    preview: Option<usize>,
    /// While a line plays by itself, when its next move is due.
    next_move: Option<f64>,
    errand: Errand,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Deed {
    /// To a step of the line that is being followed, or of the game.
    Step(usize),
    StepOfGame(usize),
    Play(Pos),
    /// Plays out the line of this rank.
    Follow(usize),
    TryFromHere,
}

/// Colours can change hands, so it goes by whose turn it was at the time.
fn unjudged_steps(session: &Session<Gomoku>) -> Vec<usize> {
    let views: Vec<_> = session.moments().iter().map(|past| past.game.view(Seat::FIRST)).collect();
    let game = session.game().view(Seat::FIRST).transcript();
    let is_unjudged = |&step: &usize| match views.iter().rfind(|view| view.moves.len() == step) {
        Some(view) => view.computer_to_move().is_some() || view.swap2.is_some(),
        None => session.setup().level_of(game.to_move(step)).is_some(),
    };
    (0..game.moves.len()).filter(is_unjudged).collect()
}

impl Study {
    /// `None` if there are none.
    pub fn of_records(records: Vec<gomoku::Record>) -> Option<Self> {
        (!records.is_empty()).then(|| Self::new(records, 0))
    }

    pub fn of_position(position: Position) -> Self {
        Self::new(vec![Transcript::new(position).into()], 0)
    }

    pub fn of_session(session: &Session<Gomoku>) -> Self {
        let played = Some((session.record(), session.game().view(Seat::FIRST).setup));
        let mut study = Self::new(vec![crate::files::gomoku_record(session)], 0);
        // In the middle of a game it is the next move that is wanted, and at once.
        study.review.take_if(|_| !session.summary().standing.is_over());
        Self { played, unjudged_steps: unjudged_steps(session), ..study }
    }

    fn new(records: Vec<gomoku::Record>, index: usize) -> Self {
        let game = records[index].game.clone();
        Self {
            review: (game.moves.len() >= FEWEST_MOVES).then(|| Review::new(game.clone())),
            path: Path::at_end(game),
            records,
            index,
            played: None,
            unjudged_steps: Vec::new(),
            findings: Vec::new(),
            analysis: None,
            preview: None,
            next_move: None,
            errand: Errand::default(),
            stage: Stage::default(),
        }
    }

    /// The person's colour, in a game against the computer.
    fn learner(&self) -> Option<Stone> {
        let (_, setup) = self.played.as_ref()?;
        setup.computer.map(|_| setup.first_seat)
    }

    fn is_reviewing(&self) -> bool {
        self.review.as_ref().is_some_and(|review| !review.is_done())
    }

    /// The mistake that the game makes next, from the position that is shown.
    fn finding_here(&self) -> Option<&Finding> {
        self.findings.iter().find(|finding| Some(finding.step) == self.path.step_in_game())
    }

    fn main_finding(&self) -> Option<&Finding> {
        let losing = self.findings.iter().find(|finding| finding.lapse == Lapse::LostTheGame);
        losing.or(self.findings.last())
    }

    /// The review comes first. Then each position that is looked at is analysed, once.
    fn run_engine(&mut self, cx: &mut Cx) {
        match self.errand.take_answer() {
            Some(Answer::GomokuReview(review)) => {
                self.findings = review.findings();
                self.findings.retain(|finding| !self.unjudged_steps.contains(&finding.step));
                if self.review.insert(review).is_done() {
                    self.errand.stop(cx);
                }
            }
            Some(Answer::GomokuAnalysis { analysis, is_final }) => {
                self.analysis = Some((analysis, is_final))
            }
            _ => {}
        }
        if self.errand.is_running() || self.next_move.is_some() {
            return;
        }
        if let Some(review) = self.review.as_ref().filter(|review| !review.is_done()) {
            self.errand.start(cx, Job::GomokuReview(review.clone()));
        } else if !matches!(self.analysis, Some((_, true))) && !self.path.position().is_over() {
            self.errand.start(cx, Job::GomokuAnalysis(self.path.position()));
        }
    }

    fn play_on(&mut self, cx: &mut Cx) {
        if self.next_move.is_some_and(|due| cx.now >= due) {
            self.obey(cx, Deed::Step(self.path.step() + 1));
            let goes_on = self.path.step() < self.path.line().moves.len();
            self.next_move = goes_on.then_some(cx.now + SECONDS_A_MOVE);
        }
        self.next_move.iter().for_each(|due| cx.wake_after(due - cx.now));
    }

    fn obey(&mut self, cx: &mut Cx, deed: Deed) {
        let (before, step) = (self.path.position(), self.path.step());
        self.next_move = None;
        match deed {
            Deed::Step(step) => self.path.go_to(step),
            Deed::StepOfGame(step) => self.path.go_to_game(step),
            Deed::Play(pos) if !before.is_over() && paint::permits(cx, &before, pos) => {
                self.path.expect(&[pos]);
                self.path.go_to(step + 1);
            }
            Deed::Play(_) => {}
            Deed::Follow(rank) => {
                if let Some(line) =
                    self.analysis.as_ref().and_then(|(found, _)| found.lines.get(rank))
                {
                    self.path.expect(marks::sure_moves(line));
                    self.path.go_to(step + 1);
                    let is_worth_playing =
                        self.path.fork().is_some() || line.value.mate_in().is_some();
                    let goes_on =
                        is_worth_playing && self.path.step() < self.path.line().moves.len();
                    self.next_move = goes_on.then_some(cx.now + SECONDS_A_MOVE);
                }
            }
            Deed::TryFromHere => {
                cx.go(Go::TryFrom(self.setup_from_here(cx), Box::new(self.path.so_far())))
            }
        }
        if self.path.position() != before {
            self.stage.placed = (self.path.step() == step + 1).then_some(cx.now);
            self.stage.placed.iter().for_each(|_| cx.play(Sound::Place));
            (self.analysis, self.preview) = (None, None);
            if !self.is_reviewing() {
                self.errand.stop(cx);
            }
        }
        cx.egui.request_repaint();
    }

    /// The player keeps the colour and the opponent that they had, or else takes the side to move.
    fn setup_from_here(&self, cx: &Cx) -> Setup {
        let position = self.path.position();
        let last = || Setup::deserialize(cx.settings.setups.get(&GameKind::Gomoku)?).ok()?.computer;
        let level = self.played.as_ref().and_then(|(_, setup)| setup.computer).or_else(last);
        Setup {
            size: position.lines(),
            rule: position.rule,
            first_seat: self.learner().unwrap_or(position.to_move),
            computer: level.filter(|level| Setup::LEVELS.contains(level)).or(Some(USUAL_LEVEL)),
            ..Gomoku::PRESETS[0].1
        }
    }
}

impl Screen for Study {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.show_bar(ui, cx);
        self.play_on(cx);
        let layout = &Layout::new(ui.available_rect_before_wrap(), false);
        let rows = if layout.compact { 2 } else { 3 };
        // Whichever is shown first gets the arrows.
        let has_cursor = self.stage.input.cursor(ui).is_some();
        if has_cursor {
            self.read_board(ui, cx, layout);
        }
        if let Some(jump) = self.show_jumps(ui, cx, layout, layout.row(0, rows)) {
            self.obey(cx, jump);
        }
        if !has_cursor {
            self.read_board(ui, cx, layout);
        }
        self.run_engine(cx);

        let from_cards = self.show_cards(&mut layout.above(ui, rows), cx, layout);
        let (position, moves) =
            (self.path.position(), self.path.so_far().points().collect::<Vec<_>>());
        self.stage.show(ui, cx, layout, (&position, &moves), |canvas, target| {
            self.paint_marks(canvas, &position, target);
        });
        if let Some(deed) = self.show_offers(ui, cx, layout, rows).or(from_cards) {
            self.obey(cx, deed);
        }
    }

    fn leave(&mut self, cx: &mut Cx) {
        self.errand.stop(cx);
        self.stage.input.cover();
        self.next_move = None;
    }

    fn take_answer(&mut self, ticket: Ticket, answer: &Answer) {
        self.errand.hear(ticket, answer);
    }

    fn uses_arrows(&self) -> bool {
        true
    }

    fn expects(&self) -> Option<Expected> {
        Some(Expected::Gomoku)
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Gomoku)
    }

    fn picture(&self) -> Option<Document> {
        Some(Document::Gomoku(self.path.so_far().into()))
    }

    /// The game, or the moves being tried.
    fn document(&self) -> Option<Document> {
        Some(match (&self.played, self.path.fork()) {
            (_, Some(_)) => Document::Gomoku(self.path.line().clone().into()),
            (Some((record, _)), None) => Document::Game(record.clone()),
            (None, None) => Document::Gomoku(self.records[self.index].clone()),
        })
    }
}
