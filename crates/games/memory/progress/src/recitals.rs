//! How each stretch of a whole game has gone, day by day.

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

/// A stretch's fact ranks as its number of days, and then each day's date and grade. So a new day and a
/// worse try both raise it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recitals(Facts);

fn stretch_fact(key: &str, stretch: usize) -> String {
    format!("kifu/{key}/{stretch}")
}

fn seen_fact(key: &str) -> String {
    format!("kifu/{key}/seen")
}

fn number_of(day: Date) -> i64 {
    i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day())
}

fn date_of(number: i64) -> Option<Date> {
    let year = (number / 10_000).try_into().ok()?;
    Date::new(year, (number / 100 % 100) as i8, (number % 100) as i8).ok()
}

impl Recitals {
    pub fn among(settings: &Map<String, Value>) -> Self {
        Self(Facts::among(settings))
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.0.merge(other.0);
    }

    /// Those that make sense, the earliest first.
    fn days(&self, key: &str, stretch: usize) -> Vec<(Date, Grade)> {
        let pairs = self.0.rank(&stretch_fact(key, stretch)).get(1..).unwrap_or_default();
        let day =
            |pair: &[i64]| Some((date_of(pair[0])?, Grade::from_repr(pair[1].try_into().ok()?)?));
        let mut days: Vec<_> = pairs.chunks_exact(2).filter_map(day).collect();
        days.sort_by_key(|day| day.0);
        days
    }

    pub(crate) fn stretch(&self, key: &str, stretch: usize) -> Option<Stretch> {
        let days = self.days(key, stretch);
        let rating = |grade| match grade {
            Grade::Clean => Rating::Good,
            Grade::Shaky => Rating::Hard,
            Grade::Lost => Rating::Again,
        };
        let grade = days.last()?.1;
        Some(Stretch { due: schedule::due(days.iter().map(|it| (it.0, rating(it.1))))?, grade })
    }

    /// `None` if the day has had as bad a try already.
    pub(crate) fn note(
        &mut self,
        key: &str,
        (stretch, grade): (usize, Grade),
        today: Date,
    ) -> Option<Request> {
        let mut days = self.days(key, stretch);
        match days.iter_mut().find(|day| day.0 == today) {
            Some(day) if day.1 as u8 >= grade as u8 => return None,
            Some(day) => day.1 = grade,
            None => days.push((today, grade)),
        }
        days.sort_by_key(|day| day.0);
        let pairs = days.iter().flat_map(|&(day, grade)| [number_of(day), grade as i64]);
        let rank = Vec::from_iter([days.len() as i64].into_iter().chain(pairs));
        Some(self.0.raise(&stretch_fact(key, stretch), &rank))
    }

    pub(crate) fn is_seen(&self, key: &str) -> bool {
        !self.0.rank(&seen_fact(key)).is_empty()
    }

    pub(crate) fn note_seen(&mut self, key: &str) -> Request {
        self.0.raise(&seen_fact(key), &[1])
    }
}
