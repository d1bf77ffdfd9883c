//! Measures the computer as an opponent: its levels, and its play under the opening rules.

use std::collections::BTreeMap;

use clap::Args;
use gridhall_engine::{Tuning, Weights, rating_of};
use gridhall_gomoku::{Event, Gomoku, Level, OpeningRule, Rule, Setup};
use gridhall_training::{Contestant, Pace, contest, opening_games};

use crate::prelude::*;

#[derive(Args)]
pub struct Ratings {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// The lowest level to play the one below it
    #[arg(long, default_value_t = *Setup::LEVELS.start(), allow_negative_numbers = true)]
    from: Level,
    #[arg(long, default_value_t = *Setup::LEVELS.end(), allow_negative_numbers = true)]
    to: Level,
}

impl Ratings {
    pub fn run(&self) {
        let side = |pace| Contestant {
            weights: Weights::RULES.map(Weights::fitted),
            tuning: Tuning::default(),
            pace,
        };
        for level in Setup::LEVELS.filter(|level| (self.from..=self.to).contains(level)) {
            let below = Some(level - 1).filter(|below| Setup::LEVELS.contains(below));
            let paces = [Pace::Level(level), below.map_or(Pace::Beginner, Pace::Level)];
            let tally = contest(&paces.map(side), Rule::Freestyle, self.seed, self.games, |_| true);
            let (score, margin) = (100.0 * tally.score(), 100.0 * tally.margin());
            let listed =
                below.map(|below| format!(", listed as {:+}", rating_of(level) - rating_of(below)));
            println!(
                "{:?} against {:?}: {score:.1}% ± {margin:.1}, {:+.0} Elo{}",
                paces[0],
                paces[1],
                tally.elo(),
                listed.unwrap_or_default()
            );
        }
    }
}

#[derive(Args)]
pub struct OpeningRules {
    #[arg(long, default_value_t = 1)]
    seed: u32,
    #[arg(long, default_value_t = 50)]
    games: u32,
    #[arg(long, default_value_t = 7, allow_negative_numbers = true)]
    level: Level,
    /// [default: all]
    rules: Vec<OpeningRule>,
}

impl OpeningRules {
    pub fn run(&self) -> Result<()> {
        let first = u64::from(self.seed) << 24;
        for &rule in if self.rules.is_empty() { &OpeningRule::ALL[1..] } else { &self.rules[..] } {
            let (mut results, mut choices) = ([0; 3], BTreeMap::<_, u32>::new());
            for game in opening_games(rule, self.level, first..first + u64::from(self.games)) {
                ensure!(
                    Session::<Gomoku>::replay(&game.record())? == game,
                    "a game of {rule} does not replay"
                );
                results[match game.summary().standing.outcome {
                    Some(Outcome::Won(seat)) => usize::from(seat.0),
                    _ => 2,
                }] += 1;
                let events = game.moments().iter().flat_map(|moment| &moment.events);
                for event in events.filter(|it| {
                    matches!(it, Event::AddsTwo | Event::OffersTen | Event::Declared(_))
                }) {
                    *choices.entry(format!("{event:?}")).or_default() += 1;
                }
            }
            let [won, lost, drawn] = results;
            let score = 50.0 * f64::from(2 * won + drawn) / f64::from(self.games);
            println!("{rule}: the opener scores {score:.0}% (+{won} −{lost} ={drawn}) {choices:?}");
        }
        Ok(())
    }
}
