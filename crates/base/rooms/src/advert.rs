//! What anyone on the network may learn of a room that is not private.

use crate::{Code, Contest};

#[derive(Clone, Debug, PartialEq)]
pub struct Advert {
    pub code: Code,
    pub contest: Contest,
    pub host: String,
    pub players: usize,
    pub seats: usize,
}

impl Advert {
    pub const fn is_full(&self) -> bool {
        self.players >= self.seats
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub advert: Advert,
    /// Any of these may lead to the room's server.
    pub urls: Vec<String>,
}
