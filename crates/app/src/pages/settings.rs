//! The settings, which take effect as they are changed.

use gridhall_play::prelude::*;
use gridhall_play::{Motion, Theme};
use gridhall_widgets::toggle;

use super::COLUMN;
use crate::GameUis;

pub struct SettingsPage(pub GameUis);

impl Screen for SettingsPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        page(ui, cx, "settings", COLUMN, |ui, cx| {
            section(ui, &cx.text.get("settings-look"), "", |ui| {
                look(ui, cx);
                sound(ui, cx);
            });
            self.0.iter().for_each(|game| game.show_settings(ui, cx));
        });
    }
}

fn look(ui: &mut Ui, cx: &mut Cx) {
    let Cx { text, settings, forced_language, .. } = cx;
    let name = |language: Language| text.get(&format!("language-{}", language.tag()));
    let mut languages = vec![(None, text.get("settings-system"))];
    languages.extend(Language::ALL.map(|language| (Some(language), name(language))));
    field(ui, &text.get("settings-language"), |ui| {
        let mut language = forced_language.or(settings.language);
        if choice(ui, &mut language, &languages) {
            (*forced_language, settings.language) = (None, language);
        }
    });
    let themes = [
        (Theme::System, text.get("settings-system")),
        (Theme::Light, text.get("settings-light")),
        (Theme::Dark, text.get("settings-dark")),
    ];
    field(ui, &text.get("settings-theme"), |ui| choice(ui, &mut settings.theme, &themes));
    let speeds = [
        (Motion::Normal, text.get("settings-normal")),
        (Motion::Fast, text.get("settings-fast")),
        (Motion::Off, text.get("settings-off")),
    ];
    field(ui, &text.get("settings-motion"), |ui| choice(ui, &mut settings.motion, &speeds));
}

fn sound(ui: &mut Ui, cx: &mut Cx) {
    toggle(ui, &cx.text.get("settings-sound"), &mut cx.settings.sound);
    let label = cx.text.get("settings-volume");
    field(ui, &label, |ui| {
        let mut volume = cx.settings.volume.into();
        let slider = widgets::slider(ui, &label, &mut volume, 100, 5);
        cx.settings.volume = volume as u8;
        let is_stepped = slider.changed() && !slider.is_pointer_button_down_on();
        if slider.drag_stopped() || slider.clicked() || is_stepped {
            cx.play(Sound::Match(1));
        }
    });
}
