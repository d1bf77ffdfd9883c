use gridhall_gomoku::{Action, Rule, Setup, TimeControl};
use gridhall_gomoku_progress::GomokuProgress;
use gridhall_gomoku_screen::GomokuUi;
use gridhall_gomoku_teaching::PUZZLES;
use gridhall_storage::{Progress, RowStore, Storage};

use super::*;

pub fn against(level: i8) -> Setup {
    Setup { computer: Some(level), ..Gomoku::PRESETS[0].1 }
}

/// The player makes a five after so many idle stones, while the computer makes nothing.
pub fn won(setup: Setup, idle: i32) -> Session<Gomoku> {
    let mut game = Session::<Gomoku>::new(setup, 1).unwrap();
    let apart = |row| (0..).map(move |index| Pos::new(row + index / 4 * 2, index % 4 * 4));
    let five = (0..5).map(|col| Pos::new(7, col));
    let (mut own, mut other) = (apart(0).take(idle as usize).chain(five), apart(9));
    while !game.summary().standing.is_over() {
        let seat = game.game().view(Seat::FIRST).actor();
        let point = if seat == Seat::FIRST { own.next() } else { other.next() };
        game.play(seat, Action::Place(point.unwrap())).unwrap();
    }
    game
}

fn stored(game: &Session<Gomoku>) -> Vec<Medal> {
    let mut storage = Storage::new(&GAMES.catalog, RowStore::default());
    storage.handle(Request::Start(Verified::of(game)));
    proven_by::<GomokuUi>(Progress::read(&storage.library(), 0).unwrap())
}

#[test]
fn each_is_earned_by_enough_and_not_by_less() {
    let beaten = |level| stored(&won(against(level), 0));
    let win = |setup, idle| GomokuUi::won_by(&won(setup, idle));
    let white = |level| Setup { first_seat: Stone::White, ..against(level) };
    let renju = |setup| win(Setup { rule: Rule::Renju, ..setup }, 0);
    let clock = |minutes, increment| {
        win(Setup { clock: Some(TimeControl { minutes, increment }), ..against(3) }, 0)
    };
    let puzzles = |moves: std::ops::Range<u8>, alone| {
        let keys = PUZZLES.iter().filter(|it| moves.contains(&it.moves)).map(|it| it.key());
        let mut progress = GomokuProgress::default();
        progress.learning.puzzles = solved(keys, alone);
        proven_by::<GomokuUi>(progress)
    };
    let mut helped = won(against(8), 0);
    helped.seen_before = true;
    let mut lost = Session::<Gomoku>::new(white(8), 1).unwrap();
    lost.play(Seat::FIRST, Action::Resign).unwrap();
    check_game::<GomokuUi>(&[
        ("casual", beaten(3), beaten(2)),
        ("strong", beaten(5), beaten(4)),
        ("champion", beaten(8), beaten(7)),
        ("champion", beaten(8), stored(&helped)),
        ("champion", beaten(8), stored(&lost)),
        ("white", win(white(3), 0), win(against(3), 0)),
        ("white", win(white(3), 0), win(white(2), 0)),
        ("white", win(white(3), 0), GomokuUi::won_by(&lost)),
        ("swift", win(white(3), 5), win(against(3), 6)),
        ("renju", renju(against(3)), renju(white(3))),
        ("renju", renju(against(3)), win(against(3), 0)),
        ("blitz", clock(3, 2), clock(4, 2)),
        ("blitz", clock(3, 2), clock(3, 3)),
        ("puzzles", puzzles(0..7, 10), puzzles(0..7, 9)),
        ("deep", puzzles(7..99, 10), puzzles(7..99, 9)),
        ("deep", puzzles(7..99, 10), puzzles(6..7, 10)),
    ]);
}
