//! Zip, gzip and LZ4, unpacked within a limit.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;
use zip::read::{ZipFile, read_zipfile_from_stream};

use crate::{Fault, limits};

pub const GZIP: &[u8] = b"\x1f\x8b";
pub const LZ4: &[u8] = b"\x04\x22\x4d\x18";
pub const ZIP: &[u8] = b"PK\x03\x04";

/// How many more bytes may be unpacked.
pub struct Room(usize);

impl Default for Room {
    fn default() -> Self {
        Self(limits::FILE_BYTES)
    }
}

/// What could be unpacked, and why there is no more.
#[derive(Default)]
pub struct Unpacked {
    pub bytes: Vec<u8>,
    pub fault: Option<Fault>,
}

/// A file in a zip.
pub struct Member {
    pub name: Vec<u8>,
    pub content: Unpacked,
}

impl Room {
    pub fn unpack(&mut self, source: impl Read) -> Result<Unpacked, Fault> {
        let mut bytes = Vec::new();
        let read = source.take(self.0 as u64 + 1).read_to_end(&mut bytes);
        self.0 = self.0.checked_sub(bytes.len()).ok_or(Fault::TooLarge)?;
        let fault = read.err().map(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => Fault::CutShort,
            _ => Fault::damaged(error),
        });
        Ok(Unpacked { bytes, fault })
    }

    /// `None` for a folder, and for what a system hides among the files.
    fn member(&mut self, mut file: ZipFile<impl Read>) -> Result<Option<Member>, Fault> {
        let name = file.name_raw().to_vec();
        let is_hidden = |part: &[u8]| part == b"__MACOSX" || part == b".DS_Store";
        let is_wanted = !file.is_dir() && !name.split(|&byte| byte == b'/').any(is_hidden);
        // A stream unpacks even what is passed over, so that has to count too.
        let content = self.unpack(&mut file)?;
        Ok(is_wanted.then_some(Member { name, content }))
    }

    /// The files of a zip, and the fault if its end is missing.
    pub fn unzip(&mut self, bytes: &[u8]) -> Result<(Vec<Member>, Option<Fault>), Fault> {
        let mut members = Vec::new();
        let Ok(mut zip) = ZipArchive::new(Cursor::new(bytes)) else {
            // The list of files stands last. Without it they are taken in turn, as far as they go.
            let mut rest = bytes;
            while let Ok(Some(file)) = read_zipfile_from_stream(&mut rest) {
                members.extend(self.member(file)?);
                (members.len() <= limits::GAMES).then_some(()).ok_or(Fault::TooManyGames)?;
            }
            return Ok((members, Some(Fault::CutShort)));
        };
        if zip.len() > limits::GAMES {
            return Err(Fault::TooManyGames);
        }
        for index in 0..zip.len() {
            let fault = match zip.by_index(index) {
                Ok(file) => {
                    members.extend(self.member(file)?);
                    continue;
                }
                Err(error) => Some(Fault::damaged(error)),
            };
            let name = zip.by_index_raw(index).map(|file| file.name_raw().to_vec());
            let content = Unpacked { fault, ..Unpacked::default() };
            members.push(Member { name: name.unwrap_or_default(), content });
        }
        Ok((members, None))
    }
}
