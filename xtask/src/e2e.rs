//! Whole games in a real window, checked against what reaches the disk.

use gridhall_text::Language::{Chinese, English};

use crate::prelude::*;
use crate::together;

pub fn run(program: &Path, every_look: bool) -> Result<()> {
    let looks = [(English, "light"), (Chinese, "dark"), (English, "dark"), (Chinese, "light")];
    for (language, theme) in looks.into_iter().take(if every_look { looks.len() } else { 1 }) {
        let mut desktop = Desktop::new(program)?;
        desktop.language = language;
        if theme == "dark" {
            desktop.choose_dark_theme()?;
        }
        let pictures = workspace().join(format!("target/e2e/{}-{theme}", language.tag()));
        let played = every_game(&mut desktop, &pictures);
        desktop.screenshot(&pictures.join("last.png")).and(played)?;
        println!("ok: every game to its end ({}, {theme})", language.tag());
    }
    GAMES.iter().try_for_each(|game| run_game(program, &(game.name)()))?;
    together::run(program)
}

pub fn run_game(program: &Path, name: &str) -> Result<()> {
    let game = GAMES.iter().find(|game| (game.name)() == name).context("no such game")?;
    let pictures = workspace().join("target/e2e").join(name);
    for (words, trial) in game.e2e {
        let mut desktop = Desktop::new(program)?;
        let played = trial(&mut desktop, &pictures);
        played.and(desktop.screenshot(&pictures.join("last.png")))?;
        println!("ok: {name}: {words}");
    }
    Ok(())
}

fn every_game(desktop: &mut Desktop, pictures: &Path) -> Result<()> {
    for (index, game) in GAMES.iter().enumerate() {
        (game.deal)(desktop)?;
        (game.finish)(desktop, pictures)?;
        // The first score asks for a name, which the later ones take over.
        if index == 0 {
            desktop.keys("M e i Return")?;
            let player = || desktop.storage().records().pop().map(|record| record.player);
            wait_until("the name", || Ok(player().is_some_and(|name| name == "Mei")))?;
        }
    }
    let scores = desktop.ask(&["scores"])?;
    let named = scores.iter().filter(|line| line["player"] == "Mei" && line["assisted"] == false);
    ensure!(named.count() == GAMES.iter().filter(|game| game.is_ranked).count(), "{scores:?}");
    ensure!(scores.last().is_some_and(|tally| tally["wins"] == 1), "{scores:?}");
    Ok(())
}
