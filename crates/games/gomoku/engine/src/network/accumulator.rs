//! The network's view of a board. Moves wait in line until a value is asked for, so those that are
//! taken back before then, as in a run of fours, cost nothing.

use fearless_simd::{Level, dispatch};
use gridhall_core::Size;

use super::patterns::{BLANK, PATTERN_OF, REACH};
use super::{Features, Hidden, Network, POLICY_UNIT, ThreatCounts, UNIT, WIDTH};
use crate::Value;
use crate::board::Side;
use crate::board::cells::{CELLS, Cell};
use crate::board::lines::Lines;

/// The state after a move.
#[derive(Clone, Copy)]
struct Frame {
    /// The sum of the features of every empty point.
    pool: Features,
    /// The hidden layer for the side to move, once it has been asked for.
    hidden: Option<Hidden>,
    stone: (Cell, Side),
    /// The length of the trail before the move.
    trail: usize,
}

#[derive(Clone)]
pub struct Accumulator {
    pub instructions: Level,
    pattern_of: &'static [u16; 1 << 16],
    lines: Lines,
    /// A point's pattern along each axis. The patterns go stale while a stone is there.
    patterns: [[u16; 4]; CELLS],
    waiting: Vec<(Cell, Side)>,
    /// The first frame is the empty board's.
    frames: Vec<Frame>,
    /// The patterns that moves have changed, as they were, each after its place among all.
    trail: Vec<[u16; 2]>,
}

impl Accumulator {
    pub fn new(size: Size) -> Self {
        Self {
            instructions: Level::new(),
            pattern_of: &PATTERN_OF,
            lines: Lines::empty(size),
            patterns: [[BLANK; 4]; CELLS],
            waiting: Vec::new(),
            frames: vec![Frame { pool: [0; 2 * WIDTH], hidden: None, stone: (0, 0), trail: 0 }],
            trail: Vec::new(),
        }
    }

    #[inline]
    pub fn play(&mut self, cell: Cell, side: Side) {
        self.waiting.push((cell, side));
    }

    #[inline]
    pub fn undo(&mut self) {
        if self.waiting.pop().is_none()
            && let Some(Frame { stone: (cell, side), trail, .. }) = self.frames.pop()
        {
            self.lines.toggle(cell, side);
            for [place, pattern] in self.trail.drain(trail..) {
                self.patterns.as_flattened_mut()[usize::from(place) % (4 * CELLS)] = pattern;
            }
        }
    }

    pub fn value(&mut self, network: &Network, threats: &ThreatCounts, mover: Side) -> i32 {
        dispatch!(self.instructions, _ => network.value(&self.hidden(network, threats, mover), mover))
    }

    /// Adds the policy head's opinion to each move's score.
    pub fn add_policy(
        &mut self,
        network: &Network,
        threats: &ThreatCounts,
        mover: Side,
        moves: &mut [(Cell, i32)],
    ) {
        const DIVISOR: i32 = (UNIT * POLICY_UNIT / Value::SCALE) as i32;
        dispatch!(self.instructions, _ => {
            let policy = network.policy(&self.hidden(network, threats, mover), mover);
            for (cell, score) in moves {
                let (sums, mut logit) = (self.sums(network, *cell), 0_i32);
                for lane in 0..2 * WIDTH {
                    let product = i32::from(sums[lane].max(0)) * i32::from(policy[lane]);
                    logit = logit.wrapping_add(product);
                }
                *score += logit / DIVISOR;
            }
        });
    }

    /// The patterns as Black sees them, which are right only after a value has been asked for.
    pub const fn patterns(&self, cell: Cell) -> [u16; 4] {
        self.patterns[cell]
    }

    #[inline(always)]
    fn hidden(&mut self, network: &Network, threats: &ThreatCounts, mover: Side) -> Hidden {
        for index in 0..self.waiting.len() {
            self.put(network, self.waiting[index]);
        }
        self.waiting.clear();
        let last = self.frames.len() - 1;
        let frame = &mut self.frames[last];
        match frame.hidden {
            Some(hidden) => hidden,
            None => *frame.hidden.insert(network.hidden(&frame.pool, threats, mover)),
        }
    }

    /// A point's features, before what is negative is cut off.
    #[inline(always)]
    fn sums(&self, network: &Network, cell: Cell) -> Features {
        let mut sums = [0; 2 * WIDTH];
        for pattern in self.patterns[cell % CELLS] {
            let vector = network.vector(pattern);
            for lane in 0..2 * WIDTH {
                sums[lane] += i16::from(vector[lane]);
            }
        }
        sums
    }

    #[inline(always)]
    fn put(&mut self, network: &Network, (centre, side): (Cell, Side)) {
        let (mut pool, trail) = (self.frames[self.frames.len() - 1].pool, self.trail.len());
        self.lines.toggle(centre, side);
        let lost = self.sums(network, centre);
        for lane in 0..2 * WIDTH {
            pool[lane] = pool[lane].wrapping_sub(lost[lane].max(0));
        }
        for axis in 0..4 {
            for (cell, window) in self.lines.empties_near(centre, axis, REACH) {
                let (sums, new) = (self.sums(network, cell), self.pattern_of[window % (1 << 16)]);
                let old = std::mem::replace(&mut self.patterns[cell][axis], new);
                self.trail.push([(4 * cell + axis) as u16, old]);
                let (old, new) = (network.vector(old), network.vector(new));
                for lane in 0..2 * WIDTH {
                    let after = sums[lane] - i16::from(old[lane]) + i16::from(new[lane]);
                    pool[lane] = pool[lane].wrapping_add(after.max(0) - sums[lane].max(0));
                }
            }
        }
        self.frames.push(Frame { pool, hidden: None, stone: (centre, side), trail });
    }
}
