//! The files of a deck and of homework: JSON in gzip, whose checksum shows any damage.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::deck::with_ids;
use crate::{Card, CardError, Content, Deck, Homework, is_id, limits};

const VERSION: u32 = 1;
const DECK: &str = "gridhall-deck";
const HOMEWORK: &str = "gridhall-homework";
/// A file names its format within so many bytes, once unpacked.
const HEAD_BYTES: u64 = 64;

/// Why a file, or a change to a deck, is refused whole.
#[derive(Clone, Debug, PartialEq)]
pub enum DeckError {
    NotADeck,
    Damaged(String),
    Newer,
    TooLarge,
    /// The card of this number, from 1.
    BadCard(usize, CardError),
    TooManyCards,
    TooManyDecks,
    /// All of a player's decks together are past a limit.
    NoRoom,
    TooManyPupils,
    /// Homework is for no deck that is here. The first of its own has this name.
    OtherDeck(String),
    OwnHomework,
}

#[derive(Clone, Debug, PartialEq)]
pub enum File {
    Deck(Deck),
    Homework(Homework),
}

#[derive(Serialize, Deserialize)]
struct Head {
    format: String,
    version: u32,
}

#[derive(Serialize)]
struct Headed<T> {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    body: T,
}

#[derive(Serialize, Deserialize)]
struct SentDeck {
    id: String,
    name: String,
    new_per_day: Option<u16>,
    cards: Vec<SentCard>,
}

#[derive(Serialize, Deserialize)]
struct SentCard {
    name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    starter: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    note: String,
    content: Content,
}

fn pack(format: &'static str, body: impl Serialize) -> Vec<u8> {
    let json = serde_json::to_vec(&Headed { format, version: VERSION, body })
        .expect("plain data converts to JSON");
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(&json).and_then(|()| packer.finish()).expect("memory takes any write")
}

fn damaged(cause: impl std::fmt::Display) -> DeckError {
    DeckError::Damaged(gridhall_core::printable(&cause.to_string(), 80))
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, DeckError> {
    serde_json::from_slice(json).map_err(damaged)
}

impl Deck {
    /// The same deck always gives the same bytes.
    pub fn to_file(&self) -> Vec<u8> {
        let sent =
            |Card { name, starter, note, content, .. }| SentCard { name, starter, note, content };
        let cards = self.cards.iter().cloned().map(sent).collect();
        let Self { id, name, new_per_day, .. } = self;
        pack(
            DECK,
            SentDeck { id: id.clone(), name: name.clone(), new_per_day: *new_per_day, cards },
        )
    }

    fn of_sent(SentDeck { id, name, new_per_day, cards }: SentDeck) -> Result<Self, DeckError> {
        is_id(&id).then_some(()).ok_or_else(|| damaged("id"))?;
        (cards.len() <= limits::CARDS).then_some(()).ok_or(DeckError::TooManyCards)?;
        let card = |(number, SentCard { name, starter, note, content })| {
            let mut card =
                Card::of_content(&name, content).map_err(|it| DeckError::BadCard(number, it))?;
            card.set_words(&name, &note);
            Ok(Card { starter, ..card })
        };
        let cards = with_ids((1..).zip(cards).map(card).collect::<Result<_, _>>()?);
        Ok(Self { new_per_day, cards, ..Self::new(id, &name) })
    }
}

impl Homework {
    pub fn to_file(&self) -> Vec<u8> {
        pack(HOMEWORK, self)
    }
}

impl File {
    /// Whether the bytes begin as one does. The rest may be damaged.
    pub fn is_one(bytes: &[u8]) -> bool {
        let mut head = Vec::new();
        let _ = GzDecoder::new(bytes).take(HEAD_BYTES).read_to_end(&mut head);
        [DECK, HOMEWORK].iter().any(|format| String::from_utf8_lossy(&head).contains(format))
    }

    pub fn read(bytes: &[u8]) -> Result<Self, DeckError> {
        (bytes.len() <= limits::FILE_BYTES).then_some(()).ok_or(DeckError::TooLarge)?;
        let (mut unpacker, mut json) = (GzDecoder::new(bytes), Vec::new());
        unpacker.header().ok_or(DeckError::NotADeck)?;
        unpacker
            .by_ref()
            .take(limits::FILE_BYTES as u64 + 1)
            .read_to_end(&mut json)
            .map_err(damaged)?;
        (json.len() <= limits::FILE_BYTES).then_some(()).ok_or(DeckError::TooLarge)?;
        Self::is_one(bytes).then_some(()).ok_or(DeckError::NotADeck)?;
        match parse(&json)? {
            Head { version, .. } if version > VERSION => Err(DeckError::Newer),
            Head { format, .. } if format == DECK => Deck::of_sent(parse(&json)?).map(Self::Deck),
            Head { format, .. } if format == HOMEWORK => {
                let homework = parse::<Homework>(&json)?.checked();
                homework.map(Self::Homework).ok_or_else(|| damaged("pupil"))
            }
            Head { .. } => Err(DeckError::NotADeck),
        }
    }
}
