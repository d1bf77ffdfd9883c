//! Gomoku's set-ups and results in words.

use gridhall_gomoku::{Gomoku, Rule, Setup, View};
use gridhall_play::prelude::*;

use crate::{GomokuUi, custom};

impl Modes for GomokuUi {
    type Game = Gomoku;

    const MESSAGES: Messages = messages!("badges", "first-minute", "study");

    fn setup_details(text: &Text, setup: &Setup) -> String {
        let (size, rule) = (setup.size, text.get(&format!("gomoku-{}", setup.rule)));
        let has_colour = setup.computer.is_some() && !setup.swap2;
        let stone = text.stone(setup.first_seat);
        let mut parts = vec![match has_colour {
            true => say!(text, "gomoku-details-as", size = size, stone = stone),
            false => say!(text, "gomoku-details", size = size, rule = &rule),
        }];
        parts.extend((has_colour && setup.rule != Rule::Freestyle).then_some(rule));
        parts.extend(setup.swap2.then(|| text.get("gomoku-swap2")));
        parts.extend(setup.clock.map(|clock| format!("{}+{}", clock.minutes, clock.increment)));
        parts.join(" · ")
    }

    fn setup_name(text: &Text, setup: &Setup) -> String {
        match setup.computer {
            Some(level) => say!(text, "gomoku-against-level", level = level),
            None => text.get("gomoku-two-players"),
        }
    }

    fn result(text: &Text, setup: &Setup, standing: &Standing) -> String {
        let Some(Outcome::Won(seat)) = standing.outcome else { return text.result(standing) };
        match setup.computer {
            Some(_) if seat == Seat::FIRST => text.get("result-you-won"),
            Some(_) => text.get("result-computer-won"),
            None if setup.swap2 => say!(text, "result-duel", seat = seat.0 + 1),
            None => say!(text, "result-side-won", stone = text.stone(setup.stone_of(seat))),
        }
    }

    fn modes() -> Vec<Setup> {
        let opponents = Setup::LEVELS.map(Some).chain([None]);
        opponents.map(|computer| Setup { computer, ..Gomoku::PRESETS[0].1 }).collect()
    }

    fn mode_note(text: &Text, setup: &Setup) -> String {
        match setup.computer {
            Some(level) => text.get(&format!("gomoku-level-{level}")),
            None => text.get(&format!("gomoku-{}", setup.rule)),
        }
    }

    /// In Swap2 a set-up's colour tells who opens, and that does not change.
    fn setup_now(view: &View) -> Option<&Setup> {
        (!view.setup.swap2).then_some(&view.setup)
    }

    fn custom(current: &Setup) -> Option<Setup> {
        Some(*current)
    }

    fn edit_custom(ui: &mut Ui, text: &Text, setup: &mut Setup) {
        custom::edit(ui, text, setup);
    }
}

/// A win in so many moves, or a loss if they are negative.
pub fn forced_result(text: &Text, moves: i32) -> String {
    match moves {
        1.. => say!(text, "gomoku-wins-in", moves = moves),
        _ => say!(text, "gomoku-loses-in", moves = -moves),
    }
}
