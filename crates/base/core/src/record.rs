//! The JSON record: autosave, save file, replay and proof of a score in one.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Bulk, Decoded, Decoding, Entry, GameKind, Millis, printable, weight};

/// What a record may hold. Each limit is far above real play.
pub mod limits {
    pub const RECORD_BYTES: usize = 32 << 20;
    pub const JOURNAL_ENTRIES: usize = 100_000;
    pub const NAME_CHARS: usize = 24;
    /// The longest game: ten years.
    pub const GAME_TIME: crate::Millis = 10 * 365 * 24 * 3_600_000;
}

const FORMAT: &str = "gridhall";
const VERSION: u64 = 1;

/// A game of any kind, not yet checked: [`Session::replay`](crate::Session::replay) checks it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub game: GameKind,
    pub rules: u32,
    pub setup: Value,
    pub seed: u64,
    pub deal: Value,
    pub seen_before: bool,
    pub started: i64,
    pub player: String,
    pub time_ms: Millis,
    /// A claim, which must match the replay.
    pub score: u32,
    pub journal: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Deserialize)]
pub enum RecordError {
    #[error("larger than {} bytes", limits::RECORD_BYTES)]
    TooLarge,
    #[error("{0:?} past the limit")]
    TooBulky(Bulk),
    #[error("empty")]
    Empty,
    #[error("cut short")]
    CutShort,
    #[error("not a Gridhall record")]
    NotARecord,
    #[error("malformed: {0}")]
    Malformed(String),
    #[error("format version {0} is newer than this program")]
    NewerFormat(u64),
    #[error("rules version {0} is newer than this program")]
    NewerRules(u32),
    #[error("the player's name is too long or has control characters")]
    BadName,
    #[error("illegal set-up or deal: {0}")]
    IllegalStart(String),
    /// `step` counts journal entries from 1.
    #[error("step {step} is illegal: {cause}")]
    IllegalStep { step: usize, cause: String },
    #[error("the clock does not fit the journal")]
    WrongClock,
    #[error("claims a score of {claimed} but replays to {replayed}")]
    WrongScore { claimed: u32, replayed: u32 },
}

impl RecordError {
    /// The parser quotes the input, which may be long or hold terminal escapes.
    pub fn malformed(cause: impl std::fmt::Display) -> Self {
        Self::Malformed(printable(&cause.to_string(), 200))
    }
}

/// The fields that every version of the format keeps, read before the rest is trusted.
#[derive(Deserialize)]
struct Envelope {
    format: Option<Value>,
    version: Option<Value>,
}

impl Record {
    /// Reads UTF-8, or the UTF-16 with a BOM that Notepad and PowerShell may write.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > limits::RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        let utf8 = Decoding { chosen: Some(encoding_rs::UTF_8), ..Decoding::default() };
        let Decoded { text, is_lossy, .. } = utf8.decode(bytes, None);
        match text.trim_start().chars().next() {
            None => return Err(RecordError::Empty),
            // No JSON begins with `{[`, and another program's format does.
            Some('{') if !text.trim_start().starts_with("{[") => {}
            Some(_) => return Err(RecordError::NotARecord),
        }
        Bulk::check(&text).map_err(RecordError::TooBulky)?;
        let weight = weight::of_record(&text).map_err(|error| {
            if error.is_eof() { RecordError::CutShort } else { RecordError::malformed(error) }
        })?;
        let file = bytes.len() + if matches!(text, Cow::Owned(_)) { text.len() } else { 0 };
        if weight.saturating_add(file) > Bulk::Memory.limit() * 1_000_000 {
            return Err(RecordError::TooBulky(Bulk::Memory));
        }
        let envelope: Envelope = serde_json::from_str(&text).map_err(RecordError::malformed)?;
        if envelope.format.is_none_or(|format| format != FORMAT) {
            return Err(RecordError::NotARecord);
        }
        match envelope.version.as_ref().and_then(Value::as_u64) {
            None | Some(0) => Err(RecordError::malformed("`version` is not a number from 1")),
            Some(version) if version > VERSION => Err(RecordError::NewerFormat(version)),
            Some(_) if is_lossy => Err(RecordError::malformed("the text is not UTF-8")),
            Some(_) => serde_json::from_str(&text).map_err(RecordError::malformed),
        }
    }

    /// JSON with one field, and one journal entry, to a line, so that people can read it.
    pub fn to_json(&self) -> String {
        let header = [
            ("format", to_text(FORMAT)),
            ("version", to_text(VERSION)),
            ("game", to_text(self.game)),
            ("rules", to_text(self.rules)),
            ("setup", to_text(&self.setup)),
            ("seed", to_text(self.seed)),
            ("deal", to_text(&self.deal)),
            ("seen_before", to_text(self.seen_before)),
            ("started", to_text(self.started)),
            ("player", to_text(&self.player)),
            ("time_ms", to_text(self.time_ms)),
            ("score", to_text(self.score)),
        ];
        let header = header.map(|(name, value)| format!("  \"{name}\": {value},\n")).concat();
        let journal: Vec<_> =
            self.journal.iter().map(|entry| format!("\n    {}", to_text(entry))).collect();
        format!("{{\n{header}  \"journal\": [{}\n  ]\n}}\n", journal.join(","))
    }
}

fn to_text(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("plain data converts to JSON")
}
