//! Choosing what to play next: the mode menu, and the dialog of a custom set-up.

use egui::Modal;

use super::Local;
use crate::game::Setup;
use crate::prelude::*;

const FAULT_HEIGHT: f32 = 48.0;

/// A custom set-up while it is edited.
pub struct Draft<U: GameUi> {
    setup: Setup<U>,
    /// Why the set-up makes no game: the name of a message.
    fault: Option<&'static str>,
}

impl<U: GameUi> Draft<U> {
    fn new(setup: Setup<U>) -> Self {
        Self { fault: Session::<U::Game>::new(setup.clone(), 0).err().map(Into::into), setup }
    }
}

impl<U: GameUi> Local<U> {
    /// The button that names the present set-up, with its menu.
    pub(super) fn show_mode_menu(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (text, setup) = (&cx.text, self.session.setup());
        let name = U::board_name(text, setup, self.session.seed());
        let current = U::setup_now(self.shown.view()).unwrap_or(setup);
        let full = format!("{name} · {}", U::setup_details(text, current));
        // The details never take the title's place.
        let fits = widgets::room(ui) > 280.0
            && Button::pill(&full).least_width(ui) <= ui.available_width();
        let label = if fits { full } else { name };
        let spoken = format!("{}: {label}", text.get("modes"));
        let button = TopBar::show_pill(ui, Button::pill(&label).spoken(&spoken));

        let game = self.shown.game.clone();
        let current = &U::paced(current, false).unwrap_or_else(|| current.clone());
        let (mut action, mut custom) = (None, None);
        let was_untimed = game.untimed().map(|setting| *setting.get());
        let mut is_untimed = was_untimed;
        widgets::menu(ui, &button, 380.0, |ui| {
            if let Some(is_untimed) = &mut is_untimed {
                widgets::menu_switch(ui, &cx.text.get("untimed"), is_untimed);
            }
            action = game.show_variants(ui, cx, current).map(Action::Start);
            let (text, modes) = (&cx.text, U::modes());
            for setup in &modes {
                let name = U::mode_name(text, setup);
                let details = U::mode_note(text, &game.with_preferences(setup.clone()));
                let setup = U::varied(setup, current);
                if widgets::menu_item(ui, &name, &details, setup == *current) {
                    let waiting =
                        game.waiting_game(&setup).filter(|&id| Some(id) != self.stored.id());
                    action = Some(
                        waiting.map_or(Action::Start(setup), |id| Action::Go(Route::Resume(id))),
                    );
                }
            }
            if let Some(setup) = U::custom(current) {
                let is_listed = modes.iter().any(|mode| U::varied(mode, current) == *current);
                let is_current = !is_listed && setup == *current;
                if widgets::menu_item(ui, &format!("{}…", text.get("custom")), "", is_current) {
                    custom = Some(Draft::new(game.with_preferences(setup)));
                }
            }
            let pages = self.shown.game.pages();
            if !pages.is_empty() {
                widgets::rule(ui);
            }
            for (label, _, page) in pages {
                if widgets::menu_item(ui, &format!("{}…", text.get(label)), "", false) {
                    action = Some(Action::Go(page));
                }
            }
        });
        if let (Some(setting), Some(is_untimed)) =
            (game.untimed(), is_untimed.filter(|_| is_untimed != was_untimed))
        {
            setting.change(cx, |it| *it = is_untimed);
            let next =
                U::paced(current, is_untimed).unwrap_or_else(|| U::Game::PRESETS[0].1.clone());
            action = (next != *self.session.setup()).then_some(Action::Start(next));
        }
        action.into_iter().for_each(|action| self.perform_or_ask(cx, action));
        if custom.is_some() {
            self.hold(cx);
            self.custom = custom;
        }
    }

    pub(super) fn show_custom_dialog(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(draft) = &mut self.custom else { return };
        let window = ui.content_rect();
        let (mut start, mut cancel) = (false, false);
        let frame = widgets::card_frame(ui).inner_margin(20).shadow(cx.palette.drop_shadow());
        // A dialog never shrinks by itself, so each width of the window gets a new one.
        let width = (window.width() - 60.0).clamp(240.0, widgets::scaled(ui, 460.0));
        let dialog = Modal::new(Id::unique(("custom-setup", width as u32))).frame(frame);
        let dialog = dialog.show(ui.ctx(), |ui| {
            ui.set_width(width);
            widgets::line(ui, &cx.text.get("custom"), Style::Title, cx.palette.text);
            ui.add_space(GAP);
            let fault_height = widgets::scaled(ui, FAULT_HEIGHT);
            let room = (window.height() - 168.0 - fault_height).max(60.0);
            let fields = widgets::scroll_area().max_height(room).min_scrolled_height(room);
            let mut setup = draft.setup.clone();
            widgets::scroll_beside(ui, fields, |ui| U::edit_custom(ui, &cx.text, &mut setup));
            if setup != draft.setup {
                *draft = Draft::new(setup);
                ui.request_repaint();
            }
            // The room for a fault is always there, so that the fields stay under the pointer.
            let (_, place) = ui.allocate_space(vec2(width, fault_height));
            if let Some(code) = draft.fault {
                let fault = say!(cx.text, "custom-fault", cause = cx.text.refusal(code));
                let ui = &mut ui
                    .new_child(egui::UiBuilder::new().max_rect(place.shrink2(vec2(0.0, 3.0))));
                widgets::scroll_area().id_salt("fault").show(ui, |ui| {
                    announce(&widgets::paragraph(ui, &fault, Style::Small, cx.palette.accent));
                });
            }
            let (label, is_valid) = (cx.text.get("start"), draft.fault.is_none());
            let button = || Button::new(&label).primary(is_valid).enabled(is_valid);
            widgets::tiles(ui, 2, 2, SMALL_GAP, |ui, index| match index {
                0 => cancel = Button::new(&cx.text.get("cancel")).fill(ui).clicked(),
                _ => start = button().fill(ui).clicked(),
            });
        });
        if start || cancel || dialog.should_close() {
            ui.request_repaint();
            let setup = self.custom.take().filter(|_| start).map(|draft| draft.setup);
            setup.into_iter().for_each(|setup| self.perform_or_ask(cx, Action::Start(setup)));
        }
    }
}
