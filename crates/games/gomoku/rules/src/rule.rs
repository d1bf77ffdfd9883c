//! What wins under each rule, and what Black may not play in renju.

use gridhall_core::{Pos, Stone, Stones};
use serde::{Deserialize, Serialize};

const FIVE: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    /// Five or more in a row win.
    Freestyle,
    /// Exactly five win.
    Standard,
    /// White wins with five or more. Black needs exactly five, and has [`Foul`]s.
    Renju,
    /// As freestyle, but exactly five do not win between two of the other's stones.
    Caro,
    /// As standard, with the same exception.
    CaroStandard,
}

impl Rule {
    pub const ALL: [Self; 5] =
        [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroStandard];

    pub const fn is_caro(self) -> bool {
        matches!(self, Self::Caro | Self::CaroStandard)
    }

    /// Whether more than five in a row fail to win for this colour.
    pub const fn is_exact(self, stone: Stone) -> bool {
        matches!(
            (self, stone),
            (Self::Standard | Self::CaroStandard, _) | (Self::Renju, Stone::Black)
        )
    }

    pub const fn has_fouls(self, stone: Stone) -> bool {
        matches!((self, stone), (Self::Renju, Stone::Black))
    }

    /// The winning lines through the stone at `pos`, each from one end to the other.
    pub fn fives(self, stones: &Stones, pos: Pos) -> Vec<Vec<Pos>> {
        let wins = |&axis: &Pos| self.is_five_along(stones, pos, axis);
        Pos::AXES.into_iter().filter(wins).map(|axis| stones.run(pos, axis)).collect()
    }

    pub(crate) fn is_five_along(self, stones: &Stones, pos: Pos, axis: Pos) -> bool {
        let Some(stone) = stones.piece(pos) else { return false };
        let at = |steps| stones.piece(pos.step(axis, steps));
        let [before, after] =
            [-1, 1].map(|way| (1..).take_while(|n| at(way * n) == Some(stone)).count() as i32);
        match 1 + before + after {
            FIVE => !self.is_caro() || at(-before - 1).is_none() || at(after + 1).is_none(),
            length => length > FIVE && !self.is_exact(stone),
        }
    }

    /// Why `stone` may not go on the empty point `pos`.
    pub fn foul(self, stones: &Stones, pos: Pos, stone: Stone) -> Option<Foul> {
        self.has_fouls(stone).then(|| foul(&|pos| stones.get(pos).copied(), pos))?
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

/// What stands on a point; `None` off the board.
pub type Lookup<'a> = &'a dyn Fn(Pos) -> Option<Option<Stone>>;

/// Why Black may not play on the empty point `pos` in renju. A five is always allowed.
pub fn foul(board: Lookup, pos: Pos) -> Option<Foul> {
    let lines = Pos::AXES.map(|axis| Line::through(board, pos, axis));
    if lines.iter().any(|line| line.run() == FIVE) {
        return None;
    }
    if lines.iter().any(|line| line.run() > FIVE) {
        return Some(Foul::Overline);
    }
    if lines.iter().map(|line| line.fours()).sum::<usize>() >= 2 {
        return Some(Foul::DoubleFour);
    }
    let is_three = |(_, line): &(Pos, Line)| line.straight_fours().next().is_some();
    let threes = || Pos::AXES.into_iter().zip(lines).filter(is_three);
    if threes().count() < 2 {
        return None;
    }
    // A three is real only if it can be made a straight four by a move that is allowed and no five.
    let after = |at: Pos| if at == pos { Some(Some(Stone::Black)) } else { board(at) };
    let is_plain_move = |next: Pos| {
        Pos::AXES.into_iter().all(|axis| Line::through(&after, next, axis).run() != FIVE)
            && foul(&after, next).is_none()
    };
    let is_real = |(axis, line): &(Pos, Line)| {
        line.straight_fours().any(|step| is_plain_move(pos.step(*axis, step)))
    };
    (threes().filter(is_real).count() >= 2).then_some(Foul::DoubleThree)
}

/// Eleven points along an axis as bits, with a black stone on the middle one.
#[derive(Clone, Copy)]
struct Line {
    black: u16,
    empty: u16,
}

impl Line {
    fn through(board: Lookup, pos: Pos, axis: Pos) -> Self {
        let mut line = Self { black: 1 << FIVE, empty: 0 };
        for step in (-FIVE..=FIVE).filter(|&step| step != 0) {
            match board(pos.step(axis, step)) {
                Some(Some(Stone::Black)) => line.black |= 1 << (FIVE + step),
                Some(None) => line.empty |= 1 << (FIVE + step),
                Some(Some(Stone::White)) | None => {}
            }
        }
        line
    }

    /// The black stones in a row through the middle.
    fn run(self) -> i32 {
        ((self.black >> FIVE).trailing_ones() + (self.black << (16 - FIVE)).leading_ones()) as i32
    }

    /// Each further stone that could share a five with the middle one, by its distance from it.
    fn extensions(self) -> impl Iterator<Item = (i32, Self)> {
        let steps = (1 - FIVE..FIVE).map(|step| (step, 1 << (FIVE + step)));
        let open = steps.filter(move |(_, bit)| self.empty & bit != 0);
        let with = move |bit: u16| Self { black: self.black | bit, empty: self.empty ^ bit };
        open.map(move |(step, bit)| (step, with(bit)))
    }

    fn five_points(self) -> impl Iterator<Item = i32> {
        self.extensions().filter(|(_, line)| line.run() == FIVE).map(|(step, _)| step)
    }

    fn is_straight_four(self) -> bool {
        self.run() == FIVE - 1 && self.five_points().count() == 2
    }

    /// The two ends of a straight four complete the same stones, so it counts once.
    fn fours(self) -> usize {
        self.five_points().count() - usize::from(self.is_straight_four())
    }

    /// The points that would make a straight four of what is no four yet.
    fn straight_fours(self) -> impl Iterator<Item = i32> {
        let is_three = self.fours() == 0;
        let fours = self.extensions().filter(move |(_, line)| is_three && line.is_straight_four());
        fours.map(|(step, _)| step)
    }
}
