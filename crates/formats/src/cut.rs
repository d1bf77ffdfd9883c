//! Cutting a shape out of a game, and choosing where. The board must be square.

use std::cmp::Reverse;

use gridhall_core::{Grid, Pos, Stone, Stones};
use gridhall_memory::{Move, Region, Shape};

use crate::{Game, Step};

/// A region that is picked for the player has about this many stones.
const COMFORTABLE_STONES: usize = 20;
const SMALLEST_CORNER: i32 = 5;
const RECENT_MOVES: usize = 12;
/// The corners have shapes after so many moves, and the board is not yet crowded.
const OPENING_MOVES: usize = 50;

fn stones_in(board: &Stones, region: Region) -> Vec<(Pos, Stone)> {
    region.positions().filter_map(|pos| Some((pos, board.piece(pos)?))).collect()
}

/// The region as it stands after `moves` moves, with up to `most` of the last that fell in it.
pub fn shape(game: &Game, moves: usize, region: Region, most: usize) -> Shape {
    let steps = game.steps_until(moves);
    let inside = |step: &Step| match *step {
        Step::Move(stone, Some(at)) if region.contains(at.pos()) => Some((at.pos(), stone)),
        _ => None,
    };
    // Stones that are set down between moves cannot be played, so the moves start after them.
    let sets_inside = |step: &Step| {
        let Step::Set(Some(_), [a, b]) = *step else { return false };
        Region::between(a.pos(), b.pos()).positions().any(|pos| region.contains(pos))
    };
    let playable = steps.iter().enumerate().rev().take_while(|(_, step)| !sets_inside(step));
    let first = playable.filter(|(_, step)| inside(step).is_some()).take(most).last();
    let (before, played) = steps.split_at(first.map_or(steps.len(), |(index, _)| index));

    let mut board = Grid::filled(game.size, None);
    before.iter().for_each(|step| step.apply(&mut board));
    let stones = stones_in(&board, region);
    let mut shape = Shape { size: game.size.rows, region, stones, moves: Vec::new() };
    for step in played {
        let mut standing: Vec<_> = stones_in(&board, region).iter().map(|stone| stone.0).collect();
        if let Some((at, stone)) = inside(step) {
            standing.extend(board.is_free(at).then_some(at));
            shape.moves.push(Move { at, stone, takes: Vec::new() });
        }
        step.apply(&mut board);
        // What a move outside the region takes goes with the last move inside it.
        if let Some(last) = shape.moves.last_mut() {
            last.takes.extend(standing.into_iter().filter(|&pos| board.is_free(pos)));
        }
    }
    shape
}

/// A problem is shown as it is set, and a game at the end of its opening.
pub fn first_look(game: &Game) -> usize {
    let is_problem = game.after(0).pieces().filter(|stone| stone.1 == Stone::White).count() > 2;
    if is_problem { 0 } else { game.moves().min(OPENING_MOVES) }
}

/// Regions worth drilling after `moves` moves, the best first. There is at least one.
pub fn lively_regions(game: &Game, moves: usize) -> Vec<Region> {
    let (board, whole) = (game.after(moves), Region::whole(game.size));
    let recent: Vec<_> = game.latest_moves(moves).take(RECENT_MOVES).flatten().collect();
    let liveliness = |region: Region| {
        let stones = stones_in(&board, region);
        let contacts = |&(pos, stone): &(Pos, Stone)| {
            let is_hostile = |next: &Pos| board.piece(*next) == Some(stone.other());
            pos.neighbours().into_iter().filter(is_hostile).count()
        };
        let played = recent.iter().filter(|&&pos| region.contains(pos)).count();
        stones.len() + stones.iter().map(contacts).sum::<usize>() + 2 * played
    };
    let edge = whole.max.row;
    let corners = [(0, edge), (edge, edge), (edge, 0), (0, 0)];
    let mut regions = corners.map(|point| corner(&board, point.into())).to_vec();
    regions.retain(|&region| liveliness(region) > 0);
    regions.sort_by_cached_key(|&region| Reverse(liveliness(region)));

    // A problem lies in one part of the board, and is best taken whole.
    let all = Region::around(board.pieces().map(|(pos, _)| pos), game.size);
    let is_local =
        |all: &Region| *all != whole && all.positions().count() <= 2 * game.size.area() / 5;
    regions.splice(..0, all.filter(is_local));
    regions.dedup();
    if regions.is_empty() { vec![whole] } else { regions }
}

/// The rectangle from this corner that cuts the fewest stones apart, and is neither crowded nor bare.
fn corner(board: &Stones, corner: Pos) -> Region {
    let lines = i32::from(board.size().rows);
    let sides = || SMALLEST_CORNER.min(lines)..=(lines / 2 + 2).max(SMALLEST_CORNER).min(lines);
    let inwards = |line: i32, side: i32| if line == 0 { side - 1 } else { line + 1 - side };
    let rectangle = move |down, across| {
        Region::between(corner, Pos::new(inwards(corner.row, down), inwards(corner.col, across)))
    };
    let flaws = |&region: &Region| {
        let stones = stones_in(board, region);
        let is_cut_off = |next: &Pos| !region.contains(*next) && board.piece(*next).is_some();
        let cuts = stones.iter().flat_map(|stone| stone.0.neighbours()).filter(is_cut_off).count();
        let Region { min, max } = region;
        let lopsidedness = (max.row - min.row).abs_diff(max.col - min.col) as usize;
        let crowding = stones.len().saturating_sub(COMFORTABLE_STONES);
        let discomfort = crowding + stones.len().abs_diff(COMFORTABLE_STONES);
        (6 * cuts + discomfort + lopsidedness, Reverse(region.span()))
    };
    let rectangles = sides().flat_map(|down| sides().map(move |across| rectangle(down, across)));
    rectangles.min_by_key(flaws).unwrap_or(Region::whole(board.size()))
}
