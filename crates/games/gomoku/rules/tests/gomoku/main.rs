#![cfg(test)]

mod renju;
mod rules;
mod seats;
