//! PlayOK's records: tags as in chess's PGN, and then the moves.

use gridhall_core::Size;

use super::{Take, USUAL_SIZE, moves};
use crate::game::lines;
use crate::study::{Builder, Kind};
use crate::{Fault, rows};

const GOMOKU: &str = "61";

/// The name and the value in `[Site "PlayOK"]`.
fn tag(row: &str) -> Option<(&str, &str)> {
    let (name, value) = row.strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    Some((name, value.trim().strip_prefix('"')?.strip_suffix('"')?))
}

/// The fields of the tag `GameType`: the game's number, and the size.
fn game_type<'a>(tags: &[(&str, &'a str)]) -> impl Iterator<Item = &'a str> + use<'a> {
    tags.iter().find(|tag| tag.0 == "GameType").map_or("", |tag| tag.1).split(',')
}

pub fn is_playok(text: &str) -> bool {
    game_type(&rows(text).map_while(tag).take(64).collect::<Vec<_>>()).next() == Some(GOMOKU)
}

pub fn read(text: &str, take: Take) -> Result<(), Fault> {
    let mut rows = rows(text).peekable();
    while rows.peek().is_some() {
        let tags = std::iter::from_fn(|| tag(rows.next_if(|row| tag(row).is_some())?));
        let mut game = begin(&tags.take(crate::limits::STEPS).collect::<Vec<_>>());
        while let Some(row) = rows.next_if(|row| tag(row).is_none()) {
            game.iter_mut().for_each(|builder| moves::play(builder, row));
        }
        take(game)?;
    }
    Ok(())
}

fn begin(tags: &[(&str, &str)]) -> Result<Builder, Fault> {
    let mut fields = game_type(tags);
    if fields.next() != Some(GOMOKU) {
        return Err(Fault::OtherGame);
    }
    let size = |size| lines(size).map(Size::square).ok_or_else(|| Fault::bad_size(size));
    let mut builder = Builder::new(Kind::Gomoku, fields.next().map_or(Ok(USUAL_SIZE), size)?);
    builder.describe("RU", "standard");
    for &(name, value) in tags.iter().filter(|tag| !matches!(tag.1, "?" | "-")) {
        match name {
            "Event" => builder.describe("EV", value),
            "Site" => builder.describe("PC", value),
            "Date" => builder.describe("DT", &value.replace('.', "-")),
            "Round" => builder.describe("RO", value),
            "GameType" => {}
            // `Black`, `White` and `Result` speak of the seats, and Swap2 may have changed their colours.
            _ => builder.keep_field(name, value),
        }
    }
    let seat = |name| tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1);
    if let Some((first, second)) = seat("Black").zip(seat("White")) {
        builder.describe("GN", &format!("{first} – {second}"));
    }
    Ok(builder)
}
