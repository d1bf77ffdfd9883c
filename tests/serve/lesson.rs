//! A teacher and 40 pupils go through ten cards against the real program, which is killed on the way.

use gridhall_memory::Memory;
use gridhall_memory_decks::class::{Answer, Showing, write};
use gridhall_memory_decks::{Card, Deck, Mark, Placed, Pupil, Quiz, Solution, Work, new_id};
use gridhall_memory_problems::beginners::PROBLEMS;
use gridhall_rooms::limits::PUPILS;
use gridhall_rooms::{ClassAction, ClassState, Slide};
use gridhall_text::Language;

use crate::*;

const CARDS: usize = 10;
/// The server dies when half the class has answered the first of these cards, and as the second is closed.
const KILLED_AT: [usize; 2] = [3, 7];

impl Guest {
    fn class_when(&self, holds: impl Fn(&State, &ClassState) -> bool) -> (Seen, ClassState) {
        let state = self.state_when(|state| holds(state, state.class.as_ref().unwrap()));
        (state.seen(), state.class.unwrap())
    }

    fn say(&self, seen: Seen, action: ClassAction) {
        self.0.act(seen, Action::Class(action));
    }
}

fn is_right(pupil: usize, card: usize) -> bool {
    !(pupil + card).is_multiple_of(3)
}

/// The pupil has read the problem out, or else plays on some other point.
fn answer(pupil: usize, guest: &Guest, card: usize, solution: &Solution) {
    let (seen, class) = guest.class_when(|state, _| state.game as usize == card + 1);
    let slide = class.slide.unwrap();
    assert!(slide.is_open && slide.solution.is_none());
    let Showing { question, .. } = Showing::read(&slide.content).unwrap();
    let (right, stone) = solution.stones.0[0];
    let mut free = Vec::from_iter(question.board_with(&Placed::default()).free_cells());
    free.retain(|&pos| pos != right);
    let stones = Placed(vec![(if is_right(pupil, card) { right } else { free[pupil] }, stone)]);
    guest.say(seen, ClassAction::Answer(write(&Answer { pupil: new_id(pupil as u64), stones })));
}

fn answered(class: &ClassState) -> usize {
    class.pupils.iter().filter(|pupil| pupil.answer.is_some()).count()
}

#[test]
fn a_class_of_forty_finishes_ten_cards_through_two_restarts_with_nothing_lost() {
    let (folder, text) = (TempDir::new().unwrap(), &GAMES.text(Language::English));
    let mut server = Served::start(folder.path(), ANY_PORT);
    let (url, address) = (server.url(), server.address.clone());
    let restart = |server: Served| {
        drop(server);
        Served::start(folder.path(), &address)
    };
    let mut deck = Deck::new(new_id(0), "Week 1");
    deck.add(
        PROBLEMS.iter().step_by(12).map(|it| Card::of_problem("", &it.problem).unwrap()).collect(),
    );
    let open = Request::Open { contest: Contest::class(Memory::KIND), private: true };
    let teacher = Guest::enter(url.clone(), 1_000, open);
    let code = teacher.state_when(|_| true).code;
    let pupils = Vec::from_iter(
        (0..PUPILS).map(|it| Guest::enter(url.clone(), it as u128, Request::Join(code))),
    );
    let (mut seen, _) = teacher.class_when(|_, class| class.pupils.len() == PUPILS);

    for (place, card) in deck.cards.clone().iter().enumerate() {
        let Quiz { question, solution } = Quiz::of(card, text).unwrap();
        let content =
            write(&Showing { place, total: CARDS, question: question.clone(), studied: None });
        teacher
            .say(seen, ClassAction::Show(Some(Slide { content, is_open: true, solution: None })));
        for (number, pupil) in pupils.iter().enumerate() {
            answer(number, pupil, place, &solution);
            if (place, number + 1) == (KILLED_AT[0], PUPILS / 2) {
                teacher.class_when(|state, class| {
                    state.game as usize == place + 1 && answered(class) > 0
                });
                server = restart(server);
            }
        }
        (seen, _) = teacher.class_when(|state, class| {
            state.game as usize == place + 1 && answered(class) == PUPILS
        });
        teacher.say(seen, ClassAction::Close(Some(write(&solution))));
        if place == KILLED_AT[1] {
            server = restart(server);
        }
        let is_solved = |_: &State, class: &ClassState| {
            class.slide.as_ref().is_some_and(|it| it.solution.is_some())
        };
        for pupil in teacher.class_when(is_solved).1.pupils {
            let Answer { pupil: id, stones } =
                Answer::read(&pupil.answer.unwrap(), &question).unwrap();
            let is_right = question.errors(&solution, &stones).is_empty();
            deck.results.note_answer(card, Pupil { id, name: pupil.name }, is_right).unwrap();
        }
        pupils.iter().for_each(|pupil| assert_eq!(answered(&pupil.class_when(is_solved).1), 1));
    }

    // All have one name, so they stand in the order of their ids.
    let mark = |pupil, card| Some(if is_right(pupil, card) { Mark::Right } else { Mark::Wrong });
    let expected =
        (0..PUPILS).map(|pupil| Vec::from_iter((0..CARDS).map(|card| mark(pupil, card))));
    assert!(deck.table(text, Work::InClass).0.into_iter().map(|row| row.1).eq(expected));
    assert!(server.is_healthy());
}
