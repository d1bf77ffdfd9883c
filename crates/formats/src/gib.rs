//! Tygem's GIB: a header of `\[KEY=value\]` lines, then a command to a line up to `\GE`.

use gridhall_core::{Pos, Size, Stone};

use crate::game::{handicap, lines, tidy};
use crate::study::Builder;
use crate::{Fault, Game, Info, Point, Step, limits};

const START: &str = "\\HS";

pub fn is_gib(text: &str) -> bool {
    text.starts_with(START)
}

pub fn games(text: &str) -> Result<impl Iterator<Item = Result<Game, Fault>>, Fault> {
    Ok(texts(text)?.map(game))
}

/// A study also keeps every field of the header.
pub fn studies(text: &str) -> Result<impl Iterator<Item = Result<Builder, Fault>>, Fault> {
    Ok(texts(text)?.map(|text| {
        let mut builder = Builder::from(game(text)?);
        let fields = text.split("\\[").filter_map(|it| it.split_once("\\]")?.0.split_once('='));
        fields.for_each(|(name, value)| builder.keep_field(name, value));
        Ok(builder)
    }))
}

/// Files that were joined end to end give a game each.
fn texts(text: &str) -> Result<impl Iterator<Item = &str>, Fault> {
    let is_start = |&(at, _): &(usize, &str)| {
        text[..at].chars().next_back().is_none_or(|c| c.is_whitespace() || "E\u{feff}".contains(c))
            && text[at + START.len()..].chars().next().is_none_or(char::is_whitespace)
    };
    let starts = text.match_indices(START).filter(is_start).map(|(at, _)| at);
    let starts: Vec<_> = starts.take(limits::GAMES + 1).chain([text.len()]).collect();
    match starts.len() - 1 {
        0 => Err(Fault::NotARecord),
        count if count > limits::GAMES => Err(Fault::TooManyGames),
        count => Ok((0..count).map(move |index| &text[starts[index]..starts[index + 1]])),
    }
}

fn game(text: &str) -> Result<Game, Fault> {
    let (header, body) = text.split_once("\\GS").ok_or(Fault::CutShort)?;
    let (body, _) = body.split_once("\\GE").ok_or(Fault::CutShort)?;
    let field = |key: &str| {
        let (_, rest) = header.split_once(&format!("\\[{key}=")).unwrap_or_default();
        rest.split_once("\\]").map_or("", |(value, _)| value)
    };
    let size = field("GAMEINFOMAIN").split(',').find_map(|part| part.strip_prefix("LINE:"));
    let size = size.map_or(Ok(19), |size| lines(size).ok_or_else(|| Fault::bad_size(size)));
    let size = Size::square(size?);
    let info = Info {
        black: without_rank(field("GAMEBLACKNAME")),
        white: without_rank(field("GAMEWHITENAME")),
        title: tidy(field("GAMENAME")),
        date: date(field("GAMEDATE")),
        result: tidy(field("GAMERESULT")),
    };
    Game::new(size, info, steps(body, size)?)
}

fn steps(body: &str, size: Size) -> Result<Vec<Step>, Fault> {
    let (mut steps, mut to_move) = (Vec::new(), Stone::Black);
    for line in body.split(['\r', '\n']) {
        let words: Vec<_> = line.split_whitespace().take(6).collect();
        let number = |index: usize| words.get(index)?.parse::<u8>().ok();
        let fault = || Fault::bad_point(&steps, line.trim());
        match words.first() {
            Some(&"INI") => {
                let count = number(3).filter(|&count| count <= 9).ok_or_else(fault)?;
                steps.extend(handicap(size, count.into()));
                to_move = if count >= 2 { Stone::White } else { Stone::Black };
            }
            Some(&"STO") => {
                let colour = number(3).filter(|it| matches!(it, 1 | 2)).ok_or_else(fault)?;
                let stone = if colour == 1 { Stone::Black } else { Stone::White };
                let (row, col) = number(5).zip(number(4)).ok_or_else(fault)?;
                let point = Point::on(size, Pos::new(row.into(), col.into())).ok_or_else(fault)?;
                steps.push(Step::Move(stone, Some(point)));
                to_move = stone.other();
            }
            Some(&"SKI") => {
                steps.push(Step::Move(to_move, None));
                to_move = to_move.other();
            }
            _ => {}
        }
        if steps.len() > limits::STEPS {
            return Err(Fault::TooLong);
        }
    }
    Ok(steps)
}

/// The name in `name (3D)`.
fn without_rank(player: &str) -> String {
    let name = player.trim().strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    tidy(name.map(|(name, _)| name).filter(|name| !name.is_empty()).unwrap_or(player))
}

/// The date in `2015- 8-29-22-56-58`.
fn date(text: &str) -> String {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    tidy(&numbers.take(3).map(|number| format!("{number:0>2}")).collect::<Vec<_>>().join("-"))
}
