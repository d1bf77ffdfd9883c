//! How a game draws its board, and what a press there means.

use gridhall_core::Avatar;

use super::{Drag, OwnStage, ScoresToBeat};
use crate::game::{Intent, View};
use crate::panel::NameEntry;
use crate::prelude::*;
use crate::teaching::{CardPlace, Teaching};

#[derive(Clone, Copy)]
pub struct Geometry {
    pub size: Size,
    /// In cells.
    pub rim: f32,
    pub aim: Aim,
    /// The first cell and the size of the part to show, if it is not the whole board.
    pub window: Option<(Pos, Size)>,
    /// A long press means something of its own, and is not only a slow press.
    pub takes_long_press: bool,
    /// The board has no up and down, so it may turn to suit the window.
    pub may_turn: bool,
    /// Left and right are swapped.
    pub is_mirrored: bool,
    /// How a square board is turned or mirrored, with its coordinates.
    pub view: Symmetry,
}

impl Geometry {
    pub const fn new(size: Size, rim: f32, aim: Aim) -> Self {
        Self {
            size,
            rim,
            aim,
            window: None,
            takes_long_press: false,
            may_turn: false,
            is_mirrored: false,
            view: Symmetry::NONE,
        }
    }
}

/// One frame's knowledge of the game.
pub struct Scene<'a, U: GameUi> {
    pub game: &'a U,
    pub snapshot: &'a Snapshot<View<U>>,
    /// The cell that a press would go to.
    pub target: Option<Pos>,
}

/// Who plays, and what the driver has to say, for a board that shows this itself.
#[derive(Default)]
pub struct Company {
    /// By seat. A computer's seat may have nobody.
    pub people: Vec<Option<Person>>,
    /// Something urgent, such as a broken connection.
    pub note: Option<Note>,
    /// The board is to show the result, with the controls that lead on.
    pub wants_result: bool,
    /// The seat that is shown is not that of whoever looks at it.
    pub is_watching: bool,
}

#[derive(Clone)]
pub struct Person {
    pub name: String,
    pub avatar: Avatar,
    /// Empty, or why the person is not there.
    pub status: String,
}

impl Company {
    /// The present player in the first seat.
    pub fn alone(cx: &Cx, name: &str) -> Self {
        let person =
            Person { name: name.into(), avatar: cx.settings.avatar, status: String::new() };
        Self { people: vec![Some(person)], ..Self::default() }
    }
}

/// A game's board on the screen. The board sees only views and events, and holds only what is
/// passing: a selection, animations. A new game or an undo makes it anew.
pub trait BoardView<U: GameUi>: Default + 'static {
    fn geometry(cx: &Cx, view: &View<U>) -> Geometry;

    fn is_mirrored(&self) -> bool {
        false
    }

    /// The part of the `stage` that is the board's, where [`show_around`](Self::show_around) needs the rest.
    fn place(_ui: &Ui, stage: Rect, _view: &View<U>) -> Rect {
        stage
    }

    /// Shows what the game puts round its board, and gives the control that was clicked there.
    fn show_around(
        &mut self,
        _ui: &mut Ui,
        _cx: &mut Cx,
        _scene: &Scene<U>,
        _layout: &Layout,
        _company: &Company,
    ) -> Option<Control> {
        None
    }

    /// Shares out the `stage`, in a game that [has it to itself](GameUi::HAS_OWN_STAGE).
    fn place_own_stage(_ui: &Ui, stage: Rect) -> OwnStage {
        OwnStage { board: stage, toast: stage }
    }

    /// Shows all that a panel would, and gives the control that was clicked. `entry` shows a
    /// result's place in its table, and asks for a name.
    fn show_own_stage(
        &mut self,
        _ui: &mut Ui,
        _cx: &Cx,
        _scene: &Scene<U>,
        _layout: &Layout,
        _to_beat: &ScoresToBeat,
        _entry: NameEntry,
    ) -> Option<Control> {
        None
    }

    /// Paints the board with nothing on it, as it shows during a pause.
    fn paint_ground(canvas: &Canvas);

    fn paint_pieces(&mut self, canvas: &Canvas, scene: &Scene<U>);

    /// What a screen reader says of a cell.
    fn describe(&self, cx: &Cx, scene: &Scene<U>, pos: Pos) -> String;

    /// `cell` is `None` for a press on the board that is on no cell.
    fn press(&mut self, cx: &mut Cx, view: &View<U>, cell: Option<Pos>) -> Option<Action<U>>;

    /// Follows a drag, and gives the cell that its drop presses.
    fn drag(&mut self, _cx: &mut Cx, _view: &View<U>, _drag: Drag) -> Option<Pos> {
        None
    }

    /// Why a press there would be refused, for a finger that is aiming at it.
    fn objection(_text: &Text, _view: &View<U>, _cell: Pos) -> Option<String> {
        None
    }

    /// A right click or a long press.
    fn inspect(&mut self, _cx: &mut Cx, _view: &View<U>, _cell: Pos) -> Option<Action<U>> {
        None
    }

    /// Starts the motion and sound for what has happened. `before` is the view that it happened to.
    fn react(&mut self, cx: &mut Cx, before: &View<U>, events: Vec<<U::Game as Game>::Event>);

    fn refused(&mut self, _cx: &mut Cx, _game: &U, _intent: &Intent<U>) {}

    /// Runs once a frame, for what belongs to a moment and not to an event.
    fn update(&mut self, _cx: &mut Cx, _scene: &Scene<U>) {}

    /// As [`update`](Self::update), and after it, on a stage of the game's own.
    fn update_own_stage(&mut self, _cx: &mut Cx, _scene: &Scene<U>, _to_beat: &ScoresToBeat) {}

    /// The cell that a hint would have pressed next.
    fn hinted(&self) -> Option<Pos> {
        None
    }

    /// What a new player should do next. It is asked each frame until it is over.
    fn teach(&self, _snapshot: &Snapshot<View<U>>) -> Teaching {
        Teaching::Nothing
    }

    /// Where the words of that lie, on a stage of the game's own.
    fn place_teaching(_ui: &Ui, _stage: Rect) -> Option<CardPlace> {
        None
    }
}

/// What a screen reader says of a cell of a board without coordinates.
pub fn describe_cell(text: &Text, pos: Pos, piece: String, hinted: bool, selected: bool) -> String {
    let content = if hinted { say!(text, "cell-hinted", content = piece) } else { piece };
    let content = if selected { say!(text, "cell-selected", content = content) } else { content };
    say!(text, "cell", row = pos.row + 1, col = pos.col + 1, content = content)
}
