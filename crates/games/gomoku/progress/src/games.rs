//! What the player's stored games add up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridhall_core::{Game, Outcome, Record, Seat, Session, Summary};
use gridhall_engine::rating_of;
use gridhall_gomoku::{Gomoku, Level, Setup};
use gridhall_gomoku_teaching::{Debrief, Puzzle};
use gridhall_storage::{Failure, GameId, Library, Listing};
use serde::{Deserialize, Serialize};

use crate::Rating;

/// Only so many of the latest games are looked into, as each has to be replayed once.
const RECENT_GAMES: usize = 200;
/// A newcomer is taken to be as strong as level 1, with the weight of so many games.
const FIRST_GUESS: u32 = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Games {
    /// From the unassisted games against the computer, and `None` before the first.
    pub rating: Option<Rating>,
    /// The highest level that one of them has beaten.
    pub beaten_level: Option<Level>,
    /// The code of each recent game's named opening.
    pub openings: BTreeMap<GameId, String>,
    /// From games against the computer, the latest first.
    pub missed_wins: Vec<Puzzle>,
    /// Of the game that ended last, which is known by its summary.
    pub debrief: Option<(Summary, Debrief)>,
}

/// It is stored, so a change of its fields has every game looked into again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Report {
    opening: Option<String>,
    missed_win: Option<Puzzle>,
}

impl Games {
    pub(crate) fn read(library: &Library) -> Result<Self, Failure> {
        let finished = library.finished(Gomoku::KIND)?;
        let recent = &finished[finished.len().saturating_sub(RECENT_GAMES)..];
        let mut games = Self { rating: rating(&finished), ..Self::default() };
        for (listing, report) in recent.iter().zip(library.reports(recent, report)).rev() {
            let Some(Report { opening, missed_win }) = report else { continue };
            games.openings.extend(opening.map(|code| (listing.id, code)));
            games.missed_wins.extend(missed_win.filter(|win| !games.missed_wins.contains(win)));
        }
        // An undo may have changed how it ended, so this one is not kept.
        let last = finished.last().and_then(|last| library.load(last.id).ok());
        games.debrief =
            last.and_then(|it| Some((it.summary, debrief(&Session::replay(&it.record).ok()?)?)));
        games.beaten_level = beaten(library, finished)?;
        Ok(games)
    }
}

/// `None` for a game that does not count.
fn level_of(game: &Listing) -> Option<Level> {
    Setup::deserialize(&game.setup).ok()?.computer.filter(|_| !game.summary.assisted)
}

fn rating(games: &[Listing]) -> Option<Rating> {
    let results =
        games.iter().filter_map(|game| Some((level_of(game)?, game.summary.standing.outcome?)));
    results.fold(None, |rating, (level, outcome)| {
        let score = match outcome {
            Outcome::Won(Seat::FIRST) => 1.0,
            Outcome::Draw => 0.5,
            _ => 0.0,
        };
        // Whoever begins with a starter is a beginner.
        let rating = rating.unwrap_or_else(|| Rating::new(rating_of(level.min(1))));
        Some(rating.after(rating_of(level), score, FIRST_GUESS))
    })
}

/// The win must replay.
fn beaten(library: &Library, mut games: Vec<Listing>) -> Result<Option<Level>, Failure> {
    games.retain(|game| {
        game.summary.standing.outcome == Some(Outcome::Won(Seat::FIRST)) && level_of(game).is_some()
    });
    games.sort_by_cached_key(|game| Reverse(level_of(game)));
    Ok(library.proven(games, 1, &mut 0)?.first().and_then(level_of))
}

fn report(record: &Record) -> Option<Report> {
    let session = Session::<Gomoku>::replay(record).ok()?;
    let opening = session.game().view(Seat::FIRST).named_opening().map(|it| it.code.into());
    Some(Report { opening, missed_win: debrief(&session).and_then(|it| it.missed_win) })
}

/// It covers the moves that the player made with the colour that they had at the end.
fn debrief(session: &Session<Gomoku>) -> Option<Debrief> {
    let end = session.game().view(Seat::FIRST);
    end.setup.computer?;
    let views = session.moments().iter().rev().map(|past| past.game.view(Seat::FIRST));
    let first =
        views.take_while(|view| view.setup == end.setup && view.opening.is_none()).last()?;
    Some(Debrief::of(&end.transcript(), end.setup.first_seat, first.moves.len()))
}
