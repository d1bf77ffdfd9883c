//! What can be saved, and in which formats.

use std::path::Path;

use gridhall_catalog::LocalTime;
use gridhall_core::{Game, GameKind, Record, Seat, Session, Stone};
use gridhall_formats::{Info, gomoku};
use gridhall_gomoku::{Action, Ending, Gomoku, Setup, Transcript};
use gridhall_text::Text;

use crate::art;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Sgf,
    Psq,
    Moves,
    Picture,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Json, Self::Sgf, Self::Psq, Self::Moves, Self::Picture];

    pub const fn ending(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::Moves => "txt",
            Self::Picture => "png",
        }
    }

    pub fn of(path: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|format| super::has_ending(path, &[format.ending()]))
    }

    pub fn name(self, text: &Text) -> String {
        text.get(&format!("format-{}", self.ending()))
    }
}

/// A format cannot hold a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    OnlyGomoku,
    In(Format),
}

impl Unfit {
    pub fn describe(self, text: &Text) -> String {
        match self {
            Self::OnlyGomoku => text.get("unfit-game"),
            Self::In(format) => text.get(&format!("unfit-{}", format.ending())),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Document {
    Game(Record),
    Gomoku(gomoku::Record),
}

impl Document {
    pub const fn game(&self) -> GameKind {
        match self {
            Self::Game(record) => record.game,
            Self::Gomoku(_) => GameKind::Gomoku,
        }
    }

    pub fn file_name(&self, format: Format, now: LocalTime) -> String {
        format!("{}-{}.{}", self.game(), now.stamp(), format.ending())
    }

    /// The usual one first.
    pub fn formats(&self) -> Vec<Format> {
        let mut formats = Format::ALL.to_vec();
        match self {
            Self::Game(record) if record.game != GameKind::Gomoku => formats.truncate(1),
            Self::Game(_) => {}
            Self::Gomoku(_) => formats.swap(0, 1),
        }
        formats
    }

    pub fn bytes(&self, format: Format) -> Result<Vec<u8>, Unfit> {
        let gomoku = || self.gomoku().ok_or(Unfit::OnlyGomoku);
        let bytes = match (format, self) {
            (Format::Json, Self::Game(record)) => Some(record.to_json().into()),
            (Format::Json, Self::Gomoku(record)) => {
                session_of(&record.game).map(|session| session.record().to_json().into())
            }
            (Format::Sgf, _) => Some(gomoku()?.to_sgf().into()),
            (Format::Psq, _) => gomoku()?.to_psq().map(Into::into),
            (Format::Moves, _) => gomoku()?.to_moves().map(|moves| (moves + "\n").into()),
            (Format::Picture, _) => art::diagram(&gomoku()?.game),
        };
        bytes.ok_or(Unfit::In(format))
    }

    /// Moves where they tell all that matters, and else SGF.
    pub fn for_clipboard(&self) -> Option<String> {
        let record = self.gomoku()?;
        let is_usual = record.game.start.rule == Gomoku::PRESETS[0].1.rule;
        Some(record.to_moves().filter(|_| is_usual).unwrap_or_else(|| record.to_sgf()))
    }

    pub fn gomoku(&self) -> Option<gomoku::Record> {
        match self {
            Self::Game(record) => Some(gomoku_record(&Session::replay(record).ok()?)),
            Self::Gomoku(record) => Some(record.clone()),
        }
    }
}

pub fn gomoku_record(session: &Session<Gomoku>) -> gomoku::Record {
    let view = session.game().view(Seat::FIRST);
    let [black, white] =
        [Stone::Black, Stone::White].map(|stone| match view.setup.level_of(stone) {
            Some(level) => format!("Gridhall {level}"),
            None if view.setup.computer.is_some() => session.player.clone(),
            None => String::new(),
        });
    let result = view.ending.as_ref().map(result).unwrap_or_default();
    gomoku::Record {
        info: Info { black, white, result, ..Info::default() },
        game: view.transcript(),
    }
}

/// As SGF writes it.
fn result(ending: &Ending) -> String {
    let how = match ending {
        Ending::Resigned { .. } => "R",
        Ending::OutOfTime { .. } => "T",
        _ => "",
    };
    match ending.winner() {
        Some(Stone::Black) => format!("B+{how}"),
        Some(Stone::White) => format!("W+{how}"),
        None => "0".into(),
    }
}

/// As a game between two people; `None` if the rules do not allow it.
fn session_of(game: &Transcript) -> Option<Session<Gomoku>> {
    let setup = Setup { size: game.start.lines(), rule: game.start.rule, ..Gomoku::PRESETS[1].1 };
    let start = (!game.until(0).is_plain()).then(|| game.until(0));
    let mut session = Session::<Gomoku>::with_deal(setup, 0, start).ok()?;
    for &(pos, stone) in &game.moves {
        session.play(setup.seat_of(stone), Action::Place(pos)).ok()?;
    }
    Some(session)
}
