//! Naming a shape and putting it in a deck.

use gridhall_core::printable;
use gridhall_memory::Drill;
use gridhall_memory_progress::DECK_NAME_CHARS;
use gridhall_play::prelude::*;

use crate::modes::{drill_name, exercise_name};
use crate::{MemoryUi, decks, marks};

const PICTURE: f32 = 240.0;

struct KeepPage {
    game: MemoryUi,
    drill: Drill,
    deck: String,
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
        let kept = decks.find(drill);
        let drill = kept.map_or(drill, |(_, card)| &card.drill).clone();
        let last = Some(game.last_deck.get().clone()).filter(|deck| !deck.is_empty());
        let deck = kept.and_then(|(deck, _)| deck.name.clone()).or(last);
        let drill = Drill { name: drill_name(&cx.text, &drill), starter: false, ..drill };
        Self { game: game.clone(), drill, deck: deck.unwrap_or_else(|| cx.text.get("decks-own")) }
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
            for name in decks.0.iter().filter_map(|deck| deck.name.as_ref()) {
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
        if keeps {
            let deck = printable(self.deck.trim(), DECK_NAME_CHARS);
            let deck = if deck.is_empty() { cx.text.get("decks-own") } else { deck };
            let name = printable(self.drill.name.trim(), Drill::NAME_CHARS);
            decks::put(cx, &Drill { name, ..self.drill.clone() }, Some(deck.clone()));
            cx.toast(say!(cx.text, "keep-done", deck = &deck));
            self.game.last_deck.change(cx, |last| *last = deck);
            cx.go(Route::Back);
        }
    }
}
