//! Opening a database of 10,000 games, and what each page asks of it.

#[path = "../tests/crowd/mod.rs"]
mod crowd;

use criterion::{Criterion, criterion_group, criterion_main};
use gridhall_catalog::storage::Request;
use gridhall_core::GameKind;
use gridhall_sqlite::Database;
use gridhall_storage::Keeper;

fn pages(bench: &mut Criterion) {
    let folder = tempfile::tempdir().expect("there is a place for it");
    crowd::fill(Database::open(folder.path()).0);
    bench.bench_function("open", |timer| timer.iter(|| Database::open(folder.path())));

    let mut keeper = Keeper::new(Database::open(folder.path()).0);
    let mut ask = |name: &str, requests: &[Request]| {
        let mut all = || requests.iter().map(|it| keeper.handle(it.clone())).collect::<Vec<_>>();
        bench.bench_function(name, |timer| timer.iter(&mut all));
    };
    ask("hall", &[Request::Overview, Request::Practice { utc_offset: 0 }]);
    ask("history", &[Request::History { game: None, most: 50 }]);
    for game in GameKind::ALL {
        ask(&format!("scores of {game}"), &[Request::Scores(game)]);
    }
    ask("statistics", &[Request::Statistics(GameKind::Link)]);
}

fn briefly() -> Criterion {
    let second = std::time::Duration::from_secs(1);
    Criterion::default().sample_size(10).warm_up_time(second).measurement_time(second)
}

criterion_group! { name = benches; config = briefly(); targets = pages }
criterion_main!(benches);
