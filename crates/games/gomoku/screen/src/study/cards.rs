//! What the engine has found, in words beside the board.

use egui::ScrollArea;
use gridhall_engine::Line;
use gridhall_engine::coach::BEST_LINES;
use gridhall_engine::review::{Finding, Lapse};
use gridhall_formats::gomoku::Record;
use gridhall_play::panel::Spacing;
use gridhall_play::prelude::*;
use gridhall_widgets::{line, paint_line, paragraph};

use super::graph::Graph;
use super::marks::percent;
use super::{Command, Study};
use crate::{forced_result, paint};

pub fn result(text: &Text, record: &Record) -> Option<String> {
    let won = record.winner().map(|stone| say!(text, "result-side-won", stone = text.stone(stone)));
    won.or_else(|| record.is_drawn().then(|| text.get("result-draw")))
}

impl Study {
    pub(super) fn show_cards(&mut self, ui: &mut Ui, cx: &Cx, layout: &Layout) -> Option<Command> {
        if layout.compact {
            return self.show_strip(ui, cx);
        }
        let (spacing, outline, mut command) = (layout.spacing(), cx.palette.outline(), None);
        widgets::scroll_beside(ui, ScrollArea::vertical().min_scrolled_height(0.0), |ui| {
            spacing.card(ui, outline, |ui| {
                line(ui, &self.place(&cx.text), Style::Strong, cx.palette.text);
                ui.add_space(3.0);
                announce(&line(ui, &self.state(&cx.text), Style::Small, cx.palette.quiet));
            });
            if self.review.is_some() {
                spacing.card(ui, outline, |ui| {
                    line(ui, &cx.text.get("study-chances"), Style::Small, cx.palette.quiet);
                    ui.add_space(SMALL_GAP);
                    command = self.show_graph(
                        ui,
                        cx,
                        if spacing == Spacing::Ample { 96.0 } else { 48.0 },
                    );
                    ui.add_space(SMALL_GAP);
                    // The room is kept, so that what is below does not jump about.
                    let top = ui.cursor().top();
                    self.show_lesson(
                        ui,
                        cx,
                        if spacing == Spacing::Ample { Style::Body } else { Style::Small },
                    );
                    ui.add_space(
                        (top + if spacing == Spacing::Ample { 64.0 } else { 38.0 }
                            - ui.cursor().top())
                        .max(0.0),
                    );
                });
            }
            if !self.is_reviewing() && !self.path.position().is_over() {
                let height = if spacing == Spacing::Ample { 32.0 } else { 26.0 };
                spacing
                    .card(ui, outline, |ui| command = self.show_lines(ui, cx, height).or(command));
            }
        });
        command
    }

    fn show_strip(&self, ui: &mut Ui, cx: &Cx) -> Option<Command> {
        let command = self.review.as_ref().and_then(|_| self.show_graph(ui, cx, 28.0));
        ui.add_space(6.0);
        let is_at_end = self.path.step_in_game() == Some(self.path.game.moves.len());
        if self.review.is_some()
            && (self.is_reviewing() || is_at_end || self.finding_here().is_some())
        {
            self.show_lesson(ui, cx, Style::Small);
        } else {
            let words = format!("{} · {}", self.place(&cx.text), self.state(&cx.text));
            announce(&paragraph(ui, &words, Style::Small, cx.palette.text));
        }
        command
    }

    fn place(&self, text: &Text) -> String {
        match (self.path.step_in_game(), self.path.game.moves.len()) {
            (None, _) => text.get("study-trying"),
            (Some(0), _) => text.get("study-start"),
            (Some(step), last) => say!(text, "study-step", step = step, last = last),
        }
    }

    fn state(&self, text: &Text) -> String {
        let position = self.path.position();
        let (mover, forced) = (
            position.to_move,
            self.analysis.as_ref().and_then(|(found, _)| found.value().mate_in()),
        );
        let is_at_end = self.path.step_in_game() == Some(self.path.game.moves.len());
        let recorded = result(text, &self.records[self.index]).filter(|_| is_at_end);
        match (position.winner(), forced) {
            _ if let Some(result) = recorded => result,
            (Some(winner), _) => say!(text, "result-side-won", stone = text.stone(winner)),
            (None, _) if !position.has_move() => text.get("result-draw"),
            (None, Some(moves)) => {
                let winner = if moves > 0 { mover } else { mover.other() };
                say!(text, "study-forced", stone = text.stone(winner), count = moves.abs())
            }
            (None, None) => say!(text, "gomoku-stone-to-move", stone = text.stone(mover)),
        }
    }

    fn show_graph(&self, ui: &mut Ui, cx: &Cx, height: f32) -> Option<Command> {
        let review = self.review.as_ref()?;
        let graph = Graph {
            name: &cx.text.get("study-chances"),
            chances: (0..=self.path.game.moves.len())
                .map(|step| review.chances(step, Stone::Black))
                .collect(),
            marks: self.findings.iter().map(|finding| finding.step).collect(),
            current: self.path.fork().unwrap_or(self.path.step()),
        };
        graph.show(ui, height).map(Command::StepOfGame)
    }

    /// How far the review has come, or the mistake at hand, or else the one that mattered most.
    fn show_lesson(&self, ui: &mut Ui, cx: &Cx, style: Style) {
        let text = &cx.text;
        if let Some(review) = self.review.as_ref().filter(|review| !review.is_done()) {
            let percent = (100.0 * review.progress()) as u32;
            line(
                ui,
                &say!(text, "study-reviewing", percent = percent),
                Style::Small,
                cx.palette.quiet,
            );
            ui.add_space(SMALL_GAP);
            return widgets::progress_bar(ui, review.progress(), cx.palette.good, 6.0);
        }
        let (words, colour) = match (self.finding_here(), self.main_finding()) {
            (Some(finding), _) => {
                // The search at hand is deeper than the review's, and its list stands just below.
                let best = self.analysis.as_ref().and_then(|(found, _)| found.lines.first());
                let played = self.path.game.moves[finding.step].0;
                let best = best.map(|line| line.moves[0]).filter(|&best| best != played);
                let better = say!(
                    text,
                    "study-better",
                    point = paint::name(&self.path.game.start, best.unwrap_or(finding.better))
                );
                (
                    say!(text, "sentences", first = self.lapse(text, finding), second = better),
                    cx.palette.accent,
                )
            }
            (None, Some(finding)) => (self.lapse(text, finding), cx.palette.text),
            (None, None) => (text.get("study-no-mistakes"), cx.palette.quiet),
        };
        announce(&paragraph(ui, &words, style, colour));
    }

    fn lapse(&self, text: &Text, &Finding { step, lapse, .. }: &Finding) -> String {
        let (game, number) = (&self.path.game, step + 1);
        let point = paint::name(&game.start, game.moves[step].0);
        match lapse {
            Lapse::LostTheGame => say!(text, "study-lost", number = number, point = point),
            Lapse::MissedWin(count) => {
                say!(text, "study-missed", number = number, point = point, count = count)
            }
            Lapse::GaveUpLead => say!(text, "study-gave-up", number = number, point = point),
            Lapse::Mistake => say!(text, "study-mistake", number = number, point = point),
        }
    }

    /// A line shows on the board while the pointer is on it, and a click plays it out.
    fn show_lines(&mut self, ui: &mut Ui, cx: &Cx, height: f32) -> Option<Command> {
        let (text, position) = (&cx.text, self.path.position());
        let stone = text.stone(position.to_move);
        let (lines, title) = match &self.analysis {
            Some((found, _)) if found.value().mate_in().is_none() => {
                (&found.lines[..], say!(text, "study-best-at", stone = stone, depth = found.depth))
            }
            found => (
                found.as_ref().map_or(&[][..], |found| &found.0.lines),
                say!(text, "study-best", stone = stone),
            ),
        };
        line(ui, &title, Style::Small, cx.palette.quiet);
        ui.add_space(4.0);
        let (mut command, mut preview) = (None, None);
        for (rank, Line { moves, value }) in lines.iter().enumerate() {
            let (name, verdict) = (
                paint::name(&position, moves[0]),
                value.mate_in().map_or_else(|| percent(*value), |moves| forced_result(text, moves)),
            );
            let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            let response = ui.interact(rect.expand2(vec2(6.0, 0.0)), id, Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, format!("{name}, {verdict}"))
            });
            let hover = widgets::feedback(ui, &response, CONTROL_CORNER);
            ui.painter().rect_filled(
                response.rect,
                CONTROL_CORNER,
                cx.palette.text.gamma_multiply(0.06 * hover),
            );
            let colour = if (100.0 * value.win_rate()).round() < 35.0 {
                cx.palette.accent
            } else {
                cx.palette.good
            };
            paint_line(ui, rect, Align2::LEFT_CENTER, &name, Style::Strong, cx.palette.text);
            let end =
                paint_line(ui, rect, Align2::RIGHT_CENTER, &verdict, Style::Body, colour).left();
            let rest: Vec<_> =
                moves[1..].iter().take(4).map(|&pos| paint::name(&position, pos)).collect();
            let middle = rect.with_min_x(rect.left() + 44.0).with_max_x(end - SMALL_GAP);
            paint_line(
                ui,
                middle,
                Align2::LEFT_CENTER,
                &rest.join(" "),
                Style::Small,
                cx.palette.quiet,
            );
            preview = preview.or((response.hovered() || response.has_focus()).then_some(rank));
            command = command.or(response.clicked().then_some(Command::Follow(rank)));
        }
        ui.add_space(height * BEST_LINES.saturating_sub(lines.len()) as f32);
        self.preview = preview;
        command
    }
}
