//! Moving between screens.

use egui::FocusDirection;
use gridhall_catalog::daily;
use gridhall_catalog::storage::Request;
use gridhall_core::{GameKind, Record};
use gridhall_link::campaign;
use serde_json::{Value, json};

use super::App;
use crate::screen::{Go, Screen};
use crate::{Outgoing, games, pages, together};

impl App {
    pub(super) fn follow(&mut self, destination: Go) {
        if self.awaiting {
            return;
        }
        self.cx.messages.drop_toast(self.cx.now);
        let game = self.screens.iter().rev().find_map(|screen| screen.game());
        let record = || self.screens.last().and_then(|screen| screen.record());
        match destination {
            Go::Back => {
                if self.screens.last_mut().is_some_and(|top| top.lets_go(&mut self.cx)) {
                    self.pop_to(self.screens.len() - 1);
                }
            }
            Go::Play(game) => self.ask(Request::ResumeLatest(game)),
            Go::Daily(game) => {
                if let Some(mut board) = daily::deal(game, self.cx.today()) {
                    board.record.started = self.cx.platform.unix_time();
                    self.pop_to(1);
                    self.ask(Request::FirstTry(board));
                }
            }
            Go::Level(number) => {
                self.pop_to(1);
                self.start(
                    GameKind::Link,
                    campaign::level(number).map(|level| json!(level.setup)),
                    None,
                );
            }
            Go::Drill(drill) => {
                self.clear_tables();
                self.start(
                    GameKind::Memory,
                    Some(json!(gridhall_memory::Setup::Shape(*drill))),
                    None,
                );
            }
            Go::Keep(drill) => self.push_page(games::KeepPage::new(&self.cx, &drill)),
            Go::Pick(index) => {
                games::Picker::new(&self.cx, index)
                    .into_iter()
                    .for_each(|page| self.push_page(page));
            }
            Go::Decks => self.return_to(games::DecksPage::default()),
            Go::Library => self.return_to(games::Library::default()),
            Go::Resume(id) => self.ask(Request::Resume(id)),
            Go::ReplayStored(id) => self.ask(Request::Fetch(id)),
            Go::Replay => record().into_iter().for_each(|record| self.replay(&record)),
            Go::Study(position) => {
                self.screens.pop_if(|top| is::<games::Arranger>(top.as_ref()));
                self.push(Box::new(games::Study::of_position(*position)));
            }
            Go::Arrange(position) => self.push_page(games::Arranger::new(position.map(|p| *p))),
            Go::TryFrom(setup, game) => {
                self.clear_tables();
                let table = games::try_from(&mut self.cx, setup, *game);
                self.push_or_explain(table);
            }
            Go::Puzzles => self.return_to(games::PuzzleList::default()),
            Go::Puzzle(index) => self.push_page(games::PuzzleBoard::new(index)),
            Go::Host => self.push_page(together::HostPage::new(&self.cx)),
            Go::Join { looks } => self.push_page(together::JoinPage::new(looks)),
            Go::Room => self.show_room(),
            Go::Save => self.save(None),
            Go::SaveAs(format) => self.save(Some(format)),
            Go::Copy => self.copy(),
            Go::Paste => self.cx.egui.send_viewport_cmd(egui::ViewportCommand::RequestPaste),
            Go::Open => {
                self.suspend();
                let (kind, expected) = (self.cx.text.get("file-kind"), self.expects());
                self.cx.platform.send(Outgoing::OpenFile { kind, expected });
            }
            Go::Help => self.push_page(pages::Help::new(game)),
            Go::Scores => self.push_page(pages::Scores::new(game)),
            Go::Statistics => self.push_page(pages::Statistics::new(game)),
            Go::Campaign => self.push_page(games::LevelMap::default()),
            Go::TileSets => self.push_page(pages::TileSets),
            Go::History => self.push_page(pages::History::default()),
            Go::Settings => self.push_page(pages::SettingsPage),
            Go::About => self.push_page(pages::About),
        }
    }

    /// A room lies straight on the hall.
    pub(super) fn show_room(&mut self) {
        if self.screens.get(1).is_some_and(|screen| is::<together::RoomScreen>(screen.as_ref())) {
            return self.pop_to(2);
        }
        self.pop_to(1);
        self.push(Box::new(together::RoomScreen::default()));
    }

    /// Storage follows one game, so no table may stay below a new one.
    fn clear_tables(&mut self) {
        self.suspend();
        self.screens.retain(|screen| screen.record().is_none());
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.awaiting = true;
        self.cx.store(request);
    }

    pub(super) fn start(&mut self, game: GameKind, setup: Option<Value>, seed: Option<u64>) {
        let table = (games::kit(game).start)(&mut self.cx, setup, seed);
        self.push_or_explain(table);
    }

    pub(super) fn replay(&mut self, record: &Record) {
        let replay = (games::kit(record.game).replay)(&self.cx, record);
        self.push_or_explain(replay);
    }

    pub(super) fn push_or_explain(&mut self, screen: games::Opening) {
        match screen {
            Ok(screen) => self.push(screen),
            Err(cause) => self.cx.messages.banner(cause),
        }
    }

    /// Pages do not pile up on their own kind when a shortcut is pressed twice.
    fn push_page<P: Screen>(&mut self, page: P) {
        if !self.is_on::<P>() {
            self.push(Box::new(page));
        }
    }

    /// Goes back to the page of this kind, if the stack has one.
    fn return_to<P: Screen>(&mut self, page: P) {
        match self.screens.iter().position(|screen| is::<P>(screen.as_ref())) {
            Some(index) => self.pop_to(index + 1),
            None => self.push(Box::new(page)),
        }
    }

    pub(super) fn is_on<P: Screen>(&self) -> bool {
        self.screens.last().is_some_and(|top| is::<P>(top.as_ref()))
    }

    pub(super) fn has<P: Screen>(&self) -> bool {
        self.screens.iter().any(|screen| is::<P>(screen.as_ref()))
    }

    pub(super) fn push(&mut self, mut screen: Box<dyn Screen>) {
        self.suspend();
        // A board takes the keyboard back itself, and a text field would raise a phone's keyboard.
        let is_page =
            self.screens.last().is_some_and(|top| top.document().is_none() && !top.uses_arrows());
        let focused = self.cx.egui.memory(egui::Memory::focused);
        let focused = focused.filter(|_| is_page && !self.cx.egui.text_edit_focused());
        self.focus_left_at.insert(self.screen_name(), focused);
        screen.enter(&mut self.cx);
        self.screens.push(screen);
        self.drop_focus();
    }

    pub(super) fn pop_to(&mut self, count: usize) {
        if (1..self.screens.len()).contains(&count) {
            self.suspend();
            self.screens.truncate(count);
            self.screens[count - 1].enter(&mut self.cx);
            self.drop_focus();
            if let Some(Some(id)) = self.focus_left_at.remove(self.screen_name()) {
                self.cx.egui.memory_mut(|memory| memory.request_focus(id));
            }
        }
    }

    fn drop_focus(&self) {
        egui::Popup::close_all(&self.cx.egui);
        self.cx.egui.memory_mut(|memory| {
            memory.stop_text_input();
            memory.move_focus(FocusDirection::None);
        });
    }
}

fn is<P: Screen>(screen: &dyn Screen) -> bool {
    (screen as &dyn std::any::Any).is::<P>()
}
