//! The names that nearly every screen uses.

pub use egui::{Align2, Color32, Key, Painter, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};
pub use gridhall_core::{
    Game, GameKind, Millis, Outcome, Pos, Record, Seat, Session, Size, Snapshot, Standing, Stone,
};
pub use gridhall_text::{Messages, Text, clock, grouped, messages, say, tenths};
pub use gridhall_widgets::art::{Emblem, Sprite};
pub use gridhall_widgets::theme::{
    CARD_CORNER, CONTROL_CORNER, CONTROL_HEIGHT, GAP, SMALL_GAP, Style, ink,
};
pub use gridhall_widgets::{self as widgets, Button, Row, announce};

pub use crate::board::{
    Aim, BoardView, Canvas, Effects, Geometry, Pose, Scene, describe_cell, goban,
};
pub use crate::game::{Action, GameUi, Modes, Pages, RoomUi};
pub use crate::panel::{Control, Figure, Layout, Note, Panel, Slot, Tone};
pub use crate::{
    Cx, Document, Driver, Expected, Format, Job, MenuLink, Outgoing, Placement, PlayScreen, Route,
    Screen, Setting, Sound, StoredSettings, Subject, Task, TopBar, Worker, page,
};
