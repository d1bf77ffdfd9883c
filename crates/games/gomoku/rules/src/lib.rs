//! Gomoku (五子棋): five stones in a row win.

mod clock;
mod game;
mod named_opening;
mod opening;
mod opening_rule;
mod policy;
mod position;
mod rule;
mod setup;
mod threats;
mod view;

pub use clock::Clocks;
pub use game::{Action, Event, Gomoku, Refusal};
use gridhall_core::Pos;
pub use named_opening::{Balance, NamedOpening};
pub use opening::{Opening, equivalent_points};
pub use opening_rule::{Area, Branch, OpeningRule, Step};
pub use position::{Position, Transcript};
pub use rule::{Foul, Rule, foul};
pub use setup::{Level, Setup, TimeControl};
pub use threats::{Threat, ThreatRow};
pub use view::{Ending, View};

/// A name such as `h8`, with `a1` at the bottom left of a board of so many lines.
pub fn point_name(lines: u8, pos: Pos) -> String {
    format!("{}{}", char::from(b'a' + pos.col as u8), i32::from(lines) - pos.row)
}

/// The point of such a name, which may be off the board.
pub fn point_named(lines: u8, name: &str) -> Option<Pos> {
    let col = name.bytes().next().filter(u8::is_ascii_lowercase)? - b'a';
    Some(Pos::new(i32::from(lines) - i32::from(name[1..].parse::<u16>().ok()?), col.into()))
}
