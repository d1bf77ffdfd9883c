//! The daily boards. Each is a fixed preset, dealt from the date written as a number: 20261225.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use gridhall_core::{GameKind, Outcome};
pub use jiff::civil::Date;
use serde_json::Value;

use crate::storage::Listing;
use crate::{Verified, preset_name, presets};

pub const PRESETS: [(GameKind, &str); 3] =
    [(GameKind::Link, "large"), (GameKind::Lines, "lines98"), (GameKind::Memory, "normal")];
/// Every daily seed is among these.
pub const SEEDS: RangeInclusive<u64> = 19_700_101..=99_991_231;

/// `None` for a game that has no daily board.
pub fn deal(game: GameKind, date: Date) -> Option<Verified> {
    let (_, setup) = presets(game).into_iter().find(|(name, _)| PRESETS.contains(&(game, name)))?;
    let seed =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    Verified::deal(game, &setup, seed.try_into().ok()?)
}

/// The day whose board this is, if any.
pub fn date_of(game: GameKind, setup: &Value, seed: u64) -> Option<Date> {
    if !SEEDS.contains(&seed) || !PRESETS.contains(&(game, preset_name(game, setup)?)) {
        return None;
    }
    Date::new((seed / 10_000) as i16, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

/// The days in a row on which a first try was played to its end. Today does not break the streak
/// while it lasts.
pub fn streak(first_tries: &[Listing], today: Date) -> usize {
    let is_done =
        |game: &&Listing| game.summary.standing.outcome.is_some_and(|end| end != Outcome::GaveUp);
    let days: BTreeSet<Date> =
        first_tries.iter().filter(is_done).filter_map(Listing::daily).collect();
    let earlier = std::iter::successors(today.yesterday().ok(), |day| day.yesterday().ok());
    usize::from(days.contains(&today)) + earlier.take_while(|day| days.contains(day)).count()
}
