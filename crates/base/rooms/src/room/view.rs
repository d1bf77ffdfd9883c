//! What a room shows of itself: to each member, and to the network.

use super::member::presence;
use super::{Member, Room};
use crate::limits::seats;
use crate::{Advert, Player, State, Token};

impl Room {
    pub fn advert(&self) -> Option<Advert> {
        let mut hosts =
            self.members.iter().filter(|it| !self.format.is_class || self.is_teacher(it));
        let host = hosts.find(|it| it.is_here_to_play()).filter(|_| !self.private)?;
        let (contest, host) = (self.contest.clone(), host.name.clone());
        let (players, seats) = (self.seats_taken(), seats(self.format));
        Some(Advert { code: self.code, contest, host, players, seats })
    }

    /// Only the hub knows whether there is a site.
    pub fn state(&self, viewer: &Member) -> State {
        let game = self.last_match.as_ref();
        let entrant = |token| game.and_then(|game| game.entrant(token));
        let entrants = game.into_iter().flat_map(|game| &game.entrants).map(|it| it.token);
        let waiting =
            self.members.iter().filter(|it| self.holds_a_seat(it) && entrant(it.token).is_none());
        let waiting = waiting.filter(|it| !self.format.is_class || it.token == viewer.token);
        let tokens: Vec<_> = entrants.chain(waiting.map(|member| member.token)).collect();
        let player = |&token: &Token| {
            let player = game.zip(entrant(token)).map(|(game, entrant)| game.player(entrant));
            let player = player.unwrap_or_default();
            match self.member(token).filter(|member| !member.watches) {
                Some(member) => Player {
                    name: member.name.clone(),
                    avatar: member.avatar,
                    ready: member.ready,
                    grace: member.grace,
                    grace_stands: !member.is_here() && !self.is_waited_for(member),
                    ..player
                },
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
            has_site: false,
            version: self.version,
            acted: viewer.acted,
            game: self.games,
            round: game.map_or(0, |game| game.round),
            phase: self.phase(),
            players: tokens.iter().map(player).collect(),
            you: tokens.iter().position(|&token| token == viewer.token && !viewer.watches),
            watchers: self.members.iter().filter(|it| it.watches && it.is_here()).count(),
            offer: game.and_then(|game| game.offer),
            chat: self.chat.clone(),
            board: game.and_then(|game| game.board_state(own, &presence(&self.members))),
            records: game.zip(own).map(|(game, own)| game.records(own)).unwrap_or_default(),
            may_claim: self.may_claim(viewer),
            may_start: self.may_start(viewer),
            class: self.class_state(viewer),
        }
    }
}
