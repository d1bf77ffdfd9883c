//! One thing that a player did well in a game, and one to learn.

use gridhall_core::{Pos, Stone};
use gridhall_engine::solver::Threats;
use gridhall_gomoku::{Position, Threat, Transcript};
use serde::{Deserialize, Serialize};

use crate::{Goal, Judgement, Puzzle};

const NODES: u64 = 1_000;
/// A longer win is no fair thing to have missed.
const LONGEST_MISSED: u8 = 5;

/// The least first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Praise {
    /// Nothing stood out.
    Played,
    MadeThree,
    BlockedFour,
    BlockedThree,
    MadeFive,
    MadeOpenFour,
    MadeDouble,
}

/// The most basic last.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Advice {
    /// No fault was found, and the player made a double threat.
    TryFours,
    /// No fault was found.
    TryDoubles,
    MissedFours,
    AllowedDouble,
    MissedOpenFour,
    Fouled,
    LeftThree,
    LeftFour,
    MissedFive,
}

impl Advice {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The name of the lesson that teaches it.
    pub const fn lesson(self) -> &'static str {
        match self {
            Self::TryFours | Self::MissedFours => "fours",
            Self::TryDoubles => "double-three",
            Self::AllowedDouble => "stop-double",
            Self::MissedOpenFour => "open-four",
            Self::Fouled => "three-three",
            Self::LeftThree => "block-three",
            Self::LeftFour => "block-four",
            Self::MissedFive => "five",
        }
    }
}

/// Each comes with the number of its move, from 1, or with 0 if it is of none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Debrief {
    pub praise: (Praise, usize),
    pub advice: (Advice, usize),
    /// The shortest win by fours that the player let go.
    pub missed_win: Option<Puzzle>,
}

impl Debrief {
    /// The player had the colour `own` from move `first` on, counted from 0.
    pub fn of(game: &Transcript, own: Stone, first: usize) -> Self {
        let (mut praise, mut advice, mut missed) = (Vec::new(), Vec::new(), Vec::new());
        for (step, &(pos, stone)) in game.moves.iter().enumerate().skip(first) {
            let position = game.after(step);
            if stone != own {
                let is_double = position.threat_of(pos).is_some_and(Threat::is_double);
                advice.extend(
                    (is_double && game.winner() == Some(stone))
                        .then_some((Advice::AllowedDouble, step + 1)),
                );
                continue;
            }
            let win = missed_win(&game.until(step), pos);
            let fault = win.as_ref().map(|win| match win.moves {
                1 => Advice::MissedFive,
                2 => Advice::MissedOpenFour,
                _ => Advice::MissedFours,
            });
            match fault.max(fault_of(&position, pos)) {
                Some(fault) => advice.push((fault, step + 1)),
                None => praise.extend(merit_of(&position, pos).map(|merit| (merit, step + 1))),
            }
            missed.extend(win);
        }
        let praise = praise.into_iter().max().unwrap_or((Praise::Played, 0));
        let next =
            if praise.0 == Praise::MadeDouble { Advice::TryFours } else { Advice::TryDoubles };
        let advice = advice.into_iter().max().unwrap_or((next, 0));
        Self { praise, advice, missed_win: missed.into_iter().min_by_key(|win| win.moves) }
    }
}

/// A puzzle is told by its moves alone, so only a plain game gives one.
fn missed_win(so_far: &Transcript, pos: Pos) -> Option<Puzzle> {
    let (moves, position) = (Vec::from_iter(so_far.points()), so_far.end());
    so_far.is_plain().then_some(())?;
    let win = Puzzle::attack(position.rule, position.lines(), &moves, Threats::Fours, NODES)?;
    let is_missed = || match Goal::QuickestWin.judge(&position, pos, &|| false) {
        Judgement::Slower => win.moves == 1,
        judgement => !judgement.is_right(),
    };
    (win.moves <= LONGEST_MISSED && is_missed()).then_some(win)
}

fn fault_of(position: &Position, pos: Pos) -> Option<Advice> {
    if position.foul(pos).is_some() {
        return Some(Advice::Fouled);
    }
    let win = position.punishment(pos)?;
    let is_five = position.with_move(pos).threat_of(win) == Some(Threat::Five);
    Some(if is_five { Advice::LeftFour } else { Advice::LeftThree })
}

fn merit_of(position: &Position, pos: Pos) -> Option<Praise> {
    let made = position.threat_of(pos).and_then(|threat| match threat {
        Threat::Five => Some(Praise::MadeFive),
        Threat::OpenFour => Some(Praise::MadeOpenFour),
        Threat::Four => None,
        _ if threat.is_double() => Some(Praise::MadeDouble),
        _ => Some(Praise::MadeThree),
    });
    let answered = position.rows_to_answer().pop().filter(|row| {
        let after = position.with_move(pos).rows_through(row.stones[0]);
        after.iter().all(|left| left.stones != row.stones)
    });
    made.max(
        answered.map(|row| {
            if row.threat.has_four() { Praise::BlockedFour } else { Praise::BlockedThree }
        }),
    )
}
