//! Gomoku records, read and written.

use gridhall_formats::gomoku::{Record, read};
use gridhall_gomoku::{Position, Rule, Transcript, point_name};

use crate::*;

fn record(text: &str) -> Result<Record, Fault> {
    read("a", text.as_bytes(), Decoding::default())?.remove(0)
}

fn moves(Record { game, .. }: &Record) -> Vec<String> {
    game.points().map(|pos| point_name(game.start.lines(), pos)).collect()
}

fn random_game(rng: &mut Rng) -> Transcript {
    let lines = if rng.below(2) == 0 { 15 } else { 9 + rng.below(12) as u8 };
    let mut start = Position::empty(rng.pick(&Rule::ALL).unwrap(), lines);
    let mut free: Vec<_> = start.stones.free_cells().collect();
    rng.shuffle(&mut free);
    (0..rng.below(2) * rng.below(6)).for_each(|_| start.play(free.pop().unwrap()));
    start.to_move = if rng.below(4) == 0 { start.to_move.other() } else { start.to_move };
    let mut game = Transcript::new(start);
    free.iter().take(rng.below(30) as usize).for_each(|&pos| game.play(pos));
    game
}

#[test]
fn what_is_written_reads_back_in_each_format_that_can_hold_it() {
    let (rng, mut held) = (&mut Rng::new(1, Stream::Deal), [0; 2]);
    for _ in 0..300 {
        const NAMES: [&str; 5] = ["小明]\\", "a:b,\"c\";B[aa]", "a];B[aa", "a]PW[b", "(x) [3k]"];
        let [black, white] = [(); 2].map(|()| rng.pick(&NAMES).unwrap().into());
        let info = Info { black, white, ..Info::default() };
        let written = Record::new(info, random_game(rng));
        assert_eq!(record(&written.to_sgf()).as_ref(), Ok(&written));
        if let Some(psq) = written.to_psq() {
            assert_eq!(record(&psq).as_ref(), Ok(&written));
            held[0] += 1;
        }
        if let Some(text) = written.to_moves() {
            assert_eq!(record(&text).unwrap().game.moves, written.game.moves);
            held[1] += 1;
        }
    }
    assert!(held.iter().all(|count| (50..250).contains(count)), "{held:?}");
}

#[test]
fn psq_counts_from_the_top_left_and_its_last_lines_are_no_moves() {
    let text =
        "Piskvorky 15x15, 11:11, 1\r\n1,1,0\r\n8,15,67\r\nA.zip\r\nB.zip\r\n-1\r\n2,Renju\r\n";
    let game = record(text).unwrap();
    assert_eq!(moves(&game), ["a15", "h1"]);
    assert_eq!((game.game.start.rule, game.info.black.as_str()), (Rule::Renju, "B.zip"));
}

/// Piskvork scans for moves, which passes over white space and numbers, and then takes two lines.
fn names_as_piskvork_reads_them(psq: &str) -> Vec<&str> {
    let mut rest = psq.split_once('\n').unwrap().1;
    loop {
        rest = rest.trim_start();
        let is_in_move = |c: char| c.is_ascii_digit() || "+-,".contains(c);
        let (scanned, after) = rest.split_at(rest.find(|c| !is_in_move(c)).unwrap());
        rest = after;
        if !scanned.contains(',') {
            return rest.lines().take(2).collect();
        }
    }
}

#[test]
fn psq_has_the_names_where_piskvork_reads_them() {
    for (names, read) in [
        (["小明", "Gridhall 3"], ["小明", "Gridhall 3"]),
        (["Mei", ""], ["Mei", ""]),
        (["", "Mei"], ["", "Mei"]),
        (["", ""], ["", ""]),
        (["1,2", "9\ndan"], ["_1,2", "_9 dan"]),
    ] {
        let [black, white] = names.map(String::from);
        let game = record("h8 i9").unwrap().game;
        let psq = Record::new(Info { black, white, ..Info::default() }, game).to_psq().unwrap();
        assert_eq!(names_as_piskvork_reads_them(&psq), read);
        let Record { info, game, .. } = record(&psq).unwrap();
        assert_eq!(([&*info.black, &*info.white], game.moves.len()), (read, 2));
    }
}

#[test]
fn of_two_fives_the_first_wins_wherever_it_lies() {
    for text in ["h8 a1 i8 a2 j8 a3 k8 a4 l8 a5", "h8 a11 i8 a12 j8 a13 k8 a14 l8 a15"] {
        assert_eq!(record(text).unwrap().winner(), Some(Stone::Black), "{text}");
    }
}

#[test]
fn a_bad_move_is_refused_with_its_number_and_point() {
    let psq = |moves: &str| format!("Piskvorky 9x9, 0:0, 0\n{}\n0", moves.replace(' ', "\n"));
    let off = |point: &str| Fault::OffBoard { number: 2, point: point.into() };
    for (text, fault) in [
        ("h8 h16".into(), off("h16")),
        ("h8 a0".into(), off("a0")),
        (psq("1,1,0 10,1,0"), off("10,1")),
        (psq("1,1,0 2;x 3,3,0"), off("2;x")),
        (psq("1,1,0 7,7x,0"), off("7,7x,0")),
        (psq("1,1,0 1,1,0"), Fault::Occupied { number: 2, point: "a9".into() }),
        ("(;GM[4];B[hh];W[hh])".into(), Fault::Occupied { number: 2, point: "h8".into() }),
        ("Piskvorky 15x20, 0:0, 0".into(), Fault::GomokuSize),
    ] {
        assert_eq!(record(&text), Err(fault), "{text}");
    }
}

#[test]
fn gomoku_is_told_from_go_and_from_other_text() {
    let long = format!("(;GM[4]C[{}];B[hh])", "x".repeat(100_000));
    let records = ["(;GM[4])", "(;GM[1]SZ[15];B[hh])", "(;SZ[15];B[hh])", &long];
    for text in records.into_iter().chain(["h8 h8", "Piskvorky 9x9"]) {
        assert!(!is_collection(text.as_bytes()), "{text:.40}");
    }
    for text in ["(;B[hh])", "(;GM[1];B[hh])", "(;SZ[19];B[hh])", "z99 bottles", "12 34", ""] {
        assert!(is_collection(text.as_bytes()), "{text}");
    }
    assert_eq!(record("(;GM[1]SZ[19];B[aa])"), Err(Fault::Go));
}

#[test]
fn a_pass_keeps_each_stone_its_colour() {
    let game = record("(;GM[4];B[hh];W[];B[ii])").unwrap().game;
    assert_eq!(game.moves, [(Pos::new(7, 7), Stone::Black), (Pos::new(8, 8), Stone::Black)]);
}

#[test]
fn the_turn_may_be_given_after_the_root() {
    let game = record("(;GM[4]SZ[15];AB[hh]AW[ii]PL[W])").unwrap().game;
    assert_eq!(game.start.to_move, Stone::White);
}

#[test]
fn no_damage_to_a_record_panics() {
    let rng = &mut Rng::new(2, Stream::Deal);
    for _ in 0..2_000 {
        let whole = Record::from(random_game(rng));
        let texts = [Some(whole.to_sgf()), whole.to_psq(), whole.to_moves()];
        let Some(text) = &texts[rng.below(3) as usize] else { continue };
        let mut bytes = text.clone().into_bytes();
        for _ in 0..1 + rng.below(3) {
            let at = rng.below(bytes.len() as u32) as usize;
            bytes[at] = rng.pick(b"0919az-,;x[]()\n \xe4\xff").unwrap();
        }
        is_collection(&bytes);
        for record in read("a", &bytes, Decoding::default()).into_iter().flatten().flatten() {
            let Transcript { start, moves } = &record.game;
            let stones = start.stones.pieces().count() + moves.len();
            assert_eq!(record.game.end().stones.pieces().count(), stones);
        }
    }
}
