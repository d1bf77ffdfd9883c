//! The system's file dialogs. These block, so they run on a thread of their own.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gridhall_app::Incoming;
use gridhall_formats::{ENDINGS, OTHER_ENDINGS};
use gridhall_play::{Document, Format, Reading};
use gridhall_storage::{LocalTime, backup};
use rfd::FileDialog;

use crate::files;

/// `rfd` answers a missing dialog as it does a cancelled one, but nobody cancels this fast.
const QUICKEST_CANCEL: Duration = Duration::from_millis(300);

struct NoDialog;

/// `None` if the player cancels.
fn ask<T>(show: impl FnOnce() -> Option<T>) -> Result<Option<T>, NoDialog> {
    let asked = Instant::now();
    match show() {
        None if asked.elapsed() < QUICKEST_CANCEL => Err(NoDialog),
        chosen => Ok(chosen),
    }
}

fn choose<T>(show: impl FnOnce() -> Option<T>, take: impl FnOnce(T)) -> Option<Incoming> {
    ask(show).map(|chosen| chosen.map(take)).err().map(|NoDialog| Incoming::NoFileDialog)
}

/// Opens one dialog.
#[derive(Clone, Default)]
pub struct Dialogs(FileDialog);

impl Dialogs {
    /// A dialog with no parent can be lost behind the window.
    pub fn above(window: &eframe::CreationContext) -> Self {
        Self(FileDialog::new().set_parent(window))
    }

    fn filter(self, kind: &str, endings: &[&str]) -> FileDialog {
        // macOS has no choice of filters, so a file with another ending could not be picked.
        if cfg!(target_os = "macos") {
            return self.0;
        }
        // Some dialogs tell capitals from small letters.
        let both = endings.iter().flat_map(|ending| [ending.to_lowercase(), ending.to_uppercase()]);
        self.0.add_filter(kind, &both.collect::<Vec<_>>()).add_filter("*", &["*"])
    }

    pub fn choose_file(self, kind: &str, take: impl FnOnce(PathBuf)) -> Option<Incoming> {
        let endings =
            [&["json", backup::ENDING][..], &ENDINGS, &OTHER_ENDINGS, &Format::OF_GAMES].concat();
        choose(|| self.filter(kind, &endings).pick_file(), take)
    }

    pub fn choose_files(
        self,
        kind: &str,
        reading: Reading,
        take: impl FnOnce(Vec<PathBuf>),
    ) -> Option<Incoming> {
        let more: &[_] =
            if reading.takes_many_studies() { &["zip", Format::Homework.ending()] } else { &[] };
        choose(|| self.filter(kind, &[&ENDINGS, more].concat()).pick_files(), take)
    }

    pub fn choose_pictures(self, kind: &str, take: impl FnOnce(Vec<PathBuf>)) -> Option<Incoming> {
        choose(|| self.filter(kind, &gridhall_pictures::ENDINGS).pick_files(), take)
    }

    pub fn choose_folder(self, take: impl FnOnce(PathBuf)) -> Option<Incoming> {
        choose(|| self.0.pick_folder(), take)
    }

    /// The first format is offered.
    pub fn save(
        self,
        formats: &[(Format, String)],
        document: &dyn Document,
        now: LocalTime,
        fallback: &Path,
    ) -> Option<Incoming> {
        let usual = formats.first()?.0;
        let name = document.file_name(usual, now);
        let kinds = formats.iter().map(|(format, kind)| (kind.as_str(), format.ending()));
        let path = self.ask_where(&name, &Vec::from_iter(kinds), fallback)?;
        let bytes = document.bytes(Format::of(&path).unwrap_or(usual));
        let written = bytes.map(|it| files::write(&path, &it).map_err(|error| error.to_string()));
        // A page is for printing, which a browser does. If none opens, the player is told where it is.
        if usual == Format::Html && written == Ok(Ok(())) {
            let _ = open::that_detached(&path);
        }
        let path = path.display().to_string();
        Some(match written {
            Ok(result) => Incoming::FileSaved { path, result },
            Err(cause) => Incoming::FileUnfit { path, cause },
        })
    }

    pub fn save_backup(
        self,
        name: &str,
        kind: &str,
        bytes: &[u8],
        fallback: &Path,
    ) -> Option<Incoming> {
        let file = self.ask_where(name, &[(kind, backup::ENDING)], fallback)?;
        let path = file.display().to_string();
        Some(match files::write(&file, bytes) {
            Ok(()) => Incoming::BackupSaved(path),
            Err(error) => Incoming::FileSaved { path, result: Err(error.to_string()) },
        })
    }

    /// Each of the `kinds` is a name and an ending, and the first is offered. On a system with no
    /// dialog, the file goes into the `fallback` folder.
    fn ask_where(self, name: &str, kinds: &[(&str, &str)], fallback: &Path) -> Option<PathBuf> {
        let dialog = self.0.set_file_name(name);
        let dialog =
            kinds.iter().fold(dialog, |dialog, (kind, ending)| dialog.add_filter(*kind, &[ending]));
        match ask(|| dialog.save_file()) {
            // Some dialogs add no ending. The player has agreed to replace only the name as typed.
            Ok(Some(path)) if path.extension().is_none() => {
                Some(path.with_extension(kinds.first()?.1)).filter(|it| !it.exists()).or(Some(path))
            }
            Ok(path) => path,
            Err(NoDialog) => Some(fallback.join(name)),
        }
    }
}
