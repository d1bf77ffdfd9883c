//! Yixin's games and its sets of positions.

use std::io::Write;

use lz4_flex::frame::FrameEncoder;

use super::*;

/// Each record is its stones, Black's first, and its value.
fn database(records: &[(&[u8], &[u8])]) -> Vec<u8> {
    let mut bytes = (records.len() as u32).to_le_bytes().to_vec();
    for &(stones, value) in records {
        for part in [&[&[2, 15, 15], stones].concat(), value] {
            bytes.extend((part.len() as u16).to_le_bytes().iter().chain(part));
        }
    }
    bytes
}

/// The third position is stored mirrored, and the last has no parent.
pub fn positions() -> Vec<u8> {
    database(&[
        (&[7, 7, 8, 6], b"\xff\0\0\0\0@BTXT@95A\n\x08one\x08two"),
        (&[7, 7], b""),
        (&[7, 7, 4, 6, 6, 6], b"w\x10\0\x33\0@BTXT@36B"),
        (&[0, 0, 255, 255], b""),
    ])
}

#[test]
fn positions_become_a_tree_in_one_orientation() {
    let sgf =
        "SZ[15]RU[renju](;B[hh];W[ig]LB[jf:A]C[one\ntwo];B[kg]LB[lg:B]YXDB[w,16,12,3])(;B[aa];W[])";
    // The stones lie on a diagonal, so the third may be on either side of it.
    let mirrored = sgf.replace("B[kg]LB[lg", "B[ie]LB[id");
    let mut packer = FrameEncoder::new(Vec::new());
    packer.write_all(&positions()).unwrap();
    for read in [study("a.db", positions()), study("-", packer.finish().unwrap())] {
        assert!([sgf, &mirrored].contains(&&*brief(&read)), "{}", brief(&read));
    }
}

#[test]
fn a_bad_or_missing_position_is_told() {
    let bytes = database(&[(&[7, 7], b""), (&[7, 15], b""), (&[1, 1], b"w")]);
    let told = "SZ[15]RU[renju];B[hh] but BadPositions(1) but CutShort";
    assert_eq!(briefs("a.db", &bytes[..bytes.len() - 1]), [told]);
    assert_eq!(entries("a.db", b"SQLite format 3\0"), Err(Fault::Unknown));
}

#[test]
fn pos_and_sav_count_rows_from_the_top() {
    assert_eq!(briefs("a.pos", b"\x03\x70\xf0\x01"), ["SZ[15];B[hh];W[];B[ba]"]);
    assert_eq!(briefs("a.pos", b"\x03\x70"), ["SZ[15];B[hh] but CutShort"]);
    assert_eq!(briefs("a", "15\r\n15\r\n2\r\n7 7\r\n0 1\r\n"), ["SZ[15];B[hh];W[ba]"]);
    assert_eq!(briefs("a", "15\n15\n2\n7 7\n0"), ["SZ[15];B[hh] but CutShort"]);
}
