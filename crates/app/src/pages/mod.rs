//! The screens that are not a game.

mod about;
mod hall;
mod help;
mod history;
mod scores;
mod settings;
mod statistics;
mod tile_sets;

use egui::{Ui, Vec2};
use gridhall_core::GameKind;

pub use about::About;
pub use hall::Hall;
pub use help::Help;
pub use history::History;
pub use scores::Scores;
pub use settings::SettingsPage;
pub use statistics::Statistics;
pub use tile_sets::TileSets;

use crate::context::Cx;
use crate::{games, widgets};

/// The width of a page's column.
const COLUMN: f32 = 720.0;

/// A tab for each game; `true` when one is clicked.
fn game_tabs(ui: &mut Ui, cx: &Cx, game: &mut GameKind) -> bool {
    let clicked = widgets::choice(ui, game, &GameKind::ALL.map(|game| (game, cx.text.game(game))));
    ui.add_space(16.0);
    clicked
}

/// A square picture of a game, drawn by its own board.
fn picture(ui: &mut Ui, cx: &Cx, game: GameKind, lesson: usize, side: f32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(side.floor()));
    (games::kit(game).paint_lesson)(ui.painter(), cx, rect, lesson);
}
