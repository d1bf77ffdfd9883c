//! Games, results and faults in words, for the window and the command line alike.

use gridhall_catalog::campaign::goal_of;
use gridhall_catalog::scores::Tally;
use gridhall_catalog::storage::{Failure, Listing, Notice};
use gridhall_catalog::{daily, preset_name};
use gridhall_core::{GameKind, Outcome, RecordError, Seat, Stone, Summary, limits};
use serde::Deserialize;
use serde_json::Value;

use crate::{Text, clock, grouped, say, tenths};

impl Text {
    pub fn game(&self, game: GameKind) -> String {
        self.get(game.into())
    }

    pub fn stone(&self, stone: Stone) -> String {
        self.get(if stone == Stone::Black { "black" } else { "white" })
    }

    /// A win in so many moves, or a loss if they are negative.
    pub fn forced_result(&self, moves: i32) -> String {
        match moves {
            1.. => say!(self, "cli-gomoku-wins", moves = moves),
            _ => say!(self, "cli-gomoku-loses", moves = -moves),
        }
    }

    pub fn player(&self, name: &str) -> String {
        if name.trim().is_empty() { self.get("no-name") } else { name.to_owned() }
    }

    pub fn refusal(&self, code: &str) -> String {
        self.get(&format!("refusal-{code}"))
    }

    /// A set-up's short name, such as "Classic".
    pub fn setup_name(&self, game: GameKind, setup: &Value) -> String {
        if let Some(setup) = gomoku_setup(game, setup) {
            return match setup.computer {
                Some(level) => say!(self, "gomoku-against-level", level = level),
                None => self.get("gomoku-two-players"),
            };
        }
        if let Some(goal) = goal_of(game, setup) {
            return say!(self, "campaign-level", number = goal.number);
        }
        if let (GameKind::Memory, Ok(gridhall_memory::Setup::Shape(drill))) =
            (game, Deserialize::deserialize(setup))
        {
            return self.drill(&drill);
        }
        match preset_name(game, setup) {
            Some(name) => self.get(&format!("{game}-{name}")),
            None => self.get("custom"),
        }
    }

    /// The set-up's name, or the day's if this is a daily board.
    pub fn board_name(&self, game: GameKind, setup: &Value, seed: u64) -> String {
        match daily::date_of(game, setup, seed) {
            Some(date) => say!(self, "daily-of", date = date.to_string()),
            None => self.setup_name(game, setup),
        }
    }

    /// What a set-up holds, such as "10×10 · 9 colours".
    pub fn setup_details(&self, game: GameKind, setup: &Value) -> String {
        let details = || -> serde_json::Result<String> {
            Ok(match game {
                GameKind::Link => self.link_details(&Deserialize::deserialize(setup)?),
                GameKind::Lines => self.lines_details(Deserialize::deserialize(setup)?),
                GameKind::Memory => self.memory_details(&Deserialize::deserialize(setup)?),
                GameKind::Gomoku => self.gomoku_details(Deserialize::deserialize(setup)?),
            })
        };
        details().unwrap_or_default()
    }

    fn link_details(&self, setup: &gridhall_link::Setup) -> String {
        let (rows, cols, kinds) = (setup.rows, setup.cols, setup.kinds);
        let mut parts = vec![say!(self, "link-details", rows = rows, cols = cols, kinds = kinds)];
        // Custom boards share one name, so their score tables are told apart by the rest.
        if preset_name(GameKind::Link, &serde_json::json!(setup)).is_none() {
            parts.extend((setup.shift != Default::default()).then(|| self.shift(setup.shift)));
            parts.extend(setup.layout.is_some().then(|| self.get("link-shaped")));
            parts.extend((!setup.outside).then(|| self.get("link-inside")));
        }
        parts.join(" · ")
    }

    fn lines_details(&self, setup: gridhall_lines::Setup) -> String {
        let mut parts =
            vec![say!(self, "lines-details", size = setup.size, colours = setup.colours)];
        if preset_name(GameKind::Lines, &serde_json::json!(setup)).is_none() {
            parts.extend(setup.preview_cells.then(|| self.get("lines-cells-shown")));
            let is_98 = setup.scoring == gridhall_lines::Scoring::Lines98;
            parts.extend(is_98.then(|| self.get("lines-lines98")));
        }
        parts.join(" · ")
    }

    fn gomoku_details(&self, setup: gridhall_gomoku::Setup) -> String {
        let (size, rule) = (setup.size, self.get(&format!("gomoku-{}", setup.rule)));
        let has_colour = setup.computer.is_some() && !setup.swap2;
        let mut parts = vec![match has_colour {
            true => {
                say!(self, "gomoku-details-as", size = size, stone = self.stone(setup.first_seat))
            }
            false => say!(self, "gomoku-details", size = size, rule = &rule),
        }];
        parts
            .extend((has_colour && setup.rule != gridhall_gomoku::Rule::Freestyle).then_some(rule));
        parts.extend(setup.swap2.then(|| self.get("gomoku-swap2")));
        parts.extend(setup.clock.map(|clock| format!("{}+{}", clock.minutes, clock.increment)));
        parts.join(" · ")
    }

    pub fn shift(&self, shift: gridhall_link::Shift) -> String {
        self.get(&format!("shift-{shift}"))
    }

    pub fn setup(&self, game: GameKind, setup: &Value) -> String {
        format!("{} · {}", self.setup_name(game, setup), self.setup_details(game, setup))
    }

    /// How a game stands or ended, such as "1,240 points".
    pub fn result(&self, game: GameKind, setup: &Value, summary: &Summary) -> String {
        let standing = summary.standing;
        match (standing.outcome, gomoku_setup(game, setup)) {
            (None, _) => say!(self, "result-unfinished", moves = standing.moves),
            (Some(Outcome::Draw), _) => self.get("result-draw"),
            (Some(Outcome::GaveUp), _) => self.get("result-gave-up"),
            (Some(Outcome::Halted), _) if standing.score == 0 => self.get("result-halted"),
            (Some(Outcome::Failed), _) => self.get("result-failed"),
            (Some(Outcome::WonDuel(seat)), _) => say!(self, "result-duel", seat = seat.0 + 1),
            (Some(Outcome::Won(seat)), Some(setup)) => match setup.computer {
                Some(_) if seat == Seat::FIRST => self.get("result-you-won"),
                Some(_) => self.get("result-computer-won"),
                None if setup.swap2 => say!(self, "result-duel", seat = seat.0 + 1),
                None => say!(self, "result-side-won", stone = self.stone(setup.stone_of(seat))),
            },
            _ => say!(self, "result-points", score = grouped(standing.score)),
        }
    }

    /// What orders equal scores in a table, such as the time taken.
    pub fn tiebreak(&self, listing: &Listing) -> String {
        let tiebreak = listing.summary.standing.tiebreak;
        match (listing.game, Deserialize::deserialize(&listing.setup)) {
            (GameKind::Link, _) => clock(tiebreak),
            (GameKind::Memory, Ok(gridhall_memory::Setup::Flash)) => {
                say!(self, "count-misses", count = tiebreak)
            }
            (GameKind::Memory, _) => say!(self, "seconds", seconds = tenths(tiebreak)),
            _ => say!(self, "count-moves", count = listing.summary.standing.moves),
        }
    }

    pub fn tally(&self, tally: &Tally) -> String {
        say!(self, "scores-tally", wins = tally.wins, losses = tally.losses, draws = tally.draws)
    }

    pub fn record_error(&self, error: &RecordError) -> String {
        match error {
            RecordError::TooLarge => {
                say!(self, "record-too-large", limit = limits::RECORD_BYTES >> 20)
            }
            RecordError::Empty => self.get("record-empty"),
            RecordError::CutShort => self.get("record-cut-short"),
            RecordError::NotARecord => self.get("record-foreign"),
            RecordError::Malformed(cause) => say!(self, "record-malformed", cause = cause),
            RecordError::NewerFormat(version) => {
                say!(self, "record-newer-format", version = version)
            }
            RecordError::NewerRules(version) => say!(self, "record-newer-rules", version = version),
            RecordError::BadName => say!(self, "record-bad-name", limit = limits::NAME_CHARS),
            RecordError::IllegalStart(cause) => {
                say!(self, "record-illegal-start", cause = self.refusal(cause))
            }
            RecordError::IllegalStep { step, cause } => {
                say!(self, "record-illegal-step", step = step, cause = self.refusal(cause))
            }
            RecordError::WrongClock => self.get("record-wrong-clock"),
            RecordError::WrongScore { claimed, replayed } => {
                say!(self, "record-wrong-score", claimed = claimed, replayed = replayed)
            }
        }
    }

    pub fn failure(&self, failure: &Failure) -> String {
        match failure {
            Failure::NoSuchGame(id) => say!(self, "store-no-such-game", id = id.to_string()),
            Failure::BadRecord(id, error) => {
                say!(
                    self,
                    "store-bad-record",
                    id = id.to_string(),
                    cause = self.record_error(error)
                )
            }
            Failure::Unreadable(cause) => say!(self, "store-unreadable", cause = cause),
        }
    }

    pub fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::SetAside(path) => say!(self, "store-set-aside", path = path),
            Notice::Full => self.get("store-full"),
            Notice::Blocked => self.get("store-blocked"),
            Notice::Newer => self.get("store-newer"),
            Notice::CannotSave(cause) => say!(self, "store-cannot-save", cause = cause),
        }
    }
}

fn gomoku_setup(game: GameKind, setup: &Value) -> Option<gridhall_gomoku::Setup> {
    Deserialize::deserialize(setup).ok().filter(|_| game == GameKind::Gomoku)
}
