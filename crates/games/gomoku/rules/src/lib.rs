//! Gomoku (五子棋): five stones in a row win.

mod clock;
mod game;
mod opening;
mod policy;
mod position;
mod rule;
mod setup;
mod view;

pub use clock::Clocks;
pub use game::{Action, Event, Gomoku, Refusal};
use gridhall_core::Pos;
pub use opening::NamedOpening;
pub use position::{Position, Transcript};
pub use rule::{Foul, Rule, foul};
pub use setup::{Setup, TimeControl};
pub use view::{Ending, Swap2, View};

/// A name such as `h8`, with `a1` at the bottom left of a board of so many lines.
pub fn point_name(lines: u8, pos: Pos) -> String {
    format!("{}{}", char::from(b'a' + pos.col as u8), i32::from(lines) - pos.row)
}

/// The point of such a name, which may be off the board.
pub fn point_named(lines: u8, name: &str) -> Option<Pos> {
    let col = name.bytes().next().filter(u8::is_ascii_lowercase)? - b'a';
    Some(Pos::new(i32::from(lines) - i32::from(name[1..].parse::<u16>().ok()?), col.into()))
}
