//! The tournament rules: openings, passes and fouls that lose.

use gridhall_gomoku::OpeningRule::*;
use gridhall_gomoku::Refusal::*;

use crate::*;

fn action(word: &str) -> Action {
    match word {
        "black" => Action::Take(Stone::Black),
        "white" => Action::Take(Stone::White),
        "ten" => Action::OfferTen,
        "pass" => Action::Pass,
        _ if let Ok(count) = word.parse() => Action::Declare(count),
        _ if word.contains('+') => Action::Offer(points(&word.replace('+', " "))),
        _ => Action::Place(points(word)[0]),
    }
}

/// Gives the seats that acted, from 1, or else the first refusal.
fn play(session: &mut Session<Gomoku>, script: &str) -> Result<String, Refusal> {
    let step = |word| match (view(session).actor(), action(word)) {
        (seat, action) if let Err(Refused::Rule(refusal)) = session.play(seat, action.clone()) => {
            Err(refusal)
        }
        (seat, _) => Ok((seat.0 + 1).to_string()),
    };
    script.split(' ').map(step).collect()
}

fn under(opening: OpeningRule) -> Session<Gomoku> {
    Session::new(Setup { opening, ..Setup::TOURNAMENT }, 0).unwrap()
}

const TEN: &str = "a1+a2+a3+a4+a5+a6+a7+a8+a9+a10";

#[test]
fn each_rule_has_its_steps_taken_by_the_right_seat() {
    let offers_ten = format!("h8 white h9 black j10 white k11 ten {TEN} a7 c3");
    for (rule, script, seats) in [
        (Swap1, "a1 black h8 h9", "1212"),
        (Pro, "h8 a1 k8 h9", "1212"),
        (LongPro, "h8 h9 l8 i9", "1212"),
        (Rif, "h8 i9 j6 black a1 g7+g8 g8 c3", "11121211"),
        (Yamaguchi, "h8 h9 h6 3 white i8 g7+g8+g9 g9 c3", "111122122"),
        (Soosyrv8, "h8 h9 j10 black i8 1 white g7+ g7 c3", "1112112122"),
        (Taraguchi10, "h8 black h9 white j10 black k11 white l12 black c3", "12121212121"),
        (Taraguchi10, "h8 white h9 black j10 white k11 black d4 white c3", "12211221122"),
        (Taraguchi10, &offers_ten, "12211221122"),
    ] {
        let session = &mut under(rule);
        assert_eq!(play(session, script).as_deref(), Ok(seats), "{script}");
        let end = view(session);
        assert!(end.opening.is_none() && end.transcript().is_plain(), "{script}");
        assert_eq!(Session::<Gomoku>::replay(&session.record()).unwrap(), *session);
    }
}

#[test]
fn a_step_refuses_what_its_rule_does() {
    for (rule, script, refusal) in [
        (Pro, "h9", OutsideArea),
        (Pro, "h8 a1 j10", OutsideArea),
        (LongPro, "h8 a1 k8", OutsideArea),
        (Rif, "h8 h10", OutsideArea),
        (Rif, "h8 h9 k8", OutsideArea),
        (Rif, "h8 h9 h7 h6", ChooseFirst),
        (Rif, "h8 h9 h7 ten", NoSuchChoice),
        (Rif, "h8 h9 h7 white pass", NoPassing),
        (Rif, "h8 h9 h7 white h6 i8", ChooseFirst),
        (Rif, "h8 h9 h7 white h6 i8+", OfferCount),
        (Rif, "h8 h9 h7 white h6 i8+h8", Occupied),
        (Rif, "h8 h9 h7 white h6 i8+p1", OffBoard),
        (Rif, "h8 h9 h7 white h6 i9+i9", SymmetricalOffer),
        (Rif, "h8 h9 h7 white h6 i8+g7", SymmetricalOffer),
        (Rif, "h8 h9 h7 white h6 i8+i9 g8", NotOffered),
        (Yamaguchi, "h8 h9 h7 0", NoSuchChoice),
        (Soosyrv8, "h8 h9 h7 white h6 9", NoSuchChoice),
        (Taraguchi10, "h8 white h9 black h7 white l8", OutsideArea),
        (Taraguchi10, "h8 white h9 black h7 white h6 black m8", OutsideArea),
        (Taraguchi10, "h8 black black", NoSuchChoice),
    ] {
        assert_eq!(play(&mut under(rule), script), Err(refusal), "{script}");
    }
    let start = |setup| Session::<Gomoku>::new(setup, 0).err();
    assert_eq!(start(Setup { size: 14, ..Setup::TOURNAMENT }), Some(NoCentre));
    assert_eq!(start(Setup { rule: Rule::Standard, ..Setup::TOURNAMENT }), Some(NoFouls));
}

#[test]
fn points_are_the_same_about_the_middle_of_the_stones() {
    for (stones, point, same) in [
        ("h8 h9 h7 h6", "i8", "g8 i8 g7 i7"),
        ("h8 i9 g7 f6", "h7", "g8 h7"),
        ("h8 h9 i9 i8", "g7", "j10 g7"),
        ("h8 h9 j10 i8", "g7", "g7"),
        ("a1 a2 a3 a5", "b1", "b1"),
    ] {
        let position = Position::after(Rule::Renju, 15, &points(stones));
        assert_eq!(equivalent_points(&position.stones, points(point)[0]), points(same), "{stones}");
    }
}

#[test]
fn two_passes_in_a_row_draw_and_none_comes_in_the_first_three_moves() {
    let session = &mut under(Free);
    assert_eq!(play(session, "h8 h9 pass"), Err(NoPassing));
    assert_eq!(play(session, "h7 pass a1 pass").as_deref(), Ok("1212"));
    assert_eq!(
        (view(session).position.stones.piece(points("a1")[0]), view(session).ending),
        (Some(Stone::Black), None)
    );
    play(session, "pass").unwrap();
    assert_eq!(view(session).ending, Some(Ending::TwoPasses));
    assert_eq!(play(&mut Session::new(TWO_PLAYERS, 0).unwrap(), "h8 h9 h7 pass"), Err(NoPassing));
}

#[test]
fn a_foul_loses_or_is_refused_as_the_set_up_says() {
    let (script, loses) = ("f8 a1 g8 a3 h9 a5 h10 a7 h8", &mut under(Free));
    play(loses, script).unwrap();
    assert_eq!(view(loses).ending, Some(Ending::Foul(Foul::DoubleThree)));
    assert_eq!(loses.summary().standing.outcome, Some(Outcome::Won(Seat::SECOND)));
    let refuses = &mut Session::new(Setup { fouls_lose: false, ..*loses.setup() }, 0).unwrap();
    assert_eq!(play(refuses, script), Err(DoubleThree));
}

#[test]
fn each_named_opening_is_known_in_every_turn_and_mirror() {
    let size = Size::square(15);
    for (opening, symmetry) in
        NamedOpening::ALL.iter().flat_map(|it| gridhall_core::Symmetry::ALL.map(|turn| (it, turn)))
    {
        let moves = opening.moves(size).map(|pos| symmetry.apply(15, pos));
        assert_eq!(NamedOpening::of(size, moves.into_iter()), Some(opening));
    }
}
