//! What the window opens on, and how a link tells it.

use gridhall_play::prelude::*;
use gridhall_play::room::Connection;
use gridhall_play::room::invitation::room_fragment;
use gridhall_play::{SourceId, level_fragment};
use gridhall_rooms::Code;
use gridhall_storage::{CAMPAIGN, GameId, Request};
use serde_json::Value;

use super::{App, IfOver};
use crate::{GAMES, Opened};

/// The fragment for the file or paste that was opened last. Only the platform can find that again.
pub const OPENED_FILE: &str = "opened";

#[derive(Clone, Debug, PartialEq)]
pub enum Launch {
    Hall,
    /// The game in progress, or a new one if there is none.
    Play(GameKind),
    /// The stored game with this seed and id, as it was left; or else as [`Play`](Self::Play).
    Board(GameKind, u64, Option<GameId>),
    NewGame {
        game: GameKind,
        setup: Option<Value>,
        seed: Option<u64>,
    },
    Opened {
        name: String,
        source: Option<SourceId>,
        content: Opened,
    },
    Room {
        url: String,
        code: Code,
    },
    /// A fragment that should hold the code of a shared level.
    Level(String),
    /// A link that leads nowhere opens the hall, and says so.
    BadLink,
}

/// Where the player is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    Hall,
    /// Storage or a server has yet to answer, or the player to say who they are.
    OnTheWay,
    /// So many screens, menus and dialogs above the hall. `fragment` is what a link has after its `#` to lead back
    /// here, and is empty for a mere page.
    Inside {
        depth: usize,
        fragment: String,
    },
}

impl Launch {
    /// `fragment` is what follows a link's `#`, and `url` is where the rooms of its server would be.
    pub fn of_link(fragment: &str, url: Option<String>) -> Self {
        let pairs = || fragment.split('&').filter_map(|pair| pair.split_once('='));
        let value = |name| pairs().find(|pair| pair.0 == name).map(|pair| pair.1);
        let read = || {
            if let Some(code) = value("room") {
                return Some(Self::Room { url: url?, code: Code::typed(code)? });
            }
            if value("level").is_some() {
                return Some(Self::Level(fragment.into()));
            }
            let Some(game) = value("play") else { return Some(Self::Hall) };
            let (game, seed) = (GAMES.find(game)?, value("seed").map(str::parse).transpose().ok()?);
            if let Some(board) = value("board") {
                let id = value("id").map(str::parse).transpose().ok()?;
                return Some(Self::Board(game, board.parse().ok()?, id));
            }
            let presets = || GAMES.catalog.presets(game).into_iter();
            let setup = match value("preset") {
                None if seed.is_none() => return Some(Self::Play(game)),
                None => None,
                // Which level comes next is the player's own.
                Some(CAMPAIGN) => return None,
                Some(name) => Some(presets().find(|preset| preset.0 == name)?.1),
            };
            Some(Self::NewGame { game, setup, seed })
        };
        read().unwrap_or(Self::BadLink)
    }
}

impl App {
    pub(super) fn launch(&mut self, launch: Launch) {
        Connection::finish_leaving(&mut self.cx);
        match launch {
            Launch::Hall => {}
            Launch::Play(game) => self.follow(Route::Play(game)),
            Launch::Board(game, seed, id) => {
                let exactly = id.map(|id| Request::ResumeExactly(game, seed, id));
                self.ask(exactly.unwrap_or(Request::ResumeBoard(game, seed)));
                self.awaiting = Some(IfOver::ShowResult);
            }
            Launch::NewGame { game, setup, seed } => self.start(game, setup, seed),
            Launch::Opened { name, source, content } => {
                self.import(Import::Loaded { name, source, content: Ok(content) })
            }
            Launch::Room { url, code } => {
                Connection::follow_link(&mut self.cx, url, code);
                self.show_room();
            }
            Launch::Level(fragment) => match GAMES.find_level(&fragment) {
                Some(content) => {
                    let name = self.cx.text.get("linked");
                    self.import(Import::Loaded { name, source: None, content });
                }
                None => self.launch(Launch::BadLink),
            },
            Launch::BadLink => self.cx.alerts.banner(self.cx.text.get("bad-link")),
        }
    }

    /// Whether the screen should stay on although nobody touches it.
    pub fn waits_for_others(&self) -> bool {
        self.is_in_room()
    }

    pub fn location(&self) -> Location {
        let room = Connection::code(&self.cx).filter(|_| self.is_in_room()).map(room_fragment);
        let above_file = self.subjects().take(self.screens.len() - self.file_screen.unwrap_or(0));
        let board = above_file.filter_map(board_fragment).next();
        let file = self.file_screen.map(|_| OPENED_FILE.to_owned());
        let level = self.level_screen.as_ref().filter(|it| it.0 == self.screens.len());
        let level = level.map(|(_, code)| level_fragment(code));
        let fragment = level.or(room).or(board).or(file).unwrap_or_default();
        match self.screens.len() + usize::from(self.has_overlay()) {
            _ if self.awaiting.is_some()
                || self.waiting_launch.is_some()
                || Connection::is_connecting(&self.cx) =>
            {
                Location::OnTheWay
            }
            1 => Location::Hall,
            screens => Location::Inside { depth: screens - 1, fragment },
        }
    }
}

fn board_fragment(Subject { game, seed, id, .. }: Subject) -> Option<String> {
    let id = id.map(|id| format!("&id={id}")).unwrap_or_default();
    Some(format!("play={}&board={}{id}", game?, seed?))
}
