//! The teacher's table, by pupil and card.

use gridhall_memory::Memory;
use gridhall_memory_decks::{Deck, Mark, Table, Work};
use gridhall_play::prelude::*;

use super::{button_row, deck_name, files};
use crate::MemoryUi;
use crate::pager::Pager;

const CELL: f32 = 34.0;
const NAME_WIDTH: f32 = 130.0;
const COUNT_WIDTH: f32 = 56.0;
const HARDEST_LISTED: usize = 5;

/// What is worked out from the results, once for each change of them.
#[derive(Default)]
struct Summary {
    /// The kind of work, and the version of the progress.
    of: Option<(Work, u64)>,
    table: Table,
    counts: Vec<[usize; 2]>,
    hardest: Vec<(usize, usize)>,
}

#[derive(Clone)]
struct ResultsPage {
    game: MemoryUi,
    id: String,
    /// `None` follows what there is.
    work: Option<Work>,
    pager: Pager,
    summary: Rc<Summary>,
}

impl MemoryUi {
    pub(crate) fn results_page(&self, id: &str) -> Route {
        let (pager, summary) = Default::default();
        let page = ResultsPage { game: self.clone(), id: id.into(), work: None, pager, summary };
        Route::open(Placement::OnTop, move |_| page.clone())
    }
}

/// Each has a shape as well as a colour.
fn paint_mark(painter: &Painter, palette: &Palette, centre: Pos2, mark: Option<Mark>) {
    match mark {
        None => _ = painter.circle_filled(centre, 2.5, palette.track()),
        Some(Mark::Right) => {
            painter.circle_filled(centre, 12.0, palette.good);
            Icon::Tick.paint(painter, centre, palette.card);
        }
        Some(Mark::Corrected) => {
            painter.circle_stroke(centre, 11.0, (2.0, palette.good));
            Icon::Tick.paint(painter, centre, palette.good);
        }
        Some(Mark::Begun) => {
            painter.circle_stroke(centre, 11.0, (2.0, palette.quiet));
            let half = Rect::everything_left_of(centre.x);
            painter.with_clip_rect(half).circle_filled(centre, 11.0, palette.quiet);
        }
        Some(Mark::Wrong) => {
            for arm in [vec2(6.0, 6.0), vec2(6.0, -6.0)] {
                painter.line_segment([centre - arm, centre + arm], (2.5, palette.accent));
            }
        }
    }
}

fn show_legend(ui: &mut Ui, cx: &Cx, work: Work) {
    button_row(ui, |ui| {
        for mark in Mark::ALL {
            if matches!(mark, Mark::Right | Mark::Wrong) || work == Work::Homework {
                let words = mark.words(&cx.text);
                let size = vec2(
                    CELL + widgets::text_width(ui, &words, Style::Small) + GAP,
                    widgets::scaled(ui, CELL),
                );
                let (_, rect) = ui.allocate_space(size);
                paint_mark(
                    ui.painter(),
                    cx.palette,
                    rect.left_center() + vec2(12.0, 0.0),
                    Some(mark),
                );
                let place = rect.with_min_x(rect.left() + CELL - 2.0);
                paint_line(ui, place, Align2::LEFT_CENTER, &words, Style::Small, cx.palette.quiet);
            }
        }
    });
}

impl ResultsPage {
    /// Cards that do not fit across are on further pages.
    fn show_table(&mut self, ui: &mut Ui, cx: &Cx, deck: &Deck, summary: &Summary) {
        let (text, palette) = (&cx.text, cx.palette);
        let [cell, count] = [CELL, COUNT_WIDTH].map(|length| widgets::scaled(ui, length));
        let name = widgets::scaled(ui, NAME_WIDTH).min(0.3 * ui.available_width());
        let across = ((ui.available_width() - name - count) / cell).max(1.0) as usize;
        let places = self.pager.show(ui, cx, deck.cards.len(), across);
        let cells = |row: Rect| {
            let left = move |index: usize| row.left() + name + count + cell * index as f32;
            let rect =
                move |index| Rect::from_x_y_ranges(left(index)..=left(index + 1), row.y_range());
            places.clone().enumerate().map(move |(index, place)| (place, rect(index)))
        };
        let (id, head) = ui.allocate_space(vec2(ui.available_width(), cell));
        let counts =
            |row: Rect| row.with_min_x(row.left() + name).with_max_x(row.left() + name + count);
        paint_line(
            ui,
            counts(head),
            Align2::LEFT_CENTER,
            &text.get("results-tried"),
            Style::Small,
            palette.quiet,
        );
        for (place, rect) in cells(head) {
            let number = (place + 1).to_string();
            paint_line(
                ui,
                rect.expand(4.0),
                Align2::CENTER_CENTER,
                &number,
                Style::Small,
                palette.quiet,
            );
            ui.interact(rect, id.with(place), Sense::hover())
                .on_hover_text(deck.cards[place].title(text));
        }
        for ((pupil, marks), &[tried, right]) in summary.table.0.iter().zip(&summary.counts) {
            widgets::rule(ui);
            let (row, response) = widgets::allocate_row(ui, cell + 4.0, Sense::hover());
            response.widget_info(|| {
                let words = say!(
                    text,
                    "results-row",
                    name = pupil,
                    count = tried,
                    total = marks.len(),
                    right = right
                );
                WidgetInfo::labeled(Role::Label, true, words)
            });
            if ui.is_rect_visible(row) {
                let place = row.with_max_x(row.left() + name - 4.0);
                paint_line(ui, place, Align2::LEFT_CENTER, pupil, Style::Body, palette.text);
                let colour = if tried == marks.len() { palette.good } else { palette.quiet };
                paint_line(
                    ui,
                    counts(row),
                    Align2::LEFT_CENTER,
                    &tried.to_string(),
                    Style::SmallStrong,
                    colour,
                );
                for (place, rect) in cells(row) {
                    paint_mark(
                        ui.painter(),
                        palette,
                        rect.center(),
                        marks.get(place).copied().flatten(),
                    );
                }
            }
        }
    }

    fn show_results(&mut self, ui: &mut Ui, cx: &mut Cx, deck: &Deck) {
        let has_homework = deck.results.homework.values().any(|(_, marks)| !marks.is_empty());
        let usual = if has_homework || deck.results.in_class.is_empty() {
            Work::Homework
        } else {
            Work::InClass
        };
        let mut work = self.work.unwrap_or(usual);
        let of = Some((work, self.game.progress_version.get()));
        if self.summary.of != of {
            let table = deck.table(&cx.text, work);
            let counts = table.0.iter().map(|(_, marks)| Table::counts(marks)).collect();
            self.summary = Rc::new(Summary { of, counts, hardest: table.hardest(), table });
        }
        let summary @ Summary { table, hardest, .. } = &*self.summary.clone();
        let note = match table.0.len() {
            0 => cx.text.get("results-none"),
            pupils => say!(cx.text, "results-tally", pupils = pupils, cards = deck.cards.len()),
        };
        section(ui, &deck_name(&cx.text, deck), &note, |ui| {
            button_row(ui, |ui| {
                if Button::new(&cx.text.get("results-open")).show(ui).clicked() {
                    let (kind, reading) = (Format::Homework.name(&cx.text), cx.reading());
                    cx.platform.send(Outgoing::ChooseFiles { kind, reading });
                }
                if Button::new(&cx.text.get("results-csv"))
                    .enabled(!table.0.is_empty())
                    .show(ui)
                    .clicked()
                {
                    files::save(
                        cx,
                        deck_name(&cx.text, deck),
                        Format::Csv,
                        deck.results_as_csv(&cx.text),
                    );
                }
            });
            ui.add_space(GAP);
            if !table.0.is_empty() {
                if choice(
                    ui,
                    &mut work,
                    &[Work::Homework, Work::InClass].map(|it| (it, it.words(&cx.text))),
                ) {
                    self.work = Some(work);
                }
                ui.add_space(GAP);
                self.show_table(ui, cx, deck, summary);
                widgets::rule(ui);
                ui.add_space(SMALL_GAP);
                show_legend(ui, cx, work);
            }
        });
        self.show_hardest(ui, cx, deck, hardest);
    }

    fn show_hardest(&self, ui: &mut Ui, cx: &mut Cx, deck: &Deck, hardest: &[(usize, usize)]) {
        if hardest.is_empty() {
            return;
        }
        ui.add_space(16.0);
        section(ui, &cx.text.get("results-hardest"), "", |ui| {
            for &(place, count) in hardest.iter().take(HARDEST_LISTED) {
                let Some(card) = deck.cards.get(place) else { continue };
                let row = Row {
                    title: &format!("{}. {}", place + 1, card.title(&cx.text)),
                    value: &say!(cx.text, "results-slips", count = count),
                    action: &cx.text.get("deck-open"),
                    ..Row::default()
                };
                if row.show(ui) {
                    cx.go(self.game.open_card(&deck.id, card));
                }
            }
        });
    }
}

impl Screen for ResultsPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if !std::mem::take(&mut self.game.arrivals.borrow_mut().studies).is_empty() {
            cx.alerts.complain(cx.text.get("results-not-homework"));
        }
        let practice = self.game.practice.clone();
        page(ui, cx, "results", 960.0, |ui, cx| match practice.borrow().decks.get(&self.id) {
            Some(deck) => self.show_results(ui, cx, deck),
            None => widgets::empty_state(ui, &cx.text.get("deck-gone")),
        });
    }

    fn subject(&self) -> Subject {
        Subject { expects: Some(Expected::Studies(Memory::KIND)), ..Subject::of(Memory::KIND) }
    }
}
