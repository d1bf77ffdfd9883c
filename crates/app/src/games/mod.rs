//! The four boards, and the one place that knows which belongs to which game.

mod gomoku;
mod lines;
mod link;
mod memory;

use egui::{Painter, Rect};
use gridhall_core::{Game, GameKind, Pos, Record, Session};
use gridhall_rooms::BoardState;
use gridhall_text::{Text, say};
use serde::Deserialize;
use serde_json::Value;

pub use self::gomoku::{
    Arranger, PuzzleBoard, PuzzleList, Study, edit_duel as edit_gomoku_duel, try_from,
};
pub use self::link::{LevelMap, campaign_card, paint_sample};
pub use self::memory::{DecksPage, KeepPage, Library, Picker, show_progress};
use crate::context::Cx;
use crate::screen::Screen;
use crate::table::{Board, Replay, Setup, Table};
use crate::together::{AnySeat, Seat};

/// A screen, or the words for why there is none.
pub type Opening = Result<Box<dyn Screen>, String>;

/// What the rest of the window can do with a game without knowing its types.
pub struct Kit {
    /// With no set-up, the last one played. With no seed, a fresh board.
    pub start: fn(&mut Cx, Option<Value>, Option<u64>) -> Opening,
    pub resume: fn(&mut Cx, &Record) -> Opening,
    pub replay: fn(&Cx, &Record) -> Opening,
    /// A place at a board in a room.
    pub seat: fn(&BoardState) -> Option<Box<dyn AnySeat>>,
    pub paint_lesson: fn(&Painter, &Cx, Rect, usize),
    pub lessons: usize,
    pub cover: usize,
}

pub fn kit(game: GameKind) -> Kit {
    match game {
        GameKind::Link => kit_of::<link::LinkBoard>(),
        GameKind::Lines => kit_of::<lines::LinesBoard>(),
        GameKind::Memory => kit_of::<memory::MemoryBoard>(),
        GameKind::Gomoku => Kit { replay: gomoku::review, ..kit_of::<gomoku::GomokuBoard>() },
    }
}

fn kit_of<B: Board>() -> Kit {
    Kit {
        start: start::<B>,
        resume: |cx, record| {
            let session = replayed::<B>(cx, record)?;
            Ok(Box::new(Table::<B>::resume(cx, session)))
        },
        replay: |cx, record| Ok(Box::new(Replay::<B>::new(cx, replayed::<B>(cx, record)?))),
        seat: Seat::<B>::open,
        paint_lesson: B::paint_lesson,
        lessons: B::LESSONS,
        cover: B::COVER,
    }
}

fn start<B: Board>(cx: &mut Cx, setup: Option<Value>, chosen_seed: Option<u64>) -> Opening {
    let seed = chosen_seed.unwrap_or_else(|| cx.platform.fresh_seed());
    // A chosen seed must deal the same board to everyone, whatever each played last.
    let last = cx.settings.setups.get(&B::Game::KIND).filter(|_| chosen_seed.is_none());
    let wanted = setup.or(last.cloned()).and_then(|setup| Setup::<B>::deserialize(setup).ok());
    let deal = |setup| match chosen_seed {
        Some(seed) => Session::new(setup, seed),
        None => B::deal(&cx.settings, setup, seed),
    };
    let session = wanted.and_then(|setup| deal(setup).ok());
    let session = session.map_or_else(|| deal(B::Game::PRESETS[0].1.clone()), Ok);
    let mut session =
        session.map_err(|refusal: <B::Game as Game>::Refusal| cx.text.refusal(refusal.into()))?;
    session.seen_before = chosen_seed.is_some();
    Ok(Box::new(Table::<B>::start(cx, session)))
}

fn replayed<B: Board>(cx: &Cx, record: &Record) -> Result<Session<B::Game>, String> {
    Session::replay(record).map_err(|error| cx.text.record_error(&error))
}

/// A cell of a board without coordinates, for screen readers.
fn describe_cell(text: &Text, pos: Pos, content: String, hinted: bool, selected: bool) -> String {
    let content = if hinted { say!(text, "cell-hinted", content = content) } else { content };
    let content = if selected { say!(text, "cell-selected", content = content) } else { content };
    say!(text, "cell", row = pos.row + 1, col = pos.col + 1, content = content)
}
