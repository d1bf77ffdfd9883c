//! Files, read within a limit and written whole or not at all.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use gridhall_app::{FileError, GAMES, Opened};
use gridhall_core::limits;
use gridhall_play::Reading;
use gridhall_storage::Verified;

/// Whether a path stands for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn read_record(path: &Path) -> Result<Verified, FileError> {
    GAMES.catalog.read(&read(path, limits::RECORD_BYTES)?).map_err(FileError::Record)
}

/// A file of any known format, told by what it holds.
pub fn open(path: &Path, reading: Reading) -> Result<Opened, FileError> {
    let bytes = read(path, gridhall_formats::limits::FILE_BYTES)?;
    Opened::read(&crate::collection::name(path), &bytes, reading)
}

/// Stops one byte past `limit`, so that a file that is too large can be told.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let read = || {
        let source: Box<dyn Read> =
            if is_dash(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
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
