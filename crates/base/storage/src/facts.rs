//! Progress that no stored game shows, such as a solved puzzle.
//!
//! Each fact has a row of its own, and a rank that only rises. So two windows, or a backup and the
//! present, merge in any order and any number of times to the same result.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{Backend, Group, Notice, PlayerId, Request};

/// Facts are stored among the settings, under names that start with this.
const PREFIX: &str = "fact/";

/// Ranks compare number by number. What is unknown has the empty rank, which is the lowest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts(BTreeMap<String, Vec<i64>>);

impl Facts {
    pub fn among(settings: &Map<String, Value>) -> Self {
        let fact = |(name, rank): (&String, &Value)| {
            Some((name.strip_prefix(PREFIX)?.into(), Vec::deserialize(rank).ok()?))
        };
        Self(settings.iter().filter_map(fact).collect())
    }

    /// As [`among`](Self::among), with the facts that `each` makes of the entries of the setting
    /// `former`, in which an earlier release kept them.
    pub fn among_with_former(
        settings: &Map<String, Value>,
        former: &str,
        each: impl Fn(&str, &Value) -> Option<Self>,
    ) -> Self {
        let mut facts = Self::among(settings);
        let entries = settings.get(former).and_then(Value::as_object).into_iter().flatten();
        entries.filter_map(|(key, value)| each(key, value)).for_each(|fact| facts.merge(fact));
        facts
    }

    /// Those whose names start with `prefix`.
    #[must_use]
    pub fn only(mut self, prefix: &str) -> Self {
        self.0.retain(|name, _| name.starts_with(prefix));
        self
    }

    pub fn one(name: &str, rank: &[i64]) -> Self {
        Self([(name.into(), rank.into())].into())
    }

    pub fn rank(&self, name: &str) -> &[i64] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }

    /// The facts whose names start with `prefix`, each with the rest of its name.
    pub fn under(&self, prefix: &str) -> impl Iterator<Item = (&str, &[i64])> {
        let later = self.0.range(prefix.to_owned()..);
        later.map_while(move |(name, rank)| Some((name.strip_prefix(prefix)?, rank.as_slice())))
    }

    /// Keeps the higher rank of each fact.
    pub fn merge(&mut self, other: Self) {
        for (name, rank) in other.0 {
            if *rank > *self.rank(&name) {
                self.0.insert(name, rank);
            }
        }
    }

    /// Takes in one fact, and gives the request that stores it.
    #[must_use]
    pub fn raise(&mut self, name: &str, rank: &[i64]) -> Request {
        self.merge(Self::one(name, rank));
        Request::Raise(Self::one(name, rank))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The others only note what the player has done about backups, or has been told.
    pub(crate) fn is_progress(name: &str) -> bool {
        !["backup/", "told/"].iter().any(|start| name.starts_with(start))
    }

    pub(crate) fn is_stored_as(setting: &str) -> bool {
        setting.starts_with(PREFIX)
    }

    /// As [`write`](Self::write), but to settings in memory.
    pub(crate) fn lay_over(&self, settings: &mut Map<String, Value>) {
        for (fact, rank) in &self.0 {
            let stored = settings.entry(format!("{PREFIX}{fact}")).or_insert(json!(rank));
            if *rank > Vec::deserialize(&*stored).unwrap_or_default() {
                *stored = json!(rank);
            }
        }
    }

    /// Writes those that rank above what is stored. It must run within a transaction. Gives their names.
    pub(crate) fn write(
        &self,
        backend: &dyn Backend,
        owner: PlayerId,
    ) -> Result<Vec<&str>, Notice> {
        let mut raised = Vec::new();
        for (fact, rank) in &self.0 {
            let name = &format!("{PREFIX}{fact}");
            let stored = backend.value(owner, Group::Settings, name)?;
            if *rank > stored.and_then(|it| Vec::deserialize(it).ok()).unwrap_or_default() {
                backend.set_value(owner, Group::Settings, name, &json!(rank))?;
                raised.push(fact.as_str());
            }
        }
        Ok(raised)
    }
}
