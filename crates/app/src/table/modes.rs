//! Choosing what to play next: the mode menu, and the dialog of a custom set-up.

use egui::{Align, Id, Layout, Modal, ScrollArea, Ui, UiBuilder, vec2};
use gridhall_core::{Game, Session};
use gridhall_text::say;
use serde_json::json;

use super::{Board, Setup};
use crate::context::Cx;
use crate::messages::announce;
use crate::screen::Go;
use crate::theme::{GAP, SMALL_GAP, Style};
use crate::widgets::{self, Button};

const FAULT_HEIGHT: f32 = 48.0;

pub enum Choice<S> {
    Start(S),
    Customise(S),
    Visit(Go),
}

/// A custom set-up while it is edited.
pub struct Draft<B: Board> {
    setup: Setup<B>,
    /// Why it makes no game: the name of a message.
    fault: Option<&'static str>,
}

impl<B: Board> Draft<B> {
    pub fn new(setup: Setup<B>) -> Self {
        Self { fault: Session::<B::Game>::new(setup.clone(), 0).err().map(Into::into), setup }
    }
}

/// The button that names the present set-up, with its menu.
pub fn pill<B: Board>(
    ui: &mut Ui,
    cx: &Cx,
    name: &str,
    current: &Setup<B>,
) -> Option<Choice<Setup<B>>> {
    let (text, game) = (&cx.text, B::Game::KIND);
    let full = format!("{name} · {}", text.setup_details(game, &json!(current)));
    let fits = widgets::text_width(ui, &full, Style::Small) + 50.0 < ui.available_width();
    let label = if fits { full } else { name.to_owned() };
    let button = Button::pill(&label).spoken(&format!("{}: {label}", text.get("modes"))).show(ui);

    let mut choice = None;
    widgets::menu(ui, &button, (ui.content_rect().width() - 24.0).clamp(240.0, 340.0), |ui| {
        let modes = B::modes();
        for setup in &modes {
            let (name, details) = (text.setup_name(game, &json!(setup)), B::mode_note(text, setup));
            if widgets::menu_item(ui, &name, &details, setup == current) {
                choice = Some(Choice::Start(setup.clone()));
            }
        }
        if let Some(setup) = B::custom(current)
            && widgets::menu_item(
                ui,
                &format!("{}…", text.get("custom")),
                "",
                !modes.contains(current) && setup == *current,
            )
        {
            choice = Some(Choice::Customise(setup));
        }
        if !B::PAGES.is_empty() {
            widgets::rule(ui);
        }
        for (label, _, page) in B::PAGES {
            if widgets::menu_item(ui, &format!("{}…", text.get(label)), "", false) {
                choice = Some(Choice::Visit(page.clone()));
            }
        }
    });
    choice
}

/// Shows the dialog while `editing` holds a set-up, and gives the set-up once it is to be played.
pub fn custom_dialog<B: Board>(
    ui: &Ui,
    cx: &Cx,
    editing: &mut Option<Draft<B>>,
) -> Option<Setup<B>> {
    let draft = editing.as_mut()?;
    let window = ui.content_rect();
    let (mut start, mut cancel) = (false, false);
    let frame = widgets::card_frame(ui).inner_margin(20).shadow(cx.palette.drop_shadow());
    // A dialog never shrinks by itself, so each width of the window gets a new one.
    let width = (window.width() - 60.0).clamp(240.0, 440.0);
    let dialog =
        Modal::new(Id::unique(("custom-setup", width as u32))).frame(frame).show(ui.ctx(), |ui| {
            ui.set_width(width);
            widgets::line(ui, &cx.text.get("custom"), Style::Title, cx.palette.text);
            ui.add_space(GAP);
            let room = (window.height() - 208.0).max(60.0);
            let fields = ScrollArea::vertical().max_height(room).min_scrolled_height(room);
            let mut setup = draft.setup.clone();
            widgets::scroll_beside(ui, fields, |ui| B::edit_custom(ui, &cx.text, &mut setup));
            if setup != draft.setup {
                *draft = Draft::new(setup);
                ui.request_repaint();
            }
            // The room for a fault is always there, so that the fields stay under the pointer.
            let fault = draft
                .fault
                .map(|code| say!(cx.text, "custom-fault", cause = cx.text.refusal(code)));
            let (_, place) = ui.allocate_space(vec2(width, FAULT_HEIGHT));
            if let Some(fault) = &fault {
                let ui = &mut ui.new_child(
                    UiBuilder::new().max_rect(place).layout(Layout::left_to_right(Align::Center)),
                );
                announce(&widgets::paragraph(ui, fault, Style::Small, cx.palette.accent));
            }
            widgets::tiles(ui, 2, 2, SMALL_GAP, |ui, index| match index {
                0 => cancel = Button::new(&cx.text.get("cancel")).fill(ui).clicked(),
                _ => {
                    start = Button::new(&cx.text.get("start"))
                        .primary(fault.is_none())
                        .enabled(fault.is_none())
                        .fill(ui)
                        .clicked()
                }
            });
        });
    if start || cancel || dialog.should_close() {
        ui.request_repaint();
        return editing.take().filter(|_| start).map(|draft| draft.setup);
    }
    None
}
