//! A pupil who plays game after game, has mishaps, and checks all that the server says.

use std::collections::BTreeMap;

use gridhall_core::{Millis, Rng, Step};
use gridhall_link::Link;
use gridhall_rooms::limits::{GRACE, GRACE_RECOVERY, SILENCE};
use gridhall_rooms::{Cause, Exit, RoomError};

use super::phone::Phone;
use crate::*;

/// A player's name, place and way out.
type Placing = (String, Option<usize>, Option<Exit>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    LockedScreen,
    Reload,
    LostNetwork,
}

impl Mishap {
    pub const ALL: [Self; 3] = [Self::LockedScreen, Self::Reload, Self::LostNetwork];
}

struct Move {
    seen: Seen,
    /// How many moves the board had before it.
    after: u32,
    intent: Value,
}

pub struct Pupil {
    number: u64,
    contest: Contest,
    table_size: usize,
    bell: Millis,
    rng: Rng,
    phone: Option<Phone>,
    typos_to_come: u32,
    pub state: Option<State>,
    is_online: bool,
    /// An act is on its way.
    is_waiting: bool,
    sent: Option<Move>,
    acknowledged: Vec<Move>,
    thinks_until: Millis,
    /// The latest mishap, and when it ends.
    trouble: (Mishap, Millis),
    next_mishap: Millis,
    pub mishaps: Vec<Mishap>,
    pub wrong_codes: usize,
    /// How many acknowledged moves were found in their records.
    pub moves_found: usize,
    /// Each game's names, places and exits.
    pub results: BTreeMap<u32, Vec<Placing>>,
}

fn moves(state: &State) -> u32 {
    state.board.as_ref().map_or(0, |board| board.snapshot.summary.standing.moves)
}

fn view<G: Game>(state: &State) -> Option<G::View> {
    serde_json::from_value(state.board.as_ref()?.snapshot.view.clone()).ok()
}

impl Pupil {
    pub fn new(
        number: u64,
        contest: Contest,
        table_size: usize,
        bell: Millis,
        mut rng: Rng,
    ) -> Self {
        Self {
            number,
            contest,
            table_size,
            bell,
            typos_to_come: 1 + rng.below(3),
            next_mishap: rng.below((bell / 2).min(60_000) as u32).into(),
            rng,
            phone: None,
            state: None,
            is_online: false,
            is_waiting: false,
            sent: None,
            acknowledged: Vec::new(),
            thinks_until: 0,
            trouble: (Mishap::Reload, 0),
            mishaps: Vec::new(),
            wrong_codes: 0,
            moves_found: 0,
            results: BTreeMap::new(),
        }
    }

    /// The number of the game whose end the pupil is looking at, with nothing on its way.
    pub fn rests_after(&self) -> Option<u32> {
        let state = self.state.as_ref().filter(|_| self.is_online && !self.is_waiting)?;
        let will_start = state.players.iter().all(|player| player.ready);
        (state.phase == Phase::Over && !will_start).then_some(state.game)
    }

    /// `code` is `None` for the one who is to open the room.
    pub fn step(&mut self, address: &str, code: Option<Code>, now: Millis) {
        self.have_mishap(now);
        let trouble = Some(self.trouble.0).filter(|_| now < self.trouble.1);
        if matches!(trouble, Some(Mishap::LockedScreen | Mishap::Reload)) {
            return;
        }
        let mut phone = self.phone.take().unwrap_or_else(|| Phone::new(self.hello(code)));
        if let Some((seen, action)) = self.choose(now) {
            phone.client.act(seen, action, now);
            self.is_waiting = true;
        }
        let events = phone.run(address, trouble.is_none(), now);
        self.phone = Some(phone);
        events.into_iter().for_each(|event| self.hear(event));
    }

    fn hello(&self, code: Option<Code>) -> Hello {
        let request = match code {
            None => Request::Open { contest: self.contest.clone(), private: false },
            Some(_) if self.state.is_none() && self.typos_to_come > 0 => {
                Request::Join(Code::typed("222222").unwrap())
            }
            Some(code) => Request::Join(code),
        };
        Hello::new(Token(self.number.into()), format!("Pupil {}", self.number), request)
    }

    /// Each is over within the grace, and the next waits until that has come back.
    fn have_mishap(&mut self, now: Millis) {
        if self.state.is_none() || !(self.next_mishap..self.bell).contains(&now) {
            return;
        }
        let mishap = Mishap::ALL[(self.number as usize + self.mishaps.len()) % Mishap::ALL.len()];
        let longest = (self.bell / 8).clamp(SILENCE + 3_000, GRACE * 2 / 3);
        let length = Millis::from(self.rng.below(longest as u32));
        let length = if mishap == Mishap::Reload { length / 10 } else { length };
        if mishap == Mishap::Reload {
            (self.phone, self.sent, self.is_waiting, self.is_online) = (None, None, false, false);
        }
        self.trouble = (mishap, now + length);
        self.next_mishap = now + length + GRACE_RECOVERY * (length + SILENCE);
        self.mishaps.push(mishap);
    }

    /// A pupil claims every game that can be claimed.
    fn choose(&mut self, now: Millis) -> Option<(Seen, Action)> {
        let is_free = self.is_online && !self.is_waiting && now >= self.thinks_until;
        let state = self.state.as_ref().filter(|_| is_free)?;
        self.thinks_until = now + 100 + Millis::from(self.rng.below((self.bell / 400) as u32));
        let (me, seen) = (state.me()?, state.seen());
        if state.may_claim {
            return Some((seen, Action::Claim));
        } else if !state.phase.is_under_way() {
            let wants_game = now < self.bell || state.game == 0;
            let is_full = state.players.len() == self.table_size;
            return (wants_game && is_full && !me.ready).then_some((seen, Action::Ready));
        } else if state.phase != Phase::Playing || me.finished {
            return None;
        }
        let intent = if state.format.is_race() {
            let pair = view::<Link>(state)?.board.moves().next();
            pair.map_or(json!("shuffle"), |pair| json!({ "pair": pair }))
        } else {
            let view = view::<Gomoku>(state).filter(|it| Some(it.actor().0.into()) == state.you)?;
            // Each keeps to its own rows, so that a five comes soon.
            let own = view
                .position
                .stones
                .free_cells()
                .filter(|it| it.row % 2 == i32::from(view.actor().0));
            json!({ "place": self.rng.pick(&own.take(4).collect::<Vec<_>>())? })
        };
        self.sent = Some(Move { seen, after: moves(state), intent: intent.clone() });
        Some((seen, Action::Play(intent)))
    }

    fn hear(&mut self, event: RoomEvent) {
        match event {
            RoomEvent::State(state) => self.see(*state),
            RoomEvent::Refused(..) => {}
            RoomEvent::Offline => self.is_online = false,
            RoomEvent::Ended(RoomError::Closed(Cause::NoSuchRoom)) if self.typos_to_come > 0 => {
                (self.phone, self.typos_to_come) = (None, self.typos_to_come - 1);
                self.wrong_codes += 1;
            }
            event => panic!("pupil {}: {event:?}", self.number),
        }
    }

    fn see(&mut self, state: State) {
        let progress = |state: &State| (state.game, state.seen().step, state.acted);
        if let Some(before) = &self.state {
            assert!(progress(&state) >= progress(before), "pupil {} was set back", self.number);
            if state.acted > before.acted {
                self.is_waiting = false;
                let is_played = |it: &Move| it.seen.game == state.game && moves(&state) > it.after;
                self.acknowledged.extend(self.sent.take().filter(is_played));
            }
        }
        if state.phase == Phase::Over {
            for Move { seen, intent, .. } in self.acknowledged.drain(..) {
                let step = &state.records[0].journal[seen.step].step;
                assert!(matches!(step, Step::Play { action, .. } if *action == intent), "{step:?}");
                self.moves_found += 1;
            }
            let players = state.players.iter().map(|it| (it.name.clone(), it.place, it.exit));
            self.results.insert(state.game, players.collect());
        }
        (self.state, self.is_online) = (Some(state), true);
    }
}
