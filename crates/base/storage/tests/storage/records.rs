//! Records as people, editors and cheats leave them.

use gridhall_core::{Bulk, RecordError, limits};
use serde_json::{Map, Value, json};

use crate::*;

macro_rules! golden {
    ($name:literal) => {
        include_str!(concat!("../../../../../tests/golden/v1/", $name, ".json"))
    };
}

const LINK: &str = golden!("link");
const FIND: &str = golden!("memory-find");
const ALL: [&str; 6] = [
    LINK,
    FIND,
    golden!("memory-flash"),
    golden!("lines98"),
    golden!("lines-unfinished"),
    golden!("gomoku"),
];

fn read(bytes: impl AsRef<[u8]>) -> Result<Verified, RecordError> {
    CATALOG.read(bytes.as_ref())
}

/// Why the record is refused once the value at `pointer` is replaced.
fn refusal(record: &str, pointer: &str, value: Value) -> RecordError {
    let mut json: Value = record.parse().unwrap();
    *json.pointer_mut(pointer).unwrap() = value;
    read(json.to_string()).unwrap_err()
}

#[test]
fn a_file_as_windows_saves_it_reads_like_a_clean_one() {
    let marked = format!("\u{feff}{LINK}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    let variants: [Vec<u8>; 5] = [
        LINK.replace('\n', "\r\n").into(),
        marked.clone().into(),
        format!("\n\n\t{}\n\n", LINK.replace("  ", "\t")).into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for variant in variants {
        assert_eq!(read(variant).unwrap(), read(LINK).unwrap());
    }
}

#[test]
fn a_record_cut_anywhere_is_called_cut_short() {
    for length in 1..LINK.trim_end().len() {
        assert_eq!(read(&LINK.as_bytes()[..length]), Err(RecordError::CutShort), "at {length}");
    }
}

#[test]
fn what_is_no_record_is_refused_by_its_kind() {
    assert_eq!(read(" \n"), Err(RecordError::Empty));
    assert_eq!(read(vec![b' '; limits::RECORD_BYTES + 1]), Err(RecordError::TooLarge));
    for foreign in [&b"(;GM[1];B[cc])"[..], b"\x89PNG\r\n", b"[1]", br#"{"name": "package"}"#] {
        assert_eq!(read(foreign), Err(RecordError::NotARecord));
    }
    let nested = "[".repeat(100_000) + &"]".repeat(100_000);
    let deep = read(LINK.replace(r#""deal": "#, &format!(r#""deal": {nested}, "x": "#)));
    assert!(matches!(deep, Err(RecordError::Malformed(cause)) if cause.contains("recursion")));
}

#[test]
fn a_record_that_would_swell_in_memory_is_refused_before_it_is_parsed() {
    let list = |bulk: Bulk, item: &str| format!("[{}0]", item.repeat(bulk.limit()));
    for (bulk, deal) in [
        (Bulk::Objects, list(Bulk::Objects, r#"{"a":0},"#)),
        (Bulk::Lists, list(Bulk::Lists, "[0],")),
        (Bulk::Values, list(Bulk::Values, "0,")),
        (Bulk::Text, format!(r#""{}.""#, r#"\""#.repeat(Bulk::Text.limit()))),
    ] {
        let record = LINK.replace(r#""deal": "#, &format!(r#""deal": {deal}, "x": "#));
        assert_eq!(read(record), Err(RecordError::TooBulky(bulk)));
    }
}

#[test]
fn a_full_journal_of_the_bulkiest_move_is_within_the_limits() {
    let mut record = Record::from_bytes(LINK.as_bytes()).unwrap();
    record.journal = vec![record.journal[2].clone(); limits::JOURNAL_ENTRIES];
    assert!(Record::from_bytes(record.to_json().as_bytes()).is_ok());
}

#[test]
fn a_newer_version_is_named_whatever_else_has_changed() {
    let future = r#"{"format": "gridhall", "version": 2, "game": {"new": "shape"}}"#;
    assert_eq!(read(future), Err(RecordError::NewerFormat(2)));
    assert_eq!(refusal(LINK, "/rules", json!(2)), RecordError::NewerRules(2));
}

#[test]
fn a_changed_record_is_refused_with_its_cause() {
    use RecordError::*;
    let step = |step, cause: &str| IllegalStep { step, cause: cause.into() };
    for (record, pointer, value, error) in [
        (LINK, "/score", json!(9_999), WrongScore { claimed: 9_999, replayed: 730 }),
        (LINK, "/time_ms", json!(5), WrongClock),
        (LINK, "/player", json!("\u{1b}[2J"), BadName),
        (LINK, "/setup/kinds", json!(0), IllegalStart("kind-count".into())),
        (LINK, "/deal/0/0", json!(200), IllegalStart("bad-deal".into())),
        (LINK, "/journal/0/action/shuffle/0/0", Value::Null, step(1, "bad-shuffle")),
        (LINK, "/journal/2/action/pair/0", json!([99, 99]), step(3, "no-tile")),
        (LINK, "/journal/2/at", json!(0), step(3, "wrong-time")),
        (LINK, "/journal/2/seat", json!(1), step(3, "no-such-seat")),
        (FIND, "/journal/0/at", json!(10_001), step(1, "wrong-time")),
        (FIND, "/journal/0/do", json!("timeout"), step(1, "wrong-time")),
        (FIND, "/journal/2/do", json!("undo"), step(3, "nothing-to-undo")),
    ] {
        assert_eq!(refusal(record, pointer, value), error, "{pointer}");
    }
}

/// Some value inside `json`, at any depth.
fn any_part<'a>(json: &'a mut Value, rng: &mut Rng) -> &'a mut Value {
    let count = json.as_array().map_or(0, Vec::len) + json.as_object().map_or(0, Map::len);
    if count == 0 || rng.below(8) == 0 {
        return json;
    }
    let index = rng.below(count as u32) as usize;
    match json {
        Value::Array(items) => any_part(&mut items[index], rng),
        Value::Object(fields) => any_part(fields.values_mut().nth(index).unwrap(), rng),
        other => other,
    }
}

#[test]
fn no_value_in_any_place_causes_a_panic_and_what_is_accepted_round_trips() {
    let numbers = json!([0, 1, 2, -1, 20, 255, i32::MAX, i32::MIN, u64::MAX, 0.5]);
    let others = json!([null, true, "", "undo", [], [[]], {}]);
    let odd: Vec<_> = numbers.as_array().into_iter().chain(others.as_array()).flatten().collect();
    let mut rng = Rng::new(1, Stream::Deal);
    let mut accepted = 0;
    for record in ALL {
        let original: Value = record.parse().unwrap();
        for round in 0..400 {
            let mut json = original.clone();
            let field = ["", "/setup", "/deal", "/journal"][round % 4];
            *any_part(json.pointer_mut(field).unwrap(), &mut rng) = rng.pick(&odd).unwrap().clone();
            if let Ok(game) = read(json.to_string()) {
                assert_eq!(read(game.record.to_json()), Ok(game));
                accepted += 1;
            }
        }
    }
    assert!((1..400).contains(&accepted), "{accepted} of 2,400 changed records were legal");
}

/// Stored games find their score table by this text. A field that a set-up gains must therefore be
/// left out of the JSON while it has its default.
#[test]
fn the_presets_are_written_as_they_were_first_stored() {
    let presets = |game| CATALOG.presets(game).into_iter().map(move |preset| (game, preset));
    let line = |(game, (name, setup))| format!("{game} {name} {setup}\n");
    let written: String = CATALOG.kinds().flat_map(presets).map(line).collect();
    for line in include_str!("../../../../../tests/golden/v1/presets.txt").lines() {
        assert!(written.lines().any(|preset| preset == line), "{line} is not in\n{written}");
    }
}
