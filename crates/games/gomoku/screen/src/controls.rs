//! The controls beside a game of Gomoku.

use gridhall_gomoku::{Action as Intent, Ending, Setup, Swap2, View};
use gridhall_play::prelude::*;

use crate::board::{GomokuBoard, acting_seat, awaits_stone};
use crate::{EngineJob, GomokuUi};

pub type Controls = Vec<Control<Action<GomokuUi>>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Hint,
    Analyse,
    Resign,
    Draw,
}

pub fn controls(board: &GomokuBoard, snapshot: &Snapshot<View>) -> Controls {
    let view = &snapshot.view;
    let play = |label, intent| Control::new(label, Action::Play(acting_seat(view), intent));
    let undo = Control::undo(snapshot.can_undo).labelled("gomoku-undo");
    if view.swap2.is_some_and(Swap2::is_choice) && view.computer_to_move().is_none() {
        let mut controls = vec![
            play("gomoku-take-black", Intent::Take(Stone::Black)).primary(true),
            play("gomoku-take-white", Intent::Take(Stone::White)).primary(true),
        ];
        let may_add_two = view.swap2 == Some(Swap2::Answer);
        controls.extend(may_add_two.then(|| play("gomoku-add-two", Intent::AddTwo)));
        controls.push(undo.at(Slot::Menu));
        return controls;
    }
    let (is_settled, against_computer) = (view.swap2.is_none(), view.setup.computer.is_some());
    let is_under_way = is_settled && view.moves.len() > 1;
    let is_resigning = board.unconfirmed == Some(Command::Resign);
    let is_offered = board.unconfirmed == Some(Command::Draw) && !against_computer;
    let own = |label, command| Control::new(label, Action::Command(command));
    let resign = own("resign", Command::Resign).enabled(is_under_way);
    let resign = Control { keeps_focus: true, ..resign };
    let draw = own("offer-draw", Command::Draw).enabled(is_under_way && awaits_stone(view));
    let draw = Control { keeps_focus: true, ..draw };
    let change_sides = play("gomoku-change-sides", Intent::ChangeSides).at(Slot::Menu);
    vec![
        own("hint", Command::Hint).key(Key::H).enabled(is_settled && awaits_stone(view)),
        undo,
        if is_resigning { resign.labelled("gomoku-resign-sure").primary(true) } else { resign },
        match is_offered {
            true => draw.labelled("gomoku-draw-agree").primary(true),
            false => draw.at(Slot::Menu),
        },
        own("gomoku-analyse", Command::Analyse).key(Key::A).in_menu_if(is_offered),
        Control::redo(snapshot.can_redo).at(Slot::Menu),
        change_sides.enabled(is_settled && against_computer),
    ]
}

/// After a game, the review is the thing to do. A restart is seldom other than a new game.
pub fn arrange(view: &View, suggested: Option<Setup>, controls: &mut Controls) {
    let is_choosing =
        controls.iter().any(|it| matches!(it.action, Action::Play(_, Intent::Take(_))));
    let winner = view.ending.as_ref().and_then(Ending::winner);
    let has_lost = winner.is_some_and(|winner| view.setup.level_of(winner).is_some());
    for control in controls.iter_mut() {
        match control.action {
            Action::Replay => control.primary = has_lost,
            Action::NewGame if has_lost => control.primary = false,
            Action::Restart => control.slot = Slot::Menu,
            Action::Pause | Action::NewGame if is_choosing && !control.primary => {
                control.slot = Slot::Menu
            }
            _ => {}
        }
    }
    let review = controls.iter().position(|it| matches!(it.action, Action::Replay));
    if let Some((setup, review)) = suggested.zip(review) {
        let try_level = Control::new("gomoku-try-level", Action::Start(setup));
        controls.insert(review, try_level.count(setup.computer.map(Into::into)));
    }
}

pub fn obey(board: &mut GomokuBoard, command: Command, view: &View) -> Option<Action<GomokuUi>> {
    let is_sure = board.unconfirmed.replace(command) == Some(command);
    let against_computer = view.setup.computer.is_some();
    match command {
        Command::Hint => Some(Action::Run(EngineJob::Hint(view.position.clone()))),
        Command::Analyse => Some(Action::Replay),
        Command::Draw if against_computer => Some(Action::Run(EngineJob::Draw(view.clone()))),
        Command::Draw => is_sure.then(|| Action::Play(acting_seat(view), Intent::Draw)),
        Command::Resign => is_sure.then(|| Action::Play(acting_seat(view), Intent::Resign)),
    }
}
