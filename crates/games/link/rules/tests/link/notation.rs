//! Board files as people type and save them.

use gridhall_core::Decoding;
use gridhall_link::notation::{Fault, MAX_BYTES, read};

use crate::*;

const CLEAN: &str = "猫 狗 .\n# 狗 猫\n";

fn parsed(bytes: impl AsRef<[u8]>) -> Result<Board, Fault> {
    read(bytes.as_ref(), Decoding::default(), Shift::None, true).map(|typed| typed.board)
}

#[test]
fn every_way_of_typing_or_saving_a_board_reads_like_the_clean_one() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(bytes).collect()
    };
    let variants: [Vec<u8>; _] = [
        CLEAN.into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        format!("\u{feff}{CLEAN}\u{1a}").into(),
        CLEAN.replace(' ', "\t").into(),
        "\n \n 猫   狗 . \n\t\n\n# 狗 猫".into(),
        "猫, 狗, .,\n#,狗,猫\n".into(),
        "猫，狗，。\n＃\u{3000}狗\u{3000}猫".into(),
        ",,\n\"猫\",\"狗\",\n#;狗;猫\n,,\n".into(),
        "猫\t狗\t\n#\t狗\t猫".into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        encoding_rs::GBK.encode(CLEAN).0.into(),
        b"\xe9 \xe8 .\n# \xe8 \xe9".into(),
    ];
    for variant in variants {
        let text = String::from_utf8_lossy(&variant);
        assert_eq!(parsed(&variant), Ok(board("12. #21", Shift::None, true)), "{text:?}");
    }
}

#[test]
fn a_blank_cell_of_a_spreadsheet_is_an_empty_one() {
    for text in ["a,,b\n,,\n,b,a", "a\t\tb\n.\t.\t.\n\tb\ta"] {
        assert_eq!(parsed(text), Ok(board("1.2 ... .21", Shift::None, true)), "{text:?}");
    }
}

#[test]
fn a_blank_first_or_last_row_is_refused_where_a_path_could_need_it() {
    for (text, line) in [(",,,\n1,2,1,2", 1), ("1,2,1,2\n,,,", 2)] {
        let inside = read(text.as_bytes(), Decoding::default(), Shift::None, false);
        assert_eq!(inside, Err(Fault::BlankEdge { line }));
    }
}

#[test]
fn tabs_that_only_line_things_up_make_no_cells() {
    for text in ["\tant\t\tbee\n\tbutterfly\tant", "ant\t\tbee\t\nbutterfly\tant"] {
        assert_eq!(parsed(text), Ok(board("12 31", Shift::None, true)), "{text:?}");
    }
}

#[test]
fn a_printed_board_reads_back() {
    let board = board("12.# 3456 789a", Shift::None, true);
    assert_eq!(parsed(board.to_string()), Ok(board));
}

#[test]
fn a_ragged_row_is_named_by_its_line_in_the_file() {
    let ragged = |line, cells, expected| Err(Fault::Ragged { line, cells, expected });
    assert_eq!(parsed("a b\r\n\r\nb a\r\nc\r\n"), ragged(4, 1, 2));
    assert_eq!(parsed("a b c\nb a\nc c"), ragged(1, 3, 2));
    assert_eq!(parsed("a b\nb a c"), ragged(2, 3, 2));
}

#[test]
fn what_is_no_board_or_too_large_is_refused() {
    let numbers =
        |row: u32| (0..32).map(|col| format!("{} ", 32 * row + col)).collect::<String>() + "\n";
    assert_eq!(parsed(" \n,,\n"), Err(Fault::Empty));
    assert_eq!(parsed(b"\x89PNG\r\n\x1a\n\0"), Err(Fault::NotText));
    assert_eq!(parsed(vec![b'a'; MAX_BYTES + 1]), Err(Fault::TooLarge));
    assert_eq!(parsed("a\n".repeat(33)), Err(Fault::TooManyCells { line: 33 }));
    assert_eq!(parsed("a ".repeat(33)), Err(Fault::TooManyCells { line: 1 }));
    let all_different: String = (0..9).map(numbers).collect();
    assert_eq!(parsed(all_different), Err(Fault::TooManyKinds { line: 8 }));
}
