//! Choosing what a new room plays, and where it runs.

use egui::Ui;
use gridhall_core::GameKind;
use gridhall_rooms::{Contest, Wish};
use gridhall_text::Text;

use super::{COLUMN, Stay, address_field, is_entered, name_field, typed_url};
use crate::context::Cx;
use crate::screen::Screen;
use crate::theme::{GAP, Style};
use crate::widgets::{self, Button, choice, field, section, toggle};
use crate::{Place, games};

pub struct HostPage {
    contest: Contest,
    private: bool,
    is_on_server: bool,
}

fn presets(game: GameKind) -> Vec<Contest> {
    Contest::presets().into_iter().filter(|contest| contest.game() == game).collect()
}

impl HostPage {
    pub fn new(cx: &Cx) -> Self {
        let last = cx.settings.room_contest.clone().filter(Contest::is_playable);
        let contest = last.unwrap_or_else(|| presets(GameKind::Gomoku).swap_remove(0));
        Self { contest, private: false, is_on_server: !cx.device.can_listen() }
    }

    fn open(&self, cx: &mut Cx) {
        let place = match self.is_on_server {
            true => typed_url(cx).map(|url| Place::At(vec![url])),
            false => Some(Place::Here(None)),
        };
        let wish = Wish::Open { contest: self.contest.clone(), private: self.private };
        cx.settings.room_contest = Some(self.contest.clone());
        place.into_iter().for_each(|place| Stay::enter(cx, place, wish.clone()));
    }

    fn show_choices(&mut self, ui: &mut Ui, text: &Text) {
        if let Contest::Gomoku(setup) = &mut self.contest {
            return games::edit_gomoku_duel(ui, text, setup);
        }
        let presets = presets(self.contest.game());
        let name = |contest: &Contest| text.setup_name(contest.game(), &contest.setup());
        let names: Vec<_> = presets.iter().map(name).enumerate().collect();
        let mut index = presets.iter().position(|preset| *preset == self.contest).unwrap_or(0);
        widgets::rule(ui);
        ui.add_space(GAP);
        choice(ui, &mut index, &names);
        ui.add_space(GAP);
        self.contest = presets[index].clone();
    }
}

impl Screen for HostPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::page(ui, cx, "together-host", COLUMN, |ui, cx| {
            let mut game = self.contest.game();
            let contests = Contest::presets();
            let is_offered = |&game: &GameKind| contests.iter().any(|it| it.game() == game);
            let offered = GameKind::ALL.into_iter().filter(is_offered);
            let tabs: Vec<_> = offered.map(|game| (game, cx.text.game(game))).collect();
            if choice(ui, &mut game, &tabs) {
                self.contest = presets(game).swap_remove(0);
            }
            ui.add_space(GAP);
            let details = cx.text.contest_details(&self.contest);
            let mut is_asked = section(ui, &cx.text.contest(&self.contest), &details, |ui| {
                let aim = super::standings::aim(&cx.text, &self.contest);
                widgets::paragraph(ui, &aim, Style::Small, cx.palette.text);
                ui.add_space(GAP);
                let is_named = is_entered(&name_field(ui, cx));
                let is_waiting = Stay::is_connecting(cx);
                let label = cx.text.get(if is_waiting { "room-connecting" } else { "room-open" });
                let button = Button::new(&label).primary(!is_waiting).enabled(!is_waiting).fill(ui);
                ui.add_space(GAP);
                button.clicked() || is_named
            });
            ui.add_space(GAP);
            section(ui, &cx.text.get("room-choices"), "", |ui| {
                self.show_choices(ui, &cx.text);
                toggle(ui, &cx.text.get("room-private"), &mut self.private);
                let places =
                    [(false, cx.text.get("room-here")), (true, cx.text.get("room-server"))];
                if cx.device.can_listen() {
                    field(ui, &cx.text.get("room-place"), |ui| {
                        _ = choice(ui, &mut self.is_on_server, &places)
                    });
                }
                is_asked |= self.is_on_server && is_entered(&address_field(ui, cx));
            });
            if is_asked && cx.stay.is_none() {
                self.open(cx);
            }
        });
    }

    fn lets_go(&mut self, cx: &mut Cx) -> bool {
        Stay::leave(cx);
        cx.messages.withdraw_complaint();
        true
    }
}
