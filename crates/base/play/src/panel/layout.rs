//! Shares the room between the board and its panel, and places the panel's buttons.

use egui::UiBuilder;
use gridhall_widgets::{menu_item, scroll_beside};

use crate::board::{FINGER, Lattice};
use crate::panel::{NameEntry, Spacing};
use crate::prelude::*;

const ROW: f32 = CONTROL_HEIGHT + SMALL_GAP;
/// A strip of figures, a note and a row of buttons.
const COMPACT_PANEL: f32 = 180.0;
const NAME_ENTRY: f32 = 68.0;
const RAIL: f32 = 76.0;
const RAIL_FIGURES: f32 = 150.0;
const LOWEST: f32 = 286.0;
/// So many pixels to a point leave a cell's size as good as unrounded.
const FINE: f32 = 16.0;

/// The control that was clicked, if one was.
type Clicked = Option<Control>;

/// What a panel has to show now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    /// A few figures are enough, and they fit a narrow rail.
    Figures,
    Words,
    /// Words, and the field for the player's name.
    NameEntry,
}

pub struct Layout {
    pub board: Rect,
    pub panel: Rect,
    /// The panel is below the board, not beside it.
    pub compact: bool,
    /// The panel beside the board is only one button wide.
    is_rail: bool,
    pub controls: Vec<Control>,
    geometry: Geometry,
}

impl Layout {
    pub fn new(mut area: Rect, geometry: Geometry, needs: Needs, controls: Vec<Control>) -> Self {
        // Banners may have left too little. What does not fit then lies below the window's edge.
        area.set_height(area.height().max(LOWEST));
        let compact = area.width() < 520.0 || area.width() < 1.1 * area.height();
        area.max.y -= if compact { 10.0 } else { (area.height() * 0.038).min(28.0) };
        let beside = |width: f32, gap: f32| {
            let (board, panel) = area.split_left_right_at_x(area.right() - width);
            (board.with_max_x(board.right() - gap), panel)
        };
        let usual = if compact {
            let height = COMPACT_PANEL + if needs == Needs::NameEntry { NAME_ENTRY } else { 0.0 };
            let (board, panel) = area.split_top_bottom_at_y(area.bottom() - height);
            let panel = panel.shrink2(vec2((panel.width() - 620.0).max(0.0) / 2.0, 0.0));
            (board.with_max_y(board.bottom() - SMALL_GAP), panel)
        } else {
            beside((area.width() * 0.235).clamp(216.0, 300.0).round(), 2.0 * GAP)
        };
        let rail = beside(RAIL, SMALL_GAP / 2.0);
        let [cell, by_rail] = [usual.0, rail.0].map(|board| fit(board, geometry, FINE).cell);
        let is_rail = needs == Needs::Figures && cell < FINGER && by_rail > 1.15 * cell;
        let (board, panel) = if is_rail { rail } else { usual };
        Self { board, panel, compact: compact && !is_rail, is_rail, controls, geometry }
    }

    /// The whole board, unzoomed.
    pub(crate) fn lattice(&self, ui: &Ui) -> Lattice {
        fit(self.board, self.geometry, ui.pixels_per_point())
    }

    /// A toast stands on this rectangle's floor, where it covers neither the board nor a control.
    pub(crate) fn toast_place(&self) -> Rect {
        if self.is_rail {
            // With no room above the board, the bar's title is all that can be spared.
            let floor = fit(self.board, self.geometry, FINE).frame.top() - SMALL_GAP / 2.0;
            let between_buttons = self.board.union(self.panel).shrink2(vec2(CONTROL_HEIGHT, 0.0));
            return between_buttons.with_max_y(floor);
        }
        self.panel.with_max_y(self.row(0, self.rows().len().max(1)) - SMALL_GAP)
    }

    /// Lists in a menu the controls that have no room in the panel, and gives the one that is chosen.
    pub(crate) fn show_overflow(&self, ui: &mut Ui, cx: &Cx) -> Option<Control> {
        let (shown, mut chosen) = (self.rows().concat(), None);
        for &control in self.controls.iter().filter(|it| it.enabled && it.slot != Slot::IfBeside) {
            let is_hidden = shown.iter().all(|shown| shown.name != control.name);
            if is_hidden && menu_item(ui, &control.words(&cx.text), control.key_name(), false) {
                chosen = Some(control);
            }
        }
        chosen
    }

    pub fn spacing(&self) -> Spacing {
        match self.panel.height() {
            ..440.0 => Spacing::Scarce,
            ..640.0 => Spacing::Tight,
            _ => Spacing::Ample,
        }
    }

    fn rows(&self) -> Vec<Vec<Control>> {
        let above =
            Vec::from_iter(self.controls.iter().copied().filter(|it| it.slot == Slot::Above));
        Some(above).filter(|row| !row.is_empty()).into_iter().chain(self.usual_rows()).collect()
    }

    fn usual_rows(&self) -> Vec<Vec<Control>> {
        let has_button = |control: &Control| match control.slot {
            Slot::Button => true,
            Slot::IfAmple => self.spacing() == Spacing::Ample,
            Slot::IfBeside => !self.compact,
            Slot::Menu | Slot::Above => false,
        };
        let mut shown: Vec<_> = self.controls.iter().copied().filter(has_button).collect();
        if self.is_rail {
            let mut room = 0..((self.panel.height() - RAIL_FIGURES) / ROW) as usize;
            shown.retain(|control| room.next().is_some() || control.primary);
            return shown.into_iter().map(|control| vec![control]).collect();
        }
        if self.spacing() == Spacing::Scarce {
            let mut place = 0..;
            shown.retain(|control| place.next() < Some(4) || control.primary);
        }
        if self.compact {
            return vec![shown];
        }
        // Pairs, but the last has a row to itself unless room is short and it has a partner.
        let alone = usize::from(self.spacing() == Spacing::Ample || shown.len() % 2 == 1);
        let (paired, last) = shown.split_at(shown.len().saturating_sub(alone));
        let (first, paired) = paired.split_at(paired.len() % 2);
        let rows = [first].into_iter().chain(paired.chunks(2)).chain([last]);
        rows.filter(|row| !row.is_empty()).map(<[_]>::to_vec).collect()
    }

    /// Shows the cards above the buttons.
    pub fn show_panel(&self, ui: &mut Ui, cx: &Cx, panel: &Panel, entry: NameEntry) -> Clicked {
        let rows = self.rows();
        self.show_cards(ui, cx, panel, entry, rows.len());
        let has_keys = !self.compact && !ui.text_edit_focused();
        let top = |line: usize| self.row(0, rows.len()) + ROW * line as f32;
        let show = |(line, row): (usize, &Vec<_>)| self.show_row(ui, cx, top(line), row, has_keys);
        rows.iter().enumerate().filter_map(show).last()
    }

    /// Shows buttons side by side.
    pub fn show_row(&self, ui: &Ui, cx: &Cx, top: f32, row: &[Control], has_keys: bool) -> Clicked {
        let mut clicked = None;
        for (&control, rect) in row.iter().zip(self.cells(top, row.len())) {
            let label = control.words(&cx.text);
            let button = Button::new(&label).primary(control.primary).enabled(control.enabled);
            let button = button.key(if has_keys { control.key_name() } else { "" });
            let button = button.repeats(control.repeats);
            if button.at(ui, rect, Id::unique(("control", control.name))).clicked() {
                clicked = Some(control);
            }
        }
        clicked
    }

    /// Shows the cards above `rows` rows of controls.
    pub fn show_cards(&self, ui: &mut Ui, cx: &Cx, panel: &Panel, entry: NameEntry, rows: usize) {
        let ui = &mut self.above(ui, rows);
        if self.compact {
            panel.show_strip(ui, cx, entry);
        } else if self.is_rail {
            panel.show_rail(ui, cx);
        } else {
            let area = widgets::scroll_area();
            scroll_beside(ui, area, |ui| panel.show_cards(ui, cx, entry, self.spacing()));
        }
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

fn fit(area: Rect, geometry: Geometry, pixels_per_point: f32) -> Lattice {
    let Geometry { size, rim, window, may_turn, .. } = geometry;
    let (origin, shown) = window.unwrap_or((Default::default(), size));
    let fit = if may_turn { Lattice::fit_or_turn } else { Lattice::fit };
    fit(area, shown, rim, pixels_per_point).part_of(size, origin)
}
