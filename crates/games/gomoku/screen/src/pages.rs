//! What Gomoku adds to the shared pages.

use gridhall_gomoku::{Gomoku, NamedOpening, Setup};
use gridhall_gomoku_progress::GomokuProgress;
use gridhall_gomoku_teaching::LESSONS;
use gridhall_play::Local;
use gridhall_play::game::{HallButton, HallNote, Suggestion};
use gridhall_play::prelude::*;
use gridhall_storage::{GameActivity, GameId};

use crate::document::GomokuDocument;
use crate::opponents::{full_name, name};
use crate::study::StudyBoard;
use crate::{GomokuUi, opening_name, paint};

impl GomokuUi {
    pub(crate) fn new_game(&self, setup: Setup) -> Route {
        let game = self.clone();
        Route::Open(Placement::OnHall, Rc::new(move |cx| Local::open(cx, &game, Some(setup), None)))
    }
}

impl Pages for GomokuUi {
    type Progress = GomokuProgress;

    const MUSIC: Piece = Piece::Pines;
    const LESSONS: usize = 3;
    const KEYS: &[(&str, &str)] = &[
        ("H", "hint"),
        ("A", "gomoku-analyse"),
        ("U", "undo"),
        ("Ctrl+Y", "redo"),
        ("P", "pause"),
        ("N", "new-game"),
        ("R", "gomoku-review"),
        ("M", "study-next-mistake"),
        ("W", "study-show-win"),
        ("V", "study-next-variation"),
        ("C", "study-comment"),
        ("D", "engine-defences"),
        ("I", "engine-insert"),
    ];

    fn paint_lesson(&self, painter: &Painter, cx: &Cx, area: Rect, lesson: usize) {
        let diagram = [
            "....... .....X. ..OOX.. .O.X... ..X.O.. .X..... .......",
            "....... ...X... ..X.... .?OOO?. ...X... ....... .......",
            "....... .O..... ..XX?.. ..O.X.. ...OX.. ..O.... .......",
        ][lesson];
        let (canvas, symbols) = goban::paint_diagram(painter, cx, area, diagram);
        for (pos, _) in symbols.iter().filter(|(_, symbol)| **symbol == '?') {
            goban::paint_stone(&canvas, pos, Stone::Black, Pose::REST.faded(0.4));
            goban::paint_ring(&canvas, pos, ink::MARK);
        }
        if lesson == 0 {
            paint::five(&canvas, Pos::new(5, 1), Pos::new(1, 5), 1.0);
        }
    }

    fn set_progress(&self, progress: GomokuProgress) {
        self.games.replace(progress.games);
        self.learning.borrow_mut().merge(progress.learning);
        self.revision.update(|revision| revision.wrapping_add(1));
    }

    fn hall_note(&self, cx: &Cx) -> Option<HallNote> {
        let (text, rating) = (&cx.text, self.games().rating?);
        let reached = match self.games().beaten_level {
            Some(level) => {
                say!(text, "gomoku-hall-beaten", name = name(text, level), rating = rating.value)
            }
            None => text.get("gomoku-hall-no-win"),
        };
        let next = say!(text, "gomoku-hall-next", name = full_name(text, rating.fair_level()));
        Some(HallNote { reached, next })
    }

    fn hall_button(&self, cx: &Cx) -> Option<HallButton> {
        Some(HallButton {
            label: cx.text.get("gomoku-learn"),
            is_urgent: false,
            route: self.course(),
        })
    }

    fn listing_note(&self, text: &Text, game: GameId) -> Option<String> {
        let games = self.games();
        let code = games.openings.get(&game)?;
        NamedOpening::ALL.iter().find(|it| it.code == code).map(|it| opening_name(text, it))
    }

    fn achievements(&self, text: &Text, activity: &GameActivity) -> Vec<String> {
        let beaten = activity.tallies.iter().filter(|tally| !tally.assisted && tally.wins > 0);
        let beaten = beaten.map(|tally| tally.level).max();
        let lessons = LESSONS.iter().filter(|lesson| self.learning().stars(lesson) > 0).count();
        let puzzles = self.puzzles_solved();
        let lines = [
            beaten.map(|level| say!(text, "gomoku-achieved-level", name = full_name(text, level))),
            self.games().rating.map(|it| say!(text, "gomoku-achieved-rating", rating = it.value)),
            (lessons > 0).then(|| {
                say!(text, "gomoku-achieved-lessons", count = lessons, total = LESSONS.len())
            }),
            (puzzles > 0).then(|| say!(text, "gomoku-achieved-puzzles", count = puzzles)),
        ];
        lines.into_iter().flatten().collect()
    }

    fn suggestion(&self, cx: &Cx, _: &Overview) -> Option<Suggestion> {
        let text = &cx.text;
        let Some(level) = self.fair_level() else {
            let [title, note] =
                ["gomoku-next-puzzle", "gomoku-next-puzzle-note"].map(|it| text.get(it));
            return Some(Suggestion { title, note, route: self.puzzle_list() });
        };
        let last = cx.settings.last_setup::<Gomoku>().unwrap_or(Gomoku::PRESETS[0].1);
        Some(Suggestion {
            title: say!(text, "gomoku-next-level", name = full_name(text, level)),
            note: text.get("gomoku-next-level-note"),
            route: self.new_game(Setup { computer: Some(level), ..last }),
        })
    }

    fn show_settings(&self, ui: &mut Ui, cx: &mut Cx) {
        ui.add_space(16.0);
        widgets::section(ui, &cx.text.game(Gomoku::KIND), "", |ui| {
            self.warnings.show_toggle(ui, cx, "settings-warnings");
            self.coach.show_toggle(ui, cx, "settings-coach");
        });
        ui.add_space(16.0);
        widgets::section(ui, &cx.text.get("settings-boards"), "", |ui| {
            widgets::toggle(ui, &cx.text.get("settings-coordinates"), &mut cx.settings.coordinates);
            self.move_numbers.show_toggle(ui, cx, "settings-move-numbers");
        });
    }

    /// Where other games have a replay, Gomoku has its review.
    fn replay(&self, _: &Cx, session: Session<Gomoku>) -> Box<dyn Screen> {
        Box::new(PlayScreen::new(StudyBoard::of_session(self, &session)))
    }

    fn document(record: Record) -> Box<dyn Document> {
        Box::new(GomokuDocument::Own(record))
    }
}
