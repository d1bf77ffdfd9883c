//! A room: who is in it, and what they may do.

mod absence;
mod class;
mod member;
mod saving;
mod starting;
mod view;

use gridhall_core::{Avatar, Millis, RoomFormat, harmless_name};
use serde::{Deserialize, Serialize};

pub use self::class::Class;
use self::member::{Member, presence};
pub use self::saving::{SavedBoard, SavedRoom, Write};
use crate::limits::{IDLE_GAME, IDLE_ROOM, PHRASE_PAUSE, WATCHERS, seats};
use crate::matches::Match;
use crate::protocol::Refusal;
use crate::state::ANIMALS;
use crate::{Act, Action, Cause, Code, Contest, Exit, Hello, Phase, RoomGames, Said, State, Token};

const PHRASES_KEPT: usize = 4;

/// A member who has gone, and is still to be told so.
pub struct Departure {
    pub token: Token,
    pub cause: Cause,
    /// The room as the member left it, with the record of their last game.
    pub state: State,
    /// The member has shown that they had that record already.
    pub has_record: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Room {
    pub code: Code,
    pub contest: Contest,
    #[serde(skip)]
    pub format: RoomFormat,
    private: bool,
    pub version: u64,
    pub games: u32,
    pub members: Vec<Member>,
    #[serde(rename = "bout")]
    pub last_match: Option<Match>,
    chat: Vec<Said>,
    /// Whoever opens a class teaches it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<Class>,
    #[serde(skip)]
    pub departed: Vec<Departure>,
    /// A player has asked to start without those who are not ready.
    #[serde(skip)]
    is_start_forced: bool,
    /// For how long enough have been ready for a game.
    #[serde(skip)]
    waited_to_start: Millis,
    /// Only the server's running time counts, so a wrong date closes no room.
    #[serde(default)]
    idle: Millis,
    #[serde(skip)]
    deserted: Millis,
    /// The time that has passed since the room was written.
    #[serde(skip)]
    unsaved: Millis,
}

impl Room {
    pub fn new(code: Code, contest: Contest, format: RoomFormat, private: bool) -> Self {
        Self {
            code,
            contest,
            format,
            private,
            version: 0,
            games: 0,
            members: Vec::new(),
            last_match: None,
            chat: Vec::new(),
            class: None,
            departed: Vec::new(),
            is_start_forced: false,
            waited_to_start: 0,
            idle: 0,
            deserted: 0,
            unsaved: 0,
        }
    }

    const fn touch(&mut self) {
        (self.version, self.idle) = (self.version + 1, 0);
    }

    pub fn phase(&self) -> Phase {
        self.last_match.as_ref().map_or(Phase::Waiting, |game| game.phase)
    }

    /// A game is under way, or it is a class.
    pub fn is_in_use(&self) -> bool {
        self.phase().is_under_way() || self.format.is_class
    }

    pub fn member(&self, token: Token) -> Option<&Member> {
        self.members.iter().find(|member| member.token == token)
    }

    fn member_mut(&mut self, token: Token) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.token == token)
    }

    /// The game under way, and the member's place in it.
    fn in_play(&self, member: &Member) -> Option<(&Match, usize)> {
        let game = self.last_match.as_ref().filter(|game| game.phase.is_under_way())?;
        Some((game, game.entrant(member.token).filter(|_| !member.watches)?))
    }

    fn seats_taken(&self) -> usize {
        self.members.iter().filter(|it| self.holds_a_seat(it) && !self.is_teacher(it)).count()
    }

    pub fn admit(&mut self, hello: &Hello) -> Result<(), Cause> {
        let mut member = Member::new(hello);
        if self.format.is_class {
            self.class.get_or_insert(Class::new(member.token));
            member.watches = false;
        }
        let full = if self.format.is_class { Cause::ClassFull } else { Cause::RoomFull };
        let watchers = self.members.iter().filter(|member| member.watches).count();
        match member.watches {
            true if watchers >= WATCHERS => return Err(Cause::GalleryFull),
            false if self.seats_taken() >= seats(self.format) => return Err(full),
            true => {}
            false => self.remove_members(Cause::NoSeat, |room, member| {
                let players =
                    room.members.iter().filter(|it| !it.watches && !room.is_teacher(it)).count();
                players >= seats(room.format) && !member.watches && !room.holds_a_seat(member)
            }),
        }
        // Whoever comes to a duel has come to play. Others may want to wait for more.
        member.ready = !member.watches && self.format.is_duel();
        member.avatar = member.avatar.or_else(|| Some(self.rarest_animal()));
        self.members.push(member);
        self.touch();
        Ok(())
    }

    fn rarest_animal(&self) -> Avatar {
        let players = || self.members.iter().filter(|member| !member.watches);
        let wearers = |&animal: &Avatar| players().filter(|it| it.avatar == Some(animal)).count();
        ANIMALS.into_iter().min_by_key(wearers).unwrap_or_default()
    }

    /// A game that is cut short this way has no winner.
    pub fn close(&mut self) {
        self.remove_members(Cause::RoomClosed, |_, _| true);
    }

    fn remove_members(&mut self, cause: Cause, goes: impl Fn(&Self, &Member) -> bool) {
        while let Some(index) = self.members.iter().position(|member| goes(self, member)) {
            let member = self.members.remove(index);
            let has_record = cause == Cause::Left && !self.phase().is_under_way();
            if cause == Cause::Left {
                self.drop_out(member.token, Exit::Left);
            }
            self.touch();
            let (token, state) = (member.token, self.state(&member));
            self.departed.push(Departure { token, cause, state, has_record });
        }
    }

    fn drop_out(&mut self, token: Token, exit: Exit) {
        if let Some(game) = self.last_match.as_mut().filter(|game| game.phase.is_under_way()) {
            game.entrant(token).into_iter().for_each(|entrant| game.drop_out(entrant, exit));
        }
    }

    /// `None` for a repeat, or for an act that has come before its turn. A refused act uses up its
    /// number, and changes nothing else.
    pub fn act(
        &mut self,
        token: Token,
        act: &Act,
        spare_bytes: usize,
    ) -> Option<Result<(), Refusal>> {
        self.member_mut(token).filter(|member| act.number == member.acted + 1)?.acted += 1;
        let has_changed = match &act.action {
            Action::Class(action) => self.act_in_class(token, act.seen, action, spare_bytes),
            action
                if self.format.is_class && !matches!(action, Action::Leave | Action::Rename(_)) =>
            {
                Err(Cause::NotNow.into())
            }
            _ => self.carry_out(token, act).map(|()| true),
        };
        if has_changed == Ok(true) {
            self.touch();
        }
        Some(has_changed.map(drop))
    }

    fn carry_out(&mut self, token: Token, Act { seen, action, .. }: &Act) -> Result<(), Refusal> {
        let (is_under_way, is_stale) = (self.phase().is_under_way(), seen.game != self.games);
        let entrant = self.last_match.as_ref().and_then(|game| game.entrant(token));
        let version = self.version + 1;
        let member = self.member(token).ok_or(Cause::NoSeat)?;
        let (may_claim, may_start) = (self.may_claim(member), self.may_start(member));
        let lacks_teams = self.lacks_teams();
        let member = self.member_mut(token).ok_or(Cause::NoSeat)?;
        match action {
            Action::Leave => self.remove_members(Cause::Left, |_, member| member.token == token),
            Action::Say(_) if member.chat_cooldown > 0 => return Err(Cause::TooFast.into()),
            &Action::Say(phrase) => {
                member.chat_cooldown = PHRASE_PAUSE;
                let name = member.name.clone();
                self.chat.push(Said { version, name, phrase });
                self.chat.drain(..self.chat.len().saturating_sub(PHRASES_KEPT));
            }
            Action::Rename(name) => {
                member.name = harmless_name(name);
                if let Some((game, entrant)) = self.last_match.as_mut().zip(entrant) {
                    game.entrants[entrant].name = harmless_name(name);
                }
            }
            _ if member.watches => return Err(Cause::NotAPlayer.into()),
            _ if is_stale => return Err(Cause::Stale.into()),
            Action::Ready if !is_under_way && !member.ready => member.ready = true,
            Action::Start if may_start => self.is_start_forced = true,
            Action::Start if lacks_teams => {
                let detail = "those who are ready and the computers make no two whole teams";
                return Err(Refusal::with(Cause::NotNow, detail));
            }
            Action::Claim if may_claim => self.claim(),
            Action::Ready | Action::Start | Action::Claim => return Err(Cause::NotNow.into()),
            _ if !is_under_way => return Err(Cause::NotNow.into()),
            Action::Resign if entrant.is_some() => self.drop_out(token, Exit::Resigned),
            _ => {
                let (game, entrant) =
                    self.last_match.as_mut().zip(entrant).ok_or(Cause::NotAPlayer)?;
                game.act(entrant, *seen, action)?;
            }
        }
        Ok(())
    }

    /// Starts a game if all are ready for one, and closes a room that has no player or teacher left.
    pub fn settle(&mut self, games: &RoomGames, entropy: &mut dyn FnMut() -> u64) {
        let lacks_teacher = self.class.as_ref().is_some_and(|it| self.member(it.teacher).is_none());
        if lacks_teacher
            || self.members.iter().all(|member| member.watches)
            || self.idle_left() == 0
        {
            return self.close();
        }
        self.settle_absences();
        self.settle_start(games, entropy);
    }

    fn idle_left(&self) -> Millis {
        (if self.is_in_use() { IDLE_GAME } else { IDLE_ROOM }).saturating_sub(self.idle)
    }

    /// How long until one of the game's clocks runs out; `None` if none runs.
    fn clock_due(&self) -> Option<Millis> {
        self.last_match.as_ref()?.due(&presence(&self.members))
    }

    /// How long until something happens by itself.
    pub fn due(&self) -> Millis {
        let dues = [self.grace_due(), self.clock_due(), self.start_due()];
        dues.into_iter().flatten().fold(self.idle_left(), Millis::min)
    }

    pub fn pass(&mut self, mut time: Millis) {
        self.unsaved += time;
        while time > 0 && self.idle_left() > 0 {
            let step = time.min(self.due().max(1));
            (time, self.idle) = (time - step, self.idle + step);
            self.pass_absences(step);
            self.pass_wait_to_start(step);
            let is_present = presence(&self.members);
            if self.last_match.as_mut().is_some_and(move |game| game.pass(step, &is_present)) {
                self.touch();
            }
        }
    }
}
