//! The formats in which a game of Gomoku is saved.

use gridhall_formats::{Info, Study, gomoku};
use gridhall_gomoku::{Action, Ending, Gomoku, Setup, Transcript};
use gridhall_play::Unfit;
use gridhall_play::prelude::*;

use crate::picture;

pub enum GomokuDocument {
    Own(Record),
    /// Another program's record, or moves that were never a game here.
    Foreign(gomoku::Record),
}

impl GomokuDocument {
    pub fn of(game: Transcript) -> Option<Box<dyn Document>> {
        Some(Box::new(Self::Foreign(game.into())))
    }

    fn foreign(&self) -> Option<gomoku::Record> {
        match self {
            Self::Own(record) => Some(record_of(&Session::replay(record).ok()?)),
            Self::Foreign(record) => Some(record.clone()),
        }
    }
}

impl Document for GomokuDocument {
    fn game(&self) -> GameKind {
        Gomoku::KIND
    }

    fn formats(&self) -> Vec<Format> {
        let mut formats = Format::ALL.to_vec();
        if matches!(self, Self::Foreign(_)) {
            formats.swap(0, 1);
        }
        formats
    }

    fn bytes(&self, format: Format) -> Result<Vec<u8>, Unfit> {
        let foreign = || self.foreign().ok_or(Unfit::Game);
        let bytes = match (format, self) {
            (Format::Json, Self::Own(record)) => Some(record.to_json().into()),
            (Format::Json, Self::Foreign(record)) => {
                session_of(&record.game).map(|session| session.record().to_json().into())
            }
            (Format::Sgf, _) => Some(foreign()?.to_sgf().into()),
            (Format::Psq, _) => foreign()?.to_psq().map(Into::into),
            (Format::Moves, _) => foreign()?.to_moves().map(|moves| (moves + "\n").into()),
            (Format::Picture, _) => picture::png(&foreign()?.game),
        };
        bytes.ok_or(Unfit::In(format))
    }

    /// Moves where they tell all that matters, and else SGF.
    fn for_clipboard(&self) -> Option<String> {
        let record = self.foreign()?;
        let is_usual = record.game.start.rule == Gomoku::PRESETS[0].1.rule;
        Some(record.to_moves().filter(|_| is_usual).unwrap_or_else(|| record.to_sgf()))
    }
}

/// A tree of variations, and the line of it that goes into formats that hold only one.
pub struct StudyDocument {
    pub study: Study,
    pub line: GomokuDocument,
}

impl Document for StudyDocument {
    fn game(&self) -> GameKind {
        Gomoku::KIND
    }

    fn formats(&self) -> Vec<Format> {
        self.line.formats()
    }

    fn bytes(&self, format: Format) -> Result<Vec<u8>, Unfit> {
        if format == Format::Sgf { Ok(self.study.to_sgf().into()) } else { self.line.bytes(format) }
    }

    fn for_clipboard(&self) -> Option<String> {
        self.line.for_clipboard()
    }
}

/// The game as other programs know it.
pub fn record_of(session: &Session<Gomoku>) -> gomoku::Record {
    let view = session.game().view(Seat::FIRST);
    let name = |stone| match view.setup.level_of(stone) {
        Some(level) => format!("Gridhall {level}"),
        None if view.setup.computer.is_some() => session.player.clone(),
        None => String::new(),
    };
    let [black, white] = [Stone::Black, Stone::White].map(name);
    let result = view.ending.as_ref().map(result).unwrap_or_default();
    let info = Info { black, white, result, ..Info::default() };
    gomoku::Record { info, game: view.transcript() }
}

/// The result as SGF writes it.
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

/// The moves as a game between two people; `None` if the rules do not allow it.
fn session_of(game: &Transcript) -> Option<Session<Gomoku>> {
    let setup = Setup { size: game.start.lines(), rule: game.start.rule, ..Gomoku::PRESETS[1].1 };
    let start = (!game.until(0).is_plain()).then(|| game.until(0));
    let mut session = Session::<Gomoku>::with_deal(setup, 0, start).ok()?;
    for &(pos, stone) in &game.moves {
        session.play(setup.seat_of(stone), Action::Place(pos)).ok()?;
    }
    Some(session)
}
