//! A card as one question with one answer, for a class or for paper. The question holds nothing of the solution.

use gridhall_core::{Grid, Pos, Size, Stone, Stones};
use gridhall_memory::kifu::{Kifu, STRETCH};
use gridhall_memory::{Drill, Exercise, Region, Shape, go};
use gridhall_memory_problems::Problem;
use gridhall_memory_problems::beginners::Theme;
use gridhall_text::Text;
use gridhall_tree::Note;
use serde::{Deserialize, Serialize};

use crate::Card;
use crate::card::one_line;
use crate::limits::NOTE_CHARS;

// With these limits, a question about the fullest board fits one message of a room.
const COMMENT_CHARS: usize = 160;
const MOST_MARKS: usize = 20;
const LABEL_CHARS: usize = 2;

/// Stones in their order. Each is written as its colour and its point in SGF, such as `Bpd`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Placed(pub Vec<(Pos, Stone)>);

impl From<Placed> for String {
    fn from(Placed(stones): Placed) -> Self {
        let letter = |line: i32| char::from(b'a' + line as u8);
        let colour = |stone| if stone == Stone::Black { 'B' } else { 'W' };
        stones
            .into_iter()
            .flat_map(|(pos, stone)| [colour(stone), letter(pos.col), letter(pos.row)])
            .collect()
    }
}

impl TryFrom<String> for Placed {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let stone = |letters: &[u8]| match *letters {
            [colour @ (b'B' | b'W'), col @ b'a'..=b'z', row @ b'a'..=b'z'] => {
                let stone = if colour == b'B' { Stone::Black } else { Stone::White };
                Ok((Pos::new((row - b'a').into(), (col - b'a').into()), stone))
            }
            _ => Err("a stone is B or W and two small letters"),
        };
        text.as_bytes().chunks(3).map(stone).collect::<Result<_, _>>().map(Self)
    }
}

impl Placed {
    fn of(stones: &Stones) -> Self {
        Self(stones.pieces().collect())
    }

    pub fn points(&self) -> impl Iterator<Item = Pos> {
        self.0.iter().map(|stone| stone.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// The first move of a problem.
    Move(Stone),
    /// A shape's stones, from memory.
    Stones,
    /// Moves of these colours, from memory.
    Moves(Vec<Stone>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub name: String,
    pub task: Task,
    pub theme: Option<Theme>,
    pub comment: String,
    pub size: u8,
    pub region: Region,
    /// Those that stand before the answer.
    pub stones: Placed,
    pub marked: Vec<Pos>,
    pub labels: Vec<(Pos, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// The stones, the moves, or a problem's first right line.
    pub stones: Placed,
    /// A problem's other right first moves.
    pub others: Placed,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub question: Question,
    pub solution: Solution,
}

impl Quiz {
    /// Of a game it asks the first ten moves. `None` if the card is damaged.
    pub fn of(card: &Card, text: &Text) -> Option<Self> {
        let quiz = card.problem().map(|problem| Self::of_problem(&problem));
        let quiz = quiz.or_else(|| card.drill().map(|drill| Self::of_drill(&drill)));
        let mut quiz = quiz.or_else(|| card.game().map(|(kifu, _)| Self::of_game(&kifu)))?;
        quiz.question.name = card.title(text);
        if quiz.question.comment == quiz.question.name {
            quiz.question.comment.clear();
        }
        if !card.note.is_empty() {
            quiz.solution.note.clone_from(&card.note);
        }
        Some(quiz)
    }

    fn new(task: Task, start: &Stones, region: Region, stones: Placed) -> Self {
        let (name, comment, marked, labels) = Default::default();
        let (size, start) = (start.size().rows, Placed::of(start));
        let question = Question {
            name,
            task,
            theme: None,
            comment,
            size,
            region,
            stones: start,
            marked,
            labels,
        };
        Self { question, solution: Solution { stones, ..Solution::default() } }
    }

    fn of_moves(start: &Stones, region: Region, moves: Vec<(Pos, Stone)>) -> Self {
        Self::new(
            Task::Moves(moves.iter().map(|step| step.1).collect()),
            start,
            region,
            Placed(moves),
        )
    }

    fn of_drill(Drill { exercise, shape, .. }: &Drill) -> Self {
        if *exercise == Exercise::Sequence {
            let moves = shape.moves.iter().map(|step| (step.at, step.stone)).collect();
            return Self::of_moves(&shape.after(0), shape.region, moves);
        }
        let empty = Grid::filled(Size::square(shape.size), None);
        Self::new(Task::Stones, &empty, shape.region, Placed::of(&shape.position()))
    }

    fn of_game(kifu: &Kifu) -> Self {
        let moves = kifu.moves.iter().filter_map(|&(stone, at)| Some((at?, stone))).take(STRETCH);
        Self::of_moves(&kifu.after(0), Region::whole(Size::square(kifu.size)), moves.collect())
    }

    fn of_problem(problem: &Problem) -> Self {
        let line = Vec::from_iter(problem.solution().take(Shape::MOST_MOVES));
        let moves = line.iter().filter_map(|node| Some((node.play?.at?.pos(), node.play?.stone)));
        let (task, posed) = (Task::Move(problem.to_move), problem.posed());
        let Self { question, solution } =
            Self::new(task, &problem.stones, problem.region(), Placed(moves.collect()));
        let areas = posed
            .notes
            .iter()
            .filter_map(|note| if let Note::Mark(_, area) = note { Some(area) } else { None });
        let labels = posed.labels().map(|(at, label)| (at.pos(), one_line(label, LABEL_CHARS)));
        let question = Question {
            theme: problem.theme(),
            comment: one_line(&posed.comment().unwrap_or_default(), COMMENT_CHARS),
            marked: areas.flat_map(|area| area.positions()).take(MOST_MARKS).collect(),
            labels: labels.take(MOST_MARKS).collect(),
            ..question
        };
        let others =
            problem.answers().skip(1).take(Shape::MOST_MOVES).map(|pos| (pos, problem.to_move));
        let note = line.iter().rev().find_map(|node| node.comment()).unwrap_or_default();
        let (others, note) = (Placed(others.collect()), one_line(&note, NOTE_CHARS));
        Self { question, solution: Solution { others, note, ..solution } }
    }
}

impl Question {
    /// For one that has come from a room, and may be anything.
    pub(crate) fn checked(mut self) -> Option<Self> {
        self.name = one_line(&self.name, Drill::NAME_CHARS);
        self.comment = one_line(&self.comment, COMMENT_CHARS);
        self.labels.iter_mut().for_each(|(_, label)| *label = one_line(label, LABEL_CHARS));
        let labelled = self.labels.iter().map(|label| label.0);
        let points = self.stones.points().chain(self.marked.iter().copied()).chain(labelled);
        let fits = self.has_points(points.chain([self.region.min, self.region.max]));
        (fits && Shape::SIZES.contains(&self.size)).then_some(self)
    }

    pub fn has_points(&self, mut points: impl Iterator<Item = Pos>) -> bool {
        points.all(|pos| Size::square(self.size).contains(pos))
    }

    /// The part of the board that is shown.
    pub fn window(&self) -> Region {
        self.region.framed(7, Size::square(self.size))
    }

    /// Whether the solution is shown first, to be remembered.
    pub const fn is_from_memory(&self) -> bool {
        !matches!(self.task, Task::Move(_))
    }

    /// The board with an answer on it, whose points must all be on the board.
    pub fn board_with(&self, answer: &Placed) -> Stones {
        let mut board = Grid::filled(Size::square(self.size), None);
        self.stones.0.iter().for_each(|&(pos, stone)| board[pos] = Some(stone));
        for &(pos, stone) in &answer.0 {
            match self.task {
                Task::Stones => board[pos] = Some(stone),
                Task::Move(_) | Task::Moves(_) => drop(go::play(&mut board, pos, stone)),
            }
        }
        board
    }

    /// The points at which an answer is wrong, each once. A right answer has none.
    pub fn errors(&self, solution: &Solution, answer: &Placed) -> Vec<Pos> {
        let (right, given) = (&solution.stones.0, &answer.0);
        let mut errors: Vec<_> = match self.task {
            Task::Move(_) => {
                let is_right =
                    |it: &(Pos, Stone)| right.first() == Some(it) || solution.others.0.contains(it);
                let wrong =
                    given.iter().enumerate().filter(|(index, it)| *index > 0 || !is_right(it));
                let missing = right.first().filter(|_| given.is_empty());
                wrong.map(|(_, it)| it).chain(missing).map(|it| it.0).collect()
            }
            Task::Stones => {
                let [right, given] = [&solution.stones, answer].map(|it| self.board_with(it));
                right.size().positions().filter(|&pos| right[pos] != given[pos]).collect()
            }
            Task::Moves(_) => {
                let pairs =
                    (0..right.len().max(given.len())).map(|it| (given.get(it), right.get(it)));
                let wrong = pairs.filter(|(given, right)| given != right);
                wrong.filter_map(|(given, right)| Some(given.or(right)?.0)).collect()
            }
        };
        errors.sort_by_key(|pos| (pos.row, pos.col));
        errors.dedup();
        errors
    }
}
