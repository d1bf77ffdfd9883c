//! The page of puzzles: those that are picked for the player, and all of them by theme.

use gridhall_gomoku::Gomoku;
use gridhall_gomoku_progress::{Solved, daily_puzzle};
use gridhall_gomoku_teaching::{PUZZLES, Theme};
use gridhall_play::Shelf;
use gridhall_play::prelude::*;

use super::puzzle::{Series, theme_key};
use crate::GomokuUi;

#[derive(Clone)]
struct PuzzleList {
    game: GomokuUi,
    /// The one whose puzzles are shown, in the place of the list.
    theme: Option<Theme>,
    tallies: Option<Tallies>,
}

/// Too much to work out for every frame.
#[derive(Clone)]
struct Tallies {
    revision: u32,
    solved: Vec<Option<Solved>>,
    rating: i32,
    missed: usize,
    own: usize,
}

impl GomokuUi {
    pub(crate) fn puzzle_list(&self) -> Route {
        let list = PuzzleList { game: self.clone(), theme: None, tallies: None };
        Route::open(Placement::Once, move |_| list.clone())
    }
}

impl Tallies {
    fn of(game: &GomokuUi) -> Self {
        let learning = game.learning();
        Self {
            revision: game.revision.get(),
            solved: PUZZLES.iter().map(|puzzle| learning.puzzles.solved(&puzzle.key())).collect(),
            rating: game.puzzle_rating(),
            missed: learning.missed().len(),
            own: game.own_puzzles().len(),
        }
    }

    fn of_theme(&self, theme: Theme) -> Vec<(usize, Option<Solved>)> {
        self.solved
            .iter()
            .copied()
            .enumerate()
            .filter(|&(index, _)| PUZZLES[index].theme == theme)
            .collect()
    }
}

impl PuzzleList {
    fn show_picks(&self, ui: &mut Ui, cx: &mut Cx, tallies: &Tallies) {
        let (text, today, mut chosen) = (&cx.text, cx.today(), None);
        section(
            ui,
            &text.get("puzzles-for-you"),
            &say!(text, "puzzles-rating", rating = tallies.rating),
            |ui| {
                if Button::new(&text.get("puzzles-train")).primary(true).fill(ui).clicked() {
                    chosen = Some(Series::Training);
                }
                ui.add_space(GAP);
                let is_done = self.game.learning().has_solved_daily(today);
                let count = |count: usize| (count > 0).then(|| count.to_string());
                for (key, series, value) in [
                    (
                        "puzzles-daily",
                        Series::Daily(today),
                        Some(if is_done { text.get("puzzle-solved") } else { String::new() }),
                    ),
                    ("puzzles-missed", Series::Missed, count(tallies.missed)),
                    ("puzzles-own", Series::OwnGames, count(tallies.own)),
                ] {
                    let Some(value) = &value else { continue };
                    let (good, action) =
                        (is_done && series == Series::Daily(today), &text.get("puzzles-solve"));
                    if (Row { title: &text.get(key), value, good, action, ..Row::default() })
                        .show(ui)
                    {
                        chosen = Some(series);
                    }
                }
            },
        );
        let (puzzle, series) = match chosen {
            None => return,
            Some(series @ Series::Daily(day)) => (daily_puzzle(day).clone(), series),
            Some(series) => self.game.next_puzzle(cx, series, None),
        };
        cx.go(self.game.puzzle(puzzle, series));
    }

    fn show_themes(&mut self, ui: &mut Ui, text: &Text, tallies: &Tallies) {
        section(ui, &text.get("puzzles-themes"), "", |ui| {
            for &theme in Theme::ALL {
                let puzzles = tallies.of_theme(theme);
                let solved = puzzles.iter().filter(|(_, solved)| solved.is_some()).count();
                let (title, value) =
                    (&text.get(&theme_key(theme)), &format!("{solved} / {}", puzzles.len()));
                if (Row {
                    title,
                    value,
                    good: solved == puzzles.len(),
                    action: &text.get("puzzles-see"),
                    ..Row::default()
                })
                .show(ui)
                {
                    self.theme = Some(theme);
                }
            }
        });
    }

    fn show_theme(&self, ui: &mut Ui, cx: &mut Cx, theme: Theme, tallies: &Tallies) {
        let note = Note::new(&cx.text, &theme_key(theme), Tone::Aside);
        paragraph(ui, &note.text, Style::Body, cx.palette.quiet);
        let puzzles = tallies.of_theme(theme);
        let next = puzzles.iter().find(|(_, solved)| solved.is_none()).map(|&(index, _)| index);
        if let Some(index) = (Shelf { puzzles, next, scrolls: false }).show(ui, cx, &note.title) {
            cx.go(self.game.puzzle(PUZZLES[index].clone(), Series::Theme(theme)));
        }
    }
}

impl Screen for PuzzleList {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let known = self.tallies.take().filter(|it| it.revision == self.game.revision.get());
        let tallies = known.unwrap_or_else(|| Tallies::of(&self.game));
        // Each has a place of its own to be scrolled to.
        let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt(self.theme.map(|it| it as u8)));
        page(ui, cx, "puzzles", if self.theme.is_some() { 960.0 } else { 640.0 }, |ui, cx| {
            match self.theme {
                Some(theme) => self.show_theme(ui, cx, theme, &tallies),
                None => {
                    self.show_picks(ui, cx, &tallies);
                    ui.add_space(16.0);
                    self.show_themes(ui, &cx.text, &tallies);
                }
            }
        });
        self.tallies = Some(tallies);
    }

    fn enter(&mut self, cx: &mut Cx) {
        self.tallies = None;
        cx.refresh_progress(Gomoku::KIND);
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        cx.egui.request_repaint();
        self.theme.take().is_none()
    }

    fn subject(&self) -> Subject {
        Subject::of(Gomoku::KIND)
    }
}
