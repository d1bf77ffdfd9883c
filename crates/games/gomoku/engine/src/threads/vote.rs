//! Which thread's result is the answer.

use crate::Analysis;

/// What a thread's vote is worth for each depth, if its value is the lowest.
const LEAST_VOTE: i64 = 30;

/// The result with the quickest win, or else the deepest if one has seen a loss. Otherwise each thread
/// votes for its move by its depth and value, and the deepest result with that move is taken.
pub fn elected(first: Analysis, mut all: Vec<Analysis>) -> Analysis {
    all.retain(|analysis| analysis.depth > 0);
    all.push(first.clone());
    let lowest = all.iter().map(Analysis::value).min().unwrap_or(first.value());
    let votes = |analysis: &Analysis| -> i64 {
        let vote = |voter: &Analysis| {
            (i64::from(voter.value().0 - lowest.0) + LEAST_VOTE) * i64::from(voter.depth)
        };
        all.iter().filter(|voter| voter.best_move() == analysis.best_move()).map(vote).sum()
    };
    let merit = |analysis: &&Analysis| {
        let win = Some(analysis.value()).filter(|value| value.mate_in() > Some(0));
        // A move that one thread still likes may be one that another has seen to lose.
        let votes = if lowest.mate_in().is_some() { 0 } else { votes(analysis) };
        (win, votes, analysis.depth)
    };
    all.iter().max_by_key(merit).cloned().unwrap_or(first)
}

#[cfg(test)]
mod tests {
    use gridhall_core::Pos;

    use super::*;
    use crate::{Line, Value};

    /// Each result is a move's column, its value and its depth. Gives the column and the depth.
    fn choice(results: &[(i32, i32, u8)]) -> (i32, u8) {
        let analysis = |&(col, value, depth): &(i32, i32, u8)| {
            let lines = vec![Line { moves: vec![Pos::new(0, col)], value: Value(value) }];
            Analysis { lines, depth, nodes: 0 }
        };
        let chosen = elected(analysis(&results[0]), results[1..].iter().map(analysis).collect());
        (chosen.best_move().unwrap().col, chosen.depth)
    }

    #[test]
    fn a_win_beats_the_votes_and_the_votes_beat_depth() {
        assert_eq!(choice(&[(1, 50, 12), (2, 50, 11), (2, 50, 10)]), (2, 11));
        assert_eq!(choice(&[(1, 500, 12), (1, 500, 12), (2, 29_980, 9), (3, 29_990, 8)]), (3, 8));
        assert_eq!(choice(&[(1, 50, 10), (1, 50, 10), (2, -29_980, 12)]), (2, 12));
        assert_eq!(choice(&[(1, 50, 1), (2, 900, 0)]), (1, 1));
    }
}
