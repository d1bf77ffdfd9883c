//! The library's rows in storage. docs/dev/studies.md has them.
//!
//! A collection is written once, and each edit is a row of its own. So an edit costs the same in any size
//! of study, two windows never overwrite each other, and a backup is merged by adding the rows that lack.

use gridhall_core::{GameKind, printable};
use gridhall_formats::limits::NAME_CHARS;
use gridhall_storage::Blob;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use twox_hash::XxHash64;

use crate::CollectionId;

const PAGE_BYTES: usize = 128 << 10;

#[derive(Serialize, Deserialize)]
pub struct About {
    pub name: String,
    pub added: i64,
    /// Of all its pages.
    pub bytes: usize,
}

impl About {
    pub fn new(name: &str, added: i64, bytes: usize) -> Self {
        Self { name: printable(name, NAME_CHARS), added, bytes }
    }
}

pub enum Row {
    About(CollectionId),
    /// With its place in the order of edits.
    Edit(CollectionId, u64),
    Page(CollectionId),
    Findings(u64),
}

#[derive(Clone, Copy)]
pub struct Names(pub GameKind);

impl Names {
    pub fn prefix(self) -> String {
        format!("{}/", self.0)
    }

    pub fn of_collection(self, CollectionId(id): CollectionId) -> String {
        format!("{}/{id:016x}/", self.0)
    }

    pub fn of_edit(self, id: CollectionId, order: u64, random: u64) -> String {
        format!("{}edit/{order:016x}/{random:x}", self.of_collection(id))
    }

    pub fn of_findings(self, hash: u64) -> String {
        format!("{}/position/{hash:016x}", self.0)
    }

    pub fn rows(self, id: CollectionId, about: &About, bytes: &[u8]) -> Vec<(String, Blob)> {
        let prefix = self.of_collection(id);
        let page = |(number, page): (usize, &[u8])| {
            (format!("{prefix}page/{number:04x}"), Blob(page.into()))
        };
        let pages = bytes.chunks(PAGE_BYTES).enumerate().map(page);
        pages.chain([(format!("{prefix}about"), pack(about))]).collect()
    }

    /// `None` for a row of a later release.
    pub fn parse(name: &str) -> Option<Row> {
        let number = |digits| u64::from_str_radix(digits, 16).ok();
        let id = |digits| number(digits).map(CollectionId);
        match name.split('/').skip(1).collect::<Vec<_>>()[..] {
            ["position", hash] => number(hash).map(Row::Findings),
            [collection, "about"] => id(collection).map(Row::About),
            [collection, "page", _] => id(collection).map(Row::Page),
            [collection, "edit", order, _] => Some(Row::Edit(id(collection)?, number(order)?)),
            _ => None,
        }
    }
}

pub fn hash(bytes: &[u8], seed: u64) -> u64 {
    XxHash64::oneshot(seed, bytes)
}

pub fn pack(value: &impl Serialize) -> Blob {
    Blob(postcard::to_allocvec(value).expect("every list has a known length"))
}

pub fn unpack<T: DeserializeOwned>(blob: Option<&Blob>) -> Option<T> {
    postcard::from_bytes(&blob?.0).ok()
}
