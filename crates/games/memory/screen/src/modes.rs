//! Memory Go's set-ups in words.

use gridhall_memory::{Drill, Exercise, MISS_PENALTY, Memory, Scatter, SequenceSetup, Setup};
use gridhall_play::game::usual_setup_name;
use gridhall_play::prelude::*;

use crate::{MemoryUi, custom};

impl Modes for MemoryUi {
    type Game = Memory;

    const MESSAGES: Messages =
        messages!("badges", "class", "decks", "first-minute", "problems", "whole-games");

    fn setup_details(text: &Text, setup: &Setup) -> String {
        let stones = |&Scatter { size, stones, study_seconds }| match setup.is_untimed() {
            true => say!(text, "memory-untimed-details", size = size, stones = stones),
            false => {
                say!(text, "memory-details", size = size, stones = stones, seconds = study_seconds)
            }
        };
        let (mode, details) = match setup.round() {
            Setup::Find(scatter) => return stones(scatter),
            Setup::Flash | Setup::Untimed { .. } => return text.get("memory-flash-details"),
            Setup::Shape(drill) => return exercise_name(text, drill.exercise),
            Setup::Colours(scatter) => ("memory-colours", stones(scatter)),
            Setup::Rebuild(scatter) => ("memory-rebuild", stones(scatter)),
            &Setup::Sequence(SequenceSetup { size, moves }) => {
                let details = say!(text, "memory-sequence-details", size = size, moves = moves);
                ("memory-sequence", details)
            }
            Setup::Trainer(setup) => {
                ("memory-trainer", say!(text, "memory-trainer-details", size = setup.size))
            }
        };
        // Custom set-ups share one name, so the details must tell the mode.
        let is_preset = Self::modes().contains(setup.round());
        if is_preset { details } else { format!("{} · {details}", text.get(mode)) }
    }

    fn setup_name(text: &Text, setup: &Setup) -> String {
        match setup {
            Setup::Shape(drill) => drill_name(text, drill),
            Setup::Untimed { round } => {
                say!(text, "untimed-name", name = Self::setup_name(text, round))
            }
            _ => usual_setup_name::<Memory>(text, setup),
        }
    }

    fn tiebreak(text: &Text, setup: &Setup, standing: &Standing) -> String {
        match setup {
            Setup::Flash => say!(text, "count-misses", count = standing.tiebreak),
            // With no clock, the penalties are all the time that there is.
            Setup::Untimed { .. } => {
                say!(text, "count-misses", count = standing.tiebreak / MISS_PENALTY)
            }
            _ => say!(text, "seconds", seconds = tenths(standing.tiebreak)),
        }
    }

    fn is_mode(setup: &Setup) -> bool {
        !matches!(setup.round(), Setup::Shape(_))
    }

    fn paced(setup: &Setup, is_untimed: bool) -> Option<Setup> {
        setup.paced(is_untimed)
    }

    fn custom(current: &Setup) -> Option<Setup> {
        let is_editable = !matches!(current, Setup::Flash | Setup::Shape(_));
        let is_find_preset = matches!(current, Setup::Find(_)) && Self::modes().contains(current);
        let starts_afresh = !is_editable || is_find_preset;
        Some(if starts_afresh { Setup::Find(Scatter::CUSTOM) } else { current.clone() })
    }

    fn edit_custom(ui: &mut Ui, text: &Text, setup: &mut Setup) {
        custom::edit(ui, text, setup);
    }
}

pub fn exercise_name(text: &Text, exercise: Exercise) -> String {
    text.get(&format!("memory-{exercise}"))
}

pub fn drill_name(text: &Text, drill: &Drill) -> String {
    gridhall_memory_decks::title(text, &drill.name, drill.starter)
}
