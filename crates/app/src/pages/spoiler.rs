//! The question before a file of today's board is opened, which would give that board away.

use gridhall_play::confirm;
use gridhall_play::prelude::*;
use gridhall_storage::{Request, Verified};

use super::hall::first_tries;
use crate::GAMES;

pub struct Spoiler {
    /// `None` once it has been sent to storage, whose answer replaces this screen.
    file: Option<Verified>,
    overview: Option<Overview>,
}

impl Spoiler {
    pub fn is_needed(cx: &Cx, Record { game, setup, seed, .. }: &Record) -> bool {
        GAMES.catalog.daily_date(*game, setup, *seed) == Some(cx.today())
    }

    pub const fn new(file: Verified) -> Self {
        Self { file: Some(file), overview: None }
    }
}

impl Screen for Spoiler {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        page(ui, cx, "daily", super::COLUMN, |_, _| {});
        let (Some(file), Some(overview)) = (&self.file, &self.overview) else { return };
        let own = first_tries(cx, overview).at(file.record.game, cx.today()).map(|own| own.summary);
        let is_harmless = own.is_some_and(|own| own.assisted || own.standing.is_over());
        match is_harmless
            .then_some(true)
            .or_else(|| confirm(ui, cx, "daily-file", "daily-file-yes"))
        {
            Some(true) => self.file.take().into_iter().for_each(|it| cx.store(Request::Import(it))),
            Some(false) => cx.go(Route::Back),
            None => {}
        }
    }

    fn enter(&mut self, cx: &mut Cx) {
        cx.store(Request::Overview);
    }

    fn receive(&mut self, reply: &Reply) {
        if let Reply::Overview(overview) = reply {
            self.overview = Some(overview.clone());
        }
    }
}
