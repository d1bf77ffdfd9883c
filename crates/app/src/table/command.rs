//! What can be done at a table besides pressing cells, by button or by key.

use egui::{Key, Modifiers};
use gridhall_core::Stone;
use gridhall_text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Hint,
    Shuffle,
    /// Back to the last position that could be won.
    Rewind,
    /// Lets the program play, or stops it.
    Watch,
    Ready,
    Submit,
    GiveUp,
    Undo,
    Redo,
    Pause,
    Restart,
    Replay,
    NewGame,
    Levels,
    Decks,
    Keep,
    /// Opens the analysis of a game that may still be going on.
    Analyse,
    Draw,
    ChangeSides,
    /// In Swap2, this and the next.
    Take(Stone),
    AddTwo,
    /// A new game at the level that the results suggest.
    ChangeLevel,
    /// The set-up that follows a finished game.
    Next,
    /// In a room, this and the next two.
    Accept,
    Decline,
    Leave,
}

impl Command {
    pub fn for_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        Some(match key {
            Key::Z if modifiers.command && modifiers.shift => Self::Redo,
            Key::Z if modifiers.command => Self::Undo,
            Key::Y if modifiers.command => Self::Redo,
            _ if modifiers.command || modifiers.ctrl || modifiers.alt => return None,
            Key::A => Self::Analyse,
            Key::H => Self::Hint,
            Key::S => Self::Shuffle,
            Key::B => Self::Rewind,
            Key::W => Self::Watch,
            Key::L => Self::Levels,
            Key::D => Self::Submit,
            Key::K => Self::Keep,
            Key::U => Self::Undo,
            Key::P => Self::Pause,
            Key::N => Self::NewGame,
            Key::R => Self::Replay,
            _ => return None,
        })
    }

    pub const fn key(self) -> &'static str {
        match self {
            Self::Hint => "H",
            Self::Shuffle => "S",
            Self::Undo => "U",
            Self::Redo => "Ctrl+Y",
            Self::Pause => "P",
            Self::NewGame => "N",
            Self::Replay => "R",
            Self::Rewind => "B",
            Self::Watch => "W",
            Self::Levels => "L",
            Self::Submit => "D",
            Self::Keep => "K",
            Self::Ready | Self::Next => "Enter",
            Self::Analyse => "A",
            Self::GiveUp | Self::Restart | Self::Decks | Self::Draw | Self::ChangeSides => "",
            Self::Take(_) | Self::AddTwo | Self::ChangeLevel => "",
            Self::Accept | Self::Decline | Self::Leave => "",
        }
    }

    /// The name of its message.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Shuffle => "shuffle",
            Self::Rewind => "rewind",
            Self::Watch => "watch",
            Self::Levels => "campaign-levels",
            Self::Next => "campaign-next",
            Self::Ready => "memory-ready",
            Self::Submit => "memory-submit",
            Self::Decks => "decks-short",
            Self::Keep => "keep",
            Self::Analyse => "gomoku-analyse",
            Self::Draw => "gomoku-draw",
            Self::ChangeSides => "gomoku-change-sides",
            Self::Take(Stone::Black) => "gomoku-take-black",
            Self::Take(Stone::White) => "gomoku-take-white",
            Self::AddTwo => "gomoku-add-two",
            Self::ChangeLevel => "gomoku-try-level",
            Self::Accept => "room-accept",
            Self::Decline => "room-decline",
            Self::Leave => "room-leave",
            Self::GiveUp => "give-up",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Replay => "replay",
            Self::NewGame => "new-game",
        }
    }
}

/// A command on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    pub command: Command,
    pub label: &'static str,
    /// How many are left, where there is a stock.
    pub stock: Option<u32>,
    pub enabled: bool,
    /// It is the likely next step.
    pub primary: bool,
    /// It is too seldom wanted to have a button.
    pub in_menu: bool,
}

impl Control {
    pub const fn new(command: Command) -> Self {
        Self {
            command,
            label: command.label(),
            stock: None,
            enabled: true,
            primary: false,
            in_menu: false,
        }
    }

    pub const fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub const fn stock(self, stock: Option<u32>) -> Self {
        Self { stock, ..self }
    }

    pub fn words(self, text: &Text) -> String {
        let label = text.get(self.label);
        self.stock.map_or(label.clone(), |stock| format!("{label} {stock}"))
    }

    pub const fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub const fn in_menu(self, in_menu: bool) -> Self {
        Self { in_menu, ..self }
    }

    pub const fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }
}
