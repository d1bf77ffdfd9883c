//! What is chosen before a game of Color Lines.

use std::ops::RangeInclusive;

use gridhall_core::Size;
use serde::{Deserialize, Serialize};

use crate::Refusal;

pub const MAX_COLOURS: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub size: u8,
    pub colours: u8,
    /// Whether the preview tells where the next balls will land, and not only their colours.
    pub preview_cells: bool,
    pub scoring: Scoring,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scoring {
    Classic,
    Lines98,
}

impl Setup {
    pub const SIZES: RangeInclusive<u8> = 5..=15;
    pub const COLOURS: RangeInclusive<u8> = 3..=MAX_COLOURS;
    pub(crate) const PRESETS: &[(&str, Self)] = &[
        ("classic", Self { size: 10, colours: 9, preview_cells: false, scoring: Scoring::Classic }),
        ("lines98", Self { size: 9, colours: 7, preview_cells: true, scoring: Scoring::Lines98 }),
        ("easy", Self { size: 7, colours: 5, preview_cells: true, scoring: Scoring::Classic }),
    ];

    pub const fn board(self) -> Size {
        Size::square(self.size)
    }

    pub(crate) fn check(self) -> Result<(), Refusal> {
        if !Self::SIZES.contains(&self.size) {
            Err(Refusal::LinesSize)
        } else if !Self::COLOURS.contains(&self.colours) {
            Err(Refusal::ColourCount)
        } else {
            Ok(())
        }
    }
}

impl Scoring {
    /// The points for lines of these lengths, which all cross at one ball.
    pub(crate) fn points(self, lengths: &[u32]) -> u32 {
        match self {
            Self::Classic => lengths.iter().map(|length| 10 * (length - 4)).sum(),
            Self::Lines98 => {
                let balls = 1 + lengths.iter().map(|length| length - 1).sum::<u32>();
                2 * balls * balls + 60 - 20 * balls
            }
        }
    }
}
