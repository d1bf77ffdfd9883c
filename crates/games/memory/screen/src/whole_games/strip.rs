//! A strip that shows how much of a game is held, stretch by stretch.

use std::ops::Range;

use gridhall_memory::kifu::Grade;
use gridhall_memory_progress::Learnt;
use gridhall_play::prelude::*;

const HEIGHT: f32 = 18.0;

pub fn words(text: &Text, learnt: &Learnt) -> String {
    say!(text, "kifu-held", count = learnt.moves(), total = learnt.game.kifu.moves.len())
}

/// The `current` stretches are underlined. Height tells the grades apart as well as colour does.
pub fn show(ui: &mut Ui, cx: &Cx, learnt: &Learnt, current: Range<usize>) {
    let (rect, response) = widgets::allocate_row(ui, HEIGHT, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, words(&cx.text, learnt)));
    let (palette, today) = (cx.palette, cx.today());
    let pitch = (rect.width() + 2.0) / learnt.stretches.len() as f32;
    for (index, stretch) in learnt.stretches.iter().enumerate() {
        let (colour, height) = match stretch {
            None => (palette.quiet.gamma_multiply(0.25), 4.0),
            Some(it) if it.due <= today || it.grade == Grade::Lost => (palette.accent, 8.0),
            Some(it) if it.grade == Grade::Shaky => (palette.good.gamma_multiply(0.5), 10.0),
            Some(_) => (palette.good, 13.0),
        };
        let (left, width) = (rect.left() + pitch * index as f32, (pitch - 2.0).max(1.0));
        let bar = |top, height| Rect::from_min_size(Pos2::new(left, top), vec2(width, height));
        ui.painter().rect_filled(bar(rect.top() + 13.0 - height, height), 2.0, colour);
        if current.contains(&index) {
            ui.painter().rect_filled(bar(rect.bottom() - 3.0, 3.0), 1.0, palette.text);
        }
    }
}
