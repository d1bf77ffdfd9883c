//! Attacks that have won against one defence, to be tried first against the next.

use std::collections::HashMap;

use gridhall_core::{Pos, Stone};

use super::graph::Graph;
use crate::board::cells::{Cell, cell_of};
use crate::board::key;

const MOST_ATTACKS: usize = 200_000;

#[derive(Default)]
pub struct Hints {
    /// By the hash that their position would have without the defence.
    attacks: HashMap<u64, u16>,
    defence: u64,
}

impl Hints {
    /// The next position to be proved differs from the earlier ones by this stone.
    pub fn set_defence(&mut self, pos: Pos, stone: Stone) {
        self.defence = key(cell_of(pos), stone as usize);
    }

    pub(super) fn attack(&self, hash: u64) -> Option<Cell> {
        self.attacks.get(&(hash ^ self.defence)).map(|&cell| cell.into())
    }

    pub(super) fn learn(&mut self, graph: &Graph) {
        if self.attacks.len() > MOST_ATTACKS {
            self.attacks.clear();
        }
        self.attacks
            .extend(graph.successes().map(|(hash, cell)| (hash ^ self.defence, cell as u16)));
    }
}
