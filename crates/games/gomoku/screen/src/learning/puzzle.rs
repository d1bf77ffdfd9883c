//! Solving a puzzle against the computer's best replies.

use gridhall_gomoku::{Gomoku, Rule, Transcript};
use gridhall_gomoku_progress::Solved;
use gridhall_gomoku_teaching::{Judgement, PUZZLES, Puzzle, Theme};
use gridhall_play::panel::Player;
use gridhall_play::prelude::*;
use gridhall_storage::Date;

use super::attempt::{Attempt, State};
use crate::document::GomokuDocument;
use crate::{GomokuUi, paint};

/// How the player has come to a puzzle, which tells what follows it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Series {
    /// Those that fit the player.
    Training,
    Daily(Date),
    Missed,
    OwnGames,
    Theme(Theme),
}

pub enum Command {
    Hint,
    TakeBack,
    Restart,
    Analyse,
    Next,
}

pub struct PuzzleBoard {
    game: GomokuUi,
    puzzle: Puzzle,
    series: Series,
    /// Its place among the bundled ones.
    index: Option<usize>,
    attempt: Attempt,
    /// The try has been noted, as solved or as missed.
    is_noted: bool,
    solved: Option<Solved>,
    /// The player's rating as the puzzle began and as it is now, and the puzzles that they have solved.
    ratings: [i32; 2],
    tally: usize,
    celebration: Effects,
}

impl GomokuUi {
    pub(super) fn puzzle(&self, puzzle: Puzzle, series: Series) -> Route {
        let game = self.clone();
        Route::open(Placement::OnTop, move |_| {
            PlayScreen::new(PuzzleBoard::new(game.clone(), puzzle.clone(), series))
        })
    }

    pub(crate) fn puzzles_solved(&self) -> usize {
        PUZZLES.iter().filter(|puzzle| self.learning().is_solved(puzzle)).count()
    }

    pub(super) fn puzzle_rating(&self) -> i32 {
        self.learning().rating(self.games().rating).value
    }

    /// The wins that the player has missed in games, and not found since.
    pub(super) fn own_puzzles(&self) -> Vec<Puzzle> {
        self.games()
            .missed_wins
            .iter()
            .filter(|it| !self.learning().is_solved(it))
            .cloned()
            .collect()
    }

    /// The puzzle of a series that follows the `last`. Training follows a series that has run out.
    pub(super) fn next_puzzle(
        &self,
        cx: &Cx,
        series: Series,
        last: Option<&Puzzle>,
    ) -> (Puzzle, Series) {
        let (learning, is_other) = (self.learning(), |it: &&Puzzle| Some(*it) != last);
        let next = match series {
            Series::Training | Series::Daily(_) => None,
            Series::Missed => learning.missed().into_iter().find(is_other).cloned(),
            Series::OwnGames => {
                let own = self.own_puzzles();
                own.iter().skip_while(is_other).chain(&own).find(is_other).cloned()
            }
            Series::Theme(theme) => {
                let round = PUZZLES.iter().skip_while(is_other).chain(PUZZLES.iter());
                round
                    .filter(is_other)
                    .find(|it| it.theme == theme && !learning.is_solved(it))
                    .cloned()
            }
        };
        let training =
            || learning.next_puzzle(self.games().rating, cx.today(), last.map(|it| it.theme));
        next.map_or_else(|| (training().clone(), Series::Training), |next| (next, series))
    }
}

pub fn theme_key(theme: Theme) -> String {
    format!("theme-{theme}")
}

impl PuzzleBoard {
    fn new(game: GomokuUi, puzzle: Puzzle, series: Series) -> Self {
        Self {
            index: PUZZLES.iter().position(|it| *it == puzzle),
            attempt: Attempt::new(puzzle.position(), puzzle.goal()),
            is_noted: false,
            solved: None,
            ratings: [game.puzzle_rating(); 2],
            tally: game.puzzles_solved(),
            celebration: Effects::default(),
            game,
            puzzle,
            series,
        }
    }

    /// Only the first outcome of a visit counts.
    fn note_try(&mut self, cx: &mut Cx, is_clean: bool) {
        if !std::mem::replace(&mut self.is_noted, true) {
            let rating = self.game.games().rating;
            let requests = self.game.learning.borrow_mut().note_try(
                &self.puzzle,
                is_clean,
                rating,
                cx.today(),
            );
            requests.into_iter().for_each(|request| cx.store(request));
            self.ratings[1] = self.game.puzzle_rating();
        }
    }

    fn note_help(&mut self, cx: &mut Cx) {
        self.note_try(cx, false);
        let request =
            self.game.learning.borrow_mut().puzzles.note_help(&self.puzzle.key(), cx.today());
        cx.store(request);
    }

    fn note_solution(&mut self, cx: &mut Cx) {
        let key = &self.puzzle.key();
        let solved = self.game.learning().puzzles.worth(key, cx.today());
        self.note_try(cx, true);
        let mut learning = self.game.learning.borrow_mut();
        self.tally += usize::from(self.index.is_some() && !learning.is_solved(&self.puzzle));
        cx.store(learning.puzzles.note_solved(key, solved));
        if let Series::Daily(day) = self.series {
            cx.store(learning.note_daily(day));
        }
        self.solved = Some(solved);
        self.celebration.confetti(cx.now);
        cx.play(Sound::Win);
    }

    fn title(&self, text: &Text) -> String {
        match (self.series, self.index) {
            (Series::Daily(_), _) => text.get("puzzles-daily"),
            (_, Some(index)) => say!(text, "puzzle", number = index + 1),
            (_, None) => text.get("puzzles-own"),
        }
    }

    fn note(&self, text: &Text) -> Note {
        let is_defence = self.puzzle.theme.is_defence();
        let (key, tone) = match (self.solved, &self.attempt.state) {
            (Some(Solved::WithHelp), _) => ("puzzle-helped", Tone::Result),
            (Some(_), _) if is_defence => ("puzzle-held", Tone::Result),
            (Some(_), _) => ("puzzle-solved", Tone::Result),
            (_, State::Wrong(Judgement::Loses(_))) => ("puzzle-loses", Tone::Warning),
            (_, State::Wrong(Judgement::Slower)) => ("puzzle-slower", Tone::Warning),
            (_, State::Wrong(_)) => ("puzzle-slipped", Tone::Warning),
            _ if self.attempt.line.moves.len() < 2 => {
                return Note::new(text, &theme_key(self.puzzle.theme), Tone::Prompt);
            }
            _ if is_defence => ("puzzle-still-threatened", Tone::Prompt),
            _ if let Some(words) = self.attempt.trap_words(text) => {
                return Note { text: words, ..Note::new(text, "puzzle-go-on", Tone::Prompt) };
            }
            _ => ("puzzle-go-on", Tone::Prompt),
        };
        Note::new(text, key, tone)
    }

    fn rating_words(&self) -> String {
        match self.ratings {
            [before, now] if before != now => {
                format!("{now} ({:+})", now - before).replace('-', "−")
            }
            [_, now] => now.to_string(),
        }
    }

    fn panel(&self, cx: &Cx) -> Panel {
        let (text, puzzle) = (&cx.text, &self.puzzle);
        let mover = self.attempt.line.start.to_move;
        let (stone, rule) = (text.stone(mover), text.get(&format!("gomoku-{}", puzzle.rule)));
        let (name, status) = match puzzle.theme.is_defence() {
            true => (say!(text, "puzzle-task-defend", stone = &stone), rule),
            false => (
                say!(text, "puzzle-task", stone = &stone),
                format!("{rule} · {}", say!(text, "puzzle-length", count = puzzle.moves)),
            ),
        };
        let active = self.attempt.state == State::Thinking;
        Panel {
            players: vec![Player {
                seat: Seat::FIRST,
                piece: (Sprite::Stone(mover), stone),
                face: None,
                name,
                status,
                active,
                clock: None,
            }],
            figures: vec![
                Figure::new(text, "puzzle-difficulty", puzzle.rating().to_string()),
                Figure::new(text, "puzzle-your-rating", self.ratings[1].to_string()),
            ],
            remark: format!("{} {}", text.get("puzzle-difficulty"), puzzle.rating()),
            note: Some(self.note(text)),
            ..Panel::default()
        }
    }
}

impl Driver for PuzzleBoard {
    type Action = Command;

    fn subject(&self) -> Subject {
        Subject::of(Gomoku::KIND)
    }

    fn geometry(&self, cx: &Cx) -> Geometry {
        paint::geometry(cx, &self.attempt.line.start)
    }

    fn describe(&self, cx: &Cx, pos: Pos) -> String {
        self.attempt.describe(&cx.text, pos)
    }

    fn paint(&mut self, canvas: &Canvas, target: Option<Pos>) {
        let line = &self.attempt.line;
        // White has to see a trap unaided.
        let shows_fouls = self.puzzle.rule == Rule::Renju
            && (line.start.to_move == Stone::Black || !line.moves.is_empty());
        paint::board(canvas);
        self.attempt.paint(canvas, target, true, shows_fouls);
        self.celebration.paint(canvas);
    }

    fn objection(&self, text: &Text, cell: Pos) -> Option<String> {
        self.attempt.objection(text, cell)
    }

    fn hinted(&self) -> Option<Pos> {
        self.attempt.hint
    }

    fn press(&mut self, cx: &mut Cx, cell: Option<Pos>) {
        // Another window may have taken a hint for this puzzle.
        if cell.is_some() && self.attempt.line.moves.is_empty() {
            cx.refresh_progress(Gomoku::KIND);
        }
        cell.into_iter().for_each(|pos| self.attempt.press(cx, pos));
    }

    fn controls(&self, _: &Cx) -> Vec<Control<Command>> {
        let (has_moved, is_solved) = (!self.attempt.line.moves.is_empty(), self.solved.is_some());
        let undo = Control::new("gomoku-undo", Command::TakeBack).key(Key::U);
        vec![
            Control::new("hint", Command::Hint)
                .key(Key::H)
                .enabled(self.attempt.state == State::Thinking),
            undo.enabled(has_moved && !is_solved).primary(self.attempt.is_wrong()),
            Control::new("restart", Command::Restart).enabled(has_moved).at(Slot::IfAmple),
            Control::new("gomoku-analyse", Command::Analyse).key(Key::A),
            // Until the puzzle is solved, Enter is for placing stones.
            match is_solved {
                true => Control::new("puzzle-next", Command::Next).key(Key::Enter).primary(true),
                false => Control::new("puzzle-skip", Command::Next).key(Key::N),
            },
        ]
    }

    fn act(&mut self, cx: &mut Cx, command: Command) {
        self.attempt.stop(cx);
        match command {
            Command::Hint => {
                self.note_help(cx);
                self.attempt.ask_hint(cx);
            }
            Command::TakeBack => self.attempt.take_back(cx),
            Command::Restart => {
                self.attempt.rewind(cx, 0);
                self.solved = None;
            }
            Command::Analyse => {
                self.note_help(cx);
                cx.go(self
                    .game
                    .analysis(Placement::OnTop, Transcript::new(self.puzzle.position())));
            }
            Command::Next => {
                // Whoever leafs through a theme has not failed.
                if matches!(self.series, Series::Training | Series::Missed) {
                    self.note_try(cx, false);
                }
                let (puzzle, series) = self.game.next_puzzle(cx, self.series, Some(&self.puzzle));
                *self = Self::new(self.game.clone(), puzzle, series);
            }
        }
    }

    fn show_bar(&mut self, ui: &mut Ui, cx: &mut Cx, overflow: BarItems) {
        let more = &[("save-file", "Ctrl+S", Route::Save), ("copy-game", "", Route::Copy)];
        let bar = TopBar { back: Some("back"), title: &self.title(&cx.text), links: &[], more };
        bar.show_with_menu(ui, cx, &mut |_, _| {}, overflow);
    }

    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout) -> Option<Control> {
        layout.show_panel(ui, cx, &self.panel(cx), None)
    }

    fn verdict(&self, cx: &Cx) -> Option<Verdict> {
        let (text, count) = (&cx.text, if self.puzzle.theme.is_defence() { 1 } else { 5 });
        self.solved.map(|_| Verdict {
            crest: Some(Crest::Pieces(Sprite::Stone(self.attempt.line.start.to_move), count)),
            caption: self.title(text),
            remark: say!(text, "puzzles-rating", rating = self.rating_words()),
            ..Verdict::of_puzzle(text, self.note(text), self.tally, PUZZLES.len())
        })
    }

    fn after_input(&mut self, cx: &mut Cx) {
        match self.attempt.update(cx) {
            Some(Judgement::Done) => self.note_solution(cx),
            Some(Judgement::GoOn(_)) | None => {}
            Some(_) => self.note_try(cx, false),
        }
    }

    fn leave(&mut self, cx: &mut Cx) {
        self.attempt.stop(cx);
    }

    fn document(&self, _: Option<Format>) -> Option<Box<dyn Document>> {
        GomokuDocument::of(self.attempt.line.clone())
    }
}
