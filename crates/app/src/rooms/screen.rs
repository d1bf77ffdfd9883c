//! The screen of a room: the way in, its lobby, board or ranking, and the way out.

use gridhall_play::prelude::*;
use gridhall_play::room::{Connection, Dialog, standings};
use gridhall_play::{RoomBoard, room};
use gridhall_rooms::{Action, Cause, Phase, Player, RoomEvent, State};

use super::{dialogs, entering, lobby, ranking};
use crate::GameUis;

/// So many seconds pass between a racer's last move and the ranking.
const LAST_LOOK: f64 = 1.5;

pub struct RoomScreen {
    games: GameUis,
    /// The state that was shown last.
    state: Option<State>,
    board: Option<Box<dyn RoomBoard>>,
    class: Option<Box<dyn Screen>>,
    /// The last game ended while this screen showed it.
    saw_end: bool,
}

impl RoomScreen {
    pub fn new(games: &GameUis) -> Self {
        Self { games: games.clone(), state: None, board: None, class: None, saw_end: false }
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
                (RoomEvent::Offline | RoomEvent::Stalled | RoomEvent::Ended(_), _) => {}
            }
        }
        Some(latest)
    }

    fn take_state(&mut self, cx: &mut Cx, state: State) {
        let before = self.state.take();
        let board_of = |state: &State| (state.game, state.round, state.contest.clone());
        self.board.take_if(|_| before.as_ref().map(board_of) != Some(board_of(&state)));
        self.class.take_if(|_| before.as_ref().map(|it| it.code) != Some(state.code));
        if state.format.is_class && self.class.is_none() {
            self.class = self.games.get(state.contest.game).class_screen();
            self.class.iter_mut().for_each(|class| class.enter(cx));
        }
        match (&mut self.board, &state.board) {
            (Some(board), Some(_)) => board.take_state(cx, &state),
            (board, _) => {
                *board = self.games.get(state.contest.game).room_board(&state);
                let dialog = cx.room.as_ref().and_then(|room| room.dialog);
                if board.is_some() && dialog != Some(Dialog::Name) {
                    // The keyboard goes to the new board, unless a name is being typed.
                    cx.egui.memory_mut(egui::Memory::stop_text_input);
                }
            }
        }
        Self::stage_ranking(cx, before.as_ref(), &state);
        before.iter().for_each(|before| self.remark(cx, before, &state));
        self.state = Some(state);
    }

    /// The ranking comes forward when a racer has nothing more to do on the board, and goes when a
    /// new board is dealt.
    fn stage_ranking(cx: &mut Cx, before: Option<&State>, now: &State) {
        let occasion = |state: &State| {
            let is_last = state.round + 1 == state.format.rounds();
            let is_done = state.me().is_some_and(|me| me.finished) && (is_last || state.may_claim);
            (is_done, state.phase == Phase::Over)
        };
        if before.is_some_and(|before| (before.game, before.round) != (now.game, now.round)) {
            Connection::show_ranking(cx, None);
        }
        let is_staged = cx.room.as_ref().is_some_and(|room| room.ranking_from.is_some());
        if occasion(now) != (false, false)
            && before.map(occasion) != Some(occasion(now))
            && !is_staged
        {
            Connection::show_ranking(cx, Some(if before.is_some() { LAST_LOOK } else { 0.0 }));
        }
    }

    fn shows_ranking(&self, cx: &Cx, state: &State) -> bool {
        let from = cx.room.as_ref().and_then(|room| room.ranking_from);
        let is_newcomer = state.me().is_some_and(|me| !me.plays);
        match state.phase {
            _ if !state.format.is_race() => false,
            Phase::Waiting | Phase::Starting { .. } => false,
            Phase::Over if is_newcomer => false,
            _ => self.board.is_none() || from.is_some_and(|from| from <= cx.now),
        }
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
            self.saw_end = true;
            // These questions were about the game that has ended.
            if let Some(room) = &mut cx.room {
                room.dialog.take_if(|dialog| matches!(dialog, Dialog::Leave | Dialog::Resign));
            }
            let has_lost = now.me().is_some_and(|me| me.place > Some(1));
            cx.play(if has_lost { Sound::Lose } else { Sound::Win });
            if let Some(board) = self.board.as_mut().filter(|_| standings::has_won(now)) {
                board.celebrate(cx.now);
            }
        } else if now.players.len() > before.players.len()
            || now.board.is_some() && now.game != before.game
            || now.offer.is_some() && before.offer.is_none()
        {
            cx.play(Sound::Clear);
        }
    }

    /// Only a clock that runs asks for frames.
    fn wake(cx: &Cx, state: &State) {
        let to_next_second = |left| (left + 999) % 1_000 + 1;
        let board = state.board.as_ref().filter(|board| board.running);
        let race = board.and_then(|board| board.limit?.checked_sub(board.snapshot.summary.time));
        let graces = state.players.iter().filter_map(Player::holds_up);
        let graces = graces.filter(|_| state.phase.is_under_way());
        let lefts = race.into_iter().chain(state.phase.left()).chain(graces);
        if let Some(wait) = lefts.filter(|&left| left > 0).map(to_next_second).min() {
            cx.wake_after(wait as f64 / 1_000.0);
        }
    }
}

impl Screen for RoomScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(state) = &self.catch_up(cx) else {
            return if cx.room.is_some() { entering::show(ui, cx) } else { cx.go(Route::Back) };
        };
        let shows_ranking = self.shows_ranking(cx, state);
        // A melee's board has no place for who is ready, or for what keeps the next game waiting.
        let awaits_melee = (state.format.is_melee() && state.phase == Phase::Over)
            && state.me().is_some_and(|me| me.ready || !me.plays && !self.saw_end);
        if let Some(class) = &mut self.class {
            class.show(ui, cx);
        } else if let Some(board) = self.board.as_mut().filter(|_| !shows_ranking && !awaits_melee)
        {
            board.show(ui, cx);
        } else {
            let game = self.games.get(state.contest.game);
            let title = game.contest_name(&cx.text, state.format);
            room::show_bar(ui, cx, state, &title, &mut |_, _| {});
            if shows_ranking {
                ranking::show(ui, cx, state)
            } else {
                lobby::show(ui, cx, game, state)
            }
        }
        dialogs::show(ui, cx, state);
        if let Some(from) =
            cx.room.as_ref().and_then(|room| room.ranking_from).filter(|&it| it > cx.now)
        {
            cx.wake_after(from - cx.now);
        }
        if !Connection::is_offline(cx) {
            Self::wake(cx, state);
        }
    }

    fn enter(&mut self, cx: &mut Cx) {
        self.class.iter_mut().for_each(|class| class.enter(cx));
    }

    fn work_below(&mut self, cx: &mut Cx) {
        self.class.iter_mut().for_each(|class| class.work_below(cx));
    }

    fn leave(&mut self, cx: &mut Cx) {
        self.class.iter_mut().for_each(|class| class.leave(cx));
        self.board.iter_mut().for_each(|board| board.leave(cx));
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        let Some(state) = Connection::state(cx).filter(|state| state.is_at_stake()) else {
            Connection::leave(cx);
            return true;
        };
        match self.shows_ranking(cx, state) && state.me().is_some_and(|me| !me.finished) {
            true => Connection::show_ranking(cx, None),
            false => Connection::open(cx, Some(Dialog::Leave)),
        }
        false
    }

    fn subject(&self) -> Subject {
        let game = self.state.as_ref().map(|state| state.contest.game);
        Subject { game, has_board: self.board.is_some(), ..Subject::default() }
    }

    fn record(&self) -> Option<Record> {
        room::kept_record(self.state.as_ref()?).cloned()
    }
}
