//! The design tokens: every colour, text style and size that the screens share.

use egui::epaint::Shadow;
use egui::{Color32, Context, FontFamily, FontId, Stroke, Ui, vec2};

pub const CONTROL_HEIGHT: f32 = 44.0;
pub const CONTROL_CORNER: f32 = 10.0;
pub const CARD_CORNER: f32 = 14.0;
pub const GAP: f32 = 12.0;
pub const SMALL_GAP: f32 = 8.0;
/// Below this width, bars and pages take their compact form.
pub const NARROW: f32 = 720.0;

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// What is drawn on a board looks the same in both themes.
pub mod ink {
    use super::{Color32, rgb};

    pub const HIGHLIGHT: Color32 = rgb(0xffc94a);
    pub const HINT: Color32 = rgb(0xf0603f);
    pub const WOOD: [Color32; 2] = [rgb(0xecc987), rgb(0xd9a95c)];
    pub const WOOD_LINE: Color32 = rgb(0x5b4120);
    pub const MARK: Color32 = rgb(0xd8432a);
    pub const MISS: Color32 = rgb(0x9a2412);
    pub const FOUND: Color32 = rgb(0x23775f);
    pub const TILE: Color32 = rgb(0xf8f2e3);
    pub const WALL: Color32 = rgb(0x8d9198);
    pub const ON_DARK: Color32 = rgb(0xfffdf8);
    pub const ON_LIGHT: Color32 = rgb(0x26221c);
    pub const BALLS: [Color32; 9] = [
        rgb(0xe24b38),
        rgb(0x3b78e2),
        rgb(0xf4c430),
        rgb(0x38a860),
        rgb(0xa85fdc),
        rgb(0x5ccdec),
        rgb(0xefece4),
        rgb(0x9a6840),
        rgb(0x33343a),
    ];
}

pub struct Palette {
    pub background: Color32,
    pub card: Color32,
    pub border: Color32,
    pub text: Color32,
    pub quiet: Color32,
    pub accent: Color32,
    pub good: Color32,
    pub felt: Color32,
    pub slate: Color32,
    pub slate_cell: Color32,
    /// Multiplies the wood, to dim it in the dark.
    pub wood_tint: Color32,
    pub shadow: Color32,
}

const LIGHT: Palette = Palette {
    background: rgb(0xf6f1e7),
    card: rgb(0xfffdf8),
    border: rgb(0xe4dccb),
    text: rgb(0x26221c),
    quiet: rgb(0x6f675a),
    accent: rgb(0xc8402b),
    good: rgb(0x23775f),
    felt: rgb(0x1f5c4d),
    slate: rgb(0x39465a),
    slate_cell: rgb(0x56657e),
    wood_tint: Color32::WHITE,
    shadow: Color32::from_black_alpha(44),
};

const DARK: Palette = Palette {
    background: rgb(0x17191d),
    card: rgb(0x22252b),
    border: rgb(0x33373f),
    text: rgb(0xeee9df),
    quiet: rgb(0xa39d92),
    accent: rgb(0xd04a33),
    good: rgb(0x4fbf9c),
    felt: rgb(0x1a4d41),
    slate: rgb(0x2c333f),
    slate_cell: rgb(0x4a5466),
    wood_tint: rgb(0xe2e0dc),
    shadow: Color32::from_black_alpha(110),
};

impl Palette {
    pub fn of(ui: &Ui) -> &'static Self {
        Self::for_dark(ui.visuals().dark_mode)
    }

    pub const fn for_dark(dark: bool) -> &'static Self {
        if dark { &DARK } else { &LIGHT }
    }

    pub fn outline(&self) -> Stroke {
        Stroke::new(1.0, self.border)
    }

    pub const fn drop_shadow(&self) -> Shadow {
        Shadow { offset: [0, 6], blur: 22, spread: 0, color: self.shadow }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Small,
    SmallStrong,
    Body,
    Strong,
    Title,
    Display,
}

impl Style {
    pub fn font(self) -> FontId {
        match self {
            Self::Small => FontId::proportional(13.0),
            Self::SmallStrong => semibold(13.0),
            Self::Body => FontId::proportional(15.0),
            Self::Strong => semibold(15.0),
            Self::Title => semibold(21.0),
            Self::Display => semibold(38.0),
        }
    }
}

pub fn semibold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("semibold".into()))
}

pub fn install(egui: &Context) {
    // A slow finger, or a slow phone, still clicks.
    egui.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
    egui.all_styles_mut(|style| {
        let palette = Palette::for_dark(style.visuals.dark_mode);
        style.text_styles.values_mut().for_each(|font| *font = Style::Body.font());
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(SMALL_GAP, 0.0);
        style.spacing.interact_size.y = 0.0;
        // A bar that always shows tells that there is more below.
        style.spacing.scroll.floating_width = 4.0;
        style.spacing.scroll.dormant_handle_opacity = 0.35;
        let visuals = &mut style.visuals;
        visuals.panel_fill = palette.background;
        visuals.override_text_color = Some(palette.text);
        visuals.weak_text_color = Some(palette.quiet);
        visuals.selection.bg_fill = ink::HIGHLIGHT.gamma_multiply(0.45);
        visuals.selection.stroke = Stroke::new(1.0, palette.text);
        visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
        // A blinking cursor would keep an idle window drawing.
        visuals.text_cursor.blink = false;
        visuals.window_fill = palette.card;
        visuals.window_stroke = palette.outline();
        visuals.popup_shadow = palette.drop_shadow();
    });
}
