//! Making a backup.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use gridhall_core::{Bulk, Record};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{BackupError, Contents, FORMAT, KEY, Line, Report, SavedGame, SavedPlayer, VERSION};
use super::{limits, lines, report_step};
use crate::backend::atomically;
use crate::save::OpenGame;
use crate::unsaved::Unsaved;
use crate::{Blob, DamagedRows, Facts, Failure, Filter, GameId, GameRow, Group, Library};
use crate::{Player, PlayerId, Refusal};

/// A seat in a room is a secret, and belongs to its device.
const SEATS: &str = "room_pass";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    pub file: Blob,
    pub players: usize,
    pub games: u32,
    /// The stored games that are damaged.
    pub left_out: Vec<GameId>,
    /// How many settings, cards and pictures are damaged.
    pub others_left_out: u32,
}

/// What could not be written yet. Storage that is full needs its backup most.
pub(crate) struct Waiting<'a> {
    pub games: Vec<&'a OpenGame>,
    pub values: &'a BTreeMap<PlayerId, Unsaved>,
    /// The games whose boards have been seen.
    pub marks: &'a [GameId],
}

struct Writer {
    packer: GzEncoder<Vec<u8>>,
    unpacked_bytes: usize,
    others_left_out: u32,
}

/// Fails if a restore would refuse the line.
fn checked(line: &Line) -> Result<String, BackupError> {
    let json = serde_json::to_string(line).map_err(BackupError::damaged)? + "\n";
    lines::check(&json).map(|()| json)
}

impl Writer {
    fn write(&mut self, json: &str) -> Result<(), BackupError> {
        self.unpacked_bytes += json.len();
        self.packer.write_all(json.as_bytes()).map_err(BackupError::damaged)
    }

    fn write_or_count(&mut self, line: Option<Line>) -> Result<(), BackupError> {
        let json = line.and_then(|line| checked(&line).ok());
        self.others_left_out += u32::from(json.is_none());
        json.map_or(Ok(()), |json| self.write(&json))
    }

    /// A file that could not be restored is not handed out.
    fn finish(self) -> Result<Blob, BackupError> {
        let file = self.packer.finish().map_err(BackupError::damaged)?;
        let sizes =
            [(file.len(), limits::FILE_BYTES), (self.unpacked_bytes, limits::UNPACKED_BYTES)];
        let passed = sizes.into_iter().find(|(bytes, limit)| bytes > limit);
        passed.map_or(Ok(Blob(file)), |(_, limit)| Err(BackupError::TooLarge(limit)))
    }
}

impl Library<'_> {
    /// The trash is left out. `random` makes keys for the players who have none yet.
    pub(crate) fn backup(
        &self,
        waiting: &Waiting,
        now: i64,
        random: u64,
        report: Report,
    ) -> Result<Backup, Refusal> {
        let ids = self.player_ids()?;
        let rows = self.rows_to_back_up(&ids, waiting)?;
        let games = u32::try_from(rows.len()).ok().filter(|&games| games <= limits::GAMES);
        let mut games = games.ok_or(BackupError::TooManyGames)?;
        let player =
            |&id| self.of(id).latest(waiting, Group::Settings).map(|it| Player::of(id, &it));
        let players = ids.iter().map(player).collect::<Result<_, _>>()?;
        let contents =
            Contents { format: FORMAT.into(), version: VERSION, made: now, players, games };

        let DamagedRows { games: mut left_out, others } = self.backend.damaged_rows()?;
        let packer = GzEncoder::new(Vec::new(), Compression::new(2));
        let mut writer = Writer { packer, unpacked_bytes: 0, others_left_out: others };
        writer.write(&(serde_json::to_string(&contents).map_err(BackupError::damaged)? + "\n"))?;
        ids.iter().try_for_each(|&id| self.of(id).write_player(waiting, random, &mut writer))?;
        ids.iter().try_for_each(|&id| self.of(id).write_belongings(waiting, &mut writer))?;
        for (done, (row, open)) in (0..).zip(rows) {
            report_step(report, done, contents.games);
            let id = row.id;
            let record = match open.map_or_else(|| self.backend.record(id), |it| Ok(it.clone())) {
                Err(failure @ Failure::Unreadable(_)) => return Err(failure.into()),
                record => record.ok(),
            };
            match record.and_then(|record| checked(&game_line(row, record)).ok()) {
                Some(json) => writer.write(&json)?,
                None => {
                    left_out.push(id);
                    games -= 1;
                }
            }
        }
        left_out.sort_unstable();
        let (players, others_left_out) = (ids.len(), writer.others_left_out);
        Ok(Backup { file: writer.finish()?, players, games, left_out, others_left_out })
    }

    /// The rows as they will be once all is written. One that waits comes with its record.
    fn rows_to_back_up<'a>(
        &self,
        owners: &[PlayerId],
        waiting: &Waiting<'a>,
    ) -> Result<Vec<(GameRow, Option<&'a Record>)>, Failure> {
        let all = Filter { owners: Some(owners.into()), deleted: Some(false), ..Filter::default() };
        let mut rows: Vec<_> = self.backend.games(&all)?.into_iter().map(|it| (it, None)).collect();
        let mut touched = rows.iter().map(|(row, _)| row.touched).max().unwrap_or(0);
        for &open in waiting.games.iter().filter(|open| owners.contains(&open.owner)) {
            let (record, summary) = (&open.game.record, open.game.summary);
            let index =
                rows.iter().position(|(row, _)| open.goes_on_from(row)).unwrap_or_else(|| {
                    let (imported, room) = (open.imported, open.room.clone());
                    rows.push((
                        GameRow { imported, room, ..GameRow::new(open.owner, record) },
                        None,
                    ));
                    rows.len() - 1
                });
            touched = touched.saturating_add(1);
            let (played, entries) = (open.played, record.journal.len());
            let row = GameRow { played, entries, summary, touched, ..rows[index].0.clone() };
            rows[index] = (row, Some(record));
        }
        for (row, _) in &mut rows {
            row.seen_before |= waiting.marks.contains(&row.id) && !row.summary.standing.is_over();
            row.summary.assisted |= row.seen_before;
        }
        Ok(rows)
    }

    fn latest(&self, waiting: &Waiting, group: Group) -> Result<Map<String, Value>, Failure> {
        let mut values = self.values(group)?;
        waiting.values.get(&self.player).iter().for_each(|it| it.lay_over(group, &mut values));
        Ok(values)
    }

    fn write_player(
        &self,
        waiting: &Waiting,
        random: u64,
        writer: &mut Writer,
    ) -> Result<(), Refusal> {
        let id = self.player;
        let mut settings = self.latest(waiting, Group::Settings)?;
        if !Facts::among(&settings).names().any(|name| name.starts_with(KEY)) {
            let key = Facts::one(&format!("{KEY}{random:x}-{id}"), &[1]);
            key.lay_over(&mut settings);
            // If it cannot be kept here, the name has to do when the backup comes back.
            let _ = atomically(self.backend, || key.write(self.backend, id).map(drop));
        }
        settings.retain(|name, _| !name.starts_with(SEATS));
        // One setting that a restore would refuse must not cost the whole backup.
        let count = settings.len();
        settings.retain(|name, value| Bulk::check(&json!([name, value]).to_string()).is_ok());
        writer.others_left_out += (count - settings.len()) as u32;
        let times = self.latest(waiting, Group::Times)?;
        Ok(writer.write(&checked(&Line::Player(SavedPlayer { id, settings, times }))?)?)
    }

    fn write_belongings(&self, waiting: &Waiting, writer: &mut Writer) -> Result<(), Refusal> {
        let owner = self.player;
        for (name, value) in self.latest(waiting, Group::Pictures)? {
            let content = Blob::deserialize(value).ok().filter(|_| super::is_picture_name(&name));
            writer.write_or_count(content.map(|content| Line::Picture { owner, name, content }))?;
        }
        for (name, value) in self.latest(waiting, Group::Studies)? {
            let content = Blob::deserialize(value).ok().filter(|_| super::is_study_name(&name));
            writer.write_or_count(content.map(|content| Line::Study { owner, name, content }))?;
        }
        let mut cards = self.cards()?;
        waiting.values.get(&owner).iter().for_each(|it| it.lay_over_cards(&mut cards));
        for (deck, card) in cards {
            writer.write_or_count(Some(Line::Card { owner, deck, card }))?;
        }
        Ok(())
    }
}

fn game_line(row: GameRow, mut record: Record) -> Line {
    // Another window may have played on since the row was read.
    record.journal.truncate(row.entries);
    (record.time_ms, record.score) = (row.summary.time, row.summary.standing.score);
    record.seen_before |= row.seen_before;
    let GameRow { id, owner, played, touched: order, imported, room, summary, .. } = row;
    let id = id.try_into().unwrap_or_default();
    Line::Game(SavedGame { id, owner, played, order, imported, room, summary, record })
}
