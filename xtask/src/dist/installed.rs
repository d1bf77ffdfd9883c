//! Tries the Linux packages as a player gets them.

use std::io::{BufRead, BufReader};

use super::{FOLDER, PROGRAMS};
use crate::games::sample::{Sample, TWO_PLAYERS};
use crate::prelude::*;
use crate::process::run_on;

pub fn try_installed() -> Result<()> {
    let (archive, root) = (package("gz")?, TempDir::with_prefix("方格 馆")?);
    let mut tar = Command::new("tar");
    run(tar.args(["--strip-components=1", "-xf"]).arg(archive).arg("-C").arg(root.path()))?;
    try_programs(root.path())?;
    println!("ok: a move from the archive");

    let root = TempDir::new()?;
    run(Command::new("dpkg-deb").arg("--extract").arg(package("deb")?).arg(root.path()))?;
    try_programs(&root.path().join("usr/bin"))?;
    println!("ok: a move from the Debian package");
    Ok(())
}

fn package(ending: &str) -> Result<PathBuf> {
    let files = fs::read_dir(workspace().join(FOLDER)).into_iter().flatten().flatten();
    let found = files.map(|it| it.path()).find(|it| it.extension() == Some(ending.as_ref()));
    found.with_context(|| format!("{FOLDER} has no .{ending}; `cargo xtask dist` makes it"))
}

fn try_programs(folder: &Path) -> Result<()> {
    let [program, engine] = PROGRAMS.map(|name| folder.join(name));
    let mut desktop = Desktop::new(&program)?;
    desktop.play::<Sample>(&["--preset", TWO_PLAYERS])?;
    play::<Sample>(&desktop, 1)?;

    let mut serve = desktop.command(&["serve", "--listen", "127.0.0.1:0", "--log=off", "--json"]);
    let (mut server, mut line) = (Running(serve.stdout(Stdio::piped()).spawn()?), String::new());
    BufReader::new(server.0.stdout.take().context("no pipe")?).read_line(&mut line)?;
    ensure!(line.parse::<Value>()?["pages"][0].is_string(), "the site is not found: {line}");

    let answers = run_on("START 15\nBEGIN\n", &mut Command::new(engine))?;
    ensure!(answers.ends_with("7,7\n"), "{answers}");
    Ok(())
}
