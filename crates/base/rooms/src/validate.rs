//! A server may be anyone's, so a state is checked before a screen indexes or counts by it.
//!
//! A server may also be a later one. What it sends is parsed as the game's types and written again,
//! which drops the unknown fields, and only what is left is checked.

use gridhall_core::{Data, Record, RoomPolicy, Snapshot, Step, Summary, harmless_name};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::limits::{PARCEL_BYTES, PUPILS, PUPILS_KEPT, RACERS};
use crate::{BoardState, ClassState, Player, RoomGames, State};

/// No score or time comes near this, and a few of them can be added without overflow.
const LARGEST: u64 = 1_000_000_000;
const MOST_ITEMS: usize = 1_000;
const MOST_LISTED: usize = 2 * RACERS;

impl State {
    /// The state with its format and without unknown fields; `None` if it is not safe to show.
    pub fn validated(mut self, games: &RoomGames) -> Option<Self> {
        let game = games.get(self.contest.game)?;
        (self.contest, self.format) = games.read(&self.contest)?;
        self.is_in_range().then_some(())?;
        let names = self.players.iter_mut().map(|player| &mut player.name);
        let pupils =
            self.class.iter_mut().flat_map(|class| &mut class.pupils).map(|it| &mut it.name);
        for name in names.chain(pupils).chain(self.chat.iter_mut().map(|said| &mut said.name)) {
            *name = harmless_name(name);
        }
        if let Some(board) = &mut self.board {
            (game.validate_board)(&self.contest.setup, board)?;
        }
        self.records.retain(|record| record.game == self.contest.game);
        self.records.iter_mut().for_each(game.normalise_record);
        if self.format.is_melee() {
            self.records.retain(|record| (game.is_seated)(&self.contest.setup, &record.setup));
        }
        Some(self)
    }

    fn is_in_range(&self) -> bool {
        let mut places = self.you.into_iter().chain(self.offer.map(|offer| offer.by));
        let least = if self.format.is_melee() { 1 } else { 2 };
        let is_playable = |board: &BoardState| self.players.len() >= least && board.is_in_range();
        (self.round < self.format.rounds() && are_small(&[self.phase.left()]))
            && self.players.len().max(self.chat.len()).max(self.records.len()) <= MOST_LISTED
            && places.all(|place| place < self.players.len())
            && self.players.iter().all(Player::is_in_range)
            && self.board.as_ref().is_none_or(is_playable)
            && self
                .class
                .as_ref()
                .map_or(!self.format.is_class, |it| self.format.is_class && it.is_in_range())
    }
}

impl ClassState {
    fn is_in_range(&self) -> bool {
        self.pupils.len().max(self.parcels.len()) <= PUPILS + PUPILS_KEPT + 1
            && self.parcels.iter().all(|parcel| parcel.length <= PARCEL_BYTES)
    }
}

impl Player {
    fn is_in_range(&self) -> bool {
        let place = self.place.map(|place| place as u64);
        are_small(&[self.grace, self.cleared, place, Some(self.progress.into())])
    }
}

impl BoardState {
    fn is_in_range(&self) -> bool {
        let Snapshot { summary: Summary { standing, time, .. }, deadline, hints_left, .. } =
            self.snapshot;
        let (step, since) = (self.step as u64, self.since.map(|since| since as u64));
        let counts = [step, time, standing.moves.into(), standing.score.into(), standing.tiebreak];
        are_small(&counts.map(Some))
            && are_small(&[since, self.limit, deadline, hints_left.map(u64::from)])
            && self.events.len() <= MOST_ITEMS
            && deadline.is_none_or(|due| due >= time)
    }
}

fn are_small(numbers: &[Option<u64>]) -> bool {
    numbers.iter().flatten().all(|&number| number <= LARGEST)
}

fn is_small(value: &Value) -> bool {
    match value {
        // A path may run just outside its board, through row or column -1.
        Value::Number(number) => number.as_u64().map_or(*value == -1, |number| number <= LARGEST),
        Value::Array(items) => items.len() <= MOST_ITEMS && items.iter().all(is_small),
        Value::Object(fields) => fields.values().all(is_small),
        Value::Null | Value::Bool(_) | Value::String(_) => true,
    }
}

/// Parses `value` and writes it again. One that is no `T` stays as it is.
fn normalise<T: Data>(value: &mut Value) -> Option<T> {
    let parsed = T::deserialize(&*value).ok()?;
    *value = json!(parsed);
    Some(parsed)
}

pub fn board<G: RoomPolicy>(setup: &Value, board: &mut BoardState) -> Option<()> {
    let setup = G::Setup::deserialize(setup).ok()?;
    let view = normalise(&mut board.snapshot.view)?;
    let events = board.events.iter_mut().map(normalise).collect::<Option<Vec<_>>>()?;
    let is_safe = is_small(&board.snapshot.view) && board.events.iter().all(is_small);
    (is_safe && G::is_valid(&setup, &view, &events)).then_some(())
}

/// A record is checked by replaying it, which also reports any part that does not parse here.
pub fn normalise_record<G: RoomPolicy>(record: &mut Record) {
    normalise::<G::Setup>(&mut record.setup);
    normalise::<G::Deal>(&mut record.deal);
    for entry in &mut record.journal {
        if let Step::Play { action, .. } = &mut entry.step {
            normalise::<G::Action>(action);
        }
    }
}
