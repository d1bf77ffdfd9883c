//! Captures, the one rule of Go that is needed to follow a record. Nothing is refused.

use gridhall_core::{Pos, Stone, Stones};

/// Puts a stone on a point of the board, even on another stone, and gives the points that this
/// empties. A move that leaves its own chain no liberty loses the chain.
pub fn play(board: &mut Stones, pos: Pos, stone: Stone) -> Vec<Pos> {
    board[pos] = Some(stone);
    let mut taken = Vec::new();
    let targets = pos.neighbours().map(|next| (next, stone.other()));
    for (start, colour) in targets.into_iter().chain([(pos, stone)]) {
        if board.piece(start) == Some(colour) {
            taken.extend(lift_if_dead(board, start, colour));
        }
    }
    taken
}

pub fn all_have_liberties(board: &Stones) -> bool {
    let mut scratch = board.clone();
    board.pieces().all(|(pos, stone)| lift_if_dead(&mut scratch, pos, stone).is_empty())
}

/// Takes the chain at `start` off the board if it has no liberty, and gives its points.
fn lift_if_dead(board: &mut Stones, start: Pos, stone: Stone) -> Vec<Pos> {
    let breathes = |board: &Stones, pos: Pos| pos.neighbours().iter().any(|&it| board.is_free(it));
    if breathes(board, start) {
        return Vec::new();
    }
    // The stones found so far wear the other colour, which marks them as seen.
    let (mut chain, mut searched, mut alive) = (vec![start], 0, false);
    board[start] = Some(stone.other());
    while searched < chain.len() && !alive {
        for next in chain[searched].neighbours() {
            if board.piece(next) == Some(stone) {
                alive |= breathes(board, next);
                board[next] = Some(stone.other());
                chain.push(next);
            }
        }
        searched += 1;
    }
    chain.iter().for_each(|&pos| board[pos] = alive.then_some(stone));
    if alive { Vec::new() } else { chain }
}

#[cfg(test)]
mod tests {
    use gridhall_core::Grid;

    use super::*;

    fn board(diagram: &str) -> Stones {
        Grid::from_diagram(diagram, Stone::from_symbol)
    }

    #[test]
    fn liberties_are_shared_along_a_chain() {
        assert!(all_have_liberties(&board("XX. O.. ...")));
        assert!(!all_have_liberties(&board("XO. O.. ...")));
        assert!(!all_have_liberties(&board("XXO OO. ...")));
    }

    #[test]
    fn captures_come_before_suicide_and_nothing_is_refused() {
        for (before, after, taken) in [
            (".OX OX. X..", "X.X .X. X..", 2),
            (".XO OO. ...", "..O OO. ...", 2),
            (".OO OOX ...", ".OO OOX ...", 1),
            ("O.. ... ...", "X.. ... ...", 0),
        ] {
            let mut stones = board(before);
            assert_eq!(play(&mut stones, Pos::new(0, 0), Stone::Black).len(), taken, "{before}");
            assert_eq!(stones, board(after));
        }
    }
}
