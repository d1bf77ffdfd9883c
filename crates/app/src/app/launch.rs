//! What the window opens on, and how a link tells it.

use gridhall_catalog::storage::Request;
use gridhall_catalog::{campaign, presets};
use gridhall_core::GameKind;
use gridhall_rooms::Code;
use serde_json::Value;

use super::App;
use crate::Opened;
use crate::screen::Go;
use crate::together::{RoomScreen, Stay, room_fragment};

#[derive(Clone, Debug, PartialEq)]
pub enum Launch {
    Hall,
    /// The game in progress, or a new one if there is none.
    Play(GameKind),
    /// The stored game with this seed, or else as [`Play`](Self::Play).
    Board(GameKind, u64),
    NewGame {
        game: GameKind,
        setup: Option<Value>,
        seed: Option<u64>,
    },
    /// With the name of its file.
    Opened(String, Opened),
    Room {
        url: String,
        code: Code,
    },
    /// A link that leads nowhere opens the hall, and says so.
    BadLink,
}

/// Where the player is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    Hall,
    /// Storage or a server has yet to answer.
    OnTheWay,
    /// So many screens above the hall. `fragment` is what a link has after its `#` to lead back
    /// here, and is empty for a mere page.
    Inside {
        depth: usize,
        fragment: String,
    },
}

impl Launch {
    /// `fragment` is what follows a link's `#`, and `url` is where the rooms of its server would be.
    pub fn of_link(fragment: &str, url: Option<String>) -> Self {
        let value = |name| {
            fragment
                .split('&')
                .filter_map(|pair| pair.split_once('='))
                .find(|pair| pair.0 == name)
                .map(|pair| pair.1)
        };
        let read = || {
            if let Some(code) = value("room") {
                return Some(Self::Room { url: url?, code: Code::typed(code)? });
            }
            let Some(game) = value("play") else { return Some(Self::Hall) };
            let (game, seed) =
                (game.parse().ok()?, value("seed").map(str::parse).transpose().ok()?);
            if let Some(board) = value("board") {
                return Some(Self::Board(game, board.parse().ok()?));
            }
            let setup = match value("preset") {
                None if seed.is_none() => return Some(Self::Play(game)),
                None => None,
                // Which level comes next is the player's own.
                Some(campaign::PRESET) => return None,
                Some(name) => Some(presets(game).into_iter().find(|preset| preset.0 == name)?.1),
            };
            Some(Self::NewGame { game, setup, seed })
        };
        read().unwrap_or(Self::BadLink)
    }
}

impl App {
    pub(super) fn launch(&mut self, launch: Launch) {
        match launch {
            Launch::Hall => {}
            Launch::Play(game) => self.follow(Go::Play(game)),
            Launch::Board(game, seed) => self.ask(Request::ResumeBoard(game, seed)),
            Launch::NewGame { game, setup, seed } => self.start(game, setup, seed),
            Launch::Opened(path, opened) => self.open(&path, opened),
            Launch::Room { url, code } => Stay::follow_link(&mut self.cx, url, code),
            Launch::BadLink => self.cx.messages.banner(self.cx.text.get("bad-link")),
        }
    }

    pub fn location(&self) -> Location {
        let room = self.cx.stay.as_ref().and_then(|stay| stay.state.as_ref());
        let room = room.filter(|_| self.has::<RoomScreen>()).map(|state| room_fragment(state.code));
        let table = self.screens.iter().rev().find_map(|screen| screen.resumes());
        let table = table.map(|(game, seed)| format!("play={game}&board={seed}"));
        match self.screens.len() {
            _ if self.awaiting || Stay::is_connecting(&self.cx) => Location::OnTheWay,
            1 => Location::Hall,
            screens => Location::Inside {
                depth: screens - 1,
                fragment: room.or(table).unwrap_or_default(),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_leads_where_it_says_or_is_told_to_be_bad() {
        let (game, code) = (GameKind::Lines, Code::typed("K7M2QX").unwrap());
        let easy = presets(game).into_iter().find(|preset| preset.0 == "easy").map(|it| it.1);
        for (fragment, launch) in [
            ("", Launch::Hall),
            ("from=a-chat", Launch::Hall),
            ("play=lines", Launch::Play(game)),
            ("play=lines&board=7", Launch::Board(game, 7)),
            (
                "seed=18446744073709551615&play=lines",
                Launch::NewGame { game, setup: None, seed: Some(u64::MAX) },
            ),
            ("play=lines&preset=easy", Launch::NewGame { game, setup: easy, seed: None }),
            ("room=k7m2qx&from=a-chat", Launch::Room { url: "url".into(), code }),
            ("room=K7M2Q", Launch::BadLink),
            ("play=chess", Launch::BadLink),
            ("play=lines&seed=-1", Launch::BadLink),
            ("play=lines&preset=none", Launch::BadLink),
            ("play=link&preset=campaign", Launch::BadLink),
        ] {
            assert_eq!(Launch::of_link(fragment, Some("url".into())), launch, "{fragment}");
        }
    }
}
