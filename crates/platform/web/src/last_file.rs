//! Keeps the records that this tab opened last, so that a reload shows them again.

use gridhall_app::{GAMES, Incoming, Launch, Opened};
use gridhall_core::{Decoding, Encoding};
use gridhall_play::{Expected, Import, Reading};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::scripts;

/// A tab's storage holds about 5 million characters, and a byte takes up to four of them.
const MOST_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct LastFile {
    name: String,
    game: String,
    encoding: Option<String>,
    prefers_chinese: bool,
    bytes: Vec<u8>,
}

/// `read` is what has been made of the bytes.
pub fn keep(read: &Incoming, bytes: &[u8], Decoding { chosen, prefers_chinese }: Decoding) {
    let Incoming::Import(Import::Loaded { name, content: Ok(Opened::Records(records)), .. }) = read
    else {
        return;
    };
    if bytes.len() > MOST_BYTES {
        return forget();
    }
    let (name, game) = (name.clone(), records.game().to_string());
    let encoding = chosen.map(|encoding| encoding.name().to_owned());
    let file = LastFile { name, game, encoding, prefers_chinese, bytes: bytes.to_vec() };
    scripts::keep_in_tab(&json!(file).to_string());
}

pub fn forget() {
    scripts::keep_in_tab("");
}

pub fn reopen() -> Option<Launch> {
    let LastFile { name, game, encoding, prefers_chinese, bytes } =
        serde_json::from_str(&scripts::kept_in_tab()?).ok()?;
    let chosen = encoding.and_then(|name| Encoding::for_label(name.as_bytes()));
    let expected = Some(Expected::Record(GAMES.find(&game)?));
    let reading = Reading { expected, decoding: Decoding { chosen, prefers_chinese } };
    let content = Opened::read(&name, &bytes, reading).ok()?;
    Some(Launch::Opened { name, source: None, content })
}
