//! Random positions that may make a problem.

use gridhall_core::{Pos, Rng, Size, Symmetry};

use crate::beginners::Theme;
use crate::reading::{Board, Points};

pub const SIZE: Size = Size::square(9);

pub struct Sketch {
    pub board: Board,
    /// A stone of the chain that is attacked.
    pub target: Points,
    /// The space for eyes.
    pub area: Points,
}

fn pick(rng: &mut Rng, points: Points) -> Option<Points> {
    points.each().nth(rng.below(points.count().max(1)) as usize)
}

/// So many joined points of `room`.
fn blob(rng: &mut Rng, room: Points, count: u32) -> Option<Points> {
    let first = pick(rng, room)?;
    (1..count)
        .try_fold(first, |blob, _| Some(blob.or(pick(rng, blob.grown().and(room).without(blob))?)))
}

impl Sketch {
    pub fn random(theme: Theme, rng: &mut Rng) -> Option<Self> {
        let whole = Points::from_iter(SIZE.positions());
        let [attackers, defenders, target, area] = match theme {
            Theme::Live | Theme::Kill => enclosed(rng, whole)?,
            _ => chased(rng, whole, if theme == Theme::Capture { 1 } else { 2 })?,
        };
        let empty = whole.without(attackers.or(defenders));
        let board = Board { attackers, defenders, empty, ko: Points::NONE };
        // Nothing else is in atari.
        let chains = Board::chains(attackers, whole).chain(Board::chains(defenders, whole));
        let is_calm =
            chains.filter(|it| !it.meets(target)).all(|it| board.liberties(it).count() >= 2);
        is_calm.then_some(Self { board, target, area })
    }

    /// The chain with its liberties and its eye space. Problems that share them are too much alike.
    pub fn gist(&self, symmetry: Symmetry) -> [Points; 2] {
        let chain = self.target.joined(self.board.defenders);
        let turned = |points: Points| -> Points {
            points.each().map(|point| symmetry.apply(SIZE.rows, point.pos())).collect()
        };
        match self.area {
            Points::NONE => [chain, self.board.liberties(chain)],
            area => [area, area.and(self.board.empty)],
        }
        .map(turned)
    }
}

/// A chain with so many liberties, and some stones near it.
fn chased(rng: &mut Rng, whole: Points, liberties: u32) -> Option<[Points; 4]> {
    let length = 1 + rng.below(4);
    let chain = blob(rng, whole, length)?;
    let mut attackers = chain.grown().and(whole).without(chain);
    let mut open = Points::NONE;
    for _ in 0..liberties {
        open = open.or(pick(rng, attackers.without(open))?);
    }
    attackers = attackers.without(open);
    let (mut defenders, near) = (chain, chain.or(open).squared().grown().and(whole));
    for _ in 0..2 + rng.below(7) {
        let point = pick(rng, near.without(attackers.or(defenders).or(open)))?;
        let side = if rng.below(2) == 0 { &mut attackers } else { &mut defenders };
        *side = side.or(point);
    }
    Some([attackers, defenders, chain.each().next()?, Points::NONE])
}

/// An eye space near the top left, in a wall, in the attacker's wall. One stone may stand in it.
fn enclosed(rng: &mut Rng, whole: Points) -> Option<[Points; 4]> {
    let room = SIZE.positions().filter(|pos: &Pos| pos.row < 3 && pos.col < 6).collect();
    let count = 3 + rng.below(4);
    let area = blob(rng, room, count)?;
    let wall = area.squared().and(whole).without(area);
    let target = wall.each().next()?;
    let outside = wall.squared().and(whole).without(wall.or(area));
    let is_safe = |chain: Points| chain.grown().and(whole).without(wall.or(outside)).count() >= 3;
    (target.joined(wall) == wall && Board::chains(outside, whole).all(is_safe)).then_some(())?;
    let inside = if count > 3 && rng.below(2) == 0 { pick(rng, area)? } else { Points::NONE };
    Some([outside.or(inside), wall, target, area])
}
