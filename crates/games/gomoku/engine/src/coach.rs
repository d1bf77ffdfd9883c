//! The engine as a teacher: the best moves of a position, a hint, and the defence in a puzzle.

use gridhall_core::Pos;
use serde::{Deserialize, Serialize};

use crate::solver::{Threats, longest_defence, solve_until};
use crate::{Analysis, Engine, Limits, Position, Stop};

const TABLE_BYTES: usize = 16 << 20;
/// A brief analysis ends by itself, so that a window left open uses no power.
const ANALYSIS_NODES_A_THREAD: u64 = 8_000_000;
const PROOF_NODES: u64 = 200_000;
const ADVICE_NODES: u64 = 500_000;
const PLAYING_OUT_NODES: u64 = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    pub lines: usize,
    pub threads: usize,
    pub mebibytes: usize,
}

impl Effort {
    /// Every thread that there is.
    pub const USUAL: Self = Self { lines: 3, threads: 256, mebibytes: TABLE_BYTES >> 20 };
}

/// `report` gets the best lines as they deepen. A forced line in the result runs up to its five. Unless
/// it `is_brief`, it goes on until it is stopped or the result is forced.
pub fn analyse(
    position: &Position,
    Effort { lines, threads, mebibytes }: Effort,
    is_brief: bool,
    stop: Stop,
    report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let mut engine = Engine::new(if is_brief { TABLE_BYTES } else { mebibytes << 20 });
    let has_win = solve_until(position, Threats::Fours, PROOF_NODES / 10, stop).is_some();
    let lines = if has_win { 1 } else { lines };
    let nodes = if is_brief { ANALYSIS_NODES_A_THREAD * threads as u64 } else { u64::MAX };
    let mut depths_decided = 0;
    let mut go_on = |analysis: &Analysis| {
        report(analysis);
        // A few more depths may find a quicker way.
        depths_decided += u8::from(analysis.value().mate_in().is_some());
        depths_decided < 4
    };
    let limits = Limits { lines, threads, ..Limits::thorough(nodes) };
    let mut analysis = engine.think(position, &limits, stop, &mut go_on);
    if let Some(best) = analysis.lines.first_mut().filter(|best| best.value.mate_in().is_some()) {
        best.moves = play_out(&mut engine, position.clone(), best.moves[0], stop);
    }
    analysis
}

/// Both sides' best moves from `first` on, for as long as the result stays forced.
pub(crate) fn play_out(
    engine: &mut Engine,
    mut position: Position,
    first: Pos,
    stop: Stop,
) -> Vec<Pos> {
    let next = |&last: &Pos| {
        position.play(last);
        if position.is_five_at(last) || stop() {
            return None;
        }
        let search = |nodes| engine.search_until(&position, &Limits::thorough(nodes), stop);
        let mut searches = [PLAYING_OUT_NODES, ADVICE_NODES].into_iter().map(search);
        searches.find(|analysis| analysis.value().mate_in().is_some())?.best_move()
    };
    std::iter::successors(Some(first), next).collect()
}

pub fn hint(position: &Position, stop: Stop) -> Option<Pos> {
    let solved = [Threats::Fours, Threats::FoursAndThrees]
        .into_iter()
        .filter_map(|threats| solve_until(position, threats, PROOF_NODES, stop))
        .min_by_key(Vec::len);
    let limits = Limits::nodes(ADVICE_NODES);
    let searched = || Engine::new(TABLE_BYTES).search_until(position, &limits, stop);
    solved.map(|line| line[0]).or_else(|| searched().best_move())
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Defence {
    pub reply: Option<Pos>,
    /// The attacker is proved to win in spite of the reply.
    pub is_lost: bool,
}

/// The best defence of the side to move, against an attack of any kind.
pub fn defend(position: &Position, stop: Stop) -> Defence {
    if let Some(line) = longest_defence(position, PROOF_NODES, stop) {
        return Defence { reply: line.first().copied(), is_lost: true };
    }
    let limits = Limits::thorough(ADVICE_NODES);
    let analysis = Engine::new(TABLE_BYTES).search_until(position, &limits, stop);
    let is_lost = analysis.value().mate_in().is_some_and(|moves| moves < 0);
    Defence { reply: analysis.best_move(), is_lost }
}
