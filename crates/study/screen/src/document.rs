//! Studies on their way to a file.

use std::collections::BTreeSet;
use std::sync::Arc;

use encoding_rs::{GBK, UTF_8, WINDOWS_1251, WINDOWS_1252};
use gridhall_formats::Study;
use gridhall_formats::study::{Loss, Target, Written, write};
use gridhall_play::Unfit;
use gridhall_play::prelude::*;

pub struct StudyDocument {
    pub game: GameKind,
    pub studies: Vec<Arc<Study>>,
    /// What goes into the formats that hold one line.
    pub line: Option<Box<dyn Document>>,
}

impl StudyDocument {
    /// RenLib reads a library in the code page of its Windows, so the one that has its characters is taken.
    fn write(&self, target: Target) -> Option<Written> {
        let studies: Vec<_> = self.studies.iter().map(|study| &**study).collect();
        let tries = [WINDOWS_1252, WINDOWS_1251, GBK, UTF_8].into_iter();
        let mut tries =
            tries.map_while(|encoding| Some((encoding, write(&studies, target, encoding).ok()?)));
        tries
            .find(|(encoding, it)| *encoding == UTF_8 || !it.losses.contains(&Loss::Characters))
            .map(|it| it.1)
    }

    /// What one line leaves out.
    fn beyond_a_line(&self) -> BTreeSet<Loss> {
        let of_study = |study: &Arc<Study>| {
            let variations = (!study.tree.is_one_line()).then_some(Loss::Variations);
            variations.into_iter().chain((study.comments() > 0).then_some(Loss::Comments))
        };
        self.studies.iter().flat_map(of_study).collect()
    }
}

impl Document for StudyDocument {
    fn game(&self) -> GameKind {
        self.game
    }

    fn formats(&self) -> Vec<Format> {
        let mut formats = self.line.as_ref().map_or(vec![Format::Sgf], |line| line.formats());
        if !self.beyond_a_line().is_empty() {
            formats.sort_by_key(|&format| format != Format::Sgf);
        }
        formats.extend(self.studies.iter().all(|it| it.suits_renlib()).then_some(Format::Lib));
        formats
    }

    fn bytes(&self, format: Format) -> Result<Vec<u8>, Unfit> {
        let target = match format {
            Format::Sgf => Target::Sgf,
            Format::Lib => Target::Lib,
            _ => return self.line.as_ref().ok_or(Unfit::Study)?.bytes(format),
        };
        self.write(target).map(|written| written.bytes).ok_or(Unfit::In(format))
    }

    fn left_out(&self, format: Format, text: &Text) -> Vec<String> {
        let losses = match format {
            Format::Sgf | Format::Picture => BTreeSet::new(),
            Format::Lib => {
                self.write(Target::Lib).map(|written| written.losses).unwrap_or_default()
            }
            _ => self.beyond_a_line(),
        };
        losses.into_iter().map(|loss| loss.describe(text)).collect()
    }

    fn for_clipboard(&self) -> Option<String> {
        match (&self.line, &self.studies[..]) {
            (Some(line), _) => line.for_clipboard(),
            (None, [only]) => Some(only.to_sgf()),
            (None, _) => None,
        }
    }
}
