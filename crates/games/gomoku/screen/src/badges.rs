//! Gomoku's badges.

use gridhall_gomoku::{Gomoku, Level, Rule, View};
use gridhall_gomoku_progress::Solved;
use gridhall_gomoku_teaching::PUZZLES;
use gridhall_play::badges::{self, Badges, Medal};
use gridhall_play::medal;
use gridhall_play::prelude::*;

use crate::GomokuUi;

type Badge = badges::Badge<GomokuUi>;

/// The levels below it overlook too much for the manner of a win to show anything.
const FAIR_LEVEL: Level = 3;

impl Badges for GomokuUi {
    const BADGES: &[Badge] = &[
        for_beating::<FAIR_LEVEL>(medal!("badge-gomoku-casual", Bronze, "🎋")),
        Badge::for_progress(medal!("badge-gomoku-puzzles", Bronze, "💡"), |gomoku| {
            gomoku.solved_alone(0) >= 10
        }),
        Badge::for_game(medal!("badge-gomoku-white", Bronze, "🐢"), |game| {
            fair_win(game).is_some_and(|end| end.setup.first_seat == Stone::White)
        }),
        for_beating::<5>(medal!("badge-gomoku-strong", Silver, "🐯")),
        Badge::for_game(medal!("badge-gomoku-swift", Silver, "🚀"), |game| {
            fair_win(game).is_some_and(|end| end.moves.len() <= 20)
        }),
        Badge::for_game(medal!("badge-gomoku-renju", Silver, "⛩"), |game| {
            fair_win(game).is_some_and(|end| {
                end.setup.rule == Rule::Renju && end.setup.first_seat == Stone::Black
            })
        }),
        Badge::for_game(medal!("badge-gomoku-blitz", Silver, "⏱"), |game| {
            let clock = fair_win(game).and_then(|end| end.setup.clock);
            clock.is_some_and(|clock| clock.minutes <= 3 && clock.increment <= 2)
        }),
        Badge::for_progress(medal!("badge-gomoku-deep", Gold, "🦉"), |gomoku| {
            gomoku.solved_alone(7) >= 10
        }),
        for_beating::<8>(medal!("badge-gomoku-champion", Gold, "🐲")),
    ];
}

impl GomokuUi {
    fn solved_alone(&self, least_moves: u8) -> usize {
        let solved = &self.learning().puzzles;
        let puzzles = PUZZLES.iter().filter(|puzzle| puzzle.moves >= least_moves);
        puzzles.filter(|puzzle| solved.solved(&puzzle.key()) == Some(Solved::Alone)).count()
    }
}

/// The progress is read again after each game.
const fn for_beating<const LEVEL: Level>(medal: Medal) -> Badge {
    Badge::for_progress(medal, |gomoku| gomoku.games().beaten_level >= Some(LEVEL))
}

/// The end of a game that was won from an empty board. Its set-up has the colours that the swaps settled.
fn fair_win(game: &Session<Gomoku>) -> Option<View> {
    let start = game.moments().first()?.game.view(Seat::FIRST);
    let is_won = game.summary().standing.outcome == Some(Outcome::Won(Seat::FIRST));
    let is_fair =
        start.setup.computer >= Some(FAIR_LEVEL) && start.position.stones.pieces().next().is_none();
    (is_won && is_fair).then(|| game.game().view(Seat::FIRST))
}
