//! What must hold of any record, and of any bytes.

use gridhall_formats::{Collection, cut};
use gridhall_memory::{Drill, Exercise, Refusal};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::servers::{GIB, NGF};
use crate::*;

const SGF: &str = "(;GM[1]CA[UTF-8]SZ[9]PB[小明]AB[aa:bc]C[a\\]];W[ca](;B[];AE[aa];W[cb])(;B[ee]))";

/// Nodes of a 7 × 7 game, dense enough for captures.
fn nodes() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec("(B|W|B|W|B|W|AB|AE)\\[[a-g]{2}\\]|B\\[\\]", 1..90)
}

fn plain(nodes: &[String]) -> String {
    format!("(;SZ[7];{})", nodes.join(";"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn comments_variations_spacing_and_encoding_never_change_the_game(
        nodes in nodes(),
        comment in "[a-z(); \\[\\]\\\\\n十能山黑]{0,12}( ;B\\[aa\\] ok)?",
        space in select(&["", " ", "\r\n", "\t"][..]),
        encoding in select(vec![encoding_rs::UTF_8, encoding_rs::GBK, encoding_rs::BIG5]),
    ) {
        let comment = comment.replace('\\', "\\\\").replace(']', "\\]");
        let opened: String = nodes.iter().map(|node| format!("({space};{node}{space}C[{comment}]{space}")).collect();
        let closed = format!("){space}(;W[aa]C[{comment}])").repeat(nodes.len());
        let text = format!("From (a friend)\n(;CA[{}]SZ[7]{opened}{closed})", encoding.name());
        prop_assert_eq!(game(encoding.encode(&text).0), game(plain(&nodes)));
    }

    #[test]
    fn a_shape_ends_as_its_region_of_the_game_does(
        nodes in nodes(), corners in [0..7, 0..7, 0..7, 0..7], moves in 0..90usize, most in 0..40usize,
    ) {
        let game = game(plain(&nodes)).unwrap();
        let region = Region::between(Pos::new(corners[0], corners[1]), Pos::new(corners[2], corners[3]));
        let shape = cut::shape(&game, moves, region, most);
        let expected = game.after(moves).map(|pos, stone| stone.filter(|_| region.contains(pos)));
        prop_assert_eq!(shape.position(), expected);
        let drill = Drill { name: String::new(), starter: false, exercise: Exercise::Find, shape };
        prop_assert!(matches!(drill.check(), Ok(()) | Err(Refusal::NoStones)));
    }

    #[test]
    fn damage_to_any_format_is_read_or_refused_and_what_is_read_can_be_drilled(
        sample in select(&[SGF, GIB, NGF][..]),
        edits in prop::collection::vec((any::<Index>(), 0..4usize, prop::collection::vec(any::<u8>(), 0..3), "[\\[\\]();\\\\\nAB0-9]?"), 1..5),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (at, removed, noise, syntax) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + removed), noise.into_iter().chain(syntax.bytes()));
        }
        let mut opened = Collection::default();
        opened.add("damaged", Ok(&bytes));
        prop_assert!(opened.games.len() + opened.skipped.len() > 0);
        for game in opened.games.iter().map(|entry| &entry.game) {
            let region = cut::lively_regions(game, game.moves())[0];
            prop_assert_eq!(cut::shape(game, game.moves(), region, 8).size, game.size.rows);
        }
    }
}
