//! Memory Go (记忆围棋): study the stones, then bring them back on an empty board.

mod dealer;
mod find;
mod flash;
mod game;
pub mod go;
mod interface;
pub mod kifu;
mod policy;
mod rebuild;
mod region;
mod review;
mod round;
mod sequence;
mod setup;
mod shape;
pub mod starter;
pub mod trainer;

pub use dealer::Deal;
pub use find::FindScore;
pub use game::Memory;
pub use interface::{Action, Click, Event, Mode, Phase, Refusal, View};
pub use rebuild::Verdict;
pub use region::Region;
pub use review::{Review, Slip};
pub use round::MISS_PENALTY;
pub use sequence::{Played, TRIES};
pub use setup::{Density, Drill, Exercise, Scatter, SequenceSetup, Setup, TrainerSetup};
pub use shape::{Move, Shape};
