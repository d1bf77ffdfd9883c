//! When a thing that has been learnt is due again, by FSRS.

use std::collections::BTreeMap;

use chrono::{DateTime, Datelike, NaiveDate, Utc};
use gridhall_memory::kifu::Grade;
use gridhall_memory_decks::Mark;
use gridhall_storage::{Date, Facts};
use rs_fsrs::{FSRS, Parameters, Rating};
use serde::{Deserialize, Serialize};

/// How a card that has been tried stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    /// The day of the first try.
    pub begun: Date,
    pub due: Date,
    pub mark: Mark,
}

impl Schedule {
    /// `was_right` tells whether any try, also one that the schedule does not count, came out right.
    pub(crate) fn of(reviews: &BTreeMap<Date, Rating>, was_right: bool) -> Option<Self> {
        let (&begun, first) = reviews.first_key_value()?;
        let mark = match first {
            Rating::Good | Rating::Easy => Mark::Right,
            _ if was_right => Mark::Corrected,
            _ => Mark::Wrong,
        };
        Some(Self { begun, due: due(reviews)?, mark })
    }
}

/// The grade of each day, which ends the rank of the fact that is `prefix` and its date. Those that make
/// no sense are passed over.
pub fn grades(facts: &Facts, prefix: &str) -> BTreeMap<Date, Grade> {
    let day = |(date, rank): (&str, &[i64])| {
        Some((date.parse().ok()?, Grade::from_repr((*rank.last()?).try_into().ok()?)?))
    };
    facts.under(prefix).filter_map(day).collect()
}

pub fn ratings(grades: &BTreeMap<Date, Grade>) -> BTreeMap<Date, Rating> {
    let rating = |grade| match grade {
        Grade::Clean => Rating::Good,
        Grade::Shaky => Rating::Hard,
        Grade::Lost => Rating::Again,
    };
    grades.iter().map(|(&day, &grade)| (day, rating(grade))).collect()
}

pub fn due(reviews: &BTreeMap<Date, Rating>) -> Option<Date> {
    // Every interval is a whole number of days, since there are no short-term steps.
    let fsrs = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
    let mut card = rs_fsrs::Card::default();
    for (&day, &rating) in reviews {
        // A new shape has just been looked at in its game or its deck, so a quick answer proves little.
        let rating = if card.reps == 0 && rating == Rating::Easy { Rating::Good } else { rating };
        card = fsrs.next(card, midnight(day)?, rating).card;
    }
    Date::new(card.due.year().try_into().ok()?, card.due.month() as i8, card.due.day() as i8).ok()
}

fn midnight(day: Date) -> Option<DateTime<Utc>> {
    let date = NaiveDate::from_ymd_opt(day.year().into(), day.month() as u32, day.day() as u32)?;
    Some(date.and_hms_opt(0, 0, 0)?.and_utc())
}
