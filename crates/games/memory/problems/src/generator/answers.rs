//! The answer tree of a position, if it makes a problem of a theme.

use super::positions::Sketch;
use crate::beginners::Theme;
use crate::reading::{Board, Chase, Life, Points, Siege};

const MOST_ANSWERS: usize = 12;

/// A move of the solver's.
pub struct Answer {
    pub play: Points,
    pub is_right: bool,
    /// The best reply, and the moves that follow it.
    pub reply: Option<(Points, Vec<Self>)>,
}

impl Answer {
    const fn wrong(play: Points, refutation: Points) -> Self {
        Self { play, is_right: false, reply: Some((refutation, Vec::new())) }
    }

    fn count(&self) -> usize {
        1 + self.reply.iter().flat_map(|reply| &reply.1).map(Self::count).sum::<usize>()
    }
}

pub fn of(theme: Theme, &Sketch { board, target, area }: &Sketch) -> Option<Vec<Answer>> {
    match theme {
        Theme::Live | Theme::Kill => of_siege(Siege { target, area }, &board, theme == Theme::Kill),
        _ => of_chase(Chase { target }, &board, theme),
    }
}

fn of_siege(siege: Siege, board: &Board, attacks: bool) -> Option<Vec<Answer>> {
    let after = |board: &Board, point, attacks| {
        if attacks { board.attack(point) } else { board.defend(point) }
    };
    let wins = |board: &Board, attacks: bool| {
        let goal = if attacks { Life::Dead } else { Life::Alive };
        let is_won = |&point: &Points| {
            after(board, point, attacks).is_some_and(|it| siege.life(&it, !attacks) == goal)
        };
        Vec::from_iter(siege.area.and(board.empty).each().filter(is_won))
    };
    let ([right], [_, ..]) = (&wins(board, attacks)[..], &wins(board, !attacks)[..]) else {
        return None;
    };
    let mut answers = vec![Answer { play: *right, is_right: true, reply: None }];
    for play in siege.area.and(board.empty).without(*right).each() {
        let Some(next) = after(board, play, attacks) else { continue };
        let refutations = wins(&next, !attacks);
        let refutation = refutations.iter().find(|it| *it == right).or(refutations.first())?;
        answers.push(Answer::wrong(play, *refutation));
    }
    Some(answers)
}

fn of_chase(chase: Chase, board: &Board, theme: Theme) -> Option<Vec<Answer>> {
    let (liberties, length) = (chase.liberties(board), chase.length(board)?);
    let is_of_theme = match theme {
        Theme::Capture => length == 1,
        Theme::Snapback => length == 2,
        Theme::Ladder => (4..=6).contains(&length),
        _ => (3..=4).contains(&length),
    };
    (is_of_theme && !chase.falls(board, Chase::MOVES)).then_some(())?;
    let mut answers = quickest(chase, board, length)?;
    let [right] = &answers[..] else { return None };
    let play = right.play;
    let is_of_theme = match (theme, &right.reply) {
        (Theme::Snapback, Some((_, next))) => next.iter().all(|it| it.play == play),
        _ => play.meets(liberties) != (theme == Theme::Net),
    };
    (is_of_theme && right.count() <= MOST_ANSWERS).then_some(())?;
    for (other, after) in chase.attacks(board).filter(|it| it.0 != play && theme != Theme::Capture)
    {
        let (escape, _) = chase.defences(&after).find(|it| chase.length(&it.1).is_none())?;
        answers.extend(
            (other.meets(liberties) && escape != Points::NONE)
                .then(|| Answer::wrong(other, escape)),
        );
    }
    Some(answers)
}

/// The moves that capture within `length`, each with the longest resistance. `None` if a ko comes up.
fn quickest(chase: Chase, board: &Board, length: u8) -> Option<Vec<Answer>> {
    let answer = |(play, after): (Points, Board)| {
        if !after.defenders.meets(chase.target) {
            return Some(Answer { play, is_right: true, reply: None });
        }
        let defences = chase.defences(&after).filter(|it| it.0 != Points::NONE);
        let longest = defences.map(|(reply, next)| (chase.length(&next), reply, next));
        let (left, reply, next) = longest.min_by_key(|it| std::cmp::Reverse(it.0))?;
        (after.ko.or(next.ko) == Points::NONE).then_some(())?;
        Some(Answer { play, is_right: true, reply: Some((reply, quickest(chase, &next, left?)?)) })
    };
    chase.attacks(board).filter(|it| chase.falls(&it.1, length - 1)).map(answer).collect()
}
