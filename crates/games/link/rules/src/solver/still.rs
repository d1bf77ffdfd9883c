//! The search for boards whose tiles stay put.
//!
//! There, removing tiles only opens paths, so the order of the pairs never matters: only who is
//! paired with whom. An open pair is therefore either taken now, or banned for good. And a position
//! is lost if it stays blocked even when each tile may leave alone, towards any twin's cell.

use std::ops::Range;

use gridhall_core::{Pos, Rng, Stream};

use super::{Attempt, Effort, Halt, Patience};
use crate::Board;
use crate::maze::Maze;

/// Tiles are numbered in the order of their kinds.
type Tile = usize;
type Couple = [Tile; 2];

/// A step that backing out must undo.
#[derive(Clone, Copy)]
enum Change {
    Taken(Couple),
    Banned(Couple),
}

pub struct Search {
    cells: Vec<Pos>,
    kinds: Vec<Range<Tile>>,
    maze: Maze,
    present: Vec<bool>,
    /// For each tile, a flag for each tile.
    banned: Vec<Vec<bool>>,
    trail: Vec<Change>,
    /// How often each kind was paired wrongly. Troublesome kinds are decided first.
    blame: Vec<u32>,
    rng: Rng,
}

impl Search {
    pub fn new(board: &Board) -> Self {
        let (tiles, mut end) = (board.by_kind(), 0);
        let twins = tiles.chunk_by(|a, b| a.0 == b.0);
        let kinds: Vec<_> = twins.map(|twins| (end, end += twins.len()).0..end).collect();
        Self {
            cells: tiles.iter().map(|&(_, pos)| pos).collect(),
            blame: vec![0; kinds.len()],
            kinds,
            maze: Maze::of(board),
            present: vec![true; tiles.len()],
            banned: vec![vec![false; tiles.len()]; tiles.len()],
            trail: Vec::new(),
            rng: Rng::new(0, Stream::Player(0)),
        }
    }

    /// What is learnt before any guess stays for the next attempt.
    pub fn attempt(&mut self, patience: &mut Patience, effort: &mut Effort) -> Attempt {
        loop {
            self.take_safe_pairs(effort)?;
            if !self.present.contains(&true) {
                let taken = |change: &Change| match change {
                    Change::Taken(couple) => Some(couple.map(|tile| self.cells[tile])),
                    Change::Banned(_) => None,
                };
                return Ok(Some(self.trail.iter().filter_map(taken).collect()));
            }
            let guess = if self.could_clear(effort)? { self.choose() } else { None };
            let Some((kind, couple)) = guess else { return Ok(None) };

            let mark = self.trail.len();
            self.change(Change::Taken(couple));
            let outcome = self.attempt(patience, effort);
            self.back_out(mark);
            if let Some(solution) = outcome? {
                return Ok(Some(solution));
            }
            self.ban(kind, couple);
            self.blame[kind] += 1;
            patience.lose()?;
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
            Change::Taken(couple) => couple.into_iter().for_each(|tile| {
                self.present[tile] ^= true;
                self.maze.toggle(self.cells[tile]);
            }),
            Change::Banned([a, b]) => {
                self.banned[a][b] ^= true;
                self.banned[b][a] ^= true;
            }
        }
    }

    /// Of four tiles, to ban one pair is to ban the other two as a pair.
    fn ban(&mut self, kind: usize, couple: Couple) {
        self.change(Change::Banned(couple));
        let others: Vec<_> = self.tiles(kind).filter(|tile| !couple.contains(tile)).collect();
        if let Ok([a, b]) = Couple::try_from(others)
            && !self.banned[a][b]
        {
            self.change(Change::Banned([a, b]));
        }
    }

    fn tiles(&self, kind: usize) -> impl Iterator<Item = Tile> {
        self.kinds[kind].clone().filter(|&tile| self.present[tile])
    }

    fn partners(&self, kind: usize, tile: Tile) -> impl Iterator<Item = Tile> {
        self.tiles(kind).filter(move |&twin| twin != tile && !self.banned[tile][twin])
    }

    fn open_couples(&self, kind: usize) -> impl Iterator<Item = Couple> {
        let later = move |a| self.partners(kind, a).filter(move |&b| a < b).map(move |b| [a, b]);
        self.tiles(kind)
            .flat_map(later)
            .filter(|couple| self.maze.joins(couple.map(|t| self.cells[t])))
    }

    /// Takes each kind that can go entirely, and each pair of which one has no other partner.
    fn take_safe_pairs(&mut self, effort: &mut Effort) -> Result<(), Halt> {
        loop {
            let start = self.trail.len();
            for kind in 0..self.kinds.len() {
                let mark = self.trail.len();
                while let Some(couple) = { self.open_couples(kind).next() } {
                    self.change(Change::Taken(couple));
                }
                if self.tiles(kind).next().is_some() {
                    self.back_out(mark);
                    let is_only = |tile| self.partners(kind, tile).nth(1).is_none();
                    let forced = self.open_couples(kind).find(|&[a, b]| is_only(a) || is_only(b));
                    forced.into_iter().for_each(|couple| self.change(Change::Taken(couple)));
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
        let (mut maze, mut tests) = (self.maze.clone(), 0);
        let of_kind = |kind| self.tiles(kind).map(move |tile| (kind, tile));
        let mut left: Vec<_> = (0..self.kinds.len()).flat_map(of_kind).collect();
        loop {
            let before = left.len();
            left.retain(|&(kind, tile)| {
                let cell = self.cells[tile];
                let mut twins = self.partners(kind, tile).inspect(|_| tests += 1);
                let leaves = twins.any(|twin| maze.joins([cell, self.cells[twin]]));
                if leaves {
                    maze.toggle(cell);
                }
                !leaves
            });
            if left.len() == before || left.is_empty() {
                return effort.spend(tests).map(|()| left.is_empty());
            }
        }
    }

    fn choose(&mut self) -> Option<(usize, Couple)> {
        let of_kind = |kind| self.open_couples(kind).map(move |couple| (kind, couple));
        let open: Vec<_> = (0..self.kinds.len()).flat_map(of_kind).collect();
        let keyed = |choice: (usize, Couple)| ((self.blame[choice.0], self.rng.word()), choice);
        open.into_iter().map(keyed).max().map(|(_, choice)| choice)
    }
}
