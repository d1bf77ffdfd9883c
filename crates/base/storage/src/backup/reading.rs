//! A backup's lines, unpacked one at a time and within the limits.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use flate2::bufread::MultiGzDecoder;
use serde::Deserialize;
use serde_json::Value;

use super::{BackupError, Contents, FORMAT, Line, SavedPlayer, VERSION, limits, lines};
use crate::MOST_PLAYERS;

const GZIP: [u8; 2] = [0x1f, 0x8b];
/// The contents are read before anything is known of the file.
const CONTENTS_BYTES: usize = 64 << 10;

/// The fields that every version keeps.
#[derive(Deserialize)]
struct Envelope {
    format: Value,
    version: u64,
}

pub(super) struct Reader<'a> {
    unpacked: BufReader<MultiGzDecoder<&'a [u8]>>,
    line: Vec<u8>,
    total_bytes: usize,
}

impl Contents {
    /// Reads only the start of the file, so the rest may still prove to be damaged.
    pub fn of(file: &[u8]) -> Result<Self, BackupError> {
        Reader::open(file).map(|(contents, _)| contents)
    }
}

impl<'a> Reader<'a> {
    pub(super) fn open(file: &'a [u8]) -> Result<(Contents, Self), BackupError> {
        if file.len() > limits::FILE_BYTES {
            return Err(BackupError::TooLarge(limits::FILE_BYTES));
        }
        if !GZIP.starts_with(&file[..file.len().min(2)]) {
            return Err(BackupError::NotABackup);
        }
        let unpacked = BufReader::new(MultiGzDecoder::new(file));
        let mut reader = Self { unpacked, line: Vec::new(), total_bytes: 0 };
        match reader.read_line(CONTENTS_BYTES) {
            Err(BackupError::TooLarge(_)) => return Err(BackupError::NotABackup),
            read => read?,
        }
        match serde_json::from_slice(&reader.line) {
            Ok(Envelope { format, version }) if format == FORMAT && version > VERSION => {
                return Err(BackupError::Newer(version));
            }
            Ok(Envelope { format, .. }) if format == FORMAT => {}
            _ => return Err(BackupError::NotABackup),
        }
        let contents: Contents =
            serde_json::from_slice(&reader.line).map_err(BackupError::damaged)?;
        if contents.games > limits::GAMES {
            return Err(BackupError::TooManyGames);
        }
        if !(1..=MOST_PLAYERS).contains(&contents.players.len()) {
            return Err(BackupError::damaged(format_args!("{} players", contents.players.len())));
        }
        Ok((contents, reader))
    }

    /// `None` once the file has ended, and its checksum has proved right.
    pub(super) fn next(&mut self) -> Result<Option<Line>, BackupError> {
        self.read_line(limits::LINE_BYTES)?;
        if self.line.is_empty() {
            return Ok(None);
        }
        let text = str::from_utf8(&self.line).map_err(BackupError::damaged)?;
        lines::check(text)?;
        match serde_json::from_str(text).map_err(BackupError::damaged)? {
            Line::Picture { name, .. } if !super::is_picture_name(&name) => {
                Err(BackupError::damaged("a picture is unknown"))
            }
            Line::Study { name, .. } if !super::is_study_name(&name) => {
                Err(BackupError::damaged("a study is unknown"))
            }
            line => Ok(Some(line)),
        }
    }

    pub(super) fn next_player(&mut self) -> Result<SavedPlayer, BackupError> {
        match self.next()? {
            Some(Line::Player(player)) => Ok(player),
            _ => Err(BackupError::damaged("a player is missing")),
        }
    }

    fn read_line(&mut self, most_bytes: usize) -> Result<(), BackupError> {
        self.line.clear();
        let read =
            (&mut self.unpacked).take(most_bytes as u64 + 1).read_until(b'\n', &mut self.line);
        self.total_bytes += read.map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => BackupError::CutShort,
            _ => BackupError::damaged(error),
        })?;
        let sizes = [(self.line.len(), most_bytes), (self.total_bytes, limits::UNPACKED_BYTES)];
        let passed = sizes.into_iter().find(|(bytes, limit)| bytes > limit);
        passed.map_or(Ok(()), |(_, limit)| Err(BackupError::TooLarge(limit)))
    }
}
