//! The pictures in the docs, taken from real play.

use std::path::Path;

use anyhow::{Context, Result};
use gridhall_gomoku::Gomoku;
use gridhall_lines::Lines;
use gridhall_link::Link;
use gridhall_memory::Memory;

use crate::desk::{Desk, pause};
use crate::players::{GO_RECORD, Player, click, play};
use crate::table::{Area, Table};
use crate::{learner, workspace};

const PHONE: (u32, u32) = (390, 760);

pub fn redraw(program: &Path) -> Result<()> {
    let picture = |name: &str| workspace().join(format!("docs/pictures/{name}.png"));
    let mut desk = Desk::new(program)?;

    desk.deal::<Link>("classic", 2)?;
    play::<Link>(&desk, u32::MAX)?;
    desk.deal::<Lines>("easy", 2)?;
    play::<Lines>(&desk, u32::MAX)?;

    desk.deal::<Memory>("normal", 2)?;
    desk.keys("Return")?;
    play::<Memory>(&desk, u32::MAX)?;
    pause(2500);
    desk.screenshot(&picture("memory"))?;

    desk.open(GO_RECORD)?;
    desk.screenshot(&picture("picker"))?;

    desk.deal::<Gomoku>("computer", 2)?;
    play::<Gomoku>(&desk, 14)?;
    desk.rest()?;
    desk.screenshot(&picture("gomoku"))?;

    learner::lose(&mut desk)?;
    desk.keys("r")?;
    pause(15_000);
    desk.keys("m")?;
    pause(8_000);
    desk.screenshot(&picture("review"))?;

    desk.language = "zh-CN";
    desk.deal::<Link>("large", 2)?;
    let session = play::<Link>(&desk, 12)?;
    pause(1000);
    click(&desk, &session, &Link::plan(&session).context("no pair")?[..1])?;
    desk.rest()?;
    desk.screenshot(&picture("link"))?;
    desk.resize(PHONE)?;
    desk.display.frame()?.save(&picture("narrow"), PHONE)?;

    desk.launch(&[])?;
    desk.screenshot(&picture("hall-zh"))?;
    desk.language = "en";
    desk.launch(&[])?;
    desk.screenshot(&picture("hall"))?;

    let scenes = workspace().join("target/e2e/together");
    crate::together::play(program, &scenes)?;
    std::fs::copy(scenes.join("race.png"), picture("race"))?;

    desk.choose_dark_theme()?;
    desk.deal::<Lines>("lines98", 2)?;
    let session = play::<Lines>(&desk, 12)?;
    let plan = Lines::plan(&session).context("no move")?;
    click(&desk, &session, &plan[..1])?;
    desk.hover(Lines::point(Area::FULL_SIZE, &session, plan[1]))?;
    pause(1500);
    desk.screenshot(&picture("lines"))
}
