//! What can be done with the cards that are chosen on a deck's page.

use gridhall_memory::Drill;
use gridhall_memory_decks::{Card, Deck, limits};
use gridhall_memory_progress::Decks;
use gridhall_play::prelude::*;
use gridhall_play::{Closing, dialog};

use super::adding::tell_added;
use super::page::DeckPage;
use super::{button_row, deck_name, new_deck};

pub enum Choice {
    Shift {
        is_earlier: bool,
    },
    PutFirst,
    /// To the deck with this id, or to a new one.
    Send {
        to: Option<String>,
        keeps: bool,
    },
    Remove,
    PutBack,
}

/// A card's name and note, while they are being typed.
#[derive(Clone)]
pub struct CardWords {
    id: String,
    name: String,
    note: String,
}

/// What floats at the foot of the window.
#[derive(Default)]
pub struct Foot {
    pub choice: Option<Choice>,
    /// How much of the page it covers.
    pub height: f32,
}

impl DeckPage {
    /// It floats, so that the cards stay under the pointer.
    pub(super) fn show_foot(&mut self, ui: &Ui, cx: &mut Cx, decks: &Decks, deck: &Deck) -> Foot {
        let is_chosen =
            |card: &&Card| self.tiles.chosen.as_ref().is_some_and(|it| it.contains(&card.id));
        let chosen = Vec::from_iter(deck.cards.iter().filter(is_chosen));
        if chosen.is_empty() && self.removed.is_empty() {
            return Foot::default();
        }
        let area = egui::Area::new(Id::unique("chosen_cards"))
            .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -GAP));
        let frame = widgets::card_frame(ui).inner_margin(10).shadow(cx.palette.drop_shadow());
        let shown = area.show(ui.ctx(), |ui| {
            frame.show(ui, |ui| {
                ui.set_width(
                    (ui.content_rect().width() - 44.0).clamp(200.0, widgets::scaled(ui, 640.0)),
                );
                match chosen.is_empty() {
                    true => self.show_removed(ui, cx),
                    false => self.show_choices(ui, cx, decks, deck, &chosen),
                }
            })
        });
        Foot { choice: shown.inner.inner, height: shown.response.rect.height() + GAP }
    }

    fn show_removed(&self, ui: &mut Ui, cx: &Cx) -> Option<Choice> {
        let words = match &self.removed.last()?[..] {
            [(_, card)] => say!(cx.text, "card-removed", name = card.title(&cx.text)),
            cards => say!(cx.text, "cards-removed", count = cards.len()),
        };
        let row = |ui: &mut Ui| {
            let clicked = Button::new(&cx.text.get("card-put-back")).show(ui).clicked();
            announce(&widgets::cut_line(ui, &words, Style::Body, cx.palette.text));
            clicked.then_some(Choice::PutBack)
        };
        ui.horizontal(row).inner
    }

    fn show_choices(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        decks: &Decks,
        deck: &Deck,
        chosen: &[&Card],
    ) -> Option<Choice> {
        let mut choice = None;
        announce(&line(
            ui,
            &say!(cx.text, "cards-chosen", count = chosen.len()),
            Style::SmallStrong,
            cx.palette.text,
        ));
        ui.add_space(SMALL_GAP);
        button_row(ui, |ui| {
            for (icon, label, is_earlier) in
                [(Icon::Left, "cards-earlier", true), (Icon::Right, "cards-later", false)]
            {
                if Button::icon_only(icon, &cx.text.get(label)).repeats(true).show(ui).clicked() {
                    choice = Some(Choice::Shift { is_earlier });
                }
            }
            if Button::icon_only(Icon::Bin, &cx.text.get("card-remove")).show(ui).clicked() {
                choice = Some(Choice::Remove);
            }
            for (label, keeps) in [("cards-copy", true), ("cards-move", false)] {
                let button = Button::new(&cx.text.get(label)).show(ui);
                widgets::menu(ui, &button, 280.0, |ui| {
                    let others = decks.own().iter().filter(|other| other.id != deck.id);
                    let others =
                        others.map(|other| (deck_name(&cx.text, other), Some(other.id.clone())));
                    for (name, to) in
                        [(cx.text.get("cards-to-new"), None)].into_iter().chain(others)
                    {
                        choice = widgets::menu_item(ui, &name, "", false)
                            .then_some(Choice::Send { to, keeps })
                            .or(choice.take());
                    }
                });
            }
            if let [card] = chosen
                && Button::new(&cx.text.get("card-words")).show(ui).clicked()
            {
                let (id, name, note) = (card.id.clone(), card.title(&cx.text), card.note.clone());
                self.card_words = Some(CardWords { id, name, note });
            }
            let button = Button::icon_only(Icon::Dots, &cx.text.get("cards-more")).show(ui);
            widgets::menu(ui, &button, 280.0, |ui| {
                choice = self.show_more(ui, cx, deck).or(choice.take())
            });
        });
        choice
    }

    fn show_more(&mut self, ui: &mut Ui, cx: &mut Cx, deck: &Deck) -> Option<Choice> {
        let chosen = self.tiles.chosen.as_mut()?;
        let labels = ["cards-between", "cards-all", "cards-none", "cards-first", "deck-print"];
        let [between, all, none, first, prints] =
            labels.map(|it| widgets::menu_item(ui, &cx.text.get(it), "", false));
        let is_chosen = |card: &Card| chosen.contains(&card.id);
        let ends =
            deck.cards.iter().position(is_chosen).zip(deck.cards.iter().rposition(is_chosen));
        if prints {
            super::files::save_worksheet(cx, deck, is_chosen);
        } else if let Some((first, last)) = ends.filter(|_| between) {
            chosen.extend(deck.cards[first..last].iter().map(|card| card.id.clone()));
        } else if all || none {
            *chosen = deck.cards.iter().filter(|_| all).map(|card| card.id.clone()).collect();
        }
        first.then_some(Choice::PutFirst)
    }

    pub(super) fn act_on_chosen(&mut self, cx: &mut Cx, choice: Choice) {
        let (game, id, chosen) =
            (self.game.clone(), &self.id, self.tiles.chosen.clone().unwrap_or_default());
        match choice {
            Choice::Shift { is_earlier } => {
                _ = game.edit_deck(cx, id, |deck| deck.shift(&chosen, is_earlier))
            }
            Choice::PutFirst => {
                game.edit_deck(cx, id, |deck| deck.put_first(&chosen));
                self.pager.place = 0;
            }
            Choice::Remove => {
                self.removed.extend(game.edit_deck(cx, id, |deck| deck.take(&chosen)));
                self.tiles.chosen = Some(Default::default());
            }
            Choice::PutBack => {
                let Some(taken) = self.removed.last().cloned() else { return };
                let is_back = game.edit_deck(cx, id, |deck| deck.put_back(taken)).is_some();
                self.removed.pop_if(|_| is_back);
            }
            Choice::Send { to, keeps } => self.send_chosen(cx, to.as_deref(), keeps),
        }
    }

    /// The cards arrive before they go, so a refusal or a crash loses none.
    fn send_chosen(&mut self, cx: &mut Cx, to: Option<&str>, keeps: bool) {
        let (game, chosen) = (self.game.clone(), self.tiles.chosen.clone().unwrap_or_default());
        let deck = |id: &str| game.practice.borrow().decks.get(id).cloned();
        let (cards, known) = (deck(&self.id).unwrap_or_default().cards, to.and_then(deck));
        let is_new = known.is_none();
        let mut target = known.unwrap_or_else(|| new_deck(cx, &cx.text.get("deck-new")));
        let copied = target.copy_in(cards.iter().filter(|card| chosen.contains(&card.id)));
        let is_saved = if is_new {
            game.begin_deck(cx, target, Placement::InsteadOfTop)
        } else {
            game.save_deck(cx, target)
        };
        if !is_saved {
            return;
        }
        tell_added(cx, copied.len(), chosen.len());
        if !keeps {
            game.edit_deck(cx, &self.id, |deck| deck.take(&copied));
        }
        self.tiles.chosen = Some(Default::default());
    }

    pub(super) fn show_card_words(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(CardWords { name, note, .. }) = &mut self.card_words else { return };
        let closing = dialog(ui, cx, ["card-words-title", "card-words-save"], 380.0, |ui| {
            let [label, note_label] = ["keep-name", "card-note"].map(|key| cx.text.get(key));
            let caption = |ui: &mut Ui, words: &str| {
                ui.add_space(SMALL_GAP);
                line(ui, words, Style::Small, cx.palette.quiet);
                ui.add_space(4.0);
            };
            caption(ui, &label);
            widgets::text_field(ui, &label, name, Drill::NAME_CHARS);
            caption(ui, &note_label);
            widgets::text_area(ui, &note_label, note, limits::NOTE_CHARS);
        });
        let Some(CardWords { id, name, note }) = self.card_words.take_if(|_| closing.is_some())
        else {
            return;
        };
        // A click beside the dialog must not cost what was typed.
        if closing != Some(Closing::Cancel) {
            self.game.edit_deck(cx, &self.id, |deck| {
                for card in deck.cards.iter_mut().filter(|card| card.id == id) {
                    card.starter = false;
                    card.set_words(&name, &note);
                }
            });
        }
    }
}
