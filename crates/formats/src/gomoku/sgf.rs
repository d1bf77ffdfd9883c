//! Gomoku in SGF.

use std::fmt::Write;

use gridhall_core::{Pos, Size, Stone};
use gridhall_gomoku::{Rule, Transcript};

use super::{Builder, Record, USUAL_LINES};
use crate::sgf::Draft;
use crate::{Fault, Info, Step};

/// Some programs save Gomoku as Go on 15 lines, or under the number after its own.
pub fn is_marked(draft: &Draft) -> bool {
    match draft.text(&[b"GM"]).trim_start_matches('0') {
        "4" | "5" => true,
        "" | "1" => draft.text(&[b"SZ"]) == "15",
        _ => false,
    }
}

pub fn read(draft: &Draft) -> Result<Record, Fault> {
    let game = draft.game(USUAL_LINES);
    // Whoever asks for Gomoku can have a record that names neither its game nor its size.
    let fits = game.as_ref().is_ok_and(|game| game.size == Size::square(USUAL_LINES));
    if !(is_marked(draft) || fits && draft.text(&[b"GM"]).is_empty()) {
        return Err(if draft.go().is_ok() { Fault::Go } else { Fault::NotGomoku });
    }
    let game = game?;
    let mut builder = Builder::new(game.size)?;
    let mut turn = None;
    for &step in &game.steps {
        match step {
            Step::Move(stone, point) => {
                point.iter().try_for_each(|point| builder.play(point.pos(), stone))?;
                turn = Some(stone.other());
            }
            Step::Set(..) => {
                step.apply(&mut builder.now.stones);
                builder.game = Transcript::new(builder.now.clone());
            }
        }
    }
    let Transcript { mut start, moves } = builder.game;
    let count = |colour| start.stones.pieces().filter(|stone| stone.1 == colour).count();
    start.to_move = match draft.text(&[b"PL"]).to_uppercase().as_str() {
        _ if let Some(turn) = moves.first().map(|first| first.1).or(turn) => turn,
        "B" | "1" => Stone::Black,
        "W" | "2" => Stone::White,
        _ if count(Stone::Black) > count(Stone::White) => Stone::White,
        _ => Stone::Black,
    };
    start.rule = rule(&draft.text(&[b"RU"]).to_lowercase());
    Ok(Record { info: game.info, game: Transcript { start, moves } })
}

/// Tournament programs write the number that their protocol has for the rule, and renju players the
/// name of their opening rule.
fn rule(name: &str) -> Rule {
    const RENJU: [&str; 6] = ["renju", "rif", "soosyrv", "soosõrv", "taraguchi", "yamaguchi"];
    match name {
        "1" | "standard" => Rule::Standard,
        "2" | "4" => Rule::Renju,
        _ if RENJU.iter().any(|known| name.starts_with(known)) => Rule::Renju,
        _ => Rule::Freestyle,
    }
}

pub fn write(Record { info, game }: &Record) -> String {
    let line = |line: i32| char::from(b'a' + line as u8);
    let point = |pos: Pos| format!("{}{}", line(pos.col), line(pos.row));
    let letter = |stone| if stone == Stone::Black { 'B' } else { 'W' };
    let mut text =
        format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}]RU[{}]", game.start.lines(), game.start.rule);
    let Info { black, white, title, date, result } = info;
    let header = [("PB", black), ("PW", white), ("GN", title), ("DT", date), ("RE", result)];
    for (name, value) in header.into_iter().filter(|(_, value)| !value.is_empty()) {
        // `[` is escaped too, or a lenient reader could see a property in a name.
        let escaped = value.replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\[");
        let _ = write!(text, "{name}[{escaped}]");
    }
    for colour in [Stone::Black, Stone::White] {
        let stones = game.start.stones.pieces().filter(|stone| stone.1 == colour);
        let points: String = stones.map(|(pos, _)| format!("[{}]", point(pos))).collect();
        if !points.is_empty() {
            let _ = write!(text, "A{}{points}", letter(colour));
        }
    }
    if !game.is_plain() {
        let _ = write!(text, "PL[{}]", letter(game.to_move(0)));
    }
    for row in game.moves.chunks(10) {
        text.push('\n');
        row.iter().for_each(|&(pos, stone)| _ = write!(text, ";{}[{}]", letter(stone), point(pos)));
    }
    text + ")\n"
}
