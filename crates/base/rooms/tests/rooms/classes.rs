//! A teacher, who is member 0, and the pupils.

use gridhall_rooms::limits::{GRACE, IDLE_ROOM, PARCEL_BYTES, PUPILS};

use crate::*;

fn open(pupils: usize) -> Harness {
    let mut harness = Harness::new(Capacity::default());
    harness.enter(0, Request::Open { contest: Contest::class(Memory::KIND), private: false });
    (1..=pupils).for_each(|pupil| harness.enter(pupil, Request::Join(harness.state(0).code)));
    harness
}

fn class(harness: &Harness, member: usize) -> ClassState {
    harness.state(member).validated(&GAMES).unwrap().class.unwrap()
}

fn ask(question: &str) -> Action {
    Action::Class(ClassAction::Show(Some(Slide {
        content: question.into(),
        is_open: true,
        solution: None,
    })))
}

fn answer(text: &str) -> Action {
    Action::Class(ClassAction::Answer(text.into()))
}

fn close(solution: &str) -> Action {
    Action::Class(ClassAction::Close(Some(solution.into())))
}

/// Lets each do what it has to for a while, and gives the files that each has fetched.
fn carry<const N: usize>(
    harness: &mut Harness,
    members: &mut [Transfers; N],
    steps: usize,
) -> [Vec<Vec<u8>>; N] {
    let mut files = [const { Vec::new() }; N];
    for _ in 0..steps {
        harness.wait(Transfers::PAUSE);
        for (member, transfers) in members.iter_mut().enumerate() {
            files[member].extend(transfers.receive(&class(harness, member)));
            if let Some(action) = transfers.next_action(&harness.state(member), harness.now) {
                harness.act(member, Action::Class(action)).unwrap();
            }
        }
    }
    files
}

#[test]
fn a_pupil_is_sent_nothing_of_another_and_only_the_teacher_leads() {
    let mut harness = open(2);
    harness.act(0, ask("first")).unwrap();
    for text in ["a guess", "a secret"] {
        harness.act(1, answer(text)).unwrap();
    }
    assert_eq!(
        [ask("mine"), close("")].map(|it| harness.act(2, it)),
        [Err(Cause::NotTheTeacher); 2]
    );
    assert_eq!(
        [Action::Ready, Action::Say(Phrase::Oops)].map(|it| harness.act(2, it)),
        [Err(Cause::NotNow); 2]
    );
    let heard = json!(harness.heard[&2]).to_string();
    assert!(
        heard.contains("first") && !heard.contains("secret") && !heard.contains("P1"),
        "{heard}"
    );
    let answers = class(&harness, 0).pupils.into_iter().map(|pupil| pupil.answer);
    assert_eq!(Vec::from_iter(answers), [Some("a secret".into()), None]);
}

#[test]
fn an_answer_outlasts_its_pupil_and_a_restart_until_the_teacher_has_closed_it() {
    let mut harness = open(2);
    harness.act(0, ask("first")).unwrap();
    let late = harness.next_act(2, answer("late"));
    harness.act(1, answer("mine")).and_then(|()| harness.act(1, Action::Leave)).unwrap();
    harness.kill();
    [0, 2].into_iter().for_each(|member| harness.enter(member, Request::Resume));
    assert_eq!(
        class(&harness, 0).pupils[1],
        PupilState { name: "P1".into(), is_here: false, answer: Some("mine".into()) }
    );
    assert_eq!(harness.act(0, ask("second")), Err(Cause::NotNow));
    harness.act(0, close("because")).unwrap();
    assert_eq!(class(&harness, 2).slide.unwrap().solution.unwrap(), "because");
    harness.act(0, ask("second")).unwrap();
    assert_eq!(harness.answer_to(2, &ToServer::Act(late).to_json()), Err(Cause::Stale));
    harness.act(0, close("")).unwrap();
    assert_eq!(
        (harness.act(2, answer("later")), class(&harness, 0).pupils.len()),
        (Err(Cause::NotNow), 1)
    );
}

#[test]
fn forty_come_in_and_an_absent_pupils_seat_is_given_away_but_never_the_teachers() {
    let mut harness = open(PUPILS);
    let code = harness.state(0).code;
    harness.enter(41, Request::Watch(code));
    assert_eq!(
        (harness.closed(41), class(&harness, 0).pupils.len()),
        (Some(Cause::ClassFull), PUPILS)
    );
    [0, 1].into_iter().for_each(|member| harness.cut(member));
    harness.wait(GRACE);
    harness.act(2, Action::Leave).unwrap();
    harness.enter(43, Request::Join(code));
    assert!(harness.server.hub.state(Token(1)).is_some(), "a seat was free");
    [41, 42].into_iter().for_each(|member| harness.enter(member, Request::Join(code)));
    assert!(!class(&harness, 41).is_teacher_here && harness.closed(42) == Some(Cause::ClassFull));
    harness.enter(0, Request::Resume);
    harness.act(0, Action::Leave).unwrap();
    assert_eq!((harness.closed(41), harness.server.hub.room_count()), (Some(Cause::RoomClosed), 0));
}

#[test]
fn an_earlier_client_and_a_game_with_no_classes_are_refused() {
    let mut harness = open(0);
    harness.greet(
        1,
        HOME,
        Hello { classes: false, ..hello(1, Request::Join(harness.state(0).code)) },
    );
    harness.enter(2, Request::Open { contest: Contest::class(Lines::KIND), private: false });
    assert_eq!(
        [1, 2].map(|it| harness.closed(it)),
        [Cause::OtherProtocol, Cause::BadContest].map(Some)
    );
}

#[test]
fn parcels_go_between_the_teacher_and_each_pupil_through_a_restart() {
    let (mut harness, mut members) = (open(2), [(); 3].map(|()| Transfers::default()));
    let deck = Vec::from_iter((0..100_000).map(|it: u32| (it % 251) as u8));
    assert!(members[0].send(&deck) && members[1].send(b"homework"));
    assert_eq!(carry(&mut harness, &mut members, 20), [vec![b"homework".to_vec()], vec![], vec![]]);
    assert!(class(&harness, 1).is_taken && !class(&harness, 0).is_taken);
    harness.kill();
    (0..3).for_each(|member| harness.enter(member, Request::Resume));
    assert!(carry(&mut harness, &mut members, 60) == [vec![], vec![deck.clone()], vec![deck]]);
    assert!((0..3).all(|member| !members[member].is_busy(&class(&harness, member))));

    let parcel = class(&harness, 1).sent.unwrap().0;
    harness.act(2, Action::Class(ClassAction::Fetch { parcel, offset: 0 })).unwrap();
    assert_eq!(class(&harness, 2).part, None, "it is another pupil's");
    harness.cut(0);
    harness.wait(2 * IDLE_ROOM);
    harness.enter(3, Request::Join(harness.state(0).code));
    assert_eq!(class(&harness, 3).parcels.len(), 1, "the link still brings the deck");
}

#[test]
fn a_part_that_does_not_fit_is_refused() {
    let mut harness = open(1);
    for (length, offset, text) in
        [(PARCEL_BYTES + 1, 0, "a"), (3, 0, "五"), (3, 0, "abcd"), (3, usize::MAX, "a")]
    {
        let part = Part { parcel: Parcel { checksum: 0, length }, offset, text: text.into() };
        assert_eq!(harness.act(1, Action::Class(ClassAction::Send(part))), Err(Cause::Malformed));
    }
    assert!(!Transfers::default().send(&vec![0; Transfers::MOST_BYTES + 1]));
}
