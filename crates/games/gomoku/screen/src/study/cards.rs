//! What the study says and the engine has found, in cards beside the board.

use gridhall_core::printable;
use gridhall_engine::Line;
use gridhall_engine::coach::BEST_LINES;
use gridhall_engine::review::{Finding, Lapse};
use gridhall_formats::gomoku::Record;
use gridhall_play::panel::Spacing;
use gridhall_play::prelude::*;
use gridhall_widgets::Graph;
use gridhall_widgets::theme::rgb;

use super::marks::percent;
use super::{Command, Study, variations};
use crate::{forced_result, paint};

/// No more of a comment is shown.
const COMMENT_CHARS: usize = 10_000;

pub fn result(text: &Text, record: &Record) -> Option<String> {
    let won = record.winner().map(|stone| say!(text, "result-side-won", stone = text.stone(stone)));
    won.or_else(|| record.is_drawn().then(|| text.get("result-draw")))
}

impl Study {
    pub(super) fn show_cards(&mut self, ui: &mut Ui, cx: &Cx, layout: &Layout) -> Option<Command> {
        if layout.compact {
            return widgets::scroll_area().show(ui, |ui| self.show_strip(ui, cx)).inner;
        }
        let (spacing, outline, mut command) = (layout.spacing(), cx.palette.outline(), None);
        let (graph_height, lesson_style, lesson_height) = match spacing {
            Spacing::Ample => (96.0, Style::Body, 66.0),
            _ => (48.0, Style::Small, 40.0),
        };
        widgets::scroll_beside(ui, widgets::scroll_area(), |ui| {
            spacing.card(ui, outline, |ui| {
                line(ui, &self.place(&cx.text), Style::Strong, cx.palette.text);
                ui.add_space(3.0);
                announce(&line(ui, &self.state(&cx.text), Style::Small, cx.palette.quiet));
            });
            if self.review.is_some() {
                spacing.card(ui, outline, |ui| {
                    line(ui, &cx.text.get("study-chances"), Style::Small, cx.palette.quiet);
                    ui.add_space(SMALL_GAP);
                    command = self.show_graph(ui, cx, graph_height);
                    ui.add_space(SMALL_GAP);
                    // The room is kept, so that what is below does not jump about.
                    let bottom = ui.cursor().top() + widgets::scaled(ui, lesson_height);
                    self.show_lesson(ui, cx, lesson_style);
                    ui.add_space((bottom - ui.cursor().top()).max(0.0));
                });
            }
            if self.is_annotated {
                command = self.show_notes(ui, cx, spacing).or(command);
            }
            if !self.is_reviewing() && !self.path.position().is_over() {
                let show = |ui: &mut Ui| command = self.show_lines(ui, cx).or(command);
                spacing.card(ui, outline, show);
            }
            // Here it appears without moving the line that was just clicked.
            if !self.is_annotated && self.path.has_variations() {
                command = self.show_notes(ui, cx, spacing).or(command);
            }
        });
        command
    }

    fn show_notes(&self, ui: &mut Ui, cx: &Cx, spacing: Spacing) -> Option<Command> {
        let (outline, mut clicked) = (cx.palette.outline(), None);
        if self.path.has_variations() {
            spacing.card(ui, outline, |ui| {
                line(ui, &cx.text.get("study-variations"), Style::Small, cx.palette.quiet);
                ui.add_space(4.0);
                let rows = if spacing == Spacing::Ample { 4 } else { 3 };
                clicked = variations::show(ui, cx, &self.path, rows);
            });
        }
        if let Some(comment) = self.comment() {
            spacing.card(ui, outline, |ui| {
                announce(&paragraph(ui, &comment, Style::Small, cx.palette.text));
            });
        }
        clicked.map(Command::Node)
    }

    fn comment(&self) -> Option<String> {
        let comment = self.path.node().comment()?;
        let mut start: String = comment.trim().chars().take(COMMENT_CHARS).collect();
        start.extend((start.len() < comment.trim().len()).then_some('…'));
        let rows = start.lines().map(|row| printable(&row.replace('\t', " "), usize::MAX));
        Some(rows.collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty())
    }

    fn show_strip(&self, ui: &mut Ui, cx: &Cx) -> Option<Command> {
        if let Some(comment) = self.comment() {
            announce(&paragraph(ui, &comment, Style::Small, cx.palette.text));
        }
        let command = match self.review {
            None if self.is_annotated && self.path.has_variations() => {
                variations::show(ui, cx, &self.path, 2).map(Command::Node)
            }
            _ => self.show_graph(ui, cx, CONTROL_HEIGHT),
        };
        ui.add_space(6.0);
        let has_lesson =
            self.is_reviewing() || self.path.is_at_end() || self.finding_here().is_some();
        if self.review.is_some() && has_lesson {
            self.show_lesson(ui, cx, Style::Small);
        } else {
            let words = format!("{} · {}", self.place(&cx.text), self.state(&cx.text));
            announce(&paragraph(ui, &words, Style::Small, cx.palette.text));
        }
        command
    }

    fn place(&self, text: &Text) -> String {
        let (step, last) = (self.path.so_far().moves.len(), self.path.line().moves.len());
        match self.path.is_in_game() {
            false if !self.is_annotated => text.get("study-trying"),
            _ if step == 0 => text.get("study-start"),
            false => say!(text, "study-step", step = step, last = last),
            true => {
                say!(text, "study-step", step = step, last = step.max(self.path.game().moves.len()))
            }
        }
    }

    fn state(&self, text: &Text) -> String {
        let position = self.path.position();
        let mover = position.to_move;
        let forced = self.analysis.as_ref().and_then(|(found, _)| found.value().mate_in());
        let recorded = result(text, &self.path.record).filter(|_| self.path.is_at_end());
        match (self.path.so_far().winner(), forced) {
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
        let steps = 0..=self.path.game().moves.len();
        let graph = Graph {
            name: &cx.text.get("study-chances"),
            shares: steps.map(|step| review.chances(step, Stone::Black)).collect(),
            marks: self.findings.iter().map(|finding| finding.step).collect(),
            current: self.path.nearest_step(),
            ground: rgb(0xf0e9da),
            fill: rgb(0x37342f),
        };
        graph.show(ui, height).map(Command::StepOfGame)
    }

    /// How far the review has come, or the mistake at hand, or else the one that mattered most.
    fn show_lesson(&self, ui: &mut Ui, cx: &Cx, style: Style) {
        let text = &cx.text;
        if let Some(review) = self.review.as_ref().filter(|review| !review.is_done()) {
            let percent = (100.0 * review.progress()) as u32;
            let words = say!(text, "study-reviewing", percent = percent);
            line(ui, &words, Style::Small, cx.palette.quiet);
            ui.add_space(SMALL_GAP);
            return widgets::progress_bar(ui, review.progress(), cx.palette.good, 6.0);
        }
        let (words, colour) = match (self.finding_here(), self.main_finding()) {
            (Some(finding), _) => {
                // The search at hand is deeper than the review's, and its list stands just below.
                let best = self.lines().first();
                let played = self.path.game().moves[finding.step].0;
                let best = best.map(|line| line.moves[0]).filter(|&best| best != played);
                let point = paint::name(&self.path.game().start, best.unwrap_or(finding.better));
                let lapse = self.lapse(text, finding);
                let better = say!(text, "study-better", point = point);
                (say!(text, "sentences", first = lapse, second = better), cx.palette.accent)
            }
            (None, Some(finding)) => (self.lapse(text, finding), cx.palette.text),
            (None, None) => (text.get("study-no-mistakes"), cx.palette.quiet),
        };
        announce(&paragraph(ui, &words, style, colour));
    }

    fn lapse(&self, text: &Text, &Finding { step, lapse, .. }: &Finding) -> String {
        let (game, number) = (self.path.game(), step + 1);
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
    fn show_lines(&mut self, ui: &mut Ui, cx: &Cx) -> Option<Command> {
        let (text, palette, position) = (&cx.text, cx.palette, self.path.position());
        let stone = text.stone(position.to_move);
        let title = match &self.analysis {
            Some((found, _)) if found.value().mate_in().is_none() => {
                say!(text, "study-best-at", stone = stone, depth = found.depth)
            }
            _ => say!(text, "study-best", stone = stone),
        };
        line(ui, &title, Style::Small, cx.palette.quiet);
        ui.add_space(4.0);
        let (lines, mut command, mut preview) = (self.lines(), None, None);
        for (rank, Line { moves, value }) in lines.iter().enumerate() {
            let name = paint::name(position, moves[0]);
            let verdict = value
                .mate_in()
                .map_or_else(|| percent(*value, position), |moves| forced_result(text, moves));
            let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
            let response = ui.interact(rect.expand2(vec2(6.0, 0.0)), id, Sense::click());
            let label = || format!("{name}, {verdict}");
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label()));
            let hover = widgets::feedback(ui, &response, CONTROL_CORNER);
            let fill = palette.text.gamma_multiply(0.06 * hover);
            ui.painter().rect_filled(response.rect, CONTROL_CORNER, fill);
            let is_poor = (100.0 * value.chances(position.rule, position.to_move)).round() < 35.0;
            let colour = if is_poor { palette.accent } else { palette.good };
            paint_line(ui, rect, Align2::LEFT_CENTER, &name, Style::Strong, palette.text);
            let right = paint_line(ui, rect, Align2::RIGHT_CENTER, &verdict, Style::Body, colour);
            let left = rect.left() + widgets::scaled(ui, 44.0);
            let middle = rect.with_min_x(left).with_max_x(right.left() - SMALL_GAP);
            let rest: Vec<_> =
                moves[1..].iter().take(4).map(|&pos| paint::name(position, pos)).collect();
            let mut choices = (1..=rest.len()).rev().map(|count| rest[..count].join(" "));
            let fits = |it: &String| widgets::text_width(ui, it, Style::Small) <= middle.width();
            let rest = choices.find(fits).unwrap_or_default();
            paint_line(ui, middle, Align2::LEFT_CENTER, &rest, Style::Small, palette.quiet);
            preview = preview.or((response.hovered() || response.has_focus()).then_some(rank));
            command = command.or(response.clicked().then_some(Command::Follow(rank)));
        }
        ui.add_space(CONTROL_HEIGHT * BEST_LINES.saturating_sub(lines.len()) as f32);
        self.preview = preview;
        command
    }
}
