//! The search for boards whose tiles stay put.
//!
//! Removing such tiles only opens paths, so the order of the pairs never matters: only who is
//! paired with whom. An open pair is therefore either taken now, or banned for good. And a position
//! is lost if it stays blocked even when each tile may leave alone, towards any twin's cell.

use std::ops::Range;

use gridhall_core::{Pos, Rng, Stream};

use super::{Attempt, DeadEnds, Effort, Halt};
use crate::Board;
use crate::paths::PathFinder;

/// Tiles are numbered in the order of their kinds.
type Tile = usize;
type TilePair = [Tile; 2];

/// A step that backing out must undo.
#[derive(Clone, Copy)]
enum Change {
    Taken(TilePair),
    Banned(TilePair),
}

pub struct Search {
    cells: Vec<Pos>,
    kinds: Vec<Range<Tile>>,
    finder: PathFinder,
    present: Vec<bool>,
    /// Whether each two tiles are banned as a pair.
    banned: Vec<Vec<bool>>,
    trail: Vec<Change>,
    /// How often each kind was paired wrongly. Troublesome kinds are decided first.
    failures: Vec<u32>,
    rng: Rng,
}

impl Search {
    pub fn new(board: &Board) -> Self {
        let (tiles, mut end) = (board.by_kind(), 0);
        let twins = tiles.chunk_by(|a, b| a.0 == b.0);
        let kinds: Vec<_> = twins.map(|twins| (end, end += twins.len()).0..end).collect();
        Self {
            cells: tiles.iter().map(|&(_, pos)| pos).collect(),
            failures: vec![0; kinds.len()],
            kinds,
            finder: PathFinder::of(board),
            present: vec![true; tiles.len()],
            banned: vec![vec![false; tiles.len()]; tiles.len()],
            trail: Vec::new(),
            rng: Rng::new(0, Stream::Player(0)),
        }
    }

    /// What is learnt before any guess stays for the next attempt.
    pub fn attempt(&mut self, limit: &mut DeadEnds, effort: &mut Effort) -> Attempt {
        loop {
            self.take_safe_pairs(effort)?;
            if !self.present.contains(&true) {
                let taken = |change: &Change| match change {
                    Change::Taken(pair) => Some(pair.map(|tile| self.cells[tile])),
                    Change::Banned(_) => None,
                };
                return Ok(Some(self.trail.iter().filter_map(taken).collect()));
            }
            let guess = if self.could_clear(effort)? { self.choose() } else { None };
            let Some((kind, pair)) = guess else { return Ok(None) };

            let mark = self.trail.len();
            self.change(Change::Taken(pair));
            let outcome = self.attempt(limit, effort);
            self.back_out(mark);
            if let Some(solution) = outcome? {
                return Ok(Some(solution));
            }
            self.ban(kind, pair);
            self.failures[kind] += 1;
            limit.count()?;
        }
    }

    fn change(&mut self, change: Change) {
        self.flip(change);
        self.trail.push(change);
    }

    fn back_out(&mut self, mark: usize) {
        self.trail.split_off(mark).into_iter().for_each(|change| self.flip(change));
    }

    fn flip(&mut self, change: Change) {
        match change {
            Change::Taken(pair) => pair.into_iter().for_each(|tile| {
                self.present[tile] ^= true;
                self.finder.toggle(self.cells[tile]);
            }),
            Change::Banned([a, b]) => {
                self.banned[a][b] ^= true;
                self.banned[b][a] ^= true;
            }
        }
    }

    /// A ban on one pair of four tiles is a ban on the other pair too.
    fn ban(&mut self, kind: usize, pair: TilePair) {
        self.change(Change::Banned(pair));
        let others: Vec<_> = self.tiles(kind).filter(|tile| !pair.contains(tile)).collect();
        if let Ok([a, b]) = TilePair::try_from(others)
            && !self.banned[a][b]
        {
            self.change(Change::Banned([a, b]));
        }
    }

    fn tiles(&self, kind: usize) -> impl Iterator<Item = Tile> {
        self.kinds[kind].clone().filter(|&tile| self.present[tile])
    }

    fn matches(&self, kind: usize, tile: Tile) -> impl Iterator<Item = Tile> {
        self.tiles(kind).filter(move |&twin| twin != tile && !self.banned[tile][twin])
    }

    fn open_pairs(&self, kind: usize) -> impl Iterator<Item = TilePair> {
        let later = move |a| self.matches(kind, a).filter(move |&b| a < b).map(move |b| [a, b]);
        let is_open = |pair: &TilePair| self.finder.joins(pair.map(|tile| self.cells[tile]));
        self.tiles(kind).flat_map(later).filter(is_open)
    }

    /// Takes each kind that can go entirely, and each pair of which one has no other match.
    fn take_safe_pairs(&mut self, effort: &mut Effort) -> Result<(), Halt> {
        loop {
            let start = self.trail.len();
            for kind in 0..self.kinds.len() {
                let mark = self.trail.len();
                while let Some(pair) = { self.open_pairs(kind).next() } {
                    self.change(Change::Taken(pair));
                }
                if self.tiles(kind).next().is_some() {
                    self.back_out(mark);
                    let is_only = |tile| self.matches(kind, tile).nth(1).is_none();
                    let forced = self.open_pairs(kind).find(|&[a, b]| is_only(a) || is_only(b));
                    forced.into_iter().for_each(|pair| self.change(Change::Taken(pair)));
                }
            }
            effort.spend(self.kinds.iter().map(|kind| kind.len().pow(2)).sum())?;
            if self.trail.len() == start {
                return Ok(());
            }
        }
    }

    /// Whether the board would clear if each tile could leave alone.
    fn could_clear(&self, effort: &mut Effort) -> Result<bool, Halt> {
        let (mut finder, mut tests) = (self.finder.clone(), 0);
        let of_kind = |kind| self.tiles(kind).map(move |tile| (kind, tile));
        let mut left: Vec<_> = (0..self.kinds.len()).flat_map(of_kind).collect();
        loop {
            let before = left.len();
            left.retain(|&(kind, tile)| {
                let cell = self.cells[tile];
                let mut twins = self.matches(kind, tile).inspect(|_| tests += 1);
                let leaves = twins.any(|twin| finder.joins([cell, self.cells[twin]]));
                if leaves {
                    finder.toggle(cell);
                }
                !leaves
            });
            if left.len() == before || left.is_empty() {
                return effort.spend(tests).map(|()| left.is_empty());
            }
        }
    }

    fn choose(&mut self) -> Option<(usize, TilePair)> {
        let of_kind = |kind| self.open_pairs(kind).map(move |pair| (kind, pair));
        let open: Vec<_> = (0..self.kinds.len()).flat_map(of_kind).collect();
        let keyed =
            |choice: (usize, TilePair)| ((self.failures[choice.0], self.rng.word()), choice);
        open.into_iter().map(keyed).max().map(|(_, choice)| choice)
    }
}
