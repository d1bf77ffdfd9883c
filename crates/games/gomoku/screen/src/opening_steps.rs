//! An opening rule on the screen: whose choice it is, what it is, and where a stone may go.

use gridhall_gomoku::{
    Action as Intent, Area, Branch, OpeningRule, Refusal, Step, View, equivalent_points,
};
use gridhall_play::prelude::*;

use crate::board::acting_seat;
use crate::controls::{Command, Controls};
use crate::paint;

const USUAL_COUNT: u8 = 2;

/// What the player has chosen so far, and not yet sent.
#[derive(Default)]
pub struct Draft {
    pub count: Option<u8>,
    offers: Vec<Pos>,
}

pub fn rule_name(text: &Text, rule: OpeningRule) -> String {
    text.get(&format!("opening-rule-{rule}"))
}

fn offers_due(view: &View) -> Option<usize> {
    view.opening.as_ref()?.offers_due()
}

/// `actor` is the name of whoever acts, unless that is the player who reads it.
pub fn title(text: &Text, view: &View, actor: Option<&str>) -> String {
    let (number, side) = (view.moves.len() + 1, view.area().side(view.moves.len()).unwrap_or(0));
    let task = match view.step() {
        Some(Step::Place { area: Area::Anywhere, .. }) | None => {
            say!(text, "task-anywhere", number = number)
        }
        Some(Step::Place { .. }) if side == 1 => text.get("task-centre"),
        Some(Step::Place { area: Area::Central, .. }) => {
            say!(text, "task-inside", number = number, side = side)
        }
        Some(Step::Place { .. }) => say!(text, "task-outside", number = number, side = side),
        Some(Step::Choose { .. }) if view.setup.opening == OpeningRule::Swap2 => {
            text.get("task-colour")
        }
        Some(Step::Choose { branch: None, .. }) => text.get("task-swap"),
        Some(Step::Choose { .. }) => text.get("task-swap-or-ten"),
        Some(Step::Declare { .. }) => text.get("task-declare"),
        Some(Step::Offer(_)) => say!(text, "task-offer", count = offers_due(view).unwrap_or(0)),
        Some(Step::Pick) => text.get("task-pick"),
    };
    match actor {
        Some(name) => say!(text, "task-theirs", name = name, task = task),
        None => say!(text, "task-yours", task = task),
    }
}

impl Draft {
    /// What the one who acts needs to know besides.
    pub fn details(&self, text: &Text, view: &View) -> String {
        let Some(opening) = &view.opening else { return String::new() };
        let stone = text.stone(view.position.to_move);
        match (opening.step(), opening.count) {
            (Step::Place { until, .. }, _) => {
                let next = opening.after_stone(view.moves.len() + 1).map(|next| next.step());
                let then = match next {
                    _ if until > view.moves.len() + 1 => {
                        say!(text, "task-then-more", number = until)
                    }
                    Some(Step::Choose { .. }) if view.area().side(view.moves.len()) == Some(1) => {
                        text.get("task-then-may-swap")
                    }
                    Some(Step::Choose { .. }) => text.get("task-then-swap"),
                    Some(Step::Declare { .. }) => text.get("task-then-declare"),
                    Some(Step::Offer(_)) => text.get("task-then-offers"),
                    _ => String::new(),
                };
                say!(text, "task-place-note", stone = stone, then = then)
            }
            (Step::Choose { branch: Some((Branch::AddTwo, _)), .. }, _) => {
                text.get("task-add-two-note")
            }
            (Step::Choose { branch: Some(_), .. }, _) => text.get("task-ten-note"),
            (Step::Choose { .. }, Some(count)) => {
                say!(text, "task-swap-count-note", stone = stone, count = count)
            }
            (Step::Choose { .. }, None) => say!(text, "task-swap-note", stone = stone),
            (Step::Declare { .. }, _) => text.get("task-declare-note"),
            (Step::Offer(_), _) => {
                say!(
                    text,
                    "task-offer-note",
                    marked = self.offers.len(),
                    count = offers_due(view).unwrap_or(0)
                )
            }
            (Step::Pick, _) => text.get("task-pick-note"),
        }
    }

    /// The buttons of a step that places no stone.
    pub fn controls(&self, view: &View) -> Option<Controls> {
        let play = |label, intent| {
            Control::new(label, Action::Play(acting_seat(view), intent)).primary(true)
        };
        Some(match view.step()? {
            Step::Choose { by, branch } => {
                let [black, white] = match by {
                    _ if view.setup.opening == OpeningRule::Swap2 => {
                        ["gomoku-take-black", "gomoku-take-white"]
                    }
                    Stone::Black => ["stay-black", "swap-to-white"],
                    Stone::White => ["swap-to-black", "stay-white"],
                };
                let mut controls = vec![
                    play(black, Intent::Take(Stone::Black)),
                    play(white, Intent::Take(Stone::White)),
                ];
                let label =
                    |branch| if branch == Branch::AddTwo { "gomoku-add-two" } else { "offer-ten" };
                controls.extend(branch.map(|(branch, _)| play(label(branch), branch.into())));
                controls
            }
            Step::Declare { most, .. } => {
                let count = self.count.unwrap_or(USUAL_COUNT);
                let change = |label, to| {
                    let control = Control::new(label, Action::Command(Command::Count(to)));
                    Control {
                        keeps_focus: true,
                        repeats: true,
                        ..control.enabled((1..=most).contains(&to))
                    }
                };
                let name = play("declare", Intent::Declare(count)).count(Some(count.into()));
                vec![change("declare-fewer", count - 1), change("declare-more", count + 1), name]
            }
            Step::Offer(_) => {
                let is_ready = Some(self.offers.len()) == offers_due(view);
                vec![
                    play("offer-these", Intent::Offer(self.offers.clone()))
                        .enabled(is_ready)
                        .primary(is_ready),
                ]
            }
            Step::Place { .. } | Step::Pick => return None,
        })
    }

    /// The empty points that are the same as one that is marked.
    fn twins(&self, view: &View) -> Vec<Pos> {
        let same =
            self.offers.iter().flat_map(|&pos| equivalent_points(&view.position.stones, pos));
        same.filter(|pos| !self.offers.contains(pos)).collect()
    }

    /// Marks an empty point as an offer, or takes its mark away.
    pub fn toggle(&mut self, cx: &mut Cx, view: &View, pos: Pos) {
        let fault = match self.offers.iter().position(|&offer| offer == pos) {
            Some(index) => {
                self.offers.remove(index);
                return cx.play(Sound::Select);
            }
            None if self.twins(view).contains(&pos) => {
                paint::refusal_words(&cx.text, Refusal::SymmetricalOffer)
            }
            None if Some(self.offers.len()) == offers_due(view) => cx.text.get("offer-enough"),
            None => {
                self.offers.push(pos);
                return cx.play(Sound::Place);
            }
        };
        cx.play(Sound::Refuse);
        cx.toast(fault);
    }

    /// Which offer `pos` is, from 1.
    pub fn number_of(&self, view: &View, pos: Pos) -> Option<usize> {
        Some(1 + self.offers.iter().chain(view.offers()).position(|&offer| offer == pos)?)
    }

    pub fn paint(&self, canvas: &Canvas, view: &View) {
        for (letter, &pos) in ('A'..).zip(self.offers.iter().chain(view.offers())) {
            goban::paint_stone(canvas, pos, Stone::Black, Pose::scaled(0.86).faded(0.62));
            goban::paint_ring(canvas, pos, ink::FOUND);
            canvas.text(canvas.centre(pos), &letter.to_string(), 0.46, ink::ON_DARK);
        }
        self.twins(view).into_iter().for_each(|pos| paint::cross(canvas, pos, ink::WOOD_LINE));
    }
}

/// Shades where the next stone may not go.
pub fn paint_area(canvas: &Canvas, view: &View) {
    let (area, centre) = (view.area(), view.position.stones.size().centre());
    let Some(side) = area.side(view.moves.len()) else { return };
    let square =
        Rect::from_center_size(canvas.centre(centre), Vec2::splat(canvas.cells(side as f32)));
    let (frame, shade) = (canvas.lattice.frame, Color32::from_black_alpha(56));
    if area == Area::Central {
        let (above, below) = (frame.with_max_y(square.top()), frame.with_min_y(square.bottom()));
        let band = frame.with_min_y(square.top()).with_max_y(square.bottom());
        for part in [above, below, band.with_max_x(square.left()), band.with_min_x(square.right())]
        {
            let painter = canvas.painter.with_clip_rect(part.intersect(canvas.painter.clip_rect()));
            painter.rect_filled(frame, canvas.corner(), shade);
        }
    } else {
        canvas.painter.rect_filled(square, 0.0, shade);
    }
    let colour = if area == Area::Central { ink::FOUND } else { ink::MISS };
    canvas.painter.rect_stroke(square, 0.0, canvas.stroke(0.07, colour), StrokeKind::Middle);
}
