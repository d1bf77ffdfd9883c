//! Cuts a font down to some of its characters.

use anyhow::Result;
use skera::{DEFAULT_DROP_TABLES, DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags};
use write_fonts::read::FontRef;
use write_fonts::read::collections::IntSet;

/// Every name stays, since the licence is among them.
pub fn subset(font: &[u8], characters: &str) -> Result<Vec<u8>> {
    let font = FontRef::new(font)?;
    let plan = Plan::new(
        &IntSet::empty(),
        &characters.chars().map(u32::from).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(skera::subset_font(&font, &plan)?)
}
