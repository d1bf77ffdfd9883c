//! The window's content: a stack of screens, and the traffic between them and the platform.

mod awards;
mod exchange;
mod inbox;
mod launch;
mod music;
mod navigation;
mod play_time;
mod players;
mod preferences;

use std::collections::HashMap;

use egui::{FocusDirection, UiBuilder};
use gridhall_play::badges::Earned;
use gridhall_play::prelude::*;
use gridhall_play::{Device, Platform, Reading, Settings, show_banners, show_toast};
use gridhall_storage::{Facts, Household, Notice};
use gridhall_widgets::fonts::ChineseFonts;
use gridhall_widgets::theme::{self, NARROW};

use self::play_time::PlayTime;
use crate::pages::badges::Plaque;
use crate::{GAMES, GameUis, Incoming};

pub use self::launch::{Launch, Location, OPENED_FILE};

/// A window smaller than this shows a corner of the screen, and lays out nothing differently.
const SMALLEST: egui::Vec2 = vec2(320.0, 340.0);

pub struct Startup {
    pub launch: Launch,
    pub household: Household,
    /// Otherwise a household is asked who is playing.
    pub is_player_known: bool,
    /// The present player's.
    pub settings: StoredSettings,
    pub notices: Vec<Notice>,
    pub system_language: Language,
    pub forced_language: Option<Language>,
    pub device: Device,
    pub chinese: ChineseFonts,
}

/// What to do with an awaited game that proves to be over.
#[derive(Clone, Copy, PartialEq)]
enum IfOver {
    Replay,
    ShowResult,
}

pub struct App {
    cx: Cx,
    games: GameUis,
    screens: Vec<Box<dyn Screen>>,
    /// What to open once it is known who is playing.
    waiting_launch: Option<Launch>,
    play_time: PlayTime,
    plaque: Plaque,
    /// What the platform was last told to play, and how loud.
    music: Option<(Piece, f32)>,
    /// A record or a player has been asked of storage. Until it comes, nothing else is opened.
    awaiting: Option<IfOver>,
    /// The place in `screens` of the first that shows the file or paste that was opened last.
    file_screen: Option<usize>,
    /// How many screens there are with that of a shared level on top, and its code.
    level_screen: Option<(usize, String)>,
    /// An import of pictures has been told to stop. Until it has, what it sends is a former player's.
    is_stopping_pictures: bool,
    /// The banner that says that writes fail, and whether games were being saved before.
    save_warning: Option<(String, bool)>,
    /// What the player was last asked where to save.
    saving: Option<Box<dyn Document>>,
    /// How often the browser's Back has been pressed since the last frame.
    steps_back: u32,
    saved_settings: Settings,
    system_language: Language,
    /// Whether the last frame had a menu, dialog or text field that Escape should close first.
    escape_is_taken: bool,
    /// A menu has asked for the clipboard's text, which would go unheard until that menu has closed.
    wants_paste: bool,
    /// Where the keyboard was on each page that is covered, by the page's name.
    focus_left_at: HashMap<&'static str, Option<egui::Id>>,
}

impl App {
    pub fn new(egui: &egui::Context, platform: Box<dyn Platform>, startup: Startup) -> Self {
        theme::install(egui);
        startup.chinese.install(egui);
        let Startup { settings, notices, system_language, forced_language, device, .. } = startup;
        let badges = Earned::among(Facts::among(&settings));
        let (games, settings) = (GAMES.open(&settings), Settings::from_stored(&settings));
        let cx = Cx {
            egui: egui.clone(),
            platform,
            text: GAMES.text(system_language),
            palette: Palette::for_dark(false),
            art: Default::default(),
            household: startup.household,
            settings: settings.clone(),
            badges,
            forced_language,
            alerts: Default::default(),
            room: None,
            seat_owners: Vec::new(),
            nearby_rooms: Ok(Vec::new()),
            expected: None,
            is_on_hall: false,
            device,
            saving: notices.iter().all(|notice| matches!(notice, Notice::SetAside(_))),
            now: 0.0,
            destination: None,
            job: Default::default(),
        };
        let mut app = Self {
            cx,
            games,
            screens: Vec::new(),
            waiting_launch: None,
            play_time: PlayTime::default(),
            plaque: Plaque::default(),
            music: None,
            awaiting: None,
            file_screen: None,
            level_screen: None,
            is_stopping_pictures: false,
            save_warning: None,
            saving: None,
            steps_back: 0,
            saved_settings: settings,
            system_language,
            escape_is_taken: false,
            wants_paste: false,
            focus_left_at: HashMap::new(),
        };
        app.apply_settings();
        for notice in &notices {
            app.cx.alerts.banner(app.cx.text.notice(notice));
        }
        app.begin(startup.launch, startup.is_player_known);
        app
    }

    /// `inbox` has what has come from the platform since the last frame.
    pub fn show(&mut self, ui: &mut Ui, inbox: &mut dyn Iterator<Item = Incoming>) {
        self.cx.now = ui.input(|input| input.time);
        self.cx.palette = Palette::of(ui);
        self.cx.art.begin_frame();
        widgets::touch::follow_input(ui);
        self.cx.text.is_for_touch = widgets::touch::uses_touch(ui);
        inbox.for_each(|incoming| self.receive(incoming));
        self.go_back(ui);
        self.launch_when_ready();
        self.count_play_time(ui);
        if !self.subject().uses_arrows {
            focus_on_first_arrow(ui);
        }

        self.cx.is_on_hall = self.screens.len() == 2;
        let window = ui.max_rect();
        ui.painter().rect_filled(ui.ctx().content_rect(), 0.0, self.cx.palette.background);
        let window = Rect::from_min_size(window.min, window.size().max(SMALLEST));
        let side = if window.width() < NARROW { 10.0 } else { 28.0 };
        ui.scope_builder(UiBuilder::new().max_rect(window.shrink2(vec2(side, 0.0))), |ui| {
            show_banners(ui, &mut self.cx);
            let depth = self.screens.len();
            if let Some((screen, below)) = self.screens.split_last_mut() {
                below.iter_mut().for_each(|screen| screen.work_below(&mut self.cx));
                // Each kind of page has a scroll position of its own.
                let id = egui::Id::unique(("screen", depth, screen.name()));
                ui.scope_builder(UiBuilder::new().scope_id(id), |ui| screen.show(ui, &mut self.cx));
            }
        });
        show_toast(&mut self.cx);
        if !std::mem::take(&mut self.cx.alerts.is_taking_picture) && self.player().is_some() {
            self.plaque.show(&mut self.cx);
        }

        self.read_shortcuts(ui);
        // Where the player goes may depend on what has just been set.
        self.save_settings();
        if let Some(destination) = self.cx.destination.take() {
            self.follow(destination);
            ui.request_repaint();
        }
        self.remind_to_rest();
        self.save_settings();
        self.follow_with_music(ui);
    }

    /// How a file or folder that is dropped now is to be read.
    pub fn reading(&self) -> Reading {
        self.cx.reading()
    }

    /// What each screen is about, from the top down.
    fn subjects(&self) -> impl Iterator<Item = Subject> {
        self.screens.iter().rev().map(|screen| screen.subject())
    }

    fn subject(&self) -> Subject {
        self.subjects().next().unwrap_or_default()
    }

    /// The type of the screen on top.
    pub fn screen_name(&self) -> &'static str {
        self.screens.last().map_or("", |screen| screen.name())
    }

    /// Has the next frame close the menu or dialog on top, or else the screen.
    pub const fn back(&mut self) {
        self.steps_back += 1;
    }

    fn go_back(&mut self, ui: &Ui) {
        for step in 0..std::mem::take(&mut self.steps_back) {
            if step > 0 || !self.has_overlay() {
                self.follow(Route::Back);
                continue;
            }
            let (key, modifiers) = (Key::Escape, Modifiers::NONE);
            let escape = egui::Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers,
            };
            ui.input_mut(|input| input.events.push(escape));
            ui.request_repaint();
        }
    }

    /// Whether a menu or a dialog is open.
    fn has_overlay(&self) -> bool {
        let egui = &self.cx.egui;
        egui.memory(|memory| memory.top_modal_layer().is_some()) || egui::Popup::is_any_open(egui)
    }

    pub const fn text(&self) -> &Text {
        &self.cx.text
    }

    /// Suspends a window that is minimised, or a tab that is behind another.
    pub fn suspend_if_hidden(&mut self, egui: &egui::Context) {
        if is_hidden(egui) {
            self.suspend();
            self.set_music(None);
        }
    }

    /// A running clock stops and is saved.
    pub fn suspend(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.leave(&mut self.cx);
        }
        self.play_time.leave(&mut self.cx);
    }

    fn read_shortcuts(&mut self, ui: &Ui) {
        let is_taken = self.has_overlay() || ui.text_edit_focused();
        let was_taken = std::mem::replace(&mut self.escape_is_taken, is_taken);
        if !is_taken {
            self.read_clipboard(ui);
        } else if self.wants_paste {
            ui.request_repaint();
        }
        for (modifiers, key, destination) in [
            (Modifiers::NONE, Key::Escape, Route::Back),
            (Modifiers::NONE, Key::F1, Route::Help),
            (Modifiers::COMMAND, Key::O, Route::OpenFile),
            (Modifiers::COMMAND, Key::S, Route::Save),
        ] {
            let is_free = key != Key::Escape || !(is_taken || was_taken);
            if is_free && ui.input_mut(|input| input.consume_key(modifiers, key)) {
                self.cx.go(destination);
            }
        }
    }
}

fn is_hidden(egui: &egui::Context) -> bool {
    egui.input(|input| input.viewport().visible() == Some(false))
}

/// egui moves the focus by arrows only once something has it.
fn focus_on_first_arrow(ui: &Ui) {
    let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    let pressed = ui.input(|input| arrows.iter().any(|&key| input.key_pressed(key)));
    if pressed && ui.memory(|memory| memory.focused().is_none()) {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
}
