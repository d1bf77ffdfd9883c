//! What the coach says: a threat by its name, a doubt before a losing move, and a word after the game.

use gridhall_core::Summary;
use gridhall_gomoku::{Threat, ThreatRow, View};
use gridhall_gomoku_teaching::Debrief;
use gridhall_play::prelude::*;

use crate::{GomokuUi, paint};

/// A move that loses at once, and waits for the player's word.
#[derive(Clone, Copy)]
pub struct Doubt {
    pub pos: Pos,
    /// Where the opponent would win. `None` if the move is itself a foul.
    win: Option<Pos>,
}

impl Doubt {
    pub fn of(view: &View, pos: Pos) -> Option<Self> {
        match view.position.foul(pos) {
            Some(_) => Some(Self { pos, win: None }),
            None => view.position.punishment(pos).map(|win| Self { pos, win: Some(win) }),
        }
    }

    pub fn note(self, text: &Text, view: &View) -> Note {
        let position = &view.position;
        let words = match (position.foul(self.pos), self.win) {
            (Some(foul), _) => paint::foul_words(text, foul),
            (None, win) => {
                let threat = win.and_then(|win| position.with_move(self.pos).threat_of(win));
                let threat = threat_name(text, threat.unwrap_or(Threat::Five));
                say!(
                    text,
                    "gomoku-coach-doubt-note",
                    stone = text.stone(position.to_move.other()),
                    threat = threat
                )
            }
        };
        Note { title: text.get("gomoku-coach-doubt"), text: words, tone: Tone::Warning }
    }

    pub fn paint(self, canvas: &Canvas, mover: Stone) {
        goban::paint_stone(canvas, self.pos, mover, Pose::REST.faded(0.6));
        match self.win {
            Some(win) => {
                goban::paint_stone(canvas, win, mover.other(), Pose::REST.faded(0.6));
                goban::paint_ring(canvas, win, ink::MARK);
                canvas.text(canvas.centre(win), "!", 0.6, ink::MARK);
            }
            None => paint::cross(canvas, self.pos, ink::MARK),
        }
    }
}

fn threat_name(text: &Text, threat: Threat) -> String {
    text.get(&format!("threat-{threat}"))
}

/// `None` if nothing has to be answered.
pub fn warning(text: &Text, rows: &[ThreatRow]) -> Option<Note> {
    let threat = Threat::of(rows)?;
    let advice = match threat {
        Threat::SplitThree | Threat::OpenThree => "gomoku-coach-against-three",
        Threat::Four => "gomoku-coach-against-four",
        Threat::DoubleThree => "gomoku-coach-against-threes",
        _ => "gomoku-coach-against-fours",
    };
    let title = say!(text, "gomoku-threat", threat = threat_name(text, threat));
    Some(Note { title, text: text.get(advice), tone: Tone::Warning })
}

pub fn debrief_words(text: &Text, Debrief { praise, advice, .. }: &Debrief) -> String {
    let words = |key: String, number| match number {
        0 => text.get(&key),
        _ => say!(text, "gomoku-coach-at-move", words = text.get(&key), number = number),
    };
    let praise = words(format!("praise-{}", praise.0), praise.1);
    say!(
        text,
        "gomoku-coach-debrief",
        praise = praise,
        advice = words(format!("advice-{}", advice.0), advice.1)
    )
}

impl GomokuUi {
    pub(crate) fn is_coached(&self, view: &View) -> bool {
        *self.coach.get() && view.setup.computer.is_some()
    }

    pub(crate) fn debrief(&self, view: &View) -> Option<(Summary, Debrief)> {
        (self.is_coached(view) && view.ending.is_some()).then(|| self.games().debrief.clone())?
    }
}
