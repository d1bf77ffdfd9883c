//! Naming a shape and putting it in a deck.

use egui::{Key, Ui, Vec2};
use gridhall_catalog::decks::DECK_NAME_CHARS;
use gridhall_catalog::storage::Request;
use gridhall_core::printable;
use gridhall_memory::Drill;
use gridhall_text::say;

use super::marks;
use crate::context::Cx;
use crate::screen::{Go, Screen};
use crate::theme::{GAP, SMALL_GAP, Style};
use crate::widgets::{self, Button};

const PICTURE: f32 = 240.0;

pub struct KeepPage {
    drill: Drill,
    deck: String,
}

impl KeepPage {
    pub fn new(cx: &Cx, drill: &Drill) -> Self {
        // A shape that is kept already starts from its own name and deck.
        let kept = cx.practice.decks.find(drill);
        let drill = kept.map_or(drill, |(_, card)| &card.drill).clone();
        let last = Some(cx.settings.deck.clone()).filter(|deck| !deck.is_empty());
        let deck = kept.and_then(|(deck, _)| deck.name.clone()).or(last);
        let drill = Drill { name: cx.text.drill(&drill), starter: false, ..drill };
        Self { drill, deck: deck.unwrap_or_else(|| cx.text.get("decks-own")) }
    }

    fn show_fields(&mut self, ui: &mut Ui, cx: &Cx) {
        for (key, value, most) in [
            ("keep-name", &mut self.drill.name, Drill::NAME_CHARS),
            ("keep-deck", &mut self.deck, DECK_NAME_CHARS),
        ] {
            ui.add_space(GAP);
            widgets::line(ui, &cx.text.get(key), Style::Small, cx.palette.quiet);
            ui.add_space(4.0);
            widgets::text_field(ui, &cx.text.get(key), value, most);
        }
        ui.add_space(4.0);
        widgets::paragraph(ui, &cx.text.get("keep-deck-note"), Style::Small, cx.palette.quiet);
        ui.horizontal_wrapped(|ui| {
            for name in cx.practice.decks.0.iter().filter_map(|deck| deck.name.as_ref()) {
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
        widgets::page(ui, cx, "keep-title", 460.0, |ui, cx| {
            widgets::framed(ui, widgets::card_frame(ui).inner_margin(20), |ui| {
                ui.vertical_centered(|ui| {
                    let (_, area) =
                        ui.allocate_space(Vec2::splat(PICTURE.min(ui.available_width())));
                    marks::thumbnail(ui.painter(), cx, area, &self.drill.shape);
                    ui.add_space(SMALL_GAP);
                    widgets::line(
                        ui,
                        &cx.text.exercise(self.drill.exercise),
                        Style::Small,
                        cx.palette.quiet,
                    );
                });
                self.show_fields(ui, cx);
                ui.add_space(16.0);
                keeps |=
                    Button::new(&cx.text.get("keep")).key("Enter").primary(true).fill(ui).clicked();
            });
        });
        if keeps {
            let deck =
                Some(printable(self.deck.trim(), DECK_NAME_CHARS)).filter(|deck| !deck.is_empty());
            let deck = deck.unwrap_or_else(|| cx.text.get("decks-own"));
            let name = printable(self.drill.name.trim(), Drill::NAME_CHARS);
            cx.store(Request::Card {
                drill: Drill { name, ..self.drill.clone() },
                deck: Some(deck.clone()),
            });
            cx.refresh_practice();
            cx.toast(say!(cx.text, "keep-done", deck = &deck));
            cx.settings.deck = deck;
            cx.go(Go::Back);
        }
    }
}
