//! What a player meets when the network, the graphics or the storage fails.

use anyhow::{Context, Result, ensure};
use gridhall_gomoku::Gomoku;
use gridhall_keeper::Archive;
use gridhall_kernel::{Game, Pos, Seat, Session};
use serde_json::json;

use super::play::verify;
use super::tab::Tab;
use super::{SERVED, Server, Stage};
use crate::desk::wait_for;
use crate::display::Point;
use crate::players::{click, play};
use crate::table::Table;

const TWO_PLAYERS: &str = "#play=gomoku&preset=two-players";
/// Inside a banner if there is one, and on the bare page if not.
const BANNER: Point = (34, 40);
const BARE_PAGE: Point = (4, 400);

/// A plain file server, with the site under a path. Loopback is a secure context.
pub fn offline(stage: &Stage, tab: &Tab) -> Result<()> {
    let (host, url) = (stage.hosts[1], "http://127.0.0.1:8000/web/");
    let mut serve = host.command("python3");
    serve.args(["-m", "http.server", "--bind", "127.0.0.1", "8000", "--directory"]);
    let server = Server::start(host, serve.arg(stage.site.parent().context("no folder")?))?;
    tab.visit(url)?;
    tab.evaluate("navigator.serviceWorker.ready.then(() => true)")?;
    drop(server);
    tab.call("Network.clearBrowserCache", json!({}))?;
    tab.visit(&format!("{url}#play=gomoku&preset=computer"))?;
    play::<Gomoku>(tab, 4).map(drop)
}

pub fn two_tabs(_: &Stage, first: &Tab) -> Result<()> {
    let place = |tab: &Tab, col| {
        click(tab, &tab.stored::<Gomoku>()?, &[Pos::new(7, col)])?;
        tab.rest()
    };
    first.visit(&format!("{SERVED}{TWO_PLAYERS}"))?;
    place(first, 0)?;
    let second = &Tab::new(first.chromium, first.device)?;
    second.visit(&format!("{SERVED}#play=gomoku"))?;
    for (tab, col) in [(first, 1), (second, 2), (first, 3), (second, 4), (second, 5)] {
        place(tab, col)?;
    }
    wait_for("both lines of play", || {
        let clerk = first.clerk()?;
        let line = |id| {
            let session =
                Session::<Gomoku>::replay(&clerk.keeper().archive().record(id).ok()?).ok()?;
            let view = session.game().view(Seat::FIRST);
            Some(view.position.stones.pieces().map(|(pos, _)| pos.col).collect::<Vec<_>>())
        };
        Ok(([1, 2, 3].map(line) == [Some(vec![0, 1, 3]), Some(vec![0, 2, 4, 5]), None])
            .then_some(()))
    })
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
    wait_for("the banner to go", || Ok((!has_banner(tab)?).then_some(())))?;
    ensure!(tab.stored::<Gomoku>()?.summary().standing.moves == 1);
    Ok(())
}

/// The page says that it cannot save, and a game can still be played and kept as a file.
pub fn play_unsaved(stage: &Stage, tab: &Tab) -> Result<()> {
    tab.visit(&format!("{SERVED}{TWO_PLAYERS}"))?;
    wait_for("a banner", || Ok(has_banner(tab)?.then_some(())))?;
    ["ArrowUp", "Enter"].into_iter().try_for_each(|key| tab.key(key))?;
    tab.rest()?;
    let verdict = verify(&stage.desk()?, &tab.saved_record()?)?;
    ensure!(verdict["moves"] == 1, "{verdict}");
    Ok(())
}

fn has_banner(tab: &Tab) -> Result<bool> {
    Ok(tab.pixel(BANNER)? != tab.pixel(BARE_PAGE)?)
}
