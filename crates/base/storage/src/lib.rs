//! What is kept of games, and what is shown of them, wherever they are stored.
//!
//! A [`Keeper`] answers the window's requests from an [`Archive`]: SQLite on the desktop, and a
//! [`Ledger`] in the browser. The crate is pure, and internal to Gridhall: its API may change in any
//! release.

mod archive;
mod clerk;
mod keeper;
mod ledger;
mod overview;
mod practice;
mod scores;
mod statistics;

pub use archive::{Archive, GLANCE, Held, Query, Stored};
pub use clerk::{Clerk, Draft};
pub use keeper::Keeper;
pub use ledger::{Ledger, Row};
pub use overview::campaign;
pub use practice::practice;
pub use scores::{TALLY_PROOFS, scores};
