//! Naming a shape and putting it in a deck.

use gridhall_memory::Drill;
use gridhall_memory_decks::limits::DECK_NAME_CHARS;
use gridhall_memory_decks::{Card, Deck};
use gridhall_play::prelude::*;

use super::new_deck;
use crate::modes::{drill_name, exercise_name};
use crate::{MemoryUi, marks};

const PICTURE: f32 = 240.0;

struct KeepPage {
    game: MemoryUi,
    drill: Drill,
    deck: String,
    /// The id of the player's deck that has the shape already.
    kept_in: Option<String>,
}

impl MemoryUi {
    pub(crate) fn keep_page(&self, drill: Drill) -> Route {
        let game = self.clone();
        Route::open(Placement::OnTop, move |cx| KeepPage::new(cx, &game, &drill))
    }
}

impl KeepPage {
    fn new(cx: &Cx, game: &MemoryUi, drill: &Drill) -> Self {
        let decks = &game.practice.borrow().decks;
        // A shape that is kept already starts from its own name and deck.
        let kept = decks.find(&Card::key_of(drill));
        let name =
            kept.map_or_else(|| drill_name(&cx.text, drill), |(_, card)| card.title(&cx.text));
        let own = kept.map(|(deck, _)| deck).filter(|deck| !deck.name.is_empty());
        let last = Some(game.last_deck.get().clone()).filter(|deck| !deck.is_empty());
        let deck =
            own.map(|deck| deck.name.clone()).or(last).unwrap_or_else(|| cx.text.get("decks-own"));
        let drill = Drill { name, starter: false, ..drill.clone() };
        Self { game: game.clone(), drill, deck, kept_in: own.map(|deck| deck.id.clone()) }
    }

    /// It leaves the deck that it was in. A deck that is begun here has all its shapes due at once.
    fn keep(&self, cx: &mut Cx) {
        let name = Some(Deck::tidy_name(&self.deck)).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| cx.text.get("decks-own"));
        let known = self.game.practice.borrow().decks.named(&name).cloned();
        let mut deck = known.unwrap_or_else(|| Deck { new_per_day: None, ..new_deck(cx, &name) });
        let (key, id) = (Card::key_of(&self.drill), deck.id.clone());
        let note = self.game.practice.borrow().decks.find(&key).map(|(_, card)| card.note.clone());
        deck.add(vec![Card::of_drill(&self.drill)]);
        for card in deck.cards.iter_mut().filter(|card| card.id == key) {
            card.starter = false;
            card.set_words(&self.drill.name, note.as_deref().unwrap_or_default());
        }
        if self.game.save_deck(cx, deck) {
            if let Some(earlier) = self.kept_in.as_ref().filter(|&earlier| *earlier != id) {
                self.game.edit_deck(cx, earlier, |deck| deck.take(&[key].into()));
            }
            cx.toast(say!(cx.text, "keep-done", deck = &name));
            self.game.last_deck.change(cx, |last| *last = name);
            cx.go(Route::Back);
        }
    }

    fn show_fields(&mut self, ui: &mut Ui, cx: &Cx) {
        let name = ("keep-name", &mut self.drill.name, Drill::NAME_CHARS);
        for (key, value, most) in [name, ("keep-deck", &mut self.deck, DECK_NAME_CHARS)] {
            ui.add_space(GAP);
            widgets::line(ui, &cx.text.get(key), Style::Small, cx.palette.quiet);
            ui.add_space(4.0);
            widgets::text_field(ui, &cx.text.get(key), value, most);
        }
        ui.add_space(4.0);
        widgets::paragraph(ui, &cx.text.get("keep-deck-note"), Style::Small, cx.palette.quiet);
        ui.horizontal_wrapped(|ui| {
            let decks = &self.game.practice.borrow().decks;
            for name in decks.own().iter().map(|deck| &deck.name) {
                if *name != self.deck && Button::new(name).quiet().show(ui).clicked() {
                    self.deck.clone_from(name);
                }
            }
        });
    }
}

impl Screen for KeepPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        // Enter leaves a text field, and presses a button. Anywhere but on a button, it keeps.
        let is_free = ui.text_edit_focused() || ui.memory(|memory| memory.focused().is_none());
        let mut keeps = is_free && ui.input(|input| input.key_pressed(Key::Enter));
        page(ui, cx, "keep-title", 460.0, |ui, cx| {
            widgets::framed(ui, widgets::card_frame(ui).inner_margin(20), |ui| {
                ui.vertical_centered(|ui| {
                    let (_, area) =
                        ui.allocate_space(Vec2::splat(PICTURE.min(ui.available_width())));
                    marks::thumbnail(ui.painter(), cx, area, &self.drill.shape);
                    ui.add_space(SMALL_GAP);
                    let exercise = exercise_name(&cx.text, self.drill.exercise);
                    widgets::line(ui, &exercise, Style::Small, cx.palette.quiet);
                });
                self.show_fields(ui, cx);
                ui.add_space(16.0);
                keeps |=
                    Button::new(&cx.text.get("keep")).key("Enter").primary(true).fill(ui).clicked();
            });
        });
        if keeps && self.game.practice.borrow().decks.is_loaded() {
            self.keep(cx);
        }
    }
}
