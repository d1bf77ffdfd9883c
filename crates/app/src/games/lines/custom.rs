//! The fields of a custom game of Color Lines.

use egui::Ui;
use gridhall_lines::{Scoring, Setup};
use gridhall_text::Text;

use crate::widgets::{choice, field, stepper, toggle};

pub fn edit(ui: &mut Ui, text: &Text, setup: &mut Setup) {
    stepper(ui, text, &text.get("board-size"), &mut setup.size, Setup::SIZES, |n| {
        format!("{n}×{n}")
    });
    stepper(ui, text, &text.get("lines-colours"), &mut setup.colours, Setup::COLOURS, |n| {
        n.to_string()
    });
    let scorings = [(Scoring::Classic, "lines-classic"), (Scoring::Lines98, "lines-lines98")];
    field(ui, &text.get("lines-scoring"), |ui| {
        choice(ui, &mut setup.scoring, &scorings.map(|(scoring, name)| (scoring, text.get(name))));
    });
    toggle(ui, &text.get("lines-preview-cells"), &mut setup.preview_cells);
}
