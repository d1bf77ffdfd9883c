//! A study as it is read, which stays within the limit on nodes and remembers what was wrong.

use std::collections::HashMap;

use gridhall_core::{Pos, Size, Stone};
use gridhall_tree::{Area, Move, NodeId, Note, Point, Tree};

use super::check::check;
use super::{Kind, Study, book};
use crate::{Fault, Game, Step, limits, quoted};

/// So many bytes of a text, or points of an area, weigh as much as a node.
const BYTES_A_NODE: usize = 64;
const POINTS_A_NODE: usize = 16;

/// What a note counts for against [`limits::NODES`].
fn weight(note: &Note) -> usize {
    1 + match note {
        Note::Set(_, Area([a, b])) | Note::Mark(_, Area([a, b])) => {
            usize::from(a.row.abs_diff(b.row)) * usize::from(a.col.abs_diff(b.col)) / POINTS_A_NODE
        }
        Note::Comment(text) | Note::Label(_, text) | Note::Property { value: text, .. } => {
            text.len() / BYTES_A_NODE
        }
        Note::Turn(_) => 0,
    }
}

pub fn weight_of(tree: &Tree) -> usize {
    tree.nodes().map(|node| 1 + node.notes.iter().map(weight).sum::<usize>()).sum()
}

/// A study, and the causes for which parts of it were left out.
pub type Finished = Result<(Study, Vec<Fault>), Fault>;

/// Once it is full it takes nothing more, and [`finish`](Self::finish) says so. Readers need not ask.
pub struct Builder {
    study: Study,
    weight: usize,
    /// The end of the line that [`play_next`](Self::play_next) makes, and its moves.
    tip: NodeId,
    moves: usize,
    spoiled: HashMap<NodeId, Fault>,
    flaws: Vec<Fault>,
    has_main_line: bool,
}

impl From<Game> for Builder {
    fn from(game: Game) -> Self {
        let mut builder = Self::of(Study::new(Kind::Go, game.size, &game.info));
        // Servers set up stones only before the first move.
        for step in game.steps {
            match step {
                Step::Move(stone, at) => builder.extend(Move { stone, at }),
                Step::Set(stone, corners) => {
                    builder.note(builder.tip, Note::Set(stone, Area(corners)))
                }
            }
        }
        builder
    }
}

impl Builder {
    pub fn new(kind: Kind, size: Size) -> Self {
        Self::of(Study { kind, tree: Tree::new(size) })
    }

    fn of(study: Study) -> Self {
        let (tip, spoiled, flaws) = Default::default();
        Self { study, weight: 0, tip, moves: 0, spoiled, flaws, has_main_line: true }
    }

    /// For a format whose lines have no order, so that a fault in the first costs only that line.
    pub fn without_main_line(self) -> Self {
        Self { has_main_line: false, ..self }
    }

    pub const fn kind(&self) -> Kind {
        self.study.kind
    }

    pub const fn size(&self) -> Size {
        self.study.tree.size()
    }

    pub const fn tree(&self) -> &Tree {
        &self.study.tree
    }

    pub const fn tip(&self) -> NodeId {
        self.tip
    }

    pub const fn weight(&self) -> usize {
        self.weight
    }

    pub const fn is_full(&self) -> bool {
        self.weight > limits::NODES
    }

    /// Whether it has no move and no stone.
    pub fn is_blank(&self) -> bool {
        self.tree().nodes().all(|node| node.play.is_none() && !node.sets_up())
    }

    pub fn add(&mut self, parent: NodeId, play: Option<Move>) -> NodeId {
        self.weight += 1;
        if self.is_full() { parent } else { self.study.tree.add(parent, play) }
    }

    pub fn set_move(&mut self, node: NodeId, play: Move) {
        self.study.tree[node].play = Some(play);
    }

    /// Rows of a text end in `\n`, however they were stored.
    pub fn note(&mut self, node: NodeId, mut note: Note) {
        if let Note::Comment(text) | Note::Label(_, text) | Note::Property { value: text, .. } =
            &mut note
            && text.contains('\r')
        {
            *text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        self.weight += weight(&note);
        if !self.is_full() {
            self.study.tree[node].notes.push(note);
        }
    }

    pub fn comment(&mut self, node: NodeId, text: &str) {
        if !text.is_empty() {
            self.note(node, Note::Comment(text.into()));
        }
    }

    /// Tells something of the game, under its name in SGF.
    pub fn describe(&mut self, name: &str, value: &str) {
        if !value.trim().is_empty() {
            self.note(NodeId::ROOT, Note::property(name, value.trim()));
        }
    }

    /// Keeps a field for which SGF has no name.
    pub fn keep_field(&mut self, name: &str, value: &str) {
        if !value.trim().is_empty() {
            self.describe("FIELD", &format!("{name}:{value}"));
        }
    }

    pub fn extend(&mut self, play: Move) {
        self.tip = self.add(self.tip, Some(play));
        self.moves += 1;
    }

    /// The colour of a move after `moves` others, where Black began.
    pub const fn turn_after(moves: usize) -> Stone {
        if moves.is_multiple_of(2) { Stone::Black } else { Stone::White }
    }

    /// Plays for the side whose turn it is. `written` names the point if it is off the board.
    pub fn play_next(&mut self, pos: Pos, written: &str) {
        let at = Point::on(self.size(), pos);
        self.extend(Move { stone: Self::turn_after(self.moves), at });
        if at.is_none() {
            self.spoil(self.tip, Fault::OffBoard { number: self.moves, point: quoted(written) });
        }
    }

    /// Takes a text that should have been the next move.
    pub fn refuse_next(&mut self, written: &str) {
        self.play_next(Pos::new(-1, -1), written);
    }

    pub fn pass_next(&mut self) {
        self.extend(Move { stone: Self::turn_after(self.moves), at: None });
    }

    /// The node cannot stand. Its variation is left out, and on the main line it costs the game.
    pub fn spoil(&mut self, node: NodeId, fault: Fault) {
        self.spoiled.entry(node).or_insert(fault);
    }

    /// Something was left out, and the rest stands.
    pub fn flaw(&mut self, fault: Fault) {
        if self.flaws.len() < limits::FLAWS {
            self.flaws.push(fault);
        }
    }

    /// Hands `take` the study, or each problem of a book. An `Err` ends the whole file.
    pub fn finish(self, mut take: impl FnMut(Finished) -> Result<(), Fault>) -> Result<(), Fault> {
        if self.is_full() {
            return Err(Fault::TooManyNodes);
        }
        let Self { study: Study { kind, mut tree }, spoiled, mut flaws, has_main_line, .. } = self;
        let check = |tree: &Tree, top| {
            let mut bad = check(kind, tree, top, &spoiled)?;
            // The main line is walked first, so the first fault is its own.
            let costs_game = has_main_line && tree.line_from(top).any(|id| bad.nodes.contains(&id));
            if costs_game { Err(bad.faults.swap_remove(0)) } else { Ok(bad) }
        };
        let finished = |mut tree: Tree, flaws: Vec<Fault>| {
            tree.shrink_to_fit();
            (Study { kind, tree }, flaws)
        };
        if book::is_book(&tree) && !spoiled.contains_key(&NodeId::ROOT) {
            let header: usize = tree[NodeId::ROOT].notes.iter().map(weight).sum();
            if header.saturating_mul(tree.children(NodeId::ROOT).count()) > limits::NODES {
                return Err(Fault::TooManyNodes);
            }
            return tree.children(NodeId::ROOT).try_for_each(|top| {
                // A file that is cut short has lost the end of its last problem.
                let own = if tree.next_sibling(top).is_none() { flaws.clone() } else { Vec::new() };
                take(check(&tree, top).map(|bad| {
                    let problem = tree.subtree(top, |id| !bad.nodes.contains(&id));
                    finished(book::with_header(&tree, problem), [bad.faults, own].concat())
                }))
            });
        }
        take(check(&tree, NodeId::ROOT).map(|mut bad| {
            if !bad.nodes.is_empty() {
                tree = tree.subtree(NodeId::ROOT, |id| !bad.nodes.contains(&id));
            }
            bad.faults.append(&mut flaws);
            finished(tree, bad.faults)
        }))
    }
}
