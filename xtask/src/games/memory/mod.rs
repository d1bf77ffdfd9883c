//! Memory Go's automatic player and its trials.

mod class;

use gridhall_memory::{Memory, Phase, Setup};
use gridhall_memory_progress::Practice;
use gridhall_storage::Progress;

use crate::browser::DOWNLOADS;
use crate::prelude::*;

pub const TRIALS: Trials = Trials {
    e2e: &[
        ("a flash that passes by itself", flash),
        ("a Go record, drilled and kept", own_shape),
        ("a deck, taught to a class", class::teach),
    ],
    open_files: upload_record,
    screenshots,
    ..Trials::of::<Memory>()
};

/// This opening is made of common corner sequences.
const GO_RECORD: &str = "(;GM[1]SZ[19]GN[An opening];B[pd];W[dp];B[pq];W[dc];B[de];W[ce];B[cf];W[cd]\
    ;B[df];W[fc];B[dj];W[po];B[np];W[qq];B[qr];W[qp];B[fq];W[cn];B[dr];W[cq];B[iq];W[qc];B[qd];W[pc]\
    ;B[oc];W[ob];B[nc];W[nb];B[mc];W[rd];B[re];W[rc];B[qf])";

impl Player for Memory {
    const PRESET: &str = "normal";

    fn cell_label(text: &Text, session: &Session<Self>, pos: Pos) -> String {
        let size = session.game().view(Seat::FIRST).stones.size();
        point_label(text, "ABCDEFGHJKLMNOPQRSTUVWXYZ", size, pos, ANY)
    }

    /// The button is gone if the time to study has run out, as it may on a busy machine.
    fn begin(window: &impl Window) -> Result<()> {
        let ready = window.labels()?.control(&say!(window.text(), "memory-ready"));
        ready.map_or(Ok(()), |button| window.click(&[button]))
    }

    /// Remembers every stone, but slips once on the fourth click.
    fn plan(session: &Session<Self>) -> Option<Vec<Pos>> {
        let views: Vec<_> =
            session.moments().iter().map(|past| past.game.view(Seat::FIRST)).collect();
        let now = views.last().filter(|view| view.phase == Phase::Recall)?;
        let studied = &views.iter().rfind(|view| matches!(view.phase, Phase::Study { .. }))?.stones;
        let unfound = studied.pieces().map(|(pos, _)| pos).find(|&pos| now.stones.is_free(pos))?;
        let is_slip = |&pos: &Pos| studied.is_free(pos) && now.region.contains(pos);
        let slip = unfound.neighbours().into_iter().find(is_slip);
        Some(vec![slip.filter(|_| now.clicks.len() == 3).unwrap_or(unfound)])
    }

    /// The moves are 12 stones and one slip.
    fn has_ended_well(session: &Session<Self>) -> bool {
        session.summary().standing.moves == 13
    }
}

fn is_drill(session: &Session<Memory>) -> bool {
    matches!(session.setup(), Setup::Shape(_))
}

fn flash(desktop: &mut Desktop, _: &Path) -> Result<()> {
    desktop.play::<Memory>(&["--preset", "flash"])?;
    desktop.wait_for_game::<Memory>("the flash to pass by itself", |session| {
        session.game().view(Seat::FIRST).phase == Phase::Recall
    })?;
    desktop.keys("Escape")?;
    desktop.find(&say!(desktop.text(), "statistics")).map(drop)
}

fn open_picker(desktop: &mut Desktop, pictures: &Path) -> Result<()> {
    desktop.open(GO_RECORD)?;
    desktop.find(&say!(desktop.text(), "picker-drill"))?;
    desktop.screenshot_at_rest(&pictures.join("picker.png"))
}

fn own_shape(desktop: &mut Desktop, pictures: &Path) -> Result<()> {
    open_picker(desktop, pictures)?;
    desktop.keys("Return")?;
    desktop.wait_for_game("the drill", is_drill)?;
    desktop.wait_for_board::<Memory>()?;
    desktop.keys("Return")?;
    let outcome = finish::<Memory>(desktop, 2, pictures)?.summary().standing.outcome;
    ensure!(outcome == Some(Outcome::Practised), "{outcome:?}");
    desktop.keys("k")?;
    desktop.find(&say!(desktop.text(), "keep-name"))?;
    desktop.keys("Return")?;
    desktop.screenshot_at_rest(&pictures.join("kept.png"))?;
    let decks = Practice::read(&desktop.storage().library(), 0).ok().context("no decks")?.decks;
    let is_scheduled =
        || decks.own()[0].cards.first().is_some_and(|card| decks.schedule(card.key()).is_some());
    ensure!(decks.own().len() == 1 && is_scheduled(), "{decks:?}");
    Ok(())
}

fn upload_record(fixture: &Fixture, tab: &Tab) -> Result<()> {
    let script = format!("{DOWNLOADS}.some((it) => /whole-/.test(it.name))");
    let has_whole_font = || tab.evaluate(&script);
    tab.visit(SERVED)?;
    ensure!(has_whole_font()? == false);
    tab.devtools()?.upload(
        &tab.devtools()?
            .write_file("棋谱.sgf", &GO_RECORD.replace("An opening", "吴清源的布局"))?,
    )?;
    wait_until("the whole font", || Ok(has_whole_font()? == true))?;
    tab.find(&say!(tab.text(), "picker-drill"))?;
    tab.rest()?;
    fixture.picture(tab, "picker")?;
    tab.key("Enter")?;
    tab.wait_for_game("the drill", is_drill).map(drop)
}

fn screenshots(desktop: &mut Desktop, pictures: &Path) -> Result<()> {
    // Its deck would be due in the pictures of the hall.
    class::teach(&mut Desktop::new(&desktop.program)?, pictures)?;
    desktop.deal::<Memory>("normal", 2)?;
    play::<Memory>(desktop, u32::MAX)?;
    pause(2500);
    desktop.screenshot(&pictures.join("memory.png"))?;

    let text = desktop.text();
    let open_study = |desktop: &mut Desktop, way: &str| {
        desktop.launch(&[])?;
        desktop.press(&say!(text, "decks"))?;
        desktop.press(&format!("{}, {ANY}", text.get(way)))
    };
    open_study(desktop, "whole-games")?;
    desktop.press(&say!(text, "kifu-begin"))?;
    desktop.find(&say!(text, "kifu-recite"))?;
    desktop.keys(&format!("{}m h h", "Right ".repeat(45)))?;
    desktop.screenshot_at_rest(&pictures.join("whole-game.png"))?;

    open_study(desktop, "problems")?;
    desktop.press(&format!("{}, {ANY}", say!(text, "puzzle", number = 36)))?;
    wait_until("the ladder to end", || {
        desktop.keys("h")?;
        desktop.press(&say!(text, "point", point = ANY, content = say!(text, "hint")))?;
        desktop.rest()?;
        Ok(desktop.labels()?.has(&say!(text, "problem-solved")))
    })?;
    desktop.screenshot_at_rest(&pictures.join("problem.png"))?;
    open_picker(desktop, pictures)
}
