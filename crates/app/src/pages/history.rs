//! Every stored game, to resume or replay.

use egui::{Margin, Ui};
use gridhall_catalog::storage::{Listing, Reply, Request};
use gridhall_core::GameKind;
use gridhall_text::say;

use super::COLUMN;
use crate::context::Cx;
use crate::screen::{Go, Screen};
use crate::theme::GAP;
use crate::widgets::{self, Button, Row};

const PAGE: usize = 50;

#[derive(Default)]
pub struct History {
    game: Option<GameKind>,
    extra_pages: usize,
    /// `None` until storage has answered.
    listings: Option<Vec<Listing>>,
}

impl History {
    fn most(&self) -> usize {
        PAGE * (1 + self.extra_pages)
    }
}

impl Screen for History {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::page(ui, cx, "history", COLUMN, |ui, cx| {
            let games = GameKind::ALL.map(|game| (Some(game), cx.text.game(game)));
            let tabs: Vec<_> =
                [(None, cx.text.get("history-all"))].into_iter().chain(games).collect();
            if widgets::choice(ui, &mut self.game, &tabs) {
                self.extra_pages = 0;
                self.enter(cx);
            }
            ui.add_space(16.0);
            let Some(listings) = &self.listings else { return };
            if listings.is_empty() {
                return widgets::empty_state(ui, &cx.text.get("history-empty"));
            }
            // The first row's rule lies on the card's own edge.
            let frame = widgets::card_frame(ui).inner_margin(Margin {
                left: 20,
                right: 20,
                top: -1,
                bottom: 0,
            });
            widgets::framed(ui, frame, |ui| {
                listings.iter().for_each(|listing| game_row(ui, cx, listing))
            });
            ui.add_space(GAP);
            if listings.len() >= self.most()
                && Button::new(&cx.text.get("history-more")).fill(ui).clicked()
            {
                self.extra_pages += 1;
                self.enter(cx);
            }
        });
    }

    fn enter(&mut self, cx: &mut Cx) {
        cx.store(Request::History { game: self.game, most: self.most() });
    }

    fn hear(&mut self, reply: &Reply) {
        if let Reply::History(listings) = reply {
            self.listings = Some(listings.clone());
        }
    }
}

/// An unfinished game is not replayed: that could show what it has hidden since.
pub fn game_row(ui: &mut Ui, cx: &mut Cx, listing: &Listing) {
    let Listing { id, game, setup, summary, played, company, .. } = listing;
    let (text, finished) = (&cx.text, summary.standing.is_over());
    let mut note = cx.platform.local_time(*played).to_string();
    if summary.assisted {
        note = format!("{note} · {}", text.get("assisted"));
    }
    let action = match (finished, game) {
        (true, GameKind::Gomoku) => "gomoku-review",
        (true, _) => "replay",
        (false, _) => "hall-continue",
    };
    let name = match company {
        Some(company) => text.company(company),
        None => text.board_name(*game, setup, listing.seed),
    };
    let row = Row {
        title: &format!("{} · {name}", text.game(*game)),
        note: &note,
        value: &if let Some(company) = company {
            text.result_in(company)
        } else if finished {
            text.result(*game, setup, summary)
        } else {
            say!(text, "count-moves", count = summary.standing.moves)
        },
        action: &text.get(action),
        urgent: !finished,
        ..Row::default()
    };
    if row.show(ui) {
        cx.go(if finished { Go::ReplayStored(*id) } else { Go::Resume(*id) });
    }
}
