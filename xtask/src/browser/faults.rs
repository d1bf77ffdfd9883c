//! What a player meets when the network, the graphics or the storage fails.

use anyhow::{Context, Result, ensure};
use gridhall_gomoku::Gomoku;
use serde_json::json;

use super::play::verify;
use super::tab::Tab;
use super::{SERVED, Stage, serve_on};
use crate::desk::wait_for;
use crate::faults::{lines_of_play, part_ways, play_in_row};
use crate::players::play;
use crate::table::Table;

const TWO_PLAYERS: &str = "#play=gomoku&preset=two-players";

/// A plain file server, with the site under a path. Loopback is a secure context.
pub fn offline(stage: &Stage, tab: &Tab) -> Result<()> {
    let (host, url) = (stage.hosts[1], "http://127.0.0.1:8000/web/");
    let mut serve = host.command("python3");
    serve.args(["-m", "http.server", "--bind", "127.0.0.1", "8000", "--directory"]);
    let server = serve_on(host, serve.arg(stage.site.parent().context("no folder")?))?;
    tab.visit(url)?;
    tab.evaluate("navigator.serviceWorker.ready.then(() => true)")?;
    drop(server);
    tab.call("Network.clearBrowserCache", json!({}))?;
    tab.visit(&format!("{url}#play=gomoku&preset=computer"))?;
    play::<Gomoku>(tab, 4).map(drop)
}

pub fn two_tabs(_: &Stage, first: &Tab) -> Result<()> {
    first.visit(&format!("{SERVED}{TWO_PLAYERS}"))?;
    play_in_row(first, 0)?;
    let second = &Tab::new(first.chromium, first.device)?;
    second.visit(&format!("{SERVED}#play=gomoku"))?;
    let stored = || Ok(lines_of_play(first.clerk()?.keeper().archive()));
    part_ways(first, second, stored)?;

    // A reload must not take up the game that another tab has played since.
    first.visit(&format!("{SERVED}{TWO_PLAYERS}"))?;
    play_in_row(second, 6)?;
    first.reload()?;
    play_in_row(first, 9)?;
    wait_for("the tab's own game", || Ok((stored()?.get(2) == Some(&vec![9])).then_some(())))
}

pub fn lost_script(_: &Stage, tab: &Tab) -> Result<()> {
    tab.call("Network.enable", json!({}))?;
    tab.call("Network.setBlockedURLs", json!({ "urls": ["*/speaker.js"] }))?;
    let words = tab.visit(SERVED).err().context("it started")?.to_string();
    ensure!(words.contains("could not be downloaded"), "{words}");
    Ok(())
}

pub fn no_webgl(_: &Stage, tab: &Tab) -> Result<()> {
    let words = tab.visit(SERVED).err().context("it started")?.to_string();
    ensure!(words.contains("Gridhall draws with WebGL") && words.contains("图形加速"), "{words}");
    Ok(())
}

pub fn storage_full(stage: &Stage, tab: &Tab) -> Result<()> {
    let origin = SERVED.trim_end_matches('/');
    tab.call("Storage.overrideQuotaForOrigin", json!({ "origin": origin, "quotaSize": 1 }))?;
    play_unsaved(stage, tab)?;
    stage.picture(tab, "full")?;
    tab.call("Storage.overrideQuotaForOrigin", json!({ "origin": origin }))?;
    wait_for("the banner to go", || Ok((!tab.has_banner()?).then_some(())))?;
    ensure!(tab.stored::<Gomoku>()?.summary().standing.moves == 1);
    Ok(())
}

/// The page says that it cannot save, and a game can still be played and kept as a file.
pub fn play_unsaved(stage: &Stage, tab: &Tab) -> Result<()> {
    tab.visit(&format!("{SERVED}{TWO_PLAYERS}"))?;
    wait_for("a banner", || Ok(tab.has_banner()?.then_some(())))?;
    ["ArrowUp", "Enter"].into_iter().try_for_each(|key| tab.key(key))?;
    tab.rest()?;
    let verdict = verify(&stage.desk()?, &tab.saved_record()?)?;
    ensure!(verdict["moves"] == 1, "{verdict}");
    Ok(())
}
