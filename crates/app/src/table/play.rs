//! What happens at a table: presses, commands, time and background work, each in its turn.

use gridhall_catalog::scores::{ScoreTable, is_tallied};
use gridhall_catalog::storage::Request;
use gridhall_core::{Game, Millis, Pos, Session, Snapshot, Summary};
use serde_json::json;

use super::handle::{Handle, Order, Report};
use super::modes::Draft;
use super::stopwatch::Stopwatch;
use super::{Board, Command, Control, Dealt, Panel, Setup, View, Wish};
use crate::board::{BoardInput, Effects, Gesture};
use crate::context::Cx;
use crate::screen::Go;
use crate::{Answer, Job, Outgoing, Sound, Ticket};

/// A running clock is saved this often, so that a crash gives back no thinking time.
const CLOCK_SAVE_INTERVAL: Millis = 1_000;

pub struct Table<B: Board> {
    pub(super) handle: Handle<B::Game>,
    pub(super) board: B,
    pub(super) input: BoardInput,
    pub(super) celebration: Effects,
    /// The table that this game's result will join.
    pub(super) rivals: Option<ScoreTable>,
    /// The set-up being edited, while its dialog is open.
    pub(super) custom: Option<Draft<B>>,
    pub(super) work: Option<Work>,
    pub(super) last_clicked: Option<Command>,
    /// The game has just ended, and no name is known: typing should go into the name field.
    pub(super) wants_name: bool,
    stopwatch: Stopwatch,
}

/// Background work on the present position. Any change of position drops it.
pub(super) struct Work {
    pub ticket: Ticket,
    pub answer: Option<Answer>,
    /// The position called for it; the player did not.
    unasked: bool,
    not_before: f64,
}

impl<B: Board> Table<B> {
    pub fn start(cx: &mut Cx, session: Session<B::Game>) -> Self {
        Self::remember(cx, session.setup());
        let handle = Handle::start(cx, session);
        Self::new(cx, handle)
    }

    fn remember(cx: &mut Cx, setup: &Setup<B>) {
        if B::is_mode(setup) {
            cx.settings.setups.insert(B::Game::KIND, json!(setup));
        }
    }

    pub fn resume(cx: &mut Cx, session: Session<B::Game>) -> Self {
        Self::new(cx, Handle::resume(session))
    }

    fn new(cx: &mut Cx, handle: Handle<B::Game>) -> Self {
        if !is_tallied(B::Game::KIND) {
            cx.store(Request::Table { game: B::Game::KIND, setup: json!(handle.setup()) });
        }
        if handle.is_seen_before() && B::keeps_results(&handle.snapshot().view) {
            cx.toast(cx.text.get("assisted-seen"));
        }
        Self {
            handle,
            board: B::default(),
            input: BoardInput::default(),
            celebration: Effects::default(),
            rivals: None,
            custom: None,
            work: None,
            last_clicked: None,
            wants_name: false,
            stopwatch: Stopwatch::default(),
        }
    }

    pub(super) fn new_game(&mut self, cx: &mut Cx, setup: Setup<B>) {
        let session = B::deal(&cx.settings, setup, cx.platform.fresh_seed());
        self.replace_game(cx, session);
    }

    fn replace_game(&mut self, cx: &mut Cx, session: Dealt<B>) {
        let session = match session {
            Ok(session) => session,
            Err(refusal) => return cx.messages.banner(cx.text.refusal(refusal.into())),
        };
        self.drop_work(cx);
        self.hold(cx);
        let standing = self.handle.snapshot().summary.standing;
        if standing.moves > 1 && !standing.is_over() {
            cx.toast(cx.text.get("kept-in-history"));
        }
        let input = std::mem::take(&mut self.input);
        *self = Self { input, ..Self::start(cx, session) };
        cx.egui.request_repaint();
    }

    /// Lets the time since the last frame pass. A machine that has slept wakes to a pause.
    pub(super) fn run_clock(&mut self, cx: &mut Cx) {
        match self.stopwatch.lap(cx.now) {
            Some(elapsed) => self.order(cx, Order::Elapse(elapsed)),
            None => self.pause_clock(cx),
        }
        if self.is_timed() {
            self.handle.save_clock(cx, CLOCK_SAVE_INTERVAL);
        }
    }

    /// Stops a running clock while the board cannot be played.
    pub(super) fn hold(&mut self, cx: &mut Cx) {
        self.pause_clock(cx);
        self.stopwatch.stop();
    }

    fn pause_clock(&mut self, cx: &mut Cx) {
        if self.is_timed() {
            self.order(cx, Order::Pause(true));
        }
    }

    fn is_timed(&self) -> bool {
        B::next_tick(&self.handle.snapshot()).is_some()
    }

    /// Uses an answer that has come, and asks for the work that the position calls for.
    pub(super) fn run_work(&mut self, cx: &mut Cx) {
        if self.handle.snapshot().paused {
            return;
        }
        if self.work.as_ref().is_some_and(|work| work.unasked) && self.due_job().is_none() {
            self.drop_work(cx);
        }
        let ready = self.work.take_if(|work| work.answer.is_some() && cx.now >= work.not_before);
        if let Some(answer) = ready.and_then(|work| work.answer) {
            let wish = self.board.answer(cx, answer);
            self.board.hinted().into_iter().for_each(|pos| self.input.lead_to(pos));
            self.grant(cx, wish);
        }
        match &self.work {
            Some(work) if work.answer.is_some() => cx.wake_after(work.not_before - cx.now),
            Some(_) => {}
            None => self.due_job().into_iter().for_each(|job| self.start_work(cx, job, true)),
        }
    }

    fn due_job(&self) -> Option<Job> {
        self.board.job(&self.handle.snapshot().view, self.handle.player_seed())
    }

    fn start_work(&mut self, cx: &mut Cx, job: Job, unasked: bool) {
        let not_before =
            cx.now + cx.duration(if unasked { B::COMPUTER_PAUSE_SECONDS } else { 0.0 });
        self.work = Some(Work { ticket: cx.start_job(job), answer: None, unasked, not_before });
    }

    pub(super) fn drop_work(&mut self, cx: &mut Cx) {
        if self.work.take().is_some() {
            cx.platform.send(Outgoing::StopWork);
        }
    }

    pub(super) fn perform(&mut self, cx: &mut Cx, gesture: Gesture) {
        let snapshot = self.handle.snapshot();
        let offered = self.panel(cx, &snapshot).controls;
        let find =
            |wanted: &dyn Fn(&Control) -> bool| offered.iter().find(|c| c.enabled && wanted(c));
        let control = match gesture {
            Gesture::Key(key, modifiers) => {
                find(&|control| Some(control.command) == Command::for_key(key, modifiers))
            }
            _ if snapshot.paused => find(&|control| control.command == Command::Pause),
            Gesture::Confirm(_) => {
                find(&|control| matches!(control.command, Command::Ready | Command::Next))
            }
            Gesture::Press(_) | Gesture::PressRim | Gesture::Inspect(_) => None,
        };
        match (control, gesture) {
            (Some(control), _) => self.obey(cx, control.command),
            (None, Gesture::Press(pos) | Gesture::Confirm(Some(pos))) => {
                self.press(cx, &snapshot, Some(pos))
            }
            (None, Gesture::PressRim) => self.press(cx, &snapshot, None),
            (None, Gesture::Inspect(pos)) => {
                let wish = self.board.inspect(cx, &snapshot.view, pos);
                self.grant(cx, wish);
            }
            (None, Gesture::Confirm(None) | Gesture::Key(..)) => {}
        }
    }

    fn press(&mut self, cx: &mut Cx, snapshot: &Snapshot<View<B>>, cell: Option<Pos>) {
        // An earlier press in the same frame may have changed the board's size.
        let (size, _) = B::shape(cx, &snapshot.view);
        if !snapshot.summary.standing.is_over() {
            let wish = self.board.press(cx, &snapshot.view, cell.filter(|&pos| size.contains(pos)));
            self.grant(cx, wish);
        }
    }

    pub(super) fn obey(&mut self, cx: &mut Cx, command: Command) {
        let before = self.handle.snapshot();
        match command {
            Command::NewGame => self.new_game(cx, self.handle.setup().clone()),
            Command::Restart => self.replace_game(cx, self.handle.restarted()),
            Command::Next => self
                .follow_up(cx, &before.view)
                .into_iter()
                .for_each(|next| self.new_game(cx, next)),
            Command::Levels | Command::Decks | Command::Keep => {
                B::page(self.handle.setup(), command).into_iter().for_each(|page| cx.go(page));
            }
            Command::Replay => cx.go(Go::Replay),
            Command::Pause => {
                self.order(cx, Order::Pause(!before.paused));
                // The click that lifts the pause may be the first of two.
                self.input.cover();
            }
            Command::Undo => self.order(cx, Order::Undo(1)),
            Command::Redo => self.order(cx, Order::Redo),
            Command::Accept | Command::Decline | Command::Leave => {}
            Command::Hint if self.work.is_some() => {}
            Command::Hint
            | Command::Shuffle
            | Command::Rewind
            | Command::Watch
            | Command::Ready
            | Command::Submit
            | Command::Analyse
            | Command::Draw
            | Command::ChangeSides
            | Command::Take(_)
            | Command::AddTwo
            | Command::ChangeLevel
            | Command::GiveUp => {
                let wish = self.board.command(&before.view, command, self.handle.earlier());
                self.grant(cx, wish);
            }
        }
        cx.egui.request_repaint();
    }

    fn grant(&mut self, cx: &mut Cx, wish: Option<Wish<B::Game>>) {
        match wish {
            None => {}
            Some(Wish::Play(seat, intent)) => self.order(cx, Order::Play(seat, intent)),
            Some(Wish::NoteHint) => self.order(cx, Order::NoteHint),
            Some(Wish::Rewind(count)) => self.order(cx, Order::Undo(count)),
            Some(Wish::Start(setup)) => self.new_game(cx, setup),
            Some(Wish::Analyse) => {
                if !self.handle.snapshot().summary.assisted {
                    self.order(cx, Order::NoteHint);
                }
                cx.go(Go::Replay);
            }
            Some(Wish::Work(job)) => self.start_work(cx, job, false),
        }
    }

    /// Sends an order, and shows all that has been reported.
    pub(super) fn order(&mut self, cx: &mut Cx, order: Order<B::Game>) {
        self.handle.send(cx, order);
        while let Some(report) = self.handle.next_report() {
            match report {
                Report::Happened { before, events } => {
                    if !events.is_empty() {
                        self.board.react(cx, &before.view, events);
                    }
                    self.settle(cx, before.summary);
                }
                Report::Jumped { before } => {
                    (self.board, self.celebration) = Default::default();
                    cx.play(Sound::Select);
                    self.settle(cx, before.summary);
                }
                Report::Illegal(intent) => self.board.refused(cx, &intent),
                Report::Failed(code) => cx.toast(cx.text.refusal(code)),
            }
        }
    }

    /// What follows any change to the game.
    fn settle(&mut self, cx: &mut Cx, before: Summary) {
        self.drop_work(cx);
        let snapshot = self.handle.snapshot();
        let Snapshot { ref view, summary, .. } = snapshot;
        if summary.assisted && !before.assisted && B::keeps_results(view) {
            cx.toast(cx.text.get("assisted-help"));
        }
        let Some(outcome) = summary.standing.outcome.filter(|_| !before.standing.is_over()) else {
            return;
        };
        let (name, follow_up) = (cx.settings.player.clone(), self.follow_up(cx, view));
        // Where the game leads on, Enter must go there, and the hall too.
        self.wants_name = name.is_empty() && follow_up.is_none();
        follow_up.iter().for_each(|setup| Self::remember(cx, setup));
        self.order(cx, Order::Rename(name));
        B::finished(cx, &snapshot);
        if B::is_victory(view, outcome) || self.place(&summary) == Some(1) {
            cx.play(Sound::Win);
            self.celebration.confetti(cx.now);
        } else {
            cx.play(Sound::Lose);
        }
    }

    fn follow_up(&self, cx: &Cx, view: &View<B>) -> Option<Setup<B>> {
        B::follow_up(cx, self.handle.setup(), view)
    }

    /// The result's place in the score table, if it has one.
    pub(super) fn place(&self, summary: &Summary) -> Option<usize> {
        self.rivals.as_ref()?.place_of(summary)
    }

    /// The game's own panel, with the controls that every game has.
    pub(super) fn panel(&self, cx: &Cx, snapshot: &Snapshot<View<B>>) -> Panel {
        let Summary { standing, assisted, .. } = snapshot.summary;
        let own = (standing.ranks() && !assisted).then_some(standing.score);
        let best = self.rivals.as_ref().and_then(ScoreTable::best).max(own);
        let mut panel = self.board.panel(cx, snapshot, best);
        let (over, paused) = (standing.is_over(), snapshot.paused);
        panel.assisted = assisted && B::keeps_results(&snapshot.view);
        if paused {
            panel.hide_position();
        }
        if over {
            panel.controls.retain(|control| {
                matches!(control.command, Command::Undo | Command::Levels | Command::ChangeLevel)
                    && control.enabled
            });
        }
        let before_last = match (over, paused) {
            (true, _) => Control::new(Command::Replay),
            (false, true) => Control::new(Command::Pause).labelled("resume").primary(true),
            (false, false) => Control::new(Command::Pause),
        };
        let next =
            self.follow_up(cx, &snapshot.view).map(|_| Control::new(Command::Next).primary(true));
        let new_game = Control::new(Command::NewGame).primary(over && next.is_none());
        let new_game = if over { new_game.labelled("play-again") } else { new_game };
        panel.controls.extend([before_last, Control::new(Command::Restart), new_game]);
        panel.controls.extend(next);
        B::annotate(cx, self.handle.setup(), snapshot, &mut panel);
        panel
    }
}
