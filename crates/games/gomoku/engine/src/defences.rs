//! What each empty point leads to, for the side to move.

use gridhall_core::{Pos, Symmetry};
use serde::{Deserialize, Serialize};

use crate::prover::{Budget, Hints, Verdict, prove_with};
use crate::solver::{Threats, solve_until};
use crate::{Engine, Limits, Position, Stop};

const TABLE_BYTES: usize = 16 << 20;
const PROVER_BYTES: usize = 256 << 20;
/// The nodes for a proof and as many for a search, and the win rate from which a point is then said to
/// hold. The first round only weeds out.
const ROUNDS: [(u64, f32); 5] =
    [(1_000, f32::INFINITY), (8_000, 0.4), (60_000, 0.15), (400_000, 0.08), (2_000_000, 0.05)];
/// Points that hold are looked at again only while a round of them takes no more.
const NODES_FOR_ALL_THAT_HOLD: u64 = 16_000_000;
const SHORTER_WIN_NODES: u64 = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Unknown,
    /// No win is found against it, and a search gives it a fair chance. That is no proof.
    Holds,
    /// The opponent is proved to have a five within so many moves. A forbidden point loses in 0.
    Loses(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Defence {
    pub at: Pos,
    pub outcome: Outcome,
    rounds_done: usize,
}

/// Every empty point, the nearest to a stone first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Defences(pub Vec<Defence>);

impl Defences {
    pub fn new(position: &Position) -> Self {
        let mut points: Vec<_> = position.stones.free_cells().collect();
        let stones: Vec<_> = position.stones.pieces().collect();
        points.sort_by_cached_key(|pos| stones.iter().map(|stone| stone.0.distance(*pos)).min());
        let defence = |at| {
            let outcome = if position.allows(at) { Outcome::Unknown } else { Outcome::Loses(0) };
            Defence { at, outcome, rounds_done: 0 }
        };
        Self(points.into_iter().map(defence).collect())
    }

    pub fn outcome(&self, pos: Pos) -> Option<Outcome> {
        self.0.iter().find(|defence| defence.at == pos).map(|defence| defence.outcome)
    }

    /// Whether no more work is left, although some points may still be unknown.
    pub fn is_done(&self) -> bool {
        self.next().is_none()
    }

    /// Points that are unknown stay a round ahead of those that hold.
    fn next(&self) -> Option<Defence> {
        let holding = self.0.iter().filter(|it| it.outcome == Outcome::Holds).count() as u64;
        let urgency = |defence: &Defence| {
            let (nodes, _) = ROUNDS.get(defence.rounds_done)?;
            match defence.outcome {
                Outcome::Unknown => Some(2 * defence.rounds_done),
                Outcome::Holds if holding * nodes <= NODES_FOR_ALL_THAT_HOLD => {
                    Some(2 * defence.rounds_done + 1)
                }
                _ => None,
            }
        };
        self.0
            .iter()
            .filter_map(|it| Some((urgency(it)?, *it)))
            .min_by_key(|it| it.0)
            .map(|it| it.1)
    }

    /// Goes on until done or stopped. `report` is told of each change.
    pub fn run(&mut self, position: &Position, stop: Stop, report: &mut dyn FnMut(&Self)) {
        let (mut engine, mut hints) = (Engine::new(TABLE_BYTES), Hints::default());
        let symmetries: Vec<_> = Symmetry::keeping(&position.stones).collect();
        while let Some(Defence { at, outcome: before, rounds_done }) = self.next() {
            let outcome = examine(&mut engine, &mut hints, position, at, ROUNDS[rounds_done], stop);
            if stop() {
                return;
            }
            let is_alike = |pos| symmetries.iter().any(|it| it.apply(position.lines(), at) == pos);
            for defence in self.0.iter_mut().filter(|defence| is_alike(defence.at)) {
                (defence.outcome, defence.rounds_done) = (outcome, rounds_done + 1);
            }
            if outcome != before {
                report(self);
            }
        }
    }
}

fn examine(
    engine: &mut Engine,
    hints: &mut Hints,
    position: &Position,
    at: Pos,
    (nodes, least_win_rate): (u64, f32),
    stop: Stop,
) -> Outcome {
    let mut after = position.clone();
    after.play(at);
    if after.is_five_at(at) || !after.has_move() {
        return Outcome::Holds;
    }
    hints.set_defence(at, position.to_move);
    if let Verdict::Win(proof) =
        prove_with(&after, hints, Budget { nodes, bytes: PROVER_BYTES }, stop)
    {
        let shorter = solve_until(&after, Threats::FoursAndThrees, SHORTER_WIN_NODES, stop);
        let plies = shorter.map_or(usize::MAX, |line| line.len()).min(proof.most_plies);
        return Outcome::Loses(plies.div_ceil(2));
    }
    let mut win_rate =
        || 1.0 - engine.search_until(&after, &Limits::thorough(nodes), stop).value().win_rate();
    if least_win_rate.is_finite() && win_rate() >= least_win_rate {
        Outcome::Holds
    } else {
        Outcome::Unknown
    }
}
