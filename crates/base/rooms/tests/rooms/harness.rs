//! A hub with a journal in memory, and members who speak to it directly.

use std::net::Ipv4Addr;
use std::sync::LazyLock;

use gridhall_link::{Intent, Item, Versus};
use gridhall_rooms::limits::HEARTBEAT;
use serde::Deserialize;

use crate::*;

pub static GAMES: LazyLock<RoomGames> = LazyLock::new(|| {
    RoomGames::new(vec![
        RoomGame::of::<Gomoku>(),
        RoomGame::of::<Link>(),
        RoomGame::of::<Lines>(),
        RoomGame::of::<Memory>(),
    ])
});

pub const HOME: IpAddr = IpAddr::V4(Ipv4Addr::new(10, 0, 0, 1));
pub const TWO_PLAYERS: Setup = Gomoku::PRESETS[1].1;

pub fn gomoku() -> Contest {
    Contest::of::<Gomoku>(&TWO_PLAYERS)
}

fn preset<G: Game>(name: &str) -> Contest {
    Contest::of::<G>(&G::PRESETS.iter().find(|preset| preset.0 == name).unwrap().1)
}

pub fn with_clock(increment: u8) -> Contest {
    let clock = Some(TimeControl { minutes: 1, increment });
    Contest::of::<Gomoku>(&Setup { clock, ..TWO_PLAYERS })
}

pub fn link(name: &str) -> Contest {
    preset::<Link>(name)
}

/// Link's versus, with computers of these strengths.
pub fn versus(strengths: &[u8], team_size: u8) -> Contest {
    let computers: Vec<_> = strengths.iter().map(|&it| it.try_into().unwrap()).collect();
    let versus = Versus { team_size, ..Versus::hosted(&computers).unwrap() };
    Contest::of::<Link>(&gridhall_link::Setup::for_versus(versus))
}

pub fn lines() -> Contest {
    preset::<Lines>("easy")
}

pub fn memory() -> Contest {
    preset::<Memory>("easy")
}

pub fn rng() -> Rng {
    Rng::new(1, Stream::Deal)
}

pub fn stone(row: i32, col: i32) -> Action {
    Action::Play(json!({ "place": [row, col] }))
}

pub fn view<G: Game>(state: &State) -> G::View {
    Deserialize::deserialize(&state.board.as_ref().unwrap().snapshot.view).unwrap()
}

pub fn hello(member: usize, request: Request) -> Hello {
    Hello::new(Token(member as u128), format!("P{member}"), request)
}

/// A move that is likely to be legal, if the member has a board to move on.
pub fn some_move(state: &State, rng: &mut Rng) -> Option<Action> {
    let me = state.me().filter(|me| state.phase == Phase::Playing && me.plays && !me.finished);
    let you = me.and(state.you)? as u8;
    let pick = |rng: &mut Rng, cells: Vec<Pos>| rng.pick(&cells);
    Some(Action::Play(match state.contest.game {
        Gomoku::KIND => {
            let view = Some(view::<Gomoku>(state)).filter(|it| it.actor().0 == you)?;
            // Each keeps to its own rows, so that a five comes soon.
            let own = view.position.stones.free_cells().filter(|pos| pos.row % 2 == i32::from(you));
            match matches!(view.step(), Some(Step::Choose { .. })) {
                true => json!({ "take": "white" }),
                false => json!({ "place": pick(rng, own.take(3).collect())? }),
            }
        }
        Link::KIND => {
            let view = view::<Link>(state);
            view.duel.is_none_or(|duel| duel.to_move.0 == you).then_some(())?;
            view.board.moves().next().map_or(json!("shuffle"), |pair| json!({ "pair": pair }))
        }
        Lines::KIND => {
            let balls = view::<Lines>(state).balls;
            let to = pick(rng, balls.free_cells().collect())?;
            let near = to.neighbours().into_iter().filter(|&pos| balls.piece(pos).is_some());
            json!({ "from": pick(rng, near.collect())?, "to": to })
        }
        _ => match (view::<Memory>(state), rng.below(4)) {
            (_, 0) => json!("give-up"),
            (view, _) if view.phase != gridhall_memory::Phase::Recall => json!("ready"),
            (view, _) => json!({ "pick": pick(rng, view.stones.free_cells().collect())? }),
        },
    }))
}

/// The use of an item, if the member of a game of versus has one that would take effect.
pub fn some_item(state: &State) -> Option<Action> {
    state.me().filter(|me| state.phase == Phase::Playing && me.plays)?;
    let (now, view) = (state.board.as_ref()?.snapshot.summary.time, view::<Link>(state));
    let usable = |item| Some(Intent::Use { item, on: view.target(item, None, now)? });
    Some(Action::Play(json!(Item::ALL.into_iter().find_map(usable)?)))
}

fn write_board(room: &mut SavedRoom, SavedBoard { index, first_step, mut record }: SavedBoard) {
    let Some(old) = room.boards.get_mut(index) else { return room.boards.push(record) };
    assert_eq!(old.journal.len(), first_step);
    record.journal.splice(0..0, old.journal.drain(..));
    *old = record;
}

pub struct Server {
    pub hub: Hub,
    pub journal: BTreeMap<Code, SavedRoom>,
    pub last_states: BTreeMap<Token, Option<String>>,
}

impl Server {
    pub fn new(capacity: Capacity, seed: u64) -> Self {
        let mut rng = Rng::new(seed, Stream::Deal);
        let entropy = move || u64::from(rng.word()) << 32 | u64::from(rng.word());
        let hub = Hub::new(&GAMES, capacity, Box::new(entropy));
        Self { hub, journal: BTreeMap::new(), last_states: BTreeMap::new() }
    }

    /// Writes what is to be written, and gives what is to be sent.
    pub fn flush(&mut self) -> Vec<(ConnectionId, ToClient)> {
        let effects = self.hub.take_effects();
        for write in effects.writes {
            match write {
                Write::Gone(code) => drop(self.journal.remove(&code)),
                Write::LastState(token, state) => drop(self.last_states.insert(token, state)),
                Write::Room { code, header, is_new_game, boards } => {
                    let room = self.journal.entry(code).or_default();
                    room.header = header;
                    room.boards.retain(|_| !is_new_game);
                    boards.into_iter().for_each(|board| write_board(room, board));
                }
            }
        }
        effects.posts
    }

    pub fn restart(&mut self, now: Millis) {
        self.hub = Self::new(Capacity::default(), now).hub;
        self.journal.values().for_each(|room| self.hub.restore(room, now).unwrap());
        for (token, state) in self.last_states.clone() {
            state.into_iter().for_each(|state| self.hub.restore_last_state(token, state));
        }
    }
}

/// Members are numbered, and so are their tokens.
pub struct Harness {
    pub server: Server,
    pub now: Millis,
    /// All that each member has been sent.
    pub heard: BTreeMap<usize, Vec<ToClient>>,
    /// Whose each connection is, and whether it is open.
    connections: Vec<(usize, bool)>,
}

impl Harness {
    pub fn new(capacity: Capacity) -> Self {
        let server = Server::new(capacity, 1);
        Self { server, now: 0, heard: BTreeMap::new(), connections: Vec::new() }
    }

    /// A room whose game has just begun.
    pub fn playing(contest: Contest, players: usize) -> Self {
        let mut harness = Self::new(Capacity::default());
        harness.enter(0, Request::Open { contest, private: false });
        (1..players).for_each(|member| harness.enter(member, Request::Join(harness.state(0).code)));
        if !harness.state(0).format.is_duel() {
            (0..players).for_each(|member| harness.act(member, Action::Ready).unwrap());
        }
        harness.wait(harness.state(0).phase.left().unwrap_or(0));
        harness
    }

    /// A game of Gomoku after so many moves. Member 0 wins with the ninth.
    pub fn after(moves: i32, contest: Contest) -> Self {
        let mut harness = Self::playing(contest, 2);
        for step in 0..moves {
            harness.act(step as usize % 2, stone(step % 2, step / 2)).unwrap();
        }
        harness
    }

    fn flush(&mut self) {
        for (connection, message) in self.server.flush() {
            let (member, is_open) = &mut self.connections[connection.0 as usize];
            *is_open &= !matches!(message, ToClient::Closed { .. });
            self.heard.entry(*member).or_default().push(message);
        }
    }

    fn connection(&self, member: usize) -> ConnectionId {
        ConnectionId(self.connections.iter().rposition(|it| it.0 == member).unwrap() as u64)
    }

    pub fn connect(&mut self, member: usize, address: IpAddr) {
        self.connections.push((member, true));
        self.server.hub.connect(self.connection(member), address, self.now);
        self.flush();
    }

    pub fn send(&mut self, member: usize, text: &str) {
        self.server.hub.receive(self.connection(member), text, self.now);
        self.flush();
    }

    pub fn ping(&mut self, member: usize, version: u64) {
        self.send(member, &ToServer::Ping { version }.to_json());
    }

    pub fn enter(&mut self, member: usize, request: Request) {
        self.greet(member, HOME, hello(member, request));
    }

    pub fn greet(&mut self, member: usize, address: IpAddr, hello: Hello) {
        self.connect(member, address);
        self.send(member, &ToServer::Hello(hello).to_json());
    }

    /// The server is killed, and starts again with nobody connected.
    pub fn kill(&mut self) {
        self.connections.iter_mut().for_each(|(_, is_open)| *is_open = false);
        self.server.restart(self.now);
    }

    pub fn cut(&mut self, member: usize) {
        let connection = self.connection(member);
        self.connections[connection.0 as usize].1 = false;
        self.server.hub.disconnect(connection, self.now);
        self.flush();
    }

    /// Those who are connected keep up their heartbeats.
    pub fn wait(&mut self, time: Millis) {
        let end = self.now + time;
        while self.now < end {
            self.now = end.min(self.now + HEARTBEAT);
            self.server.hub.tick(self.now);
            for (member, _) in self.connections.clone().into_iter().filter(|it| it.1) {
                let version = self.states(member).next_back().map(|state| state.version);
                match version {
                    Some(version) => self.ping(member, version),
                    // One who has had no answer greets again, and the first greeting stands.
                    None => self
                        .send(member, &ToServer::Hello(hello(member, Request::Resume)).to_json()),
                }
            }
            self.flush();
        }
    }

    /// Every state that the member has been sent.
    pub fn states(&self, member: usize) -> impl DoubleEndedIterator<Item = &State> {
        self.heard[&member].iter().filter_map(|message| match message {
            ToClient::State(state) => Some(&**state),
            _ => None,
        })
    }

    pub fn state(&self, member: usize) -> State {
        self.states(member).next_back().unwrap().clone()
    }

    pub fn view<G: Game>(&self, member: usize) -> G::View {
        view::<G>(&self.state(member))
    }

    /// Why the member's last connection was closed.
    pub fn closed(&self, member: usize) -> Option<Cause> {
        let ToClient::Closed { cause, .. } = self.heard[&member].last()? else { return None };
        Some(*cause)
    }

    pub fn next_act(&self, member: usize, action: Action) -> Act {
        let state = self.state(member);
        Act { number: state.acted + 1, seen: state.seen(), action }
    }

    /// Sends `text` as slowly as the rate of messages asks.
    pub fn answer_to(&mut self, member: usize, text: &str) -> Result<(), Cause> {
        self.now += 50;
        let before = self.heard[&member].len();
        self.send(member, text);
        let cause = |message: &ToClient| {
            if let ToClient::Refused { cause, .. } = message { Some(*cause) } else { None }
        };
        self.heard[&member][before..].iter().find_map(cause).map_or(Ok(()), Err)
    }

    pub fn act(&mut self, member: usize, action: Action) -> Result<(), Cause> {
        let act = self.next_act(member, action);
        let answer = self.answer_to(member, &ToServer::Act(act.clone()).to_json());
        assert_eq!(self.state(member).acted, act.number);
        answer
    }

    /// Whether the member had a move to try.
    pub fn try_move(&mut self, member: usize, rng: &mut Rng) -> bool {
        some_move(&self.state(member), rng).map(|action| self.act(member, action)).is_some()
    }

    pub fn places(&self) -> Vec<usize> {
        self.state(0).players.iter().filter_map(|player| player.place).collect()
    }
}
