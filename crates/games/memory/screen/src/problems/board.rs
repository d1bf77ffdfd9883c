//! A problem on the play screen.

use gridhall_core::{Stones, printable};
use gridhall_memory::kifu::Grade;
use gridhall_memory::{Drill, Memory, Region};
use gridhall_memory_decks::problem_task;
use gridhall_memory_problems::{Attempt, Outcome, Problem, Variant};
use gridhall_memory_progress::note_try;
use gridhall_play::panel::Needs;
use gridhall_play::prelude::*;
use gridhall_storage::Solved;

use super::{Sight, Source};
use crate::board::{GO_LETTERS, cropped, describe_point};
use crate::{MemoryUi, marks};

/// The fewest lines that are shown.
const WINDOW: u32 = 7;
const MOST_LABELS: usize = 400;

pub enum Command {
    /// Hides the stones.
    Ready,
    Hint,
    Restart,
    /// Drills the stones of a problem that has no answer.
    Drill,
    Next,
    Go(Route),
}

/// The points of `attempt` are the problem's own, and all others are as shown.
pub struct ProblemBoard {
    game: MemoryUi,
    source: Source,
    attempt: Attempt,
    region: Region,
    /// Chosen in the first frame, which has the platform's chance.
    variant: Option<Variant>,
    is_ready: bool,
    hint: Option<Pos>,
    /// The last move was not in the tree.
    stray: Option<Pos>,
    has_slipped: bool,
    /// The schedule has been told how the try went.
    is_graded: bool,
    celebration: Effects,
}

impl ProblemBoard {
    pub fn new(game: MemoryUi, source: Source) -> Self {
        let problem = Rc::new(source.problem());
        Self {
            game,
            source,
            region: problem.region(),
            attempt: Attempt::new(problem),
            variant: None,
            is_ready: false,
            hint: None,
            stray: None,
            has_slipped: false,
            is_graded: false,
            celebration: Effects::default(),
        }
    }

    fn start(&mut self, problem: Rc<Problem>) {
        (self.attempt, self.celebration) = (Attempt::new(problem), Effects::default());
        (self.is_ready, self.hint, self.stray) = (false, None, None);
    }

    fn variant(&self) -> Variant {
        self.variant.unwrap_or_default()
    }

    fn shown(&self, pos: Pos) -> Pos {
        self.variant().symmetry.apply(self.attempt.board.size().rows, pos)
    }

    fn own_colour(&self) -> Stone {
        self.variant().colour(self.attempt.problem.to_move)
    }

    /// The stones are being looked at, before they are hidden.
    fn is_looking(&self) -> bool {
        *self.game.sight.get() != Sight::All && !self.is_ready && self.attempt.moves().is_empty()
    }

    fn sight(&self) -> Sight {
        let is_hidden = !self.is_looking() && self.attempt.outcome() == Outcome::Open;
        if is_hidden { *self.game.sight.get() } else { Sight::All }
    }

    fn takes_moves(&self) -> bool {
        let attempt = &self.attempt;
        attempt.problem.has_answer() && !self.is_looking() && attempt.outcome() != Outcome::Solved
    }

    /// Those that can be seen.
    fn stones(&self) -> Stones {
        let (moves, sight, variant) = (self.attempt.moves(), self.sight(), self.variant());
        let is_seen = |pos| match sight {
            Sight::All => true,
            Sight::Moves => moves.contains(&pos),
            Sight::Nothing => moves.last() == Some(&pos),
        };
        let seen = self.attempt.board.map(|pos, stone| stone.filter(|_| is_seen(pos)));
        variant.symmetry.apply_to_board(&seen.map(|_, stone| stone.map(|it| variant.colour(it))))
    }

    fn note(&self, text: &Text) -> Note {
        let (key, tone) = match self.attempt.outcome() {
            _ if !self.attempt.problem.has_answer() => ("problem-no-answer", Tone::Prompt),
            _ if self.is_looking() => ("problem-look", Tone::Prompt),
            Outcome::Solved => ("problem-solved", Tone::Result),
            Outcome::Failed => ("problem-failed", Tone::Warning),
            Outcome::Open if self.stray.is_some() => ("problem-stray", Tone::Warning),
            Outcome::Open if self.attempt.moves().is_empty() => ("problem-begin", Tone::Prompt),
            Outcome::Open => ("problem-go-on", Tone::Prompt),
        };
        Note::new(text, key, tone)
    }

    fn show_card(&self, ui: &mut Ui, cx: &Cx, is_compact: bool) {
        let (note, palette) = (self.note(&cx.text), cx.palette);
        let [heading, body] =
            if is_compact { [Style::Strong, Style::Small] } else { [Style::Title, Style::Body] };
        let place = self.source.card().and_then(|card| self.game.card_place(&cx.text, card.key()));
        let name =
            Vec::from_iter(place.into_iter().chain([self.source.name(&cx.text)])).join(" · ");
        if !name.is_empty() {
            paragraph(ui, &name, Style::Small, palette.quiet);
        }
        paragraph(
            ui,
            &problem_task(&cx.text, self.attempt.problem.theme(), self.own_colour()),
            heading,
            palette.text,
        );
        ui.add_space(SMALL_GAP);
        let colour = match note.tone {
            Tone::Warning => palette.accent,
            Tone::Result => palette.good,
            _ => palette.text,
        };
        announce(&paragraph(ui, &note.title, Style::Strong, colour));
        paragraph(ui, &note.text, body, palette.text);
        // The latest that the player's move or its reply has.
        let latest = self.attempt.nodes().rev().take(2).find_map(|node| node.comment());
        if let Some(comment) = latest {
            ui.add_space(SMALL_GAP);
            paragraph(ui, &comment, body, palette.quiet);
        }
        let card = self.source.card().filter(|_| self.attempt.outcome() == Outcome::Solved);
        if let Some(card) = card.filter(|card| !card.note.is_empty()) {
            ui.add_space(SMALL_GAP);
            paragraph(ui, &card.note, body, palette.text);
        }
    }

    fn drill(&self, text: &Text) -> Drill {
        self.attempt.problem.drill(&self.source.name(text))
    }

    /// A card's note may speak of Black and White, as a comment does.
    fn choose_variant(&mut self, cx: &mut Cx) {
        let mut variant = self.attempt.problem.variant(cx.platform.random());
        variant.swaps_colours &= self.source.card().is_none_or(|card| card.note.is_empty());
        self.variant = Some(variant);
    }

    fn next_control(&self, cx: &Cx) -> Control<Command> {
        let Some(card) = self.source.card() else {
            return Control::new("problem-next", Command::Next).enabled(self.source.has_next());
        };
        match self.game.card_after(cx, card.key()) {
            Some(next) => Control::new(next.label(), Command::Go(self.game.follow(next))),
            None => Control::new("deck-done", Command::Go(Route::Back)),
        }
    }

    /// A wrong move or a hint counts at once, so that leaving does not undo it.
    fn grade(&mut self, cx: &mut Cx) {
        if !std::mem::replace(&mut self.is_graded, true) {
            let grade = if self.has_slipped { Grade::Lost } else { Grade::Clean };
            cx.store(note_try(
                &self.attempt.problem.key(),
                grade,
                cx.today(),
                cx.platform.unix_time(),
            ));
            cx.refresh_progress(Memory::KIND);
        }
    }

    fn note_solved(&mut self, cx: &mut Cx) {
        let solved = if self.has_slipped { Solved::WithHelp } else { Solved::Alone };
        let key = self.attempt.problem.key();
        cx.store(self.game.practice.borrow_mut().problems.note_solved(&key, solved));
        self.celebration.confetti(cx.now);
    }
}

impl Driver for ProblemBoard {
    type Action = Command;

    fn subject(&self) -> Subject {
        Subject { expects: Some(Expected::Problems(Memory::KIND)), ..Subject::of(Memory::KIND) }
    }

    fn geometry(&self, cx: &Cx) -> Geometry {
        let size = self.attempt.board.size();
        let region = Region::between(self.shown(self.region.min), self.shown(self.region.max));
        cropped(cx, size, region.framed(WINDOW, size))
    }

    fn panel_needs(&self) -> Needs {
        Needs::Room
    }

    fn describe(&self, Cx { text, .. }: &Cx, pos: Pos) -> String {
        let stones = self.stones();
        let hint = (self.hint == Some(pos)).then(|| text.get("hint"));
        let content = hint.unwrap_or_else(|| goban::describe(text, stones.piece(pos)));
        describe_point(text, stones.size(), pos, &content)
    }

    fn hinted(&self) -> Option<Pos> {
        self.hint
    }

    fn paint(&mut self, canvas: &Canvas, target: Option<Pos>) {
        let stones = &self.stones();
        goban::paint_board(canvas);
        goban::paint_coordinates(canvas, GO_LETTERS);
        stones.pieces().for_each(|(pos, stone)| goban::paint_stone(canvas, pos, stone, Pose::REST));
        let moves = Vec::from_iter(self.attempt.moves().into_iter().map(|pos| self.shown(pos)));
        marks::number_moves(canvas, stones, &moves);
        if let Some(node) = self.attempt.nodes().last().filter(|_| self.sight() == Sight::All) {
            gridhall_study::paint_marks(canvas, node, stones, |pos| self.shown(pos));
            for (pos, label) in
                node.labels().take(MOST_LABELS).map(|(at, label)| (self.shown(at.pos()), label))
            {
                let colour = stones.piece(pos).map_or(ink::MISS, goban::ink_on);
                canvas.text(canvas.centre(pos), &printable(label, 3), 0.5, colour);
            }
        }
        self.stray.into_iter().for_each(|pos| marks::doubt(canvas, pos));
        self.hint.into_iter().for_each(|pos| goban::paint_ring(canvas, pos, ink::FOUND));
        let ghosts = [self.hint, target.filter(|&pos| self.takes_moves() && stones.is_free(pos))];
        for pos in ghosts.into_iter().flatten() {
            goban::paint_stone(canvas, pos, self.own_colour(), Pose::REST.faded(0.5));
        }
        self.celebration.paint(canvas);
    }

    fn press(&mut self, cx: &mut Cx, cell: Option<Pos>) {
        let Some(shown) = cell.filter(|_| self.takes_moves()) else { return };
        let pos = self.variant().symmetry.inverse().apply(self.attempt.board.size().rows, shown);
        if !self.attempt.board.is_free(pos) {
            return cx.toast(cx.text.get("point-taken"));
        }
        let is_in_tree = self.attempt.play(pos, cx.platform.random());
        self.stray = (!is_in_tree).then_some(shown);
        self.hint.take_if(|_| is_in_tree);
        self.has_slipped |= !is_in_tree || self.attempt.outcome() == Outcome::Failed;
        cx.play(match self.attempt.outcome() {
            Outcome::Solved => Sound::Win,
            Outcome::Open if is_in_tree => Sound::Place,
            _ => Sound::Refuse,
        });
        if self.attempt.outcome() == Outcome::Solved {
            self.note_solved(cx);
        }
        if self.attempt.outcome() != Outcome::Open {
            self.grade(cx);
        }
    }

    fn controls(&self, cx: &Cx) -> Vec<Control<Command>> {
        let outcome = self.attempt.outcome();
        let next = self.next_control(cx);
        let onwards = |control: Control<Command>| {
            let is_enabled = control.enabled;
            control.key(Key::Enter).primary(is_enabled)
        };
        let restart = Control::new("restart", Command::Restart).key(Key::U);
        match outcome {
            _ if !self.attempt.problem.has_answer() => {
                let is_sound = self.drill(&cx.text).check().is_ok();
                vec![
                    next.key(Key::N),
                    onwards(Control::new("picker-drill", Command::Drill).enabled(is_sound)),
                ]
            }
            _ if self.is_looking() => {
                vec![next.key(Key::N), onwards(Control::new("memory-ready", Command::Ready))]
            }
            Outcome::Solved => vec![restart, onwards(next)],
            Outcome::Open | Outcome::Failed => vec![
                Control::new("hint", Command::Hint).key(Key::H).enabled(outcome == Outcome::Open),
                restart.primary(outcome == Outcome::Failed),
                next.key(Key::N),
            ],
        }
    }

    fn act(&mut self, cx: &mut Cx, command: Command) {
        match command {
            Command::Ready => self.is_ready = true,
            Command::Drill => cx.go(self.game.drill(self.drill(&cx.text))),
            Command::Hint => {
                (self.hint, self.has_slipped) =
                    (self.attempt.hint().map(|it| self.shown(it)), true);
                self.grade(cx);
            }
            Command::Restart => self.start(self.attempt.problem.clone()),
            Command::Next => {
                self.source.go_to_next(cx);
                self.start(Rc::new(self.source.problem()));
                self.region = self.attempt.problem.region();
                (self.has_slipped, self.is_graded) = (false, false);
                self.choose_variant(cx);
            }
            Command::Go(route) => cx.go(route),
        }
    }

    fn before_input(&mut self, _: &Ui, cx: &mut Cx, _: bool) {
        if self.variant.is_none() {
            self.choose_variant(cx);
        }
    }

    fn show_bar(&mut self, ui: &mut Ui, cx: &mut Cx, overflow: BarItems) {
        let title = &cx.text.get("problems");
        let beside = &mut |ui: &mut Ui, cx: &mut Cx| {
            let sights = Sight::NAMED.map(|(sight, name)| (sight, cx.text.get(name)));
            self.game.sight.change(cx, |chosen| {
                let label = sights.iter().find(|it| it.0 == *chosen).map_or("", |it| &it.1);
                let pill = TopBar::show_pill(ui, Button::pill(label));
                widgets::menu(ui, &pill, 240.0, |ui| {
                    for (sight, label) in &sights {
                        if widgets::menu_item(ui, label, "", sight == chosen) {
                            *chosen = *sight;
                        }
                    }
                });
            });
        };
        let more = &[("open-file", "Ctrl+O", Route::OpenFile)];
        TopBar { back: Some("back"), title, links: &[], more }
            .show_with_menu(ui, cx, beside, overflow);
    }

    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout) -> Option<Control> {
        layout.show_card(ui, cx, |ui| self.show_card(ui, cx, layout.compact));
        layout.show_buttons(ui, cx)
    }

    fn receive(&mut self, reply: &Reply) {
        if let Source::Library(open) = &self.source {
            open.receive(reply);
        }
    }
}
