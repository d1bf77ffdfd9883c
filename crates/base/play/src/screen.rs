//! What a screen is, and where one can lead.

use gridhall_storage::{GameId, PlayerId};

use crate::prelude::*;

/// Screens stand in a stack with the hall at the bottom. Only the top one is shown.
pub trait Screen: 'static {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx);

    /// The name is the same for all screens of one type.
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }

    fn subject(&self) -> Subject {
        Subject::default()
    }

    /// The screen has come to the top, for the first time or again.
    fn enter(&mut self, _cx: &mut Cx) {}

    /// For each frame in which another screen lies on it.
    fn work_below(&mut self, _cx: &mut Cx) {}

    /// The screen is being covered or closed, or the window has gone from sight.
    fn leave(&mut self, _cx: &mut Cx) {}

    /// The player wants to go back; `false` keeps the screen, which has dealt with it.
    fn may_close(&mut self, _cx: &mut Cx) -> bool {
        true
    }

    /// Every screen in the stack gets every reply from storage.
    fn receive(&mut self, _reply: &Reply) {}

    /// The game that the screen plays or replays.
    fn record(&self) -> Option<Record> {
        None
    }

    /// What to save in this format, where that is not the screen's record.
    fn document(&self, _format: Option<Format>) -> Option<Box<dyn Document>> {
        None
    }
}

/// What a screen is about.
#[derive(Clone, Copy, Default)]
pub struct Subject {
    pub game: Option<GameKind>,
    /// The seed of the stored game that is being played.
    pub seed: Option<u64>,
    /// Its id, once storage has told it. Several games may have one seed.
    pub id: Option<GameId>,
    /// The time spent here is time played.
    pub has_board: bool,
    /// Music plays here even with no board open.
    pub wants_music: bool,
    pub expects: Option<Expected>,
    /// The arrow keys are the screen's own, and do not move between controls.
    pub uses_arrows: bool,
}

impl Subject {
    pub fn of(game: GameKind) -> Self {
        Self { game: Some(game), ..Self::default() }
    }
}

/// The part of a link's fragment that carries a shared level.
pub fn level_fragment(code: &str) -> String {
    format!("level={code}")
}

/// A screen, or the words for why there is none.
pub type Opening = Result<Box<dyn Screen>, String>;

#[derive(Clone)]
pub enum Route {
    Back,
    Hall,
    /// Carries on with this game, or starts one.
    Play(GameKind),
    Daily(GameKind),
    Resume(GameId),
    ReplayStored(GameId),
    /// One of a game's own screens.
    Open(Placement, Rc<dyn Fn(&mut Cx) -> Opening>),
    Host,
    /// Opens a room for a class in this game.
    Teach(GameKind),
    Join {
        /// The network is searched at once.
        looks: bool,
    },
    /// The room that the player is in.
    Room,
    /// Replays the game of the top screen.
    Replay,
    /// Saves the game of the top screen, in any format that suits it.
    Save,
    SaveAs(Format),
    Copy,
    Paste,
    OpenFile,
    Help,
    History,
    Scores,
    Statistics,
    Settings,
    About,
    /// The hall, as this player.
    Switch(PlayerId),
    /// This player's page.
    Player(PlayerId),
    Trash,
}

/// Where a new screen goes in the stack.
#[derive(Clone, Copy)]
pub enum Placement {
    OnTop,
    /// A screen of the same type that is in the stack already is returned to.
    Once,
    InsteadOfTop,
    OnHall,
    /// Storage follows one game, so no other may stay below a new one.
    InsteadOfGames,
}

impl Route {
    pub fn open<S: Screen>(placement: Placement, screen: impl Fn(&mut Cx) -> S + 'static) -> Self {
        Self::Open(placement, Rc::new(move |cx| Ok(Box::new(screen(cx)))))
    }
}
