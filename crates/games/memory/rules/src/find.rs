//! The modes in which each click looks for a stone: Find, the trainer, and Colours.

use gridhall_core::{Millis, Pos, Standing, Stone};
use serde::{Deserialize, Serialize};

use crate::round::Round;
use crate::{Action, Event, MISS_PENALTY, Mode, Refusal, View};

const TRAINER_POINTS_A_STONE: u32 = 10;

/// The parts of a Find score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FindScore {
    /// The time really taken to answer.
    pub time: Millis,
    pub misses: u32,
}

impl FindScore {
    pub const fn time_cost(self) -> u64 {
        self.time / 500
    }

    pub const fn miss_cost(self) -> u64 {
        5 * self.misses as u64
    }

    pub const fn points(self) -> u32 {
        100u64.saturating_sub(self.time_cost() + self.miss_cost()) as u32
    }

    pub const fn time_with_penalties(self) -> Millis {
        self.time + MISS_PENALTY * self.misses as u64
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Plain,
    Trainer,
    /// Only the black stones are looked for, among these white ones.
    Colours(Vec<Pos>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Find {
    pub round: Round,
    pub kind: Kind,
}

impl Find {
    pub fn colours(mut round: Round) -> Self {
        let white = round.answer.pieces().filter(|stone| stone.1 == Stone::White);
        let white: Vec<_> = white.map(|(pos, _)| pos).collect();
        white.iter().for_each(|&pos| round.answer[pos] = None);
        Self { round, kind: Kind::Colours(white) }
    }

    pub fn apply(&mut self, action: Action, now: Millis) -> Result<Vec<Event>, Refusal> {
        let Action::Pick(pos) = action else { return Err(Refusal::OtherMode) };
        let click = self.round.reveal(pos, now)?;
        if let Kind::Colours(white) = &self.kind
            && click.found.is_none()
            && !white.contains(&pos)
        {
            return Err(Refusal::NoStone);
        }
        if self.round.hits() == self.round.total() {
            self.round.finish(now, true);
        }
        Ok(vec![Event::Judged(click)])
    }

    fn held(&self) -> u32 {
        self.round.hits().saturating_sub(self.round.misses())
    }

    pub fn standing(&self) -> Standing {
        self.round.standing(match self.kind {
            Kind::Trainer => TRAINER_POINTS_A_STONE * self.held(),
            Kind::Plain | Kind::Colours(_) => self.round.score().points(),
        })
    }

    pub fn view(&self) -> View {
        let (round, score) = (&self.round, self.round.score());
        let view = |mode| round.view(mode, round.review(self.held(), round.unfound()));
        let white = match &self.kind {
            Kind::Plain => return view(Mode::Find(score)),
            Kind::Trainer => return view(Mode::Trainer(score)),
            Kind::Colours(white) => white,
        };
        let is_known = |pos: &Pos| round.is_on_show() || round.is_clicked(*pos);
        // The list is in reading order, or it would tell the colours.
        let mut grey: Vec<_> = round.unfound().chain(white.iter().copied()).collect();
        grey.retain(|pos| !is_known(pos));
        grey.sort_unstable();
        let mut view = view(Mode::Colours { score, grey });
        for &pos in white.iter().filter(|pos| is_known(pos)) {
            view.stones[pos] = Some(Stone::White);
        }
        view
    }
}
