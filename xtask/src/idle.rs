//! Measures how much CPU an untouched window takes.

use crate::prelude::*;
use crate::process::cpu_milliseconds_in;

const SECONDS: u64 = 10;

pub fn measure(program: &Path) -> Result<()> {
    let mut desktop = Desktop::new(program)?;
    // Reports of labels would add to what is measured.
    desktop.labels_file = None;
    let mut measure = |name: &str, arguments: &[&str], keys: &str| {
        desktop.launch(arguments)?;
        desktop.rest()?;
        keys.split_whitespace().try_for_each(|key| desktop.keys(key))?;
        pause(3000);
        let used = cpu_milliseconds_in(SECONDS, desktop.process_id()?);
        used.map(|used| println!("{name}: {used:.1} ms of CPU in {SECONDS} s"))
    };
    measure("the hall", &[], "")?;
    for (name, states) in GAMES.map(|game| ((game.name)(), game.idle)) {
        for (note, keys) in states {
            measure(&format!("{name}{note}"), &["play", &name], keys)?;
        }
    }
    Ok(())
}
