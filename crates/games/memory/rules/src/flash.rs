//! The Flash mode: on a board full of black stones, find the ones that turned white.

use gridhall_core::{Grid, Millis, Outcome, Pos, Rng, Size, Standing, Stone, Stream};

use crate::round::Round;
use crate::{Action, Event, Mode, Phase, Refusal, Region, Review, Slip, View, review};

const LIVES: u32 = 3;
const LAST_LEVEL: u32 = 25;
const POINTS_A_STONE: u32 = 10;
/// The black board stands this long before the flash, so that the eye is ready.
const LEAD_IN: Millis = 1_000;
/// A passed level stays on the board this long.
const REST: Millis = 800;

#[derive(Clone, Debug, PartialEq)]
pub struct Flash {
    pub round: Round,
    seed: u64,
    level: u32,
    hits: u32,
    misses: u32,
    /// The slips of the levels that are past.
    slips: Vec<(u8, Pos, Slip)>,
}

const fn stones_at(level: u32) -> u32 {
    level + 2
}

const fn flash_time(level: u32) -> Millis {
    1_000 + 100 * stones_at(level) as Millis
}

/// The pattern is drawn by the rules, so that a record holds no level that was not reached.
fn level_round(seed: u64, level: u32, now: Millis) -> Round {
    let count = stones_at(level) as usize;
    let mut size = Size::square(4);
    while size.area() < 3 * count {
        size = Size::square(size.rows + 1);
    }
    let mut cells: Vec<Pos> = size.positions().collect();
    Rng::new(seed, Stream::Rules(level)).shuffle(&mut cells);
    let mut hidden = Grid::filled(size, None);
    for &pos in &cells[..count] {
        hidden[pos] = Some(Stone::White);
    }
    Round::new(hidden, Region::whole(size), Phase::LeadIn { until: now + LEAD_IN }, false)
}

impl Flash {
    pub fn new(seed: u64) -> Self {
        let round = level_round(seed, 1, 0);
        Self { round, seed, level: 1, hits: 0, misses: 0, slips: Vec::new() }
    }

    pub fn expire(&mut self, now: Millis) -> Event {
        match self.round.phase {
            Phase::LeadIn { .. } => {
                self.round.phase = Phase::Study { from: now, until: now + flash_time(self.level) };
                Event::Shown
            }
            Phase::Passed { .. } => {
                self.level += 1;
                self.slips.extend(review::slips(self.round.answer.size(), &self.round.clicks, []));
                self.round = level_round(self.seed, self.level, now);
                Event::NewLevel
            }
            _ => self.round.hide(now),
        }
    }

    pub fn apply(&mut self, action: Action, now: Millis) -> Result<Vec<Event>, Refusal> {
        let Action::Pick(pos) = action else { return Err(Refusal::OtherMode) };
        let click = self.round.reveal(pos, now)?;
        let mut events = vec![Event::Judged(click)];
        match click.found {
            Some(_) => self.hits += 1,
            None => self.misses += 1,
        }
        let is_passed = self.round.hits() == self.round.total();
        if self.misses == LIVES || is_passed && self.level == LAST_LEVEL {
            self.round.finish(now, is_passed);
        } else if is_passed {
            self.round.phase = Phase::Passed { until: now + REST };
            events.push(Event::Passed);
        }
        Ok(events)
    }

    pub fn standing(&self) -> Standing {
        let outcome = self.round.phase.outcome();
        Standing {
            moves: self.hits + self.misses,
            score: if outcome == Some(Outcome::GaveUp) { 0 } else { POINTS_A_STONE * self.hits },
            tiebreak: self.misses.into(),
            outcome,
        }
    }

    pub fn view(&self) -> View {
        let round = &self.round;
        let last_passed = if self.level > 1 { stones_at(self.level - 1) } else { 0 };
        let review = round.review(round.hits().max(last_passed), round.unfound());
        let review = review
            .map(|review| Review { slips: [&self.slips[..], &review.slips].concat(), ..review });
        round.view(Mode::Flash { level: self.level, lives: LIVES - self.misses }, review)
    }
}
