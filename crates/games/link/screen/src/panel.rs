//! What stands beside a Link board.

use gridhall_link::{
    Duel, Ending, Goal, Ground, Hint, Mode, Objective, SHUFFLE_COST, Shift, Specials, TIMED_BOARDS,
    View, campaign,
};
use gridhall_play::panel::Player;
use gridhall_play::prelude::*;

use crate::modes::shift_name;
use crate::tile_set::TileSet;
use crate::{Snapshot, combo};

/// The faces of a duel's two seats, with the names of their messages.
pub const DUELLISTS: [(Sprite, &str); 2] =
    [(TileSet::Animals.sprite(1), "tile-panda"), (TileSet::Animals.sprite(2), "tile-frog")];

pub fn panel(text: &Text, snapshot: &Snapshot, best: Option<u32>, hint: Option<Hint>) -> Panel {
    let Snapshot { view, summary, .. } = snapshot;
    // Between two boards the bar shows as the next will have it.
    let is_waiting = view.awaits_board();
    let left =
        view.countdown.map(|bar| if is_waiting { bar.length } else { bar.left(summary.time) });
    let time = match (view.setup.mode, left) {
        (Mode::Relaxed, _) => Figure::new(text, "time", clock(summary.time)),
        (_, None) if view.setup.is_lesson() => Figure::new(text, "time", clock(summary.time)),
        (_, Some(left)) => Figure::new(text, "time-left", clock(left.next_multiple_of(1000))),
        (_, None) => Figure::new(text, "time-left", "–"),
    };
    let cleared = 1.0 - view.pairs_left as f32 / view.setup.pairs() as f32;
    let drained =
        left.zip(view.countdown).map(|(left, bar)| left as f32 / bar.length.max(1) as f32);
    let mut panel = Panel {
        progress: Some(drained.unwrap_or(cleared)),
        drains: drained.is_some(),
        note: Some(result(text, snapshot).unwrap_or_else(|| note(text, view, hint))),
        ..Panel::scored(text, summary, best)
    };
    if combo::time_left(view, summary.time).is_some() {
        panel.flourish = say!(text, "link-combo", combo = view.combo);
    }
    let mut targets = view.setup.goal().into_iter().flat_map(|goal| goal.targets);
    let target = targets.find(|&target| target > summary.standing.score);
    if let Some(target) = target.filter(|_| !summary.assisted && !view.setup.untimed) {
        panel.remark = say!(text, "link-target", score = grouped(target));
    }
    if let Some(duel) = view.duel {
        panel.headline = None;
        let time_left = format!("{} {}", time.label, time.value);
        panel.remark = if view.ending.is_none() { time_left } else { String::new() };
        panel.players =
            [Seat::FIRST, Seat::SECOND].map(|seat| duellist(text, view, duel, seat)).into();
    }
    // A narrow panel has room for two figures, and a limit of moves matters more than the clock.
    let moves =
        view.board.moves_left.map(|left| Figure::new(text, "link-moves-left", left.to_string()));
    let mut limits = moves.into_iter().chain((!view.setup.untimed).then_some(time));
    panel.figures.extend(limits.next());
    panel.figures.push(remainder(text, view));
    panel.figures.extend(limits);
    panel
}

fn remainder(text: &Text, view: &View) -> Figure {
    let (label, count) = match view.board.objective {
        Objective::Clear => ("link-pairs-left", view.pairs_left),
        Objective::Ice => ("link-ice-left", view.board.wanted()),
        Objective::Collect => ("link-to-collect", view.board.wanted()),
    };
    Figure::new(text, label, count.to_string())
}

fn duellist(text: &Text, view: &View, duel: Duel, seat: Seat) -> Player {
    let (sprite, name) = DUELLISTS[usize::from(seat.0)];
    let active = if view.ending.is_some() { duel.leader() } else { Some(duel.to_move) };
    Player {
        face: None,
        seat,
        clock: None,
        piece: (sprite, text.get(name)),
        name: say!(text, "player-number", seat = seat.0 + 1),
        status: say!(text, "count-pairs", count = duel.pairs[usize::from(seat.0)]),
        active: active == Some(seat),
    }
}

fn result(text: &Text, Snapshot { view, summary, .. }: &Snapshot) -> Option<Note> {
    let bonus = || match view.setup.untimed {
        true => String::new(),
        false => say!(text, "link-won-note", bonus = view.time_bonus),
    };
    let shortfall = || match view.setup.mode {
        Mode::Timed => say!(text, "link-run-over-note", count = view.boards_cleared),
        _ if view.board.objective != Objective::Clear => {
            say!(text, "link-missed-note", count = view.board.wanted())
        }
        _ => say!(text, "link-failed-note", count = view.pairs_left),
    };
    let (title, body) = match (view.ending, view.duel, view.setup.mode) {
        (None, ..) if view.awaits_board() => {
            let title = say!(text, "link-board-cleared", count = view.boards_cleared);
            let count = view.boards_cleared + 1;
            let shift = shift_name(text, view.board.shift.next());
            let next =
                say!(text, "link-board-next", count = count, total = TIMED_BOARDS, shift = shift);
            (title, [next, bonus(), text.get("link-board-cleared-note")].join("\n"))
        }
        (None, ..) => return None,
        (_, Some(Duel { pairs: [first, second], times, .. }), _) => {
            let [one, other] = times.map(tenths);
            let by_time = (first == second)
                .then(|| say!(text, "link-duel-times", first = one, second = other));
            let lines = [format!("{first} : {second}")].into_iter().chain(by_time);
            (text.result(&summary.standing), lines.collect::<Vec<_>>().join("\n"))
        }
        (Some(Ending::OutOfTime), ..) => (text.get("link-out-of-time"), shortfall()),
        (Some(Ending::Stuck), ..) => (text.get("link-stuck"), shortfall()),
        (Some(Ending::Burnt), ..) => (text.get("link-burnt"), shortfall()),
        (Some(Ending::OutOfMoves), ..) => (text.get("link-out-of-moves"), shortfall()),
        (Some(Ending::Beaten), ..)
            if view.versus.as_ref().is_some_and(|it| it.own().place == 1) =>
        {
            (text.get("versus-won"), String::new())
        }
        (Some(Ending::Beaten), ..) => (text.get("link-beaten"), shortfall()),
        (_, _, Mode::Level(goal)) if campaign::level_of(&view.setup).is_some() => {
            let stars = view.setup.stars(summary)?;
            let next_target = || grouped(goal.targets[usize::from(stars.max(1) - 1)]);
            let more = match stars {
                _ if summary.assisted => text.get("campaign-assisted"),
                Goal::MOST_STARS => String::new(),
                _ if view.setup.untimed => text.get("campaign-no-shuffle"),
                _ => say!(text, "campaign-next-star", score = next_target()),
            };
            let body = format!("{}\n{more}", bonus()).trim().into();
            (say!(text, "campaign-cleared", count = stars), body)
        }
        (_, _, Mode::Timed) => (text.get("link-run-won"), bonus()),
        _ => (text.get("link-won"), bonus()),
    };
    Some(Note { title, text: body, tone: Tone::Result })
}

fn note(text: &Text, view: &View, hint: Option<Hint>) -> Note {
    let warning = |title, body| Note { title: text.get(title), text: body, tone: Tone::Warning };
    match (hint, view.shuffles) {
        (Some(Hint::Lost { pairs_ago }), stock) => {
            let rewind = pairs_ago.map(|count| say!(text, "link-lost-rewind", count = count));
            let shuffle = match stock {
                Some(0) => None,
                None if !view.dead && !view.setup.is_lesson() => {
                    Some(say!(text, "link-lost-pay", cost = SHUFFLE_COST))
                }
                _ => Some(text.get("link-lost-shuffle")),
            };
            warning("link-lost", sentences(text, rewind.into_iter().chain(shuffle)))
        }
        (Some(Hint::Unproven(_)), _) => Note::new(text, "link-unproven", Tone::Warning),
        (_, None) if view.dead => Note::new(text, "link-dead", Tone::Warning),
        (_, Some(_)) if view.dead => warning("link-dead", text.get("link-lost-shuffle")),
        _ => rules(text, view),
    }
}

fn sentences(text: &Text, parts: impl Iterator<Item = String>) -> String {
    let joined = parts.reduce(|first, next| say!(text, "sentences", first = first, second = next));
    joined.unwrap_or_default()
}

/// What is special about this board, or else how any board is played.
pub fn rules(text: &Text, view: &View) -> Note {
    let board = &view.board;
    let specials = Specials::on(&board.tiles);
    let special = [
        (board.objective == Objective::Ice, "link-rules-break-ice"),
        (board.objective == Objective::Collect, "link-rules-collect"),
        (specials.ice > 0, "link-rules-ice"),
        (specials.face_down > 0, "link-rules-face-down"),
        (specials.locks > 0, "link-rules-locks"),
        (
            specials.clocks > 0 && (view.countdown.is_some() || view.setup.is_lesson()),
            "link-rules-clocks",
        ),
        (specials.fuses > 0, "link-rules-fuses"),
        (specials.stacks > 0, "link-rules-stacks"),
        (view.duel.is_some(), "link-rules-duel"),
        (board.shift != Shift::None, "link-rules-shift"),
        (board.layout.has(Ground::Wall), "link-rules-walls"),
        (view.setup.mode == Mode::Timed, "link-rules-timed"),
    ];
    let mut parts: Vec<_> = special.into_iter().filter(|rule| rule.0).map(|rule| rule.1).collect();
    // More would be a wall of text.
    parts.truncate(3);
    if parts.is_empty() {
        parts.push("link-rules-join");
    }
    if !board.outside || parts.len() == 1 {
        parts.push(if board.outside { "link-rules-outside" } else { "link-rules-inside" });
    }
    let title = match view.setup.mode {
        Mode::Timed => {
            say!(text, "link-board-of", count = view.boards_cleared + 1, total = TIMED_BOARDS)
        }
        _ => {
            let level = view.setup.goal().and_then(|goal| campaign::level(goal.number));
            text.get(&level.map_or("link-rules".into(), |level| format!("level-{}", level.name)))
        }
    };
    let body = sentences(text, parts.into_iter().map(|key| text.get(key)));
    Note { title, text: body, tone: Tone::Aside }
}
