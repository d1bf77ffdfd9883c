//! Several trees made into one.

use std::collections::{HashMap, HashSet};

use crate::{NodeId, Note, Point, Tree};

pub struct Merged {
    pub tree: Tree,
    /// How many notes were left out, because an earlier tree says otherwise in the same place.
    pub clashes: usize,
}

/// What only one of the trees can decide at a node.
#[derive(PartialEq, Eq, Hash)]
enum Topic<'a> {
    Turn,
    Label(Point),
    Property(&'a str),
}

fn topic(note: &Note) -> Option<Topic<'_>> {
    match note {
        Note::Turn(_) => Some(Topic::Turn),
        Note::Label(point, _) => Some(Topic::Label(*point)),
        Note::Property { name, .. } => Some(Topic::Property(name)),
        Note::Set(..) | Note::Comment(_) | Note::Mark(..) => None,
    }
}

/// Lines that begin with the same moves share them, and the first tree's come first. Comments that differ
/// are all kept. `None` unless the trees start on the same board with the same stones.
pub fn merge(trees: &[&Tree]) -> Option<Merged> {
    let setup = |tree: &Tree, id| {
        let mut stones: Vec<_> = tree[id].setup().collect();
        stones.sort_by_key(|(_, area)| area.0);
        stones
    };
    let start = |tree: &Tree| (tree.size(), setup(tree, NodeId::ROOT));
    let first = start(trees.first()?);
    trees.iter().all(|tree| start(tree) == first).then_some(())?;
    let mut merged = Merged { tree: Tree::new(first.0), clashes: 0 };
    let (mut known, mut said, mut deciders) = (HashMap::new(), HashSet::new(), HashMap::new());
    for (index, tree) in trees.iter().enumerate() {
        tree.descend(NodeId::ROOT, NodeId::ROOT, |id, parent| {
            let play = tree[id].play;
            let node = match id {
                NodeId::ROOT => id,
                _ => *known
                    .entry((parent, play, setup(tree, id)))
                    .or_insert_with(|| merged.tree.add(parent, play)),
            };
            for note in tree[id].notes.iter().filter(|&note| said.insert((node, note))) {
                let decider = topic(note).map(|it| *deciders.entry((node, it)).or_insert(index));
                match decider {
                    Some(earlier) if earlier != index => merged.clashes += 1,
                    _ => merged.tree[node].notes.push(note.clone()),
                }
            }
            Some(node)
        });
    }
    Some(merged)
}
