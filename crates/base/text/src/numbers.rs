//! Numbers and times, which both languages write alike.

use gridhall_core::Millis;

/// `1,240`
pub fn grouped(number: u32) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `2:41`, or `1:02:41` from an hour on.
pub fn clock(time: Millis) -> String {
    let (minutes, seconds) = (time / 60_000, time / 1000 % 60);
    match minutes {
        ..60 => format!("{minutes}:{seconds:02}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    }
}

/// Seconds as `12.4`, rounded down as the score is.
pub fn tenths(time: Millis) -> String {
    format!("{}.{}", time / 1000, time / 100 % 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_are_written_as_people_expect() {
        assert_eq!([0, 999, 1_005, 1_234_567].map(grouped), ["0", "999", "1,005", "1,234,567"]);
        assert_eq!([59_999, 161_000, 3_761_000].map(clock), ["0:59", "2:41", "1:02:41"]);
        assert_eq!([0, 12_499].map(tenths), ["0.0", "12.4"]);
    }
}
