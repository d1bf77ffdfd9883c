//! A player's own record as a game to learn.

use std::collections::BTreeMap;

use gridhall_core::{Grid, printable};
use gridhall_formats::{Game, Step, Study};
use gridhall_memory::Drill;
use gridhall_memory::kifu::{Kifu, KifuError};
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
pub fn of_study(name: &str, Study { tree, .. }: &Study) -> Made {
    let (mut start, mut moves) = (Grid::filled(tree.size(), None), Vec::new());
    let (mut comments, mut has_late_setup) = (BTreeMap::<_, String>::new(), false);
    for node in tree.main_line().map(|id| &tree[id]) {
        has_late_setup |= node.sets_up() && !moves.is_empty();
        for (stone, area) in node.setup().filter(|_| moves.is_empty()) {
            area.positions().for_each(|pos| start[pos] = stone);
        }
        if let Some(play) = node.play {
            (!has_late_setup).then_some(()).ok_or(KifuError::LateSetup)?;
            moves.push((play.stone, play.at.map(|at| at.pos())));
        }
        if let Some(comment) = node.comment() {
            let so_far = comments.entry(moves.len()).or_default();
            so_far.extend((!so_far.is_empty()).then_some('\n'));
            so_far.push_str(comment.trim());
        }
    }
    let kifu = Kifu::new(&start, moves)?;
    // What is said after the closing passes follows the last stone.
    let closing = Vec::from_iter(comments.split_off(&kifu.moves.len()).into_values()).join("\n");
    comments.extend((!closing.is_empty()).then_some((kifu.moves.len(), closing)));
    let chars: usize = comments.values().map(|comment| comment.chars().count()).sum();
    (chars <= WholeGames::MOST_COMMENT_CHARS).then_some(()).ok_or(KifuError::TooLong)?;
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
        let game = Rc::new(game);
        cx.store(all.set_own(&key, Some(game.clone())));
        cx.go(self.whole_game(game, false));
    }
}
