//! What the properties of an SGF game's main line mean.

mod charset;
mod lookahead;
mod syntax;
mod tree;
mod write;

use std::borrow::Cow;

use gridhall_core::{Decoded, Pos, Size, Stone};
use gridhall_tree::Area;

pub use self::charset::declared_charset;
use self::syntax::{Property, Trees, unescape};
pub use self::tree::studies;
pub use self::write::{point_letters, write};
use crate::game::{lines, tidy};
use crate::{Fault, Game, Info, Point, Step, limits};

/// The size of a game that names none, and the largest on which `tt` is a pass.
const USUAL_LINES: u8 = 19;

/// The properties of a main line, kept as written until the board's size is known.
#[derive(Default)]
pub struct Draft<'a> {
    /// Some property is one that only a game record would have.
    is_record: bool,
    /// The first value of each name in `HEADER`.
    header: [Option<&'a str>; HEADER.len()],
    steps: Vec<(Kind, &'a str)>,
    /// The node of the last move, and where that node's first move is among the steps.
    last_move: Option<(usize, usize)>,
}

const HEADER: [&[u8; 2]; 16] = [
    b"GM", b"SZ", b"PB", b"PW", b"GN", b"EV", b"TE", b"DT", b"RD", b"RE", b"FF", b"CA", b"RU",
    b"PL", b"C\0", b"GO",
];

#[derive(Clone, Copy)]
enum Kind {
    Move(Stone),
    Set(Option<Stone>),
}

/// `finish` makes a game of each main line, as the games are taken. An outer `Err` is a fault of the whole file, and ends the reading.
pub fn games<'a, G>(
    decoded: &'a Decoded,
    finish: impl Fn(&Draft<'a>) -> Result<G, Fault>,
) -> impl Iterator<Item = Result<Result<G, Fault>, Fault>> {
    trees(decoded).map(move |tree| tree.map(|(draft, read, _)| read.and_then(|()| finish(&draft))))
}

/// The first game's main line, and whether that game is whole. `None` if the text is not SGF.
pub fn first_game<'a>(decoded: &'a Decoded) -> Option<(Draft<'a>, bool)> {
    let mut games = trees(decoded).map_while(Result::ok);
    let (draft, read, _) = games.find(|(draft, read, _)| draft.is_record || read.is_err())?;
    Some((draft, read.is_ok()))
}

/// Each tree's main line, whether the tree is whole, and the reader that can give it again.
fn trees<'a>(
    Decoded { text, .. }: &'a Decoded,
) -> impl Iterator<Item = Result<(Draft<'a>, Result<(), Fault>, Trees<'a>), Fault>> {
    let (mut trees, mut is_record) = (Trees::new(text, matches!(text, Cow::Owned(_))), false);
    (0..=limits::GAMES).map_while(move |count| {
        let mut draft = Draft::default();
        let Some(read) = trees.next(|property| draft.take(&property)) else {
            return (!is_record).then_some(Err(Fault::NotARecord));
        };
        is_record |= draft.is_record || read.is_err();
        Some(if count < limits::GAMES {
            Ok((draft, read, trees))
        } else {
            Err(Fault::TooManyGames)
        })
    })
}

/// The first formats allowed small letters between a name's capitals, as in `SiZe` and `Black`.
/// `None` for a name of more than two, which is some program's own.
fn short_name(name: &str) -> Option<[u8; 2]> {
    match name.as_bytes() {
        [one] => return Some([one.to_ascii_uppercase(), 0]),
        [one, two] if one.is_ascii_lowercase() || !two.is_ascii_lowercase() => {
            return Some([one, two].map(u8::to_ascii_uppercase));
        }
        _ => {}
    }
    let mut capitals = name.bytes().filter(|byte| !byte.is_ascii_lowercase());
    let short = [capitals.next()?, capitals.next().unwrap_or(0)];
    // In a comment that ended too early, "Bob[3k]" is no move.
    let is_false_move = matches!(&short, b"B\0" | b"W\0") && !matches!(name, "Black" | "White");
    (capitals.next().is_none() && !is_false_move).then_some(short)
}

impl<'a> Draft<'a> {
    fn take(&mut self, property: &Property<'a>) {
        let Some(name) = short_name(property.name) else { return };
        let kind = match &name {
            b"B\0" => Kind::Move(Stone::Black),
            b"W\0" => Kind::Move(Stone::White),
            b"AB" => Kind::Set(Some(Stone::Black)),
            b"AW" => Kind::Set(Some(Stone::White)),
            b"AE" => Kind::Set(None),
            name => {
                // A size that comes late is still needed, and so is the turn after a set-up.
                let counts = property.node == 0 || [b"SZ", b"PL"].contains(&name);
                if let Some(index) = HEADER.iter().position(|known| counts && *known == name) {
                    self.header[index].get_or_insert(property.value);
                    self.is_record = true;
                }
                return;
            }
        };
        self.is_record = true;
        if self.steps.len() <= limits::STEPS {
            self.add_step(kind, property);
        }
    }

    fn add_step(&mut self, kind: Kind, &Property { value, node, .. }: &Property<'a>) {
        match (kind, self.last_move.as_mut().filter(|last| last.0 == node)) {
            (Kind::Move(_), None) => {
                self.last_move = Some((node, self.steps.len()));
                self.steps.push((kind, value));
            }
            // Some programs leave out the `;` between moves; others repeat a move, or pass twice.
            (Kind::Move(_), Some(_)) if self.steps.last().is_some_and(|last| last.1 == value) => {}
            (Kind::Move(_), Some(_)) => self.steps.push((kind, value)),
            (Kind::Set(_), moved) => {
                // A node's stones are set up before its move is played.
                let (count, at) = (self.steps.len(), moved.as_ref().map(|last| last.1));
                let points = value.split(',').take(limits::STEPS).map(|point| (kind, point));
                self.steps.splice(at.unwrap_or(count)..at.unwrap_or(count), points);
                moved.into_iter().for_each(|last| last.1 += self.steps.len() - count);
            }
        }
    }

    /// The first of these properties that has any text.
    pub fn text(&self, names: &[&str]) -> String {
        let value =
            |name: &&str| self.header[HEADER.iter().position(|it| **it == name.as_bytes())?];
        let mut texts = names.iter().filter_map(value).map(|value| tidy(&unescape(value)));
        texts.find(|text| !text.is_empty()).unwrap_or_default()
    }

    fn is_go(&self) -> bool {
        matches!(self.text(&["GM"]).to_lowercase().trim_start_matches('0'), "" | "1" | "go")
    }

    /// Some programs save Gomoku as Go on 15 lines, or under the number after its own. So we write `GO`
    /// where Go on 15 lines is meant.
    pub fn is_marked_as_gomoku(&self) -> bool {
        match self.text(&["GM"]).trim_start_matches('0') {
            "4" | "5" => true,
            "" | "1" => self.text(&["SZ"]) == "15" && self.text(&["GO"]).is_empty(),
            _ => false,
        }
    }

    pub fn go(&self) -> Result<Game, Fault> {
        if !self.is_go() {
            return Err(Fault::NotGo);
        }
        self.game(USUAL_LINES)
    }

    /// The board has `lines` lines unless the record names one.
    fn game(&self, lines: u8) -> Result<Game, Fault> {
        if self.steps.len() > limits::STEPS {
            return Err(Fault::TooLong);
        }
        let size = size(&self.text(&["SZ"]), lines)?;
        let mut steps = Vec::with_capacity(self.steps.len());
        for &(kind, value) in &self.steps {
            let step = match kind {
                Kind::Move(stone) => move_point(value, size).map(|at| Step::Move(stone, at)),
                Kind::Set(_) if is_nowhere(value, size) => continue,
                Kind::Set(stone) => {
                    area(value, size).map(|Area(corners)| Step::Set(stone, corners))
                }
            };
            steps.push(step.ok_or_else(|| Fault::bad_point(&steps, value))?);
        }
        let info = Info::from_properties(|names| self.text(names));
        Game::new(size, info, steps)
    }
}

fn size(text: &str, usual: u8) -> Result<Size, Fault> {
    if text.is_empty() {
        return Ok(Size::square(usual));
    }
    let (cols, rows) = text.split_once([':', 'x', 'X', '×', '*']).unwrap_or((text, text));
    let size = lines(rows).zip(lines(cols)).map(|(rows, cols)| Size { rows, cols });
    size.ok_or_else(|| Fault::bad_size(text))
}

fn is_nowhere(value: &str, size: Size) -> bool {
    let is_usual = size.rows.max(size.cols) <= USUAL_LINES;
    let is = |word: &str| value.trim().eq_ignore_ascii_case(word);
    is("") || is("pass") || is("``") || is_usual && (is("tt") || is("zz"))
}

/// The inner `None` is a pass, which LizzieYZY writes as the point just past the last corner.
fn move_point(value: &str, size: Size) -> Option<Option<Point>> {
    let past = Point { row: size.rows, col: size.cols };
    let is_pass = || is_nowhere(value, size) || value == point_letters(past);
    point(value, size).map(Some).or_else(|| is_pass().then_some(None))
}

fn area(value: &str, size: Size) -> Option<Area> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    Some(Area([point(first, size)?, point(last, size)?]))
}

fn point(value: &str, size: Size) -> Option<Point> {
    // Mail and editors wrap lines anywhere.
    let mut letters = value.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let (col, row, None) = (letters.next()?, letters.next()?, letters.next()) else { return None };
    let line = |letter: u8| match letter {
        b'a'..=b'z' => Some(letter - b'a'),
        b'A'..=b'Z' if size.rows.max(size.cols) > 26 => Some(letter - b'A' + 26),
        b'A'..=b'Z' => Some(letter - b'A'),
        _ => None,
    };
    Point::on(size, Pos::new(line(row)?.into(), line(col)?.into()))
}
