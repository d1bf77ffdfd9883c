//! Gomoku's automatic player, and the tasks that train and measure its engine.

mod club;
mod load;
mod matches;
mod opponents;
pub mod sample;
mod training;
mod trials;

use clap::Args;
use gridhall_engine::{Question, Weights, best_move};
use gridhall_gomoku::{Gomoku, Level};
use gridhall_training::{AllWeights, read_weights};

pub use self::club::club_evening;
pub use self::load::Load;
use self::matches::{Match, Openings, Tune};
use self::opponents::{OpeningRules, Ratings};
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

fn plan_at_level(session: &Session<Gomoku>, level: Level) -> Option<Vec<Pos>> {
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
    /// Plays each level of Gomoku against the one below it, and the lowest against a scripted beginner
    Ratings(Ratings),
    /// Plays the Gomoku computer against itself under each opening rule
    OpeningRules(OpeningRules),
    /// Tunes the margins of the Gomoku engine's search, and prints them as it goes
    Tune(Tune),
    /// Prints even Gomoku openings of five or six stones
    Openings(Openings),
    /// Prints crates/games/gomoku/teaching/puzzles.txt, filled up with puzzles from the engine's own games
    Puzzles {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(long, default_value_t = 5_000)]
        most_games: u64,
    },
}

impl Task {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Chances(chances) => chances.run(),
            Self::Blunders(blunders) => blunders.run(),
            Self::TrainGomoku(train) => train.run(),
            Self::Match(contest) => contest.run(),
            Self::Ratings(ratings) => {
                ratings.run();
                Ok(())
            }
            Self::OpeningRules(rules) => rules.run(),
            Self::Tune(tune) => tune.run(),
            Self::Openings(openings) => openings.run(),
            Self::Puzzles { seed, most_games } => {
                gridhall_training::mine(seed, most_games).iter().for_each(|it| println!("{it}"));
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
            .map_or_else(|| Ok(Weights::RULES.map(Weights::fitted)), read_weights)?)
    }
}
