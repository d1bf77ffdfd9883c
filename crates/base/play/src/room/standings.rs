//! The people of a room, in words.

use gridhall_core::RoomFormat;
use gridhall_rooms::{Phase, Player, State};
use gridhall_storage::RoomResult;

use super::melee;
use crate::panel::Rival;
use crate::prelude::*;

/// How a contest is won.
pub fn aim(text: &Text, game: GameKind, format: RoomFormat) -> String {
    match format.is_race() {
        true => text.get(&format!("room-aim-{game}")),
        false if format.is_melee() => text.get(&format!("room-melee-aim-{game}")),
        false if format.is_class => text.get("room-aim-class"),
        false => text.get("room-aim-duel"),
    }
}

pub fn name(text: &Text, state: &State, index: usize) -> String {
    match state.players.get(index).map(|player| player.name.as_str()) {
        None | Some("") => say!(text, "player-number", seat = index + 1),
        Some(name) if state.players.iter().filter(|player| player.name == name).count() > 1 => {
            format!("{name} {}", index + 1)
        }
        Some(name) => name.into(),
    }
}

/// The name, with a mark if it is the player's own.
pub fn marked_name(text: &Text, state: &State, index: usize) -> String {
    let name = name(text, state, index);
    if state.you == Some(index) { say!(text, "room-you", name = name) } else { name }
}

/// What there is to say of a player beyond the game itself.
pub fn status(text: &Text, state: &State, player: &Player) -> Option<String> {
    let key = match (player.exit, player.grace) {
        _ if player.gone => "room-gone".into(),
        (_, None) if player.ready => "room-is-ready".into(),
        (Some(exit), _) => format!("room-exit-{exit}"),
        (_, Some(_)) => "room-cut-off".into(),
        _ if !player.plays && state.phase.is_under_way() => "room-next-game".into(),
        _ => return None,
    };
    Some(text.get(&key))
}

/// A race's players, the leader first.
pub fn rivals(text: &Text, state: &State) -> Vec<Rival> {
    let most = state.players.iter().map(|player| player.progress).max().unwrap_or(0);
    let goal = state.format.goal().unwrap_or(most);
    let rival = |(index, player): (usize, &Player)| {
        let value = match (state.format.goal(), player.cleared) {
            (_, Some(time)) => clock(time),
            (Some(_), None) => say!(text, "count-of", count = player.progress, total = goal),
            _ => grouped(player.progress),
        };
        let is_done = player.finished && state.phase == Phase::Playing;
        let status = status(text, state, player).or(is_done.then(|| text.get("room-done")));
        Rival {
            place: player.place,
            name: name(text, state, index),
            avatar: player.shown_avatar(),
            marked_name: marked_name(text, state, index),
            status: status.unwrap_or_default(),
            value: if player.plays { value } else { String::new() },
            share: player.progress as f32 / goal.max(1) as f32,
            is_own: state.you == Some(index),
            is_away: player.gone || player.grace.is_some(),
        }
    };
    let mut rivals: Vec<_> = state.players.iter().enumerate().map(rival).collect();
    rivals.sort_by_key(|rival| rival.place.unwrap_or(usize::MAX));
    rivals
}

/// Such as "Place 2 of 3".
pub fn place_of(text: &Text, state: &State, place: usize) -> String {
    let total = state.players.iter().filter(|player| player.plays).count();
    say!(text, "room-place-of", place = place, total = total)
}

/// Who came first, unless that place is shared.
pub fn winner(state: &State) -> Option<usize> {
    let mut first = (0..state.players.len()).filter(|&index| state.players[index].place == Some(1));
    first.next().filter(|_| first.next().is_none())
}

/// In a melee, only teammates share a place.
pub fn has_won(state: &State) -> bool {
    let is_first = state.me().is_some_and(|me| me.place == Some(1));
    is_first && (state.format.is_melee() || winner(state) == state.you)
}

/// What the history keeps of the room, once the game is over.
pub fn own_result(state: &State) -> Option<RoomResult> {
    let others = state.players.iter().enumerate();
    let others = others.filter(|(index, it)| it.plays && state.you != Some(*index));
    let (seating, team_size) = (state.seating(), state.format.melee.map(|it| it.team_size));
    let teams = seating.as_ref().zip(team_size.filter(|&size| size > 1));
    Some(RoomResult {
        others: others.map(|(_, player)| player.name.clone()).collect(),
        place: state.me()?.place?,
        is_won: has_won(state),
        is_race: !state.format.is_duel(),
        teams: teams.map(|(seating, size)| seating.seats() as u8 / size),
        computers: seating.map(|it| it.computers.len() as u8).filter(|&count| count > 0),
        rounds: Vec::new(),
    })
}

pub fn result(text: &Text, state: &State) -> String {
    match (winner(state), state.format.melee) {
        _ if has_won(state) => text.get("result-you-won"),
        (_, Some(format)) => melee::winner(text, state, format),
        (Some(winner), _) => say!(text, "room-won", name = name(text, state, winner)),
        (None, _) if state.format.is_race() => text.get("room-tie"),
        (None, _) => text.get("result-draw"),
    }
}
