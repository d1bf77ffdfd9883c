//! Tells what a file or a paste holds, and reads it. The command line and every platform share this.

use gridhall_core::{Encoding, GameKind, RecordError, limits};
use gridhall_formats::study::{Report, is_binary};
use gridhall_formats::{Fault, Records};
use gridhall_play::{Expected, Reading};
use gridhall_storage::backup::Contents;
use gridhall_storage::{BackupError, Blob, Verified};
use gridhall_text::{Text, say};

use crate::GAMES;

/// A level's code is looked for this far into a file.
const LEVEL_SEARCH_BYTES: usize = 256 << 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    Game(Verified),
    /// Other programs' records.
    Records(Records),
    Backup(Contents, Blob),
    /// The code of a shared level, which has been proved winnable.
    Level(GameKind, String),
    /// Files that a game reads itself, each with its name.
    OfGame(GameKind, Vec<(String, Blob)>),
}

impl Opened {
    pub fn read(name: &str, bytes: &[u8], reading: Reading) -> Result<Self, FileError> {
        Self::read_and_report(name, bytes, reading, &|_| {})
    }

    /// The studies of several files, each with its name, as one collection.
    pub fn read_files(
        files: &[(String, Vec<u8>)],
        reading: Reading,
        report: Report,
    ) -> Result<Self, FileError> {
        // A teacher may keep a deck's file in the folder of the records that it was made from.
        let has_records =
            files.iter().any(|(name, _)| has_ending(name, &gridhall_formats::ENDINGS));
        let owner = files.iter().find_map(|(name, bytes)| GAMES.owner_of(name, bytes));
        if let Some(game) = owner.filter(|_| !has_records) {
            let files = files.iter().map(|(name, bytes)| (name.clone(), Blob(bytes.clone())));
            return Ok(Self::OfGame(game, files.collect()));
        }
        let records = Records::read_files(files, reading.game(), reading.decoding, report);
        records.map(Self::Records).map_err(FileError::Foreign)
    }

    pub fn read_and_report(
        name: &str,
        bytes: &[u8],
        reading: Reading,
        report: Report,
    ) -> Result<Self, FileError> {
        if let Some(game) = GAMES.owner_of(name, bytes) {
            return Ok(Self::OfGame(game, vec![(name.into(), Blob(bytes.into()))]));
        }
        let is_expected = reading.expected == Some(Expected::Backup);
        match Contents::of(bytes) {
            Ok(contents) => return Ok(Self::Backup(contents, Blob(bytes.into()))),
            Err(error @ BackupError::Newer(_)) => return Err(FileError::Backup(error)),
            Err(error) if is_expected || has_ending(name, &[gridhall_storage::backup::ENDING]) => {
                return Err(FileError::Backup(error));
            }
            Err(_) => {}
        }
        let error = match GAMES.catalog.read(bytes) {
            Err(RecordError::NotARecord) => FileError::Unknown,
            Err(error @ RecordError::TooLarge) => FileError::Record(error),
            // Its first byte may happen to be a brace.
            Err(_) if is_binary(name, bytes) => FileError::Unknown,
            game => return game.map(Self::Game).map_err(FileError::Record),
        };
        let head = &bytes[..bytes.len().min(LEVEL_SEARCH_BYTES)];
        // A code is ASCII, so the words around it need no guess at their encoding.
        let head = reading.decoding.decode(head, Encoding::for_label(b"utf-8"));
        if let Some(level) = GAMES.find_level(&head.text) {
            return level;
        }
        let read = if reading.keeps_variations() { Records::read_whole } else { Records::read };
        let records = read(name, bytes, reading.game(), reading.decoding, report);
        records.map_err(FileError::Foreign)?.map(Self::Records).ok_or(error)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileError {
    Missing,
    Unreadable(String),
    /// The folder has no record.
    EmptyFolder,
    /// The file has more bytes than this, and was not read.
    TooLarge(usize),
    /// The file is in no format that Gridhall reads.
    Unknown,
    Record(RecordError),
    /// The file is a record of another program.
    Foreign(Fault),
    Backup(BackupError),
    /// A shared level is refused, for the cause in the message of this name.
    Level(&'static str),
}

impl FileError {
    /// How many of a file's first bytes [`of_size`](Self::of_size) needs.
    pub const HEAD_BYTES: usize = 64;

    /// Refuses a file before it is read. Gridhall's own record has a lower limit than other programs'.
    pub fn of_size(size: u64, head: &[u8]) -> Result<(), Self> {
        let most = gridhall_formats::limits::FILE_BYTES;
        if size > limits::RECORD_BYTES as u64 && head.trim_ascii_start().starts_with(b"{") {
            return Err(Self::Record(RecordError::TooLarge));
        }
        if size > most as u64 { Err(Self::TooLarge(most)) } else { Ok(()) }
    }

    pub fn describe(&self, text: &Text) -> String {
        match self {
            Self::Missing => text.get("file-missing"),
            Self::EmptyFolder => text.get("folder-empty"),
            Self::Unreadable(cause) => cause.clone(),
            Self::TooLarge(limit) => say!(text, "file-too-large", limit = limit >> 20),
            Self::Unknown => text.get("file-unknown"),
            Self::Foreign(fault) => fault.describe(text),
            Self::Backup(error) => text.backup_error(error),
            Self::Level(cause) => text.get(cause),
            Self::Record(error) => text.record_error(error),
        }
    }
}

/// Capitals make no difference.
pub fn has_ending(path: impl AsRef<std::path::Path>, endings: &[&str]) -> bool {
    let ending = path.as_ref().extension().unwrap_or_default();
    endings.iter().any(|known| ending.eq_ignore_ascii_case(known))
}
