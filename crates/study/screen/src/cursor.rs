//! Where in a tree one is looking, and the line through it that stepping follows.

use gridhall_tree::{NodeId, Tree};

/// A place is a node of the line that is followed, counted from the root.
#[derive(Clone)]
pub struct Cursor {
    game: Vec<NodeId>,
    /// The game stays as it is while moves are tried. Otherwise it is whatever the main line is.
    is_pinned: bool,
    nodes: Vec<NodeId>,
    place: usize,
}

impl Cursor {
    /// A game opens at its end, and anything else at its start.
    pub(crate) fn new(tree: &Tree, is_game: bool) -> Self {
        let game: Vec<_> = tree.main_line().collect();
        let place = if is_game { game.len() - 1 } else { 0 };
        Self { nodes: game.clone(), game, is_pinned: is_game, place }
    }

    pub fn game(&self) -> &[NodeId] {
        &self.game
    }

    pub const fn has_game(&self) -> bool {
        self.is_pinned
    }

    pub fn nodes(&self) -> &[NodeId] {
        &self.nodes
    }

    pub const fn place(&self) -> usize {
        self.place
    }

    pub const fn last_place(&self) -> usize {
        self.nodes.len() - 1
    }

    pub fn id(&self) -> NodeId {
        self.nodes[self.place]
    }

    pub fn is_in_game(&self) -> bool {
        self.game.get(self.place) == Some(&self.id())
    }

    /// Whether the line that is followed leaves the game, here or elsewhere.
    pub fn has_left_game(&self) -> bool {
        self.nodes.last() != self.game.last()
    }

    /// The game's last place on the way here.
    pub fn nearest_in_game(&self) -> usize {
        let pairs = self.nodes[..=self.place].iter().zip(&self.game);
        pairs.take_while(|(ours, games)| ours == games).count() - 1
    }

    pub(crate) fn go_to(&mut self, place: usize) {
        self.place = place.min(self.last_place());
    }

    pub(crate) fn go_to_game(&mut self, place: usize) {
        self.nodes.clone_from(&self.game);
        self.go_to(place);
    }

    /// For a node that is out of the tree, it goes to where that hung.
    pub(crate) fn go_to_node(&mut self, tree: &Tree, id: NodeId) {
        let way = tree.line_to(id);
        self.place = way.len() - 1;
        if self.game.starts_with(&way) {
            self.nodes.clone_from(&self.game);
        } else if !self.nodes.starts_with(&way) {
            self.nodes = with_sequel(tree, way);
        }
    }

    /// Follows the line through `id`, from the same place.
    pub(crate) fn follow(&mut self, tree: &Tree, id: NodeId) {
        let place = self.place;
        self.go_to_node(tree, id);
        self.go_to(place);
    }

    pub(crate) fn pin_line(&mut self) {
        (self.game, self.is_pinned) = (self.nodes.clone(), true);
    }

    pub(crate) const fn unpin(&mut self) {
        self.is_pinned = false;
    }

    /// After the tree has changed.
    pub(crate) fn catch_up(&mut self, tree: &Tree) {
        let what_is_left = |line: &[NodeId]| tree.line_to(line[line.len() - 1]);
        self.is_pinned &= what_is_left(&self.game) == self.game;
        if !self.is_pinned {
            self.game = tree.main_line().collect();
        }
        let way = what_is_left(&self.nodes);
        self.place = self.place.min(way.len() - 1);
        self.nodes = if way == self.game { way } else { with_sequel(tree, way) };
    }
}

fn with_sequel(tree: &Tree, mut way: Vec<NodeId>) -> Vec<NodeId> {
    way.extend(tree.line_from(way[way.len() - 1]).skip(1));
    way
}
