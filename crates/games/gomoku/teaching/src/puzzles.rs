//! Puzzles: positions from games, in which the mover wins by force or has few moves that hold.

use std::fmt;
use std::sync::LazyLock;

use gridhall_core::Pos;
use gridhall_engine::solver::{Threats, shortest, solve};
use gridhall_gomoku::{Position, Rule, Threat, point_name, point_named};
use serde::{Deserialize, Serialize};

use crate::Goal;

const LINES: u8 = 15;
/// A win in so many moves must be taken at once, or there would be nothing to find.
const AT_HAND: u8 = 2;

/// The easiest first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Five,
    BlockFour,
    OpenFour,
    BlockThree,
    DoubleThree,
    DoubleFour,
    FourThree,
    /// The opponent threatens a win by fours of three moves or more.
    Defence,
    Fours,
    /// White wins by fours, as Black may not block the last.
    FoulTrap,
    Threats,
}

impl Theme {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub const fn is_defence(self) -> bool {
        matches!(self, Self::BlockFour | Self::BlockThree | Self::Defence)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub rule: Rule,
    pub lines: u8,
    pub theme: Theme,
    /// The fewest moves of the win that is to be found or stopped, with its five.
    pub moves: u8,
    /// The game that leads to the puzzle.
    pub game: Vec<Pos>,
}

/// The bundled puzzles by theme, and within a theme by rating.
pub static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../puzzles.txt").lines();
    lines.map(|line| Puzzle::read(line).expect("the bundled puzzles are well formed")).collect()
});

impl Puzzle {
    /// The mover's win at the end of `game`, if the solver proves one within `nodes`. It is by threes
    /// only if fours alone do not win.
    pub fn attack(
        rule: Rule,
        lines: u8,
        game: &[Pos],
        threats: Threats,
        nodes: u64,
    ) -> Option<Self> {
        let position = Position::after(rule, lines, game);
        let by = |threats| shortest(&position, threats, nodes);
        let by_fours = by(Threats::Fours);
        let is_by_fours = by_fours.is_some();
        let (moves, line) =
            by_fours.or_else(|| (threats != Threats::Fours).then(|| by(threats))?)?;
        let theme = match position.threat_of(line[0]) {
            Some(Threat::Five) => Theme::Five,
            Some(Threat::OpenFour) => Theme::OpenFour,
            Some(Threat::DoubleFour) => Theme::DoubleFour,
            _ if is_by_fours && ends_in_a_trap(&position, &line) => Theme::FoulTrap,
            Some(Threat::FourThree) if moves == 3 => Theme::FourThree,
            Some(Threat::DoubleThree) if moves == 3 => Theme::DoubleThree,
            _ if is_by_fours => Theme::Fours,
            _ => Theme::Threats,
        };
        Some(Self { rule, lines, theme, moves, game: game.into() })
    }

    /// The opponent's win by fours after a pass, where the mover has none.
    pub fn defence(rule: Rule, lines: u8, game: &[Pos], nodes: u64) -> Option<Self> {
        let position = Position::after(rule, lines, game);
        let (moves, _) = shortest(&position.after_pass(), Threats::Fours, nodes)?;
        let theme =
            [Theme::BlockFour, Theme::BlockThree, Theme::Defence][usize::from(moves.min(3)) - 1];
        solve(&position, Threats::Fours, nodes).is_none().then(|| Self {
            rule,
            lines,
            theme,
            moves,
            game: game.into(),
        })
    }

    fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (theme, rule) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let moves = words.next()?.parse().ok()?;
        let game = words.map(|name| point_named(LINES, name)).collect::<Option<_>>()?;
        Some(Self { rule, lines: LINES, theme, moves, game })
    }

    pub fn position(&self) -> Position {
        Position::after(self.rule, self.lines, &self.game)
    }

    pub const fn goal(&self) -> Goal {
        match self.moves {
            _ if self.theme.is_defence() => Goal::Defend,
            ..=AT_HAND => Goal::QuickestWin,
            _ => Goal::AnyWin,
        }
    }

    /// An estimate in Elo, from what there is to find and among how much.
    pub fn rating(&self) -> i32 {
        let (first, each_move) = match self.theme {
            Theme::Five | Theme::OpenFour => (50, 250),
            Theme::BlockFour | Theme::BlockThree | Theme::Defence => (120, 330),
            Theme::DoubleThree | Theme::DoubleFour | Theme::FourThree => (500, 100),
            Theme::Fours => (550, 150),
            Theme::FoulTrap => (850, 150),
            Theme::Threats => (550, 210),
        };
        let fouls = if self.rule == Rule::Renju && self.moves > AT_HAND { 60 } else { 0 };
        let rating =
            first + each_move * (i32::from(self.moves) - 1) + 7 * self.game.len() as i32 + fouls;
        rating / 10 * 10
    }

    /// Progress is stored under this, so it must stay the same when puzzles are added or moved.
    pub fn key(&self) -> String {
        let fnv_1a = |hash: u32, number: i32| (hash ^ number as u32).wrapping_mul(0x0100_0193);
        let numbers = self.game.iter().flat_map(|pos| [pos.row, pos.col]);
        // The first puzzles were all of freestyle.
        let rule = (self.rule != Rule::Freestyle).then_some(self.rule as i32);
        format!("{:08x}", numbers.chain(rule).fold(0x811c_9dc5, fnv_1a))
    }
}

/// Whether the winner's last move is on a point that was forbidden to the loser, and the only five.
fn ends_in_a_trap(start: &Position, line: &[Pos]) -> bool {
    let [before @ .., four, _, five] = line else { return false };
    let position = before.iter().fold(start.clone(), |position, &pos| position.with_move(pos));
    position.threat_of(*four) < Some(Threat::DoubleFour)
        && position.with_move(*four).foul(*five).is_some()
}

/// A line of the bundled file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.theme, self.rule, self.moves)?;
        self.game.iter().try_for_each(|&pos| write!(f, " {}", point_name(self.lines, pos)))
    }
}
