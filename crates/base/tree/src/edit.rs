//! Changes to a tree, in a form that can be stored, and the way back from each.
//!
//! An edit names its node by the moves that lead there, and not by an id. So it also applies to a tree
//! that has been stored and read again, or that another window has changed meanwhile. Stored edits depend
//! on the order of these types' fields and variants.

use gridhall_core::{Size, Stone};
use serde::{Deserialize, Serialize};

use crate::{Area, Mark, Move, NodeId, Note, Point, Tree};

/// From a node to one of its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub play: Option<Move>,
    /// How many earlier children have the same move.
    pub twins: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    /// From the root. What the tree lacks of it is added, unless the node is to be removed.
    pub way: Vec<Step>,
    pub action: Action,
}

/// An empty text removes what was there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Adds the moves that follow this tree's root, as far as they do not follow the node already.
    Add(Tree),
    Remove,
    /// Makes the main line go through the node.
    Promote,
    /// What another window has written since `old` was read stays beside `new`.
    Comment {
        old: String,
        new: String,
    },
    Mark(Point, Option<Mark>),
    Label(Point, String),
    /// Fills or empties a point.
    Set(Point, Option<Stone>),
    Properties(Vec<(String, String)>),
}

/// What takes an edit back, or does it again.
#[derive(Clone, Debug, Default)]
pub struct Changes(Vec<Change>);

#[derive(Clone, Debug)]
enum Change {
    Rank(NodeId, Option<usize>),
    Notes(NodeId, Vec<Note>),
}

impl Change {
    /// Gives the change that takes it back.
    fn apply(self, tree: &mut Tree) -> Self {
        match self {
            Self::Rank(id, rank) => Self::Rank(id, tree.set_rank(id, rank)),
            Self::Notes(id, notes) => {
                Self::Notes(id, std::mem::replace(&mut tree[id].notes, notes))
            }
        }
    }
}

impl Changes {
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives the changes that take these back.
    #[must_use]
    pub fn apply(self, tree: &mut Tree) -> Self {
        Self(self.0.into_iter().rev().map(|change| change.apply(tree)).collect())
    }

    fn add(&mut self, tree: &mut Tree, parent: NodeId, play: Option<Move>) -> NodeId {
        let id = tree.add(parent, play);
        self.0.push(Change::Rank(id, None));
        id
    }
}

impl Tree {
    fn twins(&self, parent: NodeId, play: Option<Move>) -> impl Iterator<Item = NodeId> {
        self.children(parent).filter(move |&child| self[child].play == play)
    }

    pub fn way_to(&self, id: NodeId) -> Vec<Step> {
        let step = |pair: &[NodeId]| {
            let play = self[pair[1]].play;
            Step { play, twins: self.twins(pair[0], play).take_while(|&it| it != pair[1]).count() }
        };
        self.line_to(id).windows(2).map(step).collect()
    }

    /// The step to a child that is not there yet.
    pub fn new_step(&self, parent: NodeId, play: Option<Move>) -> Step {
        Step { play, twins: self.twins(parent, play).count() }
    }

    /// The child that makes this move and nothing else. One that sets up stones has another position.
    pub fn after(&self, parent: NodeId, play: Move) -> Option<NodeId> {
        self.twins(parent, Some(play)).find(|&child| !self[child].sets_up())
    }

    /// Adds those of the moves that do not follow each other yet, and gives the node of the last.
    pub fn add_line(&mut self, top: NodeId, moves: impl IntoIterator<Item = Move>) -> NodeId {
        moves.into_iter().fold(top, |tip, play| {
            self.after(tip, play).unwrap_or_else(|| self.add(tip, Some(play)))
        })
    }
}

impl Edit {
    /// Gives its node and the way back. `None` if it names a point off the board.
    pub fn apply(&self, tree: &mut Tree) -> Option<(NodeId, Changes)> {
        self.fits(tree.size()).then_some(())?;
        let (mut node, mut back) = (NodeId::ROOT, Changes::default());
        for &Step { play, twins } in &self.way {
            let known = tree.twins(node, play).nth(twins);
            node = match known {
                Some(child) => child,
                None if self.action == Action::Remove => return Some((node, back)),
                None => back.add(tree, node, play),
            };
        }
        match &self.action {
            Action::Add(moves) => moves.descend(NodeId::ROOT, node, |id, parent| {
                let Some(play) = moves[id].play else { return Some(parent) };
                Some(tree.after(parent, play).unwrap_or_else(|| back.add(tree, parent, Some(play))))
            }),
            Action::Remove if node == NodeId::ROOT => {}
            Action::Remove => back.0.push(Change::Rank(node, None).apply(tree)),
            Action::Promote => {
                for pair in tree.line_to(node).windows(2) {
                    if tree.first_child(pair[0]) != Some(pair[1]) {
                        back.0.push(Change::Rank(pair[1], Some(0)).apply(tree));
                    }
                }
            }
            action => {
                let notes = action.rewrite(&tree[node].notes);
                if notes != tree[node].notes {
                    back.0.push(Change::Notes(node, notes).apply(tree));
                }
            }
        }
        Some((node, back))
    }

    fn fits(&self, size: Size) -> bool {
        self.way.iter().filter_map(|step| step.play?.at).all(|at| at.fits(size))
            && match self.action {
                Action::Add(ref moves) => moves.size() == size,
                Action::Mark(at, _) | Action::Label(at, _) | Action::Set(at, _) => at.fits(size),
                _ => true,
            }
    }
}

impl Action {
    fn rewrite(&self, old: &[Note]) -> Vec<Note> {
        let mut notes = Vec::new();
        for note in old {
            // The rest of a rectangle stays.
            let around = |area: Area, at: Point| area.points().filter(move |&it| it != at);
            match (self, note) {
                (Self::Comment { old, .. }, Note::Comment(text)) if old.contains(&**text) => {}
                (Self::Label(at, _), Note::Label(point, _)) if at == point => {}
                (&Self::Mark(at, _), &Note::Mark(mark, area)) => {
                    notes.extend(around(area, at).map(|it| Note::Mark(mark, it.into())));
                }
                (&Self::Set(at, _), &Note::Set(stone, area)) => {
                    notes.extend(around(area, at).map(|it| Note::Set(stone, it.into())));
                }
                (Self::Properties(new), Note::Property { name, .. })
                    if new.iter().any(|it| it.0 == **name) => {}
                _ => notes.push(note.clone()),
            }
        }
        match self {
            Self::Comment { new, .. } if !new.is_empty() => {
                notes.push(Note::Comment((**new).into()))
            }
            Self::Label(at, text) if !text.is_empty() => {
                notes.push(Note::Label(*at, (**text).into()))
            }
            &Self::Mark(at, Some(mark)) => notes.push(Note::Mark(mark, at.into())),
            &Self::Set(at, stone) => notes.push(Note::Set(stone, at.into())),
            Self::Properties(new) => {
                let filled = new.iter().filter(|(_, value)| !value.is_empty());
                notes.extend(filled.map(|(name, value)| Note::property(name, value)));
            }
            _ => {}
        }
        notes
    }
}
