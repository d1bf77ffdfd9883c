//! Gomoku records, in and out: SGF, Piskvork's `.psq`, and moves as text such as `h8 i9`.

mod moves;
mod psq;
mod sgf;

use gridhall_core::{Decoded, Decoding, Pos, Size, Stone};
use gridhall_gomoku::{Position, Rule, Setup, Transcript, point_name};

use crate::{Fault, Info};

const USUAL_LINES: u8 = 15;
/// What kind of game a file holds is told from this much of it, if its first game is no longer.
const HEAD_BYTES: usize = 64 << 10;

/// A record that names no rule is taken for freestyle.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub info: Info,
    pub game: Transcript,
}

impl From<Transcript> for Record {
    fn from(game: Transcript) -> Self {
        Self { info: Info::default(), game }
    }
}

impl Record {
    /// The side that had a five first, or else the one that the result names.
    pub fn winner(&self) -> Option<Stone> {
        self.game.winner().or(match self.info.result.get(..2) {
            Some("B+") => Some(Stone::Black),
            Some("W+") => Some(Stone::White),
            _ => None,
        })
    }

    pub fn is_drawn(&self) -> bool {
        ["0", "draw"].iter().any(|draw| self.info.result.eq_ignore_ascii_case(draw))
    }

    pub fn to_sgf(&self) -> String {
        sgf::write(self)
    }

    /// `None` if the game has set-up stones, or moves out of turn.
    pub fn to_psq(&self) -> Option<String> {
        self.game.is_plain().then(|| psq::write(self))
    }

    /// `None` also for a game with no move, or on a board that a reader would not expect.
    pub fn to_moves(&self) -> Option<String> {
        let fits = self.game.start.lines() == USUAL_LINES && !self.game.moves.is_empty();
        (fits && self.game.is_plain()).then(|| moves::write(&self.game))
    }
}

/// The games of a file, in order. One that cannot be read does not stop the others.
pub fn read(bytes: &[u8], decoding: Decoding) -> Result<Vec<Result<Record, Fault>>, Fault> {
    parse(&crate::decode(bytes, decoding)?)
}

pub(crate) fn parse(decoded: &Decoded) -> Result<Vec<Result<Record, Fault>>, Fault> {
    if psq::is_psq(&decoded.text) {
        return Ok(vec![Ok(psq::read(&decoded.text)?)]);
    }
    match crate::sgf::read(decoded, sgf::read) {
        Err(Fault::NotARecord) if crate::parse(decoded).is_ok() => Err(Fault::Go),
        Err(Fault::NotARecord) => Ok(vec![Ok(moves::read(&decoded.text)?)]),
        games => games,
    }
}

/// Whether a file, which might be of Go or of anything else, says that it is of Gomoku.
pub(crate) fn is_gomoku(bytes: &[u8], decoding: Decoding) -> bool {
    let verdict = |bytes| {
        let decoded @ Decoded { text, .. } = &crate::decode(bytes, decoding).ok()?;
        match crate::sgf::read(decoded, |draft| Ok(sgf::is_marked(draft))) {
            _ if psq::is_psq(text) => Some(true),
            Ok(games) => games.into_iter().next()?.ok(),
            Err(_) => Some(!matches!(moves::read(text), Err(Fault::NotGomoku | Fault::Empty))),
        }
    };
    verdict(&bytes[..bytes.len().min(HEAD_BYTES)]).or_else(|| verdict(bytes)).unwrap_or(false)
}

/// A game as it is read, which refuses what no board can hold.
struct Builder {
    game: Transcript,
    now: Position,
    /// Set-up stones in mid-game make a new start, but the moves keep their numbers.
    count: usize,
}

impl Builder {
    fn new(size: Size) -> Result<Self, Fault> {
        if size.rows != size.cols || !Setup::SIZES.contains(&size.rows) {
            return Err(Fault::GomokuSize);
        }
        let now = Position::empty(Rule::Freestyle, size.rows);
        Ok(Self { game: Transcript::new(now.clone()), now, count: 0 })
    }

    fn off_board(&self, written: &str) -> Fault {
        Fault::OffBoard { number: self.count + 1, point: crate::quoted(written) }
    }

    /// Plays for the side whose turn it is. `written` names the point if it is off the board.
    fn play_next(&mut self, pos: Pos, written: &str) -> Result<(), Fault> {
        if !self.now.stones.size().contains(pos) {
            return Err(self.off_board(written));
        }
        self.play(pos, self.game.to_move(self.game.moves.len()))
    }

    fn play(&mut self, pos: Pos, stone: Stone) -> Result<(), Fault> {
        self.count += 1;
        if self.now.stones[pos].replace(stone).is_some() {
            let point = point_name(self.now.lines(), pos);
            return Err(Fault::Occupied { number: self.count, point });
        }
        self.game.moves.push((pos, stone));
        Ok(())
    }
}
