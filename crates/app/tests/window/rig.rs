//! A window on a machine that the test controls: its time, its background work and its files.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;

use egui::{TouchDeviceId, TouchId};
use egui_kittest::Harness;
use gridhall_app::{App, Location, Startup, has_ending};
use gridhall_core::{Decoding, GameKind};
use gridhall_formats::Collection;
use gridhall_play::{Document, JobRequest, Outgoing, Platform, SourceId, Ticket};
use gridhall_sqlite::Database;
use gridhall_storage::{Facts, Listing, Profile, Request, Storage};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use crate::*;

pub const WIDE: Vec2 = Vec2::new(1200.0, 800.0);
pub const NARROW: Vec2 = Vec2::new(360.0, 640.0);
const FRAME_SECONDS: f64 = 0.02;
pub const DAY: i64 = 86_400;
const NEW_YEAR_2026: i64 = 1_767_225_600;

pub struct Machine {
    pub storage: Storage<Database>,
    pub inbox: VecDeque<Incoming>,
    /// Stopped jobs stay here too: a real one may finish before it hears of the stop.
    pub jobs: Vec<(Ticket, JobRequest)>,
    pub sounds: Vec<Sound>,
    pub music: Option<(gridhall_play::Piece, f32)>,
    pub buzzes: u32,
    /// What is being read aloud.
    pub speech: Option<(String, Language)>,
    pub saved_files: Vec<Box<dyn Document>>,
    pub backups: Vec<Vec<u8>>,
    pub unix_time: i64,
    pub room_orders: Vec<RoomCommand>,
    pub seed: u64,
    /// How files were asked to be read again.
    pub readings: Vec<Reading>,
}

/// A collection of these files, each a name and a text.
pub fn collection(files: &[(&str, &str)]) -> Collection {
    let mut collection = Collection::new(Decoding::default());
    files.iter().for_each(|(name, text)| collection.add(name, Ok(text.as_bytes())));
    collection
}

pub const fn opening(content: Opened) -> Launch {
    Launch::Opened { name: String::new(), source: None, content }
}

pub fn file(name: &str, content: Result<Opened, FileError>) -> Incoming {
    Incoming::Import(Import::Loaded { name: name.into(), source: Some(SourceId(0)), content })
}

struct TestPlatform(Rc<RefCell<Machine>>);

impl Platform for TestPlatform {
    fn send(&mut self, message: Outgoing) {
        let machine = &mut *self.0.borrow_mut();
        match message {
            Outgoing::Storage(request) => {
                let replies = machine.storage.handle(request);
                machine.inbox.extend(replies.into_iter().map(Incoming::from));
            }
            Outgoing::StartJob(ticket, job) => machine.jobs.push((ticket, job)),
            Outgoing::Sound(sound, _) => machine.sounds.push(sound),
            Outgoing::Music(music) => machine.music = music,
            Outgoing::Speak(speech) => machine.speech = speech,
            Outgoing::Buzz(_) => machine.buzzes += 1,
            Outgoing::SaveFile(document, _) => machine.saved_files.push(document),
            Outgoing::SaveBackup { name, bytes, .. } => {
                machine.backups.push(bytes);
                machine.inbox.push_back(Incoming::BackupSaved(name));
            }
            Outgoing::ReadText { name, text, reading } => {
                machine.inbox.push_back(Incoming::text(name, &text, reading));
            }
            Outgoing::ReadAgain(_, reading) => machine.readings.push(reading),
            Outgoing::StopPictures => {
                machine.inbox.push_back(Incoming::Pictures(gridhall_play::Pictures::Stopped));
            }
            Outgoing::Room(order) => machine.room_orders.push(order),
            _ => {}
        }
    }

    fn random(&mut self) -> u64 {
        self.0.borrow_mut().seed += 1;
        self.0.borrow().seed
    }

    fn can_buzz(&self) -> bool {
        true
    }

    fn can_speak(&self, _: Language) -> bool {
        true
    }

    fn unix_time(&self) -> i64 {
        self.0.borrow().unix_time
    }

    fn utc_offset_at(&self, _: i64) -> i32 {
        0
    }
}

pub struct Rig {
    pub harness: Harness<'static, Option<App>>,
    pub machine: Rc<RefCell<Machine>>,
    now: f64,
}

impl Rig {
    pub fn new(launch: Launch) -> Self {
        Self::with(launch, |_| {})
    }

    /// The player has been told already what an undo costs, and has been taught each game.
    pub fn with(launch: Launch, adjust: impl FnOnce(&mut Startup)) -> Self {
        let mut storage = Storage::new(&GAMES.catalog, Database::in_memory());
        storage.handle(Request::Raise(Facts::one("told/undo", &[1])));
        for game in GAMES.catalog.kinds() {
            storage.handle(Request::Raise(Facts::one(&format!("told/first-minute/{game}"), &[2])));
        }
        Self::over(storage, launch, adjust)
    }

    /// A new player's window. Those on one `folder` share their games.
    pub fn in_folder(folder: &TempDir, launch: Launch) -> Self {
        let storage = Storage::new(&GAMES.catalog, Database::open(folder.path()).0);
        Self::over(storage, launch, |_| {})
    }

    pub fn over(
        storage: Storage<Database>,
        launch: Launch,
        adjust: impl FnOnce(&mut Startup),
    ) -> Self {
        let machine = Rc::new(RefCell::new(Machine {
            storage,
            inbox: VecDeque::new(),
            jobs: Vec::new(),
            sounds: Vec::new(),
            music: None,
            buzzes: 0,
            speech: None,
            saved_files: Vec::new(),
            backups: Vec::new(),
            unix_time: NEW_YEAR_2026,
            room_orders: Vec::new(),
            seed: 0,
            readings: Vec::new(),
        }));
        let inbox = Rc::clone(&machine);
        let show = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            let inbox = &mut std::iter::from_fn(|| inbox.borrow_mut().inbox.pop_front());
            app.iter_mut().for_each(|app| app.show(ui, inbox));
        };
        let builder = Harness::builder().with_size(WIDE).with_step_dt(FRAME_SECONDS as f32);
        let mut rig = Self { harness: builder.build_ui_state(show, None), machine, now: 1.0 };
        rig.restart_with(launch, adjust);
        rig
    }

    pub fn play(game: GameKind, preset: &str) -> Self {
        let setup = GAMES.catalog.presets(game).into_iter().find(|(name, _)| *name == preset);
        Self::new(Launch::NewGame { game, setup: Some(setup.unwrap().1), seed: None })
    }

    pub fn on<G: Game>(session: &Session<G>) -> Self {
        Self::new(opening(Opened::Game(Verified::of(session))))
    }

    pub fn location(&self) -> Location {
        self.harness.state().as_ref().unwrap().location()
    }

    /// Starts again from the address, as a browser does.
    pub fn reload(&mut self) {
        let Location::Inside { fragment, .. } = self.location() else { panic!("no address") };
        self.restart(Launch::of_link(&fragment, None));
    }

    /// The program dies with no warning, and starts again on the same storage.
    pub fn restart(&mut self, launch: Launch) {
        self.restart_with(launch, |_| {});
    }

    pub fn restart_with(&mut self, launch: Launch, adjust: impl FnOnce(&mut Startup)) {
        let Profile { household, settings } = self.machine.borrow_mut().storage.enter(None);
        let mut startup = Startup {
            launch,
            household,
            is_player_known: false,
            settings,
            notices: Vec::new(),
            system_language: Language::English,
            forced_language: None,
            device: Device::Computer { data_folder: "data".into() },
            chinese: ChineseFonts::WHOLE,
        };
        adjust(&mut startup);
        let platform = Box::new(TestPlatform(Rc::clone(&self.machine)));
        *self.harness.state_mut() = Some(App::new(&self.harness.ctx, platform, startup));
        self.settle();
    }

    /// One frame, `seconds` after the last.
    pub fn frame_after(&mut self, seconds: f64) {
        self.now += seconds;
        self.harness.input_mut().time = Some(self.now);
        self.harness.step();
    }

    /// Enough frames for replies to arrive, and too few for an animation to end.
    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.frame_after(FRAME_SECONDS));
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 2.0) as u32).for_each(|_| self.frame_after(0.5));
    }

    /// The browser's Back button.
    pub fn go_back(&mut self) {
        self.harness.state_mut().as_mut().unwrap().back();
        self.settle();
    }

    pub fn resize(&mut self, size: Vec2) {
        self.harness.set_size(size);
        self.settle();
    }

    pub fn place_of(&self, label: &str) -> Pos2 {
        let mut found = self.harness.query_all_by_label_contains(label);
        let exact = self.harness.query_all_by_label(label).last();
        let node = exact.or_else(|| found.next());
        node.unwrap_or_else(|| panic!("nothing says {label:?}")).rect().center()
    }

    pub fn says(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    /// All these clicks arrive within one frame.
    pub fn click_at(&mut self, places: &[Pos2]) {
        places.iter().for_each(|&pos| self.send_click(PointerButton::Primary, pos));
        self.settle();
    }

    pub fn send_click(&mut self, button: PointerButton, pos: Pos2) {
        self.send(Event::PointerMoved(pos));
        for pressed in [true, false] {
            self.send(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        }
    }

    pub fn touch(&mut self, phase: TouchPhase, pos: Pos2) {
        self.send_touch(phase, pos);
        self.settle();
    }

    pub fn send_touch(&mut self, phase: TouchPhase, pos: Pos2) {
        let (device_id, id) = (TouchDeviceId(0), TouchId(0));
        self.send(Event::Touch { device_id, id, phase, pos, force: None });
        if phase == TouchPhase::Move {
            self.send(Event::PointerMoved(pos));
        } else if phase != TouchPhase::Cancel {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            let pressed = phase == TouchPhase::Start;
            self.send(Event::PointerButton { pos, button, pressed, modifiers });
        }
        if phase == TouchPhase::End {
            self.send(Event::PointerGone);
        }
    }

    pub fn tap(&mut self, pos: Pos2, seconds: f64) {
        self.touch(TouchPhase::Start, pos);
        self.hold(seconds);
        self.touch(TouchPhase::End, pos);
    }

    /// Lets time pass in frames that are not slow.
    pub fn hold(&mut self, seconds: f64) {
        (0..(seconds * 10.0) as u32).for_each(|_| self.frame_after(0.1));
    }

    pub fn swipe(&mut self, from: Pos2, way: Vec2) {
        self.touch(TouchPhase::Start, from);
        (1..=4).for_each(|step| self.touch(TouchPhase::Move, from + way * step as f32 / 4.0));
        // A finger that rests before it lifts flings nothing.
        self.hold(0.3);
        self.touch(TouchPhase::End, from + way);
    }

    /// The texts that the last frame has painted.
    pub fn painted_texts(&self) -> impl Iterator<Item = &egui::epaint::TextShape> {
        self.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => Some(text),
            _ => None,
        })
    }

    pub fn paints(&self, words: &str) -> bool {
        self.painted_texts().any(|text| text.galley.text().contains(words))
    }

    /// A click of its own, not the second of a double.
    pub fn click(&mut self, label: &str) {
        self.frame_after(0.5);
        self.click_at(&[self.place_of(label)]);
    }

    pub fn click_all(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    /// The place of a cell of Link or Color Lines.
    pub fn cell(&self, pos: impl Into<gridhall_core::Pos>) -> Pos2 {
        let pos = pos.into();
        self.place_of(&format!("Row {}, column {}:", pos.row + 1, pos.col + 1))
    }

    /// The place of a point of a Go board of `lines` lines.
    pub fn point(&self, lines: u8, pos: gridhall_core::Pos) -> Pos2 {
        let letter = &"ABCDEFGHJKLMNOPQRST"[pos.col as usize..][..1];
        self.place_of(&format!("{letter}{}:", i32::from(lines) - pos.row))
    }

    pub fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.into()));
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) {
        self.send(Event::Text(text.into()));
        self.settle();
    }

    pub fn press_all(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.press(key));
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.send_key(modifiers, key);
        self.settle();
    }

    pub fn send_key(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, false] {
            self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
    }

    pub fn finish_work(&mut self) {
        let machine = &mut *self.machine.borrow_mut();
        let worker = Worker { threads: 1, stop: &|| false, tell: &|_| {} };
        for (ticket, job) in machine.jobs.drain(..) {
            let answer = GAMES.run_job(&job, &worker).unwrap();
            machine.inbox.push_back(Incoming::Answer(ticket, answer));
        }
    }

    /// Finishes the work, and outlasts the pause before a computer's move.
    pub fn await_answer(&mut self) {
        self.finish_work();
        self.wait(1.0);
    }

    /// Presses Ctrl+S, and gives the file.
    pub fn save(&mut self, format: Format) -> Vec<u8> {
        self.press_with(Modifiers::COMMAND, Key::S);
        self.machine.borrow_mut().saved_files.pop().unwrap().bytes(format).unwrap()
    }

    /// Presses H, and lets the hint arrive.
    pub fn ask_hint(&mut self) {
        self.press(Key::H);
        self.finish_work();
        self.settle();
    }

    pub fn receive(&mut self, incoming: Incoming) {
        self.machine.borrow_mut().inbox.push_back(incoming);
        self.settle();
    }

    /// Whether the last frame asked for no other, now or later.
    pub fn is_idle(&self) -> bool {
        let mut viewports = self.harness.output().viewport_output.values();
        viewports.all(|viewport| viewport.repaint_delay.as_secs() > 3_600)
    }

    pub fn history(&self) -> Vec<Listing> {
        self.machine.borrow().storage.library().history(None, usize::MAX).unwrap()
    }

    /// The game last played, as storage has it.
    pub fn stored<G: Game>(&self) -> Session<G> {
        let game = self.machine.borrow().storage.library().load(self.history()[0].id).unwrap();
        Session::replay(&game.record).unwrap()
    }

    pub fn view<G: Game>(&self) -> G::View {
        self.stored::<G>().game().view(Seat::FIRST)
    }

    pub fn moves(&self) -> u32 {
        self.history()[0].summary.standing.moves
    }

    pub fn is_assisted(&self) -> bool {
        self.history()[0].summary.assisted
    }

    pub fn heard(&self, sound: Sound) -> bool {
        self.machine.borrow().sounds.contains(&sound)
    }
}

/// The product's Rust files, each with its path in the workspace.
pub fn sources() -> impl Iterator<Item = (PathBuf, String)> {
    const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    let is_product =
        |entry: &DirEntry| !["tests", "node_modules"].iter().any(|it| entry.file_name() == *it);
    let walk =
        move |top| WalkDir::new(format!("{ROOT}/{top}")).into_iter().filter_entry(is_product);
    let paths = ["src", "crates"].into_iter().flat_map(walk).map(|it| it.unwrap().into_path());
    let files = paths.filter(|path| has_ending(path, &["rs"]));
    files.map(|path| (path.strip_prefix(ROOT).unwrap().into(), fs::read_to_string(&path).unwrap()))
}
