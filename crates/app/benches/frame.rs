//! The time to build one frame: input, layout, painting and tessellation, without the GPU.

use criterion::{Criterion, criterion_group, criterion_main};
use egui::{Context, Pos2, RawInput, Rect, vec2};
use gridhall_app::{App, GAMES, Incoming, Launch, Opened, Startup};
use gridhall_core::{Game, Pos, Seat, Session, Size, Stone};
use gridhall_gomoku::Gomoku;
use gridhall_lines::Lines;
use gridhall_link::{Link, Strength, Versus};
use gridhall_memory::{Drill, Exercise, Memory, Shape};
use gridhall_memory_decks::class::{Showing, write};
use gridhall_memory_decks::{Card, Deck, Quiz, new_id};
use gridhall_play::{Device, Outgoing, Platform, RoomCommand};
use gridhall_rooms::{
    Code, ConnectionId, Contest, Hello, Hub, Request as RoomRequest, RoomEvent, Slide, State,
    ToServer, Token,
};
use gridhall_storage::{Blob, Reply, Request, RowStore, Storage, Verified};
use gridhall_text::Language;
use gridhall_widgets::fonts::ChineseFonts;

/// Hands an imported game straight back, keeps decks, and seats whoever enters a room as a teacher.
struct Echo(std::sync::mpsc::Sender<Incoming>, Storage<RowStore>);

impl Platform for Echo {
    fn send(&mut self, message: Outgoing) {
        let answers = match message {
            Outgoing::Storage(Request::Import(game)) => vec![Reply::Opened(game).into()],
            Outgoing::Storage(
                request @ (Request::Progress { .. } | Request::KeepStudies(_) | Request::Raise(_)),
            ) => self.1.handle(request).into_iter().map(Incoming::from).collect(),
            Outgoing::Room(RoomCommand::Enter(_, hello)) => {
                vec![Incoming::Room(hello.token, RoomEvent::State(full_class().into()))]
            }
            _ => Vec::new(),
        };
        answers.into_iter().for_each(|answer| _ = self.0.send(answer));
    }

    fn random(&mut self) -> u64 {
        0
    }

    fn unix_time(&self) -> i64 {
        0
    }

    fn utc_offset_at(&self, _: i64) -> i32 {
        0
    }
}

fn dealt<G: Game>(setup: G::Setup) -> Session<G> {
    Session::new(setup, 1).expect("the set-up is legal")
}

/// All but the last row of 20 × 20, in a pattern that has no five.
fn crowded_gomoku() -> Session<Gomoku> {
    let mut session = dealt::<Gomoku>(gridhall_gomoku::Setup { size: 20, ..Gomoku::PRESETS[1].1 });
    let (black, white): (Vec<Pos>, Vec<Pos>) =
        Size::new(19, 20).positions().partition(|pos| (pos.col / 2 + pos.row) % 2 == 0);
    for (black, white) in black.into_iter().zip(white) {
        for (seat, pos) in [(Seat::FIRST, black), (Seat::SECOND, white)] {
            session.play(seat, gridhall_gomoku::Action::Place(pos)).expect("the move is legal");
        }
    }
    session
}

/// Each shape is a wall of ten stones, and one more.
fn large_deck() -> Deck {
    let drill = |number: i32| {
        let wall = (0..10).map(|row| (Pos::new(row, number / 300), Stone::Black));
        let stones =
            wall.chain([(Pos::new(number % 19, 3 + number % 300 / 19), Stone::White)]).collect();
        let (name, shape) = (format!("Problem {number}"), Shape::still(19, stones));
        Card::of_drill(&Drill { name, starter: false, exercise: Exercise::Rebuild, shape })
    };
    Deck { cards: (0..900).map(drill).collect(), ..Deck::new(new_id(1), "A book") }
}

/// The teacher's state, with 40 pupils at a question.
fn full_class() -> State {
    let mut hub = Hub::new(&GAMES.rooms, Default::default(), Box::new(|| 0));
    let mut say = |member: u64, message: ToServer| {
        hub.connect(ConnectionId(member), [127, 0, 0, 1].into(), 0);
        hub.receive(ConnectionId(member), &message.to_json(), 0);
    };
    for member in 0..=40 {
        let open = RoomRequest::Open { contest: Contest::class(Memory::KIND), private: true };
        let request = if member == 0 { open } else { RoomRequest::Join(code()) };
        say(
            member,
            ToServer::Hello(Hello::new(Token(member.into()), format!("Pupil {member}"), request)),
        );
    }
    let quiz = Quiz::of(&large_deck().cards[0], &GAMES.text(Language::English))
        .expect("the card is sound");
    let content = write(&Showing {
        place: 0,
        total: 1,
        question: quiz.question,
        studied: Some(quiz.solution.stones),
    });
    let mut state = hub.state(Token(0)).expect("the teacher has a seat");
    state.class.iter_mut().for_each(|it| {
        it.slide = Some(Slide { content: content.clone(), is_open: false, solution: None })
    });
    state
}

/// What a hub with no entropy gives its first room.
fn code() -> Code {
    Code::typed("222222").expect("it is a code")
}

fn frames(criterion: &mut Criterion) {
    let largest_link = gridhall_link::Setup::plain(20, 32, 36, true);
    let rivals = Versus::against(&Strength::ALL).expect("six seats are allowed");
    let versus = gridhall_link::Setup::for_versus(rivals);
    let open =
        |game| Launch::Opened { name: String::new(), source: None, content: Opened::Game(game) };
    let deck = Opened::OfGame(Memory::KIND, vec![(String::new(), Blob(large_deck().to_file()))]);
    for (name, launch) in [
        ("hall", Launch::Hall),
        ("link 8x18", open(Verified::of(&dealt::<Link>(Link::PRESETS[3].1.clone())))),
        ("link 20x32", open(Verified::of(&dealt::<Link>(largest_link)))),
        ("link versus, six boards", open(Verified::of(&dealt::<Link>(versus)))),
        ("lines 10x10", open(Verified::of(&dealt::<Lines>(Lines::PRESETS[0].1)))),
        ("gomoku 20x20, 380 numbered stones", open(Verified::of(&crowded_gomoku()))),
        (
            "a deck of 900 cards",
            Launch::Opened { name: String::new(), source: None, content: deck },
        ),
        ("a class of 40", Launch::Room { url: String::new(), code: code() }),
    ] {
        let egui = Context::default();
        let startup = Startup {
            launch,
            household: Default::default(),
            is_player_known: true,
            settings: ["move_numbers", "was_asked_name"]
                .map(|name| (name.into(), true.into()))
                .into_iter()
                .collect(),
            notices: Vec::new(),
            system_language: Language::English,
            forced_language: None,
            device: Device::Browser,
            chinese: ChineseFonts::WHOLE,
        };
        let (echo, inbox) = std::sync::mpsc::channel();
        let mut app = App::new(
            &egui,
            Box::new(Echo(echo, Storage::new(&GAMES.catalog, RowStore::default()))),
            startup,
        );
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        criterion.bench_function(name, |bencher| {
            bencher.iter(|| {
                // The time stands still, or the computers would soon have cleared their boards.
                let input = RawInput { screen_rect, time: Some(1.0), ..Default::default() };
                let mut output = egui.run_ui(input, |ui| app.show(ui, &mut inbox.try_iter()));
                output.textures_delta.clear();
                egui.tessellate(output.shapes, output.pixels_per_point)
            });
        });
    }
}

criterion_group!(benches, frames);
criterion_main!(benches);
