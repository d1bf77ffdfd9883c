//! The cards beside the board. Below it there is room for one at a time.

use gridhall_formats::gomoku::choices::{self, Choices};
use gridhall_formats::study::opening_name;
use gridhall_gomoku::OpeningRule;
use gridhall_play::prelude::*;
use gridhall_study::joined;

use super::{Command, StudyBoard};
use crate::opening_steps::rule_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Moves,
    Review,
    Engine,
    Library,
}

impl StudyBoard {
    pub(super) fn show_cards(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        layout: &Layout,
    ) -> Option<Command> {
        let mut cards = vec![
            (Card::Moves, "card-moves"),
            (Card::Engine, "card-engine"),
            (Card::Library, "studies"),
        ];
        self.review.iter().for_each(|_| cards.insert(1, (Card::Review, "gomoku-review")));
        if cards.iter().all(|card| card.0 != self.card) {
            self.card = Card::Moves;
        }
        self.is_engine_alone = layout.compact && self.card == Card::Engine;
        let mut command = None;
        widgets::scroll_beside(ui, widgets::scroll_area(), |ui| {
            command = self.open.show_tool_card(ui, cx, layout).map(Command::Tree);
            if layout.compact {
                let tabs: Vec<_> =
                    cards.iter().map(|(card, name)| (*card, cx.text.get(name))).collect();
                choice(ui, &mut self.card, &tabs);
                ui.add_space(6.0);
                cards.retain(|card| card.0 == self.card);
            }
            if layout.compact && self.card != Card::Moves {
                let words = joined([self.open.place_words(&cx.text), self.state(&cx.text)]);
                announce(&paragraph(ui, &words, Style::Small, cx.palette.text));
                ui.add_space(4.0);
            }
            for (card, _) in cards {
                let top = ui.cursor().top();
                command = self.show_card(ui, cx, layout, card).or(command);
                if card == self.card && std::mem::take(&mut self.reveals_card) && !layout.compact {
                    ui.scroll_to_rect(ui.min_rect().with_min_y(top), None);
                }
            }
        });
        command
    }

    pub(super) const fn reveal(&mut self, card: Card) {
        (self.card, self.reveals_card) = (card, true);
    }

    fn show_card(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        layout: &Layout,
        card: Card,
    ) -> Option<Command> {
        let mut command = None;
        let show = match card {
            Card::Moves => {
                let state = joined([self.state(&cx.text), self.opening(&cx.text)]);
                return self.open.show_moves(ui, cx, layout, &state, 4).map(Command::Tree);
            }
            Card::Review => Self::show_review,
            Card::Engine if self.path.position().is_over() => return None,
            Card::Engine => Self::show_engine,
            Card::Library if self.lookup.is_empty() && !layout.compact => return None,
            Card::Library => Self::show_library,
        };
        layout.spacing().card(ui, cx.palette.outline(), |ui| command = show(self, ui, cx, layout));
        command
    }

    fn opening(&self, text: &Text) -> String {
        let so_far = self.path.so_far();
        let (study, moves) = (self.open.study(), so_far.moves.len());
        let Choices { has_swapped, count, offers } = Choices::at(study, self.open.node(), moves);
        let rule =
            Some(choices::rule(study)).filter(|&rule| rule != OpeningRule::Free && moves == 0);
        let parts = [
            rule.map(|rule| rule_name(text, rule)),
            so_far.named_opening().map(|opening| opening_name(text, opening)),
            count.map(|count| say!(text, "study-declared", count = count)),
            has_swapped.then(|| text.get("study-swapped")),
            (offers > 0).then(|| say!(text, "study-offered", count = offers)),
        ];
        joined(parts.map(Option::unwrap_or_default))
    }

    fn state(&self, text: &Text) -> String {
        let (position, info) = (self.path.position(), &self.path.record.info);
        let (mover, is_at_end) =
            (position.to_move, self.path.is_at_end() && self.open.cursor.has_game());
        let forced = self.thinker.analysis().and_then(|found| found.value().mate_in());
        match (self.path.so_far().winner().or(info.winner().filter(|_| is_at_end)), forced) {
            (Some(winner), _) => say!(text, "result-side-won", stone = text.stone(winner)),
            (None, _) if !position.has_move() || is_at_end && info.is_drawn() => {
                text.get("result-draw")
            }
            (None, Some(moves)) => {
                let winner = if moves > 0 { mover } else { mover.other() };
                say!(text, "study-forced", stone = text.stone(winner), count = moves.abs())
            }
            (None, None) => say!(text, "gomoku-stone-to-move", stone = text.stone(mover)),
        }
    }
}

/// A row of a card that is a button. Gives its place, to be painted on.
pub fn clickable_row(ui: &mut Ui, cx: &Cx, label: &str) -> (Rect, Response) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let response = ui.interact(rect.expand2(vec2(6.0, 0.0)), id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    let hover = widgets::feedback(ui, &response, CONTROL_CORNER);
    ui.painter().rect_filled(
        response.rect,
        CONTROL_CORNER,
        cx.palette.text.gamma_multiply(0.06 * hover),
    );
    (rect, response)
}

/// A card's title, with a button at its right.
pub fn title_with(ui: &mut Ui, cx: &Cx, title: &str, button: Button) -> Response {
    let leftwards = egui::Layout::right_to_left(egui::Align::Center);
    let row = |ui: &mut Ui| {
        let response = button.quiet().show(ui);
        let rightwards = egui::Layout::left_to_right(egui::Align::Center);
        ui.with_layout(rightwards, |ui| paragraph(ui, title, Style::Small, cx.palette.quiet));
        response
    };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), CONTROL_HEIGHT), leftwards, row).inner
}
