//! A board that is no table's: what analysis, setting up and puzzles share.

use egui::Ui;
use gridhall_core::{GameKind, Pos};
use gridhall_gomoku::Position;
use gridhall_text::say;

use super::{GomokuBoard, paint};
use crate::board::{BoardInput, Canvas, Gesture, Lattice, goban};
use crate::context::Cx;
use crate::table::{Board, Layout};

#[derive(Default)]
pub struct Stage {
    pub input: BoardInput,
    /// When the last stone was played, if it was just now.
    pub placed: Option<f64>,
}

fn lattice(ui: &Ui, cx: &Cx, layout: &Layout, position: &Position) -> Lattice {
    Lattice::fit(layout.board, position.stones.size(), goban::rim(cx), ui.pixels_per_point())
}

impl Stage {
    /// Enter at the cursor comes as a press.
    pub fn gestures(
        &mut self,
        ui: &Ui,
        cx: &Cx,
        layout: &Layout,
        position: &Position,
    ) -> Vec<Gesture> {
        let (lattice, is_open) =
            (lattice(ui, cx, layout, position), !egui::Popup::is_any_open(ui.ctx()));
        let as_press = |gesture| match gesture {
            Gesture::Confirm(Some(pos)) => Gesture::Press(pos),
            other => other,
        };
        self.input.read(ui, &lattice, GomokuBoard::AIM, is_open).into_iter().map(as_press).collect()
    }

    /// The moves are numbered. `marks` draws over the stones, and is told where a press would go.
    pub fn show(
        &self,
        ui: &Ui,
        cx: &Cx,
        layout: &Layout,
        (position, moves): (&Position, &[Pos]),
        marks: impl FnOnce(&Canvas, Option<Pos>),
    ) {
        let canvas =
            &Canvas { painter: ui.painter(), cx, lattice: lattice(ui, cx, layout, position) };
        canvas.cast_shadow();
        goban::paint_board(canvas);
        let name = say!(cx.text, "board", game = cx.text.game(GameKind::Gomoku));
        self.input.label(
            ui,
            &canvas.lattice,
            &name,
            Some(|pos| paint::describe(&cx.text, position, pos)),
        );
        paint::stones(canvas, position, moves, self.placed, true);
        marks(canvas, self.input.target(ui, &canvas.lattice, GomokuBoard::AIM));
        self.input.paint_cursor(ui, canvas);
    }
}
