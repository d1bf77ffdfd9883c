//! Whole trees, read and written.

mod archives;
mod damage;
mod renlib;
mod texts;
mod trees;
mod yixin;

use gridhall_formats::study::{Entry, Kind, Loss, Refusal, Target, write};
use gridhall_formats::{Studies, Study};

use crate::*;

fn entries(name: &str, bytes: impl AsRef<[u8]>) -> Result<Vec<Entry>, Fault> {
    Studies::read(name, bytes.as_ref(), Kind::Go, Decoding::default()).map(|it| it.entries)
}

/// The only study of a file, which is whole.
fn study(name: &str, bytes: impl AsRef<[u8]>) -> Study {
    let [entry] = entries(name, bytes).unwrap().try_into().unwrap();
    assert_eq!(entry.flaws, []);
    entry.study.unwrap()
}

/// Its SGF on one line, from the size on.
fn brief(study: &Study) -> String {
    let sgf = study.to_sgf().replace("\n;", ";").replace("\n(", "(");
    sgf.split_once("CA[UTF-8]").unwrap().1.strip_suffix(")\n").unwrap().into()
}

/// Each entry in brief or as its fault, and then its flaws.
fn briefs(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let told = |Entry { study, flaws, .. }: Entry| {
        let study = study.map_or_else(|fault| format!("{fault:?}"), |study| brief(&study));
        flaws.iter().fold(study, |text, flaw| format!("{text} but {flaw:?}"))
    };
    entries(name, bytes).unwrap().into_iter().map(told).collect()
}
