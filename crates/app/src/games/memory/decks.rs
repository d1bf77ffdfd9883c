//! The decks of shapes, and what a card adds to its round.

use egui::{Align2, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use gridhall_catalog::daily::Date;
use gridhall_catalog::decks::{Card, Deck};
use gridhall_catalog::storage::Request;
use gridhall_core::GameKind;
use gridhall_memory::{Drill, View};
use gridhall_text::say;

use super::marks;
use crate::Expected;
use crate::context::Cx;
use crate::messages::announce;
use crate::screen::{Go, Screen};
use crate::table::{Command, Control, Panel};
use crate::theme::{CONTROL_CORNER, GAP, SMALL_GAP, Style};
use crate::widgets::{self, Button};

const CARD_WIDTH: f32 = 140.0;
/// Until a deck is unfolded.
const ROWS_SHOWN: usize = 2;

#[derive(Default)]
pub struct DecksPage {
    /// These two name a deck as it names itself.
    unfolded: Option<Option<String>>,
    pruning: Option<Option<String>>,
    /// The card removed last, with its deck, so that it can be put back.
    removed: Option<(Drill, String)>,
}

enum Wish {
    Drill(Drill),
    /// Into a deck, or with none out of all.
    File(Drill, Option<String>),
}

fn days_until(due: Date, today: Date) -> i32 {
    (due - today).get_days()
}

/// A drill has no best score to beat. It says when it returns, and leads on or can be kept.
pub fn annotate(cx: &Cx, drill: &Drill, view: &View, panel: &mut Panel) {
    if panel.remark == cx.text.get("score-no-best") {
        panel.remark = cx.text.exercise(drill.exercise);
    }
    panel.afterword = None;
    if view.review.is_none() {
        // A try that fails must count, so the way out is to give up.
        return panel
            .controls
            .retain(|control| !matches!(control.command, Command::NewGame | Command::Restart));
    }
    let (decks, today) = (&cx.practice.decks, cx.today());
    let card = decks.find(drill).map(|(_, card)| card);
    let days = card.and_then(|card| card.due).map(|due| days_until(due, today));
    if let (Some(note), Some(days @ 1..)) = (&mut panel.note, days) {
        note.text =
            format!("{}\n{}", say!(cx.text, "card-returns", days = days), note.text).trim().into();
    }
    let next = decks.after(drill, today);
    panel.controls.retain(|control| control.command != Command::Restart);
    for control in &mut panel.controls {
        *control = match control.command {
            Command::NewGame => control.labelled("play-again").primary(false),
            Command::Next if next.is_some_and(|next| next.is_due(today)) => {
                control.labelled("decks-next")
            }
            Command::Next => control.labelled("decks-next-new"),
            _ => *control,
        };
    }
    match (card, next) {
        (None, _) => panel.controls.push(Control::new(Command::Keep).primary(true)),
        (Some(_), None) => panel.controls.push(Control::new(Command::Decks).primary(true)),
        (Some(_), Some(_)) => {}
    }
}

impl Screen for DecksPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::page(ui, cx, "decks", 960.0, |ui, cx| {
            let mut wish = show_today(ui, cx);
            for deck in &cx.practice.decks.0 {
                ui.add_space(16.0);
                wish = ui.push_id(&deck.name, |ui| self.show_deck(ui, cx, deck)).inner.or(wish);
            }
            match self.show_removed(ui, cx).or(wish) {
                Some(Wish::Drill(drill)) => cx.go(Go::Drill(Box::new(drill))),
                Some(Wish::File(drill, deck)) => {
                    cx.store(Request::Card { drill, deck });
                    cx.refresh_practice();
                }
                None => {}
            }
        });
    }

    fn enter(&mut self, cx: &mut Cx) {
        cx.refresh_practice();
    }

    fn expects(&self) -> Option<Expected> {
        Some(Expected::GoRecords)
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Memory)
    }
}

fn show_today(ui: &mut Ui, cx: &mut Cx) -> Option<Wish> {
    let (decks, text) = (&cx.practice.decks, &cx.text);
    let due: Vec<_> = decks.due(cx.today()).collect();
    let (title, label, first) = match due.first() {
        Some(&first) => (say!(text, "decks-today", count = due.len()), "decks-review", Some(first)),
        None => {
            (text.get("decks-none-due"), "decks-learn", decks.0.iter().find_map(Deck::first_new))
        }
    };
    let (starts, imports) = widgets::section(ui, &title, &text.get("decks-note"), |ui| {
        let clicks = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = SMALL_GAP;
            let starts =
                first.is_some() && Button::new(&text.get(label)).primary(true).show(ui).clicked();
            (starts, Button::new(&format!("{}…", text.get("library"))).show(ui).clicked())
        });
        ui.add_space(GAP);
        clicks.inner
    });
    let wish = first.filter(|_| starts).map(|card| Wish::Drill(card.drill.clone()));
    if imports {
        cx.go(Go::Library);
    }
    wish
}

impl DecksPage {
    fn show_deck(&mut self, ui: &mut Ui, cx: &Cx, deck: &Deck) -> Option<Wish> {
        let (text, today, count) = (&cx.text, cx.today(), deck.cards.len());
        let new = deck.cards.iter().filter(|card| card.due.is_none()).count();
        let due = deck.cards.iter().filter(|card| card.is_due(today)).count();
        let title = deck.name.clone().unwrap_or_else(|| text.get("decks-starter"));
        let is_pruning = self.pruning.as_ref() == Some(&deck.name);
        let mut wish = None;
        widgets::section(
            ui,
            &title,
            &say!(text, "decks-tally", count = count, new = new, due = due),
            |ui| {
                let across = ((ui.available_width() / CARD_WIDTH) as usize).max(2);
                let is_unfolded = self.unfolded.as_ref() == Some(&deck.name);
                let shown = if is_unfolded { count } else { count.min(ROWS_SHOWN * across) };
                widgets::tiles(ui, shown, across, GAP, |ui, index| {
                    let card @ Card { drill, .. } = &deck.cards[index];
                    match (show_card(ui, cx, card, today, is_pruning), &deck.name) {
                        (true, Some(deck)) if is_pruning => {
                            self.removed = Some((drill.clone(), deck.clone()));
                            wish = Some(Wish::File(drill.clone(), None));
                        }
                        (true, _) => wish = Some(Wish::Drill(drill.clone())),
                        (false, _) => {}
                    }
                });
                ui.add_space(SMALL_GAP);
                ui.horizontal(|ui| {
                    let all = say!(text, "decks-show-all", count = count);
                    if shown < count && Button::new(&all).quiet().show(ui).clicked() {
                        self.unfolded = Some(deck.name.clone());
                    }
                    let edit = text.get(if is_pruning { "decks-edit-done" } else { "decks-edit" });
                    if deck.name.is_some() && Button::new(&edit).quiet().show(ui).clicked() {
                        self.pruning = (!is_pruning).then(|| deck.name.clone());
                    }
                });
            },
        );
        wish
    }

    /// It floats at the foot of the window, so that the cards stay under the pointer.
    fn show_removed(&mut self, ui: &Ui, cx: &Cx) -> Option<Wish> {
        let words = say!(cx.text, "card-removed", name = cx.text.drill(&self.removed.as_ref()?.0));
        let area = egui::Area::new(egui::Id::unique("removed-card"))
            .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -GAP));
        let row = |ui: &mut Ui| {
            ui.set_width((ui.content_rect().width() - 70.0).clamp(200.0, 460.0));
            let clicked = Button::new(&cx.text.get("card-put-back")).show(ui).clicked();
            announce(&widgets::line(ui, &words, Style::Body, cx.palette.text));
            clicked
        };
        let frame = widgets::card_frame(ui).inner_margin(10).shadow(cx.palette.drop_shadow());
        let clicked =
            area.show(ui.ctx(), |ui| frame.show(ui, |ui| ui.horizontal(row).inner).inner).inner;
        let (drill, deck) = self.removed.take_if(|_| clicked)?;
        self.pruning = None;
        Some(Wish::File(drill, Some(deck)))
    }
}

/// `true` when it is clicked.
fn show_card(ui: &mut Ui, cx: &Cx, card: &Card, today: Date, is_pruning: bool) -> bool {
    let (text, palette, width) = (&cx.text, cx.palette, ui.available_width().floor());
    let (rect, response) = ui.allocate_exact_size(vec2(width, width + 58.0), Sense::click());
    let hover = widgets::feedback(ui, &response, CONTROL_CORNER);
    let (status, colour) = match card.due {
        _ if is_pruning => (text.get("card-remove"), palette.accent),
        _ if card.is_due(today) => (text.get("card-due"), palette.accent),
        Some(due) => (say!(text, "card-later", days = days_until(due, today)), palette.good),
        None => (text.get("card-new"), palette.quiet),
    };
    let name = text.drill(&card.drill);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{name}, {status}")));
    if ui.is_rect_visible(rect) {
        let picture = egui::Rect::from_min_size(rect.min, Vec2::splat(width));
        marks::thumbnail(ui.painter(), cx, picture, &card.drill.shape);
        let outline = egui::Stroke::new(2.0, palette.text.gamma_multiply(0.5 * hover));
        ui.painter().rect_stroke(picture, 5.0, outline, StrokeKind::Inside);
        let mut job = egui::text::LayoutJob::simple(name, Style::Small.font(), palette.text, width);
        job.wrap.max_rows = 2;
        let galley = ui.painter().layout_job(job);
        let below = rect.with_min_y(picture.bottom() + 6.0 + galley.size().y);
        ui.painter().galley(picture.left_bottom() + vec2(0.0, 5.0), galley, palette.text);
        widgets::paint_line(ui, below, Align2::LEFT_TOP, &status, Style::SmallStrong, colour);
    }
    response.clicked()
}
