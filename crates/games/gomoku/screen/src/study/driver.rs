//! A study on the play screen: its keys, its buttons, and what each does now.

use egui::FocusDirection;
use gridhall_engine::review::Lapse;
use gridhall_gomoku::Gomoku;
use gridhall_play::prelude::*;

use super::{Command, Study};
use crate::document::GomokuDocument::{Foreign, Own};
use crate::document::StudyDocument;
use crate::paint;

impl Study {
    fn step_by_keys(&mut self, ui: &Ui, cx: &mut Cx, keys: &[(Key, isize)]) {
        for &(key, way) in keys {
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) {
                self.obey(cx, Command::Place(self.path.place().saturating_add_signed(way)));
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
    }
}

impl Driver for Study {
    type Action = Command;

    fn subject(&self) -> Subject {
        let expects = Some(Expected::Record(Gomoku::KIND));
        Subject { expects, uses_arrows: true, ..Subject::of(Gomoku::KIND) }
    }

    fn geometry(&self, cx: &Cx) -> Geometry {
        paint::geometry(cx, self.path.position())
    }

    fn describe(&self, cx: &Cx, pos: Pos) -> String {
        paint::describe(&cx.text, self.path.position(), pos)
    }

    fn paint(&mut self, canvas: &Canvas, target: Option<Pos>) {
        let position = self.path.position();
        paint::diagram(canvas, position, &Vec::from_iter(self.path.so_far().points()), self.placed);
        self.paint_marks(canvas, position, target);
    }

    fn objection(&self, text: &Text, cell: Pos) -> Option<String> {
        paint::objection(text, self.path.position(), cell)
    }

    fn press(&mut self, cx: &mut Cx, cell: Option<Pos>) {
        cell.into_iter().for_each(|pos| self.obey(cx, Command::Play(pos)));
    }

    fn controls(&self, _: &Cx) -> Vec<Control<Command>> {
        let step = self.path.nearest_step();
        let later = self.findings.iter().find(|finding| finding.step > step);
        let next = if step == self.path.game().moves.len() { self.main_finding() } else { later };
        let next = next.or(self.findings.first()).filter(|&next| Some(next) != self.finding_here());
        let go_to_next = Command::StepOfGame(next.map_or(step, |finding| finding.step));
        let mistake = Control::new("study-next-mistake", go_to_next).key(Key::M);
        let onwards = match (self.path.has_left_game(), next) {
            (true, _) => {
                let label =
                    if self.is_annotated { "study-main-line" } else { "study-back-to-game" };
                Control { action: Command::StepOfGame(step), ..mistake.labelled(label).key(Key::B) }
            }
            (false, Some(next)) if next.lapse == Lapse::LostTheGame => {
                mistake.labelled("study-losing-move")
            }
            (false, next) => mistake.enabled(next.is_some()),
        };
        let is_forced =
            matches!(&self.analysis, Some((found, true)) if found.value().mate_in().is_some());
        let is_at_mistake = self.finding_here().is_some();
        let is_open = !self.path.position().is_over();
        let try_again = if self.played.is_some() { "study-try-again" } else { "study-play-on" };
        let try_again = Control::new(try_again, Command::TryFromHere).key(Key::G);
        let beside = self.path.next_variation();
        let variation =
            Control::new("study-next-variation", Command::Node(beside.unwrap_or_default()));
        vec![
            Control { slot: Slot::Menu, ..variation.key(Key::V).enabled(beside.is_some()) },
            onwards.primary(onwards.enabled && !is_at_mistake && self.path.is_at_end()),
            Control::new("study-show-win", Command::Follow(0)).key(Key::W).enabled(is_forced),
            try_again.enabled(is_open).primary(is_open && is_at_mistake),
        ]
    }

    fn act(&mut self, cx: &mut Cx, command: Command) {
        self.obey(cx, command);
    }

    fn show_bar(&mut self, ui: &mut Ui, cx: &mut Cx, overflow: BarItems) {
        self.show_top(ui, cx, overflow);
    }

    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout) -> Option<Control> {
        // The arrows that are left have moved the board's cursor.
        for key in [Key::ArrowLeft, Key::ArrowRight] {
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        }
        let (rows, preview) = (1 + layout.rows(), self.preview);
        let cards = &mut layout.above(ui, rows);
        // A strip has room for this only where the study opens. The file comes back as a new study.
        let has_room = !layout.compact || self.path.place() == 0 || self.path.is_at_end();
        if self.origin.filter(|_| has_room).is_some_and(|origin| origin.show_menu(cards, cx)) {
            cx.go(Route::Back);
        }
        let from_cards = self.show_cards(cards, cx, layout);
        if self.preview != preview {
            ui.request_repaint();
        }
        let (places, last) = (layout.cells(layout.row(0, rows), 4), self.path.last_place());
        let jump = widgets::jump_buttons(ui, &cx.text, places, self.path.place(), last);
        if let Some(command) = jump.map(Command::Place).or(from_cards) {
            self.obey(cx, command);
        }
        layout.show_buttons(ui, cx)
    }

    /// Left and Right step through the game, unless Up or Down has brought out the board's cursor.
    fn before_input(&mut self, ui: &Ui, cx: &mut Cx, has_cursor: bool) {
        self.play_on(cx);
        if !egui::Popup::is_any_open(ui.ctx()) {
            let keys = [(Key::U, -1), (Key::PageUp, -1), (Key::Backspace, -1), (Key::PageDown, 1)];
            self.step_by_keys(ui, cx, &keys);
        }
        if !has_cursor {
            self.step_by_keys(ui, cx, &[(Key::ArrowLeft, -1), (Key::ArrowRight, 1)]);
        }
    }

    fn after_input(&mut self, cx: &mut Cx) {
        // A stored game's own analysis is noted as help by the play screen.
        if self.played.is_none() {
            self.in_progress.check(cx, self.path.line());
        }
        self.run_engine(cx);
    }

    fn receive(&mut self, reply: &Reply) {
        self.in_progress.receive(reply);
    }

    fn leave(&mut self, cx: &mut Cx) {
        self.task.stop(cx);
        self.next_move = None;
    }

    /// SGF holds the whole tree, and a picture the position at hand. Other formats hold the line that is
    /// followed.
    fn document(&self, format: Option<Format>) -> Option<Box<dyn Document>> {
        let line = match (&self.played, self.path.has_left_game()) {
            _ if format == Some(Format::Picture) => Foreign(self.path.so_far().clone().into()),
            (_, true) => Foreign(self.path.line().clone().into()),
            (Some((record, _)), false) => Own(record.clone()),
            (None, false) => Foreign(self.path.record.clone()),
        };
        Some(Box::new(StudyDocument { line, study: self.path.to_study() }))
    }
}
