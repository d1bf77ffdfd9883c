//! Takes what the player chooses or drops to the reader that it is meant for.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::mutex::Mutex;
use gridhall_app::has_ending;
use gridhall_app::{FileError, ImportTask, Incoming, Mailbox, Opened};
use gridhall_pictures::ENDINGS;
use gridhall_play::{Expected, Format, Import, Reading, SourceId};

use super::pictures::Importer;
use super::threads::{Post, spawn, start_import};
use crate::{collection, files};

#[derive(Clone)]
pub struct Opener {
    pub pictures: Importer,
    pub records: ImportTask,
    /// What has been opened, by its [`SourceId`].
    sources: Arc<Mutex<Vec<Vec<PathBuf>>>>,
}

impl Opener {
    pub fn new(mailbox: &Mailbox) -> Self {
        Self {
            pictures: Importer::new(mailbox),
            records: ImportTask::new(mailbox, Incoming::Import(Import::Stopped)),
            sources: Arc::default(),
        }
    }

    pub fn remember(&self, paths: Vec<PathBuf>) -> SourceId {
        let mut sources = self.sources.lock();
        sources.push(paths);
        SourceId(sources.len() - 1)
    }

    pub fn open_again(&self, SourceId(index): SourceId, reading: Reading) {
        let paths = self.sources.lock().get(index).cloned();
        paths.into_iter().for_each(|paths| self.open(paths, reading));
    }

    /// A folder is taken for pictures unless it holds records, or the screen tells otherwise.
    pub fn open(&self, paths: Vec<PathBuf>, reading: Reading) {
        let opener = self.clone();
        spawn(&self.records.mailbox, move || {
            let is_pictures = |folder| match reading.expected {
                Some(Expected::Pictures) => true,
                Some(Expected::Collection(_)) => false,
                _ => !collection::holds_records(folder),
            };
            let are_of_games = paths.iter().all(|path| has_ending(path, &Format::OF_GAMES));
            match (&paths[..], reading.expected) {
                _ if are_of_games || reading.takes_many_studies() => {
                    opener.open_studies(paths, reading)
                }
                (_, None | Some(Expected::Pictures))
                    if paths.iter().any(|it| has_ending(it, &ENDINGS)) =>
                {
                    opener.pictures.import(paths)
                }
                ([_, _, ..], _)
                    if reading.keeps_variations() && !paths.iter().any(|it| it.is_dir()) =>
                {
                    opener.open_studies(paths, reading)
                }
                ([file], _) | ([file, ..], Some(Expected::Record(_))) if !file.is_dir() => {
                    opener.open_file(file, reading)
                }
                ([folder], _) if is_pictures(folder) => opener.pictures.import(paths),
                _ => opener.gather(paths, reading),
            }
            None
        });
    }

    pub fn gather(&self, paths: Vec<PathBuf>, reading: Reading) {
        if reading.takes_many_studies() {
            return self.open_studies(paths, reading);
        }
        let source = self.remember(paths.clone());
        let work = move |post: Post| {
            let progress = |share| post(Incoming::Import(Import::Loading(share)));
            collection::gather(&paths, reading.decoding, &progress)
                .and_then(|it| post(Incoming::collection(Some(source), it)));
        };
        if let Err(error) = start_import(&self.records, work) {
            let content = Err(FileError::Unreadable(error.to_string()));
            let failure = Import::Loaded { name: String::new(), source: None, content };
            self.records.mailbox.post(Incoming::Import(failure));
        }
    }

    fn open_studies(&self, paths: Vec<PathBuf>, reading: Reading) {
        let report = |count| self.records.mailbox.post(Incoming::Reading(count));
        let (name, content) = match files::read_all(&paths) {
            Ok(files) => {
                let first = paths.first().map(|path| collection::name(path)).unwrap_or_default();
                (first, Opened::read_files(&files, reading, &report))
            }
            Err((path, error)) => (path.display().to_string(), Err(error)),
        };
        let source = Some(self.remember(paths));
        self.records.mailbox.post(Incoming::Import(Import::Loaded { name, source, content }));
    }

    fn open_file(&self, file: &Path, reading: Reading) {
        // A collection may take a while, and then shows its progress.
        let is_expected = matches!(reading.expected, Some(Expected::Collection(_)));
        let is_study = reading.keeps_variations();
        if !is_study && collection::is_record(file) && (is_expected || collection::is_large(file)) {
            return self.gather(vec![file.into()], reading);
        }
        let report = |count| self.records.mailbox.post(Incoming::Reading(count));
        let (name, content) = (file.display().to_string(), files::open(file, reading, &report));
        if matches!(content, Ok(Opened::Records(_))) {
            self.records.stop();
        }
        let source = Some(self.remember(vec![file.into()]));
        self.records.mailbox.post(Incoming::Import(Import::Loaded { name, source, content }));
    }
}
