//! The schedule of a whole game's stretches.

use gridhall_memory::kifu::Grade;
use gridhall_memory_progress::{Recitals, WholeGames};
use gridhall_storage::Date;
use serde_json::{Map, Value, json};

use crate::*;

const GOLDEN: &str = include_str!("../../../../../../tests/golden/v4/whole-games.json");

fn day(number: i8) -> Date {
    Date::new(2027, 1, number).unwrap()
}

#[test]
fn a_days_worst_try_counts_and_a_stumble_comes_back_sooner() {
    let mut storage = Storage::new(&CATALOG, RowStore::default());
    let mut all = WholeGames::among(&Map::new());
    let key = all.games[0].key.clone();
    let tries = [
        (0, Grade::Clean),
        (1, Grade::Lost),
        (1, Grade::Clean),
        (2, Grade::Clean),
        (2, Grade::Shaky),
    ];
    for request in all.note_grades(&key, tries.into_iter(), day(1)) {
        storage.handle(request);
    }
    let mut stored = WholeGames::among(&Map::new());
    stored.merge(Recitals::among(&storage.library().settings().unwrap()));
    let learnt = &stored.games[0];
    assert_eq!(*learnt, all.games[0]);
    let runs = [1, 2, 3, 4].map(|number| learnt.due_run(day(number)));
    assert_eq!(runs, [None, Some(1..2), Some(1..3), Some(0..3)]);
    assert_eq!((learnt.first_new(), learnt.moves()), (Some(3), 30));
}

#[test]
fn the_golden_settings_open_whole_beside_damaged_ones() {
    let mut settings: Map<String, Value> = serde_json::from_str(GOLDEN).unwrap();
    let off_board =
        json!({"name": "", "kifu": {"size": 9, "stones": [], "moves": [["black", [9, 9]]]}});
    settings.extend([("go_game/a".into(), off_board), ("go_game/b".into(), Value::Null)]);
    let key = WholeGames::among(&Map::new()).games[0].key.clone();
    for (date, grade) in [("2027-13-01", 0), ("2027-01-01", 7), ("9999-12-31", 0)] {
        settings.insert(format!("fact/kifu/{key}/0/{date}"), json!([grade]));
    }
    let all = WholeGames::among(&settings);
    let own = &all.games[0];
    assert_eq!((own.game.name.as_str(), own.game.comments[&2].as_str()), ("定式", "A pass"));
    assert!(own.is_seen && own.stretches[0].unwrap().grade == Grade::Clean);
    assert_eq!([2, 9].map(|number| all.due_count(day(number))), [0, 1]);
    assert_eq!((all.own().count(), all.unreadable, all.games[1].is_begun()), (1, 1, false));
}
