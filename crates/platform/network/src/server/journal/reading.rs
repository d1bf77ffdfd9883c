//! Reading a journal that may be damaged. A bad row or page costs only the rooms that it holds or leads to.

use std::collections::BTreeMap;

use gridhall_core::Record;
use gridhall_rooms::{SavedRoom, Token};
use rusqlite::{Connection, Row};

pub struct Saved {
    pub rooms: Vec<SavedRoom>,
    /// The oldest first.
    pub last_states: Vec<(Token, String)>,
}

impl Saved {
    pub fn read(connection: &Connection) -> Self {
        let mut boards = BTreeMap::<String, BTreeMap<i64, Record>>::new();
        let board = |row: &Row| Ok((row.get(0)?, row.get(1)?, row.get(2)?));
        for (code, index, head) in scan::<(String, i64, String)>(connection, "boards", board) {
            // Without one of its boards, a room does not open.
            let record = record(connection, &code, index, &head);
            boards.entry(code).or_default().extend(record.map(|record| (index, record)));
        }
        let texts = |row: &Row| Ok((row.get::<_, String>(0)?, row.get(1)?));
        let room = |(code, header)| {
            let boards = boards.remove(&code).unwrap_or_default().into_values().collect();
            SavedRoom { header, boards }
        };
        let last_state = |(token, state)| Some((Token::try_from(token).ok()?, state));
        let last_states = scan(connection, "last_states", texts).into_iter().filter_map(last_state);
        let rooms = scan(connection, "rooms", texts).into_iter().map(room).collect();
        Self { rooms, last_states: last_states.collect() }
    }
}

/// So many rows past a bad page are looked for one by one.
const MOST_LOOKUPS: i64 = 20_000;

/// The rows that can be read, in their order. No index is used.
fn scan<T>(
    connection: &Connection,
    table: &str,
    read: impl Fn(&Row) -> rusqlite::Result<T>,
) -> Vec<T> {
    let mut found = BTreeMap::<i64, T>::new();
    let scan = |found: &mut BTreeMap<i64, T>, clause: &str| -> rusqlite::Result<()> {
        let sql = format!("SELECT *, rowid AS place FROM {table} {clause}");
        let mut statement = connection.prepare(&sql)?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            match read(row) {
                Ok(value) => drop(found.insert(row.get("place")?, value)),
                Err(error) => tracing::warn!(table, %error, "a row of the journal is skipped"),
            }
        }
        Ok(())
    };
    if let Err(error) = scan(&mut found, "ORDER BY rowid") {
        tracing::warn!(table, %error, "a part of the journal is lost");
        let from = found.keys().next_back().copied().unwrap_or(0);
        // A scan stops at a bad page, and there may be good ones between two such.
        let _ = scan(&mut found, "ORDER BY rowid DESC");
        let to = found.keys().copied().find(|&place| place > from).unwrap_or(i64::MAX);
        for place in from..to.min(from.saturating_add(MOST_LOOKUPS)) {
            let _ = scan(&mut found, &format!("WHERE rowid = {place}"));
        }
    }
    found.into_values().collect()
}

fn record(connection: &Connection, code: &str, index: i64, head: &str) -> Option<Record> {
    let sql = "SELECT group_concat(entry, ',' ORDER BY step) FROM steps
        WHERE code = ? AND board = ?";
    let mut statement = connection.prepare_cached(sql).ok()?;
    let steps: Option<String> = statement.query_row((code, index), |row| row.get(0)).ok()?;
    let journal = serde_json::from_str(&format!("[{}]", steps.unwrap_or_default())).ok()?;
    Some(Record { journal, ..serde_json::from_str(head).ok()? })
}
