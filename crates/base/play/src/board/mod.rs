//! What all boards share: geometry, drawing, effects and input.

mod canvas;
mod crosshair;
mod effects;
pub mod goban;
mod input;
mod lattice;
mod view;

pub use canvas::{Canvas, Pose, WHOLE_TEXTURE, paint_sprite, part_of_path};
pub use effects::{Effects, pulse};
pub(crate) use input::{BoardInput, Gesture};
pub use lattice::{Aim, Lattice};
pub use view::{BoardView, Geometry, Scene, describe_cell};
