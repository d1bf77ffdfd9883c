//! Players, their household's score tables, and the trash, on both back ends.

use gridhall_core::Avatar;
use gridhall_link_progress::{Campaign, LinkProgress};
use gridhall_storage::{HistoryFilter, MOST_PLAYERS, Only, Player, Sitting, TRASH_DAYS, Trash};

use crate::browser::{golden, golden_drill};
use crate::suite::{place, win_link};
use crate::*;

on_both_backends![
    each_player_has_their_own_games_stars_cards_settings_and_pictures,
    a_name_is_text_and_must_be_free_and_there_is_a_limit,
    the_tables_are_the_households_with_each_players_own_best,
    a_daily_board_is_new_to_each_player_but_not_after_deleting_a_try,
    what_waits_to_be_written_stays_with_its_player,
    a_deleted_game_counts_for_nothing_until_it_is_back_and_expires,
    deleting_everything_leaves_an_empty_player_who_gives_way_again,
    erasing_a_player_leaves_nothing_of_theirs,
    playing_on_in_one_window_brings_back_what_another_has_deleted,
    a_player_who_comes_back_gets_a_number_if_the_name_has_been_taken,
    the_history_is_filtered,
    the_sittings_of_a_day_add_up,
];

const DAY: i64 = 86_400;

fn trash(window: &mut Window) -> Trash {
    window.library().trash().unwrap()
}

fn each_player_has_their_own_games_stars_cards_settings_and_pictures(disk: &Disk) {
    let mut window = disk.open();
    window.handle(Request::Start(golden("link-level")));
    window.handle(Request::Start(golden("lines-unfinished")));
    window.handle(keep_as_released(&golden_drill(), Some("mine".into())));
    window.handle(keep_picture(vec![1, 2]));
    window.set("theme", "dark");
    window.set("language", "zh-CN");
    let child = window.become_new("豆豆");

    assert_eq!(window.progress::<Link, LinkProgress>().campaign, Campaign::default());
    assert_eq!((window.ids(), window.library().cards()), (vec![], Ok(vec![])));
    assert_eq!(window.handle(Request::Pictures), [Reply::Pictures(Vec::new())]);
    assert_eq!(
        window.handle(Request::ResumeLatest(Lines::KIND)),
        [Reply::NothingToResume(Lines::KIND)]
    );
    assert_eq!(window.handle(Request::Resume(2)), [Reply::NotOpened(Failure::NoSuchGame(2))]);
    let settings = window.library().settings().unwrap();
    assert_eq!((settings.get("theme"), &settings["language"]), (None, &"zh-CN".into()));
    window.handle(keep_as_released(&golden_drill(), Some("theirs".into())));
    window.handle(Request::Start(golden("gomoku")));

    let mut later = disk.open();
    assert_eq!(later.library().last_player(), Ok(child));
    assert_eq!((later.ids(), later.library().cards().unwrap()[0].0.as_str()), (vec![2, 1], "mine"));
    assert_eq!(later.handle(Request::Pictures), [one_picture(vec![1, 2])]);
    let stars =
        later.progress::<Link, LinkProgress>().campaign.timed.into_values().map(u32::from).sum();
    assert!(stars > 0);
    assert_eq!(later.library().stars(), Ok(vec![(1, stars), (child, 0)]));
}

fn a_name_is_text_and_must_be_free_and_there_is_a_limit(disk: &Disk) {
    let mut window = disk.open();
    let mut add =
        |name: &str| window.apply(Change::AddPlayer(Player::settings(name, Avatar::Cat))).map(drop);
    let awkward = ["'); DROP TABLE games;--", "of/2/setting/x", "<b>\"{$x}\\", "Émile"];
    assert_eq!(awkward.map(&mut add), [(); 4].map(Ok));
    assert_eq!(add(" éMILE\u{202e} "), Err(Refusal::NameTaken("Émile".into())));
    assert_eq!(add(" \u{200b}"), Err(Refusal::NoName));
    (5..MOST_PLAYERS).for_each(|number| add(&number.to_string()).unwrap());
    assert_eq!(add("one more"), Err(Refusal::TooManyPlayers));
    assert_eq!(disk.open().names()[1..5], awkward);

    let rename = |name| Change::Set(2, Player::settings(name, Avatar::Cat));
    assert_eq!(window.apply(rename("émile")), Err(Refusal::NameTaken("Émile".into())));
    assert_eq!(window.apply(rename("Ann")).unwrap().players[1].name, "Ann");
}

fn the_tables_are_the_households_with_each_players_own_best(disk: &Disk) {
    let mut window = disk.open();
    (1..=10).for_each(|run| win_link(&mut window, "Mum", run, false));
    let child = window.become_new("Child");
    for time in [5_000, 3_000] {
        win_link(&mut window, "", time, false);
    }
    win_link(&mut window, "", 1_000, true);
    let table = window.library().scores(Link::KIND).unwrap().tables.remove(0);
    let owners =
        |list: &[gridhall_storage::Listing]| Vec::from_iter(list.iter().map(|it| it.owner));
    assert_eq!((owners(&table.unassisted), owners(&table.assisted)), (vec![1; 10], vec![child]));
    assert_eq!(Vec::from_iter(table.own_bests.iter().map(|it| it.summary.time)), [3_000]);
    assert!(table.best(child, false) < table.best(1, false) && table.best(1, true).is_none());

    window.apply(Change::DeletePlayer(1)).unwrap();
    let table = window.library().scores(Link::KIND).unwrap().tables.remove(0);
    assert_eq!((owners(&table.unassisted), table.own_bests), (vec![child; 2], vec![]));
}

fn a_daily_board_is_new_to_each_player_but_not_after_deleting_a_try(disk: &Disk) {
    let mut window = disk.open();
    let board = CATALOG.daily_board(Lines::KIND, Date::new(2026, 1, 1).unwrap()).unwrap();
    window.handle(Request::FirstTry(board.clone()));
    window.become_new("Child");
    window.handle(Request::FirstTry(board.clone()));
    let is_assisted = |window: &mut Window, id| window.library().find(id).unwrap().summary.assisted;
    assert!(!is_assisted(&mut window, 1) && !is_assisted(&mut window, 2));
    window.apply(Change::DeleteGame(2)).unwrap();
    window.handle(Request::FirstTry(board));
    assert!(!is_assisted(&mut window, 1) && is_assisted(&mut window, 3));
}

fn what_waits_to_be_written_stays_with_its_player(disk: &Disk) {
    let mut window = disk.open();
    let child = window.become_new("Child");
    let mut session = window.start::<Gomoku>(Gomoku::PRESETS[1].1, 1);
    disk.set_full(true);
    window.change(&mut session, place(0));
    window.set("theme", "dark");
    window.handle(Request::Switch(1));
    assert_eq!(
        window.handle(Request::ResumeLatest(Gomoku::KIND)),
        [Reply::NothingToResume(Gomoku::KIND)]
    );
    let [Reply::Switched(profile)] = &window.handle(Request::Switch(child))[..] else { panic!() };
    assert_eq!(profile.settings["theme"], "dark");
    window.handle(Request::Switch(1));
    disk.set_full(false);
    window.retry();

    let mut later = disk.open();
    assert!(later.ids().is_empty() && later.library().settings().unwrap().is_empty());
    let library = later.library().of(child);
    assert_eq!(library.history(None, 9).unwrap()[0].summary.standing.moves, 1);
    assert_eq!(library.settings().unwrap()["theme"], "dark");
}

fn a_deleted_game_counts_for_nothing_until_it_is_back_and_expires(disk: &Disk) {
    let mut window = disk.open();
    for name in ["link-level", "memory-find"] {
        window.handle(Request::Start(golden(name)));
    }
    let everything = |window: &mut Window| {
        let scores = window.library().scores(Link::KIND).unwrap().tables.len();
        (
            window.ids(),
            window.progress::<Link, LinkProgress>().campaign.timed.len(),
            scores,
            window.progress::<Memory, Practice>().rounds,
        )
    };
    assert_eq!(everything(&mut window), (vec![2, 1], 1, 1, 1));
    for (id, day) in [(1, 0), (2, 1)] {
        window.apply_at(Change::DeleteGame(id), day * DAY).unwrap();
    }
    assert_eq!(everything(&mut window), (vec![], 0, 0, 0));
    assert_eq!(window.apply(Change::DeleteGame(1)), Err(Failure::NoSuchGame(1).into()));
    let days_left =
        trash(&mut window).games.into_iter().map(|it| (it.item.id, it.days_left(3 * DAY)));
    assert_eq!(Vec::from_iter(days_left), [(2, 28), (1, 27)]);

    window.apply_at(Change::EraseExpired, TRASH_DAYS * DAY - 1).unwrap();
    window.apply(Change::RecoverGame(1)).unwrap();
    assert_eq!(everything(&mut window), (vec![1], 1, 1, 0));
    window.apply_at(Change::EraseExpired, (TRASH_DAYS + 1) * DAY).unwrap();
    assert_eq!(window.apply(Change::RecoverGame(2)), Err(Failure::NoSuchGame(2).into()));
    assert_eq!(
        (disk.open().library().load(2), window.ids()),
        (Err(Failure::NoSuchGame(2)), vec![1])
    );
}

fn deleting_everything_leaves_an_empty_player_who_gives_way_again(disk: &Disk) {
    let mut window = disk.open();
    window.set("player", "Grandpa");
    window.set("text_size", "largest");
    window.handle(Request::Start(golden("link")));
    window.apply(Change::AddPlayer(Player::settings("Child", Avatar::Boy))).unwrap();
    let household = window.apply(Change::DeleteEverything).unwrap();
    assert_eq!((household.current, window.names(), window.ids()), (3, vec![String::new()], vec![]));
    assert_eq!(window.library().settings().unwrap()["text_size"], "largest");
    assert_eq!(trash(&mut disk.open()).players.len(), 2);

    assert_eq!(window.apply(Change::RecoverPlayer(1)).unwrap().current, 1);
    window.apply(Change::RecoverPlayer(2)).unwrap();
    assert_eq!((window.names(), window.ids()), (vec!["Grandpa".into(), "Child".into()], vec![1]));
    assert_eq!(trash(&mut window), Trash::default());
    assert_eq!(window.become_new("Next"), 4);
}

fn erasing_a_player_leaves_nothing_of_theirs(disk: &Disk) {
    let mut window = disk.open();
    let id = window.become_new("Secretive");
    let mut game = golden("memory-find");
    game.record.player = "Secretive".into();
    window.handle(Request::Start(game));
    window.handle(keep_as_released(&golden_drill(), Some("Secretive".into())));
    window.handle(keep_picture(vec![1]));
    window.progress::<Memory, Practice>();
    window.apply(Change::DeletePlayer(id)).unwrap();
    window.apply(Change::EmptyTrash).unwrap();
    assert_eq!(window.apply(Change::RecoverPlayer(id)), Err(Refusal::NoSuchPlayer));
    drop(window);
    match disk {
        Disk::Sqlite(folder) => {
            let file = fs::read(folder.path().join(FILE_NAME)).unwrap();
            assert!(!file.windows(9).any(|bytes| bytes == b"Secretive"));
        }
        Disk::Browser(db) => {
            let rows = db.log.take().into_iter().map(|row| (row.key, row.value));
            let mut left = std::collections::BTreeMap::from_iter(rows);
            left.retain(|key, value| value.is_some() && !key.starts_with("count/"));
            assert_eq!(Vec::from_iter(left.into_keys()), ["player/1"]);
        }
    }
}

fn playing_on_in_one_window_brings_back_what_another_has_deleted(disk: &Disk) {
    for changes in [vec![Change::DeleteGame(1)], vec![Change::DeleteEverything, Change::EmptyTrash]]
    {
        let (mut playing, mut tidying) = (disk.open(), disk.open());
        let mut session = playing.start::<Gomoku>(Gomoku::PRESETS[1].1, 1);
        playing.change(&mut session, place(0));
        changes.into_iter().for_each(|change| drop(tidying.apply(change).unwrap()));
        playing.change(&mut session, place(1));
        let game = disk.open().library().history(None, 1).unwrap().remove(0);
        assert_eq!(
            (game.summary.standing.moves, tidying.library().find(game.id).is_ok()),
            (2, true)
        );
    }
}

fn the_history_is_filtered(disk: &Disk) {
    let mut window = disk.open();
    for name in ["lines98", "lines-unfinished", "link"] {
        window.handle(Request::Start(golden(name)));
    }
    let room = serde_json::json!({ "others": [], "place": 1, "is_won": true, "is_race": false });
    window.handle(Request::AddFromRoom(1, golden("gomoku"), serde_json::from_value(room).unwrap()));
    for (game, only, ids) in [
        (None, Only::Unfinished, vec![2]),
        (None, Only::Finished, vec![4, 3, 1]),
        (Some(Lines::KIND), Only::Finished, vec![1]),
        (None, Only::InRooms, vec![4]),
    ] {
        let games = window.library().history(HistoryFilter { game, only: Some(only) }, 9).unwrap();
        assert_eq!(Vec::from_iter(games.iter().map(|game| game.id)), ids);
    }
}

fn the_sittings_of_a_day_add_up(disk: &Disk) {
    let day = Date::new(2026, 1, 1).unwrap();
    for (began, seconds) in [(1, 30), (1, 60), (2, 100)] {
        disk.open().handle(Request::NoteTime(Sitting { day, game: Lines::KIND, began, seconds }));
    }
    let games = disk.open().library().activity(0).unwrap().games;
    assert_eq!(
        Vec::from_iter(games.iter().map(|it| it.seconds.get(&day))),
        [None, Some(&160), None, None]
    );
}

fn a_player_who_comes_back_gets_a_number_if_the_name_has_been_taken(disk: &Disk) {
    const NAME: &str = "abcdefghijklmnopqrstuvwx";
    let mut window = disk.open();
    let first = window.become_new(NAME);
    let file = window.backup().file.0;
    window.apply(Change::DeletePlayer(first)).unwrap();
    let second = window.become_new(NAME);
    window.apply(Change::DeletePlayer(second)).unwrap();
    window.become_new(NAME);
    window.apply(Change::RecoverPlayer(second)).unwrap();
    window.restore(&file).unwrap();
    assert_eq!(window.names()[1..], ["abcdefghijklmnopqrst (3)", "abcdefghijklmnopqrst (2)", NAME]);
}
