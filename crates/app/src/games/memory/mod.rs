//! Memory Go on the screen.

mod custom;
mod decks;
mod keep;
mod lessons;
mod library;
mod marks;
mod paint;
mod panel;
mod picker;
mod progress;

use egui::{Painter, Rect, Ui};
use gridhall_core::{Millis, Outcome, Pos, Seat, Session, Size, Snapshot, Stone};
use gridhall_memory::{
    Action, Click, Event, MISS_PENALTY, Memory, Mode, Phase, Scatter, Setup, View, trainer,
};
use gridhall_text::{Text, say};

pub use self::decks::DecksPage;
pub use self::keep::KeepPage;
pub use self::library::Library;
pub use self::picker::Picker;
pub use self::progress::show_progress;
use crate::board::goban::{self, GO_LETTERS};
use crate::board::{Aim, Canvas, Effects};
use crate::context::Cx;
use crate::screen::Go;
use crate::table::{Board, Command, Dealt, Panel, Scene, Wish};
use crate::theme::ink;
use crate::widgets::Link;
use crate::{Settings, Sound};

/// The last seconds of the study are counted aloud.
const TICKING_SECONDS: Millis = 3;
/// How often the countdown's bar moves.
const COUNTDOWN_STEP: Millis = 50;
/// Wide, or the sixteen stones of the first levels would be huge.
const FLASH_RIM: f32 = 0.6;

#[derive(Default)]
pub struct MemoryBoard {
    /// The point that changed last, and when.
    latest: Option<(Pos, f64)>,
    last_tick: Option<Millis>,
    effects: Effects,
}

fn is_flash(view: &View) -> bool {
    matches!(view.mode, Mode::Flash { .. })
}

fn is_rebuild(view: &View) -> bool {
    matches!(view.mode, Mode::Rebuild { .. })
}

/// In Flash, every point that shows no white stone holds a black one.
fn stone_at(view: &View, pos: Pos) -> Option<Stone> {
    view.stones.piece(pos).or(is_flash(view).then_some(Stone::Black))
}

/// The wrong clicks that are on show. In a sequence they go once their move is found.
fn crosses(view: &View) -> Vec<Pos> {
    match &view.mode {
        Mode::Sequence { tries, .. } if view.review.is_none() => tries.clone(),
        _ => view
            .clicks
            .iter()
            .filter(|click| click.found.is_none())
            .map(|click| click.pos)
            .collect(),
    }
}

fn play(action: Action) -> Option<Wish<Memory>> {
    Some(Wish::Play(Seat::FIRST, action))
}

impl Board for MemoryBoard {
    type Game = Memory;

    const AIM: Aim = Aim::Nearest;
    const COVER: usize = 1;
    const LESSONS: usize = lessons::COUNT;
    const PAGES: &[Link] = &[("decks", "", Go::Decks), ("library", "", Go::Library)];

    fn shape(cx: &Cx, view: &View) -> (Size, f32) {
        (view.stones.size(), if is_flash(view) { FLASH_RIM } else { goban::rim(cx) })
    }

    fn window(view: &View) -> Option<(Pos, Size)> {
        Some((view.window().min, Size::square(view.window().span() as u8)))
    }

    fn paint_ground(canvas: &Canvas) {
        goban::paint_board(canvas);
    }

    fn paint_pieces(&mut self, canvas: &Canvas, scene: &Scene<Self>) {
        self.paint(canvas, &scene.snapshot.view, scene.target);
        self.effects.paint(canvas);
    }

    fn paint_lesson(painter: &Painter, cx: &Cx, area: Rect, lesson: usize) {
        lessons::paint(painter, cx, area, lesson);
    }

    fn describe(&self, Cx { text, .. }: &Cx, view: &View, pos: Pos) -> String {
        let mut parts = vec![goban::describe(text, stone_at(view, pos))];
        match &view.mode {
            Mode::Colours { grey, .. } if grey.contains(&pos) => {
                parts = vec![text.get("memory-grey")]
            }
            Mode::Rebuild { verdicts } => {
                let verdict = verdicts.iter().find(|verdict| verdict.0 == pos);
                parts.extend(verdict.map(|&(_, verdict)| panel::verdict_name(text, verdict)));
            }
            Mode::Sequence { played, .. } => {
                let index = played.iter().rposition(|step| step.pos == pos);
                parts.extend(
                    index.map(|index| say!(text, "memory-move-number", number = index + 1)),
                );
            }
            _ => {}
        }
        parts.extend(crosses(view).contains(&pos).then(|| text.get("memory-miss")));
        let point = goban::point_name(GO_LETTERS, view.stones.size(), pos);
        say!(text, "point", point = point, content = parts.join(" · "))
    }

    fn panel(&self, cx: &Cx, snapshot: &Snapshot<View>, best: Option<u32>) -> Panel {
        panel::panel(&cx.text, snapshot, best)
    }

    fn annotate(cx: &Cx, setup: &Setup, snapshot: &Snapshot<View>, panel: &mut Panel) {
        progress::annotate(cx, &snapshot.view, panel);
        if let Setup::Shape(drill) = setup {
            decks::annotate(cx, drill, &snapshot.view, panel);
        }
    }

    fn press(&mut self, _: &mut Cx, view: &View, cell: Option<Pos>) -> Option<Wish<Memory>> {
        let pos = cell?;
        play(match view.stones[pos] {
            _ if !is_rebuild(view) => Action::Pick(pos),
            None => Action::Put(pos, Some(Stone::Black)),
            Some(Stone::Black) => Action::Put(pos, Some(Stone::White)),
            Some(Stone::White) => Action::Put(pos, None),
        })
    }

    fn inspects(view: &View) -> bool {
        is_rebuild(view) && view.phase == Phase::Recall
    }

    fn inspect(&mut self, _: &mut Cx, view: &View, pos: Pos) -> Option<Wish<Memory>> {
        let stone = Some(Stone::White).filter(|&white| view.stones.piece(pos) != Some(white));
        play(Action::Put(pos, stone)).filter(|_| Self::inspects(view))
    }

    fn react(&mut self, cx: &mut Cx, before: &View, events: Vec<Event>) {
        for event in events {
            match event {
                Event::Judged(Click { pos, found: Some(_), .. }) | Event::Placed(pos) => {
                    self.latest = Some((pos, cx.now));
                    cx.play(Sound::Place);
                }
                Event::Judged(Click { pos, found: None, .. }) => {
                    self.latest = Some((pos, cx.now));
                    cx.play(Sound::Refuse);
                    self.effects.shake(cx.now, pos);
                    if !is_flash(before) {
                        let penalty = say!(cx.text, "seconds", seconds = MISS_PENALTY / 1000);
                        self.effects.float(cx.now, pos, format!("+{penalty}"), ink::MISS);
                    }
                }
                Event::Shown | Event::Hidden | Event::Lifted => cx.play(Sound::Select),
                Event::Passed => cx.play(Sound::Clear),
                Event::NewLevel => *self = Self::default(),
                Event::Submitted | Event::GaveUp => {}
            }
        }
    }

    fn update(&mut self, cx: &mut Cx, snapshot: &Snapshot<View>) {
        let (Phase::Study { until, .. }, false) = (snapshot.view.phase, is_flash(&snapshot.view))
        else {
            return;
        };
        let second = until.saturating_sub(snapshot.summary.time).div_ceil(1000);
        if second <= TICKING_SECONDS && self.last_tick.replace(second) != Some(second) {
            cx.play(Sound::Tick);
        }
    }

    fn command(
        &mut self,
        _: &View,
        command: Command,
        _: impl Iterator<Item = View>,
    ) -> Option<Wish<Memory>> {
        match command {
            Command::Ready => play(Action::Ready),
            Command::Submit => play(Action::Submit),
            Command::GiveUp => play(Action::GiveUp),
            _ => None,
        }
    }

    fn page(setup: &Setup, command: Command) -> Option<Go> {
        match (setup, command) {
            (Setup::Shape(drill), Command::Keep) => Some(Go::Keep(Box::new(drill.clone()))),
            _ => Some(Go::Decks),
        }
    }

    fn next_tick(Snapshot { view, summary, .. }: &Snapshot<View>) -> Option<Millis> {
        match (is_flash(view), view.phase) {
            (false, Phase::Study { .. }) => Some(COUNTDOWN_STEP),
            (false, _) => Some(1000 - summary.time.saturating_sub(view.hidden_at) % 1000),
            // Answering is not timed in Flash.
            (true, Phase::Recall) => None,
            (true, _) => Some(1000),
        }
    }

    fn is_victory(view: &View, outcome: Outcome) -> bool {
        match (outcome, &view.review) {
            (Outcome::Practised, Some(review)) => review.is_passed(),
            _ => matches!(outcome, Outcome::Won(_)),
        }
    }

    fn deal(settings: &Settings, setup: Setup, seed: u64) -> Dealt<Self> {
        let Setup::Trainer(setup) = setup else { return Session::new(setup, seed) };
        let stones = settings.trainer_stones.get(&setup.size).copied();
        trainer::round(setup, stones.unwrap_or(trainer::FIRST_COUNT), seed)
    }

    fn finished(cx: &mut Cx, Snapshot { view, summary, .. }: &Snapshot<View>) {
        if matches!(view.mode, Mode::Trainer(_)) && !summary.assisted {
            cx.settings.trainer_stones.insert(view.stones.size().rows, trainer::next_count(view));
        }
        cx.refresh_practice();
    }

    fn follow_up(cx: &Cx, setup: &Setup, view: &View) -> Option<Setup> {
        let (Setup::Shape(drill), Some(_)) = (setup, &view.review) else { return None };
        Some(Setup::Shape(cx.practice.decks.after(drill, cx.today())?.drill.clone()))
    }

    fn is_mode(setup: &Setup) -> bool {
        !matches!(setup, Setup::Shape(_))
    }

    fn custom(current: &Setup) -> Option<Setup> {
        let is_editable = !matches!(current, Setup::Flash | Setup::Shape(_));
        let is_find_preset = matches!(current, Setup::Find(_)) && Self::modes().contains(current);
        Some(if is_editable && !is_find_preset {
            current.clone()
        } else {
            Setup::Find(Scatter::CUSTOM)
        })
    }

    fn edit_custom(ui: &mut Ui, text: &Text, setup: &mut Setup) {
        custom::edit(ui, text, setup);
    }
}
