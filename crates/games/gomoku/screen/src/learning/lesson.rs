//! A lesson on the board: a few exercises, with the guide's words and up to three stars.

use gridhall_gomoku::{Gomoku, Level, Setup};
use gridhall_gomoku_teaching::{Exercise, Goal, Judgement, LESSONS, Lesson};
use gridhall_play::panel::Needs;
use gridhall_play::prelude::*;
use gridhall_play::teaching::Hand;

use super::attempt::{Attempt, State};
use super::guide::{self, MOST_STARS, Places};
use crate::{GomokuUi, paint};

/// After so many lessons a pupil knows enough for a game.
pub const LESSONS_BEFORE_A_GAME: usize = 5;
/// Its points are large enough for a child's finger.
const FIRST_BOARD: u8 = 11;

pub enum Command {
    Hint,
    Retry,
    NextExercise,
    Open(usize),
    Play,
    Go(Route),
}

pub struct LessonBoard {
    game: GomokuUi,
    index: usize,
    /// The exercise's place in the lesson.
    step: usize,
    attempt: Attempt,
    /// An exercise with a wrong move or a hint costs a star, but one is always left.
    stars: u8,
    has_slipped: bool,
    /// When the exercise began, once it has been shown.
    began: Option<f64>,
    /// The words that were last read aloud.
    spoken: String,
    celebration: Effects,
}

impl GomokuUi {
    pub(crate) fn lesson(&self, index: usize) -> Route {
        let game = self.clone();
        Route::open(Placement::OnTop, move |_| {
            PlayScreen::new(LessonBoard::new(game.clone(), index))
        })
    }

    pub(crate) fn lesson_named(&self, name: &str) -> Option<Route> {
        LESSONS.iter().position(|lesson| lesson.name == name).map(|index| self.lesson(index))
    }

    pub(super) fn pupils_opponent(&self) -> Level {
        self.fair_level().unwrap_or(*Setup::LEVELS.start())
    }

    /// Against a starter it is on a small board, with the coach.
    pub(super) fn start_pupils_game(&self, cx: &mut Cx) {
        let (level, usual) = (self.pupils_opponent(), Gomoku::PRESETS[0].1);
        self.coach.change(cx, |is_on| *is_on |= level < 1);
        let size = if level < 1 { FIRST_BOARD } else { usual.size };
        cx.go(self.new_game(Setup { computer: Some(level), size, ..usual }));
    }
}

pub fn title(text: &Text, lesson: &Lesson) -> String {
    text.get(&format!("lesson-{}", lesson.name))
}

fn attempt_at(exercise: &Exercise) -> Attempt {
    Attempt::new(exercise.position.clone(), exercise.goal)
}

impl LessonBoard {
    fn new(game: GomokuUi, index: usize) -> Self {
        Self {
            game,
            index,
            step: 0,
            attempt: attempt_at(&LESSONS[index].exercises[0]),
            stars: MOST_STARS,
            has_slipped: false,
            began: None,
            spoken: String::new(),
            celebration: Effects::default(),
        }
    }

    fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.index]
    }

    fn exercise(&self) -> &'static Exercise {
        &self.lesson().exercises[self.step]
    }

    fn is_over(&self) -> bool {
        self.attempt.state == State::Done && self.step + 1 == self.lesson().exercises.len()
    }

    /// The answers, while they are pointed out.
    fn shown_answers(&self) -> &'static [Pos] {
        let is_shown = self.exercise().is_shown && self.attempt.line.moves.is_empty();
        if is_shown { &self.exercise().answers } else { &[] }
    }

    fn note_slip(&mut self) {
        if !std::mem::replace(&mut self.has_slipped, true) {
            self.stars = (self.stars - 1).max(1);
        }
    }

    fn words(&self, text: &Text) -> String {
        let (name, Attempt { state, line, goal, .. }) = (self.lesson().name, &self.attempt);
        let stone = text.stone(line.start.to_move.other());
        match state {
            State::Done if self.is_over() => text.get(&format!("lesson-{name}-done")),
            State::Done => text.get("lesson-right"),
            State::Wrong(Judgement::Loses(_)) => say!(text, "lesson-loses", stone = stone),
            State::Wrong(Judgement::Escapes(_)) => say!(text, "lesson-escapes", stone = stone),
            State::Wrong(Judgement::Slower) => text.get("lesson-slower"),
            State::Wrong(_) if *goal == Goal::FindFoul => text.get("lesson-allowed"),
            State::Wrong(_) => text.get("lesson-other"),
            _ if line.moves.len() < 2 => text.get(&format!("lesson-{name}-{}", self.step + 1)),
            _ if *goal == Goal::Defend => text.get("lesson-now-block"),
            _ => self.attempt.trap_words(text).unwrap_or_else(|| text.get("lesson-go-on")),
        }
    }

    fn show_steps(&self, ui: &mut Ui, cx: &Cx, place: Rect) {
        let words = say!(cx.text, "lesson-number", number = self.index + 1, total = LESSONS.len());
        line(
            &mut ui.new_child(egui::UiBuilder::new().max_rect(place)),
            &words,
            Style::SmallStrong,
            cx.palette.text,
        );
        let pitch = (place.width() + 3.0) / LESSONS.len() as f32;
        for (index, lesson) in LESSONS.iter().enumerate() {
            let colour = match self.game.learning().stars(lesson) {
                _ if index == self.index => cx.palette.accent,
                0 => cx.palette.quiet.gamma_multiply(0.25),
                _ => cx.palette.good,
            };
            let corner = place.left_bottom() + vec2(pitch * index as f32, -10.0);
            ui.painter().rect_filled(
                Rect::from_min_size(corner, vec2(pitch - 3.0, 10.0)),
                4.0,
                colour,
            );
        }
    }

    fn show_guide(&mut self, ui: &Ui, cx: &mut Cx, place: Rect) {
        let (words, has_voice) = (self.words(&cx.text), cx.platform.can_speak(cx.text.language()));
        guide::show_bubble(
            ui,
            cx,
            place,
            &words,
            if has_voice { CONTROL_HEIGHT + 10.0 } else { 0.0 },
        );
        if !has_voice {
            return;
        }
        let is_on = *self.game.reads_aloud.get();
        let spoken = cx.text.get(if is_on { "lesson-be-quiet" } else { "lesson-read-aloud" });
        let rect = Align2::RIGHT_CENTER
            .align_size_within_rect(Vec2::splat(CONTROL_HEIGHT), place.shrink(6.0));
        if Button::icon_only(Icon::Speaker, &spoken)
            .primary(is_on)
            .at(ui, rect, Id::unique("lesson-voice"))
            .clicked()
        {
            self.game.reads_aloud.change(cx, |it| *it = !is_on);
            self.fall_silent(cx);
        } else if is_on && self.spoken != words {
            cx.platform.send(Outgoing::Speak(Some((guide::plain(&words), cx.text.language()))));
            self.spoken = words;
        }
    }

    fn fall_silent(&mut self, cx: &mut Cx) {
        if !std::mem::take(&mut self.spoken).is_empty() {
            cx.platform.send(Outgoing::Speak(None));
        }
    }

    fn show_status(&self, ui: &mut Ui, cx: &Cx, place: Rect) {
        let (text, stone) = (&cx.text, cx.text.stone(self.exercise().position.to_move));
        let (left, right) = place.split_left_right_at_x(place.right() - 3.4 * place.height());
        let fits = |words: &String| widgets::text_width(ui, words, Style::Strong) <= left.width();
        let to_dot = Some(say!(text, "lesson-green-dot", stone = &stone)).filter(fits);
        let words = to_dot
            .filter(|_| !self.shown_answers().is_empty())
            .unwrap_or_else(|| say!(text, "lesson-you-play", stone = stone));
        line(&mut ui.new_child(widgets::row_in(left)), &words, Style::Strong, cx.palette.text);
        let stars = ui.interact(right, Id::unique("lesson-stars"), Sense::hover());
        stars.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, say!(text, "lesson-stars", count = self.stars))
        });
        guide::paint_stars(ui, cx, right, self.stars);
    }
}

impl Driver for LessonBoard {
    type Action = Command;

    fn subject(&self) -> Subject {
        Subject::of(Gomoku::KIND)
    }

    fn geometry(&self, _: &Cx) -> Geometry {
        Geometry::new(self.exercise().position.stones.size(), 0.2, Aim::Nearest)
    }

    fn panel_needs(&self) -> Needs {
        Needs::Nothing
    }

    fn board_place(&self, ui: &Ui, stage: Rect) -> Rect {
        Places::of(ui, stage).board
    }

    fn describe(&self, cx: &Cx, pos: Pos) -> String {
        match self.shown_answers().contains(&pos) {
            true => paint::describe_as(
                &cx.text,
                &self.exercise().position,
                pos,
                cx.text.get("point-green-dot"),
            ),
            false => self.attempt.describe(&cx.text, pos),
        }
    }

    fn objection(&self, text: &Text, cell: Pos) -> Option<String> {
        self.attempt.objection(text, cell)
    }

    fn hinted(&self) -> Option<Pos> {
        self.attempt.hint
    }

    fn paint(&mut self, canvas: &Canvas, target: Option<Pos>) {
        let (Exercise { rows, goal, .. }, attempt) = (self.exercise(), &self.attempt);
        let (end, last) = (attempt.line.end(), attempt.line.points().last());
        goban::paint_board(canvas);
        match last {
            None => rows.iter().for_each(|&ends| paint::row(canvas, ends)),
            // What the last stone has made shows why the move was right or wrong.
            Some(last) if end.winner().is_none() => {
                for row in end.rows_through(last) {
                    paint::row(canvas, [row.stones[0], row.stones[row.stones.len() - 1]]);
                }
            }
            Some(_) => {}
        }
        attempt.paint(canvas, target, false, *goal != Goal::FindFoul);
        for &pos in self.shown_answers() {
            canvas.painter.circle(
                canvas.centre(pos),
                canvas.cells(0.3),
                ink::FOUND,
                canvas.stroke(0.05, ink::ON_DARK),
            );
            canvas.text(canvas.centre(pos), "?", 0.4, ink::ON_DARK);
        }
        if let Some((&pos, since)) = self.shown_answers().last().zip(self.began) {
            let lattice = &canvas.lattice;
            let seen: Vec<_> = end.stones.pieces().map(|(at, _)| lattice.rect(at)).collect();
            let hand = Hand::at(
                lattice.rect(pos).shrink(canvas.cells(0.15)),
                canvas.cells(1.5).round().min(92.0),
                lattice.frame,
                &seen,
            );
            hand.paint(canvas.painter, canvas.cx, since);
        }
        self.celebration.paint(canvas);
    }

    fn press(&mut self, cx: &mut Cx, cell: Option<Pos>) {
        cell.into_iter().for_each(|pos| self.attempt.press(cx, pos));
    }

    fn controls(&self, _: &Cx) -> Vec<Control<Command>> {
        let (state, next) = (&self.attempt.state, self.index + 1);
        let retry = Control::new("lesson-retry", Command::Retry).key(Key::U);
        let onwards = |label, command| Control::new(label, command).key(Key::Enter).primary(true);
        let controls = match state {
            State::Done if self.is_over() => [
                match next < LESSONS_BEFORE_A_GAME {
                    true => Control::new("lesson-again", Command::Open(self.index)),
                    false => Control::new("lesson-play", Command::Play),
                },
                match next < LESSONS.len() {
                    true => onwards("lesson-next", Command::Open(next)),
                    false => onwards("named-openings", Command::Go(self.game.named_openings())),
                },
            ],
            State::Done => [retry, onwards("lesson-continue", Command::NextExercise)],
            State::Wrong(_) => {
                [Control::new("hint", Command::Hint).key(Key::H), retry.primary(true)]
            }
            _ => [
                Control::new("hint", Command::Hint).key(Key::H).enabled(*state == State::Thinking),
                retry.enabled(!self.attempt.line.moves.is_empty()),
            ],
        };
        controls.into_iter().map(|control| control.at(Slot::Own)).collect()
    }

    fn act(&mut self, cx: &mut Cx, command: Command) {
        self.attempt.stop(cx);
        match command {
            Command::Hint => {
                if self.attempt.is_wrong() {
                    self.attempt.rewind(cx, 0);
                }
                self.note_slip();
                self.attempt.ask_hint(cx);
            }
            Command::Retry => {
                self.attempt.rewind(cx, 0);
                self.began = None;
            }
            Command::NextExercise => {
                (self.step, self.has_slipped, self.began) = (self.step + 1, false, None);
                self.attempt = attempt_at(self.exercise());
            }
            Command::Open(index) => *self = Self::new(self.game.clone(), index),
            Command::Play => self.game.start_pupils_game(cx),
            Command::Go(route) => cx.go(route),
        }
    }

    fn before_input(&mut self, ui: &Ui, cx: &mut Cx, _: bool) {
        guide::paint_ground(ui, cx);
    }

    fn after_input(&mut self, cx: &mut Cx) {
        self.began.get_or_insert(cx.now);
        match self.attempt.update(cx) {
            Some(Judgement::Done) if self.is_over() => {
                let request = self.game.learning.borrow_mut().note_stars(self.lesson(), self.stars);
                cx.store(request);
                self.celebration.confetti(cx.now);
                cx.play(Sound::Win);
            }
            Some(Judgement::Done) => cx.play(Sound::Match(2)),
            Some(Judgement::GoOn(_)) | None => {}
            Some(_) => self.note_slip(),
        }
    }

    fn show_bar(&mut self, ui: &mut Ui, cx: &mut Cx, overflow: BarItems) {
        let bar = TopBar {
            back: Some("back"),
            title: &title(&cx.text, self.lesson()),
            ..TopBar::default()
        };
        bar.show_with_menu(ui, cx, &mut |_, _| {}, overflow);
    }

    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout) -> Option<Control> {
        let places = Places::of(ui, layout.stage);
        self.show_steps(ui, cx, places.steps);
        self.show_guide(ui, cx, places.bubble);
        self.show_status(ui, cx, places.status);
        layout.show_row(ui, cx, places.buttons, &layout.controls)
    }

    fn leave(&mut self, cx: &mut Cx) {
        self.attempt.stop(cx);
        self.fall_silent(cx);
    }
}
