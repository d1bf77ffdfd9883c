//! Threes and fours as players see and name them. This needs no engine, so a screen can ask at once.

use gridhall_core::{Pos, Stone, Stones};
use serde::{Deserialize, Serialize};

use crate::{Position, Rule};

/// What a stone has made, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Threat {
    SplitThree,
    OpenThree,
    Four,
    DoubleThree,
    FourThree,
    DoubleFour,
    OpenFour,
    Five,
}

/// The stones of a threat along one axis, from one end to the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThreatRow {
    pub threat: Threat,
    pub stones: Vec<Pos>,
}

impl Threat {
    /// What the rows through one stone come to together.
    pub fn of(rows: &[ThreatRow]) -> Option<Self> {
        let best = rows.iter().map(|row| row.threat).max()?;
        let fours = rows.iter().filter(|row| row.threat == Self::Four).count();
        Some(match (fours, rows.len()) {
            _ if best > Self::Four => best,
            (2.., _) => Self::DoubleFour,
            (1, 2..) => Self::FourThree,
            (0, 2..) => Self::DoubleThree,
            _ => best,
        })
    }

    pub const fn has_four(self) -> bool {
        !matches!(self, Self::SplitThree | Self::OpenThree | Self::DoubleThree)
    }

    pub const fn is_double(self) -> bool {
        matches!(self, Self::DoubleThree | Self::FourThree | Self::DoubleFour)
    }
}

impl Position {
    /// The threats that the stone at `pos` is part of.
    pub fn rows_through(&self, pos: Pos) -> Vec<ThreatRow> {
        rows_through(self.rule, &mut self.stones.clone(), pos)
    }

    /// What the side to move would make on the empty point `pos`.
    pub fn threat_of(&self, pos: Pos) -> Option<Threat> {
        Threat::of(&self.with_move(pos).rows_through(pos))
    }

    /// The opponent's fours, or else its open threes: what must be answered now.
    pub fn rows_to_answer(&self) -> Vec<ThreatRow> {
        let (board, mut rows) = (&mut self.stones.clone(), Vec::new());
        for (pos, _) in self.stones.pieces().filter(|&(_, stone)| stone != self.to_move) {
            // A stone at the end of two fours in one line sees only one of them.
            for row in rows_through(self.rule, board, pos) {
                let holds = |it: &ThreatRow, part: &ThreatRow| {
                    part.stones.iter().all(|at| it.stones.contains(at))
                };
                if !rows.iter().any(|known| holds(known, &row)) {
                    rows.retain(|known| !holds(&row, known));
                    rows.push(row);
                }
            }
        }
        let has_four = rows.iter().any(|row| row.threat.has_four());
        rows.retain(|row| row.threat.has_four() == has_four);
        rows
    }

    /// Where the side to move makes five, or else a four that nothing stops.
    pub fn quick_win(&self) -> Option<Pos> {
        let (rule, board) = (self.rule, &mut self.stones.clone());
        let mut making = |stone, least| {
            self.stones.free_cells().find(|&pos| {
                Pos::AXES.into_iter().any(|axis| count_near(board, pos, axis, stone) >= 3)
                    && with(board, pos, stone, |it| Threat::of(&rows_through(rule, it, pos)))
                        >= Some(least)
                    && rule.foul(board, pos, stone).is_none()
            })
        };
        making(self.to_move, Threat::Five).or_else(|| {
            let is_free_to = making(self.to_move.other(), Threat::Five).is_none();
            is_free_to.then(|| making(self.to_move, Threat::DoubleFour))?
        })
    }

    /// The opponent's quick win after `pos`, if the side to move could have stopped it or won first.
    pub fn punishment(&self, pos: Pos) -> Option<Pos> {
        let after = self.with_move(pos);
        let win = after.quick_win().filter(|_| !after.is_five_at(pos))?;
        let in_line = |axis| (-5..=5).map(move |steps| win.step(axis, steps));
        let mut blocks = Pos::AXES.into_iter().flat_map(in_line).filter(|&it| self.allows(it));
        let holds = |block| self.with_move(block).quick_win().is_none();
        (self.quick_win().is_some() || blocks.any(holds)).then_some(win)
    }
}

fn count_near(board: &Stones, pos: Pos, axis: Pos, stone: Stone) -> usize {
    (-4..=4).filter(|&steps| board.piece(pos.step(axis, steps)) == Some(stone)).count()
}

fn rows_through(rule: Rule, board: &mut Stones, pos: Pos) -> Vec<ThreatRow> {
    let Some(stone) = board.piece(pos) else { return Vec::new() };
    let row = |axis| {
        let is_worth_a_look = count_near(board, pos, axis, stone) >= 3;
        is_worth_a_look.then(|| Line { rule, pos, axis, stone }.row(board))?
    };
    Pos::AXES.into_iter().filter_map(row).collect()
}

/// One axis through a stone.
#[derive(Clone, Copy)]
struct Line {
    rule: Rule,
    pos: Pos,
    axis: Pos,
    stone: Stone,
}

impl Line {
    fn row(self, board: &mut Stones) -> Option<ThreatRow> {
        let run = board.run(self.pos, self.axis);
        if self.rule.is_five_along(board, self.pos, self.axis) {
            return Some(ThreatRow { threat: Threat::Five, stones: run });
        }
        let fives = self.five_points(board);
        if !fives.is_empty() {
            let threat = match self.is_unstoppable(board) {
                true if run.len() == 4 => Threat::OpenFour,
                true => Threat::DoubleFour,
                false => Threat::Four,
            };
            return Some(ThreatRow { threat, stones: self.joined_by(board, &fives) });
        }
        let next = self.free_points(board).into_iter().find(|&next| {
            let opens =
                |it: &mut Stones| it.run(self.pos, self.axis).len() == 4 && self.is_unstoppable(it);
            with(board, next, self.stone, opens)
                && self.rule.foul(board, next, self.stone).is_none()
        })?;
        let threat = if run.len() == 3 { Threat::OpenThree } else { Threat::SplitThree };
        Some(ThreatRow { threat, stones: self.joined_by(board, &[next]) })
    }

    fn free_points(self, board: &Stones) -> Vec<Pos> {
        (-5..=5)
            .map(|steps| self.pos.step(self.axis, steps))
            .filter(|&it| board.is_free(it))
            .collect()
    }

    fn five_points(self, board: &mut Stones) -> Vec<Pos> {
        let is_five = |it: &mut Stones| self.rule.is_five_along(it, self.pos, self.axis);
        let mut points = self.free_points(board);
        points.retain(|&next| with(board, next, self.stone, is_five));
        points
    }

    /// In Caro one stone may spoil two fives.
    fn is_unstoppable(self, board: &mut Stones) -> bool {
        let mut blocks = self.free_points(board).into_iter().filter(|_| self.rule.is_caro());
        self.five_points(board).len() > 1
            && blocks.all(|block| {
                with(board, block, self.stone.other(), |it| !self.five_points(it).is_empty())
            })
    }

    /// The stones that would be in a run with this one, once these points were filled.
    fn joined_by(self, board: &Stones, points: &[Pos]) -> Vec<Pos> {
        let mut filled = board.clone();
        points.iter().for_each(|&pos| filled[pos] = Some(self.stone));
        let mut run = filled.run(self.pos, self.axis);
        run.retain(|pos| !points.contains(pos));
        run
    }
}

/// Looks at the board with one more stone on an empty point.
fn with<R>(board: &mut Stones, pos: Pos, stone: Stone, look: impl FnOnce(&mut Stones) -> R) -> R {
    board[pos] = Some(stone);
    let seen = look(board);
    board[pos] = None;
    seen
}
