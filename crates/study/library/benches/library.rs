//! A library of a million moves, and a collection of 100,000 games.

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use gridhall_core::{Decoding, ENCODINGS, Game, Pos, Rng, Size, Stone, Stream};
use gridhall_formats::gomoku::transcript;
use gridhall_formats::study::{Kind, Target, write};
use gridhall_formats::{Info, Studies, Study};
use gridhall_gomoku::{Gomoku, Position, Rule};
use gridhall_library::{Key, Library, Query, Stamp};
use gridhall_storage::{Reply, Request, StudyRows};
use gridhall_tree::{Action, Edit, Move, NodeId, Note, Pattern, Point};

const SIZE: Size = Size::square(15);

/// Moves that spread slowly from the centre, so that many lines begin alike, as real ones do.
fn line(rng: &mut Rng, length: usize) -> Vec<Move> {
    let mut points: Vec<Pos> = Vec::new();
    while points.len() < length {
        let reach = (points.len() as f32).sqrt().min(7.0) as u32;
        let [row, col] = [(); 2].map(|()| (7 - reach + rng.below(2 * reach + 1)) as i32);
        points.extend(Some(Pos { row, col }).filter(|pos| !points.contains(pos)));
    }
    let turns = [Stone::Black, Stone::White].into_iter().cycle();
    points
        .into_iter()
        .zip(turns)
        .map(|(pos, stone)| Move { stone, at: Point::on(SIZE, pos) })
        .collect()
}

/// Each line of 24 moves ends in a comment.
fn million_moves() -> Study {
    let (mut study, rng) =
        (Study::new(Kind::Gomoku, SIZE, &Info::default()), &mut Rng::new(1, Stream::Deal));
    for _ in 0..56_000 {
        let end = study.tree.add_line(NodeId::ROOT, line(rng, 24));
        study.tree[end].notes.push(Note::Comment("Black wins by threats.".into()));
    }
    assert!(study.moves() >= 1_000_000);
    study
}

fn games(count: usize) -> Vec<Study> {
    let rng = &mut Rng::new(2, Stream::Deal);
    let game = |number: usize| {
        let [black, white] = [997, 991].map(|players| format!("Player {}", number % players));
        let info = Info {
            black,
            white,
            result: ["B+R", "W+R", "0"][number % 3].into(),
            ..Info::default()
        };
        let mut study = Study::new(Kind::Gomoku, SIZE, &info);
        study.tree.add_line(NodeId::ROOT, line(rng, 40));
        study
    };
    (0..count).map(game).collect()
}

fn holding(studies: Vec<Study>) -> (Library, Key) {
    let mut library = Library::new(Gomoku::KIND, Kind::Gomoku);
    let collection = library.add("", studies, 0);
    (library, Key { collection, index: 0 })
}

fn opened(bytes: &[u8]) -> (Library, Key) {
    let read =
        Studies::read("", bytes, Kind::Gomoku, Decoding::default()).expect("the file is sound");
    holding(read.entries.into_iter().flat_map(|entry| entry.study).collect())
}

fn position_after(library: &Library, key: Key, moves: usize) -> Position {
    let tree = &library.entry(key).expect("it is there").study.tree;
    transcript(tree, Rule::Renju, tree.main_line().take(moves + 1)).end()
}

/// What storage would answer, once it has what the library asked it to keep.
fn stored(library: &mut Library) -> Reply {
    let rows = library.take_requests().into_iter().flat_map(|request| match request {
        Request::KeepStudies(rows) => rows,
        _ => Vec::new(),
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by(|a, b| a.0.cmp(&b.0));
    Reply::Studies(StudyRows {
        prefix: format!("{}/", library.game),
        after: String::new(),
        rows,
        is_last: true,
    })
}

fn loaded(rows: &Reply) -> Library {
    let mut library = Library::new(Gomoku::KIND, Kind::Gomoku);
    library.receive(rows);
    while library.load_on() {}
    assert_eq!(library.collections().len(), 1);
    library
}

fn one_tree(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("a million moves");
    group.sample_size(10);
    let files = [Target::Lib, Target::Sgf].map(|target| {
        (
            <&str>::from(target),
            write(&[&million_moves()], target, ENCODINGS[0]).expect("it fits").bytes,
        )
    });
    for (ending, bytes) in &files {
        group.bench_function(format!("open .{ending}"), |it| {
            it.iter_batched(|| (), |()| opened(bytes), BatchSize::PerIteration)
        });
    }
    if let Ok(status) = std::fs::read_to_string("/proc/self/status") {
        status.lines().filter(|line| line.starts_with("VmHWM")).for_each(|line| println!("{line}"));
    }
    let (mut library, key) = opened(&files[0].1);
    let rows = stored(&mut library);
    group.bench_function("open from storage", |it| {
        it.iter_batched(|| (), |()| loaded(&rows), BatchSize::PerIteration)
    });
    let study = library.entry(key).expect("it is there").study.clone();
    let (tree, elsewhere) = (&study.tree, Key { index: 1, ..key });
    let node = tree.main_line().nth(12).expect("the line is longer");
    group.bench_function("a step, with its transpositions and continuations", |it| {
        it.iter(|| {
            let Position { stones, to_move, .. } =
                transcript(tree, Rule::Renju, tree.line_to(node).into_iter()).end();
            (
                Pattern::new(&stones, to_move).matches(tree).count(),
                library.continuations(&stones, to_move, &[], elsewhere),
            )
        });
    });
    let edit = Edit { way: tree.way_to(node), action: Action::Remove };
    drop(study);
    group.bench_function("an edit and its undoing", |it| {
        it.iter(|| {
            (
                library.edit(key, &edit, Stamp { time: 0, random: 0 }),
                library.undo(key),
                library.take_requests(),
            )
        });
    });
}

fn many_games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("100,000 games");
    group.sample_size(10);
    let (mut library, key) = holding(games(100_000));
    for moves in [1, 3, 12] {
        let Position { stones, to_move, .. } = position_after(&library, key, moves);
        group.bench_function(format!("the moves played after {moves}"), |it| {
            it.iter(|| library.continuations(&stones, to_move, &[], key));
        });
        let query = Query { position: Some((stones, to_move)), ..Query::default() };
        assert!(!library.search(&query).is_empty());
        group.bench_function(format!("find a position of {moves}"), |it| {
            it.iter(|| library.search(&query))
        });
    }
    let query = Query { words: "player 42".into(), ..Query::default() };
    group.bench_function("find a player", |it| it.iter(|| library.search(&query)));
    let rows = stored(&mut library);
    group.bench_function("open from storage", |it| {
        it.iter_batched(|| (), |()| loaded(&rows), BatchSize::PerIteration)
    });
}

criterion_group!(benches, one_tree, many_games);
criterion_main!(benches);
