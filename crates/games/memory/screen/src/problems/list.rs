//! The page of problems.

use gridhall_memory::Memory;
use gridhall_memory_problems::beginners::{PROBLEMS, Theme};
use gridhall_play::Shelf;
use gridhall_play::prelude::*;
use gridhall_study::LibraryPage;

use super::{Books, ProblemBoard, Sight, Source};
use crate::MemoryUi;

struct ProblemsPage {
    game: MemoryUi,
}

impl MemoryUi {
    pub(crate) fn problems_page(&self) -> Route {
        let game = self.clone();
        Route::open(Placement::Once, move |_| ProblemsPage { game: game.clone() })
    }

    fn beginners_problem(&self, index: usize) -> Route {
        let game = self.clone();
        Route::open(Placement::OnTop, move |_| {
            PlayScreen::new(ProblemBoard::new(game.clone(), Source::Beginners(index)))
        })
    }
}

impl ProblemsPage {
    fn show_ways_on(&self, ui: &mut Ui, cx: &mut Cx, next: Option<usize>) {
        let sights = Sight::NAMED.map(|(sight, name)| (sight, cx.text.get(name)));
        self.game.sight.change(cx, |sight| _ = choice(ui, sight, &sights));
        ui.add_space(GAP);
        let labels =
            ["problems-solve", "problems-open", "problems-books"].map(|it| cx.text.get(it));
        let [solve, open, books] = labels.each_ref().map(|label| Button::new(label));
        match widgets::buttons(ui, [solve.primary(true), open, books]) {
            Some(0) => cx.go(self.game.beginners_problem(next.unwrap_or(0))),
            Some(1) => cx.go(Route::OpenFile),
            Some(_) => cx.go(LibraryPage::new(Rc::new(Books(self.game.clone()))).route()),
            None => {}
        }
        ui.add_space(GAP);
    }
}

impl Screen for ProblemsPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let solved =
            |index: usize| self.game.practice.borrow().problems.solved(&PROBLEMS[index].key);
        let next = (0..PROBLEMS.len()).find(|&index| solved(index).is_none());
        page(ui, cx, "problems", 860.0, |ui, cx| {
            let (title, note) =
                (cx.text.get("problems-welcome"), cx.text.get("problems-welcome-note"));
            section(ui, &title, &note, |ui| self.show_ways_on(ui, cx, next));
            for &theme in Theme::ALL {
                let indices = (0..PROBLEMS.len()).filter(|&index| PROBLEMS[index].theme == theme);
                let puzzles = indices.map(|index| (index, solved(index))).collect();
                let title = cx.text.get(&format!("problems-{theme}"));
                if let Some(index) = (Shelf { puzzles, next, scrolls: false }).show(ui, cx, &title)
                {
                    cx.go(self.game.beginners_problem(index));
                }
            }
        });
    }

    fn enter(&mut self, cx: &mut Cx) {
        cx.refresh_progress(Memory::KIND);
    }

    fn subject(&self) -> Subject {
        Subject { expects: Some(Expected::Problems(Memory::KIND)), ..Subject::of(Memory::KIND) }
    }
}
