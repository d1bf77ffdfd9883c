//! A deck from a book, changed, printed, sent as a file and done as homework.

use gridhall_memory_decks::File;
use gridhall_play::Expected;

use crate::legible::Reader;
use crate::rig::{DAY, file};
use crate::*;

/// Each position looks the same in every turn and mirror. A comment keeps a problem's colours.
pub const BOOK: &str = "(;SZ[9](;AB[aa][ai][ia][ii]C[Centre](;B[ee]C[Correct])(;B[cc];W[ee]))(;AB[yy])\
    (;AW[aa][ai][ia][ii]C[<b>Other];B[ee])(;AB[ee]C[Bare]))(;SZ[9]PB[Ann]PW[Bob];B[ee];W[cc])";
pub const TALL: Vec2 = vec2(1200.0, 2000.0);

fn open(rig: &mut Rig, files: &[(&str, &[u8])]) {
    let files = Vec::from_iter(files.iter().map(|&(name, bytes)| (name.into(), bytes.into())));
    let reading = Reading { expected: Some(Expected::Studies(Memory::KIND)), ..Reading::default() };
    rig.receive(file("", Opened::read_files(&files, reading, &|_| {})));
    rig.settle();
}

/// From the hall to the page of a new deck, called Week.
pub fn make_deck(rig: &mut Rig) {
    rig.resize(TALL);
    rig.click_all(&["Go study", "New deck"]);
    open(rig, &[("Week.sgf", BOOK.as_bytes())]);
}

fn with_deck() -> Rig {
    let mut rig = Rig::new(Launch::Hall);
    make_deck(&mut rig);
    rig
}

pub fn saved(rig: &mut Rig, button: &str, format: Format) -> Vec<u8> {
    rig.click(button);
    rig.machine.borrow_mut().saved_files.pop().unwrap().bytes(format).unwrap()
}

/// The first letter of each card that is shown.
fn order(rig: &Rig) -> String {
    let is_card = |label: &String| {
        [", Choose", ", Chosen", ", New", ", New today", ", Due today"]
            .iter()
            .any(|it| label.ends_with(it))
    };
    let cards = rig.harness.query_all_by(|node| node.label().as_ref().is_some_and(is_card));
    cards
        .filter_map(|node| {
            egui_kittest::kittest::NodeT::accesskit_node(&node).label()?.chars().next()
        })
        .collect()
}

#[test]
fn a_book_becomes_a_deck_whose_cards_are_named_ordered_and_copied() {
    let mut rig = with_deck();
    assert!(rig.says("Week.sgf, game 2: “yy”") && rig.says("4 cards · 4 new · 4 for today"));
    assert!(rig.says("have become shapes to remember: 1."));
    rig.click("3");
    assert!(rig.says("4 new · 3 for today"));
    rig.click_all(&[
        "Edit",
        "Bare, Choose",
        "One place earlier",
        "Name and note",
        "Note, shown with the answer",
    ]);
    rig.type_text("The middle");
    rig.click_all(&["Save", "Ann – Bob, Choose", "More with these", "Put them first"]);
    assert_eq!(order(&rig), "BAC<");
    rig.click_all(&["Move to", "A new deck"]);
    assert_eq!(order(&rig), "BA");
    rig.restart(Launch::Hall);
    rig.click("4 due today");
    assert!(order(&rig).starts_with("BAC<") && rig.says("2 cards · 2 new"));
    rig.click_all(&["Bare, New today", "I’m ready"]);
    rig.wait(1.0);
    rig.click("Give up");
    assert!(rig.says("The middle"));
}

#[test]
fn a_stray_move_grades_nothing_and_a_game_leads_on_to_the_next_card() {
    let mut rig = with_deck();
    rig.click_all(&["Centre, New today", "A5: empty"]);
    rig.go_back();
    assert!(rig.says("Centre, New today"));
    rig.click_all(&["Ann – Bob, New today", "Recite", "E5: empty", "C7: empty", "Next card"]);
    assert!(rig.says("Week · 1/4 · Centre"));
}

#[test]
fn a_name_that_is_still_being_typed_is_the_name_of_the_file() {
    let mut rig = with_deck();
    rig.click("The deck’s name");
    rig.type_text(" 2");
    let file = File::read(&saved(&mut rig, "Send as a file", Format::Deck));
    assert!(matches!(file, Ok(File::Deck(deck)) if deck.name == "Week 2"));
}

#[test]
fn a_deck_that_is_left_empty_goes_and_another_only_when_that_is_confirmed() {
    let mut rig = with_deck();
    rig.go_back();
    rig.click("New deck");
    rig.go_back();
    rig.click_all(&["All cards", "Edit", "Delete this deck", "Cancel"]);
    assert_eq!(order(&rig), "C<BA");
    rig.click_all(&["Delete this deck", "Delete"]);
    rig.restart(Launch::Hall);
    rig.click("Go study");
    assert_eq!(rig.harness.query_all_by_label_contains("All cards").count(), 1, "the starter deck");
}

#[test]
fn homework_goes_out_and_comes_back_as_files_and_a_formula_stays_text() {
    let (mut teacher, mut pupil) = (with_deck(), Rig::new(Launch::Hall));
    let deck = saved(&mut teacher, "Send as a file", Format::Deck);
    pupil.resize(TALL);
    pupil.receive(file("a", Opened::read("a", &deck, Reading::default())));
    pupil.click_all(&["Study", "E5: empty", "Next card", "A5: empty", "E5: empty", "Next card"]);
    assert_eq!(pupil.view::<Memory>().total, 1);
    pupil.go_back();
    pupil.click("Your name");
    pupil.type_text("=1+1 小明");
    assert!(pupil.says("2 of 4 tried"));
    let homework = saved(&mut pupil, "Hand in as a file", Format::Homework);
    pupil.machine.borrow_mut().unix_time += DAY;
    open(&mut pupil, &[("again.deck", &deck)]);
    assert!(
        pupil.says("is up to date")
            && pupil.says("Centre, In 2 days")
            && pupil.says("Other, Due today")
    );

    open(&mut pupil, &[("a.homework", &homework)]);
    assert!(pupil.says("it is your own homework"));

    open(&mut teacher, &[("a.homework", &homework), ("cut.homework", &homework[..40])]);
    assert!(teacher.says("=1+1 小明: 2 of 4 tried, 1 right") && teacher.says("cut.homework"));
    let csv = String::from_utf8(saved(&mut teacher, "Save as CSV", Format::Csv)).unwrap();
    let head = "\u{feff}Pupil,Work,Tried,Right at the first try,#1 Centre,#2 <b>Other,#3 Bare,#4 Ann – Bob";
    let rows = [
        head,
        "'=1+1 小明,Homework,2,1,Right,Right after a slip,,",
        "'=1+1 小明,In class,0,0,,,,",
        "",
    ];
    assert_eq!(csv, rows.join("\r\n"));
}

#[test]
fn a_worksheet_has_its_answers_on_a_sheet_of_their_own() {
    let page =
        String::from_utf8(saved(&mut with_deck(), "Print worksheets", Format::Html)).unwrap();
    let (questions, answers) = page.split_once("Week: answers").unwrap();
    let stars = 5;
    let first = |sheet: &str| sheet.split("<figure").nth(1).unwrap().matches("<circle").count();
    assert_eq!(
        ([questions, answers].map(first), answers.matches("<figure").count()),
        ([4 + stars, 5 + stars], 2)
    );
    assert!(
        questions.contains("2. &lt;b&gt;Other")
            && !questions.contains("Correct")
            && answers.contains("Correct")
    );
}

#[test]
fn the_first_files_of_a_deck_and_of_homework_still_open() {
    let golden = |name| {
        fs::read(format!("{}/../../tests/golden/v4/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let mut rig = Rig::new(Launch::Hall);
    rig.resize(TALL);
    open(&mut rig, &[("a", &golden("week.deck"))]);
    assert_eq!(order(&rig), "C<BA");
    open(&mut rig, &[("b", &golden("week.homework"))]);
    assert!(rig.says("小明: 4 of 4 tried, 2 right"));
}

#[test]
fn a_deck_is_legible() {
    Reader::each(|reader| {
        let rig = &mut reader.open(Launch::Hall);
        rig.resize(TALL);
        reader.click(rig, &["decks", "deck-new"]);
        reader.look(rig, "an empty deck");
        open(rig, &[("Week.sgf", BOOK.as_bytes())]);
        rig.wait(10.0);
        reader.look(rig, "a deck");
        reader.click(rig, &["decks-edit"]);
        rig.click("Centre,");
        reader.look(rig, "a chosen card");
        reader.click(rig, &["card-words"]);
        reader.look(rig, "a card's note");
    });
}
