//! A player's own record as a game to learn.

use std::collections::BTreeMap;

use gridhall_core::printable;
use gridhall_formats::{Game, Step, Study};
use gridhall_memory::Drill;
use gridhall_memory::kifu::{Kifu, KifuError};
use gridhall_memory_decks::main_line;
use gridhall_memory_progress::{WholeGame, WholeGames};
use gridhall_play::prelude::*;

use crate::MemoryUi;

type Made = Result<WholeGame, KifuError>;

fn named(name: &str, kifu: Kifu, comments: BTreeMap<usize, String>) -> WholeGame {
    WholeGame { name: printable(name, Drill::NAME_CHARS), is_famous: false, kifu, comments }
}

pub fn of_game(name: &str, game: &Game) -> Made {
    let steps = &game.steps_until(game.moves())[game.steps_until(0).len()..];
    let last_move = steps.iter().rposition(|step| matches!(step, Step::Move(..)));
    let moves = steps[..last_move.map_or(0, |last| last + 1)].iter().map(|step| match *step {
        Step::Move(stone, at) => Ok((stone, at.map(|at| at.pos()))),
        Step::Set(..) => Err(KifuError::LateSetup),
    });
    Ok(named(name, Kifu::new(&game.after(0), moves.collect::<Result<_, _>>()?)?, BTreeMap::new()))
}

/// The main line, with its comments.
pub fn of_study(name: &str, study: &Study) -> Made {
    let (kifu, comments) = main_line(study)?;
    Ok(named(name, kifu, comments))
}

impl MemoryUi {
    /// Adds a game to the player's own and opens it, or says why not.
    pub(crate) fn learn_by_heart(&self, cx: &mut Cx, made: Made) {
        let mut game = match made {
            Ok(game) => game,
            Err(error) => return cx.toast(cx.text.get(&format!("kifu-error-{error}"))),
        };
        let (all, key) = (&mut *self.whole_games.borrow_mut(), game.kifu.key());
        let known = all.own().find(|known| known.key == key);
        if known.is_none() && all.own().count() >= WholeGames::MOST_OWN {
            return cx.toast(say!(cx.text, "kifu-too-many", most = WholeGames::MOST_OWN));
        }
        // No record costs a game the comments that it has.
        if let Some(listed) = all.games.iter().find(|listed| listed.key == key) {
            if game.comments.is_empty() {
                return cx.go(self.whole_game(listed.game.clone(), false));
            }
            game.comments = listed.game.comments.clone().into_iter().chain(game.comments).collect();
        }
        let chars: usize = game.comments.values().map(|comment| comment.chars().count()).sum();
        if chars > WholeGames::MOST_COMMENT_CHARS {
            return cx.toast(cx.text.get("kifu-error-too-long"));
        }
        let game = Rc::new(game);
        cx.store(all.set_own(&key, Some(game.clone())));
        cx.go(self.whole_game(game, false));
    }
}
