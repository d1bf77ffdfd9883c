//! A script that plays like a young child, to measure the weakest levels by.

use gridhall_core::{Pos, Rng, Stream};
use gridhall_gomoku::{Position, Threat};

/// It extends its longest line, blocks a four four times in five, and an open three half the time.
pub fn choose(position: &Position, seed: u64) -> Option<Pos> {
    let stones = &position.stones;
    let rng = &mut Rng::new(seed, Stream::Resolve(stones.pieces().count() as u32));
    let mut points: Vec<_> = stones.free_cells().filter(|&pos| position.allows(pos)).collect();
    rng.shuffle(&mut points);
    let extended = |&pos: &Pos| {
        let length = |way: Pos| {
            (1..).take_while(|&n| stones.piece(pos.step(way, n)) == Some(position.to_move)).count()
        };
        Pos::AXES.into_iter().flat_map(|axis| [axis, axis.step(axis, -2)]).map(length).max()
    };
    let longest = points.iter().copied().max_by_key(extended)?;
    let threat = position.after_pass();
    let block = threat.quick_win().filter(|&pos| {
        let share = if threat.threat_of(pos) == Some(Threat::Five) { 80 } else { 50 };
        position.allows(pos) && rng.below(100) < share
    });
    Some(block.filter(|_| !position.with_move(longest).is_five_at(longest)).unwrap_or(longest))
}
