//! Moves as people type them: a letter and a number each, with `a1` at the bottom left.

use gridhall_core::{Size, narrowed};
use gridhall_gomoku::{Transcript, point_name, point_named};

use super::{Builder, Record, USUAL_LINES};
use crate::Fault;

/// Spaces, punctuation and move numbers may stand between moves.
pub fn read(text: &str) -> Result<Record, Fault> {
    let mut chars = text.chars().map(|c| narrowed(c).to_ascii_lowercase()).peekable();
    let (mut builder, mut fault) = (Builder::new(Size::square(USUAL_LINES))?, None);
    while let Some(first) = chars.next() {
        let digits = std::iter::from_fn(|| chars.next_if(char::is_ascii_digit)).take(9);
        let name: String = [first].into_iter().chain(digits).collect();
        match point_named(USUAL_LINES, &name) {
            // The rest must still be moves, or else this is some other text.
            Some(pos) => fault = fault.or_else(|| builder.play_next(pos, &name).err()),
            None if first.is_alphabetic() => return Err(Fault::NotGomoku),
            None => {}
        }
    }
    match fault {
        Some(fault) => Err(fault),
        None if text.trim().is_empty() => Err(Fault::Empty),
        None if builder.count == 0 => Err(Fault::NotGomoku),
        None => Ok(builder.game.into()),
    }
}

pub fn write(game: &Transcript) -> String {
    game.points().map(|pos| point_name(USUAL_LINES, pos)).collect::<Vec<_>>().join(" ")
}
