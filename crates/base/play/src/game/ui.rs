//! What stands around a game's board: its panel, its controls and its slow work.

use gridhall_storage::GameId;

use crate::badges::Badges;
use crate::game::{Intent, Setup, View};
use crate::prelude::*;

/// What a press, a control or a job's answer asks for.
pub enum Action<U: GameUi> {
    Play(Seat, Intent<U>),
    /// A command of the game's own, for [`GameUi::command`].
    Command(U::Command),
    Run(U::Job),
    /// Notes that a hint has been shown.
    NoteHint,
    /// Undoes so many moves.
    Undo(u32),
    Redo,
    Pause,
    Restart,
    /// Deals the same set-up again.
    NewGame,
    Start(Setup<U>),
    /// Opens the replay, which is help while the game goes on.
    Replay,
    Go(Route),
}

type Controls<U> = Vec<Control<Action<U>>>;
type Answer<U> = <<U as GameUi>::Job as Job>::Answer;
pub type Dealt<G> = Result<Session<G>, <G as Game>::Refusal>;

/// A game in the window. The value holds the game's settings and progress, which its clones share.
pub trait GameUi: Badges + Clone {
    type Board: BoardView<Self>;
    type Command;
    type Job: Job;

    /// The least time before a computer's move: an instant one would land on top of the last.
    const COMPUTER_PAUSE_SECONDS: f32 = 0.35;
    /// The message on the way to a finished game.
    const REPLAY_LABEL: &'static str = "replay";
    /// The play screen takes pastes and files of other programs' records.
    const TAKES_RECORDS: bool = false;
    /// A game on this machine has no panel, and [its board](BoardView::show_own_stage) shows the
    /// rest. Rooms and replays keep theirs.
    const HAS_OWN_STAGE: bool = false;

    fn new(settings: &StoredSettings) -> Self;

    /// `best` is the score to beat.
    fn panel(
        &self,
        cx: &Cx,
        board: &Self::Board,
        snapshot: &Snapshot<View<Self>>,
        best: Option<u32>,
    ) -> Panel;

    /// The game's own controls. A room keeps only those that play a move, or prepare one.
    fn controls(&self, _board: &Self::Board, snapshot: &Snapshot<View<Self>>) -> Controls<Self> {
        vec![Control::undo(snapshot.can_undo), Control::redo(snapshot.can_redo)]
    }

    /// Adds to the panel of a local game what goes beyond that game.
    fn extend_panel(&self, _cx: &Cx, _setup: &Setup<Self>, _view: &View<Self>, _: &mut Panel) {}

    /// Gives the result of a local game, which starts as its panel has it, its crest and manner.
    fn complete_verdict(&self, _cx: &Cx, _snapshot: &Snapshot<View<Self>>, _: &mut Verdict) {}

    /// Whether a result's picture has the board as it was dealt, because its end shows nothing.
    fn pictures_the_deal(&self) -> bool {
        false
    }

    /// Changes the controls of a local game, once those of every game are among them.
    fn arrange_controls(
        &self,
        _cx: &Cx,
        _setup: &Setup<Self>,
        _view: &View<Self>,
        _controls: &mut Controls<Self>,
    ) {
    }

    /// `earlier` goes back from `view`.
    fn command(
        _board: &mut Self::Board,
        _command: Self::Command,
        _view: &View<Self>,
        _earlier: &mut dyn Iterator<Item = View<Self>>,
    ) -> Option<Action<Self>> {
        None
    }

    /// Withdraws a command that waits to be confirmed; `false` if none does.
    fn cancel(_board: &mut Self::Board) -> bool {
        false
    }

    /// Work that the position calls for without being asked: the computer's move.
    fn due_job(_board: &Self::Board, _view: &View<Self>, _seed: u64) -> Option<Self::Job> {
        None
    }

    /// Whether the program is making the player's moves.
    fn is_watched(_board: &Self::Board) -> bool {
        false
    }

    fn answer(_: &mut Self::Board, _cx: &mut Cx, _answer: Answer<Self>) -> Option<Action<Self>> {
        None
    }

    /// How soon what the clock shows will change. `None` for a game that is not against the clock.
    fn next_tick(_snapshot: &Snapshot<View<Self>>) -> Option<Millis> {
        None
    }

    /// The player's choice to play with no clock, in a game that offers it. [`deal`](Self::deal) heeds it.
    fn untimed(&self) -> Option<&Setting<bool>> {
        None
    }

    /// The set-up at the pace that the player has chosen, if it can be played so.
    fn with_preferences(&self, setup: Setup<Self>) -> Setup<Self> {
        Self::paced(&setup, self.untimed().is_some_and(|it| *it.get())).unwrap_or(setup)
    }

    /// A fresh board, which may be fitted to the player.
    fn deal(&self, setup: Setup<Self>, seed: u64) -> Dealt<Self::Game> {
        Session::new(self.with_preferences(setup), seed)
    }

    /// Whether the panel's figures tell enough, so that it may shrink where the board needs the room.
    fn is_terse(_view: &View<Self>) -> bool {
        false
    }

    /// Without a panel, the board shows all that is needed round itself, and controls go to the menu.
    fn has_panel(_view: &View<Self>) -> bool {
        true
    }

    /// The scene behind the board, which then lies on a dark plate and not on its own ground.
    fn backdrop(&self, _view: &View<Self>) -> Option<Backdrop> {
        None
    }

    /// Whether several play at once, so that a replay should keep the game's own pace.
    fn is_simultaneous(_view: &View<Self>) -> bool {
        false
    }

    /// Whether the result will be listed, so that it matters if the run is assisted.
    fn keeps_results(_view: &View<Self>) -> bool {
        true
    }

    fn is_victory(_view: &View<Self>, outcome: Outcome) -> bool {
        matches!(outcome, Outcome::Won(Seat::FIRST) | Outcome::WonDuel(_))
    }

    /// The message that warns of it, if starting another game gives this one up by the rules' withdrawal.
    fn forfeit_warning(_snapshot: &Snapshot<View<Self>>) -> Option<&'static str> {
        None
    }

    /// A game of the player's own has just ended, and is stored.
    fn finished(&self, _cx: &mut Cx, _snapshot: &Snapshot<View<Self>>) {}

    /// What a finished game leads on to, if not to more of the same, with the message on its button.
    fn follow_up(
        &self,
        _cx: &Cx,
        _setup: &Setup<Self>,
        _view: &View<Self>,
    ) -> Option<(Setup<Self>, &'static str)> {
        None
    }

    /// Heads the mode menu with choices that go with every mode, and gives the set-up to change to.
    fn show_variants(&self, _: &mut Ui, _: &mut Cx, _current: &Setup<Self>) -> Option<Setup<Self>> {
        None
    }

    /// An unfinished game of this mode that the menu goes back to, and does not deal anew.
    fn waiting_game(&self, _mode: &Setup<Self>) -> Option<GameId> {
        None
    }

    /// The game's own pages, which end its mode menu.
    fn pages(&self) -> Vec<MenuLink> {
        Vec::new()
    }

    /// What the game adds to the top bar, and to the bar's menu.
    fn links(&self) -> [Vec<MenuLink>; 2] {
        Default::default()
    }
}
