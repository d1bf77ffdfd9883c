//! Games going out and coming in, by file and by clipboard.

use egui::Event;
use gridhall_formats::Records;
use gridhall_play::prelude::*;
use gridhall_storage::Request;

use super::App;
use crate::pages::Spoiler;
use crate::{FileError, GAMES, Opened};

impl App {
    pub(super) fn document(&self, format: Option<Format>) -> Option<Box<dyn Document>> {
        let top = self.screens.last()?;
        top.document(format).or_else(|| top.record().map(|it| self.games.get(it.game).document(it)))
    }

    /// Saves the top screen's game, in `format` or else in any that suits it.
    pub(super) fn save(&mut self, format: Option<Format>) {
        let Some(document) = self.document(format) else { return };
        self.saving = self.document(format);
        self.suspend();
        let formats = format.map_or_else(|| document.formats(), |format| vec![format]);
        let formats = formats.into_iter().map(|format| (format, format.name(&self.cx.text)));
        self.cx.platform.send(Outgoing::SaveFile(document, formats.collect()));
    }

    /// Says what the file that has been saved had no room for.
    pub(super) fn tell_losses(&mut self, path: &str) {
        let (Some(document), Some(format)) = (self.saving.take(), Format::of(path.as_ref())) else {
            return;
        };
        let losses = document.left_out(format, &self.cx.text);
        if !losses.is_empty() {
            let message = say!(self.cx.text, "file-lacks", path = path, what = losses.join("; "));
            self.cx.alerts.banner(message);
        }
    }

    pub(super) fn copy(&mut self) {
        if let Some(text) = self.document(None).and_then(|document| document.for_clipboard()) {
            self.cx.egui.copy_text(text);
            self.cx.toast(self.cx.text.get("copied"));
        }
    }

    /// The hall takes a paste of any record, and so does a screen that expects one. A shared level is
    /// taken anywhere outside a room.
    pub(super) fn read_clipboard(&mut self, ui: &Ui) {
        if std::mem::take(&mut self.wants_paste) {
            ui.send_viewport_cmd(egui::ViewportCommand::RequestPaste);
        }
        let takes_records = matches!(self.cx.expected, Some(Expected::Record(_)))
            || self.cx.reading().keeps_variations()
            || self.screens.len() == 1;
        let is_of_clipboard = |event: &&Event| matches!(event, Event::Copy | Event::Paste(_));
        match ui.input(|input| input.events.iter().find(is_of_clipboard).cloned()) {
            Some(Event::Paste(text)) if takes_records || self.takes_level(&text) => {
                let (name, reading) = (self.cx.text.get("pasted"), self.cx.reading());
                self.cx.platform.send(Outgoing::ReadText { name, text, reading });
            }
            Some(Event::Copy) if takes_records => self.copy(),
            _ => {}
        }
    }

    fn takes_level(&self, text: &str) -> bool {
        !self.is_in_room() && self.waiting_launch.is_none() && GAMES.find_level(text).is_some()
    }

    /// Other programs' records open on top of what is there, which so stays as it is.
    pub(super) fn import(&mut self, import: Import<Result<Opened, FileError>>) {
        let (games, cx) = (&self.games, &mut self.cx);
        let mut tell_all = |import: Import<Records>| -> Vec<Route> {
            games.iter().flat_map(|game| game.take_records(cx, import.clone())).collect()
        };
        let routes = match import {
            Import::Loading(share) => tell_all(Import::Loading(share)),
            Import::Stopped => tell_all(Import::Stopped),
            Import::Loaded { name, content: Err(error), .. } => {
                let cause = error.describe(&cx.text);
                let message = say!(cx.text, "file-not-opened", path = name, cause = cause);
                return cx.alerts.complain(message);
            }
            Import::Loaded {
                content:
                    Ok(
                        Opened::Game(_)
                        | Opened::Backup(..)
                        | Opened::Level(..)
                        | Opened::OfGame(..),
                    ),
                ..
            } if self.awaiting.is_some() => {
                return;
            }
            Import::Loaded { content: Ok(Opened::Backup(contents, file)), .. } => {
                cx.alerts.withdraw_complaint();
                return self.offer_restore(contents, file);
            }
            Import::Loaded { content: Ok(Opened::Game(game)), .. } => {
                cx.alerts.withdraw_complaint();
                // Storage follows one game, so the play screen must have saved its own first.
                self.pop_to(1);
                if Spoiler::is_needed(&self.cx, &game.record) {
                    return self.push(Box::new(Spoiler::new(game)));
                }
                return self.ask(Request::Import(game));
            }
            Import::Loaded { content: Ok(Opened::Level(game, code)), .. } => {
                cx.alerts.withdraw_complaint();
                let Some(route) = games.get(game).open_level(&code) else { return };
                self.follow(route);
                return self.level_screen = Some((self.screens.len(), code));
            }
            Import::Loaded { content: Ok(Opened::OfGame(game, files)), .. } => {
                cx.alerts.withdraw_complaint();
                Vec::from_iter(games.get(game).open_files(files))
            }
            Import::Loaded { name, source, content: Ok(Opened::Records(content)) } => {
                cx.alerts.withdraw_complaint();
                let (game, before) = (games.get(content.game()), self.screens.len());
                let routes = game.take_records(cx, Import::Loaded { name, source, content });
                routes.into_iter().for_each(|route| self.follow(route));
                let first = before.min(self.screens.len() - 1);
                return self.file_screen = (first > 0).then_some(first);
            }
        };
        routes.into_iter().for_each(|route| self.follow(route));
    }

    pub(super) fn take_pictures(&mut self, event: &Pictures) {
        if self.is_stopping_pictures {
            return self.is_stopping_pictures = *event != Pictures::Stopped;
        }
        let routes = self.games.iter().filter_map(|game| game.take_pictures(&mut self.cx, event));
        Vec::from_iter(routes).into_iter().for_each(|route| self.follow(route));
    }
}
