//! The side panel, as data that each game fills in.

mod cards;
mod control;
mod layout;
pub mod podium;
mod rivals;

use gridhall_core::Summary;

use crate::prelude::*;

pub use cards::{NameEntry, Spacing};
pub(crate) use control::shortcut_of;
pub use control::{Control, REDO, Slot};
pub use layout::{Layout, Needs};
pub(crate) use layout::{fit, least_width};
pub use rivals::{Rival, show_avatar, show_rivals};

#[derive(Default)]
pub struct Panel {
    pub headline: Option<Figure>,
    /// Under the headline.
    pub remark: String,
    /// After the remark, in the accent colour.
    pub flourish: String,
    pub players: Vec<Player>,
    pub rivals: Vec<Rival>,
    /// The pieces to come, under a label, each with its name.
    pub preview: Option<(String, Vec<(Sprite, String)>)>,
    pub figures: Vec<Figure>,
    /// From 0 to 1.
    pub progress: Option<f32>,
    /// The progress is time that drains. The bar then always shows, in red near the end.
    pub drains: bool,
    pub note: Option<Note>,
    /// A remark that shows where there is room to spare.
    pub afterword: Option<Note>,
    /// Values under a label, which likewise need room to spare.
    pub trend: Option<(String, Vec<u32>)>,
    pub assisted: bool,
}

pub struct Figure {
    pub label: String,
    pub value: String,
}

pub struct Player {
    pub seat: Seat,
    /// The piece, with its name.
    pub piece: (Sprite, String),
    /// It takes the piece's place, and the piece moves to its corner.
    pub face: Option<Sprite>,
    pub name: String,
    pub status: String,
    pub active: bool,
    /// What its clock shows, and whether that is nearly nothing.
    pub clock: Option<(String, bool)>,
}

pub struct Note {
    pub title: String,
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// Background that a practised player skips.
    Aside,
    /// What to do now.
    Prompt,
    Warning,
    /// How the game ended.
    Result,
}

impl Figure {
    /// `label` is the name of a message.
    pub fn new(text: &Text, label: &str, value: impl Into<String>) -> Self {
        Self { label: text.get(label), value: value.into() }
    }
}

impl Note {
    /// From the messages `key` and `key-note`.
    pub fn new(text: &Text, key: &str, tone: Tone) -> Self {
        Self { title: text.get(key), text: text.get(&format!("{key}-note")), tone }
    }
}

impl Panel {
    /// A panel headed by the score and the best to beat.
    pub fn scored(text: &Text, summary: &Summary, best: Option<u32>) -> Self {
        let headline = Some(Figure::new(text, "score", grouped(summary.standing.score)));
        let remark = match best {
            Some(best) => say!(text, "score-best", score = grouped(best)),
            None => text.get("score-no-best"),
        };
        Self { headline, remark, ..Self::default() }
    }

    /// A pause hides what could be thought about.
    pub(crate) fn hide_position(&mut self) {
        self.preview.iter_mut().for_each(|(_, pieces)| pieces.clear());
        self.note.take_if(|note| note.tone != Tone::Aside);
    }
}
