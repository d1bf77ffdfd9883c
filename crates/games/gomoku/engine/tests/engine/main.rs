#![cfg(test)]

mod coach;
mod play;
mod search;
