//! One thing to learn: a shape, a problem or a game.

use std::collections::BTreeMap;
use std::sync::Arc;

use gridhall_core::{Decoding, Encoding, Size, printable};
use gridhall_formats::study::Kind;
use gridhall_formats::{Fault, Studies, Study};
use gridhall_memory::kifu::{Kifu, KifuError};
use gridhall_memory::{Drill, Exercise, Refusal, Shape};
use gridhall_memory_problems::Problem;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::limits::{CARD_BYTES, NOTE_CHARS};
use crate::main_line;

/// A game's picture has so many moves.
const PICTURED_MOVES: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Content {
    Shape(Exercise, Shape),
    /// In SGF, which is read only when the card is looked at.
    Problem(String),
    Game(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// Its [key](Self::key), and after a full stop a number if its deck has that key more than once.
    pub id: String,
    pub name: String,
    /// It is from the starter deck, and `name` names a message.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub starter: bool,
    /// It is shown with the answer.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    pub content: Content,
    /// How many a game has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stretches: Option<usize>,
}

/// Why a record makes no card.
#[derive(Clone, Debug, PartialEq)]
pub enum CardError {
    Fault(Fault),
    OddBoard,
    NoStones,
    TooLarge,
    Shape(Refusal),
    Game(KifuError),
}

fn read_study(sgf: &str) -> Result<Study, CardError> {
    let decoding = Decoding { chosen: Encoding::for_label(b"utf-8"), prefers_chinese: false };
    let studies =
        Studies::read("", sgf.as_bytes(), Kind::Go, decoding).map_err(CardError::Fault)?;
    let first = studies.entries.into_iter().next().map_or(Err(Fault::Empty), |it| it.study);
    let study = first.map_err(CardError::Fault)?;
    check_board(&study).map(|()| study)
}

pub(crate) fn check_board(Study { kind, tree }: &Study) -> Result<(), CardError> {
    let Size { rows, cols } = tree.size();
    match kind {
        Kind::Gomoku => Err(CardError::Fault(Fault::NotGo)),
        Kind::Go if rows != cols || !Shape::SIZES.contains(&rows) => Err(CardError::OddBoard),
        Kind::Go => Ok(()),
    }
}

/// One line of text, with a space for each break.
pub(crate) fn one_line(text: &str, most_chars: usize) -> String {
    printable(&Vec::from_iter(text.split_whitespace()).join(" "), most_chars)
}

impl Card {
    fn new(key: String, name: &str, content: Content) -> Result<Self, CardError> {
        let (name, note) = (one_line(name, Drill::NAME_CHARS), String::new());
        let card = Self { id: key, name, starter: false, note, content, stretches: None };
        if card.bytes() > CARD_BYTES { Err(CardError::TooLarge) } else { Ok(card) }
    }

    /// The drill must have passed its check.
    pub fn of_drill(drill: &Drill) -> Self {
        let Drill { name, starter, exercise, shape } = drill.clone();
        let (content, note) = (Content::Shape(exercise, shape), String::new());
        Self { id: Self::key_of(drill), name, starter, note, content, stretches: None }
    }

    /// One that has no answer is for memory only.
    pub fn of_problem(name: &str, problem: &Problem) -> Result<Self, CardError> {
        if problem.has_answer() {
            return Self::new(problem.key(), name, Content::Problem(problem.study().to_sgf()));
        }
        let drill = problem.drill(&one_line(name, Drill::NAME_CHARS));
        drill.check().map_err(|_| CardError::NoStones).map(|()| Self::of_drill(&drill))
    }

    pub fn of_game(name: &str, study: &Study) -> Result<Self, CardError> {
        let (kifu, _) = main_line(study).map_err(CardError::Game)?;
        let card = Self::new(kifu.key(), name, Content::Game(study.to_sgf()))?;
        Ok(Self { stretches: Some(kifu.stretches()), ..card })
    }

    /// For a card from a file, whose key is not taken on trust.
    pub(crate) fn of_content(name: &str, content: Content) -> Result<Self, CardError> {
        match content {
            Content::Problem(sgf) | Content::Game(sgf) if sgf.len() > CARD_BYTES => {
                Err(CardError::TooLarge)
            }
            Content::Problem(sgf) => {
                Self::of_problem(name, &Problem::new(Arc::new(read_study(&sgf)?)))
            }
            Content::Game(sgf) => Self::of_game(name, &read_study(&sgf)?),
            Content::Shape(exercise, shape) => {
                let drill = Drill {
                    name: one_line(name, Drill::NAME_CHARS),
                    starter: false,
                    exercise,
                    shape,
                };
                drill.check().map_err(CardError::Shape).map(|()| Self::of_drill(&drill))
            }
        }
    }

    /// Progress goes by this, whatever the card is called and whichever deck it is in.
    pub fn key(&self) -> &str {
        self.id.split_once('.').map_or(&self.id, |(key, _)| key)
    }

    /// Homework names a shape by it, so it must never change.
    pub fn key_of(drill: &Drill) -> String {
        let Shape { size, region, stones, moves } = &drill.shape;
        let moves = Vec::from_iter(moves.iter().map(|step| (step.at, step.stone, &step.takes)));
        let identity = json!([drill.exercise, size, region, stones, moves]).to_string();
        format!("shape-{:08x}", crc32fast::hash(identity.as_bytes()))
    }

    pub fn set_words(&mut self, name: &str, note: &str) {
        (self.name, self.note) = (one_line(name, Drill::NAME_CHARS), one_line(note, NOTE_CHARS));
    }

    /// What it counts for against the limits in bytes.
    pub fn bytes(&self) -> usize {
        match &self.content {
            Content::Shape(_, shape) => 4 * (shape.stones.len() + shape.moves.len()),
            Content::Problem(sgf) | Content::Game(sgf) => sgf.len(),
        }
    }

    // Each of these is `None` for a card of another kind, or a damaged one.

    pub fn drill(&self) -> Option<Drill> {
        let Content::Shape(exercise, shape) = &self.content else { return None };
        let (name, starter, exercise, shape) =
            (self.name.clone(), self.starter, *exercise, shape.clone());
        Some(Drill { name, starter, exercise, shape }).filter(|drill| drill.check().is_ok())
    }

    pub fn problem(&self) -> Option<Problem> {
        let Content::Problem(sgf) = &self.content else { return None };
        Some(Problem::new(Arc::new(read_study(sgf).ok()?)))
    }

    /// With its comments, by the number of the move that each follows.
    pub fn game(&self) -> Option<(Kifu, BTreeMap<usize, String>)> {
        let Content::Game(sgf) = &self.content else { return None };
        main_line(&read_study(sgf).ok()?).ok()
    }

    /// What stands for it in a list. It gives no problem's answer away.
    pub fn picture(&self) -> Option<Shape> {
        let opening = |(kifu, _): (Kifu, _)| {
            Shape::still(kifu.size, kifu.after(PICTURED_MOVES).pieces().collect())
        };
        let drill = self.drill().or_else(|| Some(self.problem()?.drill("")));
        drill.map(|drill| drill.shape).or_else(|| self.game().map(opening))
    }
}
