//! The computer as an opponent: all that it decides besides where to put a stone.

use gridhall_core::{Millis, Rng, Seat, Stream};
use gridhall_gomoku::{Action, Level, OpeningRule, View};

use crate::{Engine, Limits, Position, Question, Stop, Value, best_move, opening, opening_plan};

const OPENINGS_TRIED: usize = 24;
const EVALUATION_NODES: u64 = 60_000;
/// With less than so much on its clock, the computer plays no higher than such a level.
const HURRIES: [(Millis, Level); 2] = [(30_000, 7), (120_000, 8)];
/// The computer agrees to a draw from so many moves on, if its chances are below so much.
const DRAWS: [(usize, f32); 2] = [(20, 0.35), (50, 0.6)];

fn evaluate(position: &Position, stop: Stop) -> Value {
    Engine::new(1 << 20).search_until(position, &Limits::thorough(EVALUATION_NODES), stop).value()
}

/// The nodes for one choice under an opening rule.
const fn opening_nodes(level: Level) -> u64 {
    match level {
        ..7 => 200_000,
        7 => 500_000,
        8 => 1_000_000,
        9.. => 2_500_000,
    }
}

/// What the computer does when the game waits for it.
pub fn action(view: &View, seed: u64, stop: Stop) -> Option<Action> {
    action_at(view.computer_to_move()?, view, seed, stop)
}

/// What a level does in the seat that the game waits for.
pub fn action_at(level: Level, view: &View, seed: u64, stop: Stop) -> Option<Action> {
    let left = view.clocks.map_or(Millis::MAX, |clocks| clocks.left(view.actor(), 0));
    let hurry = HURRIES.into_iter().find(|&(time, _)| left < time);
    let (position, level) =
        (&view.position, hurry.map_or(level, |(_, highest)| level.min(highest)));
    match view.step() {
        Some(_) if view.setup.opening == OpeningRule::Swap2 && view.moves.len() < 3 => {
            // The same seed finds the same opening for each of its stones.
            let (rng, mut tries) = (&mut Rng::new(seed, Stream::Deal), 0..OPENINGS_TRIED);
            let go_on = || tries.next().is_some() && !stop();
            let moves = opening::for_swap2(position.rule, position.lines(), rng, go_on);
            // A later version may carry on an opening that it would not have begun.
            moves.into_iter().find(|&pos| position.allows(pos)).map(Action::Place)
        }
        Some(_) => {
            let rng = &mut Rng::new(seed, Stream::Player(view.moves.len() as u32));
            opening_plan::choose(view, opening_nodes(level), rng, stop)
        }
        None if view.has_passed && is_content_with_draw(view, view.actor(), stop) => {
            Some(Action::Pass)
        }
        None => match best_move(&Question { position: position.clone(), level, seed }, stop) {
            Some(pos) => Some(Action::Place(pos)),
            None if view.may_pass() => Some(Action::Pass),
            // Only fouls are left, and they lose.
            None => position.stones.free_cells().next().map(Action::Place),
        },
    }
}

pub fn agrees_to_draw(view: &View, stop: Stop) -> bool {
    is_content_with_draw(view, Seat::SECOND, stop)
}

fn is_content_with_draw(view: &View, seat: Seat, stop: Stop) -> bool {
    let movers = evaluate(&view.position, stop).win_rate();
    let chances = if view.actor() == seat { movers } else { 1.0 - movers };
    DRAWS.into_iter().any(|(moves, most)| view.moves.len() >= moves && chances < most)
}
