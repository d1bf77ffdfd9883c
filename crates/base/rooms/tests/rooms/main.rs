//! The hub and the client, with no sockets.

#![cfg(test)]

mod compatibility;
mod duels;
mod guards;
mod harness;
mod races;
mod simulation;
