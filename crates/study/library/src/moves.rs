//! What the library has of a position: the moves that follow it, and how they scored.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridhall_core::{Pos, Stone, Stones, Symmetry};
use gridhall_tree::{Match, Pattern};

use crate::{CollectionId, Keeping, Key, Library, Outcome};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Continuation {
    pub at: Pos,
    /// The finished games that went on so: Black's wins, and White's.
    pub wins: [u32; 2],
    pub draws: u32,
    /// How many of those games are the player's own.
    pub played: u32,
    /// How often it is in a variation, or in a game with no result.
    pub lines: u32,
    /// One of the collections that have it.
    pub source: Option<CollectionId>,
}

impl Continuation {
    pub const fn games(&self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }
}

impl Library {
    /// The most played first. Moves that are mirror images in this position count as one, which is one of
    /// `preferred` if it can be. The study at hand is left out.
    pub fn continuations(
        &self,
        stones: &Stones,
        to_move: Stone,
        preferred: &[Pos],
        at_hand: Key,
    ) -> Vec<Continuation> {
        let (pattern, lines) = (Pattern::new(stones, to_move), stones.size().rows);
        let symmetries: Vec<_> = Symmetry::keeping(stones).collect();
        let shown = stones.map(|pos, _| {
            let images = symmetries.iter().map(|symmetry| symmetry.apply(lines, pos));
            images
                .min_by_key(|it| (!preferred.contains(it), it.row, Reverse(it.col)))
                .unwrap_or(pos)
        });
        let mut found = BTreeMap::new();
        for collection in self.collections.values().filter(|it| it.is_listed()) {
            for (_, entry) in collection.keyed_entries().filter(|it| it.0 != at_hand) {
                let tree = &entry.study.tree;
                for Match { node, symmetry, is_on_main_line } in pattern.matches(tree) {
                    for (rank, child) in tree.children(node).enumerate() {
                        let play = tree[child]
                            .play
                            .filter(|it| it.stone == to_move && !tree[child].sets_up());
                        let Some(at) = play.and_then(|play| play.at) else { continue };
                        let at = shown[symmetry.apply(lines, at.pos())];
                        let tally =
                            found.entry(at).or_insert(Continuation { at, ..Default::default() });
                        tally.source = Some(collection.id);
                        let outcome = entry.outcome.filter(|_| is_on_main_line && rank == 0);
                        *match outcome {
                            Some(Outcome::Won(stone)) => &mut tally.wins[stone as usize],
                            Some(Outcome::Draw) => &mut tally.draws,
                            None => &mut tally.lines,
                        } += 1;
                        tally.played += u32::from(outcome.is_some() && collection.played.is_some());
                    }
                }
            }
        }
        let mut found: Vec<_> = found.into_values().filter(|it| stones.is_free(it.at)).collect();
        found.sort_by_key(|it| Reverse((it.games(), it.lines)));
        found
    }

    /// Whether a stored study has the position, apart from the one at hand and the player's own games.
    pub fn has_position(&self, stones: &Stones, to_move: Stone, at_hand: Key) -> bool {
        let pattern = Pattern::new(stones, to_move);
        let stored = self
            .collections
            .values()
            .filter(|it| it.keeping == Keeping::Stored && it.played.is_none());
        let mut others = stored.flat_map(|it| it.keyed_entries()).filter(|it| it.0 != at_hand);
        others.any(|(_, entry)| pattern.matches(&entry.study.tree).next().is_some())
    }
}
