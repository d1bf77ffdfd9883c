//! Tells a file's format, and gathers its studies.

use std::sync::Arc;

use flate2::read::MultiGzDecoder;
use gridhall_core::{Decoded, Decoding, Encoding};
use lz4_flex::frame::FrameDecoder;

use super::archive::{GZIP, LZ4, Member, Room, Unpacked, ZIP};
use super::builder::weight_of;
use super::{Builder, Kind, Study};
use crate::gomoku::{TextFormat, pos, renlib, yixin_db};
use crate::{Fault, gib, limits, ngf, sgf, trimmed, ugf};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry<S = Study> {
    /// The file's name, or its path within an archive.
    pub file: Arc<str>,
    /// The game's number from 1, if the file has several.
    pub number: Option<usize>,
    pub study: Result<S, Fault>,
    /// The causes for which parts of the study were left out.
    pub flaws: Vec<Fault>,
}

/// All that a file holds, in order. A game that cannot be read does not stop the others.
#[derive(Clone, Debug, PartialEq)]
pub struct Studies<S = Study> {
    /// There is at least one.
    pub entries: Vec<Entry<S>>,
    /// The encoding used, as in [`Collection::encoding`](crate::Collection::encoding).
    pub encoding: Option<&'static Encoding>,
}

impl Studies {
    /// `expected` is the kind of a record that names neither its game nor its size. Only `.pos` and `.db`
    /// are told by their `name`.
    pub fn read(
        name: &str,
        bytes: &[u8],
        expected: Kind,
        decoding: Decoding,
    ) -> Result<Self, Fault> {
        Self::read_and_report(name, bytes, expected, decoding, &|_| {})
    }

    pub fn read_and_report(
        name: &str,
        bytes: &[u8],
        expected: Kind,
        decoding: Decoding,
        report: Report,
    ) -> Result<Self, Fault> {
        Self::read_as(name, bytes, expected, decoding, keep_whole, report)
    }

    /// Several files, each with its name, as if they were in one archive.
    pub fn read_files(
        files: &[(String, Vec<u8>)],
        expected: Kind,
        decoding: Decoding,
        report: Report,
    ) -> Result<Self, Fault> {
        let mut reader = Reader::new(expected, decoding, keep_whole, report);
        for (name, bytes) in files {
            let name = &name.as_str().into();
            let read = reader.file(name, bytes, 0);
            reader.go_on_after(name, read)?;
        }
        reader.finish()
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Study> {
        self.entries.iter().flat_map(|entry| &entry.study).filter(move |study| study.kind == kind)
    }
}

/// Is told now and then how many games have been read.
pub type Report<'a> = &'a dyn Fn(usize);

const GAMES_A_REPORT: usize = 500;

/// Gives what is kept of a study, after what that counts for against [`limits::NODES`].
type Keep<S> = fn(Study) -> (usize, S);

fn keep_whole(study: Study) -> (usize, Study) {
    (weight_of(&study.tree), study)
}

impl<S> Studies<S> {
    pub(crate) fn read_as(
        name: &str,
        bytes: &[u8],
        expected: Kind,
        decoding: Decoding,
        keep: Keep<S>,
        report: Report,
    ) -> Result<Self, Fault> {
        let mut reader = Reader::new(expected, decoding, keep, report);
        reader.file(&name.into(), bytes, 0)?;
        reader.finish()
    }
}

#[derive(Clone, Copy)]
enum Binary {
    Zip,
    Gzip,
    /// Only Yixin's positions are packed so.
    Lz4,
    RenLib,
    Pos,
    YixinDb,
}

impl Binary {
    fn of(name: &str, bytes: &[u8]) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let has_ending = |ending| name.trim_end_matches(".gz").ends_with(ending);
        match bytes {
            [] => None,
            _ if bytes.starts_with(ZIP) => Some(Self::Zip),
            _ if bytes.starts_with(GZIP) && !name.ends_with(".pos") => Some(Self::Gzip),
            _ if bytes.starts_with(LZ4) => Some(Self::Lz4),
            _ if renlib::is_library(bytes, has_ending(".lib")) => Some(Self::RenLib),
            _ if has_ending(".pos") && pos::fits(bytes) => Some(Self::Pos),
            _ if has_ending(".db") && yixin_db::fits(bytes) => Some(Self::YixinDb),
            _ => None,
        }
    }
}

pub fn is_binary(name: &str, bytes: &[u8]) -> bool {
    Binary::of(name, bytes).is_some()
}

struct Reader<'a, S> {
    studies: Studies<S>,
    keep: Keep<S>,
    report: Report<'a>,
    expected: Kind,
    decoding: Decoding,
    room: Room,
    weight: usize,
}

impl<'a, S> Reader<'a, S> {
    fn new(expected: Kind, decoding: Decoding, keep: Keep<S>, report: Report<'a>) -> Self {
        let studies = Studies { entries: Vec::new(), encoding: None };
        Self { studies, keep, report, expected, decoding, room: Room::default(), weight: 0 }
    }

    fn finish(self) -> Result<Studies<S>, Fault> {
        (!self.studies.entries.is_empty()).then_some(self.studies).ok_or(Fault::Empty)
    }

    /// One file among several that cannot be read costs only itself.
    fn go_on_after(&mut self, name: &Arc<str>, read: Result<(), Fault>) -> Result<(), Fault> {
        match read {
            Err(fault) if !fault.is_limit_of_file() => self.add(name, Err(fault)),
            read => read,
        }
    }

    /// `depth` is the number of archives around the file.
    fn file(&mut self, name: &Arc<str>, bytes: &[u8], depth: usize) -> Result<(), Fault> {
        let first = self.studies.entries.len();
        match Binary::of(name, bytes) {
            Some(Binary::Zip | Binary::Gzip) if depth == limits::ARCHIVES => {
                return Err(Fault::TooManyArchives);
            }
            Some(Binary::Zip) => return self.zip(name, bytes, depth),
            Some(Binary::Gzip) => {
                let content = self.room.unpack(MultiGzDecoder::new(bytes))?;
                return self.unpacked(name, content, |it, bytes| it.file(name, bytes, depth + 1));
            }
            Some(Binary::Lz4) => {
                let content = self.room.unpack(FrameDecoder::new(bytes))?;
                self.unpacked(name, content, |it, bytes| it.positions(name, bytes))?;
            }
            Some(Binary::YixinDb) => self.positions(name, bytes)?,
            Some(Binary::Pos) => self.add(name, Ok(pos::read(bytes)))?,
            Some(Binary::RenLib) => {
                let (library, encoding) = renlib::read(bytes, self.decoding)?;
                self.studies.encoding = self.studies.encoding.or(encoding);
                self.add(name, Ok(library))?;
            }
            None => self.text(name, &crate::decode(bytes, self.decoding)?)?,
        }
        if let entries @ [_, _, ..] = &mut self.studies.entries[first..] {
            entries.iter_mut().zip(1..).for_each(|(entry, number)| entry.number = Some(number));
        }
        Ok(())
    }

    fn zip(&mut self, name: &Arc<str>, bytes: &[u8], depth: usize) -> Result<(), Fault> {
        let (members, fault) = self.room.unzip(bytes)?;
        let names = members.iter().map(|member| &member.name[..]);
        let encoding = self.decoding.of_parts(names).unwrap_or(encoding_rs::UTF_8);
        for Member { name, content } in members {
            let name = &encoding.decode_without_bom_handling(&name).0.into();
            let read = self.unpacked(name, content, |it, bytes| it.file(name, bytes, depth + 1));
            self.go_on_after(name, read)?;
        }
        fault.map_or(Ok(()), |fault| self.add(name, Err(fault)))
    }

    /// What is whole of a damaged archive is read, and the damage is told after it.
    fn unpacked(
        &mut self,
        name: &Arc<str>,
        Unpacked { bytes, fault }: Unpacked,
        read: impl FnOnce(&mut Self, &[u8]) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        match (read(self, &bytes), fault) {
            (Err(limit), _) if limit.is_limit_of_file() => Err(limit),
            (Err(_), Some(fault)) => Err(fault),
            (Ok(()), Some(fault)) => self.add(name, Err(fault)),
            (read, None) => read,
        }
    }

    fn positions(&mut self, name: &Arc<str>, bytes: &[u8]) -> Result<(), Fault> {
        let (trees, encoding) = yixin_db::read(bytes, self.decoding)?;
        self.studies.encoding = self.studies.encoding.or(encoding);
        trees.into_iter().try_for_each(|tree| self.add(name, Ok(tree)))
    }

    fn text(&mut self, name: &Arc<str>, decoded: &Decoded) -> Result<(), Fault> {
        self.studies.encoding = self.studies.encoding.or(decoded.encoding);
        let (text, expected) = (trimmed(&decoded.text), self.expected);
        let add = &mut |study| self.add(name, study);
        if let Some(format) = TextFormat::of(text) {
            return format.read(text, add);
        } else if ugf::is_ugf(text) {
            return add(ugf::read(text));
        } else if gib::is_gib(text) {
            return gib::studies(text)?.try_for_each(add);
        } else if ngf::is_ngf(&decoded.text) {
            return add(ngf::study(&decoded.text));
        } else if text.is_empty() {
            return Err(Fault::Empty);
        }
        match sgf::studies(decoded, expected).try_for_each(|study| add(study?)) {
            Err(Fault::NotARecord) if TextFormat::is_moves(text) => {
                TextFormat::Moves.read(text, add)
            }
            Err(Fault::NotARecord) => Err(Fault::Unknown),
            read => read,
        }
    }

    fn add(&mut self, name: &Arc<str>, study: Result<Builder, Fault>) -> Result<(), Fault> {
        let mut keep = |finished| {
            let (study, flaws) = match finished {
                Ok((study, flaws)) => {
                    let (weight, kept) = (self.keep)(study);
                    self.weight += weight;
                    (Ok(kept), flaws)
                }
                Err(fault) => (Err(fault), Vec::new()),
            };
            self.studies.entries.push(Entry { file: Arc::clone(name), number: None, study, flaws });
            if self.studies.entries.len().is_multiple_of(GAMES_A_REPORT) {
                (self.report)(self.studies.entries.len());
            }
            match self.studies.entries.len() {
                count if count > limits::GAMES => Err(Fault::TooManyGames),
                _ if self.weight > limits::NODES => Err(Fault::TooManyNodes),
                _ => Ok(()),
            }
        };
        match study {
            Ok(builder) => builder.finish(keep),
            Err(fault) => keep(Err(fault)),
        }
    }
}
