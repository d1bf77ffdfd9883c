//! The first screen: the four games, the daily boards, rooms, the campaign and what was played last.

use egui::{Align, Layout, Sense, Ui, UiBuilder, vec2};
use gridhall_catalog::storage::{Overview, Reply, Request};
use gridhall_catalog::{campaign, daily};
use gridhall_core::GameKind;
use gridhall_text::{Text, say};

use super::history::game_row;
use crate::context::Cx;
use crate::games;
use crate::screen::{Go, Screen};
use crate::theme::{CARD_CORNER, GAP, Style};
use crate::together::together_card;
use crate::widgets::{self, Button, Row, TopBar};

const WIDEST: f32 = 1400.0;
/// The room of three rows, so that the lower cards are equally tall.
const LIST_HEIGHT: f32 = 171.0;

#[derive(Default)]
pub struct Hall {
    overview: Overview,
    /// For the games' second names.
    other_language: Option<Text>,
}

impl Screen for Hall {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let language = cx.text.language().other();
        self.other_language.take_if(|text| text.language() != language);
        let other = &*self.other_language.get_or_insert_with(|| Text::new(language));
        let bar = TopBar {
            back: None,
            title: &cx.text.get("app-name"),
            links: &[
                ("history", "", Go::History),
                ("scores", "", Go::Scores),
                ("statistics", "", Go::Statistics),
                ("settings", "", Go::Settings),
            ],
            more: &[
                ("help", "F1", Go::Help),
                ("open-file", "Ctrl+O", Go::Open),
                ("about", "", Go::About),
            ],
        };
        bar.show(ui, cx, |ui, cx| {
            widgets::line(ui, &other.get("app-name"), Style::Body, cx.palette.quiet);
        });
        widgets::column(ui, WIDEST, |ui| {
            let width = ui.available_width();
            let (across, gap) = match width {
                ..560.0 => (1, 10.0),
                ..880.0 => (2, GAP),
                _ => (4, 20.0),
            };
            widgets::tiles(ui, GameKind::ALL.len(), across, gap, |ui, index| {
                game_card(ui, cx, other, &self.overview, GameKind::ALL[index], across == 4);
            });
            ui.add_space(gap);
            let across = match width {
                ..720.0 => 1,
                ..1040.0 => 2,
                _ => 3,
            };
            // Beside the others if they leave a place, and else below them.
            let count = if across == 2 { 4 } else { 3 };
            widgets::tiles(ui, count, across, gap, |ui, index| match index {
                0 => daily_boards(ui, cx, &self.overview),
                1 => together_card(ui, cx, LIST_HEIGHT),
                2 => games::campaign_card(ui, cx, &self.overview, LIST_HEIGHT),
                _ => recent_games(ui, cx, &self.overview),
            });
            if count == 3 {
                ui.add_space(gap);
                recent_games(ui, cx, &self.overview);
            }
        });
    }

    fn enter(&mut self, cx: &mut Cx) {
        cx.store(Request::Overview);
        cx.refresh_practice();
    }

    fn hear(&mut self, reply: &Reply) {
        if let Reply::Overview(overview) = reply {
            self.overview = overview.clone();
        }
    }
}

/// The picture stands above the words in a `tall` card, and beside them otherwise.
fn game_card(
    ui: &mut Ui,
    cx: &mut Cx,
    other: &Text,
    overview: &Overview,
    game: GameKind,
    tall: bool,
) {
    let in_progress = overview.in_progress.iter().find(|listing| listing.game == game);
    let setup = in_progress.map(|listing| &listing.setup).or(cx.settings.setups.get(&game));
    let level = setup.and_then(|setup| campaign::goal_of(game, setup)).map(|goal| goal.number);
    let label = match (in_progress.map(|listing| listing.summary.standing.moves), level) {
        (None, None) => cx.text.get("hall-play"),
        (None, Some(number)) => say!(cx.text, "campaign-play", number = number),
        (Some(_), Some(number)) => say!(cx.text, "hall-continue-level", number = number),
        (Some(_), None) if game == GameKind::Memory => cx.text.get("hall-continue"),
        (Some(0), None) => cx.text.get("hall-continue"),
        (Some(moves), None) => say!(cx.text, "hall-continue-at", moves = moves),
    };
    let last_played = overview.last_played;
    let is_next = in_progress
        .map_or(last_played.is_none() && game == GameKind::Link, |l| Some(l.id) == last_played);
    let due = (game == GameKind::Memory).then(|| cx.practice.decks.due(cx.today()).count());
    // Shapes that are due come first.
    let is_next = is_next && due.is_none_or(|due| due == 0);
    let is_entered = is_next
        && ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none())
        && ui.input(|input| input.key_pressed(egui::Key::Enter));
    let words = |ui: &mut Ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 28.0),
            Layout::left_to_right(Align::Max),
            |ui| {
                widgets::line(ui, &cx.text.game(game), Style::Title, cx.palette.text);
                let second_name = other.game(game);
                if widgets::text_width(ui, &second_name, Style::Small) <= ui.available_width() {
                    let place = ui.available_rect_before_wrap().translate(vec2(0.0, -2.0));
                    widgets::paint_line(
                        ui,
                        place,
                        egui::Align2::LEFT_BOTTOM,
                        &second_name,
                        Style::Small,
                        cx.palette.quiet,
                    );
                }
            },
        );
        ui.add_space(5.0);
        widgets::line(ui, &cx.text.get(&format!("{game}-tagline")), Style::Small, cx.palette.quiet);
        ui.add_space(if tall { 16.0 } else { 11.0 });
        let spoken = format!("{}: {label}", cx.text.game(game));
        let play = |ui: &mut Ui| {
            let button = Button::new(&label).spoken(&spoken).primary(is_next);
            button.fill(ui).clicked().then_some(Go::Play(game))
        };
        if let Some(due) = due {
            ui.columns_const(|[left, right]| play(left).or(decks_button(right, cx, due)))
        } else {
            play(ui)
        }
    };

    // The whole card can be clicked; its button is the stop for the keyboard.
    let card = ui.scope_builder(UiBuilder::new().sense(Sense::CLICK), |ui| {
        let cover = games::kit(game).cover;
        widgets::framed(
            ui,
            widgets::card_frame(ui).inner_margin(if tall { 14 } else { 10 }),
            |ui| {
                if tall {
                    super::picture(ui, cx, game, cover, ui.available_width());
                    ui.add_space(GAP);
                    return words(ui);
                }
                let row = |ui: &mut Ui| {
                    super::picture(ui, cx, game, cover, 104.0);
                    ui.add_space(4.0);
                    ui.vertical(words).inner
                };
                ui.horizontal_top(row).inner
            },
        )
    });
    let response = card.response.on_hover_cursor(egui::CursorIcon::PointingHand);
    let hover = ui.animate_bool_responsive(response.id, response.contains_pointer());
    let outline = egui::Stroke::new(1.0, cx.palette.quiet.gamma_multiply(0.5 * hover));
    ui.painter().rect_stroke(response.rect, CARD_CORNER, outline, egui::StrokeKind::Inside);
    if let Some(destination) =
        card.inner.or((response.clicked() || is_entered).then_some(Go::Play(game)))
    {
        cx.go(destination);
    }
}

fn decks_button(ui: &mut Ui, cx: &Cx, due: usize) -> Option<Go> {
    let label =
        if due > 0 { say!(cx.text, "decks-due", count = due) } else { cx.text.get("decks-short") };
    Button::new(&label).primary(due > 0).fill(ui).clicked().then_some(Go::Decks)
}

fn recent_games(ui: &mut Ui, cx: &mut Cx, overview: &Overview) {
    let note = cx.text.get(if cx.saving { "hall-recent-note" } else { "hall-not-saving" });
    widgets::section(ui, &cx.text.get("hall-recent"), &note, |ui| {
        let bottom = ui.cursor().top() + LIST_HEIGHT;
        if overview.recent.is_empty() {
            widgets::rule(ui);
            ui.add_space(18.0);
            widgets::paragraph(
                ui,
                &cx.text.get("hall-recent-empty"),
                Style::Body,
                cx.palette.quiet,
            );
        }
        for listing in &overview.recent {
            game_row(ui, cx, listing);
        }
        ui.expand_to_include_y(bottom);
    });
}

fn daily_boards(ui: &mut Ui, cx: &mut Cx, overview: &Overview) {
    let today = cx.today();
    let note = match daily::streak(&overview.dailies, today) {
        0 => cx.text.get("daily-note"),
        days => say!(cx.text, "daily-streak", count = days),
    };
    widgets::section(ui, &cx.text.get("daily"), &note, |ui| {
        for (game, _) in daily::PRESETS {
            let tried = overview
                .dailies
                .iter()
                .rev()
                .find(|first| first.game == game && first.daily() == Some(today));
            let done = tried.filter(|first| first.summary.standing.is_over());
            let action = match (tried, done) {
                (None, _) => "daily-play",
                (Some(_), None) => "hall-continue",
                (Some(_), Some(_)) => "replay",
            };
            let result = done.map(|first| cx.text.result(game, &first.setup, &first.summary));
            let row = Row {
                title: &cx.text.game(game),
                value: &result.unwrap_or_default(),
                good: done.is_some_and(|first| first.summary.standing.ranks()),
                action: &cx.text.get(action),
                urgent: done.is_none(),
                ..Row::default()
            };
            if row.show(ui) {
                cx.go(Go::Daily(game));
            }
        }
    });
}
