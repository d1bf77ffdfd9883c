//! How each stretch of a whole game has gone, day by day.

use std::collections::BTreeMap;

use gridhall_memory::kifu::Grade;
use gridhall_storage::{Date, Facts, Request};
use rs_fsrs::Rating;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::schedule;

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
        Self(Facts::among(settings))
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.0.merge(other.0);
    }

    /// Those that make sense.
    fn days(&self, key: &str, stretch: usize) -> BTreeMap<Date, Grade> {
        let day = |(date, rank): (&str, &[i64])| {
            Some((date.parse().ok()?, Grade::from_repr((*rank.first()?).try_into().ok()?)?))
        };
        self.0.under(&stretch_prefix(key, stretch)).filter_map(day).collect()
    }

    pub(crate) fn stretch(&self, key: &str, stretch: usize) -> Option<Stretch> {
        let days = self.days(key, stretch);
        let rating = |grade| match grade {
            Grade::Clean => Rating::Good,
            Grade::Shaky => Rating::Hard,
            Grade::Lost => Rating::Again,
        };
        let grade = *days.last_key_value()?.1;
        let ratings = days.into_iter().map(|(day, grade)| (day, rating(grade))).collect();
        Some(Stretch { due: schedule::due(&ratings)?, grade })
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
