//! The screens, driven by their screen-reader labels, with no display.

#![cfg(test)]

mod any_game;
mod backups;
mod badges;
mod campaign;
mod class;
mod comfort;
mod daily;
mod decks;
mod fair_play;
mod first_minute;
mod gomoku;
mod gomoku_learning;
mod gomoku_openings;
mod hall;
mod handmade;
mod household;
mod keyboard;
mod legible;
mod lines;
mod lines_coach;
mod lines_court;
mod lines_habits;
mod lines_puzzles;
mod link;
mod links;
mod memory;
mod message_names;
mod messages;
mod monkey;
mod pages;
mod party;
mod phone;
mod play_time;
mod problems;
mod relaxed;
mod results;
mod rig;
mod shapes;
mod sound;
mod special_tiles;
mod stray;
mod study;
mod study_board;
mod tiles;
mod together;
mod versus;
mod whole_games;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchPhase, Vec2, vec2};
use egui_kittest::kittest::Queryable;
use gridhall_app::{FileError, GAMES, Incoming, Launch, Opened};
use gridhall_core::{Game, Pos, Rng, Seat, Session, Stone, Stream};
use gridhall_gomoku::Gomoku;
use gridhall_lines::Lines;
use gridhall_link::{Ground, Link};
use gridhall_memory::Memory;
use gridhall_play::{Device, Format, Import, Reading, RoomCommand, Sound, Worker};
use gridhall_rooms::State;
use gridhall_storage::{Notice, Verified};
use gridhall_text::Language;
use gridhall_widgets::fonts::ChineseFonts;

use crate::link::click;
use crate::rig::{Rig, collection};
