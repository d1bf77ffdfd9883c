//! Gomoku on the screen: the table, analysis and review, and puzzles.

mod arranger;
mod custom;
mod errand;
mod paint;
mod panel;
mod puzzle;
mod puzzle_list;
mod stage;
mod study;
mod table;

use gridhall_core::{Record, Session};
use gridhall_gomoku::{Gomoku, Setup, Transcript};

pub use self::arranger::Arranger;
pub use self::custom::edit_duel;
pub use self::puzzle::PuzzleBoard;
pub use self::puzzle_list::PuzzleList;
pub use self::study::Study;
pub use self::table::GomokuBoard;
use super::{Opening, replayed};
use crate::context::Cx;
use crate::table::Table;

/// Where other games have a replay, Gomoku has its review.
pub fn review(cx: &Cx, record: &Record) -> Opening {
    Ok(Box::new(Study::of_session(&replayed::<GomokuBoard>(cx, record)?)))
}

/// A game that goes on from the end of `game`. The position is known, so it is an assisted one.
pub fn try_from(cx: &mut Cx, setup: Setup, game: Transcript) -> Opening {
    let seed = cx.platform.fresh_seed();
    // Another program's record may hold moves that the rules refuse; its position can still be played.
    let position = Transcript::new(game.end());
    let session = Session::<Gomoku>::with_deal(setup, seed, Some(game))
        .or_else(|_| Session::with_deal(setup, seed, Some(position)));
    let mut session = session.map_err(|refusal| cx.text.refusal(refusal.into()))?;
    session.seen_before = true;
    // It is a side road, and not what the hall should start next time.
    let setups = cx.settings.setups.clone();
    let table = Table::<GomokuBoard>::start(cx, session);
    cx.settings.setups = setups;
    Ok(Box::new(table))
}
