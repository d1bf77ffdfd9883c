//! The formats in which a game of Gomoku is saved.

use gridhall_formats::{Study, gomoku};
use gridhall_gomoku::{Action, Gomoku, Setup, Transcript};
use gridhall_play::Unfit;
use gridhall_play::prelude::*;
use gridhall_study::StudyDocument;

use crate::{picture, record_of, study_of};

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

    fn study(&self) -> Option<Study> {
        match self {
            Self::Own(record) => Some(study_of(&Session::replay(record).ok()?)),
            Self::Foreign(record) => Some(record.into()),
        }
    }
}

impl Document for GomokuDocument {
    fn game(&self) -> GameKind {
        Gomoku::KIND
    }

    fn formats(&self) -> Vec<Format> {
        let mut formats =
            vec![Format::Json, Format::Sgf, Format::Psq, Format::Moves, Format::Picture];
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
            (Format::Sgf, _) => self.study().map(|study| study.to_sgf().into()),
            (Format::Psq, _) => foreign()?.to_psq().map(Into::into),
            (Format::Moves, _) => foreign()?.to_moves().map(|moves| (moves + "\n").into()),
            (Format::Lib, _) => {
                let studies = vec![self.study().ok_or(Unfit::Game)?.into()];
                return StudyDocument { game: Gomoku::KIND, studies, line: None }.bytes(format);
            }
            (Format::Picture, _) => picture::png(&foreign()?.game),
            (Format::Deck | Format::Homework | Format::Csv | Format::Html, _) => {
                return Err(Unfit::Only(Format::Sgf));
            }
        };
        bytes.ok_or(Unfit::In(format))
    }

    /// Moves where they tell all that matters, and else SGF.
    fn for_clipboard(&self) -> Option<String> {
        let record = self.foreign()?;
        let study = self.study()?;
        let is_usual =
            record.game.start.rule == Gomoku::PRESETS[0].1.rule && study == Study::from(&record);
        Some(record.to_moves().filter(|_| is_usual).unwrap_or_else(|| study.to_sgf()))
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
