//! Listing games.

use gridhall_catalog::storage::Listing;
use gridhall_core::{GameKind, Standing, Summary};
use gridhall_storage::Query;
use rusqlite::types::Type;
use rusqlite::{Connection, Result, Row, ToSql};
use serde_json::Value;

use crate::games::{board_key, daily_seeds, parsed, setup_key};

pub fn list(connection: &Connection, query: Query) -> Result<Vec<Listing>> {
    let select = |condition, params: &[&dyn ToSql]| select(connection, condition, params);
    let of_board = |condition, record| {
        let (game, setup, seed) = board_key(record);
        select(condition, &[&game, &setup, &seed])
    };
    let (name, limit) = (<&str>::from, |most| i64::try_from(most).unwrap_or(i64::MAX));
    match query {
        Query::Latest { game: Some(game), most } => {
            select("game = ? ORDER BY touched DESC LIMIT ?", &[&name(game), &limit(most)])
        }
        Query::Latest { game: None, most } => {
            select("true ORDER BY touched DESC LIMIT ?", &[&limit(most)])
        }
        Query::LatestWithMoves { most } => {
            select("moves > 0 ORDER BY touched DESC LIMIT ?", &[&limit(most)])
        }
        Query::LastOwn(game) => {
            select("game = ? AND NOT imported ORDER BY touched DESC LIMIT 1", &[&name(game)])
        }
        Query::OwnWithMoves(game) => {
            select("game = ? AND moves > 0 AND NOT imported ORDER BY touched DESC", &[&name(game)])
        }
        Query::OwnFinished(game) => select(
            "game = ? AND outcome NOT NULL AND NOT imported ORDER BY touched",
            &[&name(game)],
        ),
        Query::SameBoard(record) => {
            of_board("game = ? AND setup = ? AND seed = ? ORDER BY id", record)
        }
        Query::FirstOwnTry(record) => of_board(
            "game = ? AND setup = ? AND seed = ? AND NOT imported ORDER BY id LIMIT 1",
            record,
        ),
        Query::Dailies => {
            let sql = "id IN (SELECT min(id) FROM games WHERE seed BETWEEN ? AND ? AND NOT imported
                GROUP BY seed, game, setup) AND NOT (seen_before AND outcome NOT NULL) ORDER BY seed";
            let [first, last] = daily_seeds();
            select(sql, &[&first, &last])
        }
        Query::Levels => {
            select("game = 'link' AND ranks AND NOT imported AND instr(setup, '\"level\"')", &[])
        }
        Query::Ranked { game, setup, assisted } => select(
            "game = ? AND setup = ? AND assisted = ? AND ranks ORDER BY score DESC, tiebreak, id",
            &[&name(game), &setup_key(setup), &assisted],
        ),
    }
}

pub fn scored_setups(connection: &Connection, game: GameKind) -> Result<Vec<Value>> {
    let sql = "SELECT DISTINCT setup FROM games WHERE game = ? AND ranks ORDER BY setup";
    let mut statement = connection.prepare_cached(sql)?;
    let texts = statement.query_map([<&str>::from(game)], |row| row.get::<_, String>(0))?;
    let texts = texts.collect::<Result<Vec<_>>>()?;
    Ok(texts.iter().filter_map(|text| text.parse().ok()).collect())
}

/// `condition` is SQL of this crate's own; values go in `params`.
fn select(
    connection: &Connection,
    condition: &'static str,
    params: &[&dyn ToSql],
) -> Result<Vec<Listing>> {
    let sql = format!(
        "SELECT id, game, setup, player, played, moves, score, tiebreak, outcome, assisted,
            time_ms, seed, company FROM games WHERE {condition}"
    );
    let mut statement = connection.prepare_cached(&sql)?;
    statement
        .query_map(params, |row| Ok(listing(row).ok()))?
        .filter_map(Result::transpose)
        .collect()
}

fn listing(row: &Row) -> Result<Listing> {
    let finished = row.get_ref(8)?.data_type() != Type::Null;
    let standing = Standing {
        moves: row.get(5)?,
        score: row.get(6)?,
        tiebreak: row.get::<_, i64>(7)?.cast_unsigned(),
        outcome: if finished { parsed(row, 8, |text| serde_json::from_str(text))? } else { None },
    };
    let time = row.get::<_, i64>(10)?.cast_unsigned();
    Ok(Listing {
        id: row.get(0)?,
        game: parsed(row, 1, str::parse)?,
        setup: parsed(row, 2, str::parse)?,
        seed: row.get::<_, i64>(11)?.cast_unsigned(),
        player: gridhall_core::clean_name(&row.get::<_, String>(3)?),
        played: row.get(4)?,
        summary: Summary { standing, assisted: row.get(9)?, time },
        company: parsed(row, 12, |text| serde_json::from_str(text)).ok(),
    })
}
