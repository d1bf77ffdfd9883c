//! The native window, and the platform behind it.

mod activity;
mod browser;
mod crash;
mod dialogs;
mod network;
mod opener;
mod pictures;
mod place;
mod platform;
mod speaker;
mod threads;
mod voice;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use eframe::Error;
use gridhall_app::{App, Launch, Mailbox, Startup};
use gridhall_sqlite::Database;
use gridhall_storage::Storage;
use gridhall_text::{Text, say};

use self::dialogs::Dialogs;
use self::opener::Opener;
use self::place::{PlacedWindow, StoredPlace};
use self::platform::Desktop;

pub use self::network::Hosting;
pub use self::platform::{fresh_seed, local_time, random, unix_time};

struct Window {
    app: App,
    mailbox: Mailbox,
    opener: Opener,
    placed: Option<PlacedWindow>,
}

/// Opens the window, calls `prepare` to open the data folder, and runs until the window is closed.
/// `opened` is the file or folder that it opens on. Without OpenGL the games open in the browser.
pub fn run(
    text: &Text,
    data_folder: &Path,
    hosting: Hosting,
    opened: Option<&Path>,
    prepare: impl FnOnce() -> Result<(Storage<Database>, Startup)>,
) -> Result<()> {
    let icon = gridhall_widgets::art::icon(128);
    let rgba = icon.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    let (width, height) = (icon.width() as u32, icon.height() as u32);
    let (icon, place) = (egui::IconData { rgba, width, height }, StoredPlace::read(data_folder));
    let viewport = place.viewport().with_app_id("gridhall").with_icon(icon);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let for_browser = Hosting { listen: hosting.listen, site: hosting.site.clone() };
    let create: eframe::AppCreator = Box::new(|creation| {
        let ((storage, mut startup), egui) = (prepare()?, &creation.egui_ctx);
        let mailbox = Mailbox::default();
        mailbox.wake_from_now_on(egui);
        let mut desktop = Desktop::new(mailbox.clone(), storage, data_folder, hosting);
        desktop.dialogs = Dialogs::above(creation);
        crate::console::detach();
        gridhall_app::report_labels_to_file(egui);
        let opener = desktop.opener.clone();
        if let Launch::Opened { source, .. } = &mut startup.launch {
            *source = opened.map(|path| opener.remember(vec![path.into()]));
        }
        let placed = creation.winit_window().map(|window| place.restore(window.clone(), egui));
        let app = App::new(egui, Box::new(desktop), startup);
        Ok(Box::new(Window { app, mailbox, opener, placed }))
    });
    let ended = crash::guard(data_folder, || eframe::run_native("Gridhall", options, create));
    let crashed = |log: PathBuf| anyhow!(say!(text, "crashed", log = log.display().to_string()));
    let Err(error) = ended.map_err(crashed)? else { return Ok(()) };
    match error {
        Error::WinitEventLoop(_) => Err(anyhow!(text.get("cli-no-display"))),
        Error::AppCreation(cause) => Err(anyhow!(cause)),
        Error::Winit(cause) => Err(anyhow!(say!(text, "cli-no-window", cause = cause.to_string()))),
        Error::Glutin(_) | Error::NoGlutinConfigs(..) | Error::OpenGL(_) => {
            browser::play(text, data_folder, for_browser, &error.to_string())
        }
    }
}

impl eframe::App for Window {
    fn logic(&mut self, egui: &egui::Context, _: &mut eframe::Frame) {
        self.app.suspend_if_hidden(egui);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let dropped = ui.input(|input| input.raw.dropped_files.clone());
        if !dropped.is_empty() {
            let paths = dropped.iter().map(|file| file.path().to_owned()).collect();
            self.opener.open(paths, self.app.reading());
        }
        self.app.show(ui, &mut self.mailbox);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.suspend();
        self.placed.iter().for_each(PlacedWindow::save);
    }
}
