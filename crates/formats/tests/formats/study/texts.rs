//! The formats of sites, contests and servers, and moves as people type them.

use super::*;

pub const PLAYOK: &str = "[Event \"?\"]\n[Black \"a\"]\n[White \"b\"]\n[GameType \"61,13\"]\n\n\
    1. g7 h8 2. a1 white\n3. -- b1 1-0\n";
pub const CONTEST: &str = "{[C5][甲][乙][后手胜][2026.01.05 北京][联赛];B(H,8);W(I,9)}";
pub const XML: &str = r#"<?xml version="1.0"?><database><games>
    <game id="7" tournament="3" rule="1" black="1" white="2" bresult="0.5" alt="h10">
    <move>h8 i9</move><info>a &amp; b</info></game>
    <game><move>h8 h8</move></game><game><board>a1</board></game></games>
    <rules><rule id="1" name="Taraguchi" category="1"/></rules>
    <players><player id="1" name="A" surname="B"/></players>
    <tournaments><tournament id="3" name="Cup" start="2026-01-05"/></tournaments></database>"#;
pub const UGI: &str = "[Header]\nSize=9\nHdcp=2,0.5\nWinner=W,C\nCoordinateType=IGS\nPlayerB=a,2k,,\n\
    [Data]\nCC,B1,0,0\nAA,W1,1,0\nYA,B1,2,0\n[ReviewNode]\nNODE,1,0,0,0\nNODE,2,2,1,1\n  VARIATION,\n\
    NODE,4,1,2,9\n  VARIATIONEND,\nNODE,3,1,10,10\n[ReviewComment]\n.Comment,4\nBetter\n[so]\n";

#[test]
fn typed_moves_may_have_a_title_comments_passes_and_be_links() {
    let two = "SZ[15];B[hh];W[ig]";
    for link in ["https://www.gomocalc.com/#/h8i9", "https://www.playok.com/p/?g=gm+h8i9"] {
        assert_eq!(briefs("a", link), [two]);
    }
    let typed = "Club night, round 2\n\n1. h8 i9\nA good start\n2. pass a1\nh8 i9";
    let first = "SZ[15]GN[Club night, round 2];B[hh];W[ig]C[A good start];B[];W[ao]";
    assert_eq!(briefs("a", typed), [first, two]);
}

#[test]
fn a_slip_among_moves_is_refused_and_prose_is_no_game() {
    let slip = briefs("a", "h8 i9 j10\nk11 ll2 a1");
    assert_eq!(slip, [r#"OffBoard { number: 5, point: "ll2" }"#]);
    for slip in ["h8\ni9\njj10\nk11", "1. h8\n2. i9\n3. j10 good\n4. k11", "h8 centre\ni9 j10 k11"]
    {
        assert!(briefs("a", slip)[0].starts_with("OffBoard"), "{slip}");
    }
    assert_eq!(study("a.pos", "h8/i9 #2 j10").moves(), 3);
    assert_eq!(entries("a", "Paper sizes\nA4"), Err(Fault::Unknown));
}

#[test]
fn playok_and_contests_give_a_game_each() {
    let playok = "SZ[13]RU[standard]FIELD[Black:a][White:b]GN[a – b];B[gg];W[hf];B[am];W[bm]";
    assert_eq!(briefs("a", PLAYOK.repeat(2)), [playok; 2]);
    let contest = "SZ[15]PB[甲]PW[乙]RE[W+]DT[2026.01.05 北京]EV[联赛];B[hh]";
    let file = format!("{}\n{}", CONTEST.replace(");", ")"), &CONTEST[..CONTEST.len() - 3]);
    assert_eq!(briefs("a", file), [format!("{contest};W[ig]"), format!("{contest} but CutShort")]);
}

#[test]
fn xml_joins_its_tables_in_any_order_and_keeps_the_games_before_a_cut() {
    let first = "SZ[15]FIELD[id:7][alt:h10]EV[Cup]DT[2026-01-05]RU[renju (Taraguchi)]PB[A B]PW[2]\
        RE[0]GC[a & b];B[hh];W[ig]";
    assert_eq!(briefs("a", XML), [first, r#"Occupied { number: 2, point: "h8" }"#, "SZ[15];B[ao]"]);
    for end in ["<board>a", "<boa"] {
        let cut = briefs("a", &XML[..XML.find(end).unwrap() + end.len()]);
        assert_eq!((cut.len(), &*cut[2]), (3, "CutShort"));
    }
}

#[test]
fn ugf_has_its_handicap_passes_and_review() {
    let sgf = "SZ[9]HA[2]KM[0.5]RE[W+R]PB[a]BR[2k]AB[cg];W[ai](;B[])(;B[ba]C[Better\n\\[so\\]])";
    assert_eq!(briefs("a", UGI), [sgf]);
    assert_eq!(ending(UGI), "9 2 cg / ai");
}

#[test]
fn what_only_a_servers_header_says_is_kept() {
    let kept = |text: &str| study("a", text).to_sgf();
    assert!(
        kept(crate::servers::GIB).contains("[GAMEBLACKNAME:")
            && kept(crate::servers::NGF).contains("FIELD[1:")
    );
    assert!(kept("Piskvorky 9x9, 0:0, 0\n1,1,67").contains("B[aa]MILLISECONDS[67]"));
}
