//! A room: who is in it, what they may do, and when a game starts.

use gridhall_core::{Millis, RoomFormat, clean_name};
use serde::{Deserialize, Serialize};

use crate::limits::{GRACE, GRACE_RECOVERY, IDLE_GAME, IDLE_ROOM, PHRASE_PAUSE, WATCHERS, seats};
use crate::matches::{Entrant, Match};
use crate::protocol::Refusal;
use crate::{
    Act, Action, Advert, Cause, Code, Contest, Exit, Phase, Player, RoomGames, Said, State, Token,
};

const PHRASES_KEPT: usize = 4;

#[derive(Serialize, Deserialize)]
pub struct Member {
    pub token: Token,
    name: String,
    watches: bool,
    ready: bool,
    acted: u64,
    /// How much longer a member who is cut off is waited for. A restart cuts off all.
    #[serde(skip, default = "full_grace")]
    grace: Option<Millis>,
    /// The grace that earlier breaks used comes back slowly, so breaks buy little time to think.
    #[serde(skip)]
    grace_used: Millis,
    /// How long until the member may say another phrase.
    #[serde(skip)]
    chat_cooldown: Millis,
}

const fn full_grace() -> Option<Millis> {
    Some(GRACE)
}

impl Member {
    const fn is_here_to_play(&self) -> bool {
        !self.watches && self.grace.is_none()
    }

    /// A player whose seat is still kept.
    fn holds_a_seat(&self) -> bool {
        !self.watches && self.grace != Some(0)
    }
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
    /// Those who have gone and are still to be told so.
    #[serde(skip)]
    pub departed: Vec<(Member, Cause)>,
    #[serde(skip)]
    idle: Millis,
}

fn is_present(members: &[Member], token: Token) -> bool {
    members.iter().any(|member| member.token == token && member.grace.is_none())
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
            departed: Vec::new(),
            idle: 0,
        }
    }

    const fn touch(&mut self) {
        (self.version, self.idle) = (self.version + 1, 0);
    }

    fn phase(&self) -> Phase {
        self.last_match.as_ref().map_or(Phase::Waiting, |game| game.phase)
    }

    pub fn member(&self, token: Token) -> Option<&Member> {
        self.members.iter().find(|member| member.token == token)
    }

    fn member_mut(&mut self, token: Token) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.token == token)
    }

    fn seats_taken(&self) -> usize {
        self.members.iter().filter(|member| member.holds_a_seat()).count()
    }

    pub fn admit(&mut self, token: Token, name: &str, watches: bool) -> Result<(), Cause> {
        let watchers = self.members.iter().filter(|member| member.watches).count();
        match watches {
            true if watchers >= WATCHERS => return Err(Cause::GalleryFull),
            false if self.seats_taken() >= seats(self.format) => return Err(Cause::RoomFull),
            true => {}
            false => self.remove_members(Cause::NoSeat, |member| member.grace == Some(0)),
        }
        // Whoever comes to a duel has come to play. Racers may want to wait for more.
        let (name, ready) = (clean_name(name.trim()), !watches && !self.format.is_race());
        self.members.push(Member {
            token,
            name,
            watches,
            ready,
            acted: 0,
            grace: None,
            grace_used: 0,
            chat_cooldown: 0,
        });
        self.touch();
        Ok(())
    }

    pub fn set_present(&mut self, token: Token, is_present: bool) {
        if let Some(member) = self.member_mut(token).filter(|it| it.grace.is_none() != is_present) {
            match member.grace.take() {
                Some(left) => member.grace_used = GRACE - left,
                None => member.grace = Some((GRACE - member.grace_used).max(1)),
            }
            self.touch();
        }
    }

    fn remove_members(&mut self, cause: Cause, goes: impl Fn(&Member) -> bool) {
        for member in self.members.extract_if(.., |member| goes(member)).collect::<Vec<_>>() {
            self.drop_out(member.token, Exit::Left);
            self.departed.push((member, cause));
            self.touch();
        }
    }

    fn drop_out(&mut self, token: Token, exit: Exit) {
        if let Some(game) = self.last_match.as_mut().filter(|game| game.phase.is_under_way()) {
            game.entrant(token).into_iter().for_each(|entrant| game.drop_out(entrant, exit));
        }
    }

    /// `None` for a repeat, or for an act that has come before its turn. A refused act uses up its
    /// number, and changes nothing else.
    pub fn act(&mut self, token: Token, act: &Act) -> Option<Result<(), Refusal>> {
        self.member_mut(token).filter(|member| act.number == member.acted + 1)?.acted += 1;
        Some(self.carry_out(token, act).inspect(|()| self.touch()))
    }

    fn carry_out(&mut self, token: Token, Act { seen, action, .. }: &Act) -> Result<(), Refusal> {
        let (is_under_way, is_stale) = (self.phase().is_under_way(), seen.game != self.games);
        let entrant = self.last_match.as_ref().and_then(|game| game.entrant(token));
        let version = self.version + 1;
        let member = self.member_mut(token).ok_or(Cause::NoSeat)?;
        match action {
            Action::Leave => self.remove_members(Cause::Left, |member| member.token == token),
            Action::Say(_) if member.chat_cooldown > 0 => return Err(Cause::TooFast.into()),
            &Action::Say(phrase) => {
                member.chat_cooldown = PHRASE_PAUSE;
                let name = member.name.clone();
                self.chat.push(Said { version, name, phrase });
                self.chat.drain(..self.chat.len().saturating_sub(PHRASES_KEPT));
            }
            Action::Rename(_) if is_under_way => return Err(Cause::NotNow.into()),
            Action::Rename(name) => member.name = clean_name(name.trim()),
            _ if member.watches => return Err(Cause::NotAPlayer.into()),
            _ if is_stale => return Err(Cause::Stale.into()),
            Action::Ready if !is_under_way && !member.ready => member.ready = true,
            Action::Ready => return Err(Cause::NotNow.into()),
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

    /// Starts a game if all are ready for one, and closes a room that has no player left.
    pub fn settle(&mut self, games: &RoomGames, entropy: &mut dyn FnMut() -> u64) {
        if self.members.iter().all(|member| member.watches) || self.idle_left() == 0 {
            return self.remove_members(Cause::RoomClosed, |_| true);
        }
        let mut players: Vec<_> = self.members.iter().filter(|it| it.holds_a_seat()).collect();
        let are_ready = players.iter().all(|player| player.ready && player.is_here_to_play());
        if self.phase().is_under_way() || players.len() < 2 || !are_ready {
            return;
        }
        // The last game's seats are turned round, which swaps the colours.
        let seat = |token| self.last_match.as_ref().and_then(|last| last.entrant(token));
        players.sort_by_key(|player| std::cmp::Reverse(seat(player.token)));
        let entrant = |it: &Member| Entrant { token: it.token, name: it.name.clone(), exit: None };
        let entrants = players.into_iter().map(entrant).collect();
        let Some(game) = Match::new(games, &self.contest, entrants, entropy) else { return };
        (self.last_match, self.games) = (Some(game), self.games + 1);
        self.remove_members(Cause::NoSeat, |member| member.grace == Some(0));
        for member in &mut self.members {
            (member.ready, member.grace_used) = (false, 0);
        }
        self.touch();
    }

    fn idle_left(&self) -> Millis {
        (if self.phase().is_under_way() { IDLE_GAME } else { IDLE_ROOM }).saturating_sub(self.idle)
    }

    /// Nobody loses by an absence that keeps no player waiting.
    fn is_waiting(&self) -> bool {
        self.members.iter().any(Member::is_here_to_play)
    }

    /// How long until something happens by itself.
    pub fn due(&self) -> Millis {
        let graces = self.members.iter().filter_map(|member| member.grace);
        let graces = graces.filter(|&grace| grace > 0 && self.is_waiting());
        let game =
            self.last_match.as_ref().and_then(|game| game.due(&|it| is_present(&self.members, it)));
        graces.chain(game).fold(self.idle_left(), Millis::min)
    }

    pub fn pass(&mut self, mut time: Millis) {
        while time > 0 && self.idle_left() > 0 {
            let (step, is_waiting) = (time.min(self.due().max(1)), self.is_waiting());
            (time, self.idle) = (time - step, self.idle + step);
            let is_present = |token| is_present(&self.members, token);
            if self.last_match.as_mut().is_some_and(|game| game.pass(step, &is_present)) {
                self.touch();
            }
            for member in self.members.iter_mut().filter(|member| member.grace.is_none()) {
                member.grace_used = member.grace_used.saturating_sub(step / GRACE_RECOVERY);
                member.chat_cooldown = member.chat_cooldown.saturating_sub(step);
            }
            if is_waiting {
                self.use_up_grace(step);
            }
        }
    }

    fn use_up_grace(&mut self, time: Millis) {
        let mut lapsed = Vec::new();
        for member in &mut self.members {
            if let Some(grace @ 1..) = &mut member.grace {
                *grace = grace.saturating_sub(time);
                lapsed.extend((*grace == 0).then_some(member.token));
            }
        }
        for token in lapsed {
            // A player may still come back for the record, until the seat is needed.
            self.drop_out(token, Exit::CutOff);
            self.remove_members(Cause::NoSeat, |member| member.token == token && member.watches);
            self.touch();
        }
    }

    pub fn advert(&self) -> Option<Advert> {
        let host = self.members.iter().find(|it| it.is_here_to_play()).filter(|_| !self.private)?;
        let (contest, host) = (self.contest.clone(), host.name.clone());
        let (players, seats) = (self.seats_taken(), seats(self.format));
        Some(Advert { code: self.code, contest, host, players, seats })
    }

    pub fn state(&self, viewer: &Member, has_site: bool) -> State {
        let game = self.last_match.as_ref();
        let entrant = |token| game.and_then(|game| game.entrant(token));
        let entrants = game.into_iter().flat_map(|game| &game.entrants).map(|it| it.token);
        let waiting =
            self.members.iter().filter(|it| it.holds_a_seat() && entrant(it.token).is_none());
        let tokens: Vec<_> = entrants.chain(waiting.map(|member| member.token)).collect();
        let player = |&token: &Token| {
            let player = game.zip(entrant(token)).map(|(game, entrant)| game.player(entrant));
            let player = player.unwrap_or_default();
            match self.member(token).filter(|member| !member.watches) {
                Some(Member { name, ready, grace, .. }) => {
                    Player { name: name.clone(), ready: *ready, grace: *grace, ..player }
                }
                None => Player { gone: true, ..player },
            }
        };
        // One who has left a game and come back to watch is a watcher like any other.
        let own = entrant(viewer.token).filter(|_| !viewer.watches);
        State {
            code: self.code,
            contest: self.contest.clone(),
            format: self.format,
            private: self.private,
            has_site,
            version: self.version,
            acted: viewer.acted,
            game: self.games,
            round: game.map_or(0, |game| game.round),
            phase: self.phase(),
            players: tokens.iter().map(player).collect(),
            you: tokens.iter().position(|&token| token == viewer.token && !viewer.watches),
            watchers: self.members.iter().filter(|it| it.watches && it.grace.is_none()).count(),
            offer: game.and_then(|game| game.offer),
            chat: self.chat.clone(),
            board: game.and_then(|game| game.board_state(own, &|it| is_present(&self.members, it))),
            records: game.zip(own).map(|(game, own)| game.records(own)).unwrap_or_default(),
        }
    }
}
