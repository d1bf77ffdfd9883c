//! The table's hold on its game: orders go in, and reports and snapshots come out.
//!
//! Here the game is a local session, saved as it goes. Nothing in the exchange needs it to be.

use std::collections::VecDeque;

use gridhall_catalog::Verified;
use gridhall_catalog::storage::Request;
use gridhall_core::{Game, Millis, Record, Refused, Rng, Seat, Session, Snapshot, Stream};
use gridhall_text::Text;
use serde_json::json;

use crate::context::Cx;

pub enum Order<G: Game> {
    Play(Seat, G::Intent),
    /// This many times.
    Undo(u32),
    Redo,
    NoteHint,
    Pause(bool),
    Elapse(Millis),
    Rename(String),
}

pub enum Report<G: Game> {
    Happened {
        before: Snapshot<G::View>,
        events: Vec<G::Event>,
    },
    /// An undo or redo has replaced the position.
    Jumped {
        before: Snapshot<G::View>,
    },
    /// The rules do not allow this.
    Illegal(G::Intent),
    /// An order failed for another reason: the name of its message.
    Failed(&'static str),
}

pub struct Handle<G: Game> {
    session: Session<G>,
    reports: VecDeque<Report<G>>,
    saved_entries: usize,
    saved_time: Millis,
}

impl<G: Game> Handle<G> {
    /// For a game that storage has not seen.
    pub fn start(cx: &mut Cx, mut session: Session<G>) -> Self {
        session.started = cx.platform.unix_time();
        cx.store(Request::Start(Verified::of(&session)));
        Self::resume(session)
    }

    /// For the game that storage has just opened.
    pub fn resume(session: Session<G>) -> Self {
        let (saved_entries, saved_time) = (session.entry_count(), session.summary().time);
        Self { session, reports: VecDeque::new(), saved_entries, saved_time }
    }

    pub fn send(&mut self, cx: &mut Cx, order: Order<G>) {
        let before = self.snapshot();
        let session = &mut self.session;
        let report = match order {
            Order::Play(seat, intent) => match session.play(seat, intent.clone()) {
                Err(Refused::Rule(_)) => Ok(Report::Illegal(intent)),
                verdict => verdict.map(|events| Report::Happened { before, events }),
            },
            Order::Undo(count) => {
                (0..count).try_for_each(|_| self.undo(cx)).map(|()| Report::Jumped { before })
            }
            Order::Redo => session.redo().map(|()| Report::Jumped { before }),
            Order::NoteHint => {
                session.note_hint().map(|()| Report::Happened { before, events: Vec::new() })
            }
            Order::Elapse(time) => match session.advance(time) {
                events if events.is_empty() => return self.save_journal(cx),
                events => Ok(Report::Happened { before, events }),
            },
            Order::Pause(paused) => {
                session.set_paused(paused);
                return self.save_clock(cx, 1);
            }
            Order::Rename(name) => {
                session.player = name;
                return self.save(cx);
            }
        };
        self.save_journal(cx);
        self.reports.push_back(report.unwrap_or_else(|refused| Report::Failed(refused.code())));
    }

    pub fn next_report(&mut self) -> Option<Report<G>> {
        self.reports.pop_front()
    }

    pub fn snapshot(&self) -> Snapshot<G::View> {
        self.session.snapshot(Seat::FIRST)
    }

    /// The positions before this one, the latest first.
    pub fn earlier(&self) -> impl Iterator<Item = G::View> {
        self.session.moments().iter().rev().skip(1).map(|past| past.game.view(Seat::FIRST))
    }

    /// The name of the set-up, or of the day whose board this is.
    pub fn name(&self, text: &Text) -> String {
        text.board_name(G::KIND, &json!(self.setup()), self.session.seed())
    }

    pub fn seed(&self) -> u64 {
        self.session.seed()
    }

    pub fn setup(&self) -> &G::Setup {
        self.session.setup()
    }

    /// For a computer player. It is the same all game, so undo does not re-roll its choices, and
    /// it tells nothing of the game's own chances.
    pub fn player_seed(&self) -> u64 {
        Rng::new(self.session.seed(), Stream::Player(0)).word().into()
    }

    pub fn is_seen_before(&self) -> bool {
        self.session.seen_before
    }

    pub fn record(&self) -> Record {
        self.session.record()
    }

    pub fn restarted(&self) -> Result<Session<G>, G::Refusal> {
        self.session.restarted()
    }

    /// Saves the clock if it has run for `interval` since it was last saved.
    pub fn save_clock(&mut self, cx: &mut Cx, interval: Millis) {
        if self.session.summary().time - self.saved_time >= interval {
            self.save(cx);
        }
    }

    /// An unassisted result stands: playing on from before the end is stored as another game.
    fn undo(&mut self, cx: &mut Cx) -> Result<(), Refused<G::Refusal>> {
        let summary = self.session.summary();
        self.session.undo()?;
        if summary.standing.is_over() && !summary.assisted {
            cx.store(Request::Start(Verified::of(&self.session)));
            self.saved_entries = self.session.entry_count();
        }
        Ok(())
    }

    fn save_journal(&mut self, cx: &mut Cx) {
        if self.session.entry_count() > self.saved_entries {
            self.save(cx);
        }
    }

    fn save(&mut self, cx: &mut Cx) {
        let (entries, summary) =
            (self.session.entries_since(self.saved_entries), self.session.summary());
        (self.saved_entries, self.saved_time) = (self.session.entry_count(), summary.time);
        let player = gridhall_core::clean_name(&self.session.player);
        let played = cx.platform.unix_time();
        cx.store(Request::Progress { entries, summary, player, played });
    }
}
