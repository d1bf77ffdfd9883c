//! The library of studies as books of problems.

use gridhall_formats::Study;
use gridhall_memory::Memory;
use gridhall_play::prelude::*;
use gridhall_study::{OpenStudy, SharedLibrary, StudyGame};

use super::{ProblemBoard, Source};
use crate::MemoryUi;

pub struct Books(pub MemoryUi);

impl StudyGame for Books {
    fn library(&self) -> &SharedLibrary {
        self.0.library()
    }

    fn blank(&self) -> Study {
        self.0.blank()
    }

    fn objection(&self, text: &Text, study: &Study) -> Option<String> {
        self.0.objection(text, study)
    }

    fn expected(&self) -> Expected {
        Expected::Problems(Memory::KIND)
    }

    /// A game or a blank board is no problem.
    fn study_board(&self, open: OpenStudy) -> Box<dyn Screen> {
        if !open.tree().main_line().take(2).any(|id| open.tree()[id].sets_up()) {
            return self.0.study_board(open);
        }
        Box::new(PlayScreen::new(ProblemBoard::new(
            self.0.clone(),
            Source::Library(Box::new(open)),
        )))
    }
}
