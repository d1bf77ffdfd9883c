//! The rating, the choice of puzzles, and a game as a study.

#![cfg(test)]

use std::sync::LazyLock;

use gridhall_core::{Game, Seat, Session, Stone};
use gridhall_gomoku::{Action, Gomoku, Level, OpeningRule, Setup, point_named};
use gridhall_gomoku_progress::*;
use gridhall_gomoku_teaching::{PUZZLES, Theme};
use gridhall_storage::{Catalog, Date, Progress, Request, RowStore, Storage, StoredGame, Verified};

const DAY: Date = Date::constant(2027, 1, 1);

static CATALOG: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::new(vec![StoredGame::of::<Gomoku, GomokuProgress>()]));

/// `results` has `w` for a win, `l` for a loss, and `a` for an assisted win.
fn after(level: Level, results: &str) -> Option<Level> {
    let mut storage = Storage::new(&CATALOG, RowStore::default());
    for (seed, result) in (1..).zip(results.chars()) {
        let setup = Setup { computer: Some(level), ..Gomoku::PRESETS[0].1 };
        let mut session = Session::<Gomoku>::new(setup, seed).unwrap();
        session.seen_before = result == 'a';
        session.play(Seat((result != 'l').into()), Action::Resign).unwrap();
        storage.handle(Request::Start(Verified::of(&session)));
    }
    GomokuProgress::read(&storage.library(), 0).unwrap().games.rating.map(Rating::fair_level)
}

fn played(setup: Setup, actions: impl IntoIterator<Item = Action>) -> Session<Gomoku> {
    let mut session = Session::<Gomoku>::new(setup, 1).unwrap();
    for action in actions {
        session.play(session.game().view(Seat::FIRST).actor(), action).unwrap();
    }
    session
}

fn stones(names: &str) -> Vec<Action> {
    names.split(' ').map(|name| Action::Place(point_named(15, name).unwrap())).collect()
}

#[test]
fn the_rating_leads_to_a_fair_opponent_and_assisted_games_do_not_count() {
    assert_eq!(
        ["", "a", "l", "w", "wl"].map(|results| after(1, results)),
        [None, None, Some(0), Some(2), Some(1)]
    );
    assert_eq!(
        [after(7, "w"), after(9, "l"), after(-2, "lll"), after(-2, "ww")],
        [7, 1, -2, -1].map(Some)
    );
}

#[test]
fn a_game_gives_its_opening_and_its_missed_win_also_from_the_stored_report() {
    let mut storage = Storage::new(&CATALOG, RowStore::default());
    let moves = stones("h8 h9 i8 a1 j8 g8 k8 a5 o15 l8").into_iter().chain([Action::Resign]);
    storage.handle(Request::Start(Verified::of(&played(Gomoku::PRESETS[0].1, moves))));
    let [games, again] =
        [(); 2].map(|()| GomokuProgress::read(&storage.library(), 0).unwrap().games);
    assert!(games.openings.values().eq(["D6"]) && games == again);
    assert!(games.missed_wins.iter().map(|it| (it.theme, it.game.len())).eq([(Theme::Five, 8)]));
}

#[test]
fn puzzles_begin_with_one_move_rise_with_success_and_come_back_when_missed() {
    let (mut learning, mut served) = (Learning::default(), Vec::new());
    for count in 0..40 {
        let puzzle = learning.next_puzzle(None, DAY, None);
        learning.note_try(puzzle, count != 2, None, DAY);
        served.push(puzzle);
        assert_eq!(learning.missed().len(), usize::from((2..7).contains(&count)));
    }
    assert!(served[0].moves == 1 && served[39].moves >= 3 && served[7] == served[2]);
    served.sort_by_key(|it| it.key());
    served.dedup();
    assert_eq!((served.len(), learning.rating(None).results), (39, 39));
    let tomorrow = DAY.tomorrow().unwrap();
    learning.note_try(&PUZZLES[500], false, None, DAY);
    assert_eq!(
        [DAY, tomorrow].map(|day| *learning.next_puzzle(None, day, None) == PUZZLES[500]),
        [false, true]
    );
    assert_ne!(daily_puzzle(DAY), daily_puzzle(tomorrow));
}

#[test]
fn a_try_that_is_not_rated_leaves_the_puzzle_rating_to_follow_the_games() {
    let mut learning = Learning::default();
    let mut own = PUZZLES[0].clone();
    own.lines = 19;
    learning.note_try(&own, true, None, DAY);
    assert_eq!(learning.rating(Some(Rating::new(2_000))).value, 1_500);
}

#[test]
fn a_released_players_first_puzzle_fits_what_they_have_solved() {
    let hard = PUZZLES.last().unwrap();
    let settings = [("gomoku_puzzles".to_owned(), [(hard.key(), true)].into_iter().collect())];
    let learning = Learning::among(&settings.into_iter().collect());
    assert!(
        learning.is_solved(hard)
            && learning.next_puzzle(None, DAY, None).rating() > hard.rating() - 300
    );
}

#[test]
fn a_study_keeps_swaps_offers_and_passes_through_sgf() {
    let offers = Action::Offer(["g7", "g8"].map(|name| point_named(15, name).unwrap()).into());
    let actions = [
        stones("h8 h9 j10"),
        vec![Action::Take(Stone::Black)],
        stones("i8"),
        vec![Action::Declare(2), Action::Take(Stone::Black), offers],
        stones("g8"),
        vec![Action::Pass, Action::Pass],
    ];
    let study = study_of(&played(
        Setup { opening: OpeningRule::Soosyrv8, ..Setup::TOURNAMENT },
        actions.concat(),
    ));
    assert_eq!(
        study.to_sgf().replace('\n', ""),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]RE[0]OPENING[soosyrv8];B[hh];W[hg];B[jf]SWAP[1]\
        ;W[ih]FIFTHS[2]OFFER[gi][gh]LB[gi:A][gh:B];B[gh];W[];B[])"
    );
    let read = gridhall_formats::Studies::read(
        "a.sgf",
        study.to_sgf().as_bytes(),
        study.kind,
        Default::default(),
    );
    assert_eq!(read.unwrap().entries[0].study, Ok(study));
}

#[test]
fn help_counts_until_the_puzzle_is_solved_and_for_the_rest_of_its_day() {
    let (mut puzzles, days) =
        (Puzzles::default(), [1, 2].map(|day| Date::new(2027, 1, day).unwrap()));
    puzzles.note_help("a", days[0]);
    assert_eq!(days.map(|day| puzzles.worth("a", day)), [Solved::WithHelp; 2]);
    assert_eq!(puzzles.worth("b", days[0]), Solved::Alone);
    puzzles.note_solved("a", Solved::WithHelp);
    assert_eq!(days.map(|day| puzzles.worth("a", day)), [Solved::WithHelp, Solved::Alone]);
}
