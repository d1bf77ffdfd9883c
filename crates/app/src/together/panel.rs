//! A game's own side panel, fitted to a room.

use gridhall_core::GameKind;
use gridhall_rooms::{BoardState, Offer, Phase, Player, State};
use gridhall_text::{Text, clock, grouped, say};

use super::standings::{self, marked_name, name};
use crate::context::Cx;
use crate::table::{Command, Control, Figure, Note, Panel, Tone};

/// `has_turn` is whether the player may move now.
pub fn fit(cx: &Cx, state: &State, board: &BoardState, has_turn: bool, panel: &mut Panel) {
    let text = &cx.text;
    let is_move = |command| match command {
        Command::Shuffle | Command::Ready | Command::Take(_) | Command::AddTwo => true,
        command => command == Command::GiveUp && state.contest.is_race(),
    };
    panel.controls.retain(|control| has_turn && is_move(control.command));
    let is_choosing = panel.controls.iter().any(|it| matches!(it.command, Command::Take(_)));
    panel.controls.extend(
        controls(state, board).into_iter().map(|it| it.in_menu(is_choosing && !it.primary)),
    );
    if cx.stay.as_ref().is_some_and(|stay| stay.is_offline) {
        for control in &mut panel.controls {
            let needs_no_server = matches!(control.command, Command::Leave | Command::Replay);
            *control = control.enabled(control.enabled && needs_no_server).primary(false);
        }
    }
    if state.contest.is_race() {
        fit_race(text, state, board, panel);
    }
    for card in &mut panel.players {
        let index = usize::from(card.seat.0);
        let is_thinking = card.active && state.phase == Phase::Playing && state.you != Some(index);
        let thinking = (is_thinking && state.contest.game() == GameKind::Gomoku)
            .then(|| text.get("gomoku-thinking"));
        let status =
            state.players.get(index).and_then(|player| standings::status(text, state, player));
        (card.name, card.status) =
            (marked_name(text, state, index), status.or(thinking).unwrap_or(card.status.clone()));
        if has_turn && card.active && state.contest.game() == GameKind::Link {
            card.status = say!(text, "room-your-turn", status = &card.status);
        }
        if state.phase == Phase::Over {
            card.active = standings::winner(state) == Some(index);
        }
    }
    let own = panel.note.take();
    panel.note = interruption(cx, state).or_else(|| note(text, state, has_turn, own));
    panel.afterword = None;
}

pub fn round(text: &Text, state: &State) -> String {
    match state.contest.rounds() {
        1 => String::new(),
        total => say!(text, "room-round", count = state.round + 1, total = total),
    }
}

fn fit_race(text: &Text, state: &State, board: &BoardState, panel: &mut Panel) {
    (panel.rivals, panel.remark) = (standings::rivals(text, state), round(text, state));
    let left = board.limit.unwrap_or(0).saturating_sub(board.snapshot.summary.time);
    match state.contest.game() {
        GameKind::Link => (panel.headline, panel.flourish) = (None, String::new()),
        GameKind::Lines => {
            panel.figures[0] =
                Figure::new(text, "link-time-left", clock(left.next_multiple_of(1_000)));
            panel.figures.swap(0, 1);
            (panel.progress, panel.drains) =
                (board.limit.map(|limit| left as f32 / limit.max(1) as f32), true);
        }
        GameKind::Memory if state.phase == Phase::Over => {
            let total = state.me().map_or(0, |me| me.progress);
            (panel.headline, panel.remark) =
                (Some(Figure::new(text, "room-total", grouped(total))), String::new());
        }
        GameKind::Memory | GameKind::Gomoku => {}
    }
}

fn controls(state: &State, board: &BoardState) -> Vec<Control> {
    let leave = Control::new(Command::Leave);
    let Some(me) = state.me() else { return vec![leave] };
    if state.phase == Phase::Over {
        let label = match (me.ready, me.plays) {
            (true, _) => "room-others-awaited",
            (false, true) if !state.contest.is_race() => "room-rematch",
            (false, true) => "room-race-again",
            (false, false) => "room-ready",
        };
        let look =
            if state.contest.game() == GameKind::Gomoku { "gomoku-review" } else { "replay" };
        let look = Control::new(Command::Replay).labelled(look).enabled(!state.records.is_empty());
        return vec![
            look,
            leave,
            Control::new(Command::NewGame).labelled(label).enabled(!me.ready).primary(
                !me.ready && state.players.iter().filter(|player| !player.gone).count() > 1,
            ),
        ];
    }
    let resign = Control::new(Command::GiveUp).labelled("gomoku-resign");
    match state.offer {
        _ if state.contest.is_race() => vec![leave],
        _ if state.contest.game() != GameKind::Gomoku => vec![resign],
        // The answers take a row of their own, so that a click on its way lands where it was meant to.
        offer => {
            let is_asked = offer.is_some_and(|offer| state.you != Some(offer.by));
            let answers =
                [Control::new(Command::Accept).primary(true), Control::new(Command::Decline)];
            let undo = Control::new(Command::Undo).labelled("room-take-back");
            let asks = [
                undo.enabled(board.snapshot.can_undo && offer.is_none()),
                Control::new(Command::Draw).enabled(offer.is_none()),
            ];
            answers.into_iter().filter(|_| is_asked).chain(asks).chain([resign]).collect()
        }
    }
}

/// A broken connection, the player's own or one that holds up the game.
pub fn interruption(cx: &Cx, state: &State) -> Option<Note> {
    let text = &cx.text;
    if cx.stay.as_ref().is_some_and(|stay| stay.is_offline) {
        return Some(Note::new(text, "room-offline", Tone::Warning));
    }
    let is_waited_for =
        |player: &Player| player.plays && !player.finished && player.grace.is_some();
    let is_held_up = !state.contest.is_race() || state.me().is_some_and(|me| me.finished);
    let index = state
        .players
        .iter()
        .position(is_waited_for)
        .filter(|_| is_held_up && state.phase.is_under_way())?;
    let seconds = state.players[index].grace?.div_ceil(1_000);
    Some(Note {
        title: say!(text, "room-away", name = name(text, state, index)),
        text: say!(text, "room-away-note", seconds = seconds),
        tone: Tone::Warning,
    })
}

fn note(text: &Text, state: &State, has_turn: bool, own: Option<Note>) -> Option<Note> {
    Some(match (state.phase, state.offer) {
        (Phase::Over, _) => Note {
            title: standings::result(text, state),
            text: ending(text, state, own),
            tone: Tone::Result,
        },
        (Phase::Interval { left }, _) => Note {
            title: text.get("room-round-over"),
            text: say!(text, "room-round-over-note", seconds = left.div_ceil(1_000)),
            tone: Tone::Result,
        },
        _ if state.me().is_some_and(|me| me.finished) => {
            Note::new(text, "room-finished", Tone::Result)
        }
        (_, Some(Offer { by, terms })) if state.you == Some(by) => Note {
            title: text.get(&format!("room-asked-{terms}")),
            text: text.get("room-asked-note"),
            tone: Tone::Prompt,
        },
        (_, Some(Offer { by, terms })) => Note {
            title: say!(text, &format!("room-offer-{terms}"), name = name(text, state, by)),
            text: if state.you.is_some() { text.get("room-offer-note") } else { String::new() },
            tone: Tone::Warning,
        },
        // What the game asks of the mover is not for the others.
        _ if !has_turn
            && state
                .board
                .as_ref()
                .is_some_and(|board| !board.snapshot.view["swap2"].is_null()) =>
        {
            Note::new(text, "swap2-computer", Tone::Prompt)
        }
        _ => return own,
    })
}

fn ending(text: &Text, state: &State, own: Option<Note>) -> String {
    let others = || state.players.iter().enumerate().filter(|(index, _)| state.you != Some(*index));
    let exit =
        state.players.iter().enumerate().find_map(|(index, player)| Some((index, player.exit?)));
    let how = match (exit, state.me().and_then(|me| me.place)) {
        (_, Some(place)) if state.contest.is_race() => {
            let total = state.players.iter().filter(|player| player.plays).count();
            say!(text, "room-place-of", place = place, total = total)
        }
        (Some((index, exit)), _) => {
            say!(text, &format!("room-ended-{exit}"), name = name(text, state, index))
        }
        (None, _) => own.map(|note| note.text).unwrap_or_default(),
    };
    let next = match others().find(|(_, player)| player.ready) {
        Some((index, _)) => say!(text, "room-wants-more", name = name(text, state, index)),
        None if others().all(|(_, player)| player.gone) => text.get("room-waiting"),
        None => return how,
    };
    format!("{how}\n{next}")
}
