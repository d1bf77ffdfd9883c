//! The training, and the check of the chances that it gives.

use clap::Args;
use gridhall_gomoku::Rule;
use gridhall_training::{Contestant, Fitted, Pace, SCHEDULE, chances, train};

use super::EngineOptions;
use crate::prelude::*;

#[derive(Args)]
pub struct Train {
    /// Gets a folder of games and weights for each round. A run goes on from what it finds there
    folder: PathBuf,
    /// Stops after so many rounds
    #[arg(long, default_value_t = SCHEDULE.len())]
    rounds: usize,
}

impl Train {
    pub fn run(&self) -> Result<()> {
        let rounds = SCHEDULE.get(..self.rounds);
        let rounds = rounds.with_context(|| format!("there are {} rounds", SCHEDULE.len()))?;
        train(&self.folder, rounds, |number, Fitted { trained, tested, .. }| {
            println!("round {number}: trained: {trained}; tested: {tested}");
        })?;
        Ok(())
    }
}

#[derive(Args)]
pub struct Chances {
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    #[command(flatten)]
    options: EngineOptions,
    #[arg(long, default_value_t = 1_000)]
    games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
}

impl Chances {
    pub fn run(&self) -> Result<()> {
        let (weights, pace) = (self.options.weights()?, Pace::Nodes(self.nodes));
        let player = Contestant { weights, tuning: Default::default(), pace };
        print!("{}", chances(&player, self.rule, self.options.seed, self.games));
        Ok(())
    }
}
