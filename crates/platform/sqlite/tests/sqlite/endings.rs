//! Games that end otherwise than by their rules: at the journal's limit, or played by the program.

use gridhall_core::{Outcome, Summary, limits};

use crate::*;

on_both_backends![
    a_game_that_an_earlier_release_left_at_the_limit_ends_and_ranks,
    a_game_that_the_program_finishes_or_mostly_plays_is_in_no_table,
];

/// A game of Color Lines that has scored.
fn under_way() -> Session<Lines> {
    let mut record = crate::browser::golden("lines98").record;
    record.journal.pop();
    Session::replay(&record).unwrap()
}

fn a_game_that_an_earlier_release_left_at_the_limit_ends_and_ranks(disk: &Disk) {
    let mut session = under_way();
    (session.entry_count() + 1..limits::JOURNAL_ENTRIES).for_each(|_| session.note_hint().unwrap());
    let unfinished = session.summary();
    assert!(!unfinished.standing.is_over());
    session.note_hint().unwrap();
    assert_eq!(session.summary().standing.outcome, Some(Outcome::Ended));
    assert!(!session.snapshot(Seat::FIRST).can_undo);

    // That release let the clock run on, and stored no outcome.
    let mut record = session.record();
    record.time_ms += 5_000;
    let summary = Summary { time: record.time_ms, ..unfinished };
    let mut window = disk.open();
    window.handle(Request::Start(Verified { record, summary }));
    window.handle(Request::ResumeLatest(Lines::KIND));
    assert_eq!(window.library().scores(Lines::KIND).unwrap().tables[0].assisted[0].id, 1);
}

fn a_game_that_the_program_finishes_or_mostly_plays_is_in_no_table(disk: &Disk) {
    let mut window = disk.open();
    let golden = crate::browser::golden("lines98").record;
    let last = golden.journal.len() - 1;
    let watching: [(&dyn Fn(usize) -> bool, bool); 3] =
        [(&|step| step == last, false), (&|step| step < last, false), (&|step| step == 0, true)];
    for (is_watched, ranks) in watching {
        let mut session = window.start::<Lines>(Lines::PRESETS[1].1, golden.seed);
        for (step, entry) in golden.journal.iter().enumerate() {
            let play = if is_watched(step) { Session::play_watched } else { Session::play };
            let step = serde_json::from_value(serde_json::json!(entry)["action"].take()).unwrap();
            window.change(&mut session, |session| drop(play(session, Seat::FIRST, step).unwrap()));
        }
        let id = window.library().history(None, 1).unwrap()[0].id;
        let stored = window.library().load(id).unwrap().summary;
        assert_eq!((stored.standing.ranks(), stored.assisted), (ranks, true));
    }
    assert_eq!(window.library().scores(Lines::KIND).unwrap().tables[0].assisted.len(), 1);
}
