//! Collections and studies in words, as the library's page lists them.

use gridhall_core::printable;
use gridhall_formats::Study;
use gridhall_formats::study::opening_name;
use gridhall_library::{Collection, Entry, Hit, Key, Library, Outcome, Scope};
use gridhall_play::prelude::*;
use gridhall_tree::NodeId;

/// A longer comment is no title.
const TITLE_CHARS: usize = 40;

pub fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

pub fn outcome_words(text: &Text, outcome: Outcome) -> String {
    text.get(match outcome {
        Outcome::Won(Stone::Black) => "outcome-black",
        Outcome::Won(Stone::White) => "outcome-white",
        Outcome::Draw => "outcome-draw",
    })
}

#[derive(Clone, Copy)]
pub enum Target {
    Study(Hit),
    List(Scope),
}

#[derive(Clone)]
pub struct Listing {
    pub title: String,
    pub note: String,
    pub value: String,
    pub target: Target,
}

/// Each problem of a book carries the book's comment.
fn book_title(collection: &Collection) -> Option<String> {
    let [first, .., last] = &collection.entries[..] else { return None };
    let title = first.study.text(&["GC"]);
    (!title.is_empty() && title == last.study.text(&["GC"])).then_some(title)
}

pub fn collection_name(cx: &Cx, collection: &Collection) -> String {
    match &*collection.name {
        "" if let Some(book) = book_title(collection) => book,
        "" => say!(
            cx.text,
            "studies-unnamed",
            date = cx.platform.local_time(collection.added).date().to_string()
        ),
        name => name.into(),
    }
}

/// By its players or title. A problem of a book has only its comment to go by.
pub fn study_name(text: &Text, study: &Study) -> String {
    let root = &study.tree[NodeId::ROOT];
    let is_title = |it: &String| root.sets_up() && it.chars().count() <= TITLE_CHARS;
    let comment = root.comment().map(|it| it.trim().to_owned()).filter(|it| !it.contains('\n'));
    study.info().name(text, &printable(&comment.filter(is_title).unwrap_or_default(), TITLE_CHARS))
}

impl Listing {
    pub fn of_collection(cx: &Cx, collection: &Collection) -> Self {
        if let [only] = &collection.entries[..] {
            let key = Key { collection: collection.id, index: 0 };
            return Self::new(cx, collection, only, Hit { key, node: None });
        }
        let target = Target::List(Scope::Collection(collection.id));
        Self::of_list(&cx.text, collection_name(cx, collection), collection.entries.len(), target)
    }

    pub fn of_list(text: &Text, title: String, count: usize, target: Target) -> Self {
        Self {
            title,
            note: String::new(),
            value: say!(text, "studies-count", count = count),
            target,
        }
    }

    pub fn of_hit(cx: &Cx, library: &Library, hit: Hit) -> Option<Self> {
        Some(Self::new(cx, library.collection(hit.key.collection)?, library.entry(hit.key)?, hit))
    }

    fn new(cx: &Cx, collection: &Collection, entry: &Entry, hit: Hit) -> Self {
        let (text, info) = (&cx.text, entry.study.info());
        let source = match collection.entries.len() {
            _ if collection.played.is_some() => text.get("studies-own"),
            1 => collection_name(cx, collection),
            _ => gridhall_formats::place(
                text,
                &collection_name(cx, collection),
                Some(hit.key.index + 1),
            ),
        };
        let title = Some(study_name(text, &entry.study)).filter(|it| !it.is_empty());
        let title = title.unwrap_or_else(|| source.clone());
        let opening = entry.opening.filter(|_| entry.is_game).map(|it| opening_name(text, it));
        let parts = [info.date, info.title, opening.unwrap_or_default(), source];
        let moves = || match entry.moves() {
            0 => String::new(),
            count => say!(text, "count-moves", count = count),
        };
        let value = entry.outcome.map_or_else(moves, |outcome| outcome_words(text, outcome));
        Self {
            note: joined(parts.into_iter().filter(|part| *part != title)),
            title,
            value,
            target: Target::Study(hit),
        }
    }
}
