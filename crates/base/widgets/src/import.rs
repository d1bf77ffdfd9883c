//! What any import shows: how far it has come, and what it left out.

use egui::Ui;
use gridhall_text::{Text, grouped, say};

use super::{Button, paragraph, progress_bar};
use crate::theme::{GAP, Palette, SMALL_GAP, Style};

/// The rest are only counted.
const SKIPS_LISTED: usize = 50;

/// `true` when it is cancelled.
pub fn loading(ui: &mut Ui, text: &Text, status: &str, share: f32) -> bool {
    let palette = Palette::of(ui);
    paragraph(ui, status, Style::Body, palette.text);
    ui.add_space(SMALL_GAP);
    progress_bar(ui, share, palette.good, 8.0);
    ui.add_space(GAP);
    Button::new(&text.get("cancel")).show(ui).clicked()
}

/// Each name with its cause.
pub fn skipped_list(
    ui: &mut Ui,
    text: &Text,
    skipped: impl ExactSizeIterator<Item = (String, String)>,
) {
    let (palette, count) = (Palette::of(ui), skipped.len());
    if count > 0 {
        ui.add_space(GAP);
        let title = say!(text, "import-skipped", count = count);
        paragraph(ui, &title, Style::SmallStrong, palette.text);
    }
    for (name, cause) in skipped.take(SKIPS_LISTED) {
        let skip = say!(text, "point", point = name, content = cause);
        paragraph(ui, &skip, Style::Small, palette.quiet);
    }
    if count > SKIPS_LISTED {
        let more = grouped((count - SKIPS_LISTED) as u32);
        let more = say!(text, "import-more-skipped", count = more);
        paragraph(ui, &more, Style::Small, palette.quiet);
    }
}
