//! A real window that is killed, runs out of disk, or shares its data folder.

use std::path::Path;

use anyhow::{Result, ensure};
use gridhall_core::{Game, Grid, Pos, Rng, Seat, Session, Stone, Stream};
use gridhall_gomoku::Gomoku;
use gridhall_storage::Archive;

use crate::desk::{Desk, pause, wait_for};
use crate::lan::Lan;
use crate::players::{Player, click};
use crate::table::Table;

const NEW_GAME: [&str; 4] = ["play", "gomoku", "--preset", "two-players"];
const SAME_GAME: [&str; 2] = ["play", "gomoku"];
/// A stone that has shown for so many milliseconds must be on disk.
const GRACE: u32 = 100;

pub fn run(program: &Path, count: u32) -> Result<()> {
    full_disk(program, &crate::workspace().join("target/e2e/full-disk.png"))?;
    println!("ok: a full disk was told, and lost no move");
    two_windows(program)?;
    println!("ok: two windows on one folder each kept their line of play");
    kills(program, count)?;
    println!("ok: {count} kills lost no move that had been shown");
    Ok(())
}

/// Each window carries on the game of the last, and is killed while it starts or while it is played.
fn kills(program: &Path, count: u32) -> Result<()> {
    let (mut desk, mut rng) = (Desk::new(program)?, Rng::new(1, Stream::Deal));
    desk.launch(&NEW_GAME)?;
    let mut before = desk.stored::<Gomoku>()?;
    for kill in 0..count {
        let mut shown = before.entry_count();
        if kill % 4 == 0 {
            desk.start(&SAME_GAME)?;
            pause(rng.below(400).into());
        } else {
            desk.show(&SAME_GAME)?;
            let free: Vec<_> = stones(&before).free_cells().collect();
            let [first, next] =
                [0, free.len() / 2].map(|at| Gomoku::point(desk.area(), &before, free[at]));
            let is_wood = || desk.display.frame().map(|frame| frame.is_wood_at(first));
            wait_for("the board to show", || Ok(is_wood()?.then_some(())))?;
            desk.click(&[first])?;
            // With the pointer gone, the ghost stone cannot pass for the real one.
            desk.hover((4, first.1))?;
            wait_for("the stone to show", || Ok((!is_wood()?).then_some(())))?;
            shown += 1;
            pause(GRACE.into());
            desk.click(&[next])?;
            pause(rng.below(GRACE).into());
        }
        desk.kill()?;
        let after = desk.stored::<Gomoku>()?;
        let is_whole = after.record().journal.starts_with(&before.record().journal);
        ensure!(is_whole && after.entry_count() >= shown, "kill {kill} lost a move");
        before = after;
        // Long before the game could end.
        if before.entry_count() >= 7 {
            desk.launch(&NEW_GAME)?;
            before = desk.stored()?;
        }
    }
    let games = desk.database().history(None, usize::MAX).unwrap_or_default();
    let moves: u32 = games.iter().map(|game| game.summary.standing.moves).sum();
    ensure!(moves >= count * 3 / 4, "only {moves} moves are left");
    Ok(())
}

fn stones(session: &Session<Gomoku>) -> Grid<Option<Stone>> {
    session.game().view(Seat::FIRST).position.stones
}

/// The data folder is a tiny disk of its own, which fills in mid-game and is then cleared.
fn full_disk(program: &Path, picture: &Path) -> Result<()> {
    let (lan, mut desk) = (Lan::new()?, Desk::new(program)?);
    let (host, folder) = (lan.hosts()[0], desk.folder.path().to_owned());
    let shell = |script| crate::run(host.command("sh").args(["-c", script]).arg(&folder));
    desk.host = Some(host);
    shell(r#"mount -t tmpfs -o size=1m tmpfs "$0""#)?;
    desk.launch(&NEW_GAME)?;
    ensure!(shell(r#"cat /dev/zero >"$0/filler""#).is_err() && !desk.has_banner()?);
    desk.keys(&format!("Up {}", "Return Right ".repeat(6)))?;
    wait_for("a banner", || Ok(desk.has_banner()?.then_some(())))?;
    desk.rest()?;
    desk.screenshot(picture)?;
    shell(r#"rm "$0/filler""#)?;
    wait_for("the banner to go", || Ok((!desk.has_banner()?).then_some(())))?;
    desk.kill()?;
    ensure!(desk.stored::<Gomoku>()?.summary().standing.moves == 6, "moves were lost");
    Ok(())
}

fn two_windows(program: &Path) -> Result<()> {
    let (mut first, mut second) = (Desk::new(program)?, Desk::new(program)?);
    second.folder = first.folder.clone();
    first.launch(&NEW_GAME)?;
    play_in_row(&first, 0)?;
    second.launch(&SAME_GAME)?;
    part_ways(&first, &second, || Ok(lines_of_play(&first.database())))
}

pub fn play_in_row(table: &impl Table, col: i32) -> Result<()> {
    click(table, &table.stored::<Gomoku>()?, &[Pos::new(7, col)])?;
    table.rest()
}

/// Two windows play on from one stone in column 0, and each line of play must be kept.
pub fn part_ways<T: Table>(
    first: &T,
    second: &T,
    stored: impl Fn() -> Result<Vec<Vec<i32>>>,
) -> Result<()> {
    for (table, col) in [(first, 1), (second, 2), (first, 3), (second, 4), (second, 5)] {
        play_in_row(table, col)?;
    }
    let expected = [vec![0, 1, 3], vec![0, 2, 4, 5]];
    wait_for("both lines of play", || Ok((stored()? == expected).then_some(())))
}

/// The columns of the stones of each stored game.
pub fn lines_of_play(archive: &dyn Archive) -> Vec<Vec<i32>> {
    let sessions = (1..).map_while(|id| Session::replay(&archive.record(id).ok()?).ok());
    sessions.map(|session| stones(&session).pieces().map(|(pos, _)| pos.col).collect()).collect()
}
