//! A member's side of a class's parcels: it sends one file and fetches the others', part by part. It goes
//! by the latest state alone, so after any break it takes up where the server is.

use std::collections::BTreeSet;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use gridhall_core::Millis;

use crate::limits::{PARCEL_BYTES, SENT_PART, SILENCE};
use crate::{ClassAction, ClassState, Parcel, Part, State};

/// What was asked for in vain is asked for again after this.
const RETRY: Millis = 1_000;

#[derive(Default)]
pub struct Transfers {
    outgoing: Option<(Parcel, String)>,
    incoming: Option<(Parcel, String)>,
    fetched: BTreeSet<Parcel>,
    /// The last action, with the state's count of acts and the time at which it was given.
    last: Option<(ClassAction, u64, Millis)>,
}

impl Transfers {
    /// Between two actions, which keeps well within the server's rate.
    pub const PAUSE: Millis = 100;
    pub const MOST_BYTES: usize = PARCEL_BYTES / 4 * 3;

    /// Sends a file in place of any earlier one; `false` if it is too large.
    pub fn send(&mut self, file: &[u8]) -> bool {
        self.outgoing = (file.len() <= Self::MOST_BYTES).then(|| {
            let text = BASE64_STANDARD.encode(file);
            (Parcel { checksum: crc32fast::hash(text.as_bytes()), length: text.len() }, text)
        });
        self.outgoing.is_some()
    }

    /// Whether the server has all of the file.
    pub fn is_sent(&self, class: &ClassState) -> bool {
        self.outgoing
            .as_ref()
            .is_some_and(|(parcel, _)| class.sent == Some((*parcel, parcel.length)))
    }

    /// Takes the state's part, and gives the file that it completes. One that is no Base64 is empty.
    pub fn receive(&mut self, class: &ClassState) -> Option<Vec<u8>> {
        self.incoming.take_if(|(parcel, _)| !class.parcels.contains(parcel));
        let mut new = class.parcels.iter().filter(|parcel| !self.fetched.contains(parcel));
        self.incoming = self.incoming.take().or_else(|| Some((*new.next()?, String::new())));
        let (parcel, text) = self.incoming.as_mut()?;
        let part = class.part.as_ref().filter(|it| (it.parcel, it.offset) == (*parcel, text.len()));
        text.extend(part.map(|part| part.text.as_str()));
        let (parcel, text) = self.incoming.take_if(|(parcel, text)| text.len() >= parcel.length)?;
        self.fetched.insert(parcel);
        Some(BASE64_STANDARD.decode(text).unwrap_or_default())
    }

    pub fn is_busy(&self, class: &ClassState) -> bool {
        let has_new = class.parcels.iter().any(|parcel| !self.fetched.contains(parcel));
        has_new || self.outgoing.is_some() && !self.is_sent(class)
    }

    /// What to ask of the server now. It is to be called after [`receive`](Self::receive).
    pub fn next_action(&mut self, state: &State, now: Millis) -> Option<ClassAction> {
        let class = state.class.as_ref()?;
        let fetch = |(parcel, text): &(Parcel, String)| ClassAction::Fetch {
            parcel: *parcel,
            offset: text.len(),
        };
        let action = self
            .incoming
            .as_ref()
            .map(fetch)
            .or_else(|| self.next_part(class).map(ClassAction::Send))?;
        let due = self.last.as_ref().map_or(0, |(last, acted, time)| match state.acted == *acted {
            true => time + SILENCE,
            false if *last == action => time + RETRY,
            false => time + Self::PAUSE,
        });
        (now >= due).then(|| self.last.insert((action, state.acted, now)).0.clone())
    }

    fn next_part(&self, class: &ClassState) -> Option<Part> {
        let (parcel, text) = self.outgoing.as_ref().filter(|_| !self.is_sent(class))?;
        let offset = class.sent.filter(|sent| sent.0 == *parcel).map_or(0, |sent| sent.1);
        let rest = text.get(offset..)?;
        Some(Part { parcel: *parcel, offset, text: rest[..rest.len().min(SENT_PART)].into() })
    }
}
