//! A session of any game, as a room handles it: in JSON.

use gridhall_core::{
    Entry, Game, Millis, Record, RecordError, RoomPolicy, Seat, Session, Snapshot, Step, Summary,
    UNDO_MARGIN, parse_strictly,
};
use serde_json::{Value, json};

use crate::protocol::Refusal;
use crate::{BoardState, Cause, RoomGame, limits};

pub trait AnySession {
    fn play(&mut self, seat: Seat, intent: &Value) -> Result<Vec<Value>, Refusal>;
    fn pass(&mut self, time: Millis) -> Vec<Value>;
    /// `is_drawn` is for a game that has draws.
    fn end(&mut self, seat: Seat, is_drawn: bool) -> Vec<Value>;
    /// The session from before the seat's last move.
    fn taken_back(&self, seat: Seat) -> Option<Box<dyn AnySession>>;
    fn snapshot(&self, seat: Seat, hides_answers: bool) -> Snapshot<Value>;
    fn summary(&self) -> Summary;
    fn actor(&self) -> Seat;
    fn deadline(&self) -> Option<Millis>;
    fn step(&self) -> usize;
    fn entries_since(&self, step: usize) -> Vec<Entry>;
    fn record_since(&self, step: usize) -> Record;
}

fn as_json<G: Game>(events: &[G::Event]) -> Vec<Value> {
    events.iter().map(|event| json!(event)).collect()
}

/// How many undos lead to the seat's last turn.
fn undos_for<G: RoomPolicy>(session: &Session<G>, seat: Seat) -> Option<usize> {
    let mut past = session.moments().iter().rev().skip(1);
    past.position(|past| G::actor(&past.game.view(Seat::FIRST)) == seat).map(|index| index + 1)
}

/// The rules let a mover keep the increment of a move that is undone, so it is run off the clock.
fn undo_without_gain<G: Game>(session: &mut Session<G>) -> Option<()> {
    let [.., before, after] = session.moments() else { return None };
    let had_left = before.game.deadline().map(|due| due.saturating_sub(after.at));
    session.undo().ok()?;
    if let Some((had_left, due)) = had_left.zip(session.due()) {
        let has_left = due - session.summary().time;
        session.advance(has_left.saturating_sub(had_left.max(UNDO_MARGIN)));
    }
    Some(())
}

impl<G: RoomPolicy> AnySession for Session<G> {
    fn play(&mut self, seat: Seat, intent: &Value) -> Result<Vec<Value>, Refusal> {
        let intent = parse_strictly(intent).map_err(Refusal::malformed)?;
        if !G::is_move(&intent) {
            return Err(Refusal::with(Cause::Illegal, "that is not a move"));
        }
        if self.game().is_used_up(&intent, self.entry_count()) {
            return Err(Refusal::with(Cause::TooManySteps, "no more of that move is allowed"));
        }
        if seat != self.actor() {
            return Err(Cause::NotYourTurn.into());
        }
        match Self::play(self, seat, intent) {
            Ok(events) => Ok(as_json::<G>(&events)),
            Err(refused) => Err(Refusal::with(Cause::Illegal, refused.code())),
        }
    }

    fn pass(&mut self, time: Millis) -> Vec<Value> {
        as_json::<G>(&self.advance(time))
    }

    fn end(&mut self, seat: Seat, is_drawn: bool) -> Vec<Value> {
        let intent = if is_drawn { G::DRAW } else { G::RESIGNATION };
        let events = intent.and_then(|intent| Self::play(self, seat, intent).ok());
        // A game that has ended refuses this.
        let _ = self.halt();
        as_json::<G>(&events.unwrap_or_default())
    }

    fn taken_back(&self, seat: Seat) -> Option<Box<dyn AnySession>> {
        let mut earlier = self.clone();
        (0..undos_for(self, seat)?).try_for_each(|_| undo_without_gain(&mut earlier))?;
        Some(Box::new(earlier))
    }

    fn snapshot(&self, seat: Seat, hides_answers: bool) -> Snapshot<Value> {
        let mut snapshot = Self::snapshot(self, seat);
        if hides_answers {
            G::hide_answers(&mut snapshot.view);
        }
        snapshot.can_undo &= undos_for(self, seat).is_some();
        snapshot.can_redo = false;
        snapshot.with_view(json!(snapshot.view))
    }

    fn summary(&self) -> Summary {
        Self::summary(self)
    }

    fn actor(&self) -> Seat {
        G::actor(&self.game().view(Seat::FIRST))
    }

    fn deadline(&self) -> Option<Millis> {
        self.due()
    }

    fn step(&self) -> usize {
        self.entry_count()
    }

    fn entries_since(&self, step: usize) -> Vec<Entry> {
        Self::entries_since(self, step)
    }

    fn record_since(&self, step: usize) -> Record {
        Self::record_since(self, step)
    }
}

pub struct Board {
    session: Box<dyn AnySession>,
    /// The latest events, and the step at which they began.
    events: (Vec<Value>, Option<usize>),
    /// How many steps are in the journal, and the time there; `None` if not even the deal is.
    saved: Option<(usize, Millis)>,
}

impl Board {
    /// `None` if the game refuses the set-up.
    pub fn deal(game: &RoomGame, setup: &Value, seed: u64) -> Option<Self> {
        Some(Self { session: (game.deal)(setup, seed)?, events: Default::default(), saved: None })
    }

    pub fn restore(game: &RoomGame, record: &Record) -> Result<Self, RecordError> {
        let session = (game.replay)(record)?;
        let saved = Some((session.step(), record.time_ms));
        Ok(Self { saved, session, events: Default::default() })
    }

    pub fn summary(&self) -> Summary {
        self.session.summary()
    }

    pub fn is_over(&self) -> bool {
        self.summary().standing.is_over()
    }

    pub fn actor(&self) -> Seat {
        self.session.actor()
    }

    pub fn step(&self) -> usize {
        self.session.step()
    }

    pub fn record(&self) -> Record {
        self.session.record_since(0)
    }

    /// Whether the journal has nothing of this board.
    pub const fn is_new(&self) -> bool {
        self.saved.is_none()
    }

    pub const fn forget_saved(&mut self) {
        self.saved = None;
    }

    /// The first step that is not in the journal, and a record that has only the steps from there.
    pub fn take_unsaved(&mut self) -> Option<(usize, Record)> {
        let saved = self.saved.replace((self.step(), self.summary().time));
        let first = saved.map_or(0, |(steps, _)| steps);
        (saved != self.saved).then(|| (first, self.session.record_since(first)))
    }

    /// How long until its deadline or `limit`.
    pub fn due(&self, limit: Option<Millis>) -> Option<Millis> {
        let end = self.session.deadline().into_iter().chain(limit).min()?;
        Some(end.saturating_sub(self.summary().time))
    }

    /// Whether anything but the seat's own moves has changed the board since `step`.
    pub fn is_stale(&self, seat: Seat, step: usize) -> bool {
        let is_own = |it: &Entry| matches!(it.step, Step::Play { seat: own, .. } if own == seat);
        step > self.step() || !self.session.entries_since(step).iter().all(is_own)
    }

    pub fn check_step_limit(&self) -> Result<(), Cause> {
        if self.step() < limits::STEPS_A_BOARD { Ok(()) } else { Err(Cause::TooManySteps) }
    }

    pub fn play(&mut self, seat: Seat, intent: &Value) -> Result<(), Refusal> {
        self.check_step_limit()?;
        let since = self.step();
        self.events = (self.session.play(seat, intent)?, Some(since));
        Ok(())
    }

    /// `true` if a deadline has come.
    pub fn pass(&mut self, time: Millis) -> bool {
        self.change(|session| session.pass(time))
    }

    pub fn give_up(&mut self, seat: Seat) -> bool {
        self.change(|session| session.end(seat, false))
    }

    pub fn draw(&mut self, seat: Seat) {
        self.change(|session| session.end(seat, true));
    }

    fn change(&mut self, change: impl FnOnce(&mut dyn AnySession) -> Vec<Value>) -> bool {
        let since = self.step();
        let events = change(self.session.as_mut());
        let has_changed = self.step() > since;
        if has_changed {
            self.events = (events, Some(since));
        }
        has_changed
    }

    pub fn can_take_back(&self, seat: Seat) -> bool {
        self.session.taken_back(seat).is_some()
    }

    pub fn take_back(&mut self, seat: Seat) {
        if let Some(earlier) = self.session.taken_back(seat) {
            (self.session, self.events) = (earlier, Default::default());
        }
    }

    /// The clock is shown as standing, and with no limit.
    pub fn state(&self, seat: Seat, hides_answers: bool) -> BoardState {
        let (events, since) = self.events.clone();
        let snapshot = self.session.snapshot(seat, hides_answers);
        BoardState { step: self.step(), snapshot, events, since, running: false, limit: None }
    }
}
