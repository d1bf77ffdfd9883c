//! Random clicks, keys and resizes over all screens, in two windows that can meet.

use egui::accesskit::Role;
use egui::pos2;

use crate::party::{GUEST, HOST, Party};
use crate::rig::sources;
use crate::*;

/// After so many actions the monkey starts afresh somewhere else.
const VISIT: u32 = 500;
const KEYS: &str = "Up Down Left Right Enter Space Tab Escape Home End Backspace Delete F1 \
    A B C D E F G H I K L M N O P R S T U V W X Y Z";
const TEXTS: [&str; 5] = ["7", "小明", "h8 i9 j10", "(;B[pd];W[qf];B[nc];W[rd])", "\u{202e}\0'\"<"];
const GO_GAMES: [(&str, &str); 2] =
    [("a.sgf", "(;B[pd];W[qf];B[nc];W[rd];B[qc])(;SZ[9];B[cc];W[dd])"), ("b.sgf", "(;B[")];

struct Monkey {
    rng: Rng,
    screens: BTreeSet<&'static str>,
}

impl Monkey {
    /// Mostly a control, since a blind click seldom leads anywhere.
    fn place(&mut self, rig: &Rig) -> Pos2 {
        let size = rig.harness.ctx.content_rect().size();
        let [x, y] = [size.x, size.y].map(|side| self.rng.below(side as u32 + 1) as f32);
        let blind = pos2(x, y);
        if self.rng.below(3) == 0 {
            return blind;
        }
        let is_cell = |label: Option<String>| label.is_some_and(|label| label.contains(": "));
        let takes_cells = self.rng.below(2) == 0;
        let controls = rig.harness.query_all_by(|node| {
            node.role() != Role::Label
                && node.raw_bounds().is_some()
                && node.label().is_some()
                && (takes_cells || !is_cell(node.label()))
        });
        let places: Vec<_> = controls.map(|node| node.rect().center()).collect();
        self.rng.pick(&places).unwrap_or(blind)
    }

    fn act(&mut self, rig: &mut Rig) {
        match self.rng.below(50) {
            0 => {
                let most = self.rng.pick(&[[1600, 1000], [1600, 1000], [400, 400]]).unwrap();
                let side = |most: u32| most - self.rng.below(most) * self.rng.below(most) / most;
                let [width, height] = most.map(side);
                rig.harness.set_size(vec2(width as f32, height as f32));
            }
            1 => {
                let text = self.rng.pick(&TEXTS).unwrap().into();
                let is_typed = self.rng.below(2) == 0;
                rig.send(if is_typed { Event::Text(text) } else { Event::Paste(text) });
            }
            2 => {
                let pos = self.place(rig);
                rig.send_touch(TouchPhase::Start, pos);
                rig.send_touch(TouchPhase::End, pos);
            }
            3..16 => {
                let keys: Vec<_> =
                    KEYS.split(' ').map(|name| Key::from_name(name).unwrap()).collect();
                let modifiers =
                    if self.rng.below(8) == 0 { Modifiers::COMMAND } else { Modifiers::NONE };
                rig.send_key(modifiers, self.rng.pick(&keys).unwrap());
            }
            roll => {
                let button =
                    if roll == 16 { PointerButton::Secondary } else { PointerButton::Primary };
                rig.send_click(button, self.place(rig));
            }
        }
    }

    fn note_screen(&mut self, rig: &Rig) {
        self.screens.insert(rig.harness.state().as_ref().unwrap().screen_name());
    }

    /// Several actions may fall in one frame, and work may end at any time.
    fn visit(&mut self, party: &mut Party) {
        self.note_screen(&party.windows[HOST].rig);
        for action in 0..VISIT {
            let rig = &mut party.windows[if action % 100 < 80 { HOST } else { GUEST }].rig;
            self.act(rig);
            if self.rng.below(2) == 0 {
                rig.frame_after(self.rng.pick(&[0.01, 0.1, 0.6, 0.6, 4.0]).unwrap());
                self.note_screen(rig);
            }
            if self.rng.below(10) == 0 {
                hurry_work(rig, 8);
                party.now += 500;
                party.carry_messages();
            }
        }
    }
}

/// Does the last job, but stops it once it has asked so often whether to.
pub fn hurry_work(rig: &Rig, checks: u32) {
    let Some((ticket, job)) = rig.machine.borrow_mut().jobs.drain(..).next_back() else { return };
    let (asked, told) = (std::cell::Cell::new(0), std::cell::RefCell::new(Vec::new()));
    let stop = || asked.replace(asked.get() + 1) > checks;
    let worker = Worker { threads: 1, stop: &stop, tell: &|it| told.borrow_mut().push(it) };
    let last = GAMES.run_job(&job, &worker).unwrap();
    let answers = told.take().into_iter().chain([last]);
    rig.machine.borrow_mut().inbox.extend(answers.map(|it| Incoming::Answer(ticket, it)));
}

fn starting_place(number: u32) -> Party {
    let rooms = ["Gomoku", "Link", "Color Lines", "Memory Go"];
    let (place, variant) = (number as usize % 8, number as usize / 8 % 4);
    let mut party = match (place, variant) {
        (7, 0) if number % 64 == 39 => crate::class::with_pupil(),
        (7, 0) => Party::in_room(rooms[0]),
        (7, _) => Party::racing(rooms[variant]),
        _ => Party::new(),
    };
    let rig = &mut party.windows[HOST].rig;
    match place {
        0 if number % 64 == 32 => crate::campaign::clear_levels(rig, 4),
        0 if number % 64 == 8 => rig.click("Versus"),
        0 if number % 64 == 16 => {
            rig.receive(crate::tiles::loaded(3));
            rig.resize(vec2(1200.0, 3000.0));
            rig.click("Album 1");
            rig.resize(crate::rig::WIDE);
        }
        0 if variant == 1 => crate::handmade::go_to_my_levels(rig),
        0 if variant == 2 => {
            crate::handmade::go_to_my_levels(rig);
            rig.click("New level");
        }
        0 if variant == 3 => rig.paste(crate::handmade::GOLDEN),
        1 if variant == 1 => rig.click_all(&["Puzzles", "Puzzle 3,"]),
        1 if variant == 2 => rig.click("Puzzles"),
        1 if variant == 3 => {
            *rig = crate::lines_coach::reviewed(Rig::new(Launch::Hall));
            rig.click("Try from here");
        }
        2 if number % 64 == 18 => rig.click_all(&["Go study", "Whole games"]),
        2 if number % 64 == 26 => rig.click_all(&["Go study", "Whole games", "Begin", "Recite"]),
        2 if number % 64 == 50 => rig.click_all(&["Go study", "Problems"]),
        2 if number % 64 == 58 => rig.click_all(&["Go study", "Problems", "Puzzle 21,"]),
        2 if variant == 1 => crate::study_board::open_ko(rig),
        3 if number % 64 == 3 => rig.click_all(&["Learn", "First lesson"]),
        3 if number % 64 == 19 => {
            rig.click_all(&["Learn", "Puzzles", "Solve puzzles that fit you"])
        }
        3 if number % 64 == 51 => *rig = Rig::on(&crate::gomoku_openings::before_ten_offers()),
        3 if number % 64 == 43 => *rig = crate::gomoku_openings::on_the_page_of_openings(),
        3 if variant == 1 => rig.paste(crate::study_board::OPENINGS),
        3 if variant == 3 => rig.paste(&crate::study_board::twelve_games()),
        0..4 => rig.restart(Launch::Play(GAMES.catalog.kinds().nth(place).unwrap())),
        4 if variant == 1 => crate::decks::make_deck(rig),
        4 if number % 64 == 20 => {
            crate::decks::make_deck(rig);
            rig.click("Results");
        }
        4 => rig.receive(Incoming::collection(None, collection(&GO_GAMES))),
        5 if number % 64 == 37 => rig.click("Learn"),
        5 if number % 64 == 45 => rig.click_all(&["Learn", "Puzzles"]),
        5 => {
            let golden = ["link", "lines98", "memory-shape", "gomoku"][variant];
            let path =
                format!("{}/../../tests/golden/v1/{golden}.json", env!("CARGO_MANIFEST_DIR"));
            let text = fs::read_to_string(path).unwrap();
            rig.receive(Incoming::text(String::new(), &text, Reading::default()));
        }
        // Chance alone seldom leads there.
        7 if number % 64 == 39 => rig.click("Start"),
        6 if number % 64 == 38 => rig.click_all(&["More", "Badges"]),
        6 if variant == 0 => rig.click_all(&["More", "About"]),
        6 if variant == 1 => {
            let today = gridhall_storage::LocalTime::new(rig.machine.borrow().unix_time, 0).date();
            let board = GAMES.catalog.daily_board(Lines::KIND, today).unwrap();
            rig.receive(crate::rig::file("today.json", Ok(Opened::Game(board))));
        }
        6 if variant == 2 => crate::household::settle_family(rig, &["Ann", "Bob"]),
        6 if number % 64 < 32 => rig.receive(crate::backups::backup_of(&["Ann", "Bob"])),
        6 => *rig = crate::play_time::at_the_reminder(None),
        _ => {}
    }
    party
}

/// Gives the types of the screens that it has seen.
fn let_loose(visits: impl Iterator<Item = u32>) -> BTreeSet<&'static str> {
    let mut screens = BTreeSet::new();
    for number in visits {
        println!("visit {number}");
        let mut monkey = Monkey { rng: Rng::new(number.into(), Stream::Deal), screens };
        let mut party = starting_place(number);
        monkey.visit(&mut party);
        for window in &party.windows {
            for listing in window.rig.history() {
                let stored = window.rig.machine.borrow().storage.library().load(listing.id);
                assert_eq!(stored.map(|game| game.summary), Ok(listing.summary));
            }
        }
        screens = monkey.screens;
    }
    screens
}

#[test]
fn nothing_panics_and_every_stored_game_replays_to_its_summary() {
    assert!(let_loose(0..8).len() >= 10);
}

#[test]
#[ignore = "takes minutes; CI runs it"]
fn a_long_run_reaches_every_screen() {
    let actions: u32 =
        std::env::var("GRIDHALL_MONKEY_ACTIONS").map_or(100_000, |count| count.parse().unwrap());
    let half = |first| std::thread::spawn(move || let_loose((first..actions / VISIT).step_by(2)));
    let seen: Vec<_> = [0, 1].map(half).into_iter().flat_map(|it| it.join().unwrap()).collect();
    // A room's board or class goes by the name of the room's screen.
    let source = sources()
        .map(|(_, text)| text)
        .collect::<String>()
        .replace(" Screen for PlayScreen", "")
        .replace(" Driver for Remote", "")
        .replace(" Screen for ClassScreen", "")
        .replace(" Driver for ClassBoard", "")
        .replace(" Driver for ", " Screen for ");
    let impls = source.split(" Screen for ").skip(1);
    let screens: Vec<_> = impls.filter_map(|rest| rest.split([' ', '<']).next()).collect();
    let is_seen = |screen: &&str| {
        seen.iter().any(|name| name.split('<').next().unwrap().ends_with(&format!("::{screen}")))
    };
    assert!(screens.len() > 20);
    assert_eq!(screens.into_iter().filter(|screen| !is_seen(screen)).collect::<Vec<_>>(), [""; 0]);
}
