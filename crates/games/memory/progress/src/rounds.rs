//! The stored rounds that count as practice.

use std::collections::HashMap;
use std::rc::Rc;

use gridhall_core::{Game, Outcome, Record, Seat, Session};
use gridhall_memory::{Drill, Memory, Mode, Phase, Review, Setup};
use gridhall_storage::{Date, Failure, Library, Listing, LocalTime};
use serde::{Deserialize, Serialize};

/// What is stored of a finished round, so that it need not be replayed each time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub review: Review,
    pub gave_up: bool,
    pub is_trainer: bool,
}

impl Report {
    /// `None` unless the record replays to a finished round.
    fn of(record: &Record) -> Option<Self> {
        let view = Session::<Memory>::replay(record).ok()?.game().view(Seat::FIRST);
        Some(Self {
            gave_up: view.phase == Phase::Over(Outcome::GaveUp),
            is_trainer: matches!(view.mode, Mode::Trainer(_)),
            review: view.review?,
        })
    }
}

/// An unassisted round that was played here.
pub struct Round {
    pub day: Date,
    pub report: Report,
    pub drill: Option<Rc<Drill>>,
}

/// The rounds come in the order in which they ended.
pub fn read(library: &Library, utc_offset: i32) -> Result<Vec<Round>, Failure> {
    let mut games = library.finished(Memory::KIND)?;
    games.retain(|game| !game.summary.assisted);
    let (reports, mut drills) = (library.reports(&games, Report::of), HashMap::new());
    let drill_of = |setup: &serde_json::Value| match Setup::deserialize(setup) {
        Ok(Setup::Shape(drill)) => Some(Rc::new(drill)),
        _ => None,
    };
    let round = |(game, report): (Listing, Option<Report>)| {
        let drill = drills.entry(game.setup).or_insert_with_key(drill_of);
        let day = LocalTime::new(game.played, utc_offset).date();
        Some(Round { day, report: report?, drill: drill.clone() })
    };
    Ok(games.into_iter().zip(reports).filter_map(round).collect())
}
