//! A back end in memory, as rows of text that a key-value store can hold. docs/dev/formats.md has the rows.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::rc::Rc;

use gridhall_core::{Entry, Record, RecordError};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::scores::merit;
use crate::{Backend, Card, Failure, Filter, GameId, GameRow, Notice, Order};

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
    pub(super) unwritten: RefCell<Vec<Row>>,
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

    fn write(&self, key: String, value: Option<&Value>) -> Result<(), Notice> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        let row = Row { key, value: value.map(Value::to_string) };
        self.unwritten.borrow_mut().push(row.clone());
        self.apply(row);
        Ok(())
    }

    fn read<T: DeserializeOwned>(&self, key: &str) -> Result<T, RecordError> {
        let texts = self.texts.borrow();
        let text = texts.get(key).ok_or(RecordError::CutShort)?;
        serde_json::from_str(text).map_err(RecordError::malformed)
    }

    /// Each text comes with the rest of its key.
    fn read_all(&self, prefix: &str) -> impl Iterator<Item = (String, Rc<str>)> {
        let texts = self.texts.borrow();
        let rows = texts.range(Rc::from(prefix)..);
        let rows =
            rows.map_while(|(key, text)| Some((key.strip_prefix(prefix)?.into(), text.clone())));
        rows.collect::<Vec<_>>().into_iter()
    }

    /// The next number lies past `used` even if the counter's row is damaged.
    fn count(&self, name: &str, used: Option<i64>) -> Result<i64, Notice> {
        let key = format!("count/{name}");
        let next = self.read::<i64>(&key).ok().max(used).unwrap_or(0).saturating_add(1);
        self.write(key, Some(&next.into())).map(|()| next)
    }

    /// The rows come in the order of their ids.
    fn matching(&self, filter: &Filter) -> Vec<Rc<GameRow>> {
        let ids = filter.id.map_or(GameId::MIN..=GameId::MAX, |id| id..=id);
        let games = self.games.borrow();
        games.range(ids).map(|(_, row)| row).filter(|row| meets(row, filter)).cloned().collect()
    }
}

fn meets(row: &GameRow, filter: &Filter) -> bool {
    let is = |wanted: Option<bool>, fact| wanted.is_none_or(|wanted| wanted == fact);
    filter.games.as_ref().is_none_or(|games| games.contains(&row.game))
        && filter.seeds.as_ref().is_none_or(|seeds| seeds.contains(&row.seed))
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

    fn settings(&self) -> Result<Map<String, Value>, Failure> {
        let rows = self.read_all("setting/");
        Ok(rows.filter_map(|(name, text)| Some((name, text.parse().ok()?))).collect())
    }

    fn cards(&self) -> Result<Vec<(String, Card)>, Failure> {
        let rows = self.read_all("card/").filter_map(|(_, text)| serde_json::from_str(&text).ok());
        let mut rows: Vec<CardRow> = rows.collect();
        rows.sort_by_key(|row| row.number);
        Ok(rows.into_iter().map(|row| (row.deck, row.card)).collect())
    }

    fn reports(&self) -> Result<BTreeMap<GameId, String>, Failure> {
        let rows = self.read_all("report/");
        Ok(rows.filter_map(|(id, text)| Some((id.parse().ok()?, (*text).into()))).collect())
    }

    /// A whole request is one transaction already, and a refusal stops its first write.
    fn transaction(&self, work: &mut dyn FnMut() -> Result<(), Notice>) -> Result<(), Notice> {
        work()
    }

    fn next_save(&self) -> Result<i64, Notice> {
        self.count("saves", None)
    }

    fn insert_game(&self, _: &GameRow, deal: &Value) -> Result<GameId, Notice> {
        let last = self.games.borrow().keys().next_back().copied();
        let id = self.count("games", last)?;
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
        self.write(format!("game/{id}"), None)?;
        self.write(format!("deal/{id}"), None)
    }

    fn set_setting(&self, name: &str, value: &Value) -> Result<(), Notice> {
        self.write(format!("setting/{name}"), Some(value))
    }

    fn set_card(&self, card: &Card, deck: Option<&str>) -> Result<(), Notice> {
        let number = self.count("cards", None)?;
        let row = deck.map(|deck| json!(CardRow { number, deck: deck.into(), card: card.clone() }));
        self.write(format!("card/{}", json!([card.exercise, card.shape])), row.as_ref())
    }

    fn set_report(&self, id: GameId, report: &Value) -> Result<(), Notice> {
        self.write(format!("report/{id}"), Some(report))
    }
}
