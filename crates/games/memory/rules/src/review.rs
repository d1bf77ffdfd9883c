//! Where a round went wrong.

use gridhall_core::{Millis, Pos, Size};
use serde::{Deserialize, Serialize};

use crate::Click;

/// A stone is found slowly if it takes this long, and twice as long as the round's usual one.
const SLOW: Millis = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    /// A wrong answer, or a stone that was never brought back.
    Miss,
    Slow,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The stones or moves that were asked for.
    pub total: u32,
    /// The ones that were remembered, less the wrong guesses where guessing can find them.
    pub held: u32,
    /// How long the study lasted.
    pub studied: Millis,
    /// Each slip has its board's lines, since Flash changes boards.
    pub slips: Vec<(u8, Pos, Slip)>,
}

impl Slip {
    /// The slip's weight on a heat map.
    pub const fn heat(self) -> u32 {
        match self {
            Self::Miss => 2,
            Self::Slow => 1,
        }
    }
}

impl Review {
    /// Whether three quarters were remembered.
    pub const fn is_passed(&self) -> bool {
        4 * self.held >= 3 * self.total
    }

    pub fn misses(&self) -> usize {
        self.slips.iter().filter(|slip| slip.2 == Slip::Miss).count()
    }
}

/// The wrong clicks, the slow ones, and the other points that were `missed`.
pub(crate) fn slips(
    size: Size,
    clicks: &[Click],
    missed: impl IntoIterator<Item = Pos>,
) -> Vec<(u8, Pos, Slip)> {
    let mut times: Vec<_> =
        clicks.iter().filter_map(|click| click.found.map(|_| click.took)).collect();
    times.sort_unstable();
    let usual = times.get(times.len().saturating_sub(1) / 2).copied().unwrap_or(0);
    let slip = |click: &Click| match click.found {
        None => Some((click.pos, Slip::Miss)),
        Some(_) => (click.took >= SLOW.max(2 * usual)).then_some((click.pos, Slip::Slow)),
    };
    let missed = missed.into_iter().map(|pos| (pos, Slip::Miss));
    clicks.iter().filter_map(slip).chain(missed).map(|(pos, slip)| (size.rows, pos, slip)).collect()
}
