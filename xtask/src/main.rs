//! Development tasks, run as `cargo xtask <task>`.

mod browser;
mod campaign;
mod desk;
mod display;
mod dist;
mod e2e;
mod faults;
#[cfg(feature = "fonts")]
mod fonts;
mod gomoku;
mod idle;
mod lan;
mod learner;
mod licences;
mod load;
mod peers;
mod players;
mod process;
mod screenshots;
mod site;
mod sounds;
mod subset;
mod table;
mod together;
mod train_lines;

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use clap::Parser;

use crate::process::run;

#[derive(Parser)]
enum Task {
    /// Plays each game to its end in a real window (needs Xvfb and xdotool)
    E2e {
        /// Plays in both languages and both themes
        #[arg(long)]
        every_look: bool,
    },
    /// Makes the site for browsers in dist/web (needs Rust's wasm32-unknown-unknown target)
    Web,
    /// Makes the site, and plays it in Chromium (needs Chromium and Python, besides what `e2e` needs)
    Browser {
        /// Runs only the trials that have this in their names
        only: Option<String>,
    },
    /// Kills a real window at random moments, fills its disk, and opens two on one folder
    Faults {
        #[arg(long, default_value_t = 200)]
        kills: u32,
    },
    /// Records each game's sounds through a null sink (needs PulseAudio)
    Sounds,
    /// Makes this system's packages in dist/packages
    Dist,
    /// Measures a release build beside Debian's kshisen and bovo
    Peers,
    /// Redraws the pictures in docs/pictures
    Screenshots,
    /// Measures the CPU time of a release build's idle window
    Idle,
    /// Plays only the part of `e2e` in which two windows meet (also needs iproute2)
    Together,
    /// Measures a release build's server under many games at once
    Load(load::Load),
    /// Measures how hard each level of Link's campaign is
    Campaign,
    /// Fits the Color Lines player's weights by self-play. The defaults give the bundled ones
    TrainLines {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Of 20,000 turns each
        #[arg(long, default_value_t = 360)]
        rounds: u32,
    },
    /// Prints games of the Gomoku engine against itself, to train it on
    SelfPlay(gomoku::SelfPlay),
    /// Fits the Gomoku engine's weights to such games
    TrainGomoku(gomoku::Train),
    /// Plays a changed Gomoku engine against the bundled one
    Match(gomoku::Match),
    /// Tunes the margins of the Gomoku engine's search, and prints them as it goes
    Tune(gomoku::Tune),
    /// Prints balanced Gomoku openings that training has not used
    Openings(gomoku::Openings),
    /// Prints Gomoku puzzles from the engine's own games, as crates/games/gomoku/engine/puzzles.txt has them
    Puzzles {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(long, default_value_t = 30)]
        each_grade: usize,
    },
    /// Makes the bundled fonts again (needs npm)
    #[cfg(feature = "fonts")]
    Fonts,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::E2e { every_look } => e2e::run(&build("dev")?, every_look),
        Task::Web => site::make().map(drop),
        Task::Browser { only } => {
            browser::run(&build("dev")?, &site::make()?, &only.unwrap_or_default())
        }
        Task::Faults { kills } => faults::run(&build("dev")?, kills),
        Task::Sounds => sounds::record(&build("dev")?),
        Task::Dist => dist::make(),
        Task::Peers => peers::measure(&build("release")?),
        Task::Screenshots => screenshots::redraw(&build("dev")?),
        Task::Idle => idle::measure(&build("release")?),
        Task::Together => e2e::together(&build("dev")?),
        Task::Load(load) => load.run(&build("release")?),
        Task::Campaign => campaign::measure(),
        Task::TrainLines { seed, rounds } => train_lines::train(seed, rounds),
        Task::SelfPlay(games) => games.run(),
        Task::TrainGomoku(train) => train.run(),
        Task::Match(contest) => contest.run(),
        Task::Tune(tune) => tune.run(),
        Task::Openings(openings) => openings.run(),
        Task::Puzzles { seed, each_grade } => {
            gridhall_training::mine(seed, each_grade)
                .iter()
                .for_each(|puzzle| println!("{puzzle}"));
            Ok(())
        }
        #[cfg(feature = "fonts")]
        Task::Fonts => fonts::make(),
    }
}

fn workspace() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // Some build scripts watch what `cargo run` has set, and would run again for it.
    for (name, _) in env::vars_os() {
        let name = name.to_string_lossy();
        if name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&*name);
        }
    }
    cargo.current_dir(workspace()).stderr(Stdio::inherit());
    cargo
}

/// Builds the program, unless one is named already, and gives its path.
fn build(profile: &str) -> Result<PathBuf> {
    match env::var_os("GRIDHALL_PROGRAM") {
        Some(program) => Ok(std::path::absolute(program)?),
        None => artifact(cargo(), &["--profile", profile]),
    }
}

/// Builds, and gives the path of what was built last.
fn artifact(mut cargo: Command, options: &[&str]) -> Result<PathBuf> {
    cargo.args(["build", "--locked", "--message-format=json-render-diagnostics"]).args(options);
    let messages = run(&mut cargo)?;
    let messages = serde_json::Deserializer::from_slice(&messages).into_iter::<serde_json::Value>();
    let files = messages.flatten().filter_map(|it| Some(it["filenames"][0].as_str()?.into()));
    files.last().context("cargo built nothing")
}
