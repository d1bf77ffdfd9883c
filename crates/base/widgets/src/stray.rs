//! Ignores clicks that were meant for something else: the second half of a double click, and a
//! click on a button that has only just come under the pointer.

use egui::response::Flags;
use egui::{Id, PointerButton, Pos2, Response, Ui};

/// A double click takes about this long, and so does stopping a finger that is on its way.
const SECONDS: f64 = 0.45;
const REACH: f32 = 10.0;

/// Where and when a click fell.
#[derive(Clone, Copy)]
pub struct Click(Pos2, f64);

impl Click {
    pub fn latest(ui: &Ui) -> Option<Self> {
        ui.input(|input| Some(Self(input.pointer.interact_pos()?, input.time)))
    }

    /// Whether a click at `pos` and `now` would be the second half of this one.
    pub fn is_doubled_by(self, pos: Pos2, now: f64) -> bool {
        now - self.1 < SECONDS && self.0.distance(pos) < REACH
    }
}

/// A control that `repeats` takes its own double, but not that of a control that it has replaced.
pub fn ignore_double_click(ui: &Ui, response: &mut Response, repeats: bool) {
    let click = Click::latest(ui).filter(|_| response.clicked_by(PointerButton::Primary));
    let Some(click @ Click(pos, now)) = click else { return };
    // In a browser, a second finger's tap comes as a click at the first.
    if ui.input(|input| input.multi_touch().is_some()) {
        return response.flags.remove(Flags::CLICKED);
    }
    let (key, control) = (Id::unique("last-click"), response.id);
    match ui.data(|data| data.get_temp::<(Click, Id)>(key)) {
        Some((last, on)) if last.is_doubled_by(pos, now) && !(repeats && on == control) => {
            response.flags.remove(Flags::CLICKED);
        }
        _ => ui.data_mut(|data| _ = data.insert_temp(key, (click, control))),
    }
}

/// What a button was in the last pass that showed it.
#[derive(Clone, Copy)]
struct Seen {
    meaning: Id,
    pass: u64,
    since: f64,
}

/// Ignores a click on a button that has just appeared, moved or changed its words.
pub fn ignore_early_click(ui: &Ui, response: &mut Response, label: &str) {
    // Scrolling moves a button together with its `Ui`, and a count changes no meaning.
    let place = (response.rect.center() - ui.max_rect().min).round();
    let words = label.replace(char::is_numeric, "");
    let meaning = Id::unique((place.x as i32, place.y as i32, words));
    let (pass, now) = (ui.ctx().cumulative_pass_nr(), ui.input(|input| input.time));
    let since = ui.data_mut(|data| {
        let last = data.get_temp::<Seen>(response.id);
        let last = last.filter(|last| last.meaning == meaning && last.pass + 1 >= pass);
        let since = last.map_or(now, |last| last.since);
        data.insert_temp(response.id, Seen { meaning, pass, since });
        since
    });
    if now - since < SECONDS && response.clicked_by(PointerButton::Primary) {
        response.flags.remove(Flags::CLICKED);
    }
}
