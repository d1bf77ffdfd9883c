//! Gomoku in a real window: a review, puzzles, the keyboard and a room.

use gridhall_engine::solver::{Threats, solve};
use gridhall_gomoku::{Gomoku, Setup};
use gridhall_gomoku_teaching::{PUZZLES, Theme};

use super::club::OPENINGS;
use super::sample::{BLACK_WINS, TWO_PLAYERS, play_in_room, stored_win};
use super::{label, plan_at_level};
use crate::player::play_by;
use crate::prelude::*;

pub const TRIALS: Trials = Trials {
    is_ranked: false,
    e2e: &[
        ("a lost game reviewed and tried again", try_again),
        ("five puzzles", puzzles),
        ("from the hall to a win by keyboard alone", keyboard_alone),
    ],
    in_a_room: Some(interrupted_game),
    screenshots,
    idle: &[("", "Up Return")],
    ..Trials::of::<Gomoku>()
};

/// Plays as level 1 against level 5, and starts the review of the lost game.
fn lose_and_review(desktop: &mut Desktop) -> Result<Session<Gomoku>> {
    desktop.deal_setup::<Gomoku>(Setup { computer: Some(5), ..Gomoku::PRESETS[0].1 }, 3)?;
    let session = play_by(desktop, u32::MAX, |session| plan_at_level(session, 1))?;
    let outcome = session.summary().standing.outcome;
    ensure!(outcome == Some(Outcome::Won(Seat::SECOND)), "{outcome:?}");
    desktop.rest()?;
    desktop.keys("r")?;
    desktop.wait_until_shown(&say!(desktop.text(), "study-try-again")).map(|()| session)
}

/// Goes to the losing move, and plays on from before it.
fn try_again(desktop: &mut Desktop, _: &Path) -> Result<()> {
    let lost = lose_and_review(desktop)?;
    wait_until("the review to end", || {
        desktop.keys("End m g")?;
        Ok(desktop.ask(&["history"])?.len() == 2)
    })?;
    let retry = desktop.stored::<Gomoku>()?;
    let [before, now] = [&lost, &retry].map(|session| session.game().view(Seat::FIRST));
    ensure!(now.setup == before.setup && retry.summary().assisted, "{:?}", now.setup);
    ensure!(before.moves.starts_with(&now.moves) && now.moves.len() + 2 < before.moves.len());
    ensure!(now.computer_to_move().is_none() && !now.moves.is_empty(), "{:?}", now.moves);
    Ok(())
}

/// Each defence is read from the labels.
fn puzzles(desktop: &mut Desktop, _: &Path) -> Result<()> {
    let text = desktop.text();
    let title = |number: usize| say!(text, "puzzle", number = number);
    desktop.play::<Gomoku>(&[])?;
    desktop.press(&say!(text, "puzzles"))?;
    desktop.press(&format!("{}, {ANY}", say!(text, "theme-open-four")))?;
    let first = PUZZLES.iter().take_while(|puzzle| puzzle.theme != Theme::OpenFour).count();
    desktop.press(&format!("{}, {ANY}", title(first + 1)))?;
    for (number, puzzle) in (first + 1..).zip(&PUZZLES[first..][..5]) {
        desktop.wait_until_shown(&title(number))?;
        desktop.rest()?;
        let mut position = puzzle.position();
        let size = position.stones.size();
        let stones = [say!(text, "stone-black"), say!(text, "stone-white")];
        while !position.is_over() {
            let attack = solve(&position, Threats::Fours, u64::MAX).context("no win")?[0];
            desktop.click(&[desktop.find(&label(&text, size, attack, ANY))?])?;
            position.play(attack);
            if !position.is_over() {
                position.play(wait_for("the defence", || {
                    let labels = desktop.labels()?;
                    let shows = |pos, stone| labels.has(&label(&text, size, pos, stone));
                    let mut free = position.stones.free_cells();
                    Ok(free.find(|&pos| stones.iter().any(|stone| shows(pos, stone))))
                })?);
            }
        }
        wait_until("the puzzle to count as solved alone", || {
            Ok(desktop.storage().setting(&format!("fact/puzzle/{}/solved", puzzle.key()))?[0] == 2)
        })?;
        desktop.find(&say!(text, "puzzle-next"))?;
        desktop.keys("Return")?;
    }
    Ok(())
}

fn keyboard_alone(desktop: &mut Desktop, _: &Path) -> Result<()> {
    desktop.play::<Gomoku>(&["--preset", TWO_PLAYERS])?;
    desktop.stored::<Gomoku>()?;
    desktop.launch(&[])?;
    let text = desktop.text();
    let button = format!("{}: {}", Gomoku::title(&text), say!(text, "hall-continue"));
    desktop.find(&button)?;
    let focus = || desktop.labels().map(|labels| labels.focus());
    wait_until("Tab to reach the game", || {
        let before = focus()?;
        desktop.keys("Tab")?;
        wait_until("the focus to move", || Ok(focus()? != before))?;
        Ok(focus()? == desktop.labels()?.control(&button))
    })?;
    desktop.keys("Return")?;
    desktop.wait_for_board::<Gomoku>()?;
    desktop.keys(&format!("Up {}Return", "Return Down space Up Right ".repeat(4)))?;
    desktop.wait_for_game::<Gomoku>("five in a row", |it| it.summary().standing.outcome == WON)?;
    desktop.keys("ctrl+z u ctrl+y")?;
    let is_redone =
        |it: &Session<Gomoku>| it.entry_count() == 12 && it.summary().standing.moves == 8;
    desktop.wait_for_game("two undos and a redo", is_redone).map(drop)
}

/// The host is killed with its server and takes the room up again. Later the guest's cable is pulled.
fn interrupted_game(pair: &mut Pair) -> Result<()> {
    pair.meet::<Gomoku>()?;
    let Pair { desktops, lan, pictures } = pair;
    for step in 0..BLACK_WINS.len() {
        if step == 4 {
            desktops[0].launch(&[])?;
            desktops[1].screenshot(&pictures.join("reconnecting.png"))?;
            let room = say!(desktops[0].text(), "together-your-room");
            desktops[0].press(&format!("{room}{ANY}"))?;
        } else if step == 6 {
            lan.hosts()[1].set_cable(false)?;
            pause(9_000);
            desktops[0].screenshot(&pictures.join("cut-off.png"))?;
            lan.hosts()[1].set_cable(true)?;
        }
        play_in_room(step, &desktops[step % 2], &desktops[1 - step % 2])?;
    }
    for (desktop, name) in desktops.iter().zip(Pair::NAMES) {
        let player = stored_win(desktop)?.player;
        ensure!(player == name, "{player}");
    }
    desktops[1].screenshot_at_rest(&pictures.join("gomoku.png"))
}

fn screenshots(desktop: &mut Desktop, pictures: &Path) -> Result<()> {
    desktop.deal::<Gomoku>("computer", 2)?;
    play::<Gomoku>(desktop, 14)?;
    desktop.screenshot_at_rest(&pictures.join("gomoku.png"))?;

    desktop.launch(&[])?;
    desktop.press(&say!(desktop.text(), "gomoku-learn"))?;
    desktop.press(&format!("5. {}, {ANY}", say!(desktop.text(), "lesson-block-three")))?;
    desktop.screenshot_at_rest(&pictures.join("lesson.png"))?;

    lose_and_review(desktop)?;
    desktop.wait_until_gone(&say!(desktop.text(), "study-reviewing", percent = ANY))?;
    desktop.keys("m")?;
    // The analysis of the position deepens meanwhile.
    pause(8_000);
    desktop.screenshot(&pictures.join("review.png"))?;

    desktop.open(OPENINGS)?;
    desktop.wait_until_shown(&say!(desktop.text(), "study-start"))?;
    desktop.keys(&"Right ".repeat(5))?;
    pause(4_000);
    desktop.keys("d")?;
    pause(20_000);
    desktop.screenshot(&pictures.join("study.png"))
}
