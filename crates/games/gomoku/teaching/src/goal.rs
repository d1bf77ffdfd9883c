//! What a lesson or a puzzle asks for, and whether a move does it.

use gridhall_core::Pos;
use gridhall_engine::solver::{Threats, longest_defence, longest_defence_within, shortest, solve};
use gridhall_engine::{Question, Stop, best_move, coach};
use gridhall_gomoku::{NamedOpening, Position, Threat};
use serde::{Deserialize, Serialize};

const NODES: u64 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// A five, by any moves that keep the win.
    AnyWin,
    /// A five, in the fewest moves.
    QuickestWin,
    /// A move that leaves the opponent no win by threats. Fours may come before it.
    Defend,
    Make(Threat),
    /// A press on a point that is forbidden to Black.
    FindFoul,
    /// The third move of the named opening with this place in their list.
    Open(usize),
    Centre,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    Done,
    /// The move is right, and this is the reply.
    GoOn(Pos),
    /// The opponent wins by this line.
    Loses(Vec<Pos>),
    /// The win is gone after this reply.
    Escapes(Option<Pos>),
    /// It wins, but not as soon as another.
    Slower,
    Foul,
    /// It is not what was asked for.
    Other,
}

impl Judgement {
    pub const fn is_right(&self) -> bool {
        matches!(self, Self::Done | Self::GoOn(_))
    }
}

impl Goal {
    /// `pos` is an empty point.
    pub fn judge(self, position: &Position, pos: Pos, stop: Stop) -> Judgement {
        let (after, size) = (&position.with_move(pos), position.stones.size());
        let done_if = |is_done| if is_done { Judgement::Done } else { Judgement::Other };
        match self {
            Self::FindFoul => done_if(position.foul(pos).is_some()),
            _ if position.foul(pos).is_some() => Judgement::Foul,
            Self::Centre => done_if(pos == size.centre()),
            Self::Make(threat) => done_if(position.threat_of(pos) == Some(threat)),
            Self::Open(index) => {
                let mut moves: Vec<_> = position.stones.pieces().collect();
                moves.sort_by_key(|&(_, stone)| stone as u8);
                let moves = moves.into_iter().map(|(at, _)| at).chain([pos]);
                done_if(NamedOpening::of(size, moves) == NamedOpening::ALL.get(index))
            }
            _ if after.is_five_at(pos) => Judgement::Done,
            Self::Defend => defence(position, pos, after),
            Self::QuickestWin => quickest_win(position, after, stop),
            Self::AnyWin => match coach::defend(after, stop) {
                coach::Defence { reply: Some(reply), is_lost: true } => Judgement::GoOn(reply),
                coach::Defence { reply, .. } => failure(after, reply),
            },
        }
    }

    /// Every right move, nearest to the stones first. A four that only puts off the loss is none.
    pub fn answers(self, position: &Position, stop: Stop) -> Vec<Pos> {
        let stones = &position.stones;
        let rank = |pos: Pos| {
            let judgement = Some(self.judge(position, pos, stop)).filter(Judgement::is_right)?;
            let is_delay = self == Self::Defend && !self.holds(position, pos, &judgement, stop);
            let distance = stones.pieces().map(|(at, _)| at.king_distance(pos)).min();
            (!is_delay).then_some((judgement != Judgement::Done, distance, pos))
        };
        let mut answers: Vec<_> =
            stones.free_cells().take_while(|_| !stop()).filter_map(rank).collect();
        answers.sort_unstable();
        answers.into_iter().map(|(.., pos)| pos).collect()
    }

    /// A four defends if a quiet move holds after its block.
    fn holds(self, position: &Position, pos: Pos, judgement: &Judgement, stop: Stop) -> bool {
        let &Judgement::GoOn(block) = judgement else { return true };
        let next = position.with_move(pos).with_move(block);
        next.stones.free_cells().any(|pos| self.judge(&next, pos, stop) == Judgement::Done)
    }

    pub fn hint(self, position: &Position, stop: Stop) -> Option<Pos> {
        match self {
            Self::AnyWin => coach::hint(position, stop),
            _ => self.answers(position, stop).first().copied(),
        }
    }
}

/// The first block that comes to mind. It needs no weights.
fn plain_reply(position: &Position) -> Option<Pos> {
    best_move(&Question { position: position.clone(), level: 1, seed: 0 }, &|| false)
}

fn defence(position: &Position, pos: Pos, after: &Position) -> Judgement {
    let is_four = position.threat_of(pos).is_some_and(Threat::has_four);
    let win = [Threats::Fours, Threats::FoursAndThrees]
        .into_iter()
        .find_map(|it| solve(after, it, NODES));
    match win {
        Some(line) if !is_four || line.len() == 1 => Judgement::Loses(line),
        _ if is_four => plain_reply(after).map_or(Judgement::Done, Judgement::GoOn),
        _ => Judgement::Done,
    }
}

fn quickest_win(position: &Position, after: &Position, stop: Stop) -> Judgement {
    let moves = shortest(position, Threats::FoursAndThrees, NODES).map_or(1, |(moves, _)| moves);
    match longest_defence_within(after, moves - 1, NODES) {
        Some(line) => Judgement::GoOn(line[0]),
        None if longest_defence(after, NODES / 10, stop).is_some() => Judgement::Slower,
        None => failure(after, plain_reply(after)),
    }
}

fn failure(after: &Position, reply: Option<Pos>) -> Judgement {
    solve(after, Threats::Fours, NODES).map_or(Judgement::Escapes(reply), Judgement::Loses)
}
