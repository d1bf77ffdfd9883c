//! Work that is too slow for the UI thread. Jobs are messages, so a browser worker can run them.

use gridhall_core::Pos;
use gridhall_engine::review::Review;
use gridhall_engine::{Analysis, coach, partner};
use gridhall_gomoku::Position;
use serde::{Deserialize, Serialize};

/// Pairs an answer with its job, so that a stale answer can be told and dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub(crate) u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// `earlier` led to `board`, the latest first. `tests` bounds each search.
    LinkHint {
        board: gridhall_link::Board,
        earlier: Vec<gridhall_link::Board>,
        tests: u64,
    },
    LinesMove {
        view: gridhall_lines::View,
        futures: u32,
    },
    GomokuTurn {
        view: gridhall_gomoku::View,
        seed: u64,
    },
    /// Whether the computer agrees to a draw.
    GomokuDraw(gridhall_gomoku::View),
    GomokuHint(Position),
    GomokuDefence(Position),
    /// This and the next also answer on their way.
    GomokuAnalysis(Position),
    GomokuReview(Review),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    LinkHint(gridhall_link::Hint),
    LinesMove(Option<gridhall_lines::Move>),
    GomokuTurn(Option<gridhall_gomoku::Action>),
    GomokuDraw(bool),
    GomokuHint(Option<Pos>),
    GomokuDefence(coach::Defence),
    GomokuAnalysis { analysis: Analysis, is_final: bool },
    GomokuReview(Review),
}

/// What a job is given to work with.
pub struct Worker<'a> {
    pub threads: usize,
    pub stop: &'a dyn Fn() -> bool,
    /// Takes each answer before the last.
    pub tell: &'a dyn Fn(Answer),
}

impl Job {
    pub fn run(&self, &Worker { threads, stop, tell }: &Worker) -> Answer {
        match self {
            Self::LinkHint { board, earlier, tests } => {
                Answer::LinkHint(gridhall_link::hint(board, earlier, *tests, stop))
            }
            Self::LinesMove { view, futures } => {
                let player = gridhall_lines_player::Player::new(view.setup);
                Answer::LinesMove(player.best_move(view, *futures, stop))
            }
            Self::GomokuTurn { view, seed } => {
                Answer::GomokuTurn(partner::action(view, *seed, stop))
            }
            Self::GomokuDraw(view) => Answer::GomokuDraw(partner::agrees_to_draw(view, stop)),
            Self::GomokuHint(position) => Answer::GomokuHint(coach::hint(position, stop)),
            Self::GomokuDefence(position) => Answer::GomokuDefence(coach::defend(position, stop)),
            Self::GomokuAnalysis(position) => {
                let report = &mut |analysis: &Analysis| {
                    tell(Answer::GomokuAnalysis { analysis: analysis.clone(), is_final: false });
                };
                let analysis = coach::analyse(position, threads, stop, report);
                Answer::GomokuAnalysis { analysis, is_final: true }
            }
            Self::GomokuReview(review) => {
                let mut review = review.clone();
                review.run(threads, stop, &mut |so_far| tell(Answer::GomokuReview(so_far.clone())));
                Answer::GomokuReview(review)
            }
        }
    }
}
