//! Following a record in whichever orientation the player chooses.

use std::ops::Range;
use std::rc::Rc;

use gridhall_core::{Pos, Stone, Stones, Symmetry};

use super::Kifu;
use crate::go;

/// Some moves of a game, of which the player's are waited for and the others play themselves.
#[derive(Clone, Debug)]
pub struct Playback {
    kifu: Rc<Kifu>,
    /// The player's colour, or `None` for both.
    side: Option<Stone>,
    /// The turns and mirrors of the record that fit the board so far. There is always one.
    orientations: Vec<Symmetry>,
    pub moves: Range<usize>,
    /// How many of the game's moves are on the board.
    pub count: usize,
    pub board: Stones,
    pub last: Option<Pos>,
}

impl Playback {
    pub(super) fn new(kifu: Rc<Kifu>, moves: Range<usize>, side: Option<Stone>) -> Self {
        let (count, board) = (moves.start, kifu.after(moves.start));
        let last = count.checked_sub(1).and_then(|last| kifu.moves[last].1);
        let orientations = Symmetry::keeping(&board).collect();
        let mut playback = Self { kifu, side, orientations, moves, count, board, last };
        playback.play_the_others();
        playback
    }

    /// The next move as the record has it; `None` at the end.
    fn next(&self) -> Option<(Stone, Option<Pos>)> {
        self.moves.contains(&self.count).then(|| self.kifu.moves[self.count])
    }

    pub fn to_move(&self) -> Option<Stone> {
        self.next().map(|next| next.0)
    }

    /// The points that would be the next move, of which a hint shows the first.
    pub fn answers(&self) -> impl Iterator<Item = Pos> {
        let at = self.next().and_then(|next| next.1);
        self.orientations.iter().filter_map(move |it| Some(it.apply(self.kifu.size, at?)))
    }

    /// Whether a click on `pos` is a try at all. A record may play on a stone.
    pub fn takes(&self, pos: Pos) -> bool {
        self.next().is_some() && (self.board.is_free(pos) || self.answers().any(|it| it == pos))
    }

    /// `pos` is one of the [`answers`](Self::answers).
    pub(super) fn play(&mut self, pos: Pos) {
        self.step(Some(pos));
        self.play_the_others();
    }

    /// Goes on from the present move, for up to so many more.
    pub(super) fn extend(&mut self, moves: usize) {
        self.moves = self.count..self.kifu.moves.len().min(self.count + moves);
        self.play_the_others();
    }

    fn step(&mut self, pos: Option<Pos>) {
        if let (Some((stone, Some(at))), Some(pos)) = (self.next(), pos) {
            self.orientations.retain(|it| it.apply(self.kifu.size, at) == pos);
            go::play(&mut self.board, pos, stone);
        }
        (self.count, self.last) = (self.count + 1, pos);
    }

    fn play_the_others(&mut self) {
        while let Some((stone, at)) = self.next()
            && (at.is_none() || self.side == Some(stone.other()))
        {
            let pos = self.answers().next();
            self.step(pos);
        }
    }
}
