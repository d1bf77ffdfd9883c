//! What a stone on an empty point would make: a shape along each axis, and a threat from all four.

use std::sync::{LazyLock, OnceLock};

use gridhall_core::Stone;
use gridhall_gomoku::Rule;
use strum::VariantArray;

use crate::board::lines::WALL;

/// An open shape can become one with two ways to five. The roomy ones have more ways to get there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Shape {
    Dead,
    /// An overline or two fours in one line, for Black in renju.
    Foul,
    One,
    OpenOne,
    Two,
    OpenTwo,
    RoomyTwo,
    RoomiestTwo,
    Three,
    OpenThree,
    RoomyThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub const fn is_open_two(self) -> bool {
        matches!(self, Self::OpenTwo | Self::RoomyTwo | Self::RoomiestTwo)
    }

    pub const fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::RoomyThree)
    }
}

/// "And more" is a three or an open two along another axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    Quiet,
    /// The point is forbidden, unless one of its threes turns out to be false.
    MaybeFoul,
    TwoOpenTwos,
    ThreeAndMore,
    OpenThree,
    OpenThreeAndMore,
    TwoOpenThrees,
    Four,
    FourAndMore,
    FourAndOpenThree,
    /// An open four, or two fours.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;

    pub fn of(shapes: [Shape; 4], has_fouls: bool) -> Self {
        let count =
            |wanted: fn(Shape) -> bool| shapes.into_iter().filter(|&shape| wanted(shape)).count();
        let fours = count(|shape| shape >= Shape::Four);
        let (open_threes, open_twos) = (count(Shape::is_open_three), count(Shape::is_open_two));
        let more = open_twos + count(|shape| shape == Shape::Three);
        let may_be_foul = shapes.contains(&Shape::Foul) || fours > 1 || open_threes > 1;
        match (fours, open_threes, more) {
            _ if shapes.contains(&Shape::Five) => Self::Five,
            _ if has_fouls && may_be_foul => Self::MaybeFoul,
            _ if fours > 1 || shapes.contains(&Shape::OpenFour) => Self::OpenFour,
            (1, 1.., _) => Self::FourAndOpenThree,
            (1, _, 1..) => Self::FourAndMore,
            (1, ..) => Self::Four,
            (_, 2.., _) => Self::TwoOpenThrees,
            (_, 1, 1..) => Self::OpenThreeAndMore,
            (_, 1, _) => Self::OpenThree,
            (.., 2..) if more > open_twos => Self::ThreeAndMore,
            (.., 2..) => Self::TwoOpenTwos,
            _ => Self::Quiet,
        }
    }
}

/// The threat of each four shapes, given a nibble each.
pub(crate) type ThreatTable = [Threat; 1 << 16];

pub(crate) fn threat_table(has_fouls: bool) -> &'static ThreatTable {
    static TABLES: [LazyLock<Box<ThreatTable>>; 2] =
        [LazyLock::new(|| threats(false)), LazyLock::new(|| threats(true))];
    &TABLES[usize::from(has_fouls)]
}

fn threats(has_fouls: bool) -> Box<ThreatTable> {
    let shape = |nibble: usize| Shape::ALL.get(nibble & 15).copied().unwrap_or(Shape::Dead);
    let of = |index: usize| Threat::of([0, 4, 8, 12].map(|at| shape(index >> at)), has_fouls);
    let threats: Box<[Threat]> = (0..1 << 16).map(of).collect();
    threats.try_into().expect("there is one for each index")
}

/// Maps a point's neighbours along an axis, two bits each, to both sides' shapes in a byte.
pub(crate) struct LineTable {
    /// How far a stone matters: one further where a sixth in a row spoils a five.
    pub reach: usize,
    pub shapes: Vec<u8>,
}

impl LineTable {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<LineTable>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        TABLES[rule as usize].get_or_init(|| Self::new(rule))
    }

    fn new(rule: Rule) -> Self {
        let reach = if rule == Rule::Freestyle { 4 } else { 5 };
        let side = 1 << (2 * reach);
        let mut shapes = vec![0; side * side];
        for (shift, stone) in [(0, Stone::Black), (4, Stone::White)] {
            let mut classifier =
                Classifier { rule, stone, known: vec![None; POINTS.pow(5).pow(2)] };
            // Each side's digits, from the lowest point up. What is out of reach counts as blocked.
            let digits = |half: usize| {
                (0..reach).map(move |at| match half >> (2 * at) & 3 {
                    0 => EMPTY,
                    field if field == stone as usize + 1 => OWN,
                    field if rule.is_caro() && field as u64 != WALL => ENEMY,
                    _ => BLOCKED,
                })
            };
            let number = |digits: &mut dyn Iterator<Item = usize>| {
                digits.zip(0..).map(|(digit, at)| digit * POINTS.pow(at)).sum::<usize>()
            };
            let beyond = || std::iter::repeat_n(BLOCKED, 5 - reach);
            let lows: Vec<_> =
                (0..side).map(|half| number(&mut beyond().chain(digits(half)))).collect();
            for (high, row) in shapes.chunks_mut(side).enumerate() {
                let high = POINTS.pow(5) * number(&mut digits(high).chain(beyond()));
                for (both, low) in row.iter_mut().zip(&lows) {
                    *both |= (classifier.shape(high + low) as u8) << shift;
                }
            }
        }
        Self { reach, shapes }
    }
}

/// A point of a line is one of four things.
const POINTS: usize = 4;
const EMPTY: usize = 0;
const OWN: usize = 1;
const BLOCKED: usize = 2;
/// Only Caro tells the other's stone from the edge.
const ENEMY: usize = 3;

/// A line with a digit added at a point that was empty.
const fn with(line: usize, at: u32, digit: usize) -> usize {
    line + (digit << (2 * at))
}

fn empty_points(line: usize, among: std::ops::Range<u32>) -> impl Iterator<Item = u32> {
    among.filter(move |&at| digit(line, at) == EMPTY)
}

const fn digit(line: usize, at: u32) -> usize {
    (line >> (2 * at)) % POINTS
}

/// Names a shape by the best that one more stone can make of it.
struct Classifier {
    rule: Rule,
    stone: Stone,
    known: Vec<Option<Shape>>,
}

impl Classifier {
    /// `line` has a digit for each of the five points on either side of the stone.
    fn shape(&mut self, line: usize) -> Shape {
        if let Some(shape) = self.known[line] {
            return shape;
        }
        let is_own = |at: &u32| digit(line, *at) == OWN;
        let below = (0..5).rev().take_while(is_own).count() as u32;
        let run = 1 + below + (5..10).take_while(is_own).count() as u32;
        let has_fouls = self.rule.has_fouls(self.stone);
        let shape = match run {
            6.. if has_fouls => Shape::Foul,
            6.. if self.rule.is_exact(self.stone) => Shape::Dead,
            5 if [4 - below, 9 - below].map(|end| digit(line, end)) == [ENEMY; 2] => Shape::Dead,
            5.. => Shape::Five,
            _ => {
                let mut counts = [0; Shape::ALL.len()];
                for at in empty_points(line, 1..9) {
                    counts[self.shape(with(line, at, OWN)) as usize] += 1;
                }
                match before(&counts, has_fouls && run < 4) {
                    Shape::OpenFour if self.rule.is_caro() && self.can_be_blocked(line) => {
                        Shape::Four
                    }
                    shape => shape,
                }
            }
        };
        self.known[line] = Some(shape);
        shape
    }

    /// In Caro one stone may spoil two fives.
    fn can_be_blocked(&mut self, line: usize) -> bool {
        empty_points(line, 0..10).map(|at| with(line, at, ENEMY)).any(|blocked| {
            empty_points(blocked, 1..9).all(|at| self.shape(with(blocked, at, OWN)) != Shape::Five)
        })
    }
}

/// The shape from which one more stone makes so many of each.
fn before(counts: &[u8; Shape::ALL.len()], is_split_four_foul: bool) -> Shape {
    use Shape::*;
    let count = |shapes: &[Shape]| shapes.iter().map(|&shape| counts[shape as usize]).sum::<u8>();
    match (count(&[Five]), count(&[OpenFour]), count(&[OpenThree, RoomyThree])) {
        (2.., ..) if is_split_four_foul => Foul,
        (2.., ..) => OpenFour,
        (1, ..) => Four,
        (_, 2.., _) => RoomyThree,
        (_, 1, _) => OpenThree,
        _ if count(&[Four]) > 0 => Three,
        (.., 4..) => RoomiestTwo,
        (.., 3) => RoomyTwo,
        (.., 1..) => OpenTwo,
        _ if count(&[Three]) > 0 => Two,
        _ if count(&[OpenTwo, RoomyTwo, RoomiestTwo]) > 0 => OpenOne,
        _ if count(&[Two]) > 0 => One,
        _ => Dead,
    }
}
