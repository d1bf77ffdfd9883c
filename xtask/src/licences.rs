//! The licences of everything by others that a build contains.

use std::collections::{BTreeMap, BTreeSet};

use crate::cargo;
use crate::prelude::*;

pub const FILE_NAME: &str = "THIRD-PARTY.txt";
/// A file with one of these in its name holds a licence.
const NAMES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];

/// `target` is a triple, or `host-tuple`.
pub fn gather(packages: &[&str], target: &str) -> Result<String> {
    let mut tree = cargo();
    tree.args(["tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none"]);
    tree.args(["--target", target]).args(packages.iter().flat_map(|name| ["--package", name]));
    let tree = String::from_utf8(run(&mut tree)?)?;
    // The workspace's own crates have their path after the version.
    let used: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = ["metadata", "--locked", "--format-version", "1", "--filter-platform", target];
    let metadata: Value = serde_json::from_slice(&run(cargo().args(metadata))?)?;

    let mut report = fs::read_to_string(workspace().join("packaging/credits.txt"))? + "\n";
    let mut holders = BTreeMap::<String, BTreeSet<String>>::new();
    let mut add = |name: &str, texts: Vec<String>| {
        for text in texts {
            holders.entry(text).or_default().insert(name.into());
        }
    };
    add("the fonts", licence_files(&workspace().join(crate::fonts::FOLDER))?);
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |name| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if used.contains(&*name) {
            let line = format!("{name}: {} {}", field("license"), field("repository"));
            report += &format!("{}\n", line.trim_end());
            let folder = Path::new(field("manifest_path")).parent().context("no folder")?;
            let mut texts = licence_files(folder)?;
            if texts.is_empty() {
                texts = standard_texts(field("license")).with_context(|| name.clone())?;
                let authors = package["authors"].as_array().into_iter().flatten();
                report.extend(authors.filter_map(|it| Some(format!("    by {}\n", it.as_str()?))));
            }
            add(&name, texts);
        }
    }
    for (text, names) in holders {
        report += &format!("\n==== {}\n\n{text}\n", Vec::from_iter(names).join(", "));
    }
    Ok(report)
}

fn licence_files(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_file() && NAMES.iter().any(|word| name.contains(word)) {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).trim().replace('\r', ""));
        }
    }
    Ok(texts)
}

/// The standard texts serve a crate that names its licences and ships none.
fn standard_texts(licences: &str) -> Result<Vec<String>> {
    let expression = spdx::Expression::parse_mode(licences, spdx::ParseMode::LAX);
    let expression = expression.map_err(|error| anyhow!("no licence is named: {error}"))?;
    let texts = expression.requirements().map(|it| Some(it.req.license.id()?.text().trim().into()));
    texts.collect::<Option<_>>().context("its licence has no standard text")
}
