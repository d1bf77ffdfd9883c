//! What stands beside a game of Gomoku.

use gridhall_core::{GameKind, Millis, Seat, Snapshot, Stone};
use gridhall_gomoku::{Ending, Swap2, View};
use gridhall_text::{Text, clock, say};
use serde_json::json;

use super::paint;
use super::table::{GomokuBoard, awaits_stone};
use crate::art::Sprite;
use crate::table::{Command, Control, Figure, Note, Panel, Player, Tone};

const LOW_ON_TIME: Millis = 10_000;

pub fn panel(text: &Text, snapshot: &Snapshot<View>, board: &GomokuBoard) -> Panel {
    let view = &snapshot.view;
    let last = view.moves.last().map(|&pos| paint::name(&view.position, pos));
    let suggestion = board.suggested_level.filter(|_| view.ending.is_some());
    let advice = |level| {
        let key = if Some(level) > view.setup.computer { "gomoku-go-up" } else { "gomoku-go-down" };
        Note {
            title: text.get(key),
            text: say!(text, &format!("{key}-note"), level = level),
            tone: Tone::Prompt,
        }
    };
    let mut controls = controls(snapshot, board);
    controls.extend(
        suggestion.map(|level| Control::new(Command::ChangeLevel).stock(Some(level.into()))),
    );
    Panel {
        players: [Stone::Black, Stone::White].map(|stone| player(text, snapshot, stone)).into(),
        figures: vec![
            Figure::new(text, "gomoku-moves", view.moves.len().to_string()),
            Figure::new(text, "gomoku-last", last.unwrap_or_else(|| "–".into())),
        ],
        note: Some(note(text, snapshot, board)),
        afterword: suggestion.map(advice),
        controls,
        ..Panel::default()
    }
}

fn controls(snapshot: &Snapshot<View>, board: &GomokuBoard) -> Vec<Control> {
    let view = &snapshot.view;
    let undo = Control::new(Command::Undo).labelled("gomoku-undo").enabled(snapshot.can_undo);
    if view.swap2.is_some_and(Swap2::is_choice) && view.computer_to_move().is_none() {
        let choices = [Command::Take(Stone::Black), Command::Take(Stone::White), Command::AddTwo];
        let count = if view.swap2 == Some(Swap2::Answer) { 3 } else { 2 };
        let choices = choices
            .into_iter()
            .take(count)
            .map(|choice| Control::new(choice).primary(choice != Command::AddTwo));
        return choices.chain([undo.in_menu(true)]).collect();
    }
    let (is_settled, against_computer) = (view.swap2.is_none(), view.setup.computer.is_some());
    let is_under_way = is_settled && view.moves.len() > 1;
    let is_asking = |command| board.unconfirmed == Some(command);
    let is_offered = is_asking(Command::Draw) && !against_computer;
    vec![
        Control::new(Command::Hint).enabled(is_settled && awaits_stone(view)),
        undo,
        Control::new(Command::GiveUp)
            .labelled(if is_asking(Command::GiveUp) {
                "gomoku-resign-sure"
            } else {
                "gomoku-resign"
            })
            .primary(is_asking(Command::GiveUp))
            .enabled(is_under_way),
        Control::new(Command::Draw)
            .labelled(if is_offered { "gomoku-draw-agree" } else { "gomoku-draw" })
            .primary(is_offered)
            .in_menu(!is_offered)
            .enabled(is_under_way && awaits_stone(view)),
        Control::new(Command::Analyse).in_menu(is_offered),
        Control::new(Command::Redo).enabled(snapshot.can_redo).in_menu(true),
        Control::new(Command::ChangeSides).enabled(is_settled && against_computer).in_menu(true),
    ]
}

/// After a game, the review is the thing to do. A restart is seldom other than a new game.
pub fn arrange_controls(view: &View, controls: &mut [Control]) {
    let is_choosing = controls.iter().any(|control| matches!(control.command, Command::Take(_)));
    let has_lost = view
        .ending
        .as_ref()
        .and_then(Ending::winner)
        .is_some_and(|winner| view.setup.level_of(winner).is_some());
    for control in controls {
        *control = match control.command {
            Command::Replay => control.labelled("gomoku-review").primary(has_lost),
            Command::NewGame if has_lost => control.primary(false),
            Command::Restart => control.in_menu(true),
            Command::Pause | Command::NewGame if is_choosing => control.in_menu(!control.primary),
            _ => *control,
        };
    }
}

fn note(text: &Text, snapshot: &Snapshot<View>, board: &GomokuBoard) -> Note {
    let view = &snapshot.view;
    let prompt = |key: &str| Note::new(text, key, Tone::Prompt);
    if let Some(ending) = &view.ending {
        let title = text.result(GameKind::Gomoku, &json!(view.setup), &snapshot.summary);
        return Note { title, text: how_it_ended(text, view, ending), tone: Tone::Result };
    }
    match view.swap2 {
        Some(_) if view.computer_to_move().is_some() => prompt("swap2-computer"),
        Some(Swap2::PlaceThree) => prompt("swap2-three"),
        Some(Swap2::Answer) => prompt("swap2-answer"),
        Some(Swap2::PlaceTwo) => prompt("swap2-two"),
        Some(Swap2::LastChoice) => prompt("swap2-choose"),
        None if board.unconfirmed == Some(Command::Draw) && view.setup.computer.is_none() => Note {
            title: say!(text, "gomoku-draw-offered", stone = text.stone(view.position.to_move)),
            text: text.get("gomoku-draw-offered-note"),
            tone: Tone::Prompt,
        },
        None if let Some(foul) = board.foul => Note {
            title: text.get("gomoku-forbidden-point"),
            text: paint::foul_words(text, foul),
            tone: Tone::Prompt,
        },
        None if let Some(pos) = board.hint => Note {
            title: say!(text, "gomoku-hint", point = paint::name(&view.position, pos)),
            ..prompt("gomoku-hinted")
        },
        None if board.threats.as_ref().is_some_and(|stones| !stones.is_empty()) => {
            Note::new(text, "gomoku-threat", Tone::Warning)
        }
        None => Note::new(text, &format!("gomoku-{}", view.setup.rule), Tone::Aside),
    }
}

fn how_it_ended(text: &Text, view: &View, ending: &Ending) -> String {
    match *ending {
        Ending::Five { .. } => say!(text, "gomoku-five", moves = view.moves.len()),
        Ending::Resigned { winner } if view.setup.level_of(winner).is_some() => {
            text.get("gomoku-you-resigned")
        }
        Ending::Resigned { winner } => {
            say!(text, "gomoku-resigned", stone = text.stone(winner.other()))
        }
        Ending::OutOfTime { winner } if view.setup.level_of(winner).is_some() => {
            text.get("gomoku-you-ran-out")
        }
        Ending::OutOfTime { winner } => {
            say!(text, "gomoku-out-of-time", stone = text.stone(winner.other()))
        }
        Ending::FullBoard => text.get("gomoku-full"),
        Ending::AgreedDraw => text.get("gomoku-agreed"),
    }
}

fn player(text: &Text, Snapshot { view, summary, .. }: &Snapshot<View>, stone: Stone) -> Player {
    let (seat, level): (Seat, _) = (view.setup.seat_of(stone), view.setup.level_of(stone));
    let name = match (level, view.setup.computer) {
        (Some(_), _) => text.get("gomoku-computer"),
        (None, Some(_)) => text.get("gomoku-you"),
        (None, None) if view.setup.swap2 => say!(text, "link-seat", seat = seat.0 + 1),
        (None, None) => text.stone(stone),
    };
    let active =
        view.ending.as_ref().map_or(view.actor() == seat, |end| end.winner() == Some(stone));
    let status = match (active, level, view.ending.is_some()) {
        (true, _, true) => text.get("gomoku-winner"),
        (true, Some(_), false) => text.get("gomoku-thinking"),
        (true, None, false) => text.get("gomoku-to-move"),
        (false, Some(level), _) => level_name(text, level),
        (false, None, false) => text.get("gomoku-waiting"),
        (false, None, true) => text.get("gomoku-game-over"),
    };
    let left = view.clocks.map(|clocks| clocks.left(seat, summary.time));
    let clock = left.map(|left| (clock(left.next_multiple_of(1_000)), left <= LOW_ON_TIME));
    let piece = match view.swap2 {
        Some(_) => (Sprite::GreyStone, text.get("swap2-no-colour")),
        None => (Sprite::Stone(stone), text.stone(stone)),
    };
    Player { seat, piece, name, status, active, clock }
}

/// Such as "Level 6 · Expert".
pub fn level_name(text: &Text, level: u8) -> String {
    let name = text.get(&format!("gomoku-level-{level}"));
    format!("{} · {name}", say!(text, "gomoku-level", level = level))
}
