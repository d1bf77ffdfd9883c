//! What Memory Go adds to the shared pages.

use gridhall_memory::{Memory, Setup};
use gridhall_memory_decks::File;
use gridhall_memory_progress::Practice;
use gridhall_play::game::{HallButton, HallNote, Suggestion};
use gridhall_play::prelude::*;
use gridhall_storage::{Blob, GameActivity};

use crate::{MemoryUi, lessons, progress};

impl Pages for MemoryUi {
    type Progress = Practice;

    const LESSONS: usize = lessons::COUNT;
    const COVER: usize = 1;
    const KEYS: &[(&str, &str)] =
        &[("D", "memory-submit"), ("K", "keep"), ("P", "pause"), ("N", "new-game")];

    fn paint_lesson(&self, painter: &Painter, cx: &Cx, area: Rect, lesson: usize) {
        lessons::paint(painter, cx, area, lesson);
    }

    fn set_progress(&self, mut practice: Practice) {
        self.progress_version.update(|version| version + 1);
        self.whole_games.borrow_mut().merge(std::mem::take(&mut practice.recitals));
        // Storage may be behind with the decks, the trainer's count, and what has been solved.
        let mut before = self.practice.replace(practice);
        let now = &mut *self.practice.borrow_mut();
        before.decks.merge(std::mem::take(&mut now.decks));
        now.decks = before.decks;
        now.trainer.merge(before.trainer);
        now.problems.merge(before.problems);
    }

    fn achievements(&self, text: &Text, _: &GameActivity) -> Vec<String> {
        let Practice { held, decks, .. } = &*self.practice.borrow();
        let held = held.iter().map(|&(_, stones)| stones as usize).max().unwrap_or(0);
        let shapes = decks
            .all()
            .flat_map(|deck| &deck.cards)
            .filter(|it| decks.schedule(it.key()).is_some());
        let counts = [("memory-achieved-held", held), ("memory-achieved-shapes", shapes.count())];
        let counts = counts.into_iter().filter(|&(_, count)| count > 0);
        counts.map(|(message, count)| say!(text, message, count = count)).collect()
    }

    fn suggestion(&self, cx: &Cx, _: &Overview) -> Option<Suggestion> {
        let decks = &self.practice.borrow().decks;
        let (title, note) = match decks.due(cx.today()).count() {
            0 => {
                decks.first_new()?;
                ("memory-next-shape", cx.text.get("memory-next-shape-note"))
            }
            due => ("memory-next-review", say!(cx.text, "decks-today", count = due)),
        };
        Some(Suggestion { title: cx.text.get(title), note, route: self.decks_page() })
    }

    /// Moves say little of how far a round has come.
    fn hall_label(text: &Text, _: &Setup, is_in_progress: bool) -> Option<String> {
        is_in_progress.then(|| text.get("hall-continue"))
    }

    fn hall_note(&self, cx: &Cx) -> Option<HallNote> {
        let (text, Practice { held, decks, .. }) = (&cx.text, &*self.practice.borrow());
        let held = held.iter().map(|&(_, stones)| stones).max().filter(|&stones| stones > 0)?;
        let next = match decks.due(cx.today()).count() {
            0 => say!(text, "memory-hall-more", count = held.saturating_add(1)),
            due => say!(text, "memory-hall-due", count = due),
        };
        Some(HallNote { reached: say!(text, "memory-hall-held", count = held), next })
    }

    fn hall_button(&self, cx: &Cx) -> Option<HallButton> {
        let (decks, games) = (&self.practice.borrow().decks, self.whole_games.borrow());
        // A game that is also a card counts by its stretches, if any is due.
        let is_counted =
            |key: &str| games.games.iter().any(|it| it.key == key && it.due_count(cx.today()) > 0);
        let cards = decks
            .due(cx.today())
            .filter(|(_, it)| it.stretches.is_none() || !is_counted(it.key()))
            .count();
        let due = cards + games.due_count(cx.today());
        let route = if cards == 0 && due > 0 { self.whole_games_page() } else { self.decks_page() };
        let label = match due {
            0 => cx.text.get("decks"),
            _ => say!(cx.text, "decks-due", count = due),
        };
        Some(HallButton { label, is_urgent: due > 0, route })
    }

    fn is_own_file(name: &str, bytes: &[u8]) -> bool {
        File::is_one(bytes)
            || matches!(Format::of(name.as_ref()), Some(Format::Deck | Format::Homework))
    }

    fn open_files(&self, files: Vec<(String, Blob)>) -> Option<Route> {
        self.arrivals.borrow_mut().files.extend(files);
        Some(self.decks_page())
    }

    fn show_settings(&self, ui: &mut Ui, cx: &mut Cx) {
        ui.add_space(16.0);
        section(ui, &cx.text.game(Memory::KIND), "", |ui| {
            self.untimed.show_toggle(ui, cx, "settings-memory-untimed")
        });
    }

    fn show_statistics(&self, ui: &mut Ui, cx: &Cx) {
        progress::show_progress(ui, cx, &self.practice.borrow());
    }
}
