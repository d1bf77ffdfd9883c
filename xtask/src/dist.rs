//! Makes this system's packages, in `dist/packages`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};

use walkdir::WalkDir;

use crate::prelude::*;
use crate::{artifact, cargo, licences, site};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PROGRAMS: [&str; 2] = ["gridhall", "pbrain-gridhall"];
const MOST_PROGRAM_BYTES: u64 = 40_000_000;
/// Each shell, and where it looks under `share`.
const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "bash-completion/completions/gridhall"),
    ("zsh", "zsh/vendor-completions/_gridhall"),
    ("fish", "fish/vendor_completions.d/gridhall.fish"),
    ("powershell", "gridhall/completions.ps1"),
];

pub fn make() -> Result<()> {
    let (out, scratch) = (workspace().join("dist/packages"), tempfile::tempdir()?);
    let name = format!("gridhall-{VERSION}-{OS}-{ARCH}");
    let (root, site) = (scratch.path().join(&name), site::make()?);
    let programs = build_programs()?;
    fs::create_dir_all(&out)?;

    // The program stands at the top, where a player sees it first.
    programs.iter().try_for_each(|program| copy_into(program, &root))?;
    copy(&site, &root.join("gridhall-web"))?;
    add_documents(&root)?;
    add_shared(&programs[0], &root.join("share"))?;
    let archive = out.join(name.clone() + if cfg!(windows) { ".zip" } else { ".tar.gz" });
    run(Command::new("tar").arg("-caf").arg(&archive).arg("-C").arg(scratch.path()).arg(name))?;
    println!("{}", archive.display());

    if Command::new("dpkg-deb").arg("--version").output().is_ok() {
        let root = scratch.path().join("debian");
        programs.iter().try_for_each(|program| copy_into(program, &root.join("usr/bin")))?;
        let share = root.join("usr/share");
        copy(&site, &share.join("gridhall/web"))?;
        add_documents(&share.join("doc/gridhall"))?;
        fs::copy(share.join("doc/gridhall/LICENSE"), share.join("doc/gridhall/copyright"))?;
        add_shared(&programs[0], &share)?;
        pack_for_debian(&root, &out)?;
    }
    Ok(())
}

fn build_programs() -> Result<[PathBuf; 2]> {
    let options = ["--release", "--package", PROGRAMS[0], "--package", PROGRAMS[1]];
    let last = artifact(cargo(), &options)?;
    let programs = PROGRAMS.map(|name| last.with_file_name(format!("{name}{EXE_SUFFIX}")));
    let bytes = fs::metadata(&programs[0])?.len();
    ensure!(bytes < MOST_PROGRAM_BYTES, "the program has grown to {bytes} bytes");
    Ok(programs)
}

fn add_documents(folder: &Path) -> Result<()> {
    for name in ["README.md", "README.zh-CN.md", "LICENSE", "docs"] {
        copy_into(&workspace().join(name), folder)?;
    }
    write(&folder.join(licences::FILE_NAME), licences::gather(&PROGRAMS, "host-tuple")?)
}

/// Adds what a desktop and a shell look for.
fn add_shared(program: &Path, share: &Path) -> Result<()> {
    copy_into(&workspace().join("packaging/gridhall.desktop"), &share.join("applications"))?;
    let icon = fs::read_to_string(workspace().join("crates/base/widgets/assets/icon.svg"))?;
    let png = gridhall_pictures::svg_to_png(&icon, 256).context("no icon")?;
    write(&share.join("icons/hicolor/256x256/apps/gridhall.png"), png)?;
    write(&share.join("icons/hicolor/scalable/apps/gridhall.svg"), icon)?;
    for (shell, path) in COMPLETIONS {
        write(&share.join(path), run(Command::new(program).args(["completions", shell]))?)?;
    }
    run(Command::new(program).arg("manual").arg(share.join("man/man1"))).map(drop)
}

fn pack_for_debian(root: &Path, out: &Path) -> Result<()> {
    let word = |command: &mut Command, place| -> Result<String> {
        let output = String::from_utf8(run(command)?)?;
        Ok(output.split_whitespace().nth(place).context("no answer")?.into())
    };
    let manual = root.join("usr/share/man");
    run(Command::new("gzip").args(["-9", "--no-name", "--recursive"]).arg(manual))?;
    let control = fs::read_to_string(workspace().join("packaging/control"))?
        .replace("{{version}}", VERSION)
        .replace("{{architecture}}", &word(Command::new("dpkg").arg("--print-architecture"), 0)?)
        .replace("{{libc}}", &word(Command::new("getconf").arg("GNU_LIBC_VERSION"), 1)?)
        .replace("{{size}}", &word(Command::new("du").arg("-sk").arg(root), 0)?);
    write(&root.join("DEBIAN/control"), control)?;
    run(Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(root))?;
    let said =
        run(Command::new("dpkg-deb").args(["--root-owner-group", "--build"]).args([root, out]))?;
    print!("{}", String::from_utf8_lossy(&said));
    Ok(())
}

fn copy_into(source: &Path, folder: &Path) -> Result<()> {
    copy(source, &folder.join(source.file_name().context("no name")?))
}

/// Copies a file, or a folder with all in it.
fn copy(source: &Path, target: &Path) -> Result<()> {
    for entry in WalkDir::new(source) {
        let path = entry?.into_path();
        if path.is_file() {
            let copy: PathBuf = target.iter().chain(path.strip_prefix(source)?).collect();
            fs::create_dir_all(copy.parent().context("no folder")?)?;
            fs::copy(&path, copy)?;
        }
    }
    Ok(())
}
