//! Color Lines on the screen.

mod custom;
mod paint;
mod script;

use egui::{Painter, Rect, Ui, vec2};
use gridhall_core::{Pos, Seat, Size, Snapshot};
use gridhall_lines::{Event, Lines, Move, Setup, View};
use gridhall_text::{Text, grouped, say};

use self::script::Script;
use crate::board::{Aim, Canvas, Effects, Pose, pulse};
use crate::context::Cx;
use crate::table::{Board, Command, Control, Figure, Note, Panel, Scene, Tone, Wish};
use crate::{Answer, Job, Sound};

/// How many futures the player program imagines for a hint or a watched move.
const FUTURES: u32 = 64;

#[derive(Default)]
pub struct LinesBoard {
    /// With the time at which it was selected.
    selected: Option<(Pos, f64)>,
    hint: Option<Move>,
    /// The program is playing.
    watching: bool,
    script: Option<Script>,
    effects: Effects,
}

impl LinesBoard {
    fn hurry(&mut self, cx: &mut Cx) {
        if let Some(script) = self.script.take() {
            script.hurry(cx, &mut self.effects);
        }
    }
}

impl Board for LinesBoard {
    type Game = Lines;

    const AIM: Aim = Aim::Cell;
    const COVER: usize = 1;
    const LESSONS: usize = 6;
    const COMPUTER_PAUSE_SECONDS: f32 = 0.7;

    fn shape(_: &Cx, view: &View) -> (Size, f32) {
        (view.setup.board(), paint::RIM)
    }

    fn paint_ground(canvas: &Canvas) {
        paint::slate(canvas);
    }

    fn paint_pieces(&mut self, canvas: &Canvas, scene: &Scene<Self>) {
        let (cx, view) = (canvas.cx, &scene.snapshot.view);
        let (balls, next) =
            self.script.as_ref().map_or((&view.balls, &view.next), |s| (&s.balls, &s.next));
        if let Some(target) = scene.target {
            paint::fill_cell(canvas, target, egui::Color32::from_white_alpha(14));
        }
        if let Some((pos, _)) = self.selected {
            if cx.settings.lines_route {
                paint::options(canvas, &view.balls, pos, scene.target);
            }
            paint::selection(canvas, pos);
        }
        if let Some(Move { from, to }) = self.hint {
            paint::advice(canvas, &view.balls, from, to);
        }
        for ball in next {
            if let Some(cell) = ball.cell.filter(|&cell| balls.is_free(cell)) {
                paint::coming(canvas, cell, ball.colour);
            }
        }
        for (pos, colour) in balls.pieces() {
            let beat = self
                .selected
                .filter(|&(at, _)| at == pos)
                .map_or(0.0, |(_, since)| pulse(cx, since));
            let offset =
                self.effects.displacement(canvas, pos) - vec2(0.0, canvas.cells(0.04) * beat);
            paint::ball(
                canvas,
                canvas.centre(pos) + offset,
                colour,
                Pose::scaled(1.0 + 0.08 * beat),
            );
        }
        if let Some(script) = &self.script {
            script.paint(canvas);
        }
        self.effects.paint(canvas);
    }

    fn paint_lesson(painter: &Painter, cx: &Cx, area: Rect, lesson: usize) {
        paint::lesson(painter, cx, area, lesson);
    }

    fn describe(&self, Cx { text, .. }: &Cx, view: &View, pos: Pos) -> String {
        let coming = view.next.iter().find(|ball| ball.cell == Some(pos));
        let content = match (view.balls.piece(pos), coming) {
            (Some(colour), _) => text.get(&format!("ball-{colour}")),
            (None, Some(ball)) => {
                say!(text, "lines-coming", ball = text.get(&format!("ball-{}", ball.colour)))
            }
            (None, None) => text.get("cell-empty"),
        };
        let hinted = self.hint.is_some_and(|hint| hint.from == pos || hint.to == pos);
        super::describe_cell(
            text,
            pos,
            content,
            hinted,
            self.selected.is_some_and(|(at, _)| at == pos),
        )
    }

    fn panel(&self, cx: &Cx, snapshot: &Snapshot<View>, best: Option<u32>) -> Panel {
        let (text, Snapshot { view, summary, .. }) = (&cx.text, snapshot);
        let (turns, over) = (summary.standing.moves, summary.standing.is_over());
        let free = view.balls.free_cells().count();
        let next = view.next.iter().map(|ball| {
            (paint::ball_sprite(cx, ball.colour), text.get(&format!("ball-{}", ball.colour)))
        });
        let note = if over {
            let lasted = say!(text, "lines-over-note", turns = turns);
            Some(Note { title: text.get("lines-over"), text: lasted, tone: Tone::Result })
        } else if self.watching {
            Some(Note::new(text, "lines-watching", Tone::Prompt))
        } else if self.hint.is_some() {
            Some(Note::new(text, "lines-hint", Tone::Prompt))
        } else {
            (turns == 0).then(|| Note::new(text, "lines-first", Tone::Prompt))
        };
        Panel {
            preview: (!over).then(|| (text.get("lines-next"), next.collect())),
            figures: vec![
                Figure::new(text, "lines-turn", grouped(turns)),
                Figure::new(text, "lines-free", free.to_string()),
            ],
            progress: Some(free as f32 / view.balls.size().area() as f32),
            note,
            controls: vec![
                Control::new(Command::Hint).enabled(!self.watching && self.hint.is_none()),
                match self.watching {
                    true => Control::new(Command::Watch).labelled("replay-stop").primary(true),
                    false => Control::new(Command::Watch),
                },
                Control::new(Command::Undo).enabled(snapshot.can_undo),
                Control::new(Command::Redo).enabled(snapshot.can_redo),
            ],
            ..Panel::scored(text, summary, best)
        }
    }

    fn press(&mut self, cx: &mut Cx, view: &View, cell: Option<Pos>) -> Option<Wish<Lines>> {
        self.hurry(cx);
        // The board may have changed since the player took aim, so this click only takes over.
        if std::mem::take(&mut self.watching) {
            return None;
        }
        let (pos, selected) = (cell?, self.selected.map(|(at, _)| at));
        if view.balls.is_free(pos) {
            return Some(Wish::Play(Seat::FIRST, Move { from: selected?, to: pos }));
        }
        self.selected = (selected != Some(pos)).then_some((pos, cx.now));
        self.hint = None;
        cx.play(Sound::Select);
        None
    }

    fn react(&mut self, cx: &mut Cx, before: &View, events: Vec<Event>) {
        self.hurry(cx);
        (self.selected, self.hint) = (None, None);
        self.script = Some(Script::new(
            cx,
            before.balls.clone(),
            before.next.clone(),
            events,
            &mut self.effects,
        ));
    }

    fn refused(&mut self, cx: &mut Cx, blocked: &Move) {
        cx.play(Sound::Refuse);
        self.effects.shake(cx.now, blocked.from);
    }

    fn update(&mut self, cx: &mut Cx, _: &Snapshot<View>) {
        self.script.take_if(|script| !script.advance(cx, &mut self.effects));
    }

    fn command(
        &mut self,
        view: &View,
        command: Command,
        _: impl Iterator<Item = View>,
    ) -> Option<Wish<Lines>> {
        if command == Command::Hint {
            return Some(Wish::Work(Job::LinesMove { view: view.clone(), futures: FUTURES }));
        }
        (self.selected, self.hint, self.watching) = (None, None, !self.watching);
        self.watching.then_some(Wish::NoteHint)
    }

    fn job(&self, view: &View, _: u64) -> Option<Job> {
        let has_move = view.balls.free_cells().next().is_some();
        (self.watching && has_move).then(|| Job::LinesMove { view: view.clone(), futures: FUTURES })
    }

    fn hinted(&self) -> Option<Pos> {
        self.hint.map(|hint| hint.to)
    }

    fn answer(&mut self, cx: &mut Cx, answer: Answer) -> Option<Wish<Lines>> {
        let Answer::LinesMove(Some(step)) = answer else { return None };
        if self.watching {
            return Some(Wish::Play(Seat::FIRST, step));
        }
        self.hurry(cx);
        cx.play(Sound::Select);
        (self.selected, self.hint) = (Some((step.from, cx.now)), Some(step));
        Some(Wish::NoteHint)
    }

    fn custom(current: &Setup) -> Option<Setup> {
        Some(*current)
    }

    fn edit_custom(ui: &mut Ui, text: &Text, setup: &mut Setup) {
        custom::edit(ui, text, setup);
    }
}
