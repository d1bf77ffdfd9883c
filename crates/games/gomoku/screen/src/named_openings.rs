//! The page of the 26 named openings, from which a game or a study starts.

use gridhall_gomoku::{Gomoku, NamedOpening, Position, Rule, Setup, Transcript};
use gridhall_play::prelude::*;

use crate::{GomokuUi, opening_name};

/// Of a picture. It has room for every third move.
const LINES: u8 = 5;
const LEAST_TILE: f32 = 92.0;

#[derive(Clone)]
struct NamedOpenings {
    game: GomokuUi,
    /// The one whose dialog is open.
    chosen: Option<&'static NamedOpening>,
}

impl GomokuUi {
    pub(crate) fn named_openings(&self) -> Route {
        let page = NamedOpenings { game: self.clone(), chosen: None };
        Route::open(Placement::Once, move |_| page.clone())
    }
}

fn balance_words(text: &Text, opening: &NamedOpening) -> String {
    text.get(&format!("balance-{}", opening.balance))
}

fn paint_picture(ui: &Ui, cx: &Cx, area: Rect, opening: &NamedOpening) {
    let canvas = &Canvas::fit(ui.painter(), cx, area, Size::square(LINES), 0.1);
    goban::paint_board(canvas);
    for ((number, pos), stone) in (1..).zip(opening.moves(Size::square(LINES))).zip([
        Stone::Black,
        Stone::White,
        Stone::Black,
    ]) {
        goban::paint_stone(canvas, pos, stone, Pose::REST);
        canvas.text(canvas.centre(pos), &u8::to_string(&number), 0.5, goban::ink_on(stone));
    }
}

fn show_tile(ui: &mut Ui, cx: &Cx, opening: &NamedOpening) -> bool {
    let (side, row) = (ui.available_width(), widgets::line_height(ui, Style::Small).ceil());
    let (rect, mut response) = widgets::allocate_row(ui, side + 2.0 * row + 6.0, Sense::click());
    widgets::ignore_double_click(ui, &mut response, false);
    let (name, balance) = (opening_name(&cx.text, opening), balance_words(&cx.text, opening));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{name}, {balance}")));
    let hover = widgets::feedback(ui, &response, CONTROL_CORNER);
    if ui.is_rect_visible(rect) {
        ui.painter().rect_filled(
            rect.expand(4.0),
            CONTROL_CORNER,
            cx.palette.text.gamma_multiply(0.06 * hover),
        );
        let (picture, words) = rect.split_top_bottom_at_y(rect.top() + side);
        paint_picture(ui, cx, picture, opening);
        let words = words.shrink2(vec2(0.0, 3.0));
        paint_line(ui, words, Align2::CENTER_TOP, &name, Style::SmallStrong, cx.palette.text);
        paint_line(ui, words, Align2::CENTER_BOTTOM, &balance, Style::Small, cx.palette.quiet);
    }
    response.clicked()
}

impl NamedOpenings {
    fn show_dialog(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(opening) = self.chosen else { return };
        let width = (ui.content_rect().width() - 60.0).clamp(200.0, widgets::scaled(ui, 300.0));
        let frame = widgets::card_frame(ui).inner_margin(20).shadow(cx.palette.drop_shadow());
        let dialog = egui::Modal::new(Id::unique(("named-opening", width as u32)))
            .frame(frame)
            .show(ui.ctx(), |ui| {
                ui.set_width(width);
                line(ui, &opening_name(&cx.text, opening), Style::Title, cx.palette.text);
                line(ui, &balance_words(&cx.text, opening), Style::Small, cx.palette.quiet);
                ui.add_space(GAP);
                let labels = ["opening-as-black", "opening-as-white", "opening-study", "cancel"]
                    .map(|it| cx.text.get(it));
                let first = widgets::buttons(
                    ui,
                    labels[..2].iter().map(|it| Button::new(it).primary(true)),
                );
                ui.add_space(SMALL_GAP);
                first.or(widgets::buttons(ui, labels[2..].iter().map(|it| Button::new(it)))
                    .map(|index| 2 + index))
            });
        self.chosen.take_if(|_| dialog.inner.is_some() || dialog.should_close());
        let usual = Gomoku::PRESETS[0].1;
        let mut moves = Transcript::new(Position::empty(Rule::Renju, usual.size));
        opening.moves(Size::square(usual.size)).into_iter().for_each(|pos| moves.play(pos));
        match dialog.inner {
            Some(colour @ (0 | 1)) => {
                let computer = cx
                    .settings
                    .last_setup::<Gomoku>()
                    .and_then(|it| it.computer)
                    .or(usual.computer);
                let setup = Setup {
                    rule: Rule::Renju,
                    first_seat: [Stone::Black, Stone::White][colour],
                    computer,
                    ..usual
                };
                cx.go(self.game.play_from(setup, moves));
            }
            Some(2) => cx.go(self.game.analysis(Placement::OnTop, moves)),
            _ => {}
        }
    }
}

impl Screen for NamedOpenings {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        page(ui, cx, "named-openings", 980.0, |ui, cx| {
            paragraph(ui, &cx.text.get("named-openings-note"), Style::Small, cx.palette.quiet);
            let (direct, indirect) = NamedOpening::ALL.split_at(NamedOpening::ALL.len() / 2);
            for (title, openings) in [("openings-direct", direct), ("openings-indirect", indirect)]
            {
                ui.add_space(16.0);
                section(ui, &cx.text.get(title), "", |ui| {
                    let width = |it| {
                        widgets::text_width(ui, &opening_name(&cx.text, it), Style::SmallStrong)
                    };
                    let least =
                        NamedOpening::ALL.iter().map(width).fold(LEAST_TILE, f32::max).ceil();
                    let across =
                        (((ui.available_width() + GAP) / (least + GAP)) as usize).clamp(1, 7);
                    tiles(ui, openings.len(), across, GAP, |ui, index| {
                        if show_tile(ui, cx, &openings[index]) {
                            self.chosen = Some(&openings[index]);
                        }
                    });
                    ui.add_space(GAP);
                });
            }
        });
        self.show_dialog(ui, cx);
    }

    fn may_close(&mut self, _: &mut Cx) -> bool {
        self.chosen.take().is_none()
    }

    fn subject(&self) -> Subject {
        Subject::of(Gomoku::KIND)
    }
}
