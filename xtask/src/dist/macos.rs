//! The application bundle, which Finder starts without a terminal.

use super::{SITE, VERSION, copy, copy_into};
use crate::icons;
use crate::prelude::*;

/// Makes `Gridhall.app` in `folder`, and gives its path.
pub fn bundle(program: &Path, site: &Path, folder: &Path) -> Result<PathBuf> {
    let (app, source) = (folder.join("Gridhall.app"), workspace().join("packaging/macos"));
    let [code, resources] = ["MacOS", "Resources"].map(|name| app.join("Contents").join(name));
    let info = fs::read_to_string(source.join("Info.plist"))?.replace("{{version}}", VERSION);
    write(&app.join("Contents/Info.plist"), info)?;
    copy_into(program, &code)?;
    write(&resources.join("gridhall.icns"), icons::icns()?)?;
    copy_into(&source.join("zh-Hans.lproj"), &resources)?;
    // A signed bundle may have only code and links beside its program.
    copy(site, &resources.join(SITE))?;
    run(Command::new("ln").arg("-s").arg(format!("../Resources/{SITE}")).arg(code.join(SITE)))?;
    Ok(app)
}

/// Signs with no identity. macOS calls a bundle that is not sealed damaged, and offers no way to open it.
pub fn sign(app: &Path) -> Result<()> {
    run(Command::new("codesign").args(["--force", "--sign", "-"]).arg(app)).map(drop)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_bundle_has_what_its_list_names_and_the_site_beside_the_program() {
        let folder = TempDir::new().unwrap();
        let (program, site) = (folder.path().join("gridhall"), folder.path().join("web"));
        write(&program, "").and(write(&site.join("index.html"), "")).unwrap();
        let contents = bundle(&program, &site, folder.path()).unwrap().join("Contents");
        let info = fs::read_to_string(contents.join("Info.plist")).unwrap();
        let value = |key: &str| {
            let rest = info.split_once(&format!("<key>{key}</key><string>")).unwrap().1;
            rest.split_once('<').unwrap().0
        };
        assert_eq!(value("CFBundleShortVersionString"), VERSION);
        assert!(contents.join("MacOS").join(value("CFBundleExecutable")).is_file());
        assert!(contents.join("Resources").join(value("CFBundleIconFile")).is_file());
        assert!(gridhall_network::Site::at(&contents.join("MacOS").join(SITE)).is_some());
    }
}
