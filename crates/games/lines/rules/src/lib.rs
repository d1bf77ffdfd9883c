//! Color Lines (彩色连珠): move balls to line up five of a colour before the board fills.

mod game;
mod policy;
mod route;
mod setup;
mod supply;

pub use game::{Deal, Event, LINE, Lines, Move, Refusal, View};
pub use route::Routes;
pub use setup::{MAX_COLOURS, Scoring, Setup};
pub use supply::{BALLS_A_WAVE, Coming};

/// A ball's colour, from 1.
pub type Colour = u8;
pub type Balls = gridhall_core::Grid<Option<Colour>>;
