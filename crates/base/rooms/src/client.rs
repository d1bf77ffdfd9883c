//! A client's side of the protocol: greeting, heartbeats, numbered acts, and coming back after a
//! break. Whoever has the socket carries out its [`Command`]s.
//!
//! A client never gives up on a server that does not answer. Only the player knows how long it is
//! worth waiting.

use std::collections::VecDeque;

use gridhall_core::Millis;

use crate::limits::{HEARTBEAT, IDLE_GAME, SILENCE};
use crate::{Act, Action, Cause, Hello, Request, RoomGames, Seen, State, ToClient, ToServer};

/// What has had no answer is sent again after this.
const RESEND: Millis = 1_000;
const DIAL_TIMEOUT: Millis = 5_000;
/// Before each try at coming back. The last goes for all later ones.
const PAUSES: [Millis; 4] = [100, 500, 1_000, 2_000];
/// Once a player who has left has failed so often, the tries are this far apart.
const LEAVING_PAUSE: (usize, Millis) = (60, 30_000);
/// A greeting that was delayed can take a seat from its own client once. Twice in this time, it is
/// another window.
const TAKEOVER_WINDOW: Millis = 10_000;
/// A player is not this many clicks ahead of a server that still answers.
const MOST_PENDING: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Drops any connection, and opens a new one.
    Dial,
    Send(String),
    HangUp,
    Tell(RoomEvent),
}

#[derive(Clone, Debug, PartialEq)]
pub enum RoomEvent {
    State(Box<State>),
    Refused(Action, Cause),
    /// The client is trying to get through. The next state ends this.
    Offline,
    /// The client is offline because the server cannot save.
    Stalled,
    Ended(RoomError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomError {
    Closed(Cause),
    Unreachable,
    /// A browser forbids a secure page a connection that is not.
    Insecure,
    /// This machine cannot search its network.
    CannotLook,
    /// Only a host meets the errors from here on.
    PortInUse(u16),
    /// Another server keeps its rooms in the data folder.
    FolderInUse,
    PortForbidden(u16),
    /// The address to listen on is not this machine's.
    NotOwnAddress,
    FolderNotWritable,
    NewerJournal,
    CannotHost,
}

/// `known` is the version and the act count of the latest state that came over the connection.
#[derive(Clone, Copy)]
enum Status {
    Down { until: Millis },
    Dialling { since: Millis },
    Up { heard: Millis, sent: Millis, known: Option<(u64, u64)> },
    Ended,
}

pub struct Client {
    games: &'static RoomGames,
    hello: Hello,
    status: Status,
    has_seat: bool,
    /// The server may know the token, even if it has not said so.
    may_be_known: bool,
    /// How many connections were lost since the last state.
    failures: usize,
    replaced_at: Option<Millis>,
    /// The player has left. By this time the room has closed, even if the server never heard.
    leave_by: Option<Millis>,
    last_number: u64,
    last_refused: u64,
    pending: VecDeque<Act>,
    commands: VecDeque<Command>,
}

impl Client {
    pub const fn new(games: &'static RoomGames, hello: Hello) -> Self {
        Self {
            games,
            may_be_known: matches!(hello.request, Request::Resume),
            hello,
            status: Status::Down { until: 0 },
            has_seat: false,
            failures: 0,
            replaced_at: None,
            leave_by: None,
            last_number: 0,
            last_refused: 0,
            pending: VecDeque::new(),
            commands: VecDeque::new(),
        }
    }

    pub fn next_command(&mut self) -> Option<Command> {
        self.commands.pop_front()
    }

    /// When [`tick`](Self::tick) is next wanted; `None` once it has ended.
    pub fn due(&self) -> Option<Millis> {
        let due = match self.status {
            Status::Down { until } => until,
            Status::Dialling { since } => since + DIAL_TIMEOUT,
            Status::Up { heard, sent, known } => {
                let is_answered = known.is_some() && self.pending.is_empty();
                (heard + SILENCE).min(sent + if is_answered { HEARTBEAT } else { RESEND })
            }
            Status::Ended => return None,
        };
        Some(self.leave_by.map_or(due, |leave_by| leave_by.min(due)))
    }

    pub fn tick(&mut self, now: Millis) {
        let has_left = self.leave_by.is_some_and(|at| now >= at);
        match self.status {
            _ if self.due().is_none_or(|due| now < due) => {}
            _ if has_left => self.end(RoomError::Unreachable),
            Status::Down { .. } => {
                self.status = Status::Dialling { since: now };
                self.commands.push_back(Command::Dial);
            }
            Status::Up { heard, .. } if now < heard + SILENCE => self.send_due(now),
            Status::Dialling { .. } | Status::Up { .. } | Status::Ended => self.lost(now),
        }
    }

    pub fn connected(&mut self, now: Millis) {
        if matches!(self.status, Status::Dialling { .. }) {
            self.status = Status::Up { heard: now, sent: now, known: None };
            self.may_be_known = true;
            self.send_due(now);
        }
    }

    pub fn lost(&mut self, now: Millis) {
        match self.status {
            Status::Down { .. } | Status::Ended => {}
            Status::Dialling { .. } | Status::Up { .. } => {
                let pause = match self.leave_by {
                    Some(_) if self.failures >= LEAVING_PAUSE.0 => LEAVING_PAUSE.1,
                    _ => PAUSES[self.failures.min(PAUSES.len() - 1)],
                };
                self.status = Status::Down { until: now + pause };
                let offline = (self.failures == 0).then_some(Command::Tell(RoomEvent::Offline));
                self.commands.extend([Command::HangUp].into_iter().chain(offline));
                self.failures += 1;
            }
        }
    }

    fn end(&mut self, error: RoomError) {
        self.status = Status::Ended;
        self.commands.extend([Command::HangUp, Command::Tell(RoomEvent::Ended(error))]);
    }

    fn send_due(&mut self, now: Millis) {
        let Status::Up { sent, known, .. } = &mut self.status else { return };
        *sent = now;
        let messages = match *known {
            None => vec![ToServer::Hello(self.hello.clone())],
            Some((version, _)) if self.pending.is_empty() => vec![ToServer::Ping { version }],
            Some(_) => self.pending.iter().cloned().map(ToServer::Act).collect(),
        };
        self.commands.extend(messages.iter().map(|message| Command::Send(message.to_json())));
    }

    /// The act is sent until the server has answered it, over as many connections as that takes.
    pub fn act(&mut self, seen: Seen, action: Action, now: Millis) {
        let is_leaving = action == Action::Leave;
        if is_leaving && !self.may_be_known {
            return self.end(RoomError::Closed(Cause::Left));
        } else if is_leaving {
            self.leave_by = Some(now + IDLE_GAME);
        }
        if !self.has_seat || self.pending.len() >= MOST_PENDING && !is_leaving {
            return;
        }
        self.last_number = self.last_number.saturating_add(1);
        let act = Act { number: self.last_number, seen, action };
        if let Status::Up { sent, known: Some(_), .. } = &mut self.status {
            self.commands.push_back(Command::Send(ToServer::Act(act.clone()).to_json()));
            if self.pending.is_empty() {
                *sent = now;
            }
        }
        self.pending.push_back(act);
    }

    /// A message that cannot be read is passed over: a later server may have more to say.
    pub fn receive(&mut self, text: &str, now: Millis) {
        let Status::Up { heard, .. } = &mut self.status else { return };
        let Ok(message) = serde_json::from_str(text) else { return };
        *heard = now;
        match message {
            ToClient::Pong => {}
            ToClient::State(state) => match state.validated(self.games) {
                Some(state) => self.take_state(state.into(), now),
                None => self.end(RoomError::Closed(Cause::Malformed)),
            },
            ToClient::Refused { number, cause, .. } => {
                // The act stays pending, so that the state which counts it is asked for again if lost.
                let refused = self.pending.iter().find(|act| Some(act.number) == number);
                if let Some(act) = refused.filter(|act| act.number > self.last_refused) {
                    self.last_refused = act.number;
                    let event = RoomEvent::Refused(act.action.clone(), cause);
                    self.commands.push_back(Command::Tell(event));
                }
            }
            ToClient::Stalled => {
                self.commands.push_back(Command::Tell(RoomEvent::Stalled));
                // That says more than being offline.
                self.failures = self.failures.max(1);
                self.lost(now);
            }
            ToClient::Closed { cause, .. } if self.is_temporary(cause, now) => self.lost(now),
            // A server of the first release cannot even read such a wish.
            ToClient::Closed { cause: Cause::Malformed, .. } if self.asks_for_new_format() => {
                self.end(RoomError::Closed(Cause::OtherProtocol));
            }
            ToClient::Closed { cause, .. } => self.end(RoomError::Closed(cause)),
        }
    }

    fn asks_for_new_format(&self) -> bool {
        let Request::Open { contest, .. } = &self.hello.request else { return false };
        let format = self.games.format(contest).unwrap_or_default();
        format.is_melee() || format.has_tournament_rules || format.is_class
    }

    fn is_temporary(&mut self, cause: Cause, now: Millis) -> bool {
        match cause {
            Cause::Replaced => {
                self.replaced_at.replace(now).is_none_or(|last| now >= last + TAKEOVER_WINDOW)
            }
            // A newcomer is told, and may try elsewhere.
            Cause::Busy => self.hello.request == Request::Resume,
            _ => matches!(cause, Cause::Silent | Cause::TooFast | Cause::ShuttingDown),
        }
    }

    fn take_state(&mut self, state: Box<State>, now: Millis) {
        let Status::Up { known, .. } = &mut self.status else { return };
        let (before, newer) = (*known, (state.version, state.acted));
        if before >= Some(newer) {
            return;
        }
        *known = Some(newer);
        (self.has_seat, self.failures, self.hello.request) = (true, 0, Request::Resume);
        self.pending.retain(|act| act.number > state.acted);
        // The count goes on from the server's, which may be from before a restart of either.
        if before.is_none() {
            let numbers = self.pending.iter_mut().zip(1..);
            numbers.for_each(|(act, later)| act.number = state.acted.saturating_add(later));
            self.last_number = state.acted.saturating_add(self.pending.len() as u64);
            if self.leave_by.is_some() && self.pending.is_empty() {
                self.act(state.seen(), Action::Leave, now);
            } else if !self.pending.is_empty() {
                self.send_due(now);
            }
        }
        self.commands.push_back(Command::Tell(RoomEvent::State(state)));
    }
}
