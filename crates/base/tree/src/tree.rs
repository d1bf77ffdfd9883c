//! The nodes, how they are joined, and the ways through them.

use std::iter::successors;
use std::ops::{Index, IndexMut};

use gridhall_core::Size;

use crate::{Move, Node};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub const ROOT: Self = Self(0);

    const fn index(self) -> usize {
        self.0 as usize
    }

    /// The root is nobody's child or sibling, so such a link to it is none.
    fn as_link(self) -> Option<Self> {
        (self != Self::ROOT).then_some(self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Links {
    parent: NodeId,
    first_child: NodeId,
    last_child: NodeId,
    next_sibling: NodeId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Enter(NodeId),
    /// Comes after all the node's descendants.
    Leave(NodeId),
}

/// The root has no move. The main line takes the first child at each branch.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    size: Size,
    nodes: Vec<(Node, Links)>,
}

impl Tree {
    pub fn new(size: Size) -> Self {
        Self { size, nodes: vec![Default::default()] }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// Depth first.
    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.walk(NodeId::ROOT).filter_map(|visit| match visit {
            Visit::Enter(id) => Some(&self[id]),
            Visit::Leave(_) => None,
        })
    }

    /// Adds a last child.
    pub fn add(&mut self, parent: NodeId, play: Option<Move>) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push((Node { play, notes: Vec::new() }, Links { parent, ..Links::default() }));
        let links = &mut self.nodes[parent.index()].1;
        match std::mem::replace(&mut links.last_child, id).as_link() {
            Some(elder) => self.nodes[elder.index()].1.next_sibling = id,
            None => links.first_child = id,
        }
        id
    }

    /// Gives a node this place among its parent's children, or with `None` takes it out of the tree with
    /// its descendants. Gives the place that it had. Ids stay valid, so a node can be put back.
    pub(crate) fn set_rank(&mut self, id: NodeId, rank: Option<usize>) -> Option<usize> {
        let parent = self.parent(id)?;
        let mut children: Vec<_> = self.children(parent).collect();
        let before = children.iter().position(|&child| child == id);
        children.retain(|&child| child != id);
        rank.into_iter().for_each(|rank| children.insert(rank.min(children.len()), id));
        self.nodes[id.index()].1.next_sibling = NodeId::ROOT;
        let mut next = NodeId::ROOT;
        for &child in children.iter().rev() {
            self.nodes[child.index()].1.next_sibling = std::mem::replace(&mut next, child);
        }
        let links = &mut self.nodes[parent.index()].1;
        (links.first_child, links.last_child) = (next, children.pop().unwrap_or(NodeId::ROOT));
        before
    }

    /// The nodes from the root to this one, as far as none has been taken out of the tree.
    pub fn line_to(&self, id: NodeId) -> Vec<NodeId> {
        let known = (id.index() < self.nodes.len()).then_some(id).or(Some(NodeId::ROOT));
        let mut line: Vec<_> = successors(known, |&id| self.parent(id)).collect();
        line.reverse();
        let is_linked = |pair: &&[NodeId]| self.children(pair[0]).any(|child| child == pair[1]);
        line.truncate(1 + line.windows(2).take_while(is_linked).count());
        line
    }

    pub fn shrink_to_fit(&mut self) {
        self.nodes.shrink_to_fit();
        self.nodes.iter_mut().for_each(|(node, _)| node.notes.shrink_to_fit());
    }

    fn links(&self, id: NodeId) -> Links {
        self.nodes[id.index()].1
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        (id != NodeId::ROOT).then(|| self.links(id).parent)
    }

    pub fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.links(id).first_child.as_link()
    }

    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.links(id).next_sibling.as_link()
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// Whether there are several ways on from a node.
    pub fn branches_at(&self, id: NodeId) -> bool {
        self.links(id).first_child != self.links(id).last_child
    }

    /// The node, and then the first child at each branch.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.first_child(id))
    }

    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(NodeId::ROOT)
    }

    /// Whether the main line is all that there is.
    pub fn is_one_line(&self) -> bool {
        !self.main_line().any(|id| self.branches_at(id))
    }

    /// The last node of each line, the main line's first.
    pub fn line_ends(&self) -> impl Iterator<Item = NodeId> {
        self.walk(NodeId::ROOT).filter_map(|visit| match visit {
            Visit::Enter(id) if self.first_child(id).is_none() => Some(id),
            _ => None,
        })
    }

    /// The node and its descendants, depth first.
    pub fn walk(&self, top: NodeId) -> impl Iterator<Item = Visit> {
        successors(Some(Visit::Enter(top)), move |&visit| match visit {
            Visit::Enter(id) => Some(self.first_child(id).map_or(Visit::Leave(id), Visit::Enter)),
            Visit::Leave(id) if id == top => None,
            Visit::Leave(id) => {
                let up = Visit::Leave(self.links(id).parent);
                Some(self.next_sibling(id).map_or(up, Visit::Enter))
            }
        })
    }

    /// Walks as [`walk`](Self::walk) does, and gives each node what `enter` gave for its parent. The
    /// first gets `start`. Where `enter` gives `None`, the node's descendants are passed over.
    pub fn descend<T: Copy>(
        &self,
        top: NodeId,
        start: T,
        mut enter: impl FnMut(NodeId, T) -> Option<T>,
    ) {
        let mut path = vec![Some(start)];
        for visit in self.walk(top) {
            match visit {
                Visit::Enter(id) => path.push(path[path.len() - 1].and_then(|it| enter(id, it))),
                Visit::Leave(_) => drop(path.pop()),
            }
        }
    }

    /// The most moves in any line.
    pub fn depth(&self) -> usize {
        let mut deepest = 0;
        self.descend(NodeId::ROOT, 0, |id, before| {
            let moves = before + usize::from(self[id].play.is_some());
            deepest = deepest.max(moves);
            Some(moves)
        });
        deepest
    }

    /// A copy that starts at `top`, without the nodes that `keeps` refuses and their descendants.
    pub fn subtree(&self, top: NodeId, keeps: impl Fn(NodeId) -> bool) -> Self {
        let mut copy = Self::new(self.size);
        copy[NodeId::ROOT].notes.clone_from(&self[top].notes);
        self.descend(top, NodeId::ROOT, |id, parent| match self[id].play {
            None if id == top => Some(parent),
            play if id == top => Some(copy.add(parent, play)),
            play => keeps(id).then(|| {
                let added = copy.add(parent, play);
                copy[added].notes.clone_from(&self[id].notes);
                added
            }),
        });
        copy
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()].0
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.index()].0
    }
}

#[cfg(test)]
mod tests {
    use gridhall_core::Stone;

    use super::*;

    const PASS: Option<Move> = Some(Move { stone: Stone::Black, at: None });

    #[test]
    fn a_walk_stays_below_its_top_and_a_copy_leaves_out_whole_branches() {
        let mut tree = Tree::new(Size::square(9));
        let [first, second] = [(); 2].map(|()| tree.add(NodeId::ROOT, PASS));
        let late = tree.add(first, None);
        let (enter, leave) = (Visit::Enter, Visit::Leave);
        assert!(tree.walk(first).eq([enter(first), enter(late), leave(late), leave(first)]));
        assert!(tree.children(NodeId::ROOT).eq([first, second]) && !tree.is_one_line());
        assert_eq!(tree.subtree(NodeId::ROOT, |id| id != first).nodes().count(), 2);
        assert!(tree.subtree(first, |_| true).nodes().map(|node| node.play).eq([None, PASS, None]));
    }

    #[test]
    fn a_very_deep_tree_overflows_no_stack() {
        let mut tree = Tree::new(Size::square(9));
        (0..300_000).fold(NodeId::ROOT, |tip, _| tree.add(tip, PASS));
        assert_eq!(tree.subtree(NodeId::ROOT, |_| true).depth(), 300_000);
    }
}
