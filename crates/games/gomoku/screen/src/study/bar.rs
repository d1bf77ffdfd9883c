//! The top of the study: which game of a file, under which rule, and the ways in and out.

use gridhall_gomoku::Rule;
use gridhall_play::prelude::*;

use super::Study;
use crate::GomokuUi;

/// The menu lists so many games on either side of the one that is open.
const NEIGHBOURS: usize = 60;
const MORE: [MenuLink; 7] = [
    ("save-file", "Ctrl+S", Route::Save),
    ("save-sgf", "", Route::SaveAs(Format::Sgf)),
    ("save-psq", "", Route::SaveAs(Format::Psq)),
    ("save-picture", "", Route::SaveAs(Format::Picture)),
    ("copy-game", "Ctrl+C", Route::Copy),
    ("paste-game", "Ctrl+V", Route::Paste),
    ("open-file", "Ctrl+O", Route::OpenFile),
];

fn joined(parts: [String; 2]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

impl Study {
    pub(super) fn show_top(&mut self, ui: &mut Ui, cx: &mut Cx, overflow: BarItems) {
        let links = &[("arrange", "", self.game.editor(Some(self.path.position().clone())))];
        let title = &cx.text.get(if self.review.is_some() { "gomoku-review" } else { "study" });
        let bar = TopBar { back: Some("back"), title, links, more: &MORE };
        let beside = &mut |ui: &mut Ui, cx: &mut Cx| match &self.played {
            Some((_, setup)) => TopBar::remark(ui, &GomokuUi::setup_in_full(&cx.text, setup)),
            None => self.show_pill(ui, cx),
        };
        bar.show_with_menu(ui, cx, beside, overflow);
    }

    fn game_name(&self, text: &Text, index: usize) -> String {
        let players = self.games[index].info().name(text, "");
        joined([self.number(text, index), players])
    }

    /// Empty for the only game of a file.
    fn number(&self, text: &Text, index: usize) -> String {
        match self.games.len() {
            ..=1 => String::new(),
            count => say!(text, "study-game", number = index + 1, count = count),
        }
    }

    /// Few records name their rule, so it can be changed here.
    fn show_pill(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (text, start) = (&cx.text, &self.path.game().start);
        let rule_name = |rule| text.get(&format!("gomoku-{rule}"));
        let details =
            say!(text, "gomoku-details", size = start.lines(), rule = rule_name(start.rule));
        let full = joined([self.game_name(text, self.index), details.clone()]);
        let labels = [full, joined([self.number(text, self.index), details])];
        let fits = |label: &String| Button::pill(label).least_width(ui) <= ui.available_width();
        let label = labels.into_iter().find(fits).unwrap_or_else(|| rule_name(start.rule));
        let button = TopBar::show_pill(ui, Button::pill(&label));
        let mut wanted = (self.index, start.rule);
        widgets::menu(ui, &button, 460.0, |ui| {
            for rule in Rule::ALL {
                if widgets::menu_item(ui, &rule_name(rule), "", rule == start.rule) {
                    wanted.1 = rule;
                }
            }
            let near = self.index.saturating_sub(NEIGHBOURS)
                ..self.games.len().min(self.index + NEIGHBOURS);
            if near.len() > 1 {
                widgets::rule(ui);
                for index in near {
                    let (study, name) = (&self.games[index], self.game_name(text, index));
                    let moves = || say!(text, "count-moves", count = study.moves());
                    let note = super::cards::result(text, &study.into()).unwrap_or_else(moves);
                    if widgets::menu_item(ui, &name, &note, index == self.index) {
                        wanted.0 = index;
                    }
                }
            }
        });
        if wanted.0 != self.index {
            self.change_game(cx, wanted.0);
        } else if wanted.1 != start.rule {
            self.change_rule(cx, wanted.1);
        }
    }
}
