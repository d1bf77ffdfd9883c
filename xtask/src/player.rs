//! A player for each game, who reads the stored game and clicks in the window.

use std::path::Path;

use anyhow::{Context, Result};
use gridhall_core::{Game, Pos, Seat, Session, Size};
use gridhall_engine::{Question, best_move};
use gridhall_gomoku::Gomoku;
use gridhall_lines::{Lines, Routes};
use gridhall_link::{Hint, Link};
use gridhall_memory::{Memory, Phase};

use crate::display::Point;
use crate::table::{Area, Table};

pub const GOBAN_RIM: f32 = 0.6;

/// An opening made of common corner sequences.
pub const GO_RECORD: &str = "(;GM[1]SZ[19]GN[An opening];B[pd];W[dp];B[pq];W[dc];B[de];W[ce];B[cf];W[cd]\
    ;B[df];W[fc];B[dj];W[po];B[np];W[qq];B[qr];W[qp];B[fq];W[cn];B[dr];W[cq];B[iq];W[qc];B[qd];W[pc]\
    ;B[oc];W[ob];B[nc];W[nb];B[mc];W[rd];B[re];W[rc];B[qf])";

pub trait Player: Game {
    /// Whether a finger must aim before it plays.
    const IS_AIMED: bool = false;

    /// The board's cells, and the width of its rim in cells.
    fn shape(view: &Self::View) -> (Size, f32);

    /// The first cell that is shown.
    fn origin(_view: &Self::View) -> Pos {
        Pos::default()
    }

    /// The cells to click next; `None` while it is not the player's turn.
    fn plan(session: &Session<Self>) -> Option<Vec<Pos>>;

    fn point(area: Area, session: &Session<Self>, pos: Pos) -> Point {
        let view = session.game().view(Seat::FIRST);
        area.cell_centre(Self::shape(&view), pos.step(Self::origin(&view), -1))
    }
}

/// Plays until the game is over or has `moves` moves.
pub fn play<G: Player>(table: &impl Table, moves: u32) -> Result<Session<G>> {
    play_by(table, moves, G::plan)
}

/// Plays to `halfway`, takes a picture, and plays on to the end.
pub fn finish<G: Player>(table: &impl Table, halfway: u32, pictures: &Path) -> Result<Session<G>> {
    play::<G>(table, halfway)?;
    table.rest()?;
    table.screenshot(&pictures.join(format!("{}.png", G::KIND)))?;
    let session = play::<G>(table, u32::MAX)?;
    table.rest()?;
    table.screenshot(&pictures.join(format!("{}-end.png", G::KIND)))?;
    Ok(session)
}

pub fn play_by<G: Player>(
    table: &impl Table,
    moves: u32,
    plan: impl Fn(&Session<G>) -> Option<Vec<Pos>>,
) -> Result<Session<G>> {
    let mut entries = 0;
    loop {
        let session =
            table.wait_until::<G>("the move to be stored and the turn to come", |session| {
                session.entry_count() >= entries
                    && (session.summary().standing.is_over() || plan(session).is_some())
            })?;
        let standing = session.summary().standing;
        if standing.is_over() || standing.moves >= moves {
            return Ok(session);
        }
        click(table, &session, &plan(&session).context("no plan")?)?;
        entries = session.entry_count() + 1;
    }
}

pub fn click<G: Player>(table: &impl Table, session: &Session<G>, cells: &[Pos]) -> Result<()> {
    let taps = if G::IS_AIMED && table.is_touched() { 2 } else { 1 };
    let points = cells.iter().flat_map(|&pos| vec![G::point(table.area(), session, pos); taps]);
    table.click(&points.collect::<Vec<_>>())
}

impl Player for Link {
    fn shape(view: &Self::View) -> (Size, f32) {
        (view.setup.size(), if view.setup.outside { 0.62 } else { 0.36 })
    }

    fn plan(session: &Session<Self>) -> Option<Vec<Pos>> {
        match gridhall_link::hint(&session.game().view(Seat::FIRST).board, &[], u64::MAX, &|| false)
        {
            Hint::Safe(pair) => Some(pair.into()),
            Hint::Unproven(_) | Hint::Lost { .. } => None,
        }
    }
}

impl Player for Lines {
    fn shape(view: &Self::View) -> (Size, f32) {
        (view.setup.board(), 0.16)
    }

    /// Builds the longest run that it can, until it has enough points; then lets the board fill.
    fn plan(session: &Session<Self>) -> Option<Vec<Pos>> {
        const ENOUGH: u32 = 40;
        let balls = session.game().view(Seat::FIRST).balls;
        let longest = |balls: &gridhall_lines::Balls, pos| {
            Pos::AXES.map(|axis| balls.run(pos, axis).len()).into_iter().max()
        };
        let mut moves = Vec::new();
        for (from, colour) in balls.pieces() {
            let routes = Routes::from(&balls, from);
            for to in balls.free_cells().filter(|&to| routes.reaches(to)) {
                let mut after = balls.clone();
                (after[from], after[to]) = (None, Some(colour));
                let (made, broken) = (longest(&after, to)?, longest(&balls, from)?);
                moves.push((made > broken, made, from.distance(to), vec![from, to]));
            }
        }
        let keen = session.summary().standing.score < ENOUGH;
        Some(if keen { moves.into_iter().max() } else { moves.into_iter().min() }?.3)
    }
}

impl Player for Memory {
    fn shape(view: &Self::View) -> (Size, f32) {
        (Size::square(view.window().span() as u8), GOBAN_RIM)
    }

    fn origin(view: &Self::View) -> Pos {
        view.window().min
    }

    /// Remembers every stone, but slips once on the fourth click.
    fn plan(session: &Session<Self>) -> Option<Vec<Pos>> {
        let views: Vec<_> =
            session.moments().iter().map(|past| past.game.view(Seat::FIRST)).collect();
        let now = views.last().filter(|view| view.phase == Phase::Recall)?;
        let studied = &views.iter().rfind(|view| matches!(view.phase, Phase::Study { .. }))?.stones;
        let unfound = studied.pieces().map(|(pos, _)| pos).find(|&pos| now.stones.is_free(pos))?;
        let slip = unfound
            .neighbours()
            .into_iter()
            .find(|&pos| studied.is_free(pos) && now.region.contains(pos));
        Some(vec![slip.filter(|_| now.clicks.len() == 3).unwrap_or(unfound)])
    }
}

impl Player for Gomoku {
    const IS_AIMED: bool = true;

    fn shape(view: &Self::View) -> (Size, f32) {
        (view.position.stones.size(), GOBAN_RIM)
    }

    fn plan(session: &Session<Self>) -> Option<Vec<Pos>> {
        let view = Some(session.game().view(Seat::FIRST))
            .filter(|view| view.computer_to_move().is_none())?;
        let question = Question { position: view.position, level: 6, seed: 0 };
        Some(vec![best_move(&question, &|| false)?])
    }
}
