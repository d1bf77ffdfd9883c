//! Merging a backup into what is stored. It only adds, in one transaction.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::games::GameMerge;
use super::pairing::{Arrival, Resident, pair_up};
use super::reading::Reader;
use super::{BackupError, Line, Report, SavedPlayer, report_step};
use crate::backend::atomically;
use crate::presence::set_name_apart;
use crate::{Facts, Failure, Group, Library, MOST_PLAYERS, PlayerId, PlayerRow, Refusal};

/// What a restore has added.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Restored {
    pub players: u32,
    /// Those that have come out of the trash, or were further on in the backup, count too.
    pub games: u32,
    pub cards: u32,
    pub pictures: u32,
    /// The collections that are new or have new edits.
    pub studies: u32,
    /// Such as solved puzzles.
    pub facts: u32,
    /// Those that are here with another crop or in another form, which stays.
    pub pictures_left_out: u32,
}

/// The id here of each player of the backup.
type Owners = BTreeMap<PlayerId, PlayerId>;

impl Library<'_> {
    pub(crate) fn restore(&self, file: &[u8], report: Report) -> Result<Restored, Refusal> {
        let (contents, mut reader) = Reader::open(file)?;
        atomically(self.backend, || {
            let mut restored = Restored::default();
            let owners = self.merge_players(file, &mut reader, &mut restored)?;
            let here =
                |id| owners.get(&id).copied().ok_or(BackupError::damaged("an owner is unknown"));
            let (mut games, mut cards) = (GameMerge::new(self.backend)?, self.card_keys(&owners)?);
            let (mut done, mut studies) = (0, HashSet::new());
            while let Some(line) = reader.next()? {
                match line {
                    Line::Player(_) => return Err(BackupError::damaged("a player too many").into()),
                    Line::Picture { owner, name, content } => {
                        self.of(here(owner)?).merge_picture(
                            &name,
                            &json!(content),
                            &mut restored,
                        )?;
                    }
                    Line::Study { owner, name, content } => {
                        let owner = here(owner)?;
                        if self.backend.value(owner, Group::Studies, &name)?.is_none() {
                            self.backend.set_value(
                                owner,
                                Group::Studies,
                                &name,
                                &json!(content),
                            )?;
                            studies.insert((owner, name.split('/').take(2).collect::<String>()));
                        }
                    }
                    Line::Card { owner, deck, card } => {
                        if cards.insert((here(owner)?, card.key())) {
                            self.backend.set_card(here(owner)?, &card, Some(&deck))?;
                            restored.cards += 1;
                        }
                    }
                    Line::Game(_) if done == contents.games => {
                        return Err(BackupError::damaged("a game too many").into());
                    }
                    Line::Game(game) => {
                        report_step(report, done, contents.games);
                        done += 1;
                        restored.games += u32::from(games.add(here(game.owner)?, game)?);
                    }
                }
            }
            games.finish()?;
            Ok(Restored { studies: studies.len() as u32, ..restored })
        })
    }

    /// A player can be large, so they are read twice, one at a time.
    fn pair_players(
        &self,
        file: &[u8],
        untouched: Option<PlayerId>,
    ) -> Result<Vec<Option<PlayerRow>>, Refusal> {
        let mut residents = Vec::new();
        for row in self.player_rows()?.into_iter().filter(|row| Some(row.id) != untouched) {
            residents.push(Resident::new(row, &self.of(row.id).settings()?));
        }
        let (contents, mut reader) = Reader::open(file)?;
        let arrival = |_| reader.next_player().map(|it| Arrival::new(&it.settings, &residents));
        let arrivals: Vec<_> = contents.players.iter().map(arrival).collect::<Result<_, _>>()?;
        let mut matches = pair_up(&arrivals, residents);
        Ok((0..arrivals.len()).map(|index| matches.remove(&index)).collect())
    }

    fn merge_players(
        &self,
        file: &[u8],
        reader: &mut Reader,
        restored: &mut Restored,
    ) -> Result<Owners, Refusal> {
        let (before, mut untouched) = (self.players()?, self.untouched_player()?);
        // The boards that the empty player has only looked at are nobody's.
        untouched.map_or(Ok(()), |id| self.erase_games(id))?;
        let mut owners = Owners::new();
        for known in self.pair_players(file, untouched)? {
            let player = reader.next_player()?;
            let id = match known.map(|row| row.id).or_else(|| untouched.take()) {
                Some(id) => id,
                None => self.add_player()?,
            };
            if known.is_none_or(|row| row.deleted.is_some()) {
                self.backend.set_player(PlayerRow { id, deleted: None })?;
                restored.players += 1;
            }
            restored.facts += self.of(id).merge_values(&player, known.is_none())?;
            if owners.insert(player.id, id).is_some() {
                return Err(BackupError::damaged("a player stands twice").into());
            }
        }
        untouched.map_or(Ok(()), |id| self.erase_player(id))?;
        if self.player_ids()?.len() > MOST_PLAYERS {
            return Err(Refusal::TooManyPlayers);
        }
        let is_unchanged =
            |id, name: String| before.iter().any(|old| old.id == id && old.name == name);
        for player in self.players()?.into_iter().rev() {
            if !is_unchanged(player.id, player.name) {
                set_name_apart(self.backend, player.id)?;
            }
        }
        Ok(owners)
    }

    /// A setting that was chosen here stays, unless the player `is_new`. Gives how many facts of progress have risen.
    fn merge_values(&self, saved: &SavedPlayer, is_new: bool) -> Result<u32, Refusal> {
        let (settings, times) = (self.settings()?, self.values(Group::Times)?);
        for (name, theirs) in saved.settings.iter().filter(|it| !Facts::is_stored_as(it.0)) {
            let ours = settings.get(name).filter(|_| !is_new);
            if let Some(value) = filled_in(ours, theirs) {
                self.backend.set_value(self.player, Group::Settings, name, &value)?;
            }
        }
        for (name, seconds) in &saved.times {
            if seconds.as_u64() > times.get(name).and_then(Value::as_u64) {
                self.backend.set_value(self.player, Group::Times, name, seconds)?;
            }
        }
        let facts = Facts::among(&saved.settings);
        Ok(facts
            .write(self.backend, self.player)?
            .into_iter()
            .filter(|it| Facts::is_progress(it))
            .count() as u32)
    }

    fn merge_picture(
        &self,
        name: &str,
        content: &Value,
        restored: &mut Restored,
    ) -> Result<(), Refusal> {
        match self.backend.value(self.player, Group::Pictures, name)? {
            Some(ours) => restored.pictures_left_out += u32::from(ours != *content),
            None => {
                self.backend.set_value(self.player, Group::Pictures, name, content)?;
                restored.pictures += 1;
            }
        }
        Ok(())
    }

    fn card_keys(&self, owners: &Owners) -> Result<HashSet<(PlayerId, String)>, Failure> {
        let mut keys = HashSet::new();
        for &id in owners.values() {
            keys.extend(self.backend.cards(id)?.iter().map(|(_, card)| (id, card.key())));
        }
        Ok(keys)
    }
}

/// The setting with what it lacks taken from the backup; `None` if it lacks nothing.
fn filled_in(ours: Option<&Value>, theirs: &Value) -> Option<Value> {
    let merged = match (ours, theirs) {
        (Some(Value::Object(ours)), Value::Object(theirs)) => {
            Value::Object(theirs.clone().into_iter().chain(ours.clone()).collect())
        }
        (Some(ours), _) if *ours != "" => return None,
        _ => theirs.clone(),
    };
    (Some(&merged) != ours).then_some(merged)
}
