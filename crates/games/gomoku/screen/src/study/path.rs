//! Where in a study one is looking, and the line through it that is being followed.

use gridhall_core::{Pos, Stone};
use gridhall_formats::Study;
use gridhall_formats::gomoku::{Record, transcript};
use gridhall_gomoku::{Position, Rule, Transcript};
use gridhall_tree::{Move, Node, NodeId, Note, Point, Tree};

/// A place is a node of the line that is followed, counted from the root. A step is a number of the game's
/// moves. They differ after a pass, a set-up, or a node with no move.
pub struct Path {
    /// Moves that are tried become its variations.
    study: Study,
    has_variations: bool,
    /// The main line, as it was when the study was opened.
    pub record: Record,
    game_nodes: Vec<NodeId>,
    /// The place of each step of the game.
    game_places: Vec<usize>,
    nodes: Vec<NodeId>,
    place: usize,
    line: Transcript,
    so_far: Transcript,
    position: Position,
}

impl Path {
    pub fn new(study: Study) -> Self {
        let (tree, record) = (&study.tree, Record::from(&study));
        let nodes: Vec<_> = tree.main_line().collect();
        let has_stone = |place: &usize| tree[nodes[*place]].play.is_some_and(|it| it.at.is_some());
        let before_stones = (1..nodes.len()).filter(has_stone).map(|place| place - 1);
        let mut game_places: Vec<_> = before_stones.chain([nodes.len() - 1]).collect();
        game_places.drain(..game_places.len() - 1 - record.game.moves.len());
        let mut path = Self {
            has_variations: !tree.is_one_line(),
            game_nodes: nodes.clone(),
            line: record.game.clone(),
            so_far: record.game.clone(),
            position: record.game.end(),
            place: 0,
            study,
            record,
            game_places,
            nodes,
        };
        path.go_to(usize::MAX);
        path
    }

    pub fn set_rule(&mut self, rule: Rule) {
        self.study.set_rule(rule);
        self.record.game.start.rule = rule;
        self.go_to(self.place);
    }

    /// Whether the record says who played, or who won.
    pub fn is_named_game(&self) -> bool {
        let info = &self.record.info;
        [&info.black, &info.white, &info.result].iter().any(|text| !text.is_empty())
    }

    /// What was tried after the end of someone's game branches from a copy of its last move, so that the
    /// main line stays the game.
    pub fn to_study(&self) -> Study {
        let (tree, last) = (self.tree(), self.game_nodes[self.game_nodes.len() - 1]);
        if !self.is_named_game() || tree.first_child(last).is_none() {
            return self.study.clone();
        }
        let mut copy = Tree::new(tree.size());
        tree.descend(NodeId::ROOT, None, |id, parent| {
            let mut add = || {
                let added = parent.map_or(NodeId::ROOT, |parent| copy.add(parent, tree[id].play));
                copy[added].clone_from(&tree[id]);
                added
            };
            let first = add();
            Some(Some(if id == last { add() } else { first }))
        });
        Study { tree: copy, ..self.study }
    }

    pub const fn study(&self) -> &Study {
        &self.study
    }

    pub const fn tree(&self) -> &Tree {
        &self.study.tree
    }

    pub const fn has_variations(&self) -> bool {
        self.has_variations
    }

    pub const fn game(&self) -> &Transcript {
        &self.record.game
    }

    /// The line that stepping follows, from the root.
    pub fn nodes(&self) -> &[NodeId] {
        &self.nodes
    }

    pub const fn line(&self) -> &Transcript {
        &self.line
    }

    pub const fn place(&self) -> usize {
        self.place
    }

    pub fn last_place(&self) -> usize {
        self.nodes.len() - 1
    }

    pub fn id(&self) -> NodeId {
        self.nodes[self.place]
    }

    pub fn node(&self) -> &Node {
        &self.tree()[self.id()]
    }

    pub fn is_in_game(&self) -> bool {
        self.game_nodes.get(self.place) == Some(&self.id())
    }

    /// Whether the line that is followed leaves the game, here or elsewhere.
    pub fn has_left_game(&self) -> bool {
        self.nodes.last() != self.game_nodes.last()
    }

    /// The step, if the position is one of the game's.
    pub fn step_in_game(&self) -> Option<usize> {
        // The game's start may be set up in the node of its first move.
        let is_before_setup =
            self.game_nodes.get(self.place + 1).is_some_and(|&it| self.tree()[it].sets_up());
        self.game_places
            .binary_search(&self.place)
            .ok()
            .filter(|_| self.is_in_game() && !is_before_setup)
    }

    /// The game's last step on the way here.
    pub fn nearest_step(&self) -> usize {
        let pairs = self.nodes[..=self.place].iter().zip(&self.game_nodes);
        let shared = pairs.take_while(|(ours, games)| ours == games).count();
        self.game_places.partition_point(|&place| place + 1 < shared)
    }

    /// Whether the position is the game's last.
    pub fn is_at_end(&self) -> bool {
        self.step_in_game() == Some(self.game().moves.len())
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub const fn so_far(&self) -> &Transcript {
        &self.so_far
    }

    pub fn go_to(&mut self, place: usize) {
        self.place = place.min(self.last_place());
        let (tree, rule) = (&self.study.tree, self.record.game.start.rule);
        self.line = transcript(tree, rule, self.nodes.iter().copied());
        self.so_far = transcript(tree, rule, self.nodes[..=self.place].iter().copied());
        self.position = self.so_far.end();
        self.position.to_move = self.turn().unwrap_or(self.position.to_move);
    }

    /// The colour of the next move, or else what the last move or `PL` implies. A transcript has no passes,
    /// so it cannot tell.
    fn turn(&self) -> Option<Stone> {
        let (behind, ahead) = self.nodes.split_at(self.place + 1);
        let node = |&id: &NodeId| &self.tree()[id];
        let next = ahead.iter().map(node).take_while(|it| !it.sets_up()).find_map(|it| it.play);
        let implied = |node: &Node| {
            let named = node.notes.iter().find_map(|note| match note {
                Note::Turn(stone) => Some(*stone),
                _ => None,
            });
            named.or(node.play.map(|play| play.stone.other()))
        };
        next.map(|play| play.stone).or_else(|| behind.iter().rev().map(node).find_map(implied))
    }

    /// What a game that goes on from here starts with.
    pub fn to_play_on(&self) -> Transcript {
        let is_in_turn = self.so_far.end() == self.position;
        if is_in_turn { self.so_far.clone() } else { Transcript::new(self.position.clone()) }
    }

    pub fn go_to_game(&mut self, step: usize) {
        self.nodes.clone_from(&self.game_nodes);
        self.go_to(self.game_places[step.min(self.game_places.len() - 1)]);
    }

    /// Makes `id` part of the line that is followed, and gives its place.
    fn follow(&mut self, id: NodeId) -> usize {
        let tree = &self.study.tree;
        let place = std::iter::successors(tree.parent(id), |&id| tree.parent(id)).count();
        if self.game_nodes.get(place) == Some(&id) {
            self.nodes.clone_from(&self.game_nodes);
        } else if self.nodes.get(place) != Some(&id) {
            self.nodes = std::iter::successors(tree.parent(id), |&id| tree.parent(id)).collect();
            self.nodes.reverse();
            self.nodes.extend(tree.line_from(id));
        }
        place
    }

    pub fn go_to_node(&mut self, id: NodeId) {
        let place = self.follow(id);
        self.go_to(place);
    }

    /// Makes `moves` what follows this position, and goes on to the first. The tree gets those that it lacks.
    pub fn play(&mut self, moves: &[Pos]) {
        let (mut tip, mut stone) = (self.id(), self.position.to_move);
        let tree = &mut self.study.tree;
        for &pos in moves {
            let play = Move { stone, at: Point::on(tree.size(), pos) };
            // A node that also sets up stones leads to another position.
            let known =
                tree.children(tip).find(|&it| tree[it].play == Some(play) && !tree[it].sets_up());
            self.has_variations |= known.is_none() && tree.first_child(tip).is_some();
            (tip, stone) = (known.unwrap_or_else(|| tree.add(tip, Some(play))), stone.other());
        }
        self.follow(tip);
        self.go_to(self.place + 1);
    }

    /// The move that stands beside this one in the tree, and after the last the first.
    pub fn next_variation(&self) -> Option<NodeId> {
        let (tree, id) = (self.tree(), self.id());
        tree.next_sibling(id).or(tree.first_child(tree.parent(id)?)).filter(|&next| next != id)
    }
}
