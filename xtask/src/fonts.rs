//! Makes the bundled fonts from Fontsource's npm packages.

use write_fonts::FontBuilder;
use write_fonts::read::tables::gsub::{SingleSubst, SubstitutionSubtables};
use write_fonts::read::{FontRef, TableProvider};
use write_fonts::tables::cmap::Cmap;
use write_fonts::types::{GlyphId, Tag};

use crate::prelude::*;
use crate::run;
use crate::subset::subset;

const VERSION: &str = "5.3.1";
const WEIGHTS: [(u32, &str); 2] = [(400, "Regular"), (600, "SemiBold")];
const ON_MAHJONG_TILES: &str = "中發東南西北梅春一二三四伍六七八九〇萬";

pub fn make() -> Result<()> {
    let out = workspace().join("crates/base/widgets/assets/fonts");
    fs::create_dir_all(&out)?;
    convert("inter", "latin", "Inter", &out, with_tabular_digits)?;
    convert("noto-sans-sc", "chinese-simplified", "NotoSansSC", &out, |font| Ok(font.to_vec()))?;
    let semibold = fs::read(out.join("NotoSansSC-SemiBold.ttf"))?;
    Ok(fs::write(
        workspace().join("crates/games/link/screen/assets/NotoSansSC-Mahjong.ttf"),
        subset(&semibold, ON_MAHJONG_TILES)?,
    )?)
}

fn convert(
    package: &str,
    script: &str,
    family: &str,
    out: &Path,
    adjust: fn(&[u8]) -> Result<Vec<u8>>,
) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let name = format!("@fontsource/{package}");
    run(Command::new("npm")
        .args(["install", "--silent", "--ignore-scripts", &format!("{name}@{VERSION}"), "--prefix"])
        .arg(scratch.path()))?;
    let source = scratch.path().join("node_modules").join(name);
    fs::copy(source.join("LICENSE"), out.join(format!("{family}-LICENSE.txt")))?;
    for (weight, style) in WEIGHTS {
        let packed =
            fs::read(source.join(format!("files/{package}-{script}-{weight}-normal.woff2")))?;
        let font = wuff::decompress_woff2(&packed).map_err(|error| anyhow!("{error:?}"))?;
        fs::write(out.join(format!("{family}-{style}.ttf")), adjust(&font)?)?;
    }
    Ok(())
}

/// egui cannot switch OpenType features on, so the digits are mapped to their `tnum` forms.
fn with_tabular_digits(bytes: &[u8]) -> Result<Vec<u8>> {
    let font = FontRef::new(bytes)?;
    let cmap = font.cmap()?;
    let mut mappings = Vec::new();
    for character in ' '..='\u{fffd}' {
        match cmap.map_codepoint(character).filter(|&glyph| glyph != GlyphId::NOTDEF) {
            Some(glyph) if character.is_ascii_digit() => {
                mappings.push((character, tabular_form(&font, glyph)?));
            }
            Some(glyph) => mappings.push((character, glyph)),
            None => {}
        }
    }
    let mut builder = FontBuilder::new();
    Ok(builder.add_table(&Cmap::from_mappings(mappings)?)?.copy_missing_tables(font).build())
}

fn tabular_form(font: &FontRef, digit: GlyphId) -> Result<GlyphId> {
    let gsub = font.gsub()?;
    let features = gsub.feature_list()?;
    let tnum = features.feature_records().iter().find(|f| f.feature_tag() == Tag::new(b"tnum"));
    for index in
        tnum.context("no tnum feature")?.feature(features.offset_data())?.lookup_list_indices()
    {
        let lookup = gsub.lookup_list()?.lookups().get(index.get().into())?;
        let SubstitutionSubtables::Single(tables) = lookup.subtables()? else { continue };
        for table in tables.iter() {
            if let SingleSubst::Format2(table) = table?
                && let Some(slot) = table.coverage()?.get(digit)
            {
                return Ok(table.substitute_glyph_ids()[slot as usize].get().into());
            }
        }
    }
    Err(anyhow!("glyph {digit} has no tabular form"))
}
