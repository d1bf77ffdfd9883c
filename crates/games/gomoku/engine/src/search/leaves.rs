//! The end of a line: the evaluation, unless a quick run of fours wins.

use super::Searcher;
use crate::board::cells::{Cell, NOWHERE, could_share_five};
use crate::shape::Threat::{Four, FourAndMore, FourAndOpenThree, MaybeFoul, OpenFour};
use crate::value::WIN;

/// A five that is `plies` away from a position `ply` from the root; negative for the opponent's.
pub const fn decided(plies: i32, ply: usize) -> i32 {
    plies.signum() * (WIN - ply as i32) - plies
}

impl Searcher<'_> {
    /// `value` is the evaluation of a position with no five to make or to block.
    pub(super) fn leaf(&mut self, value: i32, beta: i32, ply: usize) -> i32 {
        if value >= beta {
            return value;
        }
        self.run_of_fours(self.shared.limits.fours, NOWHERE)
            .map_or(value, |plies| decided(plies, ply))
    }

    /// The plies to the mover's five. Only fours that make something more are tried, and
    /// after the first only those in line with the `last`.
    fn run_of_fours(&mut self, left: u8, last: Cell) -> Option<i32> {
        let (board, own) = (&self.board, self.board.mover);
        // Any four may drive Black onto a forbidden point.
        let has_traps = board.threats(1 - own, MaybeFoul) > 0;
        let weakest = if has_traps { Four } else { FourAndMore };
        let has = |threat| threat >= weakest && board.threats(own, threat) > 0;
        if left == 0 || ![Four, FourAndMore, FourAndOpenThree, OpenFour].into_iter().any(has) {
            return None;
        }
        let (forced, fours) = (board.forced_move(), *board.fours(own));
        self.check_limits_now_and_then();
        if self.is_stopped {
            return None;
        }
        let is_in_line = |cell| last == NOWHERE || could_share_five(cell, last);
        for cell in fours.iter() {
            let is_worth_it = match (forced, self.board.threat(cell, own)) {
                (Some(forced), _) => cell == forced,
                (None, threat) if threat >= FourAndOpenThree => true,
                (None, threat) => threat >= weakest && is_in_line(cell),
            };
            if is_worth_it {
                self.play(cell);
                let plies = self.after_four(left - 1, cell);
                self.board.undo();
                if plies.is_some() {
                    return plies.map(|plies| plies + 1);
                }
            }
        }
        None
    }

    fn after_four(&mut self, left: u8, four: Cell) -> Option<i32> {
        if let Some(plies) = self.board.evident_result() {
            return (plies < 0).then_some(-plies);
        }
        let forced = self.board.forced_move()?;
        if !self.board.rule.is_caro() {
            return self.after_block(forced, left, four);
        }
        let blocks = self.board.blocks(forced);
        blocks
            .iter()
            .try_fold(0, |most, block| Some(self.after_block(block, left, four)?.max(most)))
    }

    fn after_block(&mut self, block: Cell, left: u8, four: Cell) -> Option<i32> {
        self.play(block);
        let plies = match self.board.evident_result() {
            Some(plies) => (plies > 0).then_some(plies),
            None => self.run_of_fours(left, four),
        };
        self.board.undo();
        plies.map(|plies| plies + 1)
    }
}
