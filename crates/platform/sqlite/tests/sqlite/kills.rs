//! A process that saves moves as fast as it can, and is killed at random moments.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use crate::*;

const KILLS: u32 = 200;
const FOLDER: &str = "GRIDHALL_TEST_VICTIM";

/// Prints a line after each move that has been saved.
fn play_for_ever(folder: &Path) -> ! {
    let mut window = Window::sqlite(folder, &CATALOG);
    loop {
        let mut session = match &window.handle(Request::ResumeLatest(Gomoku::KIND))[..] {
            [Reply::Opened(game)] => Session::<Gomoku>::replay(&game.record).unwrap(),
            [Reply::NothingToResume(_)] => window.start(Gomoku::PRESETS[1].1, 1),
            replies => panic!("{replies:?}"),
        };
        while !session.summary().standing.is_over() {
            let view = session.game().view(Seat::FIRST);
            let action = Action::Place(view.position.stones.free_cells().next().unwrap());
            let play = |session: &mut Session<_>| drop(session.play(view.actor(), action).unwrap());
            assert_eq!(window.change(&mut session, play), []);
            println!("saved");
        }
    }
}

#[test]
fn no_kill_loses_a_saved_move_or_damages_anything() {
    if let Some(folder) = env::var_os(FOLDER) {
        play_for_ever(folder.as_ref());
    }
    let folder = tempfile::TempDir::with_prefix("数据 é").unwrap();
    let open = || Window::sqlite(folder.path(), &CATALOG);
    let (mut rng, mut kept) = (Rng::new(1, Stream::Deal), 0);
    for kill in 0..KILLS {
        let mut victim = Command::new(env::current_exe().unwrap());
        victim.args(["kills::", "--nocapture", "--quiet"]).env(FOLDER, folder.path());
        let mut victim = victim.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut saves = lines.filter(|line| line == "saved");
        // Every fourth falls while the database is being made or opened.
        let early = saves.by_ref().take(usize::from(kill % 4 > 0)).count();
        thread::sleep(Duration::from_micros(rng.below(8_000).into()));
        assert!(victim.try_wait().unwrap().is_none(), "it ended by itself");
        victim.kill().and_then(|()| victim.wait()).unwrap();

        let told = kept + (early + saves.count()) as u32;
        let history = open().library().history(None, usize::MAX).unwrap();
        kept = history.iter().map(|game| game.summary.standing.moves).sum();
        // The last move may have been saved and not yet told.
        assert!(kept == told || kept == told + 1, "kill {kill}: {kept} of {told} moves");
    }
    let mut window = open();
    let library = window.library();
    for game in library.history(None, usize::MAX).unwrap() {
        assert_eq!(library.load(game.id).map(|game| game.summary), Ok(game.summary));
    }
    assert!(kept >= KILLS * 3 / 4);
}
