//! Whole games between real clients and a real hub, over a network that loses, repeats and delays
//! messages and breaks connections, with a server that dies.

use crate::*;

const SEEDS: u64 = 1_000;
/// Their states are large and many, so fewer are played.
const MELEE_SEEDS: u64 = 12;
const TICK: Millis = 100;
const LONGEST_GAME: Millis = 30 * 60_000;

enum Packet {
    Up(ConnectionId, String),
    Down(ConnectionId, String),
    HungUp(ConnectionId),
}

struct Person {
    client: Client,
    request: Request,
    connection: Option<ConnectionId>,
    state: Option<State>,
    /// How many acts it has sent.
    acts: u64,
}

#[derive(Debug, Default)]
struct Faults {
    dropped: u32,
    repeated: u32,
    reconnections: u32,
    restarts: u32,
}

struct World<'a> {
    rng: Rng,
    now: Millis,
    server: Server,
    people: Vec<Person>,
    /// By when each arrives, and a number of its own.
    in_flight: BTreeMap<(Millis, u64), Packet>,
    count: u64,
    is_calm: bool,
    faults: &'a mut Faults,
}

impl World<'_> {
    fn strikes(&mut self, one_in: u32) -> bool {
        !self.is_calm && self.rng.below(one_in) == 0
    }

    fn post(&mut self, packet: impl Fn() -> Packet) {
        let (is_dropped, is_repeated) = (self.strikes(12), self.strikes(12));
        self.faults.dropped += u32::from(is_dropped);
        self.faults.repeated += u32::from(is_repeated && !is_dropped);
        for _ in (0..=u8::from(is_repeated)).filter(|_| !is_dropped) {
            let longest = if self.strikes(10) { 3_000 } else { 200 };
            self.count += 1;
            let arrival = self.now + Millis::from(self.rng.below(longest));
            self.in_flight.insert((arrival, self.count), packet());
        }
    }

    fn enter(&mut self, request: Request) {
        let client = Client::new(&GAMES, hello(self.people.len(), request.clone()));
        self.people.push(Person { client, request, connection: None, state: None, acts: 0 });
    }

    fn carry_out(&mut self, index: usize, command: Command) {
        let person = &mut self.people[index];
        match (command, person.connection) {
            (Command::Dial, _) => {
                self.count += 1;
                self.faults.reconnections += u32::from(person.state.is_some());
                let connection = *person.connection.insert(ConnectionId(self.count));
                self.server.hub.connect(connection, HOME, self.now);
                person.client.connected(self.now);
            }
            (Command::Send(text), Some(connection)) => {
                self.post(|| Packet::Up(connection, text.clone()))
            }
            (Command::HangUp, Some(connection)) => {
                person.connection = None;
                self.post(|| Packet::HungUp(connection));
            }
            (Command::Tell(RoomEvent::State(state)), _) => person.state = Some(*state),
            // One who has not got in yet tries again.
            (Command::Tell(RoomEvent::Ended(_)), _) if person.state.is_none() => {
                person.client = Client::new(&GAMES, hello(index, person.request.clone()));
            }
            (Command::Tell(RoomEvent::Ended(error)), _) => panic!("a seat was lost: {error:?}"),
            _ => {}
        }
    }

    fn think(&mut self, index: usize) {
        let (person, rng) = (&mut self.people[index], &mut self.rng);
        let Some(state) = person.state.as_ref().filter(|it| person.acts < it.acted + 2) else {
            return;
        };
        let action = match (rng.below(24), state.offer) {
            _ if state.phase == Phase::Over || self.is_calm => None,
            _ if state.phase == Phase::Waiting => {
                // With computers, the first to be ready would start alone.
                let has_company = !state.format.is_melee() || state.players.len() > 1;
                state.me().filter(|me| !me.ready && has_company).map(|_| Action::Ready)
            }
            (0, _) if rng.below(8) == 0 => Some(Action::Say(Phrase::Oops)),
            (1, None) if state.format.is_duel() && state.you.is_some() => {
                Some(Action::Offer(Terms::TakeBack))
            }
            (..12, Some(offer)) if state.you == Some(1 - offer.by) => {
                Some(Action::Accept(offer.terms))
            }
            (12.., _) if state.format.is_melee() => some_item(state),
            _ => some_move(state, rng),
        };
        // Most clicks wait for the answer to the last.
        if let Some(action) = action.filter(|_| person.acts == state.acted || rng.below(40) == 0) {
            person.acts += 1;
            person.client.act(state.seen(), action, self.now);
        }
    }

    fn tick(&mut self) {
        self.now += TICK;
        while let Some(entry) = self.in_flight.first_entry().filter(|it| it.key().0 <= self.now) {
            let hub = &mut self.server.hub;
            match entry.remove() {
                Packet::Up(connection, text) => hub.receive(connection, &text, self.now),
                Packet::HungUp(connection) => hub.disconnect(connection, self.now),
                Packet::Down(connection, text) => {
                    let own = self.people.iter_mut().filter(|it| it.connection == Some(connection));
                    own.for_each(|person| person.client.receive(&text, self.now));
                }
            }
        }
        self.server.hub.tick(self.now);
        if self.strikes(400) {
            // What the server had not written, it had not sent.
            self.server.restart(self.now);
            self.faults.restarts += 1;
        }
        for (connection, message) in self.server.flush() {
            let text = message.to_json();
            self.post(|| Packet::Down(connection, text.clone()));
        }
        for index in 0..self.people.len() {
            if self.strikes(150) {
                self.people[index].client.lost(self.now);
            }
            self.think(index);
            self.people[index].client.tick(self.now);
            while let Some(command) = self.people[index].client.next_command() {
                self.carry_out(index, command);
            }
        }
    }

    fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            let state = || self.server.hub.state(Token(0));
            assert!(self.now < LONGEST_GAME, "it never ended: {:?}", state());
            self.tick();
        }
    }
}

/// A restarted server no longer knows what led to a board, which only animations need.
fn settled(mut state: State) -> State {
    state.board.iter_mut().for_each(|board| (board.events, board.since) = Default::default());
    state
}

/// Gives the state in which the host has ended.
fn play(contest: &Contest, seed: u64, faults: &mut Faults) -> State {
    let (rng, server) = (Rng::new(seed, Stream::Player(0)), Server::new(Capacity::default(), seed));
    let (people, in_flight) = (Vec::new(), BTreeMap::new());
    let world =
        &mut World { rng, now: 0, server, people, in_flight, count: 0, is_calm: false, faults };

    world.enter(Request::Open { contest: contest.clone(), private: false });
    world.run_until(|world| world.people[0].state.is_some());
    let code = world.people[0].state.as_ref().unwrap().code;
    world.enter(Request::Join(code));
    match seed % 4 {
        0 if !GAMES.format(contest).unwrap().is_duel() => world.enter(Request::Join(code)),
        1 => world.enter(Request::Watch(code)),
        _ => {}
    }
    world.run_until(|world| world.server.hub.state(Token(0)).unwrap().phase == Phase::Over);
    let end = world.now + 20_000;
    world.is_calm = true;
    world.run_until(|world| world.now >= end);

    for (index, person) in world.people.iter().enumerate() {
        let truth = settled(world.server.hub.state(Token(index as u128)).unwrap());
        assert_eq!(truth.acted, person.acts, "seed {seed}: each act counts once");
        assert!(truth.players.iter().all(|player| player.exit.is_none()), "seed {seed}: a forfeit");
        assert_eq!(person.state.clone().map(settled), Some(truth), "seed {seed}");
    }
    world.people[0].state.take().unwrap()
}

fn play_all(seeds: impl Iterator<Item = u64>) {
    let clock = Some(TimeControl { minutes: 1, increment: 1 });
    let swap2 = || {
        Contest::of::<Gomoku>(&Setup { opening: OpeningRule::Swap2, clock, size: 9, ..TWO_PLAYERS })
    };
    let contests = [gomoku(), swap2(), swap2(), link("duel"), link("classic"), lines(), memory()];
    let faults = &mut Faults::default();
    for seed in seeds {
        play(&contests[seed as usize % contests.len()], seed, faults);
    }
    let Faults { dropped, repeated, reconnections, restarts } = *faults;
    assert!(dropped.min(repeated) > 5_000 && reconnections > 1_000 && restarts > 100, "{faults:?}");
}

#[test]
fn every_client_ends_with_the_servers_state_in_the_first_half_of_the_games() {
    play_all(0..SEEDS / 2);
}

#[test]
fn every_client_ends_with_the_servers_state_in_the_second_half() {
    play_all(SEEDS / 2..SEEDS);
}

#[test]
fn every_client_ends_with_the_servers_state_in_versus_whose_record_replays() {
    let contests = [versus(&[], 1), versus(&[2, 4], 1), versus(&[1, 3], 2)];
    let (faults, mut items) = (&mut Faults::default(), 0);
    for seed in 0..MELEE_SEEDS {
        let state = play(&contests[seed as usize % contests.len()], seed, faults);
        let replayed = Session::<Link>::replay(&state.records[0]).unwrap().game().view(Seat::FIRST);
        assert_eq!(replayed.board, view::<Link>(&state).board, "seed {seed}");
        items += json!(state.records[0].journal).to_string().matches("\"use\"").count();
    }
    let Faults { dropped, repeated, reconnections, restarts } = *faults;
    assert!(dropped.min(repeated) > 200 && reconnections > 20 && restarts > 4, "{faults:?}");
    assert!(items > 40, "{items} items were used");
}
