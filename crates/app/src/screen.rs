//! What a screen is, and where one can lead.

use egui::Ui;
use gridhall_catalog::storage::{GameId, Reply};
use gridhall_core::{GameKind, Record};
use gridhall_gomoku::{Position, Setup, Transcript};
use gridhall_memory::Drill;

use crate::context::Cx;
use crate::{Answer, Document, Expected, Format, Ticket};

/// Screens stand in a stack with the hall at the bottom. Only the top one is shown.
pub trait Screen: std::any::Any {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx);

    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }

    /// It has come to the top, for the first time or again.
    fn enter(&mut self, _cx: &mut Cx) {}

    /// It is being covered or closed, or the window has gone from sight.
    fn leave(&mut self, _cx: &mut Cx) {}

    /// The player wants to go back; `false` keeps the screen, which has dealt with it.
    fn lets_go(&mut self, _cx: &mut Cx) -> bool {
        true
    }

    /// Every screen in the stack hears every reply from storage.
    fn hear(&mut self, _reply: &Reply) {}

    fn take_answer(&mut self, _ticket: Ticket, _answer: &Answer) {}

    /// Whether the arrow keys are its own, and not for moving between controls.
    fn uses_arrows(&self) -> bool {
        false
    }

    fn expects(&self) -> Option<Expected> {
        None
    }

    /// The game that it is about, if any.
    fn game(&self) -> Option<GameKind> {
        None
    }

    /// The game on its table, and the seed of the board.
    fn resumes(&self) -> Option<(GameKind, u64)> {
        None
    }

    /// The game that it plays or replays.
    fn record(&self) -> Option<Record> {
        None
    }

    /// What Ctrl+S saves.
    fn document(&self) -> Option<Document> {
        self.record().map(Document::Game)
    }

    /// What "Save a picture" draws.
    fn picture(&self) -> Option<Document> {
        self.document()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Go {
    Back,
    /// Carries on with this game, or starts one.
    Play(GameKind),
    Daily(GameKind),
    /// A level of Link's campaign, from 1.
    Level(u8),
    /// A round on a shape, which leads back to the page that offered it.
    Drill(Box<Drill>),
    Keep(Box<Drill>),
    /// The game at this place on the shelf.
    Pick(usize),
    /// Analysis of a position of Gomoku.
    Study(Box<Position>),
    /// Stones placed by hand, starting from these or from none.
    Arrange(Option<Box<Position>>),
    /// A game against the computer from here, which leads back to the page that offered it.
    TryFrom(Setup, Box<Transcript>),
    Puzzles,
    /// By its place among all.
    Puzzle(usize),
    Host,
    /// With `looks`, it searches the network at once.
    Join {
        looks: bool,
    },
    /// The room that the player is in.
    Room,
    Resume(GameId),
    ReplayStored(GameId),
    /// This and the next three are about the game of the top screen.
    Replay,
    Save,
    SaveAs(Format),
    Copy,
    Paste,
    Help,
    Open,
    History,
    Scores,
    Statistics,
    Campaign,
    TileSets,
    Decks,
    Library,
    Settings,
    About,
}
