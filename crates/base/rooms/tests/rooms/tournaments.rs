//! Gomoku's tournament rules in a room.

use gridhall_gomoku::{Action as Intent, Rule, View};

use crate::melee_guards::greet_as_released;
use crate::*;

fn some_intent(view: &View, takes_branch: bool) -> Option<Intent> {
    let stones = &view.position.stones;
    Some(match view.step()? {
        Step::Choose { branch: Some((branch, _)), .. } if takes_branch => branch.into(),
        Step::Choose { by, .. } => Intent::Take(by.other()),
        Step::Declare { .. } => Intent::Declare(3),
        Step::Offer(_) => {
            let count = view.opening.as_ref()?.offers_due()?;
            Intent::Offer((0..count as i32).map(|col| Pos::new(14, col)).collect())
        }
        Step::Place { .. } | Step::Pick => {
            let allowed: Vec<_> =
                stones.free_cells().filter(|&pos| view.check_point(pos).is_ok()).collect();
            Intent::Place(allowed[allowed.len() / 3])
        }
    })
}

#[test]
fn a_game_survives_a_restart_of_the_server_at_every_step_of_its_opening() {
    for (&opening, takes_branch) in OpeningRule::ALL.iter().flat_map(|it| [(it, false), (it, true)])
    {
        let mut harness =
            Harness::playing(Contest::of::<Gomoku>(&Setup { opening, ..Setup::TOURNAMENT }), 2);
        while harness.state(0).phase != Phase::Over {
            let before = harness.view::<Gomoku>(0);
            harness.kill();
            (0..2).for_each(|member| harness.enter(member, Request::Resume));
            let view = harness.view::<Gomoku>(1);
            assert!(view == before && harness.state(1).validated(&GAMES).is_some(), "{opening}");
            let free = || {
                if view.may_pass() {
                    Intent::Pass
                } else {
                    Intent::Place(Pos::new(1, view.moves.len() as i32))
                }
            };
            let intent = some_intent(&view, takes_branch).unwrap_or_else(free);
            assert_eq!(
                harness.act(view.actor().0.into(), Action::Play(json!(intent))),
                Ok(()),
                "{opening} {intent:?}"
            );
        }
        let game = Session::<Gomoku>::replay(&harness.state(0).records[0]).unwrap();
        assert_eq!(game.game().view(Seat::FIRST).ending, Some(Ending::TwoPasses));
    }
}

#[test]
fn a_released_client_is_kept_out_of_just_the_rooms_that_it_cannot_play() {
    let refusal = Some(Cause::OtherProtocol);
    for (setup, answer) in [
        (Setup { opening: OpeningRule::Swap2, rule: Rule::Renju, ..TWO_PLAYERS }, None),
        (Setup { opening: OpeningRule::Pro, ..TWO_PLAYERS }, refusal),
        (Setup { rule: Rule::Caro, ..TWO_PLAYERS }, refusal),
        (Setup { passing: true, ..TWO_PLAYERS }, refusal),
        (Setup { rule: Rule::Renju, fouls_lose: true, ..TWO_PLAYERS }, refusal),
    ] {
        let mut harness = Harness::playing(Contest::of::<Gomoku>(&setup), 2);
        let wish = Request::Watch(harness.state(0).code);
        assert_eq!(greet_as_released(&mut harness, 2, &wish), answer, "{setup:?}");
    }
}

#[test]
fn swap2_is_sent_as_the_first_release_sent_it() {
    let setup = Setup { opening: OpeningRule::Swap2, ..TWO_PLAYERS };
    let released = json!({ "size": 15, "rule": "freestyle", "first_seat": "black", "computer": null, "swap2": true });
    assert_eq!(json!(setup), released);
    let (mut harness, mut steps) = (Harness::playing(Contest::of::<Gomoku>(&setup), 2), Vec::new());
    while let Some(intent) = some_intent(&harness.view::<Gomoku>(0), true) {
        let view = harness.state(0).board.unwrap().snapshot.view;
        assert_eq!(view.as_object().unwrap().len(), 6, "{view}");
        steps.push(view["swap2"].clone());
        harness
            .act(harness.view::<Gomoku>(0).actor().0.into(), Action::Play(json!(intent)))
            .unwrap();
    }
    steps.dedup();
    assert_eq!(steps, ["place-three", "answer", "place-two", "last-choice"]);
}

#[test]
fn a_servers_opening_that_does_not_fit_is_not_shown() {
    let state = Harness::playing(Contest::of::<Gomoku>(&Setup::TOURNAMENT), 2).state(0);
    for (field, value) in [
        ("step", json!(255)),
        ("step", json!(10)),
        ("rule", json!("pro")),
        ("offers", json!([[15, 0]])),
    ] {
        let mut state = state.clone();
        state.board.as_mut().unwrap().snapshot.view["opening"][field] = value;
        assert_eq!(state.validated(&GAMES), None, "{field}");
    }
}
