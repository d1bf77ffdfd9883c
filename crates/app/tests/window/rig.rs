//! A window on a machine that the test controls: its time, its background work and its files.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use gridhall_app::{
    App, ChineseFonts, Device, Document, Incoming, Job, Launch, Opened, Outgoing, Platform,
    RoomOrder, Settings, Sound, Startup, Ticket, Worker,
};
use gridhall_catalog::Verified;
use gridhall_catalog::storage::Listing;
use gridhall_core::{Game, GameKind, Seat, Session};
use gridhall_formats::Shelf;
use gridhall_sqlite::Database;
use gridhall_storage::{Archive, Keeper};
use gridhall_text::Language;

const FRAME_SECONDS: f64 = 0.02;
pub const DAY: i64 = 86_400;
const NEW_YEAR_2026: i64 = 1_767_225_600;

pub struct Machine {
    pub keeper: Keeper<Database>,
    pub inbox: VecDeque<Incoming>,
    /// Stopped jobs stay here too: a real one may finish before it hears of the stop.
    pub jobs: Vec<(Ticket, Job)>,
    pub sounds: Vec<Sound>,
    pub saved_files: Vec<Document>,
    pub unix_time: i64,
    pub room_orders: Vec<RoomOrder>,
    pub seed: u64,
}

/// From files' names and texts.
pub fn shelf(files: &[(&str, &str)]) -> Shelf {
    let mut shelf = Shelf::default();
    files.iter().for_each(|(name, text)| shelf.add(name, Ok(text.as_bytes())));
    shelf
}

struct Seam(Rc<RefCell<Machine>>);

impl Platform for Seam {
    fn send(&mut self, message: Outgoing) {
        let machine = &mut *self.0.borrow_mut();
        match message {
            Outgoing::Storage(request) => {
                machine
                    .inbox
                    .extend(machine.keeper.handle(request).into_iter().map(Incoming::Storage));
            }
            Outgoing::Work(ticket, job) => machine.jobs.push((ticket, job)),
            Outgoing::Sound { sound, .. } => machine.sounds.push(sound),
            Outgoing::SaveFile { document, .. } => machine.saved_files.push(document),
            Outgoing::ReadText { name, text, expected } => {
                machine.inbox.push_back(Incoming::any_text(name, &text, expected));
            }
            Outgoing::ReadGoText { name, text } => {
                machine.inbox.push_back(Incoming::go_text(&name, &text));
            }
            Outgoing::Room(order) => machine.room_orders.push(order),
            Outgoing::StopWork
            | Outgoing::OpenFile { .. }
            | Outgoing::ChoosePictures
            | Outgoing::StopPictures
            | Outgoing::ChooseGoFiles { .. }
            | Outgoing::ChooseGoFolder
            | Outgoing::StopGoRecords => {}
        }
    }

    fn receive(&mut self) -> Option<Incoming> {
        self.0.borrow_mut().inbox.pop_front()
    }

    fn random(&mut self) -> u64 {
        self.0.borrow_mut().seed += 1;
        self.0.borrow().seed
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

    pub fn with(launch: Launch, adjust: impl FnOnce(&mut Startup)) -> Self {
        let machine = Rc::new(RefCell::new(Machine {
            keeper: Keeper::new(Database::in_memory()),
            inbox: VecDeque::new(),
            jobs: Vec::new(),
            sounds: Vec::new(),
            saved_files: Vec::new(),
            unix_time: NEW_YEAR_2026,
            room_orders: Vec::new(),
            seed: 0,
        }));
        let show =
            |ui: &mut egui::Ui, app: &mut Option<App>| app.iter_mut().for_each(|app| app.show(ui));
        let builder =
            Harness::builder().with_size(vec2(1200.0, 800.0)).with_step_dt(FRAME_SECONDS as f32);
        let mut rig = Self { harness: builder.build_ui_state(show, None), machine, now: 1.0 };
        rig.restart_with(launch, adjust);
        rig
    }

    pub fn play(game: GameKind, preset: &str) -> Self {
        let setup = gridhall_catalog::presets(game).into_iter().find(|(name, _)| *name == preset);
        Self::new(Launch::NewGame { game, setup: Some(setup.unwrap().1), seed: None })
    }

    pub fn on<G: Game>(session: &Session<G>) -> Self {
        Self::new(Launch::Opened(String::new(), Opened::Game(Verified::of(session))))
    }

    /// The program dies with no warning, and starts again on the same storage.
    pub fn restart_with(&mut self, launch: Launch, adjust: impl FnOnce(&mut Startup)) {
        let settings = self.machine.borrow().keeper.archive().settings().unwrap();
        let mut startup = Startup {
            launch,
            settings: Settings::from_stored(settings),
            notices: Vec::new(),
            system_language: Language::English,
            forced_language: None,
            device: Device::Computer { data_folder: "data".into() },
            chinese: ChineseFonts::WHOLE,
        };
        adjust(&mut startup);
        let app = App::new(&self.harness.ctx, Box::new(Seam(Rc::clone(&self.machine))), startup);
        *self.harness.state_mut() = Some(app);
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

    pub fn place_of(&self, label: &str) -> Pos2 {
        let mut found = self.harness.query_all_by_label_contains(label);
        let exact = self.harness.query_all_by_label(label).last();
        exact
            .or_else(|| found.next())
            .unwrap_or_else(|| panic!("nothing says {label:?}"))
            .rect()
            .center()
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
        if phase != TouchPhase::Cancel {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            let pressed = phase == TouchPhase::Start;
            self.send(Event::PointerButton { pos, button, pressed, modifiers });
        }
    }

    pub fn tap(&mut self, pos: Pos2, seconds: f64) {
        self.touch(TouchPhase::Start, pos);
        self.wait(seconds);
        self.touch(TouchPhase::End, pos);
    }

    /// A click of its own, not the second of a double.
    pub fn click(&mut self, label: &str) {
        self.frame_after(0.5);
        self.click_at(&[self.place_of(label)]);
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
        let answers = machine.jobs.drain(..).map(|(ticket, job)| {
            Incoming::Answer(
                ticket,
                job.run(&Worker { threads: 1, stop: &|| false, tell: &|_| {} }),
            )
        });
        machine.inbox.extend(answers);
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
        self.harness
            .output()
            .viewport_output
            .values()
            .all(|out| out.repaint_delay.as_secs() > 3_600)
    }

    pub fn history(&self) -> Vec<Listing> {
        self.machine.borrow().keeper.archive().history(None, usize::MAX).unwrap()
    }

    /// The game last played, as storage has it.
    pub fn stored<G: Game>(&self) -> Session<G> {
        let game = self.machine.borrow().keeper.archive().load(self.history()[0].id).unwrap();
        Session::replay(&game.record).unwrap()
    }

    pub fn view<G: Game>(&self) -> G::View {
        self.stored::<G>().game().view(Seat::FIRST)
    }

    pub fn moves(&self) -> u32 {
        self.history()[0].summary.standing.moves
    }

    pub fn heard(&self, sound: Sound) -> bool {
        self.machine.borrow().sounds.contains(&sound)
    }
}
