//! The messages of a class. Their texts are the game's, and the server never reads them. The teacher's
//! own program judges, so a solution leaves it only when the teacher shows it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClassAction {
    // The first three are the teacher's.
    /// Replaces the notice, which holds for the whole class.
    Post(String),
    /// Replaces the slide, or with `None` takes it away. That forgets its answers, so one that has any must
    /// be closed first.
    Show(Option<Slide>),
    /// Takes no more answers, and shows the solution if one is given.
    Close(Option<String>),
    /// Replaces any earlier answer of this pupil.
    Answer(String),
    /// A part at offset 0 begins a parcel, in place of this member's last.
    Send(Part),
    /// The part comes in the state that answers this.
    Fetch { parcel: Parcel, offset: usize },
}

impl ClassAction {
    /// Such an act changes nothing that is in the journal.
    pub(crate) const fn is_transfer(&self) -> bool {
        matches!(self, Self::Send(_) | Self::Fetch { .. })
    }
}

/// What all are shown at once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slide {
    pub content: String,
    /// It takes answers.
    pub is_open: bool,
    pub solution: Option<String>,
}

/// Names a text that is too long for one message. The teacher's is for all pupils, and a pupil's is for the
/// teacher. A server keeps parcels only in memory, since their senders can send them again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Parcel {
    pub checksum: u32,
    pub length: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub parcel: Parcel,
    pub offset: usize,
    /// Only ASCII.
    pub text: String,
}

/// All that one member may know of a class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassState {
    pub is_teacher: bool,
    pub is_teacher_here: bool,
    pub notice: Option<String>,
    pub slide: Option<Slide>,
    /// A pupil is told only of themself.
    pub pupils: Vec<PupilState>,
    /// Those that this member may fetch.
    pub parcels: Vec<Parcel>,
    /// This member's own parcel, and how much of it the server has.
    pub sent: Option<(Parcel, usize)>,
    /// That parcel has been fetched to its end.
    pub is_taken: bool,
    pub part: Option<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilState {
    pub name: String,
    pub is_here: bool,
    pub answer: Option<String>,
}
