//! What a game with a study board provides.

use std::cell::{Ref, RefCell};

use gridhall_formats::Study;
use gridhall_formats::study::Kind;
use gridhall_library::Library;
use gridhall_play::prelude::*;

use crate::OpenStudy;

pub trait StudyGame {
    fn library(&self) -> &SharedLibrary;

    /// What a new study begins as.
    fn blank(&self) -> Study;

    /// Why the board cannot show a study of this game, if it cannot.
    fn objection(&self, _text: &Text, _study: &Study) -> Option<String> {
        None
    }

    /// A property, by its name in SGF, that a pasted study lacks and is taken to have.
    fn assumed(&self, _study: &Study) -> Option<(String, String)> {
        None
    }

    /// What a file is taken for on the library's page.
    fn expected(&self) -> Expected {
        Expected::Study(self.library().get().game)
    }

    fn study_board(&self, study: OpenStudy) -> Box<dyn Screen>;
}

/// The present player's library of one game. Clones share it.
#[derive(Clone)]
pub struct SharedLibrary(Rc<RefCell<Library>>);

impl SharedLibrary {
    pub fn new(game: GameKind, kind: Kind) -> Self {
        Self(Rc::new(Library::new(game, kind).into()))
    }

    pub fn get(&self) -> Ref<'_, Library> {
        self.0.borrow()
    }

    /// For a change that asks nothing of storage.
    pub fn with<T>(&self, change: impl FnOnce(&mut Library) -> T) -> T {
        change(&mut self.0.borrow_mut())
    }

    pub fn change<T>(&self, cx: &mut Cx, change: impl FnOnce(&mut Library) -> T) -> T {
        let result = self.with(change);
        self.with(Library::take_requests).into_iter().for_each(|request| cx.store(request));
        result
    }

    /// For each frame of a screen that shows it.
    pub(crate) fn load_on(&self, cx: &mut Cx) {
        if self.change(cx, Library::load_on) {
            cx.egui.request_repaint();
        }
    }

    pub(crate) fn subject(&self) -> Subject {
        let game = self.get().game;
        Subject { expects: Some(Expected::Study(game)), ..Subject::of(game) }
    }
}
