//! How the Gomoku engine is trained and measured. Everything here follows from a seed, however many
//! cores share the work, except matches that are played against the clock.

mod beginner;
mod blunders;
mod chances;
mod contest;
mod fit;
mod mine;
mod opening_rules;
mod openings;
mod rounds;
mod self_play;
mod tune;

pub use blunders::{Planted, review_blunders};
pub use chances::{Chances, chances};
pub use contest::{Contestant, Pace, Tally, contest};
pub use fit::{Fit, Fitted, Losses, losses, random_weights};
pub use mine::mine;
pub use opening_rules::opening_games;
pub use openings::balanced_opening;
pub use rounds::{Round, SCHEDULE, TrainingError, read_weights, train};
pub use self_play::{Game, Turn, self_play};
pub use tune::tune;

/// The board on which games are played.
pub const LINES: u8 = 15;

/// The weights of each rule, in the order of [`gridhall_engine::Weights::RULES`].
pub type AllWeights = [std::sync::Arc<gridhall_engine::Weights>; 3];
