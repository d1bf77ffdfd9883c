//! The pictures taken from a folder, and what was left out.

use image::{ImageFormat, RgbaImage};

use crate::picture::{Glance, SIDE};
use crate::{Picture, Skip, limits};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Album {
    pub pictures: Vec<Picture>,
    /// By the name of the file.
    pub skipped: Vec<(String, Skip)>,
    /// Files that were not opened, because there were enough pictures or too many files.
    pub unopened: usize,
    opened: usize,
    glances: Vec<(String, Glance)>,
}

impl Album {
    /// Before any of so many files is opened.
    pub fn of(files: usize) -> Self {
        Self { unopened: files, ..Self::default() }
    }

    /// How far it has come to `wanted` pictures, from 0 to 1; `None` once no more files are to be opened.
    pub fn progress(&self, wanted: usize) -> Option<f32> {
        let files = limits::OPENED.min(self.opened + self.unopened);
        let shares = [(self.pictures.len(), wanted), (self.opened, files)];
        let [filled, read] =
            shares.map(|(done, all)| (done < all).then(|| done as f32 / all as f32));
        Some(filled?.max(read?))
    }

    /// Takes a file's picture, unless a player could not tell it from one that is here.
    pub fn add(&mut self, name: String, picture: Result<Picture, Skip>) {
        (self.opened, self.unopened) = (self.opened + 1, self.unopened.saturating_sub(1));
        let distinct = picture.and_then(|picture| {
            let glance = picture.glance();
            match self.glances.iter().find(|(_, earlier)| earlier.is_like(&glance)) {
                Some((twin, _)) => Err(Skip::Duplicate(twin.clone())),
                None if glance.is_blank() => Err(Skip::Blank),
                None => Ok((picture, glance)),
            }
        });
        match distinct {
            Ok((picture, glance)) => {
                self.pictures.push(picture);
                self.glances.push((name, glance));
            }
            Err(skip) => self.skipped.push((name, skip)),
        }
    }

    /// One PNG with the pictures one below the other; `None` if there are none.
    pub fn to_sheet(&self) -> Option<Vec<u8>> {
        let pixels = self.pictures.iter().flat_map(|picture| picture.0.iter().copied()).collect();
        crate::picture::png(&RgbaImage::from_raw(SIDE, SIDE * self.pictures.len() as u32, pixels)?)
    }

    pub fn from_sheet(png: &[u8]) -> Option<Vec<Picture>> {
        let sheet = image::load_from_memory_with_format(png, ImageFormat::Png).ok()?.into_rgba8();
        let picture = |pixels: &[u8]| Picture::from_pixels(pixels.to_vec());
        (sheet.width() == SIDE)
            .then(|| sheet.chunks((4 * SIDE * SIDE) as usize).map(picture).collect())?
    }
}
