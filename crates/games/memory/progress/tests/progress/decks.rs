//! Decks in storage: their rows, their cards' days, and what two windows or a backup do to them.

use gridhall_formats::Studies;
use gridhall_formats::study::Kind;
use gridhall_memory::kifu::Grade;
use gridhall_memory_decks::{Book, Card, Deck, DeckError, Homework, Mark, Pupil, limits, new_id};
use gridhall_memory_progress::{Decks, WholeGames, note_try};
use gridhall_storage::{Blob, Date, Puzzles, Reply, Solved};

use crate::*;

struct Disk(Storage<RowStore>);

impl Disk {
    fn new() -> Self {
        Self(Storage::new(&CATALOG, RowStore::default()))
    }

    fn read(&self) -> Decks {
        Practice::read(&self.0.library(), 0).unwrap().decks
    }

    fn store(&mut self, requests: impl IntoIterator<Item = Request>) {
        requests.into_iter().for_each(|request| assert_eq!(self.0.handle(request), []));
    }

    fn save(&mut self, deck: Deck) {
        self.store(self.read().save(deck).unwrap());
    }

    fn try_card(&mut self, card: &Card, grade: Grade, time: i64) {
        self.store([note_try(card.key(), grade, day(time / DAY), time)]);
    }
}

fn day(number: i64) -> Date {
    LocalTime::new(number * DAY, 0).date()
}

fn cards(sgf: &str) -> Vec<Card> {
    Book::of(Studies::read("", sgf.as_bytes(), Kind::Go, Default::default()).unwrap())
        .unwrap()
        .cards
}

/// Each is named by the point of its stone.
fn problems(points: &str) -> Deck {
    let sgf: String =
        points.split(' ').map(|point| format!("(;N[{point}]AB[{point}];B[ss])")).collect();
    Deck { cards: cards(&sgf), ..Deck::new(new_id(1), "Week 1") }
}

fn names<'a>(cards: impl Iterator<Item = &'a Card>) -> String {
    Vec::from_iter(cards.map(|card| card.name.as_str())).join(" ")
}

#[test]
fn a_released_card_keeps_its_due_date_when_its_deck_is_changed() {
    let mut disk = Disk::new();
    disk.store([keep_as_released(&drill("old"), Some("mine".into()))]);
    for time in [0, 3 * DAY] {
        disk.0.handle(Request::Start(Verified::of(&round(time, 5_000, 0))));
    }
    let due_on = |disk: &Disk, number| names(disk.read().due(day(number)).map(|it| it.1));
    assert_eq!([13, 14].map(|number| due_on(&disk, number)), ["", "old"]);

    disk.save(Deck { name: "renamed".into(), ..disk.read().own()[0].clone() });
    assert_eq!(disk.0.library().cards(), Ok(Vec::new()));
    assert_eq!([13, 14].map(|number| due_on(&disk, number)), ["", "old"]);

    // As a backup of the first release would bring it back.
    disk.store([keep_as_released(&drill("old"), Some("mine".into()))]);
    assert!(matches!(disk.read().own(), [deck] if deck.name == "renamed" && deck.cards.len() == 1));
}

#[test]
fn only_so_many_new_cards_come_each_day_and_the_first_try_of_a_day_counts() {
    let (mut disk, deck) =
        (Disk::new(), Deck { new_per_day: Some(2), ..problems("aa bb cc dd ee") });
    disk.save(deck.clone());
    let due_on = |disk: &Disk, number| names(disk.read().due(day(number)).map(|it| it.1));
    assert_eq!(due_on(&disk, 0), "aa bb");
    disk.try_card(&deck.cards[0], Grade::Lost, 10);
    disk.try_card(&deck.cards[0], Grade::Clean, 20);
    assert_eq!(due_on(&disk, 0), "bb");
    disk.try_card(&deck.cards[1], Grade::Clean, 30);
    disk.try_card(&deck.cards[1], Grade::Lost, 40);
    assert_eq!([0, 1, 3].map(|number| due_on(&disk, number)), ["", "aa cc dd", "aa bb cc dd"]);
    let decks = disk.read();
    let after = |place: usize, number| {
        decks.after(&deck, deck.cards[place].key(), day(number)).map(|it| (&*it.1.name, it.2))
    };
    assert_eq!(
        [after(1, 0), after(2, 1), after(3, 1)],
        [("cc", false), ("dd", true), ("aa", true)].map(Some)
    );
}

#[test]
fn a_game_is_due_each_day_until_all_its_stretches_are_learnt() {
    let moves: String =
        (b'a'..b'g').map(char::from).map(|it| format!(";B[a{it}];W[s{it}]")).collect();
    let (mut disk, deck) =
        (Disk::new(), Deck { cards: cards(&format!("({moves})")), ..problems("aa") });
    disk.save(deck.clone());
    let (key, mut games) = (deck.cards[0].key(), WholeGames::among(&Default::default()));
    let after_stretch = [0, 1].map(|stretch| {
        disk.store(games.note_grades(key, [(stretch, Grade::Clean)].into_iter(), day(0)));
        disk.read().schedule(key).map(|it| (it.due, it.mark))
    });
    assert_eq!(after_stretch, [(day(1), Mark::Begun), (day(3), Mark::Right)].map(Some));
}

#[test]
fn a_deck_that_comes_again_keeps_the_schedule_and_its_homework_reaches_the_teacher() {
    let ([mut teacher, mut pupil], first) = ([Disk::new(), Disk::new()], problems("aa bb cc"));
    pupil.save(Deck { id: new_id(9), ..problems("ss") });
    pupil.store(pupil.read().import(first.clone()).unwrap().requests);
    pupil.try_card(&first.cards[0], Grade::Clean, 0);
    pupil.try_card(&first.cards[1], Grade::Lost, 0);
    let mut deck = problems("dd bb aa");
    teacher.save(deck.clone());
    pupil.store(pupil.read().import(deck.clone()).unwrap().requests);
    let decks = pupil.read();
    assert_eq!(Vec::from_iter(decks.own().iter().map(|it| &*it.name)), ["Week 1", "Week 1 (2)"]);
    assert_eq!(names(decks.due_in(&decks.own()[1], day(1))), "dd bb");

    let homework = |pupil: &Disk| {
        let (decks, me) = (pupil.read(), Pupil { id: new_id(2), name: "Mei".into() });
        Homework::new(me, decks.get(&deck.id), |key| Some(decks.schedule(key)?.mark))
    };
    let earlier = homework(&pupil);
    pupil.store([Puzzles::default().note_solved(first.cards[1].key(), Solved::WithHelp)]);
    for homework in [homework(&pupil), earlier.clone()] {
        teacher.store(teacher.read().take_homework(&homework).unwrap().1);
    }
    deck = teacher.read().own()[0].clone();
    let marks =
        deck.cards.iter().map(|card| deck.results.homework[&new_id(2)].1.get(card.key()).copied());
    assert_eq!(Vec::from_iter(marks), [None, Some(Mark::Corrected), Some(Mark::Right)]);
    assert_eq!(
        Disk::new().read().take_homework(&earlier),
        Err(DeckError::OtherDeck("Week 1 (2)".into()))
    );
}

#[test]
fn two_windows_and_a_backup_each_add_their_cards_to_one_deck() {
    let mut disk = Disk::new();
    disk.save(problems("aa"));
    let replies = disk.0.handle(Request::Backup { now: 0, random: 1 });
    let Some(Reply::Backup(backup)) = replies.into_iter().next() else { panic!() };
    for (mut window, cards) in [(disk.read(), "aa bb"), (disk.read(), "cc")] {
        disk.store(window.save(problems(cards)).unwrap());
    }
    assert_eq!(names(disk.read().own()[0].cards.iter()), "cc bb");
    disk.0.handle(Request::Restore(backup.file));
    assert_eq!(disk.read().own()[0].cards.len(), 3);
    disk.store(disk.read().remove(&new_id(1)));
    assert_eq!(disk.0.library().studies_under(""), Ok(Vec::new()));
}

#[test]
fn a_backup_has_every_card_and_every_result() {
    let (mut disk, mut deck) = (Disk::new(), Deck::new(new_id(1), "Week 1"));
    deck.add(cards("(;AB[aa];B[bb])(;AB[aa];B[bb])(;AB[cc])(;B[dd])"));
    let pupil = Pupil { id: new_id(2), name: "小明".into() };
    deck.note_homework(&pupil, &[(deck.cards[0].id.clone(), Mark::Right)].into()).unwrap();
    deck.results.note_answer(&deck.cards[2], pupil, true).unwrap();
    disk.save(deck.clone());
    let Some(Reply::Backup(backup)) = disk.0.handle(Request::Backup { now: 0, random: 1 }).pop()
    else {
        panic!()
    };
    let mut other = Disk::new();
    other.0.handle(Request::Restore(backup.file));
    assert_eq!(other.read().own(), [deck]);
}

#[test]
fn the_first_rows_of_a_deck_still_open() {
    let mut disk = Disk::new();
    let file = include_bytes!("../../../../../../tests/golden/v4/decks.gridhall");
    disk.0.handle(Request::Restore(Blob(file.into())));
    let decks = disk.read();
    let [deck] = decks.own() else { panic!("{decks:?}") };
    assert_eq!(
        (names(deck.cards.iter()), deck.received.len()),
        ("Centre <b>Other Bare Ann – Bob".into(), 4)
    );
    assert_eq!(
        [deck.results.homework.len(), deck.results.in_class.len(), decks.unreadable],
        [1, 1, 0]
    );
    assert_eq!(
        decks.schedule(deck.cards[0].key()).map(|it| (it.due - it.begun).get_days()),
        Some(3)
    );
}

#[test]
fn a_reading_from_before_a_change_does_not_undo_it() {
    let mut disk = Disk::new();
    let mut window = disk.read();
    disk.store(window.save(problems("aa")).unwrap());
    let late = disk.read();
    disk.store(window.save(problems("aa bb")).unwrap());
    window.merge(late);
    assert_eq!(window.own()[0].cards.len(), 2);
    disk.save(problems("cc"));
    window.merge(disk.read());
    assert_eq!(names(window.own()[0].cards.iter()), "cc");
}

#[test]
fn a_damaged_row_costs_only_itself_and_is_counted() {
    let (mut disk, deck) = (Disk::new(), problems("aa bb"));
    disk.save(deck.clone());
    let row = format!("memory-decks/{}/card/{}", deck.id, deck.cards[0].id);
    disk.store([Request::KeepStudies(vec![(row, Some(Blob(b"{".into())))])]);
    let decks = disk.read();
    assert_eq!((names(decks.own()[0].cards.iter()), decks.unreadable), ("bb".into(), 1));
    disk.store(disk.read().remove(&deck.id));
    assert_eq!(disk.read().own(), []);
}

#[test]
fn a_change_past_a_limit_changes_nothing() {
    let (mut decks, card) = (Disk::new().read(), problems("aa").cards.remove(0));
    let deck = |id, cards| {
        let mut deck = Deck::new(new_id(id), "");
        deck.add(vec![card.clone(); cards]);
        deck
    };
    assert_eq!(decks.save(deck(0, limits::CARDS + 1)), Err(DeckError::TooManyCards));
    (0..limits::DECKS as u64)
        .for_each(|id| drop(decks.save(deck(id, if id < 2 { limits::CARDS } else { 0 })).unwrap()));
    let before = decks.clone();
    assert_eq!(
        [deck(2, 1), deck(100, 0)].map(|it| decks.save(it)),
        [DeckError::NoRoom, DeckError::TooManyDecks].map(Err)
    );
    assert!(decks == before);
}
