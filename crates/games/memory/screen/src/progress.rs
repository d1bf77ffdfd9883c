//! How the player's memory is doing over all rounds: beside a finished one, and in the statistics.

use gridhall_memory::{Mode, Review, View};
use gridhall_memory_progress::{Heat, Practice};
use gridhall_play::prelude::*;
use gridhall_storage::Date;
use gridhall_widgets::{Chart, Point};

use crate::marks;

/// With fewer rounds, the weakest part of the board is chance.
const ROUNDS_FOR_A_VERDICT: usize = 5;
const HEAT_MAP_SIDE: f32 = 340.0;

pub fn slips_note(text: &Text, practice: &Practice, view: &View) -> Option<Note> {
    let words = slips(text, view.review.as_ref()?, practice);
    Some(Note { title: text.get("slips"), text: words, tone: Tone::Aside })
}

pub fn trend(text: &Text, practice: &Practice, view: &View) -> Option<(String, Vec<u32>)> {
    let (label, days) = match view.mode {
        Mode::Trainer(_) => ("progress-span", &practice.span),
        _ => ("progress-held", &practice.held),
    };
    (view.review.is_some() && days.len() > 1)
        .then(|| (text.get(label), days.iter().map(|day| day.1).collect()))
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

pub fn show_progress(ui: &mut Ui, cx: &Cx, practice: &Practice) {
    let text = &cx.text;
    if practice.rounds == 0 {
        return;
    }
    ui.add_space(16.0);
    let note = say!(text, "progress-heat-note", rounds = practice.rounds);
    widgets::section(ui, &text.get("slips"), &note, |ui| {
        ui.vertical_centered(|ui| {
            show_heat_map(ui, cx, &practice.heat);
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

fn show_heat_map(ui: &mut Ui, cx: &Cx, Heat(heat): &Heat) {
    let side = Vec2::splat(ui.available_width().min(HEAT_MAP_SIDE).floor());
    let (area, response) = ui.allocate_exact_size(side, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, cx.text.get("slips")));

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
    let point = |(day, value): (Date, u32)| Point { label: day.to_string(), value, hollow: false };
    let points: Vec<_> = days.iter().copied().map(point).collect();
    Chart::Line.show(ui, &text.get(key), &text.get(&format!("{key}-note")), &points);
}
