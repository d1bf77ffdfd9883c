//! How the engine's chances of winning compare with how its games end.

use std::fmt;
use std::ops::RangeInclusive;

use gridhall_core::{Rng, Stone, Stream};
use gridhall_engine::{Position, Value};
use gridhall_gomoku::Rule;
use rayon::prelude::*;

use crate::contest::{Played, played};
use crate::{Contestant, LINES, balanced_opening};

/// Openings may be far from even, so that the whole scale is seen.
const OPENING_IMBALANCE: i32 = 300;
const OPENING_NODES: u64 = 1_000;
/// The shares of a lead that are tried, in hundredths.
const SHARES: RangeInclusive<u8> = 30..=170;

/// What the side to move thought of a position, and the points that it got from the game.
struct Outcome {
    mover: Stone,
    value: Value,
    points: f32,
}

/// The positions in one tenth of the scale.
#[derive(Clone, Copy, Default)]
struct Tenth {
    positions: u32,
    /// How far the results are above the chances, in all.
    errors: f64,
}

/// The positions of some games, before a forced result was seen. A draw counts as half a win.
pub struct Chances {
    rule: Rule,
    outcomes: Vec<Outcome>,
}

impl Chances {
    fn tenths(&self, mover: Stone) -> [Tenth; 10] {
        let mut tenths = [Tenth::default(); 10];
        for outcome in self.outcomes.iter().filter(|outcome| outcome.mover == mover) {
            let chances = outcome.value.chances(self.rule, mover);
            let tenth = &mut tenths[((10.0 * chances) as usize).min(9)];
            tenth.positions += 1;
            tenth.errors += f64::from(outcome.points - chances);
        }
        tenths
    }

    /// The share of `leader`'s leads that foretells the results best.
    fn lead_share(&self, leader: Stone) -> f32 {
        let with_error = |share: f32| {
            let leads = self.outcomes.iter().filter(|it| it.value.leader(it.mover) == leader);
            let errors = leads.map(|it| it.points - it.value.discounted(share).win_rate());
            (share, errors.map(|error| f64::from(error * error)).sum::<f64>())
        };
        let tried = SHARES.map(|share| with_error(f32::from(share) / 100.0));
        tried.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(1.0, |best| best.0)
    }
}

impl fmt::Display for Chances {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let stones = [Stone::Black, Stone::White];
        let sides = stones.map(|mover| self.tenths(mover));
        writeln!(f, "  shown   Black: positions, error   White: positions, error")?;
        for tenth in 0..10 {
            write!(f, "{:>2}–{:<3}%", 10 * tenth, 10 * tenth + 10)?;
            for Tenth { positions, errors } in sides.map(|side| side[tenth]) {
                write!(
                    f,
                    "{positions:>19} {:>+6.1}",
                    100.0 * errors / f64::from(positions.max(1))
                )?;
            }
            writeln!(f)?;
        }
        writeln!(f, "the lead shares that fit best: {:?}", stones.map(|it| self.lead_share(it)))
    }
}

/// Plays `games` games of `player` against itself.
pub fn chances(player: &Contestant, rule: Rule, seed: u64, games: u32) -> Chances {
    let game = |index| {
        let (engine, rng) = (&mut player.engine(rule), &mut Rng::new(seed, Stream::Rules(index)));
        let opening = balanced_opening(engine, rule, rng, OPENING_NODES, OPENING_IMBALANCE);
        played([player; 2], Position::after(rule, LINES, &opening), index.into())
    };
    let outcomes = |Played { winner, values }| {
        let open = values.into_iter().filter(|(_, value)| value.mate_in().is_none());
        let points = move |mover| winner.map_or(0.5, |winner| f32::from(winner == mover));
        open.map(move |(mover, value)| Outcome { mover, value, points: points(mover) })
    };
    Chances {
        rule,
        outcomes: (0..games).into_par_iter().map(game).flat_map_iter(outcomes).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// White, to move, scores five eighths from positions with this value.
    fn of_value(value: i32) -> Chances {
        let outcome = |points| Outcome { mover: Stone::White, value: Value(value), points };
        Chances { rule: Rule::Renju, outcomes: [1.0, 1.0, 0.0, 0.5].map(outcome).into() }
    }

    #[test]
    fn a_tenth_compares_the_movers_results_with_their_chances() {
        let Tenth { positions, errors } = of_value(0).tenths(Stone::White)[5];
        assert_eq!((positions, errors), (4, 4.0 * 0.125));
    }

    #[test]
    fn the_lead_share_gives_the_odds_that_came_true() {
        // The logarithm of 5 to 3 is 0.51.
        assert_eq!(of_value(200).lead_share(Stone::White), 0.51);
    }
}
