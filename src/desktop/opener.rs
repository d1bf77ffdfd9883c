//! Takes what the player chooses, drops or pastes to the reader that it is meant for.

use std::path::{Path, PathBuf};

use gridhall_app::{Expected, FileError, GoRecords, Incoming, Opened};

use super::errand::{Errand, Post};
use super::pictures::Importer;
use super::platform::Mailbox;
use crate::{files, go_files};

#[derive(Clone)]
pub struct Opener {
    pub pictures: Importer,
    pub go_records: Errand,
}

impl Opener {
    pub fn new(mailbox: &Mailbox, data_folder: &Path) -> Self {
        Self {
            pictures: Importer::start(mailbox.clone(), data_folder),
            go_records: Errand::new(mailbox.clone(), Expected::GoRecords),
        }
    }

    /// A folder is taken for pictures unless it holds Go records, or the screen tells otherwise.
    pub fn open(&self, paths: Vec<PathBuf>, expected: Option<Expected>) {
        let opener = self.clone();
        self.go_records.mailbox.spawn(move || {
            let is_pictures = |folder| {
                expected.filter(|&kind| kind != Expected::Gomoku).map_or_else(
                    || !go_files::holds_records(folder),
                    |kind| kind == Expected::Pictures,
                )
            };
            match &paths[..] {
                [file] if !file.is_dir() => opener.open_file(file.clone(), expected),
                [file, ..] if expected == Some(Expected::Gomoku) && !file.is_dir() => {
                    opener.open_file(file.clone(), expected);
                }
                [folder] if is_pictures(folder) => opener.pictures.import(folder.clone()),
                _ => opener.gather(paths),
            }
            None
        });
    }

    pub fn gather(&self, paths: Vec<PathBuf>) {
        self.start(move |post| {
            let post = |news| post(Incoming::GoRecords(news));
            let shelf = go_files::gather(&paths, |share| post(GoRecords::Loading(share)));
            shelf.and_then(|shelf| post(GoRecords::Loaded(shelf)));
        });
    }

    pub fn read_text(&self, name: String, text: String) {
        self.start(move |post| _ = post(Incoming::go_text(&name, &text)));
    }

    pub fn read_any_text(&self, name: String, text: String, expected: Option<Expected>) {
        self.go_records.mailbox.spawn(move || Some(Incoming::any_text(name, &text, expected)));
    }

    fn open_file(&self, file: PathBuf, expected: Option<Expected>) {
        // A collection of Go games may take a while, and then shows its progress.
        let is_go =
            || expected == Some(Expected::GoRecords) || !go_files::is_small_or_gomoku(&file);
        if go_files::is_record(&file) && is_go() {
            return self.gather(vec![file]);
        }
        let (path, game) = (file.display().to_string(), files::open(&file, expected));
        if matches!(game, Ok(Opened::GoRecords(_))) {
            self.go_records.stop();
        }
        self.go_records.mailbox.post(Incoming::FileOpened { path, game });
    }

    fn start(&self, work: impl FnOnce(Post) + Send + 'static) {
        if let Err(error) = self.go_records.start(work) {
            let game = Err(FileError::Unreadable(error.to_string()));
            self.go_records.mailbox.post(Incoming::FileOpened { path: String::new(), game });
        }
    }
}
