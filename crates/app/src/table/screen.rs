//! One frame of a table.

use egui::{Align2, Color32, Rect, Response, Ui, vec2};
use gridhall_catalog::storage::Reply;
use gridhall_core::{Game, GameKind, Record, Snapshot, clean_name, limits};
use gridhall_text::say;
use serde_json::json;

use super::handle::Order;
use super::layout::Layout;
use super::{Board, Command, Control, Scene, Table, View, modes};
use crate::board::{BoardInput, Canvas};
use crate::context::Cx;
use crate::screen::{Go, Screen};
use crate::theme::{CARD_CORNER, SMALL_GAP, Style};
use crate::widgets::{self, Link, TopBar};
use crate::{Answer, Expected, Ticket};

const LINKS: [Link; 3] =
    [("scores", "", Go::Scores), ("help", "F1", Go::Help), ("settings", "", Go::Settings)];
const MORE: [Link; 3] = [
    ("statistics", "", Go::Statistics),
    ("save-file", "Ctrl+S", Go::Save),
    ("open-file", "Ctrl+O", Go::Open),
];

impl<B: Board> Screen for Table<B> {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let open = self.custom.is_none() && !egui::Popup::is_any_open(ui.ctx());
        self.run_clock(cx);
        let area = TopBar::area_below(ui);

        // Input acts on the board as the player saw it, and everything is then drawn afresh.
        let seen = self.handle.snapshot();
        let lattice = self.layout(area, &seen).lattice::<B>(ui, cx, &seen.view);
        self.input.takes_long_press = B::inspects(&seen.view);
        for gesture in self.input.read(ui, &lattice, B::AIM, open) {
            self.perform(cx, gesture);
        }
        if self.custom.is_none() {
            self.run_work(cx);
        }

        let snapshot = self.handle.snapshot();
        let layout = self.layout(area, &snapshot);
        let controls = self.panel(cx, &snapshot).controls;
        let from_menu = self.show_bar(ui, cx, &layout, &snapshot.view, &controls);

        let snapshot = self.handle.snapshot();
        self.board.update(cx, &snapshot);
        self.show_board(ui, cx, &layout, &snapshot);
        let from_panel = self.show_panel(ui, cx, &layout, &snapshot);
        let from_panel = from_panel.filter(|&command| !self.is_stray_double_click(ui, cx, command));
        if let Some(command) = from_menu.or(from_panel) {
            self.obey(cx, command);
            self.last_clicked = Some(command);
            // The keyboard goes back to the board, except from buttons that are pressed in runs.
            if !matches!(command, Command::Undo | Command::Redo | Command::GiveUp | Command::Draw) {
                ui.memory_mut(|memory| memory.stop_text_input());
            }
            self.input.shield(ui);
        }
        if let Some(setup) = modes::custom_dialog::<B>(ui, cx, &mut self.custom) {
            self.new_game(cx, setup);
        }

        let running = !snapshot.paused && !snapshot.summary.standing.is_over();
        let to_deadline = snapshot.deadline.map(|at| at - snapshot.summary.time);
        if let Some(wait) =
            B::next_tick(&snapshot).into_iter().chain(to_deadline).min().filter(|_| running)
        {
            cx.wake_after(wait as f64 / 1000.0);
        }
    }

    fn leave(&mut self, cx: &mut Cx) {
        self.hold(cx);
        self.drop_work(cx);
        self.input.cover();
    }

    fn lets_go(&mut self, _: &mut Cx) -> bool {
        self.handle.snapshot().summary.standing.is_over() || !self.board.cancel()
    }

    fn expects(&self) -> Option<Expected> {
        B::EXPECTS
    }

    fn hear(&mut self, reply: &Reply) {
        self.board.hear(reply);
        if let Reply::Table(game, table) = reply
            && *game == B::Game::KIND
            && table.setup == json!(self.handle.setup())
        {
            self.rivals = Some(table.clone());
        }
    }

    fn take_answer(&mut self, ticket: Ticket, answer: &Answer) {
        if let Some(work) = self.work.as_mut().filter(|work| work.ticket == ticket) {
            work.answer = Some(answer.clone());
        }
    }

    fn game(&self) -> Option<GameKind> {
        Some(B::Game::KIND)
    }

    fn resumes(&self) -> Option<(GameKind, u64)> {
        Some((B::Game::KIND, self.handle.seed()))
    }

    fn record(&self) -> Option<Record> {
        Some(self.handle.record())
    }
}

impl<B: Board> Table<B> {
    fn layout(&self, area: Rect, snapshot: &Snapshot<View<B>>) -> Layout {
        Layout::new(area, self.place(&snapshot.summary).is_some())
    }

    /// The first half of a double click may have put another button under the pointer, and it must not
    /// give up a game and confirm that too.
    fn is_stray_double_click(&self, ui: &Ui, cx: &Cx, command: Command) -> bool {
        let click =
            ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_click()));
        (self.last_clicked != Some(command) || command == Command::GiveUp)
            && click.is_some_and(|pos| self.input.is_shielded(pos, cx.now))
    }

    /// Gives the command that was chosen from the menu.
    fn show_bar(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        layout: &Layout,
        view: &View<B>,
        controls: &[Control],
    ) -> Option<Command> {
        let bar = TopBar {
            back: Some(if cx.is_on_hall { "hall" } else { "back" }),
            title: &cx.text.game(B::Game::KIND),
            links: &[B::LINKS, &LINKS].concat(),
            more: &[&MORE, B::MORE].concat(),
        };
        let (mut choice, mut command) = (None, None);
        let pill = |ui: &mut Ui, cx: &mut Cx| {
            let setup = B::setup_now(view).unwrap_or(self.handle.setup());
            choice = modes::pill::<B>(ui, cx, &self.handle.name(&cx.text), setup)
        };
        bar.show_with_menu(ui, cx, pill, |ui, cx| command = layout.show_overflow(ui, cx, controls));
        match choice {
            Some(modes::Choice::Start(setup)) => self.new_game(cx, setup),
            Some(modes::Choice::Customise(setup)) => {
                self.hold(cx);
                self.drop_work(cx);
                self.custom = Some(modes::Draft::new(setup));
            }
            Some(modes::Choice::Visit(page)) => cx.go(page),
            None => {}
        }
        command
    }

    fn show_board(&mut self, ui: &Ui, cx: &Cx, layout: &Layout, snapshot: &Snapshot<View<B>>) {
        let lattice = layout.lattice::<B>(ui, cx, &snapshot.view);
        let canvas = &Canvas { painter: ui.painter(), cx, lattice };
        let playing = !snapshot.summary.standing.is_over();
        let target = self.input.target(ui, &lattice, B::AIM).filter(|_| playing);
        show_board(ui, canvas, &mut self.board, &self.input, &Scene { snapshot, target });
        self.celebration.paint(canvas);
    }

    fn show_panel(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        layout: &Layout,
        snapshot: &Snapshot<View<B>>,
    ) -> Option<Command> {
        let panel = self.panel(cx, snapshot);
        let mut name = cx.settings.player.clone();
        let place =
            self.place(&snapshot.summary).map(|place| match (place, snapshot.summary.assisted) {
                (1, false) => cx.text.get("place-first"),
                (_, false) => say!(cx.text, "place", place = place),
                (_, true) => say!(cx.text, "place-assisted", place = place),
            });
        let mut field = None;
        let mut entry = |ui: &mut Ui| {
            ui.add_space(SMALL_GAP / 2.0);
            widgets::line(
                ui,
                place.as_deref().unwrap_or_default(),
                Style::SmallStrong,
                cx.palette.good,
            );
            ui.add_space(SMALL_GAP / 2.0);
            field = Some(widgets::text_field(
                ui,
                &cx.text.get("your-name"),
                &mut name,
                limits::NAME_CHARS,
            ));
        };
        let entry = place.is_some().then_some(&mut entry as &mut dyn FnMut(&mut Ui));
        let command = layout.show_panel(ui, cx, &panel, entry);
        if let Some(field) = field {
            self.take_name(cx, &field, clean_name(&name));
        }
        command
    }

    fn take_name(&mut self, cx: &mut Cx, field: &Response, name: String) {
        // The click that ended the game would take the focus away again when it is let go.
        let clicking =
            cx.egui.input(|input| input.pointer.any_down() || input.pointer.any_released());
        // On a phone, the focus would bring up a keyboard over the result.
        self.wants_name &= !cx.egui.input(egui::InputState::has_touch_screen);
        if !clicking && std::mem::take(&mut self.wants_name) {
            field.request_focus();
            cx.egui.request_repaint();
        }
        if field.lost_focus() && !name.is_empty() {
            cx.toast(say!(cx.text, "name-saved", name = &name));
        }
        if field.changed() {
            cx.settings.player.clone_from(&name);
            self.order(cx, Order::Rename(name));
        }
    }
}

/// A board with its pieces, its names for screen readers, and the keyboard's cursor.
pub fn show_board<B: Board>(
    ui: &Ui,
    canvas: &Canvas,
    board: &mut B,
    input: &BoardInput,
    scene: &Scene<B>,
) {
    let (cx, snapshot) = (canvas.cx, scene.snapshot);
    canvas.cast_shadow();
    B::paint_ground(canvas);
    let name = say!(cx.text, "board", game = cx.text.game(B::Game::KIND));
    let cell_name = |pos| board.describe(cx, &snapshot.view, pos);
    input.label(ui, &canvas.lattice, &name, (!snapshot.paused).then_some(cell_name));
    if snapshot.paused {
        return paint_pause(ui, canvas);
    }
    board.paint_pieces(canvas, scene);
    input.paint_cursor(ui, canvas);
}

fn paint_pause(ui: &Ui, canvas: &Canvas) {
    let (text, frame) = (&canvas.cx.text, canvas.lattice.frame);
    canvas.painter.rect_filled(frame, canvas.corner(), Color32::from_black_alpha(70));
    let card = Rect::from_center_size(frame.center(), vec2(frame.width().min(320.0) - 16.0, 104.0));
    canvas.painter.rect_filled(card, CARD_CORNER, canvas.cx.palette.card);
    let (upper, lower) = card.shrink(SMALL_GAP).split_top_bottom_at_fraction(0.54);
    widgets::paint_line(
        ui,
        upper,
        Align2::CENTER_BOTTOM,
        &text.get("paused"),
        Style::Title,
        canvas.cx.palette.text,
    );
    let lower = lower.translate(vec2(0.0, 6.0));
    widgets::paint_line(
        ui,
        lower,
        Align2::CENTER_TOP,
        &text.get("paused-note"),
        Style::Small,
        canvas.cx.palette.quiet,
    );
}
