//! A game's set-ups and results in words, and how a set-up is chosen.

use gridhall_core::{RoomPolicy, ScorePolicy};
use gridhall_storage::{daily, preset_name};

use crate::game::{Setup, View};
use crate::prelude::*;

pub trait Modes {
    type Game: ScorePolicy + RoomPolicy;

    const MESSAGES: Messages;

    /// What a set-up holds, such as "10×10 · 9 colours".
    fn setup_details(text: &Text, setup: &Setup<Self>) -> String;

    /// A set-up's short name, such as "Classic".
    fn setup_name(text: &Text, setup: &Setup<Self>) -> String {
        usual_setup_name::<Self::Game>(text, setup)
    }

    /// The set-up's name, or the day's if this is a daily board.
    fn board_name(text: &Text, setup: &Setup<Self>, seed: u64) -> String {
        match daily::date_of::<Self::Game>(setup, seed) {
            Some(date) => say!(text, "daily-of", date = date.to_string()),
            None => Self::setup_name(text, setup),
        }
    }

    fn setup_in_full(text: &Text, setup: &Setup<Self>) -> String {
        format!("{} · {}", Self::setup_name(text, setup), Self::setup_details(text, setup))
    }

    /// How a game stands or ended.
    fn result(text: &Text, _setup: &Setup<Self>, standing: &Standing) -> String {
        text.result(standing)
    }

    /// What orders equal scores in a table, such as the time taken.
    fn tiebreak(text: &Text, _setup: &Setup<Self>, standing: &Standing) -> String {
        say!(text, "count-moves", count = standing.moves)
    }

    /// The set-ups in the mode menu.
    fn modes() -> Vec<Setup<Self>> {
        Self::Game::preset_setups().collect()
    }

    /// A mode of that menu, with the [variants](GameUi::show_variants) of the `current` set-up.
    fn varied(mode: &Setup<Self>, _current: &Setup<Self>) -> Setup<Self> {
        mode.clone()
    }

    fn mode_name(text: &Text, mode: &Setup<Self>) -> String {
        Self::setup_name(text, mode)
    }

    /// What stands beside a mode in that menu.
    fn mode_note(text: &Text, setup: &Setup<Self>) -> String {
        Self::setup_details(text, setup)
    }

    /// Whether the hall should start this set-up again.
    fn is_mode(_setup: &Setup<Self>) -> bool {
        true
    }

    /// The set-up as it is now, in a game whose play can change it.
    fn setup_now(_view: &View<Self>) -> Option<&Setup<Self>> {
        None
    }

    /// The same set-up with no clock or with its usual one. `None` if it cannot be played so.
    fn paced(setup: &Setup<Self>, is_untimed: bool) -> Option<Setup<Self>> {
        (!is_untimed).then(|| setup.clone())
    }

    /// Where the custom set-up starts from, if the game has one.
    fn custom(_current: &Setup<Self>) -> Option<Setup<Self>> {
        None
    }

    fn edit_custom(_ui: &mut Ui, _text: &Text, _setup: &mut Setup<Self>) {}
}

/// The message `GAME-PRESET`, or "Custom".
pub fn usual_setup_name<G: ScorePolicy>(text: &Text, setup: &G::Setup) -> String {
    match preset_name::<G>(setup) {
        Some(name) => text.get(&format!("{}-{name}", G::KIND)),
        None => text.get("custom"),
    }
}
