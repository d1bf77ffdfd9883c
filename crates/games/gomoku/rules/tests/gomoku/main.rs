#![cfg(test)]

mod renju;
mod rules;
mod seats;

use gridhall_core::{Game, Grid, Outcome, Pos, Refused, Seat, Session, Stone};
use gridhall_gomoku::{Gomoku, Refusal, Rule, Setup};
