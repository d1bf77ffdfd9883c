//! Pandanet's UGF, and UGI with its review: sections under `[Name]`, of `Key=value` or of fields with
//! commas between.

use std::collections::HashMap;

use gridhall_core::{Encoding, Pos, Size, Stone};
use gridhall_tree::{Move, NodeId, Note, Point};

use crate::game::lines;
use crate::study::{Builder, Kind};
use crate::{Fault, Game, quoted, rows};

const HEADER: &str = "[Header]";
const USUAL_LINES: u8 = 19;
/// How far into a file its charset is looked for.
const HEAD_BYTES: usize = 256;

pub fn is_ugf(text: &str) -> bool {
    text.starts_with(HEADER)
}

pub fn declared_charset(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = bytes[..bytes.len().min(HEAD_BYTES)].strip_prefix(HEADER.as_bytes())?;
    let label =
        head.split(|byte| b"\r\n".contains(byte)).find_map(|row| row.strip_prefix(b"Lang="));
    Encoding::for_label(label?).filter(|encoding| encoding.is_ascii_compatible())
}

/// The main line, for a game that is whole.
pub fn game(text: &str) -> Result<Game, Fault> {
    let mut game = Err(Fault::Empty);
    read(text)?.finish(|finished| {
        game = finished.and_then(|(study, flaws)| match flaws.contains(&Fault::CutShort) {
            true => Err(Fault::CutShort),
            false => study.main_game(),
        });
        Ok(())
    })?;
    game
}

/// Each row, with the name of its section.
fn sections(text: &str) -> impl Iterator<Item = (&str, &str)> {
    const KNOWN: [&str; 8] =
        ["Header", "Data", "Remote", "Files", "Figure", "Comment", "ReviewNode", "ReviewComment"];
    let mut section = "";
    rows(text).filter_map(move |row| {
        let name = row.strip_prefix('[').and_then(|row| row.strip_suffix(']'));
        // A comment may have a row in brackets too.
        let name = name.filter(|name| KNOWN.contains(name) || section != "ReviewComment");
        section = name.unwrap_or(section);
        name.is_none().then_some((section, row))
    })
}

pub fn read(text: &str) -> Result<Builder, Fault> {
    let header = || sections(text).take_while(|row| row.0 == "Header").map(|row| row.1);
    let field = |key: &str| header().find_map(|row| row.strip_prefix(key)?.strip_prefix('='));
    let size = |size| lines(size).ok_or_else(|| Fault::bad_size(size));
    let size = Size::square(field("Size").map_or(Ok(USUAL_LINES), size)?);
    let mut reader = Reader {
        builder: Builder::new(Kind::Go, size),
        counts_upwards: field("CoordinateType") == Some("IGS"),
        moves: 0,
        tip: NodeId::ROOT,
        forks: Vec::new(),
        reviewed: HashMap::new(),
    };
    let mut rows = sections(text).peekable();
    while let Some((section, row)) = rows.next() {
        match (section, row.strip_prefix(".Comment,")) {
            ("Header", _) => reader.header(row),
            ("Data", _) if rows.peek().is_none() && row.split(',').count() < 3 => {
                reader.builder.flaw(Fault::CutShort);
            }
            ("Data", _) => reader.data(row),
            ("ReviewNode", _) => reader.review(row),
            ("ReviewComment", Some(id)) if let Some(&node) = reader.reviewed.get(id) => {
                let goes_on =
                    |next: &(&str, &str)| next.0 == section && !next.1.starts_with(".Comment,");
                let comment = std::iter::from_fn(|| Some(rows.next_if(goes_on)?.1));
                reader.builder.comment(node, &comment.collect::<Vec<_>>().join("\n"));
            }
            _ => reader.builder.keep_field(section, row),
        }
    }
    Ok(reader.builder)
}

struct Reader<'a> {
    builder: Builder,
    counts_upwards: bool,
    moves: usize,
    /// Where the review stands, and where its open variations began.
    tip: NodeId,
    forks: Vec<NodeId>,
    /// The review's nodes, by their ids.
    reviewed: HashMap<&'a str, NodeId>,
}

impl<'a> Reader<'a> {
    fn header(&mut self, row: &str) {
        let (key, value) = row.split_once('=').unwrap_or(("Header", row));
        let mut fields = value.split(',').map(str::trim);
        let mut describe = |names: &[&str]| {
            names.iter().zip(&mut fields).for_each(|(name, it)| self.builder.describe(name, it));
            self.builder
                .keep_field(key, fields.clone().collect::<Vec<_>>().join(",").trim_matches(','));
        };
        match key {
            "Ver" | "Lang" | "Size" | "CoordinateType" => {}
            "PlayerB" => describe(&["PB", "BR"]),
            "PlayerW" => describe(&["PW", "WR"]),
            "Hdcp" => describe(&["HA", "KM"]),
            "Date" => self.builder.describe("DT", &fields.next().unwrap_or("").replace('/', "-")),
            "Winner" => self.builder.describe("RE", &result(value)),
            "Title" => self.builder.describe("GN", value.trim_matches(',')),
            "Place" => self.builder.describe("PC", value),
            "Copyright" => self.builder.describe("CP", value),
            _ => self.builder.keep_field(key, value),
        }
    }

    /// Columns and rows count from 0.
    fn point(&self, col: i32, row: i32) -> Option<Point> {
        let size = self.builder.size();
        let row = if self.counts_upwards { i32::from(size.rows) - 1 - row } else { row };
        Point::on(size, Pos { row, col })
    }

    /// `QP,B1,1,0` is a point, a colour, the move's number and its time. Handicap stones have number 0.
    fn data(&mut self, row: &str) {
        let fields: Vec<_> = row.split(',').take(3).map(|field| field.trim().as_bytes()).collect();
        let (is_pass, at, colour, number) = match fields[..] {
            [&[col, row], &[colour @ (b'B' | b'W'), ..], number] => {
                let [x, y] = [col, row].map(|letter| i32::from(letter) - i32::from(b'A'));
                (matches!(col, b'Y' | b'Z'), self.point(x, y), colour, number)
            }
            _ => (false, None, 0, &[][..]),
        };
        let stone = if colour == b'B' { Stone::Black } else { Stone::White };
        match at {
            Some(at) if number == b"0" => {
                self.builder.note(NodeId::ROOT, Note::Set(Some(stone), at.into()));
            }
            None if !is_pass => {
                let fault = Fault::BadPoint { after_moves: self.moves, text: quoted(row) };
                self.builder.spoil(self.builder.tip(), fault);
            }
            _ => {
                self.builder.extend(Move { stone, at });
                self.moves += 1;
            }
        }
    }

    /// `NODE,2,1,17,16` is an id, a colour, and a column and a row from 1. The game's moves come again,
    /// and a variation stands in the place of the move that follows it.
    fn review(&mut self, row: &'a str) {
        let fields: Vec<_> = row.split(',').take(5).map(str::trim).collect();
        let number = |field: &str| field.parse::<u8>().ok().map(|number| i32::from(number) - 1);
        match fields[..] {
            ["VARIATION", ..] if self.forks.len() < crate::limits::NESTING => {
                self.forks.push(self.tip);
                // After the game's end it branches from a copy of the last move, to stay off the main line.
                let tree = self.builder.tree();
                if let Some(parent) =
                    tree.parent(self.tip).filter(|_| self.tip == self.builder.tip())
                {
                    self.tip = self.builder.add(parent, tree[self.tip].play);
                }
            }
            ["VARIATIONEND", ..] => self.tip = self.forks.pop().unwrap_or(self.tip),
            ["NODE", id, colour @ ("0" | "1" | "2"), col, row]
                if let Some((col, row)) = number(col).zip(number(row)) =>
            {
                let stone = if colour == "1" { Stone::Black } else { Stone::White };
                let (play, tree) = (Move { stone, at: self.point(col, row) }, self.builder.tree());
                // Only the first child can be the game's.
                let next = tree.first_child(self.tip).filter(|&next| tree[next].play == Some(play));
                let is_handicap = |at: Point| {
                    tree[self.tip]
                        .notes
                        .iter()
                        .rev()
                        .take(32)
                        .any(|note| *note == Note::Set(Some(stone), at.into()))
                };
                if colour != "0" && !play.at.is_some_and(is_handicap) {
                    self.tip = next.unwrap_or_else(|| self.builder.add(self.tip, Some(play)));
                }
                if self.reviewed.len() < crate::limits::GAMES {
                    self.reviewed.insert(id, self.tip);
                }
            }
            _ => self.builder.keep_field("ReviewNode", row),
        }
    }
}

/// `B,2.50` as SGF writes it. `C` is a win by resignation.
fn result(value: &str) -> String {
    match value.split_once(',') {
        Some((winner @ ("B" | "W"), "C")) => format!("{winner}+R"),
        Some((winner @ ("B" | "W"), margin)) => format!("{winner}+{margin}"),
        _ => value.trim_matches(',').into(),
    }
}
