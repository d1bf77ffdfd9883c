//! Gomoku on the screen: play, analysis and review, lessons and puzzles.

mod badges;
mod board;
mod coach;
mod controls;
mod custom;
mod document;
mod editor;
mod first_minute;
mod jobs;
mod learning;
mod modes;
mod named_openings;
mod opening_steps;
mod opponents;
mod pages;
mod paint;
mod panel;
mod picture;
mod study;

use std::cell::{Cell, Ref, RefCell};

use gridhall_core::RoomFormat;
use gridhall_engine::coach::Effort;
use gridhall_formats::study::Kind;
use gridhall_gomoku::{Action as Intent, Gomoku, Level, Setup, View};
use gridhall_gomoku_progress::{Games, Learning};
use gridhall_play::prelude::*;
use gridhall_play::room::standings;
use gridhall_rooms::State;
use gridhall_study::{LibraryPage, SharedLibrary};

use crate::board::GomokuBoard;
use crate::controls::{Command, Controls};

pub use crate::jobs::{Answer, EngineJob};
pub use crate::modes::forced_result;
pub use crate::study::explanation;
pub use gridhall_formats::study::opening_name;
pub use gridhall_gomoku_progress::{record_of, study_of};

type Snapshot = gridhall_core::Snapshot<View>;

#[derive(Clone)]
pub struct GomokuUi {
    warnings: Setting<bool>,
    coach: Setting<bool>,
    reads_aloud: Setting<bool>,
    move_numbers: Setting<bool>,
    effort: Setting<Effort>,
    library: SharedLibrary,
    /// That of the study that was last on the board.
    studied_rule: Rc<Cell<Option<gridhall_gomoku::Rule>>>,
    games: Rc<RefCell<Games>>,
    learning: Rc<RefCell<Learning>>,
    /// Rises whenever storage has told the progress.
    revision: Rc<Cell<u32>>,
}

impl GomokuUi {
    fn games(&self) -> Ref<'_, Games> {
        self.games.borrow()
    }

    fn learning(&self) -> Ref<'_, Learning> {
        self.learning.borrow()
    }

    fn fair_level(&self) -> Option<Level> {
        Some(self.games().rating?.fair_level())
    }

    /// Another opponent, once the rating has taken in the game that has ended.
    fn suggested_level(&self, view: &View) -> Option<Level> {
        let is_rated = view.ending.is_some() && self.games().debrief.is_some();
        self.fair_level()
            .filter(|&fair| is_rated && view.setup.computer.is_some_and(|it| it != fair))
    }
}

impl GameUi for GomokuUi {
    type Board = GomokuBoard;
    type Command = Command;
    type Job = EngineJob;

    const REPLAY_LABEL: &'static str = "gomoku-review";
    const TAKES_RECORDS: bool = true;

    fn new(settings: &StoredSettings) -> Self {
        Self {
            warnings: Setting::new(settings, "gomoku_warnings", false),
            move_numbers: Setting::new(settings, "move_numbers", false),
            effort: Setting::new(settings, "gomoku_effort", Effort::USUAL),
            library: SharedLibrary::new(Gomoku::KIND, Kind::Gomoku),
            coach: Setting::new(settings, "gomoku_coach", false),
            reads_aloud: Setting::new(settings, "gomoku_reads_aloud", false),
            studied_rule: Rc::default(),
            games: Rc::default(),
            learning: Rc::new(Learning::among(settings).into()),
            revision: Rc::default(),
        }
    }

    fn panel(&self, cx: &Cx, board: &GomokuBoard, snapshot: &Snapshot, _: Option<u32>) -> Panel {
        panel::panel(&cx.text, snapshot, board)
    }

    fn controls(&self, board: &GomokuBoard, snapshot: &Snapshot) -> Controls {
        controls::controls(board, snapshot)
    }

    fn extend_panel(&self, cx: &Cx, _: &Setup, view: &View, panel: &mut Panel) {
        panel.afterword =
            self.suggested_level(view).map(|level| panel::advice(&cx.text, view, level));
    }

    fn complete_verdict(&self, cx: &Cx, snapshot: &Snapshot, verdict: &mut Verdict) {
        panel::complete_verdict(&cx.text, &snapshot.view, self.games().rating, verdict);
        if let Some(debrief) = self.debrief(&snapshot.view).filter(|it| it.0 == snapshot.summary) {
            verdict.text = coach::debrief_words(&cx.text, &debrief.1);
        }
    }

    fn arrange_controls(&self, _: &Cx, setup: &Setup, view: &View, controls: &mut Controls) {
        let setup = *Self::setup_now(view).unwrap_or(setup);
        let at_level = |level| Setup { computer: Some(level), ..setup };
        let lesson = self.debrief(view).and_then(|(_, it)| self.lesson_named(it.advice.0.lesson()));
        controls::arrange(view, self.suggested_level(view).map(at_level), lesson, controls);
    }

    fn command(
        board: &mut GomokuBoard,
        command: Command,
        view: &View,
        _: &mut dyn Iterator<Item = View>,
    ) -> Option<Action<Self>> {
        controls::obey(board, command, view)
    }

    fn cancel(board: &mut GomokuBoard) -> bool {
        board.doubt.take().is_some()
            || matches!(board.unconfirmed.take(), Some(Command::Resign | Command::Draw))
    }

    fn due_job(_: &GomokuBoard, view: &View, seed: u64) -> Option<EngineJob> {
        view.computer_to_move().map(|_| EngineJob::Turn { view: view.clone(), seed })
    }

    fn answer(board: &mut GomokuBoard, cx: &mut Cx, answer: Answer) -> Option<Action<Self>> {
        match answer {
            Answer::Turn(intent) => Some(Action::Play(Seat::SECOND, intent?)),
            Answer::Draw(true) => Some(Action::Play(Seat::SECOND, Intent::Draw)),
            Answer::Draw(false) => {
                cx.toast(cx.text.get("gomoku-draw-declined"));
                None
            }
            Answer::Hint(pos) => {
                board.hint = pos;
                pos.map(|_| Action::NoteHint)
            }
            _ => None,
        }
    }

    fn next_tick(Snapshot { view, summary, .. }: &Snapshot) -> Option<Millis> {
        let left = view.clocks?.deadline()?.saturating_sub(summary.time);
        Some(1 + left.saturating_sub(1) % 1_000)
    }

    fn keeps_results(view: &View) -> bool {
        view.setup.computer.is_some()
    }

    fn is_victory(view: &View, outcome: Outcome) -> bool {
        match outcome {
            Outcome::Won(seat) => seat == Seat::FIRST || view.setup.computer.is_none(),
            _ => false,
        }
    }

    fn finished(&self, cx: &mut Cx, _: &Snapshot) {
        self.games.borrow_mut().debrief = None;
        cx.refresh_progress(Gomoku::KIND);
    }

    fn show_variants(&self, ui: &mut Ui, cx: &mut Cx, current: &Setup) -> Option<Setup> {
        let level = self.show_opponents(ui, cx, current.computer);
        let label = cx.text.get("gomoku-coach");
        self.coach.change(cx, |is_on| widgets::menu_switch(ui, &label, is_on));
        level.map(|level| Setup { computer: Some(level), ..*current })
    }

    fn pages(&self) -> Vec<MenuLink> {
        let library = LibraryPage::new(Rc::new(self.clone())).route();
        vec![
            ("lessons", "", self.course()),
            ("named-openings", "", self.named_openings()),
            ("study-board", "", self.editor(None)),
            ("studies", "", library),
        ]
    }

    fn links(&self) -> [Vec<MenuLink>; 2] {
        let more = [("copy-game", "Ctrl+C", Route::Copy), ("paste-game", "Ctrl+V", Route::Paste)];
        [vec![("puzzles", "", self.puzzle_list())], more.into()]
    }
}

impl RoomUi for GomokuUi {
    fn contest_name(text: &Text, _: RoomFormat) -> String {
        text.game(Gomoku::KIND)
    }

    fn edit_contest(ui: &mut Ui, text: &Text, setup: &mut Setup) {
        custom::edit_duel(ui, text, setup);
    }

    fn fit_panel(text: &Text, state: &State, view: &View, has_turn: bool, panel: &mut Panel) {
        if state.phase != gridhall_rooms::Phase::Playing {
            return;
        }
        let is_other = |seat: Seat| state.you != Some(seat.0.into());
        for card in panel.players.iter_mut().filter(|card| card.active && is_other(card.seat)) {
            card.status = text.get("gomoku-thinking");
        }
        if view.opening.is_some() {
            let name = standings::name(text, state, view.actor().0.into());
            let title = opening_steps::title(text, view, Some(name.as_str()).filter(|_| !has_turn));
            // What the step asks of the mover is not for the others.
            for note in panel.note.iter_mut() {
                note.title.clone_from(&title);
                if !has_turn {
                    note.text = opening_steps::rule_name(text, view.setup.opening);
                }
            }
        }
    }

    fn prepares_move(command: &Command) -> bool {
        matches!(command, Command::Count(_))
    }
}
