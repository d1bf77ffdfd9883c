//! Players, backups and time played in words, for the window and the command line alike.

use gridhall_storage::backup::{Backup, Restored, limits};
use gridhall_storage::{BackupError, GameId, MOST_PLAYERS, Notice, Refusal};

use crate::{Text, grouped, say};

/// The rest are only counted.
const IDS_LISTED: usize = 20;

impl Text {
    pub fn refused(&self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::NoName => self.get("refused-no-name"),
            Refusal::NameTaken(name) => say!(self, "refused-name-taken", name = name),
            Refusal::TooManyPlayers => say!(self, "refused-many-players", limit = MOST_PLAYERS),
            Refusal::NoSuchPlayer => self.get("refused-no-such-player"),
            Refusal::Backup(error) => say!(self, "refused", cause = self.backup_error(error)),
            Refusal::NotRead(failure) => self.failure(failure),
            Refusal::NotSaved(Notice::CannotSave(cause)) => {
                say!(self, "refused", cause = say!(self, "refused-not-saved", cause = cause))
            }
            Refusal::NotSaved(Notice::Full) => {
                say!(self, "refused", cause = self.get("refused-full"))
            }
            Refusal::NotSaved(notice) => self.notice(notice),
        }
    }

    pub fn backup_error(&self, error: &BackupError) -> String {
        match error {
            BackupError::NotABackup => self.get("backup-foreign"),
            BackupError::CutShort => self.get("backup-cut-short"),
            BackupError::Damaged(cause) => say!(self, "backup-damaged", cause = cause),
            BackupError::Newer(version) => say!(self, "backup-newer", version = version),
            BackupError::TooLarge(limit) => say!(self, "backup-too-large", limit = limit >> 20),
            BackupError::TooManyGames => {
                say!(self, "backup-many-games", limit = grouped(limits::GAMES))
            }
        }
    }

    /// What a backup lacks because it is damaged: a sentence for the games, and one for the rest.
    pub fn left_out(&self, backup: &Backup) -> impl Iterator<Item = String> + use<> {
        let (games, others) = (&backup.left_out, backup.others_left_out);
        let ids: Vec<_> = games.iter().take(IDS_LISTED).map(GameId::to_string).collect();
        let games = (!games.is_empty())
            .then(|| say!(self, "backup-left-out", count = games.len(), ids = ids.join(", ")));
        let others = (others > 0).then(|| say!(self, "backup-others-left-out", count = others));
        games.into_iter().chain(others)
    }

    /// A line for each kind of thing that a restore has added.
    pub fn restored(&self, restored: &Restored) -> String {
        let Restored { players, games, cards, pictures, pictures_left_out, .. } = *restored;
        let counts = [
            ("restored-players", players),
            ("restored-games", games),
            ("restored-cards", cards),
            ("restored-pictures", pictures),
            ("restored-studies", restored.studies),
            ("restored-facts", restored.facts),
            ("restored-pictures-left-out", pictures_left_out),
        ];
        let counts = counts.into_iter().filter(|&(_, count)| count > 0);
        let lines: Vec<_> =
            counts.map(|(message, count)| say!(self, message, count = count)).collect();
        if lines.is_empty() { self.get("restored-nothing") } else { lines.join("\n") }
    }

    /// To the nearest minute. Any time at all is at least one.
    pub fn duration(&self, seconds: u32) -> String {
        let minutes = (seconds.saturating_add(30) / 60).max(seconds.min(1));
        match minutes {
            ..60 => say!(self, "time-minutes", minutes = minutes),
            _ => say!(self, "time-hours", hours = minutes / 60, minutes = minutes % 60),
        }
    }
}
