//! The players who share one place of storage. A player's name and avatar are two of their settings.

use gridhall_core::{Avatar, harmless_name};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{Facts, Failure, Filter, Group, Library, Listing, Order};

pub type PlayerId = i64;

/// Whatever was stored before there were players is this one's.
pub const FIRST_PLAYER: PlayerId = 1;
pub const MOST_PLAYERS: usize = 40;

const NAME: &str = "player";
const AVATAR: &str = "avatar";
pub const LANGUAGE: &str = "language";

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct PlayerRow {
    #[serde(skip)]
    pub id: PlayerId,
    /// When the player went into the trash, in seconds since 1970 UTC.
    pub deleted: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// Empty until one is given.
    pub name: String,
    pub avatar: Avatar,
}

impl Player {
    pub(crate) fn of(id: PlayerId, settings: &Map<String, Value>) -> Self {
        let name = settings.get(NAME).and_then(Value::as_str).unwrap_or_default();
        let avatar = settings.get(AVATAR).and_then(|avatar| Avatar::deserialize(avatar).ok());
        Self { id, name: harmless_name(name), avatar: avatar.unwrap_or_default() }
    }

    /// The settings that hold a name and an avatar.
    pub fn settings(name: &str, avatar: Avatar) -> Map<String, Value> {
        Map::from_iter([(NAME.into(), harmless_name(name).into()), (AVATAR.into(), json!(avatar))])
    }

    pub(crate) fn is_named_in(settings: &Map<String, Value>) -> bool {
        settings.contains_key(NAME)
    }

    /// Whether a setting decides if the screen can be read at all. The player who follows the last one inherits those.
    pub(crate) fn is_for_reading(setting: &str) -> bool {
        [LANGUAGE, "text_size", "high_contrast"].contains(&setting)
    }

    /// Capitals and spacing make no difference.
    pub fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == harmless_name(name).to_lowercase()
    }
}

/// All the players, oldest first, and the one who is playing. There is always at least one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Household {
    pub players: Vec<Player>,
    pub current: PlayerId,
}

impl Default for Household {
    fn default() -> Self {
        let first = Player { id: FIRST_PLAYER, ..Player::default() };
        Self { players: vec![first], current: FIRST_PLAYER }
    }
}

impl Household {
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub const fn is_shared(&self) -> bool {
        self.players.len() > 1
    }

    /// A result keeps the name under which it was played, which may be a guest's or from a file. In a
    /// household, one with no name goes by its owner's.
    pub fn name_on<'a>(&'a self, result: &'a Listing) -> &'a str {
        let owner =
            self.player(result.owner).filter(|_| self.is_shared() && result.player.is_empty());
        owner.map_or(&result.player, |owner| &owner.name)
    }

    /// An avatar that nobody has, while there is one.
    pub fn free_avatar(&self) -> Avatar {
        let users = |avatar: &Avatar| self.players.iter().filter(|it| it.avatar == *avatar).count();
        Avatar::ALL.into_iter().min_by_key(users).unwrap_or_default()
    }
}

/// What a window needs before it can show anything for a player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub household: Household,
    pub settings: Map<String, Value>,
}

impl Library<'_> {
    pub fn players(&self) -> Result<Vec<Player>, Failure> {
        self.player_ids()?.into_iter().map(|id| self.read_player(id)).collect()
    }

    /// The owner of the game that was played last, or else the oldest player.
    pub fn last_player(&self) -> Result<PlayerId, Failure> {
        let ids = self.player_ids()?;
        let all = Filter { owners: Some(ids.clone()), order: Order::Latest, ..Filter::default() };
        Ok(self.first_row(all)?.map_or(ids[0], |row| row.owner))
    }

    /// The stars that each player has earned in all the games.
    pub fn stars(&self) -> Result<Vec<(PlayerId, u32)>, Failure> {
        let stars = |id| Ok((id, self.catalog.stars(&self.of(id))?));
        self.player_ids()?.into_iter().map(stars).collect()
    }

    pub(crate) fn read_player(&self, id: PlayerId) -> Result<Player, Failure> {
        Ok(Player::of(id, &self.of(id).settings()?))
    }

    /// Those in the trash are among them. The first player needs no row while there is no other.
    pub(crate) fn player_rows(&self) -> Result<Vec<PlayerRow>, Failure> {
        let mut rows = self.backend.players()?;
        if rows.iter().all(|row| row.deleted.is_some()) {
            rows.retain(|row| row.id != FIRST_PLAYER);
            rows.insert(0, PlayerRow { id: FIRST_PLAYER, deleted: None });
        }
        Ok(rows)
    }

    /// Never empty.
    pub(crate) fn player_ids(&self) -> Result<Vec<PlayerId>, Failure> {
        let rows = self.player_rows()?.into_iter();
        Ok(rows.filter(|row| row.deleted.is_none()).map(|row| row.id).collect())
    }

    /// The only player, if nobody has named them or made a move as them.
    pub fn untouched_player(&self) -> Result<Option<PlayerId>, Failure> {
        let [id] = self.player_ids()?[..] else { return Ok(None) };
        let (own, settings) = (self.of(id), self.of(id).settings()?);
        let played =
            Filter { owners: Some(vec![id]), has_entries: Some(true), ..Filter::default() };
        let is_untouched = Player::of(id, &settings).name.is_empty()
            && self.backend.games(&Filter { limit: Some(1), ..played })?.is_empty()
            && !Facts::among(&settings).names().any(Facts::is_progress)
            && own.cards()?.is_empty()
            && self.backend.names(id, Group::Pictures)?.is_empty()
            && self.backend.names(id, Group::Studies)?.is_empty();
        Ok(is_untouched.then_some(id))
    }
}
