//! What stands beside a game of Gomoku.

use gridhall_gomoku::{Ending, Level, OpeningRule, Refusal, View};
use gridhall_gomoku_progress::Rating;
use gridhall_play::panel::Player;
use gridhall_play::prelude::*;

use crate::board::GomokuBoard;
use crate::controls::Command;
use crate::{GomokuUi, coach, opening_name, opening_steps, opponents, paint};

const LOW_ON_TIME: Millis = 10_000;

pub fn panel(text: &Text, snapshot: &Snapshot<View>, board: &GomokuBoard) -> Panel {
    let view = &snapshot.view;
    let last = view.moves.last().map(|&pos| paint::name(&view.position, pos));
    let opening =
        view.named_opening().map(|opening| opening_name(text, opening)).unwrap_or_default();
    let mut note = note(text, snapshot, board);
    // Beside the board the opening heads the rule, and below it the remark stands in that place.
    if note.tone == Tone::Aside && !opening.is_empty() {
        note.title = format!("{} · {opening}", note.title);
    } else if view.opening.is_some() && view.ending.is_none() && !opening.is_empty() {
        note.text = format!("{opening} · {}", note.text);
    }
    Panel {
        remark: if note.tone == Tone::Aside { opening } else { String::new() },
        players: [Stone::Black, Stone::White].map(|stone| player(text, snapshot, stone)).into(),
        figures: vec![
            Figure::new(text, "gomoku-moves", view.moves.len().to_string()),
            Figure::new(text, "gomoku-last", last.unwrap_or_else(|| "–".into())),
        ],
        note: Some(note),
        ..Panel::default()
    }
}

/// The winner's stones head the result, which names the computer's level as the cards did.
pub fn complete_verdict(text: &Text, view: &View, rating: Option<Rating>, verdict: &mut Verdict) {
    let count = if matches!(view.ending, Some(Ending::Five { .. })) { 5 } else { 1 };
    let winner = view.ending.as_ref().and_then(Ending::winner);
    verdict.crest = Some(Crest::Pieces(winner.map_or(Sprite::GreyStone, Sprite::Stone), count));
    let remark = |level| match rating {
        Some(rating) => say!(
            text,
            "gomoku-against-rated",
            name = opponents::full_name(text, level),
            rating = rating.value
        ),
        None => opponents::full_name(text, level),
    };
    verdict.remark = view.setup.computer.map(remark).unwrap_or_default();
}

/// Why another level is suggested.
pub fn advice(text: &Text, view: &View, level: Level) -> Note {
    let title = if Some(level) > view.setup.computer { "gomoku-go-up" } else { "gomoku-go-down" };
    let words = say!(text, "gomoku-fair-note", name = opponents::full_name(text, level));
    Note { title: text.get(title), text: words, tone: Tone::Prompt }
}

fn note(text: &Text, snapshot: &Snapshot<View>, board: &GomokuBoard) -> Note {
    let view = &snapshot.view;
    let prompt = |key: &str| Note::new(text, key, Tone::Prompt);
    if let Some(ending) = &view.ending {
        let title = GomokuUi::result(text, &view.setup, &snapshot.summary.standing);
        return Note { title, text: how_it_ended(text, view, ending), tone: Tone::Result };
    }
    match &view.opening {
        Some(_) => opening_note(text, view, board),
        None if let Some(doubt) = board.doubt => doubt.note(text, view),
        None if board.unconfirmed == Some(Command::Draw) && view.setup.computer.is_none() => Note {
            title: say!(text, "gomoku-draw-offered", stone = text.stone(view.position.to_move)),
            text: text.get("gomoku-draw-offered-note"),
            tone: Tone::Prompt,
        },
        None if let Some(foul) = board.foul => {
            let title = text.get("gomoku-forbidden-point");
            Note { title, text: paint::foul_words(text, foul), tone: Tone::Prompt }
        }
        None if let Some(pos) = board.hint => Note {
            title: say!(text, "gomoku-hint", point = paint::name(&view.position, pos)),
            ..prompt("gomoku-hinted")
        },
        None if let Some(warning) =
            board.threats.as_ref().and_then(|it| coach::warning(text, it)) =>
        {
            warning
        }
        None if view.has_passed => Note {
            title: say!(text, "gomoku-passed", stone = text.stone(view.position.to_move.other())),
            text: text.get("gomoku-passed-note"),
            tone: Tone::Prompt,
        },
        None if view.setup.fouls_lose => Note::new(text, "gomoku-fouls-lose", Tone::Aside),
        None => Note::new(text, &format!("gomoku-{}", view.setup.rule), Tone::Aside),
    }
}

fn opening_note(text: &Text, view: &View, board: &GomokuBoard) -> Note {
    let is_computers = view.computer_to_move().is_some();
    let is_named = is_computers || view.setup.computer.is_none();
    let name = is_named.then(|| name(text, view, view.setup.stone_of(view.actor())));
    let words = match is_computers {
        true => opening_steps::rule_name(text, view.setup.opening),
        false => board.draft.details(text, view),
    };
    Note {
        title: opening_steps::title(text, view, name.as_deref()),
        text: words,
        tone: Tone::Prompt,
    }
}

fn name(text: &Text, View { setup, .. }: &View, stone: Stone) -> String {
    match (setup.level_of(stone), setup.computer) {
        (Some(level), _) => opponents::name(text, level),
        (None, Some(_)) => text.get("gomoku-you"),
        (None, None) if setup.opening.has_swap() => {
            say!(text, "player-number", seat = setup.seat_of(stone).0 + 1)
        }
        (None, None) => text.stone(stone),
    }
}

fn how_it_ended(text: &Text, view: &View, ending: &Ending) -> String {
    let is_computer = |stone| view.setup.level_of(stone).is_some();
    let loser = |winner: Stone| text.stone(winner.other());
    match *ending {
        Ending::Five { .. } => say!(text, "gomoku-five", moves = view.moves.len()),
        Ending::Resigned { winner } if is_computer(winner) => text.get("gomoku-you-resigned"),
        Ending::Resigned { winner } => say!(text, "gomoku-resigned", stone = loser(winner)),
        Ending::OutOfTime { winner } if is_computer(winner) => text.get("gomoku-you-ran-out"),
        Ending::OutOfTime { winner } => say!(text, "gomoku-out-of-time", stone = loser(winner)),
        Ending::Foul(foul) => {
            say!(text, "gomoku-fouled", cause = text.refusal(Refusal::from(foul).into()))
        }
        Ending::TwoPasses => text.get("gomoku-both-passed"),
        Ending::FullBoard => text.get("gomoku-full"),
        Ending::AgreedDraw => text.get("gomoku-agreed"),
    }
}

fn player(text: &Text, Snapshot { view, summary, .. }: &Snapshot<View>, stone: Stone) -> Player {
    let (seat, level) = (view.setup.seat_of(stone), view.setup.level_of(stone));
    let active =
        view.ending.as_ref().map_or(view.actor() == seat, |end| end.winner() == Some(stone));
    let status = match (active, level, view.ending.is_some()) {
        (true, _, true) => text.get("gomoku-winner"),
        (true, Some(_), false) => text.get("gomoku-thinking"),
        (true, None, false) => text.get("gomoku-to-move"),
        (false, Some(level), _) => opponents::strength(text, level),
        (false, None, false) => text.get("gomoku-waiting"),
        (false, None, true) => text.get("gomoku-game-over"),
    };
    let left = view.clocks.map(|clocks| clocks.left(seat, summary.time));
    let clock = left.map(|left| (clock(left.next_multiple_of(1_000)), left <= LOW_ON_TIME));
    let piece = match view.opening.is_some() && view.setup.opening == OpeningRule::Swap2 {
        true => (Sprite::GreyStone, text.get("swap2-no-colour")),
        false => (Sprite::Stone(stone), text.stone(stone)),
    };
    Player {
        seat,
        piece,
        face: level.map(opponents::face),
        name: name(text, view, stone),
        status,
        active,
        clock,
    }
}
