//! Rooms in words.

use gridhall_catalog::storage::Company;
use gridhall_core::GameKind;
use gridhall_rooms::{Cause, Contest, Trouble};

use crate::{Text, say};

impl Text {
    /// Such as "Link race".
    pub fn contest(&self, contest: &Contest) -> String {
        match contest.game() {
            GameKind::Gomoku => self.game(GameKind::Gomoku),
            game if contest.is_race() => say!(self, "room-race", game = self.game(game)),
            game => say!(self, "room-duel", game = self.game(game)),
        }
    }

    pub fn contest_details(&self, contest: &Contest) -> String {
        self.setup_details(contest.game(), &contest.setup())
    }

    /// Such as "with Mei, Bo".
    pub fn company(&self, company: &Company) -> String {
        let names: Vec<_> = company.others.iter().map(|name| self.player(name)).collect();
        say!(self, "room-with", names = names.join(", "))
    }

    pub fn result_in(&self, Company { others, place, is_won, is_race }: &Company) -> String {
        match (is_race, place, others.first()) {
            _ if *is_won => self.get("result-you-won"),
            (false, 2.., Some(winner)) => say!(self, "room-won", name = self.player(winner)),
            (false, ..) => self.get("result-draw"),
            (true, ..) => say!(self, "room-place-of", place = *place, total = others.len() + 1),
        }
    }

    pub fn cause(&self, cause: Cause) -> String {
        self.get(&format!("cause-{}", <&str>::from(cause)))
    }

    pub fn trouble(&self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::Closed(cause) => self.cause(*cause),
            Trouble::Unreachable(cause) if cause.is_empty() => self.get("trouble-unreachable"),
            Trouble::Unreachable(cause) => {
                format!(
                    "{} ({})",
                    self.get("trouble-unreachable"),
                    gridhall_core::printable(cause, 160)
                )
            }
            Trouble::PortInUse(port) => say!(self, "trouble-port", port = port.to_string()),
            Trouble::Insecure => self.get("trouble-insecure"),
            Trouble::FolderInUse => self.get("trouble-folder"),
            Trouble::CannotHost(cause) => say!(self, "trouble-host", cause = cause),
        }
    }
}
