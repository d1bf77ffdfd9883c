//! What the player's clock shows.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;

#[derive(Clone, Copy, Debug)]
pub struct LocalTime(DateTime);

impl LocalTime {
    /// On a clock that is `utc_offset` seconds ahead of UTC.
    pub fn new(unix_time: i64, utc_offset: i32) -> Self {
        let offset = Offset::from_seconds(utc_offset).unwrap_or(Offset::UTC);
        Self(offset.to_datetime(Timestamp::from_second(unix_time).unwrap_or_default()))
    }

    pub fn date(self) -> Date {
        self.0.date()
    }

    /// For the name of a file.
    pub fn stamp(self) -> String {
        self.0.strftime("%Y%m%d-%H%M%S").to_string()
    }
}

impl fmt::Display for LocalTime {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.strftime("%Y-%m-%d %H:%M").fmt(formatter)
    }
}
