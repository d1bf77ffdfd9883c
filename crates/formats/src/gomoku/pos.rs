//! RenLib's and Yixin-Board's `.pos`: the number of moves, and then `row * 15 + column` for each, a byte
//! apiece. Yixin-Board swaps row and column, which only mirrors the game.

use gridhall_core::Pos;

use super::{USUAL_LINES, USUAL_SIZE};
use crate::Fault;
use crate::study::{Builder, Kind};

const PASS: u8 = 0xf0;

/// A file that is cut short fits too, unless it may be moves as text.
pub fn fits(bytes: &[u8]) -> bool {
    let Some((&count, moves)) = bytes.split_first() else { return false };
    let is_text =
        || str::from_utf8(bytes).is_ok_and(|it| it.chars().all(|c| c >= ' ' || c.is_whitespace()));
    moves.len() == usize::from(count) || moves.len() < usize::from(count) && !is_text()
}

pub fn read(bytes: &[u8]) -> Builder {
    let mut builder = Builder::new(Kind::Gomoku, USUAL_SIZE);
    for &byte in bytes.iter().skip(1) {
        let pos = Pos::new((byte / USUAL_LINES).into(), (byte % USUAL_LINES).into());
        match byte {
            PASS => builder.pass_next(),
            _ => builder.play_next(pos, &format!("{byte:#04x}")),
        }
    }
    if bytes.first().is_some_and(|&count| bytes.len() <= count.into()) {
        builder.flaw(Fault::CutShort);
    }
    builder
}
