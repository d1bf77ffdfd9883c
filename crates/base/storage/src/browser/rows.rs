//! A back end in memory, as rows of text that a key-value store can hold. docs/dev/formats.md has the rows.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::rc::Rc;

use gridhall_core::{Entry, Record, RecordError};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::scores::merit;
use crate::{Backend, Card, FIRST_PLAYER, Failure, Filter, GameId, GameRow, Group, Notice, Order};
use crate::{DamagedRows, PlayerId, PlayerRow};

/// A move rewrites only the last page of its journal.
const PAGE: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub key: String,
    /// The value is JSON, or `None` once it has been removed.
    pub value: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct CardRow {
    number: i64,
    deck: String,
    #[serde(rename = "drill")]
    card: Card,
}

/// A copy shares its rows with the original until one of them writes.
#[derive(Clone, Default)]
pub struct RowStore {
    games: RefCell<Rc<BTreeMap<GameId, Rc<GameRow>>>>,
    texts: RefCell<Rc<Texts>>,
    /// The last value of each key that has been written.
    unwritten: RefCell<BTreeMap<String, Option<String>>>,
    /// While there is a refusal, every write fails with it.
    pub(super) refusal: Option<Notice>,
}

type Texts = BTreeMap<Rc<str>, Rc<str>>;

impl RowStore {
    /// Takes a row that is in the database already.
    pub fn apply(&self, Row { key, value }: Row) {
        let (mut games, mut texts) = (self.games.borrow_mut(), self.texts.borrow_mut());
        match (key.strip_prefix("game/").and_then(|id| id.parse().ok()), value) {
            (Some(id), value) => match value.and_then(|text| serde_json::from_str(&text).ok()) {
                Some(row) => _ = Rc::make_mut(&mut games).insert(id, GameRow { id, ..row }.into()),
                None => _ = Rc::make_mut(&mut games).remove(&id),
            },
            (None, Some(text)) => _ = Rc::make_mut(&mut texts).insert(key.into(), text.into()),
            (None, None) => _ = Rc::make_mut(&mut texts).remove(key.as_str()),
        }
    }

    pub(super) fn take_unwritten(&self) -> Vec<Row> {
        self.unwritten.take().into_iter().map(|(key, value)| Row { key, value }).collect()
    }

    fn write(&self, key: String, value: Option<&Value>) -> Result<(), Notice> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        let row = Row { key, value: value.map(Value::to_string) };
        self.unwritten.borrow_mut().insert(row.key.clone(), row.value.clone());
        self.apply(row);
        Ok(())
    }

    fn read<T: DeserializeOwned>(&self, key: &str) -> Result<T, RecordError> {
        let texts = self.texts.borrow();
        let text = texts.get(key).ok_or(RecordError::CutShort)?;
        serde_json::from_str(text).map_err(RecordError::malformed)
    }

    /// Each text comes with the rest of its key.
    fn read_all(&self, prefix: &str) -> impl Iterator<Item = (String, Rc<str>)> + use<> {
        let texts = self.texts.borrow();
        let rows = texts.range(Rc::from(prefix)..);
        let rows =
            rows.map_while(|(key, text)| Some((key.strip_prefix(prefix)?.into(), text.clone())));
        rows.collect::<Vec<_>>().into_iter()
    }

    /// The next number lies past `used` even if the counter's row is damaged.
    fn count(&self, name: &str, used: Option<i64>) -> Result<i64, Notice> {
        let key = format!("count/{name}");
        let next = self.read::<i64>(&key).ok().max(used).unwrap_or(0).max(0).saturating_add(1);
        self.write(key, Some(&next.into())).map(|()| next)
    }

    /// The rows come in the order of their ids.
    fn matching(&self, filter: &Filter) -> Vec<Rc<GameRow>> {
        let ids = filter.id.map_or(GameId::MIN..=GameId::MAX, |id| id..=id);
        let games = self.games.borrow();
        games.range(ids).map(|(_, row)| row).filter(|row| meets(row, filter)).cloned().collect()
    }
}

/// How the keys of a player's rows of one `kind` start. The first player's are as they were before
/// there were players.
fn prefix(owner: PlayerId, kind: &str) -> String {
    if owner == FIRST_PLAYER { format!("{kind}/") } else { format!("of/{owner}/{kind}/") }
}

fn value_prefix(owner: PlayerId, group: Group) -> String {
    let kind = match group {
        Group::Settings => "setting",
        Group::Times => "time",
        Group::Pictures => "picture",
        Group::Studies => "study",
    };
    prefix(owner, kind)
}

fn meets(row: &GameRow, filter: &Filter) -> bool {
    let is = |wanted: Option<bool>, fact| wanted.is_none_or(|wanted| wanted == fact);
    filter.games.as_ref().is_none_or(|games| games.contains(&row.game))
        && filter.seeds.as_ref().is_none_or(|seeds| seeds.contains(&row.seed))
        && filter.owners.as_ref().is_none_or(|owners| owners.contains(&row.owner))
        && is(filter.deleted, row.deleted.is_some())
        && is(filter.in_room, row.room.is_some())
        && is(filter.imported, row.imported)
        && is(filter.has_entries, row.entries > 0)
        && is(filter.has_moves, row.summary.standing.moves > 0)
        && is(filter.is_over, row.summary.standing.is_over())
        && is(filter.ranks, row.summary.standing.ranks())
        && is(filter.assisted, row.summary.assisted)
        && filter.setup.is_none_or(|setup| *setup == row.setup)
}

impl Backend for RowStore {
    fn each_game(
        &self,
        filter: &Filter,
        take: &mut dyn FnMut(GameRow) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        let mut rows = self.matching(filter);
        match filter.order {
            Order::ById => {}
            Order::Latest => rows.sort_by_key(|row| Reverse(row.touched)),
            Order::Best => rows.sort_by_key(|row| merit(&row.summary.standing)),
        }
        rows.truncate(filter.limit.unwrap_or(usize::MAX));
        let _ = rows.into_iter().map(Rc::unwrap_or_clone).try_for_each(take);
        Ok(())
    }

    fn setups(&self, filter: &Filter) -> Result<Vec<Value>, Failure> {
        let rows = self.matching(filter);
        let distinct: HashSet<_> = rows.iter().map(|row| &row.setup).collect();
        let mut setups: Vec<_> = distinct.into_iter().cloned().collect();
        setups.sort_by_cached_key(Value::to_string);
        Ok(setups)
    }

    fn record(&self, id: GameId) -> Result<Record, Failure> {
        let row = GameRow::clone(self.games.borrow().get(&id).ok_or(Failure::NoSuchGame(id))?);
        let page = |page| self.read::<Vec<Entry>>(&format!("journal/{id}/{page}"));
        let read = || {
            let pages: Vec<_> =
                (0..row.entries.div_ceil(PAGE)).map(page).collect::<Result<_, _>>()?;
            Ok(row.into_record(self.read(&format!("deal/{id}"))?, pages.concat()))
        };
        read().map_err(|error| Failure::BadRecord(id, error))
    }

    /// A damaged row must not hide all of a player's games.
    fn players(&self) -> Result<Vec<PlayerRow>, Failure> {
        let row = |(id, text): (String, Rc<str>)| {
            Some(PlayerRow {
                id: id.parse().ok()?,
                ..serde_json::from_str(&text).unwrap_or_default()
            })
        };
        let mut rows: Vec<_> = self.read_all("player/").filter_map(row).collect();
        rows.sort_by_key(|row| row.id);
        Ok(rows)
    }

    fn values(&self, owner: PlayerId, group: Group) -> Result<Map<String, Value>, Failure> {
        let rows = self.read_all(&value_prefix(owner, group));
        Ok(rows.filter_map(|(name, text)| Some((name, text.parse().ok()?))).collect())
    }

    fn names(&self, owner: PlayerId, group: Group) -> Result<Vec<String>, Failure> {
        Ok(self.read_all(&value_prefix(owner, group)).map(|(name, _)| name).collect())
    }

    fn value(&self, owner: PlayerId, group: Group, name: &str) -> Result<Option<Value>, Failure> {
        Ok(self.read(&(value_prefix(owner, group) + name)).ok())
    }

    fn cards(&self, owner: PlayerId) -> Result<Vec<(String, Card)>, Failure> {
        let rows = self.read_all(&prefix(owner, "card"));
        let rows = rows.filter_map(|(_, text)| serde_json::from_str(&text).ok());
        let mut rows: Vec<CardRow> = rows.collect();
        rows.sort_by_key(|row| row.number);
        Ok(rows.into_iter().map(|row| (row.deck, row.card)).collect())
    }

    fn reports(&self) -> Result<BTreeMap<GameId, String>, Failure> {
        let rows = self.read_all("report/");
        Ok(rows.filter_map(|(id, text)| Some((id.parse().ok()?, (*text).into()))).collect())
    }

    fn damaged_rows(&self) -> Result<DamagedRows, Failure> {
        // A game's row that makes no sense is not kept in memory, but its deal is.
        let ids = self.read_all("deal/").filter_map(|(id, _)| id.parse().ok());
        let games = ids.filter(|id| !self.games.borrow().contains_key(id)).collect();
        let mut owners: HashSet<_> = self.players()?.iter().map(|row| row.id).collect();
        owners.insert(FIRST_PLAYER);
        let mut others = 0;
        for owner in owners {
            let values =
                Group::ALL.into_iter().flat_map(|it| self.read_all(&value_prefix(owner, it)));
            others +=
                values.filter(|it| serde_json::from_str::<IgnoredAny>(&it.1).is_err()).count();
            others += self.read_all(&prefix(owner, "card")).count() - self.cards(owner)?.len();
        }
        Ok(DamagedRows { games, others: others as u32 })
    }

    /// A whole request is one transaction of the database, so only memory has to be put back.
    fn transaction(&self, work: &mut dyn FnMut() -> bool) -> Result<(), Notice> {
        let before = self.clone();
        if !work() {
            self.games.swap(&before.games);
            self.texts.swap(&before.texts);
            self.unwritten.swap(&before.unwritten);
        }
        Ok(())
    }

    fn next_save(&self) -> Result<i64, Notice> {
        self.count("saves", None)
    }

    fn insert_game(&self, row: &GameRow, deal: &Value) -> Result<GameId, Notice> {
        let last = self.games.borrow().keys().next_back().copied();
        let id = self.count("games", last.max(Some(row.id - 1)))?;
        self.write(format!("deal/{id}"), Some(deal)).map(|()| id)
    }

    fn update_game(&self, row: &GameRow) -> Result<(), Notice> {
        self.write(format!("game/{}", row.id), Some(&json!(row)))
    }

    fn append_journal(&self, id: GameId, journal: &[Entry], stored: usize) -> Result<(), Notice> {
        for (page, entries) in journal.chunks(PAGE).enumerate().skip(stored / PAGE) {
            self.write(format!("journal/{id}/{page}"), Some(&json!(entries)))?;
        }
        Ok(())
    }

    fn delete_game(&self, id: GameId) -> Result<(), Notice> {
        let pages =
            self.read_all(&format!("journal/{id}/")).map(|it| format!("journal/{id}/{}", it.0));
        let others = ["deal", "report"].map(|kind| format!("{kind}/{id}"));
        let others =
            others.into_iter().filter(|key| self.texts.borrow().contains_key(key.as_str()));
        pages.chain(others).try_for_each(|key| self.write(key, None))?;
        self.write(format!("game/{id}"), None)
    }

    fn insert_player(&self) -> Result<PlayerId, Notice> {
        let last = self.players()?.pop().map_or(FIRST_PLAYER, |row| row.id);
        let id = self.count("players", Some(last))?;
        self.set_player(PlayerRow { id, deleted: None }).map(|()| id)
    }

    fn set_player(&self, row: PlayerRow) -> Result<(), Notice> {
        self.write(format!("player/{}", row.id), Some(&json!(row)))
    }

    fn delete_player(&self, id: PlayerId) -> Result<(), Notice> {
        self.write(format!("player/{id}"), None)
    }

    fn set_value(
        &self,
        owner: PlayerId,
        group: Group,
        name: &str,
        value: &Value,
    ) -> Result<(), Notice> {
        self.write(value_prefix(owner, group) + name, Some(value).filter(|it| !it.is_null()))
    }

    fn set_card(&self, owner: PlayerId, card: &Card, deck: Option<&str>) -> Result<(), Notice> {
        let number = self.count("cards", None)?;
        let row = deck.map(|deck| json!(CardRow { number, deck: deck.into(), card: card.clone() }));
        self.write(prefix(owner, "card") + &card.key(), row.as_ref())
    }

    fn set_report(&self, id: GameId, report: &Value) -> Result<(), Notice> {
        self.write(format!("report/{id}"), Some(report))
    }
}
