//! Deleted games and players. They are only marked at first, and erased later.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::presence::set_name_apart;
use crate::{Failure, Filter, GameId, GameRow, Group, Library, Listing, MOST_PLAYERS, Order};
use crate::{Player, PlayerId, PlayerRow, Refusal};

pub const TRASH_DAYS: i64 = 30;
const DAY: i64 = 86_400;

/// The household's deleted players and one player's deleted games, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trash {
    pub players: Vec<Deleted<Player>>,
    pub games: Vec<Deleted<Listing>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deleted<T> {
    pub item: T,
    /// In seconds since 1970 UTC.
    pub at: i64,
}

impl<T> Deleted<T> {
    pub fn days_left(&self, now: i64) -> i64 {
        (TRASH_DAYS - now.saturating_sub(self.at) / DAY).clamp(0, TRASH_DAYS)
    }
}

fn has_expired(deleted: Option<i64>, now: i64) -> bool {
    deleted.is_some_and(|at| at.saturating_add(TRASH_DAYS * DAY) <= now)
}

impl Library<'_> {
    pub fn trash(&self) -> Result<Trash, Failure> {
        let mut trash = Trash::default();
        for PlayerRow { id, deleted } in self.player_rows()? {
            if let Some(at) = deleted {
                trash.players.push(Deleted { item: self.read_player(id)?, at });
            }
        }
        for row in
            self.rows(Filter { deleted: Some(true), order: Order::Latest, ..Filter::default() })?
        {
            trash.games.extend(row.deleted.map(|at| Deleted { item: self.listing(row), at }));
        }
        trash.players.sort_by_key(|it| std::cmp::Reverse(it.at));
        trash.games.sort_by_key(|it| std::cmp::Reverse(it.at));
        Ok(trash)
    }

    /// Puts any player's game into the trash at this time, or with `None` takes it out.
    pub(crate) fn mark_game(&self, id: GameId, deleted: Option<i64>) -> Result<(), Refusal> {
        let (owners, is_deleted) = (Some(self.player_ids()?), Some(deleted.is_none()));
        let game = Filter { id: Some(id), owners, deleted: is_deleted, ..Filter::default() };
        let row = self.first_row(game)?.ok_or(Failure::NoSuchGame(id))?;
        Ok(self.backend.update_game(&GameRow { deleted, ..row })?)
    }

    pub(crate) fn delete_players(&self, ids: &[PlayerId], now: i64) -> Result<(), Refusal> {
        let present = self.player_ids()?;
        if ids.iter().any(|id| !present.contains(id)) {
            return Err(Refusal::NoSuchPlayer);
        }
        if self.untouched_player()?.is_some() {
            return Ok(());
        }
        for &id in ids {
            self.backend.set_player(PlayerRow { id, deleted: Some(now) })?;
        }
        if ids.len() == present.len() {
            // The way back must be in a language that the player reads, and large enough.
            let (heir, settings) = (self.backend.insert_player()?, self.settings()?);
            for (name, value) in settings.iter().filter(|it| Player::is_for_reading(it.0)) {
                self.backend.set_value(heir, Group::Settings, name, value)?;
            }
        }
        Ok(())
    }

    /// The player takes the place of an untouched one.
    pub(crate) fn recover_player(&self, id: PlayerId) -> Result<(), Refusal> {
        if !self.player_rows()?.iter().any(|row| row.id == id && row.deleted.is_some()) {
            return Err(Refusal::NoSuchPlayer);
        }
        if self.player_ids()?.len() >= MOST_PLAYERS {
            return Err(Refusal::TooManyPlayers);
        }
        let untouched = self.untouched_player()?;
        self.backend.set_player(PlayerRow { id, deleted: None })?;
        untouched.map_or(Ok(()), |id| self.erase_player(id))?;
        Ok(set_name_apart(self.backend, id)?)
    }

    pub(crate) fn has_expired_trash(&self, now: i64) -> Result<bool, Failure> {
        let has_player = self.player_rows()?.iter().any(|row| has_expired(row.deleted, now));
        Ok(has_player || !self.expired_games(now)?.is_empty())
    }

    pub(crate) fn erase_expired(&self, now: i64) -> Result<(), Refusal> {
        self.expired_games(now)?.into_iter().try_for_each(|id| self.backend.delete_game(id))?;
        let mut players = self.player_rows()?;
        players.retain(|row| has_expired(row.deleted, now));
        players.into_iter().try_for_each(|row| self.erase_player(row.id))
    }

    fn expired_games(&self, now: i64) -> Result<Vec<GameId>, Failure> {
        let rows = self.backend.games(&Filter { deleted: Some(true), ..Filter::default() })?;
        Ok(rows.iter().filter(|row| has_expired(row.deleted, now)).map(|row| row.id).collect())
    }

    pub(crate) fn erase_games(&self, id: PlayerId) -> Result<(), Refusal> {
        let rows = self.backend.games(&Filter { owners: Some(vec![id]), ..Filter::default() })?;
        Ok(rows.iter().try_for_each(|row| self.backend.delete_game(row.id))?)
    }

    pub(crate) fn erase_player(&self, id: PlayerId) -> Result<(), Refusal> {
        let backend = self.backend;
        self.erase_games(id)?;
        for group in Group::ALL {
            for name in backend.names(id, group)? {
                backend.set_value(id, group, &name, &Value::Null)?;
            }
        }
        for (_, card) in backend.cards(id)? {
            backend.set_card(id, &card, None)?;
        }
        Ok(backend.delete_player(id)?)
    }
}
