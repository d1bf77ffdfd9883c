//! Setting up any position by hand, to be analysed.

use gridhall_gomoku::{Gomoku, Position, Transcript};
use gridhall_play::prelude::*;

use crate::custom::{edit_rule, edit_size};
use crate::document::GomokuDocument;
use crate::{GomokuUi, paint};

#[derive(Clone)]
struct Editor {
    game: GomokuUi,
    position: Position,
    /// What a press puts down, or takes up if it is there already.
    brush: Stone,
}

impl GomokuUi {
    /// The editor, starting from these stones or from none.
    pub(crate) fn editor(&self, position: Option<Position>) -> Route {
        let usual = Gomoku::PRESETS[0].1;
        let position = position.unwrap_or_else(|| Position::empty(usual.rule, usual.size));
        let editor = Editor { game: self.clone(), position, brush: Stone::Black };
        Route::open(Placement::OnTop, move |_| PlayScreen::new(editor.clone()))
    }
}

enum Command {
    Clear,
    Analyse,
}

impl Editor {
    fn put(&mut self, cx: &mut Cx, pos: Pos, stone: Stone) {
        let point = &mut self.position.stones[pos];
        *point = Some(stone).filter(|_| *point != Some(stone));
        cx.play(if point.is_some() { Sound::Place } else { Sound::Select });
    }

    /// The stones keep their names, as far as they fit.
    fn resize(&mut self, lines: u8) {
        let old = &self.position.stones;
        let down = i32::from(self.position.lines()) - i32::from(lines);
        let empty = Position::empty(self.position.rule, lines).stones;
        self.position.stones = empty.map(|pos, _| old.piece(Pos::new(pos.row + down, pos.col)));
    }

    fn show_fields(&mut self, ui: &mut Ui, cx: &Cx) {
        let text = &cx.text;
        let (key, colour) = match self.position.is_over() {
            true => ("arrange-over", cx.palette.accent),
            false => ("arrange-note", cx.palette.quiet),
        };
        let colours = [Stone::Black, Stone::White].map(|stone| (stone, text.stone(stone)));
        let brushes =
            [(Stone::Black, text.get("arrange-black")), (Stone::White, text.get("arrange-white"))];
        choice(ui, &mut self.brush, &brushes);
        ui.add_space(SMALL_GAP);
        widgets::paragraph(ui, &text.get(key), Style::Small, colour);
        ui.add_space(SMALL_GAP);
        let to_move = &mut self.position.to_move;
        field(ui, &text.get("arrange-to-move"), |ui| choice(ui, to_move, &colours));
        edit_rule(ui, text, &mut self.position.rule);
        let mut lines = self.position.lines();
        edit_size(ui, text, &mut lines);
        if lines != self.position.lines() {
            self.resize(lines);
        }
    }
}

impl Driver for Editor {
    type Action = Command;

    fn subject(&self) -> Subject {
        let expects = Some(Expected::Record(Gomoku::KIND));
        Subject { expects, uses_arrows: true, ..Subject::of(Gomoku::KIND) }
    }

    fn geometry(&self, cx: &Cx) -> Geometry {
        paint::geometry(cx, &self.position)
    }

    fn describe(&self, cx: &Cx, pos: Pos) -> String {
        paint::describe(&cx.text, &self.position, pos)
    }

    fn paint(&mut self, canvas: &Canvas, target: Option<Pos>) {
        paint::diagram(canvas, &self.position, &[], None);
        if let Some(pos) = target.filter(|&pos| self.position.stones.is_free(pos)) {
            goban::paint_stone(canvas, pos, self.brush, Pose::REST.faded(0.5));
        }
    }

    fn press(&mut self, cx: &mut Cx, cell: Option<Pos>) {
        cell.into_iter().for_each(|pos| self.put(cx, pos, self.brush));
    }

    fn inspect(&mut self, cx: &mut Cx, pos: Pos) {
        self.put(cx, pos, self.brush.other());
    }

    fn controls(&self, _: &Cx) -> Vec<Control<Command>> {
        let has_stones = self.position.stones.pieces().next().is_some();
        let is_open = !self.position.is_over();
        vec![
            Control::new("arrange-clear", Command::Clear).enabled(has_stones),
            Control::new("gomoku-analyse", Command::Analyse).primary(is_open).enabled(is_open),
        ]
    }

    fn act(&mut self, cx: &mut Cx, command: Command) {
        match command {
            Command::Clear => self.position.stones = self.position.stones.map(|_, _| None),
            Command::Analyse => cx.go(self
                .game
                .analysis(Placement::InsteadOfTop, Transcript::new(self.position.clone()))),
        }
    }

    fn show_bar(&mut self, ui: &mut Ui, cx: &mut Cx, overflow: BarItems) {
        let more =
            &[("paste-game", "Ctrl+V", Route::Paste), ("open-file", "Ctrl+O", Route::OpenFile)];
        let title = &cx.text.get("arrange");
        TopBar { back: Some("back"), title, links: &[], more }.show_with_menu(
            ui,
            cx,
            &mut |_, _| {},
            overflow,
        );
    }

    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout) -> Option<Control> {
        let before = self.position.clone();
        layout.show_card(ui, cx, |ui| self.show_fields(ui, cx));
        if self.position != before {
            ui.request_repaint();
        }
        layout.show_buttons(ui, cx)
    }

    fn document(&self, _: Option<Format>) -> Option<Box<dyn Document>> {
        GomokuDocument::of(Transcript::new(self.position.clone()))
    }
}
