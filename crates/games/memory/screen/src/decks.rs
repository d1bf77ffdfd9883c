//! The decks of shapes, and what a card adds to its round.

use gridhall_memory::{Drill, Memory, View};
use gridhall_memory_progress::{Card, Deck, Decks, keep};
use gridhall_play::prelude::*;
use gridhall_storage::Date;

use crate::modes::{drill_name, exercise_name};
use crate::{Controls, MemoryUi, marks};

const CARD_WIDTH: f32 = 140.0;
/// Until a deck is unfolded.
const ROWS_SHOWN: usize = 2;

#[derive(Clone)]
struct DecksPage {
    game: MemoryUi,
    /// A deck goes by its name, which the starter deck lacks.
    unfolded: Option<Option<String>>,
    pruning: Option<Option<String>>,
    /// The cards that were removed, each with its deck. The last is the first to be put back.
    removed: Vec<(Drill, String)>,
}

/// Puts a card into a deck, or with none takes it out of all.
pub fn put(cx: &mut Cx, drill: &Drill, deck: Option<String>) {
    cx.store(keep(drill, deck));
    cx.refresh_progress(Memory::KIND);
}

fn days_until(due: Date, today: Date) -> i32 {
    (due - today).get_days()
}

/// A drill has no best score to beat, and says when it returns.
pub fn extend_panel(cx: &Cx, decks: &Decks, drill: &Drill, view: &View, panel: &mut Panel) {
    if panel.remark == cx.text.get("score-no-best") {
        panel.remark = exercise_name(&cx.text, drill.exercise);
    }
    let due = decks.find(drill).and_then(|(_, card)| card.due).filter(|_| view.review.is_some());
    let days = due.map(|due| days_until(due, cx.today()));
    if let (Some(note), Some(days @ 1..)) = (&mut panel.note, days) {
        let returns = say!(cx.text, "card-returns", days = days);
        note.text = format!("{returns}\n{}", note.text).trim().into();
    }
}

impl MemoryUi {
    pub(crate) fn decks_page(&self) -> Route {
        let page =
            DecksPage { game: self.clone(), unfolded: None, pruning: None, removed: Vec::new() };
        Route::open(Placement::Once, move |_| page.clone())
    }

    /// A finished drill leads on, or can be kept.
    pub(crate) fn arrange(&self, cx: &Cx, drill: &Drill, view: &View, controls: &mut Controls) {
        controls.retain(|it| !matches!(it.action, Action::Restart));
        let again = controls.iter().position(|it| matches!(it.action, Action::NewGame));
        let Some(again) = again else { return };
        if view.review.is_none() {
            // A try that fails must count, so the way out is to give up.
            return drop(controls.remove(again));
        }
        (controls[again].label, controls[again].primary) = ("play-again", false);
        let decks = &self.practice.borrow().decks;
        if decks.find(drill).is_none() {
            let keep = Control::new("keep", Action::Go(self.keep_page(drill.clone())));
            controls.push(keep.key(Key::K).primary(true));
        } else if decks.after(drill, cx.today()).is_none() {
            controls.push(Control::new("decks-short", Action::Go(self.decks_page())).primary(true));
        }
    }
}

impl Screen for DecksPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        page(ui, cx, "decks", 960.0, |ui, cx| {
            let game = self.game.clone();
            show_today(ui, cx, &game);
            for deck in &game.practice.borrow().decks.0 {
                ui.add_space(16.0);
                ui.push_id(&deck.name, |ui| self.show_deck(ui, cx, deck));
            }
            self.show_removed(ui, cx);
        });
    }

    fn enter(&mut self, cx: &mut Cx) {
        cx.refresh_progress(Memory::KIND);
    }

    fn subject(&self) -> Subject {
        Subject { expects: Some(Expected::Collection(Memory::KIND)), ..Subject::of(Memory::KIND) }
    }
}

fn show_today(ui: &mut Ui, cx: &mut Cx, game: &MemoryUi) {
    let decks = &game.practice.borrow().decks;
    let due: Vec<_> = decks.due(cx.today()).collect();
    let first = due.first().copied().or_else(|| decks.0.iter().find_map(Deck::first_new));
    let (title, label) = match due.len() {
        0 => (cx.text.get("decks-none-due"), "decks-learn"),
        count => (say!(cx.text, "decks-today", count = count), "decks-review"),
    };
    let (start, import) = (cx.text.get(label), format!("{}…", cx.text.get("library")));
    widgets::section(ui, &title, &cx.text.get("decks-note"), |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = SMALL_GAP;
            let start = Button::new(&start).primary(true);
            if let Some(card) = first.filter(|_| start.show(ui).clicked()) {
                cx.go(game.drill(card.drill.clone()));
            }
            let is_due = game.whole_games.borrow().due_count(cx.today()) > 0;
            if Button::new(&cx.text.get("whole-games")).primary(is_due).show(ui).clicked() {
                cx.go(game.whole_games_page());
            }
            if Button::new(&cx.text.get("problems")).show(ui).clicked() {
                cx.go(game.problems_page());
            }
            if Button::new(&import).show(ui).clicked() {
                cx.go(game.library_page());
            }
        });
        ui.add_space(GAP);
    });
}

impl DecksPage {
    fn show_deck(&mut self, ui: &mut Ui, cx: &mut Cx, deck: &Deck) {
        let (text, today, count) = (&cx.text, cx.today(), deck.cards.len());
        let new = deck.cards.iter().filter(|card| card.due.is_none()).count();
        let due = deck.cards.iter().filter(|card| card.is_due(today)).count();
        let title = deck.name.clone().unwrap_or_else(|| text.get("decks-starter"));
        let is_pruning = self.pruning.as_ref() == Some(&deck.name);
        let tally = say!(text, "decks-tally", count = count, new = new, due = due);
        widgets::section(ui, &title, &tally, |ui| {
            let across = ((widgets::room(ui) / CARD_WIDTH) as usize).max(2);
            let is_unfolded = self.unfolded.as_ref() == Some(&deck.name);
            let shown = if is_unfolded { count } else { count.min(ROWS_SHOWN * across) };
            widgets::tiles(ui, shown, across, GAP, |ui, index| {
                let card @ Card { drill, .. } = &deck.cards[index];
                match (show_card(ui, cx, card, today, is_pruning), &deck.name) {
                    (true, Some(deck)) if is_pruning => {
                        // A card stays on the page until storage has answered.
                        self.removed.retain(|(earlier, _)| earlier != drill);
                        self.removed.push((drill.clone(), deck.clone()));
                        put(cx, drill, None);
                    }
                    (true, _) => cx.go(self.game.drill(drill.clone())),
                    (false, _) => {}
                }
            });
            ui.add_space(SMALL_GAP);
            ui.horizontal_wrapped(|ui| {
                let all = say!(cx.text, "decks-show-all", count = count);
                if shown < count && Button::new(&all).quiet().show(ui).clicked() {
                    self.unfolded = Some(deck.name.clone());
                }
                let edit = cx.text.get(if is_pruning { "decks-edit-done" } else { "decks-edit" });
                if deck.name.is_some() && Button::new(&edit).quiet().show(ui).clicked() {
                    self.pruning = (!is_pruning).then(|| deck.name.clone());
                }
            });
        });
    }

    /// The row floats at the foot of the window, so that the cards stay under the pointer.
    fn show_removed(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some((drill, _)) = self.removed.last() else { return };
        let words = say!(cx.text, "card-removed", name = drill_name(&cx.text, drill));
        let area = egui::Area::new(egui::Id::unique("removed-card"))
            .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -GAP));
        let row = |ui: &mut Ui| {
            ui.set_width((ui.content_rect().width() - 70.0).clamp(200.0, 460.0));
            let clicked = Button::new(&cx.text.get("card-put-back")).show(ui).clicked();
            ui.vertical(|ui| announce(&widgets::line(ui, &words, Style::Body, cx.palette.text)));
            clicked
        };
        let frame = widgets::card_frame(ui).inner_margin(10).shadow(cx.palette.drop_shadow());
        let shown = area.show(ui.ctx(), |ui| frame.show(ui, |ui| ui.horizontal(row).inner).inner);
        if let Some((drill, deck)) = self.removed.pop_if(|_| shown.inner) {
            self.pruning = None;
            put(cx, &drill, Some(deck));
        }
    }
}

/// `true` when it is clicked.
fn show_card(ui: &mut Ui, cx: &Cx, card: &Card, today: Date, is_pruning: bool) -> bool {
    let (text, palette, width) = (&cx.text, cx.palette, ui.available_width().floor());
    let (status, colour) = match card.due {
        _ if is_pruning => (text.get("card-remove"), palette.accent),
        _ if card.is_due(today) => (text.get("card-due"), palette.accent),
        Some(due) => (say!(text, "card-later", days = days_until(due, today)), palette.good),
        None => (text.get("card-new"), palette.quiet),
    };
    let name = drill_name(text, &card.drill);
    let title = widgets::wrapped(ui, &name, Style::Small, width, egui::Align::Min);
    let state = widgets::wrapped(ui, &status, Style::SmallStrong, width, egui::Align::Min);
    let below = width + 6.0 + title.size().y;
    let size = vec2(width, below + state.size().y + 4.0);
    let (rect, mut response) = ui.allocate_exact_size(size, Sense::click());
    widgets::ignore_double_click(ui, &mut response, false);
    let hover = widgets::feedback(ui, &response, CONTROL_CORNER);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{name}, {status}")));
    if ui.is_rect_visible(rect) {
        let picture = Rect::from_min_size(rect.min, Vec2::splat(width));
        marks::thumbnail(ui.painter(), cx, picture, &card.drill.shape);
        let outline = Stroke::new(2.0, palette.text.gamma_multiply(0.5 * hover));
        ui.painter().rect_stroke(picture, 5.0, outline, StrokeKind::Inside);
        ui.painter().galley(picture.left_bottom() + vec2(0.0, 5.0), title, palette.text);
        ui.painter().galley(rect.min + vec2(0.0, below), state, colour);
    }
    response.clicked()
}
