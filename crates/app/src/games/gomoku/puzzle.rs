//! Solving a puzzle: the player attacks, and the computer defends as well as it can.

use egui::Ui;
use gridhall_core::{GameKind, Pos, Seat};
use gridhall_engine::coach::Defence;
use gridhall_engine::puzzles::{PUZZLES, Puzzle};
use gridhall_gomoku::{Position, Transcript};
use gridhall_text::{Text, say};

use super::errand::Errand;
use super::paint;
use super::puzzle_list::{kind, next_unsolved, solved};
use super::stage::Stage;
use crate::art::Sprite;
use crate::board::{Effects, Gesture};
use crate::context::Cx;
use crate::screen::{Go, Screen};
use crate::table::{Command, Control, Figure, Layout, Note, Panel, Player, Tone};
use crate::widgets::TopBar;
use crate::{Answer, Document, Job, Sound, Ticket};

const DEFENCE_SECONDS: f32 = 0.35;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Attacking,
    /// The defence, once it has come, is held back until this time.
    Defending(f64, Option<Defence>),
    /// The last move let the win go, and the defence is on the board.
    Slipped,
    Solved,
}

pub struct PuzzleBoard {
    index: usize,
    game: Transcript,
    state: State,
    hint: Option<Pos>,
    was_helped: bool,
    errand: Errand,
    stage: Stage,
    celebration: Effects,
}

impl PuzzleBoard {
    pub fn new(index: usize) -> Self {
        Self {
            index,
            game: Transcript::new(PUZZLES[index].position()),
            state: State::Attacking,
            hint: None,
            was_helped: false,
            errand: Errand::default(),
            stage: Stage::default(),
            celebration: Effects::default(),
        }
    }

    fn puzzle(&self) -> &'static Puzzle {
        &PUZZLES[self.index]
    }

    fn place(&mut self, cx: &mut Cx, pos: Pos) -> Position {
        self.errand.stop(cx);
        self.game.play(pos);
        (self.hint, self.stage.placed) = (None, Some(cx.now));
        cx.play(Sound::Place);
        self.game.end()
    }

    fn attack(&mut self, cx: &mut Cx, pos: Pos) {
        if self.state != State::Attacking || !self.game.end().allows(pos) {
            return;
        }
        self.state = State::Defending(cx.now + cx.duration(DEFENCE_SECONDS), None);
        if self.place(cx, pos).is_five_at(pos) {
            self.state = State::Solved;
            *cx.settings.gomoku_puzzles.entry(self.puzzle().key()).or_default() |= !self.was_helped;
            self.celebration.confetti(cx.now);
            cx.play(Sound::Win);
        }
    }

    fn run_engine(&mut self, cx: &mut Cx) {
        match (self.errand.take_answer(), &mut self.state) {
            (Some(Answer::GomokuDefence(found)), State::Defending(_, defence)) => {
                *defence = Some(found)
            }
            (Some(Answer::GomokuHint(pos)), _) => {
                (self.hint, self.was_helped) = (pos, true);
                self.errand.stop(cx);
            }
            _ => {}
        }
        match self.state {
            State::Defending(_, None) if !self.errand.is_running() => {
                self.errand.start(cx, Job::GomokuDefence(self.game.end()));
            }
            State::Defending(due, Some(_)) if cx.now < due => cx.wake_after(due - cx.now),
            State::Defending(_, Some(Defence { reply, is_lost })) => {
                reply.into_iter().for_each(|pos| _ = self.place(cx, pos));
                self.state = if is_lost { State::Attacking } else { State::Slipped };
                if !is_lost {
                    cx.play(Sound::Refuse);
                }
            }
            _ => {}
        }
    }

    /// Takes back all but so many moves.
    fn rewind(&mut self, cx: &mut Cx, count: usize) {
        self.errand.stop(cx);
        *self = Self {
            game: self.game.until(count),
            was_helped: self.was_helped,
            stage: std::mem::take(&mut self.stage),
            ..Self::new(self.index)
        };
        self.stage.placed = None;
        cx.play(Sound::Select);
    }

    fn obey(&mut self, cx: &mut Cx, command: Command) {
        match command {
            Command::Hint => self.errand.start(cx, Job::GomokuHint(self.game.end())),
            Command::Undo => self.rewind(cx, self.game.moves.len().saturating_sub(1) / 2 * 2),
            Command::Restart => self.rewind(cx, 0),
            Command::Analyse => {
                self.was_helped = true;
                cx.go(Go::Study(Box::new(self.game.start.clone())));
            }
            Command::Next | Command::NewGame => {
                self.errand.stop(cx);
                *self = Self::new(
                    next_unsolved(cx, self.index + 1).unwrap_or((self.index + 1) % PUZZLES.len()),
                );
            }
            _ => {}
        }
        cx.egui.request_repaint();
    }

    fn note(&self, text: &Text) -> Note {
        match self.state {
            State::Solved if self.was_helped => Note::new(text, "puzzle-helped", Tone::Result),
            State::Solved => Note::new(text, "puzzle-solved", Tone::Result),
            State::Slipped => Note::new(text, "puzzle-slipped", Tone::Warning),
            _ if self.game.moves.len() < 2 => {
                Note::new(text, kind(self.puzzle().threats), Tone::Prompt)
            }
            _ => Note::new(text, "puzzle-go-on", Tone::Prompt),
        }
    }

    fn panel(&self, cx: &Cx) -> Panel {
        let (text, stone, state) = (&cx.text, self.game.start.to_move, self.state);
        let (has_moved, is_solved) = (!self.game.moves.is_empty(), state == State::Solved);
        let tally = format!("{} / {}", solved(cx, 0..PUZZLES.len()), PUZZLES.len());
        Panel {
            players: vec![Player {
                seat: Seat::FIRST,
                piece: (Sprite::Stone(stone), text.stone(stone)),
                name: say!(text, "puzzle-task", stone = text.stone(stone)),
                status: say!(text, "puzzle-length", count = self.puzzle().moves),
                active: state == State::Attacking,
                clock: None,
            }],
            figures: vec![
                Figure::new(text, "puzzle-moves", self.game.moves.len().div_ceil(2).to_string()),
                Figure::new(text, "puzzle-solved", tally),
            ],
            note: Some(self.note(text)),
            controls: vec![
                Control::new(Command::Hint).enabled(state == State::Attacking),
                Control::new(Command::Undo)
                    .labelled("gomoku-undo")
                    .enabled(has_moved && !is_solved)
                    .primary(state == State::Slipped),
                Control::new(Command::Restart).enabled(has_moved),
                Control::new(Command::Analyse),
                // Until it is solved, Enter is for placing stones.
                match is_solved {
                    true => Control::new(Command::Next).labelled("puzzle-next").primary(true),
                    false => Control::new(Command::NewGame).labelled("puzzle-skip"),
                },
            ],
            ..Panel::default()
        }
    }
}

impl Screen for PuzzleBoard {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let area = TopBar::area_below(ui);
        let layout = &Layout::new(area, false);
        for gesture in self.stage.gestures(ui, cx, layout, &self.game.start) {
            let wanted = match gesture {
                Gesture::Press(_) | Gesture::Confirm(_) if self.state == State::Solved => {
                    ui.input(|input| input.key_pressed(egui::Key::Enter)).then_some(Command::Next)
                }
                Gesture::Confirm(None) => Some(Command::Next),
                Gesture::Key(key, modifiers) => Command::for_key(key, modifiers),
                Gesture::Press(pos) => {
                    self.attack(cx, pos);
                    None
                }
                _ => None,
            };
            let mut offered = self.panel(cx).controls.into_iter().filter(|control| control.enabled);
            if let Some(control) = offered.find(|control| Some(control.command) == wanted) {
                self.obey(cx, control.command);
            }
        }
        self.run_engine(cx);

        let (panel, mut from_menu) = (self.panel(cx), None);
        let title = say!(cx.text, "puzzle", number = self.index + 1);
        let more = [("save-file", "Ctrl+S", Go::Save), ("copy-game", "", Go::Copy)];
        let bar = TopBar { back: Some("back"), title: &title, links: &[], more: &more };
        bar.show_with_menu(
            ui,
            cx,
            |_, _| {},
            |ui, cx| from_menu = layout.show_overflow(ui, cx, &panel.controls),
        );
        let (position, moves) = (self.game.end(), self.game.points().collect::<Vec<_>>());
        self.stage.show(ui, cx, layout, (&position, &moves), |canvas, target| {
            paint::choices(canvas, &position, target.filter(|_| self.state == State::Attacking));
            self.hint.iter().for_each(|&pos| paint::hint(canvas, pos, position.to_move));
            self.celebration.paint(canvas);
        });
        if let Some(command) = layout.show_panel(ui, cx, &panel, None).or(from_menu) {
            self.obey(cx, command);
            ui.memory_mut(|memory| memory.stop_text_input());
        }
    }

    fn leave(&mut self, cx: &mut Cx) {
        self.errand.stop(cx);
        self.stage.input.cover();
    }

    fn take_answer(&mut self, ticket: Ticket, answer: &Answer) {
        self.errand.hear(ticket, answer);
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Gomoku)
    }

    fn document(&self) -> Option<Document> {
        Some(Document::Gomoku(self.game.clone().into()))
    }
}
