//! The stones as the protocol has them: the engine's own and the opponent's, in the order given.

use gridhall_core::{Pos, Size, Stone};
use gridhall_engine::Position;
use gridhall_gomoku::{Rule, Setup};

#[derive(Clone)]
pub struct Game {
    pub lines: u8,
    /// Each stone, and whether it is the engine's own.
    pub stones: Vec<(Pos, bool)>,
}

impl Game {
    /// An empty board, whose size is one number, or two that are equal.
    pub fn new(sides: &[String]) -> Result<Self, String> {
        let lines = match sides {
            [side] => side,
            [across, down] if across == down => across,
            _ => return Err("the board must be square".into()),
        };
        let lines = lines.parse().ok().filter(|lines| Setup::SIZES.contains(lines));
        Ok(Self { lines: lines.ok_or("the board must have 9 to 20 lines")?, stones: Vec::new() })
    }

    pub fn point(&self, words: &[String]) -> Result<Pos, String> {
        let numbers: Option<Vec<i32>> = words.iter().map(|word| word.parse().ok()).collect();
        let Some(&[col, row]) = numbers.as_deref() else {
            return Err("a point is written x,y".into());
        };
        let pos = Some(Pos { row, col }).filter(|&pos| Size::square(self.lines).contains(pos));
        pos.ok_or_else(|| format!("{col},{row} is off the board"))
    }

    pub fn put(&mut self, pos: Pos, is_own: bool) -> Result<(), String> {
        if self.stones.iter().any(|stone| stone.0 == pos) {
            return Err(format!("{} is occupied", format_point(pos)));
        }
        self.stones.push((pos, is_own));
        Ok(())
    }

    pub fn take_back(&mut self, pos: Pos) -> Result<(), String> {
        let index = self.stones.iter().position(|stone| stone.0 == pos);
        self.stones.remove(index.ok_or_else(|| format!("{} is empty", format_point(pos)))?);
        Ok(())
    }

    /// The position with the engine to move. Colours matter only in renju, whose order is known.
    pub fn position(&self, rule: Rule) -> Position {
        let has_begun = self.stones.first().is_none_or(|first| first.1);
        let own = if has_begun { Stone::Black } else { Stone::White };
        let mut position = Position { to_move: own, ..Position::empty(rule, self.lines) };
        for &(pos, is_own) in &self.stones {
            position.stones[pos] = Some(if is_own { own } else { own.other() });
        }
        position
    }
}

pub fn format_point(pos: Pos) -> String {
    format!("{},{}", pos.col, pos.row)
}
