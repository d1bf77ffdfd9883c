//! What the hall shows: the games in progress, the recent ones and the daily boards.

use gridhall_core::GameKind;
use serde::{Deserialize, Serialize};

use crate::{Failure, Filter, GameId, Library, Listing, Order, daily};

const RECENT_GAMES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    /// For each game, the one last played, if it is unfinished.
    pub in_progress: Vec<Listing>,
    pub last_played: Option<GameId>,
    /// Boards on which no move was made are left out.
    pub recent: Vec<Listing>,
    /// The first try at each daily board.
    pub dailies: Vec<Listing>,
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
        })
    }

    /// The game last played, if it is unfinished.
    pub(crate) fn in_progress(&self, game: GameKind) -> Result<Option<Listing>, Failure> {
        let last = self.list(Filter { limit: Some(1), ..Filter::own(game) })?.pop();
        Ok(last.filter(|last| !last.summary.standing.is_over()))
    }

    fn dailies(&self) -> Result<Vec<Listing>, Failure> {
        let own = Filter { seeds: Some(daily::SEEDS), imported: Some(false), ..Filter::default() };
        let rows = self.rows(own)?.into_iter().map(|row| (row.seen_before, self.listing(row)));
        let mut tries: Vec<_> = rows.filter(|(_, game)| game.daily.is_some()).collect();
        tries.sort_by_key(|(_, game)| (game.seed, game.game));
        tries.dedup_by_key(|(_, game)| (game.seed, game.game));
        // A day that was missed cannot be made up by choosing its seed.
        tries.retain(|(seen_before, game)| !(*seen_before && game.summary.standing.is_over()));
        let mut tries: Vec<_> = tries.into_iter().map(|(_, game)| game).collect();
        // The last day's scores are shown, so those games are replayed.
        let boards = self.catalog.kinds().filter(|&game| self.catalog.has_daily(game)).count();
        let latest = tries.split_off(tries.len().saturating_sub(boards));
        tries.extend(self.proven(latest, usize::MAX, &mut 0)?);
        Ok(tries)
    }
}
