//! How far the player has come in Link's campaign. It follows from the stored games alone.

use std::collections::BTreeMap;

use gridhall_core::Game;
use gridhall_link::campaign::{Level, level_of, levels};
use gridhall_link::{Goal, Link, Setup};
use gridhall_storage::{Failure, Library, Progress};
use serde::{Deserialize, Serialize};

/// The most stars earned in each level that has been cleared, by its number.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Campaign(pub BTreeMap<u8, u8>);

impl Progress for Campaign {
    /// Stars count only if a record of the real level replays to them.
    fn read(library: &Library, _: i32) -> Result<Self, Failure> {
        let mut claims = BTreeMap::<_, Vec<_>>::new();
        for claim in library.campaign_results(Link::KIND)? {
            let level = Setup::deserialize(&claim.setup).ok().and_then(|setup| level_of(&setup));
            if let Some(Level { goal, .. }) = level {
                claims.entry((goal.number, goal.stars(&claim.summary))).or_default().push(claim);
            }
        }
        let mut best = BTreeMap::new();
        for ((number, stars), claims) in claims.into_iter().rev() {
            if !best.contains_key(&number) && !library.proven(claims, 1, &mut 0)?.is_empty() {
                best.insert(number, stars);
            }
        }
        Ok(Self(best))
    }
}

impl Campaign {
    pub fn stars(&self, level: &Level) -> u8 {
        self.0.get(&level.goal.number).copied().unwrap_or(0)
    }

    /// The stars earned in these levels, and how many there are.
    pub fn tally(&self, levels: &[Level]) -> (u32, u32) {
        let earned = levels.iter().map(|level| u32::from(self.stars(level))).sum();
        (earned, levels.len() as u32 * u32::from(Goal::MOST_STARS))
    }

    /// A level opens once the one before it is cleared.
    pub fn is_open(&self, level: &Level) -> bool {
        let number = level.goal.number;
        number == 1 || self.0.contains_key(&(number - 1)) || self.0.contains_key(&number)
    }

    /// The first level not cleared; after that, the first with the fewest stars.
    pub fn next(&self) -> &'static Level {
        levels().iter().min_by_key(|level| self.stars(level)).expect("there are levels")
    }
}
