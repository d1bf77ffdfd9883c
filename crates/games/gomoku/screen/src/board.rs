//! The board of a game of Gomoku.

use gridhall_gomoku::{Action as Intent, Ending, Event, Foul, Refusal, Step, ThreatRow, View};
use gridhall_play::prelude::*;
use gridhall_play::teaching::Teaching;

use crate::coach::Doubt;
use crate::controls::Command;
use crate::opening_steps::{self, Draft};
use crate::{GomokuUi, opponents, paint};

#[derive(Default)]
pub struct GomokuBoard {
    /// When the last stone was played, if it was just now.
    placed: Option<f64>,
    /// The view before a choice of colours that the player has not been told of.
    before_choice: Option<View>,
    is_coached: bool,
    pub(crate) doubt: Option<Doubt>,
    pub(crate) draft: Draft,
    /// The command has been given once, and asks to be given again.
    pub(crate) unconfirmed: Option<Command>,
    pub(crate) hint: Option<Pos>,
    /// Why the point under the pointer is forbidden.
    pub(crate) foul: Option<Foul>,
    /// The threats to warn of, once they have been looked for.
    pub(crate) threats: Option<Vec<ThreatRow>>,
}

/// Against the computer a person always acts from the first seat, even out of turn.
pub fn acting_seat(view: &View) -> Seat {
    if view.setup.computer.is_some() { Seat::FIRST } else { view.actor() }
}

pub fn awaits_person(view: &View) -> bool {
    view.ending.is_none() && view.computer_to_move().is_none()
}

fn is_offering(view: &View) -> bool {
    matches!(view.step(), Some(Step::Offer(_)))
}

/// Why a press on `pos` would do nothing.
fn refusal(view: &View, pos: Pos) -> Option<Refusal> {
    let is_offer = is_offering(view) && view.position.stones.is_free(pos);
    view.check_point(pos).err().filter(|_| !is_offer)
}

fn tell_colours(cx: &mut Cx, view: &View, before: &View) {
    let (text, own) = (&cx.text, view.setup.first_seat);
    let (stone, has_swapped) = (text.stone(own), before.setup.first_seat != own);
    let chooser = before.computer_to_move().map(|level| opponents::name(text, level));
    cx.toast(match (view.setup.computer, chooser, has_swapped) {
        (_, Some(name), true) => say!(text, "gomoku-they-swapped", name = name, stone = stone),
        (_, Some(name), false) => say!(text, "gomoku-they-stayed", name = name, stone = stone),
        (Some(_), None, _) => say!(text, "gomoku-you-play", stone = stone),
        (None, None, true) => text.get("gomoku-swapped"),
        (None, None, false) => text.get("gomoku-stayed"),
    });
}

impl BoardView<GomokuUi> for GomokuBoard {
    fn geometry(cx: &Cx, view: &View) -> Geometry {
        let geometry = paint::geometry(cx, &view.position);
        // A mark is easily taken back, so it needs no second tap.
        if is_offering(view) { Geometry { aim: Aim::Cell, ..geometry } } else { geometry }
    }

    fn paint_ground(canvas: &Canvas) {
        paint::board(canvas);
    }

    fn update(&mut self, cx: &mut Cx, scene: &Scene<GomokuUi>) {
        let view = &scene.snapshot.view;
        self.before_choice.take().iter().for_each(|before| tell_colours(cx, view, before));
        self.is_coached = scene.game.is_coached(view);
        self.doubt.take_if(|_| !self.is_coached);
        let warns = (self.is_coached || *scene.game.warnings.get())
            && awaits_person(view)
            && view.opening.is_none();
        self.threats =
            warns.then(|| self.threats.take().unwrap_or_else(|| view.position.rows_to_answer()));
    }

    fn paint_pieces(&mut self, canvas: &Canvas, scene: &Scene<GomokuUi>) {
        let view @ View { position, moves, .. } = &scene.snapshot.view;
        if view.ending.is_none() {
            opening_steps::paint_area(canvas, view);
        }
        let fouled = moves.last().filter(|_| matches!(view.ending, Some(Ending::Foul(_))));
        let foul_rows = fouled.map(|&pos| position.rows_through(pos));
        for ThreatRow { stones, .. } in self.threats.iter().chain(&foul_rows).flatten() {
            paint::row(canvas, [stones[0], stones[stones.len() - 1]]);
        }
        paint::stones(canvas, position, moves, self.placed, *scene.game.move_numbers.get());
        fouled.into_iter().for_each(|&pos| paint::cross(canvas, pos, ink::HINT));
        let target = scene.target.filter(|_| awaits_person(view));
        // Where a foul loses, seeing it is part of the game.
        let shows_fouls = !view.setup.fouls_lose;
        self.foul = target.and_then(|pos| position.foul(pos)).filter(|_| shows_fouls);
        if view.ending.is_none() && shows_fouls {
            paint::choices(canvas, position, None);
        }
        if let Some(pos) = target.filter(|&pos| refusal(view, pos).is_none()) {
            goban::paint_stone(canvas, pos, position.to_move, Pose::REST.faded(0.5));
        }
        self.draft.paint(canvas, view);
        self.doubt.iter().for_each(|doubt| doubt.paint(canvas, position.to_move));
        self.hint.iter().for_each(|&pos| paint::hint(canvas, pos, position.to_move));
    }

    fn describe(&self, cx: &Cx, scene: &Scene<GomokuUi>, pos: Pos) -> String {
        let (text, view) = (&cx.text, &scene.snapshot.view);
        let content = match self.draft.number_of(view, pos) {
            Some(number) => say!(text, "point-offered", number = number),
            None if view.setup.fouls_lose => goban::describe(text, view.position.stones.piece(pos)),
            None => return paint::describe(text, &view.position, pos),
        };
        paint::describe_as(text, &view.position, pos, content)
    }

    fn objection(text: &Text, view: &View, cell: Pos) -> Option<String> {
        let refusal = refusal(view, cell)?;
        paint::objection(text, &view.position, cell)
            .or_else(|| Some(paint::refusal_words(text, refusal)))
    }

    fn press(&mut self, cx: &mut Cx, view: &View, cell: Option<Pos>) -> Option<Action<GomokuUi>> {
        (self.unconfirmed, self.doubt) = (None, None);
        let pos = cell.filter(|&pos| awaits_person(view) && view.position.stones.is_free(pos))?;
        if let Some(objection) = Self::objection(&cx.text, view, pos) {
            cx.play(Sound::Refuse);
            cx.toast(objection);
        } else if is_offering(view) {
            self.draft.toggle(cx, view, pos);
        } else if let Some(doubt) = self.is_coached.then(|| Doubt::of(view, pos)).flatten() {
            self.doubt = Some(doubt);
            cx.play(Sound::Select);
        } else {
            return Some(Action::Play(acting_seat(view), Intent::Place(pos)));
        }
        None
    }

    fn react(&mut self, cx: &mut Cx, before: &View, events: Vec<Event>) {
        *self = Self { is_coached: self.is_coached, ..Self::default() };
        for event in events {
            match event {
                Event::Placed(pos) => {
                    if let (Some(Step::Pick), Some(level)) =
                        (before.step(), before.computer_to_move())
                    {
                        let name = opponents::name(&cx.text, level);
                        let point = paint::name(&before.position, pos);
                        cx.toast(say!(cx.text, "gomoku-they-kept", name = name, point = point));
                    }
                    self.placed = Some(cx.now);
                    cx.play(Sound::Place);
                }
                Event::Seated if before.opening.is_some() => {
                    self.before_choice = Some(before.clone());
                    cx.play(Sound::Select);
                }
                Event::Passed if before.setup.computer.is_some() && awaits_person(before) => {
                    cx.toast(cx.text.get("gomoku-you-passed"));
                }
                Event::Ended => {}
                _ => cx.play(Sound::Select),
            }
        }
    }

    fn teach(&self, snapshot: &crate::Snapshot) -> Teaching {
        crate::first_minute::teach(self, &snapshot.view)
    }

    fn hinted(&self) -> Option<Pos> {
        self.hint
    }
}
