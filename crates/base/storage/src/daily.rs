//! The daily boards. Each is a fixed preset, dealt from the date written as a number: 20261225.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use gridhall_core::{Outcome, ScorePolicy};

use crate::{Date, Listing, preset_name};

/// Every daily seed is among these.
pub(crate) const SEEDS: RangeInclusive<u64> = 19_700_101..=99_991_231;

pub(crate) fn seed_of(date: Date) -> Option<u64> {
    let (year, month, day) = (i64::from(date.year()), date.month(), date.day());
    (year * 10_000 + i64::from(month) * 100 + i64::from(day)).try_into().ok()
}

pub(crate) fn date_of_seed(seed: u64) -> Option<Date> {
    let seed = SEEDS.contains(&seed).then_some(seed)?;
    Date::new((seed / 10_000) as i16, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

/// The day whose board this is, if any.
pub fn date_of<G: ScorePolicy>(setup: &G::Setup, seed: u64) -> Option<Date> {
    (G::DAILY? == preset_name::<G>(setup)?).then_some(seed).and_then(date_of_seed)
}

/// The days in a row on which a first try was played to its end. Today does not break the streak
/// while it lasts.
pub fn streak(first_tries: &[Listing], today: Date) -> usize {
    let is_done = |end| end != Outcome::GaveUp;
    let done = first_tries.iter().filter(|game| game.summary.standing.outcome.is_some_and(is_done));
    let days: BTreeSet<Date> = done.filter_map(|game| game.daily).collect();
    let earlier = std::iter::successors(today.yesterday().ok(), |day| day.yesterday().ok());
    usize::from(days.contains(&today)) + earlier.take_while(|day| days.contains(day)).count()
}
