//! A round on its board, in play and in review.

use gridhall_memory::{Mode, Phase, Played, Slip, Verdict, View};
use gridhall_play::prelude::*;

use crate::board::{GO_LETTERS, MemoryBoard, crosses, is_flash, stone_at};
use crate::marks;

impl MemoryBoard {
    /// How far the latest stone or cross has appeared; 1 for any other point.
    fn arrival(&self, cx: &Cx, pos: Pos) -> f32 {
        let latest = self.latest.filter(|&(at, _)| at == pos);
        latest.map_or(1.0, |(_, at)| cx.progress(at, goban::DROP_SECONDS))
    }

    pub(super) fn paint(&self, canvas: &Canvas, view: &View, target: Option<Pos>) {
        if !is_flash(view) {
            marks::spotlight(canvas, view.region);
            goban::paint_coordinates(canvas, GO_LETTERS);
            for &(_, pos, slip) in view.review.iter().flat_map(|review| &review.slips) {
                marks::heat(canvas, pos, slip.heat() as f32 / Slip::Miss.heat() as f32);
            }
        }
        for pos in view.stones.size().positions() {
            if let Some(stone) = stone_at(view, pos) {
                let pose = goban::dropping(self.arrival(canvas.cx, pos));
                goban::paint_stone(canvas, pos, stone, pose);
            }
        }
        // Among close stones the heat beneath would hardly show.
        for &(_, pos, slip) in view.review.iter().flat_map(|review| &review.slips) {
            if slip == Slip::Slow && !is_flash(view) {
                canvas.glow(canvas.centre(pos), 1.3, ink::MARK.gamma_multiply(0.5));
            }
        }
        match &view.mode {
            Mode::Sequence { played, .. } => paint_moves(canvas, view, played),
            Mode::Rebuild { verdicts } => paint_verdicts(canvas, view, verdicts),
            Mode::Colours { grey, .. } => {
                grey.iter().for_each(|&pos| marks::grey_stone(canvas, pos));
                paint_finds(canvas, view);
            }
            Mode::Find(_) | Mode::Trainer(_) | Mode::Flash { .. } => paint_finds(canvas, view),
        }
        let crosses = crosses(view);
        // A later move of a sequence may stand where a miss was, and keeps its number.
        let is_covered =
            |pos| matches!(view.mode, Mode::Sequence { .. }) && view.stones[pos].is_some();
        for &pos in crosses.iter().filter(|&&pos| !is_covered(pos)) {
            let offset = self.effects.displacement(canvas, pos);
            marks::cross(canvas, pos, offset, self.arrival(canvas.cx, pos), stone_at(view, pos));
        }
        let is_open = |pos: &Pos| view.region.contains(*pos) && !crosses.contains(pos);
        if let Some(pos) = target.filter(|pos| view.phase == Phase::Recall && is_open(pos)) {
            paint_target(canvas, view, pos);
        }
    }
}

/// Where a click would land.
fn paint_target(canvas: &Canvas, view: &View, pos: Pos) {
    let ghost = |stone| goban::paint_stone(canvas, pos, stone, Pose::REST.faded(0.45));
    let ring = || goban::paint_ring(canvas, pos, ink::ON_DARK.gamma_multiply(0.8));
    match (&view.mode, view.stones[pos]) {
        (Mode::Rebuild { .. }, Some(_)) | (Mode::Flash { .. }, None) => ring(),
        (Mode::Colours { grey, .. }, _) if grey.contains(&pos) => ring(),
        (Mode::Colours { .. }, _) | (_, Some(_)) => {}
        (Mode::Rebuild { .. }, None) => ghost(Stone::Black),
        (Mode::Sequence { next, .. }, None) => next.iter().copied().for_each(ghost),
        (Mode::Find(_) | Mode::Trainer(_), None) => marks::doubt(canvas, pos),
    }
}

/// The order of the clicks that found stones, and rings on the stones that none found.
fn paint_finds(canvas: &Canvas, view: &View) {
    let finds = view.clicks.iter().filter_map(|click| Some((click.pos, click.found?)));
    if matches!(view.phase, Phase::Passed { .. }) {
        return finds.for_each(|(pos, _)| goban::paint_ring(canvas, pos, ink::FOUND));
    }
    if view.review.is_none() {
        return;
    }
    for (number, (pos, stone)) in (1..).zip(finds) {
        goban::paint_number(canvas, pos, number, goban::ink_on(stone));
    }
    let is_sought = |stone| stone == Stone::Black || !matches!(view.mode, Mode::Colours { .. });
    for (pos, _) in view.stones.pieces().filter(|&(_, stone)| is_sought(stone)) {
        if !view.clicks.iter().any(|click| click.pos == pos) {
            goban::paint_ring(canvas, pos, ink::MARK);
        }
    }
}

fn paint_moves(canvas: &Canvas, view: &View, played: &[Played]) {
    marks::number_moves(canvas, &view.stones, &Vec::from_iter(played.iter().map(|step| step.pos)));
    for step in played.iter().filter(|step| step.missed) {
        goban::paint_ring(canvas, step.pos, ink::MARK);
    }
}

/// The board shows the answer, and what the player put wrong stands small on it.
fn paint_verdicts(canvas: &Canvas, view: &View, verdicts: &[(Pos, Verdict)]) {
    for &(pos, verdict) in verdicts {
        let index = view.clicks.iter().position(|click| click.pos == pos);
        let put = index.and_then(|index| Some((index + 1, view.clicks[index].found?)));
        match (verdict, put) {
            (Verdict::Right, Some((number, stone))) => {
                goban::paint_number(canvas, pos, number, goban::ink_on(stone));
                continue;
            }
            (Verdict::OffByOne(home), _) => {
                let [from, to] = [pos, home].map(|end| canvas.centre(end));
                let rim = to + (from - to).normalized() * canvas.cells(0.48);
                canvas.thick_line(&[from, rim], canvas.stroke(0.06, ink::MARK));
                goban::paint_ring(canvas, home, ink::MARK);
            }
            (Verdict::Extra, _) => {}
            _ => goban::paint_ring(canvas, pos, ink::MARK),
        }
        put.iter().for_each(|&(_, stone)| marks::small_stone(canvas, pos, stone));
    }
}
