//! What Gomoku adds to the shared pages.

use gridhall_engine::puzzles::PUZZLES;
use gridhall_gomoku::{Gomoku, Setup};
use gridhall_gomoku_progress::GomokuProgress;
use gridhall_play::Local;
use gridhall_play::game::{HallNote, Suggestion};
use gridhall_play::prelude::*;
use gridhall_storage::GameActivity;

use crate::document::GomokuDocument;
use crate::study::StudyBoard;
use crate::{GomokuUi, paint};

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
        self.suggested_level.set(progress.suggested_level);
        self.beaten_level.set(progress.beaten_level);
        self.puzzles.borrow_mut().merge(progress.puzzles);
    }

    fn hall_note(&self, cx: &Cx) -> Option<HallNote> {
        let (text, level) = (&cx.text, self.beaten_level.get()?);
        let next = match level.checked_add(1).filter(|next| Setup::LEVELS.contains(next)) {
            Some(next) => {
                let name = text.get(&format!("gomoku-level-{next}"));
                say!(text, "gomoku-hall-next", level = next, name = name)
            }
            None => text.get("gomoku-hall-top"),
        };
        let reached = match level {
            0 => text.get("gomoku-hall-no-win"),
            _ => say!(text, "gomoku-hall-beaten", level = level),
        };
        Some(HallNote { reached, next })
    }

    fn achievements(&self, text: &Text, activity: &GameActivity) -> Vec<String> {
        let beaten = activity.tallies.iter().filter(|tally| !tally.assisted && tally.wins > 0);
        let level = beaten.map(|tally| tally.level).max().map(|level| {
            say!(text, "gomoku-achieved-level", level = level, most = *Setup::LEVELS.end())
        });
        let solved = Some(self.solved(0..PUZZLES.len())).filter(|&count| count > 0);
        level
            .into_iter()
            .chain(solved.map(|it| say!(text, "gomoku-achieved-puzzles", count = it)))
            .collect()
    }

    fn suggestion(&self, cx: &Cx, _: &Overview) -> Option<Suggestion> {
        let Some(level) = self.suggested_level.get() else {
            let [title, note] =
                ["gomoku-next-puzzle", "gomoku-next-puzzle-note"].map(|it| cx.text.get(it));
            return self.next_unsolved(0).map(|_| Suggestion {
                title,
                note,
                route: self.puzzle_list(),
            });
        };
        let last = cx.settings.last_setup::<Gomoku>().unwrap_or(Gomoku::PRESETS[0].1);
        let (game, setup) = (self.clone(), Setup { computer: Some(level), ..last });
        Some(Suggestion {
            title: say!(cx.text, "gomoku-next-level", level = level),
            note: cx.text.get("gomoku-next-level-note"),
            route: Route::Open(
                Placement::OnHall,
                Rc::new(move |cx| Local::open(cx, &game, Some(setup), None)),
            ),
        })
    }

    fn show_settings(&self, ui: &mut Ui, cx: &mut Cx) {
        ui.add_space(16.0);
        widgets::section(ui, &cx.text.game(Gomoku::KIND), "", |ui| {
            self.warnings.show_toggle(ui, cx, "settings-warnings")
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
