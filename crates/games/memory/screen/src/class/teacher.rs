//! The teacher's side of a question, which suits a projector: it shows who has answered, and never who was wrong.

use std::collections::{BTreeMap, HashMap};

use gridhall_core::Stones;
use gridhall_memory_decks::class::{Answer, Showing, write};
use gridhall_memory_decks::{Card, Pupil, Quiz, Task};
use gridhall_play::prelude::*;
use gridhall_rooms::{ClassAction, ClassState, State};

use super::act;
use super::board::{Shown, Side};
use crate::{MemoryUi, marks};

/// The deck that is taught.
pub struct Lesson {
    pub game: MemoryUi,
    pub deck: String,
}

impl Lesson {
    pub fn place(&self) -> usize {
        *self.game.class_place.get()
    }

    pub fn go_on_at(&self, cx: &mut Cx, place: usize) {
        self.game.class_place.change(cx, |next| *next = place);
    }

    /// Shows the first card from `place` on that is not damaged. With none, the class goes back to its QR code.
    pub fn show_card(&self, cx: &mut Cx, state: &State, place: usize) {
        let decks = &self.game.practice.borrow().decks;
        let cards = decks.get(&self.deck).map_or(&[][..], |deck| &deck.cards);
        let total = cards.len();
        let found =
            (place..total).find_map(|place| Some((place, Quiz::of(&cards[place], &cx.text)?)));
        self.go_on_at(cx, found.as_ref().map_or(total, |(place, _)| *place));
        let slide = found.map(|(place, Quiz { question, solution })| {
            let studied = question.is_from_memory().then_some(solution.stones);
            slide(&Showing { place, total, question, studied })
        });
        act(cx, state, ClassAction::Show(slide));
    }
}

fn slide(showing: &Showing) -> gridhall_rooms::Slide {
    gridhall_rooms::Slide {
        content: write(showing),
        is_open: showing.studied.is_none(),
        solution: None,
    }
}

#[derive(Clone, Copy)]
pub enum Command {
    HideStones,
    ShowMistakes,
    ShowAnswer,
    Next,
    Pause,
}

pub struct Teaching {
    lesson: Lesson,
    /// `None` if the deck has changed under the question, which then cannot be judged.
    quiz: Option<(Card, Quiz)>,
    /// How many pupils went wrong at each point.
    errors: HashMap<Pos, usize>,
    answers: usize,
    /// Whether each was right.
    verdicts: Vec<(Pupil, bool)>,
    /// The state's count of acts when the last command was sent. The next waits for its answer.
    sent_at: Option<u64>,
}

impl Teaching {
    pub fn new(cx: &Cx, lesson: Lesson, showing: &Showing) -> Self {
        let card = lesson
            .game
            .practice
            .borrow()
            .decks
            .get(&lesson.deck)
            .and_then(|it| it.cards.get(showing.place).cloned());
        let quiz = card.and_then(|card| Quiz::of(&card, &cx.text).map(|quiz| (card, quiz)));
        let is_asked = |Quiz { question, .. }: &Quiz| {
            let asked = &showing.question;
            (&question.task, question.region, &question.stones)
                == (&asked.task, asked.region, &asked.stones)
        };
        let quiz = quiz.filter(|(_, quiz)| is_asked(quiz));
        Self {
            lesson,
            quiz,
            errors: HashMap::new(),
            answers: 0,
            verdicts: Vec::new(),
            sent_at: None,
        }
    }

    /// None while the class may still answer.
    fn errors_shown(&self, canvas: &Canvas, slide: &Shown) -> impl Iterator<Item = (Pos, usize)> {
        let errors = self.errors.iter().map(|(&pos, &count)| (pos, count));
        errors.filter(|&(pos, _)| !slide.is_open && canvas.lattice.shows(pos))
    }

    /// Each answer is stored as it comes, so none is lost however the class ends.
    fn store(&self, cx: &mut Cx, card: &Card, verdicts: Vec<(Pupil, bool)>) {
        let noted = self.lesson.game.edit_deck(cx, &self.lesson.deck, |deck| {
            let mut note =
                |(pupil, is_right)| deck.results.note_answer(card, pupil, is_right).err();
            verdicts.into_iter().filter_map(&mut note).last()
        });
        noted.flatten().into_iter().for_each(|error| crate::decks::refuse(cx, &error));
    }
}

impl Side for Teaching {
    type Action = Command;

    fn follow(&mut self, cx: &mut Cx, slide: &Shown) {
        self.sent_at.take_if(|acted| *acted != slide.state.acted);
        let pupils = || slide.state.class.iter().flat_map(|class| &class.pupils);
        // One who has left and come back has two answers. That of the seat stands, or else the later.
        let in_order = pupils().filter(|it| !it.is_here).chain(pupils().filter(|it| it.is_here));
        let answers = in_order.filter_map(|it| {
            Some((Answer::read(it.answer.as_ref()?, slide.question())?, &it.name))
        });
        let answers: BTreeMap<_, _> =
            answers.map(|(answer, name)| (answer.pupil, (name, answer.stones))).collect();
        (self.answers, self.errors) = (answers.len(), HashMap::new());
        let Some((card, Quiz { question, solution })) = &self.quiz else { return };
        let mut verdicts = Vec::new();
        for (id, (name, stones)) in answers {
            let errors = question.errors(solution, &stones);
            verdicts.push((Pupil { id, name: name.clone() }, errors.is_empty()));
            errors.into_iter().for_each(|pos| *self.errors.entry(pos).or_default() += 1);
        }
        if verdicts != self.verdicts {
            self.store(cx, card, verdicts.clone());
            self.verdicts = verdicts;
        }
    }

    fn paint_under_stones(&self, canvas: &Canvas, slide: &Shown) {
        let most = self.errors.values().copied().max().unwrap_or(1);
        for (pos, count) in self.errors_shown(canvas, slide) {
            marks::heat(canvas, pos, 0.35 + 0.65 * count as f32 / most as f32);
        }
    }

    fn paint(&mut self, canvas: &Canvas, slide: &Shown, stones: &Stones, _: Option<Pos>) {
        for (pos, count) in self.errors_shown(canvas, slide) {
            // A move keeps its number, and the count then stands at its shoulder.
            let is_numbered = !stones.is_free(pos) && slide.question().task != Task::Stones;
            let centre = canvas.centre(pos) + vec2(0.36, -0.36) * canvas.cells(is_numbered.into());
            let radius = if is_numbered { 0.2 } else { 0.27 };
            canvas.painter.circle_filled(centre, canvas.cells(radius), ink::MISS);
            canvas.text(centre, &count.to_string(), 1.3 * radius, ink::ON_DARK);
        }
    }

    fn controls(&self, slide: &Shown) -> Vec<Control<Command>> {
        let is_last = slide.showing.place + 1 == slide.showing.total;
        let may_leave = !slide.is_open || self.answers == 0;
        let next = Control::new(if is_last { "class-finish" } else { "decks-next" }, Command::Next);
        let skip = Control::new("class-skip", Command::Next).enabled(may_leave);
        let answer =
            Control::new("class-show-answer", Command::ShowAnswer).enabled(self.quiz.is_some());
        let (others, onwards) = match slide {
            _ if slide.is_studied() => {
                (vec![skip], Control::new("class-hide", Command::HideStones))
            }
            Shown { is_open: true, .. } => (
                vec![
                    skip.at(Slot::Menu),
                    Control::new("class-show-mistakes", Command::ShowMistakes).key(Key::M),
                ],
                answer,
            ),
            Shown { solution: None, .. } => (vec![next.key(Key::N)], answer),
            Shown { .. } => (Vec::new(), next),
        };
        let pause = Control::new("class-pause", Command::Pause).enabled(may_leave).at(Slot::Menu);
        let all = others.into_iter().chain([onwards.key(Key::Enter).primary(true), pause]);
        all.map(|control| Control { enabled: control.enabled && self.sent_at.is_none(), ..control })
            .collect()
    }

    fn act(
        &mut self,
        cx: &mut Cx,
        Shown { state, showing, is_open, .. }: &Shown,
        command: Command,
    ) {
        self.sent_at = Some(state.acted);
        let action = match command {
            Command::Next => return self.lesson.show_card(cx, state, showing.place + 1),
            Command::HideStones => {
                ClassAction::Show(Some(slide(&Showing { studied: None, ..showing.clone() })))
            }
            Command::ShowMistakes => ClassAction::Close(None),
            Command::ShowAnswer => {
                ClassAction::Close(self.quiz.as_ref().map(|(_, quiz)| write(&quiz.solution)))
            }
            Command::Pause => {
                self.lesson.go_on_at(
                    cx,
                    showing.place + usize::from(!is_open && showing.studied.is_none()),
                );
                ClassAction::Show(None)
            }
        };
        act(cx, state, action);
    }

    fn show_status(&self, ui: &mut Ui, cx: &Cx, slide: &Shown, is_compact: bool) {
        let (Some(class), text) = (&slide.state.class, &cx.text) else { return };
        let total = self.answers
            + class.pupils.iter().filter(|it| it.is_here && it.answer.is_none()).count();
        let right = self.verdicts.iter().filter(|(_, is_right)| *is_right).count();
        let (words, share) = match slide.is_open {
            _ if self.quiz.is_none() => (text.get("class-unjudged"), None),
            _ if slide.is_studied() => (say!(text, "class-pupils", count = total), None),
            true => (
                say!(text, "class-answered", count = self.answers, total = total),
                Some((self.answers, total)),
            ),
            false => (
                say!(text, "class-right", count = right, total = self.answers),
                Some((right, self.answers)),
            ),
        };
        ui.add_space(if is_compact { 0.0 } else { GAP });
        announce(&paragraph(
            ui,
            &words,
            if is_compact || share.is_none() { Style::Strong } else { Style::Display },
            cx.palette.text,
        ));
        if let Some((count, total)) = share {
            ui.add_space(SMALL_GAP);
            widgets::progress_bar(ui, count as f32 / total.max(1) as f32, cx.palette.good, 10.0);
        }
        ui.add_space(GAP);
        match slide.is_open || slide.is_studied() {
            true => show_pupils(ui, cx, class, if is_compact { Style::Small } else { Style::Body }),
            false if self.errors.is_empty() => {}
            false => _ = paragraph(ui, &text.get("class-heat-note"), Style::Body, cx.palette.quiet),
        }
    }
}

/// Each name on a chip, which is filled once its pupil has answered.
pub fn show_pupils(ui: &mut Ui, cx: &Cx, class: &ClassState, style: Style) {
    let palette = cx.palette;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(6.0);
        ui.spacing_mut().interact_size.y = 0.0;
        for pupil in &class.pupils {
            let (state, fill, rim, colour) = match (&pupil.answer, pupil.is_here) {
                (Some(_), _) => ("class-has-answered", palette.good, palette.good, palette.card),
                (None, true) => ("class-is-here", palette.background, palette.border, palette.text),
                (None, false) => ("class-is-away", palette.card, palette.card, palette.quiet),
            };
            let name = cx.text.player(&pupil.name);
            let width = (widgets::text_width(ui, &name, style) + 20.0).min(ui.max_rect().width());
            let (rect, response) = ui.allocate_exact_size(
                vec2(width, widgets::line_height(ui, style) + 8.0),
                Sense::hover(),
            );
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Label, true, format!("{name}, {}", cx.text.get(state)))
            });
            ui.painter().rect(rect, CONTROL_CORNER, fill, (1.0, rim), StrokeKind::Inside);
            paint_line(
                ui,
                rect.shrink2(vec2(8.0, 0.0)),
                Align2::CENTER_CENTER,
                &name,
                style,
                colour,
            );
        }
    });
}
