//! The version, where the data is, and the credits.

use gridhall_play::prelude::*;

use super::COLUMN;

pub struct About;

impl Screen for About {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        page(ui, cx, "about", COLUMN, |ui, cx| {
            let text = &cx.text;
            let item = |ui: &mut Ui, title: &str, body: &str| {
                widgets::rule(ui);
                ui.add_space(GAP);
                paragraph(ui, title, Style::Body, cx.palette.text);
                paragraph(ui, body, Style::Small, cx.palette.quiet);
                ui.add_space(GAP);
            };
            section(ui, &text.get("app-name"), &text.get("app-tagline"), |ui| {
                let version = say!(text, "about-version", version = env!("CARGO_PKG_VERSION"));
                item(ui, &version, &text.get("about-licence"));
                item(ui, &text.get("about-data"), &cx.device.storage(text));
            });
            ui.add_space(16.0);
            section(ui, &text.get("about-credits"), "", |ui| {
                for key in ["about-tiles", "about-fonts", "about-code"] {
                    item(ui, &text.get(key), &text.get(&format!("{key}-note")));
                }
            });
        });
    }
}
