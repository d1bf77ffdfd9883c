//! Records and their faults in words.

use gridhall_core::printable;
use gridhall_memory::Shape;
use gridhall_text::{Messages, Text, grouped, messages, say};

use crate::study::{self, Loss, Refusal, Target};
use crate::{Fault, Game, Info, Skip, limits};

pub const MESSAGES: Messages = messages!();

/// A file's name, and the game's number in it if it has several.
pub fn place(text: &Text, file: &str, number: Option<usize>) -> String {
    let file = printable(file, usize::MAX);
    number.map_or(file.clone(), |number| say!(text, "go-game-of", file = file, number = number))
}

impl Info {
    /// The game's players, or else its title, or else `fallback`.
    pub fn name(&self, text: &Text, fallback: &str) -> String {
        let Self { black, white, title, .. } = self;
        if black.is_empty() && white.is_empty() {
            return if title.is_empty() { fallback.to_owned() } else { title.clone() };
        }
        say!(text, "go-players", black = text.player(black), white = text.player(white))
    }
}

impl Skip {
    pub fn describe(&self, text: &Text) -> String {
        match self {
            Self::Missing => text.get("file-missing"),
            Self::Unreadable(cause) => cause.clone(),
            Self::Fault(fault) => fault.describe(text),
            Self::OddBoard => {
                let (least, most) = Shape::SIZES.into_inner();
                say!(text, "go-odd-board", least = least, most = most)
            }
            Self::NoStones => text.get("go-no-stones"),
        }
    }
}

impl Fault {
    pub fn describe(&self, text: &Text) -> String {
        let past = |key, limit: usize| say!(text, key, limit = grouped(limit as u32));
        let at = |key, number: usize, point: &str| say!(text, key, number = number, point = point);
        match self {
            Self::TooLarge => past("go-too-large", limits::FILE_BYTES >> 20),
            Self::TooManyGames => past("go-too-many-games", limits::GAMES),
            Self::TooDeep => past("go-too-deep", limits::NESTING),
            Self::TooLong => past("go-too-long", limits::STEPS),
            Self::TooManyNodes => past("study-too-many-nodes", limits::NODES),
            Self::TooManyArchives => past("study-too-many-archives", limits::ARCHIVES),
            Self::Unknown => text.get("file-unknown"),
            Self::OtherGame => text.get("study-other-game"),
            Self::OpenBranches => text.get("study-open-branches"),
            Self::StrayMoves => text.get("study-stray-moves"),
            Self::Damaged(cause) => say!(text, "study-damaged", cause = cause),
            Self::BadPositions(count) => say!(text, "study-bad-positions", count = *count),
            Self::NewerLibrary([major, minor]) => {
                say!(text, "study-newer-library", version = format!("{major}.{minor}"))
            }
            Self::Empty => text.get("record-empty"),
            Self::NotARecord => text.get("go-not-a-record"),
            Self::CutShort => text.get("go-cut-short"),
            Self::NotGo => text.get("go-not-go"),
            Self::NotGomoku => text.get("gomoku-not-a-record"),
            Self::GomokuSize => text.refusal("gomoku-size"),
            Self::Occupied { number, point } => at("gomoku-occupied", *number, point),
            Self::OffBoard { number, point } => at("gomoku-off-board", *number, point),
            Self::Go => text.get("gomoku-is-go"),
            Self::BadSize(size) => {
                say!(text, "go-bad-size", size = size, limit = Game::MOST_LINES)
            }
            Self::BadPoint { after_moves, text: point } => {
                say!(text, "go-bad-point", text = point, moves = *after_moves)
            }
        }
    }
}

impl study::Entry {
    /// Why it, or each part of it, was left out.
    pub fn complaints(&self, text: &Text) -> Vec<String> {
        let place = || place(text, &self.file, self.number);
        let whole =
            |it: &Fault| say!(text, "study-unread", place = place(), cause = it.describe(text));
        let part =
            |it: &Fault| say!(text, "study-flaw", place = place(), cause = it.describe(text));
        self.study
            .as_ref()
            .err()
            .map(whole)
            .into_iter()
            .chain(self.flaws.iter().map(part))
            .collect()
    }
}

impl Loss {
    pub fn describe(self, text: &Text) -> String {
        text.get(&format!("loss-{}", <&str>::from(self)))
    }
}

impl Refusal {
    pub fn describe(self, text: &Text) -> String {
        text.get(match self {
            Self::Unfit(Target::Psq) => "unfit-psq",
            Self::Unfit(Target::Txt) => "unfit-txt",
            Self::Unfit(Target::Lib | Target::Sgf) => "unfit-lib",
            Self::SeveralGames => "study-several-games",
            Self::Unlike => "study-unlike",
        })
    }
}
