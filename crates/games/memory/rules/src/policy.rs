//! How Memory Go's results are listed, and how rooms play it.

use gridhall_core::{Game, Race, RoomFormat, RoomPolicy, ScorePolicy};

use crate::{Action, Event, Memory, Mode, Phase, Region, Setup, View};

const RACE: Race = Race { time_limit: 90_000, rounds: 5, goal: None };

impl ScorePolicy for Memory {
    const DAILY: Option<&'static str> = Some("normal");
}

impl RoomPolicy for Memory {
    const RESIGNATION: Option<Action> = Some(Action::GiveUp);
    const HAS_CLASSES: bool = true;

    fn room_format(setup: &Setup) -> Option<RoomFormat> {
        let is_preset = Self::preset_setups().any(|preset| preset == *setup);
        (is_preset && matches!(setup, Setup::Find(_))).then_some(RoomFormat::race(RACE))
    }

    fn hide_answers(view: &mut View) {
        view.review = None;
        for pos in view.stones.size().positions() {
            view.stones[pos].take_if(|_| view.clicks.iter().all(|click| click.pos != pos));
        }
    }

    fn is_valid(setup: &Setup, view: &View, events: &[Event]) -> bool {
        let Setup::Find(setup) = setup else { return false };
        let size = setup.board();
        let is_timely = match view.phase {
            Phase::Study { from, until } => from < until,
            phase => matches!(phase, Phase::Recall | Phase::Over(_)),
        };
        let is_event = |event: &Event| match event {
            Event::Judged(click) => size.contains(click.pos),
            event => matches!(event, Event::Hidden | Event::GaveUp),
        };
        (view.stones.size(), view.region, view.total)
            == (size, Region::whole(size), setup.stones.into())
            && matches!(view.mode, Mode::Find(score) if score.misses == view.misses())
            && view.clicks.iter().all(|click| size.contains(click.pos))
            && is_timely
            && events.iter().all(is_event)
    }
}
