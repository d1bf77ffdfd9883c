//! Link (连连看): two equal tiles vanish if a path with at most two turns joins them.

mod board;
pub mod campaign;
mod clock;
mod dealer;
mod game;
mod hint;
mod interface;
mod layout;
pub mod notation;
mod paths;
mod policy;
mod score;
mod setup;
mod shift;
mod solver;

pub use board::{Board, Kind, Pair, Tiles};
pub use clock::{Countdown, Duel};
pub use dealer::{Deal, deal, shuffle};
pub use game::{Link, TIMED_BOARDS};
pub use hint::{Hint, hint};
pub use interface::{Action, Ending, Event, Intent, Refusal, View};
pub use layout::{Ground, Layout};
pub use paths::MAX_SIDE;
pub use policy::RACE_SHUFFLES;
pub use score::{COMBO_WINDOW, SHUFFLE_COST};
pub use setup::{Goal, MAX_KINDS, Mode, Setup};
pub use shift::Shift;
pub use solver::{Effort, Verdict, solve};
