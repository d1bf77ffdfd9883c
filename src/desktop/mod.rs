//! The native window, and the platform behind it.

mod crash;
mod dialogs;
mod network;
mod opener;
mod pictures;
mod platform;
mod speaker;
mod threads;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use gridhall_app::{App, Launch, Mailbox, Startup};
use gridhall_sqlite::Database;
use gridhall_text::{Text, say};

use self::dialogs::Dialogs;
use self::opener::Opener;
use self::platform::Desktop;

pub use self::network::Hosting;
pub use self::platform::{fresh_seed, local_time};

struct Window {
    app: App,
    mailbox: Mailbox,
    opener: Opener,
}

/// Opens the window, calls `prepare` to open the data folder, and runs until the window is closed.
/// `opened` is the file or folder that it opens on.
pub fn run(
    text: &Text,
    data_folder: &Path,
    hosting: Hosting,
    opened: Option<&Path>,
    prepare: impl FnOnce() -> Result<(Database, Startup)>,
) -> Result<()> {
    let icon = gridhall_widgets::art::icon(128);
    let rgba = icon.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    let (width, height) = (icon.width() as u32, icon.height() as u32);
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("gridhall")
        .with_icon(egui::IconData { rgba, width, height })
        .with_inner_size([1200.0, 800.0])
        .with_min_inner_size([360.0, 360.0]);
    let options = eframe::NativeOptions { viewport, centered: true, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        let ((database, mut startup), egui) = (prepare()?, &creation.egui_ctx);
        let mailbox = Mailbox::default();
        mailbox.wake_from_now_on(egui);
        let mut desktop = Desktop::new(mailbox.clone(), database, data_folder, hosting);
        desktop.dialogs = Dialogs::above(creation);
        crate::console::detach();
        gridhall_app::report_labels_to_file(egui);
        let opener = desktop.opener.clone();
        if let Launch::Opened { source, .. } = &mut startup.launch {
            *source = opened.map(|path| opener.remember(vec![path.into()]));
        }
        Ok(Box::new(Window { app: App::new(egui, Box::new(desktop), startup), mailbox, opener }))
    });
    let ended = crash::guard(data_folder, || eframe::run_native("Gridhall", options, create));
    let crashed = |log: PathBuf| anyhow!(say!(text, "crashed", log = log.display().to_string()));
    ended.map_err(crashed)?.map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => anyhow!(text.get("cli-no-display")),
        eframe::Error::AppCreation(cause) => anyhow!(cause),
        other => anyhow!(say!(text, "cli-no-window", cause = other.to_string())),
    })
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
    }
}
