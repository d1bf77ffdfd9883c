//! Piskvork's format: a header, then `x,y,milliseconds` for each move, from 1 at the top left. After
//! the moves may come the players' names, a code for how the game ended, and Gomocup's league.

use std::fmt::Write;

use gridhall_core::{Pos, Size, Stone};
use gridhall_gomoku::Rule;
use gridhall_tree::Note;

use super::Record;
use crate::game::{lines, tidy};
use crate::study::{Builder, Kind};
use crate::{Fault, rows};

const MARK: &str = "piskvorky";

pub fn is_psq(text: &str) -> bool {
    text.trim_start().get(..MARK.len()).is_some_and(|word| word.eq_ignore_ascii_case(MARK))
}

/// A spreadsheet may have put quotes round the fields, or other marks between them.
fn fields(line: &str) -> Vec<&str> {
    let fields = line.split([',', ';', '\t', '，']).map(|field| field.trim_matches([' ', '"']));
    fields.filter(|field| !field.is_empty()).collect()
}

pub fn read(text: &str) -> Result<Builder, Fault> {
    let mut rows = rows(text);
    let header = fields(rows.next().and_then(|row| row.get(MARK.len()..)).unwrap_or_default());
    let written = header.first().copied().unwrap_or_default();
    let sides =
        written.split_once(['x', 'X', '×']).and_then(|(cols, rows)| lines(rows).zip(lines(cols)));
    let (height, width) = sides.ok_or_else(|| Fault::bad_size(written))?;
    let mut builder = Builder::new(Kind::Gomoku, Size::new(height, width));
    let (mut names, mut rule, mut is_over) = (Vec::<&str>::new(), None, false);
    for row in rows {
        let fields = fields(row);
        let numbers: Vec<i16> = fields.iter().take(2).map_while(|it| it.parse().ok()).collect();
        match (&numbers[..], &fields[..]) {
            // A damaged line among the moves must not end the game unnoticed.
            (&[_, _], _) if is_over => {
                builder.refuse_next(names.iter().find(|it| !it.is_empty()).unwrap_or(&row));
                break;
            }
            (&[_], &[_, _, _]) if !is_over => builder.refuse_next(row),
            (&[x, y], _) => {
                let pos = Pos::new(i32::from(y) - 1, i32::from(x) - 1);
                builder.play_next(pos, &format!("{x},{y}"));
                if let Some(time) = fields.get(2).filter(|&&time| time != "0") {
                    builder.note(builder.tip(), Note::property("MILLISECONDS", time));
                }
            }
            (&[_], &[_, league]) if is_over => rule = Some(rule_of(league)),
            // A number in the place of the first name leaves that name blank.
            (&[_], &[_]) if !is_over => (names, is_over) = (vec![""], true),
            (&[_], &[_]) | (_, &[]) => is_over = true,
            _ => {
                names.extend((names.len() < 3).then_some(row));
                is_over = true;
            }
        }
    }
    // The names are those of the two seats, and the header tells which began.
    let seats = if header.get(2) == Some(&"1") { [1, 0] } else { [0, 1] };
    for (name, seat) in ["PB", "PW"].into_iter().zip(seats) {
        builder.describe(name, names.get(seat).unwrap_or(&""));
    }
    builder.describe("RU", rule.map_or("", Into::into));
    Ok(builder)
}

fn rule_of(league: &str) -> Rule {
    let is_named = |rule: &Rule| league.to_lowercase().starts_with(<&str>::from(rule));
    Rule::ALL.into_iter().rfind(is_named).unwrap_or(Rule::Freestyle)
}

pub fn write(record @ Record { game, info, .. }: &Record) -> String {
    let lines = game.start.lines();
    let mut text = format!("Piskvorky {lines}x{lines}, 0:0, 0\r\n");
    game.points().for_each(|pos| _ = write!(text, "{},{},0\r\n", pos.col + 1, pos.row + 1));
    let winner = record.winner().map_or(0, |stone| if stone == Stone::Black { 1 } else { 2 });
    let league =
        ["Freestyle", "Standard", "Renju", "Caro", "Caro-standard"][game.start.rule as usize];
    // Piskvork takes the two lines after the moves for names. In looking for one more move it passes
    // over blank lines and one number, so only a number can stand for a blank first name.
    let black = name_line(&info.black).unwrap_or("0".into());
    let white = name_line(&info.white).unwrap_or_default();
    text + &format!("{black}\r\n{white}\r\n0\r\n{winner},{league}\r\n")
}

/// A name that starts as a move does gets a mark before it.
fn name_line(name: &str) -> Option<String> {
    let name = tidy(name);
    let starts_number = |c: char| c.is_ascii_digit() || "+-".contains(c);
    let mark = if fields(&name).first()?.starts_with(starts_number) { "_" } else { "" };
    Some(format!("{mark}{name}"))
}
