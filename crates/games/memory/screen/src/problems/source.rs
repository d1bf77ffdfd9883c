//! Where a problem is from, which tells its name and what follows it.

use gridhall_memory_decks::Card;
use gridhall_memory_problems::Problem;
use gridhall_memory_problems::beginners::PROBLEMS;
use gridhall_play::prelude::*;
use gridhall_study::OpenStudy;

pub enum Source {
    /// A place among the beginner's problems.
    Beginners(usize),
    Library(Box<OpenStudy>),
    /// What follows a card may be no problem, and is its deck's business.
    Card(Box<(Card, Problem)>),
}

impl Source {
    pub fn problem(&self) -> Problem {
        match self {
            Self::Beginners(index) => PROBLEMS[*index].problem.clone(),
            Self::Library(open) => Problem::new(open.study().clone()),
            Self::Card(card) => card.1.clone(),
        }
    }

    pub fn name(&self, text: &Text) -> String {
        match self {
            Self::Beginners(index) => say!(text, "puzzle", number = index + 1),
            Self::Library(open) => open.name(text),
            Self::Card(card) => card.0.title(text),
        }
    }

    pub fn card(&self) -> Option<&Card> {
        if let Self::Card(card) = self { Some(&card.0) } else { None }
    }

    pub fn has_next(&self) -> bool {
        match self {
            Self::Beginners(index) => index + 1 < PROBLEMS.len(),
            Self::Library(open) => open.next_game().is_some_and(|next| next.enabled),
            Self::Card(_) => false,
        }
    }

    /// There must be one.
    pub fn go_to_next(&mut self, cx: &mut Cx) {
        match self {
            Self::Beginners(index) => *index += 1,
            Self::Library(open) => {
                let next = open.next_game().map(|next| next.action);
                next.into_iter().for_each(|next| open.obey(cx, next, Stone::Black));
            }
            Self::Card(_) => {}
        }
    }
}
