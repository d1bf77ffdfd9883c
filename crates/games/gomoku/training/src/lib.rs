//! How the Gomoku engine is trained and measured. Everything here follows from a seed, however many
//! cores share the work, except matches that are played against the clock.

mod contest;
mod fit;
mod mine;
mod self_play;
mod tune;

pub use contest::{Contestant, Pace, Tally, contest};
pub use fit::{Epoch, Fit, Losses};
pub use mine::mine;
pub use self_play::{Game, Turn, balanced_opening, self_play};
pub use tune::tune;

/// The board on which games are played.
pub const LINES: u8 = 15;
