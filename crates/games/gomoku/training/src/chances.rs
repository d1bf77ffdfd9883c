//! How the engine's chances of winning compare with how its games end.

use std::fmt;
use std::ops::RangeInclusive;

use gridhall_core::{Rng, Stone, Stream};
use gridhall_engine::{Curve, Position, Value};
use gridhall_gomoku::Rule;
use rayon::prelude::*;

use crate::contest::{Played, played};
use crate::{Contestant, LINES, balanced_opening};

/// Openings may be far from even, so that the whole scale is seen.
const OPENING_IMBALANCE: i32 = 300;
const OPENING_NODES: u64 = 1_000;
/// The curves that are tried, in twentieths and in tenths.
const STEEPNESSES: RangeInclusive<u8> = 10..=50;
const DRAW_MARGINS: RangeInclusive<u8> = 0..=40;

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

    /// The curve that best foretells how `leader`'s leads end, if there were any.
    fn curve(&self, leader: Stone) -> Option<Curve> {
        let leads = || self.outcomes.iter().filter(|it| it.value.leader(it.mover) == leader);
        leads().next()?;
        let with_error = |curve: Curve| {
            let errors = leads().map(|it| it.points - curve.chances(it.value));
            (curve, errors.map(|error| f64::from(error * error)).sum::<f64>())
        };
        let curves = STEEPNESSES.flat_map(|twentieths| {
            let steepness = f32::from(twentieths) / 20.0;
            DRAW_MARGINS.map(move |it| Curve { steepness, draw_margin: f32::from(it) / 10.0 })
        });
        Some(curves.map(with_error).min_by(|a, b| a.1.total_cmp(&b.1))?.0)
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
        for (stone, curve) in stones.into_iter().filter_map(|it| Some((it, self.curve(it)?))) {
            writeln!(f, "best for {stone:?}'s leads: {curve:?}")?;
        }
        Ok(())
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

    /// White is to move in each position, which has a value and a result.
    fn of_white(outcomes: &[(i32, f32)]) -> Chances {
        let outcome =
            |&(value, points)| Outcome { mover: Stone::White, value: Value(value), points };
        Chances { rule: Rule::Freestyle, outcomes: outcomes.iter().map(outcome).collect() }
    }

    #[test]
    fn a_tenth_compares_the_movers_results_with_their_chances() {
        let chances = of_white(&[(0, 1.0), (0, 1.0), (0, 0.0), (0, 0.5), (-1, 0.0)]);
        let Tenth { positions, errors } = chances.tenths(Stone::White)[5];
        assert_eq!((positions, errors), (4, 0.5));
    }

    #[test]
    fn the_fit_finds_the_curve_that_the_leaders_results_follow() {
        let curve = Curve { steepness: 1.5, draw_margin: 2.0 };
        let result = |value| (value, if value > 0 { curve.chances(Value(value)) } else { 1.0 });
        let chances = of_white(&[-300, 100, 300, 600].map(result));
        assert_eq!(chances.curve(Stone::White), Some(curve));
        assert_eq!(of_white(&[(100, 1.0)]).curve(Stone::Black), None);
    }
}
