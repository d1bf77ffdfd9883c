//! WBaduk's NGF: a header whose fields are known by their line, then moves such as `PMABBREER`.
//! That is `PM`, the move's number in two letters, its colour, and its point twice, with B for 0.

use gridhall_core::{Pos, Size, Stone};

use crate::game::{handicap, lines, tidy};
use crate::study::Builder;
use crate::{Fault, Game, Info, Point, Step, limits};

/// The line of each field, from 0.
struct Header {
    size: usize,
    white: usize,
    black: usize,
    handicap: usize,
    date: usize,
    result: Option<usize>,
    moves: usize,
}

const CURRENT: Header =
    Header { size: 1, white: 2, black: 3, handicap: 5, date: 8, result: Some(10), moves: 11 };
/// Older files start each line of the header with `GI`.
const OLDER: Header =
    Header { size: 6, white: 1, black: 2, handicap: 7, date: 5, result: None, moves: 10 };

fn rows(text: &str) -> impl Iterator<Item = &str> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    text.split(ending).map(str::trim)
}

/// The header's lines, and where its fields are.
fn header(text: &str) -> (Vec<&str>, &'static Header) {
    let fields: Vec<_> = rows(text).take(CURRENT.moves + 1).collect();
    let older: Option<Vec<_>> =
        fields.iter().take(OLDER.moves + 1).map(|field| field.strip_prefix("GI")).collect();
    older.map_or((fields, &CURRENT), |fields| (fields, &OLDER))
}

fn is_move(line: &str) -> bool {
    matches!(line.as_bytes(), [b'P', b'M', b'A'..=b'Z', b'A'..=b'Z', b'B' | b'W', _, _, ..])
}

/// The format has no mark of its own, and the rows of an SGF comment may happen to fit it.
pub fn is_ngf(text: &str) -> bool {
    if crate::trimmed(text).starts_with("(;") {
        return false;
    }
    let (fields, header) = header(text);
    let is_number = |line: usize| fields.get(line).is_some_and(|it| it.parse::<u16>().is_ok());
    let is_dated = || fields[header.date].starts_with(|c: char| c.is_ascii_digit());
    rows(text).take(16).any(is_move)
        || [header.size, header.handicap, header.moves].into_iter().all(is_number)
            && !is_number(header.black)
            && is_dated()
}

/// A study also keeps every line of the header, under its number.
pub fn study(text: &str) -> Result<Builder, Fault> {
    let mut builder = Builder::from(read(text)?);
    (1..).zip(header(text).0).for_each(|(line, it)| builder.keep_field(&format!("{line}"), it));
    Ok(builder)
}

pub fn read(text: &str) -> Result<Game, Fault> {
    let (fields, header) = header(text);
    let field = |line: usize| fields.get(line).copied().unwrap_or_default();
    let size = field(header.size);
    let size = Size::square(lines(size).ok_or_else(|| Fault::bad_size(size))?);
    let stones = field(header.handicap).parse().ok().filter(|&count| count <= 9);
    let mut steps = handicap(size, stones.ok_or(Fault::NotARecord)?);
    let set_up = steps.len();
    for line in rows(text).filter(|line| is_move(line)).take(limits::STEPS + 1) {
        let letters = line.as_bytes();
        let stone = if letters[4] == b'B' { Stone::Black } else { Stone::White };
        let [col, row] = [letters[5], letters[6]].map(|letter| i32::from(letter) - i32::from(b'B'));
        let point = Point::on(size, Pos { row, col });
        // A pass is written as a point just past a corner.
        if point.is_none() && !(row == col && [-1, size.rows.into(), 19].contains(&row)) {
            return Err(Fault::bad_point(&steps, line));
        }
        steps.push(Step::Move(stone, point));
    }
    if field(header.moves).parse().is_ok_and(|moves: usize| steps.len() - set_up < moves) {
        return Err(Fault::CutShort);
    }
    let info = Info {
        black: without_rank(field(header.black)),
        white: without_rank(field(header.white)),
        title: tidy(field(0)),
        date: date(field(header.date)),
        result: tidy(header.result.map_or("", field)),
    };
    Game::new(size, info, steps)
}

/// The name in `name      7D*`.
fn without_rank(player: &str) -> String {
    tidy(player.rsplit_once(' ').map_or(player, |(name, _)| name))
}

/// The date in `20170316 [09:51]`, or a date that has its dashes.
fn date(text: &str) -> String {
    match text.get(..8).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit())) {
        Some(digits) => format!("{}-{}-{}", &digits[..4], &digits[4..6], &digits[6..]),
        None => tidy(text),
    }
}
