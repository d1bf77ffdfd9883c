//! The lessons and puzzles that the player has done, and which puzzle should come next.

use gridhall_core::{Rng, Stream};
use gridhall_gomoku_teaching::{LESSONS, Lesson, PUZZLES, Puzzle, Theme};
use gridhall_storage::{Date, Facts, Puzzles, Request, Solved};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Rating;

/// Its rank is the number of tries, how many of them were rated, and the rating.
const TRIES: &str = "gomoku/puzzle-rating";
const DAILY: &str = "gomoku/daily-puzzle";
const FIRST_RATING: i32 = 120;
/// The first rating weighs as much as so many puzzles.
const FIRST_GUESS: u32 = 10;
/// A puzzle is solved in peace, so the first ones are so far below the player's games.
const BELOW_GAMES: i32 = 500;
/// A missed puzzle comes back after so many other tries, or on a later day.
const TRIES_UNTIL_BACK: i64 = 4;
/// The next puzzle is up to so far below the rating or half as far above, so that most are solved.
const SPREAD: u32 = 120;
const DAILY_RATINGS: std::ops::Range<i32> = 750..1_400;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Learning {
    pub puzzles: Puzzles,
    facts: Facts,
}

fn stars_fact(lesson: &Lesson) -> String {
    format!("gomoku/lesson/{}", lesson.name)
}

/// Its rank is the number of the last try, its day, and 1 if it was missed.
fn tried_fact(key: &str) -> String {
    format!("puzzle/{key}/tried")
}

fn number_of(day: Date) -> i64 {
    i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day())
}

/// The same for everyone.
pub fn daily_puzzle(day: Date) -> &'static Puzzle {
    let fitting: Vec<_> =
        PUZZLES.iter().filter(|it| DAILY_RATINGS.contains(&it.rating())).collect();
    Rng::new(number_of(day).unsigned_abs(), Stream::Deal).pick(&fitting).unwrap_or(&PUZZLES[0])
}

impl Learning {
    pub fn among(settings: &Map<String, Value>) -> Self {
        Self { puzzles: Puzzles::among(settings), facts: Facts::among(settings) }
    }

    pub fn merge(&mut self, other: Self) {
        self.puzzles.merge(other.puzzles);
        self.facts.merge(other.facts);
    }

    /// From 1 to 3, or 0 until it is done.
    pub fn stars(&self, lesson: &Lesson) -> u8 {
        self.facts.rank(&stars_fact(lesson)).first().map_or(0, |&stars| stars.clamp(0, 3) as u8)
    }

    pub fn note_stars(&mut self, lesson: &Lesson, stars: u8) -> Request {
        self.facts.raise(&stars_fact(lesson), &[stars.into()])
    }

    /// The place of the first that is not done.
    pub fn next_lesson(&self) -> Option<usize> {
        LESSONS.iter().position(|lesson| self.stars(lesson) == 0)
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.puzzles.solved(&puzzle.key()).is_some()
    }

    pub fn is_missed(&self, puzzle: &Puzzle) -> bool {
        matches!(self.facts.rank(&tried_fact(&puzzle.key())), [_, _, 1])
    }

    fn is_new(&self, puzzle: &Puzzle) -> bool {
        self.facts.rank(&tried_fact(&puzzle.key())).is_empty() && !self.is_solved(puzzle)
    }

    fn tries(&self) -> i64 {
        self.facts.rank(TRIES).first().copied().unwrap_or(0)
    }

    /// Until a puzzle has been rated, it follows from those that are solved and from the player's `games`.
    pub fn rating(&self, games: Option<Rating>) -> Rating {
        if let &[_, results @ (1..), value] = self.facts.rank(TRIES) {
            return Rating {
                value: value.clamp(0, 9_999) as i32,
                results: results.try_into().unwrap_or(0),
            };
        }
        let is_solved_alone = |it: &&Puzzle| self.puzzles.solved(&it.key()) == Some(Solved::Alone);
        let solved: Vec<_> = PUZZLES.iter().filter(is_solved_alone).map(Puzzle::rating).collect();
        let mean = solved.iter().sum::<i32>().checked_div(solved.len() as i32);
        Rating::new(mean.max(games.map(|it| it.value - BELOW_GAMES)).unwrap_or(0).max(FIRST_RATING))
    }

    /// Notes how a try went, before any solution of it is noted. Only the first at a bundled puzzle is rated.
    pub fn note_try(
        &mut self,
        puzzle: &Puzzle,
        is_clean: bool,
        games: Option<Rating>,
        today: Date,
    ) -> [Request; 2] {
        let (mut rating, tries) = (self.rating(games), self.tries().saturating_add(1));
        if self.is_new(puzzle) && PUZZLES.contains(puzzle) {
            rating = rating.after(puzzle.rating(), is_clean.into(), FIRST_GUESS);
        }
        [
            self.facts.raise(TRIES, &[tries, rating.results.into(), rating.value.into()]),
            self.facts
                .raise(&tried_fact(&puzzle.key()), &[tries, number_of(today), (!is_clean).into()]),
        ]
    }

    /// The missed puzzles, the one that has waited longest first.
    pub fn missed(&self) -> Vec<&'static Puzzle> {
        let mut missed: Vec<_> = PUZZLES.iter().filter(|puzzle| self.is_missed(puzzle)).collect();
        missed.sort_by_cached_key(|puzzle| self.facts.rank(&tried_fact(&puzzle.key())));
        missed
    }

    /// A missed one that is due, or else a new one near the rating, if possible not of the `last` theme.
    pub fn next_puzzle(
        &self,
        games: Option<Rating>,
        today: Date,
        last: Option<Theme>,
    ) -> &'static Puzzle {
        let is_due = |puzzle: &&Puzzle| match self.facts.rank(&tried_fact(&puzzle.key())) {
            &[tried, day, _] => {
                self.tries().saturating_sub(tried) >= TRIES_UNTIL_BACK || day < number_of(today)
            }
            _ => false,
        };
        let rng = &mut Rng::new(self.tries().unsigned_abs(), Stream::Deal);
        let wanted = self.rating(games).value - SPREAD as i32 + rng.below(SPREAD * 3 / 2) as i32;
        let misfit = |it: &&Puzzle| {
            let repeats = if Some(it.theme) == last { SPREAD } else { 0 };
            (!self.is_new(it), it.rating().abs_diff(wanted) + repeats + rng.below(SPREAD / 4))
        };
        let fresh = || PUZZLES.iter().min_by_key(misfit);
        self.missed().into_iter().find(is_due).or_else(fresh).unwrap_or(&PUZZLES[0])
    }

    pub fn has_solved_daily(&self, today: Date) -> bool {
        self.facts.rank(DAILY) == [number_of(today)]
    }

    pub fn note_daily(&mut self, day: Date) -> Request {
        self.facts.raise(DAILY, &[number_of(day)])
    }
}
