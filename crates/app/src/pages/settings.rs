//! The settings, which take effect as they are changed.

use gridhall_play::prelude::*;
use gridhall_play::{Motion, Theme};
use gridhall_text::Language;
use gridhall_widgets::{choice, field, section, toggle};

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
            ui.add_space(16.0);
            section(ui, &cx.text.get("settings-boards"), "", |ui| {
                toggle(ui, &cx.text.get("settings-coordinates"), &mut cx.settings.coordinates);
                toggle(ui, &cx.text.get("settings-move-numbers"), &mut cx.settings.move_numbers);
            });
        });
    }
}

fn look(ui: &mut Ui, cx: &mut Cx) {
    let Cx { text, settings, forced_language, .. } = cx;
    let languages = Language::ALL
        .map(|language| (Some(language), text.get(&format!("language-{}", language.tag()))));
    let languages: Vec<_> =
        [(None, text.get("settings-system"))].into_iter().chain(languages).collect();
    field(ui, &text.get("settings-language"), |ui| {
        let mut language = forced_language.or(settings.language);
        if choice(ui, &mut language, &languages) {
            (*forced_language, settings.language) = (None, language);
        }
    });
    let themes = [
        (Theme::System, "settings-system"),
        (Theme::Light, "settings-light"),
        (Theme::Dark, "settings-dark"),
    ];
    field(ui, &text.get("settings-theme"), |ui| {
        choice(ui, &mut settings.theme, &themes.map(|(theme, name)| (theme, text.get(name))));
    });
    let speeds = [
        (Motion::Normal, "settings-normal"),
        (Motion::Fast, "settings-fast"),
        (Motion::Off, "settings-off"),
    ];
    field(ui, &text.get("settings-motion"), |ui| {
        choice(ui, &mut settings.motion, &speeds.map(|(speed, name)| (speed, text.get(name))));
    });
}

fn sound(ui: &mut Ui, cx: &mut Cx) {
    toggle(ui, &cx.text.get("settings-sound"), &mut cx.settings.sound);
    let label = cx.text.get("settings-volume");
    field(ui, &label, |ui| {
        let mut volume = cx.settings.volume.into();
        let slider = widgets::slider(ui, &label, &mut volume, 100, 5);
        cx.settings.volume = volume as u8;
        if slider.drag_stopped()
            || slider.clicked()
            || slider.changed() && !slider.is_pointer_button_down_on()
        {
            cx.play(Sound::Match(1));
        }
    });
}
