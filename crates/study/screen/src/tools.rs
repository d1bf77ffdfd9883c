//! Putting marks, letters and set-up stones on the board.

use gridhall_play::prelude::*;
use gridhall_tree::{Action, Mark, Note, Point};

use crate::{Command, OpenStudy};

/// What a press on the board puts down, or takes up if it is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Letter,
    Mark(Mark),
    Stone(Stone),
}

impl Tool {
    pub(crate) const ALL: [Self; 7] = [
        Self::Letter,
        Self::Mark(Mark::Triangle),
        Self::Mark(Mark::Square),
        Self::Mark(Mark::Circle),
        Self::Mark(Mark::Cross),
        Self::Stone(Stone::Black),
        Self::Stone(Stone::White),
    ];

    fn name(self, text: &Text) -> String {
        text.get(match self {
            Self::Letter => "tool-letter",
            Self::Mark(Mark::Triangle) => "tool-triangle",
            Self::Mark(Mark::Square) => "tool-square",
            Self::Mark(Mark::Circle) => "tool-circle",
            Self::Mark(Mark::Cross) => "tool-cross",
            Self::Stone(Stone::Black) => "tool-black",
            Self::Stone(Stone::White) => "tool-white",
        })
    }
}

impl OpenStudy {
    /// While it has one, a press is no move.
    pub const fn has_tool(&self) -> bool {
        self.tool.is_some()
    }

    /// `there` is the stone on the point.
    pub fn use_tool(&mut self, cx: &mut Cx, pos: Pos, there: Option<Stone>) {
        let (Some(tool), Some(at), node) =
            (self.tool, Point::on(self.tree().size(), pos), self.node())
        else {
            return;
        };
        match tool {
            Tool::Letter => {
                let is_free = |letter: &String| node.labels().all(|label| label.1 != letter);
                let next = ('A'..='Z').map(String::from).find(is_free);
                let next = next.filter(|_| node.labels().all(|label| label.0 != at));
                self.edit(cx, Action::Label(at, next.unwrap_or_default()));
            }
            Tool::Mark(mark) => {
                let is_same = |note: &Note| matches!(*note, Note::Mark(it, area) if it == mark && area.points().any(|it| it == at));
                let is_there = node.notes.iter().any(is_same);
                self.edit(cx, Action::Mark(at, (!is_there).then_some(mark)));
            }
            Tool::Stone(stone) => {
                // Moves that follow must not find their points taken, so the stones get a node of their own.
                let (tree, id) = (self.tree(), self.cursor.id());
                let needs_node = node.play.is_some() || tree.first_child(id).is_some();
                let mut way = if needs_node { self.way_to_branch() } else { tree.way_to(id) };
                way.extend(needs_node.then(|| tree.new_step(id, None)));
                self.edit_at(
                    cx,
                    way,
                    Action::Set(at, Some(stone).filter(|_| there != Some(stone))),
                );
            }
        }
        cx.play(Sound::Select);
    }

    pub(crate) fn show_tools(&self, ui: &mut Ui, cx: &Cx, mut tool: Tool) -> Option<Command> {
        let is_chosen = choice(ui, &mut tool, &Tool::ALL.map(|it| (it, it.name(&cx.text))));
        ui.add_space(SMALL_GAP);
        paragraph(ui, &cx.text.get("tool-note"), Style::Small, cx.palette.quiet);
        ui.add_space(SMALL_GAP);
        let is_done = Button::new(&cx.text.get("tool-done")).primary(true).fill(ui).clicked();
        (is_chosen || is_done).then_some(Command::Tool(Some(tool).filter(|_| !is_done)))
    }
}
