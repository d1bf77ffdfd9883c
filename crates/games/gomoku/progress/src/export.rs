//! A game that was played here, as other programs and the library know it.

use gridhall_core::{Game, Seat, Session, Stone};
use gridhall_formats::gomoku::choices;
use gridhall_formats::{Info, Study, gomoku};
use gridhall_gomoku::{Ending, Event, Gomoku};
use gridhall_tree::{Move, NodeId, Point};

pub fn record_of(session: &Session<Gomoku>) -> gomoku::Record {
    let view = session.game().view(Seat::FIRST);
    let name = |stone| match view.setup.level_of(stone) {
        Some(level @ ..1) => format!("Gridhall starter {}", level + 3),
        Some(level) => format!("Gridhall {level}"),
        None if view.setup.computer.is_some() => session.player.clone(),
        None => String::new(),
    };
    let [black, white] = [Stone::Black, Stone::White].map(name);
    let result = view.ending.as_ref().map(result).unwrap_or_default();
    let info = Info { black, white, result, ..Info::default() };
    gomoku::Record { info, game: view.transcript(), to_move: view.position.to_move }
}

/// The game with all that its moves do not tell: passes, swaps and offers.
pub fn study_of(session: &Session<Gomoku>) -> Study {
    let mut views =
        session.moments().iter().map(|past| (past.game.view(Seat::FIRST), &past.events));
    let Some((mut before, _)) = views.next() else { return Study::from(&record_of(session)) };
    let mut study = Study::from(&gomoku::Record::new(record_of(session).info, before.transcript()));
    choices::note_rule(&mut study, before.setup.opening);
    let (size, mut tip) =
        (study.tree.size(), study.tree.main_line().last().unwrap_or(NodeId::ROOT));
    for (view, events) in views {
        let (tree, stone) = (&mut study.tree, before.position.to_move);
        match events[..] {
            [Event::Placed(pos)] => {
                tip = tree.add(tip, Some(Move { stone, at: Point::on(size, pos) }))
            }
            [Event::Passed] => tip = tree.add(tip, Some(Move { stone, at: None })),
            [Event::Seated] if before.opening.is_some() && view.setup != before.setup => {
                choices::note_swap(&mut tree[tip])
            }
            [Event::Declared(count)] => choices::note_count(&mut tree[tip], count),
            [Event::Offered] => choices::note_offers(
                &mut tree[tip],
                view.offers().iter().filter_map(|&it| Point::on(size, it)),
            ),
            _ => {}
        }
        before = view;
    }
    study
}

/// The result as SGF writes it.
fn result(ending: &Ending) -> String {
    let how = match ending {
        Ending::Resigned { .. } => "R",
        Ending::OutOfTime { .. } => "T",
        Ending::Foul(_) => "F",
        _ => "",
    };
    match ending.winner() {
        Some(Stone::Black) => format!("B+{how}"),
        Some(Stone::White) => format!("W+{how}"),
        None => "0".into(),
    }
}
