//! Decks of cards: studying them, changing them, and a teacher's work with them.

mod adding;
mod choosing;
mod files;
mod keep;
mod list;
mod page;
mod results;
mod studying;
mod tiles;

use gridhall_formats::Studies;
use gridhall_memory::Memory;
use gridhall_memory_decks::{Deck, DeckError, new_id};
use gridhall_memory_progress::Decks;
use gridhall_play::prelude::*;
use gridhall_storage::{Blob, Request};

use crate::MemoryUi;

/// What has been opened, and waits for its page. That takes it once storage has told what decks there are.
#[derive(Default)]
pub struct Arrivals {
    /// Decks and homework, each with its name.
    pub files: Vec<(String, Blob)>,
    pub studies: Vec<Studies>,
}

pub fn deck_name(text: &Text, deck: &Deck) -> String {
    match deck.name.as_str() {
        _ if deck.id == Decks::STARTER => text.get("decks-starter"),
        "" => text.get("deck-new"),
        name => name.into(),
    }
}

pub fn refuse(cx: &mut Cx, error: &DeckError) {
    cx.alerts.complain(say!(cx.text, "deck-not-changed", cause = error.describe(&cx.text)));
}

fn tally(cx: &Cx, decks: &Decks, deck: &Deck) -> String {
    let (new, due) = (decks.new_cards(deck).count(), decks.due_in(deck, cx.today()).count());
    say!(cx.text, "decks-tally", count = deck.cards.len(), new = new, due = due)
}

/// Buttons side by side, in as many rows as they need.
fn button_row(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = SMALL_GAP;
        buttons(ui);
    });
}

impl MemoryUi {
    /// Stores what `change` does to the decks, and gives the rest of its result.
    pub(crate) fn change_decks<T>(
        &self,
        cx: &mut Cx,
        change: impl FnOnce(&mut Decks) -> Result<(T, Vec<Request>), DeckError>,
    ) -> Result<T, DeckError> {
        let decks = &mut self.practice.borrow_mut().decks;
        let count = |decks: &Decks| decks.own().iter().map(|deck| deck.cards.len()).sum::<usize>();
        let (before, (result, requests)) = (count(decks), change(decks)?);
        requests.into_iter().for_each(|request| cx.store(request));
        self.progress_version.update(|version| version + 1);
        // A card that is new here may have been tried before.
        if count(decks) > before {
            cx.refresh_progress(Memory::KIND);
        }
        Ok(result)
    }

    /// `false` if it is refused, which the player is told.
    fn save_deck(&self, cx: &mut Cx, deck: Deck) -> bool {
        let saved = self.change_decks(cx, |decks| Ok(((), decks.save(deck)?)));
        saved.inspect_err(|error| refuse(cx, error)).is_ok()
    }

    /// `None` if the deck is gone, or the change is refused, which the player is told.
    pub(crate) fn edit_deck<T>(
        &self,
        cx: &mut Cx,
        id: &str,
        edit: impl FnOnce(&mut Deck) -> T,
    ) -> Option<T> {
        let Some(mut deck) = self.practice.borrow().decks.get(id).cloned() else {
            cx.alerts.complain(cx.text.get("deck-gone"));
            return None;
        };
        let result = edit(&mut deck);
        self.save_deck(cx, deck).then_some(result)
    }
}

/// It is not stored yet.
fn new_deck(cx: &mut Cx, name: &str) -> Deck {
    Deck::new(new_id(cx.platform.random()), name)
}
