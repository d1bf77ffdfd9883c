//! The player's stored games, to resume, replay or delete.

use std::collections::HashSet;

use egui::Margin;
use gridhall_play::prelude::*;
use gridhall_storage::{Change, GameId, HistoryFilter, Listing, Only, Request};

use super::COLUMN;
use crate::GameUis;

const PAGE: usize = 50;

pub struct History {
    games: GameUis,
    filter: HistoryFilter,
    extra_pages: usize,
    /// `None` until storage has answered.
    listings: Option<Vec<Listing>>,
    /// While games are being deleted, those that have been. Their rows stay, as the way back.
    deleted: Option<HashSet<GameId>>,
    /// A deletion was refused, so the rows no longer tell the truth.
    is_stale: bool,
}

impl History {
    pub fn new(games: &GameUis) -> Self {
        let (games, filter) = (games.clone(), HistoryFilter::default());
        Self { games, filter, extra_pages: 0, listings: None, deleted: None, is_stale: false }
    }

    fn most(&self) -> usize {
        PAGE * (1 + self.extra_pages)
    }

    fn show_filters(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let mut games = vec![(None, cx.text.get("history-all"))];
        games.extend(self.games.names(&cx.text).into_iter().map(|(it, name)| (Some(it), name)));
        let states = [
            (None, "history-any"),
            (Some(Only::Unfinished), "history-unfinished"),
            (Some(Only::Finished), "history-finished"),
            (Some(Only::InRooms), "history-in-rooms"),
        ];
        let before = self.filter;
        choice(ui, &mut self.filter.game, &games);
        ui.add_space(SMALL_GAP);
        choice(ui, &mut self.filter.only, &states.map(|(only, key)| (only, cx.text.get(key))));
        if self.filter != before {
            self.extra_pages = 0;
            self.enter(cx);
        }
    }

    /// It stands in the bar, so that it can be reached from anywhere in a long list.
    fn show_delete_button(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let is_deleting = self.deleted.is_some();
        if !is_deleting && self.listings.as_ref().is_none_or(Vec::is_empty) {
            return;
        }
        let [label, spoken] = match is_deleting {
            true => ["history-done", "history-done"],
            false => ["delete", "history-delete"],
        }
        .map(|key| cx.text.get(key));
        let button = Button::new(&label).spoken(&spoken).quiet().primary(is_deleting);
        let layout = egui::Layout::right_to_left(egui::Align::Center);
        let at_right = |ui: &mut Ui| {
            ui.add_space(SMALL_GAP);
            button.show(ui).clicked()
        };
        if ui.with_layout(layout, at_right).inner {
            self.deleted = (!is_deleting).then(HashSet::new);
            self.enter(cx);
        }
    }

    fn show_rows(&mut self, ui: &mut Ui, cx: &mut Cx) {
        for listing in self.listings.iter().flatten() {
            match &mut self.deleted {
                Some(deleted) => row_to_delete(ui, cx, &self.games, listing, deleted),
                None => game_row(ui, cx, &self.games, listing),
            }
        }
    }
}

impl Screen for History {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if std::mem::take(&mut self.is_stale) {
            self.enter(cx);
        }
        let bar =
            TopBar { back: Some("back"), title: &cx.text.get("history"), ..TopBar::default() };
        bar.show(ui, cx, |ui, cx| self.show_delete_button(ui, cx));
        widgets::column(ui, COLUMN, |ui| {
            self.show_filters(ui, cx);
            ui.add_space(16.0);
            let Some(count) = self.listings.as_ref().map(Vec::len) else { return };
            if count == 0 {
                let is_all = self.filter == HistoryFilter::default();
                let message = if is_all { "history-empty" } else { "history-none-such" };
                return widgets::empty_state(ui, &cx.text.get(message));
            }
            if self.deleted.is_some() {
                announce(&paragraph(
                    ui,
                    &cx.text.get("history-delete-note"),
                    Style::Body,
                    cx.palette.text,
                ));
                ui.add_space(GAP);
            }
            // The first row's rule lies on the card's own edge.
            let margin = Margin { left: 20, right: 20, top: -1, bottom: 0 };
            widgets::framed(ui, widgets::card_frame(ui).inner_margin(margin), |ui| {
                self.show_rows(ui, cx)
            });
            ui.add_space(GAP);
            if count >= self.most() && Button::new(&cx.text.get("history-more")).fill(ui).clicked()
            {
                self.extra_pages += 1;
                self.enter(cx);
            }
            if self.deleted.is_some()
                && Button::new(&cx.text.get("trash")).quiet().fill(ui).clicked()
            {
                cx.go(Route::Trash);
            }
        });
    }

    fn enter(&mut self, cx: &mut Cx) {
        cx.store(Request::History { games: self.filter, most: self.most() });
    }

    fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::History(listings) => {
                self.listings = Some(listings.clone());
                self.deleted.iter_mut().for_each(HashSet::clear);
            }
            Reply::Refused(_) => self.is_stale = true,
            _ => {}
        }
    }
}

/// What a list says of a stored game.
pub struct GameWords {
    pub title: String,
    pub note: String,
    pub value: String,
}

impl GameWords {
    pub fn of(cx: &Cx, games: &GameUis, listing: &Listing) -> Self {
        let Listing { game, setup, summary, played, room, .. } = listing;
        let (text, own, is_over) = (&cx.text, games.get(*game), summary.standing.is_over());
        let marks = [(!is_over, "history-unfinished"), (summary.assisted, "assisted")];
        let marks =
            marks.into_iter().filter(|mark| mark.0).map(|(_, key)| format!("{} · ", text.get(key)));
        let marks = marks.chain(own.listing_note(text, listing.id).map(|note| note + " · "));
        let board = || own.board_name(text, setup, listing.seed);
        let (name, value) = match room {
            Some(room) => (text.room_players(room), text.result_in(room)),
            None if is_over => (board(), own.result(text, setup, &summary.standing)),
            None => (board(), say!(text, "count-moves", count = summary.standing.moves)),
        };
        let note = format!("{}{}", String::from_iter(marks), cx.platform.local_time(*played));
        Self { title: format!("{} · {name}", text.game(*game)), note, value }
    }

    fn row<'a>(&'a self, action: &'a str) -> Row<'a> {
        Row { title: &self.title, note: &self.note, value: &self.value, action, ..Row::default() }
    }
}

/// An unfinished game is not replayed: that could show what it has hidden since.
pub fn game_row(ui: &mut Ui, cx: &mut Cx, games: &GameUis, listing: &Listing) {
    let (id, is_over) = (listing.id, listing.summary.standing.is_over());
    let action =
        if is_over { games.get(listing.game).facts().replay_label } else { "hall-continue" };
    let (words, action) = (GameWords::of(cx, games, listing), cx.text.get(action));
    let row = Row { urgent: !is_over, is_marked: !is_over, ..words.row(&action) };
    if let Some(race) = listing.room.as_ref().filter(|room| room.rounds.len() > 1) {
        crate::rooms::race_row(ui, cx, games, row, id, race);
    } else if row.show(ui) {
        cx.go(if is_over { Route::ReplayStored(id) } else { Route::Resume(id) });
    }
}

fn row_to_delete(
    ui: &mut Ui,
    cx: &mut Cx,
    games: &GameUis,
    listing: &Listing,
    deleted: &mut HashSet<GameId>,
) {
    let (id, is_deleted) = (listing.id, deleted.contains(&listing.id));
    let words = GameWords::of(cx, games, listing);
    let action = cx.text.get(if is_deleted { "trash-recover" } else { "delete" });
    let icon = if is_deleted { Icon::Undo } else { Icon::Bin };
    if (Row { icon, urgent: !is_deleted, is_struck_out: is_deleted, ..words.row(&action) }).show(ui)
    {
        if deleted.remove(&id) {
            cx.change(Change::RecoverGame(id));
        } else {
            deleted.insert(id);
            cx.change(Change::DeleteGame(id));
            cx.toast(cx.text.get("history-deleted"));
        }
    }
}
