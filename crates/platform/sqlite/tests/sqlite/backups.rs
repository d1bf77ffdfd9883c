//! Backups: between the back ends, into what is there already, and from bad files.

use std::cell::RefCell;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use gridhall_storage::backup::{Restored, limits};
use gridhall_storage::{BackupError, Blob, Facts, Sitting};
use serde_json::json;

use crate::browser::{golden, golden_drill, golden_games};
use crate::suite::place;
use crate::*;

on_both_backends![
    a_backup_goes_to_the_other_back_end_and_back_whole,
    a_restore_adds_and_overwrites_nothing,
    a_player_is_known_again_by_key_by_name_or_by_being_the_only_one,
    a_game_that_went_on_elsewhere_goes_on_here_and_one_that_forked_is_kept_twice,
    restored_games_take_their_places_in_the_history_by_date,
    a_restore_brings_back_what_is_in_the_trash,
    a_lack_of_a_name_does_not_make_two_players_one,
    the_empty_players_blank_boards_go_with_them,
    a_backup_has_what_a_full_disk_has_not_taken,
    a_bad_backup_changes_nothing_and_says_why,
    what_is_damaged_is_named_and_the_rest_is_backed_up,
];

/// Two players, who between them have some of everything.
pub fn fill(window: &mut Window) {
    window.set("player", "小明");
    for (index, game) in golden_games().into_iter().enumerate() {
        if index == 11 {
            window.become_new("Ann");
        }
        window.handle(if index % 5 == 4 { Request::Import(game) } else { Request::Start(game) });
    }
    for player in [2, 1] {
        window.handle(Request::Switch(player));
        window.handle(keep_as_released(&golden_drill(), Some(format!("deck {player}"))));
        window.handle(keep_picture(vec![player as u8; 20_000]));
        window.handle(Request::Raise(Facts::one("puzzle/a/solved", &[player])));
        let (day, game) = (Date::new(2026, 1, 1).unwrap(), Link::KIND);
        window.handle(Request::NoteTime(Sitting { day, game, began: player, seconds: 60 }));
    }
}

/// All that the players could see.
pub fn everything(window: &mut Window) -> Value {
    let library = window.library();
    let of_player = |player: gridhall_storage::Player| {
        let library = library.of(player.id);
        let history = library.history(None, usize::MAX).unwrap();
        let records: Vec<_> = history.iter().map(|game| library.load(game.id).unwrap()).collect();
        let scores: Vec<_> = CATALOG.kinds().map(|game| library.scores(game).unwrap()).collect();
        json!([
            player,
            history,
            records,
            scores,
            library.activity(0).unwrap(),
            library.cards().unwrap()
        ])
    };
    let seen = library.players().unwrap().into_iter().map(of_player).collect::<Vec<_>>();
    json!([seen, window.handle(Request::Pictures)])
}

fn the_other(disk: &Disk) -> Disk {
    match disk {
        Disk::Sqlite(_) => Disk::browser(),
        Disk::Browser(_) => Disk::sqlite(),
    }
}

fn a_backup_goes_to_the_other_back_end_and_back_whole(disk: &Disk) {
    let (other, third) = (the_other(disk), the_other(&the_other(disk)));
    let mut first = disk.open();
    fill(&mut first);
    // A gap among the ids stays, so a game keeps its id.
    first.apply(Change::DeleteGame(3)).unwrap();
    first.set("room_pass_1234", "a secret");
    let file = first.backup().file.0;
    first.set("room_pass_1234", Value::Null);
    // Looking for the page may have taken a setting, which does not make the empty player anybody.
    other.open().set("theme", Value::Null);

    let restored = other.open().restore(&file).unwrap();
    assert_eq!(
        restored,
        Restored { players: 2, games: 16, cards: 2, pictures: 2, facts: 2, ..Restored::default() }
    );
    assert_eq!(everything(&mut other.open()), everything(&mut first));
    assert_eq!(other.open().restore(&file), Ok(Restored::default()));
    let back = other.open().backup().file.0;
    third.open().restore(&back).unwrap();
    assert_eq!(everything(&mut third.open()), everything(&mut first));
    assert_eq!(first.restore(&back), Ok(Restored::default()));
}

/// The backup of a store in which `fill` has been at work.
pub fn backup_of(fill: impl FnOnce(&mut Window)) -> Vec<u8> {
    let disk = Disk::browser();
    let mut window = disk.open();
    fill(&mut window);
    window.backup().file.0
}

fn a_restore_adds_and_overwrites_nothing(disk: &Disk) {
    let set_up = |window: &mut Window, number: i64| {
        window.set("player", "Ann");
        window.set("volume", number);
        window.set(&format!("only_{number}"), true);
        window.set("gomoku_puzzles", json!({ "both": number == 1, number.to_string(): true }));
        window.handle(keep_as_released(&golden_drill(), Some(number.to_string())));
        window.handle(keep_picture(vec![number as u8]));
        window.handle(Request::Raise(Facts::one("up", &[number])));
        window.handle(Request::Raise(Facts::one("down", &[-number])));
    };
    let (file, mut window) = (backup_of(|it| set_up(it, 2)), disk.open());
    set_up(&mut window, 1);
    assert_eq!(
        window.restore(&file),
        Ok(Restored { facts: 1, pictures_left_out: 1, ..Restored::default() })
    );
    let mut settings = window.library().settings().unwrap();
    settings.retain(|name, _| !name.starts_with("fact/backup"));
    let expected = json!({
        "player": "Ann", "volume": 1, "only_1": true, "only_2": true, "fact/up": [2], "fact/down": [-1],
        "gomoku_puzzles": { "both": true, "1": true, "2": true },
    });
    assert_eq!(Value::Object(settings), expected);
    assert_eq!(window.library().cards().unwrap()[0].0, "1");
    assert_eq!(window.handle(Request::Pictures), [one_picture(vec![1])]);
}

fn a_player_is_known_again_by_key_by_name_or_by_being_the_only_one(disk: &Disk) {
    let mut window = disk.open();
    window.handle(Request::Start(golden("link")));
    let lone = backup_of(|it| it.set("theme", "dark"));
    window.restore(&lone).unwrap();
    window.set("player", "Ann");
    assert_eq!((window.names(), window.ids()), (vec!["Ann".into()], vec![1]));

    let two = backup_of(|it| {
        it.set("player", "Bob");
        it.become_new("ANN");
        it.handle(Request::Start(golden("gomoku")));
    });
    assert_eq!(window.restore(&two).unwrap().players, 1);
    assert_eq!((window.names(), window.ids()), (vec!["Ann".into(), "Bob".into()], vec![2, 1]));

    window.set("player", "Annie");
    window.become_new("Ann");
    assert_eq!(
        [&lone, &two].map(|file| window.restore(file)),
        [(); 2].map(|()| Ok(Restored::default()))
    );
}

fn a_game_that_went_on_elsewhere_goes_on_here_and_one_that_forked_is_kept_twice(disk: &Disk) {
    let played = |window: &mut Window, columns: &[i32]| {
        let mut session = window.start::<Gomoku>(Gomoku::PRESETS[1].1, 1);
        columns.iter().for_each(|&col| drop(window.change(&mut session, place(col))));
    };
    let moves = |window: &mut Window| {
        let games = window.library().history(None, 9).unwrap();
        Vec::from_iter(games.iter().map(|game| game.summary.standing.moves))
    };
    let mut window = disk.open();
    played(&mut window, &[0, 1]);
    for (columns, added, expected) in [
        (&[0][..], 0, vec![2]),
        (&[0, 1, 2], 1, vec![3]),
        (&[0, 1, 5, 6], 1, vec![4, 3]),
        (&[0, 1, 5, 6], 0, vec![4, 3]),
    ] {
        let restored = window.restore(&backup_of(|it| played(it, columns))).unwrap();
        assert_eq!((restored.games, moves(&mut window)), (added, expected), "{columns:?}");
    }
    assert!([1, 2].into_iter().all(|id| window.library().load(id).is_ok()));

    // An undo from the end of a game must not take the place of its result.
    let won = golden("gomoku");
    let mut undone = Session::<Gomoku>::replay(&won.record).unwrap();
    undone.undo().unwrap();
    window.handle(Request::Start(won));
    window
        .restore(&backup_of(|it| drop(it.handle(Request::Start(Verified::of(&undone))))))
        .unwrap();
    assert_eq!(moves(&mut window), [22, 23, 4, 3]);
}

fn restored_games_take_their_places_in_the_history_by_date(disk: &Disk) {
    let play_at = |window: &mut Window, times: &[i64]| {
        for &started in times {
            let mut game = golden("link");
            game.record.started = started;
            window.handle(Request::Start(game));
        }
    };
    let mut window = disk.open();
    // The clock was put back before the last.
    play_at(&mut window, &[10, 30, 50, 45]);
    window.restore(&backup_of(|it| play_at(it, &[20, 40, 60]))).unwrap();
    let games = window.library().history(None, 9).unwrap();
    assert_eq!(Vec::from_iter(games.iter().map(|game| game.played)), [60, 45, 50, 40, 30, 20, 10]);
}

fn a_restore_brings_back_what_is_in_the_trash(disk: &Disk) {
    let mut window = disk.open();
    fill(&mut window);
    let (file, before) = (window.backup().file.0, everything(&mut window));
    window.apply(Change::DeleteGame(1)).unwrap();
    window.apply(Change::DeleteEverything).unwrap();
    assert_eq!(window.restore(&file), Ok(Restored { players: 2, games: 1, ..Restored::default() }));
    assert_eq!(everything(&mut disk.open()), before);
}

fn a_lack_of_a_name_does_not_make_two_players_one(disk: &Disk) {
    let mut window = disk.open();
    window.handle(Request::Start(golden("link")));
    let named = backup_of(|it| it.set("player", "Ann"));
    let nameless = backup_of(|it| drop(it.handle(Request::Start(golden("gomoku")))));
    for (file, added) in [(&named, 1), (&nameless, 1), (&nameless, 0)] {
        assert_eq!(window.restore(file).unwrap().players, added);
    }
    assert_eq!(
        (window.names(), window.ids()),
        (["", "Ann", "(2)"].map(String::from).into(), vec![1])
    );
}

fn the_empty_players_blank_boards_go_with_them(disk: &Disk) {
    let mut window = disk.open();
    window.start::<Gomoku>(Gomoku::PRESETS[1].1, 1);
    window.restore(&backup_of(|it| drop(it.handle(Request::Start(golden("link")))))).unwrap();
    let games = window.library().history(None, 9).unwrap();
    assert_eq!(Vec::from_iter(games.iter().map(|it| it.game)), [Link::KIND]);
}

fn a_backup_has_what_a_full_disk_has_not_taken(disk: &Disk) {
    let mut window = disk.open();
    let mut session = window.start::<Gomoku>(Gomoku::PRESETS[1].1, 1);
    window.change(&mut session, place(0));
    disk.set_full(true);
    window.change(&mut session, place(1));
    window.handle(Request::Start(golden("link")));
    window.set("player", "Ann");
    window.handle(keep_as_released(&golden_drill(), Some("deck".into())));
    window.handle(keep_picture(vec![1]));
    window.handle(Request::Raise(Facts::one("puzzle/a/solved", &[1])));
    let (file, other) = (window.backup().file.0, the_other(disk));
    let added =
        Restored { players: 1, games: 2, cards: 1, pictures: 1, facts: 1, ..Restored::default() };
    assert_eq!(other.open().restore(&file), Ok(added));
    assert_eq!(other.open().library().load(1).unwrap().record.journal, session.record().journal);
    disk.set_full(false);
    window.retry();
    assert_eq!((window.restore(&file), other.open().ids()), (Ok(Restored::default()), vec![2, 1]));
}

fn packed(text: &str) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

fn a_bad_backup_changes_nothing_and_says_why(disk: &Disk) {
    let (file, mut text) = (backup_of(fill), String::new());
    GzDecoder::new(&file[..]).read_to_string(&mut text).unwrap();
    let mut window = disk.open();
    window.handle(Request::Start(golden("link-duel")));
    let before = everything(&mut window);
    let mut error_of = |file: &[u8]| match window.restore(file) {
        Err(Refusal::Backup(BackupError::Damaged(_))) => BackupError::Damaged(String::new()),
        Err(Refusal::Backup(error)) => error,
        other => panic!("{other:?}"),
    };
    let damaged = BackupError::Damaged(String::new());
    for length in (0..file.len()).step_by(file.len() / 12).chain([1, file.len() - 1]) {
        assert_eq!(error_of(&file[..length]), BackupError::CutShort, "{length}");
    }
    for at in (40..file.len()).step_by(file.len() / 12).chain([file.len() - 6]) {
        let mut flipped = file.clone();
        flipped[at] ^= 0x10;
        error_of(&flipped);
    }
    let edited = |from: &str, to: &str| packed(&text.replacen(from, to, 1));
    let endless = packed(&(text.clone() + &" ".repeat(limits::LINE_BYTES + 1)));
    let large = format!(r#""content":"{}"#, "A".repeat(limits::PICTURE_LINE_BYTES));
    let heavy = format!("[{}]", vec![r#"{"a":"b"}"#; 205_000].join(","));
    for (file, expected) in [
        (b"{}".to_vec(), BackupError::NotABackup),
        (packed("(;GM[1])"), BackupError::NotABackup),
        (edited(r#""version":1"#, r#""version":2"#), BackupError::Newer(2)),
        (edited(r#""games":17"#, r#""games":200001"#), BackupError::TooManyGames),
        (edited(r#""games":17"#, r#""games":16"#), damaged.clone()),
        (edited(r#""id":17,"owner":2"#, r#""id":17,"owner":7"#), damaged.clone()),
        (edited(r#"{"player":{"id":2"#, r#"{"player":{"id":1"#), damaged.clone()),
        (edited("tiles.png", "../other.png"), damaged.clone()),
        (edited(r#""content":""#, &large), BackupError::TooLarge(limits::PICTURE_LINE_BYTES)),
        (edited(r#""settings":{"#, &format!(r#""settings":{{"a":{heavy},"#)), damaged.clone()),
        (edited(r#""deal":"#, &format!(r#""deal":{heavy},"a":"#)), damaged.clone()),
        (file.repeat(2), damaged),
        (endless, BackupError::TooLarge(limits::LINE_BYTES)),
    ] {
        assert_eq!(error_of(&file), expected);
    }
    assert!(everything(&mut window) == before && everything(&mut disk.open()) == before);
}

fn what_is_damaged_is_named_and_the_rest_is_backed_up(disk: &Disk) {
    let mut window = disk.open();
    for name in ["link", "gomoku", "lines98"] {
        window.handle(Request::Start(golden(name)));
    }
    // A restore would refuse these.
    let (mut game, long) = (golden("link-duel"), "a".repeat(20_000));
    game.record.player.clone_from(&long);
    window.handle(Request::Start(game));
    window.handle(keep_as_released(&golden_drill(), Some(long.clone())));
    window.set("long", long);
    window.handle(keep_picture(vec![1]));
    disk.edit("UPDATE journal SET entry = '0' WHERE game_id = 1", ("journal/1/0", "", 0.into()));
    disk.edit("UPDATE games SET setup = '{' WHERE id = 2", ("game/2", "", 0.into()));
    disk.edit("UPDATE pictures SET value = '0'", ("picture/tiles.png", "", 0.into()));
    match disk {
        Disk::Sqlite(folder) => run_sql(folder, "INSERT INTO settings VALUES ('cut', '{', 1)"),
        Disk::Browser(db) => {
            db.log.borrow_mut().push(Row { key: "setting/cut".into(), value: Some("{".into()) });
        }
    }
    let backup = disk.open().backup();
    assert_eq!((backup.games, backup.left_out, backup.others_left_out), (1, vec![1, 2, 4], 4));
    assert_eq!(the_other(disk).open().restore(&backup.file.0).unwrap().games, 1);
}

#[test]
fn a_restore_that_fills_the_disk_changes_nothing() {
    for disk in [Disk::sqlite(), Disk::browser()] {
        let mut window = disk.open();
        disk.set_full(true);
        assert!(matches!(window.restore(&backup_of(fill)), Err(Refusal::NotSaved(_))));
        assert_eq!((window.names(), window.ids()), (vec![String::new()], vec![]));
    }
}

#[test]
fn both_directions_report_how_far_they_have_come() {
    let (file, shares) = (Blob(backup_of(fill)), RefCell::new(Vec::new()));
    let mut storage = Storage::new(&CATALOG, Database::in_memory());
    for request in [Request::Restore(file), Request::Backup { now: 0, random: 0 }] {
        storage.handle_and_report(request, &|share| shares.borrow_mut().push(share));
        assert_eq!(shares.take(), Vec::from_iter((0..17).map(|done| done as f32 / 17.0)));
    }
}
