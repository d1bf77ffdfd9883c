//! The page of lessons, with their stars.

use gridhall_gomoku::Gomoku;
use gridhall_gomoku_teaching::LESSONS;
use gridhall_play::prelude::*;

use super::guide;
use super::lesson::{LESSONS_BEFORE_A_GAME, title};
use crate::{GomokuUi, opponents};

#[derive(Clone)]
struct Course(GomokuUi);

impl GomokuUi {
    pub(crate) fn course(&self) -> Route {
        let page = Course(self.clone());
        Route::open(Placement::Once, move |_| page.clone())
    }
}

impl Course {
    fn show_ways_on(&self, ui: &mut Ui, cx: &mut Cx) {
        let (text, next) = (&cx.text, self.0.learning().next_lesson());
        let (words, label) = match next {
            Some(0) => (text.get("course-welcome"), text.get("course-begin")),
            Some(index) => (
                say!(text, "course-next", title = title(text, &LESSONS[index])),
                text.get("lesson-next"),
            ),
            None => (text.get("course-done"), text.get("named-openings")),
        };
        let (place, _) = widgets::allocate_row(ui, widgets::scaled(ui, 84.0), Sense::hover());
        guide::show_bubble(ui, cx, place, &words, 0.0);
        ui.add_space(GAP);
        let play =
            say!(text, "course-play", name = opponents::name(text, self.0.pupils_opponent()));
        let puzzles = text.get("puzzles");
        let may_play = next.is_none_or(|index| index >= LESSONS_BEFORE_A_GAME);
        let buttons = [Button::new(&label).primary(true), Button::new(&puzzles)];
        match widgets::buttons(ui, buttons.into_iter().chain(may_play.then(|| Button::new(&play))))
        {
            Some(0) => {
                cx.go(next.map_or_else(|| self.0.named_openings(), |index| self.0.lesson(index)))
            }
            Some(1) => cx.go(self.0.puzzle_list()),
            Some(_) => self.0.start_pupils_game(cx),
            None => {}
        }
    }

    fn show_lesson(&self, ui: &mut Ui, cx: &mut Cx, index: usize) {
        let (lesson, palette, learning) = (&LESSONS[index], cx.palette, self.0.learning());
        let (name, stars) =
            (format!("{}. {}", index + 1, title(&cx.text, lesson)), learning.stars(lesson));
        let (rect, mut response) =
            widgets::allocate_row(ui, widgets::scaled(ui, 52.0), Sense::click());
        widgets::ignore_double_click(ui, &mut response, false);
        let spoken = || format!("{name}, {}", say!(cx.text, "lesson-stars", count = stars));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, spoken()));
        let hover = widgets::feedback(ui, &response, CONTROL_CORNER);
        let rim = if learning.next_lesson() == Some(index) {
            Stroke::new(2.0, palette.accent)
        } else {
            palette.outline()
        };
        let fill = palette.card.lerp_to_gamma(palette.text, 0.06 * hover);
        ui.painter().rect(rect, CONTROL_CORNER, fill, rim, StrokeKind::Inside);
        let inner = rect.shrink2(vec2(GAP, (rect.height() - 20.0) / 2.0));
        paint_line(
            ui,
            inner.with_max_x(inner.right() - 70.0),
            Align2::LEFT_CENTER,
            &name,
            Style::Strong,
            palette.text,
        );
        guide::paint_stars(ui, cx, inner, stars);
        if response.clicked() {
            cx.go(self.0.lesson(index));
        }
    }
}

impl Screen for Course {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        guide::paint_ground(ui, cx);
        page(ui, cx, "lessons", 760.0, |ui, cx| {
            self.show_ways_on(ui, cx);
            let mut first = 0;
            for lessons in LESSONS.chunk_by(|one, next| one.chapter == next.chapter) {
                ui.add_space(20.0);
                line(
                    ui,
                    &cx.text.get(&format!("course-{}", lessons[0].chapter)),
                    Style::Title,
                    cx.palette.text,
                );
                ui.add_space(SMALL_GAP);
                let across = if widgets::room(ui) < 620.0 { 1 } else { 2 };
                tiles(ui, lessons.len(), across, SMALL_GAP, |ui, place| {
                    self.show_lesson(ui, cx, first + place)
                });
                first += lessons.len();
            }
        });
    }

    fn enter(&mut self, cx: &mut Cx) {
        cx.refresh_progress(Gomoku::KIND);
    }

    fn subject(&self) -> Subject {
        Subject::of(Gomoku::KIND)
    }
}
