//! Score tables and tallies. A result is shown only if its record replays to it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridhall_core::{GameKind, Outcome, Seat, Standing, Summary};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Failure, Filter, GameId, Library, Listing, Order, PlayerId};

/// How many results a table keeps, unassisted and assisted each.
pub const PLACES: usize = 10;
/// A tally takes older games at their word, or it would grow slower with each one.
pub const TALLY_PROOFS: usize = 100;

/// The key that sorts the better result first.
pub(crate) fn merit(standing: &Standing) -> impl Ord + use<> {
    (Reverse(standing.score), standing.tiebreak)
}

/// The household's best results of one game and set-up, best first. Each was replayed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScoreTable {
    pub setup: Value,
    pub unassisted: Vec<Listing>,
    pub assisted: Vec<Listing>,
    /// The best unassisted and assisted result of each player who has none such in the table.
    pub own_bests: Vec<Listing>,
}

impl ScoreTable {
    fn places(&self, assisted: bool) -> &[Listing] {
        if assisted { &self.assisted } else { &self.unassisted }
    }

    /// One player's own best.
    pub fn best(&self, player: PlayerId, assisted: bool) -> Option<u32> {
        let mut results = self.places(assisted).iter().chain(&self.own_bests);
        let best = results.find(|it| it.owner == player && it.summary.assisted == assisted);
        best.map(|listing| listing.summary.standing.score)
    }

    /// The table as it stood before that game's result joined it.
    pub fn without(mut self, id: Option<GameId>) -> Self {
        for places in [&mut self.unassisted, &mut self.assisted, &mut self.own_bests] {
            places.retain(|listing| Some(listing.id) != id);
        }
        self
    }

    /// The place, from 1, that a new result takes. Of two equal results the earlier stays ahead.
    pub fn place_of(&self, summary: &Summary) -> Option<usize> {
        let rivals = self.places(summary.assisted);
        let new = merit(&summary.standing);
        let ahead = rivals.iter().filter(|old| merit(&old.summary.standing) <= new).count();
        (summary.standing.ranks() && ahead < PLACES).then_some(ahead + 1)
    }
}

/// The player's results against one level of the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub level: i8,
    pub assisted: bool,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// All that the score pages show of one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub game: GameKind,
    /// The presets' tables come first, then those of custom set-ups. None is empty.
    pub tables: Vec<ScoreTable>,
    /// The unassisted come first, each by level.
    pub tallies: Vec<Tally>,
    /// Stored results that their records do not replay to.
    pub left_out: u32,
}

impl Library<'_> {
    pub fn scores(&self, game: GameKind) -> Result<Scores, Failure> {
        let mut scores = Scores { game, tables: Vec::new(), tallies: Vec::new(), left_out: 0 };
        if self.catalog.is_tallied(game) {
            scores.tallies = self.tallies(game, &mut scores.left_out)?;
            return Ok(scores);
        }
        for setup in self.ranked_setups(game, self.player_ids()?)? {
            let table = self.table(game, setup, &mut scores.left_out)?;
            if !table.unassisted.is_empty() || !table.assisted.is_empty() {
                scores.tables.push(table);
            }
        }
        let presets = self.catalog.presets(game);
        scores.tables.sort_by_cached_key(|table| {
            let facts = self.catalog.facts(game, &table.setup);
            let place = presets.iter().position(|preset| Some(preset.0) == facts.preset);
            (place.unwrap_or(usize::MAX), facts.campaign_level)
        });
        Ok(scores)
    }

    pub(crate) fn table(
        &self,
        game: GameKind,
        setup: Value,
        left_out: &mut u32,
    ) -> Result<ScoreTable, Failure> {
        let (players, mut table) = (self.player_ids()?, ScoreTable::default());
        for (assisted, places) in [(false, &mut table.unassisted), (true, &mut table.assisted)] {
            let of = |owners| Filter {
                owners: Some(owners),
                setup: Some(&setup),
                ranks: Some(true),
                assisted: Some(assisted),
                order: Order::Best,
                ..Filter::game(game)
            };
            *places = self.best(of(players.clone()), PLACES, left_out)?;
            let has_no_place = |id: &&_| places.iter().all(|listing| listing.owner != **id);
            for &id in players.iter().filter(has_no_place).filter(|_| places.len() == PLACES) {
                table.own_bests.extend(self.best(of(vec![id]), 1, &mut 0)?);
            }
        }
        table.own_bests.sort_by_key(|listing| merit(&listing.summary.standing));
        Ok(ScoreTable { setup, ..table })
    }

    fn best(
        &self,
        results: Filter,
        most: usize,
        left_out: &mut u32,
    ) -> Result<Vec<Listing>, Failure> {
        // The rows further down are read only if one of the first does not replay.
        let (top, mut failed) = (Filter { limit: Some(most), ..results.clone() }, 0);
        let mut proven = self.proven(self.list(top)?, most, &mut failed)?;
        if failed > 0 {
            proven = self.proven(self.list(results)?, most, left_out)?;
        }
        proven.retain(|listing| listing.summary.standing.ranks());
        Ok(proven)
    }

    pub(crate) fn tallies(
        &self,
        game: GameKind,
        left_out: &mut u32,
    ) -> Result<Vec<Tally>, Failure> {
        let level_of = |listing: &Listing| self.catalog.facts(game, &listing.setup).computer_level;
        let mut games = self.finished(game)?;
        games.retain(|listing| level_of(listing).is_some());
        let latest = games.split_off(games.len().saturating_sub(TALLY_PROOFS));
        games.extend(self.proven(latest, usize::MAX, left_out)?);
        let mut tallies = BTreeMap::new();
        for (level, summary) in games.iter().filter_map(|it| Some((level_of(it)?, it.summary))) {
            let blank = Tally { level, assisted: summary.assisted, ..Tally::default() };
            let tally = tallies.entry((summary.assisted, level)).or_insert(blank);
            match summary.standing.outcome {
                Some(Outcome::Won(Seat::FIRST)) => tally.wins += 1,
                Some(Outcome::Draw) => tally.draws += 1,
                Some(_) => tally.losses += 1,
                None => {}
            }
        }
        Ok(tallies.into_values().collect())
    }
}
