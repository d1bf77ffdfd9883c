//! What the four boards share: geometry, drawing, effects and input.

mod canvas;
mod effects;
pub mod goban;
mod input;
mod lattice;
mod sights;

pub use canvas::{Canvas, Pose, WHOLE_TEXTURE, paint_sprite, part_of_path};
pub use effects::{Effects, pulse, scatter};
pub use input::{BoardInput, Gesture, arrow};
pub use lattice::{Aim, Lattice};
