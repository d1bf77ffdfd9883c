//! Files on their way in: other programs' records, and the player's pictures.

use gridhall_core::{Decoding, ENCODINGS, Encoding};
use gridhall_pictures::Batch;

use crate::prelude::*;

/// What a folder, or a file that could be several things, is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Pictures,
    Backup,
    /// Any number of files with records of this game, to be listed.
    Collection(GameKind),
    /// One file with records of this game.
    Record(GameKind),
    /// One file with records of this game, to be read with their variations.
    Study(GameKind),
    /// The same, to be solved and not looked through.
    Problems(GameKind),
    /// Any number of such files, or folders of them. The screen takes them itself.
    Studies(GameKind),
}

/// How a file is to be read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reading {
    pub expected: Option<Expected>,
    pub decoding: Decoding,
}

impl Reading {
    /// For bytes that were text already, whatever encoding they declare.
    pub fn of_text(mut self) -> Self {
        self.decoding.chosen = Encoding::for_label(b"utf-8");
        self
    }

    pub const fn keeps_variations(self) -> bool {
        matches!(
            self.expected,
            Some(Expected::Study(_) | Expected::Problems(_) | Expected::Studies(_))
        )
    }

    pub const fn takes_many_studies(self) -> bool {
        matches!(self.expected, Some(Expected::Studies(_)))
    }

    pub const fn game(self) -> Option<GameKind> {
        match self.expected {
            Some(
                Expected::Collection(game)
                | Expected::Record(game)
                | Expected::Study(game)
                | Expected::Problems(game)
                | Expected::Studies(game),
            ) => Some(game),
            Some(Expected::Pictures | Expected::Backup) | None => None,
        }
    }
}

/// The platform's number for files that it has read, by which it can read them again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceId(pub usize);

#[derive(Clone, Debug, PartialEq)]
pub enum Import<T> {
    /// From 0 to 1.
    Loading(f32),
    Loaded {
        name: String,
        source: Option<SourceId>,
        content: T,
    },
    /// The import has been cancelled, and no more of it will come.
    Stopped,
}

/// How an import of the player's own pictures stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Pictures {
    /// From 0 to 1.
    Loading(f32),
    Loaded(Batch),
    Failed(String),
    Stopped,
}

/// Files whose text may have been read in the wrong encoding.
#[derive(Clone, Copy)]
pub struct Origin {
    pub source: SourceId,
    pub encoding: &'static Encoding,
}

impl Origin {
    pub fn new(source: Option<SourceId>, encoding: Option<&'static Encoding>) -> Option<Self> {
        Some(Self { source: source?, encoding: encoding? })
    }

    /// Shows the list of encodings; `true` when the files are being read again in one of them.
    pub fn show_menu(self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let label = say!(cx.text, "encoding-now", name = self.encoding.name());
        let button = Button::pill(&label).show(ui);
        let mut reading = cx.reading();
        widgets::menu(ui, &button, 300.0, |ui| {
            for encoding in ENCODINGS {
                let script = cx.text.get(&format!("encoding-{}", encoding.name().to_lowercase()));
                if widgets::menu_item(ui, &script, encoding.name(), encoding == self.encoding) {
                    reading.decoding.chosen = Some(encoding);
                }
            }
        });
        if reading.decoding.chosen.is_some() {
            cx.platform.send(Outgoing::ReadAgain(self.source, reading));
        }
        reading.decoding.chosen.is_some()
    }
}
