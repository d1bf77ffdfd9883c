//! A game's board, shown from the server's snapshots and played by sending intents.

use std::collections::VecDeque;

use egui::Ui;
use gridhall_core::{Game, GameKind, Millis, Pos, Snapshot};
use gridhall_rooms::{BoardState, Cause, Deed, Phase, State};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Stay;
use crate::Sound;
use crate::board::{BoardInput, Canvas, Effects, Gesture};
use crate::context::Cx;
use crate::table::{Board, Command, Layout, Panel, Scene, View, Wish, show_board};

const MOST_PRESSES_WAITING: usize = 8;

/// A [`Seat`] at any game.
pub trait AnySeat {
    /// Shows what has happened since the board that it heard last.
    fn hear(&mut self, cx: &mut Cx, board: &BoardState);
    fn refused(&mut self, cx: &mut Cx, intent: &Value, cause: Cause);
    fn celebrate(&mut self, now: f64);
    fn input(&mut self) -> &mut BoardInput;
    fn has_turn(&self, cx: &Cx, state: &State) -> bool;
    /// The game's own.
    fn panel(&self, cx: &Cx) -> Panel;
    /// Plays the presses, and gives the keys.
    fn read(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        layout: &Layout,
        state: &State,
        is_open: bool,
    ) -> Vec<Gesture>;
    fn command(&mut self, cx: &mut Cx, state: &State, command: Command);
    fn show(&mut self, ui: &Ui, cx: &mut Cx, layout: &Layout, state: &State);
    /// How soon what its clock shows will change.
    fn next_tick(&self) -> Option<Millis>;
}

pub struct Seat<B: Board> {
    board: B,
    snapshot: Snapshot<View<B>>,
    step: usize,
    input: BoardInput,
    celebration: Effects,
    /// A press means something else once a move is made, so those that follow one wait for its answer.
    is_unanswered: bool,
    presses: VecDeque<Option<Pos>>,
}

impl<B: Board> Seat<B> {
    pub fn open(board: &BoardState) -> Option<Box<dyn AnySeat>> {
        let (input, celebration, is_unanswered, presses) = Default::default();
        let (snapshot, step) = (Self::snapshot(board)?, board.step);
        Some(Box::new(Self {
            board: B::default(),
            snapshot,
            step,
            input,
            celebration,
            is_unanswered,
            presses,
        }))
    }

    fn snapshot(board: &BoardState) -> Option<Snapshot<View<B>>> {
        Some(board.snapshot.with_view(Deserialize::deserialize(&board.snapshot.view).ok()?))
    }

    /// Hints and the like are no part of a game between people.
    fn grant(cx: &mut Cx, state: &State, wish: Option<Wish<B::Game>>) {
        if let Some(Wish::Play(_, intent)) = wish {
            Stay::act(cx, state.seen(), Deed::Play(json!(intent)));
        }
    }
}

impl<B: Board> AnySeat for Seat<B> {
    fn hear(&mut self, cx: &mut Cx, board: &BoardState) {
        let Some(snapshot) = Self::snapshot(board) else { return };
        let before = std::mem::replace(&mut self.snapshot, snapshot);
        let step = std::mem::replace(&mut self.step, board.step);
        self.is_unanswered &= step == board.step;
        if board.since == Some(step) && !board.events.is_empty() && board.step != step {
            let events =
                board.events.iter().filter_map(|event| Deserialize::deserialize(event).ok());
            self.board.react(cx, &before.view, events.collect());
        } else if board.step != step && board.since != Some(step) {
            self.board = B::default();
            cx.play(Sound::Select);
        }
    }

    fn refused(&mut self, cx: &mut Cx, intent: &Value, cause: Cause) {
        self.is_unanswered = false;
        if let (Ok(intent), Cause::Illegal) =
            (<B::Game as Game>::Intent::deserialize(intent), cause)
        {
            self.board.refused(cx, &intent);
        }
    }

    fn celebrate(&mut self, now: f64) {
        self.celebration.confetti(now);
    }

    fn input(&mut self) -> &mut BoardInput {
        &mut self.input
    }

    fn has_turn(&self, cx: &Cx, state: &State) -> bool {
        let is_own =
            state.contest.is_race() || state.you == Some(B::actor(&self.snapshot.view).0.into());
        let is_playing =
            state.phase == Phase::Playing && state.me().is_some_and(|me| me.plays && !me.finished);
        is_own && is_playing && cx.stay.as_ref().is_some_and(|stay| !stay.is_offline)
    }

    fn panel(&self, cx: &Cx) -> Panel {
        self.board.panel(cx, &self.snapshot, None)
    }

    fn read(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        layout: &Layout,
        state: &State,
        is_open: bool,
    ) -> Vec<Gesture> {
        state.board.iter().for_each(|board| self.snapshot.summary = board.snapshot.summary);
        let (view, has_turn) = (&self.snapshot.view, self.has_turn(cx, state));
        self.input.takes_long_press = B::inspects(view);
        let mut gestures = self.input.read(ui, &layout.lattice::<B>(ui, cx, view), B::AIM, is_open);
        let is_ready_asked = self.panel(cx).controls.iter().any(|it| it.command == Command::Ready);
        gestures.retain(|&gesture| {
            match gesture {
                Gesture::Key(..) => return true,
                Gesture::Confirm(_) if is_ready_asked => return true,
                Gesture::Inspect(pos) => drop(self.board.inspect(cx, view, pos)),
                Gesture::Press(pos) | Gesture::Confirm(Some(pos)) => {
                    self.presses.push_back(Some(pos))
                }
                Gesture::PressRim | Gesture::Confirm(None) => self.presses.push_back(None),
            }
            false
        });
        self.presses.truncate(if has_turn { MOST_PRESSES_WAITING } else { 0 });
        self.is_unanswered &= has_turn;
        while let Some(cell) = self.presses.pop_front_if(|_| !self.is_unanswered) {
            let wish = self.board.press(cx, view, cell);
            // In Memory Go each press stands alone, and waiting would cost time.
            self.is_unanswered =
                matches!(wish, Some(Wish::Play(..))) && B::Game::KIND != GameKind::Memory;
            Self::grant(cx, state, wish);
        }
        gestures
    }

    fn command(&mut self, cx: &mut Cx, state: &State, command: Command) {
        Self::grant(
            cx,
            state,
            self.board.command(&self.snapshot.view, command, std::iter::empty()),
        );
    }

    fn show(&mut self, ui: &Ui, cx: &mut Cx, layout: &Layout, state: &State) {
        self.board.update(cx, &self.snapshot);
        let lattice = layout.lattice::<B>(ui, cx, &self.snapshot.view);
        let target = self.input.target(ui, &lattice, B::AIM).filter(|_| self.has_turn(cx, state));
        let canvas = &Canvas { painter: ui.painter(), cx, lattice };
        show_board(
            ui,
            canvas,
            &mut self.board,
            &self.input,
            &Scene { snapshot: &self.snapshot, target },
        );
        self.celebration.paint(canvas);
    }

    fn next_tick(&self) -> Option<Millis> {
        B::next_tick(&self.snapshot)
    }
}
