//! Network play: the messages, the [`Hub`] that is the only authority on its rooms, and the
//! [`Client`] that keeps a seat in one.
//!
//! Nothing here touches a socket, a file, a clock or a source of entropy. The crate is internal to
//! Gridhall, and its API may change in any release; what others may rely on is the protocol.

mod address;
mod advert;
mod allowance;
mod board;
mod bout;
mod client;
mod contest;
mod hub;
pub mod limits;
mod names;
mod protocol;
mod room;
mod saving;
mod soundness;
mod state;

pub use address::{PATH, PORT, page_of, short_address, url_of};
pub use advert::{Advert, Found};
pub use client::{Client, News, Order, Trouble};
pub use contest::Contest;
pub use hub::{Connection, Effects, Hub};
pub use names::{Code, Token};
pub use protocol::{
    Act, Cause, Deed, Hello, PROTOCOL, Phrase, Seen, Terms, ToClient, ToServer, Wish,
};
pub use saving::{SavedBoard, SavedRoom, Write};
pub use state::{BoardState, Exit, Offer, Phase, Player, Said, State};
