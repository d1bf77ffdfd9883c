//! The bundled fonts.

use std::sync::Arc;

use egui::{Context, FontData, FontDefinitions, FontFamily};

use crate::theme::semibold;

const LATIN_REGULAR: &[u8] = include_bytes!("../assets/fonts/Inter-Regular.ttf");
pub const LATIN_SEMIBOLD: &[u8] = include_bytes!("../assets/fonts/Inter-SemiBold.ttf");

/// These fonts are most of the bytes of all assets, so a platform may start with a part of them.
#[derive(Clone, Copy)]
pub struct ChineseFonts {
    pub regular: &'static [u8],
    pub semibold: &'static [u8],
}

impl ChineseFonts {
    pub const WHOLE: Self = Self {
        regular: include_bytes!("../assets/fonts/NotoSansSC-Regular.ttf"),
        semibold: include_bytes!("../assets/fonts/NotoSansSC-SemiBold.ttf"),
    };

    pub fn install(self, egui: &Context) {
        egui.set_fonts(self.with_latin());
    }

    pub fn with_latin(self) -> FontDefinitions {
        let regular = [("latin", LATIN_REGULAR), ("chinese", self.regular)];
        let bold = [("latin-semibold", LATIN_SEMIBOLD), ("chinese-semibold", self.semibold)];
        let mut fonts = FontDefinitions::empty();
        for (family, faces) in [
            (FontFamily::Proportional, regular),
            (FontFamily::Monospace, regular),
            (semibold(0.0).family, bold),
        ] {
            fonts.families.insert(family, faces.map(|(name, _)| name.to_owned()).to_vec());
            for (name, bytes) in faces {
                fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
            }
        }
        fonts
    }
}
