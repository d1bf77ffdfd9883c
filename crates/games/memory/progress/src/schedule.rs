//! When a thing that has been learnt is due again, by FSRS.

use std::collections::BTreeMap;

use chrono::{DateTime, Datelike, NaiveDate, Utc};
use gridhall_storage::Date;
use rs_fsrs::{FSRS, Parameters, Rating};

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
