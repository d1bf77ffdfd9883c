//! Choosing a shape in one game: the move, the region, and what to ask of it.

use egui::UiBuilder;
use gridhall_core::Game as _;
use gridhall_core::{Stones, printable};
use gridhall_formats::{Entry, Game, cut};
use gridhall_memory::{Drill, Exercise, Memory, Region, Shape};
use gridhall_play::board::Lattice;
use gridhall_play::prelude::*;
use gridhall_play::{Reading, SourceId};

use crate::board::GO_LETTERS;
use crate::modes::exercise_name;
use crate::{MemoryUi, library, marks, whole_games};

const PANEL_WIDTH: f32 = 320.0;
const CROWDED: usize = 30;

pub struct Picker {
    memory: MemoryUi,
    origin: Option<Origin>,
    /// The file, if it holds this game alone.
    source: Option<SourceId>,
    game: Game,
    name: String,
    details: String,
    choice: Choice,
    /// Made again only when the choice changes, since that replays the game.
    outcome: Outcome,
    /// The point at which a drag began.
    anchor: Option<Pos>,
}

#[derive(Clone, Copy, PartialEq)]
struct Choice {
    moves: usize,
    place: Place,
    exercise: Exercise,
    /// How many moves a sequence has.
    length: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// So many steps down the list of lively regions.
    Lively(usize),
    Chosen(Region),
}

struct Outcome {
    board: Stones,
    last_move: Option<Pos>,
    shape: Shape,
}

fn board_id() -> egui::Id {
    egui::Id::unique("picker-board")
}

impl Choice {
    fn outcome(self, game: &Game) -> Outcome {
        let region = match self.place {
            Place::Chosen(region) => region,
            Place::Lively(step) => {
                let regions = cut::lively_regions(game, self.moves);
                regions[step % regions.len()]
            }
        };
        let length = if self.exercise == Exercise::Sequence { self.length } else { 0 };
        Outcome {
            board: game.after(self.moves),
            last_move: game.latest_moves(self.moves).next().flatten(),
            shape: cut::shape(game, self.moves, region, length.into()),
        }
    }
}

impl Picker {
    pub fn new(
        cx: &Cx,
        memory: MemoryUi,
        entry: &Entry,
        origin: Option<Origin>,
        source: Option<SourceId>,
    ) -> Self {
        let game = entry.game.clone();
        let moves = cut::first_look(&game);
        let choice = Choice { moves, place: Place::Lively(0), exercise: Exercise::Find, length: 8 };
        let (name, details) = (library::name(&cx.text, entry), library::details(&cx.text, entry));
        let outcome = choice.outcome(&game);
        Self { memory, origin, source, game, name, details, choice, outcome, anchor: None }
    }

    /// Only the main line has been read, so the file is read again.
    fn offer_study_board(&self, ui: &mut Ui, cx: &mut Cx) {
        let Some(source) = self.source else { return };
        if Button::new(&cx.text.get("go-open-study")).show(ui).clicked() {
            let mut reading =
                Reading { expected: Some(Expected::Study(Memory::KIND)), ..cx.reading() };
            reading.decoding.chosen = self.origin.map(|origin| origin.encoding);
            cx.platform.send(Outgoing::ReadAgain(source, reading));
        }
        ui.add_space(SMALL_GAP);
    }

    fn drill(&self, text: &Text) -> Drill {
        // The move's number must survive a long name.
        let game = printable(&self.name, Drill::NAME_CHARS - 16);
        let name = match self.choice.moves {
            0 => game,
            number => say!(text, "picker-name", game = game, number = number),
        };
        let shape = self.outcome.shape.clone();
        Drill { name, starter: false, exercise: self.choice.exercise, shape }
    }

    fn show_board(&mut self, ui: &Ui, cx: &Cx, area: Rect) {
        let Outcome { board, last_move, shape } = &self.outcome;
        let canvas = Canvas::fit(ui.painter(), cx, area, board.size(), goban::rim(cx));
        canvas.cast_shadow();
        goban::paint_board(&canvas);
        goban::paint_coordinates(&canvas, GO_LETTERS);
        board.pieces().for_each(|(pos, stone)| goban::paint_stone(&canvas, pos, stone, Pose::REST));
        let moves: Vec<_> = shape.moves.iter().map(|step| step.at).collect();
        marks::number_moves(&canvas, board, &moves);
        if let Some(pos) = last_move.filter(|pos| !moves.contains(pos)) {
            ui.painter().circle_filled(canvas.centre(pos), canvas.cells(0.14), ink::HINT);
        }
        marks::spotlight(&canvas, shape.region);
        self.read_region(ui, cx, &canvas.lattice);
    }

    fn read_region(&mut self, ui: &Ui, cx: &Cx, lattice: &Lattice) {
        let response = ui.interact(lattice.frame, board_id(), Sense::drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, cx.text.get("picker")));
        let response = response.on_hover_cursor(egui::CursorIcon::Crosshair);
        let pointer = response.interact_pointer_pos().map(|pos| lattice.nearest(pos));
        if response.drag_started() {
            self.anchor =
                ui.input(|input| input.pointer.press_origin()).map(|pos| lattice.nearest(pos));
        }
        // A mere click would leave one point, which nobody wants.
        if let Some((from, to)) = self.anchor.zip(pointer).filter(|(from, to)| from != to) {
            self.choice.place = Place::Chosen(Region::between(from, to));
        }
        self.anchor.take_if(|_| pointer.is_none());

        widgets::focus_ring(ui, &response, CARD_CORNER);
        let mut region = self.outcome.shape.region;
        for (way, resizes) in widgets::take_arrows(ui, &response) {
            let min = if resizes { region.min } else { region.min.step(way, 1) };
            let max = region.max.step(way, 1);
            if lattice.shows(min) && lattice.shows(max) && min != max {
                region = Region::between(min, max);
                self.choice.place = Place::Chosen(region);
            }
        }
    }

    fn show_move(&mut self, ui: &mut Ui, cx: &Cx) {
        let (moves, last) = (&mut self.choice.moves, self.game.moves());
        let label = say!(cx.text, "picker-move", number = *moves, total = last);
        widgets::line(ui, &label, Style::Strong, cx.palette.text);
        widgets::slider(ui, &cx.text.get("replay-step"), moves, last, 1);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        let pitch = (row.width() + SMALL_GAP) / 4.0;
        let first = Rect::from_min_size(row.min, vec2(pitch - SMALL_GAP, CONTROL_HEIGHT));
        let places = (0..4_u8).map(|index| first.translate(vec2(pitch * f32::from(index), 0.0)));
        *moves = widgets::jump_buttons(ui, &cx.text, places, *moves, last).unwrap_or(*moves);
    }

    fn show_region(&mut self, ui: &mut Ui, cx: &Cx) {
        let count = self.outcome.shape.position().pieces().count();
        let title = say!(cx.text, "picker-region", count = count);
        announce(&widgets::line(ui, &title, Style::Strong, cx.palette.text));
        let has_focus = ui.memory(|memory| memory.has_focus(board_id()));
        let (note, colour) = match count > CROWDED && self.choice.exercise != Exercise::Sequence {
            _ if has_focus && !widgets::touch::uses_touch(ui) => ("picker-keys", cx.palette.quiet),
            true => ("picker-crowded", cx.palette.accent),
            false => ("picker-region-note", cx.palette.quiet),
        };
        ui.add_space(3.0);
        widgets::paragraph(ui, &cx.text.get(note), Style::Small, colour);
        ui.add_space(SMALL_GAP);
        let place = &mut self.choice.place;
        let labels = ["picker-corner", "picker-whole"].map(|key| cx.text.get(key));
        *place = match (widgets::buttons(ui, labels.each_ref().map(|it| Button::new(it))), *place) {
            (None, place) => place,
            (Some(0), Place::Lively(step)) => Place::Lively(step + 1),
            (Some(0), Place::Chosen(_)) => Place::Lively(0),
            (Some(_), _) => Place::Chosen(Region::whole(self.game.size)),
        };
    }

    fn show_exercise(&mut self, ui: &mut Ui, cx: &Cx) {
        let Choice { exercise, length, moves, .. } = &mut self.choice;
        let options = Exercise::ALL.map(|exercise| (exercise, exercise_name(&cx.text, exercise)));
        let is_chosen = widgets::choice(ui, exercise, &options);
        if *exercise == Exercise::Sequence {
            // A problem opens unsolved, and its sequence is its solution.
            if is_chosen && *moves == 0 {
                *moves = self.game.moves().min(usize::from(*length));
            }
            ui.add_space(GAP);
            let (label, range) = (cx.text.get("memory-moves"), 1..=Shape::MOST_MOVES as u8);
            widgets::stepper(ui, &cx.text, &label, length, range, |n| n.to_string());
        }
    }

    fn show_cards(&mut self, ui: &mut Ui, cx: &mut Cx) {
        for card in [Self::show_move, Self::show_region, Self::show_exercise] {
            widgets::framed(ui, widgets::card_frame(ui).inner_margin(12), |ui| card(self, ui, cx));
            ui.add_space(SMALL_GAP);
        }
        if let Err(refusal) = self.drill(&cx.text).check() {
            let fault = say!(cx.text, "picker-fault", cause = cx.text.refusal(refusal.into()));
            announce(&widgets::paragraph(ui, &fault, Style::Small, cx.palette.accent));
        }
        if self.game.moves() > 0 && Button::new(&cx.text.get("kifu-learn")).show(ui).clicked() {
            self.memory.learn_by_heart(cx, whole_games::of_game(&self.name, &self.game));
        }
        ui.add_space(SMALL_GAP);
        self.offer_study_board(ui, cx);
        widgets::paragraph(ui, &self.details, Style::Small, cx.palette.quiet);
        self.origin.iter().for_each(|origin| _ = origin.show_menu(ui, cx));
    }

    fn show_buttons(&self, ui: &mut Ui, cx: &mut Cx) {
        let drill = self.drill(&cx.text);
        let is_sound = drill.check().is_ok();
        let enter = ui.memory(|memory| memory.focused().is_none_or(|id| id == board_id()))
            && ui.input(|input| input.key_pressed(Key::Enter));
        let labels = [format!("{}…", cx.text.get("keep")), cx.text.get("picker-drill")];
        let (keeps, drills) = ui.columns_const(|[left, right]| {
            let [keep, start] = labels.each_ref().map(|label| Button::new(label).enabled(is_sound));
            (keep.fill(left).clicked(), start.key("Enter").primary(is_sound).fill(right).clicked())
        });
        if keeps {
            cx.go(self.memory.keep_page(drill));
        } else if drills || enter && is_sound {
            cx.go(self.memory.drill(drill));
        }
    }
}

impl Screen for Picker {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let bar = TopBar { back: Some("back"), title: &self.name, ..TopBar::default() };
        bar.show(ui, cx, |_, _| {});
        let (before, mut area) = (self.choice, ui.available_rect_before_wrap());
        area.max.y -= (area.height() * 0.038).clamp(10.0, 28.0);
        let width = widgets::scaled(ui, PANEL_WIDTH);
        let is_wide = area.width() > width + 0.6 * area.height();
        let panel = if is_wide { area.with_min_x(area.right() - width) } else { area };
        let (cards, buttons) = panel.split_top_bottom_at_y(panel.bottom() - CONTROL_HEIGHT);
        if is_wide {
            self.show_board(ui, cx, area.with_max_x(panel.left() - 2.0 * GAP));
        }
        let cards = cards.with_max_y(cards.bottom() - SMALL_GAP);
        let scrolled = &mut ui.new_child(UiBuilder::new().max_rect(cards));
        widgets::scroll_beside(scrolled, widgets::scroll_area(), |ui| {
            if !is_wide {
                let height = cards.width().min(0.7 * cards.height());
                let (_, board) = ui.allocate_space(vec2(ui.available_width(), height));
                self.show_board(ui, cx, board);
                ui.add_space(GAP);
            }
            self.show_cards(ui, cx);
        });
        if self.choice != before {
            self.outcome = self.choice.outcome(&self.game);
            ui.request_repaint();
        }
        self.show_buttons(&mut ui.new_child(UiBuilder::new().max_rect(buttons)), cx);
    }

    fn subject(&self) -> Subject {
        let expects = Some(Expected::Collection(Memory::KIND));
        Subject { expects, uses_arrows: true, ..Subject::of(Memory::KIND) }
    }
}
