//! A server may be anyone's, so a state is checked before a screen indexes or counts by it.

use gridhall_core::{Game, Grid, Pos, Size, clean_name};
use gridhall_gomoku::Gomoku;
use gridhall_lines::Lines;
use gridhall_link::Link;
use gridhall_memory::{Memory, Region};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::limits::RACERS;
use crate::{BoardState, Contest, State};

/// No score or time comes near this, and a few of them can be added without overflow.
const LARGEST: i64 = 1_000_000_000;
const MOST_LISTED: usize = 2 * RACERS;

fn is_modest(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.as_i64().is_some_and(|it| (-1..=LARGEST).contains(&it)),
        Value::Array(items) => items.len() <= 1_000 && items.iter().all(is_modest),
        Value::Object(fields) => fields.values().all(is_modest),
        Value::Null | Value::Bool(_) | Value::String(_) => true,
    }
}

fn holds<G: Game>(
    board: &BoardState,
    of_view: impl Fn(&G::View) -> bool,
    of_event: impl Fn(&G::Event) -> bool,
) -> bool {
    G::View::deserialize(&board.snapshot.view).is_ok_and(|view| of_view(&view))
        && board
            .events
            .iter()
            .all(|event| G::Event::deserialize(event).is_ok_and(|it| of_event(&it)))
}

fn has_pieces(grid: &Grid<Option<u8>>, size: Size, kinds: u8) -> bool {
    grid.size() == size && grid.pieces().all(|(_, kind)| (1..=kinds).contains(&kind))
}

fn is_gomoku(board: &BoardState, setup: gridhall_gomoku::Setup) -> bool {
    let of_view = |view: &gridhall_gomoku::View| {
        let stones = &view.position.stones;
        view.setup == gridhall_gomoku::Setup { first_seat: view.setup.first_seat, ..setup }
            && stones.size() == Size::square(setup.size)
            && json!(view.clocks)["running"][0].as_u64() <= Some(1)
            && view.moves.iter().all(|&pos| stones.piece(pos).is_some())
    };
    holds::<Gomoku>(board, of_view, |_| true)
}

fn is_link(board: &BoardState, setup: &gridhall_link::Setup) -> bool {
    use gridhall_link::{Event, View};
    let size = setup.size();
    let of_view = |view: &View| {
        (view.setup == *setup && view.board == setup.board(view.board.tiles.clone()))
            && has_pieces(&view.board.tiles, size, setup.kinds)
            && view.to_move().0 <= 1
            && !view.awaits_board()
    };
    let is_near = |pos: &Pos| pos.row <= size.rows.into() && pos.col <= size.cols.into();
    holds::<Link>(board, of_view, |event| match event {
        Event::Joined { path, kind, combo, .. } => {
            path.len() >= 2
                && path.iter().all(is_near)
                && (1..=setup.kinds).contains(kind)
                && *combo > 0
        }
        Event::Shuffled { .. } | Event::TimeUp => true,
        Event::Slid(_) | Event::Dealt => false,
    })
}

fn is_lines(board: &BoardState, setup: gridhall_lines::Setup) -> bool {
    use gridhall_lines::{Event, View};
    let is_ball = |colour: u8, cells: &[Pos]| {
        (1..=setup.colours).contains(&colour)
            && cells.iter().all(|&pos| setup.board().contains(pos))
    };
    let of_view = |view: &View| {
        (view.setup == setup && has_pieces(&view.balls, setup.board(), setup.colours))
            && view.next.iter().all(|ball| is_ball(ball.colour, ball.cell.as_slice()))
    };
    holds::<Lines>(board, of_view, |event| match event {
        Event::Moved { route: cells, colour } | Event::Vanished { cells, colour, .. } => {
            cells.len() >= 2 && is_ball(*colour, cells)
        }
        Event::Landed { cell, colour } => is_ball(*colour, &[*cell]),
    })
}

fn is_memory(board: &BoardState, setup: gridhall_memory::Scatter) -> bool {
    use gridhall_memory::{Event, Mode, Phase, View};
    let size = setup.board();
    let of_view = |view: &View| {
        let is_timely = match view.phase {
            Phase::Study { from, until } => from < until,
            phase => matches!(phase, Phase::Recall | Phase::Over(_)),
        };
        (view.stones.size(), view.region, view.total)
            == (size, Region::whole(size), setup.stones.into())
            && matches!(view.mode, Mode::Find(score) if score.misses == view.misses())
            && view.clicks.iter().all(|click| size.contains(click.pos))
            && is_timely
    };
    holds::<Memory>(board, of_view, |event| match event {
        Event::Judged(click) => size.contains(click.pos),
        event => matches!(event, Event::Hidden | Event::GaveUp),
    })
}

impl State {
    /// Its records are not looked at: they are checked by replaying them.
    pub fn is_sound(&self) -> bool {
        let names =
            self.players.iter().map(|it| &it.name).chain(self.chat.iter().map(|it| &it.name));
        let mut places = self.you.into_iter().chain(self.offer.map(|offer| offer.by));
        (self.contest.is_playable() && self.round < self.contest.rounds())
            && self.players.len().max(self.chat.len()).max(self.records.len()) <= MOST_LISTED
            && names.into_iter().all(|name| *name == clean_name(name))
            && places.all(|place| place < self.players.len())
            && is_modest(&json!([self.phase, self.players, self.board]))
            && self.board.as_ref().is_none_or(|board| self.fits(board))
    }

    fn fits(&self, board: &BoardState) -> bool {
        let is_this_game = match &self.contest {
            Contest::Gomoku(setup) => is_gomoku(board, *setup),
            Contest::Link(setup) => is_link(board, setup),
            Contest::Lines(setup) => is_lines(board, *setup),
            Contest::Memory(gridhall_memory::Setup::Find(setup)) => is_memory(board, *setup),
            Contest::Memory(_) => false,
        };
        let time = board.snapshot.summary.time;
        is_this_game
            && self.players.len() >= 2
            && board.snapshot.deadline.is_none_or(|due| due >= time)
    }
}
