//! Choosing what a new room plays, and where it runs.

use gridhall_play::Place;
use gridhall_play::prelude::*;
use gridhall_play::room::{Connection, standings};
use gridhall_rooms::{Contest, Request};
use gridhall_widgets::toggle;

use super::{COLUMN, address_field, is_entered, name_field, typed_url};
use crate::{GAMES, GameUis};

pub struct HostPage {
    games: GameUis,
    contest: Contest,
    private: bool,
    is_on_server: bool,
}

impl HostPage {
    /// The page starts from what was hosted last, or else from the fullest duel: one with offers.
    pub fn new(cx: &Cx, games: &GameUis) -> Self {
        let last = cx.settings.room_contest.clone().filter(|it| GAMES.rooms.format(it).is_some());
        let presets = GAMES.rooms.presets().into_iter();
        let has_offers = |it: &Contest| GAMES.rooms.format(it).is_some_and(|it| it.has_offers);
        let usual = || presets.min_by_key(|it| !has_offers(it));
        let contest = last.or_else(usual).expect("some game is played in rooms");
        let is_on_server = !cx.device.can_listen();
        Self { games: games.clone(), contest, private: false, is_on_server }
    }

    pub fn for_class(cx: &Cx, games: &GameUis, game: GameKind) -> Self {
        Self { contest: Contest::class(game), ..Self::new(cx, games) }
    }

    fn show_tabs(&mut self, ui: &mut Ui, cx: &Cx) {
        let (mut kind, mut tabs) = (self.contest.game, self.games.names(&cx.text));
        tabs.retain(|(game, _)| GAMES.rooms.usual(*game).is_some());
        if choice(ui, &mut kind, &tabs)
            && let Some(usual) = GAMES.rooms.usual(kind)
        {
            self.contest = usual;
        }
        ui.add_space(GAP);
    }

    fn open(&self, cx: &mut Cx) {
        let place = match self.is_on_server {
            true => typed_url(cx).map(|url| Place::At(vec![url])),
            false => Some(Place::Here(None)),
        };
        let request = Request::Open { contest: self.contest.clone(), private: self.private };
        if !self.contest.is_class() {
            cx.settings.room_contest = Some(self.contest.clone());
        }
        place.into_iter().for_each(|place| Connection::enter(cx, place, request.clone()));
    }
}

impl Screen for HostPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        page(ui, cx, "together-host", COLUMN, |ui, cx| {
            if !self.contest.is_class() {
                self.show_tabs(ui, cx);
            }
            let (kind, game) = (self.contest.game, self.games.get(self.contest.game));
            let format = GAMES.rooms.format(&self.contest).unwrap_or_default();
            let details = game.contest_details(&cx.text, &self.contest.setup);
            let mut is_asked = section(ui, &game.contest_name(&cx.text, format), &details, |ui| {
                let aim = standings::aim(&cx.text, kind, format);
                widgets::paragraph(ui, &aim, Style::Small, cx.palette.text);
                ui.add_space(GAP);
                let is_named = name_field(ui, cx);
                let is_waiting = Connection::is_connecting(cx);
                let label = cx.text.get(if is_waiting { "room-connecting" } else { "room-open" });
                let button = Button::new(&label).primary(!is_waiting).enabled(!is_waiting).fill(ui);
                ui.add_space(GAP);
                button.clicked() || is_named
            });
            ui.add_space(GAP);
            section(ui, &cx.text.get("room-choices"), "", |ui| {
                game.edit_contest(ui, &cx.text, &mut self.contest.setup);
                toggle(ui, &cx.text.get("room-private"), &mut self.private);
                let places =
                    [(false, cx.text.get("room-here")), (true, cx.text.get("room-server"))];
                if cx.device.can_listen() {
                    let label = cx.text.get("room-place");
                    field(ui, &label, |ui| choice(ui, &mut self.is_on_server, &places));
                } else if self.contest.is_class() {
                    widgets::paragraph(
                        ui,
                        &cx.text.get("room-class-needs"),
                        Style::Small,
                        cx.palette.quiet,
                    );
                    ui.add_space(GAP);
                }
                is_asked |= self.is_on_server && is_entered(&address_field(ui, cx));
            });
            if is_asked && cx.room.is_none() {
                self.open(cx);
            }
        });
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        Connection::leave(cx);
        cx.alerts.withdraw_complaint();
        true
    }
}
