//! The screen of a room: its lobby or its board, and the way out.

use gridhall_play::prelude::*;
use gridhall_play::room::{Connection, Question, standings};
use gridhall_play::{RoomBoard, confirm, room};
use gridhall_rooms::{Action, Cause, Phase, RoomEvent, State};

use super::lobby;
use crate::GameUis;

pub struct RoomScreen {
    games: GameUis,
    /// The state that was shown last.
    state: Option<State>,
    board: Option<Box<dyn RoomBoard>>,
}

impl RoomScreen {
    pub fn new(games: &GameUis) -> Self {
        Self { games: games.clone(), state: None, board: None }
    }

    fn catch_up(&mut self, cx: &mut Cx) -> Option<State> {
        let room = cx.room.as_mut()?;
        room.run_clocks(cx.now);
        let (latest, unseen) = (room.state.clone()?, std::mem::take(&mut room.unseen));
        if self.state.is_none() {
            self.take_state(cx, latest.clone());
            return Some(latest);
        }
        for event in unseen {
            match (event, &mut self.board) {
                (RoomEvent::State(state), _) => self.take_state(cx, *state),
                (RoomEvent::Refused(Action::Play(intent), cause), Some(board)) => {
                    board.refused(cx, &intent, cause);
                    // The other causes show on the board.
                    if cause == Cause::TooManySteps {
                        cx.toast(cx.text.cause(cause));
                    }
                }
                (RoomEvent::Refused(_, cause), _) => cx.toast(cx.text.cause(cause)),
                (RoomEvent::Offline | RoomEvent::Ended(_), _) => {}
            }
        }
        Some(latest)
    }

    fn take_state(&mut self, cx: &mut Cx, state: State) {
        let before = self.state.take();
        let board_of = |state: &State| (state.game, state.round, state.contest.clone());
        self.board.take_if(|_| before.as_ref().map(board_of) != Some(board_of(&state)));
        match (&mut self.board, &state.board) {
            (Some(board), Some(_)) => board.take_state(cx, &state),
            (board, _) => {
                *board = self.games.get(state.contest.game).room_board(&state);
                if board.is_some() {
                    // The keyboard goes to the new board, wherever it was in the lobby.
                    cx.egui.memory_mut(egui::Memory::stop_text_input);
                }
            }
        }
        before.iter().for_each(|before| self.remark(cx, before, &state));
        self.state = Some(state);
    }

    /// Says and sounds what has changed around the board.
    fn remark(&mut self, cx: &mut Cx, before: &State, now: &State) {
        if let Some(said) = now.chat.last().filter(|&said| before.chat.last() != Some(said)) {
            let phrase = cx.text.get(&format!("phrase-{}", said.phrase));
            let name = cx.text.player(&said.name);
            cx.toast(say!(cx.text, "room-said", name = name, phrase = phrase));
        }
        let was_asking = before.offer.is_some_and(|offer| Some(offer.by) == now.you);
        if was_asking && now.offer.is_none() && now.seen() == before.seen() {
            cx.toast(cx.text.get("room-declined"));
        }
        if now.phase == Phase::Over && before.phase != Phase::Over {
            Connection::ask(cx, None);
            let has_lost = now.me().is_some_and(|me| me.place > Some(1));
            cx.play(if has_lost { Sound::Lose } else { Sound::Win });
            let has_won = now.you.is_some() && standings::winner(now) == now.you;
            if let Some(board) = self.board.as_mut().filter(|_| has_won) {
                board.celebrate(cx.now);
            }
        } else if now.players.len() > before.players.len()
            || now.board.is_some() && now.game != before.game
            || now.offer.is_some() && before.offer.is_none()
        {
            cx.play(Sound::Clear);
        }
    }

    fn ask(ui: &Ui, cx: &mut Cx, state: &State) {
        let Some(question) = cx.room.as_ref().and_then(|room| room.question) else { return };
        let (key, yes) = match question {
            Question::Leave if state.format.is_race() => ("room-leave-race-question", "room-leave"),
            Question::Leave => ("room-leave-question", "room-leave"),
            Question::Resign => ("room-resign-question", "resign"),
        };
        let Some(is_sure) = confirm(ui, cx, key, yes) else { return };
        Connection::ask(cx, None);
        match question {
            _ if !is_sure => {}
            Question::Leave => Connection::leave(cx),
            Question::Resign => Connection::act(cx, state.seen(), Action::Resign),
        }
    }

    /// Only a clock that runs asks for frames.
    fn wake(cx: &Cx, state: &State) {
        let to_next_second = |left| (left + 999) % 1_000 + 1;
        let board = state.board.as_ref().filter(|board| board.running);
        let race = board.and_then(|board| board.limit?.checked_sub(board.snapshot.summary.time));
        let graces = state.players.iter().filter_map(|player| player.grace);
        let graces = graces.filter(|_| state.phase.is_under_way());
        let lefts = race.into_iter().chain(state.phase.left()).chain(graces);
        if let Some(wait) = lefts.filter(|&left| left > 0).map(to_next_second).min() {
            cx.wake_after(wait as f64 / 1_000.0);
        }
    }
}

impl Screen for RoomScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(state) = &self.catch_up(cx) else { return cx.go(Route::Back) };
        if let Some(board) = &mut self.board {
            board.show(ui, cx);
        } else {
            let game = self.games.get(state.contest.game);
            let title = game.contest_name(&cx.text, state.format);
            room::show_bar(ui, cx, state, &title, &mut |_, _| {});
            lobby::show(ui, cx, game, state);
        }
        Self::ask(ui, cx, state);
        if !Connection::is_offline(cx) {
            Self::wake(cx, state);
        }
    }

    fn leave(&mut self, cx: &mut Cx) {
        self.board.iter_mut().for_each(|board| board.leave(cx));
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        if Connection::state(cx).is_some_and(State::is_at_stake) {
            Connection::ask(cx, Some(Question::Leave));
            return false;
        }
        Connection::leave(cx);
        true
    }

    fn subject(&self) -> Subject {
        Subject { game: self.state.as_ref().map(|state| state.contest.game), ..Subject::default() }
    }

    /// A server may send records of any game, even of one that is not in the list.
    fn record(&self) -> Option<Record> {
        self.state.as_ref()?.records.last().cloned()
    }
}
