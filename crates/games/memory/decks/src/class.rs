//! What a teacher and the pupils say to each other through a room, which carries it as text.

use serde::{Deserialize, Serialize};

use crate::card::one_line;
use crate::limits::NOTE_CHARS;
use crate::{Deck, Placed, Question, Solution, is_id};

/// What holds for the whole class.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    /// The id of the deck that is taught.
    pub deck: String,
    pub homework: Option<Handout>,
    /// The ids of the decks whose homework is to be handed in.
    pub collects: Vec<String>,
}

/// The deck that is set as homework.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handout {
    pub id: String,
    pub name: String,
    /// Counts the times that homework has been set, so that a deck that has changed is sent again.
    pub number: u32,
}

/// A slide. It does not name its card, since a problem's key would give its answer away to a search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Showing {
    /// The card's place in its deck, from 0.
    pub place: usize,
    pub total: usize,
    pub question: Question,
    /// The stones to remember, only for as long as they are studied.
    pub studied: Option<Placed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The pupil's id.
    pub pupil: String,
    pub stones: Placed,
}

pub fn write(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("plain data converts to JSON")
}

// Each reader gives `None` for what is not safe to show.

impl Notice {
    pub fn read(text: &str) -> Option<Self> {
        let notice: Self = serde_json::from_str(text).ok()?;
        Some(Self {
            homework: notice.homework.map(|it| Handout { name: Deck::tidy_name(&it.name), ..it }),
            ..notice
        })
    }
}

impl Showing {
    pub fn read(text: &str) -> Option<Self> {
        let Self { place, total, question, studied } = serde_json::from_str(text).ok()?;
        let question = question.checked()?;
        let is_sound =
            place < total && question.has_points(studied.iter().flat_map(Placed::points));
        is_sound.then_some(Self { place, total, question, studied })
    }
}

impl Solution {
    pub fn read(text: &str, question: &Question) -> Option<Self> {
        let solution: Self = serde_json::from_str(text).ok()?;
        let fits = question.has_points(solution.stones.points().chain(solution.others.points()));
        fits.then(|| Self { note: one_line(&solution.note, NOTE_CHARS), ..solution })
    }
}

impl Answer {
    pub fn read(text: &str, question: &Question) -> Option<Self> {
        let answer: Self = serde_json::from_str(text).ok()?;
        (is_id(&answer.pupil) && question.has_points(answer.stones.points())).then_some(answer)
    }
}
