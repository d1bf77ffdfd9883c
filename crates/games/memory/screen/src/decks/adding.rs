//! Adding cards to a deck: from files and folders, and from Gridhall's own problems.

use gridhall_memory_decks::{Book, Card, Deck};
use gridhall_memory_problems::beginners::{PROBLEMS, Theme};
use gridhall_play::prelude::*;

use super::page::DeckPage;

#[derive(Clone, Copy)]
pub enum Adding {
    Files,
    Folder,
    Beginners(Theme),
}

pub fn show_menu(ui: &mut Ui, cx: &Cx, is_primary: bool) -> Option<Adding> {
    let button =
        Button::new(&cx.text.get("deck-add")).icon(Icon::Plus).primary(is_primary).show(ui);
    let mut chosen = None;
    widgets::menu(ui, &button, 340.0, |ui| {
        for (label, adding) in
            [("deck-add-files", Adding::Files), ("deck-add-folder", Adding::Folder)]
        {
            chosen = widgets::menu_item(ui, &cx.text.get(label), "", false)
                .then_some(adding)
                .or(chosen.take());
        }
        widgets::rule(ui);
        for &theme in Theme::ALL {
            let count = PROBLEMS.iter().filter(|beginner| beginner.theme == theme).count();
            let (label, note) = (
                cx.text.get(&format!("problems-{theme}")),
                say!(cx.text, "deck-add-beginners", count = count),
            );
            if widgets::menu_item(ui, &label, &note, false) {
                chosen = Some(Adding::Beginners(theme));
            }
        }
    });
    chosen
}

impl DeckPage {
    pub(super) fn add(&mut self, cx: &mut Cx, adding: Adding) {
        let (kind, reading) = (cx.text.get("library-file-kind"), cx.reading());
        match adding {
            Adding::Files => cx.platform.send(Outgoing::ChooseFiles { kind, reading }),
            Adding::Folder => cx.platform.send(Outgoing::ChooseFolder(reading)),
            Adding::Beginners(theme) => {
                let title = cx.text.get(&format!("problems-{theme}"));
                let problems = PROBLEMS.iter().filter(|beginner| beginner.theme == theme).zip(1..);
                let cards = problems.flat_map(|(it, number)| {
                    Card::of_problem(&format!("{title} {number}"), &it.problem)
                });
                self.add_cards(cx, cards.collect(), Some(&title));
            }
        }
    }

    /// Takes the records that have been opened, dropped or pasted on the page.
    pub(super) fn take_studies(&mut self, cx: &mut Cx) {
        let Some(studies) = self.game.arrivals.borrow_mut().studies.pop() else { return };
        let files = || studies.entries.iter().map(|entry| &*entry.file);
        let lone = files().next().filter(|&first| files().all(|file| file == first));
        let title = lone.and_then(|file| Some(file.rsplit_once('.')?.0.to_owned()));
        match Book::of(studies) {
            Ok(book) => {
                self.skipped = book.skips(&cx.text);
                self.unanswered_note = book.unanswered_note(&cx.text);
                self.add_cards(cx, book.cards, title.as_deref());
            }
            Err(error) => super::refuse(cx, &error),
        }
        cx.egui.request_repaint();
    }

    /// A deck that has not been named takes the `title` of its first cards.
    fn add_cards(&mut self, cx: &mut Cx, cards: Vec<Card>, title: Option<&str>) {
        let title = title.filter(|_| self.is_new && !self.is_named);
        let offered = cards.len();
        let added = self.game.edit_deck(cx, &self.id, |deck| {
            if let Some(title) = title.filter(|_| deck.cards.is_empty() && offered > 0) {
                deck.name = Deck::tidy_name(title);
            }
            deck.add(cards)
        });
        added.into_iter().for_each(|added| tell_added(cx, added, offered));
    }
}

pub fn tell_added(cx: &mut Cx, added: usize, offered: usize) {
    cx.toast(match offered - added {
        0 => say!(cx.text, "deck-added", count = added),
        known => say!(cx.text, "deck-added-some", count = added, known = known),
    });
}
