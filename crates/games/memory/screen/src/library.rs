//! Opening Go records, and choosing one of their games.

use egui::Event;
use gridhall_formats::{Collection, Entry, Records, limits, place};
use gridhall_memory::Memory;
use gridhall_play::SourceId;
use gridhall_play::prelude::*;
use gridhall_study::{StudyGame, take_studies};

use crate::MemoryUi;
use crate::pager::Pager;
use crate::picker::Picker;
use crate::problems::Books;

const GAMES_A_PAGE: usize = 50;
/// A shorter list needs no search.
const SEARCHED_FROM: usize = 8;
const SEARCH_CHARS: usize = 100;

/// The Go records that were opened last.
#[derive(Default)]
pub struct Library {
    collection: Option<Collection>,
    origin: Option<Origin>,
    /// From 0 to 1, while files are being read.
    loading: Option<f32>,
    is_shown: bool,
    list: List,
}

/// The search, and the page of its results.
#[derive(Default)]
struct List {
    search: String,
    /// The places in the collection of the games that match the search.
    matches: Option<Vec<usize>>,
    pager: Pager,
}

impl MemoryUi {
    pub(crate) fn library_page(&self) -> Route {
        let game = self.clone();
        Route::open(Placement::Once, move |_| LibraryPage(game.clone()))
    }

    fn picker(&self, entry: &Entry, origin: Option<Origin>, source: Option<SourceId>) -> Route {
        let (game, entry) = (self.clone(), entry.clone());
        Route::open(Placement::OnTop, move |cx| {
            Picker::new(cx, game.clone(), &entry, origin, source)
        })
    }

    /// Gives where to show them. An import is shown when it starts, and no later. A lone game needs
    /// no choosing.
    pub fn take_records(&self, cx: &mut Cx, import: Import<Records>) -> Vec<Route> {
        if let Import::Loaded { name, source, content: Records::GoStudies(studies) } = import {
            let game: Rc<dyn StudyGame> = match cx.expected {
                Some(Expected::Studies(_)) => {
                    self.arrivals.borrow_mut().studies.push(studies);
                    return Vec::new();
                }
                Some(Expected::Problems(_)) => Rc::new(Books(self.clone())),
                _ => Rc::new(self.clone()),
            };
            return Vec::from_iter(take_studies(game, cx, &name, source, studies));
        }
        let library = &mut *self.library.borrow_mut();
        let is_new = library.loading.take().is_none();
        let mut routes = Vec::from_iter(is_new.then(|| self.library_page()));
        match import {
            Import::Loading(share) => library.loading = Some(share),
            Import::Loaded { source, content: Records::Go(mut new), .. } => {
                let origin = Origin::new(source, new.encoding);
                if let ([lone], []) = (&new.games[..], &new.skipped[..])
                    && (is_new || library.is_shown)
                {
                    routes.push(self.picker(lone, origin, source));
                }
                // A paste that holds no game does not cost the list that is open.
                match &mut library.collection {
                    Some(old) if new.games.is_empty() => new.games = std::mem::take(&mut old.games),
                    _ => library.origin = origin,
                }
                (library.collection, library.list) = (Some(new), List::default());
            }
            Import::Loaded { .. } | Import::Stopped => return Vec::new(),
        }
        if matches!(cx.expected, Some(Expected::Record(_))) || cx.reading().keeps_variations() {
            cx.toast(cx.text.get("library-offered"));
        }
        routes
    }
}

struct LibraryPage(MemoryUi);

impl Screen for LibraryPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let library = &mut *self.0.library.borrow_mut();
        library.is_shown = true;
        page(ui, cx, "library", 820.0, |ui, cx| {
            let (title, note) = (cx.text.get("library-open"), cx.text.get("library-note"));
            widgets::section(ui, &title, &note, |ui| {
                show_sources(ui, cx, library);
                ui.add_space(GAP);
            });
            let Library { collection, origin, loading, list, .. } = library;
            let shown = collection.as_ref().filter(|it| !it.games.is_empty() && loading.is_none());
            if let Some(collection) = shown
                && let Some(index) = list.show(ui, cx, collection, *origin)
            {
                cx.go(self.0.picker(&collection.games[index], *origin, None));
            }
        });
        let pasted =
            |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        let pasted = ui.input(|input| input.events.iter().find_map(pasted));
        if let Some(text) = pasted.filter(|_| !ui.text_edit_focused()) {
            let name = cx.text.get("library-pasted");
            cx.platform.send(Outgoing::ReadText { name, text, reading: cx.reading() });
        }
    }

    fn leave(&mut self, _: &mut Cx) {
        self.0.library.borrow_mut().is_shown = false;
    }

    fn subject(&self) -> Subject {
        Subject { expects: Some(Expected::Collection(Memory::KIND)), ..Subject::of(Memory::KIND) }
    }
}

fn show_sources(ui: &mut Ui, cx: &mut Cx, library: &Library) {
    if let Some(share) = library.loading {
        let status = say!(cx.text, "library-loading", percent = (100.0 * share) as u32);
        if widgets::loading(ui, &cx.text, &status, share) {
            cx.platform.send(Outgoing::StopCollecting);
        }
        return;
    }
    let buttons = [("library-files", ""), ("library-folder", ""), ("library-paste", "Ctrl+V")];
    let labels = buttons.map(|(label, shortcut)| (cx.text.get(label), shortcut));
    let clicked =
        widgets::buttons(ui, labels.iter().map(|(label, key)| Button::new(label).key(key)));
    let [files, folder, paste] = [0, 1, 2].map(|index| clicked == Some(index));
    if files {
        let kind = cx.text.get("library-file-kind");
        cx.platform.send(Outgoing::ChooseFiles { kind, reading: cx.reading() });
    } else if folder {
        cx.platform.send(Outgoing::ChooseFolder(cx.reading()));
    } else if paste {
        ui.send_viewport_cmd(egui::ViewportCommand::RequestPaste);
    }
    if let Some(collection) = &library.collection {
        show_faults(ui, cx, collection);
    }
}

fn show_faults(ui: &mut Ui, cx: &Cx, collection: &Collection) {
    let text = &cx.text;
    let most = [limits::GAMES, limits::TOTAL_BYTES >> 20, limits::LISTED];
    let [games, size, files] = most.map(|limit| grouped(limit as u32));
    let full = || say!(text, "library-full", games = games, size = size, files = files);
    let warning = match (collection.games.is_empty(), collection.skipped.is_empty()) {
        _ if collection.is_full => Some(full()),
        (true, true) => Some(text.get("library-no-files")),
        (true, false) => Some(text.get("library-none")),
        (false, _) => None,
    };
    if let Some(warning) = warning {
        ui.add_space(GAP);
        announce(&widgets::paragraph(ui, &warning, Style::Strong, cx.palette.accent));
    }
    let skipped = collection.skipped.iter();
    let named = skipped.map(|(file, at, skip)| (place(text, file, *at), skip.describe(text)));
    widgets::skipped_list(ui, text, named);
}

/// What a record says of a game besides its players.
pub fn details(text: &Text, Entry { file, number, game }: &Entry) -> String {
    let (info, place) = (&game.info, place(text, file, *number));
    let name = info.name(text, &place);
    let mut parts = vec![info.date.as_str(), &info.result, &info.title, &place];
    parts.retain(|part| !part.is_empty() && *part != name);
    parts.join(" · ")
}

pub fn name(text: &Text, Entry { file, number, game }: &Entry) -> String {
    game.info.name(text, &place(text, file, *number))
}

fn search(collection: &Collection, words: &str) -> Vec<usize> {
    let words = words.to_lowercase();
    let matches = |Entry { file, number, game }: &Entry| {
        let (info, number) = (&game.info, number.map(|number| number.to_string()));
        let all =
            [&info.black, &info.white, &info.title, &info.date, &**file].join(" ").to_lowercase();
        words.split_whitespace().all(|word| all.contains(word) || number.as_deref() == Some(word))
    };
    (0..collection.games.len()).filter(|&index| matches(&collection.games[index])).collect()
}

impl List {
    /// Gives the game that is chosen.
    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        collection: &Collection,
        origin: Option<Origin>,
    ) -> Option<usize> {
        let count = collection.games.len();
        ui.add_space(16.0);
        let title = say!(cx.text, "library-games", count = count);
        widgets::section(ui, &title, "", |ui| {
            if let Some(origin) = origin {
                origin.show_menu(ui, cx);
                ui.add_space(SMALL_GAP);
            }
            let text = &cx.text;
            if count >= SEARCHED_FROM {
                let label = text.get("library-search");
                if widgets::text_field(ui, &label, &mut self.search, SEARCH_CHARS).changed() {
                    self.matches =
                        (!self.search.trim().is_empty()).then(|| search(collection, &self.search));
                    self.pager = Pager::default();
                }
                ui.add_space(GAP);
            }
            let total = self.matches.as_ref().map_or(count, Vec::len);
            let mut chosen = None;
            if total == 0 {
                paragraph(ui, &text.get("library-no-match"), Style::Body, cx.palette.quiet);
                ui.add_space(GAP);
            }
            for place in self.pager.show(ui, cx, total, GAMES_A_PAGE) {
                let index = self.matches.as_ref().map_or(place, |matches| matches[place]);
                let entry = &collection.games[index];
                let row = Row {
                    title: &name(text, entry),
                    note: &details(text, entry),
                    value: &say!(text, "count-moves", count = entry.game.moves()),
                    action: &text.get("library-choose"),
                    ..Row::default()
                };
                chosen = row.show(ui).then_some(index).or(chosen);
            }
            chosen
        })
    }
}
