//! A class, as its teacher and its pupils see it.
//!
//! The room's state and the teacher's decks hold all of it, so any screen can be closed and opened again.

mod board;
mod exchange;
mod lobby;
mod pupil;
mod teacher;

use gridhall_memory::Memory;
use gridhall_memory_decks::class::{Notice, Showing};
use gridhall_play::prelude::*;
use gridhall_play::room::{self, Connection};
use gridhall_rooms::{ClassAction, ClassState, State};

use self::board::ClassBoard;
use self::exchange::Exchange;
use self::lobby::Lobby;
use self::pupil::Answering;
use self::teacher::{Lesson, Teaching};
use crate::MemoryUi;

pub struct ClassScreen {
    game: MemoryUi,
    exchange: Exchange,
    /// The number of the slide, and its board unless it cannot be shown.
    board: Option<(u32, Option<Box<dyn Screen>>)>,
    lobby: Lobby,
}

fn act(cx: &mut Cx, state: &State, action: ClassAction) {
    Connection::act(cx, state.seen(), gridhall_rooms::Action::Class(action));
}

fn notice_of(class: &ClassState) -> Notice {
    class.notice.as_deref().and_then(Notice::read).unwrap_or_default()
}

fn show_bar(ui: &mut Ui, cx: &mut Cx, state: &State, overflow: BarItems) {
    room::show_bar(ui, cx, state, &cx.text.get("class"), overflow);
}

/// A broken connection, the player's own or the teacher's.
fn show_trouble(ui: &mut Ui, cx: &Cx, state: &State) {
    let lacks_teacher = state.class.as_ref().is_some_and(|class| !class.is_teacher_here);
    let own = room::interruption(cx, state).map(|note| note.title);
    if let Some(words) = own.or(lacks_teacher.then(|| cx.text.get("class-no-teacher"))) {
        announce(&paragraph(ui, &words, Style::Strong, cx.palette.accent));
        ui.add_space(SMALL_GAP);
    }
}

impl ClassScreen {
    pub fn new(game: MemoryUi) -> Self {
        Self { game, exchange: Exchange::default(), board: None, lobby: Lobby::default() }
    }

    fn lesson(&self, notice: &Notice) -> Lesson {
        Lesson { game: self.game.clone(), deck: notice.deck.clone() }
    }

    fn open_board(
        &self,
        cx: &mut Cx,
        state: &State,
        class: &ClassState,
        notice: &Notice,
    ) -> Option<Box<dyn Screen>> {
        let showing = Showing::read(&class.slide.as_ref()?.content)?;
        Some(match class.is_teacher {
            true => {
                let teaching = Teaching::new(cx, self.lesson(notice), &showing);
                Box::new(PlayScreen::new(ClassBoard::new(state.clone(), showing, teaching)))
            }
            false => {
                let answering = Answering::new(self.game.pupil(cx).id, class, &showing.question);
                Box::new(PlayScreen::new(ClassBoard::new(state.clone(), showing, answering)))
            }
        })
    }
}

impl Screen for ClassScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(state) = &Connection::state(cx).cloned() else { return };
        let Some(class) = &state.class else { return };
        let notice = &notice_of(class);
        self.exchange.step(cx, &self.game, state, class, notice);
        let is_new = self.board.as_ref().is_none_or(|(slide, _)| *slide != state.game);
        if is_new && self.game.practice.borrow().decks.is_loaded() {
            self.board = Some((state.game, self.open_board(cx, state, class, notice)));
        }
        match &mut self.board {
            Some((_, Some(board))) => board.show(ui, cx),
            _ => {
                show_bar(ui, cx, state, &mut |_, _| {});
                match class.is_teacher {
                    true => {
                        let lesson = &self.lesson(notice);
                        self.lobby.show_to_teacher(ui, cx, state, lesson, notice);
                    }
                    false => {
                        lobby::show_to_pupil(ui, cx, state, &self.game, &self.exchange, notice)
                    }
                }
            }
        }
    }

    /// Homework comes in while the teacher looks at its table.
    fn work_below(&mut self, cx: &mut Cx) {
        if let Some(state @ State { class: Some(class), .. }) = &Connection::state(cx).cloned() {
            self.exchange.step(cx, &self.game, state, class, &notice_of(class));
        }
    }

    /// A pupil may have done some homework meanwhile.
    fn enter(&mut self, cx: &mut Cx) {
        cx.refresh_progress(Memory::KIND);
    }

    fn leave(&mut self, cx: &mut Cx) {
        self.board.iter_mut().flat_map(|(_, board)| board).for_each(|board| board.leave(cx));
    }
}
