//! Writing a comment or a game's details, and the questions before much is deleted.

use gridhall_formats::limits::NAME_CHARS;
use gridhall_formats::{Info, Study};
use gridhall_play::prelude::*;
use gridhall_play::{Closing, confirm, dialog};
use gridhall_tree::{Action, Node};

use crate::OpenStudy;

/// A comment that came longer may stay so.
const COMMENT_CHARS: usize = 20_000;
/// Each with its name in SGF.
const DETAILS: [(&str, &str); 5] = [
    ("GN", "details-title"),
    ("PB", "details-black"),
    ("PW", "details-white"),
    ("EV", "details-event"),
    ("DT", "details-date"),
];
const RESULTS: [(&str, &str); 4] = [
    ("", "details-no-result"),
    ("B+", "outcome-black"),
    ("W+", "outcome-white"),
    ("0", "outcome-draw"),
];

#[derive(Clone)]
pub enum Dialog {
    Comment { old: String, text: String, has_focus: bool },
    Details { texts: [String; 5], result: String },
    Remove { moves: usize },
    Delete,
}

impl Dialog {
    pub fn comment(node: &Node) -> Self {
        let text = node.comment().unwrap_or_default();
        Self::Comment { old: text.clone(), text, has_focus: false }
    }

    pub fn details(study: &Study) -> Self {
        Self::Details {
            texts: DETAILS.map(|(name, _)| study.text(&[name])),
            result: study.text(&["RE"]),
        }
    }

    fn show(&mut self, ui: &Ui, cx: &Cx) -> Option<Closing> {
        match self {
            Self::Comment { old, text, has_focus } => {
                let (hint, most_chars) =
                    (cx.text.get("study-comment-hint"), old.len() + COMMENT_CHARS);
                dialog(ui, cx, ["study-comment", "study-save"], 460.0, |ui| {
                    let field = widgets::text_area(ui, &hint, text, most_chars);
                    *has_focus |= field.has_focus();
                    if !*has_focus {
                        field.request_focus();
                    }
                })
            }
            Self::Details { texts, result } => {
                dialog(ui, cx, ["details", "study-save"], 460.0, |ui| {
                    for ((_, label), text) in DETAILS.iter().zip(texts) {
                        widgets::text_field(ui, &cx.text.get(label), text, NAME_CHARS);
                        ui.add_space(SMALL_GAP);
                    }
                    let info = Info { result: result.clone(), ..Info::default() };
                    let mut chosen = match info.winner() {
                        Some(Stone::Black) => "B+",
                        Some(Stone::White) => "W+",
                        None if info.is_drawn() => "0",
                        None => "",
                    };
                    if choice(
                        ui,
                        &mut chosen,
                        &RESULTS.map(|(value, label)| (value, cx.text.get(label))),
                    ) {
                        *result = chosen.into();
                    }
                })
            }
            Self::Remove { moves } => {
                let note = say!(cx.text, "study-remove-note", count = *moves);
                let body = |ui: &mut Ui| drop(paragraph(ui, &note, Style::Body, cx.palette.quiet));
                let closing = dialog(ui, cx, ["study-remove-ask", "delete"], 300.0, body)?;
                Some(if closing == Closing::Yes { closing } else { Closing::Cancel })
            }
            Self::Delete => confirm(ui, cx, "studies-delete-ask", "delete")
                .map(|it| if it { Closing::Yes } else { Closing::Cancel }),
        }
    }
}

impl OpenStudy {
    pub const fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// For the start of each frame, so that a dialog gets the keys before the board's buttons do. Gives
    /// whether the study or the library may have changed.
    pub fn begin_frame(&mut self, ui: &Ui, cx: &mut Cx) -> bool {
        self.library().load_on(cx);
        let has_changed = self.catch_up();
        self.tell_of_edits(cx);
        let closing = self.dialog.as_mut().and_then(|dialog| dialog.show(ui, cx));
        // What was typed is lost only by Cancel.
        match self
            .dialog
            .take_if(|_| closing.is_some())
            .filter(|_| closing != Some(Closing::Cancel))
        {
            Some(Dialog::Comment { old, text, .. }) => {
                self.edit(cx, Action::Comment { old, new: text.trim_end().into() })
            }
            Some(Dialog::Details { texts, result }) => {
                let all = DETAILS.iter().map(|it| it.0).zip(texts).chain([("RE", result)]);
                let changed = all.filter(|(name, text)| self.study().text(&[name]) != text.trim());
                let changed =
                    changed.map(|(name, text)| (name.into(), text.trim().into())).collect();
                self.set_properties(cx, changed);
            }
            Some(Dialog::Remove { .. }) => self.remove(cx),
            Some(Dialog::Delete) => {
                self.library().change(cx, |library| library.remove(self.key().collection));
                cx.go(Route::Back);
            }
            None => return has_changed,
        }
        true
    }
}
