//! A real window that is killed, runs out of disk, or shares its data folder.

use crate::games::sample::{Sample, TWO_PLAYERS, lines_of_play, play_in_row, stones};
use crate::prelude::*;

/// A stone that has shown for so many milliseconds must be on disk.
const GRACE: u32 = 100;

pub fn run(program: &Path, count: u32) -> Result<()> {
    full_disk(program, &workspace().join("target/e2e/full-disk.png"))?;
    println!("ok: a full disk was told, and lost no move");
    two_windows(program)?;
    println!("ok: two windows on one folder took turns in one game");
    kills(program, count)?;
    println!("ok: {count} kills lost no move that had been shown");
    Ok(())
}

fn new_game(desktop: &mut Desktop) -> Result<Session<Sample>> {
    desktop.play::<Sample>(&["--preset", TWO_PLAYERS])?;
    desktop.wait_for_game("the new game to be stored", |session| session.entry_count() == 0)
}

/// Each window carries on the game of the last, and is killed while it starts or while it is played.
fn kills(program: &Path, count: u32) -> Result<()> {
    let (mut desktop, mut rng) = (Desktop::new(program)?, Rng::new(1, Stream::Deal));
    let mut before = new_game(&mut desktop)?;
    for kill in 0..count {
        let mut shown = before.entry_count();
        if kill % 4 == 0 {
            desktop.spawn(&["play", &Sample::name()])?;
            pause(rng.below(400).into());
        } else {
            desktop.play::<Sample>(&[])?;
            let free: Vec<_> = stones(&before).free_cells().collect();
            let first = find_cell(&desktop, &before, free[0])?;
            let next = find_cell(&desktop, &before, free[free.len() / 2])?;
            // The promise is about what has been painted, and a label changes before that.
            let is_wood = || desktop.display.frame().map(|frame| frame.is_wood_at(first));
            wait_until("the board to show", is_wood)?;
            desktop.click(&[first])?;
            // The ghost stone under the pointer must not pass for the real one.
            desktop.hover(crate::desktop::MARGIN)?;
            wait_until("the stone to show", || Ok(!is_wood()?))?;
            shown += 1;
            pause(GRACE.into());
            desktop.click(&[next])?;
            pause(rng.below(GRACE).into());
        }
        desktop.kill()?;
        let after = desktop.stored::<Sample>()?;
        let is_whole = after.record().journal.starts_with(&before.record().journal);
        ensure!(is_whole && after.entry_count() >= shown, "kill {kill} lost a move");
        // A new game begins long before this one could end.
        before = if after.entry_count() >= 7 { new_game(&mut desktop)? } else { after };
    }
    let moves = desktop.storage().moves_in_history()?;
    ensure!(moves >= count * 3 / 4, "only {moves} moves are left");
    Ok(())
}

/// The data folder is a tiny disk of its own, which fills in mid-game and is then cleared.
fn full_disk(program: &Path, picture: &Path) -> Result<()> {
    let (lan, mut desktop) = (Lan::new()?, Desktop::new(program)?);
    let (host, folder) = (lan.hosts()[0], desktop.folder.path().to_owned());
    let shell = |script| crate::run(host.command("sh").args(["-c", script]).arg(&folder));
    desktop.host = Some(host);
    shell(r#"mount -t tmpfs -o size=1m tmpfs "$0""#)?;
    new_game(&mut desktop)?;
    desktop.rest()?;
    ensure!(shell(r#"cat /dev/zero >"$0/filler""#).is_err() && !desktop.has_banner()?);
    desktop.keys(&format!("Up {}", "Return Right ".repeat(6)))?;
    wait_until("a banner", || desktop.has_banner())?;
    desktop.screenshot_at_rest(picture)?;
    shell(r#"rm "$0/filler""#)?;
    wait_until("the banner to go", || Ok(!desktop.has_banner()?))?;
    desktop.kill()?;
    ensure!(desktop.stored::<Sample>()?.summary().standing.moves == 6, "moves were lost");
    Ok(())
}

fn two_windows(program: &Path) -> Result<()> {
    let (mut first, mut second) = (Desktop::new(program)?, Desktop::new(program)?);
    second.folder = first.folder.clone();
    new_game(&mut first)?;
    play_in_row(&first, 0)?;
    second.play::<Sample>(&[])?;
    take_turns([&first, &second], || Ok(first.storage()))
}

/// Two windows play on from one stone in column 0. Each must catch up with the other, so that the
/// game keeps one line of play.
pub fn take_turns(windows: [&impl Window; 2], storage: impl Fn() -> Result<Storage>) -> Result<()> {
    for (window, col) in [(0, 1), (1, 2), (0, 3), (1, 4), (1, 5)] {
        // A click on a board that is out of date only brings it up to date, so it is tried again.
        wait_until("the stone to join the one line of play", || {
            play_in_row(windows[window], col)?;
            Ok(lines_of_play(&storage()?) == [Vec::from_iter(0..=col)])
        })?;
    }
    Ok(())
}
