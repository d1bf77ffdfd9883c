#![cfg(test)]

mod coach;
mod play;
mod search;

use std::collections::BTreeSet;

use gridhall_core::{Game, Pos, Seat, Session, Stone};
use gridhall_engine::solver::solve;
use gridhall_engine::{Engine, Position, opening};
use gridhall_gomoku::{Action, Gomoku, Rule, Setup, point_named};
