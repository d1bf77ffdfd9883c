//! Stones on a board, apart from any game with seats and clocks.

use gridhall_core::{Grid, Pos, Size, Stone, Stones};
use serde::{Deserialize, Serialize};

use crate::{Foul, NamedOpening, Rule};

/// Any stones on a board of up to 20 lines, with either side to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub rule: Rule,
    pub stones: Stones,
    pub to_move: Stone,
}

impl Position {
    pub fn empty(rule: Rule, lines: u8) -> Self {
        Self { rule, stones: Grid::filled(Size::square(lines), None), to_move: Stone::Black }
    }

    pub fn after(rule: Rule, lines: u8, moves: &[Pos]) -> Self {
        let mut position = Self::empty(rule, lines);
        moves.iter().for_each(|&pos| position.play(pos));
        position
    }

    pub const fn lines(&self) -> u8 {
        self.stones.size().rows
    }

    pub fn play(&mut self, pos: Pos) {
        self.stones[pos] = Some(self.to_move);
        self.to_move = self.to_move.other();
    }

    pub fn with_move(&self, pos: Pos) -> Self {
        let mut after = self.clone();
        after.play(pos);
        after
    }

    /// The same stones, with the other side to move.
    pub fn after_pass(&self) -> Self {
        Self { to_move: self.to_move.other(), ..self.clone() }
    }

    /// Why the side to move may not play on `pos`, if it is empty.
    pub fn foul(&self, pos: Pos) -> Option<Foul> {
        self.stones.is_free(pos).then(|| self.rule.foul(&self.stones, pos, self.to_move))?
    }

    /// Where Black may not play, whoever is to move.
    pub fn forbidden_points(&self) -> impl Iterator<Item = Pos> {
        let is_foul = |&pos: &Pos| self.rule.foul(&self.stones, pos, Stone::Black).is_some();
        self.stones.free_cells().filter(is_foul)
    }

    pub fn allows(&self, pos: Pos) -> bool {
        self.stones.is_free(pos) && self.foul(pos).is_none()
    }

    pub fn is_five_at(&self, pos: Pos) -> bool {
        !self.rule.fives(&self.stones, pos).is_empty()
    }

    pub fn winner(&self) -> Option<Stone> {
        self.stones.pieces().find(|&(pos, _)| self.is_five_at(pos)).map(|(_, stone)| stone)
    }

    /// The lines that won, where `moves` are the last that were played. A record may go on past a
    /// five, and only the first counts.
    pub fn first_fives(&self, moves: &[Pos]) -> Vec<Vec<Pos>> {
        let mut board = self.stones.clone();
        moves.iter().for_each(|&pos| board[pos] = None);
        let set_up: Vec<Pos> = board.pieces().map(|(pos, _)| pos).collect();
        let mut fives = set_up.iter().chain(moves).map(|&pos| {
            board[pos] = self.stones[pos];
            self.rule.fives(&board, pos)
        });
        fives.find(|lines| !lines.is_empty()).unwrap_or_default()
    }

    pub fn has_move(&self) -> bool {
        self.stones.free_cells().any(|pos| self.allows(pos))
    }

    pub fn is_over(&self) -> bool {
        self.winner().is_some() || !self.has_move()
    }
}

/// A position, and moves from it. Each move is on a point of the board that is empty by then, but
/// other programs' records may hold a forbidden one, or two of one colour in a row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Transcript {
    pub start: Position,
    pub moves: Vec<(Pos, Stone)>,
}

impl Transcript {
    pub const fn new(start: Position) -> Self {
        Self { start, moves: Vec::new() }
    }

    pub fn play(&mut self, pos: Pos) {
        self.moves.push((pos, self.to_move(self.moves.len())));
    }

    /// The side to move after so many moves.
    pub fn to_move(&self, count: usize) -> Stone {
        match (self.moves.get(count), self.moves.last()) {
            (Some(&(_, next)), _) => next,
            (None, Some(&(_, last))) => last.other(),
            (None, None) => self.start.to_move,
        }
    }

    pub fn after(&self, count: usize) -> Position {
        let mut position = Position { to_move: self.to_move(count), ..self.start.clone() };
        self.moves.iter().take(count).for_each(|&(pos, stone)| position.stones[pos] = Some(stone));
        position
    }

    pub fn end(&self) -> Position {
        self.after(self.moves.len())
    }

    /// The side that had a five first.
    pub fn winner(&self) -> Option<Stone> {
        let end = self.end();
        end.stones.piece(*end.first_fives(&Vec::from_iter(self.points())).first()?.first()?)
    }

    /// The game without what follows the first `count` moves.
    pub fn until(&self, count: usize) -> Self {
        let start = Position { to_move: self.to_move(0), ..self.start.clone() };
        Self { start, moves: self.moves.iter().take(count).copied().collect() }
    }

    pub fn points(&self) -> impl Iterator<Item = Pos> {
        self.moves.iter().map(|&(pos, _)| pos)
    }

    pub fn named_opening(&self) -> Option<&'static NamedOpening> {
        let opening = NamedOpening::of(self.start.stones.size(), self.points());
        opening.filter(|_| self.until(3).is_plain())
    }

    /// Whether the points alone tell the game: from an empty board, Black first, and by turns.
    pub fn is_plain(&self) -> bool {
        let turns = [Stone::Black, Stone::White].into_iter().cycle();
        self.start.stones.pieces().next().is_none()
            && turns.take(self.moves.len() + 1).enumerate().all(|(n, turn)| self.to_move(n) == turn)
    }
}
