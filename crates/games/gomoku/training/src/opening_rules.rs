//! The computer against itself under an opening rule.

use gridhall_core::{Game, Seat, Session};
use gridhall_engine::opponent::action_at;
use gridhall_gomoku::{Action, Gomoku, Level, OpeningRule, Rule, Setup};
use rayon::prelude::*;

/// A game with so many moves is agreed drawn.
const LONGEST_GAME: usize = 150;

/// Games in which the first seat opens. Those with fifth moves to offer are of renju.
///
/// # Panics
/// If the rules refuse one of the computer's choices.
pub fn opening_games(
    opening: OpeningRule,
    level: Level,
    seeds: std::ops::Range<u64>,
) -> Vec<Session<Gomoku>> {
    let rule = if opening.has_offers() { Rule::Renju } else { Rule::Standard };
    let setup = Setup { rule, opening, passing: true, ..Gomoku::PRESETS[1].1 };
    let play = |seed| {
        let mut session = Session::<Gomoku>::new(setup, seed).expect("the set-up makes a game");
        while !session.summary().standing.is_over() {
            let view = session.game().view(Seat::FIRST);
            let action = match view.moves.len() {
                LONGEST_GAME.. => Some(Action::Draw),
                _ => action_at(level, &view, 2 * seed + u64::from(view.actor().0), &|| false),
            };
            let played = action.clone().map(|action| session.play(view.actor(), action));
            assert!(matches!(played, Some(Ok(_))), "{action:?} gave {played:?} in {view:?}");
        }
        session
    };
    seeds.into_par_iter().map(play).collect()
}
