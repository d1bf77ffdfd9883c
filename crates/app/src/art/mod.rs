//! Textures, made once for each size at which they are shown, so that they stay sharp.

mod diagram;
mod mahjong;
mod sprite;
mod tile_set;
mod wood;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;

use egui::{ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use gridhall_link::Kind;
use gridhall_pictures::{Picture, render_svg};

pub use diagram::diagram;
pub use sprite::{Emblem, Sprite};
pub use tile_set::TileSet;

/// While a window is being resized, a near size stands in for the sprites past this many.
const RENDERS_A_FRAME: u32 = 10;
const SIZES_KEPT: usize = 6;
const LARGEST: u32 = 1024;

#[derive(Default)]
pub struct Art {
    /// For each sprite its sizes in pixels, the last used last.
    sprites: RefCell<HashMap<Sprite, Vec<(u32, TextureHandle)>>>,
    wood: OnceCell<TextureHandle>,
    own: Vec<Picture>,
    renders: Cell<u32>,
}

impl Art {
    pub fn begin_frame(&self) {
        self.renders.set(0);
    }

    pub fn set_own_pictures(&mut self, pictures: Vec<Picture>) {
        self.own = pictures;
        self.sprites
            .get_mut()
            .retain(|sprite, _| !matches!(sprite, Sprite::Picture(TileSet::Own, _)));
    }

    pub const fn own_pictures(&self) -> usize {
        self.own.len()
    }

    /// The set that supplies a kind's picture: built-in ones fill up the player's own.
    pub fn source(&self, set: TileSet, kind: Kind) -> TileSet {
        if set == TileSet::Own && usize::from(kind) > self.own.len() { TileSet::Mixed } else { set }
    }

    pub fn sprite(&self, egui: &Context, sprite: Sprite, pixels: u32) -> TextureId {
        let pixels = pixels.clamp(1, LARGEST);
        let mut sprites = self.sprites.borrow_mut();
        let sizes = sprites.entry(sprite).or_default();
        if let Some(index) = sizes.iter().rposition(|&(size, _)| size == pixels) {
            let id = sizes[index].1.id();
            sizes[index..].rotate_left(1);
            return id;
        }
        let nearest = sizes.iter().min_by_key(|(size, _)| size.abs_diff(pixels));
        if let Some((_, stand_in)) = nearest.filter(|_| self.renders.get() >= RENDERS_A_FRAME) {
            egui.request_repaint();
            return stand_in.id();
        }
        self.renders.set(self.renders.get() + 1);
        let image = match sprite {
            Sprite::Picture(set, kind) if self.source(set, kind) == TileSet::Own => {
                rounded(&self.own[usize::from(kind - 1)], pixels)
            }
            _ => render(&sprite.svg(), pixels),
        };
        let texture = egui.load_texture("sprite", image, TextureOptions::LINEAR);
        let id = texture.id();
        sizes.drain(..sizes.len().saturating_sub(SIZES_KEPT - 1));
        sizes.push((pixels, texture));
        id
    }

    pub fn wood(&self, egui: &Context) -> TextureId {
        self.wood
            .get_or_init(|| egui.load_texture("wood", wood::image(), TextureOptions::LINEAR))
            .id()
    }
}

/// The program's icon.
pub fn icon(pixels: u32) -> ColorImage {
    render(include_str!("../../assets/icon.svg"), pixels)
}

fn render(svg: &str, pixels: u32) -> ColorImage {
    let rgba = render_svg(svg, pixels).expect("built-in art parses");
    ColorImage::from_rgba_premultiplied([pixels as usize; 2], &rgba)
}

/// With its corners cut to follow a tile's.
fn rounded(picture: &Picture, pixels: u32) -> ColorImage {
    let mask = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" rx="1"/></svg>"#;
    let (mut rgba, mask) = (picture.resized(pixels), render(mask, pixels));
    for (pixel, cover) in rgba.chunks_mut(4).zip(mask.pixels()) {
        pixel
            .iter_mut()
            .for_each(|part| *part = (u16::from(*part) * u16::from(cover.a()) / 255) as u8);
    }
    ColorImage::from_rgba_premultiplied([pixels as usize; 2], &rgba)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use gridhall_text::{Language, Text};

    use super::*;

    fn looks(sprites: impl Iterator<Item = Sprite>) -> usize {
        let looks = sprites.map(|sprite| render(&sprite.svg(), 24).pixels().to_vec());
        looks.collect::<HashSet<_>>().len()
    }

    #[test]
    fn every_kind_of_tile_and_ball_looks_different_and_has_its_own_name() {
        for set in [TileSet::Mixed, TileSet::Animals, TileSet::Mahjong] {
            assert_eq!(looks((1..=36).map(|kind| Sprite::Picture(set, kind))), 36, "{set:?}");
            for text in Language::ALL.map(Text::new) {
                assert_eq!(
                    (1..=36).map(|kind| set.name(&text, kind)).collect::<HashSet<_>>().len(),
                    36
                );
            }
        }
        assert_eq!(looks((1..=9).map(|colour| Sprite::Ball { colour, marked: true })), 9);
    }
}
