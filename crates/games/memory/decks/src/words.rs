//! Cards, marks and refusals in words. The messages are with Memory Go's screens.

use gridhall_core::{Stone, printable};
use gridhall_formats::{Skip, place};
use gridhall_memory::{Drill, starter};
use gridhall_memory_problems::beginners::Theme;
use gridhall_text::{Text, grouped, say};

use crate::{Book, Card, CardError, DeckError, Mark, Question, Task, Work, limits};

/// A file from a later version may name a starter shape that this one lacks.
pub fn title(text: &Text, name: &str, is_starter: bool) -> String {
    if is_starter && starter::deck().iter().any(|known| known.name == name) {
        text.get(&format!("shape-{name}"))
    } else if name.trim().is_empty() {
        text.get("shape-unnamed")
    } else {
        printable(name, Drill::NAME_CHARS)
    }
}

impl Card {
    pub fn title(&self, text: &Text) -> String {
        title(text, &self.name, self.starter)
    }
}

/// What a problem asks.
pub fn problem_task(text: &Text, theme: Option<Theme>, to_move: Stone) -> String {
    match theme {
        Some(theme) => say!(text, &format!("problem-task-{theme}"), stone = text.stone(to_move)),
        None => say!(text, "go-to-move", stone = text.stone(to_move)),
    }
}

impl Question {
    pub fn task_words(&self, text: &Text) -> String {
        match &self.task {
            Task::Move(stone) => problem_task(text, self.theme, *stone),
            Task::Stones => text.get("quiz-stones"),
            Task::Moves(colours) => say!(text, "quiz-moves", count = colours.len()),
        }
    }
}

impl Mark {
    pub fn words(self, text: &Text) -> String {
        text.get(match self {
            Self::Wrong => "mark-wrong",
            Self::Begun => "mark-begun",
            Self::Corrected => "mark-corrected",
            Self::Right => "mark-right",
        })
    }
}

impl Work {
    pub fn words(self, text: &Text) -> String {
        text.get(if self == Self::Homework { "results-homework" } else { "results-in-class" })
    }
}

impl Book {
    pub fn unanswered_note(&self, text: &Text) -> Option<String> {
        (self.unanswered > 0).then(|| say!(text, "deck-unanswered", count = self.unanswered))
    }

    /// Where each record that was skipped is, and why it was.
    pub fn skips(&self, text: &Text) -> Vec<(String, String)> {
        let skipped = self.skipped.iter();
        skipped
            .map(|(file, number, error)| (place(text, file, *number), error.describe(text)))
            .collect()
    }
}

impl CardError {
    pub fn describe(&self, text: &Text) -> String {
        match self {
            Self::Fault(fault) => fault.describe(text),
            Self::OddBoard => Skip::OddBoard.describe(text),
            Self::NoStones => Skip::NoStones.describe(text),
            Self::TooLarge => say!(text, "card-too-large", limit = limits::CARD_BYTES >> 10),
            Self::Shape(refusal) => text.refusal(refusal.into()),
            Self::Game(error) => text.get(&format!("kifu-error-{error}")),
        }
    }
}

impl DeckError {
    pub fn describe(&self, text: &Text) -> String {
        let past = |key, limit: usize| say!(text, key, limit = grouped(limit as u32));
        match self {
            Self::NotADeck => text.get("deck-error-other"),
            Self::Damaged(cause) => say!(text, "deck-error-damaged", cause = cause),
            Self::Newer => text.get("deck-error-newer"),
            Self::TooLarge => past("deck-error-large", limits::FILE_BYTES >> 20),
            Self::BadCard(number, error) => {
                say!(text, "deck-error-card", number = *number, cause = error.describe(text))
            }
            Self::TooManyCards => past("deck-error-cards", limits::CARDS),
            Self::TooManyDecks => past("deck-error-decks", limits::DECKS),
            Self::TooManyPupils => past("deck-error-pupils", limits::PUPILS),
            Self::NoRoom => {
                let cards = grouped(limits::ALL_CARDS as u32);
                say!(text, "deck-error-room", cards = cards, size = limits::ALL_CARD_BYTES >> 20)
            }
            Self::OwnHomework => text.get("deck-error-own"),
            Self::OtherDeck(name) => say!(text, "deck-error-unknown", name = name),
        }
    }
}
