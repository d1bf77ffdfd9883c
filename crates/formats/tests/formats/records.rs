//! Telling what a file holds.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use gridhall_formats::Collection;

use crate::*;

fn read(bytes: &[u8], expected: Option<GameKind>) -> Result<Option<Records>, Fault> {
    Records::read("a.sgf", bytes, expected, Decoding::default(), &|_| {})
}

#[test]
fn a_record_that_names_no_game_is_of_go_unless_gomoku_is_expected() {
    let gomoku = Some(GameKind::new("gomoku"));
    assert!(matches!(read(b"(;B[hh])", None), Ok(Some(Records::Go(_)))));
    assert!(matches!(read(b"(;B[hh])", gomoku), Ok(Some(Records::Gomoku(_)))));
    assert!(matches!(read(b"(;GM[1]SZ[19];B[hh])", gomoku), Ok(Some(Records::Go(_)))));
    assert!(matches!(read(b"h8 h8", None), Err(Fault::Occupied { .. })));
    assert_eq!([read(b"hello", None), read(b"(;GM[3])", gomoku)], [Ok(None), Ok(None)]);
}

#[test]
fn the_encoding_is_given_where_a_choice_could_matter() {
    for game in ["GM[1]", "GM[4]"] {
        let text = |charset: &str, name: &str| format!("(;{game}CA[{charset}]PB[{name}];B[hh])");
        let utf16 = text("", "a").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let files: [(Vec<u8>, _, _); _] = [
            (text("GBK", "a").into(), None, None),
            (text("", "小明").into(), None, None),
            (text("", "小明").into(), Some(UTF_8), Some(UTF_8)),
            (GBK.encode(&text("GBK", "小明")).0.into(), None, Some(GBK)),
            (utf16, Some(UTF_16LE), Some(UTF_16LE)),
        ];
        for (bytes, chosen, expected) in files {
            let decoding = Decoding { chosen, ..Decoding::default() };
            let used =
                match Records::read("a.sgf", &bytes, None, decoding, &|_| {}).unwrap().unwrap() {
                    Records::Go(collection) => collection.encoding,
                    Records::Gomoku(studies) | Records::GoStudies(studies) => studies.encoding,
                };
            assert_eq!(used, expected);
        }
    }
}

#[test]
fn a_collection_read_with_pauses_is_the_same_and_can_be_stopped() {
    let read = |bytes: &[u8], most_pauses| {
        let (mut collection, mut pauses) = (Collection::default(), 0);
        let pause = async || {
            pauses += 1;
            (pauses <= most_pauses).then_some(())
        };
        let done = pin!(collection.add_with_pauses("a", Ok(bytes), pause))
            .poll(&mut Context::from_waker(Waker::noop()));
        (done == Poll::Ready(Some(()))).then_some((collection, pauses))
    };
    let three = b"(;B[aa])(;SZ[99])(;B[bb])";
    for (bytes, games) in [(&three[..], 3), (b"(;XY[1])", 1), (b"hello", 0), (b"", 0)] {
        let mut at_once = Collection::default();
        at_once.add("a", Ok(bytes));
        assert_eq!(read(bytes, 9), Some((at_once, games)));
    }
    assert_eq!(read(three, 1), None);
}
