//! One screen for looking into a game or a library of Gomoku: its variations, its review, what the engine
//! finds in any position, and what the player's library has of it.

mod bar;
mod cards;
mod driver;
mod engine_card;
mod findings;
mod game_in_progress;
mod library_card;
mod marks;
mod opening;
mod path;
mod review_card;
mod thinker;

use gridhall_engine::review::{Finding, Lapse, Review};
use gridhall_gomoku::{Gomoku, Level, Rule, Setup};
use gridhall_play::prelude::*;
use gridhall_study::{Command as TreeCommand, OpenStudy};

use self::cards::Card;
use self::game_in_progress::GameInProgress;
use self::library_card::Lookup;
use self::path::Path;
pub use self::review_card::explanation;
use self::thinker::{Thinker, Work};
use crate::jobs::Answer;
use crate::{GomokuUi, paint};

const SECONDS_A_MOVE: f64 = 0.7;
/// A shorter game has nothing to review.
const FEWEST_MOVES: usize = 4;
/// The opponent in a game from here, for a player who has not met the computer yet.
const USUAL_LEVEL: Level = 4;

pub struct StudyBoard {
    game: GomokuUi,
    open: OpenStudy,
    path: Path,
    /// If the game was played here: its record, and its set-up with the colours as they ended.
    played: Option<(Record, Setup)>,
    /// The computer's moves and the stones of an opening rule, which are never marked as mistakes.
    unjudged_steps: Vec<usize>,
    in_progress: GameInProgress,
    review: Option<Review>,
    thinker: Thinker,
    lookup: Lookup,
    /// The one that is shown where there is room for only one.
    card: Card,
    /// That card has just been asked for, and is to be scrolled into sight.
    reveals_card: bool,
    /// The engine's card is the only one in sight.
    is_engine_alone: bool,
    /// The line under the pointer, by its rank.
    preview: Option<usize>,
    /// While a line plays by itself, when its next move is due.
    next_move: Option<f64>,
    /// When the last stone was played, if it was just now.
    placed: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Tree(TreeCommand),
    StepOfGame(usize),
    /// Goes to a step of the game, and shows the card that tells of it.
    StepWith(usize, Card),
    Play(Pos),
    /// Plays out the line of this rank.
    Follow(usize),
    /// Adds it to the tree, and stays.
    Insert(usize),
    /// Plays out what the mistake at hand allowed or missed.
    ShowWhy,
    Toggle(Work),
    Review,
    Rule(Rule),
    TryFromHere,
}

impl StudyBoard {
    /// A game gets its review, and a library none.
    fn new(game: GomokuUi, open: OpenStudy) -> Self {
        let path = Path::new(&open);
        let is_reviewed = open.cursor.has_game() && path.game().moves.len() >= FEWEST_MOVES;
        let is_bare = open.tree().first_child(Default::default()).is_none();
        let card = match is_reviewed {
            true => Card::Review,
            false if is_bare || open.cursor.has_game() => Card::Engine,
            false => Card::Moves,
        };
        Self {
            review: is_reviewed.then(|| path.review(&open)),
            thinker: Thinker::new(&game, path.position()),
            game,
            open,
            path,
            played: None,
            unjudged_steps: Vec::new(),
            in_progress: GameInProgress::default(),
            lookup: Lookup::default(),
            card,
            reveals_card: false,
            is_engine_alone: false,
            preview: None,
            next_move: None,
            placed: None,
        }
    }

    /// The person's colour, in a game against the computer.
    fn learner(&self) -> Option<Stone> {
        let (_, setup) = self.played.as_ref()?;
        setup.computer.map(|_| setup.first_seat)
    }

    fn findings(&self) -> impl DoubleEndedIterator<Item = &Finding> {
        let all = self.review.iter().flat_map(Review::findings);
        all.filter(|finding| !self.unjudged_steps.contains(&finding.step))
    }

    /// The mistake that the game makes next, from the position that is shown.
    fn finding_here(&self) -> Option<&Finding> {
        self.findings().find(|finding| Some(finding.step) == self.path.step_in_game())
    }

    fn main_finding(&self) -> Option<&Finding> {
        let losing = self.findings().find(|finding| finding.lapse == Lapse::LostTheGame);
        losing.or(self.findings().next_back())
    }

    fn run_engine(&mut self, cx: &mut Cx) {
        match self.thinker.take_answer(cx) {
            Some(Answer::Review(review)) => self.review = Some(review),
            Some(Answer::Proof(crate::jobs::Proved::Win { variations, .. })) => {
                self.add_lines(cx, &variations);
                self.refresh(cx);
            }
            _ => {}
        }
        if self.next_move.is_none() {
            self.thinker.go_on(cx, self.review.as_ref());
        }
    }

    fn play_on(&mut self, cx: &mut Cx) {
        if self.next_move.is_some_and(|due| cx.now >= due) {
            self.obey(cx, Command::Tree(self.open.step_by(1)));
            self.go_on_playing(cx);
        }
        self.next_move.iter().for_each(|due| cx.wake_after(due - cx.now));
    }

    fn go_on_playing(&mut self, cx: &Cx) {
        let goes_on = self.open.cursor.place() < self.open.cursor.last_place();
        self.next_move = goes_on.then_some(cx.now + SECONDS_A_MOVE);
    }

    fn add_lines(&mut self, cx: &mut Cx, lines: &[Vec<Pos>]) {
        let lines: Vec<_> =
            lines.iter().map(|line| line.iter().copied().map(Some).collect()).collect();
        self.open.add_lines(cx, self.path.position().to_move, &lines);
    }

    /// A line of the game that is not forced only takes its first step.
    fn play_out(&mut self, cx: &mut Cx, line: Vec<Pos>, is_forced: bool) {
        self.add_lines(cx, &[line]);
        self.open.obey(cx, self.open.step_by(1), self.path.position().to_move);
        if is_forced || self.open.cursor.has_left_game() || !self.open.cursor.has_game() {
            self.go_on_playing(cx);
        }
    }

    fn obey(&mut self, cx: &mut Cx, command: Command) {
        let (position, place) = (self.path.position().clone(), self.open.cursor.place());
        let line = |rank: usize| self.thinker.lines().get(rank).cloned();
        self.next_move = None;
        match command {
            Command::Tree(command @ TreeCommand::Game(_)) => {
                self.thinker.stop(cx);
                self.open.obey(cx, command, position.to_move);
                let other = OpenStudy::clone(&self.open);
                return *self = Self::new(self.game.clone(), other);
            }
            Command::Tree(command) => self.open.obey(cx, command, position.to_move),
            Command::StepWith(step, card) => {
                self.reveal(card);
                return self.obey(cx, Command::StepOfGame(step));
            }
            Command::StepOfGame(step) => {
                self.open.obey(
                    cx,
                    TreeCommand::PlaceInGame(self.path.place_of(step)),
                    position.to_move,
                );
            }
            Command::Play(pos) if self.open.has_tool() => {
                self.open.use_tool(cx, pos, position.stones.piece(pos))
            }
            Command::Play(pos) if !position.is_over() && paint::permits(cx, &position, pos) => {
                self.open.play(cx, position.to_move, Some(pos));
            }
            Command::Follow(rank) if let Some(line) = line(rank) => {
                self.play_out(cx, marks::sure_moves(&line).into(), line.value.mate_in().is_some());
            }
            Command::Insert(rank) if let Some(line) = line(rank) => {
                self.add_lines(cx, &[marks::sure_moves(&line).into()])
            }
            Command::ShowWhy if let Some(finding) = self.finding_here() => {
                let played =
                    (!finding.is_instead()).then(|| self.path.game().moves[finding.step].0);
                self.play_out(cx, played.into_iter().chain(finding.line.clone()).collect(), true);
            }
            Command::Play(_) | Command::Follow(_) | Command::Insert(_) | Command::ShowWhy => {}
            Command::Toggle(work) => {
                self.thinker.toggle(cx, work);
                self.reveal(Card::Engine);
            }
            Command::Review => {
                self.open.obey(cx, TreeCommand::Pin, position.to_move);
                self.refresh(cx);
                self.start_review(cx);
            }
            Command::Rule(rule) => {
                self.open.set_properties(cx, vec![("RU".into(), rule.to_string())]);
            }
            Command::TryFromHere => {
                cx.go(self.game.play_from(self.setup_from_here(cx), self.path.to_play_on()))
            }
        }
        self.refresh(cx);
        if self.path.position().stones != position.stones && self.open.cursor.place() == place + 1 {
            self.placed = Some(cx.now);
            cx.play(Sound::Place);
        }
        cx.egui.request_repaint();
    }

    fn start_review(&mut self, cx: &mut Cx) {
        self.thinker.stop(cx);
        (self.review, self.card) = (Some(self.path.review(&self.open)), Card::Review);
    }

    /// Follows the tree, after a step in it or a change to it.
    fn refresh(&mut self, cx: &mut Cx) {
        let before = std::mem::replace(&mut self.path, Path::new(&self.open));
        if before.game().moves != self.path.game().moves {
            self.review.take().into_iter().for_each(|_| self.thinker.stop(cx));
            (self.played, self.unjudged_steps, self.lookup) = Default::default();
        } else if before.game() != self.path.game() && self.review.is_some() {
            self.start_review(cx);
        }
        if before.position() != self.path.position() {
            self.thinker.set_position(cx, self.path.position());
            (self.preview, self.placed) = (None, None);
        }
    }

    /// The player keeps the colour and the opponent that they had, or else takes the side to move.
    fn setup_from_here(&self, cx: &Cx) -> Setup {
        let position = self.path.position();
        let last = || cx.settings.last_setup::<Gomoku>()?.computer;
        let level = self.played.as_ref().and_then(|(_, setup)| setup.computer).or_else(last);
        Setup {
            size: position.lines(),
            rule: position.rule,
            first_seat: self.learner().unwrap_or(position.to_move),
            computer: level.filter(|level| Setup::LEVELS.contains(level)).or(Some(USUAL_LEVEL)),
            ..Gomoku::PRESETS[0].1
        }
    }
}
