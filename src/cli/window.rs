//! The commands that open the window.

use std::path::Path;

use anyhow::{Result, anyhow};
use gridhall_app::{ChineseFonts, Device, Launch, Opened, Startup};
use gridhall_catalog::campaign;
use gridhall_core::GameKind;
use gridhall_text::{Text, say};

use super::{Cli, Data, fault_in, system_language};
use crate::{desktop, files, go_files};

impl Cli {
    pub(super) fn open_window(&self, mut launch: Launch) -> Result<()> {
        // The data is opened only once there is a window in which to tell what became of it.
        let prepare = || {
            let Data { folder, database, notices, settings } = self.open_data()?;
            if let Launch::NewGame { game, setup: Some(setup), seed: None } = &mut launch
                && campaign::goal_of(*game, setup).is_some()
            {
                *setup = serde_json::json!(
                    gridhall_storage::campaign(&database).unwrap_or_default().next().setup
                );
            }
            let startup = Startup {
                launch,
                settings,
                notices,
                system_language: system_language(),
                forced_language: self.lang,
                device: Device::Computer { data_folder: folder.display().to_string() },
                chinese: ChineseFonts::WHOLE,
            };
            Ok((database, startup))
        };
        let text = self.text(None);
        desktop::run(&text, &self.data_folder()?, self.venue(&text)?, prepare)
    }
}

pub fn find_preset(text: &Text, game: GameKind, wanted: &str) -> Result<serde_json::Value> {
    let presets = gridhall_catalog::presets(game);
    let found = presets.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
    found.map(|(_, setup)| setup.clone()).ok_or_else(|| {
        let names = presets.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        anyhow!(say!(
            text,
            "cli-no-such-preset",
            game = text.game(game),
            preset = wanted,
            presets = names
        ))
    })
}

pub fn launch_on(text: &Text, path: &Path) -> Result<Launch> {
    let named = |cause: String| fault_in(path, cause);
    let opened = match path.is_dir() {
        true => {
            Opened::GoRecords(go_files::gather(&[path.into()], |_| Some(())).unwrap_or_default())
        }
        false => files::open(path, None).map_err(|error| named(error.describe(text)))?,
    };
    if let Opened::GoRecords(shelf) = &opened {
        match (&shelf.games[..], &shelf.skipped[..]) {
            ([], []) => return Err(named(text.get("library-no-files"))),
            ([], [(_, None, skip)]) if !path.is_dir() => return Err(named(text.go_skip(skip))),
            _ => {}
        }
    }
    Ok(Launch::Opened(path.display().to_string(), opened))
}
