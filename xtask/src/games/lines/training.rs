//! Fits the Color Lines player's network to its own games.

use gridhall_lines_player::{Progress, Training};

use crate::prelude::*;

const TURNS_A_ROUND: usize = 20_000;

#[derive(Clone, Copy, clap::Args)]
pub struct Train {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds of 20,000 turns each
    #[arg(long, default_value_t = 360)]
    rounds: u32,
}

pub fn train(Train { seed, rounds }: Train) -> Result<()> {
    let mut training = Training::new(seed);
    for round in 0..rounds {
        let Progress { mean_danger, mean_squared_error } =
            training.round(TURNS_A_ROUND, round as f32 / rounds as f32);
        println!("{}/{rounds}: danger {mean_danger:.4}, error {mean_squared_error:.6}", round + 1);
    }
    let path = workspace().join("crates/games/lines/player/weights.bin");
    Ok(fs::write(path, training.network().to_bytes())?)
}
