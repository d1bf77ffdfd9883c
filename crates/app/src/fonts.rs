//! The bundled fonts.

use std::sync::Arc;

use egui::{Context, FontData, FontDefinitions, FontFamily};

use crate::theme::semibold;

const LATIN_REGULAR: &[u8] = include_bytes!("../assets/fonts/Inter-Regular.ttf");
pub const LATIN_SEMIBOLD: &[u8] = include_bytes!("../assets/fonts/Inter-SemiBold.ttf");
/// Only the characters on the mahjong tiles.
pub const MAHJONG: &[u8] = include_bytes!("../assets/fonts/NotoSansSC-Mahjong.ttf");

/// They are most of the bytes of all assets, so a platform may start with a part of them.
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

    fn with_latin(self) -> FontDefinitions {
        let regular = [("latin", LATIN_REGULAR), ("chinese", self.regular)];
        let mut fonts = FontDefinitions::empty();
        for (family, faces) in [
            (FontFamily::Proportional, regular),
            (FontFamily::Monospace, regular),
            (
                semibold(0.0).family,
                [("latin-semibold", LATIN_SEMIBOLD), ("chinese-semibold", self.semibold)],
            ),
        ] {
            fonts.families.insert(family, faces.map(|(name, _)| name.to_owned()).to_vec());
            for (name, bytes) in faces {
                fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
            }
        }
        fonts
    }
}

#[cfg(test)]
mod tests {
    use egui::epaint::text::{Fonts, TextOptions};
    use gridhall_text::Language;

    use super::*;
    use crate::theme::Style;

    #[test]
    fn the_bundled_fonts_have_every_character_of_every_message() {
        let mut fonts = Fonts::new(TextOptions::default(), ChineseFonts::WHOLE.with_latin());
        assert!(!fonts.has_glyph(&Style::Body.font(), 'ก'), "the check can fail");
        for character in Language::ALL.iter().flat_map(|language| language.source().chars()) {
            for style in [Style::Body, Style::Strong] {
                assert!(
                    character == '\n' || fonts.has_glyph(&style.font(), character),
                    "{character}"
                );
            }
        }
    }
}
