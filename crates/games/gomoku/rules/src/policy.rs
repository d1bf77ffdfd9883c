//! How Gomoku's results are listed, and how rooms play it.

use gridhall_core::{RoomFormat, RoomPolicy, ScorePolicy, Seat, Session, Size};

use crate::{Action, Event, Gomoku, Setup, View};

impl ScorePolicy for Gomoku {
    const IS_TALLIED: bool = true;

    fn computer_level(setup: &Setup) -> Option<i8> {
        setup.computer
    }
}

impl RoomPolicy for Gomoku {
    const RESIGNATION: Option<Action> = Some(Action::Resign);
    const DRAW: Option<Action> = Some(Action::Draw);

    fn room_format(setup: &Setup) -> Option<RoomFormat> {
        let is_playable = setup.computer.is_none() && Session::<Self>::new(*setup, 0).is_ok();
        let has_tournament_rules = setup.has_tournament_rules();
        is_playable.then_some(RoomFormat {
            has_offers: true,
            has_tournament_rules,
            ..RoomFormat::default()
        })
    }

    fn is_move(intent: &Action) -> bool {
        !matches!(intent, Action::Resign | Action::Draw | Action::ChangeSides)
    }

    fn actor(view: &View) -> Seat {
        view.actor()
    }

    fn is_valid(setup: &Setup, view: &View, _: &[Event]) -> bool {
        let stones = &view.position.stones;
        view.setup == Setup { first_seat: view.setup.first_seat, ..*setup }
            && stones.size() == Size::square(setup.size)
            && view.clocks.and_then(|clocks| clocks.running).is_none_or(|(seat, _)| seat.0 <= 1)
            && view.opening.as_ref().is_none_or(|opening| opening.fits(setup.opening, stones))
            && view.moves.iter().all(|&pos| stones.piece(pos).is_some())
    }
}
