//! Notices when what is studied is the game in progress, whether it was pasted, opened or set up by hand.

use gridhall_core::Stones;
use gridhall_gomoku::{Gomoku, Transcript};
use gridhall_play::prelude::*;
use gridhall_storage::{GameId, Request};

/// Any two games may begin alike.
const FEWEST_STONES: usize = 4;

#[derive(Default)]
pub struct GameInProgress {
    has_asked: bool,
    /// The unassisted game against the computer that is in progress, with its stones.
    game: Option<(GameId, Stones)>,
}

impl GameInProgress {
    pub fn receive(&mut self, reply: &Reply) {
        if let Reply::Peeked(id, game) = reply
            && let Ok(session) = Session::<Gomoku>::replay(&game.record)
        {
            let stones = session.game().view(Seat::FIRST).position.stones;
            let is_at_stake = session.setup().computer.is_some()
                && !game.summary.assisted
                && stones.pieces().count() >= FEWEST_STONES;
            self.game = is_at_stake.then_some((*id, stones));
        }
    }

    /// Makes that game assisted if `line` passes through its position.
    pub fn check(&mut self, cx: &mut Cx, line: &Transcript) {
        if !std::mem::replace(&mut self.has_asked, true) {
            cx.store(Request::Peek(Gomoku::KIND));
        }
        if let Some((id, _)) = self.game.take_if(|(_, stones)| passes_through(line, stones)) {
            cx.store(Request::MarkAsSeen(id));
            cx.toast(cx.text.get("gomoku-studied"));
        }
    }
}

fn passes_through(line: &Transcript, stones: &Stones) -> bool {
    let moves = stones.pieces().count().checked_sub(line.start.stones.pieces().count());
    moves.is_some_and(|moves| moves <= line.moves.len() && line.after(moves).stones == *stones)
}
