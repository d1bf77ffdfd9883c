//! A library read into a tree.

use gridhall_core::{Decoding, Encoding, Pos};
use gridhall_tree::{Mark, Move, NodeId, Note, Point};

use super::{END_OF_TITLE, HEADER_BYTES, MAGIC, NO_POINT, RULE, START, TITLED, VERSION, flag};
use crate::Fault;
use crate::gomoku::USUAL_SIZE;
use crate::study::{Builder, Kind};

/// One node as it is stored.
#[derive(Default)]
struct Stored<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    old_comment: &'a [u8],
    label: &'a [u8],
}

impl Stored<'_> {
    const fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// Whether it stands for nothing but a label.
    const fn is_label(&self) -> bool {
        self.has(flag::NO_MOVE) && self.has(flag::LEAF)
    }
}

/// Takes a text up to the byte that ends it, and the byte that may pad it to an even length.
fn take_text<'a>(rest: &mut &'a [u8], ends: impl Fn(&u8) -> bool) -> Option<&'a [u8]> {
    let length = rest.iter().position(ends)? + 1;
    Some(&rest.split_off(..length.next_multiple_of(2).min(rest.len()))?[..length])
}

/// `None` if it is cut short.
fn take_node<'a>(rest: &mut &'a [u8]) -> Option<Stored<'a>> {
    let &[point, flags] = rest.split_off(..2)? else { return None };
    let mut node = Stored { point, flags, ..Stored::default() };
    let has_label = node.has(flag::MORE) && rest.split_off(..2)?[1] & flag::LABEL != 0;
    if node.has(flag::COMMENT) {
        node.comment = take_text(rest, |&byte| byte == 0)?.split_last()?.1;
    } else if node.has(flag::OLD_COMMENT) {
        node.old_comment = take_text(rest, |byte| !byte.is_ascii())?;
    }
    if has_label {
        node.label = take_text(rest, |&byte| byte == 0)?.split_last()?.1;
    }
    Some(node)
}

/// Real files may end with one stray byte.
fn nodes(mut rest: &[u8]) -> impl Iterator<Item = Option<Stored<'_>>> {
    std::iter::from_fn(move || {
        let node = (rest.len() > 1).then(|| take_node(&mut rest))?;
        rest = if node.is_some() { rest } else { &[] };
        Some(node)
    })
}

/// The oldest comments are Swedish in seven bits.
fn old_text(bytes: &[u8]) -> String {
    let letter = |byte: &u8| match byte & 0x7f {
        b'{' => 'ä',
        b'|' => 'ö',
        b'}' => 'å',
        b'[' => 'Ä',
        b'\\' => 'Ö',
        b']' => 'Å',
        byte => byte.into(),
    };
    bytes.iter().map(letter).filter(|&c| c != '\0').collect()
}

/// Also gives the encoding of its texts, which is the code page of whoever wrote them.
pub fn read(
    bytes: &[u8],
    decoding: Decoding,
) -> Result<(Builder, Option<&'static Encoding>), Fault> {
    let body = match bytes.strip_prefix(MAGIC) {
        Some(&[major, minor, ..]) if [major, minor] > VERSION => {
            return Err(Fault::NewerLibrary([major, minor]));
        }
        Some(_) => bytes.get(HEADER_BYTES..).ok_or(Fault::CutShort)?,
        None => bytes,
    };
    let encoding = decoding.of_parts(nodes(body).flatten().flat_map(|it| [it.comment, it.label]));
    let decode =
        |bytes| encoding.unwrap_or(encoding_rs::UTF_8).decode_without_bom_handling(bytes).0;
    let mut builder = Builder::new(Kind::Gomoku, USUAL_SIZE).without_main_line();
    builder.describe("RU", RULE);
    // A place is a node, with the number of moves up to it.
    let (mut place, mut forks, mut flaw) = ((NodeId::ROOT, 0), Vec::new(), None);
    for (index, node) in nodes(body).enumerate() {
        flaw = Some(Fault::CutShort);
        let Some(node) = node.filter(|_| !builder.is_full()) else { break };
        let pos = Pos::new((node.point >> 4).into(), i32::from(node.point & 0xf) - 1);
        let (at, (parent, moves)) = (Point::on(USUAL_SIZE, pos), place);
        forks.extend(node.has(flag::SIBLING).then_some(place));
        let label = decode(node.label);
        if let Some(at) = at.filter(|_| !label.is_empty()) {
            builder.note(parent, Note::Label(at, label.into()));
        }
        let comment = decode(node.comment).into_owned() + &old_text(node.old_comment);
        let is_root = index == 0 && node.point == NO_POINT;
        if !(is_root || node.is_label()) {
            let stone = Builder::turn_after(moves);
            place = (builder.add(parent, Some(Move { stone, at })), moves + 1);
            if at.is_none() && node.point != NO_POINT {
                let point = format!("{:#04x}", node.point);
                builder.spoil(place.0, Fault::OffBoard { number: place.1, point });
            }
        }
        match node.is_label() {
            true => builder.comment(parent, comment.replace(END_OF_TITLE, "\n").trim()),
            false => annotate(&mut builder, place.0, &node, at, &comment),
        }
        let ends_tree = is_root || node.has(flag::LEAF) && forks.is_empty();
        flaw = (!ends_tree).then_some(Fault::OpenBranches);
        if node.has(flag::LEAF) {
            place = forks.pop().unwrap_or_default();
        }
    }
    flaw.into_iter().for_each(|flaw| builder.flaw(flaw));
    Ok((builder, encoding))
}

fn annotate(builder: &mut Builder, id: NodeId, node: &Stored, at: Option<Point>, comment: &str) {
    let (title, text) = comment.split_once(END_OF_TITLE).unwrap_or((comment, ""));
    let between = if title.is_empty() || text.is_empty() { "" } else { "\n" };
    builder.comment(id, &[title, text].join(between));
    let notes = [
        at.filter(|_| node.has(flag::MARK)).map(|at| Note::Mark(Mark::Cross, at.into())),
        (!title.is_empty()).then(|| Note::property(TITLED, "")),
        node.has(flag::START).then(|| Note::property(START, "")),
    ];
    notes.into_iter().flatten().for_each(|note| builder.note(id, note));
}
