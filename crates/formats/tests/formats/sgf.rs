//! SGF as servers and editors write it.

use crate::*;

#[test]
fn set_up_stones_are_read_in_every_form() {
    for (text, expected) in [
        ("(;SZ[9]AB[cc]AB[gg])", "9 0 cc gg /"),
        ("(;SZ[9]AB[bb:cd])", "9 0 bb cb bc cc bd cd /"),
        ("(;AB[cb:bb]\r\n [aa] AW[dd][] SZ[9];AE[bb];AW[aa])", "9 0 cb / aa dd"),
        ("(;AB[aa,bb],[cc]\u{3000}[dd]C[黑先\\]AW[ee];B[tt]W[tt])", "19 1 aa bb cc dd / ee"),
        ("(;SZ[9]HA[0];B[cc];B[gg];W[ee])", "9 3 cc gg / ee"),
    ] {
        assert_eq!(ending(text), expected, "{text}");
    }
}

#[test]
fn faults_of_syntax_that_programs_make_lose_no_move() {
    for text in [
        "(PB[a];B[cc])",
        "Sent 9:00 (UTC) (;SiZe[19];Black[cc];)",
        "(;US[ann[2k]];B[cc])",
        r"(;C[x\\];B[cc])",
        r"(;C[C:\games\];B[cc])",
        r"(;GM[01]\r\nSZ[19]\r\n;B[cc]B[cc]\r\n)",
        "(;GaMe[1]SiZe [19]PlayerBlack [x];Black [cc])",
        "(;C[正解;W[dd];B[cc]C[see ;W[dd\\];W[ee])",
        "(;C[bob [2k]: hi :)\nTOM[3k]: yo\n];B[cc])",
        "(;C[(see [1]); ok];B[cc])",
        "(;GM[1]))C[x] ;B[cc])",
        "(;B[cc]AE[cc])",
        "(;PL[X]MULTIGOGM[1];B[cc])",
        "(;C[ann [2k]: nice (really); see :) ok\nBob [3k]: thanks];B[cc])",
        "(;C[(as in [1]) and so on];B[cc])",
        r"(;C[a \] ;W[dd\]];B[cc])",
        "(see [1]) (;-) ( ; gm[1] ; b[cc] ) (that is all [2])",
        "(;PB[a],PW[b] 12 ;B[ c\nc ]))",
        "(;GM[1]);B[CC])",
        "((;B[cc]))\u{1a}",
    ] {
        assert_eq!(ending(text), "19 1 cc /", "{text}");
    }
}

#[test]
fn the_main_line_is_the_first_child_at_each_branch_however_deep() {
    assert_eq!(ending("(;B[aa](;W[bb](;B[cc])(;B[dd]))(;W[ee];B[ff]))"), "19 3 aa cc / bb");
    let nested = "(;B[cc](;W[dd]".repeat(500) + &")".repeat(1_000);
    assert_eq!(ending(nested), "19 1000 cc / dd");
}

#[test]
fn passes_count_and_tt_is_a_point_only_on_large_boards() {
    assert_eq!(ending("(;B[];W[tt];B[pass])"), "19 3 /");
    assert_eq!(ending("(;SZ[21];B[tt])"), "21 1 tt /");
    let wide = game("(;SZ[52:3];B[Zc])").unwrap();
    assert_eq!(wide.latest_moves(1).collect::<Vec<_>>(), [Some((2, 51).into())]);
}

#[test]
fn captures_are_played_out_and_illegal_moves_stand_as_written() {
    let ko = "(;AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb]";
    assert_eq!(ending(format!("{ko})")), "19 1 ba ab cb bc / ca db cc");
    assert_eq!(ending(format!("{ko};W[bb])")), "19 2 ba ab bc / ca bb db cc");
    assert_eq!(ending("(;AW[ba][ab];B[aa])"), "19 1 / ba ab");
    assert_eq!(ending("(;B[cc];W[cc])"), "19 2 / cc");
}

#[test]
fn names_stay_text_and_cannot_steer_a_terminal() {
    let text = "(;PB[ 小明\\]\\\\ ]PW[a\\\r\nb\r\nc\u{1b}[2J]GN[]EV[ann[2k]]PB[again])";
    let info = game(text).unwrap().info;
    assert_eq!([info.black, info.white, info.title], ["小明]\\", "ab c[2J", "ann[2k]"]);
}

#[test]
fn one_game_that_cannot_be_read_does_not_stop_a_collection() {
    let games = read(b"(;B[aa])(;GM[4])(;SZ[9];B[aa];W[kk])(;SZ[big])(;W[bb])(;B[cc]").unwrap();
    let expected = [
        None,
        Some(Fault::NotGo),
        Some(Fault::BadPoint { after_moves: 1, text: "kk".into() }),
        Some(Fault::BadSize("big".into())),
        None,
        Some(Fault::CutShort),
    ];
    assert_eq!(games.into_iter().map(Result::err).collect::<Vec<_>>(), expected);
}

#[test]
fn a_game_that_is_cut_in_the_middle_of_a_collection_takes_no_other_with_it() {
    let whole = "(;GM[1]PB[a];B[aa]C[good](;W[bb])(;W[cc]))";
    for length in 8..whole.len() {
        let cut = &whole[..length];
        let games = read([whole, cut, whole, cut, whole].join("\n").as_bytes()).unwrap();
        let (read, lost) = (|| game(whole), || Err(Fault::CutShort));
        assert_eq!(games, [read(), lost(), read(), lost(), read()], "{cut}");
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_never_read_as_whole() {
    let text = "(;GM[1]PB[小明]C[a [b] c];B[aa](;W[bb])(;W[cc]))".as_bytes();
    for length in 2..text.len() {
        assert_eq!(game(&text[..length]), Err(Fault::CutShort), "{length}");
    }
}

#[test]
fn what_is_no_record_or_is_past_a_limit_is_refused() {
    for (text, fault) in [
        (" \r\n".into(), Fault::Empty),
        ("for (;;) { f(x[1]); }".into(), Fault::NotARecord),
        ("<html>(404)</html>".into(), Fault::NotARecord),
        ("(;".repeat(limits::NESTING + 1), Fault::TooDeep),
        (format!("({})", ";B[]".repeat(limits::STEPS + 1)), Fault::TooLong),
        ("(;C[])".repeat(limits::GAMES + 1), Fault::TooManyGames),
    ] {
        assert_eq!(game(text), Err(fault));
    }
    assert_eq!(game(vec![0; limits::FILE_BYTES + 1]), Err(Fault::TooLarge));
}
