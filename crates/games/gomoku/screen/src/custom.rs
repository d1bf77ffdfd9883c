//! The fields of a custom game.

use gridhall_gomoku::{OpeningRule, Rule, Setup, TimeControl};
use gridhall_play::prelude::*;
use gridhall_widgets::stepper;

use crate::opening_steps::rule_name;
use crate::opponents::{full_name, level_at, place_of};

const USUAL_INCREMENT: u8 = 3;
/// What the stepper of minutes goes through. 0 means no clock.
const MINUTES: [u8; 12] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90];

pub fn edit(ui: &mut Ui, text: &Text, setup: &mut Setup) {
    edit_rules(ui, text, setup);
    let level = Some(setup.computer.unwrap_or(1));
    let opponents = [(level, text.get("gomoku-computer")), (None, text.get("gomoku-person"))];
    field(ui, &text.get("gomoku-opponent"), |ui| _ = choice(ui, &mut setup.computer, &opponents));
    if let Some(level) = &mut setup.computer {
        let (mut place, places) = (place_of(*level), 0..=place_of(*Setup::LEVELS.end()));
        stepper(ui, text, &text.get("gomoku-strength"), &mut place, places, |it| {
            full_name(text, level_at(it))
        });
        *level = level_at(place);
        edit_opening(ui, text, setup, Some("gomoku-computer"));
    } else {
        edit_opening(ui, text, setup, None);
        setup.first_seat = Stone::Black;
    }
    edit_board(ui, text, setup);
    edit_clock(ui, text, &mut setup.clock);
    edit_passing_and_fouls(ui, text, setup);
}

/// The fields of a game in a room, whose host has the first seat.
pub fn edit_duel(ui: &mut Ui, text: &Text, setup: &mut Setup) {
    edit_rules(ui, text, setup);
    edit_opening(ui, text, setup, Some("room-guest"));
    edit_board(ui, text, setup);
    edit_clock(ui, text, &mut setup.clock);
    edit_passing_and_fouls(ui, text, setup);
}

/// `opponent` is the name of a message. Two people at one screen need not choose sides.
fn edit_opening(ui: &mut Ui, text: &Text, setup: &mut Setup, opponent: Option<&str>) {
    let openings: Vec<_> =
        openings_for(setup.rule).iter().map(|&it| (it, rule_name(text, it))).collect();
    if field(ui, &text.get("gomoku-opening"), |ui| choice(ui, &mut setup.opening, &openings)) {
        setup.passing = setup.opening.has_offers();
    }
    if setup.opening != OpeningRule::Free {
        paragraph(
            ui,
            &text.get(&format!("opening-rule-{}-note", setup.opening)),
            Style::Small,
            Palette::of(ui).quiet,
        );
        ui.add_space(SMALL_GAP);
    }
    let Some(opponent) = opponent else { return };
    let (label, names) = match setup.opening.has_swap() {
        true => ("swap2-opener", ["gomoku-you", opponent]),
        false => ("gomoku-colour", ["black", "white"]),
    };
    let colours = [(Stone::Black, text.get(names[0])), (Stone::White, text.get(names[1]))];
    field(ui, &text.get(label), |ui| _ = choice(ui, &mut setup.first_seat, &colours));
}

/// Those that are played with this rule.
const fn openings_for(rule: Rule) -> &'static [OpeningRule] {
    use OpeningRule::*;
    match rule {
        Rule::Renju => &[Free, Taraguchi10, Soosyrv8, Yamaguchi, Rif, Swap2],
        _ => &[Free, Swap2, Swap1, Pro, LongPro],
    }
}

/// What went with the old rule goes with it.
fn edit_rules(ui: &mut Ui, text: &Text, setup: &mut Setup) {
    let before = setup.rule;
    edit_rule(ui, text, &mut setup.rule);
    if setup.rule != before && !openings_for(setup.rule).contains(&setup.opening) {
        (setup.opening, setup.passing) = (OpeningRule::Free, false);
    }
    setup.fouls_lose &= setup.rule == Rule::Renju;
}

fn edit_passing_and_fouls(ui: &mut Ui, text: &Text, setup: &mut Setup) {
    if setup.rule == Rule::Renju {
        let ways = [(false, text.get("fouls-refused")), (true, text.get("fouls-lose"))];
        field(ui, &text.get("fouls"), |ui| _ = choice(ui, &mut setup.fouls_lose, &ways));
    }
    widgets::toggle(ui, &text.get("gomoku-passing"), &mut setup.passing);
}

pub fn edit_rule(ui: &mut Ui, text: &Text, rule: &mut Rule) {
    let rules = Rule::ALL.map(|rule| (rule, text.get(&format!("gomoku-{rule}"))));
    field(ui, &text.get("gomoku-rule"), |ui| _ = choice(ui, rule, &rules));
}

/// Steps over the boards with no centre, where the opening needs one.
fn edit_board(ui: &mut Ui, text: &Text, setup: &mut Setup) {
    let before = setup.size;
    edit_size(ui, text, &mut setup.size);
    if setup.opening.needs_centre() && setup.size.is_multiple_of(2) {
        let goes_up = setup.size > before && setup.size < *Setup::SIZES.end();
        setup.size = if goes_up { setup.size + 1 } else { setup.size - 1 };
    }
}

pub fn edit_size(ui: &mut Ui, text: &Text, size: &mut u8) {
    stepper(ui, text, &text.get("board-size"), size, Setup::SIZES, |size| format!("{size}×{size}"));
}

fn edit_clock(ui: &mut Ui, text: &Text, clock: &mut Option<TimeControl>) {
    let minutes = clock.map_or(0, |clock| clock.minutes);
    let was = MINUTES.iter().rposition(|&step| step <= minutes).unwrap_or(0) as u8;
    let minutes_at = |index: u8| if index == was { minutes } else { MINUTES[usize::from(index)] };
    let written = |index| match minutes_at(index) {
        0 => text.get("gomoku-no-clock"),
        minutes => say!(text, "gomoku-minutes", count = minutes),
    };
    let mut index = was;
    stepper(ui, text, &text.get("gomoku-clock"), &mut index, 0..=MINUTES.len() as u8 - 1, written);
    if index != was {
        let minutes = minutes_at(index);
        let increment = clock.map_or(USUAL_INCREMENT, |clock| clock.increment);
        *clock = (minutes > 0).then_some(TimeControl { minutes, increment });
    }
    if let Some(TimeControl { increment, .. }) = clock {
        let written = |seconds: u8| say!(text, "seconds", seconds = seconds);
        let label = text.get("gomoku-increment");
        stepper(ui, text, &label, increment, TimeControl::INCREMENTS, written);
    }
}
