//! Where a ball can go, and by which way.

use std::collections::VecDeque;

use gridhall_core::{Grid, Pos};

use crate::Balls;

/// The distance from one ball to every empty cell that it can reach.
pub struct Routes {
    steps: Grid<Option<u32>>,
}

impl Routes {
    /// `start` must be on the board.
    pub fn from(balls: &Balls, start: Pos) -> Self {
        let mut steps = Grid::filled(balls.size(), None);
        steps[start] = Some(0);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((pos, distance)) = queue.pop_front() {
            for next in pos.neighbours() {
                if balls.is_free(next) && steps[next].is_none() {
                    steps[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Self { steps }
    }

    pub fn reaches(&self, pos: Pos) -> bool {
        self.steps.piece(pos).is_some()
    }

    /// Every cell of a shortest route, both ends included. The route goes straight where it can.
    pub fn to(&self, end: Pos) -> Option<Vec<Pos>> {
        let mut route = vec![end];
        let (mut pos, mut heading) = (end, 0);
        for distance in (0..self.steps.piece(end)?).rev() {
            let around = pos.neighbours();
            let nearer = |&way: &usize| self.steps.piece(around[way]) == Some(distance);
            heading = std::iter::once(heading).chain(0..around.len()).find(nearer)?;
            pos = around[heading];
            route.push(pos);
        }
        route.reverse();
        Some(route)
    }
}
