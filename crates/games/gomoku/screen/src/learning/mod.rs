//! The course and the puzzles.

mod attempt;
mod course;
mod guide;
mod lesson;
mod puzzle;
mod puzzle_list;
