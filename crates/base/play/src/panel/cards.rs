//! The panel's three forms: cards or a narrow rail beside the board, or a strip below it.

use egui::Margin;
use gridhall_widgets::{card_frame, framed, progress_bar, room, scaled, text_width};

use super::rivals::show_field;
use crate::board::paint_sprite;
use crate::panel::{Player, show_rivals};
use crate::prelude::*;

const PREVIEW_SIDE: f32 = 26.0;
const TREND_LABEL: f32 = 20.0;
const TREND_HEIGHTS: std::ops::RangeInclusive<f32> = 24.0..=80.0;

/// Adds the name field to the result.
pub type NameEntry<'a> = Option<&'a mut dyn FnMut(&mut Ui)>;

/// How closely the cards of a side panel are packed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    Ample,
    /// Cards are packed closer.
    Tight,
    /// Notes that are not urgent are left out too.
    Scarce,
}

impl Spacing {
    pub fn card(self, ui: &mut Ui, outline: Stroke, content: impl FnOnce(&mut Ui)) {
        framed(ui, card_frame(ui).inner_margin(self.margin()).stroke(outline), content);
        ui.add_space(self.gap());
    }

    fn margin(self) -> Margin {
        if self == Self::Ample { Margin::symmetric(16, 14) } else { Margin::symmetric(12, 7) }
    }

    fn gap(self) -> f32 {
        if self == Self::Ample { GAP } else { GAP / 2.0 }
    }
}

impl Figure {
    pub(crate) fn show(&self, ui: &mut Ui, cx: &Cx, style: Style) {
        line(ui, &self.label, Style::Small, cx.palette.quiet);
        ui.add_space(1.0);
        line(ui, &self.value, style, cx.palette.text);
    }

    fn least_width(&self, ui: &Ui) -> f32 {
        text_width(ui, &self.label, Style::Small).max(text_width(ui, &self.value, Style::Strong))
    }
}

impl Note {
    fn colour(&self, cx: &Cx) -> Color32 {
        match self.tone {
            Tone::Aside => cx.palette.quiet,
            Tone::Prompt | Tone::Result => cx.palette.text,
            Tone::Warning => cx.palette.accent,
        }
    }

    /// An aside is not worth scrolling for, past `bottom`.
    fn is_wanted(&self, ui: &Ui, bottom: f32) -> bool {
        let height = || widgets::paragraph_height(ui, &self.text, Style::Small);
        self.tone != Tone::Aside || ui.cursor().top() + height() <= bottom
    }

    fn show(&self, ui: &mut Ui, cx: &Cx, entry: NameEntry, spacing: Spacing) {
        let (title, text, colour) = match self.tone {
            Tone::Aside => (Style::Small, Style::Body, cx.palette.text),
            Tone::Prompt | Tone::Warning => (Style::Strong, Style::Small, cx.palette.quiet),
            Tone::Result => (Style::Title, Style::Small, cx.palette.quiet),
        };
        let outline = match self.tone {
            Tone::Warning => Stroke::new(1.0, cx.palette.accent),
            _ => cx.palette.outline(),
        };
        spacing.card(ui, outline, |ui| {
            announce(&paragraph(ui, &self.title, title, self.colour(cx)));
            ui.add_space(3.0);
            if !self.text.is_empty() {
                paragraph(ui, &self.text, text, colour);
            }
            if let Some(entry) = entry {
                ui.add_space(SMALL_GAP);
                entry(ui);
            }
        });
    }
}

impl Player {
    fn show(&self, ui: &mut Ui, cx: &Cx, margin: Margin) {
        let card = card_frame(ui).inner_margin(margin).show(ui, |ui| {
            ui.take_available_width();
            ui.horizontal(|ui| {
                // On wood, or a black stone would vanish into a dark card.
                let side = if room(ui) < 160.0 { 24.0 } else { 38.0 };
                let wood = egui::Rect::from_min_size(ui.cursor().min, Vec2::splat(side));
                let ground = if self.face.is_some() { ink::TILE } else { ink::WOOD[0] };
                ui.painter().rect_filled(wood, CONTROL_CORNER, ground);
                show_sprite(ui, cx, self.face.unwrap_or(self.piece.0), &self.piece.1, side);
                if self.face.is_some() {
                    let corner = wood.right_bottom() - Vec2::splat(0.1 * side);
                    ui.painter().circle_filled(corner, 0.25 * side, ink::WOOD[0]);
                    paint_sprite(ui.painter(), cx, self.piece.0, corner, 0.54 * side, Pose::REST);
                }

                let leftwards = egui::Layout::right_to_left(egui::Align::Center);
                ui.with_layout(leftwards, |ui| self.show_words(ui, cx));
            });
        });
        if self.active {
            let bold = Stroke::new(2.0, cx.palette.accent);
            ui.painter().rect_stroke(card.response.rect, CARD_CORNER, bold, StrokeKind::Inside);
        }
    }

    /// The status, or its first part if the whole would need a second line.
    fn status_within(&self, ui: &Ui) -> &str {
        let is_long = text_width(ui, &self.status, Style::Small) > ui.available_width();
        self.status.split_once(" · ").filter(|_| is_long).map_or(&self.status, |parts| parts.0)
    }

    fn show_words(&self, ui: &mut Ui, cx: &Cx) {
        let colour = |is_low| if is_low { cx.palette.accent } else { cx.palette.text };
        // In a narrow card the clock stands in for the status.
        let is_narrow = room(ui) < 140.0;
        if let Some((time, is_low)) = self.clock.as_ref().filter(|_| !is_narrow) {
            let style = if room(ui) > 170.0 { Style::Title } else { Style::Strong };
            line(ui, time, style, colour(*is_low));
        }
        ui.vertical(|ui| {
            ui.add_space(1.0);
            line(ui, &self.name, Style::Strong, cx.palette.text);
            ui.add_space(2.0);
            match self.clock.as_ref().filter(|_| is_narrow) {
                Some((time, is_low)) => line(ui, time, Style::Strong, colour(*is_low)),
                None => line(ui, self.status_within(ui), Style::Small, cx.palette.quiet),
            };
        });
    }
}

impl Panel {
    pub(crate) fn show_cards(&self, ui: &mut Ui, cx: &Cx, mut entry: NameEntry, spacing: Spacing) {
        let (is_ample, is_scarce) = (spacing == Spacing::Ample, spacing == Spacing::Scarce);
        let outline = cx.palette.outline();
        let card = |ui: &mut Ui, content: &dyn Fn(&mut Ui)| spacing.card(ui, outline, content);
        let (mut urgent, calm) = match &self.note {
            Some(note) if matches!(note.tone, Tone::Warning | Tone::Result) => (Some(note), None),
            note => (None, note.as_ref().filter(|_| !is_scarce)),
        };
        if let Some(note) = urgent.take_if(|_| is_scarce) {
            note.show(ui, cx, entry.take(), spacing);
        }
        if let Some(headline) = &self.headline {
            card(ui, &|ui| {
                headline.show(ui, cx, if is_scarce { Style::Title } else { Style::Display });
                self.show_remark(ui, cx);
            });
        }
        for player in &self.players {
            player.show(ui, cx, spacing.margin());
            ui.add_space(spacing.gap());
        }
        if !self.rivals.is_empty() {
            let height = if is_ample && self.rivals.len() <= 4 { 36.0 } else { 28.0 };
            let height = scaled(ui, height);
            card(ui, &|ui| show_rivals(ui, cx, &self.rivals, height));
        }
        if let Some(note) = urgent {
            note.show(ui, cx, entry, spacing);
        }
        if self.preview.is_some() {
            card(ui, &|ui| self.show_preview(ui, cx, if is_ample { 58.0 } else { 36.0 }));
        }
        if !self.figures.is_empty() || self.progress.is_some() || self.assisted {
            card(ui, &|ui| {
                let figure =
                    |ui: &mut Ui, index: usize| self.figures[index].show(ui, cx, Style::Title);
                tiles(ui, self.figures.len(), 2, SMALL_GAP, figure);
                if self.drains || !is_scarce {
                    self.show_progress(ui, cx, 8.0);
                }
                if self.assisted {
                    ui.add_space(SMALL_GAP);
                    line(ui, &cx.text.get("assisted-run"), Style::Small, cx.palette.quiet);
                }
            });
        }
        if let Some(note) = calm.or(self.afterword.as_ref().filter(|_| !is_scarce)) {
            note.show(ui, cx, None, spacing);
        }
        let spare = ui.available_height()
            - spacing.margin().sum().y
            - scaled(ui, TREND_LABEL)
            - spacing.gap();
        let has_room = spare >= *TREND_HEIGHTS.start();
        if let Some((label, values)) = self.trend.as_ref().filter(|_| has_room) {
            card(ui, &|ui| {
                line(ui, label, Style::Small, cx.palette.quiet);
                widgets::sparkline(ui, label, values, spare.min(*TREND_HEIGHTS.end()));
            });
        }
    }

    /// What passes `height` is scrolled to.
    pub(super) fn show_strip(&self, ui: &mut Ui, cx: &Cx, entry: NameEntry, height: f32) {
        let bottom = ui.cursor().top() + height;
        if self.players.is_empty() {
            framed(ui, card_frame(ui).inner_margin(Margin::symmetric(12, 6)), |ui| {
                self.show_figures_in_a_row(ui, cx);
                if self.drains {
                    self.show_progress(ui, cx, 4.0);
                }
            });
        } else {
            let (players, count) = (&self.players, self.players.len());
            let margin = Margin::same(8);
            tiles(ui, count, count, SMALL_GAP, |ui, index| players[index].show(ui, cx, margin));
            if self.drains {
                self.show_progress(ui, cx, 6.0);
            }
        }
        ui.add_space(6.0);
        let inset = ui.available_rect_before_wrap().shrink2(vec2(4.0, 0.0));
        ui.scope_builder(egui::UiBuilder::new().max_rect(inset), |ui| {
            let title = self.note.as_ref().filter(|note| note.tone != Tone::Aside);
            let assisted = if self.assisted { cx.text.get("assisted") } else { String::new() };
            let remark = if self.flourish.is_empty() { &self.remark } else { &self.flourish };
            let mut status = vec![assisted.as_str(), remark];
            status.retain(|part| !part.is_empty());
            ui.horizontal(|ui| {
                if let Some(note) = title {
                    announce(
                        &ui.vertical(|ui| line(ui, &note.title, Style::Strong, note.colour(cx)))
                            .inner,
                    );
                }
                while text_width(ui, &status.join(" · "), Style::SmallStrong) > ui.available_width()
                    && status.len() + usize::from(title.is_some()) > 1
                {
                    status.pop();
                }
                if !status.is_empty() {
                    ui.vertical(|ui| {
                        line(ui, &status.join(" · "), Style::SmallStrong, cx.palette.quiet)
                    });
                }
            });
            if !self.rivals.is_empty() {
                show_field(ui, cx, &self.rivals);
            } else if let Some(note) = self.note.as_ref().filter(|note| note.is_wanted(ui, bottom))
            {
                paragraph(ui, &note.text, Style::Small, cx.palette.quiet);
            }
            if let Some(entry) = entry {
                entry(ui);
            }
        });
    }

    /// Up to three, as many as fit. The preview takes the middle place, and the last figure the one after it.
    fn show_figures_in_a_row(&self, ui: &mut Ui, cx: &Cx) {
        let mut figures: Vec<_> = self.headline.iter().chain(&self.figures).map(Some).collect();
        if self.preview.is_some() && !figures.is_empty() {
            figures.drain(1..figures.len().max(2) - 1);
            figures.insert(1, None);
        }
        figures.truncate(3);
        let need = |figure: &Option<&Figure>| {
            figure.map_or(3.0 * PREVIEW_SIDE + GAP, |it| it.least_width(ui))
        };
        let mut needs: Vec<_> = figures.iter().map(need).collect();
        let row = ui.available_rect_before_wrap();
        while needs.len() > 2
            && needs.iter().map(|need| need + SMALL_GAP).sum::<f32>() > row.width() + SMALL_GAP
        {
            needs.pop();
        }
        let mut bottom = row.top();
        for (figure, place) in figures.into_iter().zip(widgets::share_row(row, &needs)) {
            let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(place));
            match figure {
                Some(figure) => figure.show(ui, cx, Style::Title),
                None => self.show_preview(ui, cx, PREVIEW_SIDE),
            }
            bottom = bottom.max(ui.min_rect().bottom());
        }
        ui.allocate_space(vec2(row.width(), bottom - row.top()));
    }

    pub(super) fn show_rail(&self, ui: &mut Ui, cx: &Cx) {
        framed(ui, card_frame(ui).inner_margin(Margin::symmetric(5, 6)), |ui| {
            for figure in self.headline.iter().chain(&self.figures) {
                figure.show(ui, cx, Style::Strong);
                ui.add_space(4.0);
            }
            self.show_progress(ui, cx, 4.0);
        });
        ui.add_space(SMALL_GAP);
        match self.note.as_ref().filter(|note| note.tone != Tone::Aside) {
            Some(note) => {
                announce(&paragraph(ui, &note.title, Style::SmallStrong, note.colour(cx)))
            }
            None => _ = paragraph(ui, &self.flourish, Style::SmallStrong, cx.palette.accent),
        }
    }

    /// Where both do not fit, the flourish takes the remark's place.
    fn show_remark(&self, ui: &mut Ui, cx: &Cx) {
        let (remark, flourish) = (&self.remark, &self.flourish);
        let lead = format!("{remark} · ");
        if flourish.is_empty() {
            paragraph(ui, remark, Style::Small, cx.palette.quiet);
            return;
        }
        let needed =
            text_width(ui, &lead, Style::Small) + text_width(ui, flourish, Style::SmallStrong);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            if needed < ui.available_width() {
                paragraph(ui, &lead, Style::Small, cx.palette.quiet);
            }
            paragraph(ui, flourish, Style::SmallStrong, cx.palette.accent);
        });
    }

    fn show_progress(&self, ui: &mut Ui, cx: &Cx, height: f32) {
        let Some(share) = self.progress else { return };
        ui.add_space(height);
        let is_low = self.drains && share < 0.2;
        progress_bar(ui, share, if is_low { cx.palette.accent } else { cx.palette.good }, height);
    }

    fn show_preview(&self, ui: &mut Ui, cx: &Cx, side: f32) {
        let Some((label, pieces)) = &self.preview else { return };
        line(ui, label, Style::Small, cx.palette.quiet);
        ui.horizontal(|ui| {
            ui.set_min_height(side);
            ui.spacing_mut().item_spacing.x = side / 12.0;
            for (sprite, name) in pieces {
                show_sprite(ui, cx, *sprite, name, side);
            }
        });
    }
}

fn show_sprite(ui: &mut Ui, cx: &Cx, sprite: Sprite, name: &str, side: f32) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, name));
    paint_sprite(ui.painter(), cx, sprite, rect.center(), side, Pose::REST);
}
