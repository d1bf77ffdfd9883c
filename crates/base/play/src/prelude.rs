//! The names that nearly every screen uses.

pub use std::rc::Rc;

pub use egui::{
    Align2, Color32, Id, Key, Modifiers, Painter, Pos2, Rect, Response, Role, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
pub use gridhall_core::{
    Game, GameKind, Millis, Outcome, Pos, Record, Seat, Session, Size, Snapshot, Standing, Stone,
    Symmetry,
};
pub use gridhall_storage::{Overview, Reply};
pub use gridhall_text::{Language, Messages, Text, clock, grouped, messages, say, tenths};
pub use gridhall_widgets::art::{Backdrop, Emblem, Sprite};
pub use gridhall_widgets::theme::{
    CARD_CORNER, CONTROL_CORNER, CONTROL_HEIGHT, GAP, Palette, SMALL_GAP, Style, ink,
};
pub use gridhall_widgets::{
    self as widgets, Button, Icon, Row, announce, choice, field, line, paint_line, paragraph,
    section, tiles,
};

pub use crate::board::{
    Aim, BoardView, Canvas, Effects, Geometry, Pose, Scene, describe_cell, goban,
};
pub use crate::game::{Action, GameUi, Modes, Pages, RoomUi};
pub use crate::panel::{Control, Figure, Layout, Note, Panel, Slot, Tone};
pub use crate::result::{Crest, Manner, Verdict};
pub use crate::{
    BarItems, Cx, Document, Driver, Expected, Format, Import, Job, MenuLink, Origin, Outgoing,
    Pictures, Piece, Placement, PlayScreen, Route, Screen, Setting, Sound, StoredSettings, Subject,
    Task, TopBar, Worker, page,
};
