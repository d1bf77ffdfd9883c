//! A pupil's side of a question. An answer can be changed until the teacher closes it.

use gridhall_core::Stones;
use gridhall_memory_decks::class::{Answer, write};
use gridhall_memory_decks::{Placed, Question, Task};
use gridhall_play::prelude::*;
use gridhall_rooms::{ClassAction, ClassState};

use super::act;
use super::board::{Shown, Side};
use crate::marks;

pub enum Command {
    Undo,
    Send,
}

pub struct Answering {
    pupil: String,
    draft: Placed,
    /// The last answer that the pupil has given.
    given: Option<Placed>,
    /// One answer at a time is on its way, so a break in the network piles up none.
    sent: Option<Placed>,
    received: Option<Placed>,
    /// Where that is wrong, once the solution is known.
    errors: Option<Vec<Pos>>,
    celebration: Effects,
}

fn received(class: &ClassState, question: &Question) -> Option<Placed> {
    Some(Answer::read(class.pupils.first()?.answer.as_ref()?, question)?.stones)
}

impl Answering {
    pub fn new(pupil: String, class: &ClassState, question: &Question) -> Self {
        let received = received(class, question);
        let (draft, given) = (received.clone().unwrap_or_default(), received.clone());
        Self {
            pupil,
            draft,
            given,
            sent: None,
            received,
            errors: None,
            celebration: Effects::default(),
        }
    }

    /// The colour of the stone that a press on an empty point puts there, if it puts one.
    fn next_stone(&self, slide: &Shown) -> Option<Stone> {
        match &slide.question().task {
            _ if !slide.is_open => None,
            Task::Move(stone) => Some(*stone),
            Task::Stones => Some(Stone::Black),
            Task::Moves(colours) => colours.get(self.draft.0.len()).copied(),
        }
    }

    fn give(&mut self, cx: &mut Cx, slide: &Shown) {
        self.given = Some(self.draft.clone());
        self.send(cx, slide);
    }

    fn send(&mut self, cx: &mut Cx, slide: &Shown) {
        self.sent.take_if(|sent| self.received.as_ref() == Some(sent));
        let is_due = slide.is_open && self.sent.is_none() && self.given != self.received;
        if let Some(stones) = self.given.clone().filter(|_| is_due) {
            let answer = Answer { pupil: self.pupil.clone(), stones };
            act(cx, &slide.state, ClassAction::Answer(write(&answer)));
            self.sent = Some(answer.stones);
        }
    }

    /// The name of a message, and its tone.
    fn status(&self, slide: &Shown) -> (&'static str, Tone) {
        let plain = match (&self.received, &self.errors) {
            _ if slide.is_studied() => "class-study",
            (_, Some(errors)) if errors.is_empty() => return ("class-you-right", Tone::Result),
            (_, Some(_)) => return ("class-you-wrong", Tone::Warning),
            (None, _) if !slide.is_open => "class-you-none",
            _ if !slide.is_open => "class-closed",
            (Some(received), _) if *received == self.draft => return ("class-sent", Tone::Result),
            _ if self.given.as_ref() == Some(&self.draft) => "class-sending",
            _ => match slide.question().task {
                Task::Move(_) => "class-how-move",
                Task::Stones => "class-how-stones",
                Task::Moves(_) => "class-how-moves",
            },
        };
        (plain, Tone::Prompt)
    }
}

impl Side for Answering {
    type Action = Command;

    fn follow(&mut self, cx: &mut Cx, slide: &Shown) {
        self.received =
            slide.state.class.as_ref().and_then(|class| received(class, slide.question()));
        if !slide.is_open {
            self.draft = self.received.clone().unwrap_or_default();
        }
        let judged = slide.solution.as_ref().zip(self.received.as_ref());
        let errors = judged.map(|(solution, answer)| slide.question().errors(solution, answer));
        if self.errors.is_none() && errors.as_ref().is_some_and(Vec::is_empty) {
            self.celebration.confetti(cx.now);
            cx.play(Sound::Win);
        }
        self.errors = errors;
        self.send(cx, slide);
    }

    fn answer(&self) -> Option<&Placed> {
        Some(&self.draft)
    }

    fn paint(&mut self, canvas: &Canvas, slide: &Shown, stones: &Stones, target: Option<Pos>) {
        for &pos in self.errors.iter().flatten() {
            match stones.piece(pos) {
                Some(_) => goban::paint_ring(canvas, pos, ink::MARK),
                None => marks::cross(canvas, pos, Vec2::ZERO, 1.0, None),
            }
        }
        if let Some((pos, stone)) =
            target.filter(|&pos| stones.is_free(pos)).zip(self.next_stone(slide))
        {
            goban::paint_stone(canvas, pos, stone, Pose::REST.faded(0.5));
        }
        self.celebration.paint(canvas);
    }

    /// A whole answer is sent at once. Only the pupil knows when a shape is whole.
    fn press(&mut self, cx: &mut Cx, slide: &Shown, pos: Pos) {
        let (Some(stone), question) = (self.next_stone(slide), slide.question()) else { return };
        let before = if question.is_from_memory() { &self.draft } else { &Placed::default() };
        match (&question.task, question.board_with(before).piece(pos)) {
            (Task::Stones, Some(Stone::White)) => self.draft.0.retain(|it| it.0 != pos),
            (Task::Stones, Some(Stone::Black)) => {
                self.draft.0.iter_mut().filter(|it| it.0 == pos).for_each(|it| it.1 = Stone::White);
            }
            (_, Some(_)) => return cx.toast(cx.text.get("point-taken")),
            (Task::Move(_), None) => self.draft = Placed(vec![(pos, stone)]),
            (_, None) => self.draft.0.push((pos, stone)),
        }
        cx.play(Sound::Place);
        let is_whole = matches!(question.task, Task::Move(_)) || self.next_stone(slide).is_none();
        if is_whole {
            self.give(cx, slide);
        }
    }

    fn controls(&self, slide: &Shown) -> Vec<Control<Command>> {
        if !slide.is_open || !slide.question().is_from_memory() {
            return Vec::new();
        }
        let has_stones = !self.draft.0.is_empty();
        let is_new = has_stones && self.given.as_ref() != Some(&self.draft);
        let undo = Control::new("undo", Command::Undo).key(Key::U).enabled(has_stones);
        let send =
            Control::new("class-send", Command::Send).key(Key::D).enabled(is_new).primary(is_new);
        vec![Control { repeats: true, ..undo }, send]
    }

    fn act(&mut self, cx: &mut Cx, slide: &Shown, command: Command) {
        match command {
            Command::Undo => _ = self.draft.0.pop(),
            Command::Send => self.give(cx, slide),
        }
    }

    fn show_status(&self, ui: &mut Ui, cx: &Cx, slide: &Shown, is_compact: bool) {
        let (status, tone) = self.status(slide);
        let (style, colour) = match tone {
            Tone::Result => (Style::Strong, cx.palette.good),
            Tone::Warning => (Style::Strong, cx.palette.accent),
            _ => (if is_compact { Style::Small } else { Style::Body }, cx.palette.text),
        };
        announce(&paragraph(ui, &cx.text.get(status), style, colour));
    }
}
