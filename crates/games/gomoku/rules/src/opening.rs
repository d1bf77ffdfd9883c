//! How far a game has come in the steps of its opening rule.

use gridhall_core::{Pos, Stone, Stones, Symmetry};
use serde::{Deserialize, Serialize};

use crate::{OpeningRule, Step};

/// An opening that is under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    rule: OpeningRule,
    /// Its number in the rule's table.
    step: u8,
    /// How many fifth moves have been named.
    pub count: Option<u8>,
    pub offers: Vec<Pos>,
}

impl Opening {
    pub(crate) fn start(rule: OpeningRule) -> Option<Self> {
        Self { rule, step: 0, count: None, offers: Vec::new() }.at(0)
    }

    /// `None` if play is free there.
    pub fn at(&self, step: u8) -> Option<Self> {
        self.rule.step(step).map(|_| Self { step, ..self.clone() })
    }

    pub fn next(&self) -> Option<Self> {
        self.at(self.step + 1)
    }

    /// The opening once the stone that makes so many `moves` is placed or picked.
    pub fn after_stone(&self, moves: usize) -> Option<Self> {
        match self.step() {
            Step::Place { until, .. } if moves < until => Some(self.clone()),
            _ => self.next(),
        }
    }

    pub fn after_declaring(&self, count: u8) -> Option<Self> {
        Some(Self { count: Some(count), ..self.next()? })
    }

    pub fn step(&self) -> Step {
        // Only a view that `fits` refuses can have no such step.
        self.rule.step(self.step).unwrap_or(Step::Pick)
    }

    /// The colour whose holder acts.
    pub fn actor(&self) -> Stone {
        match self.step() {
            Step::Place { by, .. } | Step::Choose { by, .. } | Step::Declare { by, .. } => by,
            Step::Offer(_) => Stone::Black,
            Step::Pick => Stone::White,
        }
    }

    /// How many fifth moves are to be offered now.
    pub fn offers_due(&self) -> Option<usize> {
        let Step::Offer(fixed) = self.step() else { return None };
        fixed.or(self.count).map(usize::from)
    }

    /// Whether one that a server has sent is safe to show.
    pub(crate) fn fits(&self, rule: OpeningRule, stones: &Stones) -> bool {
        (self.rule == rule && rule.step(self.step).is_some())
            && self.offers.iter().all(|&pos| stones.is_free(pos))
    }
}

/// The points that are the same move as `pos`, itself among them. The stones are turned and mirrored
/// about their average position, and the board's edges do not count.
pub fn equivalent_points(stones: &Stones, pos: Pos) -> Vec<Pos> {
    let origin = Pos::new(0, 0);
    let (sum, count) =
        stones.pieces().fold((origin, 0), |(sum, n), (at, _)| (sum.step(at, 1), n + 1));
    // All is scaled by the count, as the average may lie between lines.
    let image = |symmetry: Symmetry, at: Pos| {
        let Pos { row, col } = symmetry.apply(1, origin.step(at, count).step(sum, -1)).step(sum, 1);
        let whole = |scaled: i32| (scaled.checked_rem(count)? == 0).then(|| scaled / count);
        Some(Pos::new(whole(row)?, whole(col)?))
    };
    let keeps = |&symmetry: &Symmetry| {
        stones
            .pieces()
            .all(|(at, stone)| image(symmetry, at).and_then(|it| stones.piece(it)) == Some(stone))
    };
    let images = Symmetry::ALL.into_iter().filter(keeps).filter_map(|it| image(it, pos));
    let mut points: Vec<_> = images.chain([pos]).filter(|&it| stones.size().contains(it)).collect();
    points.sort_unstable();
    points.dedup();
    points
}

/// The first release had only Swap2, and its servers and clients know that by the field `swap2`.
pub(crate) mod fields {
    use serde::{Deserializer, Serializer};

    use super::*;

    /// Each has its number in the table.
    #[derive(Clone, Copy, Serialize, Deserialize, strum::FromRepr)]
    #[serde(rename_all = "kebab-case")]
    #[repr(u8)]
    enum Swap2 {
        PlaceThree = 0,
        Answer = 1,
        PlaceTwo = 3,
        LastChoice = 4,
    }

    #[derive(Serialize, Deserialize)]
    struct Fields {
        swap2: Option<Swap2>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        opening: Option<Opening>,
    }

    pub fn serialize<S: Serializer>(opening: &Option<Opening>, to: S) -> Result<S::Ok, S::Error> {
        let of_swap2 = opening.as_ref().filter(|it| it.rule == OpeningRule::Swap2);
        let swap2 = of_swap2.and_then(|it| Swap2::from_repr(it.step));
        Fields { swap2, opening: opening.clone().filter(|_| swap2.is_none()) }.serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Opening>, D::Error> {
        let Fields { swap2, opening } = Fields::deserialize(from)?;
        Ok(swap2.and_then(|step| Opening::start(OpeningRule::Swap2)?.at(step as u8)).or(opening))
    }
}
