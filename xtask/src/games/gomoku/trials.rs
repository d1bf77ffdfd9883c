//! A learner at the Gomoku table, who loses, looks for the reason, and solves puzzles.

use anyhow::{Context, Result, ensure};
use gridhall_core::{Game, Outcome, Pos, Seat, Session};
use gridhall_engine::puzzles::PUZZLES;
use gridhall_engine::solver::{Threats, solve};
use gridhall_engine::{Question, best_move};
use gridhall_gomoku::{Gomoku, Position, Setup};
use gridhall_storage::Archive;

use crate::desk::{Desk, wait_for};
use crate::display::Point;
use crate::players::{GOBAN_RIM, play_by};
use crate::table::{Area, Table};

const LEVEL: u8 = 5;
const PUZZLES_LINK: Point = (860, 32);
const FIRST_PUZZLE: Point = (213, 223);

/// Plays as level 1 does.
pub fn lose(desk: &mut Desk) -> Result<Session<Gomoku>> {
    desk.deal_setup::<Gomoku>(Setup { computer: Some(LEVEL), ..Gomoku::PRESETS[0].1 }, 3)?;
    let session = play_by::<Gomoku>(desk, u32::MAX, |session| {
        let view = session.game().view(Seat::FIRST);
        let question = Question { position: view.position.clone(), level: 1, seed: 0 };
        view.computer_to_move().is_none().then_some(vec![best_move(&question, &|| false)?])
    })?;
    let outcome = session.summary().standing.outcome;
    ensure!(outcome == Some(Outcome::Won(Seat::SECOND)), "{outcome:?}");
    desk.rest()?;
    Ok(session)
}

/// Reviews the game that was `lost`, goes to the losing move, and plays on from before it.
pub fn try_again(desk: &Desk, lost: &Session<Gomoku>) -> Result<()> {
    desk.keys("r")?;
    wait_for("the review to end", || {
        desk.keys("End m g")?;
        Ok((desk.ask(&["history"])?.len() == 2).then_some(()))
    })?;
    let retry = desk.stored::<Gomoku>()?;
    let [before, now] = [lost, &retry].map(|session| session.game().view(Seat::FIRST));
    ensure!(now.setup == before.setup && retry.summary().assisted, "{:?}", now.setup);
    ensure!(before.moves.starts_with(&now.moves) && now.moves.len() + 2 < before.moves.len());
    ensure!(now.computer_to_move().is_none() && !now.moves.is_empty(), "{:?}", now.moves);
    Ok(())
}

/// The first puzzles are won by fours. Each defence is read off the screen.
pub fn solve_puzzles(desk: &Desk, count: usize) -> Result<()> {
    [PUZZLES_LINK, FIRST_PUZZLE].into_iter().try_for_each(|place| desk.press(place))?;
    for puzzle in &PUZZLES[..count] {
        let mut position = puzzle.position();
        loop {
            let attack = solve(&position, Threats::Fours, u64::MAX).context("no win")?[0];
            desk.click(&[point(&position, attack)])?;
            desk.rest()?;
            position.play(attack);
            if position.is_over() {
                break;
            }
            position.play(wait_for("the defence", || block(desk, &position))?);
        }
        wait_for("the puzzle to count", || {
            let settings = desk.database().settings().ok().context("no settings")?;
            let alone = settings.get("gomoku_puzzles").and_then(|solved| solved.get(puzzle.key()));
            Ok(alone.filter(|&alone| alone == true).map(drop))
        })?;
        desk.keys("Return")?;
        desk.rest()?;
    }
    Ok(())
}

fn point(position: &Position, pos: Pos) -> Point {
    Area::FULL_SIZE.cell_centre((position.stones.size(), GOBAN_RIM), pos)
}

/// The free point on which a stone has come to show.
fn block(desk: &Desk, position: &Position) -> Result<Option<Pos>> {
    let frame = desk.display.frame()?;
    let mut free = position.stones.free_cells();
    Ok(free.find(|&pos| !frame.is_wood_at(point(position, pos))))
}
