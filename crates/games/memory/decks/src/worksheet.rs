//! Cards on paper: a page of HTML with the questions, and on a new sheet their answers.

use std::fmt::Write;

use gridhall_core::{Pos, Size, Stone};
use gridhall_memory::Region;
use gridhall_text::{Text, say};
use quick_xml::escape::escape;

use crate::{Card, Diagram, Question, Quiz, Solution};

/// The distance between two lines, in the units of a diagram.
const CELL: i32 = 20;
/// A diagram of more lines gets half the page's width, and not a third.
const SMALL_LINES: u32 = 11;

/// A damaged card keeps its number, and has no diagram.
pub fn worksheet<'a>(text: &Text, title: &str, cards: impl Iterator<Item = &'a Card>) -> String {
    let (mut questions, mut answers) = (String::new(), String::new());
    for (number, card) in (1..).zip(cards) {
        let heading = format!("{number}. {}", card.title(text));
        let Some(quiz) = Quiz::of(card, text) else {
            questions += &figure("", "", &heading, &[text.get("card-damaged")]);
            continue;
        };
        let Quiz { question, solution } = &quiz;
        let size = if question.window().span() > SMALL_LINES { "large" } else { "" };
        let (posed, solved) =
            (diagram(question, &Solution::default()), diagram(question, solution));
        let others =
            solution.others.0.first().map(|_| text.get("worksheet-also-right")).unwrap_or_default();
        let remarks =
            [Diagram::of(question, &solution.stones).caption(text), others, solution.note.clone()];
        questions += &match question.is_from_memory() {
            true => {
                let words = [text.get("worksheet-from-memory"), remarks[0].clone()];
                figure(&format!("pair {size}"), &(solved.clone() + &posed), &heading, &words)
            }
            false => figure(
                size,
                &posed,
                &heading,
                &[question.task_words(text), question.comment.clone()],
            ),
        };
        // What is to be remembered is its own answer.
        if !question.is_from_memory() || !solution.note.is_empty() {
            answers += &figure(size, &solved, &heading, &remarks);
        }
    }
    let [print, pupil] = ["worksheet-print", "worksheet-pupil"].map(|it| escape(text.get(it)));
    let (key, title) = (escape(say!(text, "worksheet-answers", name = title)), escape(title));
    if !answers.is_empty() {
        answers = format!("<section><header><h1>{key}</h1></header>\n{answers}</section>\n");
    }
    let (language, style) = (text.language().tag(), include_str!("worksheet.css"));
    format!(
        "<!doctype html>\n<html lang=\"{language}\"><meta charset=\"utf-8\"><title>{title}</title>\n\
         <meta name=\"viewport\" content=\"width=device-width\"><style>{style}</style>\n\
         <button onclick=\"print()\">{print}</button>\n\
         <section><header><h1>{title}</h1><p>{pupil} ______________</p></header>\n{questions}</section>\n\
         {answers}</html>\n"
    )
}

/// No white space may stand between two, or a row has no room for its last.
fn figure(classes: &str, diagrams: &str, heading: &str, remarks: &[String]) -> String {
    let remarks: String =
        remarks.iter().map(|it| format!("<small>{}</small>", escape(it))).collect();
    let heading = escape(heading);
    format!(
        "<figure class=\"{classes}\">{diagrams}<figcaption><b>{heading}</b>{remarks}</figcaption></figure>"
    )
}

fn diagram(question: &Question, Solution { stones: answer, others, .. }: &Solution) -> String {
    let (window, Diagram { stones, mut labels, .. }) =
        (question.window(), Diagram::of(question, answer));
    let at = |pos: Pos| (CELL * pos.col, CELL * pos.row);
    let ((left, top), side) = (at(window.min), CELL * window.span() as i32 + 4);
    let (left, top) = (left - CELL / 2 - 2, top - CELL / 2 - 2);
    let mut svg =
        format!("<svg viewBox=\"{left} {top} {side} {side}\">{}", lines(window, stones.size()));
    for (x, y) in stones.size().star_points().into_iter().filter(|&it| window.contains(it)).map(at)
    {
        let _ = write!(svg, "<circle cx=\"{x}\" cy=\"{y}\" r=\"2\"/>");
    }
    for (pos, stone) in stones.pieces().filter(|it| window.contains(it.0)) {
        let ((x, y), fill) = (at(pos), if stone == Stone::Black { "#000" } else { "#fff" });
        let _ = write!(
            svg,
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"9.4\" fill=\"{fill}\" stroke=\"#000\"/>"
        );
    }
    labels.extend(question.labels.iter().filter(|_| answer.0.is_empty()).cloned());
    labels.extend(question.marked.iter().map(|&pos| (pos, "△".into())));
    for (x, y) in others.points().map(at) {
        let _ = write!(
            svg,
            "<rect x=\"{}\" y=\"{}\" width=\"20\" height=\"20\" fill=\"none\" stroke=\"#000\"/>",
            x - CELL / 2,
            y - CELL / 2
        );
    }
    for (index, (pos, label)) in labels.iter().enumerate() {
        if labels[..index].iter().any(|earlier| earlier.0 == *pos) {
            continue;
        }
        let ((x, y), ink) =
            (at(*pos), if stones.piece(*pos) == Some(Stone::Black) { "#fff" } else { "#000" });
        if stones.is_free(*pos) {
            let _ = write!(svg, "<circle cx=\"{x}\" cy=\"{y}\" r=\"6\" fill=\"#fff\"/>");
        }
        let _ = write!(svg, "<text x=\"{x}\" y=\"{y}\" fill=\"{ink}\">{}</text>", escape(label));
    }
    svg + "</svg>"
}

/// Where the board goes on, its lines run half a cell past the last point. Its edges are heavier.
fn lines(Region { min, max }: Region, board: Size) -> String {
    let last = i32::from(board.rows) - 1;
    let reach = |from: i32, to: i32| {
        ((CELL * from - CELL / 2).max(0), (CELL * to + CELL / 2).min(CELL * last))
    };
    let ((left, right), (top, bottom)) = (reach(min.col, max.col), reach(min.row, max.row));
    let across = (min.row..=max.row).map(|row| (row, format!("M{left} {}H{right}", CELL * row)));
    let down = (min.col..=max.col).map(|col| (col, format!("M{} {top}V{bottom}", CELL * col)));
    let [mut inner, mut edges] = [String::new(), String::new()];
    for (line, path) in across.chain(down) {
        (if line == 0 || line == last { &mut edges } else { &mut inner }).push_str(&path);
    }
    let path = |path, width| {
        format!(
            "<path d=\"{path}\" stroke=\"#000\" stroke-width=\"{width}\" stroke-linecap=\"square\"/>"
        )
    };
    path(inner, 0.6) + &path(edges, 1.8)
}
