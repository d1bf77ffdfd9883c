//! The study board of Go: a tree of variations, with captures.

use gridhall_core::{Grid, Stones};
use gridhall_formats::study::Kind;
use gridhall_formats::{Info, Skip, Study};
use gridhall_memory::{Memory, Shape, go};
use gridhall_play::panel::Needs;
use gridhall_play::prelude::*;
use gridhall_study::{Command, OpenStudy, SharedLibrary, StudyDocument, StudyGame, joined};

use crate::board::{GO_LETTERS, describe_point};
use crate::{MemoryUi, whole_games};

const MORE: [MenuLink; 4] = [
    ("save-file", "Ctrl+S", Route::Save),
    ("copy-game", "Ctrl+C", Route::Copy),
    ("paste-game", "Ctrl+V", Route::Paste),
    ("open-file", "Ctrl+O", Route::OpenFile),
];

impl StudyGame for MemoryUi {
    fn library(&self) -> &SharedLibrary {
        &self.studies
    }

    fn blank(&self) -> Study {
        Study::new(Kind::Go, Size::square(19), &Info::default())
    }

    fn objection(&self, text: &Text, study: &Study) -> Option<String> {
        let Size { rows, cols } = study.tree.size();
        (rows != cols || !Shape::SIZES.contains(&rows)).then(|| Skip::OddBoard.describe(text))
    }

    fn study_board(&self, open: OpenStudy) -> Box<dyn Screen> {
        Box::new(PlayScreen::new(StudyBoard { memory: self.clone(), boards: boards(&open), open }))
    }
}

struct StudyBoard {
    memory: MemoryUi,
    open: OpenStudy,
    /// The stones before the last node, and after it.
    boards: [Stones; 2],
}

fn boards(open: &OpenStudy) -> [Stones; 2] {
    let mut boards = [(); 2].map(|()| Grid::filled(open.tree().size(), None));
    for node in open.so_far() {
        let [before, board] = &mut boards;
        before.clone_from(board);
        for (stone, area) in node.setup() {
            area.positions().for_each(|pos| board[pos] = stone);
        }
        if let Some((at, stone)) = node.play.and_then(|play| Some((play.at?, play.stone))) {
            go::play(board, at.pos(), stone);
        }
    }
    boards
}

impl StudyBoard {
    const fn stones(&self) -> &Stones {
        &self.boards[1]
    }

    fn to_move(&self) -> Stone {
        self.open.to_move().unwrap_or(Stone::Black)
    }

    fn state(&self, text: &Text) -> String {
        let pass = self.open.node().play.filter(|play| play.at.is_none());
        let pass = pass.map(|play| say!(text, "go-passed", stone = text.stone(play.stone)));
        joined(pass.into_iter().chain([say!(
            text,
            "go-to-move",
            stone = text.stone(self.to_move())
        )]))
    }
}

impl Driver for StudyBoard {
    type Action = Command;

    fn subject(&self) -> Subject {
        self.open.subject()
    }

    fn geometry(&self, cx: &Cx) -> Geometry {
        Geometry {
            view: self.open.view,
            ..Geometry::new(self.stones().size(), goban::rim(cx), Aim::Within(0.45))
        }
    }

    fn panel_needs(&self) -> Needs {
        Needs::Room
    }

    fn describe(&self, cx: &Cx, pos: Pos) -> String {
        describe_point(
            &cx.text,
            self.stones().size(),
            pos,
            &goban::describe(&cx.text, self.stones().piece(pos)),
        )
    }

    fn paint(&mut self, canvas: &Canvas, target: Option<Pos>) {
        goban::paint_board(canvas);
        goban::paint_coordinates(canvas, GO_LETTERS);
        self.stones()
            .pieces()
            .for_each(|(pos, stone)| goban::paint_stone(canvas, pos, stone, Pose::REST));
        if let Some(last) = self.open.node().play.and_then(|play| play.at) {
            goban::paint_ring(canvas, last.pos(), ink::MARK);
        }
        if let Some(pos) = target.filter(|&pos| self.stones().is_free(pos) && !self.open.has_tool())
        {
            goban::paint_stone(canvas, pos, self.to_move(), Pose::REST.faded(0.5));
        }
        self.open.paint_notes(canvas, self.stones(), self.to_move(), &[]);
    }

    fn objection(&self, text: &Text, cell: Pos) -> Option<String> {
        let mut after = self.stones().clone();
        go::play(&mut after, cell, self.to_move());
        let is_retaking = self.open.node().play.is_some() && after == self.boards[0];
        Some(text.get(match after.piece(cell) {
            _ if self.open.has_tool() => return None,
            _ if !self.stones().is_free(cell) => "point-taken",
            None => "go-suicide",
            Some(_) if is_retaking => "go-ko",
            Some(_) => return None,
        }))
    }

    fn press(&mut self, cx: &mut Cx, cell: Option<Pos>) {
        let Some(pos) = cell else { return };
        match self.objection(&cx.text, pos) {
            _ if self.open.has_tool() => self.open.use_tool(cx, pos, self.stones().piece(pos)),
            Some(cause) if self.stones().is_free(pos) => cx.toast(cause),
            Some(_) => {}
            None => {
                self.open.play(cx, self.to_move(), Some(pos));
                cx.play(Sound::Place);
            }
        }
        self.boards = boards(&self.open);
    }

    fn scroll(&mut self, cx: &mut Cx, notches: isize) {
        self.act(cx, self.open.step_by(notches));
    }

    fn controls(&self, _: &Cx) -> Vec<Control<Command>> {
        let ways = [self.open.way_back()].into_iter().chain(self.open.next_game());
        ways.chain(self.open.controls()).collect()
    }

    fn act(&mut self, cx: &mut Cx, command: Command) {
        self.open.obey(cx, command, self.to_move());
        self.boards = boards(&self.open);
    }

    fn show_bar(&mut self, ui: &mut Ui, cx: &mut Cx, overflow: BarItems) {
        let (title, links, mut command) =
            (&cx.text.get("go-study"), &[self.open.library_link()], None);
        let beside = &mut |ui: &mut Ui, cx: &mut Cx| match self
            .open
            .number_words(&cx.text, self.open.key().index)
        {
            number if number.is_empty() => TopBar::remark(ui, &self.open.name(&cx.text)),
            number => {
                let button = TopBar::show_pill(ui, Button::pill(&number));
                widgets::menu(ui, &button, 460.0, |ui| {
                    command = self.open.show_neighbours(ui, &cx.text)
                });
            }
        };
        let items = &mut |ui: &mut Ui, cx: &mut Cx| {
            if widgets::menu_item(ui, &cx.text.get("kifu-learn"), "", false) {
                let game = whole_games::of_study(&self.open.name(&cx.text), self.open.study());
                self.memory.learn_by_heart(cx, game);
            }
            overflow(ui, cx);
        };
        TopBar { back: Some("back"), title, links, more: &MORE }
            .show_with_menu(ui, cx, beside, items);
        command.into_iter().for_each(|command| self.act(cx, command));
    }

    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout) -> Option<Control> {
        let (rows, state, mut command) = (1 + layout.rows(), self.state(&cx.text), None);
        widgets::scroll_beside(&mut layout.above(ui, rows), widgets::scroll_area(), |ui| {
            let tool = self.open.show_tool_card(ui, cx, layout);
            command = self.open.show_moves(ui, cx, layout, &state, 5).or(tool);
        });
        self.open
            .show_steps(ui, cx, layout, rows)
            .or(command)
            .into_iter()
            .for_each(|it| self.act(cx, it));
        layout.show_buttons(ui, cx)
    }

    fn before_input(&mut self, ui: &Ui, cx: &mut Cx, has_cursor: bool) {
        if self.open.begin_frame(ui, cx) {
            self.boards = boards(&self.open);
        }
        self.open.read_step_keys(ui, has_cursor).into_iter().for_each(|step| self.act(cx, step));
    }

    fn is_open(&self, _: &Cx) -> bool {
        !self.open.has_dialog()
    }

    fn may_close(&mut self) -> bool {
        self.open.may_close()
    }

    fn receive(&mut self, reply: &Reply) {
        self.open.receive(reply);
    }

    fn document(&self, _: Option<Format>) -> Option<Box<dyn Document>> {
        Some(Box::new(StudyDocument {
            game: Memory::KIND,
            studies: vec![self.open.study().clone()],
            line: None,
        }))
    }
}
