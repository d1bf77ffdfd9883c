//! What can be done in any study, by button, key and wheel.

use egui::FocusDirection;
use gridhall_library::{Hit, Keeping, Library};
use gridhall_play::panel::REDO;
use gridhall_play::prelude::*;
use gridhall_tree::{Action, Match, NodeId, Visit};

use crate::dialogs::Dialog;
use crate::tools::Tool;
use crate::{LibraryPage, OpenStudy};

/// From this width on, Undo and Comment have buttons of their own.
const WIDE_ROW: f32 = 470.0;
/// Undo ends with the program, and the tree shows only a little of what would go.
const MOST_REMOVED_UNASKED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Goes to a place in the line that is being followed.
    Place(usize),
    PlaceInGame(usize),
    Node(NodeId),
    /// Goes to the same position in another line, and keeps the stones where they are on the screen.
    Transpose(Match),
    /// Goes to another study of the collection.
    Game(usize),
    /// Makes the line that is followed the game.
    Pin,
    Undo,
    Redo,
    Comment,
    Promote,
    Remove,
    Pass,
    Tool(Option<Tool>),
    Details,
    View(Symmetry),
    Merge,
    /// Opens the study as its file has it.
    Original,
    Delete,
}

impl OpenStudy {
    /// Those of the Edit menu.
    pub fn controls(&self) -> Vec<Control<Command>> {
        let (tree, id, library) = (self.tree(), self.cursor.id(), self.library().get());
        let [can_undo, can_redo] = library.history(self.key());
        let is_on_main_line = tree.main_line().nth(self.cursor.place()) == Some(id);
        let beside =
            tree.parent(id).and_then(|parent| tree.next_sibling(id).or(tree.first_child(parent)));
        let beside = beside.filter(|&next| next != id);
        let collection = library.collection(self.key().collection).filter(|_| library.is_loaded());
        let is_alone =
            collection.is_some_and(|it| it.keeping == Keeping::Stored && it.entries.len() == 1);
        let controls = [
            Control::new("undo", Command::Undo).key(Key::U).enabled(can_undo),
            Control {
                shortcut: Some(REDO),
                ..Control::new("redo", Command::Redo).enabled(can_redo)
            },
            Control::new("study-comment", Command::Comment).key(Key::C),
            Control::new("study-mark", Command::Tool(Some(Tool::ALL[0]))).key(Key::L),
            Control::new("study-next-variation", Command::Node(beside.unwrap_or(id)))
                .key(Key::V)
                .enabled(beside.is_some()),
            Control::new("study-promote", Command::Promote).key(Key::P).enabled(!is_on_main_line),
            Control::new("study-remove", Command::Remove)
                .key(Key::Delete)
                .enabled(id != NodeId::ROOT),
            Control::new("study-pass", Command::Pass),
            Control::new("study-turn", Command::View(Symmetry::TURN)).key(Key::O),
            Control::new("study-mirror", Command::View(Symmetry::MIRROR)).key(Key::X),
            Control::new("study-details", Command::Details),
            Control::new("study-merge", Command::Merge),
            Control::new("study-original", Command::Original).enabled(self.has_original()),
            Control::new("studies-delete", Command::Delete).enabled(is_alone),
        ];
        controls.map(|control| control.at(Slot::Own)).into()
    }

    /// Leads to the next study, if this is one of several.
    pub fn next_game(&self) -> Option<Control<Command>> {
        let count = self.library().get().collection(self.key().collection)?.entries.len();
        let next = self.key().index + 1;
        let control = Control::new("study-next-game", Command::Game(next)).key(Key::N);
        (count > 1).then_some(control.enabled(next < count))
    }

    /// Leads back from a variation.
    pub fn way_back(&self) -> Control<Command> {
        let label = if self.cursor.has_game() { "study-back-to-game" } else { "study-main-line" };
        let control = Control::new(label, Command::PlaceInGame(self.cursor.nearest_in_game()));
        control.key(Key::B).enabled(self.cursor.has_left_game())
    }

    /// `to_move` is the colour that would pass.
    pub fn obey(&mut self, cx: &mut Cx, command: Command, to_move: Stone) {
        let study = self.study().clone();
        match command {
            Command::Place(place) => self.cursor.go_to(place),
            Command::PlaceInGame(place) => self.cursor.go_to_game(place),
            Command::Node(id) => self.cursor.go_to_node(&study.tree, id),
            Command::Transpose(Match { node, symmetry, .. }) => {
                self.cursor.go_to_node(&study.tree, node);
                self.view = symmetry.then(self.view);
            }
            Command::Game(index) => {
                let hit = Hit { key: gridhall_library::Key { index, ..self.key() }, node: None };
                let (game, origin) = (self.game.clone(), self.origin);
                *self = Self::new(game, hit);
                self.origin = origin;
            }
            Command::Pin => self.cursor.pin_line(),
            Command::Tool(tool) => self.tool = tool,
            Command::View(symmetry) => self.view = self.view.then(symmetry),
            Command::Comment => self.dialog = Some(Dialog::comment(self.node())),
            Command::Details => self.dialog = Some(Dialog::details(&study)),
            Command::Original => self.open_original(cx),
            Command::Delete => self.dialog = Some(Dialog::Delete),
            Command::Merge => {
                cx.go(LibraryPage::new(self.game.clone()).for_merging_with(study).route())
            }
            Command::Undo | Command::Redo | Command::Promote | Command::Remove | Command::Pass => {
                drop(study);
                self.obey_edit(cx, command, to_move);
            }
        }
        cx.egui.request_repaint();
    }

    fn obey_edit(&mut self, cx: &mut Cx, command: Command, to_move: Stone) {
        match command {
            Command::Undo => self.change(cx, Library::undo),
            Command::Redo => self.change(cx, Library::redo),
            Command::Promote => {
                self.cursor.unpin();
                self.edit(cx, Action::Promote);
            }
            Command::Remove => {
                let tree = self.tree();
                let is_move =
                    |it: &Visit| matches!(*it, Visit::Enter(id) if tree[id].play.is_some());
                match tree.walk(self.cursor.id()).filter(is_move).count() {
                    ..=MOST_REMOVED_UNASKED => self.remove(cx),
                    moves => self.dialog = Some(Dialog::Remove { moves }),
                }
            }
            _ => self.play(cx, to_move, None),
        }
    }

    pub(crate) fn remove(&mut self, cx: &mut Cx) {
        self.edit(cx, Action::Remove);
        cx.toast(cx.text.get("study-removed"));
    }

    pub fn step_by(&self, steps: isize) -> Command {
        Command::Place(self.cursor.place().saturating_add_signed(steps))
    }

    /// Left and Right step through the line, unless Up or Down has brought out the board's cursor.
    pub fn read_step_keys(&self, ui: &Ui, has_cursor: bool) -> Option<Command> {
        let keys = [
            (Key::PageUp, -1),
            (Key::Backspace, -1),
            (Key::PageDown, 1),
            (Key::ArrowLeft, -1),
            (Key::ArrowRight, 1),
        ];
        let is_free = self.dialog.is_none() && !egui::Popup::is_any_open(ui.ctx());
        let keys = keys.into_iter().take(if has_cursor { 3 } else { 5 }).filter(|_| is_free);
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let steps: isize = keys.map(|(key, way)| way * presses(key) as isize).sum();
        (steps != 0).then(|| {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            self.step_by(steps)
        })
    }

    /// The buttons that step and edit, in the first of `rows` rows at the foot of the panel.
    pub fn show_steps(
        &self,
        ui: &mut Ui,
        cx: &Cx,
        layout: &Layout,
        rows: usize,
    ) -> Option<Command> {
        // The arrows that are left have moved the board's cursor.
        for key in [Key::ArrowLeft, Key::ArrowRight] {
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        }
        let (top, controls) = (layout.row(0, rows), self.controls());
        let row = layout.panel.with_min_y(top).with_max_y(top + CONTROL_HEIGHT);
        let is_wide = row.width() >= widgets::scaled(ui, WIDE_ROW);
        let is_outside = |it: &&Control<Command>| {
            is_wide && matches!(it.action, Command::Undo | Command::Comment)
        };
        let outside: Vec<_> =
            controls.iter().filter(is_outside).map(|it| (it, cx.text.get(it.label))).collect();
        let edit = cx.text.get("study-edit");
        let fits =
            Button::pill(&edit).least_width(ui) + 4.0 * (CONTROL_HEIGHT + SMALL_GAP) <= row.width();
        let edit = if fits { Button::pill(&edit) } else { Button::icon_only(Icon::Dots, &edit) };
        let mut needs = vec![CONTROL_HEIGHT; 4];
        needs.extend(outside.iter().map(|(_, label)| Button::new(label).least_width(ui)));
        needs.push(if fits { edit.least_width(ui) } else { CONTROL_HEIGHT });
        let mut places = widgets::share_row(row, &needs).into_iter();

        let (place, last) = (self.cursor.place(), self.cursor.last_place());
        let jump = widgets::jump_buttons(ui, &cx.text, places.by_ref().take(4), place, last);
        let mut command = jump.map(Command::Place).filter(|_| self.dialog.is_none());
        for ((control, label), place) in outside.iter().zip(places.by_ref()) {
            let button = Button::new(label)
                .enabled(control.enabled)
                .repeats(control.action == Command::Undo);
            let clicked = button.at(ui, place, Id::unique(("step-row", control.name))).clicked();
            command = command.or(clicked.then_some(control.action));
        }
        let button = edit.at(ui, places.next()?, Id::unique("edit-menu"));
        widgets::menu(ui, &button, 280.0, |ui| {
            for control in controls.iter().filter(|control| control.enabled) {
                if widgets::menu_item(
                    ui,
                    &cx.text.get(control.label),
                    control.with(()).key_name(),
                    false,
                ) {
                    command = Some(control.action);
                }
            }
        });
        command
    }
}
