//! Gathers a collection of records from files and folders.

use std::path::{Path, PathBuf};

use gridhall_app::{FileError, has_ending};
use gridhall_core::Decoding;
use gridhall_formats::{Collection, ENDINGS, Fault, Skip, is_collection, limits};
use gridhall_play::Format;
use walkdir::{DirEntry, WalkDir};

use crate::files;

/// How far into a folder one looks to tell what it holds.
const ENTRIES_SAMPLED: usize = 5_000;

/// A folder and its subfolders, in the order of their names, without what is hidden.
fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let is_hidden = |entry: &DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    entries.filter_entry(move |entry| entry.depth() == 0 || !is_hidden(entry))
}

/// A pipe or a device is no file, and reading one might never end.
pub fn is_record(path: &Path) -> bool {
    has_ending(path, &ENDINGS) && path.is_file()
}

/// Whether a file is a collection that takes a while to read.
pub fn is_large(file: &Path) -> bool {
    const SMALL: usize = 1 << 20;
    files::size(file) > SMALL as u64 && files::head(file, SMALL).is_ok_and(|it| is_collection(&it))
}

pub fn holds_records(folder: &Path) -> bool {
    walk(folder).take(ENTRIES_SAMPLED).flatten().any(|entry| is_record(entry.path()))
}

/// A folder's records and decks, or else the file itself.
pub fn files_in(path: &Path) -> Result<Vec<PathBuf>, FileError> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    for (count, entry) in walk(path).enumerate() {
        let file = entry.map_err(|error| FileError::Unreadable(error.to_string()))?.into_path();
        (count < limits::LISTED).then_some(()).ok_or(FileError::Foreign(Fault::TooManyGames))?;
        if is_record(&file) || has_ending(&file, &Format::OF_GAMES) && file.is_file() {
            files.push(file);
        }
    }
    (!files.is_empty()).then_some(files).ok_or(FileError::EmptyFolder)
}

pub fn name(path: &Path) -> String {
    path.file_name().map_or(path.to_string_lossy(), |name| name.to_string_lossy()).into_owned()
}

/// Gets the share of an import that is done, and gives `None` to stop it.
pub type Progress<'a> = &'a dyn Fn(f32) -> Option<()>;

pub fn gather(paths: &[PathBuf], decoding: Decoding, progress: Progress) -> Option<Collection> {
    progress(0.0)?;
    let (mut collection, mut found) = (Collection::new(decoding), Vec::new());
    for path in paths {
        if path.is_dir() {
            list(path, &mut found, &mut collection);
        } else {
            found.push((name(path), path.clone()));
        }
    }
    for (index, (name, path)) in found.iter().enumerate() {
        if !collection.has_room() {
            collection.is_full = true;
            break;
        }
        if index % found.len().div_ceil(100) == 0 {
            progress(index as f32 / found.len() as f32)?;
        }
        let bytes = files::read(path, limits::FILE_BYTES).map_err(|error| match error {
            FileError::Unreadable(cause) => Skip::Unreadable(cause),
            FileError::TooLarge(_) => Skip::Fault(Fault::TooLarge),
            _ => Skip::Missing,
        });
        collection.add(name, bytes.as_deref().map_err(Clone::clone));
    }
    Some(collection)
}

/// Each record goes by its path within the folder.
fn list(folder: &Path, found: &mut Vec<(String, PathBuf)>, collection: &mut Collection) {
    let within = |path: &Path| match path.strip_prefix(folder) {
        Ok(inner) if inner != Path::new("") => inner.display().to_string(),
        _ => name(path),
    };
    let mut entries = walk(folder);
    for entry in entries.by_ref().take(limits::LISTED) {
        match entry {
            Ok(it) if is_record(it.path()) => found.push((within(it.path()), it.into_path())),
            Ok(_) => {}
            Err(error) => {
                let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                let name = within(error.path().unwrap_or(folder));
                collection.add(&name, Err(Skip::Unreadable(cause)));
            }
        }
    }
    collection.is_full |= entries.next().is_some();
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    fn folder() -> TempDir {
        let folder = TempDir::with_prefix("棋谱").unwrap();
        fs::create_dir_all(folder.path().join("b/.git")).unwrap();
        for (name, text) in [
            ("a.SGF", "(;B[aa])(;GM[4];B[aa])"),
            ("b/cut.sgf", "(;B[aa];W[b"),
            ("b/whole.sgf", "(;B[cc])"),
            ("b/.git/hidden.sgf", "(;B[dd])"),
            ("notes.txt", "(;B[ee])"),
        ] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        folder
    }

    #[test]
    fn one_bad_file_does_not_stop_a_folder_and_is_named_with_its_cause() {
        let folder = folder();
        let paths = [folder.path().into(), "absent.sgf".into()];
        let collection = gather(&paths, Decoding::default(), &|_| Some(())).unwrap();
        let in_b = |name| Path::new("b").join(name).display().to_string();
        let names: Vec<_> = collection.games.iter().map(|entry| entry.file.to_string()).collect();
        assert_eq!(names, ["a.SGF".into(), in_b("whole.sgf")]);
        let skipped = [
            ("a.SGF".into(), Some(2), Skip::Fault(Fault::NotGo)),
            (in_b("cut.sgf").into(), None, Skip::Fault(Fault::CutShort)),
            ("absent.sgf".into(), None, Skip::Missing),
        ];
        assert_eq!(collection.skipped, skipped);
        assert!(holds_records(folder.path()) && !holds_records(TempDir::new().unwrap().path()));
    }

    #[test]
    fn an_import_can_be_stopped_on_its_way() {
        let until_half = |share| (share < 0.5).then_some(());
        assert_eq!(gather(&[folder().path().into()], Decoding::default(), &until_half), None);
    }
}
