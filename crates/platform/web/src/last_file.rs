//! Keeps the records that this tab opened last, so that a reload shows them again.

use gridhall_app::{Incoming, Launch, Opened};
use gridhall_core::Decoding;
use gridhall_formats::Records;
use gridhall_play::{Expected, Import, Reading};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::scripts;
use crate::studies::HowOpened;

/// A tab's storage holds about 5 million characters, and a byte takes up to four of them.
const MOST_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct LastFile {
    how: HowOpened,
    bytes: Vec<u8>,
}

/// `read` is what has been made of the bytes.
pub fn keep(read: &Incoming, bytes: &[u8], decoding: Decoding) {
    let Incoming::Import(Import::Loaded { name, content: Ok(Opened::Records(records)), .. }) = read
    else {
        return;
    };
    if bytes.len() > MOST_BYTES {
        return forget();
    }
    let expect = if matches!(records, Records::Go(_)) { Expected::Record } else { Expected::Study };
    let how = HowOpened::new(name, Reading { expected: Some(expect(records.game())), decoding });
    let file = LastFile { how, bytes: bytes.to_vec() };
    scripts::keep_in_tab(&json!(file).to_string());
}

pub fn forget() {
    scripts::keep_in_tab("");
}

pub fn reopen() -> Option<Launch> {
    let LastFile { how, bytes } = serde_json::from_str(&scripts::kept_in_tab()?).ok()?;
    let content = Opened::read(&how.name, &bytes, how.reading()).ok()?;
    Some(Launch::Opened { name: how.name, source: None, content })
}
