//! The top of the study: which game of a collection, under which rule, and the ways in and out.

use gridhall_gomoku::Rule;
use gridhall_play::prelude::*;
use gridhall_study::joined;

use super::{Command, StudyBoard};
use crate::GomokuUi;

const MORE: [MenuLink; 8] = [
    ("save-file", "Ctrl+S", Route::Save),
    ("save-sgf", "", Route::SaveAs(Format::Sgf)),
    ("save-lib", "", Route::SaveAs(Format::Lib)),
    ("save-psq", "", Route::SaveAs(Format::Psq)),
    ("save-picture", "", Route::SaveAs(Format::Picture)),
    ("copy-game", "Ctrl+C", Route::Copy),
    ("paste-game", "Ctrl+V", Route::Paste),
    ("open-file", "Ctrl+O", Route::OpenFile),
];

impl StudyBoard {
    pub(super) fn show_top(&mut self, ui: &mut Ui, cx: &mut Cx, overflow: BarItems) {
        let links = &[
            self.open.library_link(),
            ("arrange", "", self.game.editor(Some(self.path.position().clone()))),
        ];
        let title = &cx.text.get(if self.review.is_some() { "gomoku-review" } else { "study" });
        let (bar, mut command) = (TopBar { back: Some("back"), title, links, more: &MORE }, None);
        let beside = &mut |ui: &mut Ui, cx: &mut Cx| match &self.played {
            Some((_, setup)) => TopBar::remark(ui, &GomokuUi::setup_in_full(&cx.text, setup)),
            None => command = self.show_pill(ui, &cx.text),
        };
        bar.show_with_menu(ui, cx, beside, overflow);
        command.into_iter().for_each(|command| self.obey(cx, command));
    }

    /// Few records name their rule, so it can be changed here.
    fn show_pill(&self, ui: &mut Ui, text: &Text) -> Option<Command> {
        let (start, mut command) = (&self.path.game().start, None);
        let rule_name = |rule| text.get(&format!("gomoku-{rule}"));
        let details =
            say!(text, "gomoku-details", size = start.lines(), rule = rule_name(start.rule));
        let (number, name) =
            (self.open.number_words(text, self.open.key().index), self.open.name(text));
        let labels = [joined([number.clone(), name, details.clone()]), joined([number, details])];
        let fits = |label: &String| Button::pill(label).least_width(ui) <= ui.available_width();
        let label = labels.into_iter().find(fits).unwrap_or_else(|| rule_name(start.rule));
        let button = TopBar::show_pill(ui, Button::pill(&label));
        widgets::menu(ui, &button, 460.0, |ui| {
            for rule in Rule::ALL {
                if widgets::menu_item(ui, &rule_name(rule), "", rule == start.rule)
                    && rule != start.rule
                {
                    command = Some(Command::Rule(rule));
                }
            }
            command = self.open.show_neighbours(ui, text).map(Command::Tree).or(command);
        });
        command
    }
}
