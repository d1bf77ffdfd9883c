//! The browser's ledger, held against SQLite and shared between tabs.

#![cfg(test)]

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use gridhall_catalog::storage::{Company, Notice, Reply, Request};
use gridhall_catalog::{Verified, daily};
use gridhall_core::{Game, GameKind, Pos, Rng, Seat, Session, Stream};
use gridhall_gomoku::{Action, Gomoku};
use gridhall_memory::{Drill, Memory, Setup};
use gridhall_sqlite::Database;
use gridhall_storage::{Archive, Clerk, Keeper, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/golden");

/// As between a page and its worker.
fn through_json<T: Serialize + DeserializeOwned>(value: T) -> T {
    serde_json::from_str(&serde_json::to_value(value).unwrap().to_string()).unwrap()
}

#[derive(Default)]
struct Tab {
    clerk: Clerk,
    heard: usize,
}

impl Tab {
    /// `store` has every row that any tab has written, in order.
    fn ask(&mut self, store: &mut Vec<Row>, request: Option<Request>) -> Vec<Reply> {
        self.clerk.hear(store[self.heard..].to_vec());
        let draft = self.clerk.draft(through_json(request));
        store.extend(draft.rows.clone());
        self.heard = store.len();
        through_json(self.clerk.commit(draft))
    }

    fn on(mut store: Vec<Row>) -> Self {
        let mut tab = Self::default();
        tab.ask(&mut store, None);
        tab
    }

    fn archive(&self) -> &dyn Archive {
        self.clerk.keeper().archive()
    }
}

fn golden_games() -> Vec<Verified> {
    let files = fs::read_dir(Path::new(GOLDEN).join("v1")).unwrap().map(|it| it.unwrap().path());
    let games: BTreeMap<_, _> = files
        .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
        .map(|path| (path.clone(), Verified::from_bytes(&fs::read(path).unwrap()).unwrap()))
        .collect();
    games.into_values().collect()
}

fn golden_drill() -> Drill {
    let drill = |game: Verified| match Session::<Memory>::replay(&game.record).ok()?.setup() {
        Setup::Shape(drill) => Some(Drill::clone(drill)),
        _ => None,
    };
    golden_games().into_iter().find_map(drill).unwrap()
}

/// The start of a game, and its first `entries` in two saves.
fn playing(game: &Verified, entries: usize, played: i64) -> Vec<Request> {
    let start = Verified::deal(game.record.game, &game.record.setup, game.record.seed).unwrap();
    let journal = &game.record.journal[..entries];
    let progress = |entries: &[_], summary| Request::Progress {
        entries: entries.to_vec(),
        summary,
        player: game.record.player.clone(),
        played,
    };
    let is_whole = entries == game.record.journal.len();
    let (first, second) = journal.split_at(entries / 2);
    let last = progress(second, if is_whole { game.summary } else { start.summary });
    vec![Request::Start(start.clone()), progress(first, start.summary), last]
}

fn any_requests(rng: &mut Rng, games: &[Verified], drill: &Drill) -> Vec<Request> {
    let mut below = |bound: usize| rng.below(bound as u32) as usize;
    let game = games[below(games.len())].clone();
    let (kind, id) = (game.record.game, below(12) as i64);
    let company = Company { others: vec!["小明".into()], place: 2, is_won: false, is_race: true };
    let day = daily::Date::new(2026, 1, 1 + below(3) as i8).unwrap();
    vec![match below(19) {
        0..4 => return playing(&game, game.record.journal.len(), below(4) as i64 * 50_000),
        4 => return playing(&game, 0, 0),
        5 => Request::Import(game),
        6 if game.summary.standing.is_over() => Request::File(game, company),
        7 => Request::FirstTry(daily::deal(GameKind::Lines, day).unwrap()),
        8 => Request::Resume(id),
        9 => Request::ResumeLatest(kind),
        10 => Request::Fetch(id),
        11 => Request::History { game: (id % 2 == 0).then_some(kind), most: id as usize },
        12 => Request::Scores(kind),
        13 => Request::Statistics(kind),
        14 => Request::Practice { utc_offset: 28_800 },
        15 => Request::Card { drill: drill.clone(), deck: (id > 3).then(|| id.to_string()) },
        16 => Request::Table { game: kind, setup: game.record.setup },
        17 => Request::Setting { name: kind.to_string(), value: id.into() },
        _ => Request::Overview,
    }]
}

#[test]
fn it_answers_every_request_as_sqlite_does() {
    let (games, drill) = (golden_games(), golden_drill());
    for seed in 0..8 {
        let (mut rng, mut desktop) =
            (Rng::new(seed, Stream::Deal), Keeper::new(Database::in_memory()));
        let (mut tab, mut store) = (Tab::default(), Vec::new());
        for request in (0..80).flat_map(|_| any_requests(&mut rng, &games, &drill)) {
            let replies = tab.ask(&mut store, Some(request.clone()));
            assert_eq!(replies, desktop.handle(request.clone()), "seed {seed}: {request:?}");
        }
        let (reloaded, desktop) = (Tab::on(store), desktop.archive());
        let history = desktop.history(None, 1_000).unwrap();
        assert!(history.len() > 12);
        assert_eq!(reloaded.archive().history(None, 1_000), Ok(history));
        assert_eq!(reloaded.archive().settings(), desktop.settings());
    }
}

fn gomoku() -> Session<Gomoku> {
    Session::new(Gomoku::PRESETS[1].1, 1).ok().unwrap()
}

fn place(session: &mut Session<Gomoku>, col: i32) -> Option<Request> {
    let (saved, seat) = (session.entry_count(), Seat(session.summary().standing.moves as u8 % 2));
    session.play(seat, Action::Place(Pos::new(0, col))).unwrap();
    let (entries, summary) = (session.entries_since(saved), session.summary());
    Some(Request::Progress { entries, summary, player: String::new(), played: 1 })
}

#[test]
fn two_tabs_on_one_game_each_keep_their_line() {
    let (mut left, mut right, store) = (Tab::default(), Tab::default(), &mut Vec::new());
    let mut ours = gomoku();
    left.ask(store, Some(Request::Start(Verified::of(&ours))));
    left.ask(store, place(&mut ours, 0));
    right.ask(store, Some(Request::ResumeLatest(GameKind::Gomoku)));
    let mut theirs = ours.clone();
    left.ask(store, place(&mut ours, 1));
    right.ask(store, place(&mut theirs, 2));
    left.ask(store, place(&mut ours, 3));
    let later = Tab::on(store.clone());
    for (id, mut line) in [(1, ours), (2, theirs)] {
        line.seen_before = true;
        assert_eq!(later.archive().load(id), Ok(Verified::of(&line)));
    }
}

#[test]
fn a_transaction_that_fails_is_told_once_and_made_good_later() {
    let (mut tab, store, mut session) = (Tab::default(), &mut Vec::new(), gomoku());
    tab.ask(store, Some(Request::Start(Verified::of(&session))));
    for (col, replies) in [(0, vec![Reply::Saving(Err(Notice::Full))]), (1, vec![])] {
        let request = place(&mut session, col);
        drop(tab.clerk.draft(request.clone()));
        assert_eq!(tab.clerk.fail(request, Notice::Full), replies);
    }
    assert_eq!(tab.ask(store, None), [Reply::Saving(Ok(()))]);
    assert_eq!(Tab::on(store.clone()).archive().load(1), Ok(Verified::of(&session)));
}

#[test]
fn a_game_goes_on_whole_after_the_store_has_been_emptied() {
    let (mut tab, store, mut session) = (Tab::default(), &mut Vec::new(), gomoku());
    tab.ask(store, Some(Request::Start(Verified::of(&session))));
    tab.ask(store, place(&mut session, 0));
    (*store, tab.heard) = (Vec::new(), 0);
    tab.clerk.forget_rows();
    tab.ask(store, place(&mut session, 1));
    let kept = Tab::on(store.clone()).archive().record(1).unwrap();
    assert_eq!(kept.journal, session.record().journal);
}

fn golden_rows() -> Vec<Row> {
    let text = fs::read_to_string(Path::new(GOLDEN).join("v1/browser-rows.jsonl")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_golden_rows_open_whole() {
    let tab = Tab::on(golden_rows());
    let stored: Vec<_> = (1..).map_while(|id| tab.archive().load(id).ok()).collect();
    let mut games = golden_games();
    // The fifth is on the board of the fourth.
    (games[4].record.seen_before, games[4].summary.assisted) = (true, true);
    assert!(stored == games);
    assert_eq!(tab.archive().cards(), Ok(vec![("定式".into(), golden_drill())]));
    assert_eq!(tab.archive().settings().unwrap()["player"], "小明");
}

#[test]
fn one_damaged_row_costs_at_most_one_game() {
    let rows = golden_rows();
    for damaged in (0..rows.len()).step_by(3) {
        let mut rows = rows.clone();
        rows[damaged].value = Some("{".into());
        let tab = Tab::on(rows);
        assert!((1..=17).filter(|&id| tab.archive().record(id).is_ok()).count() >= 16);
    }
}
