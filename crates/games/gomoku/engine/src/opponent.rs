//! The computer as an opponent: all that it decides besides where to put a stone.

use gridhall_core::{Millis, Rng, Seat, Stone, Stream};
use gridhall_gomoku::{Action, Swap2, View};

use crate::{Engine, Limits, Position, Question, Stop, Value, best_move, opening};

const OPENINGS_TRIED: usize = 24;
const EVALUATION_NODES: u64 = 60_000;
/// With less than so much on its clock, the computer plays no higher than such a level.
const HURRIES: [(Millis, u8); 2] = [(30_000, 7), (120_000, 8)];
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
            let left = view.clocks.map_or(Millis::MAX, |clocks| clocks.left(view.actor(), 0));
            let hurry = HURRIES.into_iter().find(|&(time, _)| left < time);
            let level = hurry.map_or(level, |(_, highest)| level.min(highest));
            best_move(&Question { position, level, seed }, stop).map(Action::Place)
        }
    }
}

pub fn agrees_to_draw(view: &View, stop: Stop) -> bool {
    let movers = evaluate(&view.position, stop).win_rate();
    let chances = if view.actor() == Seat::SECOND { movers } else { 1.0 - movers };
    DRAWS.into_iter().any(|(moves, most)| view.moves.len() >= moves && chances < most)
}
