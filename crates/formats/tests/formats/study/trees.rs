//! SGF with its variations, and merging.

use gridhall_formats::study::merge;

use super::*;

pub const TREE: &str = "(;GM[4]RU[renju]AB[aa:bb]PL[W]XY[1][2]C[Start]\
    (;W[hh]LB[ig:A][gg:斜:月]TR[hh];B[ig](;W[];B[jj])(;W[gg]C[a\\]b]))(;W[ii];AE[aa]))";

#[test]
fn a_tree_keeps_its_branches_notes_and_unknown_properties() {
    let tree = study("a", TREE);
    assert_eq!((tree.moves(), tree.tree.depth(), tree.comments()), (6, 4, 2));
    assert_eq!(brief(&tree), format!("SZ[15]{}", &TREE[7..TREE.len() - 1]));
    assert_eq!(study("a", tree.to_sgf()), tree);
}

#[test]
fn a_chinese_servers_record_has_its_event_result_and_rule() {
    let game = study("a", "(;US[save from iwzq.com]CP[世锦赛]RE[白胜]SW[False]SZ[15];B[hh])");
    assert_eq!((&*game.info().title, game.rule().into()), ("世锦赛", "renju"));
    assert_eq!(study("a", "(;CP[1999 A Publisher];B[pd])").info().title, "");
    let winner = |result: &str| Info { result: result.into(), ..Info::default() }.winner();
    let [black, white] = [Stone::Black, Stone::White].map(Some);
    assert_eq!(
        ["黑胜", "白中押し勝ち", "흑 불계승", "W+R", "黑超时负", "和棋", "B"].map(winner),
        [black, white, black, white, None, None, None]
    );
}

#[test]
fn go_on_15_lines_is_written_so_that_it_is_not_taken_for_gomoku() {
    for size in ["+15", "15:15"] {
        let go = study("a", format!("(;GM[1]SZ[{size}];B[hh])"));
        assert!(go.kind == Kind::Go && study("a", go.to_sgf()) == go);
    }
}

#[test]
fn a_comment_whose_rows_fit_another_format_stays_a_comment() {
    let numbers = format!("Scores\n19\nAnn\nBob{}", "\n1".repeat(9));
    for comment in [&*numbers, "From an NGF file:\nPMABBQEEQ\n"] {
        let sgf = format!("(;GM[1]C[{comment}];B[pd])");
        assert_eq!((study("a", &sgf).comments(), study("a", &sgf).moves()), (1, 1));
    }
}

#[test]
fn what_programs_write_loosely_is_written_strictly() {
    for (loose, strict) in [
        ("(;SZ[9];B[ee];W[jj];B[``];)", "SZ[9];B[ee];W[];B[]"),
        ("(;SZ[15]SW[True]5A[13,14];B[hh]W[ii])", "SZ[15]SW[True]FIVEA[13,14];B[hh];W[ii]"),
        ("(;SiZe[9:7]B[aa]PB[x]my_key[1])", "SZ[9:7]PB[x]MYXKEY[1];B[aa]"),
        ("(;AB[aa]AW[cc]AB[bb]C[a\r\nb]C[c]CR[zz])", "SZ[19]AB[aa][bb]AW[cc]CR[zz]C[a\nb\n\nc]"),
    ] {
        assert_eq!(briefs("a", loose), [strict]);
    }
}

#[test]
fn a_bad_variation_costs_only_itself_and_a_bad_game_only_that_game() {
    let text = "(;GM[4];B[hh](;W[ii])(;W[hh];B[aa])(;W[qq]))(;GM[4];B[hh];W[hh])(;GM[3])(;B[aa](;W[bb])));B[cc])";
    let expected = [
        r#"SZ[15];B[hh];W[ii] but Occupied { number: 2, point: "h8" } but BadPoint { after_moves: 1, text: "qq" }"#,
        r#"Occupied { number: 2, point: "h8" }"#,
        "OtherGame",
        "SZ[19];B[aa];W[bb] but StrayMoves",
    ];
    assert_eq!(briefs("a", text), expected);
}

#[test]
fn a_stone_in_one_variation_does_not_block_another() {
    let text = "(;GM[4];B[hh](;W[ii];B[jj];AE[hh];W[hh])(;W[jj];B[ii]))";
    assert_eq!(study("a", text).moves(), 6);
}

#[test]
fn a_file_cut_short_gives_what_is_whole_and_says_so() {
    let cut = "(;GM[4];B[hh](;W[ii])(;W[gg];B[j";
    assert_eq!(briefs("a", cut), ["SZ[15];B[hh](;W[ii])(;W[gg]) but CutShort"]);
    let joined = "(;GM[4];B[hh];W[ii]\n(;GM[4];B[aa])";
    assert_eq!(briefs("a", joined), ["SZ[15];B[hh];W[ii] but CutShort", "SZ[15];B[aa]"]);
}

#[test]
fn each_problem_of_a_book_is_a_study() {
    let book = "(;SZ[9]PL[B]C[Book](;AB[aa]C[one];B[bb])(;AW[cc]PL[W]W[dd]))";
    let problems = ["SZ[9]AB[aa]PL[B]GC[Book]C[one];B[bb]", "SZ[9]AW[cc]PL[W]GC[Book];W[dd]"];
    assert_eq!(briefs("a", book), problems);
    let heavy = format!("(;XX{}{})", "[]".repeat(4_000), "(;AB[aa]XX[1])".repeat(4_000));
    assert_eq!(entries("a", heavy), Err(Fault::TooManyNodes));
}

#[test]
fn a_line_or_a_nesting_past_its_limit_is_refused() {
    let long = |moves| format!("(;SZ[9]{})", ";B[]".repeat(moves));
    assert_eq!(study("a", long(limits::STEPS)).moves(), limits::STEPS);
    assert_eq!(briefs("a", long(limits::STEPS + 1)), ["TooLong"]);
    assert_eq!(briefs("a", "(;B[]".repeat(limits::NESTING + 1)), ["TooDeep"]);
    // Each of these areas weighs as much as 163 nodes.
    let wide = format!("(;SZ[52]CR{})", "[aa:ZZ]".repeat(limits::NODES / 160));
    assert_eq!(entries("a", wide), Err(Fault::TooManyNodes));
}

#[test]
fn merging_shares_moves_keeps_both_comments_and_tells_of_clashes() {
    let first = study("a", "(;GM[4]PB[Ann];B[hh]C[x]LB[aa:1];W[ii]C[same])");
    let second = study("a", "(;GM[4]PB[Bo];B[hh]C[y]LB[bb:2](;W[gg])(;W[ii]C[same];B[jj]))");
    let (merged, loss) = merge(&[&first, &second]).unwrap();
    let both = "SZ[15]PB[Ann];B[hh]LB[aa:1][bb:2]C[x\n\ny](;W[ii]C[same];B[jj])(;W[gg])";
    assert_eq!((brief(&merged).as_str(), loss), (both, Some(Loss::Clashes)));
    assert_eq!(merge(&[&first, &first]), Ok((first.clone(), None)));
    for other in ["(;GM[4]AB[aa])", "(;GM[4]SZ[19])", "(;B[hh])"] {
        assert_eq!(merge(&[&first, &study("a", other)]), Err(Refusal::Unlike));
    }
}

#[test]
fn a_format_of_one_line_says_what_it_leaves_out() {
    let tree = study("a", "(;GM[4]PB[Ann];B[hh]C[x](;W[ig])(;W[gg]))");
    let written = write(&[&tree], Target::Txt, UTF_8).unwrap();
    assert_eq!(written.bytes, b"h8 i9\n");
    assert_eq!(written.losses, [Loss::Variations, Loss::Comments, Loss::Properties].into());
    assert_eq!(write(&[&tree, &tree], Target::Psq, UTF_8).err(), Some(Refusal::SeveralGames));
}
