//! Choosing what to play next: the mode menu, and the dialog of a custom set-up.

use egui::{Modal, ScrollArea};

use crate::game::Setup;
use crate::prelude::*;

const FAULT_HEIGHT: f32 = 48.0;

pub enum Choice<S> {
    Start(S),
    Customise(S),
    Visit(Route),
}

/// A custom set-up while it is edited.
pub struct Draft<U: GameUi> {
    setup: Setup<U>,
    /// Why the set-up makes no game: the name of a message.
    fault: Option<&'static str>,
}

impl<U: GameUi> Draft<U> {
    pub fn new(setup: Setup<U>) -> Self {
        Self { fault: Session::<U::Game>::new(setup.clone(), 0).err().map(Into::into), setup }
    }
}

/// The button that names the present set-up, with its menu.
pub fn show<U: GameUi>(
    ui: &mut Ui,
    cx: &Cx,
    game: &U,
    name: &str,
    current: &Setup<U>,
) -> Option<Choice<Setup<U>>> {
    let text = &cx.text;
    let full = format!("{name} · {}", U::setup_details(text, current));
    let fits = widgets::text_width(ui, &full, Style::Small) + 50.0 < ui.available_width();
    let label = if fits { full } else { name.to_owned() };
    let button = Button::pill(&label).spoken(&format!("{}: {label}", text.get("modes"))).show(ui);

    let mut choice = None;
    widgets::menu(ui, &button, (ui.content_rect().width() - 24.0).clamp(240.0, 340.0), |ui| {
        let modes = U::modes();
        for setup in &modes {
            let (name, details) = (U::setup_name(text, setup), U::mode_note(text, setup));
            if widgets::menu_item(ui, &name, &details, setup == current) {
                choice = Some(Choice::Start(setup.clone()));
            }
        }
        if let Some(setup) = U::custom(current) {
            let is_current = !modes.contains(current) && setup == *current;
            if widgets::menu_item(ui, &format!("{}…", text.get("custom")), "", is_current) {
                choice = Some(Choice::Customise(setup));
            }
        }
        let pages = game.pages();
        if !pages.is_empty() {
            widgets::rule(ui);
        }
        for (label, _, page) in pages {
            if widgets::menu_item(ui, &format!("{}…", text.get(label)), "", false) {
                choice = Some(Choice::Visit(page));
            }
        }
    });
    choice
}

/// Shows the dialog while `editing` holds a set-up, and gives the set-up once it is to be played.
pub fn show_custom_dialog<U: GameUi>(
    ui: &Ui,
    cx: &Cx,
    editing: &mut Option<Draft<U>>,
) -> Option<Setup<U>> {
    let draft = editing.as_mut()?;
    let window = ui.content_rect();
    let (mut start, mut cancel) = (false, false);
    let frame = widgets::card_frame(ui).inner_margin(20).shadow(cx.palette.drop_shadow());
    // A dialog never shrinks by itself, so each width of the window gets a new one.
    let width = (window.width() - 60.0).clamp(240.0, 440.0);
    let dialog = Modal::new(Id::unique(("custom-setup", width as u32))).frame(frame);
    let dialog = dialog.show(ui.ctx(), |ui| {
        ui.set_width(width);
        widgets::line(ui, &cx.text.get("custom"), Style::Title, cx.palette.text);
        ui.add_space(GAP);
        let room = (window.height() - 208.0).max(60.0);
        let fields = ScrollArea::vertical().max_height(room).min_scrolled_height(room);
        let mut setup = draft.setup.clone();
        widgets::scroll_beside(ui, fields, |ui| U::edit_custom(ui, &cx.text, &mut setup));
        if setup != draft.setup {
            *draft = Draft::new(setup);
            ui.request_repaint();
        }
        // The room for a fault is always there, so that the fields stay under the pointer.
        let (_, place) = ui.allocate_space(vec2(width, FAULT_HEIGHT));
        if let Some(code) = draft.fault {
            let fault = say!(cx.text, "custom-fault", cause = cx.text.refusal(code));
            let ui = &mut ui.new_child(widgets::row_in(place));
            announce(&widgets::paragraph(ui, &fault, Style::Small, cx.palette.accent));
        }
        let (label, is_valid) = (cx.text.get("start"), draft.fault.is_none());
        widgets::tiles(ui, 2, 2, SMALL_GAP, |ui, index| match index {
            0 => cancel = Button::new(&cx.text.get("cancel")).fill(ui).clicked(),
            _ => start = Button::new(&label).primary(is_valid).enabled(is_valid).fill(ui).clicked(),
        });
    });
    if start || cancel || dialog.should_close() {
        ui.request_repaint();
        return editing.take().filter(|_| start).map(|draft| draft.setup);
    }
    None
}
