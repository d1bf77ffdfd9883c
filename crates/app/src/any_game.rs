//! A game without its types, for the screens and commands that handle every game. Set-ups come as
//! the JSON that records and rooms hold.

use gridhall_core::RoomFormat;
use gridhall_formats::Records;
use gridhall_play::badges::Medal;
use gridhall_play::board::Person;
use gridhall_play::game::{HallButton, HallNote, Setup, Suggestion};
use gridhall_play::prelude::*;
use gridhall_play::{Local, Opening, Remote, RoomBoard};
use gridhall_rooms::State;
use gridhall_storage::{Blob, GameActivity, GameId};
use serde::Deserialize;
use serde_json::{Value, json};

/// The constants of a game's traits.
pub struct Facts {
    pub kind: GameKind,
    pub lessons: usize,
    pub cover: usize,
    pub keys: &'static [(&'static str, &'static str)],
    pub moves_label: &'static str,
    pub replay_label: &'static str,
    pub has_hall_card: bool,
    pub music: Piece,
    pub daily_par: Option<u32>,
}

/// Each method is that of the same name in the game's traits.
pub trait AnyGame {
    fn facts(&self) -> Facts;
    fn setup_name(&self, text: &Text, setup: &Value) -> String;
    fn setup_details(&self, text: &Text, setup: &Value) -> String;
    fn setup_in_full(&self, text: &Text, setup: &Value) -> String;
    fn board_name(&self, text: &Text, setup: &Value, seed: u64) -> String;
    fn result(&self, text: &Text, setup: &Value, standing: &Standing) -> String;
    fn tiebreak(&self, text: &Text, setup: &Value, standing: &Standing) -> String;
    fn hall_label(&self, text: &Text, setup: &Value, is_in_progress: bool) -> Option<String>;
    fn hall_note(&self, cx: &Cx) -> Option<HallNote>;
    fn hall_button(&self, cx: &Cx) -> Option<HallButton>;
    fn show_hall_card(&self, ui: &mut Ui, cx: &mut Cx, overview: &Overview, height: f32);
    fn show_settings(&self, ui: &mut Ui, cx: &mut Cx);
    fn listing_note(&self, text: &Text, game: GameId) -> Option<String>;
    fn show_statistics(&self, ui: &mut Ui, cx: &Cx);
    fn paint_lesson(&self, painter: &Painter, cx: &Cx, area: Rect, lesson: usize);
    fn set_progress(&self, progress: &Value) -> serde_json::Result<()>;
    fn achievements(&self, text: &Text, activity: &GameActivity) -> Vec<String>;
    fn medals(&self) -> Vec<Medal>;
    fn proven(&self) -> Vec<Medal>;
    fn suggestion(&self, cx: &Cx, overview: &Overview) -> Option<Suggestion>;
    fn set_pictures(&self, cx: &mut Cx, stored: &[(String, Blob)]);
    fn take_pictures(&self, cx: &mut Cx, pictures: &Pictures) -> Option<Route>;
    fn take_records(&self, cx: &mut Cx, import: Import<Records>) -> Vec<Route>;
    fn open_level(&self, code: &str) -> Option<Route>;
    fn open_files(&self, files: Vec<(String, Blob)>) -> Option<Route>;
    fn document(&self, record: Record) -> Box<dyn Document>;
    fn contest_name(&self, text: &Text, format: RoomFormat) -> String;
    fn contest_details(&self, text: &Text, setup: &Value) -> String;
    fn computers(&self, text: &Text, setup: &Value) -> Vec<Person>;
    fn edit_contest(&self, ui: &mut Ui, text: &Text, setup: &mut Value);

    /// As [`Local::open`].
    fn start(&self, cx: &mut Cx, setup: Option<Value>, seed: Option<u64>) -> Opening;
    fn start_taught(&self, cx: &mut Cx) -> Opening;
    fn resume(&self, cx: &mut Cx, record: &Record) -> Opening;
    fn replay(&self, cx: &Cx, record: &Record) -> Opening;
    fn room_board(&self, state: &State) -> Option<Box<dyn RoomBoard>>;
    fn class_screen(&self) -> Option<Box<dyn Screen>>;
}

/// Takes other programs' records, and gives where to show them.
pub type TakeRecords<U> = fn(&U, &mut Cx, Import<Records>) -> Vec<Route>;

pub struct Typed<U> {
    pub ui: U,
    pub take_records: TakeRecords<U>,
}

impl<U: GameUi> Typed<U> {
    fn setup(setup: &Value) -> Option<Setup<U>> {
        Deserialize::deserialize(setup).ok()
    }

    fn session(cx: &Cx, record: &Record) -> Result<Session<U::Game>, String> {
        Session::replay(record).map_err(|error| cx.text.record_error(&error))
    }
}

impl<U: Pages + RoomUi> AnyGame for Typed<U> {
    fn facts(&self) -> Facts {
        Facts {
            kind: U::Game::KIND,
            lessons: U::LESSONS,
            cover: U::COVER,
            keys: U::KEYS,
            moves_label: U::MOVES_LABEL,
            replay_label: U::REPLAY_LABEL,
            has_hall_card: U::HAS_HALL_CARD,
            music: U::MUSIC,
            daily_par: U::DAILY_PAR,
        }
    }

    fn setup_name(&self, text: &Text, setup: &Value) -> String {
        Self::setup(setup).map_or_else(|| text.get("custom"), |setup| U::setup_name(text, &setup))
    }

    fn setup_details(&self, text: &Text, setup: &Value) -> String {
        Self::setup(setup).map(|setup| U::setup_details(text, &setup)).unwrap_or_default()
    }

    fn setup_in_full(&self, text: &Text, setup: &Value) -> String {
        Self::setup(setup).map_or_else(|| text.get("custom"), |it| U::setup_in_full(text, &it))
    }

    fn board_name(&self, text: &Text, setup: &Value, seed: u64) -> String {
        Self::setup(setup).map_or_else(|| text.get("custom"), |it| U::board_name(text, &it, seed))
    }

    fn result(&self, text: &Text, setup: &Value, standing: &Standing) -> String {
        let Some(setup) = Self::setup(setup) else { return text.result(standing) };
        U::result(text, &setup, standing)
    }

    fn tiebreak(&self, text: &Text, setup: &Value, standing: &Standing) -> String {
        Self::setup(setup).map(|setup| U::tiebreak(text, &setup, standing)).unwrap_or_default()
    }

    fn hall_label(&self, text: &Text, setup: &Value, is_in_progress: bool) -> Option<String> {
        U::hall_label(text, &Self::setup(setup)?, is_in_progress)
    }

    fn hall_note(&self, cx: &Cx) -> Option<HallNote> {
        self.ui.hall_note(cx)
    }

    fn hall_button(&self, cx: &Cx) -> Option<HallButton> {
        self.ui.hall_button(cx)
    }

    fn show_hall_card(&self, ui: &mut Ui, cx: &mut Cx, overview: &Overview, height: f32) {
        self.ui.show_hall_card(ui, cx, overview, height);
    }

    fn show_settings(&self, ui: &mut Ui, cx: &mut Cx) {
        self.ui.show_settings(ui, cx);
    }

    fn listing_note(&self, text: &Text, game: GameId) -> Option<String> {
        self.ui.listing_note(text, game)
    }

    fn show_statistics(&self, ui: &mut Ui, cx: &Cx) {
        self.ui.show_statistics(ui, cx);
    }

    fn paint_lesson(&self, painter: &Painter, cx: &Cx, area: Rect, lesson: usize) {
        self.ui.paint_lesson(painter, cx, area, lesson);
    }

    fn set_progress(&self, progress: &Value) -> serde_json::Result<()> {
        U::Progress::deserialize(progress).map(|progress| self.ui.set_progress(progress))
    }

    fn achievements(&self, text: &Text, activity: &GameActivity) -> Vec<String> {
        self.ui.achievements(text, activity)
    }

    fn medals(&self) -> Vec<Medal> {
        U::BADGES.iter().map(|badge| badge.medal).collect()
    }

    fn proven(&self) -> Vec<Medal> {
        self.ui.proven()
    }

    fn suggestion(&self, cx: &Cx, overview: &Overview) -> Option<Suggestion> {
        self.ui.suggestion(cx, overview)
    }

    fn set_pictures(&self, cx: &mut Cx, stored: &[(String, Blob)]) {
        self.ui.set_pictures(cx, stored);
    }

    fn take_pictures(&self, cx: &mut Cx, pictures: &Pictures) -> Option<Route> {
        self.ui.take_pictures(cx, pictures)
    }

    fn take_records(&self, cx: &mut Cx, import: Import<Records>) -> Vec<Route> {
        (self.take_records)(&self.ui, cx, import)
    }

    fn open_level(&self, code: &str) -> Option<Route> {
        self.ui.open_level(code)
    }

    fn open_files(&self, files: Vec<(String, Blob)>) -> Option<Route> {
        self.ui.open_files(files)
    }

    fn document(&self, record: Record) -> Box<dyn Document> {
        U::document(record)
    }

    fn contest_name(&self, text: &Text, format: RoomFormat) -> String {
        U::contest_name(text, format)
    }

    fn contest_details(&self, text: &Text, setup: &Value) -> String {
        Self::setup(setup).map(|setup| U::contest_details(text, &setup)).unwrap_or_default()
    }

    fn computers(&self, text: &Text, setup: &Value) -> Vec<Person> {
        Self::setup(setup).map(|setup| U::computers(text, &setup)).unwrap_or_default()
    }

    fn edit_contest(&self, ui: &mut Ui, text: &Text, setup: &mut Value) {
        if let Some(mut typed) = Self::setup(setup) {
            U::edit_contest(ui, text, &mut typed);
            *setup = json!(typed);
        }
    }

    fn start(&self, cx: &mut Cx, setup: Option<Value>, seed: Option<u64>) -> Opening {
        Local::open(cx, &self.ui, setup.as_ref().and_then(Self::setup), seed)
    }

    fn start_taught(&self, cx: &mut Cx) -> Opening {
        Local::open_taught(cx, &self.ui)
    }

    fn resume(&self, cx: &mut Cx, record: &Record) -> Opening {
        let session = Self::session(cx, record)?;
        Ok(Box::new(PlayScreen::new(Local::resume(cx, &self.ui, session))))
    }

    fn replay(&self, cx: &Cx, record: &Record) -> Opening {
        Ok(self.ui.replay(cx, Self::session(cx, record)?))
    }

    fn room_board(&self, state: &State) -> Option<Box<dyn RoomBoard>> {
        Remote::open(&self.ui, state)
    }

    fn class_screen(&self) -> Option<Box<dyn Screen>> {
        self.ui.class_screen()
    }
}
