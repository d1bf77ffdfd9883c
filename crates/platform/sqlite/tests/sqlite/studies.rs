//! The library of studies over storage: what is kept, edited, merged and found.

use gridhall_core::{Decoding, Stone};
use gridhall_formats::study::Kind;
use gridhall_formats::{Studies, Study};
use gridhall_gomoku::{Position, Rule, point_name, point_named};
use gridhall_library::{Keeping, Key, Library, Outcome, Query, Scope, Stamp};
use gridhall_tree::{Action as Change, Edit, Mark, Move, NodeId, Point, Tree, Visit};

use crate::released::{in_browser, on_sqlite, read};
use crate::*;

on_both_backends![
    any_edits_are_undone_and_redone_and_are_the_same_after_a_restart,
    two_windows_edit_one_study_and_lose_nothing,
    a_backup_adds_studies_and_edits_but_brings_no_undone_edit_back,
    a_large_collection_comes_in_parts_and_goes_whole,
    a_damaged_study_is_named_and_costs_no_other,
];

/// A window with its library.
struct Reader<'a> {
    window: Window<'a>,
    library: Library,
    random: u64,
}

impl<'a> Reader<'a> {
    fn new(disk: &'a Disk, random: u64) -> Self {
        let mut reader =
            Self { window: disk.open(), library: Library::new(Gomoku::KIND, Kind::Gomoku), random };
        reader.settle();
        reader
    }

    fn settle(&mut self) {
        loop {
            self.library.load_on();
            let requests = self.library.take_requests();
            if requests.is_empty() && self.library.is_loaded() {
                return;
            }
            for request in requests {
                self.window.handle(request).iter().for_each(|reply| self.library.receive(reply));
            }
        }
    }

    fn add(&mut self, text: &str) -> Key {
        let collection = self.library.add("club.sgf", studies(text), 1);
        self.settle();
        Key { collection, index: 0 }
    }

    fn tree(&self, key: Key) -> &Tree {
        &self.library.entry(key).unwrap().study.tree
    }

    fn sgf(&self, key: Key) -> String {
        self.library.entry(key).unwrap().study.to_sgf().replace('\n', "")
    }

    fn edit(&mut self, key: Key, node: NodeId, action: Change) {
        let edit = Edit { way: self.tree(key).way_to(node), action };
        self.library.edit(key, &edit, Stamp { time: 5, random: self.random }).unwrap();
        self.settle();
    }

    fn comment(&mut self, key: Key, words: &str) {
        self.edit(key, NodeId::ROOT, comment(self.tree(key), NodeId::ROOT, words));
    }

    fn undo(&mut self, key: Key) {
        self.library.undo(key).unwrap();
        self.settle();
    }

    fn end(&self, key: Key) -> NodeId {
        self.tree(key).main_line().last().unwrap()
    }
}

fn studies(text: &str) -> Vec<Study> {
    let read = Studies::read("", text.as_bytes(), Kind::Gomoku, Decoding::default()).unwrap();
    read.entries.into_iter().map(|entry| entry.study.unwrap()).collect()
}

fn comment(tree: &Tree, node: NodeId, words: &str) -> Change {
    Change::Comment { old: tree[node].comment().unwrap_or_default(), new: words.into() }
}

fn adding(moves: &str) -> Change {
    Change::Add(studies(&format!("(;GM[4]{moves})")).remove(0).tree)
}

fn any_edits_are_undone_and_redone_and_are_the_same_after_a_restart(disk: &Disk) {
    let (mut reader, rng) = (Reader::new(disk, 1), &mut Rng::new(1, Stream::Deal));
    let key =
        reader.add("(;GM[4]TR[aa:bb]XX[kept];B[hh](;W[ig]C[one])(;W[ig]C[twin];B[])(;W[hg]))");
    let mut states = vec![reader.sgf(key)];
    for _ in 0..150 {
        let tree = reader.tree(key);
        let nodes: Vec<_> = tree
            .walk(NodeId::ROOT)
            .filter_map(|it| if let Visit::Enter(id) = it { Some(id) } else { None })
            .collect();
        let (node, at) = (
            nodes[rng.below(nodes.len() as u32) as usize],
            Point { row: 0, col: rng.below(3) as u8 },
        );
        let mut moves = Tree::new(tree.size());
        moves.add_line(NodeId::ROOT, [Some(at), None].map(|at| Move { stone: Stone::White, at }));
        let action = match rng.below(10) {
            0 => Change::Remove,
            1 => Change::Promote,
            2 => comment(tree, node, ["", "好棋]"][rng.below(2) as usize]),
            3 => Change::Mark(at, [None, Some(Mark::Cross)][rng.below(2) as usize]),
            4 => Change::Label(at, "A".into()),
            5 => Change::Set(at, Some(Stone::Black)),
            _ => Change::Add(moves),
        };
        reader.edit(key, node, action);
        states.push(reader.sgf(key));
        states.dedup();
        if rng.below(5) == 0 && states.len() > 1 {
            reader.undo(key);
            states.pop();
            assert_eq!(Some(&reader.sgf(key)), states.last());
        }
    }
    assert!(states.len() > 50);
    assert_eq!(Reader::new(disk, 2).sgf(key), reader.sgf(key));
    while reader.library.history(key)[0] {
        reader.undo(key);
    }
    assert_eq!(
        [reader.sgf(key), Reader::new(disk, 2).sgf(key)],
        [(); 2].map(|()| states[0].clone())
    );
    (1..states.len()).for_each(|_| _ = reader.library.redo(key));
    reader.settle();
    assert_eq!(Some(&Reader::new(disk, 2).sgf(key)), states.last());
}

fn two_windows_edit_one_study_and_lose_nothing(disk: &Disk) {
    let (mut first, mut second) = (Reader::new(disk, 1), Reader::new(disk, 2));
    let key = first.add("h8 i9");
    assert_eq!(second.add("h8 i9"), key);
    first.edit(key, first.end(key), adding(";B[aa]"));
    second.edit(key, second.end(key), adding(";B[bb]"));
    first.comment(key, "draft");
    second.comment(key, "theirs");
    first.comment(key, "mine");
    let third = Reader::new(disk, 3);
    assert!(third.sgf(key).ends_with(";W[ig](;B[aa])(;B[bb]))"));
    assert_eq!(third.tree(key)[NodeId::ROOT].comment().unwrap(), "theirs\n\nmine");

    first.library.remove(key.collection);
    first.settle();
    second.add("h8 i9");
    assert!(Reader::new(disk, 3).library.entry(key).is_some());
}

fn a_backup_adds_studies_and_edits_but_brings_no_undone_edit_back(disk: &Disk) {
    let (mut reader, elsewhere) = (Reader::new(disk, 1), Disk::sqlite());
    let key = reader.add("h8 i9");
    reader.edit(key, reader.end(key), Change::Remove);
    let file = reader.window.backup().file.0;
    assert_eq!(elsewhere.open().restore(&file).unwrap().studies, 1);
    assert_eq!(Reader::new(&elsewhere, 2).sgf(key), reader.sgf(key));
    reader.undo(key);
    assert_eq!(reader.window.restore(&file).unwrap().studies, 0);
    assert!(Reader::new(disk, 2).sgf(key).ends_with(";W[ig])"));
    reader.window.become_new("Ann");
    reader.library = Library::new(Gomoku::KIND, Kind::Gomoku);
    reader.settle();
    assert!(reader.library.collections().is_empty());
}

fn a_large_collection_comes_in_parts_and_goes_whole(disk: &Disk) {
    let game = |number| format!("(;GM[4]PB[{number}]C[{}];B[hh])", "x".repeat(2_000));
    let key =
        Key { index: 399, ..Reader::new(disk, 1).add(&(0..400).map(game).collect::<String>()) };
    let mut reader = Reader::new(disk, 2);
    assert!(reader.sgf(key).contains("PB[399]"));
    reader.comment(key, "");
    reader.library.remove(key.collection);
    reader.settle();
    let Reader { library, .. } = Reader::new(disk, 3);
    assert!(library.collections().is_empty() && library.damaged().is_empty());
}

fn a_damaged_study_is_named_and_costs_no_other(disk: &Disk) {
    let mut reader = Reader::new(disk, 1);
    let sound = reader.add("h8 i9");
    reader.library.add("bad.sgf", studies("h8 h9"), 1);
    let [Request::KeepStudies(mut rows)] =
        <[_; 1]>::try_from(reader.library.take_requests()).unwrap()
    else {
        panic!()
    };
    rows[0].1.as_mut().unwrap().0[1] = 200;
    reader.window.handle(Request::KeepStudies(rows));
    let Reader { library, .. } = Reader::new(disk, 2);
    assert_eq!((&*library.damaged()[0].1, library.collections().len()), ("bad.sgf", 1));
    assert!(library.entry(sound).is_some());
}

#[test]
fn the_golden_database_rows_and_backup_hold_their_studies_with_every_kind_of_edit() {
    let restored = Disk::sqlite();
    restored.open().restore(&read("v4", "backup.gridhall")).unwrap();
    for disk in [on_sqlite("v4", &[FILE_NAME]), in_browser("v4"), restored] {
        let mut reader = Reader::new(&disk, 1);
        let kagetsu = reader.library.search(&Query { words: "花月".into(), ..Query::default() });
        assert_eq!(
            reader.sgf(kagetsu[0].key),
            "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]GN[Kagetsu]XY[kept]EV[Club night];B[hh];W[hg];B[ig]\
            (;W[jf]LB[ao:A]TR[hh]C[Mine](;B[ih])(;AB[bo];B[gh]))\
            (;W[gi]TR[hh]LB[ii:A]C[最强防];B[ii];W[]))"
        );
        reader.library = Library::new(Memory::KIND, Kind::Go);
        reader.settle();
        let ko = reader.library.search(&Query::default());
        assert!(reader.sgf(ko[0].key).ends_with("(;B[cb]C[Takes the ko];W[ee])(;B[ii]))"));
    }
}

fn position(moves: &str) -> Position {
    Position::after(
        Rule::Renju,
        15,
        &Vec::from_iter(moves.split(' ').map(|it| point_named(15, it).unwrap())),
    )
}

/// Kagetsu as it is, mirrored in another order, and turned; and then another opening.
const GAMES: &str = "(;GM[4]PB[Mei]EV[Spring Cup]RE[B+R];B[hh];W[hg];B[ig];W[gi](;B[aa])(;B[bb]))
    (;GM[4]PB[Ann]PW[Mei]RE[W+R];B[gg];W[hg];B[hh];W[ii])
    (;GM[4]PB[Ann]RE[0];B[hh];W[ih];B[ii];W[aa])
    (;GM[4]PB[Bo]RE[B+];B[hh];W[ig];B[ii];W[gi])";

#[test]
fn moves_out_of_turn_are_no_opening() {
    let disk = Disk::browser();
    let mut reader = Reader::new(&disk, 1);
    reader
        .add("(;GM[4];B[hh];B[hg];W[ig])(;GM[4];B[hh];W[];B[hg];W[ig])(;GM[4];B[hh];W[hg];B[ig])");
    let found = reader.library.search(&Query { words: "花月".into(), ..Query::default() });
    assert_eq!(Vec::from_iter(found.iter().map(|hit| hit.key.index)), [2]);
}

#[test]
fn games_are_found_by_player_event_result_opening_and_position() {
    let disk = Disk::browser();
    let mut reader = Reader::new(&disk, 1);
    reader.add(GAMES);
    let found = |query: Query| {
        Vec::from_iter(reader.library.search(&query).iter().map(|hit| hit.key.index))
    };
    let by_words = |words: &str| found(Query { words: words.into(), ..Query::default() });
    assert_eq!(
        ["mei", "ＭＥＩ spring", "d4", "花月 ann", "hoge", "d1"].map(by_words),
        [&[0, 1][..], &[0], &[0, 2], &[2], &[3], &[]]
    );
    assert_eq!(
        found(Query { outcome: Some(Outcome::Won(Stone::Black)), ..Query::default() }),
        [0, 3]
    );
    let Position { stones, to_move, .. } = position("h8 h9 i9");
    assert_eq!(
        found(Query { position: Some((stones.clone(), to_move)), ..Query::default() }),
        [0, 1, 2]
    );
    assert_eq!(
        found(Query { position: Some((stones, to_move.other())), ..Query::default() }),
        [0; 0]
    );
}

#[test]
fn the_moves_from_a_position_are_counted_in_its_own_view_and_mirror_images_as_one() {
    let disk = Disk::browser();
    let mut reader = Reader::new(&disk, 1);
    reader.add(GAMES);
    let at_hand = reader.add("h8 h9 i9 o1");
    let moves = |moves: &str, preferred: &str| {
        let (Position { stones, to_move, .. }, preferred) =
            (position(moves), point_named(15, preferred));
        let found = reader.library.continuations(&stones, to_move, preferred.as_slice(), at_hand);
        Vec::from_iter(found.iter().map(|it| (point_name(15, it.at), it.wins, it.draws, it.lines)))
    };
    assert_eq!(moves("h8 h9 i9", ""), [("g7".into(), [1, 1], 0, 0), ("a1".into(), [0, 0], 1, 0)]);
    assert_eq!(moves("h8", "g8"), [("g8".into(), [1, 0], 1, 0), ("i9".into(), [1, 0], 0, 0)]);
    assert_eq!(
        moves("h8 h9 i9 g7", ""),
        [("a15".into(), [1, 0], 0, 0), ("b14".into(), [0, 0], 0, 1)]
    );
}

#[test]
fn a_finished_game_of_the_players_own_is_listed_and_is_stored_with_its_first_edit() {
    let disk = Disk::sqlite();
    let mut session = Session::<Gomoku>::new(Gomoku::PRESETS[1].1, 1).unwrap();
    session.play(Seat::FIRST, Action::Place((7, 7).into())).unwrap();
    session.play(Seat::SECOND, Action::Resign).unwrap();
    disk.open().handle(Request::Start(Verified::of(&session)));
    let mut reader = Reader::new(&disk, 1);
    reader.library.refresh();
    reader.settle();
    let key = reader.library.search(&Query { scope: Scope::Played, ..Query::default() })[0].key;
    assert_eq!(reader.library.entry(key).unwrap().outcome, Some(Outcome::Won(Stone::Black)));
    assert!(Reader::new(&disk, 2).library.entry(key).is_none());
    reader.comment(key, "my first");
    assert_eq!(
        Reader::new(&disk, 2).library.collection(key.collection).unwrap().keeping,
        Keeping::Stored
    );
}

#[test]
fn a_five_is_a_result_only_while_it_ends_the_main_line() {
    let disk = Disk::browser();
    let mut reader = Reader::new(&disk, 1);
    let key = reader.add("a1 a2 b1 b2 c1 c2 d1 d2 e1");
    let outcome = |reader: &Reader| reader.library.entry(key).unwrap().outcome;
    assert_eq!(outcome(&reader), Some(Outcome::Won(Stone::Black)));
    reader.edit(key, reader.end(key), Change::Remove);
    assert_eq!(outcome(&reader), None);
    reader.edit(key, reader.end(key), adding(";B[aa];W[en]"));
    assert_eq!(outcome(&reader), Some(Outcome::Won(Stone::White)));
}
