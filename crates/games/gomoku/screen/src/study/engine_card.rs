//! The engine's best lines, and what else it can be asked.

use gridhall_engine::Line;
use gridhall_engine::coach::Effort;
use gridhall_engine::defences::{Defences, Outcome};
use gridhall_play::Device;
use gridhall_play::prelude::*;

use super::cards::{clickable_row, title_with};
use super::marks::percent;
use super::thinker::{MOST_LINES, Work, most_mebibytes};
use super::{Command, StudyBoard};
use crate::jobs::Proved;
use crate::{forced_result, paint};

const LINES: [usize; 5] = [1, 2, 3, 5, MOST_LINES];
const THREADS: [usize; 5] = [1, 2, 4, 8, Effort::USUAL.threads];
const MEBIBYTES: [usize; 5] = [16, 64, 256, 1_024, 4_096];

impl StudyBoard {
    pub(super) fn engine_controls(&self) -> [Control<Command>; 3] {
        [
            (Work::Endless, "engine-think", "engine-stop", Key::E),
            (Work::Defences, "engine-defences", "engine-hide-defences", Key::D),
            (Work::Proof, "engine-prove", "engine-stop-proving", Key::F),
        ]
        .map(|(work, off, on, key)| {
            let control = Control::new(off, Command::Toggle(work)).key(key).at(Slot::Own);
            control.labelled(if self.thinker.is_on(work) { on } else { off })
        })
    }

    pub(super) fn show_engine(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        layout: &Layout,
    ) -> Option<Command> {
        let controls = self.engine_controls();
        let labels = controls.map(|control| cx.text.get(control.label));
        let key =
            |index: usize| if layout.compact { "" } else { controls[index].with(()).key_name() };
        let buttons =
            labels.iter().enumerate().map(|(index, label)| Button::new(label).key(key(index)));
        let toggled = widgets::buttons(ui, buttons).map(|index| controls[index].action);
        for status in self
            .thinker
            .defences()
            .map(|it| tally(&cx.text, it))
            .into_iter()
            .chain(self.proof_words(&cx.text))
        {
            ui.add_space(6.0);
            announce(&paragraph(ui, &status, Style::Small, cx.palette.text));
        }
        let (text, stone) = (&cx.text, cx.text.stone(self.path.position().to_move));
        let title = match self.thinker.analysis() {
            Some(found) if found.value().mate_in().is_none() => {
                say!(text, "study-best-at", stone = stone, depth = found.depth)
            }
            _ => say!(text, "study-best", stone = stone),
        };
        let options = title_with(ui, cx, &title, Button::new(&text.get("engine-options")));
        let (before, mut effort) = (*self.game.effort.get(), *self.game.effort.get());
        widgets::menu(ui, &options, 340.0, |ui| edit_effort(ui, cx, &mut effort));
        if effort != before {
            self.game.effort.change(cx, |it| *it = effort);
            self.thinker.start_again(cx);
        }
        self.show_lines(ui, cx).or(toggled)
    }

    fn proof_words(&self, text: &Text) -> Option<String> {
        let stone = text.stone(self.path.position().to_move);
        if self.thinker.is_on(Work::Proof) {
            return Some(say!(text, "proof-searching", stone = stone));
        }
        Some(match self.thinker.proved.as_ref()? {
            Proved::Win { is_by_fours: true, .. } => say!(text, "proof-by-fours", stone = stone),
            Proved::Win { is_whole: true, .. } => say!(text, "proof-by-threats", stone = stone),
            Proved::Win { variations, .. } => {
                say!(text, "proof-in-part", stone = stone, count = variations.len())
            }
            Proved::NoWin => say!(text, "proof-none", stone = stone),
            Proved::Unknown => text.get("proof-unknown"),
        })
    }

    /// A line shows on the board while the pointer is on it, and a click plays it out.
    fn show_lines(&mut self, ui: &mut Ui, cx: &Cx) -> Option<Command> {
        let (text, palette, position) = (&cx.text, cx.palette, self.path.position());
        let (lines, mut command, mut preview) = (self.thinker.lines(), None, None);
        for (rank, Line { moves, value }) in lines.iter().enumerate() {
            let name = paint::name(position, moves[0]);
            let verdict = value
                .mate_in()
                .map_or_else(|| percent(*value, position), |moves| forced_result(text, moves));
            let (rect, response) = clickable_row(ui, cx, &format!("{name}, {verdict}"));
            let is_poor = (100.0 * value.chances(position.rule, position.to_move)).round() < 35.0;
            let colour = if is_poor { palette.accent } else { palette.good };
            paint_line(ui, rect, Align2::LEFT_CENTER, &name, Style::Strong, palette.text);
            let right = paint_line(ui, rect, Align2::RIGHT_CENTER, &verdict, Style::Body, colour);
            let left = rect.left() + widgets::scaled(ui, 44.0);
            let middle = rect.with_min_x(left).with_max_x(right.left() - SMALL_GAP);
            let rest: Vec<_> =
                moves[1..].iter().take(7).map(|&pos| paint::name(position, pos)).collect();
            let mut choices = (1..=rest.len()).rev().map(|count| rest[..count].join("  "));
            let fits = |it: &String| widgets::text_width(ui, it, Style::Small) <= middle.width();
            let rest = choices.find(fits).unwrap_or_default();
            paint_line(ui, middle, Align2::LEFT_CENTER, &rest, Style::Small, palette.quiet);
            preview = preview.or((response.hovered() || response.has_focus()).then_some(rank));
            command = command.or(response.clicked().then_some(Command::Follow(rank)));
        }
        // Room is kept for lines that are about to come. While defences are marked, none are.
        let is_waiting = self.thinker.defences().is_some_and(|it| !it.is_done());
        let wanted = if is_waiting { 0 } else { self.game.effort.get().lines.min(MOST_LINES) };
        ui.add_space(CONTROL_HEIGHT * wanted.saturating_sub(lines.len()) as f32);
        self.preview = preview;
        command
    }
}

fn tally(text: &Text, defences: &Defences) -> String {
    let count = |outcome| defences.0.iter().filter(|it| it.outcome == outcome).count();
    let (holds, unknown) = (count(Outcome::Holds), count(Outcome::Unknown));
    say!(
        text,
        "defences-tally",
        holds = holds,
        loses = defences.0.len() - holds - unknown,
        unknown = unknown
    )
}

fn edit_effort(ui: &mut Ui, cx: &Cx, Effort { lines, threads, mebibytes }: &mut Effort) {
    let mut row = |label, value: &mut usize, options: &[usize]| {
        let name = |&it: &usize| {
            (
                it,
                if it == THREADS[4] && label == "engine-threads" {
                    cx.text.get("engine-all")
                } else {
                    it.to_string()
                },
            )
        };
        egui::Frame::new().inner_margin(6).show(ui, |ui| {
            line(ui, &cx.text.get(label), Style::Small, cx.palette.quiet);
            ui.add_space(4.0);
            choice(ui, value, &Vec::from_iter(options.iter().map(name)));
        });
    };
    row("engine-lines", lines, &LINES);
    if cx.device != Device::Browser {
        row("engine-threads", threads, &THREADS);
    }
    row(
        "engine-memory",
        mebibytes,
        &MEBIBYTES[..MEBIBYTES.partition_point(|&it| it <= most_mebibytes(cx))],
    );
}
