//! The rooms on this network, and joining by an address and a code.

use egui::Ui;
use gridhall_rooms::{Advert, Code, Found, Wish};
use gridhall_text::say;

use super::{COLUMN, Stay, address_field, is_entered, name_field, text_row, typed_url};
use crate::context::Cx;
use crate::screen::Screen;
use crate::theme::{GAP, SMALL_GAP, Style};
use crate::widgets::{self, Button, Row, section};
use crate::{Outgoing, Place, RoomOrder};

const CODE_CHARS: usize = 12;

/// What has been found, or why nothing can be.
pub type Search = Result<Vec<Found>, String>;

pub struct JoinPage {
    /// Nothing is sent until the player has asked to look.
    looks: bool,
    is_looking: bool,
    wants_focus: bool,
    code: String,
}

impl JoinPage {
    pub const fn new(looks: bool) -> Self {
        Self { looks, is_looking: false, wants_focus: !looks, code: String::new() }
    }

    fn show_rooms(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let words = match cx.search.clone() {
            _ if !self.looks => {
                self.looks = Button::new(&cx.text.get("together-look")).fill(ui).clicked();
                return ui.add_space(GAP);
            }
            Ok(rooms) if rooms.is_empty() => cx.text.get("room-none-yet"),
            Ok(rooms) => return rooms.into_iter().for_each(|room| show_room(ui, cx, room)),
            Err(cause) => say!(cx.text, "room-cannot-look", cause = cause),
        };
        widgets::rule(ui);
        ui.add_space(GAP);
        widgets::paragraph(ui, &words, Style::Body, cx.palette.quiet);
        ui.add_space(GAP);
    }

    fn show_form(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (label, example) = (cx.text.get("room-code"), cx.text.get("room-code-example"));
        let fields =
            [address_field(ui, cx), text_row(ui, &label, &example, &mut self.code, CODE_CHARS)];
        if std::mem::take(&mut self.wants_focus) && !ui.input(egui::InputState::has_touch_screen) {
            fields[usize::from(!cx.settings.room_address.is_empty())].request_focus();
        }
        let mut wish = fields.iter().any(is_entered).then_some(Wish::Join as fn(Code) -> Wish);
        let is_free = cx.stay.is_none();
        let join = if is_free { "room-join" } else { "room-connecting" };
        widgets::tiles(ui, 2, 2, SMALL_GAP, |ui, index| {
            let (label, kind): (_, fn(_) -> _) =
                [("room-watch", Wish::Watch as fn(_) -> _), (join, Wish::Join)][index];
            let label = cx.text.get(label);
            let button = Button::new(&label)
                .enabled(is_free)
                .primary(is_free && index == 1 && !self.code.is_empty());
            wish = button.fill(ui).clicked().then_some(kind).or(wish);
        });
        ui.add_space(GAP);
        let Some((wish, url)) =
            wish.filter(|_| is_free).and_then(|wish| Some((wish, typed_url(cx)?)))
        else {
            return;
        };
        match Code::typed(&self.code) {
            Some(code) => Stay::enter(cx, Place::At(vec![url]), wish(code)),
            None => cx.messages.complain(cx.text.get("room-bad-code")),
        }
    }
}

fn show_room(ui: &mut Ui, cx: &mut Cx, Found { advert, urls }: Found) {
    let (text, Advert { code, contest, host, players }) = (&cx.text, &advert);
    let (action, wish) = if advert.is_full() {
        ("room-watch", Wish::Watch(*code))
    } else {
        ("room-join", Wish::Join(*code))
    };
    let row = Row {
        title: &format!("{} · {}", text.contest(contest), text.player(host)),
        note: &format!("{} · {code}", text.contest_details(contest)),
        value: &say!(text, "count-of", count = *players, total = contest.seats()),
        action: &text.get(action),
        urgent: !advert.is_full(),
        ..Row::default()
    };
    if row.show(ui) && cx.stay.is_none() {
        Stay::enter(cx, Place::At(urls), wish);
    }
}

impl Screen for JoinPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::page(ui, cx, "room-join-title", COLUMN, |ui, cx| {
            let can_look = cx.device.can_listen();
            if can_look {
                section(ui, &cx.text.get("room-nearby"), "", |ui| {
                    name_field(ui, cx);
                    self.show_rooms(ui, cx);
                });
                ui.add_space(GAP);
            }
            let (title, note) = (cx.text.get("together-address"), cx.text.get("room-address-note"));
            section(ui, &title, &note, |ui| {
                if !can_look {
                    name_field(ui, cx);
                }
                self.show_form(ui, cx);
            });
        });
        if self.looks && !std::mem::replace(&mut self.is_looking, true) {
            cx.search = Ok(Vec::new());
            cx.platform.send(Outgoing::Room(RoomOrder::Look));
            ui.request_repaint();
        }
    }

    fn leave(&mut self, cx: &mut Cx) {
        if std::mem::take(&mut self.is_looking) {
            cx.platform.send(Outgoing::Room(RoomOrder::StopLooking));
        }
    }

    fn lets_go(&mut self, cx: &mut Cx) -> bool {
        Stay::leave(cx);
        cx.messages.withdraw_complaint();
        true
    }
}
