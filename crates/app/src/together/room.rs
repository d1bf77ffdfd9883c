//! The screen of a room: its lobby or its board, the phrases, and the way out.

use egui::Ui;
use gridhall_core::{GameKind, Record};
use gridhall_rooms::{Cause, Deed, News, Phase, Phrase, State, Terms, short_address};
use gridhall_text::say;

use super::{AnySeat, Stay, lobby, panel, standings};
use crate::board::Gesture;
use crate::context::Cx;
use crate::screen::{Go, Screen};
use crate::table::{Command, Control, Layout, Panel};
use crate::theme::Style;
use crate::widgets::{self, Button, Link, TopBar};
use crate::{Sound, games};

const LINKS: [Link; 2] = [("help", "F1", Go::Help), ("settings", "", Go::Settings)];

#[derive(Default)]
pub struct RoomScreen {
    /// The last that was shown.
    state: Option<State>,
    seat: Option<Box<dyn AnySeat>>,
    /// Leaving or resigning, until it is confirmed.
    question: Option<Command>,
}

impl RoomScreen {
    fn catch_up(&mut self, cx: &mut Cx) -> Option<State> {
        let stay = cx.stay.as_mut()?;
        stay.run_clocks(cx.now);
        let (latest, unseen) = (stay.state.clone()?, std::mem::take(&mut stay.unseen));
        if self.state.is_none() {
            self.hear(cx, latest.clone());
            return Some(latest);
        }
        for news in unseen {
            match (news, &mut self.seat) {
                (News::State(state), _) => self.hear(cx, *state),
                (News::Refused(Deed::Play(intent), cause), Some(seat)) => {
                    seat.refused(cx, &intent, cause);
                    // The other causes show on the board.
                    if cause == Cause::TooManySteps {
                        cx.toast(cx.text.cause(cause));
                    }
                }
                (News::Refused(_, cause), _) => cx.toast(cx.text.cause(cause)),
                (News::Offline | News::Ended(_), _) => {}
            }
        }
        Some(latest)
    }

    fn hear(&mut self, cx: &mut Cx, state: State) {
        let before = self.state.take();
        let board_of = |state: &State| (state.game, state.round, state.contest.clone());
        self.seat.take_if(|_| before.as_ref().map(board_of) != Some(board_of(&state)));
        match (&mut self.seat, &state.board) {
            (Some(seat), Some(board)) => seat.hear(cx, board),
            (seat, board) => {
                *seat = board.as_ref().and_then(games::kit(state.contest.game()).seat);
                if seat.is_some() {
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
            let (name, phrase) =
                (cx.text.player(&said.name), cx.text.get(&format!("phrase-{}", said.phrase)));
            cx.toast(say!(cx.text, "room-said", name = name, phrase = phrase));
        }
        let was_asking = before.offer.is_some_and(|offer| Some(offer.by) == now.you);
        if was_asking && now.offer.is_none() && now.seen() == before.seen() {
            cx.toast(cx.text.get("room-declined"));
        }
        if now.phase == Phase::Over && before.phase != Phase::Over {
            self.question = None;
            let has_lost = now.me().is_some_and(|me| me.place > Some(1));
            cx.play(if has_lost { Sound::Lose } else { Sound::Win });
            if let Some(seat) = self
                .seat
                .as_mut()
                .filter(|_| now.you.is_some() && standings::winner(now) == now.you)
            {
                seat.celebrate(cx.now);
            }
        } else if now.players.len() > before.players.len()
            || now.board.is_some() && now.game != before.game
            || now.offer.is_some() && before.offer.is_none()
        {
            cx.play(Sound::Clear);
        }
    }

    fn panel(&self, cx: &Cx, state: &State) -> Panel {
        let Some((seat, board)) = self.seat.as_ref().zip(state.board.as_ref()) else {
            return Panel::default();
        };
        let mut panel = seat.panel(cx);
        panel::fit(cx, state, board, seat.has_turn(cx, state), &mut panel);
        panel
    }

    fn obey(&mut self, cx: &mut Cx, state: &State, command: Command) {
        let deed = match (command, state.offer) {
            (Command::Leave, _) => return cx.go(Go::Back),
            (Command::Replay, _) => return cx.go(Go::Replay),
            (Command::GiveUp, _) if !state.contest.is_race() => {
                return self.question = Some(command);
            }
            (Command::NewGame, _) => Deed::Ready,
            (Command::Undo, _) => Deed::Offer(Terms::TakeBack),
            (Command::Draw, _) => Deed::Offer(Terms::Draw),
            (Command::Accept, Some(offer)) => Deed::Accept(offer.terms),
            (Command::Decline, _) => Deed::Decline,
            _ => return self.seat.iter_mut().for_each(|seat| seat.command(cx, state, command)),
        };
        Stay::act(cx, state.seen(), deed);
    }

    fn read_board(&mut self, ui: &Ui, cx: &mut Cx, layout: &Layout, state: &State) {
        let is_open = self.question.is_none() && !egui::Popup::is_any_open(ui.ctx());
        let gestures = self.seat.as_mut().map(|seat| seat.read(ui, cx, layout, state, is_open));
        for gesture in gestures.into_iter().flatten() {
            let wanted = match gesture {
                Gesture::Key(key, modifiers) => Command::for_key(key, modifiers),
                _ => Some(Command::Ready),
            };
            let is_offered = |&command: &Command| {
                self.panel(cx, state).controls.iter().any(|it| it.enabled && it.command == command)
            };
            wanted.filter(is_offered).into_iter().for_each(|command| self.obey(cx, state, command));
        }
    }

    fn ask(&mut self, ui: &Ui, cx: &mut Cx, state: &State) {
        let Some(command) = self.question else { return };
        let (key, yes) = match command {
            Command::Leave if state.contest.is_race() => ("room-leave-race-question", "room-leave"),
            Command::Leave => ("room-leave-question", "room-leave"),
            _ => ("room-resign-question", "gomoku-resign"),
        };
        let Some(is_sure) = widgets::confirm(ui, cx, key, yes) else { return };
        self.question = None;
        match command {
            _ if !is_sure => {}
            Command::Leave => Stay::leave(cx),
            _ => Stay::act(cx, state.seen(), Deed::Resign),
        }
    }

    /// Only a clock that runs asks for frames.
    fn wake(&self, cx: &Cx, state: &State) {
        let to_next_second = |left| (left + 999) % 1_000 + 1;
        let board = state.board.as_ref().filter(|board| board.running);
        let own = self.seat.as_ref().filter(|_| board.is_some()).and_then(|seat| seat.next_tick());
        let race = board.and_then(|board| board.limit?.checked_sub(board.snapshot.summary.time));
        let graces = state
            .players
            .iter()
            .filter_map(|player| player.grace)
            .filter(|_| state.phase.is_under_way());
        let lefts =
            race.into_iter().chain(state.phase.left()).chain(graces).filter(|&left| left > 0);
        if let Some(wait) = lefts.map(to_next_second).chain(own).min() {
            cx.wake_after(wait as f64 / 1_000.0);
        }
    }
}

/// Gives the command that was chosen from its menu.
fn show_bar(
    ui: &mut Ui,
    cx: &mut Cx,
    state: &State,
    layout: &Layout,
    controls: &[Control],
) -> Option<Command> {
    let title = &cx.text.contest(&state.contest);
    let more: &[Link] = &[("room-leave", "Esc", Go::Back)];
    let bar = TopBar { back: Some("room-leave"), title, links: &LINKS, more };
    let beside = |ui: &mut Ui, cx: &mut Cx| {
        let button = Button::pill(&cx.text.get("room-say")).show(ui);
        widgets::menu(ui, &button, 240.0, |ui| {
            for phrase in Phrase::ALL {
                if widgets::menu_item(ui, &cx.text.get(&format!("phrase-{phrase}")), "", false) {
                    Stay::act(cx, state.seen(), Deed::Say(phrase));
                }
            }
        });
        let url = cx.stay.as_ref().and_then(|stay| stay.urls.first());
        let mut parts = vec![state.code.to_string()];
        parts.extend(url.map(|url| short_address(url).to_owned()));
        parts.extend(
            (state.watchers > 0).then(|| say!(cx.text, "room-watchers", count = state.watchers)),
        );
        ui.add_space(12.0);
        if ui.available_width() > 60.0 {
            widgets::line(ui, &parts.join(" · "), Style::Small, cx.palette.quiet);
        }
    };
    let mut command = None;
    bar.show_with_menu(ui, cx, beside, |ui, cx| command = layout.show_overflow(ui, cx, controls));
    command
}

impl Screen for RoomScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(state) = &self.catch_up(cx) else { return cx.go(Go::Back) };
        let area = TopBar::area_below(ui);
        let layout = &Layout::new(area, false);
        self.read_board(ui, cx, layout, state);

        let mut panel = self.panel(cx, state);
        panel.controls.retain(|control| control.command != Command::Leave || !layout.compact);
        let mut command = show_bar(ui, cx, state, layout, &panel.controls);
        match &mut self.seat {
            Some(seat) => {
                seat.show(ui, cx, layout, state);
                let click = ui.input(|input| {
                    input.pointer.interact_pos().filter(|_| input.pointer.any_click())
                });
                let is_double = click.is_some_and(|pos| seat.input().is_shielded(pos, cx.now));
                command =
                    command.or(layout.show_panel(ui, cx, &panel, None).filter(|_| !is_double));
                command.iter().for_each(|_| seat.input().shield(ui));
            }
            None => lobby::show(ui, cx, state),
        }
        if let Some(command) = command {
            self.obey(cx, state, command);
            ui.memory_mut(|memory| memory.stop_text_input());
            ui.request_repaint();
        }
        self.ask(ui, cx, state);
        if cx.stay.as_ref().is_some_and(|stay| !stay.is_offline) {
            self.wake(cx, state);
        }
    }

    fn leave(&mut self, _: &mut Cx) {
        self.seat.iter_mut().for_each(|seat| seat.input().cover());
    }

    fn lets_go(&mut self, cx: &mut Cx) -> bool {
        if cx.stay.as_ref().and_then(|stay| stay.state.as_ref()).is_some_and(State::is_at_stake) {
            self.question = Some(Command::Leave);
            return false;
        }
        Stay::leave(cx);
        true
    }

    fn game(&self) -> Option<GameKind> {
        self.state.as_ref().map(|state| state.contest.game())
    }

    fn record(&self) -> Option<Record> {
        self.state.as_ref()?.records.last().cloned()
    }
}
