//! Reads a large file of studies in a worker, so that the page goes on drawing.

use gridhall_app::{FileError, GAMES, Incoming, Mailbox, Opened};
use gridhall_core::{Decoding, Encoding, GameKind};
use gridhall_formats::{Records, Studies};
use gridhall_play::{Expected, Reading};
use js_sys::{Array, Function, Uint8Array};
use serde::{Deserialize, Serialize};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::scripts::{self, Helper};

/// A smaller file is read sooner than a worker starts.
const LEAST_BYTES: usize = 64 << 10;
const GOMOKU: u8 = 0;
const GO: u8 = 1;
const FAULT: u8 = 2;

/// How a file was opened, in a form that can leave the page.
#[derive(Serialize, Deserialize)]
pub struct HowOpened {
    pub name: String,
    game: Option<GameKind>,
    is_study: bool,
    encoding: Option<String>,
    prefers_chinese: bool,
}

impl HowOpened {
    pub fn new(name: &str, reading: Reading) -> Self {
        Self {
            name: name.into(),
            game: reading.game(),
            is_study: reading.keeps_variations(),
            encoding: reading.decoding.chosen.map(|encoding| encoding.name().to_owned()),
            prefers_chinese: reading.decoding.prefers_chinese,
        }
    }

    pub fn reading(&self) -> Reading {
        let chosen = self.encoding.as_ref().and_then(|name| Encoding::for_label(name.as_bytes()));
        let game = self.game.and_then(|game| GAMES.find(game.name()));
        let expected = game.map(if self.is_study { Expected::Study } else { Expected::Record });
        Reading { expected, decoding: Decoding { chosen, prefers_chinese: self.prefers_chinese } }
    }
}

/// `None` for a small file, and for one that holds anything else.
pub async fn read(
    name: &str,
    bytes: &[u8],
    reading: Reading,
    mailbox: &Mailbox,
) -> Option<Result<Opened, FileError>> {
    (bytes.len() >= LEAST_BYTES && reading.expected != Some(Expected::Backup)).then_some(())?;
    mailbox.post(Incoming::Reading(0));
    let (helper, mailbox) = (Helper::new(), mailbox.clone());
    let tell = Closure::new(move |count: String| {
        mailbox.post(Incoming::Reading(count.parse().unwrap_or(0)))
    });
    let how = json!(HowOpened::new(name, reading)).to_string();
    let input = Array::of2(&how.into(), &Uint8Array::from(bytes));
    let packed = helper.ask("studies", input.into(), Some(&tell)).await;
    helper.end();
    let packed = scripts::bytes(&packed.ok()?);
    let records = |records: fn(_) -> _, bytes| {
        Some(Ok(Opened::Records(records(Studies::from_bytes(bytes)?))))
    };
    match packed.split_last()? {
        (&GOMOKU, studies) => records(Records::Gomoku, studies),
        (&GO, studies) => records(Records::GoStudies, studies),
        (_, fault) => Some(Err(FileError::Foreign(serde_json::from_slice(fault).ok()?))),
    }
}

/// The worker's end. It gives studies or a fault, and last a byte that tells which; or else nothing.
#[wasm_bindgen(js_name = readStudies)]
pub fn read_studies(how: &str, bytes: &[u8], tell: &Function) -> Result<Vec<u8>, JsError> {
    let how: HowOpened = serde_json::from_str(how)?;
    let report = |count: usize| _ = tell.call1(&JsValue::NULL, &count.to_string().into());
    let (mut packed, kind) = match Opened::read_and_report(&how.name, bytes, how.reading(), &report)
    {
        Ok(Opened::Records(Records::Gomoku(studies))) => (studies.into_bytes(), GOMOKU),
        Ok(Opened::Records(Records::GoStudies(studies))) => (studies.into_bytes(), GO),
        Err(FileError::Foreign(fault)) => (serde_json::to_vec(&fault)?, FAULT),
        _ => return Ok(Vec::new()),
    };
    packed.push(kind);
    Ok(packed)
}
