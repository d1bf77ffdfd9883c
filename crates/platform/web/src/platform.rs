//! The browser's [`Platform`].

use gridhall_app::{Document, Format, Incoming, Job, Outgoing, Platform, SAMPLE_RATE, Ticket};
use serde_json::json;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::mailbox::Mailbox;
use crate::opener::Opener;
use crate::rooms::Rooms;
use crate::scripts::{self, Helper};

pub struct Browser {
    mailbox: Mailbox,
    opener: Opener,
    thinker: Helper,
    rooms: Rooms,
}

impl Browser {
    pub fn new(mailbox: Mailbox, opener: Opener) -> Self {
        Self { rooms: Rooms::new(mailbox.clone()), mailbox, opener, thinker: Helper::new() }
    }

    fn work(&self, ticket: Ticket, job: &Job) {
        let (thinker, mailbox) = (self.thinker.clone(), self.mailbox.clone());
        let job = json!(job).to_string();
        spawn_local(async move {
            let answers = mailbox.clone();
            let tell = Closure::new(move |answer: String| {
                answers.post(match serde_json::from_str(&answer) {
                    Ok(answer) => Incoming::Answer(ticket, answer),
                    Err(error) => Incoming::WorkFailed(error.to_string()),
                });
            });
            if let Err(fault) = thinker.ask("job", job.into(), Some(&tell)).await {
                mailbox.post(Incoming::WorkFailed(scripts::describe(fault)));
            }
        });
    }

    fn save(&self, format: Format, document: &Document) {
        let path = document.file_name(format, self.local_time(self.unix_time()));
        self.mailbox.post(match document.bytes(format) {
            Ok(bytes) => {
                scripts::download(&path, bytes[..].into());
                Incoming::FileSaved { path, result: Ok(()) }
            }
            Err(cause) => Incoming::FileUnfit { path, cause },
        });
    }
}

impl Platform for Browser {
    fn send(&mut self, message: Outgoing) {
        match message {
            Outgoing::Storage(request) => scripts::store(&json!(request).to_string()),
            Outgoing::Work(ticket, job) => self.work(ticket, &job),
            Outgoing::StopWork => {
                // It must take its turn after a job that was asked for in the same frame.
                let thinker = self.thinker.clone();
                spawn_local(async move { thinker.stop() });
            }
            Outgoing::Room(order) => self.rooms.obey(order),
            Outgoing::Sound { sound, volume } => {
                scripts::play(&sound.samples(), SAMPLE_RATE, volume);
            }
            Outgoing::OpenFile { expected, .. } => self.opener.choose_file(expected),
            Outgoing::SaveFile { formats, document } => {
                formats.first().into_iter().for_each(|(format, _)| self.save(*format, &document));
            }
            Outgoing::ChoosePictures => self.opener.choose_pictures(),
            Outgoing::StopPictures => self.opener.pictures.stop(),
            Outgoing::ChooseGoFiles { .. } => self.opener.choose_go_files(),
            Outgoing::ChooseGoFolder => self.opener.choose_go_folder(),
            Outgoing::StopGoRecords => self.opener.go_records.stop(),
            Outgoing::ReadGoText { name, text } => {
                self.mailbox.post(Incoming::go_text(&name, &text))
            }
            Outgoing::ReadText { name, text, expected } => {
                self.mailbox.post(Incoming::any_text(name, &text, expected));
            }
        }
    }

    fn receive(&mut self) -> Option<Incoming> {
        self.mailbox.take()
    }

    fn random(&mut self) -> u64 {
        let mut bytes = [0; 8];
        scripts::fill_at_random(&mut bytes);
        u64::from_le_bytes(bytes)
    }

    fn unix_time(&self) -> i64 {
        (js_sys::Date::now() / 1e3) as i64
    }

    fn utc_offset_at(&self, unix_time: i64) -> i32 {
        (-60.0 * js_sys::Date::new(&(unix_time as f64 * 1e3).into()).get_timezone_offset()) as i32
    }
}
