//! A game's review: its graph, and its mistakes in words.

use gridhall_engine::review::{Finding, Lapse, Motif};
use gridhall_gomoku::Transcript;
use gridhall_play::prelude::*;
use gridhall_widgets::Graph;
use gridhall_widgets::theme::rgb;

use super::{Command, StudyBoard};
use crate::paint;

/// A longer line is for the board to show.
const MOVES_IN_WORDS: usize = 9;

fn headline(
    text: &Text,
    game: &Transcript,
    finding: &Finding,
    name: &dyn Fn(Pos) -> String,
) -> String {
    let (number, point) = (finding.step + 1, name(game.moves[finding.step].0));
    match finding.lapse {
        Lapse::LostTheGame => say!(text, "study-lost", number = number, point = point),
        Lapse::MissedWin(count) => {
            say!(text, "study-missed", number = number, point = point, count = count)
        }
        Lapse::GaveUpLead => say!(text, "study-gave-up", number = number, point = point),
        Lapse::Mistake => say!(text, "study-mistake", number = number, point = point),
    }
}

/// What the move did, why, and what was better. `name` names a point.
pub fn explanation(
    text: &Text,
    game: &Transcript,
    finding: &Finding,
    name: &dyn Fn(Pos) -> String,
) -> String {
    let mut moves: Vec<_> =
        finding.line.iter().take(MOVES_IN_WORDS).map(|&pos| name(pos)).collect();
    moves.extend((finding.line.len() > MOVES_IN_WORDS).then(|| "…".into()));
    let (line, better) =
        (moves.join(" "), say!(text, "study-better", point = name(finding.better)));
    let win = |motif: Motif| text.get(&format!("motif-{}", <&str>::from(motif)));
    let reason = match finding.motif {
        Some(Motif::Foul) => text.get("reason-foul"),
        Some(motif) if finding.is_instead() => {
            say!(text, "reason-missed", win = win(motif), line = line)
        }
        Some(Motif::Five) => say!(text, "reason-four", line = line),
        Some(Motif::OpenFour) => say!(text, "reason-three", line = line),
        Some(motif) => say!(text, "reason-allowed", win = win(motif), line = line),
        None => say!(text, "reason-initiative", line = line),
    };
    let better = (!finding.is_instead()).then_some(better);
    sentences(text, [Some(headline(text, game, finding, name)), better, Some(reason)])
}

fn sentences<const N: usize>(text: &Text, sentences: [Option<String>; N]) -> String {
    let join =
        |first: String, second: String| say!(text, "sentences", first = first, second = second);
    sentences.into_iter().flatten().reduce(join).unwrap_or_default()
}

impl StudyBoard {
    pub(super) fn show_review(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        layout: &Layout,
    ) -> Option<Command> {
        let (review, name) = (self.review.as_ref()?, &cx.text.get("study-chances"));
        if !layout.compact {
            line(ui, name, Style::Small, cx.palette.quiet);
            ui.add_space(4.0);
        }
        let steps = 0..=self.path.game().moves.len();
        let graph = Graph {
            name,
            shares: steps.map(|step| review.chances(step, Stone::Black)).collect(),
            marks: self.findings().map(|finding| finding.step).collect(),
            current: self.path.nearest_step(),
            ground: rgb(0xf0e9da),
            fill: rgb(0x37342f),
        };
        let step = graph.show(ui, if layout.compact { CONTROL_HEIGHT } else { 56.0 });
        ui.add_space(SMALL_GAP);
        // The room is kept, so that what is below does not jump about.
        let bottom = ui.cursor().top() + 2.0 * widgets::line_height(ui, Style::Small);
        self.show_lesson(ui, cx);
        ui.add_space((bottom - ui.cursor().top()).max(0.0));
        let departure = (!layout.compact).then(|| self.show_departure(ui, &cx.text)).flatten();
        step.map(Command::StepOfGame).or(departure)
    }

    /// How far the review has come, or the mistake at hand, or else the one that mattered most.
    fn show_lesson(&self, ui: &mut Ui, cx: &Cx) {
        let (text, game) = (&cx.text, self.path.game());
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
        let name = &|pos| paint::name(&game.start, pos);
        let (words, colour) = match (self.finding_here(), self.main_finding()) {
            (Some(finding), _) => (explanation(text, game, finding, name), cx.palette.accent),
            (None, Some(finding)) => {
                let others = self.findings().count() - 1;
                let more = (others > 0).then(|| say!(text, "study-more-mistakes", count = others));
                (
                    sentences(text, [Some(headline(text, game, finding, name)), more]),
                    cx.palette.text,
                )
            }
            (None, None) => (text.get("study-no-mistakes"), cx.palette.quiet),
        };
        announce(&paragraph(ui, &words, Style::Small, colour));
    }
}
