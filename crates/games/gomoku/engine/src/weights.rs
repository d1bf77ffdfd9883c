//! The fitted numbers: the network's, and tables of move scores.

use std::sync::{Arc, LazyLock, OnceLock};

use gridhall_core::{Download, download};
use gridhall_gomoku::Rule;

use crate::board::Side;
use crate::network::{
    ESTIMATES, HIDDEN, Head, INPUTS, Layers, MoveTable, POLICY, ROWS, SUMMARY, Vectors, WIDTH,
};
use crate::shape::Threat;

/// The fitted weights, in the order of [`Weights::RULES`].
pub static FILES: [Download; 3] = [
    download!("gomoku-freestyle.bin", "../weights/freestyle.bin"),
    download!("gomoku-standard.bin", "../weights/standard.bin"),
    download!("gomoku-renju.bin", "../weights/renju.bin"),
];

/// A file begins with this, the version, the rule and the number of sides.
const MAGIC: &[u8] = b"GHNN";
/// Changes with the layout or the meaning of the numbers.
const VERSION: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("it is not a file of weights")]
    NotWeights,
    #[error("its weights are of version {0}, and this program reads version {VERSION}")]
    Version(u8),
    #[error("its weights are not for {0}")]
    OtherRule(Rule),
    #[error("its weights are cut short")]
    CutShort,
    #[error("it goes on after its weights")]
    TooLong,
}

/// The numbers for one colour to move.
#[derive(Clone)]
pub struct SideWeights {
    /// On the scale of values: by a move's distance from the last move, by that from the one before,
    /// and by the threats at its point.
    pub move_scores: Vec<[i16; 1]>,
    pub layers: Layers,
}

impl SideWeights {
    pub const NEARNESSES: usize = 12;
    pub const MOVE_SCORES: usize = 2 * Self::NEARNESSES + 2 * Threat::COUNT * Threat::COUNT;

    const LAYERS: usize =
        (INPUTS + 1) * HIDDEN + (HIDDEN + 1) * SUMMARY + (SUMMARY + 1) * (ESTIMATES + POLICY);
    const BYTES: usize = 2 * (Self::MOVE_SCORES + Self::LAYERS);

    /// The index of the score for the mover's and the opponent's threats at a point.
    pub(crate) const fn by_threats(must_defend: bool, attack: usize, defence: usize) -> usize {
        2 * Self::NEARNESSES
            + (must_defend as usize * Threat::COUNT + attack) * Threat::COUNT
            + defence
    }

    /// Takes the fields' numbers from `next`, in order.
    pub fn from_fn(mut next: impl FnMut() -> i16) -> Self {
        fn rows<const N: usize>(count: usize, next: &mut impl FnMut() -> i16) -> Vec<[i16; N]> {
            (0..count).map(|_| std::array::from_fn(|_| next())).collect()
        }
        let move_scores = rows(Self::MOVE_SCORES, &mut next);
        let layers = Layers {
            hidden: rows(INPUTS + 1, &mut next),
            summary: rows(HIDDEN + 1, &mut next),
            estimate: rows(SUMMARY + 1, &mut next),
            policy: rows(SUMMARY + 1, &mut next),
        };
        Self { move_scores, layers }
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let mut numbers = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        Self::from_fn(|| numbers.next().unwrap_or_default())
    }

    fn bytes(&self) -> impl Iterator<Item = u8> {
        let Layers { hidden, summary, estimate, policy } = &self.layers;
        let fields = [
            self.move_scores.as_flattened(),
            hidden.as_flattened(),
            summary.as_flattened(),
            estimate.as_flattened(),
            policy.as_flattened(),
        ];
        fields.into_iter().flatten().flat_map(|number| number.to_le_bytes())
    }
}

pub struct Weights {
    pub rule: Rule,
    /// A vector for each row, as the side with the black stones sees it.
    pub vectors: Vec<[i8; WIDTH]>,
    /// One set for both colours, or Black's and White's.
    pub sides: Vec<SideWeights>,
    pub(crate) both_views: Vectors,
    heads: Vec<Head>,
    move_tables: [MoveTable; 2],
}

impl Weights {
    /// The rules that have weights of their own.
    pub const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

    /// The rule whose weights serve this one. Caro's own shapes reach them as counts of threats.
    pub const fn rule_for(rule: Rule) -> Rule {
        match rule {
            Rule::Caro => Rule::Freestyle,
            Rule::CaroStandard => Rule::Standard,
            own => own,
        }
    }

    /// For a board that is never evaluated, so that a browser need fetch nothing.
    pub(crate) fn blank() -> Arc<Self> {
        static BLANK: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            Weights::new(Rule::Freestyle, vec![[0; WIDTH]; ROWS], vec![SideWeights::from_fn(|| 0)])
                .into()
        });
        Arc::clone(&BLANK)
    }

    /// # Panics
    /// In a browser, if the rule's file has not been supplied.
    pub fn fitted(rule: Rule) -> Arc<Self> {
        static FITTED: [OnceLock<Arc<Weights>>; 3] = [const { OnceLock::new() }; 3];
        let rule = Self::rule_for(rule);
        let read = || Self::from_bytes(rule, FILES[rule as usize].bytes()?).ok().map(Arc::new);
        let fitted = FITTED[rule as usize].get_or_init(|| read().expect("the weights are whole"));
        Arc::clone(fitted)
    }

    /// # Panics
    /// If a part has the wrong number of rows.
    pub fn new(rule: Rule, vectors: Vec<[i8; WIDTH]>, sides: Vec<SideWeights>) -> Self {
        let heads = sides.iter().map(|side| Head::new(&side.layers)).collect();
        let move_tables = [0, 1].map(|mover| MoveTable::new(&sides[mover % sides.len()], mover));
        Self { rule, both_views: Vectors::new(&vectors), vectors, sides, heads, move_tables }
    }

    /// After the header come the vectors and one side's weights or two, little-endian.
    pub fn from_bytes(rule: Rule, bytes: &[u8]) -> Result<Self, WeightsError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?;
        let (&[version, its_rule, sides], numbers) =
            rest.split_first_chunk().ok_or(WeightsError::CutShort)?;
        let length = ROWS * WIDTH + usize::from(sides) * SideWeights::BYTES;
        match sides {
            _ if version != VERSION => Err(WeightsError::Version(version)),
            _ if its_rule != rule as u8 => Err(WeightsError::OtherRule(rule)),
            0 | 3.. => Err(WeightsError::NotWeights),
            _ if numbers.len() < length => Err(WeightsError::CutShort),
            _ if numbers.len() > length => Err(WeightsError::TooLong),
            _ => {
                let (vectors, sides) = numbers.split_at(ROWS * WIDTH);
                let vectors = vectors.as_chunks().0.iter().map(|row| row.map(u8::cast_signed));
                let sides = sides.chunks(SideWeights::BYTES).map(SideWeights::from_bytes);
                Ok(Self::new(rule, vectors.collect(), sides.collect()))
            }
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let header = [MAGIC, &[VERSION, self.rule as u8, self.sides.len() as u8]].concat();
        let vectors = self.vectors.as_flattened().iter().map(|number| number.cast_unsigned());
        let sides = self.sides.iter().flat_map(SideWeights::bytes);
        header.into_iter().chain(vectors).chain(sides).collect()
    }

    #[inline]
    pub(crate) const fn move_table(&self, side: Side) -> &MoveTable {
        &self.move_tables[side & 1]
    }

    #[inline]
    pub(crate) fn head(&self, side: Side) -> &Head {
        &self.heads[side.min(self.heads.len() - 1)]
    }
}

#[cfg(test)]
mod tests {
    use super::WeightsError::*;
    use super::*;

    #[test]
    fn bad_weights_are_refused_with_the_cause() {
        let whole = Weights::fitted(Rule::Renju).to_bytes();
        assert!(Some(whole.as_slice()) == FILES[Rule::Renju as usize].bytes());
        let with = |at: usize, byte| [&whole[..at], &[byte], &whole[at + 1..]].concat();
        for (bytes, error) in [
            (b"<html>".to_vec(), NotWeights),
            (whole[..5].to_vec(), CutShort),
            (whole[..whole.len() - SideWeights::BYTES].to_vec(), CutShort),
            (with(4, 1), Version(1)),
            (with(5, Rule::Standard as u8), OtherRule(Rule::Renju)),
            (with(6, 0), NotWeights),
            (with(6, 1), TooLong),
        ] {
            assert_eq!(Weights::from_bytes(Rule::Renju, &bytes).err(), Some(error));
        }
    }
}
