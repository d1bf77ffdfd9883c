//! The same names, in every way that they are saved.

use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use gridhall_formats::read;

use crate::*;

const NAMES: [(&Encoding, &str, &str); 13] = [
    (UTF_8, "UTF-8", "Zoë"),
    (UTF_8, "utf8", "山田十"),
    (SHIFT_JIS, "Shift_JIS", "山田十"),
    (SHIFT_JIS, "CP932", "ゾゾ能代"),
    (EUC_JP, "EUC-JP", "井山裕太"),
    (GBK, "GB2312", "白"),
    (GBK, "cp936", "聂卫平"),
    (GBK, "GB18030", "绝艺"),
    (BIG5, "Big5", "許皓鋐"),
    (EUC_KR, "CP949", "이세돌"),
    (WINDOWS_1252, "ISO-8859-1", "José Müller"),
    (WINDOWS_1252, "ISO8859-1", "Zoë"),
    (WINDOWS_1251, "Windows-1251", "Александр Динерштейн"),
];

fn saved(encoding: &'static Encoding, header: &str, name: &str) -> Vec<u8> {
    encoding.encode(&format!("(;{header}PB[{name}];B[cc])")).0.into()
}

/// A game of a file, in the encoding that the player has picked, if any.
fn game_in(chosen: Option<&'static Encoding>, bytes: &[u8], index: usize) -> Game {
    read(bytes, Decoding { chosen, ..Decoding::default() }).unwrap().remove(index).unwrap()
}

#[test]
fn a_name_reads_right_with_a_true_ca_or_else_in_the_chosen_encoding() {
    for (encoding, label, name) in NAMES {
        let true_ca = format!("CA[{label}]");
        for header in [&true_ca, "", "CA[UTF-8]", "CA[ISO-8859-1]", "CA[UTF-16]", "CA[?]"] {
            let chosen = (header != true_ca).then_some(encoding);
            let game = game_in(chosen, &saved(encoding, header, name), 0);
            assert_eq!((game.info.black.as_str(), game.moves()), (name, 1), "{label} {header}");
        }
    }
}

#[test]
fn a_missing_or_impossible_ca_leaves_it_to_the_detector() {
    for (encoding, name) in [(UTF_8, "Zoë"), (GBK, "聂卫平"), (EUC_KR, "이세돌")] {
        for header in ["", "CA[UTF-8]", "CA[UTF-16]", "CA[?]"] {
            assert_eq!(game(saved(encoding, header, name)).unwrap().info.black, name, "{header}");
        }
    }
}

#[test]
fn the_chinese_hint_settles_a_name_that_is_too_short_to_tell() {
    let decoding = Decoding { chosen: None, prefers_chinese: true };
    let game = read(&saved(GBK, "", "绝艺"), decoding).unwrap().remove(0).unwrap();
    assert_eq!(game.info.black, "绝艺");
}

#[test]
fn a_byte_order_mark_and_then_the_choice_come_before_the_ca() {
    let text = "(;CA[GB2312]PB[小明];B[cc])";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let files: [(Vec<u8>, _); _] = [
        (text.into(), Some(UTF_8)),
        (marked.clone().into(), None),
        (marked.clone().into(), Some(BIG5)),
        (utf16(&marked, u16::to_le_bytes), None),
        (utf16(&marked, u16::to_be_bytes), None),
        (utf16(text, u16::to_le_bytes), Some(UTF_16LE)),
    ];
    for (file, chosen) in files {
        assert_eq!(game_in(chosen, &file, 0).info.black, "小明");
    }
}

#[test]
fn gbk_that_first_comes_after_the_twentieth_move_hides_no_move() {
    // The second bytes of these two are `]` and `\`.
    let text = format!("(;SZ[19]{};B[aa]C[黑棋好手廬運];W[bb])", ";B[];W[]".repeat(10));
    let bytes = GBK.encode(&text).0;
    assert!(bytes.windows(2).any(|pair| pair == b"\\]"));
    assert_eq!(crate::ending(bytes), "19 22 aa / bb");
}

#[test]
fn a_name_cut_in_the_middle_of_a_character_does_not_spoil_the_other() {
    for (header, chosen) in [("CA[UTF-8]", None), ("", Some(UTF_8))] {
        let start = format!("(;{header}PB[小明]PW[舞");
        let bytes = [start.as_bytes(), &"者".as_bytes()[..2], b"];B[cc])"].concat();
        let info = game_in(chosen, &bytes, 0).info;
        assert_eq!([info.black, info.white], ["小明", "舞\u{fffd}"]);
    }
}

#[test]
fn half_a_gbk_character_does_not_swallow_the_next_property() {
    let cases = [("SZ[9]", "9 1 / cc"), ("AB[aa][bb]", "19 1 aa bb / cc"), ("", "19 1 / cc")];
    let start = GBK.encode("(;PB[王小明").0;
    for (next, expected) in cases {
        let bytes = [&start, &b"\xc6]"[..], next.as_bytes(), b";W[cc])"].concat();
        assert_eq!(crate::ending(bytes), expected);
    }
}

#[test]
fn a_gbk_name_that_happens_to_be_valid_utf8_is_still_read_as_gbk() {
    for (header, chosen) in [("", Some(GBK)), ("CA[GB2312]", None)] {
        let bytes = saved(GBK, header, "时越");
        assert!(str::from_utf8(&bytes).is_ok());
        assert_eq!(game_in(chosen, &bytes, 0).info.black, "时越");
    }
}

#[test]
fn iso_2022_jp_is_known_by_its_escapes() {
    let bytes = saved(encoding_rs::ISO_2022_JP, "", "井山裕太");
    assert_eq!(game(bytes).unwrap().info.black, "井山裕太");
}

#[test]
fn a_collection_joined_from_files_of_several_encodings_reads_each_when_its_own_is_chosen() {
    let parts =
        [(GBK, "GM[1]", "聂卫平"), (UTF_8, "GM[1]", "山田十"), (EUC_KR, "CA[EUC-KR]", "이세돌")];
    let bytes = parts.map(|(encoding, header, name)| saved(encoding, header, name)).join(&b'\n');
    let names = [0, 1, 2].map(|index| game_in(Some(parts[index].0), &bytes, index).info.black);
    assert_eq!(names, parts.map(|part| part.2));
}
