//! A try at a goal on a board: the player moves, the engine judges, and a wrong move is played out.

use gridhall_gomoku::{Position, Refusal, Transcript};
use gridhall_gomoku_teaching::{Goal, Judgement};
use gridhall_play::prelude::*;

use crate::jobs::Answer;
use crate::{EngineJob, GomokuUi, paint};

const REPLY_SECONDS: f32 = 0.35;
const SECONDS_A_MOVE: f64 = 0.6;

#[derive(Clone, PartialEq)]
pub enum State {
    Thinking,
    Judging,
    Wrong(Judgement),
    Done,
}

pub struct Attempt {
    pub goal: Goal,
    pub line: Transcript,
    pub state: State,
    pub hint: Option<Pos>,
    /// How many moves came before the player's last.
    before_last: usize,
    /// The forbidden point that was found.
    foul: Option<Pos>,
    /// The rest of the win that a wrong move has allowed, the next move last.
    to_show: Vec<Pos>,
    task: Task<GomokuUi>,
    /// When the last stone was played, if it was just now.
    placed: Option<f64>,
}

impl Attempt {
    pub fn new(start: Position, goal: Goal) -> Self {
        Self {
            goal,
            line: Transcript::new(start),
            state: State::Thinking,
            hint: None,
            before_last: 0,
            foul: None,
            to_show: Vec::new(),
            task: Task::default(),
            placed: None,
        }
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.state, State::Wrong(_))
    }

    pub fn stop(&mut self, cx: &mut Cx) {
        self.task.stop(cx);
    }

    /// Goes back to the position after so many moves.
    pub fn rewind(&mut self, cx: &mut Cx, count: usize) {
        self.stop(cx);
        let (line, before_last) = (self.line.until(count), count.saturating_sub(2));
        *self = Self { line, before_last, ..Self::new(self.line.start.clone(), self.goal) };
        cx.play(Sound::Select);
    }

    pub fn take_back(&mut self, cx: &mut Cx) {
        self.rewind(cx, self.before_last);
    }

    pub fn ask_hint(&mut self, cx: &mut Cx) {
        self.task.start(cx, EngineJob::Clue(self.line.end(), self.goal), 0.0);
    }

    fn place(&mut self, cx: &mut Cx, pos: Pos) {
        self.line.play(pos);
        (self.hint, self.placed) = (None, Some(cx.now));
        cx.play(Sound::Place);
    }

    pub fn press(&mut self, cx: &mut Cx, pos: Pos) {
        let position = self.line.end();
        if self.state != State::Thinking || !position.stones.is_free(pos) {
            return;
        }
        if self.goal == Goal::FindFoul || paint::permits(cx, &position, pos) {
            self.stop(cx);
            (self.state, self.before_last) = (State::Judging, self.line.moves.len());
            self.foul = position.foul(pos).map(|_| pos);
            self.place(cx, pos);
        }
    }

    /// Runs once a frame, and gives the judgement that has just come, if any.
    pub fn update(&mut self, cx: &mut Cx) -> Option<Judgement> {
        self.play_out(cx);
        let judgement = match (self.task.take_answer(cx), self.line.moves.last()) {
            (Some(Answer::Judgement(judgement)), _) => judgement,
            (Some(Answer::Hint(pos)), _) => {
                self.hint = pos;
                return None;
            }
            (_, Some(&(pos, _))) if self.state == State::Judging && self.task.job().is_none() => {
                let before = self.line.after(self.before_last);
                // A five is celebrated at once.
                if self.line.winner().is_some() {
                    Judgement::Done
                } else {
                    self.task.start(cx, EngineJob::Judge(before, self.goal, pos), REPLY_SECONDS);
                    return None;
                }
            }
            _ => return None,
        };
        match &judgement {
            &Judgement::GoOn(reply) | &Judgement::Escapes(Some(reply)) => self.place(cx, reply),
            Judgement::Loses(line) => self.to_show = line.iter().rev().copied().collect(),
            _ => {}
        }
        self.state = match judgement {
            Judgement::Done => State::Done,
            Judgement::GoOn(_) => State::Thinking,
            _ => State::Wrong(judgement.clone()),
        };
        if self.is_wrong() {
            cx.play(Sound::Refuse);
        }
        cx.egui.request_repaint();
        Some(judgement)
    }

    fn play_out(&mut self, cx: &mut Cx) {
        let wait = self.placed.map_or(0.0, |placed| placed + SECONDS_A_MOVE - cx.now);
        if let Some(pos) = self.to_show.pop_if(|_| wait <= 0.0) {
            self.place(cx, pos);
        }
        if !self.to_show.is_empty() {
            cx.wake_after(if wait > 0.0 { wait } else { SECONDS_A_MOVE });
        }
    }

    /// Says why Black has not blocked, while White has a five on a forbidden point.
    pub fn trap_words(&self, text: &Text) -> Option<String> {
        let end = Some(self.line.end()).filter(|end| end.to_move == Stone::White)?;
        let pos = end.forbidden_points().find(|&pos| end.with_move(pos).is_five_at(pos))?;
        let cause = text.refusal(Refusal::from(end.after_pass().foul(pos)?).into());
        Some(say!(text, "lesson-trapped", cause = cause))
    }

    pub fn describe(&self, text: &Text, pos: Pos) -> String {
        let position = &self.line.end();
        match self.goal {
            Goal::FindFoul => paint::describe_as(
                text,
                position,
                pos,
                goban::describe(text, position.stones.piece(pos)),
            ),
            _ => paint::describe(text, position, pos),
        }
    }

    pub fn objection(&self, text: &Text, pos: Pos) -> Option<String> {
        paint::objection(text, &self.line.end(), pos).filter(|_| self.goal != Goal::FindFoul)
    }

    /// The stones, on a board that is painted already.
    pub fn paint(
        &self,
        canvas: &Canvas,
        target: Option<Pos>,
        is_numbered: bool,
        shows_fouls: bool,
    ) {
        let position = &self.line.end();
        paint::stones(
            canvas,
            position,
            &Vec::from_iter(self.line.points()),
            self.placed,
            is_numbered,
        );
        let fouls = shows_fouls.then(|| position.forbidden_points()).into_iter().flatten();
        fouls.for_each(|pos| paint::cross(canvas, pos, ink::MISS));
        self.foul.iter().for_each(|&pos| paint::cross(canvas, pos, ink::HINT));
        let is_open = |&pos: &Pos| self.state == State::Thinking && position.stones.is_free(pos);
        if let Some(pos) = target
            .filter(is_open)
            .filter(|&pos| self.goal == Goal::FindFoul || position.allows(pos))
        {
            goban::paint_stone(canvas, pos, position.to_move, Pose::REST.faded(0.5));
        }
        self.hint.iter().for_each(|&pos| paint::hint(canvas, pos, position.to_move));
    }
}
