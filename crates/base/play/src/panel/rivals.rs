//! How a race stands.

use crate::prelude::*;

const BAR: f32 = 4.0;

#[derive(Clone)]
pub struct Rival {
    pub place: Option<usize>,
    pub name: String,
    pub status: String,
    pub value: String,
    /// From 0 to 1.
    pub share: f32,
    pub is_own: bool,
}

impl Rival {
    fn words(&self) -> String {
        let parts = [&self.name, &self.status, &self.value].map(String::as_str);
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

/// A line of `height` for each, over a bar of its progress.
pub fn show_rivals(ui: &mut Ui, cx: &Cx, rivals: &[Rival], height: f32) {
    let palette = cx.palette;
    for rival in rivals {
        let (rect, response) = widgets::allocate_row(ui, height, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, rival.words()));
        let (row, below) = rect.split_top_bottom_at_y(rect.bottom() - BAR - height / 8.0);
        let style = if rival.is_own { Style::Strong } else { Style::Body };
        let colour = if rival.is_own { palette.accent } else { palette.good };
        let place = rival.place.map(|place| place.to_string()).unwrap_or_default();
        paint_line(ui, row, Align2::LEFT_CENTER, &place, Style::SmallStrong, palette.quiet);
        let mut row = row.with_min_x(row.left() + 18.0);
        let track = Rect::from_min_size(below.min + vec2(18.0, 0.0), vec2(row.width(), BAR));
        let align = Align2::RIGHT_CENTER;
        let value = paint_line(ui, row, align, &rival.value, style, palette.text);
        row.max.x = value.left() - SMALL_GAP;
        let status = paint_line(ui, row, align, &rival.status, Style::Small, palette.quiet);
        row.max.x = status.left() - 4.0;
        paint_line(ui, row, Align2::LEFT_CENTER, &rival.name, style, palette.text);
        ui.painter().rect_filled(track, BAR, palette.border);
        let done = track.with_max_x(track.left() + track.width() * rival.share.clamp(0.0, 1.0));
        ui.painter().rect_filled(done, BAR, colour);
    }
}

/// Side by side: the player, and the best of the others.
pub fn show_leaders(ui: &mut Ui, cx: &Cx, rivals: &[Rival]) {
    let leader = rivals.iter().position(|rival| !rival.is_own);
    let shown = rivals.iter().enumerate().filter(|(index, it)| it.is_own || Some(*index) == leader);
    let shown: Vec<_> =
        shown.map(|(_, it)| Rival { status: String::new(), ..it.clone() }).collect();
    let show = |ui: &mut Ui, index| show_rivals(ui, cx, &shown[index..=index], 26.0);
    tiles(ui, shown.len(), 2, 2.0 * SMALL_GAP, show);
}
