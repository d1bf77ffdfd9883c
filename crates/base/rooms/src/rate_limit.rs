//! A limit on how often something may happen.

use gridhall_core::Millis;

/// The generic cell rate algorithm: each use pushes on the time at which all is paid back.
#[derive(Clone, Copy, Debug, Default)]
pub struct RateLimit {
    paid_at: Millis,
}

impl RateLimit {
    pub fn allows(self, (burst, interval): (u32, Millis), now: Millis) -> bool {
        self.paid_at.saturating_sub(now) + interval <= Millis::from(burst) * interval
    }

    pub fn spend(&mut self, (_, interval): (u32, Millis), now: Millis) {
        self.paid_at = self.paid_at.max(now) + interval;
    }

    pub const fn is_idle(self, now: Millis) -> bool {
        self.paid_at <= now
    }
}
