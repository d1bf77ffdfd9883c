//! A small board as bits, for speed.

use gridhall_core::{Pos, Size, Stone, Stones};

/// One more than the widest board, so that a step sideways never reaches another row.
const STRIDE: u32 = 13;

/// A set of points of a board of up to 9 rows and 12 columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Points(u128);

impl Points {
    pub const NONE: Self = Self(0);

    pub const fn at(pos: Pos) -> Self {
        Self(1 << (pos.row as u32 * STRIDE + pos.col as u32))
    }

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// With the points one step away. Some may be off the board.
    pub const fn grown(self) -> Self {
        Self(self.0 | self.0 << 1 | self.0 >> 1 | self.0 << STRIDE | self.0 >> STRIDE)
    }

    /// With those a diagonal step away too.
    pub const fn squared(self) -> Self {
        let row = self.0 | self.0 << 1 | self.0 >> 1;
        Self(row | row << STRIDE | row >> STRIDE)
    }

    /// Each point alone.
    pub fn each(self) -> impl Iterator<Item = Self> {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| Self(rest & rest.wrapping_neg()))
    }

    /// The first point.
    pub const fn pos(self) -> Pos {
        let bit = self.0.trailing_zeros();
        Pos::new((bit / STRIDE) as i32, (bit % STRIDE) as i32)
    }

    /// Those of `within` that are joined to these.
    pub fn joined(self, within: Self) -> Self {
        let mut points = self.and(within);
        while let next = points.grown().and(within)
            && next != points
        {
            points = next;
        }
        points
    }
}

impl FromIterator<Pos> for Points {
    fn from_iter<I: IntoIterator<Item = Pos>>(points: I) -> Self {
        points.into_iter().map(Self::at).fold(Self::NONE, Self::or)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub attackers: Points,
    pub defenders: Points,
    pub empty: Points,
    /// Where a stone has just been taken in a ko.
    pub ko: Points,
}

impl Board {
    /// The top left of a board.
    pub fn of(stones: &Stones, attacker: Stone) -> Self {
        let Size { rows, cols } = stones.size();
        let part = Size { rows: rows.min(9), cols: cols.min(12) };
        let those = |stone| part.positions().filter(|&pos| stones[pos] == stone).collect();
        let (attackers, defenders) = (those(Some(attacker)), those(Some(attacker.other())));
        Self { attackers, defenders, empty: those(None), ko: Points::NONE }
    }

    pub const fn liberties(&self, chain: Points) -> Points {
        chain.grown().and(self.empty)
    }

    /// The chains of `stones` that have one of `points`.
    pub fn chains(stones: Points, points: Points) -> impl Iterator<Item = Points> {
        let mut left = points.and(stones);
        std::iter::from_fn(move || {
            let chain = left.each().next()?.joined(stones);
            left = left.without(chain);
            Some(chain)
        })
    }

    /// `None` for suicide. With no point it is a pass. The caller sees to the rule of ko.
    pub fn attack(&self, point: Points) -> Option<Self> {
        let (own, empty) = (self.attackers.or(point), self.empty.without(point));
        let is_taken = |chain: &Points| !chain.grown().meets(empty);
        let taken = Self::chains(self.defenders, point.grown()).filter(is_taken);
        let taken = taken.fold(Points::NONE, Points::or);
        let (chain, empty) = (point.joined(own), empty.or(taken));
        let liberties = chain.grown().and(empty);
        let is_ko = taken.count() == 1 && chain == point && liberties == taken;
        let ko = if is_ko { taken } else { Points::NONE };
        let after = Self { attackers: own, defenders: self.defenders.without(taken), empty, ko };
        (point == Points::NONE || liberties != Points::NONE).then_some(after)
    }

    pub fn defend(&self, point: Points) -> Option<Self> {
        self.swapped().attack(point).map(|after| after.swapped())
    }

    const fn swapped(&self) -> Self {
        Self { attackers: self.defenders, defenders: self.attackers, ..*self }
    }
}
