//! The commands that open the window.

use std::path::Path;

use anyhow::{Context, Result};
use gridhall_app::{GAMES, Launch, Opened, Startup};
use gridhall_core::{Decoding, Game, GameKind};
use gridhall_formats::Records;
use gridhall_link::Link;
use gridhall_link_progress::LinkProgress;
use gridhall_play::{Device, Reading};
use gridhall_storage::{CAMPAIGN, Progress};
use gridhall_text::{Language, Text, say};
use gridhall_widgets::fonts::ChineseFonts;

use super::{Cli, Command, Data, Output, fault_in, system_language};
use crate::{collection, desktop, files};

impl Cli {
    pub(super) fn open_window(&self, mut launch: Launch) -> Result<()> {
        // The data is opened only once there is a window in which to tell what became of it.
        let prepare = || {
            let Data { folder, storage, notices, profile } = self.open_data()?;
            if let Launch::NewGame { game, setup: Some(setup), seed: None } = &mut launch
                && GAMES.catalog.preset_name(*game, setup) == Some(CAMPAIGN)
                && *game == Link::KIND
            {
                let campaign = LinkProgress::read(&storage.library(), 0).map(|it| it.campaign);
                *setup = serde_json::json!(campaign.unwrap_or_default().next().setup);
            }
            let startup = Startup {
                launch,
                household: profile.household,
                is_player_known: self.player.is_some() || self.command.is_some(),
                settings: profile.settings,
                notices,
                system_language: system_language(),
                forced_language: self.lang,
                device: Device::Computer { data_folder: folder.display().to_string() },
                chinese: ChineseFonts::WHOLE,
            };
            Ok((storage, startup))
        };
        let opened = match &self.command {
            Some(Command::Open { file }) if file.is_file() || file.is_dir() => Some(&**file),
            _ => None,
        };
        let text = &self.output(None).text;
        desktop::run(text, &self.data_folder()?, self.hosting(text)?, opened, prepare)
    }
}

pub fn find_preset(text: &Text, game: GameKind, wanted: &str) -> Result<serde_json::Value> {
    let presets = GAMES.catalog.presets(game);
    let found = presets.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
    let names = presets.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    let game = text.game(game);
    let unknown = say!(text, "cli-no-such-preset", game = game, preset = wanted, presets = names);
    found.map(|(_, setup)| setup.clone()).context(unknown)
}

pub fn launch_on(&Output { ref text, decoding, .. }: &Output, path: &Path) -> Result<Launch> {
    // Commands guess alike for everyone, while the window goes by the player's language.
    let decoding = Decoding { prefers_chinese: text.language() == Language::Chinese, ..decoding };
    let named = |cause: String| fault_in(path, cause);
    let opened = if path.is_dir() {
        let collection = collection::gather(&[path.into()], decoding, &|_| Some(()));
        Opened::Records(collection.unwrap_or_default().into())
    } else {
        let reading = Reading { expected: None, decoding };
        files::open(path, reading, &|_| {}).map_err(|error| named(error.describe(text)))?
    };
    if let Opened::Records(Records::Go(collection)) = &opened {
        match (&collection.games[..], &collection.skipped[..]) {
            ([], []) => return Err(named(text.get("library-no-files"))),
            ([], [(_, None, skip)]) if !path.is_dir() => return Err(named(skip.describe(text))),
            _ => {}
        }
    }
    Ok(Launch::Opened { name: path.display().to_string(), source: None, content: opened })
}
