//! The page of Go study: what is due today, the ways to whole games and problems, and all decks.

use gridhall_memory::Memory;
use gridhall_memory_decks::Deck;
use gridhall_memory_progress::Decks;
use gridhall_play::prelude::*;

use super::tiles::Tiles;
use super::{button_row, deck_name, new_deck, tally};
use crate::MemoryUi;

/// With more of the player's own, each deck is only a row of a list.
const DECKS_PICTURED: usize = 4;

#[derive(Clone)]
struct DecksPage {
    game: MemoryUi,
    tiles: Tiles,
}

impl MemoryUi {
    pub(crate) fn decks_page(&self) -> Route {
        let page = DecksPage { game: self.clone(), tiles: Tiles::default() };
        Route::open(Placement::Once, move |_| page.clone())
    }
}

impl Screen for DecksPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (game, mut makes_deck) = (self.game.clone(), false);
        game.take_files(cx);
        page(ui, cx, "decks", 960.0, |ui, cx| {
            let decks = &game.practice.borrow().decks;
            self.show_today(ui, cx, decks);
            ui.add_space(16.0);
            self.show_other_ways(ui, cx);
            ui.add_space(16.0);
            button_row(ui, |ui| {
                let label = cx.text.get("deck-new");
                makes_deck = Button::new(&label)
                    .icon(Icon::Plus)
                    .enabled(decks.is_loaded())
                    .show(ui)
                    .clicked();
                if Button::new(&cx.text.get("deck-open-file")).show(ui).clicked() {
                    cx.go(Route::OpenFile);
                }
            });
            if decks.own().is_empty() {
                ui.add_space(SMALL_GAP);
                paragraph(ui, &cx.text.get("deck-teachers"), Style::Small, cx.palette.quiet);
            }
            if decks.unreadable > 0 {
                ui.add_space(GAP);
                let words = say!(cx.text, "decks-unreadable", count = decks.unreadable);
                paragraph(ui, &words, Style::Small, cx.palette.accent);
            }
            if decks.own().len() > DECKS_PICTURED {
                return self.show_list(ui, cx, decks);
            }
            for deck in decks.all() {
                ui.add_space(16.0);
                ui.push_id(&deck.id, |ui| self.show_deck(ui, cx, decks, deck));
            }
        });
        if makes_deck {
            let deck = new_deck(cx, &cx.text.get("deck-new"));
            game.begin_deck(cx, deck, Placement::OnTop);
        }
    }

    fn enter(&mut self, cx: &mut Cx) {
        cx.refresh_progress(Memory::KIND);
    }

    fn subject(&self) -> Subject {
        Subject { expects: Some(Expected::Collection(Memory::KIND)), ..Subject::of(Memory::KIND) }
    }
}

impl DecksPage {
    fn show_today(&self, ui: &mut Ui, cx: &mut Cx, decks: &Decks) {
        let (game, due) = (&self.game, Vec::from_iter(decks.due(cx.today())));
        let first = due.first().copied().or_else(|| decks.first_new());
        let (title, label) = match due.len() {
            0 => (cx.text.get("decks-none-due"), "decks-learn"),
            count => (say!(cx.text, "decks-today", count = count), "deck-study"),
        };
        section(ui, &title, &cx.text.get("decks-note"), |ui| {
            let Some((deck, card)) = first else { return };
            if Button::new(&cx.text.get(label)).primary(true).show(ui).clicked() {
                cx.go(game.open_card(&deck.id, card));
            }
            ui.add_space(GAP);
        });
    }

    fn show_other_ways(&self, ui: &mut Ui, cx: &mut Cx) {
        let game = &self.game;
        let has_due_game = game.whole_games.borrow().due_count(cx.today()) > 0;
        let ways = [
            ("whole-games", "kifu-welcome", has_due_game, game.whole_games_page()),
            ("problems", "problems-welcome", false, game.problems_page()),
            ("library", "decks-library-note", false, game.library_page()),
        ];
        section(ui, &cx.text.get("decks-other-ways"), "", |ui| {
            for (title, note, urgent, route) in ways {
                let [title, note, action] = &[title, note, "deck-open"].map(|it| cx.text.get(it));
                if (Row { title, note, action, urgent, ..Row::default() }).show(ui) {
                    cx.go(route);
                }
            }
        });
    }

    fn show_deck(&mut self, ui: &mut Ui, cx: &mut Cx, decks: &Decks, deck: &Deck) {
        let name = deck_name(&cx.text, deck);
        section(ui, &name, &tally(cx, decks, deck), |ui| {
            let first_row = 0..deck.cards.len().min(Tiles::across(ui));
            if let Some(card) = self.tiles.show(ui, cx, (decks, deck), first_row) {
                cx.go(self.game.open_card(&deck.id, card));
            }
            ui.add_space(SMALL_GAP);
            let title = if deck.id == Decks::STARTER { "deck-all-cards" } else { "deck-whole" };
            let (title, action) = (&cx.text.get(title), &cx.text.get("deck-open"));
            if (Row { title, action, urgent: true, ..Row::default() }).show(ui) {
                cx.go(self.game.deck_page(&deck.id, Placement::OnTop));
            }
        });
    }

    fn show_list(&self, ui: &mut Ui, cx: &mut Cx, decks: &Decks) {
        ui.add_space(16.0);
        section(ui, &cx.text.get("decks-list"), "", |ui| {
            for deck in decks.all() {
                let row = Row {
                    title: &deck_name(&cx.text, deck),
                    note: &tally(cx, decks, deck),
                    action: &cx.text.get("deck-open"),
                    urgent: decks.due_in(deck, cx.today()).next().is_some(),
                    ..Row::default()
                };
                if row.show(ui) {
                    cx.go(self.game.deck_page(&deck.id, Placement::OnTop));
                }
            }
        });
    }
}
