//! Random damage to a file of each format. `GRIDHALL_DAMAGE_CASES` gives a longer run.

use super::*;

fn samples() -> Vec<(&'static str, Vec<u8>)> {
    let texts = [trees::TREE, texts::PLAYOK, texts::CONTEST, texts::XML, texts::UGI];
    let typed = ["15\n15\n2\n7 7\n0 1", "Title\nh8 i9 pass j10", "(;C[x](;AB[aa])(;AW[bb];B[cc]))"];
    let mut samples: Vec<_> = texts.into_iter().chain(typed).map(|it| ("a", it.into())).collect();
    samples.extend([
        ("a.lib", renlib::library()),
        ("a.db", yixin::positions()),
        ("a.pos", b"\x03\x70\xf0\x01".into()),
        ("a", archives::zip(&[("a", b"h8"), ("b.gz", &archives::gzip(b"i9"))])),
    ]);
    samples
}

fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let place = |rng: &mut Rng| rng.below(bytes.len() as u32 + 1) as usize;
    let [at, from] = [(); 2].map(|()| place(rng));
    let put: Vec<u8> = match rng.below(4) {
        0 => vec![rng.below(256) as u8],
        1 => vec![rng.pick(b"\0\x01\x08\x40\x80\xff[]();:,\\\n0hBW<>").unwrap()],
        2 => bytes[from..].iter().take(rng.below(16) as usize).copied().collect(),
        _ => Vec::new(),
    };
    bytes.splice(at..bytes.len().min(at + rng.below(3) as usize), put);
}

#[test]
fn whatever_is_read_can_be_written_and_reads_back_the_same() {
    let cases = std::env::var("GRIDHALL_DAMAGE_CASES").map_or(4_000, |it| it.parse().unwrap());
    let (rng, samples, mut read) = (&mut Rng::new(3, Stream::Deal), samples(), 0);
    for (name, sample) in samples.iter().cycle().take(cases) {
        let mut bytes = sample.clone();
        (0..=rng.below(4)).for_each(|_| damage(&mut bytes, rng));
        let _ = Records::read(name, &bytes, None, Decoding::default(), &|_| {});
        let studies = entries(name, &bytes).into_iter().flatten().flat_map(|entry| entry.study);
        for first in studies {
            let (sgf, shown) = (first.to_sgf(), bytes.escape_ascii());
            let again: Vec<_> =
                entries("a", &sgf).unwrap().into_iter().map(|it| it.study.unwrap()).collect();
            assert_eq!(again.iter().map(Study::moves).sum::<usize>(), first.moves(), "{shown}");
            if let [again] = &again[..] {
                assert_eq!(again.to_sgf(), sgf, "{shown}");
            }
            if let Ok(library) = write(&[&first], Target::Lib, UTF_8) {
                assert_eq!(study("a", library.bytes).moves(), first.moves(), "{shown}");
            }
            let _ = write(&[&first], Target::Psq, UTF_8);
            read += 1;
        }
    }
    assert!(read > cases / 3, "{read}");
}
