//! A game of two players at one window or in one room, for trials that are about something else.

use gridhall_core::{Grid, Stone};
pub use gridhall_gomoku::Gomoku as Sample;

use super::label;
use crate::prelude::*;

pub const TWO_PLAYERS: &str = "two-players";
pub const BLACK_WINS: [(i32, i32); 9] =
    [(7, 7), (6, 8), (8, 6), (7, 8), (9, 5), (8, 8), (10, 4), (9, 8), (11, 3)];

pub fn stones(session: &Session<Sample>) -> Grid<Option<Stone>> {
    session.game().view(Seat::FIRST).position.stones
}

/// Plays in the middle row, and leaves time for the stone to be stored.
pub fn play_in_row(window: &impl Window, col: i32) -> Result<()> {
    click(window, &window.stored::<Sample>()?, &[Pos::new(7, col)])?;
    window.rest()
}

/// The columns of the stones of each stored game.
pub fn lines_of_play(storage: &Storage) -> Vec<Vec<i32>> {
    let sessions = storage.records().into_iter().map_while(|it| Session::replay(&it).ok());
    sessions.map(|session| stones(&session).pieces().map(|(pos, _)| pos.col).collect()).collect()
}

/// Plays one step of [`BLACK_WINS`] in a room, until the other window shows it.
pub fn play_in_room(step: usize, mover: &impl Window, other: &impl Window) -> Result<()> {
    let (pos, size) = (BLACK_WINS[step].into(), Size::square(15));
    let (point, text) = (label(&mover.text(), size, pos, ANY), other.text());
    other.find(&label(&text, size, pos, &say!(text, "cell-empty")))?;
    let colour = [say!(text, "stone-black"), say!(text, "stone-white")];
    let stone = label(&text, size, pos, &colour[step % 2]);
    // A click is not taken while the connection is down, so it is tried again.
    wait_until("the stone to reach the opponent", || {
        mover.click(&vec![mover.find(&point)?; 1 + usize::from(mover.is_touched())])?;
        pause(300);
        Ok(other.labels()?.has(&stone))
    })
}

/// Checks that the window has stored all of [`BLACK_WINS`].
pub fn stored_win(window: &impl Window) -> Result<Session<Sample>> {
    let session = window.stored::<Sample>()?;
    let standing = session.summary().standing;
    ensure!((standing.outcome, standing.moves) == (WON, 9), "{standing:?}");
    Ok(session)
}

/// These intents fill the board with no five: colours go in pairs along a row, and shift by two each row.
pub fn endless_moves() -> impl Iterator<Item = Value> {
    let points = |colour| {
        let all = (0..225).map(|it| (it / 15, it % 15));
        all.filter(move |(row, col)| (col / 2 + row) % 2 == colour)
    };
    points(0).zip(points(1)).flat_map(<[_; 2]>::from).map(|point| json!({ "place": point }))
}
