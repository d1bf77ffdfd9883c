//! Moving between screens.

use std::any::type_name;

use egui::FocusDirection;
use gridhall_play::Opening;
use gridhall_play::prelude::*;
use gridhall_storage::Request;
use serde_json::Value;

use super::{App, IfOver};
use crate::household::{PlayerPage, TrashPage};
use crate::rooms::{HostPage, JoinPage, RoomScreen};
use crate::{GAMES, pages};

impl App {
    pub(super) fn follow(&mut self, route: Route) {
        if self.awaiting.is_some() {
            return;
        }
        self.cx.alerts.change_screen(self.cx.now);
        let games = &self.games.clone();
        let game = self.subjects().find_map(|subject| subject.game).unwrap_or(games.first());
        match route {
            Route::Back => {
                if self.screens.last_mut().is_some_and(|top| top.may_close(&mut self.cx)) {
                    self.pop_to(self.screens.len() - 1);
                }
            }
            Route::Hall => self.pop_to(1),
            Route::Play(game) => self.ask(Request::ResumeLatest(game)),
            Route::Daily(game) => {
                if let Some(mut board) = GAMES.catalog.daily_board(game, self.cx.today()) {
                    board.record.started = self.cx.platform.unix_time();
                    self.pop_to(1);
                    self.ask(Request::FirstTry(board));
                }
            }
            Route::Resume(id) => self.ask(Request::Resume(id)),
            Route::ReplayStored(id) => self.ask(Request::Fetch(id)),
            Route::Replay => {
                if let Some(record) = self.screens.last().and_then(|top| top.record()) {
                    self.replay(&record);
                }
            }
            Route::Open(placement, open) => self.open(placement, &*open),
            Route::Host => self.push_page(HostPage::new(&self.cx, games)),
            Route::Teach(game) => self.push_page(HostPage::for_class(&self.cx, games, game)),
            Route::Join { looks } => self.push_page(JoinPage::new(games, looks)),
            Route::Room => self.show_room(),
            Route::Save => self.save(None),
            Route::SaveAs(format) => self.save(Some(format)),
            Route::Copy => self.copy(),
            Route::Paste => self.wants_paste = true,
            Route::OpenFile => {
                self.suspend();
                let (kind, reading) = (self.cx.text.get("file-kind"), self.cx.reading());
                self.cx.platform.send(Outgoing::OpenFile { kind, reading });
            }
            Route::Help => self.push_page(pages::Help::new(games, game)),
            Route::Scores => self.push_page(pages::Scores::new(games, game)),
            Route::Statistics => self.push_page(pages::Statistics::new(games, game)),
            Route::History => self.push_page(pages::History::new(games)),
            Route::Settings => self.push_page(pages::SettingsPage::new(games)),
            Route::Switch(player) => self.switch_to(player),
            Route::Player(player) => self.push_page(PlayerPage::new(&self.cx, games, player)),
            Route::Trash => self.push_page(TrashPage::new(games)),
            Route::About => self.push_page(pages::About),
        }
    }

    fn open(&mut self, placement: Placement, open: &dyn Fn(&mut Cx) -> Opening) {
        match placement {
            Placement::OnTop | Placement::Once => {}
            Placement::InsteadOfTop => self.pop_to(self.screens.len() - 1),
            Placement::OnHall => self.pop_to(1),
            Placement::InsteadOfGames => {
                self.suspend();
                self.file_screen = None;
                let has_game = self.screens.iter().any(|screen| screen.record().is_some());
                self.level_screen.take_if(|_| has_game);
                self.screens.retain(|screen| screen.record().is_none());
            }
        }
        let screen = open(&mut self.cx);
        let name = screen.as_ref().ok().map(|screen| screen.name());
        match (placement, self.screens.iter().position(|old| Some(old.name()) == name)) {
            (Placement::Once, Some(index)) => self.pop_to(index + 1),
            _ => self.push_or_explain(screen),
        }
    }

    /// A room lies straight on the hall.
    pub(super) fn show_room(&mut self) {
        if self.is_in_room() {
            return self.pop_to(2);
        }
        self.pop_to(1);
        self.push(Box::new(RoomScreen::new(&self.games)));
    }

    pub(super) fn is_in_room(&self) -> bool {
        self.screens.get(1).is_some_and(|screen| screen.name() == type_name::<RoomScreen>())
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.awaiting = Some(IfOver::Replay);
        self.cx.store(request);
    }

    pub(super) fn start(&mut self, game: GameKind, setup: Option<Value>, seed: Option<u64>) {
        let screen = self.games.get(game).start(&mut self.cx, setup, seed);
        self.push_or_explain(screen);
    }

    pub(super) fn replay(&mut self, record: &Record) {
        let replay = self.games.get(record.game).replay(&self.cx, record);
        self.push_or_explain(replay);
    }

    pub(super) fn push_or_explain(&mut self, screen: Opening) {
        match screen {
            Ok(screen) => self.push(screen),
            Err(cause) => self.cx.alerts.banner(cause),
        }
    }

    /// Pages do not pile up on their own kind when a shortcut is pressed twice.
    fn push_page<P: Screen>(&mut self, page: P) {
        if self.screen_name() != page.name() {
            self.push(Box::new(page));
        }
    }

    pub(super) fn push(&mut self, mut screen: Box<dyn Screen>) {
        self.suspend();
        // A board takes the keyboard back itself, and a text field would raise a phone's keyboard.
        let is_page = self.document(None).is_none() && !self.subject().uses_arrows;
        let focused = self.cx.egui.memory(egui::Memory::focused);
        let focused = focused.filter(|_| is_page && !self.cx.egui.text_edit_focused());
        self.focus_left_at.insert(self.screen_name(), focused);
        screen.enter(&mut self.cx);
        self.screens.push(screen);
        self.show_top();
    }

    pub(super) fn pop_to(&mut self, count: usize) {
        if (1..self.screens.len()).contains(&count) {
            self.suspend();
            self.screens.truncate(count);
            self.file_screen.take_if(|index| *index >= count);
            self.level_screen.take_if(|(depth, _)| *depth > count);
            self.screens[count - 1].enter(&mut self.cx);
            self.show_top();
            if let Some(Some(id)) = self.focus_left_at.remove(self.screen_name()) {
                self.cx.egui.memory_mut(|memory| memory.request_focus(id));
            }
        }
    }

    /// Starts afresh for the screen that has come to the top.
    fn show_top(&mut self) {
        self.cx.expected = self.subject().expects;
        egui::Popup::close_all(&self.cx.egui);
        self.cx.egui.memory_mut(|memory| {
            memory.stop_text_input();
            memory.move_focus(FocusDirection::None);
        });
    }
}
