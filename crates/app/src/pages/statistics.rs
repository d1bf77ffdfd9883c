//! Totals and charts of one game.

use egui::Ui;
use gridhall_catalog::statistics;
use gridhall_catalog::storage::{Listing, Reply, Request};
use gridhall_core::GameKind;
use gridhall_text::{grouped, say};

use super::{COLUMN, game_tabs};
use crate::context::Cx;
use crate::games;
use crate::screen::Screen;
use crate::theme::{GAP, SMALL_GAP, Style};
use crate::widgets::{self, Chart, Point};

const DAYS: usize = 28;

pub struct Statistics {
    game: GameKind,
    /// With the games of each recent day, which are counted once and not for each frame.
    loaded: Option<(statistics::Statistics, Option<Vec<Point>>)>,
}

impl Statistics {
    pub fn new(game: Option<GameKind>) -> Self {
        Self { game: game.unwrap_or(GameKind::Link), loaded: None }
    }
}

impl Screen for Statistics {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::page(ui, cx, "statistics", COLUMN, |ui, cx| {
            if game_tabs(ui, cx, &mut self.game) {
                self.enter(cx);
            }
            let Some((totals, days)) =
                self.loaded.as_mut().filter(|(all, _)| all.game == self.game)
            else {
                return;
            };
            if totals.played.is_empty() {
                return widgets::empty_state(ui, &cx.text.get("statistics-empty"));
            }
            let days = days.get_or_insert_with(|| games_by_day(cx, &totals.played));
            show_totals(ui, cx, totals);
            if self.game == GameKind::Memory {
                games::show_progress(ui, cx);
            }
            for chart in &totals.charts {
                ui.add_space(16.0);
                show_scores(ui, cx, self.game, chart);
            }
            ui.add_space(16.0);
            let title = cx.text.get("statistics-days");
            widgets::section(ui, &title, &cx.text.get("statistics-days-note"), |ui| {
                Chart::Bars.show(ui, &title, days);
                ui.add_space(SMALL_GAP);
            });
        });
    }

    fn enter(&mut self, cx: &mut Cx) {
        cx.store(Request::Statistics(self.game));
    }

    fn hear(&mut self, reply: &Reply) {
        if let Reply::Statistics(statistics) = reply {
            self.loaded = Some((statistics.clone(), None));
        }
    }

    fn game(&self) -> Option<GameKind> {
        Some(self.game)
    }
}

fn games_by_day(cx: &Cx, played: &[i64]) -> Vec<Point> {
    let dates: Vec<_> = played.iter().map(|&time| cx.platform.local_time(time).date()).collect();
    let days = std::iter::successors(Some(cx.today()), |day| day.yesterday().ok()).take(DAYS);
    let count = |day| dates.iter().filter(|&&date| date == day).count() as u32;
    let mut points: Vec<_> = days
        .map(|day| Point { label: day.to_string(), value: count(day), hollow: false })
        .collect();
    points.reverse();
    points
}

fn show_totals(ui: &mut Ui, cx: &Cx, totals: &statistics::Statistics) {
    let figures = [
        ("statistics-played", totals.played.len() as u32),
        ("statistics-finished", totals.finished),
        (
            if totals.game == GameKind::Link { "statistics-pairs" } else { "statistics-moves" },
            totals.moves,
        ),
    ];
    widgets::tiles(ui, figures.len(), figures.len(), GAP, |ui, index| {
        widgets::framed(ui, widgets::card_frame(ui), |ui| {
            widgets::line(ui, &cx.text.get(figures[index].0), Style::Small, cx.palette.quiet);
            let style = if ui.available_width() > 170.0 { Style::Display } else { Style::Title };
            widgets::line(ui, &grouped(figures[index].1), style, cx.palette.text);
        });
    });
}

fn show_scores(ui: &mut Ui, cx: &Cx, game: GameKind, chart: &statistics::Chart) {
    let point = |result: &Listing| Point {
        label: cx.platform.local_time(result.played).date().to_string(),
        value: result.summary.standing.score,
        hollow: result.summary.assisted,
    };
    let points: Vec<_> = chart.results.iter().map(point).collect();
    let mean = points.iter().map(|point| f64::from(point.value)).sum::<f64>() / points.len() as f64;
    let mut note = say!(
        cx.text,
        "statistics-mean",
        count = points.len(),
        score = grouped(mean.round() as u32)
    );
    if points.iter().any(|point| point.hollow) {
        note = say!(cx.text, "sentences", first = note, second = cx.text.get("statistics-hollow"));
    }
    let title = cx.text.setup(game, &chart.setup);
    widgets::section(ui, &title, &note, |ui| {
        Chart::Line.show(ui, &title, &points);
        ui.add_space(SMALL_GAP);
    });
}
