//! The starter deck, read from `starter.toml`.

use std::sync::LazyLock;

use gridhall_core::{Grid, Pos, Size, Stone};
use serde::Deserialize;

use crate::{Drill, Exercise, Move, Region, Shape, go};

const LINES: u8 = 19;
const COLUMNS: &str = "ABCDEFGHJKLMNOPQRST";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    card: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    moves: Option<String>,
    diagram: Option<String>,
}

/// The drills in the order in which they are learnt. All lie at the top left.
pub fn deck() -> &'static [Drill] {
    static DECK: LazyLock<Vec<Drill>> = LazyLock::new(|| {
        let file: File = toml::from_str(include_str!("../starter.toml")).expect("the deck parses");
        file.card.into_iter().map(Entry::drill).collect()
    });
    &DECK
}

impl Entry {
    fn drill(self) -> Drill {
        let diagram = self.diagram.map(|rows| Grid::from_diagram(&rows, Stone::from_symbol));
        let stones = diagram.iter().flat_map(Grid::pieces).collect();
        let mut shape = Shape::still(LINES, stones);
        let colours = [Stone::Black, Stone::White].into_iter().cycle();
        for (name, stone) in self.moves.iter().flat_map(|moves| moves.split(' ')).zip(colours) {
            if name != "pass" {
                let at = mirrored_point(name).expect("a built-in move is a point");
                let takes = go::play(&mut shape.position(), at, stone);
                shape.moves.push(Move { at, stone, takes });
            }
        }
        shape.region = Region::around(shape.points(), Size::square(LINES)).unwrap_or(shape.region);
        let exercise = if diagram.is_some() { Exercise::Rebuild } else { Exercise::Sequence };
        Drill { name: self.name, starter: true, exercise, shape }
    }
}

/// Sequences are written in the top right corner, as books show them.
fn mirrored_point(name: &str) -> Option<Pos> {
    let (letter, number) = name.split_at_checked(1)?;
    let lines = i32::from(LINES);
    Some(Pos::new(lines - number.parse::<i32>().ok()?, lines - 1 - COLUMNS.find(letter)? as i32))
}
