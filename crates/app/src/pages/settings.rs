//! The settings, which take effect as they are changed.

use egui::Ui;
use gridhall_core::GameKind;
use gridhall_text::Language;

use super::COLUMN;
use crate::Sound;
use crate::context::Cx;
use crate::screen::{Go, Screen};
use crate::settings::{Motion, Theme};
use crate::widgets::{self, Row, choice, field, section, toggle};

pub struct SettingsPage;

impl Screen for SettingsPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::page(ui, cx, "settings", COLUMN, |ui, cx| {
            section(ui, &cx.text.get("settings-look"), "", |ui| {
                look(ui, cx);
                sound(ui, cx);
            });
            ui.add_space(16.0);
            section(ui, &cx.text.game(GameKind::Link), "", |ui| link(ui, cx));
            let Cx { text, settings, .. } = cx;
            let switches: [(String, &mut [(&str, &mut bool)]); 3] = [
                (
                    text.game(GameKind::Lines),
                    &mut [
                        ("settings-marks", &mut settings.lines_marks),
                        ("settings-route", &mut settings.lines_route),
                    ],
                ),
                (
                    text.game(GameKind::Gomoku),
                    &mut [("settings-warnings", &mut settings.gomoku_warnings)],
                ),
                (
                    text.get("settings-boards"),
                    &mut [
                        ("settings-coordinates", &mut settings.coordinates),
                        ("settings-move-numbers", &mut settings.move_numbers),
                    ],
                ),
            ];
            for (title, switches) in switches {
                ui.add_space(16.0);
                section(ui, &title, "", |ui| {
                    switches.iter_mut().for_each(|(label, on)| toggle(ui, &text.get(label), on));
                });
            }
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

fn link(ui: &mut Ui, cx: &mut Cx) {
    let Cx { text, settings, .. } = cx;
    toggle(ui, &text.get("settings-move-selection"), &mut settings.link_moves_selection);
    let (title, value, action) =
        (text.get("tiles"), text.get(settings.link_tiles.label()), text.get("change"));
    if (Row { title: &title, value: &value, action: &action, ..Row::default() }).show(ui) {
        cx.go(Go::TileSets);
    }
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
