//! Games going out and coming in, by file and by clipboard.

use egui::{Event, Ui};
use gridhall_catalog::storage::Request;
use gridhall_core::GameKind;
use gridhall_text::say;

use super::App;
use crate::{Document, Expected, Format, GoRecords, Opened, Outgoing, games};

impl App {
    fn document(&self) -> Option<Document> {
        self.screens.last()?.document()
    }

    /// With no format, in any that suits the game.
    pub(super) fn save(&mut self, format: Option<Format>) {
        let document = match format {
            Some(Format::Picture) => self.screens.last().and_then(|screen| screen.picture()),
            _ => self.document(),
        };
        let Some(document) = document else { return };
        self.suspend();
        let formats = format.map_or_else(|| document.formats(), |format| vec![format]);
        let formats = formats.into_iter().map(|format| (format, format.name(&self.cx.text)));
        self.cx.platform.send(Outgoing::SaveFile { formats: formats.collect(), document });
    }

    pub(super) fn copy(&mut self) {
        if let Some(text) = self.document().and_then(|document| document.for_clipboard()) {
            self.cx.egui.copy_text(text);
            self.cx.toast(self.cx.text.get("copied"));
        }
    }

    /// The hall takes a paste of any record, and so do the screens of Gomoku.
    pub(super) fn read_clipboard(&mut self, ui: &Ui) {
        let expected = self.expects();
        if expected != Some(Expected::Gomoku) && self.screens.len() > 1 {
            return;
        }
        let is_of_clipboard = |event: &&Event| matches!(event, Event::Copy | Event::Paste(_));
        match ui.input(|input| input.events.iter().find(is_of_clipboard).cloned()) {
            Some(Event::Paste(text)) => {
                let name = self.cx.text.get("pasted");
                self.cx.platform.send(Outgoing::ReadText { name, text, expected });
            }
            Some(_) => self.copy(),
            None => {}
        }
    }

    /// Other programs' records open on top of what is there, which so stays as it is.
    pub(super) fn open(&mut self, path: &str, opened: Opened) {
        match opened {
            _ if self.awaiting => {}
            Opened::Game(game) => {
                // Storage follows one game, so the table must have said its last word first.
                self.pop_to(1);
                self.ask(Request::Import(game));
            }
            Opened::GoRecords(shelf) => {
                let is_surprise =
                    self.screens.last().and_then(|top| top.game()) == Some(GameKind::Gomoku);
                self.receive_go_records(GoRecords::Loaded(shelf));
                if is_surprise {
                    self.cx.toast(self.cx.text.get("gomoku-go-offered"));
                }
            }
            Opened::Gomoku(games) => {
                let text = &self.cx.text;
                let mut faults = (1..)
                    .zip(&games)
                    .filter_map(|(number, game)| Some((number, game.as_ref().err()?)));
                if let Some((number, fault)) = faults.next() {
                    let (place, cause) = (text.go_place(path, Some(number)), text.go_fault(fault));
                    let count = 1 + faults.count();
                    self.cx.messages.banner(say!(
                        text,
                        "gomoku-skipped",
                        count = count,
                        place = place,
                        cause = cause
                    ));
                }
                games::Study::of_records(games.into_iter().flatten().collect())
                    .into_iter()
                    .for_each(|study| self.push(Box::new(study)));
            }
        }
    }
}
