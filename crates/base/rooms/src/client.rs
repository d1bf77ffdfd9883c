//! A client's side of the protocol: greeting, heartbeats, numbered acts, and coming back after a
//! break. Whoever has the socket carries out its [`Order`]s.

use std::collections::VecDeque;

use gridhall_core::Millis;

use crate::limits::{HEARTBEAT, SILENCE};
use crate::{Act, Cause, Deed, Hello, Seen, State, ToClient, ToServer, Wish};

/// What has had no answer is sent again after this.
const RESEND: Millis = 1_000;
const DIAL_PATIENCE: Millis = 5_000;
/// Before each try at coming back. The last goes for all later ones.
const PAUSES: [Millis; 4] = [100, 500, 1_000, 2_000];
const FAREWELL_PATIENCE: Millis = 3_000;
/// A greeting that was delayed can take a seat from its own client once. Twice in this time, it is
/// another window.
const RIVALRY: Millis = 10_000;
/// A player is not this many clicks ahead of a server that still answers.
const MOST_PENDING: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Drops any connection, and opens a new one.
    Dial,
    Send(String),
    HangUp,
    Tell(News),
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    State(Box<State>),
    Refused(Deed, Cause),
    /// Until the next state. It is trying to get back.
    Offline,
    Ended(Trouble),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Closed(Cause),
    /// With what the system said, if anything.
    Unreachable(String),
    /// A browser forbids a secure page a connection that is not.
    Insecure,
    /// These three are a host's own.
    PortInUse(u16),
    /// Another server keeps its rooms in the data folder.
    FolderInUse,
    CannotHost(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Line {
    Down {
        until: Millis,
    },
    Dialling {
        since: Millis,
    },
    /// `known` is the version and the act count of the latest state that came over it.
    Up {
        heard: Millis,
        sent: Millis,
        known: Option<(u64, u64)>,
    },
    Ended,
}

pub struct Client {
    hello: Hello,
    line: Line,
    has_seat: bool,
    /// Since the last state.
    failures: usize,
    replaced_at: Option<Millis>,
    /// When to stop waiting for the server to confirm that the player has left.
    farewell: Option<Millis>,
    last_number: u64,
    last_refused: u64,
    pending: VecDeque<Act>,
    orders: VecDeque<Order>,
}

impl Client {
    pub const fn new(hello: Hello) -> Self {
        Self {
            hello,
            line: Line::Down { until: 0 },
            has_seat: false,
            failures: 0,
            replaced_at: None,
            farewell: None,
            last_number: 0,
            last_refused: 0,
            pending: VecDeque::new(),
            orders: VecDeque::new(),
        }
    }

    pub fn next_order(&mut self) -> Option<Order> {
        self.orders.pop_front()
    }

    /// When [`tick`](Self::tick) is next wanted; `None` once it has ended.
    pub fn due(&self) -> Option<Millis> {
        let due = match self.line {
            Line::Down { until } => until,
            Line::Dialling { since } => since + DIAL_PATIENCE,
            Line::Up { heard, sent, known } => {
                let is_answered = known.is_some() && self.pending.is_empty();
                (heard + SILENCE).min(sent + if is_answered { HEARTBEAT } else { RESEND })
            }
            Line::Ended => return None,
        };
        Some(self.farewell.map_or(due, |farewell| farewell.min(due)))
    }

    pub fn tick(&mut self, now: Millis) {
        match self.line {
            _ if self.due().is_none_or(|due| now < due) => {}
            _ if self.farewell.is_some_and(|at| now >= at) => {
                self.end(Trouble::Closed(Cause::Left))
            }
            Line::Down { .. } => {
                self.line = Line::Dialling { since: now };
                self.orders.push_back(Order::Dial);
            }
            Line::Up { heard, .. } if now < heard + SILENCE => self.speak(now),
            Line::Dialling { .. } | Line::Up { .. } | Line::Ended => self.lost("", now),
        }
    }

    pub fn connected(&mut self, now: Millis) {
        if matches!(self.line, Line::Dialling { .. }) {
            self.line = Line::Up { heard: now, sent: now, known: None };
            self.speak(now);
        }
    }

    /// Without a seat to go back to, the address was wrong, and the player should hear so at once.
    pub fn lost(&mut self, cause: &str, now: Millis) {
        match self.line {
            Line::Down { .. } | Line::Ended => {}
            _ if !self.has_seat => self.end(Trouble::Unreachable(cause.into())),
            Line::Dialling { .. } | Line::Up { .. } => {
                self.line = Line::Down { until: now + PAUSES[self.failures.min(PAUSES.len() - 1)] };
                self.orders.push_back(Order::HangUp);
                self.orders.extend((self.failures == 0).then_some(Order::Tell(News::Offline)));
                self.failures += 1;
            }
        }
    }

    fn end(&mut self, trouble: Trouble) {
        self.line = Line::Ended;
        self.orders.extend([Order::HangUp, Order::Tell(News::Ended(trouble))]);
    }

    fn speak(&mut self, now: Millis) {
        let Line::Up { sent, known, .. } = &mut self.line else { return };
        *sent = now;
        let messages = match *known {
            None => vec![ToServer::Hello(self.hello.clone())],
            Some((version, _)) if self.pending.is_empty() => vec![ToServer::Ping { version }],
            Some(_) => self.pending.iter().cloned().map(ToServer::Act).collect(),
        };
        self.orders.extend(messages.iter().map(|message| Order::Send(message.to_json())));
    }

    /// It is sent until the server has answered it, over as many connections as that takes.
    pub fn act(&mut self, seen: Seen, deed: Deed, now: Millis) {
        let is_leaving = deed == Deed::Leave;
        if is_leaving {
            self.farewell = Some(now + FAREWELL_PATIENCE);
        }
        if !self.has_seat || self.pending.len() >= MOST_PENDING && !is_leaving {
            return;
        }
        self.last_number = self.last_number.saturating_add(1);
        let act = Act { number: self.last_number, seen, deed };
        if let Line::Up { sent, known: Some(_), .. } = &mut self.line {
            self.orders.push_back(Order::Send(ToServer::Act(act.clone()).to_json()));
            if self.pending.is_empty() {
                *sent = now;
            }
        }
        self.pending.push_back(act);
    }

    /// What it cannot read is passed over: a later server may have more to say.
    pub fn receive(&mut self, text: &str, now: Millis) {
        let (Line::Up { heard, .. }, Ok(message)) = (&mut self.line, serde_json::from_str(text))
        else {
            return;
        };
        *heard = now;
        match message {
            ToClient::Pong => {}
            ToClient::State(state) if state.is_sound() => self.take_state(state, now),
            ToClient::State(_) => self.end(Trouble::Closed(Cause::Malformed)),
            ToClient::Refused { number, cause, .. } => {
                // It stays pending, so that the state which counts it is asked for again if it is lost.
                let is_news =
                    |act: &&Act| Some(act.number) == number && act.number > self.last_refused;
                if let Some(act) = self.pending.iter().find(is_news) {
                    self.last_refused = act.number;
                    self.orders.push_back(Order::Tell(News::Refused(act.deed.clone(), cause)));
                }
            }
            ToClient::Closed { cause, .. } if self.has_seat && self.may_pass(cause, now) => {
                self.lost("", now);
            }
            ToClient::Closed { cause, .. } => self.end(Trouble::Closed(cause)),
        }
    }

    fn may_pass(&mut self, cause: Cause, now: Millis) -> bool {
        match cause {
            Cause::Replaced => {
                self.replaced_at.replace(now).is_none_or(|last| now >= last + RIVALRY)
            }
            _ => {
                matches!(cause, Cause::Silent | Cause::TooFast | Cause::Busy | Cause::ShuttingDown)
            }
        }
    }

    fn take_state(&mut self, state: Box<State>, now: Millis) {
        let Line::Up { known, .. } = &mut self.line else { return };
        let (before, newer) = (*known, (state.version, state.acted));
        if before >= Some(newer) {
            return;
        }
        *known = Some(newer);
        (self.has_seat, self.failures, self.hello.wish) = (true, 0, Wish::Resume);
        self.pending.retain(|act| act.number > state.acted);
        // The count goes on from the server's, which may be from before a restart of either.
        if before.is_none() {
            let numbers = self.pending.iter_mut().zip(1..);
            numbers.for_each(|(act, later)| act.number = state.acted.saturating_add(later));
            self.last_number = state.acted.saturating_add(self.pending.len() as u64);
            if self.farewell.is_some() && self.pending.is_empty() {
                self.act(state.seen(), Deed::Leave, now);
            } else if !self.pending.is_empty() {
                self.speak(now);
            }
        }
        self.orders.push_back(Order::Tell(News::State(state)));
    }
}
