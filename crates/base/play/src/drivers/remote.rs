//! A game in a room, shown from the server's snapshots and played by sending intents.

use std::collections::VecDeque;

use gridhall_core::RoomPolicy;
use gridhall_rooms::{Action as RoomAction, BoardState, Cause, Phase, State};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Shown;
use crate::board::Drag;
use crate::game::{Event, Intent, View};
use crate::panel::Needs;
use crate::prelude::*;
use crate::room::{self, Command, Connection};

const MOST_PRESSES_WAITING: usize = 8;
/// A move that has had no answer for so many seconds is said to be on its way.
const SLOW_ANSWER: f64 = 0.6;

/// The play screen of a room, whatever its game.
pub trait RoomBoard: Screen {
    /// Shows what has happened since the state that it got last.
    fn take_state(&mut self, cx: &mut Cx, state: &State);

    fn refused(&mut self, cx: &mut Cx, intent: &Value, cause: Cause);

    fn celebrate(&mut self, now: f64);
}

pub struct Remote<U: RoomUi> {
    shown: Shown<U>,
    state: State,
    step: usize,
    acted: u64,
    /// A press means something else once a move is made, so those that follow one wait for its answer.
    is_unanswered: bool,
    presses: VecDeque<Option<Pos>>,
    /// The cell of the last move that was sent, and when, until the server has answered.
    pending: Option<(Pos, f64)>,
}

fn snapshot<U: GameUi>(board: &BoardState) -> Option<Snapshot<View<U>>> {
    Some(board.snapshot.with_view(Deserialize::deserialize(&board.snapshot.view).ok()?))
}

impl<U: RoomUi> Remote<U> {
    /// `None` while the room has no board to show.
    pub fn open(game: &U, state: &State) -> Option<Box<dyn RoomBoard>> {
        let board = state.board.as_ref()?;
        let (shown, step) = (Shown::new(game, snapshot::<U>(board)?), board.step);
        let (acted, state, presses) = (state.acted, state.clone(), VecDeque::new());
        let remote =
            Self { shown, state, step, acted, is_unanswered: false, presses, pending: None };
        Some(Box::new(PlayScreen::new(remote)))
    }

    fn has_turn(&self, cx: &Cx) -> bool {
        let (state, actor) = (&self.state, U::Game::actor(&self.shown.snapshot.view));
        let is_own = !state.format.is_duel() || state.you == Some(actor.0.into());
        let is_playing =
            state.phase == Phase::Playing && state.me().is_some_and(|me| me.plays && !me.finished);
        is_own && is_playing && !Connection::is_offline(cx)
    }

    fn overdue_move(&self, cx: &Cx) -> Option<Pos> {
        self.pending.filter(|(_, sent)| cx.now >= sent + SLOW_ANSWER).map(|(cell, _)| cell)
    }

    /// Hints and the like are no part of a game between people.
    fn as_move(action: &Action<U>) -> Option<RoomAction> {
        let Action::Play(_, intent) = action else { return None };
        U::Game::is_move(intent).then(|| RoomAction::Play(json!(intent)))
    }

    fn play_presses(&mut self, cx: &mut Cx) {
        let has_turn = self.has_turn(cx);
        self.presses.truncate(if has_turn { MOST_PRESSES_WAITING } else { 0 });
        self.is_unanswered &= has_turn || Connection::is_offline(cx);
        while let Some(cell) = self.presses.pop_front_if(|_| !self.is_unanswered) {
            let action = self.shown.board.press(cx, &self.shown.snapshot.view, cell);
            if let Some(action) = action.and_then(|action| Self::as_move(&action)) {
                self.is_unanswered = U::PRESSES_WAIT;
                self.pending = cell.map(|cell| (cell, cx.now));
                Connection::act(cx, self.state.seen(), action);
            }
        }
    }
}

impl<U: RoomUi> Driver for Remote<U> {
    type Action = Command;

    fn subject(&self) -> Subject {
        Subject::of(U::Game::KIND)
    }

    fn geometry(&self, cx: &Cx) -> Geometry {
        self.shown.geometry(cx)
    }

    fn board_place(&self, ui: &Ui, stage: Rect) -> Rect {
        U::Board::place(ui, stage, self.shown.view())
    }

    fn backdrop(&self, cx: &Cx) -> Option<Backdrop> {
        self.shown.backdrop(cx)
    }

    fn paint(&mut self, canvas: &Canvas, target: Option<Pos>) {
        let target = target.filter(|_| self.has_turn(canvas.cx));
        self.shown.paint(canvas, self.pending.map(|(cell, _)| cell).or(target));
        if let Some(cell) = self.overdue_move(canvas.cx) {
            canvas.painter.circle_stroke(
                canvas.centre(cell),
                canvas.cells(0.5),
                canvas.stroke(0.08, ink::HINT),
            );
        }
    }

    fn describe(&self, cx: &Cx, pos: Pos) -> String {
        self.shown.describe(cx, pos)
    }

    fn objection(&self, text: &Text, cell: Pos) -> Option<String> {
        U::Board::objection(text, self.shown.view(), cell)
    }

    fn press(&mut self, cx: &mut Cx, cell: Option<Pos>) {
        self.presses.push_back(cell);
        self.play_presses(cx);
    }

    fn drag(&mut self, cx: &mut Cx, drag: Drag) {
        if self.has_turn(cx)
            && let Some(cell) = self.shown.board.drag(cx, &self.shown.snapshot.view, drag)
        {
            self.press(cx, Some(cell));
        }
    }

    fn inspect(&mut self, cx: &mut Cx, cell: Pos) {
        self.shown.board.inspect(cx, &self.shown.snapshot.view, cell);
    }

    fn controls(&self, cx: &Cx) -> Vec<Control<Command>> {
        let own = self.shown.game.controls(&self.shown.board, &self.shown.snapshot);
        let as_move = |it: &Control<Action<U>>| match &it.action {
            Action::Command(own) => U::prepares_move(own).then(|| it.with(Command::Own(it.name))),
            action => Some(it.with(Command::Send(Self::as_move(action)?))),
        };
        let moves = own.iter().filter_map(as_move).filter(|_| self.has_turn(cx));
        room::controls(cx, &self.state, moves.collect(), U::REPLAY_LABEL)
    }

    fn act(&mut self, cx: &mut Cx, command: Command) {
        match command {
            Command::Send(action) => Connection::act(cx, self.state.seen(), action),
            Command::Open(dialog) => Connection::open(cx, Some(dialog)),
            Command::ShowRanking => Connection::show_ranking(cx, Some(0.0)),
            Command::Own(name) => {
                let Shown { game, board, snapshot, .. } = &mut self.shown;
                let control = game.controls(board, snapshot).into_iter().find(|it| it.name == name);
                if let Some(Action::Command(own)) = control.map(|it| it.action) {
                    U::command(board, own, &snapshot.view, &mut std::iter::empty());
                }
            }
            Command::Go(route) => cx.go(route),
        }
    }

    fn show_bar(&mut self, ui: &mut Ui, cx: &mut Cx, overflow: BarItems) {
        let title = U::contest_name(&cx.text, self.state.format);
        room::show_bar(ui, cx, &self.state, &title, overflow);
    }

    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout) -> Option<Control> {
        let is_sending = self.overdue_move(cx).is_some() && !Connection::is_offline(cx);
        let sending = is_sending.then(|| Note::new(&cx.text, "room-sending", Tone::Warning));
        if !layout.has_panel() {
            let mut company = room::company(cx, &self.state);
            company.note = sending.or(company.note);
            return self.shown.show_around(ui, cx, layout, &company);
        }
        let mut panel = self.shown.panel(cx, None);
        room::add_standings(&cx.text, &self.state, &mut panel);
        U::fit_panel(&cx.text, &self.state, self.shown.view(), self.has_turn(cx), &mut panel);
        room::add_people(cx, &self.state, &mut panel);
        panel.note = sending.or(panel.note);
        // Below the board, the answers stand where the note's second line would.
        if layout.compact && layout.controls.iter().any(|control| control.slot == Slot::Above) {
            panel.note.iter_mut().for_each(|note| note.text.clear());
        }
        layout.show_panel(ui, cx, &panel, None)
    }

    /// The connection has run the clocks on.
    fn before_input(&mut self, _: &Ui, cx: &mut Cx, _: bool) {
        if let Some(state) = Connection::state(cx) {
            self.state.clone_from(state);
        }
        if let Some(board) = &self.state.board {
            self.shown.snapshot.summary = board.snapshot.summary;
        }
    }

    fn after_input(&mut self, cx: &mut Cx) {
        self.play_presses(cx);
        self.shown.update(cx);
    }

    fn end_frame(&mut self, _: &Ui, cx: &mut Cx) {
        if let Some((_, sent)) = self.pending.filter(|_| self.overdue_move(cx).is_none()) {
            cx.wake_after(sent + SLOW_ANSWER - cx.now);
        }
        let is_running =
            self.state.board.as_ref().is_some_and(|it| it.running) && !Connection::is_offline(cx);
        if let Some(wait) = U::next_tick(&self.shown.snapshot).filter(|_| is_running) {
            cx.wake_after(wait as f64 / 1_000.0);
        }
    }

    fn is_open(&self, cx: &Cx) -> bool {
        cx.room.as_ref().is_some_and(|room| room.dialog.is_none())
    }

    fn panel_needs(&self) -> Needs {
        if U::has_panel(self.shown.view()) { Needs::Words } else { Needs::Nothing }
    }
}

impl<U: RoomUi> RoomBoard for PlayScreen<Remote<U>> {
    fn take_state(&mut self, cx: &mut Cx, state: &State) {
        let Remote { shown, step, acted, is_unanswered, pending, .. } = &mut self.driver;
        let Some(board) = &state.board else { return };
        let Some(snapshot) = snapshot::<U>(board) else { return };
        let before = std::mem::replace(step, board.step);
        // The count also tells of a refusal that a break has swallowed. In a melee a step may be anyone's.
        let has_moved = before != board.step && !state.format.is_melee();
        let is_answered = std::mem::replace(acted, state.acted) < state.acted || has_moved;
        *is_unanswered &= !is_answered;
        pending.take_if(|_| is_answered);
        if board.step == before {
            shown.snapshot = snapshot;
        } else if board.since == Some(before) {
            let events = board.events.iter().filter_map(|it| Event::<U>::deserialize(it).ok());
            shown.advance(cx, snapshot, events.collect());
        } else {
            shown.jump(snapshot);
            cx.play(Sound::Select);
        }
    }

    fn refused(&mut self, cx: &mut Cx, intent: &Value, cause: Cause) {
        let Remote { shown, is_unanswered, pending, .. } = &mut self.driver;
        (*is_unanswered, *pending) = (false, None);
        if let (Ok(intent), Cause::Illegal) = (Intent::<U>::deserialize(intent), cause) {
            shown.board.refused(cx, &shown.game, &intent);
        }
    }

    fn celebrate(&mut self, now: f64) {
        self.driver.shown.confetti.confetti(now);
    }
}
