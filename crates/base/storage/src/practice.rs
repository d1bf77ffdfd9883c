//! Memory Go's decks and progress.

use std::collections::HashMap;
use std::rc::Rc;

use gridhall_catalog::LocalTime;
use gridhall_catalog::decks::DECK_NAME_CHARS;
use gridhall_catalog::practice::{Practice, Report, Round};
use gridhall_catalog::storage::Failure;
use gridhall_core::{GameKind, printable};
use gridhall_memory::Setup;
use serde::Deserialize;

use crate::{Archive, Query};

pub fn practice(archive: &dyn Archive, utc_offset: i32) -> Result<Practice, Failure> {
    let cards = archive.cards()?.into_iter().filter(|(_, drill)| drill.check().is_ok());
    let cards = cards.map(|(deck, drill)| (printable(&deck, DECK_NAME_CHARS), drill));
    Ok(Practice::new(&rounds(archive, utc_offset)?, cards.collect()))
}

/// In the order in which they ended.
fn rounds(archive: &dyn Archive, utc_offset: i32) -> Result<Vec<Round>, Failure> {
    let (mut kept, mut fresh) = (archive.reports(), Vec::new());
    let (mut drills, mut rounds) = (HashMap::new(), Vec::new());
    let finished = archive.list(Query::OwnFinished(GameKind::Memory))?;
    for game in finished.into_iter().filter(|game| !game.summary.assisted) {
        let report = kept.remove(&game.id).or_else(|| {
            let report = Report::of(&archive.load(game.id).ok()?.record)?;
            fresh.push((game.id, report.clone()));
            Some(report)
        });
        let drill =
            drills.entry(game.setup).or_insert_with_key(|setup| match Setup::deserialize(setup) {
                Ok(Setup::Shape(drill)) => Some(Rc::new(drill)),
                _ => None,
            });
        let day = LocalTime::new(game.played, utc_offset).date();
        rounds.extend(report.map(|report| Round { day, report, drill: drill.clone() }));
    }
    archive.keep_reports(&fresh);
    Ok(rounds)
}
