//! A game of Gomoku at the table.

use egui::{Painter, Rect, Ui};
use gridhall_catalog::scores::suggested_level;
use gridhall_catalog::storage::{Reply, Request};
use gridhall_core::{Game, GameKind, Millis, Outcome, Pos, Seat, Size, Snapshot, Stone};
use gridhall_gomoku::{Action, Event, Foul, Gomoku, Setup, Swap2, View};
use gridhall_text::{Text, say};

use super::{custom, paint, panel};
use crate::board::{Aim, Canvas, Pose, goban};
use crate::context::Cx;
use crate::screen::Go;
use crate::table::{Board, Command, Panel, Scene, Wish};
use crate::theme::ink;
use crate::widgets::Link;
use crate::{Answer, Expected, Job, Sound};

/// A level is suggested from the results among so many of the last games.
const RECENT_GAMES: usize = 40;

#[derive(Default)]
pub struct GomokuBoard {
    /// When the last stone was played, if it was just now.
    placed: Option<f64>,
    /// Swap2 has just settled the colours, and the player has not been told.
    is_newly_seated: bool,
    /// It has been pressed once, and asks to be pressed again.
    pub(super) unconfirmed: Option<Command>,
    pub(super) hint: Option<Pos>,
    /// Why the point under the pointer is forbidden.
    pub(super) foul: Option<Foul>,
    /// The stones of the threats to warn of, once they have been looked for.
    pub(super) threats: Option<Vec<Pos>>,
    pub(super) suggested_level: Option<u8>,
}

/// Against the computer a person always acts from the first seat, even out of turn.
fn acting_seat(view: &View) -> Seat {
    if view.setup.computer.is_some() { Seat::FIRST } else { view.actor() }
}

pub fn awaits_stone(view: &View) -> bool {
    view.ending.is_none()
        && view.computer_to_move().is_none()
        && !view.swap2.is_some_and(Swap2::is_choice)
}

impl Board for GomokuBoard {
    type Game = Gomoku;

    const AIM: Aim = Aim::Within(0.45);
    const COVER: usize = 0;
    const PAGES: &[Link] = &[("study-board", "", Go::Arrange(None))];
    const LINKS: &[Link] = &[("puzzles", "", Go::Puzzles)];
    const MORE: &[Link] = &[("copy-game", "Ctrl+C", Go::Copy), ("paste-game", "Ctrl+V", Go::Paste)];
    const EXPECTS: Option<Expected> = Some(Expected::Gomoku);

    fn shape(cx: &Cx, view: &View) -> (Size, f32) {
        (view.position.stones.size(), goban::rim(cx))
    }

    fn paint_ground(canvas: &Canvas) {
        goban::paint_board(canvas);
    }

    fn update(&mut self, cx: &mut Cx, Snapshot { view, .. }: &Snapshot<View>) {
        if std::mem::take(&mut self.is_newly_seated) {
            let stone = cx.text.stone(view.setup.first_seat);
            cx.toast(match view.setup.computer {
                Some(_) => say!(cx.text, "gomoku-seated-as", stone = stone),
                None => cx.text.get("gomoku-seated"),
            });
        }
        let warns = cx.settings.gomoku_warnings && awaits_stone(view);
        self.threats =
            warns.then(|| self.threats.take().unwrap_or_else(|| view.position.threats()));
    }

    fn paint_pieces(&mut self, canvas: &Canvas, scene: &Scene<Self>) {
        let view @ View { position, moves, .. } = &scene.snapshot.view;
        for &pos in self.threats.iter().flatten() {
            canvas.glow(canvas.centre(pos), 1.9, ink::HINT);
        }
        paint::stones(canvas, position, moves, self.placed, canvas.cx.settings.move_numbers);
        let target = scene.target.filter(|_| awaits_stone(view));
        self.foul = target.and_then(|pos| position.foul(pos));
        if view.ending.is_none() {
            paint::choices(canvas, position, target);
        }
        self.hint.iter().for_each(|&pos| paint::hint(canvas, pos, position.to_move));
    }

    fn paint_lesson(painter: &Painter, cx: &Cx, area: Rect, lesson: usize) {
        let diagram = [
            "....... .....X. ..OOX.. .O.X... ..X.O.. .X..... .......",
            "....... ...X... ..X.... .?OOO?. ...X... ....... .......",
            "....... .O..... ..XX?.. ..O.X.. ...OX.. ..O.... .......",
        ][lesson];
        let (canvas, symbols) = goban::paint_diagram(painter, cx, area, diagram);
        for (pos, _) in symbols.iter().filter(|(_, symbol)| **symbol == '?') {
            goban::paint_stone(&canvas, pos, Stone::Black, Pose::REST.faded(0.4));
            goban::paint_ring(&canvas, pos, ink::MARK);
        }
        if lesson == 0 {
            paint::five(&canvas, Pos::new(5, 1), Pos::new(1, 5), 1.0);
        }
    }

    fn describe(&self, cx: &Cx, view: &View, pos: Pos) -> String {
        paint::describe(&cx.text, &view.position, pos)
    }

    fn panel(&self, cx: &Cx, snapshot: &Snapshot<View>, _: Option<u32>) -> Panel {
        panel::panel(&cx.text, snapshot, self)
    }

    fn annotate(_: &Cx, _: &Setup, snapshot: &Snapshot<View>, panel: &mut Panel) {
        panel::arrange_controls(&snapshot.view, &mut panel.controls);
    }

    fn press(&mut self, cx: &mut Cx, view: &View, cell: Option<Pos>) -> Option<Wish<Gomoku>> {
        self.unconfirmed = None;
        let pos =
            cell.filter(|&pos| awaits_stone(view) && paint::permits(cx, &view.position, pos))?;
        Some(Wish::Play(acting_seat(view), Action::Place(pos)))
    }

    fn react(&mut self, cx: &mut Cx, before: &View, events: Vec<Event>) {
        *self = Self::default();
        for event in events {
            match event {
                Event::Placed(_) => {
                    self.placed = Some(cx.now);
                    cx.play(Sound::Place);
                }
                Event::Seated if before.swap2.is_some() => {
                    self.is_newly_seated = true;
                    cx.play(Sound::Select);
                }
                Event::Seated | Event::AddsTwo => cx.play(Sound::Select),
                Event::Ended => {}
            }
        }
    }

    fn command(
        &mut self,
        view: &View,
        command: Command,
        earlier: impl Iterator<Item = View>,
    ) -> Option<Wish<Gomoku>> {
        let is_sure = self.unconfirmed.replace(command) == Some(command);
        let play = |action| Some(Wish::Play(acting_seat(view), action));
        match command {
            Command::Hint => Some(Wish::Work(Job::GomokuHint(view.position.clone()))),
            Command::Analyse => Some(Wish::Analyse),
            Command::Draw if view.setup.computer.is_some() => {
                Some(Wish::Work(Job::GomokuDraw(view.clone())))
            }
            Command::Draw if is_sure => play(Action::Draw),
            Command::GiveUp if is_sure => play(Action::Resign),
            Command::ChangeSides => play(Action::ChangeSides),
            Command::Take(stone) => play(Action::Take(stone)),
            Command::AddTwo => play(Action::AddTwo),
            Command::ChangeLevel => {
                let setup =
                    Self::setup_now(view).copied().or_else(|| Some(earlier.last()?.setup))?;
                Some(Wish::Start(Setup { computer: self.suggested_level, ..setup }))
            }
            _ => None,
        }
    }

    fn cancel(&mut self) -> bool {
        matches!(self.unconfirmed.take(), Some(Command::GiveUp | Command::Draw))
    }

    fn job(&self, view: &View, seed: u64) -> Option<Job> {
        view.computer_to_move().map(|_| Job::GomokuTurn { view: view.clone(), seed })
    }

    fn hinted(&self) -> Option<Pos> {
        self.hint
    }

    fn answer(&mut self, cx: &mut Cx, answer: Answer) -> Option<Wish<Gomoku>> {
        match answer {
            Answer::GomokuTurn(action) => Some(Wish::Play(Seat::SECOND, action?)),
            Answer::GomokuDraw(true) => Some(Wish::Play(Seat::SECOND, Action::Draw)),
            Answer::GomokuDraw(false) => {
                cx.toast(cx.text.get("gomoku-draw-declined"));
                None
            }
            Answer::GomokuHint(pos) => {
                self.hint = pos;
                pos.map(|_| Wish::NoteHint)
            }
            _ => None,
        }
    }

    fn next_tick(Snapshot { view, summary, .. }: &Snapshot<View>) -> Option<Millis> {
        let left = view.clocks?.deadline()?.saturating_sub(summary.time);
        Some(1 + left.saturating_sub(1) % 1_000)
    }

    fn finished(cx: &mut Cx, _: &Snapshot<View>) {
        cx.store(Request::History { game: Some(GameKind::Gomoku), most: RECENT_GAMES });
    }

    fn hear(&mut self, reply: &Reply) {
        if let Reply::History(games) = reply {
            self.suggested_level = suggested_level(games);
        }
    }

    /// In Swap2 a set-up's colour tells who opens, and that does not change.
    fn setup_now(view: &View) -> Option<&Setup> {
        (!view.setup.swap2).then_some(&view.setup)
    }

    fn actor(view: &View) -> Seat {
        view.actor()
    }

    fn keeps_results(view: &View) -> bool {
        view.setup.computer.is_some()
    }

    fn is_victory(view: &View, outcome: Outcome) -> bool {
        match outcome {
            Outcome::Won(seat) => seat == Seat::FIRST || view.setup.computer.is_none(),
            _ => false,
        }
    }

    fn mode_note(text: &Text, setup: &Setup) -> String {
        match setup.computer {
            Some(level) => text.get(&format!("gomoku-level-{level}")),
            None => text.get(&format!("gomoku-{}", setup.rule)),
        }
    }

    fn modes() -> Vec<Setup> {
        let default = Gomoku::PRESETS[0].1;
        Setup::LEVELS
            .map(Some)
            .chain([None])
            .map(|computer| Setup { computer, ..default })
            .collect()
    }

    fn custom(current: &Setup) -> Option<Setup> {
        Some(*current)
    }

    fn edit_custom(ui: &mut Ui, text: &Text, setup: &mut Setup) {
        custom::edit(ui, text, setup);
    }
}
