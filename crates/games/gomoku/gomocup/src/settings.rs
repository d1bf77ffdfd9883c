//! What the manager has said with INFO.

use std::time::Duration;

use gridhall_engine::Limits;
use gridhall_gomoku::Rule;

pub const NO_CONTINUOUS_GAME: &str = "the continuous game is not played; choose the single game";

/// The program, its shape tables and the solver, with room to spare.
const OTHER_MEMORY: i64 = 12 << 20;
const THREAD_MEMORY: i64 = 1 << 20;
const SMALLEST_TABLE: i64 = 1 << 20;
/// The largest table when no memory limit is given, and when one is.
const USUAL_TABLE: i64 = 64 << 20;
const LARGEST_TABLE: i64 = 1 << 30;
/// A short move gets a small table, as clearing it takes from the move's time.
const BYTES_A_MILLISECOND: i64 = 64 << 10;
/// The share of the match's remaining time that one move aims for.
const MOVES_TO_COME: i64 = 18;
const USUAL_TURN_MS: i64 = 5_000;

#[derive(Default)]
pub struct Settings {
    rule: i64,
    turn_ms: Option<i64>,
    match_ms: Option<i64>,
    left_ms: Option<i64>,
    /// The time used since the manager last said what is left.
    spent_ms: i64,
    memory: i64,
    threads: i64,
    nodes: i64,
    depth: i64,
}

/// How long a move may take.
pub struct Budget {
    /// No new depth is started after this, or sooner or later as the choice is steady or not.
    pub soft: Duration,
    pub hard: Duration,
}

impl Settings {
    /// The protocol has no answer to INFO, so what makes no sense is ignored.
    pub fn set(&mut self, key: &str, value: &str) {
        let Ok(value) = value.parse() else { return };
        match key {
            "RULE" => self.rule = value,
            "TIMEOUT_TURN" => self.turn_ms = Some(value),
            "TIMEOUT_MATCH" => self.match_ms = Some(value),
            "TIME_LEFT" => (self.left_ms, self.spent_ms) = (Some(value), 0),
            "MAX_MEMORY" => self.memory = value,
            "THREAD_NUM" => self.threads = value,
            "MAX_NODE" => self.nodes = value,
            "MAX_DEPTH" => self.depth = value,
            _ => {}
        }
    }

    pub fn rule(&self) -> Result<Rule, String> {
        match self.rule {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Standard),
            // Yixin-Board sends 2 for renju. To Piskvork that bit means the continuous game.
            2 | 4 | 5 => Ok(Rule::Renju),
            8 => Ok(Rule::Caro),
            9 => Ok(Rule::CaroStandard),
            3 | 6 | 7 => Err(NO_CONTINUOUS_GAME.into()),
            other => Err(format!("rule {other} is not played; use 0, 1, 4, 8 or 9")),
        }
    }

    /// A search's limits, with those that the manager has set. Yixin-Board sends -1 for none.
    pub fn limit(&self, limits: &Limits) -> Result<Limits, String> {
        let most = |told: i64| if told > 0 { told.unsigned_abs() } else { u64::MAX };
        let nodes = most(self.nodes).min(limits.nodes);
        let depth = most(self.depth).min(limits.depth.into()) as u8;
        Ok(Limits { nodes, depth, threads: self.threads()?, ..*limits })
    }

    pub const fn start_game(&mut self) {
        self.spent_ms = 0;
    }

    pub fn spend(&mut self, time: Duration) {
        self.spent_ms = self.spent_ms.saturating_add(time.as_millis() as i64 + 1);
    }

    /// The table may have this much, and the threads as much again. `None` if there is no limit.
    fn memory_share(&self) -> Result<Option<i64>, String> {
        match self.memory {
            ..=0 => Ok(None),
            1..=OTHER_MEMORY => Err(format!("max_memory must be over {OTHER_MEMORY}")),
            memory => Ok(Some((memory - OTHER_MEMORY) / 2)),
        }
    }

    /// Threads never outnumber cores, or the one that watches the clock would have to wait.
    fn threads(&self) -> Result<usize, String> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let fitting = self.memory_share()?.map_or(i64::MAX, |share| 1 + share / THREAD_MEMORY);
        Ok(self.threads.clamp(1, fitting.min(cores as i64)) as usize)
    }

    pub fn most_table_bytes(&self) -> Result<usize, String> {
        Ok(self.memory_share()?.map_or(USUAL_TABLE, |share| share.min(LARGEST_TABLE)) as usize)
    }

    /// The size for a table that is made now.
    pub fn table_bytes(&self) -> Result<usize, String> {
        let wanted = (self.budget().hard.as_millis() as i64).saturating_mul(BYTES_A_MILLISECOND);
        Ok(self.most_table_bytes()?.min(wanted.clamp(SMALLEST_TABLE, LARGEST_TABLE) as usize))
    }

    pub fn budget(&self) -> Budget {
        let left = self.left_ms.or(self.match_ms).filter(|_| self.match_ms != Some(0));
        let left = left.unwrap_or(i64::MAX).saturating_sub(self.spent_ms);
        let (aim, hard) =
            (left / MOVES_TO_COME, self.turn_ms.unwrap_or(USUAL_TURN_MS).min(left / 6));
        // The manager's clock also counts the pipes, and waits for the processor.
        let hard = hard.saturating_sub((hard / 20).clamp(15, 200));
        let time = |ms: i64| Duration::from_millis(ms.max(0).unsigned_abs());
        Budget { soft: time(aim / 3 * 2), hard: time(hard) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(infos: &[(&str, i64)]) -> Settings {
        let mut settings = Settings::default();
        infos.iter().for_each(|(key, value)| settings.set(key, &value.to_string()));
        settings
    }

    #[test]
    fn little_time_left_means_a_short_move_and_a_small_table_in_any_order() {
        let infos = [("TIME_LEFT", 240), ("TIMEOUT_MATCH", 180_000), ("TIMEOUT_TURN", 30_000)];
        for settings in [told(&infos), told(&[infos[2], infos[1], infos[0]])] {
            assert_eq!(settings.budget().hard, Duration::from_millis(25));
            assert!(settings.table_bytes().unwrap() < 2 << 20);
        }
    }

    #[test]
    fn it_keeps_within_a_match_whose_manager_never_says_what_is_left() {
        let (mut settings, mut total) = (told(&[("TIMEOUT_MATCH", 10_000)]), Duration::ZERO);
        let first = settings.budget().hard;
        for _ in 0..200 {
            let time = settings.budget().hard;
            settings.spend(time);
            total += time;
        }
        assert!(total < Duration::from_secs(10), "{total:?}");
        settings.start_game();
        assert_eq!(settings.budget().hard, first);
    }

    #[test]
    fn a_search_is_unlimited_unless_a_limit_is_above_zero() {
        for none in [0, -1, i64::MIN] {
            let settings = told(&[("MAX_NODE", 9), ("MAX_NODE", none), ("MAX_DEPTH", none)]);
            assert_eq!(settings.limit(&Limits::NONE), Ok(Limits::NONE));
        }
        // Yixin-Board's levels send the number of points as the depth.
        assert_eq!(told(&[("MAX_DEPTH", 16 * 16)]).limit(&Limits::NONE), Ok(Limits::NONE));
    }

    #[test]
    fn the_table_and_the_threads_fit_the_memory() {
        for memory in [OTHER_MEMORY + 1, 13_000_000, 20_000_000, 350 << 20, i64::MAX] {
            let settings = told(&[("MAX_MEMORY", memory), ("THREAD_NUM", 64)]);
            let (table, threads) = (settings.table_bytes().unwrap(), settings.threads().unwrap());
            assert!(OTHER_MEMORY + table as i64 + (threads as i64 - 1) * THREAD_MEMORY <= memory);
        }
    }
}
