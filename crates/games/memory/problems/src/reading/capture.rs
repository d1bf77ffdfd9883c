//! Ladders, nets and snapbacks.

use super::{Board, Points};

/// The attacker gives up on a chain with more liberties than this.
const MOST_LIBERTIES: u32 = 2;
/// Of the attacker's moves, only so many may be no atari.
const QUIET_MOVES: u8 = 1;

/// The attack on the chain of one stone. The defender wins every ko.
#[derive(Clone, Copy)]
pub struct Chase {
    pub target: Points,
}

impl Chase {
    /// The most moves that the attacker is given.
    pub const MOVES: u8 = 8;

    pub fn liberties(self, board: &Board) -> Points {
        board.liberties(self.target.joined(board.defenders))
    }

    /// The attacker's tries: on a liberty, or next to one.
    pub fn attacks(self, board: &Board) -> impl Iterator<Item = (Points, Board)> {
        let (liberties, board) = (self.liberties(board), *board);
        let near = liberties.grown().and(board.empty).without(liberties);
        let points = liberties.each().chain(near.each()).filter(move |it| !it.meets(board.ko));
        points.filter_map(move |point| Some((point, board.attack(point)?)))
    }

    /// The defender's: on a liberty, against a weak chain that touches, beside a liberty, or a pass.
    pub fn defences(self, board: &Board) -> impl Iterator<Item = (Points, Board)> {
        let (chain, board) = (self.target.joined(board.defenders), *board);
        let liberties = board.liberties(chain);
        let around = Board::chains(board.attackers, chain.or(liberties).grown());
        let weak = around.map(|it| board.liberties(it)).filter(|it| it.count() <= MOST_LIBERTIES);
        let others = weak.fold(liberties.grown().and(board.empty), Points::or).without(liberties);
        let points = liberties.each().chain(others.each()).chain([Points::NONE]);
        points.filter_map(move |point| Some((point, board.defend(point)?)))
    }

    /// How many moves the attacker needs, with the move.
    pub fn length(self, board: &Board) -> Option<u8> {
        self.takes(board, Self::MOVES, QUIET_MOVES).then_some(())?;
        (1..=Self::MOVES).find(|&moves| self.takes(board, moves, QUIET_MOVES))
    }

    /// Whether the chain falls within so many moves, though the defender has the move.
    pub fn falls(self, board: &Board, moves: u8) -> bool {
        self.is_lost(board, moves, u8::from(self.liberties(board).count() < 2))
    }

    fn takes(self, board: &Board, moves: u8, quiet: u8) -> bool {
        let liberties = self.liberties(board);
        let wins = |(point, after): (Points, Board)| {
            let quiet = quiet.checked_sub((!point.meets(liberties)).into());
            quiet.is_some_and(|quiet| self.is_lost(&after, moves - 1, quiet))
        };
        liberties.count() <= MOST_LIBERTIES.min(moves.into()) && self.attacks(board).any(wins)
    }

    fn is_lost(self, board: &Board, moves: u8, quiet: u8) -> bool {
        !board.defenders.meets(self.target)
            || self.defences(board).all(|(_, after)| self.takes(&after, moves, quiet))
    }
}
