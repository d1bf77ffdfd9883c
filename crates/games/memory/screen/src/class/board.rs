//! A class's question on the play screen. The teacher and the pupils each have their own side of it.

use gridhall_core::Stones;
use gridhall_memory::Memory;
use gridhall_memory_decks::class::Showing;
use gridhall_memory_decks::{Diagram, Placed, Question, Solution, Task};
use gridhall_play::panel::Needs;
use gridhall_play::prelude::*;
use gridhall_play::room::Connection;
use gridhall_rooms::State;
use gridhall_tree::{Mark, Node, Note, Point};

use crate::board::{GO_LETTERS, cropped, describe_point};
use crate::marks;

/// What both sides know.
pub struct Shown {
    pub state: State,
    pub showing: Showing,
    pub is_open: bool,
    pub solution: Option<Solution>,
}

impl Shown {
    pub const fn question(&self) -> &Question {
        &self.showing.question
    }

    pub const fn is_studied(&self) -> bool {
        self.showing.studied.is_some()
    }
}

pub trait Side: 'static {
    type Action;

    /// The room has changed, or is seen for the first time.
    fn follow(&mut self, cx: &mut Cx, slide: &Shown);

    /// What stands on the board, unless the solution does.
    fn answer(&self) -> Option<&Placed> {
        None
    }

    fn paint_under_stones(&self, _canvas: &Canvas, _slide: &Shown) {}

    /// `stones` are those that have been painted.
    fn paint(&mut self, canvas: &Canvas, slide: &Shown, stones: &Stones, target: Option<Pos>);

    fn press(&mut self, _cx: &mut Cx, _slide: &Shown, _pos: Pos) {}

    fn controls(&self, slide: &Shown) -> Vec<Control<Self::Action>>;

    fn act(&mut self, cx: &mut Cx, slide: &Shown, action: Self::Action);

    /// What follows the task in the panel.
    fn show_status(&self, ui: &mut Ui, cx: &Cx, slide: &Shown, is_compact: bool);
}

pub struct ClassBoard<S> {
    slide: Shown,
    side: S,
    is_followed: bool,
}

impl<S: Side> ClassBoard<S> {
    pub const fn new(state: State, showing: Showing, side: S) -> Self {
        Self {
            slide: Shown { state, showing, is_open: false, solution: None },
            side,
            is_followed: false,
        }
    }

    /// The solution or what is studied, unless the question is all that may be seen.
    fn diagram(&self) -> Option<Diagram> {
        let Shown { showing, solution, .. } = &self.slide;
        let placed =
            solution.as_ref().map(|solution| &solution.stones).or(showing.studied.as_ref())?;
        Some(Diagram::of(&showing.question, placed))
    }

    fn stones(&self) -> Stones {
        let answered =
            || self.slide.question().board_with(self.side.answer().unwrap_or(&Placed::default()));
        self.diagram().map_or_else(answered, |diagram| diagram.stones)
    }

    fn show_card(&self, ui: &mut Ui, cx: &Cx, is_compact: bool) {
        let (Shown { state, showing, solution, .. }, palette) = (&self.slide, cx.palette);
        let (Showing { place, total, question, .. }, text) = (showing, &cx.text);
        let [heading, body] =
            if is_compact { [Style::Strong, Style::Small] } else { [Style::Title, Style::Body] };
        super::show_trouble(ui, cx, state);
        let name =
            say!(text, "class-card", number = place + 1, total = *total, name = &question.name);
        paragraph(ui, &name, Style::Small, palette.quiet);
        let task = if self.slide.is_studied() {
            text.get("problem-look")
        } else {
            question.task_words(text)
        };
        announce(&paragraph(ui, &task, heading, palette.text));
        ui.add_space(SMALL_GAP);
        self.side.show_status(ui, cx, &self.slide, is_compact);
        let caption = self.diagram().map(|diagram| diagram.caption(text)).unwrap_or_default();
        // A book's note may begin with "Correct", which a pupil who was wrong must not take for a verdict.
        let remark = match solution {
            Some(Solution { note, .. }) if !note.is_empty() => {
                say!(text, "class-note", note = note)
            }
            Some(_) => String::new(),
            None => question.comment.clone(),
        };
        for remark in [caption, remark].iter().filter(|remark| !remark.is_empty()) {
            ui.add_space(SMALL_GAP);
            paragraph(ui, remark, body, palette.quiet);
        }
    }
}

fn paint_triangles(canvas: &Canvas, points: &[Pos], stones: &Stones) {
    let points = points.iter().filter_map(|&pos| Point::on(stones.size(), pos));
    let node = Node {
        play: None,
        notes: points.map(|at| Note::Mark(Mark::Triangle, at.into())).collect(),
    };
    gridhall_study::paint_marks(canvas, &node, stones, |pos| pos);
}

impl<S: Side> Driver for ClassBoard<S> {
    type Action = S::Action;

    fn subject(&self) -> Subject {
        Subject::of(Memory::KIND)
    }

    fn geometry(&self, cx: &Cx) -> Geometry {
        let question = self.slide.question();
        cropped(cx, Size::square(question.size), question.window())
    }

    fn panel_needs(&self) -> Needs {
        Needs::Room
    }

    fn describe(&self, Cx { text, .. }: &Cx, pos: Pos) -> String {
        let stones = self.stones();
        describe_point(text, stones.size(), pos, &goban::describe(text, stones.piece(pos)))
    }

    fn paint(&mut self, canvas: &Canvas, target: Option<Pos>) {
        let (question, stones) = (self.slide.question(), &self.stones());
        goban::paint_board(canvas);
        goban::paint_coordinates(canvas, GO_LETTERS);
        self.side.paint_under_stones(canvas, &self.slide);
        for (pos, stone) in stones.pieces().filter(|&(pos, _)| canvas.lattice.shows(pos)) {
            goban::paint_stone(canvas, pos, stone, Pose::REST);
        }
        paint_triangles(canvas, &question.marked, stones);
        let (diagram, moves) =
            (self.diagram(), self.side.answer().filter(|_| question.task != Task::Stones));
        for (pos, label) in diagram.as_ref().map_or(&question.labels, |diagram| &diagram.labels) {
            canvas.text(
                canvas.centre(*pos),
                label,
                0.42,
                stones.piece(*pos).map_or(ink::MISS, goban::ink_on),
            );
        }
        if let (None, Some(moves)) = (diagram, moves) {
            marks::number_moves(canvas, stones, &Vec::from_iter(moves.points()));
        }
        if let Some(Solution { stones: line, others, .. }) =
            self.slide.solution.as_ref().filter(|_| !question.is_from_memory())
        {
            line.points()
                .take(1)
                .chain(others.points())
                .for_each(|pos| goban::paint_ring(canvas, pos, ink::FOUND));
        }
        self.side.paint(canvas, &self.slide, stones, target);
    }

    fn press(&mut self, cx: &mut Cx, cell: Option<Pos>) {
        cell.into_iter().for_each(|pos| self.side.press(cx, &self.slide, pos));
    }

    fn controls(&self, _: &Cx) -> Vec<Control<S::Action>> {
        self.side.controls(&self.slide)
    }

    fn act(&mut self, cx: &mut Cx, action: S::Action) {
        self.side.act(cx, &self.slide, action);
    }

    fn before_input(&mut self, _: &Ui, cx: &mut Cx, _: bool) {
        let news = |state: &State| (state.version, state.acted);
        let state = Connection::state(cx)
            .filter(|it| !self.is_followed || news(it) != news(&self.slide.state));
        let Some(state) = state.cloned() else { return };
        let shown = state.class.as_ref().and_then(|class| class.slide.as_ref());
        let solution =
            shown.and_then(|it| Solution::read(it.solution.as_ref()?, self.slide.question()));
        (self.slide.is_open, self.slide.solution) = (shown.is_some_and(|it| it.is_open), solution);
        (self.slide.state, self.is_followed) = (state, true);
        self.side.follow(cx, &self.slide);
    }

    fn is_open(&self, cx: &Cx) -> bool {
        cx.room.as_ref().is_none_or(|room| room.dialog.is_none())
    }

    fn show_bar(&mut self, ui: &mut Ui, cx: &mut Cx, overflow: BarItems) {
        super::show_bar(ui, cx, &self.slide.state, overflow);
    }

    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout) -> Option<Control> {
        layout.show_card(ui, cx, |ui| self.show_card(ui, cx, layout.compact));
        layout.show_buttons(ui, cx)
    }
}
