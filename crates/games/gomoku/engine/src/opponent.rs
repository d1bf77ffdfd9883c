//! The computer as an opponent: all that it decides besides where to put a stone.

use gridhall_core::{Millis, Rng, Seat, Stone, Stream};
use gridhall_gomoku::{Action, Swap2, View};

use crate::{Engine, Limits, Position, Question, Stop, Value, best_move, opening};

const OPENINGS_TRIED: usize = 24;
const EVALUATION_NODES: u64 = 60_000;
/// The computer plays no higher than `QUICK_LEVEL` with less than this on its clock.
const HURRY: Millis = 30_000;
const QUICK_LEVEL: u8 = 7;
/// The computer agrees to a draw from so many moves on, if its chances are below so much.
const DRAWS: [(usize, f32); 2] = [(20, 0.35), (50, 0.6)];

fn evaluate(position: &Position, stop: Stop) -> Value {
    Engine::new(1 << 20).search_until(position, &Limits::thorough(EVALUATION_NODES), stop).value()
}

/// What the computer does when the game waits for it. In Swap2 it offers an even opening, or takes
/// the better side of one.
pub fn action(view: &View, seed: u64, stop: Stop) -> Option<Action> {
    let (position, level) = (view.position.clone(), view.computer_to_move()?);
    match view.swap2 {
        Some(Swap2::PlaceThree) => {
            // The same seed finds the same opening for each of its stones.
            let (rng, mut tries) = (&mut Rng::new(seed, Stream::Deal), 0..OPENINGS_TRIED);
            let go_on = || tries.next().is_some() && !stop();
            let moves = opening::for_swap2(position.rule, position.lines(), rng, go_on);
            // A later version may carry on an opening that it would not have begun.
            moves.into_iter().find(|&pos| position.allows(pos)).map(Action::Place)
        }
        Some(Swap2::Answer | Swap2::LastChoice) => {
            let is_white_better = evaluate(&position, stop) >= Value(0);
            Some(Action::Take(if is_white_better { Stone::White } else { Stone::Black }))
        }
        Some(Swap2::PlaceTwo) | None => {
            let is_hurried = view.clocks.is_some_and(|clocks| clocks.left(view.actor(), 0) < HURRY);
            let level = if is_hurried { level.min(QUICK_LEVEL) } else { level };
            best_move(&Question { position, level, seed }, stop).map(Action::Place)
        }
    }
}

pub fn agrees_to_draw(view: &View, stop: Stop) -> bool {
    let movers = evaluate(&view.position, stop).win_rate();
    let chances = if view.actor() == Seat::SECOND { movers } else { 1.0 - movers };
    DRAWS.into_iter().any(|(moves, most)| view.moves.len() >= moves && chances < most)
}
