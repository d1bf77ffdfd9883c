//! Swap2, clocks, changing sides, draws, and going on from a position.

use gridhall_gomoku::Action::{AddTwo, ChangeSides, Draw, Place, Take};

use crate::*;

const SEATS: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

fn left(session: &Session<Gomoku>) -> [Millis; 2] {
    SEATS.map(|seat| view(session).clocks.unwrap().left(seat, session.summary().time))
}

fn stone(col: i32) -> Action {
    Place(Pos::new(7, col))
}

fn play(session: &mut Session<Gomoku>, seat: usize, actions: &[Action]) {
    actions.iter().for_each(|action| drop(session.play(SEATS[seat], action.clone()).unwrap()));
}

fn refusal(session: &mut Session<Gomoku>, seat: usize, action: Action) -> Refusal {
    let played = session.play(SEATS[seat], action);
    let Err(Refused::Rule(refusal)) = played else { panic!("not refused by the rules") };
    refusal
}

fn after_three_stones() -> Session<Gomoku> {
    let mut session =
        Session::new(Setup { opening: OpeningRule::Swap2, ..TWO_PLAYERS }, 0).unwrap();
    play(&mut session, 0, &[stone(1), stone(2), stone(3)]);
    session
}

#[test]
fn in_swap2_the_second_player_takes_either_colour_and_white_moves_next() {
    for (colour, mover) in [(Stone::White, Seat::SECOND), (Stone::Black, Seat::FIRST)] {
        let session = &mut after_three_stones();
        assert_eq!(refusal(session, 1, stone(4)), Refusal::ChooseFirst);
        assert_eq!(refusal(session, 0, Take(colour)), Refusal::NotYourTurn);
        play(session, 1, &[Take(colour)]);
        assert_eq!((view(session).actor(), view(session).position.to_move), (mover, Stone::White));
        assert_eq!(refusal(session, mover.0.into(), Take(colour)), Refusal::NoSuchChoice);
    }
}

#[test]
fn or_adds_two_stones_and_leaves_the_choice_to_the_opener() {
    let session = &mut after_three_stones();
    play(session, 1, &[AddTwo, stone(4), stone(5)]);
    assert_eq!(refusal(session, 0, AddTwo), Refusal::NoSuchChoice);
    assert_eq!(refusal(session, 0, ChangeSides), Refusal::NoSuchChoice);
    play(session, 0, &[Take(Stone::White), stone(6)]);
    assert_eq!(view(session).position.stones.piece(Pos::new(7, 6)), Some(Stone::White));
}

#[test]
fn clocks_start_with_the_first_stone_gain_their_increment_and_end_the_game() {
    let clock = Some(TimeControl { minutes: 1, increment: 5 });
    let session = &mut Session::<Gomoku>::new(Setup { clock, ..TWO_PLAYERS }, 0).unwrap();
    session.advance(600_000);
    play(session, 0, &[stone(1)]);
    session.advance(20_000);
    play(session, 1, &[stone(2)]);
    session.advance(59_999);
    assert_eq!((left(session), view(session).ending), ([1, 45_000], None));
    session.advance(9_000);
    assert_eq!(left(session), [0, 45_000]);
    assert_eq!(view(session).ending, Some(Ending::OutOfTime { winner: Stone::White }));
    assert_eq!(Session::<Gomoku>::replay(&session.record()).unwrap(), *session);
}

#[test]
fn through_undo_and_redo_each_seat_pays_for_its_own_thinking() {
    let clock = Some(TimeControl { minutes: 1, increment: 0 });
    let session = &mut Session::<Gomoku>::new(Setup { clock, ..TWO_PLAYERS }, 0).unwrap();
    play(session, 0, &[ChangeSides, ChangeSides]);
    session.advance(5_000);
    play(session, 0, &[stone(1)]);
    play(session, 1, &[stone(2)]);
    session.advance(1_000);
    play(session, 0, &[stone(3)]);
    session.advance(50_000);
    session.undo().unwrap();
    session.advance(30_000);
    assert_eq!(left(session), [29_000, 10_000]);
    session.redo().unwrap();
    session.advance(2_000);
    assert_eq!((left(session), view(session).moves.len()), ([29_000, 8_000], 3));
    assert_eq!(Session::<Gomoku>::replay(&session.record()).unwrap(), *session);
    session.advance(8_000);
    assert_eq!(session.undo(), Err(Refused::NothingToUndo));
}

#[test]
fn changing_sides_is_help_and_a_draw_can_be_agreed() {
    let session = &mut Session::<Gomoku>::new(TWO_PLAYERS, 0).unwrap();
    play(session, 0, &[stone(1), ChangeSides, stone(2), Draw]);
    assert_eq!(view(session).position.stones.piece(Pos::new(7, 2)), Some(Stone::White));
    assert!(session.summary().assisted);
    assert_eq!(session.summary().standing.outcome, Some(Outcome::Draw));
}

#[test]
fn a_game_goes_on_only_from_a_legal_position_that_is_not_over() {
    let from = |lines, moves: &[(i32, Stone)]| {
        let moves = moves.iter().map(|&(col, stone)| (Pos::new(0, col), stone)).collect();
        let game = Transcript { start: Position::empty(Rule::Freestyle, lines), moves };
        Session::<Gomoku>::with_deal(TWO_PLAYERS, 0, Some(game.clone()))
            .map(|session| view(&session).transcript() == game)
    };
    let (black, white) = (Stone::Black, Stone::White);
    assert_eq!(from(15, &[(0, black), (1, white)]), Ok(true));
    assert_eq!(from(9, &[]), Err(Refusal::BadStart));
    for bad in [&[(0, white)][..], &[(15, black)], &[(0, black), (0, white)]] {
        assert_eq!(from(15, bad), Err(Refusal::BadStart));
    }
}
