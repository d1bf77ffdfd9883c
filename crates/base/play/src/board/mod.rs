//! What all boards share: geometry, drawing, effects and input.

mod canvas;
mod crosshair;
mod drag;
mod effects;
mod fingers;
pub mod goban;
mod input;
mod lattice;
mod stage;
mod view;
mod wheel;
mod zoom;

pub use canvas::{Canvas, Pose, WHOLE_TEXTURE, paint_sprite, part_of_path};
pub use drag::Drag;
pub use effects::{Effects, pulse};
pub(crate) use input::{BoardInput, Gesture};
pub(crate) use lattice::FINGER;
pub use lattice::{Aim, Lattice};
pub use stage::{Champion, OwnStage, ScoresToBeat};
pub use view::{BoardView, Company, Geometry, Person, Scene, describe_cell};
pub(crate) use wheel::Wheel;
pub(crate) use zoom::Zoom;
