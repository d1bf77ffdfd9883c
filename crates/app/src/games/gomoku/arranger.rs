//! Setting up any position by hand, to be analysed.

use egui::{Id, ScrollArea, Ui};
use gridhall_core::{Game, GameKind, Pos, Stone};
use gridhall_gomoku::{Gomoku, Position, Transcript};

use super::custom::{edit_rule, edit_size};
use super::stage::Stage;
use crate::board::{Gesture, Pose, goban};
use crate::context::Cx;
use crate::screen::{Go, Screen};
use crate::table::Layout;
use crate::theme::{SMALL_GAP, Style};
use crate::widgets::{self, Button, TopBar, choice, field};
use crate::{Document, Expected, Sound};

pub struct Arranger {
    position: Position,
    /// What a press puts down. It takes up a stone of that colour.
    brush: Stone,
    stage: Stage,
}

impl Arranger {
    pub fn new(position: Option<Position>) -> Self {
        let usual = Gomoku::PRESETS[0].1;
        let position = position.unwrap_or_else(|| Position::empty(usual.rule, usual.size));
        Self { position, brush: Stone::Black, stage: Stage::default() }
    }

    fn put(&mut self, cx: &mut Cx, pos: Pos, stone: Stone) {
        let point = &mut self.position.stones[pos];
        *point = Some(stone).filter(|_| *point != Some(stone));
        cx.play(if point.is_some() { Sound::Place } else { Sound::Select });
    }

    /// The stones keep their names, as far as they fit.
    fn resize(&mut self, lines: u8) {
        let (old, down) =
            (&self.position.stones, i32::from(self.position.lines()) - i32::from(lines));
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
        field(ui, &text.get("arrange-to-move"), |ui| {
            _ = choice(ui, &mut self.position.to_move, &colours)
        });
        edit_rule(ui, text, &mut self.position.rule);
        let mut lines = self.position.lines();
        edit_size(ui, text, &mut lines);
        if lines != self.position.lines() {
            self.resize(lines);
        }
    }
}

impl Screen for Arranger {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let more = [("paste-game", "Ctrl+V", Go::Paste), ("open-file", "Ctrl+O", Go::Open)];
        let bar =
            TopBar { back: Some("back"), title: &cx.text.get("arrange"), links: &[], more: &more };
        bar.show(ui, cx, |_, _| {});
        let layout = Layout::new(ui.available_rect_before_wrap(), false);
        for gesture in self.stage.gestures(ui, cx, &layout, &self.position) {
            match gesture {
                Gesture::Press(pos) => self.put(cx, pos, self.brush),
                Gesture::Inspect(pos) => self.put(cx, pos, self.brush.other()),
                _ => {}
            }
        }
        self.stage.show(ui, cx, &layout, (&self.position, &[]), |canvas, target| {
            if let Some(pos) = target.filter(|&pos| self.position.stones.is_free(pos)) {
                goban::paint_stone(canvas, pos, self.brush, Pose::REST.faded(0.5));
            }
        });
        let (cards, before) = (&mut layout.above(ui, 1), self.position.clone());
        widgets::scroll_beside(cards, ScrollArea::vertical().min_scrolled_height(0.0), |ui| {
            layout.room().card(ui, cx.palette.outline(), |ui| self.show_fields(ui, cx));
        });
        let places: Vec<_> = layout.cells(layout.row(0, 1), 2).collect();
        let has_stones = self.position.stones.pieces().next().is_some();
        if Button::new(&cx.text.get("arrange-clear"))
            .enabled(has_stones)
            .at(ui, places[0], Id::unique("clear"))
            .clicked()
        {
            self.position.stones = self.position.stones.map(|_, _| None);
        }
        let (label, is_open) = (cx.text.get("gomoku-analyse"), !self.position.is_over());
        if Button::new(&label)
            .primary(is_open)
            .enabled(is_open)
            .at(ui, places[1], Id::unique("done"))
            .clicked()
        {
            cx.go(Go::Study(Box::new(self.position.clone())));
        }
        if self.position != before {
            ui.request_repaint();
        }
    }

    fn leave(&mut self, _: &mut Cx) {
        self.stage.input.cover();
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

    fn document(&self) -> Option<Document> {
        Some(Document::Gomoku(Transcript::new(self.position.clone()).into()))
    }
}
