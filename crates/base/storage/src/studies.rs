//! The rows of the libraries of studies, and of decks. Storage does not know what they hold.

use std::collections::BTreeSet;

use gridhall_core::GameKind;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::unsaved::Unsaved;
use crate::{Blob, Failure, Filter, GameId, Group, Library};

/// So much can be unpacked between two frames.
const BATCH_BYTES: usize = 256 << 10;
const BATCH_ROWS: usize = 2_000;

/// Some rows, in the order of their names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudyRows {
    pub prefix: String,
    /// The name that they follow.
    pub after: String,
    /// A row that is damaged has no content.
    pub rows: Vec<(String, Option<Blob>)>,
    pub is_last: bool,
}

impl Library<'_> {
    /// With those that wait to be written or removed.
    pub(crate) fn study_names(
        &self,
        unsaved: Option<&Unsaved>,
        prefix: &str,
    ) -> Result<BTreeSet<String>, Failure> {
        let mut names = BTreeSet::from_iter(self.backend.names(self.player, Group::Studies)?);
        let waiting = unsaved.into_iter().flat_map(|it| &it.values);
        for ((_, name), value) in waiting.filter(|((group, _), _)| *group == Group::Studies) {
            _ = if value.is_null() { names.remove(name) } else { names.insert(name.clone()) };
        }
        names.retain(|name| name.starts_with(prefix));
        Ok(names)
    }

    /// All that are written under `prefix`, each with the rest of its name. A damaged one has no content.
    pub fn studies_under(&self, prefix: &str) -> Result<Vec<(String, Option<Blob>)>, Failure> {
        let row = |name: String| {
            let value = self.backend.value(self.player, Group::Studies, &name)?;
            Ok((name[prefix.len()..].into(), value.and_then(|it| Blob::deserialize(it).ok())))
        };
        self.study_names(None, prefix)?.into_iter().map(row).collect()
    }

    pub(crate) fn study_rows(
        &self,
        unsaved: Option<&Unsaved>,
        prefix: String,
        after: String,
    ) -> Result<StudyRows, Failure> {
        let (mut rows, mut bytes) = (Vec::new(), 0);
        for name in self.study_names(unsaved, &prefix)?.into_iter().filter(|name| *name > after) {
            if bytes >= BATCH_BYTES || rows.len() == BATCH_ROWS {
                return Ok(StudyRows { prefix, after, rows, is_last: false });
            }
            let read = |value: &Value| Blob::deserialize(value).ok();
            let content = match unsaved
                .and_then(|it| it.values.get(&(Group::Studies, name.clone())))
            {
                Some(value) => read(value),
                None => {
                    self.backend.value(self.player, Group::Studies, &name)?.as_ref().and_then(read)
                }
            };
            bytes += content.as_ref().map_or(0, |blob| blob.0.len());
            rows.push((name, content));
        }
        Ok(StudyRows { prefix, after, rows, is_last: true })
    }

    /// A game that does not replay is left out here, and named when it is opened from the history.
    pub(crate) fn played_studies(
        &self,
        game: GameKind,
        most: usize,
    ) -> Result<Vec<(GameId, Blob)>, Failure> {
        let rows =
            self.rows(Filter { is_over: Some(true), limit: Some(most), ..Filter::own(game) })?;
        let study = |id| Some((id, Blob(self.catalog.as_study(&self.backend.record(id).ok()?)?)));
        Ok(rows.iter().filter_map(|row| study(row.id)).collect())
    }
}
