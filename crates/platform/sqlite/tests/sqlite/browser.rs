//! The browser's rows: compared with SQLite, emptied, damaged, and as a release wrote them.

use std::collections::BTreeMap;

use gridhall_core::Avatar;
use gridhall_memory::Setup;
use gridhall_storage::{Facts, Player, RoomResult};

use crate::suite::place;
use crate::*;

pub const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/golden");

pub fn golden(name: &str) -> Verified {
    CATALOG.read(&fs::read(format!("{GOLDEN}/v1/{name}.json")).unwrap()).unwrap()
}

pub fn golden_games() -> Vec<Verified> {
    let files = fs::read_dir(Path::new(GOLDEN).join("v1")).unwrap().map(|it| it.unwrap().path());
    let mut paths: Vec<_> = files.filter(|it| it.extension() == Some("json".as_ref())).collect();
    paths.sort();
    paths.iter().map(|path| CATALOG.read(&fs::read(path).unwrap()).unwrap()).collect()
}

pub fn golden_drill() -> Drill {
    let drill = |game: Verified| match Session::<Memory>::replay(&game.record).ok()?.setup() {
        Setup::Shape(drill) => Some(Drill::clone(drill)),
        _ => None,
    };
    golden_games().into_iter().find_map(drill).unwrap()
}

/// The start of a game, and its first `entries` in two saves.
fn playing(game: &Verified, entries: usize, played: i64) -> Vec<Request> {
    let start = CATALOG.deal(game.record.game, &game.record.setup, game.record.seed).unwrap();
    let journal = &game.record.journal[..entries];
    let append = |entries: &[_], summary| Request::Append {
        entries: entries.to_vec(),
        summary,
        player: game.record.player.clone(),
        played,
    };
    let is_whole = entries == game.record.journal.len();
    let (first, second) = journal.split_at(entries / 2);
    let last = append(second, if is_whole { game.summary } else { start.summary });
    vec![Request::Start(start.clone()), append(first, start.summary), last]
}

fn any_requests(rng: &mut Rng, games: &[Verified], drill: &Drill) -> Vec<Request> {
    let mut below = |bound: usize| rng.below(bound as u32) as usize;
    let game = games[below(games.len())].clone();
    let (kind, id) = (game.record.game, below(12) as i64);
    let room = RoomResult {
        others: vec!["小明".into()],
        place: 2,
        is_won: false,
        is_race: true,
        computers: None,
        teams: None,
        rounds: Vec::new(),
    };
    let day = Date::new(2026, 1, 1 + below(3) as i8).unwrap();
    vec![match below(27) {
        0..4 => return playing(&game, game.record.journal.len(), below(4) as i64 * 50_000),
        4 => return playing(&game, 0, 0),
        5 => Request::Import(game),
        6 if game.summary.standing.is_over() => Request::AddFromRoom(1, game, room),
        7 => Request::FirstTry(CATALOG.daily_board(Lines::KIND, day).unwrap()),
        8 => Request::Resume(id),
        9 => Request::ResumeLatest(kind),
        10 => Request::Fetch(id),
        11 => Request::History { games: (id % 2 == 0).then_some(kind).into(), most: id as usize },
        12 => Request::Scores(kind),
        13 => Request::Statistics(kind),
        14 => Request::Progress { game: kind, utc_offset: 28_800 },
        15 => keep_as_released(drill, (id > 3).then(|| id.to_string())),
        16 => Request::Table { game: kind, setup: game.record.setup },
        17 => Request::Setting { name: kind.to_string(), value: id.into() },
        18 => Request::Raise(Facts::one(kind.name(), &[id])),
        19 => Request::Facts,
        20 => Request::Change(Change::AddPlayer(Player::settings(&id.to_string(), Avatar::Fox)), 0),
        21 => Request::Switch(id % 4),
        22 => Request::Change([Change::DeleteGame, Change::RecoverGame][below(2)](id), 5),
        23 => {
            Request::Change([Change::DeletePlayer, Change::RecoverPlayer][below(2)](2 + id % 3), 9)
        }
        24 => [Request::Trash, Request::Stars, Request::Change(Change::EmptyTrash, 0)][below(3)]
            .clone(),
        25 => Request::Activity { player: id % 3, utc_offset: 0 },
        _ => Request::Overview,
    }]
}

#[test]
fn it_answers_every_request_as_sqlite_does() {
    let (games, drill) = (golden_games(), golden_drill());
    for seed in 0..8 {
        let mut rng = Rng::new(seed, Stream::Deal);
        let (folder, site) = (Disk::sqlite(), Disk::browser());
        let (mut desktop, mut tab) = (folder.open(), site.open());
        for request in (0..80).flat_map(|_| any_requests(&mut rng, &games, &drill)) {
            let replies = tab.handle(request.clone());
            assert_eq!(replies, desktop.handle(request.clone()), "seed {seed}: {request:?}");
        }
        let (mut reloaded, desktop) = (site.open(), desktop.library().of(1));
        let history = desktop.history(None, 1_000).unwrap();
        assert!(history.len() > 6);
        assert_eq!(reloaded.library().history(None, 1_000), Ok(history));
        assert_eq!(reloaded.library().settings(), desktop.settings());
    }
}

#[test]
fn a_game_goes_on_whole_after_the_store_has_been_emptied() {
    let site = Disk::browser();
    let mut tab = site.open();
    let mut session = tab.start::<Gomoku>(Gomoku::PRESETS[1].1, 1);
    tab.change(&mut session, place(0));
    let Window::Tab { db, store, read } = &mut tab else { unreachable!() };
    db.log.take();
    *read = 0;
    store.forget_rows();
    tab.change(&mut session, place(1));
    assert_eq!(site.open().library().load(1).unwrap().record.journal, session.record().journal);
}

#[test]
fn each_tab_keeps_its_player_after_the_store_has_been_emptied() {
    for order in [[0, 1], [1, 0]] {
        let site = Disk::browser();
        let mut tabs = [site.open(), site.open()];
        tabs[1].become_new("Child");
        let mut sessions = tabs.each_mut().map(|tab| tab.start::<Gomoku>(Gomoku::PRESETS[1].1, 1));
        for tab in &mut tabs {
            let Window::Tab { db, store, read } = tab else { unreachable!() };
            db.log.take();
            *read = 0;
            store.forget_rows();
        }
        order.into_iter().for_each(|at| drop(tabs[at].change(&mut sessions[at], place(0))));
        let mut later = site.open();
        let library = later.library();
        let games = |id| (id, library.of(id).history(None, 9).unwrap().len());
        let found = Vec::from_iter(library.players().unwrap().iter().map(|it| games(it.id)));
        assert_eq!(found, [(1, 1), (2, 1)]);
        assert_ne!(later.names()[0], later.names()[1]);
    }
}

fn store_with(rows: Vec<Row>) -> BrowserStore {
    let mut store = BrowserStore::new(&CATALOG);
    store.apply_rows(rows);
    store
}

fn golden_rows() -> Vec<Row> {
    let text = fs::read_to_string(Path::new(GOLDEN).join("v1/browser-rows.jsonl")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_golden_rows_open_whole() {
    let store = store_with(golden_rows());
    let library = store.storage().library();
    let stored: Vec<_> = (1..).map_while(|id| library.load(id).ok()).collect();
    let mut games = golden_games();
    // The fifth is on the board of the fourth.
    (games[4].record.seen_before, games[4].summary.assisted) = (true, true);
    assert!(stored == games);
    let decks = Practice::read(&library, 0).unwrap().decks;
    let [own] = decks.own() else { panic!("{decks:?}") };
    let drills: Vec<_> = own.cards.iter().map(|card| card.drill().unwrap()).collect();
    assert_eq!((&*own.name, drills), ("定式", vec![golden_drill()]));
    assert_eq!(library.settings().unwrap()["player"], "小明");
}

#[test]
fn the_same_requests_write_the_golden_rows_byte_for_byte() {
    let setting = Request::Setting { name: "player".into(), value: "小明".into() };
    let imports = golden_games().into_iter().map(Request::Import);
    let (mut store, mut written) = (store_with(Vec::new()), BTreeMap::new());
    for request in imports.chain([setting, keep_as_released(&golden_drill(), Some("定式".into()))])
    {
        let draft = store.draft(Some(request), &|_| {});
        written.extend(draft.rows.iter().map(|row| (row.key.clone(), row.value.clone())));
        store.commit(draft);
    }
    for Row { key, value } in golden_rows() {
        // That release took an unfinished game from a file for the player's own.
        let value = value.map(|text| text.replace(r#""imported":false"#, r#""imported":true"#));
        assert_eq!(written.remove(&key), Some(value), "{key}");
    }
    assert_eq!(written, BTreeMap::new());
}

#[test]
fn one_damaged_row_costs_at_most_one_game() {
    let rows = golden_rows();
    for damaged in (0..rows.len()).step_by(3) {
        let mut rows = rows.clone();
        rows[damaged].value = Some("{".into());
        let store = store_with(rows);
        let library = store.storage().library();
        assert!((1..=17).filter(|&id| library.load(id).is_ok()).count() >= 16);
    }
}
