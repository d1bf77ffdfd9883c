//! Yixin's and Rapfi's `.db`: a set of positions, each stored in one of its eight symmetries and with no
//! order of moves. Each rule and size of board in it becomes a tree.

mod positions;

use std::collections::BTreeMap;

use gridhall_core::{Decoding, Encoding, Pos, Size};
use gridhall_gomoku::{Rule, Setup};
use gridhall_tree::{Note, Point};

use self::positions::{Positions, Stones};
use crate::Fault;
use crate::study::Builder;

/// A value has a label, a value, and a depth with its bound, before its text.
const FIGURES_BYTES: usize = 5;
const LABELS: &str = "@BTXT@";
const UTF_8_MARK: &[u8] = b"charset=\"UTF-8\"";
const PASS: [u8; 2] = [0xff; 2];

struct Stored<'a> {
    /// The rule, the width, the height, and then a column and a row for each stone, Black's first.
    key: &'a [u8],
    figures: &'a [u8],
    text: &'a [u8],
}

fn take_part<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u16::from_le_bytes(rest.split_off(..2)?.try_into().ok()?);
    rest.split_off(..length.into())
}

/// The records that are whole, and whether those are all.
fn records(mut rest: &[u8]) -> Option<(Vec<Stored<'_>>, bool)> {
    let count = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?) as usize;
    let (mut records, mut read) = (Vec::new(), 0);
    while read < count
        && records.len() <= crate::limits::NODES
        && let Some(key) = take_part(&mut rest)
    {
        if !key.is_empty() {
            let Some(value) = take_part(&mut rest) else { break };
            let (figures, text) = value.split_at(value.len().min(FIGURES_BYTES));
            let text = text.split(|&byte| byte == 0).next().unwrap_or_default();
            records.push(Stored { key, figures, text });
        }
        read += 1;
    }
    Some((records, read == count))
}

/// Other programs' databases have this ending too.
pub fn fits(bytes: &[u8]) -> bool {
    matches!(bytes, [_, _, _, 0, length, 0 | 1, 0..=2, ..] if length % 2 == 1)
}

/// The number of the rule, the lines of the board, and the stones.
fn position(key: &[u8]) -> Option<((u8, u8), Stones)> {
    let &[rule @ 0..=2, lines, height, ref points @ ..] = key else { return None };
    let (points, []) = points.as_chunks() else { return None };
    let size = Size::square(lines);
    let is_sound = lines == height && Setup::SIZES.contains(&lines) && points.len() <= size.area();
    let (black, white) = is_sound.then(|| points.split_at(points.len().div_ceil(2)))?;
    let point = |&stored @ [col, row]: &[u8; 2]| match stored {
        PASS => Some(None),
        _ => Point::on(size, Pos::new(row.into(), col.into())).map(Some),
    };
    let stones = |points: &[[u8; 2]]| points.iter().map(point).collect::<Option<_>>();
    Some(((rule, lines), [stones(black)?, stones(white)?]))
}

/// Also gives the encoding of its texts.
pub fn read(
    bytes: &[u8],
    decoding: Decoding,
) -> Result<(Vec<Builder>, Option<&'static Encoding>), Fault> {
    let (mut records, is_whole) = records(bytes).ok_or(Fault::CutShort)?;
    if records.len() > crate::limits::NODES {
        return Err(Fault::TooManyNodes);
    }
    let is_header = |record: &Stored| matches!(record.key, [_, 0, 0]);
    let encoding = match records.iter().any(|it| is_header(it) && it.text.starts_with(UTF_8_MARK)) {
        true => None,
        false => decoding.of_parts(records.iter().map(|record| record.text)),
    };
    records.retain(|record| !is_header(record));
    // Each position then finds those that lead to it.
    records.sort_by_key(|record| record.key.len());
    let (mut trees, mut damaged) = (BTreeMap::new(), 0);
    for record in &records {
        let Some(((rule, lines), stones)) = position(record.key) else {
            damaged += 1;
            continue;
        };
        let new = || Positions::new(Rule::ALL[usize::from(rule)], lines);
        let tree = trees.entry((rule, lines)).or_insert_with(new);
        let text =
            encoding.unwrap_or(encoding_rs::UTF_8).decode_without_bom_handling(record.text).0;
        keep(tree, stones, record.figures, &text);
        if trees.values().map(|tree| tree.builder.weight()).sum::<usize>() > crate::limits::NODES {
            return Err(Fault::TooManyNodes);
        }
    }
    let mut trees: Vec<_> = trees.into_values().map(|positions| positions.builder).collect();
    let faults = [
        (damaged > 0).then_some(Fault::BadPositions(damaged)),
        (!is_whole).then_some(Fault::CutShort),
    ];
    for fault in faults.into_iter().flatten() {
        trees.last_mut().ok_or_else(|| fault.clone())?.flaw(fault);
    }
    Ok((trees, encoding))
}

fn keep(tree: &mut Positions, stones: Stones, figures: &[u8], text: &str) {
    let (node, symmetry) = tree.place(stones);
    let (builder, lines) = (&mut tree.builder, tree.lines);
    let (labels, comment) = match text.strip_prefix(LABELS) {
        Some(rest) => rest.split_once('\x08').unwrap_or((rest, "")),
        None => ("", text),
    };
    builder.comment(node, &comment.replace('\x08', "\n"));
    // A label follows its column and its row, each one digit of base 36.
    for label in labels.lines() {
        let mut chars = label.chars();
        let mut line = || Some(chars.next()?.to_digit(36)? as i32);
        let pos = line().zip(line()).map(|(col, row)| symmetry.apply(lines, Pos { row, col }));
        let note = match pos.and_then(|pos| Point::on(builder.size(), pos)) {
            Some(at) => Note::Label(at, chars.as_str().into()),
            None => Note::property("FIELD", &format!("label:{label}")),
        };
        builder.note(node, note);
    }
    if let Some(figures) = described(figures) {
        builder.note(node, Note::property("YXDB", &figures));
    }
}

/// The label, the value, the depth and the bound, as in `w,29995,12,3`. `None` if they tell nothing.
fn described(figures: &[u8]) -> Option<String> {
    let byte = |index: usize| figures.get(index).copied().unwrap_or(0);
    let number = |index| i16::from_le_bytes([byte(index), byte(index + 1)]);
    let label = String::from_iter(Some(char::from(byte(0))).filter(char::is_ascii_graphic));
    let (value, depth_and_bound) = (number(1), number(3));
    (!label.is_empty() || value != 0 || depth_and_bound != 0)
        .then(|| format!("{label},{value},{},{}", depth_and_bound >> 2, depth_and_bound & 3))
}
