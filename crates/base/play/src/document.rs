//! What can be saved, and in which formats.

use std::path::Path;

use gridhall_storage::LocalTime;

use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Sgf,
    Psq,
    Moves,
    Picture,
    Lib,
    Deck,
    Homework,
    Csv,
    Html,
}

impl Format {
    const ALL: [Self; 10] = [
        Self::Json,
        Self::Sgf,
        Self::Psq,
        Self::Moves,
        Self::Picture,
        Self::Lib,
        Self::Deck,
        Self::Homework,
        Self::Csv,
        Self::Html,
    ];
    /// The endings of the files that a game [opens itself](crate::game::Pages::open_files).
    pub const OF_GAMES: [&str; 2] = [Self::Deck.ending(), Self::Homework.ending()];

    pub const fn ending(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::Moves => "txt",
            Self::Picture => "png",
            Self::Lib => "lib",
            Self::Deck => "deck",
            Self::Homework => "homework",
            Self::Csv => "csv",
            Self::Html => "html",
        }
    }

    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        Self::ALL.into_iter().find(|format| ending.eq_ignore_ascii_case(format.ending()))
    }

    pub fn name(self, text: &Text) -> String {
        text.get(&format!("format-{}", self.ending()))
    }
}

/// Why a format cannot hold a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    /// The game has no format but Gridhall's own.
    Game,
    In(Format),
    /// It is a picture of the screen, and holds no moves.
    Photo,
    /// It is a collection or a tree, and the format holds one game.
    Study,
    /// It has only this one format.
    Only(Format),
}

impl Unfit {
    pub fn describe(self, text: &Text) -> String {
        match self {
            Self::Game => text.get("unfit-game"),
            Self::Study => text.get("unfit-study"),
            Self::Photo => text.get("verdict-only-png"),
            Self::Only(format) => say!(text, "unfit-ending", ending = format.ending()),
            Self::In(format) => text.get(&format!("unfit-{}", format.ending())),
        }
    }
}

pub trait Document: Send {
    fn game(&self) -> GameKind;

    /// The usual format comes first.
    fn formats(&self) -> Vec<Format>;

    fn bytes(&self, format: Format) -> Result<Vec<u8>, Unfit>;

    /// What the format has no room for, each kind in a few words.
    fn left_out(&self, _format: Format, _text: &Text) -> Vec<String> {
        Vec::new()
    }

    fn for_clipboard(&self) -> Option<String> {
        None
    }

    fn file_name(&self, format: Format, now: LocalTime) -> String {
        format!("{}-{}.{}", self.game(), now.stamp(), format.ending())
    }
}

impl Document for Record {
    fn game(&self) -> GameKind {
        self.game
    }

    fn formats(&self) -> Vec<Format> {
        vec![Format::Json]
    }

    fn bytes(&self, format: Format) -> Result<Vec<u8>, Unfit> {
        (format == Format::Json).then(|| self.to_json().into()).ok_or(Unfit::Game)
    }
}

/// A document that has one format, and a name of its own.
pub struct NamedFile {
    pub game: GameKind,
    /// Without the ending. It may be anything that a player has typed.
    pub name: String,
    pub format: Format,
    pub bytes: Vec<u8>,
}

impl NamedFile {
    pub fn save(self, cx: &mut Cx) {
        let formats = vec![(self.format, self.format.name(&cx.text))];
        cx.platform.send(Outgoing::SaveFile(Box::new(self), formats));
    }
}

impl Document for NamedFile {
    fn game(&self) -> GameKind {
        self.game
    }

    fn formats(&self) -> Vec<Format> {
        vec![self.format]
    }

    fn bytes(&self, format: Format) -> Result<Vec<u8>, Unfit> {
        (format == self.format).then(|| self.bytes.clone()).ok_or(Unfit::Only(self.format))
    }

    fn file_name(&self, format: Format, _: LocalTime) -> String {
        let name = self.name.replace(|c: char| !c.is_alphanumeric() && !" -_()".contains(c), "_");
        format!("{name}.{}", format.ending())
    }
}
