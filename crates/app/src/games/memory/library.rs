//! Opening Go records, and choosing one of their games.

use egui::{Event, Ui};
use gridhall_core::GameKind;
use gridhall_formats::{Shelf, Shelved, limits};
use gridhall_text::{Text, grouped, say};

use crate::context::Cx;
use crate::messages::announce;
use crate::screen::{Go, Screen};
use crate::theme::{GAP, SMALL_GAP, Style};
use crate::widgets::{self, Button, Icon, Row};
use crate::{Expected, GoRecords, Outgoing};

const GAMES_A_PAGE: usize = 50;
/// A shorter list needs no search.
const SEARCHED_FROM: usize = 8;
const SEARCH_CHARS: usize = 100;

#[derive(Default)]
pub struct Library {
    search: String,
    /// The places on the shelf of the games that match the search.
    matches: Option<Vec<usize>>,
    page: usize,
}

impl Screen for Library {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if !ui.text_edit_focused() {
            read_paste(ui, cx);
        }
        widgets::page(ui, cx, "library", 820.0, |ui, cx| {
            let (title, note) = (cx.text.get("library-open"), cx.text.get("library-note"));
            widgets::section(ui, &title, &note, |ui| {
                show_sources(ui, cx);
                ui.add_space(GAP);
            });
            let chosen = match &cx.go_records {
                Some(GoRecords::Loaded(shelf)) if !shelf.games.is_empty() => {
                    self.show_games(ui, cx, shelf)
                }
                _ => None,
            };
            chosen.into_iter().for_each(|index| cx.go(Go::Pick(index)));
        });
    }

    fn expects(&self) -> Option<Expected> {
        Some(Expected::GoRecords)
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Memory)
    }
}

fn read_paste(ui: &Ui, cx: &mut Cx) {
    let pasted = |event: &Event| match event {
        Event::Paste(text) => Some(text.clone()),
        _ => None,
    };
    if let Some(text) = ui.input(|input| input.events.iter().find_map(pasted)) {
        cx.platform.send(Outgoing::ReadGoText { name: cx.text.get("library-pasted"), text });
    }
}

fn show_sources(ui: &mut Ui, cx: &mut Cx) {
    if let Some(GoRecords::Loading(share)) = cx.go_records {
        let status = say!(cx.text, "library-loading", percent = (100.0 * share) as u32);
        if widgets::loading(ui, &cx.text, &status, share) {
            cx.platform.send(Outgoing::StopGoRecords);
        }
        return;
    }
    let button = |ui: &mut Ui, key, shortcut| {
        Button::new(&cx.text.get(key)).key(shortcut).fill(ui).clicked()
    };
    let [files, folder, paste] = ui.columns_const(|[a, b, c]| {
        [
            button(a, "library-files", ""),
            button(b, "library-folder", ""),
            button(c, "library-paste", "Ctrl+V"),
        ]
    });
    if files {
        cx.platform.send(Outgoing::ChooseGoFiles { kind: cx.text.get("library-file-kind") });
    } else if folder {
        cx.platform.send(Outgoing::ChooseGoFolder);
    } else if paste {
        ui.send_viewport_cmd(egui::ViewportCommand::RequestPaste);
    }
    if let Some(GoRecords::Loaded(shelf)) = &cx.go_records {
        show_faults(ui, cx, shelf);
    }
}

fn show_faults(ui: &mut Ui, cx: &Cx, shelf: &Shelf) {
    let text = &cx.text;
    let number = |limit: usize| grouped(limit as u32);
    let warning = match (shelf.games.is_empty(), shelf.skipped.is_empty()) {
        _ if shelf.is_full => Some(say!(
            text,
            "library-full",
            games = number(limits::GAMES),
            size = number(limits::TOTAL_BYTES >> 20),
            files = number(limits::LISTED)
        )),
        (true, true) => Some(text.get("library-no-files")),
        (true, false) => Some(text.get("library-none")),
        (false, _) => None,
    };
    if let Some(warning) = warning {
        ui.add_space(GAP);
        announce(&widgets::paragraph(ui, &warning, Style::Strong, cx.palette.accent));
    }
    let skipped = shelf.skipped.iter();
    widgets::skipped_list(
        ui,
        text,
        skipped.map(|(file, number, skip)| (text.go_place(file, *number), text.go_skip(skip))),
    );
}

/// What a record says of a game besides its players.
pub fn details(text: &Text, Shelved { file, number, game }: &Shelved) -> String {
    let (info, place) = (&game.info, text.go_place(file, *number));
    let name = text.go_game(info, &place);
    let mut parts = vec![info.date.as_str(), &info.result, &info.title, &place];
    parts.retain(|part| !part.is_empty() && *part != name);
    parts.join(" · ")
}

pub fn name(text: &Text, Shelved { file, number, game }: &Shelved) -> String {
    text.go_game(&game.info, &text.go_place(file, *number))
}

fn search(shelf: &Shelf, words: &str) -> Vec<usize> {
    let words = words.to_lowercase();
    let matches = |Shelved { file, number, game }: &Shelved| {
        let (info, number) = (&game.info, number.map(|number| number.to_string()));
        let all =
            [&info.black, &info.white, &info.title, &info.date, &**file].join(" ").to_lowercase();
        words.split_whitespace().all(|word| all.contains(word) || number.as_deref() == Some(word))
    };
    (0..shelf.games.len()).filter(|&index| matches(&shelf.games[index])).collect()
}

impl Library {
    /// Gives the game that is chosen.
    fn show_games(&mut self, ui: &mut Ui, cx: &Cx, shelf: &Shelf) -> Option<usize> {
        let (text, count) = (&cx.text, shelf.games.len());
        ui.add_space(16.0);
        let title = say!(text, "library-games", count = count);
        widgets::section(ui, &title, "", |ui| {
            if count >= SEARCHED_FROM {
                if widgets::text_field(
                    ui,
                    &text.get("library-search"),
                    &mut self.search,
                    SEARCH_CHARS,
                )
                .changed()
                {
                    self.matches =
                        (!self.search.trim().is_empty()).then(|| search(shelf, &self.search));
                    self.page = 0;
                }
                ui.add_space(GAP);
            }
            let total = self.matches.as_ref().map_or(count, Vec::len);
            let places = self.show_pager(ui, cx, total);
            let mut chosen = None;
            for index in
                places.map(|place| self.matches.as_ref().map_or(place, |matches| matches[place]))
            {
                let shelved = &shelf.games[index];
                let row = Row {
                    title: &name(text, shelved),
                    note: &details(text, shelved),
                    value: &say!(text, "count-moves", count = shelved.game.moves()),
                    action: &text.get("library-choose"),
                    ..Row::default()
                };
                chosen = row.show(ui).then_some(index).or(chosen);
            }
            chosen
        })
    }

    /// Gives the places in the list that are on this page.
    fn show_pager(&mut self, ui: &mut Ui, cx: &Cx, total: usize) -> std::ops::Range<usize> {
        let first = self.page * GAMES_A_PAGE;
        let end = total.min(first + GAMES_A_PAGE);
        if total == 0 {
            widgets::paragraph(ui, &cx.text.get("library-no-match"), Style::Body, cx.palette.quiet);
            ui.add_space(GAP);
        } else if total > GAMES_A_PAGE {
            ui.horizontal(|ui| {
                let mut turn = |icon, key, enabled| {
                    Button::icon_only(icon, &cx.text.get(key)).enabled(enabled).show(ui).clicked()
                };
                self.page -= usize::from(turn(Icon::Left, "library-previous", first > 0));
                self.page += usize::from(turn(Icon::Right, "library-next", end < total));
                let [first, last, total] = [first + 1, end, total].map(|n| grouped(n as u32));
                let range =
                    say!(cx.text, "library-range", first = first, last = last, total = total);
                widgets::line(ui, &range, Style::Small, cx.palette.quiet);
            });
            ui.add_space(SMALL_GAP);
        }
        first..end
    }
}
