//! From a room's records to the player's history.

use gridhall_core::harmless_name;
use gridhall_rooms::State;
use gridhall_storage::{Catalog, Request};

use super::standings;
use crate::prelude::*;

/// A game is one entry in the history, so of several rounds the best stands for all.
pub fn kept_record(state: &State) -> Option<&Record> {
    let contest = (state.contest.game, &state.contest.setup);
    state.records.iter().filter(|it| (it.game, &it.setup) == contest).max_by_key(|it| it.score)
}

/// A server has no say in a player's dates and names.
pub fn store(cx: &mut Cx, catalog: &Catalog, state: &State) {
    let Some((record, result)) = kept_record(state).zip(standings::own_result(state)) else {
        return;
    };
    let started = cx.platform.unix_time().saturating_sub_unsigned(record.time_ms / 1_000);
    let player = harmless_name(&cx.settings.player);
    let game = catalog.replay(&Record { started, player, ..record.clone() });
    if let Some(game) = game.ok().filter(|game| game.summary.standing.is_over()) {
        cx.store(Request::AddFromRoom(game, result));
    }
}
