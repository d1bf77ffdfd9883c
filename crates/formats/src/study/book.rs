//! Books of problems, which are one root with no stones whose children each set up a position.

use std::collections::HashSet;

use gridhall_tree::{NodeId, Note, Tree};

pub fn is_book(tree: &Tree) -> bool {
    let children = || tree.children(NodeId::ROOT).map(|id| &tree[id]);
    tree.branches_at(NodeId::ROOT)
        && !tree[NodeId::ROOT].sets_up()
        && children().any(|child| child.sets_up())
        && children().all(|child| child.sets_up() || child.play.is_none())
}

fn name(note: &Note) -> Option<&str> {
    match note {
        Note::Property { name, .. } => Some(name),
        Note::Turn(_) => Some("PL"),
        _ => None,
    }
}

/// Gives a problem what the book's root says, unless it says so itself. The book's comment becomes its
/// game comment.
pub fn with_header(book: &Tree, mut problem: Tree) -> Tree {
    let own: HashSet<_> = problem[NodeId::ROOT].notes.iter().filter_map(name).collect();
    let header = book[NodeId::ROOT].notes.iter().map(|note| match note {
        Note::Comment(text) => Note::property("GC", text),
        note => note.clone(),
    });
    let is_new = |note: &Note| name(note).is_none_or(|name| name == "GC" || !own.contains(name));
    let header: Vec<_> = header.filter(is_new).collect();
    problem[NodeId::ROOT].notes.extend(header);
    problem
}
