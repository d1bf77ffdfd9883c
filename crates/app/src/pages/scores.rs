//! The score tables of one game.

use egui::Ui;
use gridhall_catalog::scores::{self, ScoreTable, Tally, is_tallied};
use gridhall_catalog::storage::{Listing, Reply, Request};
use gridhall_core::GameKind;
use gridhall_text::{grouped, say};

use super::{COLUMN, game_tabs};
use crate::context::Cx;
use crate::screen::{Go, Screen};
use crate::theme::{GAP, SMALL_GAP, Style};
use crate::widgets::{self, Row};

pub struct Scores {
    game: GameKind,
    scores: Option<scores::Scores>,
}

impl Scores {
    pub fn new(game: Option<GameKind>) -> Self {
        Self { game: game.unwrap_or(GameKind::Link), scores: None }
    }
}

impl Screen for Scores {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::page(ui, cx, "scores", COLUMN, |ui, cx| {
            if game_tabs(ui, cx, &mut self.game) {
                self.enter(cx);
            }
            let Some(scores) = self.scores.as_ref().filter(|scores| scores.game == self.game)
            else {
                return;
            };
            for table in &scores.tables {
                show_table(ui, cx, self.game, table);
                ui.add_space(16.0);
            }
            if !scores.tallies.is_empty() {
                show_tallies(ui, cx, &scores.tallies);
                ui.add_space(16.0);
            } else if scores.tables.is_empty() {
                let message =
                    if is_tallied(self.game) { "scores-empty-tally" } else { "scores-empty" };
                widgets::empty_state(ui, &cx.text.get(message));
            }
            if scores.left_out > 0 {
                let message = say!(cx.text, "scores-left-out", count = scores.left_out);
                widgets::paragraph(ui, &message, Style::Small, cx.palette.accent);
            }
        });
    }

    fn enter(&mut self, cx: &mut Cx) {
        cx.store(Request::Scores(self.game));
    }

    fn hear(&mut self, reply: &Reply) {
        if let Reply::Scores(scores) = reply {
            self.scores = Some(scores.clone());
        }
    }

    fn game(&self) -> Option<GameKind> {
        Some(self.game)
    }
}

fn show_table(ui: &mut Ui, cx: &mut Cx, game: GameKind, table: &ScoreTable) {
    let (name, details) =
        (cx.text.setup_name(game, &table.setup), cx.text.setup_details(game, &table.setup));
    widgets::section(ui, &name, &details, |ui| {
        show_places(ui, cx, &table.unassisted);
        if !table.assisted.is_empty() {
            assisted_heading(ui, cx);
            show_places(ui, cx, &table.assisted);
        }
    });
}

fn assisted_heading(ui: &mut Ui, cx: &Cx) {
    ui.add_space(GAP);
    widgets::line(ui, &cx.text.get("scores-assisted"), Style::SmallStrong, cx.palette.quiet);
    ui.add_space(SMALL_GAP);
}

fn show_places(ui: &mut Ui, cx: &mut Cx, places: &[Listing]) {
    for (place, listing) in (1..).zip(places) {
        let row = Row {
            number: Some(place),
            title: &cx.text.player(&listing.player),
            note: &format!(
                "{} · {}",
                cx.text.tiebreak(listing),
                cx.platform.local_time(listing.played)
            ),
            value: &grouped(listing.summary.standing.score),
            good: true,
            action: &cx.text.get("replay"),
            urgent: false,
        };
        if row.show(ui) {
            cx.go(Go::ReplayStored(listing.id));
        }
    }
}

fn show_tallies(ui: &mut Ui, cx: &Cx, tallies: &[Tally]) {
    widgets::section(ui, &cx.text.get("scores-against"), "", |ui| {
        for group in tallies.chunk_by(|a, b| a.assisted == b.assisted) {
            if group[0].assisted {
                assisted_heading(ui, cx);
            }
            for tally in group {
                let title = say!(cx.text, "gomoku-level", level = tally.level);
                Row { title: &title, value: &cx.text.tally(tally), ..Row::default() }.show(ui);
            }
        }
    });
}
