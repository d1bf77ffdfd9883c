//! Shares the room between the board and its panel, and places the panel's buttons.

use egui::{Id, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::cards::{NameEntry, Room};
use super::{Board, Command, Control, Panel, View};
use crate::board::Lattice;
use crate::context::Cx;
use crate::theme::{CONTROL_HEIGHT, GAP, SMALL_GAP};
use crate::widgets::{Button, menu_item, scroll_beside};

const ROW: f32 = CONTROL_HEIGHT + SMALL_GAP;
/// A strip of figures, a note and a row of buttons.
const COMPACT_PANEL: f32 = 180.0;
const NAME_ENTRY: f32 = 68.0;
const LOWEST: f32 = 286.0;

pub struct Layout {
    pub board: Rect,
    pub panel: Rect,
    /// The panel is below the board, not beside it.
    pub compact: bool,
}

impl Layout {
    pub fn new(mut area: Rect, asks_name: bool) -> Self {
        // Banners may have left too little. What does not fit then lies below the window's edge.
        area.set_height(area.height().max(LOWEST));
        let compact = area.width() < 520.0 || area.width() < 1.1 * area.height();
        area.max.y -= if compact { 10.0 } else { (area.height() * 0.038).min(28.0) };
        if compact {
            let height = COMPACT_PANEL + if asks_name { NAME_ENTRY } else { 0.0 };
            let (board, panel) = area.split_top_bottom_at_y(area.bottom() - height);
            let panel = panel.shrink2(vec2((panel.width() - 620.0).max(0.0) / 2.0, 0.0));
            Self { board: board.with_max_y(board.bottom() - SMALL_GAP), panel, compact }
        } else {
            let width = (area.width() * 0.235).clamp(216.0, 300.0).round();
            let (board, panel) = area.split_left_right_at_x(area.right() - width);
            Self { board: board.with_max_x(board.right() - 2.0 * GAP), panel, compact }
        }
    }

    pub fn lattice<B: Board>(&self, ui: &Ui, cx: &Cx, view: &View<B>) -> Lattice {
        let (size, rim) = B::shape(cx, view);
        let (origin, shown) = B::window(view).unwrap_or((Default::default(), size));
        Lattice::fit(self.board, shown, rim, ui.pixels_per_point()).part_of(size, origin)
    }

    /// Lists in a menu the controls that have no room in the panel, and gives the one that is chosen.
    pub fn show_overflow(&self, ui: &mut Ui, cx: &Cx, controls: &[Control]) -> Option<Command> {
        let (shown, mut chosen) = (self.rows(controls).concat(), None);
        for control in controls.iter().filter(|control| control.enabled && !shown.contains(control))
        {
            if menu_item(ui, &control.words(&cx.text), control.command.key(), false) {
                chosen = Some(control.command);
            }
        }
        chosen
    }

    pub fn room(&self) -> Room {
        match self.panel.height() {
            ..440.0 => Room::Scarce,
            ..640.0 => Room::Tight,
            _ => Room::Ample,
        }
    }

    fn rows(&self, controls: &[Control]) -> Vec<Vec<Control>> {
        let mut shown: Vec<_> =
            controls.iter().filter(|control| !control.in_menu).copied().collect();
        if self.room() != Room::Ample {
            shown.retain(|control| !matches!(control.command, Command::Redo | Command::Restart));
        }
        if self.room() == Room::Scarce {
            let mut place = 0..;
            shown.retain(|control| place.next() < Some(4) || control.primary);
        }
        if self.compact {
            return vec![shown];
        }
        // Pairs, but the last has a row to itself unless room is short and it has a partner.
        let alone = usize::from(self.room() == Room::Ample || shown.len() % 2 == 1);
        let (paired, last) = shown.split_at(shown.len().saturating_sub(alone));
        let (first, paired) = paired.split_at(paired.len() % 2);
        let rows = [first].into_iter().chain(paired.chunks(2)).chain([last]);
        rows.filter(|row| !row.is_empty()).map(<[_]>::to_vec).collect()
    }

    /// Gives the command whose button was clicked.
    pub fn show_panel(
        &self,
        ui: &mut Ui,
        cx: &Cx,
        panel: &Panel,
        entry: NameEntry,
    ) -> Option<Command> {
        let rows = self.rows(&panel.controls);
        let top = self.show_cards(ui, cx, panel, entry, rows.len());
        let mut clicked = None;
        for (line, row) in rows.iter().enumerate() {
            for (control, rect) in row.iter().zip(self.cells(top + ROW * line as f32, row.len())) {
                let label = control.words(&cx.text);
                let key =
                    if self.compact || ui.text_edit_focused() { "" } else { control.command.key() };
                let button =
                    Button::new(&label).key(key).primary(control.primary).enabled(control.enabled);
                if button.at(ui, rect, Id::unique(control.command)).clicked() {
                    clicked = Some(control.command);
                }
            }
        }
        clicked
    }

    /// Shows the cards above `rows` rows of controls, and gives the top of the first row.
    pub fn show_cards(
        &self,
        ui: &mut Ui,
        cx: &Cx,
        panel: &Panel,
        entry: NameEntry,
        rows: usize,
    ) -> f32 {
        let ui = &mut self.above(ui, rows);
        if self.compact {
            panel.show_strip(ui, cx, entry);
        } else {
            scroll_beside(ui, ScrollArea::vertical().min_scrolled_height(0.0), |ui| {
                panel.show_cards(ui, cx, entry, self.room())
            });
        }
        self.row(0, rows)
    }

    /// The top of one of so many rows of controls.
    pub fn row(&self, index: usize, rows: usize) -> f32 {
        self.panel.bottom() - ROW * (rows - index) as f32 + SMALL_GAP
    }

    /// The part of the panel that so many rows of controls leave.
    pub fn above(&self, ui: &mut Ui, rows: usize) -> Ui {
        let area = self.panel.with_max_y(self.row(0, rows) - SMALL_GAP);
        ui.new_child(UiBuilder::new().max_rect(area).id_salt("cards"))
    }

    /// The places of `count` controls that share a row.
    pub fn cells(&self, top: f32, count: usize) -> impl Iterator<Item = Rect> {
        let pitch = (self.panel.width() + SMALL_GAP) / count as f32;
        (0..count).map(move |index| {
            let corner = egui::pos2(self.panel.left() + pitch * index as f32, top);
            Rect::from_min_size(corner, vec2(pitch - SMALL_GAP, CONTROL_HEIGHT))
        })
    }
}
