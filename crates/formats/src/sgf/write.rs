//! A study as SGF, version 4, in UTF-8.

use std::collections::HashMap;
use std::fmt::Write;

use gridhall_core::Stone;
use gridhall_tree::{Area, Node, NodeId, Note, Point, Visit};

use super::tree::MARKS;
use crate::gomoku::USUAL_SIZE;
use crate::study::{Kind, Study};

const NODES_A_ROW: usize = 10;

/// A point as SGF names it, such as `pd`.
pub fn point_letters(Point { row, col }: Point) -> String {
    let letter = |line: u8| char::from(line + if line < 26 { b'a' } else { b'A' - 26 });
    [col, row].map(letter).iter().collect()
}

fn area_letters(Area([a, b]): Area) -> String {
    let first = Point { row: a.row.min(b.row), col: a.col.min(b.col) };
    let last = Point { row: a.row.max(b.row), col: a.col.max(b.col) };
    if a == b { point_letters(a) } else { [first, last].map(point_letters).join(":") }
}

const fn colour(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "B",
        Stone::White => "W",
    }
}

/// `[` is escaped too, or a lenient reader could see a property in a text.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\[")
}

pub fn write(Study { kind, tree }: &Study) -> String {
    let (game, size) = (if *kind == Kind::Go { 1 } else { 4 }, tree.size());
    let rows = if size.rows == size.cols { String::new() } else { format!(":{}", size.rows) };
    let mut text = format!("(;FF[4]GM[{game}]CA[UTF-8]SZ[{}{rows}]", size.cols);
    if *kind == Kind::Go && size == USUAL_SIZE {
        text += "GO[1]";
    }
    let is_variation = |id| tree.parent(id).is_some_and(|parent| tree.branches_at(parent));
    let mut in_row = NODES_A_ROW;
    for visit in tree.walk(NodeId::ROOT) {
        match visit {
            Visit::Enter(NodeId::ROOT) => write_node(&mut text, &tree[NodeId::ROOT]),
            Visit::Enter(id) => {
                if is_variation(id) || in_row == NODES_A_ROW {
                    text += if is_variation(id) { "\n(" } else { "\n" };
                    in_row = 0;
                }
                text.push(';');
                write_node(&mut text, &tree[id]);
                in_row += 1;
            }
            Visit::Leave(id) => text.extend(is_variation(id).then_some(')')),
        }
    }
    text + ")\n"
}

/// A name may stand only once in a node, with all its values.
fn write_node(text: &mut String, node: &Node) {
    if let Some(play) = node.play {
        let point = play.at.map(point_letters).unwrap_or_default();
        let _ = write!(text, "{}[{point}]", colour(play.stone));
    }
    let comment = node.comment().map(|comment| ("C", escaped(&comment)));
    let (mut properties, mut places) = (Vec::<String>::new(), HashMap::new());
    for (name, value) in node.notes.iter().filter_map(property).chain(comment) {
        let place = *places.entry(name).or_insert_with(|| {
            properties.push(name.into());
            properties.len() - 1
        });
        let _ = write!(properties[place], "[{value}]");
    }
    text.extend(properties);
}

/// `None` for a comment.
fn property(note: &Note) -> Option<(&str, String)> {
    Some(match note {
        Note::Set(Some(Stone::Black), area) => ("AB", area_letters(*area)),
        Note::Set(Some(Stone::White), area) => ("AW", area_letters(*area)),
        Note::Set(None, area) => ("AE", area_letters(*area)),
        Note::Turn(stone) => ("PL", colour(*stone).into()),
        Note::Comment(_) => return None,
        Note::Label(at, label) => ("LB", format!("{}:{}", point_letters(*at), escaped(label))),
        Note::Mark(mark, area) => (MARKS.iter().find(|it| it.1 == *mark)?.0, area_letters(*area)),
        Note::Property { name, value } => (name, escaped(value)),
    })
}
