//! Gomoku's set-ups and results in words.

use gridhall_gomoku::{Gomoku, OpeningRule, Rule, Setup, View};
use gridhall_play::prelude::*;

use crate::{GomokuUi, custom, opening_steps, opponents};

impl Modes for GomokuUi {
    type Game = Gomoku;

    const MESSAGES: Messages = messages!("badges", "first-minute", "learning", "openings", "study");

    fn setup_details(text: &Text, setup: &Setup) -> String {
        let (size, rule) = (setup.size, text.get(&format!("gomoku-{}", setup.rule)));
        let has_colour = setup.computer.is_some() && !setup.opening.has_swap();
        let stone = text.stone(setup.first_seat);
        let mut parts = vec![match has_colour {
            true => say!(text, "gomoku-details-as", size = size, stone = stone),
            false => say!(text, "gomoku-details", size = size, rule = &rule),
        }];
        parts.extend((has_colour && setup.rule != Rule::Freestyle).then_some(rule));
        parts.extend(
            (setup.opening != OpeningRule::Free)
                .then(|| opening_steps::rule_name(text, setup.opening)),
        );
        parts.extend(setup.clock.map(|clock| format!("{}+{}", clock.minutes, clock.increment)));
        parts.join(" · ")
    }

    fn setup_name(text: &Text, setup: &Setup) -> String {
        match setup.computer {
            Some(level @ ..1) => {
                say!(text, "gomoku-against-starter", level = opponents::place_of(level) + 1)
            }
            Some(level) => say!(text, "gomoku-against-level", level = level),
            None => text.get("gomoku-two-players"),
        }
    }

    fn result(text: &Text, setup: &Setup, standing: &Standing) -> String {
        let Some(Outcome::Won(seat)) = standing.outcome else { return text.result(standing) };
        match setup.computer {
            Some(_) if seat == Seat::FIRST => text.get("result-you-won"),
            Some(_) => text.get("result-computer-won"),
            None if setup.opening.has_swap() => say!(text, "result-duel", seat = seat.0 + 1),
            None => say!(text, "result-side-won", stone = text.stone(setup.stone_of(seat))),
        }
    }

    fn modes() -> Vec<Setup> {
        let [computer, two_players] = [0, 1].map(|preset| Gomoku::PRESETS[preset].1);
        vec![computer, Setup { computer: computer.computer, ..Setup::TOURNAMENT }, two_players]
    }

    /// The opponent is chosen above the modes.
    fn varied(mode: &Setup, current: &Setup) -> Setup {
        Setup { computer: mode.computer.and(current.computer.or(mode.computer)), ..*mode }
    }

    fn mode_name(text: &Text, mode: &Setup) -> String {
        text.get(match mode.computer {
            Some(_) if mode.opening.has_offers() => "gomoku-tournament",
            Some(_) => "gomoku-plain",
            None => "gomoku-two-players",
        })
    }

    fn mode_note(text: &Text, setup: &Setup) -> String {
        match setup.opening {
            OpeningRule::Free => text.get(&format!("gomoku-{}", setup.rule)),
            rule => opening_steps::rule_name(text, rule),
        }
    }

    /// Where there is a swap, a set-up's colour tells who opens, and that does not change.
    fn setup_now(view: &View) -> Option<&Setup> {
        (!view.setup.opening.has_swap()).then_some(&view.setup)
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
