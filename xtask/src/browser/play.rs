//! What a player does in the browser when all goes well.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use gridhall_core::{Outcome, Pos, Seat, Session, Size};
use gridhall_gomoku::Gomoku;
use gridhall_lines::Lines;
use gridhall_link::Link;
use gridhall_memory::{Memory, Setup};

use super::tab::Tab;
use super::{SERVED, Stage};
use crate::desk::{Desk, pause, wait_for};
use crate::display::Point;
use crate::players::{GO_RECORD, GOBAN_RIM, Player, finish, play};
use crate::table::Table;
use crate::together::{BLACK_WINS, HOST_A_ROOM, OPEN_THE_ROOM};

const FIRST_VISIT_BYTES: u64 = 5_000_000;
const DOWNLOADS: &str =
    r#"["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))"#;
const COUNT_SOUNDS: &str = r#"const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
        window.heard ||= this.context.state === "running" && this.buffer.getChannelData(0).some(Boolean);
        start.call(this);
    }"#;
const WON: Option<Outcome> = Some(Outcome::Won(Seat::FIRST));

pub fn first_visit(_: &Stage, tab: &Tab) -> Result<()> {
    tab.visit(SERVED)?;
    ensure!(tab.evaluate("isSecureContext")? == false, "this must be plain HTTP");
    let sum = format!("{DOWNLOADS}.reduce((sum, file) => sum + file.transferSize, 0)");
    let bytes = tab.evaluate(&sum)?.as_u64().context("no size")?;
    println!("the first visit took {bytes} bytes");
    ensure!((FIRST_VISIT_BYTES / 5..FIRST_VISIT_BYTES).contains(&bytes));
    Ok(())
}

pub fn four_games(stage: &Stage, tab: &Tab) -> Result<()> {
    let desk = &mut stage.desk()?;
    let link = through::<Link>(stage, tab, desk, "classic", None)?;
    let lines = through::<Lines>(stage, tab, desk, "easy", None)?;
    let ready = tab.device.pick((1040, 646), (70, 812));
    let memory = through::<Memory>(stage, tab, desk, "normal", Some(ready))?;
    let gomoku = through::<Gomoku>(stage, tab, desk, "computer", None)?;
    ensure!(link.summary().standing.outcome == WON && gomoku.summary().standing.outcome == WON);
    ensure!(lines.summary().standing.ranks() && memory.summary().standing.moves == 13);
    Ok(())
}

/// Plays to the end with a reload on the way, and holds the game against the desktop's.
fn through<G: Player>(
    stage: &Stage,
    tab: &Tab,
    desk: &mut Desk,
    preset: &str,
    first_button: Option<Point>,
) -> Result<Session<G>> {
    tab.visit(&format!("{SERVED}#play={}&preset={preset}&seed=1", G::KIND))?;
    first_button.into_iter().try_for_each(|place| tab.press(place))?;
    let before = play::<G>(tab, 4)?.record();
    tab.reload()?;
    tab.evaluate(COUNT_SOUNDS)?;
    let session = finish::<G>(tab, 8, &stage.pictures)?;
    ensure!(session.record().journal.starts_with(&before.journal), "the reload lost moves");
    ensure!(tab.evaluate("window.heard")? == true, "there was no sound");

    let verdict = verify(desk, &tab.saved_record()?)?;
    ensure!(verdict["score"] == session.summary().standing.score, "{verdict}");
    desk.launch(&["play", G::KIND.into(), "--preset", preset, "--seed", "1"])?;
    ensure!(desk.stored::<G>()?.record().deal == before.deal, "the desktop deals another board");
    desk.kill().map(|()| session)
}

pub fn verify(desk: &Desk, record: &Path) -> Result<serde_json::Value> {
    desk.ask(&["verify", record.to_str().context("an odd path")?])?.pop().context("no verdict")
}

pub fn files(stage: &Stage, tab: &Tab) -> Result<()> {
    let write = |name: String, text: String| {
        let path = tab.chromium.folder.path().join(name);
        fs::write(&path, text).map(|()| path)
    };
    let has_whole_font =
        || tab.evaluate(&format!("{DOWNLOADS}.some((it) => /whole-/.test(it.name))"));
    tab.visit(SERVED)?;
    ensure!(has_whole_font()? == false);
    let record = write("棋谱.sgf".into(), GO_RECORD.replace("An opening", "吴清源的布局"))?;
    tab.upload(&[record], || tab.control_key('o'))?;
    wait_for("the whole font", || Ok((has_whole_font()? == true).then_some(())))?;
    tab.rest()?;
    stage.picture(tab, "picker")?;
    tab.key("Enter")?;
    tab.wait_until::<Memory>("the drill", |session| matches!(session.setup(), Setup::Shape(_)))?;

    let picture = |number| {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><path d="M0 0h20v20H0z"
            fill="lime"/><circle cx="{number}" cy="2" r="2"/></svg>"#
        );
        write(format!("{number}.svg"), svg)
    };
    tab.visit(&format!("{SERVED}#play=link&preset=classic&seed=1"))?;
    tab.drop_files(&(2..18).map(picture).collect::<Result<Vec<_>, _>>()?)?;
    wait_for("the pictures to be kept", || {
        Ok((tab.ask_storage("files", "count")? == 1).then_some(()))
    })?;
    tab.rest()?;
    stage.picture(tab, "pictures")?;
    tab.visit(&format!("{SERVED}#play=link&preset=classic&seed=2"))?;
    let tile = Link::point(tab.area(), &tab.stored()?, Pos::new(3, 3));
    wait_for("an own tile", || Ok((tab.pixel(tile)? == [0, 255, 0]).then_some(())))
}

/// The phone comes in by the QR code on the desktop's screen, and reloads in mid-game.
pub fn against_the_desktop(stage: &Stage, tab: &Tab) -> Result<()> {
    let mut desk = stage.desk()?;
    desk.launch(&["--site", stage.site.to_str().context("an odd path")?])?;
    [HOST_A_ROOM, OPEN_THE_ROOM].into_iter().try_for_each(|place| desk.press(place))?;
    let link = wait_for("a QR code", || {
        stage.picture(&desk, "lobby")?;
        let mut scan = Command::new("zbarimg");
        scan.args(["--quiet", "--raw", "--nodbus"]).arg(stage.pictures.join("lobby.png"));
        Ok(crate::run(&mut scan).ok())
    })?;
    tab.visit(String::from_utf8(link)?.trim())?;

    let shape = (Size::square(15), GOBAN_RIM);
    for (step, (row, col)) in BLACK_WINS.into_iter().enumerate() {
        let pos = Pos::new(row, col);
        let (on_desk, on_phone) =
            (desk.area().cell_centre(shape, pos), tab.area().cell_centre(shape, pos));
        if step == 5 {
            stage.picture(tab, "phone")?;
            tab.reload()?;
        }
        // A move is not taken before the last one has arrived.
        wait_for("the stone to reach the opponent", || {
            if step % 2 == 0 {
                desk.click(&[on_desk])?;
                pause(400);
                // The middle of the last stone is marked.
                Ok((tab.pixel((on_phone.0 + 5, on_phone.1 + 5))?[0] < 70).then_some(()))
            } else {
                tab.click(&[on_phone; 2])?;
                pause(400);
                Ok((!desk.display.frame()?.is_wood_at(on_desk)).then_some(()))
            }
        })?;
    }
    for session in [desk.stored::<Gomoku>()?, tab.stored()?] {
        let standing = session.summary().standing;
        ensure!((standing.outcome, standing.moves) == (WON, 9), "{standing:?}");
    }
    tab.rest()?;
    stage.picture(&desk, "desktop")
}

pub fn back_and_forth(_: &Stage, tab: &Tab) -> Result<()> {
    let is_at = |depth: u8, fragment: &str| {
        let script = format!("(history.state ?? 0) === {depth} && location.hash === {fragment:?}");
        wait_for(&script, || Ok((tab.evaluate(&script)? == true).then_some(())))?;
        tab.rest()?;
        ensure!(tab.evaluate(&script)? == true, "it did not stay at depth {depth}");
        Ok(())
    };
    tab.visit(&format!("{SERVED}#play=lines&seed=7"))?;
    for way_back in
        [&(|| tab.evaluate("history.back()").map(drop)) as &dyn Fn() -> _, &|| tab.key("Escape")]
    {
        tab.key("F1")?;
        is_at(2, "#play=lines&board=7")?;
        way_back()?;
        is_at(1, "#play=lines&board=7")?;
    }
    tab.evaluate("history.back()")?;
    is_at(0, "")
}
