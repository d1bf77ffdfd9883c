//! The desktop's [`Platform`]: a thread each for storage, sound and rooms, and one for each job or dialog.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use gridhall_app::{Incoming, Outgoing, Platform, Worker};
use gridhall_catalog::LocalTime;
use gridhall_catalog::storage::{Notice, Reply, Request};
use gridhall_sqlite::Database;
use gridhall_storage::Keeper;

use super::crash;
use super::dialogs::Dialogs;
use super::network::{Network, Venue};
use super::opener::Opener;
use super::speaker::Speaker;

/// Lets any thread hand something to the window, and wakes it.
#[derive(Clone)]
pub struct Mailbox {
    sender: Sender<(Instant, Incoming)>,
    egui: egui::Context,
}

impl Mailbox {
    pub fn post(&self, message: Incoming) {
        if self.sender.send((Instant::now(), message)).is_ok() {
            self.egui.request_repaint();
        }
    }

    /// Does `work` on a thread of its own, and posts what it gives.
    pub fn spawn(
        &self,
        work: impl FnOnce() -> Option<Incoming> + Send + 'static,
    ) -> JoinHandle<()> {
        let mailbox = self.clone();
        thread::spawn(move || work().into_iter().for_each(|message| mailbox.post(message)))
    }
}

pub struct Desktop {
    mailbox: Mailbox,
    inbox: Receiver<(Instant, Incoming)>,
    network: Network,
    storage: Option<(Sender<Request>, JoinHandle<()>)>,
    speaker: Speaker,
    opener: Opener,
    stop_work: Arc<AtomicBool>,
    dialogs: Dialogs,
    dialog: Option<JoinHandle<()>>,
    data_folder: PathBuf,
}

impl Desktop {
    pub fn new(
        egui: &egui::Context,
        database: Database,
        data_folder: PathBuf,
        venue: Venue,
    ) -> Self {
        let (sender, inbox) = channel();
        let mailbox = Mailbox { sender, egui: egui.clone() };
        if let Some(log) = crash::unseen_log(&data_folder) {
            mailbox.post(Incoming::Crashed { log: log.display().to_string() });
        }
        let (requests, queue) = channel();
        let replies = mailbox.clone();
        let keeper = thread::spawn(move || keep(Keeper::new(database), &queue, &replies));
        Self {
            opener: Opener::new(&mailbox, &data_folder),
            network: Network::new(mailbox.clone(), data_folder.clone(), venue),
            mailbox,
            inbox,
            storage: Some((requests, keeper)),
            speaker: Speaker::default(),
            stop_work: Arc::default(),
            dialogs: Dialogs::default(),
            dialog: None,
            data_folder,
        }
    }

    pub fn with_dialogs(mut self, dialogs: Dialogs) -> Self {
        self.dialogs = dialogs;
        self
    }

    pub fn opener(&self) -> Opener {
        self.opener.clone()
    }

    fn stop_work(&mut self) {
        std::mem::take(&mut self.stop_work).store(true, Ordering::Relaxed);
    }

    /// One dialog at a time, however often its key is pressed.
    fn show_dialog(
        &mut self,
        dialog: impl FnOnce(Dialogs, Opener) -> Option<Incoming> + Send + 'static,
    ) {
        if self.dialog.as_ref().is_none_or(JoinHandle::is_finished) {
            let (dialogs, opener) = (self.dialogs.clone(), self.opener());
            self.dialog = Some(self.mailbox.spawn(|| dialog(dialogs, opener)));
        }
    }
}

impl Platform for Desktop {
    fn send(&mut self, message: Outgoing) {
        match message {
            Outgoing::Storage(request) => {
                if let Some((requests, _)) = &self.storage
                    && requests.send(request).is_err()
                {
                    let stopped = Err(Notice::CannotSave("the storage thread has stopped".into()));
                    self.mailbox.post(Incoming::Storage(Reply::Saving(stopped)));
                }
            }
            Outgoing::Work(ticket, job) => {
                self.stop_work();
                let (stop, mailbox) = (Arc::clone(&self.stop_work), self.mailbox.clone());
                let log = self.data_folder.join(crash::LOG);
                self.mailbox.spawn(move || {
                    let worker = Worker {
                        threads: thread::available_parallelism().map_or(1, usize::from),
                        stop: &|| stop.load(Ordering::Relaxed),
                        tell: &|answer| mailbox.post(Incoming::Answer(ticket, answer)),
                    };
                    Some(match panic::catch_unwind(AssertUnwindSafe(|| job.run(&worker))) {
                        Ok(answer) => Incoming::Answer(ticket, answer),
                        Err(_) => Incoming::WorkFailed(log.display().to_string()),
                    })
                });
            }
            Outgoing::Room(order) => self.network.send(order),
            Outgoing::StopWork => self.stop_work(),
            Outgoing::Sound { sound, volume } => self.speaker.play(sound, volume),
            Outgoing::OpenFile { kind, expected } => self.show_dialog(move |dialogs, opener| {
                dialogs.choose_file(&kind, |file| opener.open(vec![file], expected))
            }),
            Outgoing::ChoosePictures => self.show_dialog(|dialogs, opener| {
                dialogs.choose_folder(|folder| opener.pictures.import(folder))
            }),
            Outgoing::StopPictures => self.opener.pictures.stop(),
            Outgoing::ChooseGoFiles { kind } => self.show_dialog(move |dialogs, opener| {
                dialogs.choose_go_files(&kind, |files| opener.gather(files))
            }),
            Outgoing::ChooseGoFolder => self.show_dialog(|dialogs, opener| {
                dialogs.choose_folder(|folder| opener.gather(vec![folder]))
            }),
            Outgoing::ReadGoText { name, text } => self.opener.read_text(name, text),
            Outgoing::ReadText { name, text, expected } => {
                self.opener.read_any_text(name, text, expected)
            }
            Outgoing::StopGoRecords => self.opener.go_records.stop(),
            Outgoing::SaveFile { formats, document } => {
                let (fallback, now) = (self.data_folder.clone(), self.local_time(self.unix_time()));
                self.show_dialog(move |dialogs, _| {
                    dialogs.save(&formats, &document, now, &fallback)
                });
            }
        }
    }

    fn receive(&mut self) -> Option<Incoming> {
        let (posted, message) = self.inbox.try_recv().ok()?;
        Some(message.after(posted.elapsed().as_millis() as u64))
    }

    fn random(&mut self) -> u64 {
        random()
    }

    fn unix_time(&self) -> i64 {
        jiff::Timestamp::now().as_second()
    }

    fn utc_offset_at(&self, unix_time: i64) -> i32 {
        utc_offset_at(unix_time)
    }
}

impl Drop for Desktop {
    /// Waits until storage has written all that it can.
    fn drop(&mut self) {
        if let Some((requests, keeper)) = self.storage.take() {
            drop(requests);
            let _ = keeper.join();
        }
    }
}

/// The storage thread. What could not be written is tried again each second, and at the end.
fn keep(mut keeper: Keeper<Database>, requests: &Receiver<Request>, mailbox: &Mailbox) {
    loop {
        let patience = if keeper.is_behind() { Duration::from_secs(1) } else { Duration::MAX };
        let replies = match requests.recv_timeout(patience) {
            Ok(request) => keeper.handle(request),
            Err(RecvTimeoutError::Timeout) => keeper.retry().into_iter().collect(),
            Err(RecvTimeoutError::Disconnected) => return drop(keeper.retry()),
        };
        replies.into_iter().for_each(|reply| mailbox.post(Incoming::Storage(reply)));
    }
}

fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| jiff::Timestamp::now().as_nanosecond() as u64)
}

pub fn fresh_seed() -> u64 {
    gridhall_app::seed_of(random())
}

fn utc_offset_at(unix_time: i64) -> i32 {
    let time = jiff::Timestamp::from_second(unix_time).unwrap_or_default();
    jiff::tz::TimeZone::system().to_offset(time).seconds()
}

pub fn local_time(unix_time: i64) -> String {
    LocalTime::new(unix_time, utc_offset_at(unix_time)).to_string()
}
