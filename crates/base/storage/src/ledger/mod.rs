//! An archive in memory, as rows of text that a key-value store can hold. docs/formats.md has the rows.

mod head;

use std::collections::BTreeMap;
use std::rc::Rc;

use gridhall_catalog::storage::{Failure, GameId, Listing, Notice};
use gridhall_catalog::{Verified, daily};
use gridhall_core::{Entry, GameKind, Record, RecordError};
use gridhall_memory::Drill;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use self::head::Head;
use crate::{Archive, GLANCE, Held, Query, Stored};

/// A move rewrites only the last page of its journal.
const PAGE: usize = 64;

/// Its value is JSON, or `None` once it has been removed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub key: String,
    pub value: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Card {
    number: i64,
    deck: String,
    drill: Drill,
}

/// A copy shares its rows with the original.
#[derive(Clone, Default)]
pub struct Ledger {
    heads: BTreeMap<GameId, Rc<Head>>,
    texts: BTreeMap<Rc<str>, Rc<str>>,
    pub(crate) unwritten: Vec<Row>,
    /// While there is one, nothing is written.
    pub(crate) refusal: Option<Notice>,
}

impl Ledger {
    pub(crate) fn take_in(&mut self, Row { key, value }: Row) {
        match (key.strip_prefix("game/").and_then(|id| id.parse().ok()), value) {
            (Some(id), value) => match value.and_then(|text| serde_json::from_str(&text).ok()) {
                Some(head) => _ = self.heads.insert(id, Rc::new(head)),
                None => _ = self.heads.remove(&id),
            },
            (None, Some(text)) => _ = self.texts.insert(key.into(), text.into()),
            (None, None) => _ = self.texts.remove(key.as_str()),
        }
    }

    fn write(&mut self, key: String, value: Option<Value>) -> Result<(), Notice> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        let row = Row { key, value: value.map(|value| value.to_string()) };
        self.unwritten.push(row.clone());
        self.take_in(row);
        Ok(())
    }

    fn read<T: DeserializeOwned>(&self, key: &str) -> Result<T, RecordError> {
        let text = self.texts.get(key).ok_or(RecordError::CutShort)?;
        serde_json::from_str(text).map_err(RecordError::malformed)
    }

    /// Each with the rest of its key.
    fn read_all<T: DeserializeOwned>(&self, prefix: &str) -> impl Iterator<Item = (String, T)> {
        self.texts.iter().filter_map(move |(key, text)| {
            Some((key.strip_prefix(prefix)?.to_owned(), serde_json::from_str(text).ok()?))
        })
    }

    /// It lies past `used` even if its row is damaged.
    fn count(&mut self, name: &str, used: Option<i64>) -> Result<i64, Notice> {
        let key = format!("count/{name}");
        let next = self.read::<i64>(&key).ok().max(used).unwrap_or(0).saturating_add(1);
        self.write(key, Some(next.into())).map(|()| next)
    }

    fn insert(&mut self, held: &Held) -> Result<(GameId, Head), Notice> {
        let record = &held.game.record;
        let is_copy = |head: &Head| head.is_board_of(record) && !head.summary.standing.is_over();
        let copies: Vec<_> = self.heads.clone().into_iter().filter(|it| is_copy(&it.1)).collect();
        for (id, copy) in &copies {
            let mut copy = Head::clone(copy);
            (copy.seen_before, copy.summary.assisted) = (true, true);
            self.write(format!("game/{id}"), Some(json!(copy)))?;
        }
        let id = self.count("games", self.heads.keys().next_back().copied())?;
        self.write(format!("deal/{id}"), Some(record.deal.clone()))?;
        Ok((id, Head::new(held, held.is_seen_before(copies.len()))))
    }
}

impl Archive for Ledger {
    fn save(&mut self, held: &Held) -> Result<Stored, Notice> {
        let Verified { record, summary } = &held.game;
        // A store that was emptied gives its numbers out again.
        let same = held.stored.and_then(|stored| self.heads.get(&stored.id));
        let (id, mut head) = match (held.stored, same.filter(|head| head.is_board_of(record))) {
            (Some(stored), Some(head)) if head.entries == stored.entries => {
                (stored.id, Head::clone(head))
            }
            (Some(stored), _) if stored.entries == record.journal.len() => return Ok(stored),
            _ => self.insert(held)?,
        };
        if head.entries < record.journal.len() {
            for (page, entries) in record.journal.chunks(PAGE).enumerate().skip(head.entries / PAGE)
            {
                self.write(format!("journal/{id}/{page}"), Some(json!(entries)))?;
            }
        }
        head.touched = self.count("saves", None)?;
        (head.player, head.played) = (record.player.clone(), held.played);
        (head.entries, head.summary) = (record.journal.len(), *summary);
        head.summary.assisted |= head.seen_before;
        self.write(format!("game/{id}"), Some(json!(head)))?;
        Ok(Stored { id, entries: head.entries })
    }

    fn discard_unplayed(&mut self, game: GameKind) -> Result<(), Notice> {
        let is_unplayed = |head: &Head| {
            (head.game, head.entries) == (game, 0)
                && head.summary.time < GLANCE
                && !daily::SEEDS.contains(&head.seed)
        };
        for (id, _) in self.heads.clone().into_iter().filter(|(_, head)| is_unplayed(head)) {
            self.write(format!("game/{id}"), None)?;
            self.write(format!("deal/{id}"), None)?;
        }
        Ok(())
    }

    fn record(&self, id: GameId) -> Result<Record, Failure> {
        let head = self.heads.get(&id).ok_or(Failure::NoSuchGame(id))?;
        let page = |page| self.read::<Vec<Entry>>(&format!("journal/{id}/{page}"));
        let read = || {
            let pages: Vec<_> =
                (0..head.entries.div_ceil(PAGE)).map(page).collect::<Result<_, _>>()?;
            Ok(head.record(self.read(&format!("deal/{id}"))?, pages.concat()))
        };
        read().map_err(|error| Failure::BadRecord(id, error))
    }

    fn list(&self, query: Query) -> Result<Vec<Listing>, Failure> {
        Ok(head::list(self.heads.iter().map(|(id, head)| (*id, &**head)).collect(), query))
    }

    fn scored_setups(&self, game: GameKind) -> Result<Vec<Value>, Failure> {
        let scored =
            self.heads.values().filter(|it| it.game == game && it.summary.standing.ranks());
        let by_text: BTreeMap<_, _> =
            scored.map(|head| (head.setup.to_string(), &head.setup)).collect();
        Ok(by_text.into_values().cloned().collect())
    }

    fn settings(&self) -> Result<Map<String, Value>, Failure> {
        Ok(self.read_all("setting/").collect())
    }

    fn set(&mut self, name: &str, value: &Value) -> Result<(), Notice> {
        self.write(format!("setting/{name}"), Some(value.clone()))
    }

    fn cards(&self) -> Result<Vec<(String, Drill)>, Failure> {
        let mut cards: Vec<Card> = self.read_all("card/").map(|(_, card)| card).collect();
        cards.sort_by_key(|card| card.number);
        Ok(cards.into_iter().map(|card| (card.deck, card.drill)).collect())
    }

    fn set_card(&mut self, drill: &Drill, deck: Option<&str>) -> Result<(), Notice> {
        let number = self.count("cards", None)?;
        let drill = Drill { starter: false, ..drill.clone() };
        let key = format!("card/{}", json!([drill.exercise, drill.shape]));
        self.write(key, deck.map(|deck| json!(Card { number, deck: deck.into(), drill })))
    }
}
