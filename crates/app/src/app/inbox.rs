//! What comes back from the platform.

use gridhall_play::prelude::*;
use gridhall_play::room::Connection;
use gridhall_storage::{Failure, Verified};

use super::{App, IfOver};
use crate::household::BackupPage;
use crate::{GAMES, Incoming};

impl App {
    pub(super) fn receive(&mut self, incoming: Incoming) {
        if let Incoming::FileSaved { path, result: Ok(()) }
        | Incoming::FileHandedOver { path, .. } = &incoming
        {
            self.tell_losses(path);
        }
        let Cx { text, alerts, job, now, .. } = &mut self.cx;
        match incoming {
            Incoming::Storage(Reply::Pictures(stored)) => {
                self.games.iter().for_each(|game| game.set_pictures(&mut self.cx, &stored));
            }
            Incoming::Storage(reply) => self.receive_reply(reply),
            Incoming::Answer(ticket, answer) if ticket == job.0 => {
                job.1 = Some(answer);
                alerts.withdraw(&text.get("work-delayed"));
            }
            Incoming::Answer(..) => {}
            Incoming::Import(import) => self.import(import),
            Incoming::Reading(count) => {
                alerts.toast(say!(text, "studies-reading", count = count), *now)
            }
            Incoming::FileSaved { path, result: Ok(()) } => {
                alerts.toast(say!(text, "file-saved", path = path), *now);
            }
            Incoming::FileSaved { path, result: Err(cause) } => {
                alerts.banner(say!(text, "file-not-saved", path = path, cause = cause));
            }
            Incoming::FileHandedOver { path, bytes } => match String::from_utf8(bytes) {
                Ok(content) => {
                    alerts.offer_to_copy(say!(text, "file-handed-text", path = path), content);
                }
                Err(_) => alerts.toast(say!(text, "file-handed", path = path), *now),
            },
            Incoming::BackupSaved(path) => self.note_backup(&path),
            Incoming::FileUnfit { path, cause } => {
                let cause = cause.describe(text);
                alerts.banner(say!(text, "file-not-saved", path = path, cause = cause));
            }
            Incoming::Room(token, event) => {
                if Connection::receive(&mut self.cx, &GAMES.catalog, token, event) {
                    self.show_room();
                } else if let (None, [hall]) = (&self.cx.room, &mut self.screens[..]) {
                    // The record of a room that has been left comes after the hall was listed.
                    hall.enter(&mut self.cx);
                }
            }
            Incoming::Hosting { port, urls } => {
                self.cx.room.iter_mut().for_each(|room| room.hosts(port, urls.clone()));
            }
            Incoming::NearbyRooms(rooms) => self.cx.nearby_rooms = rooms,
            Incoming::JobFailed(cause) => alerts.banner(say!(text, "work-failed", cause = cause)),
            Incoming::JobDelayed => alerts.banner(text.get("work-delayed")),
            Incoming::Crashed(log) => alerts.banner(say!(text, "crashed", log = log)),
            Incoming::NoFileDialog => alerts.banner(text.get("file-no-dialog")),
            Incoming::Pictures(event) => self.take_pictures(&event),
        }
    }

    fn receive_reply(&mut self, reply: Reply) {
        let is_answer = matches!(
            reply,
            Reply::Opened(_)
                | Reply::NothingToResume(_)
                | Reply::Fetched(_)
                | Reply::NotOpened(_)
                | Reply::Switched(_)
        );
        let if_over = self.awaiting.take_if(|_| is_answer);
        match reply {
            Reply::Opened(Verified { record, summary }) => {
                self.pop_to(1);
                if summary.standing.is_over() && if_over != Some(IfOver::ShowResult) {
                    self.replay(&record);
                } else {
                    let screen = self.games.get(record.game).resume(&mut self.cx, &record);
                    self.push_or_explain(screen);
                }
            }
            Reply::NothingToResume(game) => self.start(game, None, None),
            Reply::Fetched(game) => self.replay(&game.record),
            Reply::Progress(game, progress) => {
                if let Err(error) = self.games.get(game).set_progress(&progress) {
                    self.receive_reply(Reply::Failed(Failure::Unreadable(error.to_string())));
                }
                self.award_progress(game);
            }
            Reply::NotOpened(failure) | Reply::Failed(failure) => {
                self.cx.alerts.banner(self.cx.text.failure(&failure));
            }
            Reply::Saving(Err(notice)) => {
                let warning = self.cx.text.notice(&notice);
                self.cx.alerts.banner(warning.clone());
                self.save_warning = Some((warning, std::mem::take(&mut self.cx.saving)));
            }
            Reply::Saving(Ok(())) => {
                if let Some((warning, was_saving)) = self.save_warning.take() {
                    self.cx.alerts.withdraw(&warning);
                    self.cx.saving = was_saving;
                }
            }
            Reply::Switched(profile) => self.take_profile(profile),
            Reply::Household(household) => {
                self.cx.household = household;
                self.update_present_player();
            }
            Reply::Restored(restored) => self.push(Box::new(BackupPage::after(restored))),
            reply => {
                self.screens.iter_mut().for_each(|screen| screen.receive(&reply));
                match reply {
                    Reply::Overview(overview) => self.award_dailies(&overview),
                    Reply::Backup(backup) => self.save_backup(backup),
                    Reply::Refused(refusal) => {
                        self.cx.alerts.complain(self.cx.text.refused(&refusal))
                    }
                    _ => {}
                }
            }
        }
    }
}
