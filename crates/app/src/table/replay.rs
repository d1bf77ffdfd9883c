//! A game shown again, step by step, on its own board.

use egui::{Id, Key, Ui, UiBuilder};
use gridhall_core::{Game, GameKind, Record, Seat, Session, Snapshot, Summary};
use gridhall_text::say;
use serde_json::json;

use super::layout::Layout;
use super::{Board, Note, Scene, Tone, View};
use crate::board::{BoardInput, Canvas};
use crate::context::Cx;
use crate::screen::{Go, Screen};
use crate::theme::{CONTROL_HEIGHT, SMALL_GAP, Style};
use crate::widgets::{self, Button, TopBar};

const SECONDS_A_STEP: f64 = 0.8;

pub struct Replay<B: Board> {
    session: Session<B::Game>,
    board: B,
    step: usize,
    /// While it plays by itself, when the next step is due.
    next_step: Option<f64>,
}

impl<B: Board> Replay<B> {
    pub fn new(cx: &Cx, session: Session<B::Game>) -> Self {
        Self { session, board: B::default(), step: 0, next_step: Some(cx.now + SECONDS_A_STEP) }
    }

    fn last(&self) -> usize {
        self.session.moments().len() - 1
    }

    fn snapshot(&self) -> Snapshot<View<B>> {
        let moment = &self.session.moments()[self.step];
        let summary =
            Summary { standing: moment.game.standing(), time: moment.at, ..self.session.summary() };
        let view = moment.game.view(Seat::FIRST);
        Snapshot {
            view,
            summary,
            deadline: None,
            paused: false,
            can_undo: false,
            can_redo: false,
            hints_left: None,
        }
    }

    /// One step on is animated; any other jump is not.
    fn go_to(&mut self, cx: &mut Cx, step: usize) {
        let step = step.min(self.last());
        if step == self.step + 1 {
            let before = self.snapshot().view;
            self.board.react(cx, &before, self.session.moments()[step].events.clone());
        } else if step != self.step {
            self.board = B::default();
        }
        self.step = step;
        cx.egui.request_repaint();
    }

    fn toggle_playing(&mut self, cx: &mut Cx) {
        if self.next_step.take().is_none() {
            if self.step == self.last() {
                self.go_to(cx, 0);
            }
            self.next_step = Some(cx.now + SECONDS_A_STEP / 2.0);
        }
        cx.egui.request_repaint();
    }

    fn run(&mut self, cx: &mut Cx) {
        if self.next_step.is_some_and(|due| cx.now >= due) {
            self.go_to(cx, self.step + 1);
            self.next_step = (self.step < self.last()).then_some(cx.now + SECONDS_A_STEP);
        }
        if let Some(due) = self.next_step {
            cx.wake_after(due - cx.now);
        }
    }

    fn show_controls(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout, top: f32) {
        let (step, last) = (self.step, self.last());
        let row = |index: u8| top + f32::from(index) * (CONTROL_HEIGHT + SMALL_GAP);
        let mut wanted = step;
        let mut places: Vec<_> = if layout.compact {
            layout.cells(top, 5).collect()
        } else {
            for place in layout.cells(top, 1) {
                let ui = &mut ui.new_child(UiBuilder::new().max_rect(place));
                widgets::slider(ui, &cx.text.get("replay-step"), &mut wanted, last, 1);
            }
            layout.cells(row(1), 4).chain(layout.cells(row(2), 1)).collect()
        };
        let play_place = places.remove(if layout.compact { 2 } else { 4 });
        let wanted = widgets::jump_buttons(ui, &cx.text, places, step, last).unwrap_or(wanted);
        if wanted != step {
            self.next_step = None;
            self.go_to(cx, wanted);
        }
        let label =
            cx.text.get(if self.next_step.is_some() { "replay-stop" } else { "replay-play" });
        let play = Button::new(&label).primary(self.next_step.is_none()).at(
            ui,
            play_place,
            Id::unique("play"),
        );
        let unfocused = ui.memory(|memory| memory.focused().is_none());
        if play.clicked() || unfocused && ui.input(|input| input.key_pressed(Key::Space)) {
            self.toggle_playing(cx);
        }
    }
}

impl<B: Board> Screen for Replay<B> {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.run(cx);
        let (game, setup) = (B::Game::KIND, json!(self.session.setup()));
        let bar = TopBar {
            back: Some("back"),
            title: &cx.text.game(game),
            links: &[("save-file", "Ctrl+S", Go::Save)],
            more: &[],
        };
        bar.show(ui, cx, |ui, cx| {
            widgets::line(ui, &cx.text.setup(game, &setup), Style::Small, cx.palette.quiet);
        });

        let layout = Layout::new(ui.available_rect_before_wrap(), false);
        let snapshot = self.snapshot();
        self.board.update(cx, &snapshot);
        let canvas = Canvas {
            painter: ui.painter(),
            cx,
            lattice: layout.lattice::<B>(ui, cx, &snapshot.view),
        };
        let scene = Scene { snapshot: &snapshot, target: None };
        super::show_board(ui, &canvas, &mut self.board, &BoardInput::default(), &scene);

        let mut panel = self.board.panel(cx, &snapshot, None);
        panel.assisted = snapshot.summary.assisted && B::keeps_results(&snapshot.view);
        if panel.headline.is_some() {
            panel.remark = cx.text.player(&self.session.player);
        }
        panel.note = Some(Note {
            title: say!(cx.text, "replay-position", step = self.step, last = self.last()),
            text: cx.text.result(game, &setup, &self.session.summary()),
            tone: Tone::Prompt,
        });
        let top = layout.show_cards(ui, cx, &panel, None, if layout.compact { 1 } else { 3 });
        self.show_controls(ui, cx, &layout, top);
    }

    fn uses_arrows(&self) -> bool {
        true
    }

    fn leave(&mut self, _: &mut Cx) {
        self.next_step = None;
    }

    fn game(&self) -> Option<GameKind> {
        Some(B::Game::KIND)
    }

    fn record(&self) -> Option<Record> {
        Some(self.session.record())
    }
}
