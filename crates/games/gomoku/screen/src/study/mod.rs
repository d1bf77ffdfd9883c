//! One screen for looking into a game or a library of Gomoku: its variations, its review, the best moves
//! at any point, and trying other moves.

mod bar;
mod cards;
mod driver;
mod game_in_progress;
mod marks;
mod notes;
mod path;
mod variations;

use gridhall_engine::review::{Finding, Lapse, Review};
use gridhall_engine::{Analysis, Line};
use gridhall_formats::study::Kind;
use gridhall_formats::{Fault, Records, Studies, gomoku};
use gridhall_gomoku::{Gomoku, Position, Rule, Setup, Transcript};
use gridhall_play::prelude::*;
use gridhall_play::{Local, Opening};
use gridhall_tree::NodeId;

use self::game_in_progress::GameInProgress;
use self::path::Path;
use crate::jobs::Answer;
use crate::{EngineJob, GomokuUi, paint, record_of};

const SECONDS_A_MOVE: f64 = 0.7;
/// A shorter game has nothing to review.
const FEWEST_MOVES: usize = 4;
/// The opponent in a game from here, for a player who has not met the computer yet.
const USUAL_LEVEL: u8 = 4;

/// The games of one file. There is at least one.
type Games = Rc<Vec<gridhall_formats::Study>>;

fn only(record: &gomoku::Record) -> Games {
    Rc::new(vec![record.into()])
}

pub struct Study {
    game: GomokuUi,
    origin: Option<Origin>,
    games: Games,
    index: usize,
    /// It came with variations or comments, which then stand before the engine's lines.
    is_annotated: bool,
    /// If the game was played here: its record, and its set-up with the colours as they ended.
    played: Option<(Record, Setup)>,
    /// The computer's moves and the stones of Swap2, which are never marked as mistakes.
    unjudged_steps: Vec<usize>,
    path: Path,
    in_progress: GameInProgress,
    review: Option<Review>,
    findings: Vec<Finding>,
    /// The analysis of the position that is shown, with whether it has ended.
    analysis: Option<(Analysis, bool)>,
    /// The line under the pointer, by its rank.
    preview: Option<usize>,
    /// While a line plays by itself, when its next move is due.
    next_move: Option<f64>,
    task: Task<GomokuUi>,
    /// When the last stone was played, if it was just now.
    placed: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Goes to a place in the line that is being followed.
    Place(usize),
    StepOfGame(usize),
    Node(NodeId),
    Play(Pos),
    /// Plays out the line of this rank.
    Follow(usize),
    TryFromHere,
}

fn review(path: &Path) -> Review {
    Review::new(path.game().clone()).won_by(path.record.winner())
}

/// Colours can change hands, so a step counts by whose turn it was at the time.
fn unjudged_steps(session: &Session<Gomoku>) -> Vec<usize> {
    let views: Vec<_> = session.moments().iter().map(|past| past.game.view(Seat::FIRST)).collect();
    let game = session.game().view(Seat::FIRST).transcript();
    let is_unjudged = |&step: &usize| match views.iter().rfind(|view| view.moves.len() == step) {
        Some(view) => view.computer_to_move().is_some() || view.swap2.is_some(),
        None => session.setup().level_of(game.to_move(step)).is_some(),
    };
    (0..game.moves.len()).filter(is_unjudged).collect()
}

impl GomokuUi {
    pub(crate) fn analysis(&self, placement: Placement, position: Position) -> Route {
        self.study(placement, only(&Transcript::new(position).into()), None)
    }

    fn study(&self, placement: Placement, games: Games, origin: Option<Origin>) -> Route {
        let game = self.clone();
        let study = move || Study { origin, ..Study::new(game.clone(), games.clone(), 0) };
        Route::open(placement, move |_| PlayScreen::new(study()))
    }

    /// Gives where to show them, and names the first thing that was left out.
    pub fn take_records(&self, cx: &mut Cx, import: Import<Records>) -> Vec<Route> {
        let Import::Loaded { source, content: Records::Gomoku(studies), .. } = import else {
            return Vec::new();
        };
        let Studies { mut entries, encoding } = studies;
        for entry in &mut entries {
            if entry.study.as_ref().is_ok_and(|study| study.kind == Kind::Go) {
                entry.study = Err(Fault::Go);
            }
        }
        let mut faulty = entries.iter().filter(|it| it.study.is_err() || !it.flaws.is_empty());
        if let Some(first) = faulty.next().and_then(|it| it.complaints(&cx.text).into_iter().next())
        {
            let count = 1 + faulty.count();
            cx.alerts.banner(say!(cx.text, "gomoku-skipped", count = count, first = first));
        }
        let games: Vec<_> = entries.into_iter().flat_map(|entry| entry.study).collect();
        let origin = Origin::new(source, encoding);
        let open = |games| self.study(Placement::OnTop, Rc::new(games), origin);
        Vec::from_iter(Some(games).filter(|games| !games.is_empty()).map(open))
    }

    /// A game that goes on from the end of `line`. The position is known, so it is an assisted one.
    fn play_from(&self, setup: Setup, line: Transcript) -> Route {
        let game = self.clone();
        let open = move |cx: &mut Cx| -> Opening {
            let seed = cx.platform.fresh_seed();
            // Another program's record may hold moves that the rules refuse; its position can still be played.
            let session = Session::<Gomoku>::with_deal(setup, seed, Some(line.clone()))
                .or_else(|_| Session::with_deal(setup, seed, Some(Transcript::new(line.end()))));
            let mut session = session.map_err(|refusal| cx.text.refusal(refusal.into()))?;
            session.seen_before = true;
            Ok(Box::new(PlayScreen::new(Local::start(cx, &game, session))))
        };
        Route::Open(Placement::InsteadOfGames, Rc::new(open))
    }
}

impl Study {
    pub fn of_session(game: GomokuUi, session: &Session<Gomoku>) -> Self {
        let played = Some((session.record(), session.game().view(Seat::FIRST).setup));
        let mut study = Self::new(game, only(&record_of(session)), 0);
        // In the middle of a game it is the next move that is wanted, and at once.
        study.review.take_if(|_| !session.summary().standing.is_over());
        Self { played, unjudged_steps: unjudged_steps(session), ..study }
    }

    /// A game opens at its end, for its review. A library has none, and opens at its start.
    fn new(game: GomokuUi, games: Games, index: usize) -> Self {
        let mut path = Path::new(games[index].clone());
        let is_one_line = !path.has_variations();
        let is_game = is_one_line || path.is_named_game();
        let review = (is_game && path.game().moves.len() >= FEWEST_MOVES).then(|| review(&path));
        if !is_game {
            path.go_to(0);
        }
        Self {
            game,
            origin: None,
            review,
            is_annotated: !is_one_line || path.study().comments() > 0,
            path,
            in_progress: GameInProgress::default(),
            games,
            index,
            played: None,
            unjudged_steps: Vec::new(),
            findings: Vec::new(),
            analysis: None,
            preview: None,
            next_move: None,
            task: Task::default(),
            placed: None,
        }
    }

    fn change_rule(&mut self, cx: &mut Cx, rule: Rule) {
        self.task.stop(cx);
        self.path.set_rule(rule);
        self.review = self.review.as_ref().map(|_| review(&self.path));
        (self.findings, self.analysis, self.preview) = Default::default();
    }

    /// The rule and the variations that were tried stay with the game that is left.
    fn change_game(&mut self, cx: &mut Cx, index: usize) {
        self.task.stop(cx);
        let mut games = std::mem::take(&mut self.games);
        Rc::make_mut(&mut games)[self.index] = self.path.to_study();
        *self = Self { origin: self.origin, ..Self::new(self.game.clone(), games, index) };
    }

    /// The person's colour, in a game against the computer.
    fn learner(&self) -> Option<Stone> {
        let (_, setup) = self.played.as_ref()?;
        setup.computer.map(|_| setup.first_seat)
    }

    /// The best lines from the position that is shown, as far as they are known.
    fn lines(&self) -> &[Line] {
        self.analysis.as_ref().map_or(&[], |(analysis, _)| &analysis.lines)
    }

    fn is_reviewing(&self) -> bool {
        self.review.as_ref().is_some_and(|review| !review.is_done())
    }

    /// The mistake that the game makes next, from the position that is shown.
    fn finding_here(&self) -> Option<&Finding> {
        self.findings.iter().find(|finding| Some(finding.step) == self.path.step_in_game())
    }

    fn main_finding(&self) -> Option<&Finding> {
        let losing = self.findings.iter().find(|finding| finding.lapse == Lapse::LostTheGame);
        losing.or(self.findings.last())
    }

    /// The review comes first. Then each position that is looked at is analysed, once.
    fn run_engine(&mut self, cx: &mut Cx) {
        match self.task.take_answer(cx) {
            Some(Answer::Review(review)) => {
                self.findings = review.findings();
                self.findings.retain(|finding| !self.unjudged_steps.contains(&finding.step));
                self.review = Some(review);
            }
            Some(Answer::Analysis { analysis, is_final }) => {
                self.analysis = Some((analysis, is_final))
            }
            _ => {}
        }
        if self.task.job().is_some() || self.next_move.is_some() {
            return;
        }
        if let Some(review) = self.review.as_ref().filter(|review| !review.is_done()) {
            self.task.start(cx, EngineJob::Review(review.clone()), 0.0);
        } else if !matches!(self.analysis, Some((_, true))) && !self.path.position().is_over() {
            self.task.start(cx, EngineJob::Analysis(self.path.position().clone()), 0.0);
        }
    }

    fn play_on(&mut self, cx: &mut Cx) {
        if self.next_move.is_some_and(|due| cx.now >= due) {
            self.obey(cx, Command::Place(self.path.place() + 1));
            let goes_on = self.path.place() < self.path.last_place();
            self.next_move = goes_on.then_some(cx.now + SECONDS_A_MOVE);
        }
        self.next_move.iter().for_each(|due| cx.wake_after(due - cx.now));
    }

    fn obey(&mut self, cx: &mut Cx, command: Command) {
        let (before, place) = (self.path.position().clone(), self.path.place());
        self.next_move = None;
        match command {
            Command::Place(place) => self.path.go_to(place),
            Command::Node(id) => self.path.go_to_node(id),
            Command::StepOfGame(step) => self.path.go_to_game(step),
            Command::Play(pos) if !before.is_over() && paint::permits(cx, &before, pos) => {
                self.path.play(&[pos]);
            }
            Command::Play(_) => {}
            Command::Follow(rank) => {
                if let Some(line) = self.lines().get(rank).cloned() {
                    self.path.play(marks::sure_moves(&line));
                    let is_worthwhile = self.path.has_left_game() || line.value.mate_in().is_some();
                    let goes_on = is_worthwhile && self.path.place() < self.path.last_place();
                    self.next_move = goes_on.then_some(cx.now + SECONDS_A_MOVE);
                }
            }
            Command::TryFromHere => {
                cx.go(self.game.play_from(self.setup_from_here(cx), self.path.to_play_on()))
            }
        }
        if *self.path.position() != before {
            self.placed = (self.path.place() == place + 1).then_some(cx.now);
            self.placed.iter().for_each(|_| cx.play(Sound::Place));
            (self.analysis, self.preview) = (None, None);
            if !self.is_reviewing() {
                self.task.stop(cx);
            }
        }
        cx.egui.request_repaint();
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
