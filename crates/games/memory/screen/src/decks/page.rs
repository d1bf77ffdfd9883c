//! The page of one deck.

use gridhall_memory::Memory;
use gridhall_memory_decks::{Card, Deck, limits};
use gridhall_memory_progress::Decks;
use gridhall_play::confirm;
use gridhall_play::prelude::*;

use super::adding::{self, Adding};
use super::choosing::{CardWords, Choice};
use super::tiles::Tiles;
use super::{button_row, deck_name, new_deck, tally};
use crate::MemoryUi;
use crate::pager::Pager;

const CARDS_A_PAGE: usize = 60;
const NEW_PER_DAY: [u16; 4] = [3, 5, 10, 20];

/// A change that waits until the page has been drawn, since that reads the decks.
pub(super) enum Edit {
    Rename,
    NewPerDay(Option<u16>),
    Add(Adding),
    Choice(Choice),
    /// Makes a deck of the player's own from the starter deck.
    Copy,
}

#[derive(Clone)]
pub(super) struct DeckPage {
    pub game: MemoryUi,
    pub id: String,
    /// It has just been made, so it shows its settings, and goes again if it is left empty.
    pub is_new: bool,
    /// The player has typed a name for it here.
    pub is_named: bool,
    /// While it is being typed.
    name: Option<String>,
    pub tiles: Tiles,
    pub pager: Pager,
    /// What the last files had that made no card, each with its cause.
    pub skipped: Vec<(String, String)>,
    pub unanswered_note: Option<String>,
    /// Each removal's cards with their places. The last is the first to be put back.
    pub removed: Vec<Vec<(usize, Card)>>,
    pub card_words: Option<CardWords>,
    asks_to_delete: bool,
}

impl MemoryUi {
    pub(crate) fn deck_page(&self, id: &str, placement: Placement) -> Route {
        let page = DeckPage::new(self, id);
        Route::open(placement, move |_| page.clone())
    }

    /// Stores a new deck, and opens its page; `false` if it is refused.
    pub(super) fn begin_deck(&self, cx: &mut Cx, deck: Deck, placement: Placement) -> bool {
        let page = DeckPage { is_new: true, ..DeckPage::new(self, &deck.id) };
        let open = Route::open(placement, move |_| page.clone());
        self.save_deck(cx, deck).then(|| cx.go(open)).is_some()
    }
}

impl DeckPage {
    fn new(game: &MemoryUi, id: &str) -> Self {
        let (name, tiles, pager, skipped, removed, card_words) = Default::default();
        let (game, id) = (game.clone(), id.into());
        Self {
            game,
            id,
            is_new: false,
            is_named: false,
            name,
            tiles,
            pager,
            skipped,
            unanswered_note: None,
            removed,
            card_words,
            asks_to_delete: false,
        }
    }

    fn show_head(&mut self, ui: &mut Ui, cx: &mut Cx, decks: &Decks, deck: &Deck) -> Option<Edit> {
        let (is_editing, mut edit) = (self.tiles.chosen.is_some(), None);
        let note =
            if deck.cards.is_empty() { cx.text.get("deck-empty") } else { tally(cx, decks, deck) };
        section(ui, &deck_name(&cx.text, deck), &note, |ui| {
            button_row(ui, |ui| {
                let due = decks.due_in(deck, cx.today()).next();
                let label = cx.text.get(if due.is_some() { "deck-study" } else { "decks-learn" });
                let first = due.or_else(|| decks.new_cards(deck).next()).filter(|_| !is_editing);
                if let Some(card) =
                    first.filter(|_| Button::new(&label).primary(true).show(ui).clicked())
                {
                    cx.go(self.game.open_card(&deck.id, card));
                }
                if deck.id == Decks::STARTER {
                    edit = Button::new(&cx.text.get("deck-copy"))
                        .show(ui)
                        .clicked()
                        .then_some(Edit::Copy);
                    return;
                }
                edit = adding::show_menu(ui, cx, deck.cards.is_empty()).map(Edit::Add);
                let label = cx.text.get(if is_editing { "decks-edit-done" } else { "decks-edit" });
                let is_offered = is_editing || !deck.cards.is_empty() || !self.is_new;
                if is_offered && Button::new(&label).primary(is_editing).show(ui).clicked() {
                    self.tiles.chosen = (!is_editing).then(Default::default);
                    edit = Some(Edit::Rename);
                }
            });
            if let Some(note) = &self.unanswered_note {
                ui.add_space(SMALL_GAP);
                paragraph(ui, note, Style::Small, cx.palette.text);
            }
            widgets::skipped_list(ui, &cx.text, self.skipped.iter().cloned());
            ui.add_space(GAP);
            if is_editing || self.is_new {
                edit = self.show_settings(ui, cx, deck).or(edit.take());
            }
        });
        edit
    }

    fn show_settings(&mut self, ui: &mut Ui, cx: &Cx, deck: &Deck) -> Option<Edit> {
        let (label, mut name) =
            (cx.text.get("deck-name"), self.name.clone().unwrap_or(deck.name.clone()));
        let typed = field(ui, &label, |ui| {
            widgets::text_field(ui, &label, &mut name, limits::DECK_NAME_CHARS)
        });
        if typed.changed() {
            (self.name, self.is_named) = (Some(name), true);
        }
        let mut options = Vec::from(NEW_PER_DAY.map(|count| (Some(count), count.to_string())));
        options.push((None, cx.text.get("deck-all-new")));
        let mut new_per_day = deck.new_per_day;
        let is_chosen = field(ui, &cx.text.get("deck-new-per-day"), |ui| {
            choice(ui, &mut new_per_day, &options)
        });
        if self.tiles.chosen.is_some() {
            let (title, action) = (&cx.text.get("deck-delete"), &cx.text.get("delete"));
            self.asks_to_delete |=
                Row { title, action, icon: Icon::Bin, ..Row::default() }.show(ui);
        }
        is_chosen
            .then_some(Edit::NewPerDay(new_per_day))
            .or(typed.lost_focus().then_some(Edit::Rename))
    }

    fn show_teaching(&self, ui: &mut Ui, cx: &mut Cx, deck: &Deck) {
        section(ui, &cx.text.get("deck-teach"), &cx.text.get("deck-teach-note"), |ui| {
            button_row(ui, |ui| {
                let mut button =
                    |cx: &Cx, label| Button::new(&cx.text.get(label)).show(ui).clicked();
                if button(cx, "deck-class") {
                    if *self.game.class_deck.get() != deck.id {
                        self.game.class_place.change(cx, |place| *place = 0);
                    }
                    self.game.class_deck.change(cx, |id| id.clone_from(&deck.id));
                    cx.go(Route::Teach(Memory::KIND));
                }
                if button(cx, "deck-send") {
                    super::files::export_deck(cx, deck);
                }
                if button(cx, "deck-print") {
                    super::files::save_worksheet(cx, deck, |_| true);
                }
                if button(cx, "results") {
                    cx.go(self.game.results_page(&deck.id));
                }
            });
            ui.add_space(GAP);
        });
    }

    fn show_cards(&mut self, ui: &mut Ui, cx: &mut Cx, decks: &Decks, deck: &Deck) {
        let note = self.tiles.chosen.as_ref().map(|_| cx.text.get("deck-choose-note"));
        section(ui, &cx.text.get("deck-cards"), &note.unwrap_or_default(), |ui| {
            let places = self.pager.show(ui, cx, deck.cards.len(), CARDS_A_PAGE);
            if let Some(card) = self.tiles.show(ui, cx, (decks, deck), places) {
                cx.go(self.game.open_card(&deck.id, card));
            }
            ui.add_space(GAP);
        });
    }

    fn show_page(&mut self, ui: &mut Ui, cx: &mut Cx, decks: &Decks, deck: &Deck) -> Option<Edit> {
        let foot = self.show_foot(ui, cx, decks, deck);
        let mut edit = foot.choice.map(Edit::Choice);
        page(ui, cx, "deck", 960.0, |ui, cx| {
            edit = self.show_head(ui, cx, decks, deck).or(edit.take());
            let is_idle = self.tiles.chosen.is_none() && deck.id != Decks::STARTER;
            if is_idle && !deck.received.is_empty() {
                ui.add_space(16.0);
                self.game.show_handing_in(ui, cx, decks, deck);
            }
            if is_idle && !deck.cards.is_empty() && deck.received.is_empty() {
                ui.add_space(16.0);
                self.show_teaching(ui, cx, deck);
            }
            if !deck.cards.is_empty() {
                ui.add_space(16.0);
                self.show_cards(ui, cx, decks, deck);
            }
            // Whoever has been sent a deck has more likely come to learn.
            if is_idle && !deck.received.is_empty() {
                ui.add_space(16.0);
                self.show_teaching(ui, cx, deck);
            }
            ui.add_space(foot.height);
        });
        edit
    }

    fn rename(&mut self, cx: &mut Cx) {
        let name = self.name.take().map(|name| Deck::tidy_name(&name));
        if let Some(name) = name.filter(|name| !name.is_empty()) {
            self.game.edit_deck(cx, &self.id, |deck| deck.name = name);
        }
    }

    fn apply(&mut self, cx: &mut Cx, edit: Edit) {
        self.rename(cx);
        match edit {
            Edit::Rename => {}
            Edit::NewPerDay(count) => {
                _ = self.game.edit_deck(cx, &self.id, |deck| deck.new_per_day = count)
            }
            Edit::Add(adding) => self.add(cx, adding),
            Edit::Choice(choice) => self.act_on_chosen(cx, choice),
            Edit::Copy => {
                let cards =
                    self.game.practice.borrow().decks.get(&self.id).map(|deck| deck.cards.clone());
                let deck = Deck {
                    cards: cards.unwrap_or_default(),
                    ..new_deck(cx, &cx.text.get("decks-own"))
                };
                self.game.begin_deck(cx, deck, Placement::InsteadOfTop);
            }
        }
        cx.egui.request_repaint();
    }

    fn delete(&self, cx: &mut Cx) {
        let _ = self.game.change_decks(cx, |decks| Ok(((), decks.remove(&self.id))));
    }
}

impl Screen for DeckPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        // A button above the field acts before the field learns that it has lost the focus.
        if ui.input(|input| input.pointer.any_pressed()) {
            self.rename(cx);
        }
        self.take_studies(cx);
        let practice = self.game.practice.clone();
        let edit = match &practice.borrow().decks {
            // Each deck is scrolled by itself.
            decks if let Some(deck) = decks.get(&self.id) => {
                ui.push_id(&deck.id, |ui| self.show_page(ui, cx, decks, deck)).inner
            }
            _ => {
                return page(ui, cx, "deck", 960.0, |ui, cx| {
                    widgets::empty_state(ui, &cx.text.get("deck-gone"))
                });
            }
        };
        edit.into_iter().for_each(|edit| self.apply(cx, edit));
        self.show_card_words(ui, cx);
        if let Some(is_sure) =
            self.asks_to_delete.then(|| confirm(ui, cx, "deck-delete-question", "delete")).flatten()
        {
            self.asks_to_delete = false;
            if is_sure {
                self.delete(cx);
                self.tiles.chosen = None;
                cx.go(Route::Back);
            }
        }
    }

    fn enter(&mut self, cx: &mut Cx) {
        cx.refresh_progress(Memory::KIND);
    }

    fn leave(&mut self, cx: &mut Cx) {
        self.rename(cx);
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        let has_dialog =
            self.card_words.take().is_some() | std::mem::take(&mut self.asks_to_delete);
        if has_dialog || self.tiles.chosen.take().is_some() {
            self.rename(cx);
            return false;
        }
        let is_empty =
            self.game.practice.borrow().decks.get(&self.id).is_some_and(|it| it.cards.is_empty());
        if self.is_new && is_empty && !self.is_named {
            self.delete(cx);
        }
        true
    }

    fn subject(&self) -> Subject {
        let expects = (self.id != Decks::STARTER).then_some(Expected::Studies(Memory::KIND));
        Subject { expects, ..Subject::of(Memory::KIND) }
    }
}
