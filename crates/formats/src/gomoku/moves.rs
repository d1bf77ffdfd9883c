//! Moves as people type them: a letter and a number each, with `a1` at the bottom left.

use std::iter::from_fn;

use gridhall_core::{Pos, narrowed};
use gridhall_gomoku::{Transcript, point_name, point_named};

use super::{Take, USUAL_LINES, USUAL_SIZE};
use crate::study::{Builder, Kind};
use crate::{Fault, rows};

/// Among other words, fewer points are likelier to be something else.
const FEWEST_AMONG_WORDS: usize = 3;

enum Word {
    /// It may be off the board.
    Point(Pos),
    Pass,
    /// The choice of a colour in Swap2.
    Colour,
    Other,
}

/// Each word, and how it is written. Spaces, punctuation and move numbers may stand between them.
fn words(text: &str, lines: u8) -> impl Iterator<Item = (Word, String)> {
    let mut chars = text.chars().map(|c| narrowed(c).to_ascii_lowercase()).peekable();
    from_fn(move || {
        let mut written = String::from(chars.find(|c| c.is_alphabetic())?);
        written.extend(from_fn(|| chars.next_if(|c| c.is_alphabetic())));
        written.extend(from_fn(|| chars.next_if(char::is_ascii_digit)));
        let word = match written.as_str() {
            "pass" => Word::Pass,
            "black" | "white" => Word::Colour,
            name => point_named(lines, name).map_or(Word::Other, Word::Point),
        };
        Some((word, written))
    })
}

/// Any other word spoils the game.
pub fn play(builder: &mut Builder, text: &str) {
    for (word, written) in words(text, builder.size().rows) {
        match word {
            Word::Point(pos) => builder.play_next(pos, &written),
            Word::Pass => builder.pass_next(),
            Word::Colour => {}
            Word::Other => return builder.refuse_next(&written),
        }
    }
}

/// The moves of a row, which may be a link of gomocalc or PlayOK. `None` if it has other words.
fn moves_in(row: &str) -> Option<&str> {
    let linked = ["#", "g=gm"].iter().find_map(|mark| row.split_once(mark));
    let is_link = |&(address, moves): &(&str, &str)| {
        address.contains(".com/") && points(moves).next().is_some()
    };
    let row = linked.filter(is_link).map_or(row, |(_, moves)| moves);
    words(row, USUAL_LINES).all(|(word, _)| !matches!(word, Word::Other)).then_some(row)
}

fn points(moves: &str) -> impl Iterator<Item = Pos> {
    words(moves, USUAL_LINES).filter_map(|(word, _)| match word {
        Word::Point(pos) => Some(pos),
        _ => None,
    })
}

pub fn is_moves(text: &str) -> bool {
    let mut all = rows(text).filter_map(moves_in).flat_map(points);
    match rows(text).all(|row| moves_in(row).is_some()) {
        true => all.next().is_some(),
        false => {
            let first = all.take(FEWEST_AMONG_WORDS).filter(|&pos| USUAL_SIZE.contains(pos));
            first.count() == FEWEST_AMONG_WORDS
        }
    }
}

/// Whether a row with other words is meant as moves all the same. As a comment it would swap the colours.
fn has_slip(row: &str, is_in_game: bool) -> bool {
    let begins_with_move = words(row, USUAL_LINES).next().is_some_and(|first| match first {
        (Word::Point(pos), _) => is_in_game || USUAL_SIZE.contains(pos),
        (_, word) => is_in_game && word.is_ascii() && word.ends_with(|c: char| c.is_ascii_digit()),
    });
    begins_with_move || 2 * points(row).count() > words(row, USUAL_LINES).count()
}

/// A row of several moves that begins as the game did begins another. Words before a game are its title,
/// and later ones are comments.
pub fn read(text: &str, take: Take) -> Result<(), Fault> {
    let (mut game, mut remarks) = (None::<(Builder, Option<Pos>)>, Vec::new());
    for row in rows(text) {
        let Some(moves) = moves_in(row).or_else(|| has_slip(row, game.is_some()).then_some(row))
        else {
            remarks.push(row);
            continue;
        };
        let (first, is_several) = (points(moves).next(), points(moves).nth(1).is_some());
        if first.is_none() && game.is_none() {
            remarks.push(row);
            continue;
        }
        if let Some((ended, _)) = game.take_if(|game| is_several && game.1 == first) {
            take(Ok(ended))?;
        }
        let (builder, _) = game.get_or_insert_with(|| {
            let mut builder = Builder::new(Kind::Gomoku, USUAL_SIZE);
            remarks.drain(..remarks.len().min(1)).for_each(|title| builder.describe("GN", title));
            (builder, first)
        });
        builder.comment(builder.tip(), &std::mem::take(&mut remarks).join("\n"));
        play(builder, moves);
    }
    let (mut builder, _) = game.ok_or(Fault::Unknown)?;
    builder.comment(builder.tip(), &remarks.join("\n"));
    take(Ok(builder))
}

pub fn write(game: &Transcript) -> String {
    game.points().map(|pos| point_name(USUAL_LINES, pos)).collect::<Vec<_>>().join(" ")
}
