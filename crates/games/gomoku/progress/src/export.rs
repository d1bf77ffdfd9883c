//! A game that was played here, as other programs and the library know it.

use gridhall_core::{Game, Seat, Session, Stone};
use gridhall_formats::{Info, gomoku};
use gridhall_gomoku::{Ending, Gomoku};

pub fn record_of(session: &Session<Gomoku>) -> gomoku::Record {
    let view = session.game().view(Seat::FIRST);
    let name = |stone| match view.setup.level_of(stone) {
        Some(level) => format!("Gridhall {level}"),
        None if view.setup.computer.is_some() => session.player.clone(),
        None => String::new(),
    };
    let [black, white] = [Stone::Black, Stone::White].map(name);
    let result = view.ending.as_ref().map(result).unwrap_or_default();
    let info = Info { black, white, result, ..Info::default() };
    gomoku::Record { info, game: view.transcript() }
}

/// The result as SGF writes it.
fn result(ending: &Ending) -> String {
    let how = match ending {
        Ending::Resigned { .. } => "R",
        Ending::OutOfTime { .. } => "T",
        _ => "",
    };
    match ending.winner() {
        Some(Stone::Black) => format!("B+{how}"),
        Some(Stone::White) => format!("W+{how}"),
        None => "0".into(),
    }
}
