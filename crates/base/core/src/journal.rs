//! The entries of a journal, which only ever grows: an undo is an entry too.

use serde::{Deserialize, Serialize};

use crate::{Millis, Seat};

/// `A` is a game's own action type, or JSON where the game is not known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry<A = serde_json::Value> {
    pub at: Millis,
    #[serde(flatten)]
    pub step: Step<A>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Step<A> {
    Play {
        seat: Seat,
        action: A,
        /// The program made this move in the player's place.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        watched: bool,
    },
    /// The game's deadline passed.
    Timeout,
    Undo,
    Redo,
    /// The player was shown a hint.
    Hint,
    /// The game was stopped from outside, as when a race has ended.
    Halt,
}

impl<A> Entry<A> {
    /// The same entry with its action in another form.
    pub(crate) fn convert<B, E>(&self, to: impl FnOnce(&A) -> Result<B, E>) -> Result<Entry<B>, E> {
        let step = match &self.step {
            &Step::Play { seat, ref action, watched } => {
                Step::Play { seat, action: to(action)?, watched }
            }
            Step::Timeout => Step::Timeout,
            Step::Undo => Step::Undo,
            Step::Redo => Step::Redo,
            Step::Hint => Step::Hint,
            Step::Halt => Step::Halt,
        };
        Ok(Entry { at: self.at, step })
    }
}
