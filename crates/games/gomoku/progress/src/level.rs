//! The level of the computer that the player should try next. It follows from the stored games alone.

use gridhall_core::{Game, Outcome, Seat};
use gridhall_gomoku::{Gomoku, Setup};
use gridhall_storage::{Failure, Library, Listing};
use serde::Deserialize;

const RECENT_GAMES: usize = 40;

/// Two wins in the last three at a level lead up, and three losses in a row lead down. Assisted games
/// and those from files do not count.
pub fn suggested(library: &Library) -> Result<Option<u8>, Failure> {
    Ok(suggest(&library.own(Gomoku::KIND, RECENT_GAMES)?))
}

/// The latest of `games` comes first.
fn suggest(games: &[Listing]) -> Option<u8> {
    let level_of = |game: &Listing| {
        Setup::deserialize(&game.setup).ok()?.computer.filter(|_| !game.summary.assisted)
    };
    let level = level_of(games.first()?)?;
    let at_level = games.iter().filter(|game| level_of(game) == Some(level));
    let last: Vec<_> = at_level.filter_map(|game| game.summary.standing.outcome).take(3).collect();
    let wins_of = |seat| last.iter().filter(|&&outcome| outcome == Outcome::Won(seat)).count();
    let next = match last.first()? {
        Outcome::Won(Seat::FIRST) if wins_of(Seat::FIRST) >= 2 => level.checked_add(1)?,
        _ if wins_of(Seat::SECOND) == 3 => level.checked_sub(1)?,
        _ => return None,
    };
    Setup::LEVELS.contains(&next).then_some(next)
}
