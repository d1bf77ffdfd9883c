//! The bundled puzzles: positions from the engine's own games in which the mover wins by force.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use gridhall_core::Pos;
use gridhall_gomoku::{Rule, point_name, point_named};

use crate::Position;
use crate::solver::{Threats, shortest};

const LINES: u8 = 15;

/// How a puzzle is won, and in how many of the winner's moves, the five included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    pub threats: Threats,
    pub moves: RangeInclusive<u8>,
}

/// The grades, the easiest first.
pub const GRADES: [Grade; 8] = {
    use Threats::{Fours, FoursAndThrees};
    [
        Grade { threats: Fours, moves: 3..=3 },
        Grade { threats: FoursAndThrees, moves: 3..=3 },
        Grade { threats: Fours, moves: 4..=4 },
        Grade { threats: FoursAndThrees, moves: 4..=4 },
        Grade { threats: Fours, moves: 5..=6 },
        Grade { threats: FoursAndThrees, moves: 5..=6 },
        Grade { threats: Fours, moves: 7..=12 },
        Grade { threats: FoursAndThrees, moves: 7..=12 },
    ]
};

/// A puzzle is played under freestyle rules on 15 lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub threats: Threats,
    /// The fewest moves that win.
    pub moves: u8,
    /// The game that leads to the puzzle.
    pub game: Vec<Pos>,
}

/// The puzzles by grade, and within a grade by length.
pub static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../puzzles.txt").lines();
    lines.map(|line| Puzzle::read(line).expect("the bundled puzzles are well formed")).collect()
});

impl Puzzle {
    /// The puzzle at the end of `game`, if the solver can prove one within `nodes`. A puzzle is of
    /// threes only if fours alone do not win.
    pub fn proved(game: &[Pos], nodes: u64) -> Option<Self> {
        let position = Position::after(Rule::Freestyle, LINES, game);
        [Threats::Fours, Threats::FoursAndThrees].into_iter().find_map(|threats| {
            let moves = shortest(&position, threats, nodes)?;
            Some(Self { threats, moves, game: game.to_vec() })
        })
    }

    fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let threats =
            if words.next()? == "fours" { Threats::Fours } else { Threats::FoursAndThrees };
        let moves = words.next()?.parse().ok()?;
        let game = words.map(|name| point_named(LINES, name)).collect::<Option<_>>()?;
        Some(Self { threats, moves, game })
    }

    pub fn position(&self) -> Position {
        Position::after(Rule::Freestyle, LINES, &self.game)
    }

    /// The puzzle's place among the [`GRADES`].
    pub fn grade(&self) -> Option<usize> {
        let Self { threats, moves, .. } = self;
        GRADES.iter().position(|grade| grade.threats == *threats && grade.moves.contains(moves))
    }

    /// Progress is stored under this, so it must stay the same when puzzles are added or moved.
    pub fn key(&self) -> String {
        let fnv_1a = |hash: u32, number: i32| (hash ^ number as u32).wrapping_mul(0x0100_0193);
        let numbers = self.game.iter().flat_map(|pos| [pos.row, pos.col]);
        format!("{:08x}", numbers.fold(0x811c_9dc5, fnv_1a))
    }
}

/// A line of the bundled file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = if self.threats == Threats::Fours { "fours" } else { "threes" };
        write!(f, "{kind} {}", self.moves)?;
        self.game.iter().try_for_each(|&pos| write!(f, " {}", point_name(LINES, pos)))
    }
}
