//! Gives the Windows program its icon, and the name and version that Explorer shows.

use std::{env, io};

const ICON: &str = "packaging/gridhall.ico";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    if env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("windows") {
        return Ok(());
    }
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(ICON).set("ProductName", "Gridhall").set("FileDescription", "Gridhall");
    resource.set("OriginalFilename", "gridhall.exe");
    match resource.compile() {
        // A type check on another system needs no resource compiler.
        Err(error) if !cfg!(windows) => {
            println!("cargo::warning=the program gets no icon or version: {error}");
            Ok(())
        }
        compiled => compiled,
    }
}
