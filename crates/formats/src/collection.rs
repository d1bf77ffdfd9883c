//! The games of all the files that were opened together, and what was left out.

use std::sync::Arc;

use gridhall_core::{Decoded, Decoding, Encoding};
use gridhall_memory::Shape;

use crate::study::Kind;
use crate::{Fault, Game, Studies, limits};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collection {
    /// The games that can be drilled.
    pub games: Vec<Entry>,
    /// The name of a file, the game's number in it if it has several, and the cause.
    pub skipped: Vec<(Arc<str>, Option<usize>, Skip)>,
    /// A limit was reached, and the files after it were not opened.
    pub is_full: bool,
    /// The encoding that was chosen, or else the one used for the first file that was neither plain
    /// ASCII nor sound UTF-8. `None` if a choice could not matter.
    pub encoding: Option<&'static Encoding>,
    decoding: Decoding,
    bytes_read: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub file: Arc<str>,
    /// The game's number from 1, if the file has several.
    pub number: Option<usize>,
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Skip {
    Missing,
    Unreadable(String),
    Fault(Fault),
    /// The board is not square, or has too few lines or too many.
    OddBoard,
    NoStones,
}

impl Collection {
    pub fn new(decoding: Decoding) -> Self {
        Self { encoding: decoding.chosen, decoding, ..Self::default() }
    }

    pub fn add(&mut self, name: &str, bytes: Result<&[u8], Skip>) {
        let games = self.decode(bytes).and_then(|text| crate::parse(&text).map_err(Skip::Fault));
        self.keep(name, games);
    }

    /// Does what [`add`](Self::add) does, for a thread that has other work. `pause` is awaited after
    /// each game, and gives `None` to stop.
    pub async fn add_with_pauses(
        &mut self,
        name: &str,
        bytes: Result<&[u8], Skip>,
        mut pause: impl AsyncFnMut() -> Option<()>,
    ) -> Option<()> {
        let (text, mut read) = (self.decode(bytes), Vec::new());
        for game in text.iter().flat_map(crate::games) {
            let is_last = game.is_err();
            read.push(game.map_err(Skip::Fault));
            if is_last {
                break;
            }
            pause().await?;
        }
        self.keep(name, text.and_then(|_| read.into_iter().collect()));
        Some(())
    }

    fn decode<'a>(&mut self, bytes: Result<&'a [u8], Skip>) -> Result<Decoded<'a>, Skip> {
        let bytes = bytes?;
        self.bytes_read += bytes.len();
        let decoded = crate::decode(bytes, self.decoding).map_err(Skip::Fault)?;
        self.encoding = self.encoding.or(decoded.encoding);
        Ok(decoded)
    }

    fn keep(&mut self, name: &str, games: Result<Vec<Result<Game, Fault>>, Skip>) {
        let file: Arc<str> = name.into();
        let games = match games {
            Ok(games) => games,
            Err(skip) => return self.skipped.push((file, None, skip)),
        };
        let has_several = games.len() > 1;
        for (number, game) in (1..).zip(games) {
            self.keep_game(Arc::clone(&file), has_several.then_some(number), game);
        }
    }

    fn keep_game(&mut self, file: Arc<str>, number: Option<usize>, game: Result<Game, Fault>) {
        match game.map_err(Skip::Fault).and_then(drillable) {
            Ok(game) => self.games.push(Entry { file, number, game }),
            Err(skip) => self.skipped.push((file, number, skip)),
        }
    }

    /// Whether the limits allow another file.
    pub fn has_room(&self) -> bool {
        self.games.len() + self.skipped.len() < limits::GAMES
            && self.bytes_read < limits::TOTAL_BYTES
    }
}

impl From<Studies> for Collection {
    fn from(Studies { entries, encoding }: Studies) -> Self {
        let mut collection = Self { encoding, ..Self::default() };
        for crate::study::Entry { file, number, study, flaws } in entries {
            let game = study.and_then(|study| match study.kind {
                Kind::Gomoku => Err(Fault::NotGo),
                Kind::Go if flaws.contains(&Fault::CutShort) => Err(Fault::CutShort),
                Kind::Go => study.main_game(),
            });
            collection.keep_game(file, number, game);
        }
        collection
    }
}

fn drillable(game: Game) -> Result<Game, Skip> {
    if game.size.rows != game.size.cols || !Shape::SIZES.contains(&game.size.rows) {
        Err(Skip::OddBoard)
    } else if game.steps.is_empty() {
        Err(Skip::NoStones)
    } else {
        Ok(game)
    }
}
