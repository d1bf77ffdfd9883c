//! Two real windows on two hosts, which find each other by mDNS and play.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridhall_core::{Game, Outcome, Pos, Seat, Session, Size};
use gridhall_gomoku::Gomoku;
use gridhall_link::{Hint, Link};

use crate::desk::{Desk, pause, wait_for};
use crate::display::Point;
use crate::lan::Lan;
use crate::players::{GOBAN_RIM, Player};
use crate::table::{Area, Table};

/// In the hall.
pub const HOST_A_ROOM: Point = (600, 590);
const YOUR_ROOM: Point = HOST_A_ROOM;
const LOOK_FOR_ROOMS: Point = (600, 647);
/// On the pages behind those.
const LINK_TAB: Point = (340, 94);
const HOSTS_NAME: Point = (750, 265);
pub const OPEN_THE_ROOM: Point = (600, 317);
const GUESTS_NAME: Point = (750, 160);
const FIRST_ROOM: Point = (600, 218);

pub const BLACK_WINS: [(i32, i32); 9] =
    [(7, 7), (6, 8), (8, 6), (7, 8), (9, 5), (8, 8), (10, 4), (9, 8), (11, 3)];

pub fn play(program: &Path, pictures: &Path) -> Result<()> {
    let lan = Lan::new()?;
    let mut desks = [Desk::new(program)?, Desk::new(program)?];
    for (desk, host) in desks.iter_mut().zip(lan.hosts()) {
        desk.host = Some(host);
        desk.launch(&[])?;
        ensure!(!host.has_sockets()?, "the hall has opened a socket");
    }
    let played = gomoku(&mut desks, &lan, pictures).and_then(|()| link_race(&desks, pictures));
    for (desk, name) in desks.iter().zip(["host", "guest"]) {
        desk.screenshot(&pictures.join(format!("last-{name}.png")))?;
    }
    played
}

const fn is_red([red, green, _]: [u8; 3]) -> bool {
    red > 150 && green < 110
}

/// The button stands lower if the program has the site, and so shows a QR code.
fn get_ready(desk: &Desk) -> Result<()> {
    let button = wait_for("the button to get ready", || {
        let frame = desk.display.frame()?;
        Ok((300..700).map(|y| (400, y)).find(|&point| is_red(frame.pixel(point))))
    })?;
    desk.press((button.0, button.1 + 20))
}

/// The action of a row is the only red on the page of rooms.
fn join(guest: &Desk) -> Result<()> {
    wait_for("the room to be found", || {
        let frame = guest.display.frame()?;
        Ok((800..900).any(|x| is_red(frame.pixel((x, FIRST_ROOM.1)))).then_some(()))
    })?;
    guest.press(FIRST_ROOM)
}

fn gomoku(desks: &mut [Desk; 2], lan: &Lan, pictures: &Path) -> Result<()> {
    for (desk, page, field, name) in [
        (&desks[0], HOST_A_ROOM, HOSTS_NAME, "M e i"),
        (&desks[1], LOOK_FOR_ROOMS, GUESTS_NAME, "B o"),
    ] {
        desk.press(page)?;
        desk.press(field)?;
        desk.keys(name)?;
    }
    desks[0].press(OPEN_THE_ROOM)?;
    desks[0].screenshot(&pictures.join("lobby.png"))?;
    join(&desks[1])?;
    for (step, (row, col)) in BLACK_WINS.into_iter().enumerate() {
        match step {
            4 => {
                // The host dies with its server, and takes the room up again.
                desks[0].launch(&[])?;
                desks[1].screenshot(&pictures.join("reconnecting.png"))?;
                desks[0].press(YOUR_ROOM)?;
            }
            6 => {
                lan.hosts()[1].set_cable(false)?;
                pause(9_000);
                desks[0].screenshot(&pictures.join("cut-off.png"))?;
                lan.hosts()[1].set_cable(true)?;
            }
            _ => {}
        }
        let point = Area::FULL_SIZE.cell_centre((Size::square(15), GOBAN_RIM), Pos::new(row, col));
        let (mover, other) = (&desks[step % 2], &desks[1 - step % 2]);
        other.rest()?;
        wait_for("the board to show", || {
            Ok(other.display.frame()?.is_wood_at(point).then_some(()))
        })?;
        // A click is not taken while the connection is down.
        wait_for("the stone to reach the opponent", || {
            mover.click(&[point])?;
            pause(300);
            Ok((!other.display.frame()?.is_wood_at(point)).then_some(()))
        })?;
    }
    for (desk, name) in desks.iter().zip(["Mei", "Bo"]) {
        let session = desk.stored::<Gomoku>()?;
        let standing = session.summary().standing;
        ensure!(
            (standing.outcome, standing.moves) == (Some(Outcome::Won(Seat::FIRST)), 9),
            "{standing:?}"
        );
        ensure!(session.player == name, "{}", session.player);
    }
    desks[1].rest()?;
    desks[1].screenshot(&pictures.join("gomoku.png"))?;
    desks.iter().try_for_each(|desk| desk.keys("Escape").and_then(|()| desk.rest()))
}

fn link_race([host, guest]: &[Desk; 2], pictures: &Path) -> Result<()> {
    [HOST_A_ROOM, LINK_TAB, OPEN_THE_ROOM].into_iter().try_for_each(|place| host.press(place))?;
    guest.press(LOOK_FOR_ROOMS)?;
    join(guest)?;
    [host, guest].into_iter().try_for_each(get_ready)?;
    pause(3_500);

    let mut session = Session::<Link>::replay(&host.hosted_board()?)?;
    for pairs in 0..session.setup().pairs() {
        let board = session.game().view(Seat::FIRST).board;
        let Hint::Safe(pair) = gridhall_link::hint(&board, &[], u64::MAX, &|| false) else {
            anyhow::bail!("the board cannot be won")
        };
        for desk in [guest].into_iter().chain((pairs < 12).then_some(host)) {
            desk.click(&pair.map(|pos| Link::point(Area::FULL_SIZE, &session, pos)))?;
        }
        pause(250);
        if pairs == 17 {
            host.rest()?;
            host.screenshot(&pictures.join("race.png"))?;
        }
        session
            .play(Seat::FIRST, gridhall_link::Intent::Pair(pair))
            .ok()
            .context("an illegal hint")?;
    }
    for (desk, outcome, pairs) in
        [(guest, Outcome::Won(Seat::FIRST), 40), (host, Outcome::Halted, 12)]
    {
        let standing = desk.stored::<Link>()?.summary().standing;
        ensure!((standing.outcome, standing.moves) == (Some(outcome), pairs), "{standing:?}");
    }
    guest.rest()
}
