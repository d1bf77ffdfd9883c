//! The list of games, in the order of the hall.

use std::sync::LazyLock;

use gridhall_gomoku_screen::GomokuUi;
use gridhall_lines_screen::LinesUi;
use gridhall_link_screen::LinkUi;
use gridhall_memory_screen::MemoryUi;

use crate::registry::{Entry, Games};

pub static GAMES: LazyLock<Games> = LazyLock::new(|| {
    Games::new(vec![
        Entry::of::<LinkUi>(),
        Entry::of::<LinesUi>(),
        Entry::with_records(MemoryUi::take_records),
        Entry::with_records(GomokuUi::take_records),
    ])
});
