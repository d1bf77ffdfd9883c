//! Databases that are damaged, newer or out of reach.

use std::path::PathBuf;

use crate::*;

const GOLDEN: &[u8] = include_bytes!("../../../../../tests/golden/v1/gridhall.db");

fn folder_with(bytes: &[u8]) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(FILE_NAME);
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

fn altered(sql: &str) -> Vec<u8> {
    let (folder, path) = folder_with(GOLDEN);
    run_sql(&folder, sql);
    fs::read(path).unwrap()
}

#[test]
fn a_damaged_database_is_set_aside_byte_for_byte_and_never_over_another() {
    let mut scribbled = GOLDEN.to_vec();
    scribbled[8_192..20_000].fill(0x55);
    let damaged = [
        b"These are not the games you saved.".to_vec(),
        GOLDEN[..GOLDEN.len() / 2].to_vec(),
        scribbled,
        altered("DROP TABLE journal"),
        altered("ALTER TABLE games DROP COLUMN player"),
        altered("PRAGMA application_id = 7; PRAGMA user_version = 7"),
    ];
    let (folder, path) = folder_with(&[]);
    let kept_as = |number| folder.path().join(format!("gridhall-damaged-{number}.db"));
    for (number, bytes) in (1..).zip(&damaged) {
        fs::write(&path, bytes).unwrap();
        let (database, notices) = Database::open(folder.path());
        assert_eq!(notices, [Notice::SetAside(kept_as(number).display().to_string())]);
        assert_eq!(Library::new(&CATALOG, &database).history(None, 1), Ok(vec![]));
    }
    for (number, bytes) in (1..).zip(&damaged) {
        assert!(fs::read(kept_as(number)).unwrap() == *bytes);
    }
    assert_eq!(Database::open(folder.path()).1, []);
}

#[test]
fn a_newer_database_is_left_untouched() {
    let newer = altered("PRAGMA user_version = 99");
    let (folder, path) = folder_with(&newer);
    assert_eq!(Database::open(folder.path()).1, [Notice::Newer]);
    assert!(fs::read(path).unwrap() == newer);
}

#[test]
fn a_folder_that_cannot_be_made_gives_a_database_that_still_works() {
    let (_folder, file) = folder_with(&[]);
    let (database, notices) = Database::open(&file.join("inside a file"));
    assert!(matches!(notices[..], [Notice::CannotSave(_)]), "{notices:?}");
    assert_eq!(Library::new(&CATALOG, &database).history(None, 1), Ok(vec![]));
}

/// Version 1 cannot be migrated while it is locked, and version 2 need not be.
#[test]
fn a_database_that_is_locked_at_the_start_shows_its_games_and_saves_once_it_is_free() {
    let new_game = Verified::of(&Session::<Lines>::new(Lines::PRESETS[0].1, 12_345).unwrap());
    for is_migrated in [false, true] {
        let (folder, path) = folder_with(GOLDEN);
        is_migrated.then(|| Database::open(folder.path()));
        let other = rusqlite::Connection::open(&path).unwrap();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        let mut window = Window::sqlite(folder.path(), &CATALOG);
        assert_eq!(window.library().history(None, 99).unwrap().len(), 14);
        let replies = window.handle(Request::Import(new_game.clone()));
        let replies = &replies[1..];
        assert!(matches!(replies, [Reply::Saving(Err(Notice::CannotSave(_)))]), "{replies:?}");

        drop(other);
        assert_eq!(window.retry(), [Reply::Saving(Ok(()))]);
        for mut window in [window, Window::sqlite(folder.path(), &CATALOG)] {
            assert_eq!(window.library().history(None, 99).unwrap().len(), 15);
        }
    }
}
