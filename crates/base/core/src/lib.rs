//! What every game shares: grids, random streams, the [`Game`] trait, the [`Session`] that plays
//! one, and the [`Record`] that stores it.
//!
//! Nothing here touches a file, a socket, a clock or a source of entropy.

mod avatar;
mod bulk;
mod download;
mod encoding;
mod game;
mod grid;
mod journal;
mod kind;
mod melee;
mod names;
mod policy;
mod random;
mod record;
mod replay;
mod session;
mod snapshot;
mod stone;
mod symmetry;
mod weight;

pub use avatar::Avatar;
pub use bulk::Bulk;
pub use download::Download;
pub use encoding::{Decoded, Decoding, ENCODINGS};
pub use encoding_rs::Encoding;
pub use game::{Data, Game, Millis, Outcome, Seat, Standing};
pub use grid::{Grid, Pos, Size};
pub use journal::{Entry, Step};
pub use kind::GameKind;
pub use melee::{Melee, Placing, Seating};
pub use names::{clean_name, harmless_name, is_invisible, is_storable, narrowed, printable};
pub use policy::{Race, RoomFormat, RoomPolicy, ScorePolicy};
pub use random::{Rng, Stream};
pub use record::{Record, RecordError, limits};
pub use replay::parse_strictly;
pub use session::{Moment, Refused, Session, UNDO_MARGIN};
pub use snapshot::{Snapshot, Summary};
pub use stone::{Stone, Stones};
pub use symmetry::Symmetry;
pub use weight::{RecordWeight, Weight};
