//! Network play: the messages, the [`Hub`] that is the only authority on its rooms, and the
//! [`Client`] that keeps a seat in one.
//!
//! Nothing here touches a socket, a file, a clock or a source of entropy, or names a game: the
//! caller lists them in [`RoomGames`].

mod address;
mod advert;
mod board;
mod class;
mod client;
mod games;
mod hub;
pub mod limits;
mod matches;
mod names;
mod protocol;
mod rate_limit;
mod room;
mod session;
mod state;
mod transfers;
mod validate;

pub use address::{PATH, PORT, is_loopback, page_of, short_address, url_of};
pub use advert::{Advert, Found};
pub use class::{ClassAction, ClassState, Parcel, Part, PupilState, Slide};
pub use client::{Client, Command, RoomError, RoomEvent};
pub use games::{Contest, RoomGame, RoomGames};
pub use hub::{ConnectionId, Effects, Hub};
pub use names::{Code, Token};
pub use protocol::{
    Act, Action, Cause, Hello, PROTOCOL, Phrase, Request, Seen, Terms, ToClient, ToServer,
};
pub use room::{SavedBoard, SavedRoom, Write};
pub use state::{BoardState, Exit, Offer, Phase, Player, Said, State};
pub use transfers::Transfers;
