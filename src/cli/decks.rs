//! `gridhall memory deck`: a player's decks of cards.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Subcommand;
use gridhall_formats::Studies;
use gridhall_formats::study::Kind;
use gridhall_memory_decks::{Book, Deck, DeckError, File, Update, limits, new_id};
use gridhall_memory_progress::{Decks, Imported, Practice};
use gridhall_storage::{Progress, Reply, Request};
use gridhall_text::{Text, say};
use serde_json::json;

use super::output::{Item, Output};
use super::{Data, fault_in};
use crate::console::complain;
use crate::{desktop, files};

#[derive(Subcommand)]
pub enum Command {
    /// Adds a card for each problem or game, to a deck that is made if need be
    Add {
        name: String,
        /// Go records, books of problems, or folders of them
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Lists the player's own decks
    List,
    /// Writes a deck to a file, without its schedule or its pupils' results
    Export {
        name: String,
        /// A file, whose name usually ends in .deck, or - for standard output
        file: PathBuf,
    },
    /// Adds the deck of a file, or updates the one that an earlier file brought
    Import {
        /// A file, or - for standard input
        file: PathBuf,
    },
}

impl Command {
    pub const fn only_reads(&self) -> bool {
        matches!(self, Self::List | Self::Export { .. })
    }

    pub(super) fn run(&self, out: &Output, data: &mut Data) -> Result<()> {
        let (text, practice) = (&out.text, Practice::read(&data.storage.library(), 0));
        let decks = &mut practice.map_err(|failure| anyhow!(text.failure(&failure)))?.decks;
        if decks.unreadable > 0 {
            complain(&say!(text, "decks-unreadable", count = decks.unreadable));
        }
        match self {
            Self::Add { name, files } => add(out, data, decks, name, files),
            Self::List => out.items(decks.own().iter().map(|deck| item(text, deck))),
            Self::Export { name, file } => export(out, decks, name, file),
            Self::Import { file } => import(out, data, decks, file),
        }
    }
}

fn item(text: &Text, Deck { name, cards, .. }: &Deck) -> Item {
    let cells = vec![name.clone(), say!(text, "cli-deck-cards", count = cards.len())];
    Item { json: json!({ "name": name, "cards": cards.len() }), cells }
}

/// Tells of the deck as it is once the requests are stored.
fn store(
    out: &Output,
    data: &mut Data,
    deck: Option<&Deck>,
    requests: Vec<Request>,
    update: Update,
) -> Result<Item> {
    for reply in requests.into_iter().flat_map(|request| data.storage.handle(request)) {
        if let Reply::Saving(Err(notice)) = reply {
            bail!(out.text.notice(&notice));
        }
    }
    let (mut item, Update { added, changed, removed }) =
        (item(&out.text, deck.context("the deck was saved")?), update);
    for (field, count) in [("added", added), ("changed", changed), ("removed", removed)] {
        item.json[field] = count.into();
    }
    item.cells.push(say!(
        out.text,
        "cli-deck-changes",
        added = added,
        changed = changed,
        removed = removed
    ));
    Ok(item)
}

fn add(
    out: &Output,
    data: &mut Data,
    decks: &mut Decks,
    name: &str,
    paths: &[PathBuf],
) -> Result<()> {
    let text = &out.text;
    let refused =
        |error: DeckError| anyhow!(say!(text, "deck-not-changed", cause = error.describe(text)));
    let fits = (1..=limits::DECK_NAME_CHARS).contains(&name.trim().chars().count());
    ensure!(
        fits && !Deck::tidy_name(name).is_empty(),
        say!(text, "cli-deck-name", limit = limits::DECK_NAME_CHARS)
    );
    let files =
        files::read_all(paths).map_err(|(path, error)| fault_in(&path, error.describe(text)))?;
    let studies = Studies::read_files(&files, Kind::Go, out.decoding, &|_| {});
    let book =
        Book::of(studies.map_err(|fault| anyhow!(fault.describe(text)))?).map_err(refused)?;
    for (place, cause) in book.skips(text) {
        complain(&say!(text, "study-unread", place = place, cause = cause));
    }
    book.unanswered_note(text).inspect(|note| complain(note));
    ensure!(!book.cards.is_empty(), text.get("cli-deck-no-cards"));
    let mut deck =
        decks.named(name).cloned().unwrap_or_else(|| Deck::new(new_id(desktop::random()), name));
    let (id, added) = (deck.id.clone(), deck.add(book.cards));
    let requests = decks.save(deck).map_err(refused)?;
    let mut item =
        store(out, data, decks.get(&id), requests, Update { added, ..Update::default() })?;
    item.json["skipped"] = book.skipped.len().into();
    out.items([item])
}

fn export(out: &Output, decks: &Decks, name: &str, file: &Path) -> Result<()> {
    let deck =
        decks.named(name).with_context(|| say!(out.text, "cli-deck-unknown", name = name))?;
    if files::is_dash(file) {
        return Ok(io::stdout().write_all(&deck.to_file())?);
    }
    files::write(file, &deck.to_file()).map_err(|error| fault_in(file, error))?;
    let mut item = item(&out.text, deck);
    item.json["file"] = file.to_string_lossy().into();
    item.cells.push(file.display().to_string());
    out.items([item])
}

fn import(out: &Output, data: &mut Data, decks: &mut Decks, file: &Path) -> Result<()> {
    let refused = |error: DeckError| fault_in(file, error.describe(&out.text));
    let bytes = files::read(file, limits::FILE_BYTES)
        .map_err(|error| fault_in(file, error.describe(&out.text)))?;
    let File::Deck(deck) = File::read(&bytes).map_err(refused)? else {
        bail!(fault_in(file, out.text.get("cli-deck-homework")));
    };
    let Imported { id, update, requests } = decks.import(deck).map_err(refused)?;
    out.items([store(out, data, decks.get(&id), requests, update)?])
}
