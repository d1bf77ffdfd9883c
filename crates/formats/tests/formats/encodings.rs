//! The same names, in every way that they are saved.

use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252,
};
use gridhall_formats::read;

use crate::game;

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

#[test]
fn a_name_reads_right_with_a_true_ca_a_false_one_or_none() {
    for (encoding, label, name) in NAMES {
        for header in
            [&format!("CA[{label}]"), "", "CA[UTF-8]", "CA[ISO-8859-1]", "CA[UTF-16]", "CA[?]"]
        {
            let game = game(saved(encoding, header, name)).unwrap();
            assert_eq!((game.info.black.as_str(), game.moves()), (name, 1), "{label} {header}");
        }
    }
}

#[test]
fn a_byte_order_mark_and_valid_utf8_come_before_the_ca() {
    let text = "(;CA[GB2312]PB[小明];B[cc])";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; _] = [
        text.into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
    ];
    for file in files {
        assert_eq!(game(file).unwrap().info.black, "小明");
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
    let bytes = ["(;PB[小明]PW[舞".as_bytes(), &"者".as_bytes()[..2], b"];B[cc])"].concat();
    let info = game(bytes).unwrap().info;
    assert_eq!([info.black, info.white], ["小明", "舞\u{fffd}"]);
}

#[test]
fn half_a_gbk_character_does_not_swallow_the_next_property() {
    for (next, expected) in
        [("SZ[9]", "9 1 / cc"), ("AB[aa][bb]", "19 1 aa bb / cc"), ("", "19 1 / cc")]
    {
        let bytes =
            [&GBK.encode("(;PB[王小明").0, &b"\xc6]"[..], next.as_bytes(), b";W[cc])"].concat();
        assert_eq!(crate::ending(bytes), expected);
    }
}

#[test]
fn a_gbk_name_that_happens_to_be_valid_utf8_is_still_read_as_gbk() {
    for header in ["", "CA[GB2312]"] {
        let bytes = saved(GBK, header, "时越");
        assert!(str::from_utf8(&bytes).is_ok());
        assert_eq!(game(bytes).unwrap().info.black, "时越");
    }
}

#[test]
fn iso_2022_jp_is_known_by_its_escapes() {
    assert_eq!(
        game(saved(encoding_rs::ISO_2022_JP, "", "井山裕太")).unwrap().info.black,
        "井山裕太"
    );
}

#[test]
fn a_collection_joined_from_files_of_several_encodings_reads_each_in_its_own() {
    let parts =
        [(GBK, "GM[1]", "聂卫平"), (UTF_8, "GM[1]", "山田十"), (EUC_KR, "CA[EUC-KR]", "이세돌")];
    let games =
        read(&parts.map(|(encoding, header, name)| saved(encoding, header, name)).join(&b'\n'));
    let names: Vec<_> = games.unwrap().into_iter().map(|game| game.unwrap().info.black).collect();
    assert_eq!(names, parts.map(|part| part.2));
}
