//! Tells storage what has changed in a session, and keeps what storage says of it.

use gridhall_core::clean_name;
use gridhall_storage::{Followed, GameId, Request, Verified};

use crate::prelude::*;

/// How much of a session storage has been told.
pub struct Autosave {
    entries: usize,
    time: Millis,
    /// `None` until storage has the game.
    stored: Option<Followed>,
    /// What storage has said since the screen last asked.
    news: Option<News>,
}

pub enum News {
    Stored(Followed),
    /// Another window has played on in the game.
    Overtaken(GameId),
}

impl Autosave {
    /// For a game that storage has not seen.
    pub fn start<G: Game>(cx: &mut Cx, session: &Session<G>) -> Self {
        cx.store(Request::Start(Verified::of(session)));
        Self::resume(session)
    }

    /// For the game that storage has just opened.
    pub fn resume<G: Game>(session: &Session<G>) -> Self {
        let (entries, time) = (session.entry_count(), session.summary().time);
        Self { entries, time, stored: None, news: None }
    }

    pub fn id(&self) -> Option<GameId> {
        self.stored.map(|stored| stored.id)
    }

    pub fn is_own(&self) -> bool {
        self.stored.is_none_or(|stored| stored.is_own)
    }

    /// A reply may still be about the game that was played before.
    pub fn receive<G: Game>(&mut self, session: &Session<G>, reply: &Reply) {
        match *reply {
            Reply::Following(stored) if (stored.game, stored.seed) == (G::KIND, session.seed()) => {
                (self.stored, self.news) = (Some(stored), Some(News::Stored(stored)));
            }
            Reply::Overtaken(id) if self.id() == Some(id) => self.news = Some(News::Overtaken(id)),
            _ => {}
        }
    }

    pub fn take_news(&mut self) -> Option<News> {
        self.news.take()
    }

    /// Saves if the journal has grown, or the clock has run for `interval` since it was last saved.
    pub fn save_after<G: Game>(&mut self, cx: &mut Cx, session: &Session<G>, interval: Millis) {
        let summary = session.summary();
        if session.entry_count() > self.entries || summary.time - self.time >= interval {
            let entries = session.entries_since(self.entries);
            let player = clean_name(&session.player);
            cx.store(Request::Append { entries, summary, player, played: cx.platform.unix_time() });
            (self.entries, self.time) = (session.entry_count(), summary.time);
        }
    }
}
