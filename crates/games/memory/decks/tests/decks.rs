//! From books to cards, from decks to files, and from cards to questions.

#![cfg(test)]

use std::collections::BTreeSet;
use std::io::Write;
use std::rc::Rc;

use gridhall_core::{Decoding, Pos, Stone};
use gridhall_formats::study::Kind;
use gridhall_formats::{Fault, Studies};
use gridhall_memory::kifu::Recital;
use gridhall_memory_decks::class::{Answer, Showing, write};
use gridhall_memory_decks::*;
use gridhall_memory_problems::{Attempt, Outcome};
use gridhall_text::{Language, Text};
use serde_json::{Value, json};

/// Its first line fails, its second and third are right.
const PROBLEM: &str =
    "(;SZ[9]AB[ab]AW[bb]TR[bb](;B[cc];W[dd])(;B[ba];W[ca];B[cb]C[Correct])(;B[bc]C[RIGHT]))";
const GAME: &str = "(;PB[秀策]PW[幻庵];B[qd];W[dc];B[];W[pq])";
const SHAPE: &str = "(;SZ[9]AB[aa]AW[cb]C[No answer\nis given])";

fn book(text: &str) -> Book {
    Book::of(Studies::read("dir/life.sgf", text.as_bytes(), Kind::Go, Decoding::default()).unwrap())
        .unwrap()
}

fn deck(text: &str) -> Deck {
    let mut deck = Deck::new(new_id(1), " Week\n1 ");
    deck.add(book(text).cards);
    deck
}

/// Problems with no answer, each named by the point of its stone.
fn shapes(points: &str) -> Deck {
    deck(&points.split(' ').map(|point| format!("(;AB[{point}]N[{point}])")).collect::<String>())
}

fn names(deck: &Deck) -> String {
    Vec::from_iter(deck.cards.iter().map(|card| card.name.as_str())).join(" ")
}

fn quiz(text: &str) -> Quiz {
    Quiz::of(&book(text).cards[0], &Text::new(Language::English, [])).unwrap()
}

fn gzip(json: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(json).and_then(|()| packer.finish()).unwrap()
}

#[test]
fn each_record_becomes_its_kind_of_card() {
    let handicap = "(;HA[2]AB[dd][pp];W[pd];B[dp])";
    let cards = book(&[PROBLEM, GAME, SHAPE, handicap].concat()).cards;
    let kinds =
        cards.iter().map(|it| [it.problem().is_some(), it.game().is_some(), it.drill().is_some()]);
    assert_eq!(
        Vec::from_iter(kinds.map(|it| it.iter().position(|&is| is))),
        [0, 1, 2, 1].map(Some)
    );
    assert_eq!(
        [0, 1, 2, 3].map(|it| &*cards[it].name),
        ["life 1", "秀策 – 幻庵", "No answer is given", "life 4"]
    );
    let lone = &book(SHAPE).cards[0];
    assert_eq!((&*lone.name, &*lone.note), ("life", "No answer is given"));
}

#[test]
fn a_bad_problem_of_a_book_is_named_and_costs_no_other() {
    let book = book(
        "(;SZ[9](;AB[aa])(;AB[yy])(;AB[bb](;B[cc])(;B[yy]))(;C[Blank])(;AB[cc]))(;GM[4];B[hh])(;SZ[9:7]AB[aa])",
    );
    let skipped =
        Vec::from_iter(book.skipped.iter().map(|(_, number, error)| (number.unwrap(), error)));
    assert!(
        matches!(
            skipped[..],
            [
                (2, CardError::Fault(Fault::BadPoint { .. })),
                (3, CardError::Fault(Fault::BadPoint { .. })),
                (4, CardError::NoStones),
                (6, CardError::Fault(Fault::NotGo)),
                (7, CardError::OddBoard),
            ]
        ),
        "{skipped:?}"
    );
    assert_eq!(book.cards.len(), 2);
}

#[test]
fn a_book_keeps_its_repeats_and_adds_nothing_the_second_time() {
    let (text, mut deck) = ([PROBLEM, SHAPE, PROBLEM].concat(), Deck::default());
    assert_eq!(deck.add(book(&text).cards), 3);
    deck.cards[0].set_words("Mine", "A\u{202e} note");
    assert_eq!(deck.add(book(&text.replace("Correct", "Correct!")).cards), 0);
    assert_eq!((&*deck.cards[0].name, &*deck.cards[0].note), ("Mine", "A note"));
    assert!(matches!(&deck.cards[0].content, Content::Problem(sgf) if sgf.contains("Correct!")));
    assert_eq!(deck.cards[2].key(), deck.cards[0].id);
}

#[test]
fn chosen_cards_are_ordered_taken_and_put_back() {
    let mut deck = shapes("aa bb cc dd ee");
    let chosen = BTreeSet::from([1, 3, 4].map(|place| deck.cards[place].id.clone()));
    deck.shift(&chosen, false);
    assert_eq!(names(&deck), "aa cc bb dd ee");
    deck.shift(&chosen, true);
    assert_eq!(names(&deck), "aa bb dd ee cc");
    let taken = deck.take(&chosen);
    assert_eq!(names(&deck), "aa cc");
    deck.put_back(taken);
    assert_eq!(names(&deck), "aa bb dd ee cc");
    deck.put_first(&chosen);
    assert_eq!(names(&deck), "bb dd ee aa cc");
}

#[test]
fn an_update_follows_the_teacher_and_keeps_what_the_learner_added() {
    let mut deck = Deck::default();
    assert_eq!(deck.update(shapes("aa bb cc")), Update { added: 3, changed: 0, removed: 0 });
    deck.add(shapes("ss").cards);
    deck.cards[0].note = "Mine".into();
    let mut next = shapes("dd cc aa");
    next.cards[1].note = "The teacher's".into();
    assert_eq!(deck.update(next), Update { added: 1, changed: 1, removed: 1 });
    assert_eq!([1, 2].map(|it| &*deck.cards[it].note), ["The teacher's", "Mine"]);
    assert_eq!((names(&deck), &*deck.name), ("dd cc aa ss".into(), "Week 1"));
}

#[test]
fn a_copy_replaces_no_card_that_has_its_position() {
    let (mut deck, other) =
        (deck(PROBLEM), deck(&[&PROBLEM.replace("Correct", "Correct!"), PROBLEM].concat()));
    assert_eq!(deck.copy_in(other.cards.iter()), [other.cards[0].id.clone()].into());
    assert_eq!([0, 1].map(|it| &deck.cards[it].content), [1, 0].map(|it| &other.cards[it].content));
}

#[test]
fn a_file_holds_the_deck_and_none_of_its_results() {
    let mut deck = deck(&[PROBLEM, GAME, SHAPE, PROBLEM].concat());
    deck.cards[1].set_words("]\\", "批注");
    let (plain, pupil) = (deck.clone(), Pupil { id: new_id(2), name: "Mei".into() });
    deck.note_homework(&pupil, &Marks::new()).unwrap();
    assert_eq!(File::read(&deck.to_file()), Ok(File::Deck(plain)));
}

#[test]
fn a_file_that_is_cut_or_changed_anywhere_is_refused() {
    let file = deck(&[PROBLEM, GAME, SHAPE].concat()).to_file();
    // The header's time and system, which are no part of the deck, come before this.
    for place in 10..file.len() {
        let mut changed = file.clone();
        changed[place] ^= 0x10;
        assert!(File::read(&file[..place]).is_err(), "{place}");
        assert!(
            File::read(&changed).is_err() || File::read(&changed) == File::read(&file),
            "{place}"
        );
    }
    assert_eq!(File::read(GAME.as_bytes()), Err(DeckError::NotADeck));
}

#[test]
fn a_file_past_a_limit_or_with_one_bad_card_is_refused_by_its_cause() {
    let read = |change: Value| {
        let mut fields = json!({ "version": 1, "id": new_id(1), "name": "", "cards": [] });
        fields.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        File::read(&gzip(
            format!("{{\"format\":\"gridhall-deck\",{}", &fields.to_string()[1..]).as_bytes(),
        ))
    };
    let card = |sgf: &str| json!({ "name": "", "content": { "problem": sgf } });
    assert!(read(json!({ "cards": [card(PROBLEM)], "from_the_future": 1 })).is_ok());
    assert_eq!(read(json!({ "version": 2, "cards": 7 })), Err(DeckError::Newer));
    assert_eq!(read(json!({ "id": "a/card/b" })), Err(DeckError::Damaged("id".into())));
    assert_eq!(
        read(json!({ "cards": vec![card(""); limits::CARDS + 1] })),
        Err(DeckError::TooManyCards)
    );
    let bad = read(json!({ "cards": [card(PROBLEM), card("(;SZ[40]AB[aa])")] }));
    assert_eq!(bad, Err(DeckError::BadCard(2, CardError::OddBoard)));
    assert_eq!(File::read(&gzip(&vec![b' '; limits::FILE_BYTES + 1])), Err(DeckError::TooLarge));
}

#[test]
fn an_answer_is_wrong_just_where_it_differs() {
    let errors = |text, answer: &str| {
        let Quiz { question, solution } = quiz(text);
        let errors = question.errors(&solution, &answer.to_owned().try_into().unwrap());
        String::from(Placed(errors.into_iter().map(|pos| (pos, Stone::Black)).collect()))
            .replace('B', " ")
    };
    assert_eq!(
        ["Bba", "Bbc", "Bcc", "", "BbaBbc"].map(|it| errors(PROBLEM, it)),
        ["", "", " cc", " ba", " bc"]
    );
    assert_eq!(["WcbBaa", "BaaBcb", "BaaWcc"].map(|it| errors(SHAPE, it)), ["", " cb", " cb cc"]);
    assert_eq!(["BqdWdcWpq", "BqdWcdWpq", "Bqd"].map(|it| errors(GAME, it)), ["", " cd", " dc pq"]);
}

#[test]
fn a_diagram_keeps_what_is_captured_and_names_the_points_that_are_played_again() {
    let Quiz { question, solution } =
        quiz("(;SZ[9]AB[ba]AW[aa][ca][bb];B[ab];W[aa];B[dd];W[ac];B[ab])");
    let Diagram { stones, labels, .. } = Diagram::of(&question, &solution.stones);
    assert_eq!((stones[Pos::new(0, 0)], stones.pieces().count()), (Some(Stone::White), 7));
    assert_eq!(Vec::from_iter(labels.iter().map(|label| &*label.1)), ["1", "a", "3", "4"]);
}

#[test]
fn a_question_is_the_same_whichever_line_is_right() {
    let other = PROBLEM
        .replace("C[Correct]", "")
        .replace("C[RIGHT]", "")
        .replace("W[dd]", "W[dd]C[Correct]");
    let [one, other] = [quiz(PROBLEM), quiz(&other)];
    assert!(one.question == other.question && one.solution != other.solution);
    assert_eq!((one.question.marked, one.solution.note), (vec![Pos::new(1, 1)], "Correct".into()));
}

#[test]
fn the_largest_question_and_solution_each_fit_a_message_of_a_room() {
    let (words, labels) = ("😀".repeat(400), "[yy:😀😀😀]".repeat(50));
    let problem =
        format!("(;SZ[25]N[{words}]C[{words}]AB[aa:yx][ay:wy]TR[kk:yy]LB{labels};B[yy]C[{words}])");
    let shape = format!("(;SZ[25]N[{words}]C[x{words}]AB[aa:yy])");
    for Quiz { question, solution } in [quiz(&problem), quiz(&shape)] {
        let studied = question.is_from_memory().then(|| solution.stones.clone());
        let showing = write(&Showing { place: 4_999, total: 5_000, question, studied });
        assert!(Showing::read(&showing).is_some());
        // Each goes as a string, in an act of under 200 bytes.
        let sizes = [showing, write(&solution)].map(|text| write(&text).len());
        assert!(sizes.iter().all(|size| (1_000..4_096 - 200).contains(size)), "{sizes:?}");
    }
}

#[test]
fn nothing_off_the_board_is_taken_from_a_room() {
    let question = quiz(PROBLEM).question;
    let showing = write(&Showing { place: 0, total: 1, question: question.clone(), studied: None });
    for (sound, unsound) in [
        ("Bab", "Baz"),
        ("\"size\":9", "\"size\":0"),
        ("[1,1]", "[-1,1]"),
        ("\"total\":1", "\"total\":0"),
    ] {
        assert_eq!(Showing::read(&showing.replace(sound, unsound)), None, "{unsound}");
    }
    let answer = |pupil: &str, stones| {
        Answer::read(&json!({ "pupil": pupil, "stones": stones }).to_string(), &question)
    };
    let id = &new_id(1);
    assert_eq!(
        [answer(id, "Bii"), answer(id, "Bij"), answer(id, "B五"), answer("../", "Bii")]
            .map(|it| it.is_some()),
        [true, false, false, false]
    );
}

/// Counts the lines that end solved and failed. None stays open, and no hint fails.
fn try_every_line(attempt: &Attempt, tally: &mut [usize; 2]) {
    let mut lines = 0;
    for (pos, reply) in
        attempt.board.free_cells().flat_map(|pos| (0..4).map(move |reply| (pos, reply)))
    {
        let mut next = attempt.clone();
        if next.play(pos, reply) && (reply == 0 || next.outcome() == Outcome::Open) {
            assert!(Some(pos) != attempt.hint() || next.outcome() != Outcome::Failed);
            lines += 1;
            match next.outcome() {
                Outcome::Open => try_every_line(&next, tally),
                outcome => tally[usize::from(outcome == Outcome::Failed)] += 1,
            }
        }
    }
    assert!(lines > 0);
}

#[test]
#[ignore = "reads the folder of SGF files that GRIDHALL_GO_RECORDS names"]
fn real_games_are_recited_to_their_ends_and_real_problems_solved_and_failed() {
    let (mut games, mut problems, mut tally) = (0, 0, [0; 2]);
    for file in std::fs::read_dir(std::env::var_os("GRIDHALL_GO_RECORDS").unwrap()).unwrap() {
        let path = file.unwrap().path();
        let Ok(studies) = Studies::read(
            &path.to_string_lossy(),
            &std::fs::read(&path).unwrap(),
            Kind::Go,
            Decoding::default(),
        ) else {
            continue;
        };
        for card in Book::of(studies).unwrap().cards {
            if let Some((kifu, _)) = card.game() {
                let mut recital = Recital::new(Rc::new(kifu.clone()), 0..kifu.stretches(), None);
                let is_whole = kifu
                    .moves
                    .iter()
                    .filter_map(|step| step.1)
                    .all(|pos| recital.try_move(pos) == Some(true));
                assert!(
                    is_whole && recital.playback.board == kifu.after(kifu.moves.len()),
                    "{path:?}"
                );
                games += 1;
            } else if let Some(problem) = card.problem() {
                try_every_line(&Attempt::new(Rc::new(problem)), &mut tally);
                problems += 1;
            }
        }
    }
    println!("{games} games; {problems} problems, solved and failed {tally:?} times");
    assert!(games + problems > 0);
}
