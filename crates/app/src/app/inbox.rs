//! What comes back from the platform.

use gridhall_catalog::Verified;
use gridhall_catalog::storage::Reply;
use gridhall_text::say;

use super::App;
use crate::art::TileSet;
use crate::screen::Go;
use crate::together::Stay;
use crate::{Expected, GoRecords, Incoming, Pictures, games};

impl App {
    pub(super) fn receive(&mut self, incoming: Incoming) {
        let text = &self.cx.text;
        match incoming {
            Incoming::Storage(reply) => self.receive_reply(reply),
            Incoming::Answer(ticket, answer) => {
                self.screens.iter_mut().for_each(|screen| screen.take_answer(ticket, &answer));
            }
            Incoming::FileOpened { path, game: Ok(opened) } => {
                self.cx.messages.withdraw_complaint();
                self.open(&path, opened);
            }
            Incoming::FileOpened { path, game: Err(error) } => {
                let cause = error.describe(text);
                self.cx.messages.complain(say!(
                    text,
                    "file-not-opened",
                    path = path,
                    cause = cause
                ));
            }
            Incoming::FileSaved { path, result: Ok(()) } => {
                self.cx.toast(say!(text, "file-saved", path = path))
            }
            Incoming::FileSaved { path, result: Err(cause) } => {
                self.cx.messages.banner(say!(text, "file-not-saved", path = path, cause = cause));
            }
            Incoming::FileUnfit { path, cause } => {
                let cause = cause.describe(text);
                self.cx.messages.banner(say!(text, "file-not-saved", path = path, cause = cause));
            }
            Incoming::Room(token, news) => {
                if Stay::hear(&mut self.cx, token, news) {
                    self.show_room();
                } else if let (None, [hall]) = (&self.cx.stay, &mut self.screens[..]) {
                    // The record of a room that has been left comes after the hall was listed.
                    hall.enter(&mut self.cx);
                }
            }
            Incoming::Hosting { port, urls } => {
                self.cx.stay.iter_mut().for_each(|stay| stay.hosts(port, urls.clone()));
            }
            Incoming::Search(search) => self.cx.search = search,
            Incoming::WorkFailed(cause) => {
                self.cx.messages.banner(say!(text, "work-failed", cause = cause))
            }
            Incoming::Crashed { log } => self.cx.messages.banner(say!(text, "crashed", log = log)),
            Incoming::NoFileDialog => self.cx.messages.banner(text.get("file-no-dialog")),
            Incoming::Pictures(news) => self.receive_pictures(news),
            Incoming::GoRecords(news) => self.receive_go_records(news),
            Incoming::Stopped(Expected::Pictures) => self.cx.import = None,
            Incoming::Stopped(Expected::GoRecords | Expected::Gomoku) => self.cx.go_records = None,
        }
    }

    /// An import is shown when it starts, and no later. A lone game needs no choosing.
    pub(super) fn receive_go_records(&mut self, mut news: GoRecords) {
        let is_lone = matches!(&news, GoRecords::Loaded(shelf) if shelf.games.len() == 1 && shelf.skipped.is_empty());
        // A paste that holds no game does not cost the list that is open.
        if let (GoRecords::Loaded(new), Some(GoRecords::Loaded(old))) =
            (&mut news, &mut self.cx.go_records)
            && new.games.is_empty()
        {
            new.games = std::mem::take(&mut old.games);
        }
        if !matches!(self.cx.go_records.replace(news), Some(GoRecords::Loading(_))) {
            self.follow(Go::Library);
        }
        // Its search and its page were about the games before.
        for screen in &mut self.screens {
            if let Some(library) = (screen.as_mut() as &mut dyn std::any::Any).downcast_mut() {
                *library = games::Library::default();
            }
        }
        if is_lone && self.is_on::<games::Library>() {
            self.follow(Go::Pick(0));
        }
    }

    fn receive_pictures(&mut self, mut news: Pictures) {
        match &mut news {
            Pictures::Kept(pictures) => {
                return self.cx.art.set_own_pictures(std::mem::take(pictures));
            }
            Pictures::Loaded { album, .. } if !album.pictures.is_empty() => {
                self.cx.art.set_own_pictures(album.pictures.clone());
                self.cx.settings.link_tiles = TileSet::Own;
            }
            _ => {}
        }
        // A folder can be dropped on any screen. Its import is shown when it starts, and no later.
        if !matches!(self.cx.import.replace(news), Some(Pictures::Loading(_))) {
            self.follow(Go::TileSets);
        }
    }

    fn receive_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Opened(Verified { record, summary }) => {
                self.awaiting = false;
                self.pop_to(1);
                if summary.standing.is_over() {
                    self.replay(&record);
                } else {
                    let table = (games::kit(record.game).resume)(&mut self.cx, &record);
                    self.push_or_explain(table);
                }
            }
            Reply::NothingToResume(game) => {
                self.awaiting = false;
                self.start(game, None, None);
            }
            Reply::Fetched(game) => {
                self.awaiting = false;
                self.replay(&game.record);
            }
            Reply::Practice(practice) => self.cx.practice = practice,
            Reply::NotOpened(failure) => {
                self.awaiting = false;
                self.cx.messages.banner(self.cx.text.failure(&failure));
            }
            Reply::Failed(failure) => self.cx.messages.banner(self.cx.text.failure(&failure)),
            Reply::Saving(Err(notice)) => {
                let warning = self.cx.text.notice(&notice);
                self.cx.messages.banner(warning.clone());
                self.save_warning = Some((warning, std::mem::take(&mut self.cx.saving)));
            }
            Reply::Saving(Ok(())) => {
                if let Some((warning, was_saving)) = self.save_warning.take() {
                    self.cx.messages.withdraw(&warning);
                    self.cx.saving = was_saving;
                }
            }
            reply => self.screens.iter_mut().for_each(|screen| screen.hear(&reply)),
        }
    }
}
