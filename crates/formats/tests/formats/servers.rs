//! Tygem's GIB and WBaduk's NGF.

use crate::*;

pub const GIB: &str = "\\HS\n\\[GAMEWHITENAME=김바둑 (3단)\\]\n\\[GAMEBLACKNAME=a(b) (1K)\\]\n\
    \\[GAMEDATE=2026- 1- 9-10-00-00\\]\n\\HE\n\\GS\n2 1 0\n4 0 &4\nINI 0 1 3 &4\n\
    STO 0 2 2 15 16\nSKI 0 3\nSTO 0 4 2 0 18\n\\GE\n";
pub const NGF: &str = "Friendly\n9\nwhite fox   7D*\n小明 2K\nsomewhere\n2\n0\n0\n20260109 [10:00]\n5\n\
    White wins\n3\nPMABWBJJB\nPMACBAAAA\nPMADWFFFF\n";

#[test]
fn gib_and_ngf_give_handicap_stones_moves_passes_and_names() {
    for (text, expected, names) in [
        (GIB, "19 3 dd pd dp / pq as", ["a(b)", "김바둑"]),
        (NGF, "9 3 gc cg / ee ai", ["小明", "white fox"]),
    ] {
        let [unix, windows, mac] = ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end));
        for text in [unix, windows, mac, format!("\u{feff}{text}")] {
            let info = game(&text).unwrap().info;
            assert_eq!(ending(&text), expected);
            assert_eq!(([&*info.black, &info.white], &*info.date), (names, "2026-01-09"));
        }
    }
    assert_eq!(game(encoding_rs::EUC_KR.encode(GIB).0), game(GIB));
    assert_eq!(read(GIB.repeat(2).as_bytes()), Ok(vec![game(GIB); 2]));
}

#[test]
fn an_odd_handicap_from_five_has_the_centre() {
    let stones = |count| ending(format!("\\HS\n\\GS\nINI 0 1 {count}\n\\GE"));
    assert_eq!(stones(1), "19 0 /");
    assert_eq!(stones(5), "19 0 dd pd jj dp pp /");
    assert_eq!(stones(6), "19 0 dd pd dj pj dp pp /");
    assert_eq!(stones(9), "19 0 dd jd pd dj jj pj dp jp pp /");
}

#[test]
fn the_older_ngf_header_is_known_by_its_gi() {
    let text =
        "GICup\nGIWu 9p\nGILi 1p\nGI\nGI\nGI2006-9-5\nGI13\nGI0\nGI0\nGI6\nGI1\nPMABBDEED\nGI1\n";
    assert_eq!(ending(text), "13 1 cd /");
    assert_eq!(game(text).unwrap().info.black, "Li");
}

#[test]
fn a_record_that_is_cut_short_or_off_the_board_is_refused() {
    assert_eq!(game(&GIB[..GIB.len() - 4]), Err(Fault::CutShort));
    assert_eq!(game(&NGF[..NGF.len() - 10]), Err(Fault::CutShort));
    let bad_point =
        |after_moves, text: &str| Err(Fault::BadPoint { after_moves, text: text.into() });
    assert_eq!(game(GIB.replace("0 18", "0 19")), bad_point(2, "STO 0 4 2 0 19"));
    assert_eq!(game(NGF.replace("FFFF", "FMMF")), bad_point(2, "PMADWFMMF"));
}
