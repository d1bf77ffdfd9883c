//! The fitted numbers: the network's, and tables of how promising a move is at first sight.

use std::sync::{Arc, LazyLock};

use gridhall_gomoku::Rule;

use crate::network::patterns::PATTERNS;
use crate::network::{HIDDEN, Head, INPUTS, Network, WIDTH};
use crate::shape::{CODES, Threat};

/// The numbers for one colour.
#[derive(Clone)]
pub struct Half {
    /// On the scale of values, and laid out by the constants below.
    pub promises: Vec<i16>,
    /// One for each pattern.
    pub vectors: Vec<[i8; WIDTH]>,
    pub head: Head,
}

impl Half {
    /// By the code of a move's point, for the mover and for the opponent.
    pub const BY_CODE: [usize; 2] = [0, CODES];
    /// By its distance from the last move, and from the one before.
    pub const BY_NEARNESS: usize = 2 * CODES;
    pub const NEARNESSES: usize = 12;
    /// By both sides' threats at the point, and whether an open three must be answered.
    pub const BY_CLASH: usize = Self::BY_NEARNESS + 2 * Self::NEARNESSES;
    pub const PROMISES: usize = Self::BY_CLASH + 2 * Threat::COUNT * Threat::COUNT;

    const HEAD: usize = INPUTS * HIDDEN + HIDDEN + (HIDDEN + 1) * 2 * WIDTH;
    const BYTES: usize = 2 * Self::PROMISES + PATTERNS * WIDTH + 4 * Self::HEAD;

    fn from_bytes(bytes: &[u8]) -> Self {
        let (promises, rest) = bytes.split_at(2 * Self::PROMISES);
        let (vectors, head) = rest.split_at(PATTERNS * WIDTH);
        let mut numbers = head.as_chunks().0.iter().copied().map(f32::from_le_bytes);
        let mut next = |_| numbers.next().unwrap_or_default();
        Self {
            promises: promises.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect(),
            vectors: vectors.as_chunks().0.iter().map(|row| row.map(u8::cast_signed)).collect(),
            head: Head {
                hidden: std::array::from_fn(|_| std::array::from_fn(&mut next)),
                value: std::array::from_fn(&mut next),
                taste: std::array::from_fn(|_| std::array::from_fn(&mut next)),
            },
        }
    }

    fn bytes(&self) -> impl Iterator<Item = u8> {
        let Head { hidden, value, taste } = &self.head;
        let head = hidden.as_flattened().iter().chain(value).chain(taste.as_flattened());
        (self.promises.iter().flat_map(|number| number.to_le_bytes()))
            .chain(self.vectors.as_flattened().iter().map(|number| number.cast_unsigned()))
            .chain(head.flat_map(|number| number.to_le_bytes()))
    }
}

pub struct Weights {
    pub rule: Rule,
    /// One for both colours, or Black's and White's.
    pub halves: Vec<Half>,
    pub(crate) network: Network,
}

impl Weights {
    pub fn fitted(rule: Rule) -> Arc<Self> {
        fn bundled(rule: Rule, bytes: &[u8]) -> Arc<Weights> {
            Arc::new(Weights::from_bytes(rule, bytes).expect("the bundled weights are whole"))
        }
        static FITTED: [LazyLock<Arc<Weights>>; 3] = [
            LazyLock::new(|| bundled(Rule::Freestyle, include_bytes!("../weights/freestyle.bin"))),
            LazyLock::new(|| bundled(Rule::Standard, include_bytes!("../weights/standard.bin"))),
            LazyLock::new(|| bundled(Rule::Renju, include_bytes!("../weights/renju.bin"))),
        ];
        Arc::clone(&FITTED[rule as usize])
    }

    /// # Panics
    /// If there is no half.
    pub fn new(rule: Rule, halves: Vec<Half>) -> Self {
        let both = [&halves[0], &halves[halves.len() - 1]];
        let network = Network::new(
            both.map(|half| half.vectors.as_slice()),
            both.map(|half| half.head.clone()),
        );
        Self { rule, halves, network }
    }

    /// One half or two, each with its fields in order, little-endian.
    pub fn from_bytes(rule: Rule, bytes: &[u8]) -> Option<Self> {
        let is_whole = [Half::BYTES, 2 * Half::BYTES].contains(&bytes.len());
        is_whole.then(|| Self::new(rule, bytes.chunks(Half::BYTES).map(Half::from_bytes).collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.halves.iter().flat_map(Half::bytes).collect()
    }

    #[inline]
    pub fn half(&self, side: usize) -> &Half {
        &self.halves[side.min(self.halves.len() - 1)]
    }
}
