//! How the engine's chances of winning compare with how its games end.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use gridhall_core::{Rng, Stone, Stream};
use gridhall_engine::{Calibration, Curve, Position, Value};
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
/// Black's bonuses that are tried, in tens.
const BONUSES: RangeInclusive<i32> = -8..=8;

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

    /// What best foretells the results.
    fn calibration(&self) -> Option<Calibration> {
        let mut by_value = BTreeMap::new();
        for &Outcome { mover, value: Value(value), points } in &self.outcomes {
            let (value, points) =
                if mover == Stone::Black { (value, points) } else { (-value, 1.0 - points) };
            let alike: &mut Alike = by_value.entry(value).or_default();
            alike.positions += 1.0;
            alike.points += f64::from(points);
        }
        let fit = |black_bonus: i32| {
            let leads = by_value.iter().map(|(value, alike)| (Value(value + black_bonus), *alike));
            let (black, white): (Vec<_>, Vec<_>) = leads.partition(|(lead, _)| lead.0 >= 0);
            let (black, white) = (best_curve(&black)?, best_curve(&white)?);
            Some((Calibration { black_bonus, curves: [black.0, white.0] }, black.1 + white.1))
        };
        Some(BONUSES.filter_map(|tens| fit(10 * tens)).min_by(|a, b| a.1.total_cmp(&b.1))?.0)
    }
}

/// The positions that have one value, and the points that Black got from them.
#[derive(Clone, Copy, Default)]
struct Alike {
    positions: f64,
    points: f64,
}

/// Also gives its squared error. `None` if there are no leads.
fn best_curve(leads: &[(Value, Alike)]) -> Option<(Curve, f64)> {
    leads.first()?;
    let with_error = |curve: Curve| {
        let error = |&(lead, Alike { positions, points }): &(Value, Alike)| {
            positions * (points / positions - f64::from(curve.chances(lead))).powi(2)
        };
        (curve, leads.iter().map(error).sum::<f64>())
    };
    let curves = STEEPNESSES.flat_map(|twentieths| {
        let steepness = f32::from(twentieths) / 20.0;
        DRAW_MARGINS.map(move |it| Curve { steepness, draw_margin: f32::from(it) / 10.0 })
    });
    curves.map(with_error).min_by(|a, b| a.1.total_cmp(&b.1))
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
        self.calibration().map_or(Ok(()), |best| writeln!(f, "best: {best:?}"))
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
    fn the_fit_finds_the_calibration_that_the_results_follow() {
        let curves = [(1.2, 0.5), (1.5, 2.0)]
            .map(|(steepness, draw_margin)| Curve { steepness, draw_margin });
        let truth = Calibration { black_bonus: 30, curves };
        let result = |value| (value, truth.chances(Value(value), Stone::White));
        let chances = of_white(&[-600, -300, -100, 0, 100, 300, 600].map(result));
        assert_eq!(chances.calibration(), Some(truth));
        assert_eq!(of_white(&[(100, 1.0)]).calibration(), None);
    }
}
