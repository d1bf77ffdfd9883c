//! The list of games. Each has a folder with its automatic player, its trials and its own tasks.

mod gomoku;
mod lines;
mod link;
mod memory;

pub use self::gomoku::club_evening;
/// The game that is played by trials of storage and of the network, where any game would do.
pub use self::gomoku::{Load, sample};
pub use self::link::{
    chapter_on_a_phone, family_on_a_phone, own_level_on_phones, race_on_phones, versus_begins,
    versus_in_a_room, versus_on_a_phone, zoom_on_a_phone,
};
use crate::browser;
use crate::prelude::*;

pub const GAMES: [Trials; 4] = [link::TRIALS, lines::TRIALS, memory::TRIALS, gomoku::TRIALS];

#[derive(clap::Subcommand)]
pub enum Task {
    /// Measures how hard each level of Link's campaign is
    Campaign,
    /// Fits the Color Lines player's weights by self-play. The defaults give the bundled ones
    TrainLines(lines::training::Train),
    /// Measures how often the better moves of Color Lines' coach are better
    LinesCoach(lines::coach::Measure),
    /// Generates and proves the puzzles of Color Lines. The default gives the bundled ones
    LinesPuzzles(lines::puzzles::Generate),
    /// Prints crates/games/memory/problems/beginners.sgf. The default seed gives the bundled problems
    GoProblems {
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    #[command(flatten)]
    Gomoku(gomoku::Task),
}

impl Task {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Campaign => link::campaign::measure(),
            Self::TrainLines(options) => lines::training::train(options),
            Self::LinesCoach(options) => options.run(),
            Self::LinesPuzzles(options) => options.run(),
            Self::GoProblems { seed } => {
                print!("{}", gridhall_memory_problems::generator::book(seed));
                Ok(())
            }
            Self::Gomoku(task) => task.run(),
        }
    }
}

/// A script is given a folder for its pictures.
type Script = fn(&mut Desktop, &Path) -> Result<()>;

/// What the shared tasks do with one game.
pub struct Trials {
    pub name: fn() -> String,
    pub deal: fn(&mut Desktop) -> Result<()>,
    /// Plays what was dealt, up to so many moves.
    pub play: fn(&Desktop, u32) -> Result<()>,
    /// Plays what was dealt to its end, in each language and theme.
    pub finish: Script,
    pub finish_in_browser: fn(&Fixture, &Tab) -> Result<()>,
    /// Whether a finished game gets a line in the table of scores.
    pub is_ranked: bool,
    /// The game's own trials in `e2e`, each with the words that report it.
    pub e2e: &'static [(&'static str, Script)],
    /// Opens the game's own kind of files in the browser.
    pub open_files: fn(&Fixture, &Tab) -> Result<()>,
    pub in_a_room: Option<fn(&mut Pair) -> Result<()>>,
    pub screenshots: Script,
    /// The states that `idle` measures: a note, and the keys that lead there.
    pub idle: &'static [(&'static str, &'static str)],
}

impl Trials {
    const fn of<G: Player>() -> Self {
        Self {
            name: G::name,
            deal: |desktop| desktop.deal::<G>(G::PRESET, 1),
            play: |desktop, moves| play::<G>(desktop, moves).map(drop),
            finish: |desktop, pictures| finish_preset::<G>(desktop, pictures).map(drop),
            finish_in_browser: browser::whole_game::<G>,
            is_ranked: true,
            e2e: &[],
            open_files: |_, _| Ok(()),
            in_a_room: None,
            screenshots: |_, _| Ok(()),
            idle: &[],
        }
    }
}
