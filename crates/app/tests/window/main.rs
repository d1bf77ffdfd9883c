//! The screens, driven by their screen-reader labels, with no display.

#![cfg(test)]

mod any_game;
mod campaign;
mod daily;
mod gomoku;
mod keyboard;
mod lines;
mod link;
mod links;
mod memory;
mod message_names;
mod messages;
mod monkey;
mod pages;
mod party;
mod rig;
mod shapes;
mod study;
mod tiles;
mod together;
