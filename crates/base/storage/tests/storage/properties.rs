//! What must hold of every game, whatever is done to it, in whatever order.

use gridhall_core::{Pos, Rng, Seat, Session, Size, Stone};
use gridhall_link::{Mode, campaign};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::*;

/// A player who is mostly legal, and sometimes not.
trait RandomPlayer: Game {
    fn setups() -> Vec<Self::Setup> {
        Self::preset_setups().collect()
    }

    fn random_intent(view: &Self::View, rng: &mut Rng) -> (Seat, Self::Intent);
}

/// A cell of the board, or of the ring round it.
fn any_cell(size: Size, rng: &mut Rng) -> Pos {
    let mut line = |count: u8| rng.below(u32::from(count) + 2) as i32 - 1;
    Pos::new(line(size.rows), line(size.cols))
}

impl RandomPlayer for Link {
    fn setups() -> Vec<Self::Setup> {
        let small = gridhall_link::Setup::plain(4, 4, 6, false);
        let modes = [Mode::Relaxed, Mode::Timed, Mode::Duel].map(|it| small.clone().in_mode(it));
        let levels = [1, 10, 18].map(|number| campaign::level(number).unwrap().setup.clone());
        Self::preset_setups().chain(modes).chain(levels).chain(small.paced(true)).collect()
    }

    fn random_intent(view: &Self::View, rng: &mut Rng) -> (Seat, Self::Intent) {
        use gridhall_link::Intent;
        let intent = match (rng.below(10), rng.pick(&view.board.moves().collect::<Vec<_>>())) {
            (0 | 1, _) => Intent::Pair([(); 2].map(|()| any_cell(view.setup.size(), rng))),
            (3.., Some(pair)) => Intent::Pair(pair),
            _ if view.awaits_board() => Intent::NextBoard,
            _ => Intent::Shuffle,
        };
        (if rng.below(20) == 0 { Seat::SECOND } else { view.to_move() }, intent)
    }
}

impl RandomPlayer for Lines {
    fn random_intent(view: &Self::View, rng: &mut Rng) -> (Seat, Self::Intent) {
        let balls: Vec<Pos> = view.balls.pieces().map(|(pos, _)| pos).collect();
        let from = rng.pick(&balls).unwrap();
        let near = from.neighbours().into_iter().find(|&pos| view.balls.is_free(pos));
        let to = near.filter(|_| rng.below(2) == 0).unwrap_or(any_cell(view.balls.size(), rng));
        (Seat::FIRST, gridhall_lines::Move { from, to })
    }
}

impl RandomPlayer for Memory {
    fn setups() -> Vec<Self::Setup> {
        use gridhall_memory::{Drill, Exercise, Setup, starter};
        let drill = |exercise| Setup::Shape(Drill { exercise, ..starter::deck()[0].clone() });
        let untimed = Exercise::ALL.map(|it| drill(it).paced(true).unwrap());
        Self::preset_setups().chain(Exercise::ALL.map(drill)).chain(untimed).collect()
    }

    fn random_intent(view: &Self::View, rng: &mut Rng) -> (Seat, Self::Intent) {
        use gridhall_memory::Action;
        let intent = match rng.below(100) {
            0 => Action::GiveUp,
            1..10 => Action::Ready,
            10 => Action::Submit,
            11..40 => {
                let stone = rng.pick(&[Stone::Black, Stone::White]);
                Action::Put(any_cell(view.stones.size(), rng), stone.filter(|_| rng.below(4) > 0))
            }
            _ => Action::Pick(any_cell(view.stones.size(), rng)),
        };
        (Seat::FIRST, intent)
    }
}

impl RandomPlayer for Gomoku {
    fn setups() -> Vec<Self::Setup> {
        let clock = Some(gridhall_gomoku::TimeControl { minutes: 1, increment: 2 });
        let with_all = |setup| {
            [setup, Self::Setup { opening: gridhall_gomoku::OpeningRule::Swap2, clock, ..setup }]
        };
        Self::PRESETS.iter().flat_map(|preset| with_all(preset.1)).collect()
    }

    fn random_intent(view: &Self::View, rng: &mut Rng) -> (Seat, Self::Intent) {
        use gridhall_gomoku::Action;
        let seat = if rng.below(8) == 0 { Seat(rng.below(3) as u8) } else { view.actor() };
        let action = match rng.below(200) {
            0 => Action::Resign,
            1 => Action::Draw,
            2..8 => Action::ChangeSides,
            8..20 => Action::AddTwo,
            20..40 => Action::Take(view.position.to_move),
            // A narrow strip, so that fives do happen.
            _ => Action::Place(any_cell(Size::new(2, 9), rng)),
        };
        (seat, action)
    }
}

#[derive(Clone, Debug)]
enum Input {
    Play(u64),
    Wait(u64),
    Undo,
    Redo,
    Hint,
    Pause(bool),
}

fn inputs() -> impl Strategy<Value = Vec<Input>> {
    let input = prop_oneof![
        24 => any::<u64>().prop_map(Input::Play),
        6 => (0..4_000u64).prop_map(Input::Wait),
        2 => Just(Input::Undo),
        2 => Just(Input::Redo),
        1 => Just(Input::Hint),
        3 => prop::bool::weighted(0.15).prop_map(Input::Pause),
    ];
    prop::collection::vec(input, 0..120)
}

/// `false` if the input was refused.
fn perform<G: RandomPlayer>(session: &mut Session<G>, input: &Input) -> bool {
    match *input {
        Input::Play(luck) => {
            let view = session.game().view(Seat::FIRST);
            let (seat, intent) = G::random_intent(&view, &mut Rng::new(luck, Stream::Deal));
            return session.play(seat, intent).is_ok();
        }
        Input::Undo => return session.undo().is_ok(),
        Input::Redo => return session.redo().is_ok(),
        Input::Hint => return session.note_hint().is_ok(),
        Input::Wait(time) => drop(session.advance(time)),
        Input::Pause(paused) => session.set_paused(paused),
    }
    true
}

fn check<G: RandomPlayer>(seed: u64, setup: Index, inputs: &[Input]) -> Result<(), TestCaseError> {
    let mut session = Session::<G>::new(setup.get(&G::setups()).clone(), seed).unwrap();
    for input in inputs {
        let before = session.clone();
        if !perform(&mut session, input) {
            prop_assert_eq!(&session, &before, "a refused action changes nothing");
        }
        prop_assert!(session.summary().time >= before.summary().time, "time never runs back");
        if before.snapshot(Seat::FIRST).paused {
            prop_assert_eq!(session.record(), before.record(), "nothing happens in a pause");
        }

        let mut trial = session.clone();
        if trial.undo().is_ok() {
            prop_assert!(trial.summary().assisted);
            prop_assert!(trial.moments().len() < session.moments().len());
            prop_assert!(trial.redo().is_ok());
            // A running clock is the same, but counts from now.
            let (game, now) = (session.game(), session.summary().time);
            let revisited = game.revisit(game, now);
            prop_assert_eq!(trial.game().deadline(), game.deadline());
            let restored = revisited.as_ref().unwrap_or(game);
            prop_assert_eq!(trial.game(), restored, "undo then redo restores");
        }
    }

    let record = session.record();
    let read = Record::from_bytes(record.to_json().as_bytes());
    prop_assert_eq!(read.as_ref(), Ok(&record), "a record round-trips");
    session.set_paused(false);
    prop_assert_eq!(Session::replay(&record), Ok(session), "replay equals live play");
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_game_keeps_the_promises_of_a_session(seed: u64, setup: Index, inputs in inputs()) {
        check::<Link>(seed, setup, &inputs)?;
        check::<Lines>(seed, setup, &inputs)?;
        check::<Memory>(seed, setup, &inputs)?;
        check::<Gomoku>(seed, setup, &inputs)?;
    }
}
