//! The program's icon in each system's format. Windows and macOS both take a list of PNG files.

use crate::prelude::*;

/// The build script reads this file, since drawing it there would slow every build.
const ICO_FILE: &str = "packaging/gridhall.ico";

pub fn svg() -> Result<String> {
    Ok(fs::read_to_string(workspace().join("crates/base/widgets/assets/icon.svg"))?)
}

pub fn png(pixels: u32) -> Result<Vec<u8>> {
    gridhall_pictures::svg_to_png(&svg()?, pixels).context("no icon")
}

pub fn redraw() -> Result<()> {
    write(&workspace().join(ICO_FILE), ico()?)
}

fn ico() -> Result<Vec<u8>> {
    const SIZES: [u32; 6] = [16, 24, 32, 48, 64, 256];
    const LIST_BYTES: usize = 6 + 16 * SIZES.len();
    let (mut list, mut pictures) = (vec![0, 0, 1, 0, SIZES.len() as u8, 0], Vec::new());
    for size in SIZES {
        let png = png(size)?;
        // The sides, with 0 for 256; no palette; one plane of 32 bits.
        list.extend([size as u8, size as u8, 0, 0, 1, 0, 32, 0]);
        list.extend(u32::try_from(png.len())?.to_le_bytes());
        list.extend(u32::try_from(LIST_BYTES + pictures.len())?.to_le_bytes());
        pictures.extend(png);
    }
    Ok([list, pictures].concat())
}

pub fn icns() -> Result<Vec<u8>> {
    let block = |kind: &str, content: &[u8]| -> Result<Vec<u8>> {
        Ok([kind.as_bytes(), &u32::try_from(8 + content.len())?.to_be_bytes(), content].concat())
    };
    let sizes = [("ic11", 32), ("ic12", 64), ("ic07", 128), ("ic08", 256), ("ic09", 512)];
    let pictures = sizes.into_iter().map(|(kind, size)| block(kind, &png(size)?));
    block("icns", &pictures.collect::<Result<Vec<_>>>()?.concat())
}
