//! Decks, homework and worksheets on their way to files, and from them.

use gridhall_core::limits::NAME_CHARS;
use gridhall_core::{clean_name, harmless_name};
use gridhall_memory::Memory;
use gridhall_memory_decks::{
    Card, Deck, DeckError, File, Homework, Pupil, Update, new_id, worksheet,
};
use gridhall_memory_progress::{Decks, Imported};
use gridhall_play::NamedFile;
use gridhall_play::prelude::*;

use super::deck_name;
use crate::MemoryUi;

/// So many files that could not be opened are named.
const FAULTS_NAMED: usize = 5;

pub fn save(cx: &mut Cx, name: String, format: Format, bytes: Vec<u8>) {
    NamedFile { game: Memory::KIND, name, format, bytes }.save(cx);
}

pub fn export_deck(cx: &mut Cx, deck: &Deck) {
    save(cx, deck_name(&cx.text, deck), Format::Deck, deck.to_file());
}

pub fn save_worksheet(cx: &mut Cx, deck: &Deck, is_wanted: impl Fn(&Card) -> bool) {
    let name = deck_name(&cx.text, deck);
    let page = worksheet(&cx.text, &name, deck.cards.iter().filter(|card| is_wanted(card)));
    save(cx, name, Format::Html, page.into());
}

impl MemoryUi {
    /// The player, as a teacher's table knows them.
    pub(crate) fn pupil(&self, cx: &mut Cx) -> Pupil {
        if self.pupil_id.get().is_empty() {
            let id = new_id(cx.platform.random());
            self.pupil_id.change(cx, |own| *own = id);
        }
        Pupil { id: self.pupil_id.get().clone(), name: harmless_name(&cx.settings.player) }
    }

    pub(crate) fn homework<'a>(
        &self,
        cx: &mut Cx,
        all: &Decks,
        decks: impl IntoIterator<Item = &'a Deck>,
    ) -> Homework {
        Homework::new(self.pupil(cx), decks, |key| Some(all.schedule(key)?.mark))
    }

    pub(super) fn show_handing_in(&self, ui: &mut Ui, cx: &mut Cx, decks: &Decks, deck: &Deck) {
        let set = || deck.cards.iter().filter(|card| deck.received.contains(&card.id));
        let tried = set().filter(|card| decks.schedule(card.key()).is_some()).count();
        let title = say!(cx.text, "homework-done", count = tried, total = set().count());
        section(ui, &title, &cx.text.get("homework-note"), |ui| {
            // In a household a name tells the players apart, so it is changed only on their page.
            if !cx.household.is_shared() {
                let (label, name) = (cx.text.get("your-name"), &mut cx.settings.player);
                if field(ui, &label, |ui| widgets::text_field(ui, &label, name, NAME_CHARS))
                    .changed()
                {
                    *name = clean_name(name);
                }
            }
            let has_name =
                !harmless_name(&cx.settings.player).is_empty() || cx.household.is_shared();
            if Button::new(&cx.text.get("homework-save")).enabled(has_name).show(ui).clicked() {
                let homework = self.homework(cx, decks, [deck]);
                let name = format!("{} - {}", cx.text.player(&homework.pupil.name), deck.name);
                save(cx, name, Format::Homework, homework.to_file());
            }
            ui.add_space(GAP);
        });
    }

    /// Gives its id, and tells the player what has changed.
    pub(crate) fn import_deck(&self, cx: &mut Cx, deck: Deck) -> Result<String, DeckError> {
        let (name, is_known) =
            (deck_name(&cx.text, &deck), self.practice.borrow().decks.get(&deck.id).is_some());
        let (id, Update { added, changed, removed }) = self.change_decks(cx, |decks| {
            decks.import(deck).map(|Imported { id, update, requests }| ((id, update), requests))
        })?;
        cx.toast(match (is_known, added + changed + removed) {
            (false, _) => say!(cx.text, "deck-imported", name = name, count = added),
            (true, 0) => say!(cx.text, "deck-current", name = name),
            (true, _) => {
                say!(
                    cx.text,
                    "deck-updated",
                    name = name,
                    added = added,
                    changed = changed,
                    removed = removed
                )
            }
        });
        Ok(id)
    }

    /// Takes the decks and the homework that have been opened, and goes to the last.
    pub(super) fn take_files(&self, cx: &mut Cx) {
        if !self.practice.borrow().decks.is_loaded() {
            return;
        }
        let files = std::mem::take(&mut self.arrivals.borrow_mut().files);
        let (mut faults, mut pupils) = (Vec::new(), 0);
        for (path, content) in files {
            let opened = File::read(&content.0).and_then(|file| match file {
                File::Deck(deck) => {
                    Ok(self.deck_page(&self.import_deck(cx, deck)?, Placement::OnTop))
                }
                File::Homework(it) if it.pupil.id == *self.pupil_id.get() => {
                    Err(DeckError::OwnHomework)
                }
                File::Homework(homework) => {
                    let id = self.change_decks(cx, |decks| decks.take_homework(&homework))?;
                    pupils += 1;
                    cx.toast(say!(cx.text, "homework-taken", count = pupils));
                    Ok(self.results_page(&id))
                }
            });
            match opened {
                Ok(route) => cx.go(route),
                Err(error) => {
                    let path = gridhall_formats::place(&cx.text, &path, None);
                    faults.push(say!(
                        cx.text,
                        "file-not-opened",
                        path = path,
                        cause = error.describe(&cx.text)
                    ));
                }
            }
        }
        let more = faults.split_off(faults.len().min(FAULTS_NAMED)).len();
        faults.extend((more > 0).then(|| say!(cx.text, "import-more-skipped", count = more)));
        if !faults.is_empty() {
            cx.alerts.banner(faults.join("\n"));
        }
    }
}
