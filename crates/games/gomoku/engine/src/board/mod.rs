//! The board of a search. A move updates the shapes near it, and with them the counts of threats,
//! so that neither is ever worked out afresh.

pub mod cells;
pub mod evaluation;
pub mod lines;
mod points;
mod tactics;

use std::sync::Arc;

use fearless_simd::{Level, dispatch};
use gridhall_core::Stone;
use gridhall_gomoku::Rule;

use self::cells::{CELLS, Cell, CellSet, NOWHERE, cell_of, pos_of};
use self::evaluation::Summaries;
use self::lines::Lines;
use self::points::{Points, Saved};
use crate::network::ThreatCounts;
use crate::network::crowding::Crowding;
use crate::shape::{Shape, Threat};
use crate::{Position, Weights};

/// Black is 0 and White 1.
pub type Side = usize;

/// Sums over the empty points. A copy is kept for each move, which makes undo cheap.
#[derive(Clone, Copy, Default)]
struct Totals {
    threats: ThreatCounts,
    fours: [CellSet; 2],
    /// The points near a stone, or under one.
    near: CellSet,
    hash: u64,
    /// The last two moves, the latest first.
    last_moves: [Cell; 2],
}

#[derive(Clone)]
pub struct Board {
    pub weights: Arc<Weights>,
    pub rule: Rule,
    pub mover: Side,
    instructions: Level,
    lines: Lines,
    crowding: Crowding,
    summaries: Summaries,
    points: Points,
    empty: CellSet,
    totals: Totals,
    /// What each move that can be undone has replaced. Entries past `played` are kept for reuse.
    earlier: Vec<(Totals, Saved)>,
    played: usize,
}

/// A well-mixed number for a stone, from SplitMix64's finaliser.
pub const fn key(cell: Cell, side: Side) -> u64 {
    let mixed = (2 * cell + side + 1) as u64;
    let mixed = mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

/// Puts a stone down, in all but the points and their threats.
#[inline(always)]
fn put(cell: Cell, side: Side, lines: &mut Lines, crowding: &mut Crowding, totals: &mut Totals) {
    totals.hash ^= key(cell, side);
    totals.near.add_surroundings(cell);
    lines.toggle(cell, side);
    crowding.count(cell, side, 1);
}

impl Board {
    pub fn new(position: &Position, weights: Arc<Weights>) -> Self {
        let (size, free) = (position.stones.size(), || position.stones.free_cells().map(cell_of));
        let (mut lines, mut crowding, mut totals) =
            (Lines::empty(size), Crowding::EMPTY, Totals::default());
        totals.hash = key(CELLS + size.area(), 0) ^ key(2 * CELLS + position.rule as usize, 0);
        totals.near.set(cell_of(size.centre()), true);
        for (pos, stone) in position.stones.pieces() {
            put(cell_of(pos), stone as Side, &mut lines, &mut crowding, &mut totals);
        }
        let mut board = Self {
            rule: position.rule,
            mover: position.to_move as Side,
            instructions: Level::new(),
            points: Points::new(position.rule, &lines, free()),
            summaries: Summaries::default(),
            empty: CellSet::default(),
            earlier: Vec::new(),
            played: 0,
            lines,
            crowding,
            totals,
            weights,
        };
        free().for_each(|cell| board.count(cell, 1));
        board
    }

    /// A board for its shapes and threats alone.
    pub fn unweighted(position: &Position) -> Self {
        Self::new(position, Weights::blank())
    }

    /// Counts a point as empty, or with a `sign` of −1 as taken.
    #[inline(always)]
    fn count(&mut self, cell: Cell, sign: i16) {
        self.empty.set(cell, sign > 0);
        for side in 0..2 {
            let threat = self.threat(cell, side);
            let count = &mut self.totals.threats[side][threat as usize];
            *count = count.wrapping_add_signed(sign);
            self.totals.fours[side].set(cell, sign > 0 && threat >= Threat::Four);
        }
    }

    pub fn play(&mut self, cell: Cell) {
        if self.played == self.earlier.len() {
            self.earlier.push(Default::default());
        }
        dispatch!(self.instructions, _ => self.play_inline(cell));
    }

    #[inline(always)]
    fn play_inline(&mut self, cell: Cell) {
        self.earlier[self.played].0 = self.totals;
        self.count(cell, -1);
        let (totals, saved) = (&mut self.totals, &mut self.earlier[self.played].1);
        totals.last_moves = [cell, totals.last_moves[0]];
        put(cell, self.mover, &mut self.lines, &mut self.crowding, totals);
        self.points.update(&self.lines, cell, saved, |cell, [before, after]| {
            for side in 0..2 {
                totals.threats[side][before[side] as usize] -= 1;
                totals.threats[side][after[side] as usize] += 1;
                totals.fours[side].set(cell, after[side] >= Threat::Four);
            }
        });
        (self.mover, self.played) = (1 - self.mover, self.played + 1);
    }

    /// Gives the turn away, or takes that back.
    pub const fn pass(&mut self) {
        self.mover = 1 - self.mover;
    }

    pub fn undo(&mut self) {
        (self.mover, self.played) = (1 - self.mover, self.played - 1);
        dispatch!(self.instructions, _ => {
            let (cell, (totals, saved)) = (self.totals.last_moves[0], &self.earlier[self.played]);
            self.lines.toggle(cell, self.mover);
            self.crowding.count(cell, self.mover, -1);
            self.empty.set(cell, true);
            self.points.restore(cell, saved);
            self.totals = *totals;
        });
    }

    /// The latest first.
    pub const fn last_moves(&self) -> [Cell; 2] {
        self.totals.last_moves
    }

    /// The hash after the mover plays `cell`.
    #[inline]
    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.totals.hash ^ key(cell, self.mover) ^ key(NOWHERE, 1 - self.mover)
    }

    #[inline]
    pub fn hash(&self) -> u64 {
        self.totals.hash ^ key(NOWHERE, self.mover)
    }

    #[inline]
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.lines.field(cell) == 0
    }

    pub const fn empty_cells(&self) -> &CellSet {
        &self.empty
    }

    #[inline]
    pub fn shape(&self, cell: Cell, side: Side, axis: usize) -> Shape {
        self.points.at(cell).shape(side, axis)
    }

    #[inline]
    pub fn threat(&self, cell: Cell, side: Side) -> Threat {
        self.points.at(cell).threats[side & 1]
    }

    /// The number of empty points on which `side` could make this threat.
    #[inline]
    pub fn threats(&self, side: Side, threat: Threat) -> u16 {
        self.totals.threats[side][threat as usize]
    }

    /// The empty points on which `side` makes a four or better.
    #[inline]
    pub fn fours(&self, side: Side) -> &CellSet {
        &self.totals.fours[side]
    }

    #[inline]
    pub fn has_fouls(&self, side: Side) -> bool {
        side == Stone::Black as Side && self.rule.has_fouls(Stone::Black)
    }

    #[inline]
    pub fn is_forbidden(&self, cell: Cell, side: Side) -> bool {
        self.is_forbidden_seeing(cell, side, |_| {})
    }

    /// `see` gets each point that the rules look at.
    #[inline]
    pub fn is_forbidden_seeing(&self, cell: Cell, side: Side, see: impl Fn(Cell)) -> bool {
        let stone_at = |pos| {
            see(cell_of(pos));
            [Some(None), Some(Some(Stone::Black)), Some(Some(Stone::White)), None]
                [self.lines.field(cell_of(pos)) as usize]
        };
        self.threat(cell, side) == Threat::MaybeFoul
            && gridhall_gomoku::foul(&stone_at, pos_of(cell)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use gridhall_core::{Rng, Stream};

    use super::*;

    #[test]
    fn moves_and_undos_leave_what_a_fresh_board_and_the_rules_would_find() {
        let mut fouls = 0;
        let games = |rule| (0..12).map(move |seed| (rule, seed));
        for (rule, seed) in Rule::ALL.into_iter().flat_map(games) {
            let (rng, weights) = (&mut Rng::new(seed, Stream::Deal), Weights::fitted(rule));
            let mut position = Position::empty(rule, [9, 9, 10, 20][seed as usize % 4]);
            let mut board = Board::new(&position, Arc::clone(&weights));
            for _ in 0..50 {
                let free: Vec<_> = position.stones.free_cells().collect();
                board.play(cell_of(rng.pick(&free).unwrap()));
                if rng.below(2) == 0 {
                    board.evaluate();
                }
                board.undo();
                let pos = rng.pick(&free).unwrap();
                let is_five = board.threat(cell_of(pos), board.mover) == Threat::Five;
                let mut after = position.clone();
                after.play(pos);
                assert_eq!(is_five, after.is_five_at(pos));
                if !is_five {
                    board.play(cell_of(pos));
                    position = after;
                }
            }
            let mut fresh = Board::new(&position, weights);
            // The fresh one also takes the plain path, with no instructions chosen at run time.
            fresh.instructions = Level::baseline();
            fresh.totals.last_moves = board.totals.last_moves;
            let cells = || position.stones.free_cells().map(cell_of);
            assert_eq!(board.ranked(cells()), fresh.ranked(cells()));
            assert_eq!((board.hash(), board.estimate()), (fresh.hash(), fresh.estimate()));
            assert_eq!(board.totals.threats, fresh.totals.threats);
            for pos in position.stones.free_cells() {
                let is_foul = rule.foul(&position.stones, pos, Stone::Black).is_some();
                assert_eq!(board.is_forbidden(cell_of(pos), 0), is_foul, "{pos:?} in {position:?}");
                fouls += u32::from(is_foul);
                let is_unstoppable =
                    position.threat_of(pos) >= Some(gridhall_gomoku::Threat::DoubleFour);
                let is_seen = board.threat(cell_of(pos), board.mover) >= Threat::OpenFour;
                assert!(
                    rule == Rule::Renju || is_seen == is_unstoppable,
                    "{pos:?} in {position:?}"
                );
            }
        }
        assert!(fouls > 5, "{fouls}");
    }
}
