//! Words for the player that belong to no screen: passing toasts, and banners that stay.

use egui::{Align, Area, Frame, Layout, Margin, Order};
use gridhall_widgets::theme::TextSize;

use crate::prelude::*;

const TOAST_SECONDS: f64 = 4.5;
/// From this width on, a toast stands in the bar.
const WIDE_BAR: f32 = 1100.0;
/// A gap so wide in the bar holds a toast in two lines.
const BAR_GAP: f32 = 340.0;
const MOST_BANNERS: usize = 3;

#[derive(Default)]
pub struct Alerts {
    toast: Option<(String, f64)>,
    /// Where this frame's screen has room for a toast, if not at its foot.
    pub(crate) toast_place: Option<Rect>,
    /// What this frame's bar leaves free between its title and its links.
    pub(crate) bar_gap: Option<Rect>,
    /// This frame may be saved, so no news is to lie over it.
    pub is_taking_picture: bool,
    banners: Vec<String>,
    /// A banner that offers a text to copy, and that text.
    offer: Option<(String, String)>,
    complaint: Option<String>,
}

impl Alerts {
    pub fn toast(&mut self, message: String, now: f64) {
        self.toast = Some((message, now));
    }

    /// Drops what was said of the last screen. A toast that was raised just `now` is about the next.
    pub fn change_screen(&mut self, now: f64) {
        self.toast.take_if(|(_, since)| *since < now);
        self.offer.take().iter().for_each(|(banner, _)| self.withdraw(banner));
    }

    /// Stays above the screen until it is dismissed.
    pub fn banner(&mut self, message: String) {
        self.withdraw(&message);
        self.banners.push(message);
        self.banners.drain(..self.banners.len().saturating_sub(MOST_BANNERS));
    }

    /// A banner on why something just asked for has failed. Each replaces the last such.
    pub fn complain(&mut self, message: String) {
        self.withdraw_complaint();
        self.banner(message.clone());
        self.complaint = Some(message);
    }

    /// A banner with a button that copies `text`.
    pub fn offer_to_copy(&mut self, message: String, text: String) {
        self.banner(message.clone());
        self.offer = Some((message, text));
    }

    pub fn withdraw_complaint(&mut self) {
        self.complaint.take().iter().for_each(|old| self.withdraw(old));
    }

    pub fn withdraw(&mut self, banner: &str) {
        self.banners.retain(|old| old != banner);
    }
}

pub fn show_banners(ui: &mut Ui, cx: &mut Cx) {
    let palette = Palette::of(ui);
    let frame = Frame::new()
        .fill(palette.card.lerp_to_gamma(palette.accent, 0.1))
        .stroke(Stroke::new(1.0, palette.accent))
        .corner_radius(CONTROL_CORNER)
        .inner_margin(Margin::symmetric(14, 6))
        .outer_margin(Margin { top: SMALL_GAP as i8, ..Margin::ZERO });
    let dismiss = cx.text.get("dismiss");
    let mut has_copied = false;
    cx.alerts.banners.retain(|message| {
        let mut buttons = |ui: &mut Ui| {
            let mut dismissed = Button::new(&dismiss).quiet().show(ui).clicked();
            if let Some((_, text)) = cx.alerts.offer.as_ref().filter(|it| it.0 == *message)
                && Button::new(&cx.text.get("copy")).show(ui).clicked()
            {
                ui.copy_text(text.clone());
                (has_copied, dismissed) = (true, true);
            }
            dismissed
        };
        let words = |ui: &mut Ui| announce(&paragraph(ui, message, Style::Small, palette.text));
        let size = vec2(ui.available_width() - frame.total_margin().sum().x, CONTROL_HEIGHT);
        let leftwards = Layout::right_to_left(Align::Center);
        let content = |ui: &mut Ui| {
            // Large words need the whole width of a phone.
            let is_stacked = widgets::room(ui) < 280.0;
            if is_stacked {
                words(ui);
            }
            let row = |ui: &mut Ui| {
                let dismissed = buttons(ui);
                if !is_stacked {
                    ui.with_layout(Layout::left_to_right(Align::Center), words);
                }
                dismissed
            };
            ui.allocate_ui_with_layout(size, leftwards, row).inner
        };
        !frame.show(ui, content).inner
    });
    if has_copied {
        cx.toast(cx.text.get("copied"));
    }
}

/// The toast lies clear of the board and lets clicks through, so it never gets in the way of play.
pub fn show_toast(cx: &mut Cx) {
    let (place, gap) = (cx.alerts.toast_place.take(), cx.alerts.bar_gap.take());
    cx.alerts.toast.take_if(|(_, since)| cx.now - *since >= TOAST_SECONDS);
    let Some((message, since)) = &cx.alerts.toast else { return };
    cx.wake_after(since + TOAST_SECONDS - cx.now);
    let window = cx.egui.content_rect();
    let place = place.unwrap_or(window.shrink(SMALL_GAP));
    // Two lines of larger text would reach from the bar down to the board.
    let gap = gap.filter(|gap| gap.width() >= BAR_GAP && cx.settings.text_size == TextSize::Normal);
    let (pivot, at, room) = if let Some(gap) = gap.filter(|_| window.width() >= WIDE_BAR) {
        (Align2::CENTER_TOP, gap.center_top() + vec2(0.0, 4.0), gap.width())
    } else {
        (Align2::CENTER_BOTTOM, place.center_bottom(), place.width())
    };
    let side = if room < 200.0 { 5 } else { 14 };
    let width = (room - 2.0 * f32::from(side)).clamp(60.0, widgets::scaled(&cx.egui, 420.0));
    // A new area fades in, so a count that keeps rising must stay in the same one.
    Area::new(Id::unique(("toast", message.replace(char::is_numeric, ""), width as u32)))
        .order(Order::Tooltip)
        .interactable(false)
        .pivot(pivot)
        .fixed_pos(at)
        .default_width(width)
        .show(&cx.egui, |ui| {
            let frame = Frame::new().fill(cx.palette.text).corner_radius(CONTROL_CORNER);
            frame.inner_margin(Margin::symmetric(side, 8)).show(ui, |ui| {
                ui.set_max_width(width);
                announce(&widgets::paragraph(ui, message, Style::Small, cx.palette.background));
            });
        });
}
