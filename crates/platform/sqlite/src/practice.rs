//! Memory Go's cards, and the reports of its rounds.

use std::collections::BTreeMap;

use gridhall_catalog::practice::Report;
use gridhall_catalog::storage::GameId;
use gridhall_memory::Drill;
use rusqlite::{Connection, Result};
use serde_json::json;

pub fn set_card(connection: &Connection, drill: &Drill, deck: Option<&str>) -> Result<()> {
    let (exercise, shape) = (json!(drill.exercise).to_string(), json!(drill.shape).to_string());
    match deck {
        Some(deck) => connection.execute(
            "INSERT OR REPLACE INTO cards (deck, name, exercise, shape) VALUES (?, ?, ?, ?)",
            (deck, &drill.name, exercise, shape),
        ),
        None => connection
            .execute("DELETE FROM cards WHERE exercise = ? AND shape = ?", (exercise, shape)),
    }
    .map(drop)
}

pub fn cards(connection: &Connection) -> Result<Vec<(String, Drill)>> {
    let mut statement =
        connection.prepare_cached("SELECT deck, name, exercise, shape FROM cards ORDER BY id")?;
    let rows = statement.query_map([], |row| row.try_into())?.collect::<Result<Vec<_>>>()?;
    let card = |(deck, name, exercise, shape): (String, String, String, String)| {
        let (exercise, shape) =
            (serde_json::from_str(&exercise).ok()?, serde_json::from_str(&shape).ok()?);
        Some((deck, Drill { name, starter: false, exercise, shape }))
    };
    Ok(rows.into_iter().filter_map(card).collect())
}

pub fn reports(connection: &Connection) -> Result<BTreeMap<GameId, Report>> {
    let mut statement = connection.prepare_cached("SELECT game_id, report FROM round_reports")?;
    let rows = statement.query_map([], |row| row.try_into())?.collect::<Result<Vec<_>>>()?;
    let report = |(id, text): (GameId, String)| Some((id, serde_json::from_str(&text).ok()?));
    Ok(rows.into_iter().filter_map(report).collect())
}

pub fn keep_reports(connection: &Connection, reports: &[(GameId, Report)]) -> Result<()> {
    let transaction = connection.unchecked_transaction()?;
    for (id, report) in reports {
        transaction
            .prepare_cached("INSERT OR REPLACE INTO round_reports VALUES (?, ?)")?
            .execute((id, json!(report).to_string()))?;
    }
    transaction.commit()
}
