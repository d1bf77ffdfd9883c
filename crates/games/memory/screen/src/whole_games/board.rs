//! A whole game on the play screen.

use std::ops::Range;

use gridhall_memory::Memory;
use gridhall_memory::kifu::{Guessing, Hint, Kifu, Recital, STRETCH};
use gridhall_memory_progress::{Learnt, WholeGame};
use gridhall_play::panel::Needs;
use gridhall_play::prelude::*;

use super::activity::{Activity, Watching};
use super::{strip, words};
use crate::MemoryUi;
use crate::board::{GO_LETTERS, describe_point};

pub enum Command {
    /// Steps to the position after so many moves.
    Step(usize),
    /// Goes to the start of a stretch.
    Watch(usize),
    Recite(Range<usize>),
    /// Starts a round after so many moves.
    Guess(usize),
    GuessOn,
    Hint,
    Review(Rc<WholeGame>),
    /// Takes the game out of the player's own, or puts it back.
    Keep(bool),
    Go(Route),
}

pub struct WholeGameBoard {
    memory: MemoryUi,
    learnt: Learnt,
    kifu: Rc<Kifu>,
    activity: Activity,
    /// When the last stone came.
    moved: f64,
    effects: Effects,
}

impl MemoryUi {
    pub(super) fn whole_game(&self, game: Rc<WholeGame>, guesses: bool) -> Route {
        let memory = self.clone();
        Route::open(Placement::OnTop, move |cx| {
            let mut board = WholeGameBoard::new(cx, memory.clone(), game.clone());
            if guesses {
                board.act(cx, Command::Guess(0));
            }
            PlayScreen::new(board)
        })
    }
}

impl WholeGameBoard {
    /// It opens on what is due, which must not be seen first, or else on what is new.
    pub fn new(cx: &mut Cx, memory: MemoryUi, game: Rc<WholeGame>) -> Self {
        let (kifu, learnt) = (Rc::new(game.kifu.clone()), memory.whole_games.borrow().learnt(game));
        cx.store(memory.whole_games.borrow_mut().note_seen(&learnt.key));
        let activity = match learnt.due_run(cx.today()) {
            Some(due) => Activity::Reciting(Recital::new(kifu.clone(), due, *memory.side.get())),
            None => {
                Activity::Watching(Watching::at(&kifu, learnt.first_new().unwrap_or(0) * STRETCH))
            }
        };
        let (moved, effects) = (f64::NEG_INFINITY, Effects::default());
        let mut board = Self { memory, learnt, kifu, activity, moved, effects };
        board.note_grades(cx);
        board
    }

    fn shown(&self, stone: Stone) -> Stone {
        if *self.memory.one_colour.get() { Stone::White } else { stone }
    }

    fn note_grades(&mut self, cx: &mut Cx) {
        let Activity::Reciting(recital) = &self.activity else { return };
        let all = &mut *self.memory.whole_games.borrow_mut();
        let grades = recital.grades(|stretch| self.learnt.stretches[stretch].is_some());
        let requests = all.note_grades(&self.learnt.key, grades, cx.today());
        requests.into_iter().for_each(|request| cx.store(request));
        self.learnt = all.learnt(self.learnt.game.clone());
    }

    fn stretch(&self) -> usize {
        match &self.activity {
            Activity::Watching(watching) => watching.stretch(),
            // What comes before a new stretch only leads in to it.
            Activity::Reciting(recital)
                if let Range { start, end } = recital.stretches()
                    && end == start + 2
                    && self.learnt.stretches[end - 1].is_none() =>
            {
                end - 1
            }
            other => other.count().min(self.kifu.moves.len() - 1) / STRETCH,
        }
    }

    /// A stretch is recited from the one before, if that is known, so that they join up.
    fn with_lead_in(&self, stretch: usize) -> Range<usize> {
        let before = stretch.checked_sub(1).filter(|&it| self.learnt.stretches[it].is_some());
        before.unwrap_or(stretch)..stretch + 1
    }

    /// From the first move to the last that has been learnt.
    fn all_learnt(&self) -> Range<usize> {
        let last = self.learnt.stretches.iter().rposition(Option::is_some);
        0..last.map_or(self.kifu.stretches(), |last| last + 1)
    }

    fn after_recital(&self, cx: &Cx) -> Control<Command> {
        let all = self.memory.whole_games.borrow();
        match (self.learnt.due_run(cx.today()), all.first_due(cx.today()), self.learnt.first_new())
        {
            (Some(due), ..) => Control::new("kifu-next-due", Command::Recite(due)),
            (_, Some(other), _) => {
                Control::new("kifu-next-due", Command::Review(other.game.clone()))
            }
            (.., Some(new)) => Control::new("kifu-next-stretch", Command::Watch(new)),
            _ => Control::new("kifu-recite-all", Command::Recite(self.all_learnt())),
        }
    }

    fn show_menu(&self, ui: &mut Ui, cx: &mut Cx) -> Option<Command> {
        let (count, mut command) = (self.activity.count() % self.kifu.moves.len(), None);
        let label = cx.text.get("kifu-one-colour");
        self.memory.one_colour.change(cx, |is_on| widgets::menu_switch(ui, &label, is_on));
        for (label, chosen) in [
            ("kifu-watch", Command::Watch(self.stretch())),
            ("kifu-recite-all", Command::Recite(self.all_learnt())),
            ("kifu-guess", Command::Guess(count)),
        ] {
            if widgets::menu_item(ui, &cx.text.get(label), "", false) {
                command = Some(chosen);
            }
        }
        widgets::rule(ui);
        for (side, label) in [
            (None, "kifu-both-colours"),
            (Some(Stone::Black), "kifu-black-only"),
            (Some(Stone::White), "kifu-white-only"),
        ] {
            let is_chosen = *self.memory.side.get() == side;
            if widgets::menu_item(ui, &cx.text.get(label), "", is_chosen) && !is_chosen {
                self.memory.side.change(cx, |it| *it = side);
                command = match &self.activity {
                    Activity::Watching(_) => None,
                    Activity::Reciting(recital) => Some(Command::Recite(recital.stretches())),
                    Activity::Guessing(_) => Some(Command::Guess(count)),
                };
            }
        }
        command
    }

    fn show_card(&self, ui: &mut Ui, cx: &Cx, is_compact: bool) -> Option<Command> {
        let note = words::note(cx, &self.learnt, &self.activity);
        let name = words::name(&cx.text, &self.learnt.game);
        paragraph(ui, &name, Style::Small, cx.palette.quiet);
        if !is_compact {
            let details = words::details(&cx.text, &self.learnt.game);
            paragraph(ui, &details, Style::Small, cx.palette.quiet);
            ui.add_space(GAP);
        }
        let [heading, body] =
            if is_compact { [Style::Strong, Style::Small] } else { [Style::Title, Style::Body] };
        announce(&paragraph(ui, &note.title, heading, cx.palette.text));
        ui.add_space(SMALL_GAP);
        let current = match &self.activity {
            Activity::Reciting(recital) => recital.stretches(),
            _ => self.stretch()..self.stretch() + 1,
        };
        strip::show(ui, cx, &self.learnt, current);
        let mut count = self.activity.count();
        if let Activity::Watching(_) = self.activity {
            widgets::slider(ui, &cx.text.get("replay-step"), &mut count, self.kifu.moves.len(), 1);
        } else {
            ui.add_space(SMALL_GAP);
        }
        announce(&paragraph(ui, &note.text, body, cx.palette.text));
        (count != self.activity.count()).then_some(Command::Step(count))
    }
}

impl Driver for WholeGameBoard {
    type Action = Command;

    fn subject(&self) -> Subject {
        Subject::of(Memory::KIND)
    }

    fn geometry(&self, cx: &Cx) -> Geometry {
        // A press that only shows the next move needs no aiming.
        let aim = if self.activity.playback().is_some() { Aim::Nearest } else { Aim::Cell };
        Geometry::new(self.activity.board().size(), goban::rim(cx), aim)
    }

    fn panel_needs(&self) -> Needs {
        Needs::Room
    }

    fn describe(&self, Cx { text, .. }: &Cx, pos: Pos) -> String {
        let board = self.activity.board();
        let content = match board.piece(pos) {
            Some(_) if *self.memory.one_colour.get() => text.get("kifu-a-stone"),
            stone => goban::describe(text, stone),
        };
        let hint = (self.hinted() == Some(pos)).then(|| text.get("hint"));
        let content = Vec::from_iter([content].into_iter().chain(hint)).join(" · ");
        describe_point(text, board.size(), pos, &content)
    }

    fn hinted(&self) -> Option<Pos> {
        let Activity::Reciting(recital) = &self.activity else { return None };
        recital.hint().filter(|it| it.0 == Hint::Point).map(|it| it.1.min)
    }

    fn objection(&self, text: &Text, cell: Pos) -> Option<String> {
        let playback = self.activity.playback().filter(|it| it.to_move().is_some())?;
        (!playback.takes(cell)).then(|| text.get("point-taken"))
    }

    fn paint(&mut self, canvas: &Canvas, target: Option<Pos>) {
        let (board, last) = (self.activity.board(), self.activity.last(&self.kifu));
        goban::paint_board(canvas);
        goban::paint_coordinates(canvas, GO_LETTERS);
        let arrival = canvas.cx.progress(self.moved, goban::DROP_SECONDS);
        for (pos, stone) in board.pieces() {
            let pose = if Some(pos) == last { goban::dropping(arrival) } else { Pose::REST };
            goban::paint_stone(canvas, pos, self.shown(stone), pose);
        }
        last.into_iter().for_each(|pos| goban::paint_ring(canvas, pos, ink::MARK));
        self.activity.paint_marks(canvas, &self.kifu, |stone| self.shown(stone));
        if let Some((pos, stone)) =
            target.filter(|&it| board.is_free(it)).zip(self.activity.to_move())
        {
            goban::paint_stone(canvas, pos, self.shown(stone), Pose::REST.faded(0.5));
        }
        self.effects.paint(canvas);
    }

    fn press(&mut self, cx: &mut Cx, cell: Option<Pos>) {
        let Some(pos) = cell else { return };
        let is_placed = match &mut self.activity {
            Activity::Watching(Watching { count, .. }) => {
                let next = *count + 1;
                return self.act(cx, Command::Step(next));
            }
            Activity::Reciting(recital) => recital.try_move(pos),
            Activity::Guessing(guessing) => guessing.guess(pos).map(|_| true),
        };
        let Some(is_placed) = is_placed else { return };
        self.note_grades(cx);
        let is_over = self.activity.to_move().is_none();
        if is_over && matches!(&self.activity, Activity::Reciting(it) if it.stumbles.is_empty()) {
            self.effects.confetti(cx.now);
            cx.play(Sound::Win);
        }
        cx.play(if is_placed { Sound::Place } else { Sound::Refuse });
        self.moved = if is_placed { cx.now } else { self.moved };
    }

    fn scroll(&mut self, cx: &mut Cx, notches: isize) {
        if let Activity::Watching(Watching { count, .. }) = self.activity {
            self.act(cx, Command::Step(count.saturating_add_signed(notches)));
        }
    }

    fn controls(&self, cx: &Cx) -> Vec<Control<Command>> {
        let (count, total, stretch) =
            (self.activity.count(), self.kifu.moves.len(), self.stretch());
        let watch = Control::new("kifu-watch", Command::Watch(stretch)).key(Key::W);
        let onwards = |control: Control<Command>| control.key(Key::Enter).primary(true);
        let mut controls = match (&self.activity, self.activity.to_move()) {
            (Activity::Watching(Watching { ends_stretch, .. }), _) => {
                let step =
                    |label, to| Control { repeats: true, ..Control::new(label, Command::Step(to)) };
                let recite =
                    Control::new("kifu-recite", Command::Recite(self.with_lead_in(stretch)));
                vec![
                    step("kifu-back", count.saturating_sub(1)).enabled(count > 0),
                    step("memory-next-move", count + 1)
                        .enabled(count < total)
                        .primary(!ends_stretch),
                    recite.key(Key::M).primary(*ends_stretch),
                ]
            }
            (Activity::Reciting(_), Some(_)) => {
                let hint = Control::new("hint", Command::Hint).key(Key::H);
                vec![Control { repeats: true, ..hint.enabled(self.hinted().is_none()) }, watch]
            }
            (Activity::Reciting(recital), None) => {
                let again = Control::new("kifu-again", Command::Recite(recital.stretches()));
                let next_card = self.memory.card_after(cx, &self.learnt.key).map(|next| {
                    Control::new(next.label(), Command::Go(self.memory.follow(next))).key(Key::N)
                });
                [again]
                    .into_iter()
                    .chain(next_card)
                    .chain([onwards(self.after_recital(cx))])
                    .collect()
            }
            (Activity::Guessing(_), None) if count < total => {
                vec![watch, onwards(Control::new("kifu-guess-on", Command::GuessOn))]
            }
            (Activity::Guessing(_), _) => vec![watch],
        };
        if !self.learnt.game.is_famous {
            let is_kept =
                self.memory.whole_games.borrow().own().any(|it| it.key == self.learnt.key);
            let label = if is_kept { "kifu-remove" } else { "kifu-keep" };
            controls.push(Control::new(label, Command::Keep(!is_kept)).at(Slot::Menu));
        }
        controls
    }

    fn act(&mut self, cx: &mut Cx, command: Command) {
        let (kifu, side) = (self.kifu.clone(), *self.memory.side.get());
        match (command, &mut self.activity) {
            (Command::Step(count), activity) => {
                let (count, total) = (count.min(kifu.moves.len()), kifu.moves.len());
                if count == activity.count() + 1 {
                    self.moved = cx.now;
                    cx.play(Sound::Place);
                }
                let mut watching = Watching::at(&kifu, count);
                watching.ends_stretch = count == total || count > 0 && count % STRETCH == 0;
                self.activity = Activity::Watching(watching);
            }
            (Command::Watch(stretch), activity) => {
                // Only a stretch that had been learnt can be forgotten.
                if let (Activity::Reciting(recital), Some(_)) =
                    (activity, self.learnt.stretches[stretch])
                {
                    recital.give_up();
                    self.note_grades(cx);
                }
                self.activity = Activity::Watching(Watching::at(&kifu, stretch * STRETCH));
            }
            (Command::Recite(stretches), activity) => {
                *activity = Activity::Reciting(Recital::new(kifu, stretches, side));
            }
            (Command::Guess(count), activity) => {
                *activity = Activity::Guessing(Guessing::new(kifu, count, side));
            }
            (Command::GuessOn, Activity::Guessing(guessing)) => guessing.go_on(),
            (Command::Hint, Activity::Reciting(recital)) => recital.ask_hint(),
            (Command::GuessOn | Command::Hint, _) => {}
            (Command::Review(game), _) => *self = Self::new(cx, self.memory.clone(), game),
            (Command::Go(route), _) => cx.go(route),
            (Command::Keep(keeps), _) => {
                let Learnt { game, key, .. } = &self.learnt;
                cx.store(
                    self.memory.whole_games.borrow_mut().set_own(key, keeps.then(|| game.clone())),
                );
                cx.toast(cx.text.get(if keeps { "kifu-kept" } else { "kifu-removed" }));
            }
        }
        self.note_grades(cx);
    }

    fn before_input(&mut self, ui: &Ui, cx: &mut Cx, has_cursor: bool) {
        let is_free = !has_cursor && !egui::Popup::is_any_open(ui.ctx());
        if is_free && matches!(self.activity, Activity::Watching(_)) {
            let presses = |key| ui.input_mut(|it| it.count_and_consume_key(Modifiers::NONE, key));
            let steps = presses(Key::ArrowRight) as isize - presses(Key::ArrowLeft) as isize;
            if steps != 0 {
                ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
                self.scroll(cx, steps);
            }
        }
    }

    fn show_bar(&mut self, ui: &mut Ui, cx: &mut Cx, overflow: BarItems) {
        let (title, mut command) = (&cx.text.get("whole-games"), None);
        let beside = &mut |ui: &mut Ui, cx: &mut Cx| {
            let pill = TopBar::show_pill(ui, Button::pill(&cx.text.get(self.activity.label())));
            widgets::menu(ui, &pill, 280.0, |ui| command = self.show_menu(ui, cx));
        };
        let more = &[("open-file", "Ctrl+O", Route::OpenFile)];
        TopBar { back: Some("back"), title, links: &[], more }
            .show_with_menu(ui, cx, beside, overflow);
        command.into_iter().for_each(|command| self.act(cx, command));
    }

    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout) -> Option<Control> {
        let mut command = None;
        layout.show_card(ui, cx, |ui| command = self.show_card(ui, cx, layout.compact));
        command.into_iter().for_each(|command| self.act(cx, command));
        layout.show_buttons(ui, cx)
    }
}
