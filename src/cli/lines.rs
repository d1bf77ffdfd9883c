//! `gridhall lines`: the hint player on its own.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use gridhall_core::{Game, Rng, Seat, Standing, Stream};
use gridhall_lines::{Lines, Setup};
use gridhall_lines_player::Player;
use gridhall_text::{grouped, say};
use indicatif::ProgressBar;
use serde_json::json;

use super::find_preset;
use super::output::Output;
use crate::desktop;

#[derive(Subcommand)]
pub enum Command {
    /// Plays whole games with the program that gives hints
    Autoplay {
        /// classic, lines98 or easy
        #[arg(long, default_value = "classic")]
        preset: String,
        #[arg(long, default_value_t = 1)]
        games: u64,
        /// That of the first game; each further one adds 1 [default: a fresh one]
        #[arg(long)]
        seed: Option<u64>,
        #[command(flatten)]
        limits: Limits,
    },
}

#[derive(Args, Clone, Copy)]
pub struct Limits {
    /// For each move. With 0 it does not search, and a seed always gives the same game
    #[arg(long, default_value_t = 20)]
    think_ms: u64,
    /// A game that lasts this long is left unfinished
    #[arg(long, default_value_t = 3_000)]
    max_turns: u32,
}

impl Command {
    pub fn run(&self, out: &Output) -> Result<()> {
        let Self::Autoplay { ref preset, games, seed, limits } = *self;
        let setup: Setup = serde_json::from_value(find_preset(&out.text, Lines::KIND, preset)?)?;
        let (first, mut all_turns) = (seed.unwrap_or_else(desktop::fresh_seed), 0.0);
        for index in 0..games {
            let (seed, bar) = (first.wrapping_add(index), out.progress(limits.max_turns.into()));
            bar.set_message(say!(out.text, "count-of", count = index + 1, total = games));
            let played = play(setup, seed, limits, &bar);
            drop(bar);
            let standing = played.context("the player broke the rules")?;
            let (turns, score, finished) = (standing.moves, standing.score, standing.is_over());
            all_turns += f64::from(turns);
            let json =
                json!({ "seed": seed, "turns": turns, "score": score, "finished": finished });
            let message = if finished { "cli-autoplay-over" } else { "cli-autoplay-stopped" };
            let (seed, turns, score) = (seed.to_string(), grouped(turns), grouped(score));
            let words = say!(out.text, message, seed = seed, turns = turns, score = score);
            out.either(&json, || words + "\n")?;
        }
        if games > 1 {
            let mean = grouped((all_turns / games as f64).round() as u32);
            out.remark(&say!(out.text, "cli-autoplay-mean", turns = mean))?;
        }
        Ok(())
    }
}

/// Plays without a session, which would keep every position and limit the turns.
fn play(setup: Setup, seed: u64, limits: Limits, bar: &ProgressBar) -> Option<Standing> {
    let deal = Lines::deal(&setup, &mut Rng::new(seed, Stream::Deal)).ok()?;
    let mut game = Lines::start(&setup, &deal, seed, Lines::RULES).ok()?;
    let (player, think) = (Player::new(setup), Duration::from_millis(limits.think_ms));
    while !game.standing().is_over() && game.standing().moves < limits.max_turns {
        let (start, view) = (Instant::now(), game.view(Seat::FIRST));
        let step = player.best_move(&view, u32::MAX, &|| start.elapsed() >= think)?;
        game.apply(Seat::FIRST, &step, 0).ok()?;
        bar.inc(1);
    }
    Some(game.standing())
}
