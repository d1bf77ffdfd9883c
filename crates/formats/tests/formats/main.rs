#![cfg(test)]

mod cut;
mod encodings;
mod gomoku;
mod properties;
mod records;
mod servers;
mod sgf;
mod study;

use encoding_rs::{GBK, UTF_8, UTF_16LE};
use gridhall_core::{Decoding, GameKind, Pos, Rng, Size, Stone, Stream};
use gridhall_formats::{Fault, Game, Info, Records, is_collection, limits};
use gridhall_memory::Region;

fn read(bytes: &[u8]) -> Result<Vec<Result<Game, Fault>>, Fault> {
    gridhall_formats::read(bytes, Decoding::default())
}

/// The only game of a file.
fn game(bytes: impl AsRef<[u8]>) -> Result<Game, Fault> {
    let mut games = read(bytes.as_ref())?;
    assert_eq!(games.len(), 1, "{games:?}");
    games.remove(0)
}

/// The lines, the moves, and the black and white stones at the end, as in "9 2 aa bb / cc".
fn ending(bytes: impl AsRef<[u8]>) -> String {
    let game = game(bytes).unwrap();
    let board = game.after(game.moves());
    let letter = |line: i32| char::from(b'a' + line as u8);
    let [black, white] = [Stone::Black, Stone::White].map(|colour| {
        let stones = board.pieces().filter(|stone| stone.1 == colour);
        let names = stones.map(|(pos, _)| format!(" {}{}", letter(pos.col), letter(pos.row)));
        names.collect::<String>()
    });
    format!("{} {}{black} /{white}", game.size.cols, game.moves())
}
