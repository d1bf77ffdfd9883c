//! The daily boards are the same in every release, and their streak counts days.

#![cfg(test)]

use gridhall_catalog::daily::{self, Date};
use gridhall_catalog::storage::Listing;
use gridhall_core::{GameKind, Outcome};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn tried(game: GameKind, day: &str, outcome: Option<Outcome>) -> Listing {
    let gridhall_catalog::Verified { record, mut summary } = daily::deal(game, date(day)).unwrap();
    summary.standing.outcome = outcome;
    Listing {
        company: None,
        id: 0,
        game,
        setup: record.setup,
        seed: record.seed,
        player: String::new(),
        played: 0,
        summary,
    }
}

/// If this fails, a dealer has changed. The daily boards must then keep the one that it replaced.
#[test]
fn a_year_of_daily_boards_is_pinned() {
    let days =
        || std::iter::successors(Some(date("2027-01-01")), |day| day.tomorrow().ok()).take(365);
    let checksums = daily::PRESETS.map(|(game, _)| {
        let deals = days()
            .flat_map(|day| daily::deal(game, day).unwrap().record.deal.to_string().into_bytes());
        deals.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    });
    assert_eq!(checksums, [2_983_462_310, 4_204_691_777, 2_036_340_898]);
}

#[test]
fn a_board_is_daily_only_with_the_right_preset_and_a_real_date() {
    let link = tried(GameKind::Link, "2028-02-29", None);
    assert_eq!((link.seed, link.daily()), (20_280_229, Some(date("2028-02-29"))));
    assert_eq!(Listing { seed: 20_270_229, ..link.clone() }.daily(), None);
    assert_eq!(
        Listing { setup: gridhall_catalog::presets(GameKind::Link)[0].1.clone(), ..link }.daily(),
        None
    );
    assert_eq!(daily::deal(GameKind::Gomoku, date("2028-02-29")), None);
}

#[test]
fn a_streak_counts_days_with_a_finished_board_and_waits_for_today() {
    let tries = [
        tried(GameKind::Link, "2026-12-29", None),
        tried(GameKind::Memory, "2026-12-29", Some(Outcome::GaveUp)),
        tried(GameKind::Link, "2026-12-30", Some(Outcome::Ended)),
        tried(GameKind::Link, "2026-12-31", Some(Outcome::Ended)),
        tried(GameKind::Lines, "2026-12-31", Some(Outcome::Ended)),
        tried(GameKind::Lines, "2027-01-01", Some(Outcome::Ended)),
    ];
    let streaks =
        ["2027-01-01", "2027-01-02", "2027-01-03"].map(|today| daily::streak(&tries, date(today)));
    assert_eq!(streaks, [3, 3, 0]);
}
