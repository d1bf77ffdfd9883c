//! Makes the beginner's problems: random positions, kept if the search finds one right first move.

mod answers;
mod positions;

use std::collections::HashSet;

use gridhall_core::Stone::{Black, White};
use gridhall_core::{Rng, Stream, Symmetry};
use gridhall_formats::study::Kind;
use gridhall_formats::{Info, Study};
use gridhall_tree::{Mark, Move, NodeId, Note, Point, Tree};

use self::answers::Answer;
use self::positions::{SIZE, Sketch};
use crate::beginners::Theme;
use crate::reading::{Board, Points};

const OF_EACH_THEME: usize = 20;

/// The text of `beginners.sgf`. Within a theme, the short answers and the few stones come first.
pub fn book(seed: u64) -> String {
    let mut book = String::new();
    for (number, &theme) in (0..).zip(Theme::ALL) {
        let (mut rng, mut seen) = (Rng::new(seed, Stream::Player(number)), HashSet::new());
        let mut made = Vec::new();
        while made.len() < OF_EACH_THEME {
            let Some(sketch) = Sketch::random(theme, &mut rng) else { continue };
            if !seen.contains(&sketch.gist(Symmetry::NONE))
                && let Some(answers) = answers::of(theme, &sketch)
            {
                seen.extend(Symmetry::ALL.map(|symmetry| sketch.gist(symmetry)));
                made.push(study(theme, &sketch, &answers));
            }
        }
        made.sort_by_key(|it| (it.tree.depth(), it.tree[NodeId::ROOT].notes.len()));
        book.extend(made.iter().map(|study| study.to_sgf().replace('\n', "") + "\n"));
    }
    book
}

fn point(points: Points) -> Option<Point> {
    Point::on(SIZE, points.pos())
}

/// Black is to move.
fn study(theme: Theme, Sketch { board, target, .. }: &Sketch, answers: &[Answer]) -> Study {
    let mut study =
        Study::new(Kind::Go, SIZE, &Info { title: theme.to_string(), ..Info::default() });
    let Board { attackers, defenders, .. } = *board;
    let attacker = if theme == Theme::Live { White } else { Black };
    let root = &mut study.tree[NodeId::ROOT].notes;
    for (stones, colour) in [(attackers, attacker), (defenders, attacker.other())] {
        root.extend(stones.each().filter_map(point).map(|at| Note::Set(Some(colour), at.into())));
    }
    if !matches!(theme, Theme::Live | Theme::Kill) {
        let marked = target.joined(defenders).each().filter_map(point);
        root.extend(marked.map(|at| Note::Mark(Mark::Triangle, at.into())));
    }
    add(&mut study.tree, NodeId::ROOT, answers);
    study
}

fn add(tree: &mut Tree, parent: NodeId, answers: &[Answer]) {
    for Answer { play, is_right, reply } in answers {
        let id = tree.add(parent, Some(Move { stone: Black, at: point(*play) }));
        match reply {
            Some((reply, next)) => {
                let id = tree.add(id, Some(Move { stone: White, at: point(*reply) }));
                add(tree, id, next);
            }
            None => tree[id].notes.extend(is_right.then(|| Note::property("TE", "1"))),
        }
    }
}
