//! The hub and the client, with no sockets.

#![cfg(test)]

mod absences;
mod classes;
mod compatibility;
mod duels;
mod guards;
mod harness;
mod melee_guards;
mod melees;
mod races;
mod simulation;
mod tournaments;

use std::collections::BTreeMap;
use std::net::IpAddr;

use gridhall_core::{Game, Millis, Outcome, Pos, Record, Rng, Seat, Session, Stone, Stream};
use gridhall_gomoku::{Ending, Gomoku, OpeningRule, Setup, Step, TimeControl};
use gridhall_lines::Lines;
use gridhall_link::Link;
use gridhall_memory::Memory;
use gridhall_rooms::limits::Capacity;
use gridhall_rooms::*;
use serde_json::json;

use crate::harness::*;
