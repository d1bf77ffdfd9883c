//! What one node holds: a move, and all that is said or set up there.
//!
//! Stored trees depend on the order of these types' fields and variants, so new ones go last.

use gridhall_core::{Pos, Size, Stone};
use serde::{Deserialize, Serialize};

/// A point of the board, small enough for a collection's millions of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Point {
    pub row: u8,
    pub col: u8,
}

impl Point {
    /// `None` off the board.
    pub fn on(size: Size, pos: Pos) -> Option<Self> {
        size.contains(pos).then_some(Self { row: pos.row as u8, col: pos.col as u8 })
    }

    pub fn pos(self) -> Pos {
        Pos::new(self.row.into(), self.col.into())
    }

    pub(crate) const fn fits(self, size: Size) -> bool {
        self.row < size.rows && self.col < size.cols
    }
}

/// The rectangle between two corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Area(pub [Point; 2]);

impl From<Point> for Area {
    fn from(point: Point) -> Self {
        Self([point; 2])
    }
}

impl Area {
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let [a, b] = self.0.map(Point::pos);
        let row = move |row| (a.col.min(b.col)..=a.col.max(b.col)).map(move |col| Pos { row, col });
        (a.row.min(b.row)..=a.row.max(b.row)).flat_map(row)
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        self.positions().map(|pos| Point { row: pos.row as u8, col: pos.col as u8 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    pub stone: Stone,
    /// `None` is a pass.
    pub at: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mark {
    Circle,
    Square,
    Triangle,
    Cross,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Note {
    /// Fills or empties points before the node's move, and captures nothing.
    Set(Option<Stone>, Area),
    /// Who is to move.
    Turn(Stone),
    Comment(Box<str>),
    Label(Point, Box<str>),
    Mark(Mark, Area),
    /// One value of any other property, under its name in SGF.
    Property {
        name: Box<str>,
        value: Box<str>,
    },
}

impl Note {
    pub fn property(name: &str, value: &str) -> Self {
        Self::Property { name: name.into(), value: value.into() }
    }

    pub(crate) fn fits(&self, size: Size) -> bool {
        match self {
            Self::Set(_, area) | Self::Mark(_, area) => area.0.iter().all(|it| it.fits(size)),
            Self::Label(point, _) => point.fits(size),
            Self::Turn(_) | Self::Comment(_) | Self::Property { .. } => true,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub play: Option<Move>,
    pub notes: Vec<Note>,
}

impl Node {
    pub fn setup(&self) -> impl Iterator<Item = (Option<Stone>, Area)> {
        self.notes.iter().filter_map(|note| match *note {
            Note::Set(stone, area) => Some((stone, area)),
            _ => None,
        })
    }

    pub fn sets_up(&self) -> bool {
        self.setup().next().is_some()
    }

    /// All its comments as one text.
    pub fn comment(&self) -> Option<String> {
        let comments = self.notes.iter().filter_map(|note| match note {
            Note::Comment(text) => Some(&**text),
            _ => None,
        });
        Some(comments.collect::<Vec<_>>().join("\n\n")).filter(|text| !text.is_empty())
    }

    pub fn labels(&self) -> impl Iterator<Item = (Point, &str)> {
        self.notes.iter().filter_map(|note| match note {
            Note::Label(point, text) => Some((*point, &**text)),
            _ => None,
        })
    }

    /// The first value of a [`Note::Property`].
    pub fn property(&self, wanted: &str) -> Option<&str> {
        self.notes.iter().find_map(|note| match note {
            Note::Property { name, value } if **name == *wanted => Some(&**value),
            _ => None,
        })
    }
}
