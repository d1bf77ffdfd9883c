//! What a server allows. Each limit is far above real play.

use gridhall_core::{Melee, Millis, RoomFormat};

const MINUTE: Millis = 60_000;

/// The size of a message to the server, and of one from it.
pub const MESSAGE_BYTES: usize = 4 << 10;
pub const ANSWER_BYTES: usize = 4 << 20;
/// So many at once, and then one in so many milliseconds.
pub const MESSAGE_RATE: (u32, Millis) = (60, 50);
/// A class shares an address, and each of thirty may mistype ten times. A day of guessing still
/// tries only one code in 60,000.
pub const WRONG_CODE_RATE: (u32, Millis) = (300, 6_000);
/// Past that rate a code waits for its turn, and is refused after this.
pub const LONGEST_CODE_WAIT: Millis = MINUTE;

pub const HEARTBEAT: Millis = 2_000;
/// A connection that is silent for this long is dead.
pub const SILENCE: Millis = 7_000;
/// How long the others must wait for a player who is cut off, before they may claim the game.
pub const GRACE: Millis = 90_000;
/// Grace that was used comes back this many times slower.
pub const GRACE_RECOVERY: Millis = 4;
/// Once two have been ready for this long, either may start without the host.
pub const HOST_WAIT: Millis = 30_000;
pub const PHRASE_PAUSE: Millis = 1_000;
/// A room in which nothing happens closes after this, or later if a game or a class is under way.
pub const IDLE_ROOM: Millis = 60 * MINUTE;
pub const IDLE_GAME: Millis = 24 * 60 * MINUTE;

/// What a killed server forgets at most: of a running clock, and of a room's idleness.
pub const UNSAVED_CLOCK: Millis = 1_000;
pub const UNSAVED_IDLENESS: Millis = 10 * MINUTE;
/// The results that wait for players who have lost their seats. The oldest give way.
pub const LAST_STATE_BYTES: usize = 16 << 20;

/// The people in a race or a melee.
pub const RACERS: usize = Melee::SEATS;
pub const WATCHERS: usize = 50;
pub const PUPILS: usize = 40;
/// Answers and parcels stay when their pupils leave, up to so many.
pub const PUPILS_KEPT: usize = 2 * PUPILS;
/// The size of one parcel of a class, and of all that a server holds.
pub const PARCEL_BYTES: usize = 2 << 20;
pub const ALL_PARCEL_BYTES: usize = 256 << 20;
/// How much of a parcel one message takes to the server, and one from it.
pub const SENT_PART: usize = MESSAGE_BYTES - 256;
pub const FETCHED_PART: usize = 32 << 10;
pub const STEPS_A_BOARD: usize = 2_000;

/// A teacher needs none.
pub const fn seats(format: RoomFormat) -> usize {
    match format.is_duel() {
        true => 2,
        false if format.is_class => PUPILS,
        false => RACERS,
    }
}

/// The limits that whoever runs a server can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capacity {
    pub rooms: usize,
    pub connections: usize,
    /// Connections from one address, and rooms opened from it. A class may share an address.
    pub per_address: usize,
    /// Whether rooms may be opened from other machines.
    pub is_open_to_hosts: bool,
}

impl Default for Capacity {
    fn default() -> Self {
        Self { rooms: 2_000, connections: 5_000, per_address: 200, is_open_to_hosts: true }
    }
}
