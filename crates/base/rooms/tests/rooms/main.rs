//! The hub and the client, with no sockets.

#![cfg(test)]

mod duels;
mod guards;
mod races;
mod simulation;
mod venue;
