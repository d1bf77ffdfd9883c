//! The window's content: a stack of screens, and the traffic between them and the platform.

mod exchange;
mod inbox;
mod launch;
mod navigation;
mod preferences;

use std::collections::HashMap;

use egui::{FocusDirection, Key, Modifiers, Rect, Ui, UiBuilder, vec2};
use gridhall_catalog::storage::Notice;
use gridhall_text::{Language, Text};

pub use self::launch::{Launch, Location};
use crate::context::Cx;
use crate::screen::{Go, Screen};
use crate::theme::{self, NARROW, Palette};
use crate::{ChineseFonts, Device, Expected, Platform, Settings, messages, pages};

/// A window smaller than this shows a corner of the screen, and lays out nothing differently.
const SMALLEST: egui::Vec2 = vec2(320.0, 340.0);

pub struct Startup {
    pub launch: Launch,
    pub settings: Settings,
    pub notices: Vec<Notice>,
    pub system_language: Language,
    pub forced_language: Option<Language>,
    pub device: Device,
    pub chinese: ChineseFonts,
}

pub struct App {
    cx: Cx,
    screens: Vec<Box<dyn Screen>>,
    /// A record has been asked of storage. Until it comes, nothing else is opened.
    awaiting: bool,
    /// While writes fail: the banner that says so, and whether games were being saved before.
    save_warning: Option<(String, bool)>,
    saved_settings: Settings,
    system_language: Language,
    /// Whether the last frame had a menu, dialog or text field that Escape should close first.
    escape_is_taken: bool,
    /// Where the keyboard was on each page that is covered, by the page's name.
    focus_left_at: HashMap<&'static str, Option<egui::Id>>,
}

impl App {
    pub fn new(egui: &egui::Context, platform: Box<dyn Platform>, startup: Startup) -> Self {
        theme::install(egui);
        let Startup {
            launch,
            settings,
            notices,
            system_language,
            forced_language,
            device,
            chinese,
        } = startup;
        chinese.install(egui);
        let cx = Cx {
            egui: egui.clone(),
            platform,
            text: Text::new(system_language),
            palette: Palette::for_dark(false),
            art: Default::default(),
            settings: settings.clone(),
            forced_language,
            messages: Default::default(),
            import: None,
            go_records: None,
            practice: Default::default(),
            stay: None,
            search: Ok(Vec::new()),
            is_on_hall: false,
            device,
            saving: notices.iter().all(|notice| matches!(notice, Notice::SetAside(_))),
            now: 0.0,
            destination: None,
            last_ticket: Default::default(),
        };
        let mut app = Self {
            cx,
            screens: Vec::new(),
            awaiting: false,
            save_warning: None,
            saved_settings: settings,
            system_language,
            escape_is_taken: false,
            focus_left_at: HashMap::new(),
        };
        app.apply_settings();
        for notice in &notices {
            app.cx.messages.banner(app.cx.text.notice(notice));
        }
        app.push(Box::new(pages::Hall::default()));
        app.launch(launch);
        app
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.cx.now = ui.input(|input| input.time);
        self.cx.palette = Palette::of(ui);
        self.cx.art.begin_frame();
        while let Some(incoming) = self.cx.platform.receive() {
            self.receive(incoming);
        }
        if !self.screens.last().is_some_and(|screen| screen.uses_arrows()) {
            focus_on_first_arrow(ui);
        }

        self.cx.is_on_hall = self.screens.len() == 2;
        let window = ui.max_rect();
        ui.painter().rect_filled(ui.ctx().content_rect(), 0.0, self.cx.palette.background);
        let window = Rect::from_min_size(window.min, window.size().max(SMALLEST));
        let side = if window.width() < NARROW { 10.0 } else { 28.0 };
        ui.scope_builder(UiBuilder::new().max_rect(window.shrink2(vec2(side, 0.0))), |ui| {
            messages::show_banners(ui, &mut self.cx);
            let depth = self.screens.len();
            if let Some(screen) = self.screens.last_mut() {
                // Each kind of page has a scroll position of its own.
                let kind = (screen.as_ref() as &dyn std::any::Any).type_id();
                let place = UiBuilder::new().scope_id(egui::Id::unique(("screen", depth, kind)));
                ui.scope_builder(place, |ui| screen.show(ui, &mut self.cx));
            }
        });
        messages::show_toast(&mut self.cx);

        self.read_shortcuts(ui);
        if let Some(destination) = self.cx.destination.take() {
            self.follow(destination);
            ui.request_repaint();
        }
        self.save_settings();
    }

    /// What a file or folder that is dropped now is meant for, if the screen tells.
    pub fn expects(&self) -> Option<Expected> {
        self.screens.last()?.expects()
    }

    /// The type of the screen on top.
    pub fn screen_name(&self) -> &'static str {
        self.screens.last().map_or("", |screen| screen.name())
    }

    /// As Escape does.
    pub fn back(&mut self) {
        self.follow(Go::Back);
    }

    pub const fn text(&self) -> &Text {
        &self.cx.text
    }

    /// For a window that is minimised, or a tab that is behind another.
    pub fn suspend_if_hidden(&mut self, egui: &egui::Context) {
        if egui.input(|input| input.viewport().visible() == Some(false)) {
            self.suspend();
        }
    }

    /// A running clock stops and is saved.
    pub fn suspend(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.leave(&mut self.cx);
        }
    }

    fn read_shortcuts(&mut self, ui: &Ui) {
        let has_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
        let is_taken = has_dialog || egui::Popup::is_any_open(ui.ctx()) || ui.text_edit_focused();
        let was_taken = std::mem::replace(&mut self.escape_is_taken, is_taken);
        if !is_taken {
            self.read_clipboard(ui);
        }
        for (modifiers, key, destination) in [
            (Modifiers::NONE, Key::Escape, Go::Back),
            (Modifiers::NONE, Key::F1, Go::Help),
            (Modifiers::COMMAND, Key::O, Go::Open),
            (Modifiers::COMMAND, Key::S, Go::Save),
        ] {
            let is_free = key != Key::Escape || !(is_taken || was_taken);
            if is_free && ui.input_mut(|input| input.consume_key(modifiers, key)) {
                self.cx.go(destination);
            }
        }
    }
}

/// egui moves the focus by arrows only once something has it.
fn focus_on_first_arrow(ui: &Ui) {
    let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    let pressed = ui.input(|input| arrows.iter().any(|&key| input.key_pressed(key)));
    if pressed && ui.memory(|memory| memory.focused().is_none()) {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
}
