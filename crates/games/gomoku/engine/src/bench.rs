//! A fixed piece of work, whose node count changes whenever the search does.

use gridhall_core::{Rng, Stream};

use crate::{Engine, Limits, Position, Weights, opening};

const DEPTH: u8 = 14;
const POSITIONS_A_RULE: u64 = 4;

/// Gives the nodes searched.
pub fn run() -> u64 {
    let search = |rule, seed| {
        let moves = opening::random(rule, 15, 6, &mut Rng::new(seed, Stream::Deal));
        let limits = Limits { depth: DEPTH, ..Limits::NONE };
        Engine::new(4 << 20).search(&Position::after(rule, 15, &moves), &limits).nodes
    };
    let of_rule = |rule| (0..POSITIONS_A_RULE).map(move |seed| search(rule, seed));
    Weights::RULES.into_iter().flat_map(of_rule).sum()
}
