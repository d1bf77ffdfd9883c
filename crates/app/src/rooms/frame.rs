//! A room's page: a column that scrolls, over buttons that are always at hand.

use egui::UiBuilder;
use gridhall_play::prelude::*;
use gridhall_play::room::{self, Connection};
use gridhall_rooms::{Action, State};

use super::COLUMN;

const ROW: f32 = CONTROL_HEIGHT + SMALL_GAP;

/// `buttons` is given a row of its own for each of `rows`, from the top.
pub fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    rows: usize,
    body: impl FnOnce(&mut Ui, &mut Cx),
    mut buttons: impl FnMut(&mut Ui, &mut Cx, usize),
) {
    let area = ui.available_rect_before_wrap();
    let (above, foot) = area.split_top_bottom_at_y(area.bottom() - ROW * rows as f32 - SMALL_GAP);
    let column = &mut ui.new_child(UiBuilder::new().max_rect(above).id_salt("title"));
    widgets::column(column, COLUMN, |ui| body(ui, cx));
    let foot = foot.shrink2(vec2((foot.width() - COLUMN).max(0.0) / 2.0, 0.0));
    for index in 0..rows {
        let row = foot.with_min_y(foot.top() + SMALL_GAP + ROW * index as f32);
        // Rows are counted from the bottom, so that each keeps its identity when one is added above.
        buttons(&mut ui.new_child(UiBuilder::new().max_rect(row).id_salt(rows - index)), cx, index);
    }
}

/// What the player can do towards the next game, or the end of this one: each a label and its
/// action, from the top down. Those that come unasked are above, and so take no other's place.
pub fn steps(state: &State) -> Vec<(&'static str, Action)> {
    let me = state.me().filter(|_| !state.phase.is_under_way());
    let claim = state.may_claim.then_some(("room-claim-race", Action::Claim));
    let start = state.may_start.then_some(("room-start", Action::Start));
    let ready = me.map(|me| (room::ready_label(state, me), Action::Ready));
    [claim, start, ready].into_iter().flatten().collect()
}

pub fn show_step(ui: &mut Ui, cx: &mut Cx, state: &State, (label, action): &(&str, Action)) {
    let is_done = *action == Action::Ready && state.me().is_some_and(|me| me.ready);
    let (label, is_open) = (cx.text.get(label), !is_done && !Connection::is_offline(cx));
    let button = Button::new(&label).enabled(is_open).primary(is_open && *action == Action::Ready);
    if button.fill(ui).clicked() {
        Connection::act(cx, state.seen(), action.clone());
    }
}

/// What holds the room up, or else that the player only watches.
pub fn show_notice(ui: &mut Ui, cx: &Cx, state: &State) {
    let watching = state.you.is_none().then(|| Note::new(&cx.text, "room-watching", Tone::Prompt));
    let Some(note) = room::interruption(cx, state).or(watching) else { return };
    let colour = if note.tone == Tone::Warning { cx.palette.accent } else { cx.palette.text };
    widgets::framed(ui, widgets::card_frame(ui), |ui| {
        announce(&paragraph(ui, &note.title, Style::Strong, colour));
        paragraph(ui, &note.text, Style::Small, cx.palette.quiet);
    });
    ui.add_space(SMALL_GAP);
}
