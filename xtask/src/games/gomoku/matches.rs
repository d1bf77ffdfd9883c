//! Matches between forms of the engine, and openings for matches against others.

use clap::Args;
use gridhall_engine::{Engine, Tuning, Weights};
use gridhall_gomoku::Rule;
use gridhall_training::{Contestant, LINES, Pace, Tally, balanced_opening, contest, tune};

use super::EngineOptions;
use crate::prelude::*;

/// The options change the first side. The second is the bundled engine.
#[derive(Args)]
pub struct Match {
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    #[command(flatten)]
    options: EngineOptions,
    #[arg(long, default_value_t = 2_000, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// Stops once it is clear whether the first side has gained 20 Elo
    #[arg(long)]
    sequential: bool,
    /// Nodes for each move of both sides
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// Time for each move of both sides, in place of nodes
    #[arg(long)]
    ms: Option<u64>,
    #[arg(long, default_value_t = 1, requires = "ms")]
    threads: usize,
    /// The first side has so many times as long
    #[arg(long, default_value_t = 1.0, requires = "ms")]
    odds: f64,
    /// JSON with any fields of the engine's `Tuning`
    #[arg(long, default_value = "{}")]
    tuning: String,
}

impl Match {
    pub fn run(&self) -> Result<()> {
        anyhow::ensure!((0.01..=100.0).contains(&self.odds), "--odds is from 0.01 to 100");
        let pace = |is_first: bool| match self.ms {
            Some(ms) => {
                let (threads, odds) = if is_first { (self.threads, self.odds) } else { (1, 1.0) };
                Pace::Time { each_move: Duration::from_millis((ms as f64 * odds) as u64), threads }
            }
            None => Pace::Nodes(self.nodes),
        };
        let (rule, seed, weights) = (self.rule, self.options.seed, self.options.weights()?);
        let tuning = serde_json::from_str(&self.tuning)?;
        let first = Contestant { weights, tuning, pace: pace(true) };
        let (weights, tuning) = (Weights::RULES.map(Weights::fitted), Tuning::default());
        let second = Contestant { weights, tuning, pace: pace(false) };
        let go_on = |tally: &Tally| {
            eprint!("{} games\r", tally.games());
            !self.sequential || tally.verdict().is_none()
        };
        let tally = contest(&[first, second], rule, seed, self.games, go_on);
        let verdict =
            tally.verdict().map_or("undecided", |gained| if gained { "a gain" } else { "no gain" });
        let (score, margin) = (100.0 * tally.score(), 100.0 * tally.margin());
        println!(
            "{} games: {score:.1}% ± {margin:.1}, {:+.0} Elo, {verdict}",
            tally.games(),
            tally.elo()
        );
        Ok(())
    }
}

#[derive(Args)]
pub struct Tune {
    #[command(flatten)]
    options: EngineOptions,
    #[arg(long, default_value_t = 5_000)]
    games: u64,
    /// Nodes for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// JSON with any fields of the engine's `Tuning`, to start from
    #[arg(long, default_value = "{}")]
    tuning: String,
}

impl Tune {
    pub fn run(&self) -> Result<()> {
        let (weights, tuning) = (self.options.weights()?, serde_json::from_str(&self.tuning)?);
        let start = Contestant { weights, tuning, pace: Pace::Nodes(self.nodes) };
        let print = |tuning: &Tuning| println!("{}", json!(tuning));
        tune(&start, self.options.seed, self.games, print);
        Ok(())
    }
}

#[derive(Args)]
pub struct Openings {
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    #[command(flatten)]
    options: EngineOptions,
    #[arg(long, default_value_t = 100)]
    count: u32,
}

impl Openings {
    /// Shorter openings are so few that training has met most of them.
    const FEWEST_STONES: usize = 5;

    pub fn run(&self) -> Result<()> {
        let (rule, weights) = (self.rule, self.options.weights()?);
        for index in 0..self.count {
            let mut engine = Engine::new(4 << 20);
            engine.weights = Some(weights[Weights::rule_for(rule) as usize].clone());
            let rng = &mut Rng::new(self.options.seed, Stream::Rules(index));
            let moves = loop {
                let moves = balanced_opening(&mut engine, rule, rng, 160_000, 60);
                if moves.len() >= Self::FEWEST_STONES {
                    break moves;
                }
            };
            let names = moves.iter().map(|&pos| gridhall_gomoku::point_name(LINES, pos));
            println!("{}", names.collect::<Vec<_>>().join(" "));
        }
        Ok(())
    }
}
