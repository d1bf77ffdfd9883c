//! Gridhall in a browser. One module runs on the page and in each of its workers.
//!
//! What only wraps a browser's API is a script in `site/app`, declared in [`scripts`]. The crate is
//! empty on other targets.
#![cfg(target_arch = "wasm32")]

mod fonts;
mod gathering;
mod last_file;
mod opener;
mod page;
mod pictures;
mod platform;
mod rooms;
mod screen_reader;
mod scripts;
mod studies;
mod worker;
