//! Keeps a [`Ledger`] in step with a store that answers late and that other windows share.
//!
//! For each request, and within one transaction, the store's owner lets the clerk [`hear`](Clerk::hear)
//! what others have written, and writes the rows of a [`draft`](Clerk::draft). Only when the
//! transaction has ended does the draft count, or else the request [`fail`](Clerk::fail) as on a full disk.

use gridhall_catalog::storage::{Notice, Reply, Request};

use crate::{Keeper, Ledger, Row};

pub struct Clerk(Keeper<Ledger>);

/// What a request will have done, once its rows are written.
pub struct Draft {
    pub rows: Vec<Row>,
    keeper: Keeper<Ledger>,
    replies: Vec<Reply>,
}

impl Default for Clerk {
    fn default() -> Self {
        Self(Keeper::new(Ledger::default()))
    }
}

/// With no request, it only tries again to write what is unsaved.
fn handle(keeper: &mut Keeper<Ledger>, request: Option<Request>) -> Vec<Reply> {
    match request {
        Some(request) => keeper.handle(request),
        None => keeper.retry().into_iter().collect(),
    }
}

impl Clerk {
    pub const fn keeper(&self) -> &Keeper<Ledger> {
        &self.0
    }

    pub fn hear(&mut self, rows: Vec<Row>) {
        rows.into_iter().for_each(|row| self.0.archive.take_in(row));
    }

    /// The store has been opened again, and may have been emptied meanwhile.
    pub fn forget_rows(&mut self) {
        self.0.archive = Ledger::default();
    }

    pub fn draft(&self, request: Option<Request>) -> Draft {
        let mut keeper = self.0.clone();
        let replies = handle(&mut keeper, request);
        Draft { rows: std::mem::take(&mut keeper.archive.unwritten), keeper, replies }
    }

    pub fn commit(&mut self, draft: Draft) -> Vec<Reply> {
        self.0 = draft.keeper;
        draft.replies
    }

    pub fn fail(&mut self, request: Option<Request>, cause: Notice) -> Vec<Reply> {
        self.0.archive.refusal = Some(cause);
        let replies = handle(&mut self.0, request);
        self.0.archive.refusal = None;
        replies
    }
}
