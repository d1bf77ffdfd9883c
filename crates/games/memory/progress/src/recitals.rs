//! How each stretch of a whole game has gone, day by day.

use std::collections::BTreeMap;

use gridhall_memory::kifu::{Grade, Kifu};
use gridhall_memory_decks::Mark;
use gridhall_storage::{Date, Facts, Request};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::schedule::{self, Schedule};

/// A stretch that has been played from memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub due: Date,
    /// The worst of the last day on which it was played.
    pub grade: Grade,
}

/// Each stretch has a fact for each day, which a worse try raises.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recitals(Facts);

/// A date completes it.
fn stretch_prefix(key: &str, stretch: usize) -> String {
    format!("kifu/{key}/{stretch}/")
}

fn seen_fact(key: &str) -> String {
    format!("kifu/{key}/seen")
}

impl Recitals {
    pub fn among(settings: &Map<String, Value>) -> Self {
        Self(Facts::among(settings).only("kifu/"))
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.0.merge(other.0);
    }

    fn days(&self, key: &str, stretch: usize) -> BTreeMap<Date, Grade> {
        schedule::grades(&self.0, &stretch_prefix(key, stretch))
    }

    pub(crate) fn stretch(&self, key: &str, stretch: usize) -> Option<Stretch> {
        let days = self.days(key, stretch);
        let grade = *days.last_key_value()?.1;
        Some(Stretch { due: schedule::due(&schedule::ratings(&days))?, grade })
    }

    /// A game as one card. It is due with its first stretch that is, and each day until all are learnt.
    pub(crate) fn game(&self, key: &str, stretches: usize) -> Option<Schedule> {
        let days = (0..stretches.min(Kifu::MOST_MOVES)).map(|stretch| self.days(key, stretch));
        let days = Vec::from_iter(days.filter(|days| !days.is_empty()));
        let of_stretch = |days: &BTreeMap<_, _>| {
            Schedule::of(&schedule::ratings(days), days.values().any(|&grade| grade != Grade::Lost))
        };
        let whole = days.iter().filter_map(of_stretch).reduce(|one, other| Schedule {
            begun: one.begun.min(other.begun),
            due: one.due.min(other.due),
            mark: one.mark.min(other.mark),
        })?;
        let next_day = days.iter().flat_map(BTreeMap::keys).max()?.tomorrow().ok()?;
        let unfinished = Schedule { due: whole.due.min(next_day), mark: Mark::Begun, ..whole };
        Some(if days.len() < stretches { unfinished } else { whole })
    }

    /// `None` if the day has had as bad a try already.
    pub(crate) fn note(
        &mut self,
        key: &str,
        (stretch, grade): (usize, Grade),
        today: Date,
    ) -> Option<Request> {
        let (fact, rank) = (format!("{}{today}", stretch_prefix(key, stretch)), [grade as i64]);
        (rank[..] > *self.0.rank(&fact)).then(|| self.0.raise(&fact, &rank))
    }

    pub(crate) fn is_seen(&self, key: &str) -> bool {
        !self.0.rank(&seen_fact(key)).is_empty()
    }

    pub(crate) fn note_seen(&mut self, key: &str) -> Request {
        self.0.raise(&seen_fact(key), &[1])
    }
}
