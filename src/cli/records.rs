//! What the commands that read other programs' records share.

use std::io;
use std::path::Path;

use anyhow::{Result, anyhow};
use gridhall_app::{FileError, GAMES};
use gridhall_core::{RecordError, Session, Stone, Stones};
use gridhall_formats::study::is_binary;
use gridhall_formats::{Fault, limits};
use gridhall_gomoku::Gomoku;
use serde_json::Value;

use super::fault_in;
use super::output::Output;
use crate::console::complain;
use crate::files;

/// Gets a game, and the words for where it is.
pub type Show<'a, G> = &'a mut dyn FnMut(&G, &str) -> Result<()>;

/// A game that cannot be read or shown does not stop the others, but the command fails in the end.
pub fn each_game<G>(
    out: &Output,
    file: &Path,
    read: impl Fn(&[u8]) -> Result<Vec<Result<G, Fault>>, FileError>,
    show: Show<G>,
) -> Result<()> {
    let (name, text) = (file.display().to_string(), &out.text);
    let games = files::read(file, limits::FILE_BYTES).and_then(|bytes| read(&bytes));
    let games = games.map_err(|error| fault_in(file, error.describe(text)))?;
    let mut failure = None;
    for (number, game) in (1..).zip(&games) {
        let place = gridhall_formats::place(text, &name, (games.len() > 1).then_some(number));
        let explain = |fault: &Fault| format!("{place}: {}", fault.describe(text));
        let shown = match game {
            Ok(game) => show(game, &place),
            Err(fault @ Fault::NotGo) => out.either(&Value::Null, || explain(fault) + "\n\n"),
            Err(fault) => Err(anyhow!(explain(fault))),
        };
        match shown {
            Ok(()) => {}
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(error) => failure.replace(error).iter().for_each(|old| complain(&old.to_string())),
        }
    }
    failure.map_or(Ok(()), Err)
}

/// The game of Gomoku in one of Gridhall's own records. `None` for any other file.
pub fn own_game<T>(
    name: &str,
    bytes: &[u8],
    convert: fn(&Session<Gomoku>) -> T,
) -> Result<Option<Result<T, Fault>>, FileError> {
    match GAMES.catalog.read(bytes) {
        Ok(game) => {
            let session = Session::replay(&game.record).map_err(|_| Fault::NotGomoku);
            Ok(Some(session.map(|session| convert(&session))))
        }
        Err(_) if is_binary(name, bytes) => Ok(None),
        Err(RecordError::NotARecord | RecordError::TooLarge) => Ok(None),
        Err(error) => Err(FileError::Record(error)),
    }
}

pub fn diagram(board: &Stones) -> String {
    let symbol = |stone: &Option<Stone>| match stone {
        Some(Stone::Black) => " X",
        Some(Stone::White) => " O",
        None => " .",
    };
    board.rows().flat_map(|row| row.iter().map(symbol).chain(["\n"])).collect()
}
