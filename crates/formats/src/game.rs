//! A game's main line, whatever format it came in.

use gridhall_core::{Grid, Pos, Size, Stone, Stones, printable};
use gridhall_memory::{Region, go};
use gridhall_tree::Point;

use crate::{Fault, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A move with no point is a pass.
    Move(Stone, Option<Point>),
    /// Fills or empties the rectangle between two corners, and captures nothing.
    Set(Option<Stone>, [Point; 2]),
}

/// A field is empty where the record does not say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Info {
    pub black: String,
    pub white: String,
    /// The game's name, or else its event's.
    pub title: String,
    pub date: String,
    pub result: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub size: Size,
    pub info: Info,
    /// Every point is on the board.
    pub(crate) steps: Vec<Step>,
}

impl Info {
    /// Chinese, Japanese and Korean servers write the result in words, such as 黑胜 or 白中押し勝ち.
    pub fn winner(&self) -> Option<Stone> {
        let says_won = self.result.contains(['胜', '勝', '승']);
        let mut letters = self.result.chars();
        match (letters.next()?, letters.next()?) {
            ('B', '+') => Some(Stone::Black),
            ('W', '+') => Some(Stone::White),
            ('黑' | '黒' | '흑', _) if says_won => Some(Stone::Black),
            ('白' | '백', _) if says_won => Some(Stone::White),
            _ => None,
        }
    }

    pub fn is_drawn(&self) -> bool {
        let draws = ["0", "draw", "jigo", "和棋", "和局", "満局", "引き分け", "무승부"];
        draws.iter().any(|draw| self.result.eq_ignore_ascii_case(draw))
    }

    /// `text` gives the first of some SGF properties that has any.
    pub(crate) fn from_properties(text: impl Fn(&[&str]) -> String) -> Self {
        // TE and RD are the event and the date on Korean and Japanese servers. One of renju has its event
        // in CP, which elsewhere is the copyright.
        let events = ["GN", "EV", "TE", "CP"];
        let has_event_in_cp = text(&["US"]).contains("iwzq.com");
        Self {
            black: text(&["PB"]),
            white: text(&["PW"]),
            title: text(&events[..3 + usize::from(has_event_in_cp)]),
            date: text(&["DT", "RD"]),
            result: text(&["RE"]),
        }
    }
}

impl Step {
    pub fn apply(self, board: &mut Stones) {
        match self {
            Self::Move(_, None) => {}
            Self::Move(stone, Some(point)) => drop(go::play(board, point.pos(), stone)),
            Self::Set(stone, [a, b]) => {
                Region::between(a.pos(), b.pos()).positions().for_each(|pos| board[pos] = stone);
            }
        }
    }

    const fn is_move(self) -> bool {
        matches!(self, Self::Move(..))
    }
}

impl Game {
    /// SGF has letters for no more.
    pub const MOST_LINES: u8 = 52;

    pub(crate) fn new(size: Size, info: Info, mut steps: Vec<Step>) -> Result<Self, Fault> {
        steps.shrink_to_fit();
        (steps.len() <= limits::STEPS).then_some(Self { size, info, steps }).ok_or(Fault::TooLong)
    }

    /// Passes count as moves.
    pub fn moves(&self) -> usize {
        count_moves(&self.steps)
    }

    /// All that happens before the move that follows the first `moves`.
    pub fn steps_until(&self, moves: usize) -> &[Step] {
        let mut places = self.steps.iter().enumerate().filter(|(_, step)| step.is_move());
        &self.steps[..places.nth(moves).map_or(self.steps.len(), |(index, _)| index)]
    }

    pub fn after(&self, moves: usize) -> Stones {
        let mut board = Grid::filled(self.size, None);
        self.steps_until(moves).iter().for_each(|step| step.apply(&mut board));
        board
    }

    /// The points of the first `moves` moves, the latest first.
    pub fn latest_moves(&self, moves: usize) -> impl Iterator<Item = Option<Pos>> {
        self.steps_until(moves).iter().rev().filter_map(|step| match step {
            Step::Move(_, point) => Some(point.map(Point::pos)),
            Step::Set(..) => None,
        })
    }
}

pub fn count_moves(steps: &[Step]) -> usize {
    steps.iter().filter(|step| step.is_move()).count()
}

/// A number of lines, as written.
pub fn lines(text: &str) -> Option<u8> {
    text.trim().parse().ok().filter(|lines| (1..=Game::MOST_LINES).contains(lines))
}

/// One line of text that is safe to print.
pub fn tidy(text: &str) -> String {
    let spaced =
        text.trim().chars().map(|c| if c.is_control() && c.is_whitespace() { ' ' } else { c });
    printable(&spaced.take(limits::NAME_CHARS).collect::<String>(), limits::NAME_CHARS)
}

/// Where Tygem and WBaduk put handicap stones. Their third is at the top left.
pub fn handicap(size: Size, count: usize) -> Vec<Step> {
    let near = if size.rows < 13 { 2 } else { 3 };
    let (far, middle) = (i32::from(size.rows) - 1 - near, i32::from(size.rows) / 2);
    let corners = [(far, near), (near, far), (near, near), (far, far)];
    let sides = [(middle, near), (middle, far), (near, middle), (far, middle)];
    let has_centre = count >= 5 && count % 2 == 1;
    let rim = corners.into_iter().chain(sides).take(count - usize::from(has_centre));
    let points = rim.chain(has_centre.then_some((middle, middle))).filter(|_| count >= 2);
    let points = points.filter_map(|pos| Point::on(size, pos.into()));
    points.map(|point| Step::Set(Some(Stone::Black), [point; 2])).collect()
}
