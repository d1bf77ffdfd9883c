//! Zip and gzip.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn each_file_of_a_zip_is_read_or_named() {
    let bytes = zip(&[
        ("棋/a.txt", b"h8 i9\nh8 g7"),
        ("__MACOSX/._a.txt", b"\0"),
        ("read me", b"Hello"),
        ("b.pos.gz", &gzip(b"\x01\x70")),
    ]);
    let told =
        |entry: Entry| (entry.file.to_string(), entry.number, entry.study.map(|it| it.moves()));
    let expected = [
        ("棋/a.txt".into(), Some(1), Ok(2)),
        ("棋/a.txt".into(), Some(2), Ok(2)),
        ("read me".into(), None, Err(Fault::Unknown)),
        ("b.pos.gz".into(), None, Ok(1)),
    ];
    assert_eq!(entries("a", &bytes).unwrap().into_iter().map(told).collect::<Vec<_>>(), expected);
}

#[test]
fn an_archive_cut_short_gives_its_whole_games() {
    let bytes = zip(&[("a", b"h8"), ("b", b"i9")]);
    assert_eq!(
        briefs("a", &bytes[..bytes.len() - 30]),
        ["SZ[15];B[hh]", "SZ[15];B[ig]", "CutShort"]
    );
    let bytes = gzip(b"(;GM[4];B[hh])");
    assert_eq!(briefs("a", &bytes[..bytes.len() - 4]), ["SZ[15];B[hh]", "CutShort"]);
}

#[test]
fn archives_too_deep_or_too_large_are_refused() {
    let nested = |depth| (0..depth).fold(b"h8".to_vec(), |bytes, _| gzip(&bytes));
    assert_eq!(study("a", nested(limits::ARCHIVES)).moves(), 1);
    assert_eq!(entries("a", nested(limits::ARCHIVES + 1)), Err(Fault::TooManyArchives));
    let bomb = gzip(&[0; 1 << 20]).repeat((limits::FILE_BYTES >> 20) + 1);
    assert_eq!(entries("a", bomb), Err(Fault::TooLarge));
}

#[test]
fn a_zip_of_go_opens_as_a_collection() {
    let bytes = zip(&[("a.sgf", b"(;B[aa])"), ("b.sgf", b"(;B[aa];W[b")]);
    let Ok(Some(Records::Go(games))) =
        Records::read("a", &bytes, None, Decoding::default(), &|_| {})
    else {
        panic!("it is of Go")
    };
    assert_eq!((games.games.len(), games.skipped.len()), (1, 1));
}
