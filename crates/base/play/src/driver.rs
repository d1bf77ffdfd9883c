//! What the play screen asks of whatever stands behind its board.

use crate::board::Drag;
use crate::panel::{NameEntry, Needs};
use crate::prelude::*;
use crate::teaching::{CardPlace, Cue};

/// What a board on the play screen stands for, and so what a press there does: a game on this
/// machine, a game in a room, a replay, an exercise or a tree of variations.
pub trait Driver: 'static {
    /// What its controls do.
    type Action;

    fn subject(&self) -> Subject;

    fn geometry(&self, cx: &Cx) -> Geometry;

    /// As [`BoardView::place`].
    fn board_place(&self, _ui: &Ui, stage: Rect) -> Rect {
        stage
    }

    fn backdrop(&self, _cx: &Cx) -> Option<Backdrop> {
        None
    }

    /// `target` is the cell that a press would go to.
    fn paint(&mut self, canvas: &Canvas, target: Option<Pos>);

    /// The board in a result's picture.
    fn paint_for_picture(&mut self, canvas: &Canvas) {
        self.paint(canvas, None);
    }

    /// What a screen reader says of a cell.
    fn describe(&self, cx: &Cx, pos: Pos) -> String;

    /// `cell` is `None` for a press on the board that is on no cell.
    fn press(&mut self, _cx: &mut Cx, _cell: Option<Pos>) {}

    /// As [`BoardView::drag`].
    fn drag(&mut self, _cx: &mut Cx, _drag: Drag) {}

    /// As [`BoardView::objection`].
    fn objection(&self, _text: &Text, _cell: Pos) -> Option<String> {
        None
    }

    /// The wheel has turned over the board, by so many notches towards the player.
    fn scroll(&mut self, _cx: &mut Cx, _notches: isize) {}

    /// A right click or a long press.
    fn inspect(&mut self, _cx: &mut Cx, _cell: Pos) {}

    fn controls(&self, cx: &Cx) -> Vec<Control<Self::Action>>;

    fn act(&mut self, cx: &mut Cx, action: Self::Action);

    /// `overflow` lists the controls that belong in the bar's menu.
    fn show_bar(&mut self, ui: &mut Ui, cx: &mut Cx, overflow: BarItems);

    /// Shows the panel with the buttons of the layout's controls, and gives the one that was clicked.
    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout) -> Option<Control>;

    /// The result, once there is one. It takes the panel's place.
    fn verdict(&self, _cx: &Cx) -> Option<Verdict> {
        None
    }

    /// Hands `show` the result's place in its table and the name field, if it has them.
    fn lend_entry<R>(&mut self, cx: &mut Cx, show: &mut dyn FnMut(&Cx, NameEntry) -> R) -> R {
        show(cx, None)
    }

    /// Lets time pass. `has_cursor` tells whether the keyboard's cursor is on the board.
    fn before_input(&mut self, _ui: &Ui, _cx: &mut Cx, _has_cursor: bool) {}

    /// Takes answers, and starts the work that the position calls for.
    fn after_input(&mut self, _cx: &mut Cx) {}

    /// Shows dialogs, and asks for the next frame that is needed.
    fn end_frame(&mut self, _ui: &Ui, _cx: &mut Cx) {}

    /// Whether the board takes input, which it does not under a dialog.
    fn is_open(&self, _cx: &Cx) -> bool {
        true
    }

    /// A paused board is hidden, and a press on it works the control that is primary.
    fn is_paused(&self) -> bool {
        false
    }

    fn panel_needs(&self) -> Needs {
        Needs::Words
    }

    /// The cell to which a hint leads the keyboard's cursor.
    fn hinted(&self) -> Option<Pos> {
        None
    }

    /// What a new player is shown to do next.
    fn cue(&self) -> Option<&Cue> {
        None
    }

    /// As [`BoardView::place_teaching`].
    fn card_place(&self, _ui: &Ui, _stage: Rect) -> Option<CardPlace> {
        None
    }

    fn skip_teaching(&mut self, _cx: &mut Cx) {}

    // The rest are as in `Screen`.

    fn leave(&mut self, _cx: &mut Cx) {}

    fn may_close(&mut self) -> bool {
        true
    }

    fn receive(&mut self, _reply: &Reply) {}

    fn record(&self) -> Option<Record> {
        None
    }

    fn document(&self, _format: Option<Format>) -> Option<Box<dyn Document>> {
        None
    }
}
