//! RenLib's libraries.

use super::*;

const HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

/// The root; h8 with a title and a text; a label alone on g9; i9, marked and labelled, with a pass; and h9.
pub fn library() -> Vec<u8> {
    let body = b"\x00\x00\x78\x08T\x08a\r\nb\x00\x00\x67\xc3\x00\x01x\x00\
        \x69\x91\x00\x01AB\x00\x00\x00\x40\x68\x40";
    [HEADER, body].concat()
}

#[test]
fn a_library_is_read_whole_and_written_back_byte_for_byte() {
    let read = study("a", library());
    let sgf = "SZ[15]RU[renju];B[hh]RLTITLE[]LB[gg:x][ig:AB]C[T\na\nb](;W[ig]MA[ig];B[])(;W[hg])";
    assert_eq!(brief(&read), sgf);
    let written = write(&[&study("a", read.to_sgf())], Target::Lib, UTF_8).unwrap();
    assert_eq!((written.bytes, written.losses.len()), (library(), 0));
}

#[test]
fn the_oldest_libraries_have_no_header_and_swedish_comments() {
    assert_eq!(briefs("a.LIB", b"\x78\x60p}\xa1\x00"), ["SZ[15]RU[renju];B[hh]RLTITLE[]C[på!]"]);
}

#[test]
fn a_library_that_is_cut_short_or_newer_says_so() {
    let whole = library();
    for length in (HEADER.len() + 4..whole.len()).step_by(2) {
        let flaws = entries("a", &whole[..length]).unwrap().remove(0).flaws;
        assert!(matches!(flaws[..], [Fault::CutShort | Fault::OpenBranches]), "{length}");
    }
    assert_eq!(entries("a", b"\xffRenLib\xff\x03\x05"), Err(Fault::NewerLibrary([3, 5])));
}

#[test]
fn comments_stay_text_and_what_does_not_fit_is_told() {
    let tree =
        study("a", "(;GM[4]PB[Ann];B[hh]TR[aa]C[花月是黑棋必胜的开局\0x\x08y😀];C[too];W[ii])");
    let written = write(&[&tree], Target::Lib, GBK).unwrap();
    assert_eq!(written.losses, [Loss::Marks, Loss::Properties, Loss::Characters].into());
    let sgf = "SZ[15]RU[renju];B[hh]C[花月是黑棋必胜的开局 x y&#128512;\n\ntoo];W[ii]";
    assert_eq!(briefs("a", written.bytes), [sgf]);
    for unfit in ["(;GM[4];W[hh])", "(;GM[4]AB[aa])", "(;GM[4]SZ[19])", "(;B[aa])"] {
        let written = write(&[&study("a", unfit)], Target::Lib, UTF_8);
        assert_eq!(written.err(), Some(Refusal::Unfit(Target::Lib)));
    }
}

#[test]
fn a_bad_first_line_costs_only_itself_and_a_label_is_never_a_move() {
    let body = b"\x78\x00\x78\xc0\x67\xcb\x00\x01why\x00x\x00\x68\x40";
    let told =
        r#"SZ[15]RU[renju];B[hh]LB[gg:x]C[why];W[hg] but Occupied { number: 2, point: "h8" }"#;
    assert_eq!(briefs("a", [HEADER, body].concat()), [told]);
}
