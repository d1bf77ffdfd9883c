//! Wins that leave the opponent no free move: by continuous fours, or by fours and open threes.

use std::cmp::Reverse;
use std::collections::HashMap;

use gridhall_core::Pos;

use crate::board::Board;
use crate::board::cells::{Cell, pos_of};
use crate::shape::Threat;
use crate::{Position, Stop};

/// The most that a search for continuous fours may take before a wider one.
pub(crate) const FOURS_NODES: u64 = 60_000;
/// At most this many failures are remembered, which bounds the memory.
const REMEMBERED: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threats {
    Fours,
    FoursAndThrees,
}

/// Shorter wins are looked for first, up to these numbers of threats.
fn stages(threats: Threats) -> impl Iterator<Item = u8> {
    match threats {
        Threats::Fours => [2, 3, 4, 6, 9, 200].iter().copied(),
        Threats::FoursAndThrees => [2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 17, 20].iter().copied(),
    }
}

/// Both sides' moves up to the mover's five, against the defence that lasts longest. `None` if
/// there is no such win, or none was found within `nodes`.
pub fn solve(position: &Position, threats: Threats, nodes: u64) -> Option<Vec<Pos>> {
    solve_until(position, threats, nodes, &|| false)
}

pub(crate) fn solve_until(
    position: &Position,
    threats: Threats,
    nodes: u64,
    stop: Stop,
) -> Option<Vec<Pos>> {
    let mut board = Board::unweighted(position);
    Some(solve_board(&mut board, threats, nodes, stop).0?.into_iter().map(pos_of).collect())
}

/// The fewest moves in which the mover is sure of its five, not counting answers to the defender's
/// fours, with that line. `None` if that could not be settled within `nodes`.
pub fn shortest(position: &Position, threats: Threats, nodes: u64) -> Option<(u8, Vec<Pos>)> {
    let board = &mut Board::unweighted(position);
    let mut solver = Solver::new(board, threats, nodes, &|| false);
    let (count, line) = solver.deepen(0..=u8::MAX - 60)?;
    (solver.used < nodes).then(|| (count + 1, line.into_iter().rev().map(pos_of).collect()))
}

/// The line of the longest defence, if the side that has just moved wins by threats against all.
pub fn longest_defence(position: &Position, nodes: u64, stop: Stop) -> Option<Vec<Pos>> {
    let board = &mut Board::unweighted(position);
    let line = [Threats::Fours, Threats::FoursAndThrees].into_iter().find_map(|threats| {
        let mut solver = Solver::new(board, threats, nodes, stop);
        stages(threats).find_map(|left| solver.defend(left))
    })?;
    Some(line.into_iter().rev().map(pos_of).collect())
}

/// As [`longest_defence`], where the five must come within so many more of the winner's moves.
pub fn longest_defence_within(position: &Position, moves: u8, nodes: u64) -> Option<Vec<Pos>> {
    let board = &mut Board::unweighted(position);
    let line = Solver::new(board, Threats::FoursAndThrees, nodes, &|| false)
        .defend(moves.checked_sub(1)?)?;
    Some(line.into_iter().rev().map(pos_of).collect())
}

/// Gives the winning line, if any, and the nodes used.
pub(crate) fn solve_board(
    board: &mut Board,
    threats: Threats,
    nodes: u64,
    stop: Stop,
) -> (Option<Vec<Cell>>, u64) {
    let mut solver = Solver::new(board, threats, nodes, stop);
    let win = solver.deepen(stages(threats));
    (win.map(|(_, line)| line.into_iter().rev().collect()), solver.used)
}

struct Solver<'a> {
    board: &'a mut Board,
    threats: Threats,
    used: u64,
    nodes: u64,
    stop: Stop<'a>,
    /// The most threats with which a position has failed.
    failures: HashMap<u64, u8>,
    /// Some line ran out of threats, so that more might help.
    was_cut: bool,
}

/// A line of moves, the last first.
type Line = Vec<Cell>;

impl<'a> Solver<'a> {
    fn new(board: &'a mut Board, threats: Threats, nodes: u64, stop: Stop<'a>) -> Self {
        Self { board, threats, used: 0, nodes, stop, failures: HashMap::new(), was_cut: true }
    }

    /// The first of these numbers of threats that is enough, with its line.
    fn deepen(&mut self, stages: impl Iterator<Item = u8>) -> Option<(u8, Line)> {
        let try_stage =
            |left| std::mem::take(&mut self.was_cut).then(|| Some((left, self.attack(left)?)));
        stages.map_while(try_stage).flatten().next()
    }

    fn after(&mut self, cell: Cell, rest: impl FnOnce(&mut Self) -> Option<Line>) -> Option<Line> {
        self.used += 1;
        if self.used.is_multiple_of(256) && (self.stop)() {
            self.nodes = 0;
        }
        self.board.play(cell);
        let line = rest(self);
        self.board.undo();
        line.map(|line| [line, vec![cell]].concat())
    }

    fn attack(&mut self, left: u8) -> Option<Line> {
        let (board, own) = (&*self.board, self.board.mover);
        if let Some(five) = board.five_point(own) {
            return Some(vec![five]);
        }
        let hash = board.hash();
        if self.used >= self.nodes || board.threats(1 - own, Threat::Five) > 1 {
            return None;
        }
        match self.failures.get(&hash) {
            Some(&u8::MAX) => return None,
            failed if left == 0 || failed >= Some(&left) => {
                self.was_cut = true;
                return None;
            }
            _ => {}
        }
        let was_cut = std::mem::take(&mut self.was_cut);
        let mut attacks = self.attacks().into_iter();
        let line = attacks.find_map(|cell| self.after(cell, |solver| solver.defend(left - 1)));
        if line.is_none() && self.failures.len() < REMEMBERED {
            self.failures.insert(hash, if self.was_cut { left } else { u8::MAX });
        }
        self.was_cut |= was_cut;
        line
    }

    /// The attacking moves, the strongest first.
    fn attacks(&self) -> Vec<Cell> {
        let (board, own) = (&*self.board, self.board.mover);
        let fours = || board.fours(own).or(&board.maybe_foul_fours());
        let (cells, weakest) = match (board.forced_move(), self.threats) {
            // A block that threatens nothing keeps the lead if a three is still open.
            (Some(_), _) => (board.candidates(), Threat::Quiet),
            (None, Threats::Fours) => (fours(), Threat::Quiet),
            (None, Threats::FoursAndThrees) => (board.candidates(), Threat::OpenThree),
        };
        let is_attack =
            |&cell: &Cell| board.threat(cell, own) >= weakest && !board.is_forbidden(cell, own);
        let mut cells: Vec<_> = cells.iter().filter(is_attack).collect();
        let is_double = |cell| board.threat(cell, own) >= Threat::FourAndOpenThree;
        let shapes = |cell| (0..4).map(|axis| board.shape(cell, own, axis) as u8).sum::<u8>();
        cells.sort_by_cached_key(|&cell| Reverse((is_double(cell), shapes(cell))));
        cells
    }

    fn defend(&mut self, left: u8) -> Option<Line> {
        let (board, own) = (&*self.board, self.board.mover);
        let is_four = board.forced_move().is_some();
        let is_three = self.threats == Threats::FoursAndThrees && board.must_defend();
        if board.threats(own, Threat::Five) > 0 || !(is_four || is_three) {
            return None;
        }
        let mut replies = board.allowed(&board.candidates());
        if replies.is_empty() {
            // Any move stands for all if no defence is allowed.
            let (any, block) = (board.allowed(&board.nearby()), board.forced_move());
            replies.extend(block.filter(|at| any.contains(at)).or(any.first().copied()));
        }
        let mut longest = None::<Line>;
        for cell in replies {
            // The defender's own fours only put things off, so they cost the attacker nothing.
            let left = left + u8::from(!is_four && self.board.threat(cell, own) >= Threat::Four);
            let line = self.after(cell, |solver| solver.attack(left))?;
            longest = longest.filter(|other| other.len() >= line.len()).or(Some(line));
        }
        longest
    }
}
