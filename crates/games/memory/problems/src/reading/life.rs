//! Life and death of an enclosed group.

use std::collections::HashMap;

use super::{Board, Points};

/// The most moves that the attacker is given to take the group off the board.
const MOVES: u8 = 18;
/// How often a defender who wins kos may retake. With no end to it, a dead group could stay on the board.
const THREATS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    /// Also in seki.
    Alive,
    Ko,
    Dead,
}

/// The attack on the chain of one stone. The defender plays within an area. The attacker may also
/// play next to it, and on the defender's liberties.
#[derive(Clone, Copy)]
pub struct Siege {
    pub target: Points,
    pub area: Points,
}

struct Search {
    siege: Siege,
    /// The attacker may retake a ko at once.
    wins_kos: bool,
    /// With the attacker to move: the most moves that are too few, and the fewest that are enough.
    known: HashMap<(Board, u8), (u8, u8)>,
}

impl Siege {
    pub fn life(self, board: &Board, attacker_moves: bool) -> Life {
        let dies = |wins_kos| {
            let mut search = Search { siege: self, wins_kos, known: HashMap::new() };
            let threats = if wins_kos { 0 } else { THREATS };
            (1..=MOVES).any(|moves| match attacker_moves {
                true => search.kills(board, moves, threats),
                false => search.dies(board, moves, threats),
            })
        };
        match dies(true) {
            false => Life::Alive,
            true if dies(false) => Life::Dead,
            true => Life::Ko,
        }
    }
}

impl Search {
    fn kills(&mut self, board: &Board, moves: u8, threats: u8) -> bool {
        let chain = self.siege.target.joined(board.defenders);
        let (liberties, others) = (board.liberties(chain), board.attackers.or(board.defenders));
        let others = others.or(board.empty).without(chain);
        let eyes = liberties.each().filter(|&point| point.grown().and(others) == point);
        if liberties.count() > moves.into() || eyes.count() >= 2 {
            return false;
        }
        let (too_few, enough) = self.known.get(&(*board, threats)).copied().unwrap_or((0, u8::MAX));
        if moves <= too_few || moves >= enough {
            return moves >= enough;
        }
        let banned = if self.wins_kos { Points::NONE } else { board.ko };
        let near = self.siege.area.grown().or(board.defenders.grown());
        let points = near.and(board.empty).without(banned);
        let tries = points.each().chain((banned != Points::NONE).then_some(Points::NONE));
        let mut tries = tries.filter_map(|point| board.attack(point));
        let kills = tries.any(|after| self.dies(&after, moves - 1, threats));
        self.known
            .insert((*board, threats), if kills { (too_few, moves) } else { (moves, enough) });
        kills
    }

    fn dies(&mut self, board: &Board, moves: u8, threats: u8) -> bool {
        let points = [Points::NONE].into_iter().chain(self.siege.area.and(board.empty).each());
        let mut tries = points.filter_map(|point| {
            Some((board.defend(point)?, threats.checked_sub(point.meets(board.ko).into())?))
        });
        !board.defenders.meets(self.siege.target)
            || tries.all(|(after, threats)| self.kills(&after, moves, threats))
    }
}
