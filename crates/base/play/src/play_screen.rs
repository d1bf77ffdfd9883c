//! The one screen on which a board is played: it reads input, hands it to its driver, and draws.

use crate::board::{BoardInput, Gesture, Lattice, Wheel, Zoom};
use crate::panel::shortcut_of;
use crate::prelude::*;
use crate::result::ResultView;
use crate::teaching::{CardPlace, Guide};

pub struct PlayScreen<D> {
    pub(crate) driver: D,
    input: BoardInput,
    zoom: Zoom,
    wheel: Wheel,
    last_hinted: Option<Pos>,
    guide: Guide,
    result: ResultView,
}

impl<D: Driver> PlayScreen<D> {
    pub fn new(driver: D) -> Self {
        let (input, zoom, wheel, guide, result) = Default::default();
        Self { driver, input, zoom, wheel, last_hinted: None, guide, result }
    }

    fn layout(&self, ui: &Ui, cx: &Cx, area: Rect) -> Layout {
        let geometry = self.driver.geometry(cx);
        let layout = Layout::new(ui, area, geometry, self.driver.panel_needs());
        let board = self.driver.board_place(ui, layout.stage);
        layout.with_board(ui, board, geometry)
    }

    fn layout_with_controls(&self, ui: &Ui, cx: &Cx, area: Rect) -> Layout {
        let controls = self.driver.controls(cx).iter().map(|it| it.with(())).collect();
        self.result.arrange(ui, cx, self.layout(ui, cx, area), controls)
    }

    fn zoomed(&self, ui: &Ui, layout: &Layout) -> Lattice {
        self.zoom.apply(layout.lattice, layout.board, ui.pixels_per_point())
    }

    fn board_painter(&self, ui: &Ui, layout: &Layout) -> Painter {
        ui.painter().with_clip_rect(if self.zoom.is_on() { layout.board } else { Rect::EVERYTHING })
    }

    /// Whether no dialog and no menu covers the board.
    fn is_open(&self, ui: &Ui, cx: &Cx) -> bool {
        self.driver.is_open(cx) && !egui::Popup::is_any_open(ui.ctx())
    }

    fn read_input(&mut self, ui: &Ui, cx: &mut Cx, area: Rect) {
        let is_open = self.is_open(ui, cx);
        let geometry = self.driver.geometry(cx);
        let layout = self.layout(ui, cx, area);
        let (whole, lattice) = (layout.lattice, self.zoomed(ui, &layout));
        self.input.takes_long_press = geometry.takes_long_press;
        self.input.placing = cx.settings.placing;
        let cursor = self.input.cursor(ui);
        let gestures = self.input.read(ui, &lattice, geometry.aim, is_open);
        if let Some(pos) = self.input.cursor(ui).filter(|&pos| Some(pos) != cursor) {
            self.zoom.reveal(&lattice, pos);
        }
        if ui.memory(|memory| memory.top_modal_layer().is_none()) {
            self.zoom.follow_input(ui, &whole, layout.board, self.input.may_tap());
        }
        let notches = self.wheel.notches(ui, layout.board);
        if notches != 0 && is_open && !self.zoom.is_on() {
            self.driver.scroll(cx, notches);
        }
        for gesture in gestures {
            let shortcut = match gesture {
                // Enter comes as a key only while a button has it.
                Gesture::Key(key, modifiers) if key != Key::Enter => shortcut_of(key, modifiers),
                Gesture::Confirm(_) => shortcut_of(Key::Enter, Modifiers::NONE),
                _ => None,
            };
            let resumes =
                self.driver.is_paused() && !matches!(gesture, Gesture::Key(..) | Gesture::Drag(_));
            let has_shortcut = |it: Control| shortcut.is_some() && it.shortcut == shortcut;
            let is_wanted = |it: Control| resumes && it.primary || has_shortcut(it);
            if (resumes || shortcut.is_some()) && self.activate(cx, &is_wanted) {
                continue;
            }
            // An earlier press in the same frame may have changed the board's size.
            let size = self.driver.geometry(cx).size;
            match gesture {
                Gesture::Press(pos) | Gesture::Confirm(Some(pos)) => {
                    self.driver.press(cx, Some(pos).filter(|&pos| size.contains(pos)));
                }
                Gesture::Drag(drag) => self.driver.drag(cx, drag),
                Gesture::PressRim => self.driver.press(cx, None),
                Gesture::Inspect(pos) if size.contains(pos) => self.driver.inspect(cx, pos),
                Gesture::Inspect(_) | Gesture::Confirm(None) | Gesture::Key(..) => {}
            }
        }
    }

    /// Does what the wanted control does; `false` if none is on offer.
    fn activate(&mut self, cx: &mut Cx, is_wanted: &dyn Fn(Control) -> bool) -> bool {
        let mut controls = self.driver.controls(cx).into_iter();
        let Some(control) = controls.find(|it| it.enabled && is_wanted(it.with(()))) else {
            return self.result.activate(cx, is_wanted);
        };
        let was_paused = self.driver.is_paused();
        self.driver.act(cx, control.action);
        self.last_hinted = None;
        if self.driver.is_paused() != was_paused {
            // The click that lifts the pause may be the first of two.
            self.input.cover();
        }
        cx.egui.request_repaint();
        true
    }

    fn show_board(&mut self, ui: &Ui, cx: &Cx, layout: &Layout) {
        let (geometry, is_paused) = (self.driver.geometry(cx), self.driver.is_paused());
        let hinted = self.driver.hinted();
        if let Some(pos) = hinted.filter(|_| hinted != self.last_hinted) {
            self.input.lead_to(pos);
            self.zoom.reveal(&self.zoomed(ui, layout), pos);
        }
        self.last_hinted = hinted;

        let (painter, lattice) = (&self.board_painter(ui, layout), self.zoomed(ui, layout));
        let canvas = &Canvas { painter, cx, lattice };
        // On a scene the ground lets light through, and a shadow would muddy it.
        if self.driver.backdrop(cx).is_none() {
            canvas.cast_shadow();
        }
        self.driver.paint(canvas, self.input.target(ui, &canvas.lattice, geometry.aim));
        let game = self.driver.subject().game.map(|game| cx.text.game(game));
        let name = say!(cx.text, "board", game = game.unwrap_or_default());
        let describe: &dyn Fn(Pos) -> String = &|pos| self.driver.describe(cx, pos);
        self.input.label(ui, &canvas.lattice, &name, (!is_paused).then_some(describe));
        if !is_paused {
            self.input.paint_cursor(ui, canvas, &|pos| self.driver.objection(&cx.text, pos));
        } else if self.driver.is_open(cx) {
            paint_pause(ui, canvas);
        }
    }

    /// Gives `true` if the player skips the teaching.
    fn show_cue(&mut self, ui: &Ui, cx: &Cx, layout: &Layout) -> bool {
        let is_in_sight = self.is_open(ui, cx) && !self.driver.is_paused();
        let Some(cue) = self.driver.cue().filter(|_| is_in_sight) else { return false };
        let aimed =
            self.input.aimed(ui).filter(|&pos| self.driver.objection(&cx.text, pos).is_none());
        let second_tap = aimed.and_then(|pos| cue.second_tap(pos));
        let cue = second_tap.as_ref().unwrap_or(cue);
        let in_panel = CardPlace { room: layout.toast_place(), edge: egui::Align::Max };
        let place = self.driver.card_place(ui, layout.stage).unwrap_or(in_panel);
        let detail = cue.cell().map(|pos| self.driver.describe(cx, pos));
        let (painter, lattice) = (&self.board_painter(ui, layout), self.zoomed(ui, layout));
        self.guide.show(ui, &Canvas { painter, cx, lattice }, cue, place, detail)
    }
}

impl<D: Driver> Screen for PlayScreen<D> {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.result.show_for_capture(ui, cx, &mut self.driver) {
            return;
        }
        // Input acts on the board as the player saw it, and everything is then drawn afresh.
        let area = TopBar::area_below(ui);
        self.driver.before_input(ui, cx, self.input.cursor(ui).is_some());
        self.read_input(ui, cx, area);
        self.driver.after_input(cx);
        let verdict = self.driver.verdict(cx);
        self.result.follow(cx, verdict, area);

        let (mut layout, mut from_menu) = (self.layout_with_controls(ui, cx, area), None);
        let (is_taught, mut skips) = (self.driver.cue().is_some(), false);
        let had_menu = !self.is_open(ui, cx);
        cx.alerts.toast_place = Some(layout.toast_place());
        self.driver.show_bar(ui, cx, &mut |ui, cx| {
            skips =
                is_taught && widgets::menu_item(ui, &cx.text.get("first-minute-stop"), "", false);
            from_menu = layout.show_overflow(ui, cx);
            self.zoom.show_menu_item(ui, &cx.text, &layout.lattice);
        });
        // The bar's menu may have dealt a board of another size, or one with no panel.
        if had_menu {
            layout = self.layout_with_controls(ui, cx, area);
        }
        let layout = &layout;
        if let Some(backdrop) = self.driver.backdrop(cx) {
            let (painter, window) = (ui.painter(), ui.ctx().content_rect());
            cx.art.backdrop(painter, backdrop, layout.backdrop_place(window), 0.0);
        }
        self.show_board(ui, cx, layout);
        let from_panel = self.result.show(ui, cx, layout, &mut self.driver);
        if skips || self.show_cue(ui, cx, layout) {
            self.driver.skip_teaching(cx);
            cx.egui.request_repaint();
        }
        if let Some(control) = from_menu.or(from_panel) {
            self.activate(cx, &|it| it.name == control.name);
            self.input.shield(ui);
            if !control.keeps_focus {
                ui.memory_mut(egui::Memory::stop_text_input);
            }
        }
        self.driver.end_frame(ui, cx);
    }

    fn name(&self) -> &'static str {
        std::any::type_name::<D>()
    }

    fn subject(&self) -> Subject {
        Subject { has_board: true, ..self.driver.subject() }
    }

    fn leave(&mut self, cx: &mut Cx) {
        self.driver.leave(cx);
        self.input.cover();
    }

    fn may_close(&mut self, _: &mut Cx) -> bool {
        self.driver.may_close()
    }

    fn receive(&mut self, reply: &Reply) {
        self.driver.receive(reply);
    }

    fn record(&self) -> Option<Record> {
        self.driver.record()
    }

    fn document(&self, format: Option<Format>) -> Option<Box<dyn Document>> {
        self.driver.document(format)
    }
}

fn paint_pause(ui: &Ui, canvas: &Canvas) {
    let (Cx { text, palette, .. }, frame) = (canvas.cx, canvas.lattice.in_sight);
    canvas.painter.rect_filled(frame, canvas.corner(), Color32::from_black_alpha(70));
    let width = frame.width().min(widgets::scaled(ui, 320.0)) - 16.0;
    let lay_out =
        |key, style| widgets::wrapped(ui, &text.get(key), style, width - 16.0, egui::Align::Center);
    let (title, note) = (lay_out("paused", Style::Title), lay_out("paused-note", Style::Small));
    let below = title.size().y + 6.0;
    let card = Rect::from_center_size(frame.center(), vec2(width, below + note.size().y + 48.0));
    canvas.painter.rect_filled(card, CARD_CORNER, palette.card);
    let top = card.center_top() + vec2(0.0, 24.0);
    ui.painter().galley(top, title, palette.text);
    ui.painter().galley(top + vec2(0.0, below), note, palette.quiet);
}
