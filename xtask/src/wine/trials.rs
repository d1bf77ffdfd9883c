//! What only the Windows programs are tried for.

use std::ops::Range;

use super::MINGW;
use crate::games::sample::{BLACK_WINS, Sample, TWO_PLAYERS, stored_win};
use crate::prelude::*;
use crate::process::run_on;
use crate::sounds::{NullSink, listen};

/// Each line leaves a file. A batch file waits for the program, which the prompt does not.
const BATCH: &str = r"
gridhall --version > version.txt
gridhall verify missing.json 2> error.txt
gridhall link deal --rows 2 --cols 2 --kinds 1 > board.txt
gridhall link solve - --json < board.txt > redirected.txt
gridhall link deal --rows 2 --cols 2 --kinds 1 | gridhall link solve - --json > piped.txt
";

pub fn plays_and_resumes(desktop: &mut Desktop, pictures: &Path) -> Result<()> {
    let _sink = NullSink::start(desktop)?;
    desktop.language = Language::Chinese;
    desktop.start(&["play", &Sample::name(), "--preset", TWO_PLAYERS])?;
    play_moves(desktop, 0..4)?;
    desktop.kill()?;
    desktop.start(&["play", &Sample::name()])?;
    listen(desktop, "Wine", || play_moves(desktop, 4..BLACK_WINS.len()))?;
    desktop.display.screenshot(&pictures.join("game.png"))?;
    stored_win(desktop).map(drop)
}

/// Wine would move the window back from the screen's corner, so the clicks go to where it is.
fn play_moves(desktop: &Desktop, steps: Range<usize>) -> Result<()> {
    desktop.wait_for_board::<Sample>()?;
    desktop.on_window("windowfocus --sync %1")?;
    let [(left, top), _] = desktop.display.geometry(&desktop.window_id()?)?;
    let mut session = desktop.stored::<Sample>()?;
    for step in steps {
        let (x, y) = find_cell(desktop, &session, BLACK_WINS[step].into())?;
        desktop.click(&[(left + x, top + y)])?;
        let is_played = |it: &Session<Sample>| it.summary().standing.moves as usize == step + 1;
        session = desktop.wait_for_game("the move to be stored", is_played)?;
    }
    Ok(())
}

pub fn without_a_window(desktop: &mut Desktop, _: &Path) -> Result<()> {
    has_resources(&desktop.program)?;
    pipes(desktop)?;
    redirects_in_cmd(desktop)?;
    speaks_the_protocol(desktop)
}

fn has_resources(program: &Path) -> Result<()> {
    let script = run(Command::new(format!("{MINGW}-windres")).arg("--input").arg(program))?;
    let script = String::from_utf8_lossy(&script);
    let version = concat!(r#""ProductVersion", ""#, env!("CARGO_PKG_VERSION"));
    for wanted in ["RT_GROUP_ICON", r#""ProductName", "Gridhall""#, version] {
        ensure!(script.contains(wanted), "the program's resources lack {wanted}");
    }
    Ok(())
}

fn pipes(desktop: &Desktop) -> Result<()> {
    let said = run_on("h8 i9", &mut desktop.command(&["--json", "gomoku", "inspect", "-"]))?;
    ensure!(said.parse::<Value>()?["moves"] == json!(["h8", "i9"]), "{said}");
    Ok(())
}

/// `start` gives cmd.exe a console, as it has on a desktop.
fn redirects_in_cmd(desktop: &Desktop) -> Result<()> {
    let folder = desktop.program.parent().context("no folder")?;
    fs::write(folder.join("try.bat"), BATCH.replace('\n', "\r\n"))?;
    let mut start = desktop.command_of(Path::new("start"));
    start.args(["/wait", "cmd", "/c", "try.bat"]).current_dir(folder);
    // A command that has lost its input would wait for the console's keys.
    let mut batch = Running::quietly(&mut start)?;
    wait_for("the batch file to end", || Ok(batch.0.try_wait()?))?;
    for (file, wanted) in [
        ("version.txt", env!("CARGO_PKG_VERSION")),
        ("error.txt", "missing.json"),
        ("redirected.txt", r#""solved""#),
        ("piped.txt", r#""solved""#),
    ] {
        let written = fs::read_to_string(folder.join(file))?;
        ensure!(written.contains(wanted), "{file} has {written:?}");
    }
    Ok(())
}

fn speaks_the_protocol(desktop: &Desktop) -> Result<()> {
    let four = "0,0,2 0,9,1 1,0,2 2,9,1 2,0,2 4,9,1 3,0,2".replace(' ', "\r\n");
    let script = format!("START 15\r\nINFO max_node 5000\r\nBOARD\r\n{four}\r\nDONE\r\n");
    let engine = desktop.program.with_file_name("pbrain-gridhall.exe");
    let said = run_on(&script, &mut desktop.command_of(&engine))?;
    ensure!(said.lines().filter(|line| !line.starts_with("MESSAGE")).eq(["OK", "4,0"]), "{said}");
    Ok(())
}
