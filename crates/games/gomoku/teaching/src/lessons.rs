//! The course. Its words are the messages `lesson-NAME`, `lesson-NAME-N` for each exercise from 1, and
//! `lesson-NAME-done`. A chapter's title is `course-NAME`.

use std::sync::LazyLock;

use gridhall_core::{Grid, Pos, Stone};
use gridhall_gomoku::{NamedOpening, Position, point_named};

use crate::Goal;

pub struct Lesson {
    /// Stars are stored under it.
    pub name: &'static str,
    pub chapter: &'static str,
    pub exercises: Vec<Exercise>,
}

pub struct Exercise {
    pub position: Position,
    pub goal: Goal,
    /// Every right first move.
    pub answers: Vec<Pos>,
    /// The answers are pointed out from the start.
    pub is_shown: bool,
    /// The ends of each row that the words speak of.
    pub rows: Vec<[Pos; 2]>,
}

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let (mut lessons, mut chapter) = (Vec::<Lesson>::new(), "");
    for block in include_str!("../lessons.txt").split("\n\n").filter(|it| !it.starts_with('#')) {
        if let Some(name) = block.strip_prefix("chapter ") {
            chapter = name;
            continue;
        }
        let (name, exercise) = read(block).expect("the lessons are well formed");
        match lessons.last_mut().filter(|last| last.name == name) {
            Some(lesson) => lesson.exercises.push(exercise),
            None => lessons.push(Lesson { name, chapter, exercises: vec![exercise] }),
        }
    }
    lessons
});

fn read(block: &'static str) -> Option<(&'static str, Exercise)> {
    let (header, diagram) = block.split_once('\n')?;
    let mut words = header.split(' ');
    let (name, rule) = (words.next()?, words.next()?.parse().ok()?);
    let to_move = Stone::from_symbol(words.next()?.parse().ok()?)?;
    let goal = match words.next()? {
        "win" => Goal::QuickestWin,
        "defend" => Goal::Defend,
        "foul" => Goal::FindFoul,
        "centre" => Goal::Centre,
        code if let Some(index) = NamedOpening::ALL.iter().position(|it| it.code == code) => {
            Goal::Open(index)
        }
        threat => Goal::Make(threat.parse().ok()?),
    };
    let symbols = Grid::from_diagram(diagram, |symbol| symbol);
    let position = Position { rule, stones: symbols.map(|_, &it| Stone::from_symbol(it)), to_move };
    let answers =
        symbols.iter().filter(|(_, symbol)| "?!".contains(**symbol)).map(|(pos, _)| pos).collect();
    let row = |ends: &str| {
        let (first, last) = ends.split_once('-')?;
        Some([point_named(position.lines(), first)?, point_named(position.lines(), last)?])
    };
    let rows = words.map(row).collect::<Option<_>>()?;
    Some((name, Exercise { position, goal, answers, is_shown: diagram.contains('?'), rows }))
}
