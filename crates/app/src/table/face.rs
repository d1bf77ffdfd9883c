//! What a game adds to the table: its look, its clicks and its side panel.

use egui::{Painter, Rect, Ui};
use gridhall_catalog::storage::Reply;
use gridhall_core::{Game, Millis, Outcome, Pos, Seat, Session, Size, Snapshot};
use gridhall_text::Text;

use super::{Command, Panel};
use crate::board::{Aim, Canvas};
use crate::context::Cx;
use crate::screen::Go;
use crate::widgets::Link;
use crate::{Answer, Expected, Job, Settings};

pub type View<B> = <<B as Board>::Game as Game>::View;
pub type Setup<B> = <<B as Board>::Game as Game>::Setup;
pub type Dealt<B> = Result<Session<<B as Board>::Game>, <<B as Board>::Game as Game>::Refusal>;

/// What a board asks of its table.
pub enum Wish<G: Game> {
    Play(Seat, G::Intent),
    Work(Job),
    /// It has shown a hint.
    NoteHint,
    /// This many undos.
    Rewind(u32),
    /// A new game.
    Start(G::Setup),
    /// A look at the analysis, which is help while the game goes on.
    Analyse,
}

/// One frame's knowledge of the game.
pub struct Scene<'a, B: Board> {
    pub snapshot: &'a Snapshot<View<B>>,
    /// The cell that a press would go to.
    pub target: Option<Pos>,
}

/// A game's board on the screen. It sees only views and events, and holds only what is passing:
/// a selection, animations. It is made anew for a new game and after an undo.
pub trait Board: Default + 'static {
    type Game: Game;

    const AIM: Aim;
    /// Which lesson's picture stands for the game in the hall.
    const COVER: usize;
    const LESSONS: usize = 3;
    /// The least time before a computer's move: an instant one would land on top of the last.
    const COMPUTER_PAUSE_SECONDS: f32 = 0.35;
    /// The game's own pages, which end its mode menu.
    const PAGES: &[Link] = &[];
    /// What it adds to the top bar, and to the bar's menu.
    const LINKS: &[Link] = &[];
    const MORE: &[Link] = &[];
    const EXPECTS: Option<Expected> = None;

    /// The board's cells, and the width of its rim in cells.
    fn shape(cx: &Cx, view: &View<Self>) -> (Size, f32);

    /// The first cell and the size of the part to show, if it is not the whole board.
    fn window(_view: &View<Self>) -> Option<(Pos, Size)> {
        None
    }

    /// The board with nothing on it, as it shows during a pause.
    fn paint_ground(canvas: &Canvas);

    fn paint_pieces(&mut self, canvas: &Canvas, scene: &Scene<Self>);

    /// One of the pictures of how to play.
    fn paint_lesson(painter: &Painter, cx: &Cx, area: Rect, lesson: usize);

    /// What a screen reader says of a cell.
    fn describe(&self, cx: &Cx, view: &View<Self>, pos: Pos) -> String;

    fn panel(&self, cx: &Cx, snapshot: &Snapshot<View<Self>>, best: Option<u32>) -> Panel;

    /// `cell` is `None` for a press on the board that is on no cell.
    fn press(
        &mut self,
        cx: &mut Cx,
        view: &View<Self>,
        cell: Option<Pos>,
    ) -> Option<Wish<Self::Game>>;

    /// Whether [`inspect`](Self::inspect) does anything now.
    fn inspects(_view: &View<Self>) -> bool {
        false
    }

    /// A right click or a long press.
    fn inspect(
        &mut self,
        _cx: &mut Cx,
        _view: &View<Self>,
        _cell: Pos,
    ) -> Option<Wish<Self::Game>> {
        None
    }

    /// Starts the motion and sound for what has happened. `before` is the view that it happened to.
    fn react(&mut self, cx: &mut Cx, before: &View<Self>, events: Vec<<Self::Game as Game>::Event>);

    fn refused(&mut self, _cx: &mut Cx, _intent: &<Self::Game as Game>::Intent) {}

    /// Called once a frame, for sounds that belong to a moment and not to an event.
    fn update(&mut self, _cx: &mut Cx, _snapshot: &Snapshot<View<Self>>) {}

    /// A command of this game's own, which its panel has offered. `earlier` goes back from `view`.
    fn command(
        &mut self,
        _view: &View<Self>,
        _command: Command,
        _earlier: impl Iterator<Item = View<Self>>,
    ) -> Option<Wish<Self::Game>> {
        None
    }

    /// Withdraws a command that waits to be confirmed; `false` if none does.
    fn cancel(&mut self) -> bool {
        false
    }

    /// Work that the position calls for without being asked: the computer's move.
    fn job(&self, _view: &View<Self>, _seed: u64) -> Option<Job> {
        None
    }

    /// The cell that a hint would have pressed next.
    fn hinted(&self) -> Option<Pos> {
        None
    }

    fn answer(&mut self, _cx: &mut Cx, _answer: Answer) -> Option<Wish<Self::Game>> {
        None
    }

    /// How soon what the clock shows will change. `None` for a game that is not against the clock.
    fn next_tick(_snapshot: &Snapshot<View<Self>>) -> Option<Millis> {
        None
    }

    /// Whose turn it is, where two share the board.
    fn actor(_view: &View<Self>) -> Seat {
        Seat::FIRST
    }

    /// The set-up, in a game whose play can change it.
    fn setup_now(_view: &View<Self>) -> Option<&Setup<Self>> {
        None
    }

    /// Whether the result will be listed, so that it matters if the run is assisted.
    fn keeps_results(_view: &View<Self>) -> bool {
        true
    }

    fn is_victory(_view: &View<Self>, outcome: Outcome) -> bool {
        matches!(outcome, Outcome::Won(Seat::FIRST) | Outcome::WonDuel(_))
    }

    /// What a finished game leads on to, if not to more of the same.
    fn follow_up(_cx: &Cx, _setup: &Setup<Self>, _view: &View<Self>) -> Option<Setup<Self>> {
        None
    }

    /// A fresh board, which may be fitted to the player.
    fn deal(_settings: &Settings, setup: Setup<Self>, seed: u64) -> Dealt<Self> {
        Session::new(setup, seed)
    }

    /// The game has just ended, and is stored.
    fn finished(_cx: &mut Cx, _snapshot: &Snapshot<View<Self>>) {}

    /// Hears what [`finished`](Self::finished) has asked of storage, and every other reply.
    fn hear(&mut self, _reply: &Reply) {}

    /// Adds to the whole panel what goes beyond this game, and so has no place in a replay.
    fn annotate(
        _cx: &Cx,
        _setup: &Setup<Self>,
        _snapshot: &Snapshot<View<Self>>,
        _panel: &mut Panel,
    ) {
    }

    /// The page to which a command of this game's own leads.
    fn page(_setup: &Setup<Self>, _command: Command) -> Option<Go> {
        None
    }

    /// Whether the hall should start this set-up again.
    fn is_mode(_setup: &Setup<Self>) -> bool {
        true
    }

    /// The set-ups in the mode menu.
    fn modes() -> Vec<Setup<Self>> {
        Self::Game::PRESETS.iter().map(|(_, setup)| setup.clone()).collect()
    }

    /// What stands beside a mode in that menu.
    fn mode_note(text: &Text, setup: &Setup<Self>) -> String {
        text.setup_details(Self::Game::KIND, &serde_json::json!(setup))
    }

    /// Where the custom set-up starts from, if the game has one.
    fn custom(_current: &Setup<Self>) -> Option<Setup<Self>> {
        None
    }

    fn edit_custom(_ui: &mut Ui, _text: &Text, _setup: &mut Setup<Self>) {}
}
