//! What players call a forced win.

use gridhall_core::Pos;
use serde::{Deserialize, Serialize};

use crate::Position;
use crate::board::Board;
use crate::board::cells::cell_of;
use crate::shape::{Shape, Threat};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Motif {
    /// Black has played on a forbidden point.
    Foul,
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    /// Black has to block on a forbidden point.
    FoulTrap,
    Fours,
    Threats,
}

impl Motif {
    /// `line` is the mover's win, as far as it is known.
    pub(super) fn of_win(position: &Position, line: &[Pos]) -> Self {
        let mut board = Board::unweighted(position);
        let (own, Some(first)) = (board.mover, line.first().copied().map(cell_of)) else {
            return Self::Threats;
        };
        let is_open = (0..4).any(|axis| board.shape(first, own, axis) == Shape::OpenFour);
        match board.threat(first, own) {
            Threat::Five => return Self::Five,
            Threat::OpenFour if is_open => return Self::OpenFour,
            Threat::OpenFour => return Self::DoubleFour,
            Threat::FourAndOpenThree => return Self::FourThree,
            Threat::TwoOpenThrees => return Self::DoubleThree,
            _ => {}
        }
        let mut is_by_fours = true;
        for &pos in line {
            if board.mover == own && board.threat(cell_of(pos), own) == Threat::Five {
                return if is_by_fours { Self::Fours } else { Self::Threats };
            }
            board.play(cell_of(pos));
            if board.mover != own {
                let block = board.forced_move();
                let is_only = board.threats(own, Threat::Five) == 1;
                if block.is_some_and(|block| is_only && board.is_forbidden(block, board.mover)) {
                    return Self::FoulTrap;
                }
                is_by_fours &= block.is_some();
            }
        }
        Self::Threats
    }
}
