//! A class of thirty behind one address, on a bad day. `GRIDHALL_CLASS_SECONDS` sets the lesson's
//! length.

mod phone;
mod pupil;

use gridhall_core::{Millis, Rng, Stream};
use gridhall_link::Link;

use self::pupil::{Mishap, Pupil};
use crate::*;

const USUAL_SECONDS: Millis = 20;
const DUELS: usize = 9;
const RACES: usize = 4;
const RACERS: usize = 3;
/// The games under way at the bell must have ended by then.
const OVERTIME: Millis = 180_000;

struct Class {
    /// Those of one room, its host first.
    tables: Vec<Vec<Pupil>>,
}

impl Class {
    fn new(length: Millis) -> Self {
        let duel = (Contest::of::<Gomoku>(&Gomoku::PRESETS[1].1), 2);
        let race = (Contest::of::<Link>(&Link::PRESETS[0].1), RACERS);
        let contests = std::iter::repeat_n(duel, DUELS).chain(std::iter::repeat_n(race, RACES));
        let mut numbers = 0..;
        let table = |(contest, size): (Contest, usize)| {
            let pupil = |number| {
                let rng = Rng::new(number, Stream::Deal);
                Pupil::new(number, contest.clone(), size, length, rng)
            };
            numbers.by_ref().take(size).map(pupil).collect()
        };
        Self { tables: contests.map(table).collect() }
    }

    fn step(&mut self, address: &str, now: Millis) {
        for table in &mut self.tables {
            let code = table[0].state.as_ref().map(|state| state.code);
            for (seat, pupil) in table.iter_mut().enumerate() {
                if seat == 0 || code.is_some() {
                    pupil.step(address, code, now);
                }
            }
        }
    }

    fn pupils(&self) -> impl Iterator<Item = &Pupil> {
        self.tables.iter().flatten()
    }

    /// Everyone at each table has seen the end of its last game.
    fn is_done(&self) -> bool {
        self.tables.iter().all(|table| {
            let games: Option<Vec<_>> = table.iter().map(Pupil::rests_after).collect();
            games.is_some_and(|games| games.iter().all(|&game| game == games[0]))
        })
    }
}

#[test]
fn a_class_loses_no_move_forfeits_no_game_and_agrees_on_every_result() {
    let seconds = std::env::var("GRIDHALL_CLASS_SECONDS").map(|it| it.parse().unwrap());
    let length = 1_000 * seconds.unwrap_or(USUAL_SECONDS);
    let folder = TempDir::new().unwrap();
    let mut server = Some(Served::start(folder.path(), ANY_PORT));
    let address = server.as_ref().unwrap().address.clone();
    let (mut class, start) = (Class::new(length), Instant::now());
    let now = || start.elapsed().as_millis() as Millis;
    // The server is killed at the first of each pair of times, and started at the second.
    let mut switches = [10, 11, 20, 21].map(|part| length * part / 30).into_iter().peekable();
    while now() < length || switches.peek().is_some() || !class.is_done() {
        assert!(now() < length + OVERTIME, "a game never ended");
        if switches.next_if(|&at| now() >= at).is_some() {
            server = server.is_none().then(|| Served::start(folder.path(), &address));
        }
        class.step(&address, now());
        std::thread::sleep(Duration::from_millis(20));
    }

    for table in &class.tables {
        let results = &table[0].results;
        assert!(!results.is_empty() && table.iter().all(|pupil| pupil.results == *results));
        assert_eq!(
            Some(results.len() as u32),
            table[0].rests_after(),
            "every game was seen to end"
        );
        assert!(results.values().flatten().all(|(_, _, exit)| exit.is_none()), "{results:?}");
    }
    let count =
        |mishap| class.pupils().flat_map(|it| &it.mishaps).filter(|&&it| it == mishap).count();
    let mishaps = Mishap::ALL.map(|mishap| (mishap, count(mishap)));
    let games: usize = class.tables.iter().map(|table| table[0].results.len()).sum();
    let moves: usize = class.pupils().map(|pupil| pupil.moves_found).sum();
    let wrong_codes: usize = class.pupils().map(|pupil| pupil.wrong_codes).sum();
    println!("{games} games, {moves} acknowledged moves, {wrong_codes} wrong codes, {mishaps:?}");
    assert!(mishaps.iter().all(|&(_, count)| count > 0) && wrong_codes > 10 && moves > games);
}
