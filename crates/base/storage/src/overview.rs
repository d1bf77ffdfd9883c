//! What the hall shows: the games in progress, the daily boards and the campaign.

use std::collections::BTreeMap;

use gridhall_catalog::campaign::{Progress, goal_of};
use gridhall_catalog::daily;
use gridhall_catalog::storage::{Failure, Listing, Overview};
use gridhall_core::GameKind;

use crate::scores::proven;
use crate::{Archive, Query};

const RECENT_GAMES: usize = 3;

pub fn overview(archive: &dyn Archive) -> Result<Overview, Failure> {
    let in_progress =
        GameKind::ALL.into_iter().filter_map(|game| in_progress(archive, game).transpose());
    Ok(Overview {
        in_progress: in_progress.collect::<Result<_, _>>()?,
        last_played: archive.history(None, 1)?.pop().map(|last| last.id),
        recent: archive.list(Query::LatestWithMoves { most: RECENT_GAMES })?,
        dailies: dailies(archive)?,
        campaign: campaign(archive)?,
    })
}

/// The game last played, if it is unfinished.
pub fn in_progress(archive: &dyn Archive, game: GameKind) -> Result<Option<Listing>, Failure> {
    let last = archive.list(Query::LastOwn(game))?.pop();
    Ok(last.filter(|last| !last.summary.standing.is_over()))
}

/// The last day's scores are shown, so those games are replayed. A day that was missed cannot
/// be made up by choosing its seed.
fn dailies(archive: &dyn Archive) -> Result<Vec<Listing>, Failure> {
    let mut tries = archive.list(Query::Dailies)?;
    tries.retain(|listing| listing.daily().is_some());
    let latest = tries.split_off(tries.len().saturating_sub(daily::PRESETS.len()));
    tries.extend(proven(archive, latest, usize::MAX, &mut 0)?);
    Ok(tries)
}

/// Stars count only if a record replays to them.
pub fn campaign(archive: &dyn Archive) -> Result<Progress, Failure> {
    let mut claims = BTreeMap::<_, Vec<_>>::new();
    for claim in archive.list(Query::Levels)? {
        if let Some(goal) = goal_of(claim.game, &claim.setup) {
            claims.entry((goal.number, goal.stars(&claim.summary))).or_default().push(claim);
        }
    }
    let mut progress = Progress::default();
    for ((number, stars), claims) in claims.into_iter().rev() {
        if !progress.0.contains_key(&number) && !proven(archive, claims, 1, &mut 0)?.is_empty() {
            progress.0.insert(number, stars);
        }
    }
    Ok(progress)
}
