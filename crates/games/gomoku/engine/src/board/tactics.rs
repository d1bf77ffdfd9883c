//! What the counts of threats settle with no search, and which moves they leave to try.

use super::Board;
use super::cells::{Cell, CellSet, along};
use crate::shape::{Shape, Threat};

impl Board {
    /// A point on which `side` would make five.
    #[inline]
    pub fn five_point(&self, side: usize) -> Option<Cell> {
        if self.threats(side, Threat::Five) == 0 {
            return None;
        }
        self.fours(side).iter().find(|&cell| self.threat(cell, side) == Threat::Five)
    }

    /// The point on which the opponent would make five.
    #[inline]
    pub fn forced_move(&self) -> Option<Cell> {
        self.five_point(1 - self.mover)
    }

    /// The points that stop the opponent's five at `forced`. In Caro there may be two, and each stops
    /// any other five too.
    pub fn blocks(&self, forced: Cell) -> CellSet {
        let other = 1 - self.mover;
        let fives = self
            .fours(other)
            .iter()
            .filter(|&cell| self.rule.is_caro() && self.threat(cell, other) == Threat::Five);
        fives.fold(self.blocks_of(forced), |all, five| all.and(&self.blocks_of(five)))
    }

    fn blocks_of(&self, five: Cell) -> CellSet {
        let (other, mut cells) = (1 - self.mover, CellSet::default());
        cells.set(five, true);
        let mut axes = (0..4).filter(|&axis| self.shape(five, other, axis) == Shape::Five);
        if let (true, Some(axis), None) = (self.rule.is_caro(), axes.next(), axes.next()) {
            let holds =
                |side: usize, steps| self.lines.field(along(five, axis, steps)) == side as u64 + 1;
            let ends = [-1, 1].map(|way| {
                way * (1 + (1..).take_while(|n| holds(other, way * n)).count() as isize)
            });
            for [closed, open] in [ends, [ends[1], ends[0]]] {
                let end = along(five, axis, open);
                cells.set(
                    end,
                    ends[1] - ends[0] == 6 && holds(self.mover, closed) && self.is_empty(end),
                );
            }
        }
        cells
    }

    /// The opponent has an open three, or the like.
    #[inline]
    pub fn must_defend(&self) -> bool {
        self.threats(1 - self.mover, Threat::OpenFour) > 0
    }

    /// The `cells` that are not forbidden to the side to move.
    pub fn allowed(&self, cells: &CellSet) -> Vec<Cell> {
        cells.iter().filter(|&cell| !self.is_forbidden(cell, self.mover)).collect()
    }

    pub fn has_move(&self) -> bool {
        self.empty_cells().iter().any(|cell| !self.is_forbidden(cell, self.mover))
    }

    pub fn has_fours(&self, side: usize) -> bool {
        use Threat::*;
        let fours = [Four, FourAndMore, FourAndOpenThree, OpenFour, Five];
        fours.into_iter().any(|threat| self.threats(side, threat) > 0)
    }

    /// The plies to a five, if they are evident: positive for the mover's, else negative.
    #[inline]
    pub fn evident_result(&self) -> Option<i32> {
        let (own, other) = (self.mover, 1 - self.mover);
        if self.threats(own, Threat::Five) > 0 {
            return Some(1);
        }
        match self.threats(other, Threat::Five) {
            0 => {}
            _ if self.rule.is_caro() => {
                return self.blocks(self.forced_move()?).iter().next().is_none().then_some(-2);
            }
            1 if !self.has_fouls(own) => return None,
            1 => return self.is_forbidden(self.forced_move()?, own).then_some(-2),
            _ => return Some(-2),
        }
        if self.threats(own, Threat::OpenFour) > 0 {
            return Some(3);
        }
        // Black's threes may be false in renju, and a four in reply would take back the lead.
        let forks =
            self.threats(own, Threat::FourAndOpenThree) + self.threats(own, Threat::TwoOpenThrees);
        let may_reply = || self.has_fours(other) || self.threats(other, Threat::MaybeFoul) > 0;
        (forks > 0 && !self.has_fouls(own) && !may_reply()).then_some(5)
    }

    /// Every move that does not lose at once, and lies near a stone. Some may be forbidden.
    #[inline]
    pub fn candidates(&self) -> CellSet {
        let other = 1 - self.mover;
        if let Some(cell) = self.forced_move() {
            return self.blocks(cell);
        }
        let is_open_four = |&cell: &Cell| self.threat(cell, other) == Threat::OpenFour;
        let mut threats =
            self.fours(other).iter().filter(is_open_four).map(|cell| self.defences(cell));
        let Some(first) = threats.next() else { return self.nearby() };
        let defences = threats.fold(first, |all, more| all.and(&more));
        defences.or(self.fours(self.mover)).or(&self.maybe_foul_fours())
    }

    #[inline]
    pub fn nearby(&self) -> CellSet {
        self.totals.near.and(&self.empty)
    }

    /// The points that could spoil the opponent's open four at `threat`, and a few that do not.
    fn defences(&self, threat: Cell) -> CellSet {
        let (other, mut cells) = (1 - self.mover, CellSet::default());
        // In Caro a stone may spoil a five from beyond its end.
        let reach = 4 + isize::from(self.rule.is_caro());
        for axis in (0..4).filter(|&axis| self.shape(threat, other, axis) >= Shape::Four) {
            for cell in (-reach..=reach).map(|steps| along(threat, axis, steps)) {
                // What would be a foul for Black may still be the end of its four.
                let is_end = |shape| shape >= Shape::Four || shape == Shape::Foul;
                if self.is_empty(cell) && (reach > 4 || is_end(self.shape(cell, other, axis))) {
                    cells.set(cell, true);
                }
            }
        }
        cells
    }

    /// Black's fours that come with two threes, of which one may be false.
    pub fn maybe_foul_fours(&self) -> CellSet {
        let (own, mut cells) = (self.mover, CellSet::default());
        if self.threats(own, Threat::MaybeFoul) > 0 {
            let may_be_foul = |&cell: &Cell| self.threat(cell, own) == Threat::MaybeFoul;
            for cell in self.nearby().iter().filter(may_be_foul) {
                cells.set(cell, (0..4).any(|axis| self.shape(cell, own, axis) >= Shape::Four));
            }
        }
        cells
    }
}
