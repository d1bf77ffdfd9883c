//! What the engine has found in a position, kept under one form of it for all its turns and mirror images.

use gridhall_engine::defences::Defences;
use gridhall_engine::{Analysis, Line};
use gridhall_gomoku::Position;
use gridhall_library::Library;
use gridhall_play::prelude::*;
use serde::{Deserialize, Serialize};

/// It is stored, so its form and those of its parts never change.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Findings {
    pub analysis: Option<Analysis>,
    pub defences: Option<Defences>,
}

/// The bytes that stand for the position, and the symmetry that takes it there.
fn key(position: &Position) -> (Vec<u8>, Symmetry) {
    let image = |symmetry: Symmetry| {
        let stones = symmetry.apply_to_board(&position.stones);
        let points = stones.iter().map(|(_, stone)| stone.map_or(0, |stone| 1 + stone as u8));
        (
            Vec::from_iter([position.rule as u8, position.to_move as u8].into_iter().chain(points)),
            symmetry,
        )
    };
    Symmetry::ALL.map(image).into_iter().min_by(|a, b| a.0.cmp(&b.0)).unwrap_or_default()
}

impl Findings {
    /// What does not fit the position is damaged, and is found anew.
    pub fn of(library: &Library, position: &Position) -> Self {
        let (key, symmetry) = key(position);
        let stored =
            library.findings(&key).and_then(|bytes| postcard::from_bytes::<Self>(bytes).ok());
        let turned =
            Position { stones: symmetry.apply_to_board(&position.stones), ..position.clone() };
        stored
            .filter(|it| it.fits(&turned))
            .unwrap_or_default()
            .turned(position, symmetry.inverse())
    }

    /// Until the library is read, this could replace what a longer search has stored.
    pub fn keep(&self, library: &mut Library, position: &Position, is_stored: bool) {
        if !library.is_loaded() {
            return;
        }
        let (key, symmetry) = key(position);
        let bytes = postcard::to_allocvec(&self.clone().turned(position, symmetry));
        library.set_findings(&key, bytes.expect("every list has a known length"), is_stored);
    }

    fn turned(mut self, position: &Position, symmetry: Symmetry) -> Self {
        let lines =
            self.analysis.iter_mut().flat_map(|it| &mut it.lines).flat_map(|line| &mut line.moves);
        let defences =
            self.defences.iter_mut().flat_map(|it| &mut it.0).map(|defence| &mut defence.at);
        lines.chain(defences).for_each(|pos| *pos = symmetry.apply(position.lines(), *pos));
        self
    }

    fn fits(&self, position: &Position) -> bool {
        let is_free = |pos| position.stones.is_free(pos);
        let is_line = |Line { moves, .. }: &Line| {
            !moves.is_empty()
                && moves
                    .iter()
                    .enumerate()
                    .all(|(n, pos)| is_free(*pos) && !moves[..n].contains(pos))
        };
        self.analysis.iter().flat_map(|it| &it.lines).all(is_line)
            && self.defences.iter().flat_map(|it| &it.0).all(|defence| is_free(defence.at))
    }
}
