//! Moves as a book prints them: captured stones stay, and a move that falls on a stone is told in words.

use gridhall_core::{Pos, Stones};
use gridhall_text::{Text, say};

use crate::{Placed, Question, Task};

pub struct Diagram {
    pub stones: Stones,
    /// The number of the first move on each point, or a letter for a stone that stood there before.
    pub labels: Vec<(Pos, String)>,
    /// Each later move's number, with the label of its point.
    covered: Vec<(usize, String)>,
}

impl Diagram {
    /// The points of `placed` must all be on the board.
    pub fn of(question: &Question, placed: &Placed) -> Self {
        let is_shape = question.task == Task::Stones;
        let none = &Placed::default();
        let stones = question.board_with(if is_shape { placed } else { none });
        let mut diagram = Self { stones, labels: Vec::new(), covered: Vec::new() };
        let mut letters = 'a'..='z';
        for (number, &(pos, stone)) in (1..).zip(&placed.0).filter(|_| !is_shape) {
            if diagram.stones.is_free(pos) {
                diagram.stones[pos] = Some(stone);
                diagram.labels.push((pos, number.to_string()));
            } else if let Some((_, label)) = diagram.labels.iter().find(|label| label.0 == pos) {
                diagram.covered.push((number, label.clone()));
            } else if let Some(letter) = letters.next() {
                diagram.labels.push((pos, letter.into()));
                diagram.covered.push((number, letter.into()));
            }
        }
        diagram
    }

    /// Such as "5 at 1". It is empty if every move is on the board.
    pub fn caption(&self, text: &Text) -> String {
        let words = |(number, label): &(usize, String)| {
            say!(text, "diagram-move-at", number = *number, point = label)
        };
        Vec::from_iter(self.covered.iter().map(words)).join(" · ")
    }
}
