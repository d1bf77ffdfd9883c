//! The desktop's [`Platform`]: a thread each for storage, sound and rooms, and one for each job or dialog.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gridhall_app::{GAMES, Incoming, Mailbox};
use gridhall_play::{JobRequest, Outgoing, Platform, RoomCommand, Ticket, Worker, seed_of};
use gridhall_sqlite::Database;
use gridhall_storage::{LocalTime, Notice, Reply, Request, Storage};

use super::activity::RoomActivity;
use super::crash;
use super::dialogs::Dialogs;
use super::network::{self, Hosting};
use super::opener::Opener;
use super::speaker::Speaker;
use super::threads::{Answer, spawn};
use super::voice::Voices;

/// A thread that takes messages. Dropping this waits until it has dealt with them all.
struct Service<T>(Option<(Sender<T>, JoinHandle<()>)>);

impl<T: Send + 'static> Service<T> {
    fn start(serve: impl FnOnce(Receiver<T>) + Send + 'static) -> Self {
        let (sender, queue) = channel();
        Self(Some((sender, thread::spawn(|| serve(queue)))))
    }

    /// Gives `false` if the thread has stopped.
    fn send(&self, message: T) -> bool {
        self.0.as_ref().is_some_and(|(sender, _)| sender.send(message).is_ok())
    }
}

impl<T> Drop for Service<T> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

pub struct Desktop {
    mailbox: Mailbox,
    /// Storage is dropped before the rooms, so that saving never waits for the network.
    storage: Service<Request>,
    rooms: Service<RoomCommand>,
    activity: RoomActivity,
    speaker: Speaker,
    voices: Voices,
    pub opener: Opener,
    stop_job: Arc<AtomicBool>,
    pub dialogs: Dialogs,
    dialog: Option<JoinHandle<()>>,
    data_folder: PathBuf,
}

impl Desktop {
    pub fn new(
        mailbox: Mailbox,
        storage: Storage<Database>,
        data: &Path,
        hosting: Hosting,
    ) -> Self {
        if let Some(log) = crash::unseen_log(data) {
            mailbox.post(Incoming::Crashed(log.display().to_string()));
        }
        let (replies, events, folder) = (mailbox.clone(), mailbox.clone(), data.to_owned());
        Self {
            storage: Service::start(move |requests| store(storage, &requests, &replies)),
            rooms: Service::start(|commands| network::run(commands, events, folder, hosting)),
            opener: Opener::new(&mailbox),
            mailbox,
            activity: RoomActivity::default(),
            speaker: Speaker::default(),
            voices: Voices::new(),
            stop_job: Arc::default(),
            dialogs: Dialogs::default(),
            dialog: None,
            data_folder: data.into(),
        }
    }

    fn start_job(&mut self, ticket: Ticket, job: JobRequest) {
        self.stop_job();
        let (stop, mailbox) = (Arc::clone(&self.stop_job), self.mailbox.clone());
        let log = self.data_folder.join(crash::LOG).display().to_string();
        spawn(&self.mailbox, move || {
            let worker = Worker {
                threads: thread::available_parallelism().map_or(1, usize::from),
                stop: &|| stop.load(Ordering::Relaxed),
                tell: &|answer| mailbox.post(Incoming::Answer(ticket, answer)),
            };
            let ended = panic::catch_unwind(AssertUnwindSafe(|| GAMES.run_job(&job, &worker)));
            let answer = ended.unwrap_or(Err(log));
            Some(answer.map_or_else(Incoming::JobFailed, |it| Incoming::Answer(ticket, it)))
        });
    }

    fn stop_job(&mut self) {
        std::mem::take(&mut self.stop_job).store(true, Ordering::Relaxed);
    }

    /// One dialog at a time, however often its key is pressed.
    fn show_dialog(&mut self, dialog: impl FnOnce(Dialogs, Opener) -> Answer + Send + 'static) {
        if self.dialog.as_ref().is_none_or(JoinHandle::is_finished) {
            let (dialogs, opener) = (self.dialogs.clone(), self.opener.clone());
            self.dialog = Some(spawn(&self.mailbox, || dialog(dialogs, opener)));
        }
    }
}

impl Platform for Desktop {
    fn send(&mut self, message: Outgoing) {
        match message {
            Outgoing::Storage(request) => {
                if !self.storage.send(request) {
                    let stopped = Err(Notice::CannotSave("the storage thread has stopped".into()));
                    self.mailbox.post(Incoming::Storage(Reply::Saving(stopped)));
                }
            }
            Outgoing::Room(command) => {
                self.activity.follow(&command);
                self.rooms.send(command);
            }
            Outgoing::StartJob(ticket, job) => self.start_job(ticket, job),
            Outgoing::StopJob => self.stop_job(),
            Outgoing::Sound(sound, volume) => self.speaker.play(sound, volume),
            Outgoing::Music(music) => self.speaker.set_music(music),
            Outgoing::Speak(speech) => self.voices.speak(speech),
            Outgoing::Buzz(_) => {}
            Outgoing::OpenFile { kind, reading } => self.show_dialog(move |dialogs, opener| {
                dialogs.choose_file(&kind, |file| opener.open(vec![file], reading))
            }),
            Outgoing::ChoosePictures { is_folder: true, .. } => {
                self.show_dialog(|dialogs, opener| {
                    dialogs.choose_folder(|folder| opener.pictures.import(vec![folder]))
                })
            }
            Outgoing::ChoosePictures { kind, .. } => self.show_dialog(move |dialogs, opener| {
                dialogs.choose_pictures(&kind, |files| opener.pictures.import(files))
            }),
            Outgoing::StopPictures => self.opener.pictures.task.stop(),
            Outgoing::ChooseFiles { kind, reading } => self.show_dialog(move |dialogs, opener| {
                dialogs.choose_files(&kind, reading, |files| opener.gather(files, reading))
            }),
            Outgoing::ChooseFolder(reading) => self.show_dialog(move |dialogs, opener| {
                dialogs.choose_folder(|folder| opener.gather(vec![folder], reading))
            }),
            Outgoing::ReadText { name, text, reading } => {
                self.opener.records.stop();
                spawn(&self.mailbox, move || Some(Incoming::text(name, &text, reading)));
            }
            Outgoing::ReadAgain(source, reading) => self.opener.open_again(source, reading),
            Outgoing::StopCollecting => self.opener.records.stop(),
            Outgoing::SaveBackup { name, kind, bytes } => {
                let folder = self.data_folder.clone();
                self.show_dialog(move |dialogs, _| {
                    dialogs.save_backup(&name, &kind, &bytes, &folder)
                });
            }
            Outgoing::SaveFile(document, formats) => {
                let (folder, now) = (self.data_folder.clone(), self.local_time(self.unix_time()));
                self.show_dialog(move |dialogs, _| {
                    dialogs.save(&formats, &*document, now, &folder)
                });
            }
        }
    }

    fn random(&mut self) -> u64 {
        random()
    }

    fn can_speak(&self, language: gridhall_text::Language) -> bool {
        self.voices.has(language)
    }

    fn unix_time(&self) -> i64 {
        unix_time()
    }

    fn utc_offset_at(&self, unix_time: i64) -> i32 {
        utc_offset_at(unix_time)
    }
}

/// The storage thread. What could not be written is tried again each second, and at the end.
fn store(mut storage: Storage<Database>, requests: &Receiver<Request>, mailbox: &Mailbox) {
    let report = |share| mailbox.post(Incoming::Storage(Reply::Working(share)));
    loop {
        let patience = if storage.is_behind() { Duration::from_secs(1) } else { Duration::MAX };
        let replies = match requests.recv_timeout(patience) {
            Ok(request) => storage.handle_and_report(request, &report),
            Err(RecvTimeoutError::Timeout) => storage.retry(),
            Err(RecvTimeoutError::Disconnected) => return drop(storage.retry()),
        };
        replies.into_iter().for_each(|reply| mailbox.post(reply.into()));
    }
}

pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| jiff::Timestamp::now().as_nanosecond() as u64)
}

pub fn unix_time() -> i64 {
    jiff::Timestamp::now().as_second()
}

pub fn fresh_seed() -> u64 {
    seed_of(random())
}

fn utc_offset_at(unix_time: i64) -> i32 {
    let time = jiff::Timestamp::from_second(unix_time).unwrap_or_default();
    jiff::tz::TimeZone::system().to_offset(time).seconds()
}

pub fn local_time(unix_time: i64) -> String {
    LocalTime::new(unix_time, utc_offset_at(unix_time)).to_string()
}
