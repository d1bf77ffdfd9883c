//! The page of whole games.

use gridhall_memory::Memory;
use gridhall_memory_progress::{Learnt, WholeGames};
use gridhall_play::prelude::*;

use super::{strip, words};
use crate::MemoryUi;

#[derive(Clone)]
struct WholeGamesPage(MemoryUi);

impl MemoryUi {
    pub(crate) fn whole_games_page(&self) -> Route {
        let page = WholeGamesPage(self.clone());
        Route::open(Placement::Once, move |_| page.clone())
    }
}

impl WholeGamesPage {
    fn show_today(&self, ui: &mut Ui, cx: &mut Cx, all: &WholeGames) {
        let unfinished = || all.games.iter().filter(|it| it.first_new().is_some());
        let begun = unfinished().find(|it| it.is_begun());
        let (next, label) = match (all.first_due(cx.today()), begun) {
            (Some(due), _) => (Some(due), "decks-review"),
            (None, Some(begun)) => (Some(begun), "kifu-go-on"),
            (None, None) => (unfinished().next(), "kifu-begin"),
        };
        let unseen = all.games.iter().find(|it| !it.is_seen);
        let title = match all.due_count(cx.today()) {
            0 => cx.text.get("kifu-welcome"),
            count => say!(cx.text, "kifu-today", count = count),
        };
        section(ui, &title, &cx.text.get("kifu-welcome-note"), |ui| {
            let labels = [label, "kifu-guess-new", "library"].map(|it| cx.text.get(it));
            let import = format!("{}…", labels[2]);
            let buttons = [
                Button::new(&labels[0]).primary(true).enabled(next.is_some()),
                Button::new(&labels[1]).enabled(unseen.is_some()),
                Button::new(&import),
            ];
            let open = |it: &Learnt, guesses| self.0.whole_game(it.game.clone(), guesses);
            let route = widgets::buttons(ui, buttons).and_then(|index| match index {
                0 => next.map(|it| open(it, false)),
                1 => unseen.map(|it| open(it, true)),
                _ => Some(self.0.library_page()),
            });
            route.into_iter().for_each(|route| cx.go(route));
            ui.add_space(GAP);
        });
    }

    fn show_game(&self, ui: &mut Ui, cx: &mut Cx, learnt: &Learnt) {
        let (text, is_due) = (&cx.text, learnt.due_count(cx.today()) > 0);
        let row = Row {
            title: &words::name(text, &learnt.game),
            note: &match learnt.is_begun() {
                true => strip::words(text, learnt),
                false => words::details(text, &learnt.game),
            },
            action: &text.get(if is_due { "decks-review" } else { "kifu-open" }),
            urgent: is_due,
            ..Row::default()
        };
        if row.show(ui) {
            cx.go(self.0.whole_game(learnt.game.clone(), false));
        }
        if learnt.is_begun() {
            strip::show(ui, cx, learnt, 0..0);
            ui.add_space(SMALL_GAP);
        }
    }
}

impl Screen for WholeGamesPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let all = &*self.0.whole_games.borrow();
        page(ui, cx, "whole-games", 820.0, |ui, cx| {
            self.show_today(ui, cx, all);
            if all.unreadable > 0 {
                let words = say!(cx.text, "kifu-unreadable", count = all.unreadable);
                paragraph(ui, &words, Style::Small, cx.palette.accent);
            }
            let (own, famous): (Vec<_>, _) =
                all.games.iter().partition(|it| it.is_begun() || !it.game.is_famous);
            for (title, games) in [("kifu-own", own), ("kifu-famous", famous)] {
                if !games.is_empty() {
                    ui.add_space(16.0);
                    section(ui, &cx.text.get(title), "", |ui| {
                        games.iter().for_each(|learnt| self.show_game(ui, cx, learnt));
                    });
                }
            }
            ui.add_space(GAP);
            paragraph(ui, &cx.text.get("kifu-credit"), Style::Small, cx.palette.quiet);
        });
    }

    fn enter(&mut self, cx: &mut Cx) {
        cx.refresh_progress(Memory::KIND);
    }

    fn subject(&self) -> Subject {
        Subject { expects: Some(Expected::Collection(Memory::KIND)), ..Subject::of(Memory::KIND) }
    }
}
