//! What is said of a whole game, and beside its board.

use gridhall_memory::kifu::{Guess, Guessing, Recital, famous};
use gridhall_memory_progress::{Learnt, WholeGame};
use gridhall_play::prelude::*;

use super::activity::{Activity, Watching};

pub fn name(text: &Text, game: &WholeGame) -> String {
    if game.is_famous { text.get(&format!("famous-{}", game.name)) } else { game.name.clone() }
}

/// Who played a famous game, or else how long it is.
pub fn details(text: &Text, game: &WholeGame) -> String {
    match game.is_famous {
        true => text.get(&format!("famous-{}-players", game.name)),
        false => say!(text, "count-moves", count = game.kifu.moves.len()),
    }
}

fn comment(text: &Text, game: &WholeGame, count: usize) -> Option<String> {
    match (game.is_famous, game.name.as_str(), count) {
        (false, ..) => game.comments.get(&count).cloned(),
        (_, name, 0) => Some(text.get(&format!("famous-{}-note", famous::note_of(name)))),
        (_, name, _) => {
            let is_commented = famous::COMMENTED.contains(&(name, count));
            is_commented.then(|| text.get(&format!("famous-{name}-move{count}")))
        }
    }
}

pub fn note(cx: &Cx, learnt: &Learnt, activity: &Activity) -> Note {
    let (title, text) = match activity {
        Activity::Watching(watching) => while_watching(&cx.text, &learnt.game, watching),
        Activity::Reciting(recital) => while_reciting(cx, learnt, recital),
        Activity::Guessing(guessing) => while_guessing(&cx.text, guessing),
    };
    Note { title, text, tone: Tone::Prompt }
}

fn while_watching(text: &Text, game: &WholeGame, watching: &Watching) -> (String, String) {
    let (count, stretch) = (watching.count, watching.stretch());
    let moves = game.kifu.moves_of(stretch..stretch + 1);
    let pass = game.kifu.moves[..count].last().filter(|last| last.1.is_none());
    let pass = pass.map(|pass| say!(text, "go-passed", stone = text.stone(pass.0)));
    let task = match watching.ends_stretch {
        true => text.get("kifu-now-recite"),
        false => say!(text, "kifu-watch-note", first = moves.start + 1, last = moves.end),
    };
    let parts = [pass, Some(task), comment(text, game, count)];
    let title = say!(text, "picker-move", number = count, total = game.kifu.moves.len());
    (title, Vec::from_iter(parts.into_iter().flatten()).join("\n"))
}

fn while_reciting(cx: &Cx, learnt: &Learnt, recital: &Recital) -> (String, String) {
    let (text, playback) = (&cx.text, &recital.playback);
    if let Some(stone) = playback.to_move() {
        let (stone, number) = (text.stone(stone), playback.count + 1);
        let words = match recital.hint() {
            Some((hint, _)) => text.get(&format!("kifu-hint-{hint}")),
            None => say!(text, "kifu-recite-note", last = playback.moves.end),
        };
        return (say!(text, "memory-sequence-recall", stone = stone, number = number), words);
    }
    let (total, slips) = (recital.played, recital.stumbles.len());
    let title = match slips {
        0 => text.get("memory-perfect"),
        _ => say!(text, "memory-right-of", count = total - slips, total = total),
    };
    let due = learnt.stretches[recital.stretches()].iter().flatten().map(|it| it.due).min();
    let days = due.map_or(0, |due| (due - cx.today()).get_days());
    (title, say!(text, "kifu-returns", days = days.max(1)))
}

fn while_guessing(text: &Text, guessing: &Guessing) -> (String, String) {
    let Guessing { playback, guesses } = guessing;
    let most = Guess::MOST_POINTS * guesses.len() as u32;
    let score = say!(text, "kifu-guess-score", points = guessing.points(), most = most);
    let last = guesses
        .last()
        .map(|guess| say!(text, "kifu-guessed", lines = guess.distance(), points = guess.points()));
    match (playback.to_move(), last) {
        (Some(stone), last) => (
            say!(text, "kifu-guess-move", stone = text.stone(stone), number = playback.count + 1),
            last.map_or_else(|| text.get("kifu-guess-note"), |last| format!("{last}\n{score}")),
        ),
        (None, last) => (score, last.unwrap_or_default()),
    }
}
