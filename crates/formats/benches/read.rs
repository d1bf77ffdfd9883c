//! Opening collections of growing size.

use std::fmt::Write;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use gridhall_core::{Rng, Stream};
use gridhall_formats::Collection;

/// Games of 220 moves with Chinese names and a few comments: 1.5 KB each, as real ones are.
fn collection(games: u64) -> String {
    let (mut text, mut rng) = (String::new(), Rng::new(1, Stream::Deal));
    for number in 0..games {
        let _ = write!(text, "(;GM[1]FF[4]SZ[19]GN[第{number}局]PB[王小明]PW[李华]DT[2026-01-01]");
        for (index, colour) in "BW".chars().cycle().take(220).enumerate() {
            let [col, row] = [(); 2].map(|()| char::from(b'a' + rng.below(19) as u8));
            let comment =
                if index % 50 == 49 { "C[黑棋此处应当先手定型。]" } else { "" };
            let _ = write!(text, ";{colour}[{col}{row}]{comment}");
        }
        text += ")\n";
    }
    text
}

fn collections(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("open");
    for games in [1_000, 10_000, 100_000] {
        let text = collection(games);
        for encoding in [encoding_rs::UTF_8, encoding_rs::GBK] {
            let bytes = encoding.encode(&text).0;
            group.sample_size(10).throughput(Throughput::Elements(games));
            group.bench_function(format!("{games} games in {}", encoding.name()), |bencher| {
                bencher.iter_with_large_drop(|| {
                    let mut opened = Collection::default();
                    opened.add("collection.sgf", Ok(&bytes));
                    assert_eq!(opened.games.len() as u64, games);
                    opened
                });
            });
        }
    }
}

criterion_group!(benches, collections);
criterion_main!(benches);
