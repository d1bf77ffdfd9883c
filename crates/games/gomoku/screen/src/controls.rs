//! The controls beside a game of Gomoku.

use gridhall_gomoku::{Action as Intent, Ending, Setup, Step, View};
use gridhall_play::prelude::*;

use crate::board::{GomokuBoard, acting_seat, awaits_person};
use crate::{EngineJob, GomokuUi};

pub type Controls = Vec<Control<Action<GomokuUi>>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Hint,
    Analyse,
    Resign,
    Draw,
    /// How many fifth moves are about to be named.
    Count(u8),
    /// Takes back the move that the coach doubts.
    Rethink,
}

pub fn controls(board: &GomokuBoard, snapshot: &Snapshot<View>) -> Controls {
    let view = &snapshot.view;
    let play = |label, intent| Control::new(label, Action::Play(acting_seat(view), intent));
    let undo = Control::undo(snapshot.can_undo).labelled("gomoku-undo");
    let own = |label, command| Control::new(label, Action::Command(command));
    if let Some(doubt) = board.doubt {
        return vec![
            play("gomoku-coach-anyway", Intent::Place(doubt.pos)),
            own("gomoku-coach-rethink", Command::Rethink).primary(true),
        ];
    }
    if let Some(mut controls) = board.draft.controls(view).filter(|_| awaits_person(view)) {
        controls.push(undo.at(Slot::Menu));
        return controls;
    }
    let (is_settled, against_computer) = (view.opening.is_none(), view.setup.computer.is_some());
    let is_under_way = is_settled && view.moves.len() > 1;
    let is_resigning = board.unconfirmed == Some(Command::Resign);
    let is_offered = board.unconfirmed == Some(Command::Draw) && !against_computer;
    let resign = own("resign", Command::Resign).enabled(is_under_way);
    let resign = Control { keeps_focus: true, ..resign };
    let draw = own("offer-draw", Command::Draw).enabled(is_under_way && awaits_person(view));
    let draw = Control { keeps_focus: true, ..draw };
    let change_sides = play("gomoku-change-sides", Intent::ChangeSides).at(Slot::Menu);
    let mut controls = vec![
        own("hint", Command::Hint).key(Key::H).enabled(is_settled && awaits_person(view)),
        undo,
        if is_resigning { resign.labelled("gomoku-resign-sure").primary(true) } else { resign },
        match is_offered {
            true => draw.labelled("gomoku-draw-agree").primary(true),
            false => draw.at(Slot::Menu),
        },
        own("gomoku-analyse", Command::Analyse).key(Key::A).in_menu_if(is_offered),
        Control::redo(snapshot.can_redo).at(Slot::Menu),
        change_sides.enabled(is_settled && against_computer),
    ];
    let pass =
        play("gomoku-pass", Intent::Pass).enabled(awaits_person(view)).in_menu_if(!view.has_passed);
    controls.splice(..0, view.may_pass().then_some(pass));
    controls
}

/// After a game, the review is the thing to do. A restart is seldom other than a new game.
pub fn arrange(
    view: &View,
    suggested: Option<Setup>,
    lesson: Option<Route>,
    controls: &mut Controls,
) {
    let is_in_doubt =
        controls.iter().any(|it| matches!(it.action, Action::Command(Command::Rethink)));
    let has_choice =
        matches!(view.step(), Some(Step::Choose { .. } | Step::Declare { .. } | Step::Offer(_)));
    let is_choosing = is_in_doubt || has_choice && awaits_person(view);
    let winner = view.ending.as_ref().and_then(Ending::winner);
    let has_lost = winner.is_some_and(|winner| view.setup.level_of(winner).is_some());
    for control in controls.iter_mut() {
        match control.action {
            // For whoever has a coach, a lesson says more than a review.
            Action::Replay if lesson.is_some() => control.slot = Slot::Menu,
            Action::Replay => control.primary = has_lost,
            Action::NewGame if has_lost && lesson.is_none() => control.primary = false,
            Action::Restart => control.slot = Slot::Menu,
            Action::Pause | Action::NewGame if is_choosing && !control.primary => {
                control.slot = Slot::Menu
            }
            _ => {}
        }
    }
    let try_next = suggested.map(|setup| {
        let is_stronger = setup.computer > view.setup.computer;
        Control::new(
            if is_stronger { "gomoku-try-stronger" } else { "gomoku-try-easier" },
            Action::Start(setup),
        )
    });
    let lesson = lesson.map(|route| Control::new("gomoku-coach-lesson", Action::Go(route)));
    controls.splice(..0, try_next.into_iter().chain(lesson));
}

pub fn obey(board: &mut GomokuBoard, command: Command, view: &View) -> Option<Action<GomokuUi>> {
    let is_sure = board.unconfirmed.replace(command) == Some(command);
    let against_computer = view.setup.computer.is_some();
    match command {
        Command::Hint => Some(Action::Run(EngineJob::Hint(view.position.clone()))),
        Command::Count(count) => {
            board.draft.count = Some(count);
            None
        }
        Command::Rethink => {
            board.doubt = None;
            None
        }
        Command::Analyse => Some(Action::Replay),
        Command::Draw if against_computer => Some(Action::Run(EngineJob::Draw(view.clone()))),
        Command::Draw => is_sure.then(|| Action::Play(acting_seat(view), Intent::Draw)),
        Command::Resign => is_sure.then(|| Action::Play(acting_seat(view), Intent::Resign)),
    }
}
