//! What each version stored becomes, or stays, the right player's.

use gridhall_gomoku_progress::{GomokuProgress, Solved};
use gridhall_link_progress::LinkProgress;
use gridhall_storage::daily::FirstTries;
use gridhall_storage::{LocalTime, OWN_PICTURES};

use crate::backups::everything;
use crate::browser::{GOLDEN, golden_drill};
use crate::*;

/// A regular player's data, from before there were players.
pub const REGULAR: &str = "v2/regular";

pub fn read(folder: &str, name: &str) -> Vec<u8> {
    fs::read(Path::new(GOLDEN).join(folder).join(name)).unwrap()
}

pub fn copy_into(target: &Path, folder: &str, names: &[&str]) {
    names.iter().for_each(|name| fs::write(target.join(name), read(folder, name)).unwrap());
}

pub fn on_sqlite(folder: &str, names: &[&str]) -> Disk {
    let target = TempDir::new().unwrap();
    copy_into(target.path(), folder, names);
    Disk::Sqlite(target)
}

pub fn in_browser(folder: &str) -> Disk {
    let disk = Disk::browser();
    let Disk::Browser(db) = &disk else { unreachable!() };
    let text = String::from_utf8(read(folder, "browser-rows.jsonl")).unwrap();
    db.log.replace(text.lines().map(|line| serde_json::from_str(line).unwrap()).collect());
    disk
}

#[test]
fn a_regulars_games_stars_card_streak_and_puzzles_are_the_first_players() {
    for disk in [on_sqlite(REGULAR, &[FILE_NAME]), in_browser(REGULAR)] {
        let mut window = disk.open();
        window.become_new("Second");
        window.handle(Request::Switch(1));
        assert_eq!(
            (window.names(), window.ids()),
            (vec!["小明".into(), "Second".into()], vec![7, 6, 5, 4, 3, 2, 1])
        );
        assert_eq!(
            window.progress::<Link, LinkProgress>().campaign.timed,
            [(1, 3), (2, 1), (3, 3)].into()
        );
        let practice = window.progress::<Memory, Practice>();
        let (deck, stones) = (&practice.decks.own()[0], practice.trainer.stones(9));
        assert_eq!((&*deck.name, deck.cards[0].drill(), stones), ("定式", Some(golden_drill()), 7));
        assert_eq!(
            window.progress::<Gomoku, GomokuProgress>().learning.puzzles.solved("28b0c8de"),
            Some(Solved::Alone)
        );

        let library = window.library();
        let overview = library.overview().unwrap();
        let tries = FirstTries::among(&overview, |time| LocalTime::new(time, 0).date());
        assert_eq!(
            (tries.streak(Date::new(2026, 1, 1).unwrap()), overview.in_progress[0].id),
            (3, 7)
        );
        let history = library.history(None, 9).unwrap();
        assert!(history.iter().all(|game| library.load(game.id).unwrap().summary == game.summary));
    }
}

#[test]
fn the_file_of_own_pictures_moves_into_the_database_but_never_over_others() {
    let disk = on_sqlite(REGULAR, &[FILE_NAME, OWN_PICTURES]);
    let Disk::Sqlite(folder) = &disk else { unreachable!() };
    let (file, kept) =
        (folder.path().join(OWN_PICTURES), [one_picture(read(REGULAR, OWN_PICTURES))]);
    assert!(disk.open().handle(Request::Pictures) == kept && !file.exists());
    fs::write(&file, "others").unwrap();
    assert!(disk.open().handle(Request::Pictures) == kept && file.exists());
}

#[test]
fn a_households_database_rows_and_backup_hold_the_same() {
    let (database, rows, restored) =
        (on_sqlite("v3", &[FILE_NAME]), in_browser("v3"), Disk::sqlite());
    restored.open().restore(&read("v3", "backup.gridhall")).unwrap();
    let expected = everything(&mut restored.open());
    assert_eq!(
        (restored.open().names(), restored.open().ids().len()),
        (vec!["小明".into(), "Ann".into()], 10)
    );
    for disk in [database, rows] {
        let mut window = disk.open();
        assert!(everything(&mut window) == expected);
        let trash = window.library().trash().unwrap();
        assert_eq!((trash.players[0].item.name.as_str(), trash.games[0].item.id), ("Gone", 3));
    }
}
