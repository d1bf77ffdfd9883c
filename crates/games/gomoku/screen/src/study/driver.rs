//! A study on the play screen: its keys, its buttons, and what each does now.

use gridhall_engine::defences::Outcome;
use gridhall_engine::review::Lapse;
use gridhall_gomoku::Gomoku;
use gridhall_play::panel::Needs;
use gridhall_play::prelude::*;
use gridhall_study::StudyDocument;

use super::cards::Card;
use super::{Command, FEWEST_MOVES, StudyBoard};
use crate::document::GomokuDocument::{Foreign, Own};
use crate::{forced_result, paint};

impl StudyBoard {
    /// To the next mistake, or back to the game, or to a review.
    fn way_on(&self) -> Control<Command> {
        let step = self.path.nearest_step();
        let later = self.findings().find(|finding| finding.step > step);
        let next = if step == self.path.game().moves.len() { self.main_finding() } else { later };
        let next =
            next.or(self.findings().next()).filter(|&next| Some(next) != self.finding_here());
        let go_to_next = Command::StepWith(next.map_or(step, |finding| finding.step), Card::Review);
        let mistake = Control::new("study-next-mistake", go_to_next).key(Key::M);
        match (self.open.way_back(), next) {
            (back, _) if back.enabled || self.review.is_none() => {
                Control { name: mistake.name, ..back.with(Command::Tree(back.action)) }
            }
            (_, Some(next)) if next.lapse == Lapse::LostTheGame => {
                mistake.labelled("study-losing-move")
            }
            (_, next) => mistake.enabled(next.is_some()),
        }
    }
}

impl Driver for StudyBoard {
    type Action = Command;

    fn subject(&self) -> Subject {
        self.open.subject()
    }

    fn geometry(&self, cx: &Cx) -> Geometry {
        Geometry { view: self.open.view, ..paint::geometry(cx, self.path.position()) }
    }

    fn panel_needs(&self) -> Needs {
        Needs::Room
    }

    fn describe(&self, cx: &Cx, pos: Pos) -> String {
        let point = paint::describe(&cx.text, self.path.position(), pos);
        match self.thinker.defences().and_then(|defences| defences.outcome(pos)) {
            Some(Outcome::Holds) => format!("{point}, {}", cx.text.get("defence-holds")),
            Some(Outcome::Loses(moves @ 1..)) => {
                format!("{point}, {}", forced_result(&cx.text, -(moves as i32)))
            }
            _ => point,
        }
    }

    fn paint(&mut self, canvas: &Canvas, target: Option<Pos>) {
        let position = self.path.position();
        paint::diagram(canvas, position, &Vec::from_iter(self.path.so_far().points()), self.placed);
        self.paint_marks(canvas, position, target.filter(|_| !self.open.has_tool()));
    }

    fn objection(&self, text: &Text, cell: Pos) -> Option<String> {
        paint::objection(text, self.path.position(), cell).filter(|_| !self.open.has_tool())
    }

    fn press(&mut self, cx: &mut Cx, cell: Option<Pos>) {
        cell.into_iter().for_each(|pos| self.obey(cx, Command::Play(pos)));
    }

    fn scroll(&mut self, cx: &mut Cx, notches: isize) {
        self.obey(cx, Command::Tree(self.open.step_by(notches)));
    }

    fn controls(&self, _: &Cx) -> Vec<Control<Command>> {
        let (onwards, finding, lines) = (self.way_on(), self.finding_here(), self.thinker.lines());
        let is_forced = self.thinker.has_whole_lines()
            && lines.first().is_some_and(|it| it.value.mate_in().is_some());
        let show = Control::new("study-show-win", Command::Follow(0)).key(Key::W);
        let is_open = !self.path.position().is_over();
        let try_again = if self.played.is_some() { "study-try-again" } else { "study-play-on" };
        let is_reviewed = self.review.is_some() && !self.open.cursor.has_left_game();
        let insert = Control::new("engine-insert", Command::Insert(self.preview.unwrap_or(0)));
        let review = Control::new("study-review-line", Command::Review).key(Key::R).at(Slot::Menu);
        let own = [
            onwards.primary(onwards.enabled && finding.is_none() && self.path.is_at_end()),
            match finding.filter(|finding| !finding.line.is_empty()) {
                Some(_) => show.with(Command::ShowWhy).labelled("study-show-why"),
                None => show.enabled(is_forced),
            },
            Control::new(try_again, Command::TryFromHere)
                .key(Key::G)
                .enabled(is_open)
                .primary(is_open && finding.is_some()),
            insert.key(Key::I).at(Slot::Menu).enabled(!lines.is_empty()),
            review.enabled(!is_reviewed && self.path.line().moves.len() >= FEWEST_MOVES),
        ];
        let next_game = self.open.next_game().map(|it| it.at(Slot::Menu));
        let of_tree = next_game
            .into_iter()
            .chain(self.open.controls())
            .map(|it| it.with(Command::Tree(it.action)));
        own.into_iter()
            .chain(self.engine_controls().map(|it| it.enabled(is_open)))
            .chain(of_tree)
            .collect()
    }

    fn act(&mut self, cx: &mut Cx, command: Command) {
        self.obey(cx, command);
    }

    fn show_bar(&mut self, ui: &mut Ui, cx: &mut Cx, overflow: BarItems) {
        self.show_top(ui, cx, overflow);
    }

    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout) -> Option<Control> {
        let (rows, preview) = (1 + layout.rows(), self.preview.take());
        self.lookup.update(&self.open, &self.path);
        let from_cards = self.show_cards(&mut layout.above(ui, rows), cx, layout);
        if self.preview != preview {
            ui.request_repaint();
        }
        if let Some(command) =
            self.open.show_steps(ui, cx, layout, rows).map(Command::Tree).or(from_cards)
        {
            self.obey(cx, command);
        }
        layout.show_buttons(ui, cx)
    }

    fn before_input(&mut self, ui: &Ui, cx: &mut Cx, has_cursor: bool) {
        if self.open.begin_frame(ui, cx) {
            self.refresh(cx);
            self.thinker.take_up_stored();
        }
        self.play_on(cx);
        if let Some(step) = self.open.read_step_keys(ui, has_cursor) {
            self.obey(cx, Command::Tree(step));
        }
    }

    fn after_input(&mut self, cx: &mut Cx) {
        // A stored game's own analysis is noted as help by the play screen.
        if self.played.is_none() {
            self.in_progress.check(cx, self.path.line());
        }
        self.game.studied_rule.set(Some(self.path.position().rule));
        self.run_engine(cx);
    }

    fn is_open(&self, _: &Cx) -> bool {
        !self.open.has_dialog()
    }

    fn may_close(&mut self) -> bool {
        self.open.may_close()
    }

    fn receive(&mut self, reply: &Reply) {
        self.open.receive(reply);
        self.in_progress.receive(reply);
    }

    fn leave(&mut self, cx: &mut Cx) {
        self.thinker.stop(cx);
        self.next_move = None;
    }

    /// SGF and RenLib hold the whole tree, and a picture the position at hand. Other formats hold the line
    /// that is followed.
    fn document(&self, format: Option<Format>) -> Option<Box<dyn Document>> {
        let line = match (&self.played, self.open.cursor.has_left_game()) {
            _ if format == Some(Format::Picture) => Foreign(self.path.so_far().clone().into()),
            (_, true) => Foreign(self.path.line().clone().into()),
            (Some((record, _)), false) => Own(record.clone()),
            (None, false) => Foreign(self.path.record.clone()),
        };
        let studies = vec![self.open.study().clone()];
        Some(Box::new(StudyDocument { game: Gomoku::KIND, studies, line: Some(Box::new(line)) }))
    }
}
