//! The choices of an opening rule, as properties of the node after whose move they were made.

use gridhall_gomoku::OpeningRule;
use gridhall_tree::{Node, NodeId, Note, Point};

use crate::{Study, point_letters};

const RULE: &str = "OPENING";
const SWAP: &str = "SWAP";
const COUNT: &str = "FIFTHS";
const OFFER: &str = "OFFER";

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub has_swapped: bool,
    /// How many fifth moves were named.
    pub count: Option<u8>,
    /// How many were offered.
    pub offers: usize,
}

impl Choices {
    /// `moves` have been played by that node.
    pub fn at(study: &Study, node: &Node, moves: usize) -> Self {
        let is_offer =
            |note: &&Note| matches!(note, Note::Property { name, .. } if **name == *OFFER);
        // One server tells in the root whether there was a swap after the third move.
        let has_swapped =
            node.property(SWAP).is_some() || moves == 3 && study.text(&["SW"]) == "True";
        let count = node.property(COUNT).and_then(|count| count.trim().parse().ok());
        Self { has_swapped, count, offers: node.notes.iter().filter(is_offer).count() }
    }
}

pub fn rule(study: &Study) -> OpeningRule {
    study.text(&[RULE]).parse().unwrap_or_default()
}

pub fn note_rule(study: &mut Study, rule: OpeningRule) {
    let note = (rule != OpeningRule::Free).then(|| Note::property(RULE, &rule.to_string()));
    study.tree[NodeId::ROOT].notes.extend(note);
}

pub fn note_swap(node: &mut Node) {
    node.notes.push(Note::property(SWAP, "1"));
}

pub fn note_count(node: &mut Node, count: u8) {
    node.notes.push(Note::property(COUNT, &count.to_string()));
}

/// Each gets a letter too, which every other program shows.
pub fn note_offers(node: &mut Node, offers: impl Iterator<Item = Point> + Clone) {
    node.notes.extend(offers.clone().map(|at| Note::property(OFFER, &point_letters(at))));
    node.notes
        .extend(offers.zip('A'..).map(|(at, letter)| Note::Label(at, letter.to_string().into())));
}
