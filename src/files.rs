//! Files, read within a limit and written whole or not at all.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use gridhall_app::{FileError, GAMES, Opened};
use gridhall_core::{RecordError, limits};
use gridhall_formats::study::Report;
use gridhall_play::Reading;
use gridhall_storage::Verified;

/// Whether a path stands for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn read_record(path: &Path) -> Result<Verified, FileError> {
    let bytes = read(path, limits::RECORD_BYTES).map_err(|error| match error {
        FileError::TooLarge(_) => FileError::Record(RecordError::TooLarge),
        other => other,
    });
    GAMES.catalog.read(&bytes?).map_err(FileError::Record)
}

/// A file of any known format, told by what it holds.
pub fn open(path: &Path, reading: Reading, report: Report) -> Result<Opened, FileError> {
    // A pipe has no size, and can be read only once.
    if size(path) > 0 {
        FileError::of_size(size(path), &head(path, FileError::HEAD_BYTES)?)?;
    }
    let bytes = read(path, gridhall_formats::limits::FILE_BYTES)?;
    Opened::read_and_report(&crate::collection::name(path), &bytes, reading, report)
}

/// Each with its name.
type Files = Vec<(String, Vec<u8>)>;

/// These files, and the records and decks in these folders. Together they may be as large as one file.
pub fn read_all(paths: &[PathBuf]) -> Result<Files, (PathBuf, FileError)> {
    let (mut files, mut total) = (Vec::new(), 0);
    for path in paths {
        for file in crate::collection::files_in(path).map_err(|error| (path.clone(), error))? {
            total += size(&file);
            FileError::of_size(total, &[]).map_err(|error| (path.clone(), error))?;
            match read(&file, gridhall_formats::limits::FILE_BYTES) {
                Ok(bytes) => files.push((crate::collection::name(&file), bytes)),
                Err(error) => return Err((file, error)),
            }
        }
    }
    Ok(files)
}

/// A file past `limit` is not read at all, and a pipe no further than that.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let bytes = (size(path) <= limit as u64).then(|| head(path, limit + 1)).transpose()?;
    bytes.filter(|bytes| bytes.len() <= limit).ok_or(FileError::TooLarge(limit))
}

/// The size in bytes, or 0 where it cannot be told without reading.
pub fn size(path: &Path) -> u64 {
    if is_dash(path) { 0 } else { path.metadata().map_or(0, |metadata| metadata.len()) }
}

/// No more than the first `count` bytes.
pub fn head(path: &Path, count: usize) -> Result<Vec<u8>, FileError> {
    let read = || {
        let source: Box<dyn Read> =
            if is_dash(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(count as u64).read_to_end(&mut bytes)?;
        io::Result::Ok(bytes)
    };
    read().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => FileError::Missing,
        _ => FileError::Unreadable(error.to_string()),
    })
}

/// Writes beside the file and then renames, so that a failure leaves an older file whole.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let create = |name: &Path| File::create_new(name);
    let mut file = tempfile::Builder::new().make_in(folder.unwrap_or(Path::new(".")), create)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_past_its_limit_is_refused_by_the_limit_of_its_kind() {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(b" {").unwrap();
        assert_eq!(read(file.path(), 2), Ok(b" {".into()));
        file.as_file().set_len(300 << 20).unwrap();
        assert_eq!(read(file.path(), 1 << 20), Err(FileError::TooLarge(1 << 20)));
        let as_record = FileError::Record(RecordError::TooLarge);
        assert_eq!(open(file.path(), Reading::default(), &|_| {}), Err(as_record));
    }
}
