//! How the player's memory is doing over all rounds: beside a finished one, and in the statistics.

use egui::{Role, Sense, Ui, Vec2, WidgetInfo};
use gridhall_catalog::daily::Date;
use gridhall_catalog::practice::{Heat, Practice};
use gridhall_memory::{Mode, Review, View};
use gridhall_text::{Text, say};

use super::marks;
use crate::board::{Canvas, goban};
use crate::context::Cx;
use crate::table::{Command, Note, Panel, Tone};
use crate::theme::{GAP, SMALL_GAP, Style};
use crate::widgets::{self, Chart, Point};

/// With fewer rounds, the weakest part of the board is chance.
const ROUNDS_FOR_A_VERDICT: usize = 5;
const HEAT_MAP_SIDE: f32 = 340.0;

pub fn annotate(cx: &Cx, view: &View, panel: &mut Panel) {
    let Some(review) = &view.review else { return };
    let text = slips(&cx.text, review, &cx.practice);
    panel.afterword = Some(Note { title: cx.text.get("slips"), text, tone: Tone::Aside });
    let (label, days) = match view.mode {
        Mode::Trainer(_) => ("progress-span", &cx.practice.span),
        _ => ("progress-held", &cx.practice.held),
    };
    panel.trend =
        (days.len() > 1).then(|| (cx.text.get(label), days.iter().map(|day| day.1).collect()));
    for control in panel.controls.iter_mut().filter(|control| control.command == Command::NewGame) {
        control.label = "memory-next-round";
    }
}

fn zone(text: &Text, zone: usize) -> String {
    text.get(&format!("zone-{zone}"))
}

fn weakest_zone(practice: &Practice) -> Option<usize> {
    practice.heat.worst_zone().filter(|_| practice.rounds >= ROUNDS_FOR_A_VERDICT)
}

fn lasting_verdict(text: &Text, practice: &Practice) -> Option<String> {
    let zone = zone(text, weakest_zone(practice)?);
    Some(say!(text, "slips-lasting", rounds = practice.rounds, zone = zone))
}

fn slips(text: &Text, review: &Review, practice: &Practice) -> String {
    let mut heat = Heat::default();
    heat.add(review);
    let first = match heat.worst_zone() {
        Some(here) if Some(here) == weakest_zone(practice) => {
            return say!(text, "slips-same", zone = zone(text, here), rounds = practice.rounds);
        }
        Some(here) => say!(text, "slips-here", zone = zone(text, here)),
        None if review.slips.is_empty() => text.get("slips-none"),
        None => text.get("slips-spread"),
    };
    match lasting_verdict(text, practice) {
        Some(second) => say!(text, "sentences", first = first, second = second),
        None => first,
    }
}

pub fn show_progress(ui: &mut Ui, cx: &Cx) {
    let Cx { text, practice, .. } = cx;
    if practice.rounds == 0 {
        return;
    }
    ui.add_space(16.0);
    let note = say!(text, "progress-heat-note", rounds = practice.rounds);
    widgets::section(ui, &text.get("slips"), &note, |ui| {
        ui.vertical_centered(|ui| {
            show_heat_map(ui, cx);
            ui.add_space(GAP);
            if let Some(verdict) = lasting_verdict(text, practice) {
                widgets::paragraph(ui, &verdict, Style::Strong, cx.palette.text);
                ui.add_space(GAP);
            }
        });
    });
    show_days(ui, text, "progress-held", &practice.held);
    show_days(ui, text, "progress-span", &practice.span);
}

fn show_heat_map(ui: &mut Ui, cx: &Cx) {
    let side = Vec2::splat(ui.available_width().min(HEAT_MAP_SIDE).floor());
    let (area, response) = ui.allocate_exact_size(side, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, cx.text.get("slips")));
    let Heat(heat) = &cx.practice.heat;
    let canvas = Canvas::fit(ui.painter(), cx, area, heat.size(), 0.3);
    goban::paint_board(&canvas);
    let most = heat.iter().map(|(_, &heat)| heat).max().unwrap_or(0).max(1);
    for (pos, &heat) in heat.iter().filter(|(_, heat)| **heat > 0) {
        // Squared, or after many rounds the whole board would be evenly red.
        marks::heat(&canvas, pos, (heat as f32 / most as f32).powi(2));
    }
}

fn show_days(ui: &mut Ui, text: &Text, key: &str, days: &[(Date, u32)]) {
    if days.is_empty() {
        return;
    }
    let point =
        |&(day, value): &(Date, u32)| Point { label: day.to_string(), value, hollow: false };
    let title = text.get(key);
    ui.add_space(16.0);
    widgets::section(ui, &title, &text.get(&format!("{key}-note")), |ui| {
        Chart::Line.show(ui, &title, &days.iter().map(point).collect::<Vec<_>>());
        ui.add_space(SMALL_GAP);
    });
}
