//! How each shape and problem has gone, and so when it is due.
//!
//! No schedule is stored. It is worked out from the first try of each day, so what is tried and only then
//! kept, or is in two decks, loses nothing.

use std::collections::{BTreeMap, HashMap};

use gridhall_core::Millis;
use gridhall_memory::kifu::Grade;
use gridhall_memory_decks::Card;
use gridhall_storage::{Date, Facts, Puzzles, Request};
use rs_fsrs::Rating;

use crate::rounds::{Report, Round};
use crate::schedule::{self, Schedule};

/// A shape that is right after so short a look was known already.
const GLANCE: Millis = 3_000;

/// A date completes it.
fn problem_prefix(key: &str) -> String {
    format!("problem/{key}/")
}

/// An earlier try ranks higher, and so stands.
pub fn note_try(problem_key: &str, grade: Grade, today: Date, unix_time: i64) -> Request {
    let rank = [unix_time.saturating_neg(), grade as i64];
    Request::Raise(Facts::one(&format!("{}{today}", problem_prefix(problem_key)), &rank))
}

pub fn of_problem(facts: &Facts, puzzles: &Puzzles, key: &str) -> Option<Schedule> {
    let grades = schedule::grades(facts, &problem_prefix(key));
    Schedule::of(&schedule::ratings(&grades), puzzles.solved(key).is_some())
}

/// By their keys.
pub fn of_shapes(rounds: &[Round]) -> BTreeMap<String, Schedule> {
    let mut tries = HashMap::<_, (_, BTreeMap<Date, Rating>, bool)>::new();
    for round @ Round { day, drill, report, .. } in rounds {
        let Some(drill) = drill else { continue };
        let (_, reviews, was_right) =
            tries.entry(drill.identity()).or_insert((drill, BTreeMap::new(), false));
        reviews.entry(*day).or_insert(rating(round));
        *was_right |= !report.gave_up && report.review.misses() == 0;
    }
    let tries = tries.into_values();
    tries
        .filter_map(|(drill, reviews, was_right)| {
            Some((Card::key_of(drill), Schedule::of(&reviews, was_right)?))
        })
        .collect()
}

fn rating(Round { report: Report { review, gave_up, .. }, is_second_look, .. }: &Round) -> Rating {
    if *gave_up || *is_second_look || !review.is_passed() {
        Rating::Again
    } else if review.misses() > 0 {
        Rating::Hard
    } else if review.studied <= GLANCE {
        Rating::Easy
    } else {
        Rating::Good
    }
}
