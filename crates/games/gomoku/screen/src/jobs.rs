//! What the screens ask of the engine.

use gridhall_core::Download;
use gridhall_engine::coach::Effort;
use gridhall_engine::defences::Defences;
use gridhall_engine::prover::{Budget, Verdict, prove};
use gridhall_engine::review::Review;
use gridhall_engine::{Analysis, WEIGHT_FILES, Weights, coach, opponent};
use gridhall_gomoku::{Action, Position, View};
use gridhall_gomoku_teaching::{Goal, Judgement};
use gridhall_play::prelude::*;
use serde::{Deserialize, Serialize};

/// No more of a proof goes into a study.
const MOST_VARIATIONS: usize = 500;
const LEAST_PROOF_MEBIBYTES: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EngineJob {
    Turn {
        view: View,
        seed: u64,
    },
    /// Whether the computer agrees to a draw.
    Draw(View),
    Hint(Position),
    /// Whether a move in a lesson or a puzzle is right.
    Judge(Position, Goal, Pos),
    /// A move that is.
    Clue(Position, Goal),
    Proof(Position, Effort),
    // The rest also answer on their way.
    Analysis {
        position: Position,
        effort: Effort,
        is_brief: bool,
    },
    Defences(Position, Defences),
    Review(Review),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Turn(Option<Action>),
    Draw(bool),
    Hint(Option<Pos>),
    Judgement(Judgement),
    Analysis { analysis: Analysis, is_final: bool },
    Proof(Proved),
    Defences(Defences),
    Review(Review),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Proved {
    /// The variation that lasts longest comes first.
    Win {
        variations: Vec<Vec<Pos>>,
        is_by_fours: bool,
        is_whole: bool,
    },
    NoWin,
    Unknown,
}

fn proof(position: &Position, effort: Effort, stop: &dyn Fn() -> bool) -> Proved {
    let bytes = effort.mebibytes.max(LEAST_PROOF_MEBIBYTES) << 20;
    match prove(position, Budget { nodes: u64::MAX, bytes }, stop) {
        Verdict::Win(proof) => {
            let mut others = proof.variations(position).filter(|line| *line != proof.line);
            let first = others.by_ref().take(MOST_VARIATIONS - 1);
            let variations = [proof.line.clone()].into_iter().chain(first).collect();
            Proved::Win {
                variations,
                is_by_fours: proof.is_by_fours(),
                is_whole: others.next().is_none() && !proof.steps.is_empty(),
            }
        }
        Verdict::None => Proved::NoWin,
        Verdict::Unknown => Proved::Unknown,
    }
}

impl Job for EngineJob {
    type Answer = Answer;

    fn downloads() -> &'static [Download] {
        &WEIGHT_FILES
    }

    fn download(&self) -> Option<&'static Download> {
        let rule = match self {
            Self::Turn { view, .. } | Self::Draw(view) => view.position.rule,
            Self::Judge(at, goal, _) | Self::Clue(at, goal) => {
                (*goal == Goal::AnyWin).then_some(at.rule)?
            }
            Self::Hint(at) | Self::Proof(at, _) | Self::Defences(at, _) => at.rule,
            Self::Analysis { position, .. } => position.rule,
            Self::Review(review) => review.rule(),
        };
        Some(&WEIGHT_FILES[Weights::rule_for(rule) as usize])
    }

    fn run(&self, &Worker { threads, stop, tell }: &Worker<Answer>) -> Answer {
        match self {
            Self::Turn { view, seed } => Answer::Turn(opponent::action(view, *seed, stop)),
            Self::Draw(view) => Answer::Draw(opponent::agrees_to_draw(view, stop)),
            Self::Hint(position) => Answer::Hint(coach::hint(position, stop)),
            Self::Judge(position, goal, pos) => Answer::Judgement(goal.judge(position, *pos, stop)),
            Self::Clue(position, goal) => Answer::Hint(goal.hint(position, stop)),
            Self::Proof(position, effort) => Answer::Proof(proof(position, *effort, stop)),
            Self::Defences(position, defences) => {
                let mut defences = defences.clone();
                defences.run(position, stop, &mut |so_far| tell(Answer::Defences(so_far.clone())));
                Answer::Defences(defences)
            }
            Self::Analysis { position, effort, is_brief } => {
                let effort = Effort { threads: effort.threads.min(threads), ..*effort };
                let report = &mut |so_far: &Analysis| {
                    tell(Answer::Analysis { analysis: so_far.clone(), is_final: false })
                };
                let analysis = coach::analyse(position, effort, *is_brief, stop, report);
                Answer::Analysis { analysis, is_final: true }
            }
            Self::Review(review) => {
                let mut review = review.clone();
                review.run(stop, &mut |so_far| tell(Answer::Review(so_far.clone())));
                Answer::Review(review)
            }
        }
    }
}
