//! What can be done besides pressing cells, by button or by key.

use egui::KeyboardShortcut;

use crate::prelude::*;

pub const REDO: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Y);

/// Where a control is offered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// A button, or in the menu if there is no room for one.
    Button,
    /// A button only where room is ample.
    IfAmple,
    /// A button only in a panel beside the board, and never in the menu.
    IfBeside,
    /// In a row above all others. An answer that comes unasked thus takes no control's place.
    Above,
    Menu,
    /// The game draws it beside its board.
    Own,
}

#[derive(Clone, Copy)]
pub struct Control<A = ()> {
    pub action: A,
    /// The first label, which tells the control from the others when its label changes.
    pub name: &'static str,
    /// The name of a message.
    pub label: &'static str,
    pub shortcut: Option<KeyboardShortcut>,
    /// A number after the label, such as how many are left.
    pub count: Option<u32>,
    pub enabled: bool,
    /// The control is the likely next step.
    pub primary: bool,
    pub slot: Slot,
    /// The control may be wanted again next, so the keyboard stays on it.
    pub keeps_focus: bool,
    /// As [`Button::repeats`].
    pub repeats: bool,
}

impl<A> Control<A> {
    pub const fn new(label: &'static str, action: A) -> Self {
        Self {
            action,
            name: label,
            label,
            shortcut: None,
            count: None,
            enabled: true,
            primary: false,
            slot: Slot::Button,
            keeps_focus: false,
            repeats: false,
        }
    }

    /// Enter works while the board has the keyboard, and comes before a press at the cursor.
    pub fn key(self, key: Key) -> Self {
        Self { shortcut: Some(KeyboardShortcut::new(Modifiers::NONE, key)), ..self }
    }

    pub fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub fn count(self, count: Option<u32>) -> Self {
        Self { count, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    pub fn at(self, slot: Slot) -> Self {
        Self { slot, ..self }
    }

    pub fn in_menu_if(self, is_in_menu: bool) -> Self {
        if is_in_menu { self.at(Slot::Menu) } else { self }
    }

    /// The same control with another action.
    pub const fn with<B>(&self, action: B) -> Control<B> {
        Control {
            action,
            name: self.name,
            label: self.label,
            shortcut: self.shortcut,
            count: self.count,
            enabled: self.enabled,
            primary: self.primary,
            slot: self.slot,
            keeps_focus: self.keeps_focus,
            repeats: self.repeats,
        }
    }
}

impl Control {
    pub fn words(self, text: &Text) -> String {
        let label = text.get(self.label);
        self.count.map_or(label.clone(), |count| format!("{label} {count}"))
    }

    pub fn key_name(self) -> &'static str {
        self.shortcut.map_or("", |it| if it == REDO { "Ctrl+Y" } else { it.logical_key.name() })
    }
}

impl<U: GameUi> Control<Action<U>> {
    pub fn undo(enabled: bool) -> Self {
        let undo = Self::new("undo", Action::Undo(1)).key(Key::U).enabled(enabled);
        Self { keeps_focus: true, repeats: true, ..undo }
    }

    /// Whether it would stop the clock, which a game that has none need not offer.
    pub const fn is_pause(&self) -> bool {
        matches!(self.action, Action::Pause) && !self.primary
    }

    pub fn redo(enabled: bool) -> Self {
        let redo = Self::new("redo", Action::Redo).enabled(enabled).at(Slot::IfAmple);
        Self { shortcut: Some(REDO), keeps_focus: true, repeats: true, ..redo }
    }
}

/// The shortcut that a key stands for. Undo and redo also answer to the keys that other programs use.
pub fn shortcut_of(key: Key, modifiers: Modifiers) -> Option<KeyboardShortcut> {
    let plain = |key| Some(KeyboardShortcut::new(Modifiers::NONE, key));
    match key {
        Key::Z if modifiers.command && modifiers.shift => Some(REDO),
        Key::Z if modifiers.command => plain(Key::U),
        Key::Y if modifiers.command => Some(REDO),
        _ if modifiers.command || modifiers.ctrl || modifiers.alt => None,
        key => plain(key),
    }
}
