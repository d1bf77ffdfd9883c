//! What a list says of a study of Gomoku. One of Go has none of it.

use gridhall_core::Stone;
pub use gridhall_gomoku::NamedOpening;
use gridhall_text::{Language, Text};
use gridhall_tree::NodeId;

use super::{Kind, Study};
use crate::gomoku::Record;

impl Study {
    /// Only the first three moves are read, since a collection may have 100,000 games.
    pub fn named_opening(&self) -> Option<&'static NamedOpening> {
        let tree = &self.tree;
        let plays = tree.main_line().filter_map(|id| tree[id].play);
        let turns = plays.zip([Stone::Black, Stone::White, Stone::Black]);
        let moves =
            turns.map_while(|(play, turn)| Some(play.at.filter(|_| play.stone == turn)?.pos()));
        let has_opening = self.kind == Kind::Gomoku && !tree[NodeId::ROOT].sets_up();
        NamedOpening::of(tree.size(), moves).filter(|_| has_opening)
    }

    /// The side whose five ends the main line.
    pub fn closing_five(&self) -> Option<Stone> {
        let game = (self.kind == Kind::Gomoku).then(|| Record::from(self).game)?;
        game.moves.last().filter(|last| game.end().is_five_at(last.0)).map(|last| last.1)
    }

    pub fn suits_renlib(&self) -> bool {
        self.kind == Kind::Gomoku
    }
}

pub fn opening_name(text: &Text, opening: &NamedOpening) -> String {
    let name =
        if text.language() == Language::Chinese { opening.chinese } else { opening.japanese };
    format!("{} {name}", opening.code.replace('I', "Ｉ"))
}
