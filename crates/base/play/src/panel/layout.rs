//! Shares the room between the board and its panel, and places the panel's buttons.

use egui::UiBuilder;
use gridhall_widgets::{menu_item, scaled, scroll_beside, share_row};

use crate::board::{FINGER, Lattice};
use crate::panel::{NameEntry, Spacing};
use crate::prelude::*;

const ROW: f32 = CONTROL_HEIGHT + SMALL_GAP;
/// A strip of figures and a note, above a row of buttons.
const STRIP: f32 = 126.0;
/// What a strip takes besides, of the height that the board has no use for.
const LONGER_STRIP: f32 = 64.0;
const NAME_ENTRY: f32 = 68.0;
const WIDEST: f32 = 560.0;
const RAIL: f32 = 76.0;
const RAIL_FIGURES: f32 = 160.0;
const LOWEST: f32 = 286.0;

/// The control that was clicked, if one was.
type Clicked = Option<Control>;

/// What a panel has to show now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    /// There is no panel.
    Nothing,
    /// A few figures are enough, and they fit a narrow rail.
    Figures,
    Words,
    /// Words, and the field for the player's name.
    NameEntry,
    /// All that a square board leaves.
    Room,
}

pub struct Layout {
    /// What the panel leaves: the board, and anything that its game puts round it.
    pub stage: Rect,
    pub board: Rect,
    pub panel: Rect,
    /// The panel is below the board, not beside it.
    pub compact: bool,
    /// The panel beside the board is only one button wide.
    is_rail: bool,
    /// The whole board, unzoomed.
    pub(crate) lattice: Lattice,
    needs: Needs,
    spacing: Spacing,
    pub controls: Vec<Control>,
    /// The controls that have a button, from the top down.
    rows: Vec<Vec<Control>>,
}

impl Layout {
    /// The controls have no say in where the board lies.
    pub fn new(ui: &Ui, mut area: Rect, geometry: Geometry, needs: Needs) -> Self {
        // Banners may have left too little. What does not fit then lies below the window's edge.
        area.set_height(area.height().max(LOWEST));
        let mut compact = area.width() < 520.0 || area.width() < 1.1 * area.height();
        area.max.y -= if compact { 10.0 } else { (area.height() * 0.038).min(28.0) };
        let beside = |width: f32, gap: f32| {
            let (board, panel) = area.split_left_right_at_x(area.right() - scaled(ui, width));
            (board.with_max_x(board.right() - gap), panel)
        };
        let (mut board, mut panel) = match compact {
            _ if needs == Needs::Nothing => area.split_top_bottom_at_y(area.bottom()),
            true => below(ui, area, geometry, needs),
            false if needs == Needs::Room => {
                let spare = (area.width() - area.height() - GAP) / scaled(ui, 100.0) * 100.0;
                beside(spare.clamp(250.0, WIDEST), GAP)
            }
            false => beside((area.width() * 0.235).clamp(224.0, 300.0), 2.0 * GAP),
        };
        let (mut lattice, mut is_rail) = (fit(ui, board, geometry), false);
        if needs == Needs::Figures && lattice.cell < FINGER {
            let rail = beside(RAIL, SMALL_GAP / 2.0);
            let by_rail = fit(ui, rail.0, geometry);
            if by_rail.cell > 1.15 * lattice.cell {
                ((board, panel), lattice, is_rail, compact) = (rail, by_rail, true, false);
            }
        }
        let spacing = match panel.height() {
            height if compact || height < scaled(ui, 440.0) => Spacing::Scarce,
            height if height < scaled(ui, 660.0) => Spacing::Tight,
            _ => Spacing::Ample,
        };
        let (controls, rows) = Default::default();
        Self {
            stage: board,
            board,
            panel,
            compact,
            is_rail,
            lattice,
            needs,
            spacing,
            controls,
            rows,
        }
    }

    /// Confines the board to a part of the stage.
    pub(crate) fn with_board(self, ui: &Ui, board: Rect, geometry: Geometry) -> Self {
        let lattice = if board == self.board { self.lattice } else { fit(ui, board, geometry) };
        Self { board, lattice, ..self }
    }

    pub fn has_panel(&self) -> bool {
        self.needs != Needs::Nothing
    }

    /// Where a scene may lie: not under a strip or a rail, whose words have no cards.
    pub(crate) fn backdrop_place(&self, window: Rect) -> Rect {
        let whole = window.with_min_y(self.stage.top() - if self.has_panel() { 6.0 } else { 4.0 });
        match (self.has_panel(), self.compact, self.is_rail) {
            (true, true, _) => whole.with_max_y(self.stage.bottom() + 2.0),
            (true, _, true) => whole.with_max_x(self.stage.right()),
            _ => whole,
        }
    }

    pub(crate) fn with_controls(mut self, ui: &Ui, text: &Text, controls: Vec<Control>) -> Self {
        self.controls = controls;
        if !self.has_panel() {
            return self;
        }
        let fits = |row: &[Control]| {
            let needs = row.iter().map(|control| least_width(ui, text, *control) + SMALL_GAP);
            needs.sum::<f32>() - SMALL_GAP <= self.panel.width()
        };
        let above: Vec<_> =
            self.controls.iter().copied().filter(|it| it.slot == Slot::Above).collect();
        let rows = [above].into_iter().chain(self.usual_rows(ui, &fits));
        let split = |row: Vec<_>| {
            if fits(&row) { vec![row] } else { row.chunks(1).map(<[_]>::to_vec).collect() }
        };
        self.rows = rows.filter(|row| !row.is_empty()).flat_map(split).collect();
        self
    }

    pub(crate) fn with_rows(self, rows: Vec<Vec<Control>>) -> Self {
        Self { rows, ..self }
    }

    /// A toast stands on this rectangle's floor, where it covers neither the board nor a control.
    pub(crate) fn toast_place(&self) -> Rect {
        if !self.has_panel() {
            return self.stage.with_max_y(self.board.top());
        }
        let above_buttons = self.panel.with_max_y(self.row(0, self.rows.len().max(1)) - SMALL_GAP);
        let whole = self.board.union(self.panel);
        match (self.is_rail, whole.width() < whole.height()) {
            (false, _) => above_buttons,
            (true, true) => above_buttons.expand2(vec2(SMALL_GAP / 2.0, 0.0)),
            // A low window has no room in its rail, and some in its bar, past the mode button.
            (true, false) => {
                let place = whole.with_min_x(whole.center().x).with_max_x(whole.right() - ROW);
                place.with_max_y(self.lattice.frame.top() - SMALL_GAP / 2.0)
            }
        }
    }

    /// Lists in a menu the controls that have no room in the panel, and gives the one that is chosen.
    pub(crate) fn show_overflow(&self, ui: &mut Ui, cx: &Cx) -> Option<Control> {
        let (shown, mut chosen) = (self.rows.concat(), None);
        let is_listed =
            |it: &&Control| it.enabled && !matches!(it.slot, Slot::IfBeside | Slot::Own);
        for &control in self.controls.iter().filter(is_listed) {
            let is_hidden = shown.iter().all(|shown| shown.name != control.name);
            if is_hidden && menu_item(ui, &control.words(&cx.text), control.key_name(), false) {
                chosen = Some(control);
            }
        }
        chosen
    }

    pub const fn spacing(&self) -> Spacing {
        self.spacing
    }

    /// How many rows of buttons the controls have.
    pub const fn rows(&self) -> usize {
        self.rows.len()
    }

    fn usual_rows(&self, ui: &Ui, fits: &dyn Fn(&[Control]) -> bool) -> Vec<Vec<Control>> {
        let has_button = |control: &Control| match control.slot {
            Slot::Button => true,
            Slot::IfAmple => self.spacing() == Spacing::Ample,
            Slot::IfBeside => !self.compact,
            Slot::Menu | Slot::Above | Slot::Own => false,
        };
        let mut shown: Vec<_> = self.controls.iter().copied().filter(has_button).collect();
        if self.is_rail {
            let may_wrap = 2.0 * widgets::line_height(ui, Style::Small) <= CONTROL_HEIGHT;
            shown.retain(|&control| control.primary || may_wrap || fits(&[control]));
            let mut room = 0..((self.panel.height() - scaled(ui, RAIL_FIGURES)) / ROW) as usize;
            shown.retain(|control| room.next().is_some() || control.primary);
            return shown.into_iter().map(|control| vec![control]).collect();
        }
        if self.spacing() == Spacing::Scarce {
            let mut place = 0..;
            shown.retain(|control| place.next() < Some(4) || control.primary);
        }
        if self.compact || self.needs == Needs::Room {
            while let Some(last) =
                shown.iter().rposition(|it| !it.primary).filter(|_| !fits(&shown))
            {
                shown.remove(last);
            }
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
        self.show_cards(ui, cx, panel, entry, self.rows());
        self.show_buttons(ui, cx)
    }

    /// Shows the buttons, at the foot of the panel.
    pub fn show_buttons(&self, ui: &Ui, cx: &Cx) -> Clicked {
        self.show_buttons_in(ui, cx, self.panel)
    }

    pub(crate) fn show_buttons_in(&self, ui: &Ui, cx: &Cx, area: Rect) -> Clicked {
        let show = |(line, row): (usize, &Vec<_>)| {
            let top = area.bottom() - ROW * (self.rows() - line) as f32 + SMALL_GAP;
            self.show_row(ui, cx, area.with_min_y(top).with_max_y(top + CONTROL_HEIGHT), row)
        };
        self.rows.iter().enumerate().filter_map(show).last()
    }

    /// Shows some controls side by side.
    pub fn show_row(&self, ui: &Ui, cx: &Cx, place: Rect, row: &[Control]) -> Clicked {
        let (has_keys, mut clicked) = (!self.compact && !ui.text_edit_focused(), None);
        let needs: Vec<_> = row.iter().map(|&control| least_width(ui, &cx.text, control)).collect();
        for (&control, rect) in row.iter().zip(share_row(place, &needs)) {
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
        let height = ui.available_height();
        if self.is_rail {
            widgets::scroll_area().show(ui, |ui| panel.show_rail(ui, cx));
        } else if self.compact {
            widgets::scroll_area().show(ui, |ui| panel.show_strip(ui, cx, entry, height));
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

    /// One card above the controls, which scrolls if it has to.
    pub fn show_card(&self, ui: &mut Ui, cx: &Cx, content: impl FnOnce(&mut Ui)) {
        widgets::scroll_beside(&mut self.above(ui, self.rows()), widgets::scroll_area(), |ui| {
            self.spacing().card(ui, cx.palette.outline(), content);
        });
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

pub fn least_width(ui: &Ui, text: &Text, control: Control) -> f32 {
    Button::new(&control.words(text)).least_width(ui)
}

/// The board's place, and the panel's below it.
fn below(ui: &Ui, area: Rect, geometry: Geometry, needs: Needs) -> (Rect, Rect) {
    let strip =
        STRIP + if matches!(needs, Needs::NameEntry | Needs::Room) { NAME_ENTRY } else { 0.0 };
    let least = (scaled(ui, strip) + ROW).min(0.55 * area.height());
    let size = geometry.window.map_or(geometry.size, |(_, shown)| shown);
    let [rows, cols] = [size.rows, size.cols].map(|count| f32::from(count) + 2.0 * geometry.rim);
    let shape = if geometry.may_turn { (rows / cols).max(cols / rows) } else { rows / cols };
    let spare = area.height() - least - SMALL_GAP - shape * area.width();
    let most = if needs == Needs::Room { f32::INFINITY } else { scaled(ui, LONGER_STRIP) };
    let height = least + spare.clamp(0.0, most).floor();
    let (board, panel) = area.split_top_bottom_at_y(area.bottom() - height);
    let panel = panel.shrink2(vec2((panel.width() - scaled(ui, 620.0)).max(0.0) / 2.0, 0.0));
    (board.with_max_y(board.bottom() - SMALL_GAP), panel)
}

pub fn fit(ui: &Ui, area: Rect, geometry: Geometry) -> Lattice {
    let Geometry { size, rim, window, may_turn, is_mirrored, view, .. } = geometry;
    let (origin, shown) = window.unwrap_or((Default::default(), size));
    let fit = if may_turn { Lattice::fit_or_turn } else { Lattice::fit };
    let lattice = fit(area, shown, rim, ui.pixels_per_point()).part_of(size, origin);
    if is_mirrored { lattice.mirrored() } else { lattice }.seen_as(view)
}
