//! A tree written as a library.

use std::collections::{BTreeMap, BTreeSet};

use gridhall_core::Encoding;
use gridhall_tree::{Mark, Node, NodeId, Note, Point, Tree, Visit};

use super::{END_OF_TITLE, HEADER_BYTES, MAGIC, NO_POINT, RULE, START, TITLED, VERSION, flag};
use crate::gomoku::USUAL_SIZE;
use crate::study::{Builder, Loss, Written};

/// `None` unless the tree's moves are played in turn from an empty board of 15 lines.
pub fn write(tree: &Tree, encoding: &'static Encoding) -> Option<Written> {
    let tree = &only_moves(tree)?;
    let mut bytes = [MAGIC, &VERSION].concat();
    bytes.resize(HEADER_BYTES, 0xff);
    let mut writer = Writer { encoding, written: Written { bytes, losses: BTreeSet::new() } };
    // The labels of each node on the way to the present one.
    let mut path: Vec<BTreeMap<Point, &str>> = Vec::new();
    for visit in tree.walk(NodeId::ROOT) {
        let Visit::Enter(id) = visit else {
            path.pop();
            continue;
        };
        // A label belongs to the move on its point, or else to a node that is no move.
        let at = point_of(&tree[id]);
        let label = path.last_mut().zip(at).and_then(|(labels, at)| labels.remove(&at));
        let mut loose: BTreeMap<_, _> = tree[id].labels().collect();
        let played = tree.children(id).filter_map(|child| point_of(&tree[child]));
        path.push(played.filter_map(|at| loose.remove_entry(&at)).collect());
        let has_child = tree.first_child(id).is_some();
        let flags = flag_if(tree.next_sibling(id).is_some(), flag::SIBLING)
            | flag_if(!has_child && loose.is_empty(), flag::LEAF);
        writer.node(&tree[id], flags, label);
        for (index, (&at, label)) in loose.iter().enumerate() {
            let sibling = flag_if(has_child || index + 1 < loose.len(), flag::SIBLING);
            writer.stored(Some(at), sibling | flag::LEAF | flag::NO_MOVE, None, Some(label));
        }
    }
    Some(writer.written)
}

const fn flag_if(is_set: bool, flag: u8) -> u8 {
    if is_set { flag } else { 0 }
}

fn point_of(node: &Node) -> Option<Point> {
    node.play?.at
}

/// A copy in which each node that has no move is one with its parent.
fn only_moves(tree: &Tree) -> Option<Tree> {
    let (mut copy, mut fits) = (Tree::new(USUAL_SIZE), tree.size() == USUAL_SIZE);
    tree.descend(NodeId::ROOT, (NodeId::ROOT, 0), |id, (parent, moves)| {
        let Node { play, notes } = &tree[id];
        fits &= !tree[id].sets_up() && play.is_none_or(|it| it.stone == Builder::turn_after(moves));
        let place = play.map_or((parent, moves), |_| (copy.add(parent, *play), moves + 1));
        copy[place.0].notes.extend_from_slice(notes);
        fits.then_some(place)
    });
    fits.then_some(copy)
}

struct Writer {
    encoding: &'static Encoding,
    written: Written,
}

impl Writer {
    fn node(&mut self, node: &Node, mut flags: u8, label: Option<&str>) {
        let at = point_of(node);
        for note in &node.notes {
            match note {
                Note::Mark(Mark::Cross, area) if Some(*area) == at.map(Into::into) => {
                    flags |= flag::MARK;
                }
                Note::Mark(..) => drop(self.written.losses.insert(Loss::Marks)),
                Note::Property { name, .. } if **name == *START => flags |= flag::START,
                Note::Property { name, value } if **name == *"RU" && **value == *RULE => {}
                Note::Property { name, .. } if **name != *TITLED => {
                    self.written.losses.insert(Loss::Properties);
                }
                _ => {}
            }
        }
        let comment = node.comment().map(|comment| {
            let comment = comment.replace(END_OF_TITLE, " ");
            let (title, text) = match node.property(TITLED) {
                Some(_) => comment.split_once('\n').unwrap_or((&comment, "")),
                None => ("", &*comment),
            };
            let text = (!text.is_empty()).then(|| format!("{END_OF_TITLE}{text}"));
            title.to_owned() + &text.unwrap_or_default().replace('\n', "\r\n")
        });
        self.stored(at, flags, comment.as_deref(), label);
    }

    fn stored(&mut self, at: Option<Point>, flags: u8, comment: Option<&str>, label: Option<&str>) {
        let point = at.map_or(NO_POINT, |at| (at.row << 4) + at.col + 1);
        let texts =
            flag_if(comment.is_some(), flag::COMMENT) | flag_if(label.is_some(), flag::MORE);
        self.written.bytes.extend([point, flags | texts]);
        self.written.bytes.extend(label.iter().flat_map(|_| [0, flag::LABEL]));
        comment.into_iter().chain(label).for_each(|text| self.text(text));
    }

    /// A zero byte would end the text, and what followed it would be read as moves.
    fn text(&mut self, text: &str) {
        let text = text.replace('\0', " ");
        let (encoded, _, is_lossy) = self.encoding.encode(&text);
        self.written.losses.extend(is_lossy.then_some(Loss::Characters));
        let bytes = &mut self.written.bytes;
        bytes.extend_from_slice(&encoded);
        bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
    }
}
