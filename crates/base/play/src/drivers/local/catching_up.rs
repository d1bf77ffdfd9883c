//! Keeps the game in step with what other windows do to it, and with whose it is.

use egui::Event;
use gridhall_core::ScorePolicy;
use gridhall_storage::{Followed, Request};

use super::Local;
use super::autosave::News;
use crate::prelude::*;

impl<U: GameUi> Local<U> {
    /// Storage calls nobody, so it is asked whenever the player may have been in another window.
    pub(super) fn catch_up(&mut self, ui: &Ui, cx: &mut Cx) {
        let has_regained_focus = ui.input(|it| it.events.contains(&Event::WindowFocused(true)));
        if has_regained_focus || !self.stopwatch.is_running(cx.now) {
            cx.store(Request::CatchUp);
        }
        match self.autosave.take_news() {
            Some(News::Overtaken(id)) => {
                cx.toast(cx.text.get("caught-up"));
                cx.go(Route::Resume(id));
            }
            Some(News::Stored(stored)) => self.adopt(cx, stored),
            None => {}
        }
    }

    fn adopt(&mut self, cx: &mut Cx, Followed { is_own, seen_before, .. }: Followed) {
        let was_assisted = self.shown.is_assisted();
        self.session.seen_before |= seen_before;
        self.refresh();
        let setup = self.session.setup();
        let could_have_counted = U::Game::campaign_level(setup).is_some()
            || U::Game::computer_level(setup).is_some()
            || self.daily_date().is_some();
        if !is_own && could_have_counted {
            cx.toast(cx.text.get("from-file-note"));
        } else if self.shown.is_assisted() && !was_assisted {
            cx.toast(cx.text.get("assisted-seen"));
        }
    }
}
