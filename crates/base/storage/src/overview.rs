//! What the hall shows: the games in progress, the recent ones and the daily boards.

use gridhall_core::GameKind;
use serde::{Deserialize, Serialize};

use crate::{Facts, Failure, Filter, GameId, Library, Listing, Order, daily};

const RECENT_GAMES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    /// For each game, the one last played, if it is unfinished.
    pub in_progress: Vec<Listing>,
    pub last_played: Option<GameId>,
    /// Boards on which no move was made are left out.
    pub recent: Vec<Listing>,
    /// The player's own tries at daily boards, by day and then in the order in which they began.
    pub dailies: Vec<Listing>,
    pub facts: Facts,
}

impl Library<'_> {
    pub fn overview(&self) -> Result<Overview, Failure> {
        let in_progress = self.catalog.kinds().filter_map(|it| self.in_progress(it).transpose());
        let (has_moves, order, limit) = (Some(true), Order::Latest, Some(RECENT_GAMES));
        Ok(Overview {
            in_progress: in_progress.collect::<Result<_, _>>()?,
            last_played: self.history(None, 1)?.pop().map(|last| last.id),
            recent: self.list(Filter { has_moves, order, limit, ..Filter::default() })?,
            dailies: self.dailies()?,
            facts: Facts::among(&self.settings()?),
        })
    }

    /// The game last played, if it is unfinished. A finished one from a file was only looked at.
    pub(crate) fn in_progress(&self, game: GameKind) -> Result<Option<Listing>, Failure> {
        let from_file = Filter { imported: Some(true), is_over: Some(false), ..Filter::own(game) };
        let rows = [self.first_row(Filter::own(game))?, self.first_row(from_file)?];
        let last = rows.into_iter().flatten().max_by_key(|row| row.touched);
        Ok(last.filter(|row| !row.summary.standing.is_over()).map(|row| self.listing(row)))
    }

    fn dailies(&self) -> Result<Vec<Listing>, Failure> {
        let own = Filter { seeds: Some(daily::SEEDS), imported: Some(false), ..Filter::default() };
        let mut tries = self.list(own)?;
        tries.retain(|game| game.daily.is_some());
        tries.sort_by_key(|game| game.daily);
        // The last day's scores are shown, so those games are replayed.
        let last_day = tries.last().and_then(|game| game.daily);
        let latest = tries.split_off(tries.partition_point(|game| game.daily < last_day));
        tries.extend(self.proven(latest, usize::MAX, &mut 0)?);
        Ok(tries)
    }
}
