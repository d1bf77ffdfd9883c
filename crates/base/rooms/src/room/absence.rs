//! Members who are cut off: who is waited for, for how long, and what those who wait may do.
//!
//! Grace runs only while an absence keeps a player waiting. When it has run out, nothing happens
//! until one who waits claims the game. In a melee nobody waits, and the seat is forfeited at once.

use gridhall_core::Millis;

use super::member::presence;
use super::{Member, Room};
use crate::limits::GRACE;
use crate::{Cause, Exit, Hello, Phase, Token};

impl Room {
    pub fn cut_off(&mut self, token: Token) {
        if let Some(member) = self.member_mut(token).filter(|member| member.is_here()) {
            member.grace = Some((GRACE - member.grace_used).max(1));
            self.touch();
        }
    }

    pub fn welcome_back(&mut self, hello: &Hello) {
        let Some(member) = self.member_mut(hello.token) else { return };
        member.claims = hello.claims;
        if let Some(left) = member.grace.take() {
            member.grace_used = GRACE - left;
            self.touch();
        }
    }

    /// The member's client has the present state. A connection can be dead and not yet noticed.
    pub fn confirm(&mut self, token: Token) {
        let is_over = self.phase() == Phase::Over;
        self.member_mut(token).into_iter().for_each(|member| member.has_seen_end |= is_over);
    }

    /// For how long nobody has been connected; `None` if someone is.
    pub fn deserted_for(&self) -> Option<Millis> {
        (!self.members.iter().any(Member::is_here)).then_some(self.deserted)
    }

    /// A seat is kept to the end of its game or of the class that it teaches, and otherwise for as long as the grace.
    pub(super) fn holds_a_seat(&self, member: &Member) -> bool {
        !member.watches
            && (!member.is_overdue() || self.in_play(member).is_some() || self.is_teacher(member))
    }

    pub(super) fn is_waited_for(&self, member: &Member) -> bool {
        match self.in_play(member) {
            _ if member.is_here() => false,
            Some((game, entrant)) => game.waits_for(entrant, &presence(&self.members)),
            None => self.members.iter().any(Member::is_here_to_play),
        }
    }

    /// Those who have held up the game for the whole of their grace.
    fn overdue(&self) -> impl Iterator<Item = Token> {
        let holds_up = |it: &&Member| self.in_play(it).is_some() && self.is_waited_for(it);
        self.members.iter().filter(|it| it.is_overdue()).filter(holds_up).map(|it| it.token)
    }

    pub(super) fn may_claim(&self, member: &Member) -> bool {
        let is_waiting = member.is_here() && !self.format.is_melee();
        is_waiting && self.in_play(member).is_some() && self.overdue().next().is_some()
    }

    pub(super) fn claim(&mut self) {
        for token in self.overdue().collect::<Vec<_>>() {
            self.drop_out(token, Exit::CutOff);
            self.touch();
        }
    }

    /// How long until a grace runs out.
    pub(super) fn grace_due(&self) -> Option<Millis> {
        let running = self.members.iter().filter(|it| !it.is_overdue() && self.is_waited_for(it));
        running.filter_map(|member| member.grace).min()
    }

    pub(super) fn pass_absences(&mut self, time: Millis) {
        self.deserted = self.deserted_for().map_or(0, |before| before + time);
        let waited_for: Vec<_> = self.members.iter().map(|it| self.is_waited_for(it)).collect();
        for (index, is_waited_for) in waited_for.into_iter().enumerate() {
            if self.members[index].pass(time, is_waited_for) {
                self.touch();
            }
        }
    }

    pub(super) fn settle_absences(&mut self) {
        // A client that has no way to claim would wait for ever.
        if !self.members.iter().any(|member| member.claims && self.may_claim(member)) {
            self.claim();
        }
        self.remove_members(Cause::NoSeat, |_, member| member.watches && member.is_overdue());
    }
}
