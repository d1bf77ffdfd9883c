//! The records of Chinese computer contests:
//! `{[C5][first team][second team][result][date place][event];B(H,8);W(I,9)}`.

use gridhall_core::{Stone, narrowed};
use gridhall_gomoku::point_named;
use gridhall_tree::{Move, Point};

use super::{Take, USUAL_LINES, USUAL_SIZE};
use crate::Fault;
use crate::study::{Builder, Kind};

const MARK: &str = "[C5]";

pub fn is_contest(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(MARK))
}

pub fn read(text: &str, take: Take) -> Result<(), Fault> {
    text.split(MARK).skip(1).try_for_each(|game| take(Ok(read_game(game))))
}

fn read_game(mut text: &str) -> Builder {
    let mut builder = Builder::new(Kind::Gomoku, USUAL_SIZE);
    let mut names = ["PB", "PW", "RE", "DT", "EV"].into_iter();
    while let Some((field, rest)) =
        text.trim_start().strip_prefix('[').and_then(|it| it.split_once(']'))
    {
        match names.next() {
            Some("RE") if field.contains("先手胜") => builder.describe("RE", "B+"),
            Some("RE") if field.contains("后手胜") => builder.describe("RE", "W+"),
            Some(name) => builder.describe(name, field),
            None => builder.keep_field("C5", field),
        }
        text = rest;
    }
    let moves = match text.split_once('}') {
        Some((moves, _)) => moves,
        None => {
            builder.flaw(Fault::CutShort);
            text.rsplit_once([')', '）']).map_or("", |(whole, _)| whole)
        }
    };
    for written in moves.split([';', '；']).map(str::trim).filter(|it| !it.is_empty()) {
        // Some leave out the `;` between moves.
        let mut rest = written;
        while let Some((play, after)) = play(rest) {
            builder.extend(play);
            rest = after;
        }
        match rest.len() == written.len() || rest.contains([')', '）']) {
            true => builder.refuse_next(rest),
            false => builder.comment(builder.tip(), rest),
        }
    }
    builder
}

/// The move in `B(H,8)`, and what follows it.
fn play(written: &str) -> Option<(Move, &str)> {
    let (play, remark) = written.split_once([')', '）']).unwrap_or((written, ""));
    let letters = play.chars().map(narrowed).filter(char::is_ascii_alphanumeric);
    let letters = letters.collect::<String>().to_ascii_lowercase();
    let (stone, name) = match letters.split_at_checked(1)? {
        ("b", name) => (Stone::Black, name),
        ("w", name) => (Stone::White, name),
        _ => return None,
    };
    let at = Point::on(USUAL_SIZE, point_named(USUAL_LINES, name)?)?;
    Some((Move { stone, at: Some(at) }, remark.trim()))
}
