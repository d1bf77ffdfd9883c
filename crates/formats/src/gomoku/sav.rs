//! Yixin's `.sav`: the height, the width and the number of moves, a line each. Then `row column` for
//! each move, from 0 at the top left.

use gridhall_core::{Pos, Size};
use gridhall_gomoku::Setup;

use crate::study::{Builder, Kind};
use crate::{Fault, rows};

fn header(text: &str) -> Option<(Size, usize)> {
    let mut rows = rows(text);
    let mut side = || rows.next()?.parse().ok().filter(|side| Setup::SIZES.contains(side));
    Some((Size::new(side()?, side()?), rows.next()?.parse().ok()?))
}

pub fn is_sav(text: &str) -> bool {
    let is_numbers = |row: &str| row.split_whitespace().all(|it| it.parse::<i16>().is_ok());
    header(text).is_some() && rows(text).nth(3).is_none_or(is_numbers)
}

pub fn read(text: &str) -> Result<Builder, Fault> {
    let (size, count) = header(text).ok_or(Fault::Unknown)?;
    let (mut builder, mut moves) = (Builder::new(Kind::Gomoku, size), 0);
    let mut rows = rows(text).skip(3).peekable();
    while let Some(row) = rows.next() {
        let numbers: Vec<_> = row.split_whitespace().take(3).map(str::parse::<i16>).collect();
        match numbers[..] {
            [Ok(-1), Ok(-1)] => builder.pass_next(),
            [Ok(y), Ok(x)] => builder.play_next(Pos::new(y.into(), x.into()), row),
            [Ok(_)] if rows.peek().is_none() && moves < count => break,
            _ => builder.refuse_next(row),
        }
        moves += 1;
    }
    if moves < count {
        builder.flaw(Fault::CutShort);
    }
    Ok(builder)
}
