//! The board of Memory Go.

use gridhall_memory::{Action as Intent, Click, Event, MISS_PENALTY, Mode, Phase, Region, View};
use gridhall_play::prelude::*;
use gridhall_play::teaching::Teaching;

use crate::{MemoryUi, panel};

/// The last seconds of the study are counted aloud.
const TICKING_SECONDS: Millis = 3;
/// Go leaves out I, which looks too much like J.
pub const GO_LETTERS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
/// Wide, or the sixteen stones of the first levels would be huge.
const FLASH_RIM: f32 = 0.6;

/// A point and what is on it, for a screen reader.
pub fn describe_point(text: &Text, size: Size, pos: Pos, content: &str) -> String {
    say!(text, "point", point = goban::point_name(GO_LETTERS, size, pos), content = content)
}

/// A board of which only the square `window` is shown.
pub fn cropped(cx: &Cx, size: Size, window: Region) -> Geometry {
    let window = Some((window.min, Size::square(window.span() as u8)));
    Geometry { window, ..Geometry::new(size, goban::rim(cx), Aim::Nearest) }
}

#[derive(Default)]
pub struct MemoryBoard {
    /// The point that changed last, and when.
    pub(crate) latest: Option<(Pos, f64)>,
    last_tick: Option<Millis>,
    pub(crate) effects: Effects,
}

pub fn is_flash(view: &View) -> bool {
    matches!(view.mode, Mode::Flash { .. })
}

fn is_rebuild(view: &View) -> bool {
    matches!(view.mode, Mode::Rebuild { .. })
}

fn is_rebuilding(view: &View) -> bool {
    is_rebuild(view) && view.phase == Phase::Recall
}

/// In Flash, every point that shows no white stone holds a black one.
pub fn stone_at(view: &View, pos: Pos) -> Option<Stone> {
    view.stones.piece(pos).or(is_flash(view).then_some(Stone::Black))
}

/// The wrong clicks that are on show. In a sequence they go once their move is found.
pub fn crosses(view: &View) -> Vec<Pos> {
    let misses = view.clicks.iter().filter(|click| click.found.is_none());
    match &view.mode {
        Mode::Sequence { tries, .. } if view.review.is_none() => tries.clone(),
        _ => misses.map(|click| click.pos).collect(),
    }
}

fn play(action: Intent) -> Option<Action<MemoryUi>> {
    Some(Action::Play(Seat::FIRST, action))
}

impl BoardView<MemoryUi> for MemoryBoard {
    fn geometry(cx: &Cx, view: &View) -> Geometry {
        let rim = if is_flash(view) { FLASH_RIM } else { goban::rim(cx) };
        let window = Some((view.window().min, Size::square(view.window().span() as u8)));
        let whole = Geometry::new(view.stones.size(), rim, Aim::Nearest);
        Geometry { window, takes_long_press: is_rebuilding(view), ..whole }
    }

    fn paint_ground(canvas: &Canvas) {
        goban::paint_board(canvas);
    }

    fn paint_pieces(&mut self, canvas: &Canvas, scene: &Scene<MemoryUi>) {
        self.paint(canvas, &scene.snapshot.view, scene.target);
        self.effects.paint(canvas);
    }

    fn describe(&self, Cx { text, .. }: &Cx, scene: &Scene<MemoryUi>, pos: Pos) -> String {
        let view = &scene.snapshot.view;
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
                let name = |index: usize| say!(text, "memory-move-number", number = index + 1);
                parts.extend(index.map(name));
            }
            _ => {}
        }
        parts.extend(crosses(view).contains(&pos).then(|| text.get("memory-miss")));
        describe_point(text, view.stones.size(), pos, &parts.join(" · "))
    }

    fn press(&mut self, _: &mut Cx, view: &View, cell: Option<Pos>) -> Option<Action<MemoryUi>> {
        let pos = cell?;
        play(match view.stones[pos] {
            _ if !is_rebuild(view) => Intent::Pick(pos),
            None => Intent::Put(pos, Some(Stone::Black)),
            Some(Stone::Black) => Intent::Put(pos, Some(Stone::White)),
            Some(Stone::White) => Intent::Put(pos, None),
        })
    }

    fn inspect(&mut self, _: &mut Cx, view: &View, pos: Pos) -> Option<Action<MemoryUi>> {
        let stone = Some(Stone::White).filter(|&white| view.stones.piece(pos) != Some(white));
        play(Intent::Put(pos, stone)).filter(|_| is_rebuilding(view))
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
                    if !is_flash(before) && !before.untimed {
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

    fn teach(&self, snapshot: &crate::Snapshot) -> Teaching {
        crate::first_minute::teach(&snapshot.view)
    }

    fn update(&mut self, cx: &mut Cx, Scene { snapshot, .. }: &Scene<MemoryUi>) {
        let Snapshot { view, summary, .. } = snapshot;
        let (Phase::Study { until, .. }, false) = (view.phase, is_flash(view) || view.untimed)
        else {
            return;
        };
        let second = until.saturating_sub(summary.time).div_ceil(1000);
        if second <= TICKING_SECONDS && self.last_tick.replace(second) != Some(second) {
            cx.play(Sound::Tick);
        }
    }
}
