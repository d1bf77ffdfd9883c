//! Studies as compact bytes, which are far quicker to read than any other program's format.

use gridhall_core::Encoding;

use super::check::has_board;
use super::{Entry, Studies, Study};
use crate::Fault;

type Parts = (String, Option<usize>, Result<Study, Fault>, Vec<Fault>);

fn packed(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("every list has a known length")
}

impl Study {
    /// The library stores these, so the form never changes. docs/dev/studies.md has it.
    pub fn to_bytes(&self) -> Vec<u8> {
        packed(self)
    }

    /// The first study of `bytes`, and what follows it. `None` if it is damaged.
    pub fn from_bytes(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (study, rest): (Self, _) = postcard::take_from_bytes(bytes).ok()?;
        has_board(study.kind, study.tree.size()).then_some((study, rest))
    }
}

/// For the way from a browser's worker to its page.
impl Studies {
    pub fn into_bytes(self) -> Vec<u8> {
        let parts = |Entry { file, number, study, flaws }| (file.to_string(), number, study, flaws);
        let entries: Vec<Parts> = self.entries.into_iter().map(parts).collect();
        packed(&(entries, self.encoding.map(Encoding::name)))
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (entries, encoding): (Vec<Parts>, Option<&str>) = postcard::from_bytes(bytes).ok()?;
        let entry =
            |(file, number, study, flaws): Parts| Entry { file: file.into(), number, study, flaws };
        let encoding = encoding.and_then(|name| Encoding::for_label(name.as_bytes()));
        Some(Self { entries: entries.into_iter().map(entry).collect(), encoding })
    }
}
