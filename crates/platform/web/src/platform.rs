//! The browser's [`Platform`].

use gridhall_app::{Incoming, Mailbox};
use gridhall_play::{Document, Format, JobRequest, Outgoing, Piece, Platform, SAMPLE_RATE, Ticket};
use serde_json::json;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::last_file;
use crate::opener::Opener;
use crate::rooms::Rooms;
use crate::scripts::{self, Helper};

pub struct Browser {
    mailbox: Mailbox,
    opener: Opener,
    worker: Helper,
    rooms: Rooms,
    site: String,
}

impl Browser {
    pub fn new(mailbox: Mailbox, opener: Opener, site: String) -> Self {
        Self { rooms: Rooms::new(mailbox.clone()), mailbox, opener, worker: Helper::new(), site }
    }

    fn work(&self, ticket: Ticket, job: &JobRequest) {
        let (worker, mailbox) = (self.worker.clone(), self.mailbox.clone());
        let job = json!(job).to_string();
        spawn_local(async move {
            let answers = mailbox.clone();
            let tell = Closure::new(move |answer: String| {
                answers.post(match serde_json::from_str(&answer) {
                    Ok(Some(answer)) => Incoming::Answer(ticket, answer),
                    Ok(None) => Incoming::JobDelayed,
                    Err(error) => Incoming::JobFailed(error.to_string()),
                });
            });
            if let Err(fault) = worker.ask("job", job.into(), Some(&tell)).await {
                mailbox.post(Incoming::JobFailed(scripts::describe(fault)));
            }
        });
    }

    fn save(&self, format: Format, document: &dyn Document) {
        let path = document.file_name(format, self.local_time(self.unix_time()));
        self.mailbox.post(match document.bytes(format) {
            Ok(bytes) => {
                scripts::download(&path, bytes[..].into());
                Incoming::FileHandedOver { path, bytes }
            }
            Err(cause) => Incoming::FileUnfit { path, cause },
        });
    }
}

impl Platform for Browser {
    fn send(&mut self, message: Outgoing) {
        match message {
            Outgoing::Storage(request) => scripts::store(&json!(request).to_string()),
            Outgoing::StartJob(ticket, job) => self.work(ticket, &job),
            Outgoing::StopJob => {
                // It must take its turn after a job that was asked for in the same frame.
                let worker = self.worker.clone();
                spawn_local(async move { worker.stop() });
            }
            Outgoing::Room(order) => self.rooms.obey(order),
            Outgoing::Sound(sound, volume) => scripts::play(&sound.samples(), SAMPLE_RATE, volume),
            Outgoing::Music(None) => scripts::stop_music(),
            Outgoing::Music(Some((piece, volume))) => {
                scripts::play_music(&json!(piece).to_string(), Piece::SAMPLE_RATE, volume);
            }
            Outgoing::Speak(speech) => {
                scripts::stop_speaking();
                speech
                    .into_iter()
                    .for_each(|(words, language)| scripts::speak(&words, language.tag()));
            }
            Outgoing::Buzz(milliseconds) => scripts::buzz(milliseconds),
            Outgoing::OpenFile { reading, .. } => self.opener.choose_file(reading),
            Outgoing::SaveFile(document, formats) => {
                formats.first().into_iter().for_each(|(format, _)| self.save(*format, &*document));
            }
            Outgoing::SaveBackup { name, bytes, .. } => {
                scripts::download(&name, bytes[..].into());
                self.mailbox.post(Incoming::BackupSaved(name));
            }
            Outgoing::ChoosePictures { .. } => self.opener.choose_pictures(),
            Outgoing::StopPictures => self.opener.pictures.stop(),
            Outgoing::ChooseFiles { reading, .. } => self.opener.choose_files(reading),
            Outgoing::ChooseFolder(reading) => self.opener.choose_folder(reading),
            Outgoing::StopCollecting => self.opener.records.stop(),
            Outgoing::ReadText { name, text, reading } => {
                let loaded = Incoming::text(name, &text, reading);
                last_file::keep(&loaded, text.as_bytes(), reading.of_text().decoding);
                self.mailbox.post(loaded);
            }
            Outgoing::ReadAgain(source, reading) => self.opener.open_again(source, reading),
        }
    }

    fn random(&mut self) -> u64 {
        let mut bytes = [0; 8];
        scripts::fill_at_random(&mut bytes);
        u64::from_le_bytes(bytes)
    }

    fn site(&self) -> Option<String> {
        Some(self.site.clone())
    }

    fn can_buzz(&self) -> bool {
        scripts::can_buzz()
    }

    fn can_speak(&self, language: gridhall_play::prelude::Language) -> bool {
        scripts::can_speak(language.tag())
    }

    fn unix_time(&self) -> i64 {
        (js_sys::Date::now() / 1e3) as i64
    }

    fn utc_offset_at(&self, unix_time: i64) -> i32 {
        (-60.0 * js_sys::Date::new(&(unix_time as f64 * 1e3).into()).get_timezone_offset()) as i32
    }
}
