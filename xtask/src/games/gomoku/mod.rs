//! Gomoku's automatic player, and the tasks that train and measure its engine.

mod club;
mod load;
mod matches;
pub mod sample;
mod training;
mod trials;

use clap::Args;
use gridhall_engine::{Question, Weights, best_move};
use gridhall_gomoku::{Gomoku, Rule};
use gridhall_training::{AllWeights, read_weights};

pub use self::club::club_evening;
pub use self::load::Load;
use self::matches::{Match, Openings, Tune};
use self::training::{Blunders, Chances, Train};
pub use self::trials::TRIALS;
use crate::prelude::*;

impl Player for Gomoku {
    const PRESET: &str = "computer";
    const IS_AIMED: bool = true;

    fn cell_label(text: &Text, session: &Session<Self>, pos: Pos) -> String {
        label(text, sample::stones(session).size(), pos, ANY)
    }

    fn plan(session: &Session<Self>) -> Option<Vec<Pos>> {
        plan_at_level(session, 6)
    }
}

fn label(text: &Text, size: Size, pos: Pos, content: &str) -> String {
    point_label(text, "ABCDEFGHIJKLMNOPQRST", size, pos, content)
}

fn plan_at_level(session: &Session<Gomoku>, level: u8) -> Option<Vec<Pos>> {
    let view = session.game().view(Seat::FIRST);
    let view = view.computer_to_move().is_none().then_some(view)?;
    Some(vec![best_move(&Question { position: view.position, level, seed: 0 }, &|| false)?])
}

#[derive(clap::Subcommand)]
pub enum Task {
    /// Trains the Gomoku engine's weights from nothing, on its own games
    TrainGomoku(Train),
    /// Compares the Gomoku engine's chances of winning with how its games end
    Chances(Chances),
    /// Plants a blunder in even games of Gomoku, and counts how often the review names it
    Blunders(Blunders),
    /// Plays a changed Gomoku engine against the bundled one
    Match(Match),
    /// Tunes the margins of the Gomoku engine's search, and prints them as it goes
    Tune(Tune),
    /// Prints even Gomoku openings of five or six stones
    Openings(Openings),
    /// Prints Gomoku puzzles from the engine's own games, as crates/games/gomoku/engine/puzzles.txt has them
    Puzzles {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(long, default_value_t = 30)]
        each_grade: usize,
    },
}

impl Task {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Chances(chances) => chances.run(),
            Self::Blunders(blunders) => blunders.run(),
            Self::TrainGomoku(train) => train.run(),
            Self::Match(contest) => contest.run(),
            Self::Tune(tune) => tune.run(),
            Self::Openings(openings) => openings.run(),
            Self::Puzzles { seed, each_grade } => {
                gridhall_training::mine(seed, each_grade).iter().for_each(|it| println!("{it}"));
                Ok(())
            }
        }
    }
}

/// The engine that plays, and its random seed.
#[derive(Args)]
struct EngineOptions {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A round's folder from `train-gomoku` [default: the bundled weights]
    #[arg(long)]
    weights: Option<PathBuf>,
}

impl EngineOptions {
    fn weights(&self) -> Result<AllWeights> {
        Ok(self
            .weights
            .as_deref()
            .map_or_else(|| Ok(Rule::ALL.map(Weights::fitted)), read_weights)?)
    }
}
