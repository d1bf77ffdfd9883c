//! The list of games in the forms that storage, rooms, workers and screens each need.

use gridhall_core::Download;
use gridhall_play::prelude::*;
use gridhall_play::{JobAnswer, JobRequest, run_job};
use gridhall_rooms::{RoomGame, RoomGames};
use gridhall_storage::{Catalog, StoredGame};
use gridhall_text::SHARED;
use serde::Deserialize;

use crate::any_game::{TakeRecords, Typed};
use crate::{AnyGame, FileError, Opened};

/// One game of the list.
pub struct Entry {
    stored: StoredGame,
    room: RoomGame,
    ui: UiEntry,
}

type OpenUi = Box<dyn Fn(&StoredSettings) -> Box<dyn AnyGame> + Send + Sync>;

struct UiEntry {
    kind: GameKind,
    messages: Messages,
    run_job: fn(&JobRequest, &Worker) -> serde_json::Result<JobAnswer>,
    downloads: &'static [Download],
    download_for: fn(&JobRequest) -> Option<&'static Download>,
    find_level: fn(&str) -> Option<Result<String, &'static str>>,
    is_own_file: fn(&str, &[u8]) -> bool,
    open: OpenUi,
}

impl Entry {
    pub fn of<U: Pages + RoomUi>() -> Self {
        Self::with_records::<U>(|_, _, _| Vec::new())
    }

    /// For a game that opens other programs' records.
    pub fn with_records<U: Pages + RoomUi>(take_records: TakeRecords<U>) -> Self {
        let open: OpenUi =
            Box::new(move |settings| Box::new(Typed { ui: U::new(settings), take_records }));
        let ui = UiEntry {
            kind: U::Game::KIND,
            messages: U::MESSAGES,
            run_job: run_job::<U::Job>,
            downloads: U::Job::downloads(),
            download_for: |request| U::Job::deserialize(&request.job).ok()?.download(),
            find_level: U::find_level,
            is_own_file: U::is_own_file,
            open,
        };
        let stored = StoredGame::of::<U::Game, U::Progress>();
        Self { stored, room: RoomGame::of::<U::Game>(), ui }
    }
}

pub struct Games {
    pub catalog: Catalog,
    pub rooms: RoomGames,
    uis: Vec<UiEntry>,
}

impl Games {
    pub(crate) fn new(entries: Vec<Entry>) -> Self {
        let (stored, rooms, uis) =
            entries.into_iter().map(|it| (it.stored, it.room, it.ui)).collect();
        Self { catalog: Catalog::new(stored), rooms: RoomGames::new(rooms), uis }
    }

    /// The game of this name, if there is one.
    pub fn find(&self, name: &str) -> Option<GameKind> {
        self.catalog.kinds().find(|kind| kind.name() == name)
    }

    /// All that the window can say.
    pub fn messages(&self) -> impl Iterator<Item = Messages> {
        let of_games = self.uis.iter().map(|ui| ui.messages);
        [SHARED, gridhall_formats::MESSAGES, gridhall_study::MESSAGES].into_iter().chain(of_games)
    }

    pub fn text(&self, language: Language) -> Text {
        Text::new(language, self.messages())
    }

    /// Gives the last answer, or why there is none.
    pub fn run_job(&self, request: &JobRequest, worker: &Worker) -> Result<JobAnswer, String> {
        let ui = self.uis.iter().find(|ui| ui.kind == request.game).ok_or("unknown game")?;
        (ui.run_job)(request, worker).map_err(|error| error.to_string())
    }

    pub fn downloads(&self) -> impl Iterator<Item = &'static Download> {
        self.uis.iter().flat_map(|ui| ui.downloads)
    }

    /// What a browser has yet to fetch for this job.
    pub fn missing_download(&self, request: &JobRequest) -> Option<&'static Download> {
        let ui = self.uis.iter().find(|ui| ui.kind == request.game)?;
        (ui.download_for)(request).filter(|download| download.bytes().is_none())
    }

    /// The shared level in `text`, if it has the code of one.
    pub fn find_level(&self, text: &str) -> Option<Result<Opened, FileError>> {
        let (game, code) =
            self.uis.iter().find_map(|ui| Some((ui.kind, (ui.find_level)(text)?)))?;
        Some(code.map(|code| Opened::Level(game, code)).map_err(FileError::Level))
    }

    /// The game that reads this file itself, if one does.
    pub fn owner_of(&self, name: &str, bytes: &[u8]) -> Option<GameKind> {
        self.uis.iter().find(|ui| (ui.is_own_file)(name, bytes)).map(|ui| ui.kind)
    }

    pub fn open(&self, settings: &StoredSettings) -> GameUis {
        GameUis(self.uis.iter().map(|ui| (ui.open)(settings)).collect())
    }
}

/// The games of one window, with their settings and progress. Clones share them.
#[derive(Clone)]
pub struct GameUis(Rc<[Box<dyn AnyGame>]>);

impl GameUis {
    pub fn iter(&self) -> impl Iterator<Item = &dyn AnyGame> {
        self.0.iter().map(Box::as_ref)
    }

    /// # Panics
    /// If the list has no such game. Storage, rooms and links let no other name through.
    pub fn get(&self, kind: GameKind) -> &dyn AnyGame {
        self.iter().find(|game| game.facts().kind == kind).expect("the game is in the list")
    }

    pub fn first(&self) -> GameKind {
        self.0[0].facts().kind
    }

    /// Each game with its name, for tabs.
    pub fn names(&self, text: &Text) -> Vec<(GameKind, String)> {
        self.iter().map(|game| game.facts().kind).map(|kind| (kind, text.game(kind))).collect()
    }
}
