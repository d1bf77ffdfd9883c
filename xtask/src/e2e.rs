//! Whole games in a real window, checked against what reaches the disk.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridhall_core::{Game, Outcome, Seat, Session};
use gridhall_gomoku::Gomoku;
use gridhall_lines::Lines;
use gridhall_link::Link;
use gridhall_memory::{Memory, Phase, Setup};

use crate::desk::{Desk, pause};
use crate::players::{GO_RECORD, finish};
use crate::table::Table;
use crate::{learner, workspace};

const WON: Option<Outcome> = Some(Outcome::Won(Seat::FIRST));
const LEVELS_PLAYED: u8 = 10;
const PUZZLES_SOLVED: usize = 5;

pub fn run(program: &Path, every_look: bool) -> Result<()> {
    let looks = [("en", "light"), ("zh-CN", "dark"), ("en", "dark"), ("zh-CN", "light")];
    for (language, theme) in looks.into_iter().take(if every_look { looks.len() } else { 1 }) {
        let mut desk = Desk::new(program)?;
        if theme == "dark" {
            desk.choose_dark_theme()?;
        }
        desk.language = language;
        let pictures = workspace().join(format!("target/e2e/{language}-{theme}"));
        let played = four_games(&mut desk, &pictures);
        desk.screenshot(&pictures.join("last.png"))?;
        played?;
        println!("ok: four games to their ends ({language}, {theme})");
    }
    campaign(&mut Desk::new(program)?, &workspace().join("target/e2e/campaign"))?;
    println!("ok: the campaign's first {LEVELS_PLAYED} levels");
    own_game(&mut Desk::new(program)?, &workspace().join("target/e2e/shapes"))?;
    println!("ok: a corner of a Go record, drilled and kept");
    lessons(&mut Desk::new(program)?)?;
    println!("ok: a lost game of Gomoku reviewed and tried again, and {PUZZLES_SOLVED} puzzles");
    keyboard_alone(&mut Desk::new(program)?)?;
    println!("ok: from the hall to a win by keyboard alone");
    together(program)
}

pub fn together(program: &Path) -> Result<()> {
    crate::together::play(program, &workspace().join("target/e2e/together"))?;
    println!("ok: two windows found each other, and finished a game of Gomoku and a Link race");
    Ok(())
}

fn four_games(desk: &mut Desk, pictures: &Path) -> Result<()> {
    desk.deal::<Link>("classic", 1)?;
    ensure!(finish::<Link>(desk, 8, pictures)?.summary().standing.outcome == WON);
    desk.keys("M e i Return")?;
    desk.wait_until::<Link>("the name", |session| session.player == "Mei")?;

    desk.deal::<Lines>("easy", 1)?;
    ensure!(finish::<Lines>(desk, 8, pictures)?.summary().standing.ranks());

    desk.deal::<Memory>("normal", 1)?;
    desk.keys("Return")?;
    ensure!(
        finish::<Memory>(desk, 7, pictures)?.summary().standing.moves == 13,
        "12 stones and one slip"
    );

    desk.deal::<Gomoku>("computer", 1)?;
    ensure!(finish::<Gomoku>(desk, 10, pictures)?.summary().standing.outcome == WON);

    let scores = desk.ask(&["scores"])?;
    let named = scores.iter().filter(|line| line["player"] == "Mei" && line["assisted"] == false);
    ensure!(
        named.count() == 3 && scores.last().is_some_and(|tally| tally["wins"] == 1),
        "{scores:?}"
    );

    desk.launch(&["play", "memory", "--preset", "flash"])?;
    desk.wait_until::<Memory>("the flash to pass by itself", |session| {
        session.game().view(Seat::FIRST).phase == Phase::Recall
    })?;
    desk.keys("Escape")?;
    desk.rest()
}

fn campaign(desk: &mut Desk, pictures: &Path) -> Result<()> {
    let number = |session: &Session<Link>| session.setup().goal().map(|goal| goal.number);
    desk.launch(&["play", "link", "--preset", "campaign"])?;
    for level in 1..=LEVELS_PLAYED {
        desk.wait_until::<Link>("the level", |session| number(session) == Some(level))?;
        let summary = finish::<Link>(desk, 2, &pictures.join(level.to_string()))?.summary();
        ensure!(summary.standing.outcome == WON && !summary.assisted, "level {level}: {summary:?}");
        desk.keys(if level < LEVELS_PLAYED { "Return" } else { "l" })?;
    }
    desk.rest()?;
    desk.screenshot(&pictures.join("map.png"))?;
    desk.launch(&["play", "link", "--preset", "campaign"])?;
    desk.wait_until::<Link>("the next level", |session| number(session) == Some(LEVELS_PLAYED + 1))
        .map(drop)
}

fn own_game(desk: &mut Desk, pictures: &Path) -> Result<()> {
    desk.open(GO_RECORD)?;
    desk.screenshot(&pictures.join("picker.png"))?;
    desk.keys("Return")?;
    desk.wait_until::<Memory>("the drill", |session| matches!(session.setup(), Setup::Shape(_)))?;
    desk.keys("Return")?;
    ensure!(
        finish::<Memory>(desk, 2, pictures)?.summary().standing.outcome == Some(Outcome::Practised)
    );
    for key in ["k", "Return"] {
        desk.keys(key)?;
        desk.rest()?;
    }
    desk.screenshot(&pictures.join("kept.png"))?;
    let decks = gridhall_storage::practice(&desk.database(), 0).ok().context("no decks")?.decks;
    ensure!(decks.0.len() == 2 && decks.0[0].cards[0].due.is_some(), "{:?}", decks.0[0]);
    Ok(())
}

fn lessons(desk: &mut Desk) -> Result<()> {
    let lost = learner::lose(desk)?;
    learner::try_again(desk, &lost)?;
    desk.rest()?;
    learner::solve_puzzles(desk, PUZZLES_SOLVED)
}

fn keyboard_alone(desk: &mut Desk) -> Result<()> {
    desk.launch(&["play", "gomoku", "--preset", "two-players"])?;
    desk.launch(&[])?;
    // Five stops in the top bar, then the four games and the decks.
    for key in ["Tab"; 10].into_iter().chain(["Return"]) {
        desk.keys(key)?;
        pause(250);
    }
    desk.rest()?;
    desk.keys(&format!("Up {}Return", "Return Down space Up Right ".repeat(4)))?;
    desk.wait_until::<Gomoku>("five in a row", |session| {
        session.summary().standing.outcome == WON
    })?;
    desk.keys("ctrl+z u ctrl+y")?;
    desk.wait_until::<Gomoku>("two undos and a redo", |session| {
        session.entry_count() == 12 && session.summary().standing.moves == 8
    })
    .map(drop)
}
