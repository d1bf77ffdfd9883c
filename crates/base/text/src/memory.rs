//! Memory Go's set-ups, and Go records and their faults, in words.

use gridhall_core::{Game as _, printable};
use gridhall_formats::{Fault, Game, Info, Skip, limits};
use gridhall_memory::{Drill, Exercise, Memory, Scatter, Setup, Shape, starter};

use crate::{Text, grouped, say};

impl Text {
    pub fn exercise(&self, exercise: Exercise) -> String {
        self.get(&format!("memory-{exercise}"))
    }

    pub fn drill(&self, drill: &Drill) -> String {
        // A record from a later version may name a starter shape that this one lacks.
        if drill.starter && starter::deck().iter().any(|known| known.name == drill.name) {
            self.get(&format!("shape-{}", drill.name))
        } else if drill.name.trim().is_empty() {
            self.get("shape-unnamed")
        } else {
            printable(&drill.name, Drill::NAME_CHARS)
        }
    }

    pub(crate) fn memory_details(&self, setup: &Setup) -> String {
        let stones = |&Scatter { size, stones, study_seconds }| {
            say!(self, "memory-details", size = size, stones = stones, seconds = study_seconds)
        };
        let (mode, details) = match setup {
            Setup::Find(scatter) => return stones(scatter),
            Setup::Flash => return self.get("memory-flash-details"),
            Setup::Shape(drill) => return self.exercise(drill.exercise),
            Setup::Colours(scatter) => ("memory-colours", stones(scatter)),
            Setup::Rebuild(scatter) => ("memory-rebuild", stones(scatter)),
            Setup::Sequence(setup) => (
                "memory-sequence",
                say!(self, "memory-sequence-details", size = setup.size, moves = setup.moves),
            ),
            Setup::Trainer(setup) => {
                ("memory-trainer", say!(self, "memory-trainer-details", size = setup.size))
            }
        };
        // Custom set-ups share one name, so the details must tell the mode.
        let is_preset = Memory::PRESETS.iter().any(|preset| preset.1 == *setup);
        if is_preset { details } else { format!("{} · {details}", self.get(mode)) }
    }

    /// Its players, or else its title, or else `fallback`.
    pub fn go_game(&self, Info { black, white, title, .. }: &Info, fallback: &str) -> String {
        match (black.is_empty() && white.is_empty(), title.is_empty()) {
            (false, _) => {
                say!(self, "go-players", black = self.player(black), white = self.player(white))
            }
            (true, false) => title.clone(),
            (true, true) => fallback.to_owned(),
        }
    }

    /// A file's name, and the game's number in it if it has several.
    pub fn go_place(&self, file: &str, number: Option<usize>) -> String {
        let file = printable(file, usize::MAX);
        number.map_or(file.clone(), |number| say!(self, "go-game-of", file = file, number = number))
    }

    pub fn go_skip(&self, skip: &Skip) -> String {
        match skip {
            Skip::Missing => self.get("file-missing"),
            Skip::Unreadable(cause) => cause.clone(),
            Skip::Fault(fault) => self.go_fault(fault),
            Skip::OddBoard => {
                say!(
                    self,
                    "go-odd-board",
                    least = *Shape::SIZES.start(),
                    most = *Shape::SIZES.end()
                )
            }
            Skip::NoStones => self.get("go-no-stones"),
        }
    }

    pub fn go_fault(&self, fault: &Fault) -> String {
        let past = |key, limit: usize| say!(self, key, limit = grouped(limit as u32));
        match fault {
            Fault::TooLarge => past("go-too-large", limits::FILE_BYTES >> 20),
            Fault::TooManyGames => past("go-too-many-games", limits::GAMES),
            Fault::TooDeep => past("go-too-deep", limits::NESTING),
            Fault::TooLong => past("go-too-long", limits::STEPS),
            Fault::Empty => self.get("record-empty"),
            Fault::NotARecord => self.get("go-not-a-record"),
            Fault::CutShort => self.get("go-cut-short"),
            Fault::NotGo => self.get("go-not-go"),
            Fault::NotGomoku => self.get("gomoku-not-a-record"),
            Fault::GomokuSize => self.refusal("gomoku-size"),
            Fault::Occupied { number, point } => {
                say!(self, "gomoku-occupied", number = *number, point = point)
            }
            Fault::OffBoard { number, point } => {
                say!(self, "gomoku-off-board", number = *number, point = point)
            }
            Fault::Go => self.get("gomoku-is-go"),
            Fault::BadSize(size) => {
                say!(self, "go-bad-size", size = size, limit = Game::MOST_LINES)
            }
            Fault::BadPoint { after_moves, text } => {
                say!(self, "go-bad-point", text = text, moves = *after_moves)
            }
        }
    }
}
