//! The buttons and keys of a study, and what each does now.

use egui::{Id, Key, Modifiers, Ui};
use gridhall_engine::review::Lapse;

use super::{Deed, Study};
use crate::board::Gesture;
use crate::context::Cx;
use crate::table::Layout;
use crate::widgets::{self, Button};

/// A button under the cards: its message, its key, and what it does if it can be pressed.
type Offer = (&'static str, Key, Option<Deed>);

impl Study {
    fn offers(&self) -> [Offer; 3] {
        let step = self.path.fork().unwrap_or(self.path.step());
        let later = self.findings.iter().find(|finding| finding.step > step);
        let next = if step == self.path.game.moves.len() { self.main_finding() } else { later };
        let next = next.or(self.findings.first()).filter(|&next| Some(next) != self.finding_here());
        let is_losing = next.is_some_and(|finding| finding.lapse == Lapse::LostTheGame);
        let onwards = match self.path.fork() {
            Some(fork) => ("study-back-to-game", Key::B, Some(Deed::StepOfGame(fork))),
            None => (
                if is_losing { "study-losing-move" } else { "study-next-mistake" },
                Key::M,
                next.map(|finding| Deed::StepOfGame(finding.step)),
            ),
        };
        let is_forced =
            matches!(&self.analysis, Some((found, true)) if found.value().mate_in().is_some());
        [
            onwards,
            ("study-show-win", Key::W, is_forced.then_some(Deed::Follow(0))),
            (
                if self.played.is_some() { "study-try-again" } else { "study-play-on" },
                Key::G,
                (!self.path.position().is_over()).then_some(Deed::TryFromHere),
            ),
        ]
    }

    /// Left and Right step through the game, unless Up or Down has brought out the board's cursor.
    pub(super) fn show_jumps(&self, ui: &Ui, cx: &Cx, layout: &Layout, top: f32) -> Option<Deed> {
        let (step, last) = (self.path.step(), self.path.line().moves.len());
        let wanted = widgets::jump_buttons(ui, &cx.text, layout.cells(top, 4), step, last);
        wanted.map(Deed::Step)
    }

    pub(super) fn read_board(&mut self, ui: &Ui, cx: &mut Cx, layout: &Layout) {
        for gesture in self.stage.gestures(ui, cx, layout, &self.path.position()) {
            let by_key = |key| self.offers().into_iter().find(|offer| offer.1 == key)?.2;
            let deed = match gesture {
                Gesture::Press(pos) => Some(Deed::Play(pos)),
                Gesture::Key(Key::U | Key::PageUp | Key::Backspace, _) => {
                    Some(Deed::Step(self.path.step().saturating_sub(1)))
                }
                Gesture::Key(Key::PageDown, _) => Some(Deed::Step(self.path.step() + 1)),
                Gesture::Key(key, Modifiers::NONE) => by_key(key),
                _ => None,
            };
            deed.into_iter().for_each(|deed| self.obey(cx, deed));
        }
        for key in [Key::ArrowLeft, Key::ArrowRight] {
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        }
    }

    pub(super) fn show_offers(
        &self,
        ui: &Ui,
        cx: &Cx,
        layout: &Layout,
        rows: usize,
    ) -> Option<Deed> {
        let offers = self.offers();
        let places: Vec<_> = match layout.compact {
            true => layout.cells(layout.row(1, rows), 3).collect(),
            false => layout
                .cells(layout.row(1, rows), 2)
                .chain(layout.cells(layout.row(2, rows), 1))
                .collect(),
        };
        let likely = match self.finding_here() {
            Some(_) => Some(2),
            None => (self.path.step_in_game() == Some(self.path.game.moves.len())).then_some(0),
        };
        let mut chosen = None;
        for (index, ((label, key, deed), place)) in offers.into_iter().zip(places).enumerate() {
            let (label, key) =
                (cx.text.get(label), if place.width() < 136.0 { "" } else { key.name() });
            let button = Button::new(&label).key(key).enabled(deed.is_some());
            if button
                .primary(deed.is_some() && likely == Some(index))
                .at(ui, place, Id::unique(("offer", index)))
                .clicked()
            {
                chosen = deed;
                ui.memory_mut(|memory| memory.stop_text_input());
            }
        }
        chosen
    }
}
