//! What any study shows beside its board and above it.

use gridhall_core::printable;
use gridhall_play::panel::Spacing;
use gridhall_play::prelude::*;

use crate::listing::{joined, outcome_words, study_name};
use crate::{Command, LibraryPage, OpenStudy, variations};

/// No more of a comment is shown.
const COMMENT_CHARS: usize = 10_000;
/// The menu lists so many games on either side of the one that is open.
const NEIGHBOURS: usize = 60;

impl OpenStudy {
    /// Such as "Move 7 of 40".
    pub fn place_words(&self, text: &Text) -> String {
        let is_move = |&&id: &&_| self.tree()[id].play.is_some();
        let step = self.so_far().filter(|node| node.play.is_some()).count();
        let line = if self.cursor.is_in_game() { self.cursor.game() } else { self.cursor.nodes() };
        match step {
            _ if self.cursor.has_game() && !self.cursor.is_in_game() => text.get("study-trying"),
            0 => text.get("study-start"),
            _ => say!(text, "study-step", step = step, last = line.iter().filter(is_move).count()),
        }
    }

    /// Where one is with its `state`, up to `rows` rows of the tree, and the comment.
    pub fn show_moves(
        &self,
        ui: &mut Ui,
        cx: &mut Cx,
        layout: &Layout,
        state: &str,
        rows: usize,
    ) -> Option<Command> {
        let (spacing, outline, mut command) = (layout.spacing(), cx.palette.outline(), None);
        // A strip has room for this only where the study opens.
        if !layout.compact || [0, self.cursor.last_place()].contains(&self.cursor.place()) {
            self.show_encoding(ui, cx);
        }
        let (cx, mut comment) = (&*cx, self.comment());
        let room = match spacing {
            _ if layout.compact => 2,
            Spacing::Scarce => rows * 3 / 4,
            _ => rows,
        };
        spacing.card(ui, outline, |ui| {
            ui.horizontal_wrapped(|ui| {
                paragraph(ui, &self.place_words(&cx.text), Style::Strong, cx.palette.text);
                ui.add_space(SMALL_GAP);
                announce(&paragraph(ui, state, Style::Small, cx.palette.quiet));
            });
            ui.add_space(4.0);
            // In a strip, the tree would push it out of sight.
            comment.take_if(|_| layout.compact).iter().for_each(|it| show_comment(ui, cx, it));
            let rows = self.tree().line_ends().take(room).count();
            command = variations::show(ui, cx, self, rows).map(Command::Node);
        });
        comment.iter().for_each(|it| show_comment(ui, cx, it));
        command
    }

    /// The tools, while one is in use.
    pub fn show_tool_card(&self, ui: &mut Ui, cx: &Cx, layout: &Layout) -> Option<Command> {
        let (tool, mut command) = (self.tool?, None);
        layout
            .spacing()
            .card(ui, cx.palette.outline(), |ui| command = self.show_tools(ui, cx, tool));
        command
    }

    /// The file comes back as a new study.
    fn show_encoding(&self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(origin) = self.origin {
            crate::import::show_encoding(ui, cx, origin, self.library(), self.key().collection);
        }
    }

    fn comment(&self) -> Option<String> {
        let comment = self.node().comment()?;
        let mut start: String = comment.trim().chars().take(COMMENT_CHARS).collect();
        start.extend((start.len() < comment.trim().len()).then_some('…'));
        let rows = start.lines().map(|row| printable(&row.replace('\t', " "), usize::MAX));
        Some(rows.collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty())
    }

    pub fn library_link(&self) -> MenuLink {
        ("studies", "", LibraryPage::new(self.game.clone()).route())
    }

    /// Its own name, or else its file's.
    pub fn name(&self, text: &Text) -> String {
        let library = self.library().get();
        match (study_name(text, self.study()), library.collection(self.key().collection)) {
            (name, Some(file)) if name.is_empty() && file.entries.len() == 1 => file.name.clone(),
            (name, _) => name,
        }
    }

    /// Such as "Game 2 of 9", and empty for a study that came alone.
    pub fn number_words(&self, text: &Text, index: usize) -> String {
        match self
            .library()
            .get()
            .collection(self.key().collection)
            .map_or(0, |it| it.entries.len())
        {
            ..=1 => String::new(),
            count => say!(text, "study-game", number = index + 1, count = count),
        }
    }

    /// The menu items that lead to the collection's other studies.
    pub fn show_neighbours(&self, ui: &mut Ui, text: &Text) -> Option<Command> {
        let (library, here, mut command) = (self.library().get(), self.key().index, None);
        let entries =
            &library.collection(self.key().collection).filter(|it| it.entries.len() > 1)?.entries;
        for (index, entry) in
            entries.iter().enumerate().take(here + NEIGHBOURS).skip(here.saturating_sub(NEIGHBOURS))
        {
            let name = joined([self.number_words(text, index), study_name(text, &entry.study)]);
            let note = entry.outcome.map(|it| outcome_words(text, it)).unwrap_or_default();
            if widgets::menu_item(ui, &name, &note, index == here) && index != here {
                command = Some(Command::Game(index));
            }
        }
        command
    }
}

fn show_comment(ui: &mut Ui, cx: &Cx, comment: &str) {
    let frame = widgets::card_frame(ui).inner_margin(egui::Margin::symmetric(12, 8));
    let tint = if ui.visuals().dark_mode { 0.07 } else { 0.14 };
    widgets::framed(ui, frame.fill(cx.palette.card.lerp_to_gamma(ink::HIGHLIGHT, tint)), |ui| {
        announce(&paragraph(ui, comment, Style::Small, cx.palette.text));
    });
    ui.add_space(SMALL_GAP);
}
