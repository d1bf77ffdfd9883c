//! What a room's lobby and its play screen share, and what a game adds to a room.

mod bar;
mod connection;
mod controls;
pub mod invitation;
mod melee;
mod panel;
mod records;
mod seats;
pub mod standings;

use gridhall_core::{RoomFormat, RoomPolicy};
use gridhall_rooms::State;

use crate::board::Person;
use crate::game::{Setup, View};
use crate::prelude::*;

pub use bar::show_bar;
pub use connection::{Connection, Dialog, EntryQuestion};
pub(crate) use controls::controls;
pub use controls::{Command, ready_label};
pub(crate) use melee::company;
pub(crate) use panel::{add_people, add_standings};
pub use panel::{interruption, round};
pub use records::kept_record;
pub use seats::Seats;

/// How a game shows itself in a room.
pub trait RoomUi: GameUi {
    /// Presses wait for the answer to the move before them. That is needless, and costs time, where
    /// each press stands alone.
    const PRESSES_WAIT: bool = true;

    /// What a room plays, in a few words.
    fn contest_name(text: &Text, format: RoomFormat) -> String {
        match text.game(Self::Game::KIND) {
            game if format.is_class => say!(text, "room-class", game = game),
            game if format.is_race() => say!(text, "room-race", game = game),
            game if format.is_melee() => say!(text, "room-melee", game = game),
            game => say!(text, "room-duel", game = game),
        }
    }

    fn contest_details(text: &Text, setup: &Setup<Self>) -> String {
        Self::setup_details(text, setup)
    }

    /// A melee's computers, in the order in which they get seats. Each one's status says what it is.
    fn computers(_: &Text, _: &Setup<Self>) -> Vec<Person> {
        Vec::new()
    }

    /// Shows the host's choices of a set-up.
    fn edit_contest(ui: &mut Ui, text: &Text, setup: &mut Setup<Self>) {
        let mut presets: Vec<_> = Self::Game::preset_setups().collect();
        presets.retain(|preset| Self::Game::room_format(preset).is_some());
        let names = Vec::from_iter(presets.iter().map(|it| Self::setup_name(text, it)).enumerate());
        let mut index = presets.iter().position(|preset| preset == setup).unwrap_or(0);
        widgets::rule(ui);
        ui.add_space(GAP);
        widgets::choice(ui, &mut index, &names);
        ui.add_space(GAP);
        *setup = presets[index].clone();
    }

    /// What a teacher or a pupil sees, in a game that has classes.
    fn class_screen(&self) -> Option<Box<dyn Screen>> {
        None
    }

    /// Whether a command only prepares a move, and so has a place between people.
    fn prepares_move(_: &Self::Command) -> bool {
        false
    }

    /// Changes the game's own panel. The room adds its people and its notes afterwards.
    fn fit_panel(_: &Text, _: &State, _: &View<Self>, _has_turn: bool, _: &mut Panel) {}
}
