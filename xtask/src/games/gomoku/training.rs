//! The training, and the checks of the chances and the reviews that it gives.

use clap::Args;
use gridhall_gomoku::{Rule, point_name};
use gridhall_training::{
    Contestant, Fitted, LINES, Pace, Planted, SCHEDULE, chances, review_blunders, train,
};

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

#[derive(Args)]
pub struct Blunders {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 100)]
    games: u32,
}

impl Blunders {
    pub fn run(&self) -> Result<()> {
        let mut missed = review_blunders(self.seed, self.games);
        missed.retain(|trial| trial.blamed != Some(trial.step));
        for Planted { game, step, blamed } in &missed {
            let moves: Vec<_> = game.points().map(|pos| point_name(LINES, pos)).collect();
            let blamed = blamed.map_or("none".into(), |step| (step + 1).to_string());
            println!(
                "{}, planted {}, blamed {blamed}: {}",
                game.start.rule,
                step + 1,
                moves.join(" ")
            );
        }
        println!("named in {} of {} games", self.games as usize - missed.len(), self.games);
        Ok(())
    }
}
