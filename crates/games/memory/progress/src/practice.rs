//! What all the rounds of Memory Go add up to.

use std::collections::BTreeMap;

use gridhall_core::{Grid, Pos, Size};
use gridhall_memory::Review;
use gridhall_storage::{Date, Facts, Failure, Library, Progress, Puzzles};
use serde::{Deserialize, Serialize};

use crate::rounds::{self, Round};
use crate::{Decks, Recitals, Trainer, deck_rows};

/// Boards of every size are scaled to this one.
pub const HEAT_LINES: u8 = 9;
/// How many days with a round the charts go back.
const DAYS: usize = 30;

/// Slips, summed over the points of a board of [`HEAT_LINES`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heat(pub Grid<u32>);

impl Default for Heat {
    fn default() -> Self {
        Self(Grid::filled(Size::square(HEAT_LINES), 0))
    }
}

impl Heat {
    pub fn add(&mut self, review: &Review) {
        for &(lines, pos, slip) in &review.slips {
            if Size::square(lines).contains(pos) {
                let scale =
                    |line: i32| (2 * line + 1) * i32::from(HEAT_LINES) / (2 * i32::from(lines));
                self.0[Pos::new(scale(pos.row), scale(pos.col))] += slip.heat();
            }
        }
    }

    /// The hottest of the 3 × 3 zones, counted from 0 in reading order, if one is hotter than all.
    pub fn worst_zone(&self) -> Option<usize> {
        let mut zones = [0; 9];
        for (pos, heat) in self.0.iter() {
            zones[(pos.row / 3 * 3 + pos.col / 3) as usize] += heat;
        }
        let most = zones.into_iter().max();
        let mut hottest = (0..zones.len()).filter(|&zone| Some(zones[zone]) == most);
        hottest.next().filter(|_| hottest.next().is_none())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    pub rounds: usize,
    pub heat: Heat,
    /// For each recent day with a round, the most stones that were held in one.
    pub held: Vec<(Date, u32)>,
    /// Likewise, the most that the trainer dealt and that were found with no miss.
    pub span: Vec<(Date, u32)>,
    pub decks: Decks,
    pub trainer: Trainer,
    pub recitals: Recitals,
    pub problems: Puzzles,
}

impl Progress for Practice {
    fn read(library: &Library, utc_offset: i32) -> Result<Self, Failure> {
        let (rounds, settings) = (rounds::read(library, utc_offset)?, library.settings()?);
        let mut heat = Heat::default();
        // Giving up leaves every stone missed, wherever it lay.
        for round in rounds.iter().filter(|round| !round.report.gave_up) {
            heat.add(&round.report.review);
        }
        let is_clean_trainer =
            |round: &&Round| round.report.is_trainer && round.report.review.misses() == 0;
        let (recitals, problems) = (Recitals::among(&settings), Puzzles::among(&settings));
        let (stored, facts) = (deck_rows::read(library)?, Facts::among(&settings));
        Ok(Self {
            rounds: rounds.len(),
            heat,
            held: best_by_day(rounds.iter()),
            span: best_by_day(rounds.iter().filter(is_clean_trainer)),
            decks: Decks::new(stored, &rounds, &facts, &problems, &recitals),
            trainer: Trainer::among(&settings),
            recitals,
            problems,
        })
    }
}

fn best_by_day<'a>(rounds: impl Iterator<Item = &'a Round>) -> Vec<(Date, u32)> {
    let mut days = BTreeMap::new();
    for Round { day, report, .. } in rounds {
        let best = days.entry(*day).or_default();
        *best = report.review.held.max(*best);
    }
    let older = days.len().saturating_sub(DAYS);
    days.into_iter().skip(older).collect()
}
