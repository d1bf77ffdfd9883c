//! Making games, and fitting weights to them.

use std::io::Write;

use clap::Args;
use gridhall_training::{Epoch, Fit, Game, self_play};

use super::{EngineOptions, read_weights};
use crate::prelude::*;

const GAMES_A_BATCH: u64 = 200;

#[derive(Args)]
pub struct SelfPlay {
    #[command(flatten)]
    options: EngineOptions,
    #[arg(long, default_value_t = 1_000)]
    games: u64,
    /// Nodes for each move
    #[arg(long, default_value_t = 3_000)]
    nodes: u64,
}

impl SelfPlay {
    pub fn run(&self) -> Result<()> {
        let (weights, first) = (self.options.weights()?, self.options.seed << 32);
        let end = first + self.games;
        for start in (first..end).step_by(GAMES_A_BATCH as usize) {
            for game in self_play(&weights, start..end.min(start + GAMES_A_BATCH), self.nodes) {
                writeln!(std::io::stdout(), "{}", serde_json::to_string(&game)?)?;
            }
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Train {
    /// Files that `self-play` has written, all under one rule
    #[arg(required = true)]
    games: Vec<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    #[arg(long, default_value_t = 0.01)]
    rate: f32,
    /// The weights to start from [default: random ones]
    #[arg(long)]
    from: Option<PathBuf>,
    /// Written after each epoch
    #[arg(long)]
    to: PathBuf,
}

impl Train {
    pub fn run(&self) -> Result<()> {
        let mut games = Vec::<Game>::new();
        for path in &self.games {
            let cause = || format!("cannot read games from {}", path.display());
            for line in fs::read_to_string(path).with_context(cause)?.lines() {
                games.push(serde_json::from_str(line).with_context(cause)?);
            }
        }
        let rule = games.first().context("there are no games")?.rule;
        ensure!(games.iter().all(|game| game.rule == rule), "the games differ in their rule");
        let start = self.from.as_ref().map(|path| read_weights(rule, path)).transpose()?;
        let fit = Fit { rule, seed: self.seed, epochs: self.epochs, rate: self.rate };
        let mut written = Ok(());
        fit.run(&games, start.as_deref(), |Epoch { weights, trained, tested, in_engine }| {
            println!("trained: {trained}; tested: {tested}; value in the engine {in_engine:.4}");
            written = fs::write(&self.to, weights.to_bytes());
        });
        written.with_context(|| format!("cannot write {}", self.to.display()))
    }
}
