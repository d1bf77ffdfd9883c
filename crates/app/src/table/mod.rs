//! The game screen, written once for every game. What differs is in the game's [`Board`].

mod cards;
mod command;
mod face;
mod handle;
mod layout;
mod modes;
mod panel;
mod play;
mod replay;
mod rivals;
mod screen;
mod stopwatch;

pub use cards::Room;
pub use command::{Command, Control};
pub use face::{Board, Dealt, Scene, Setup, View, Wish};
pub use layout::Layout;
pub use panel::{Figure, Note, Panel, Player, Tone};
pub use play::Table;
pub use replay::Replay;
pub use rivals::{Rival, show_rivals};
pub use screen::show_board;
