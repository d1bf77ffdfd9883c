//! From other programs' records to cards.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use gridhall_core::Grid;
use gridhall_formats::study::Entry;
use gridhall_formats::{Info, Studies, Study};
use gridhall_memory::kifu::{Kifu, KifuError};
use gridhall_memory_problems::Problem;

use crate::card::check_board;
use crate::{Card, CardError, DeckError, limits};

/// A record with no more stones than a handicap, and more moves than a problem has, is a game.
const HANDICAP_STONES: usize = 13;
const PROBLEM_MOVES: usize = 40;
/// A comment that is no longer is a title.
const TITLE_CHARS: usize = 30;

/// A card for each problem or game of some files.
#[derive(Debug, Default)]
pub struct Book {
    pub cards: Vec<Card>,
    /// Each with its file, and its number there if the file has several.
    pub skipped: Vec<(Arc<str>, Option<usize>, CardError)>,
    /// How many problems had no answer, and so have become shapes.
    pub unanswered: usize,
}

impl Book {
    /// A record of which any part could not be read is skipped whole, since the part may be its answer.
    pub fn of(Studies { entries, .. }: Studies) -> Result<Self, DeckError> {
        (entries.len() <= limits::CARDS).then_some(()).ok_or(DeckError::TooManyCards)?;
        let (mut book, mut numbers) = (Self::default(), Vec::new());
        for Entry { file, number, study, flaws } in entries {
            let study = flaws.into_iter().next().map_or(study, Err).map_err(CardError::Fault);
            match study.and_then(|study| card(study, stem(&file), number.is_some())) {
                Ok(card) => {
                    book.unanswered += usize::from(card.drill().is_some());
                    book.cards.push(card);
                    numbers.push(number);
                }
                Err(error) => book.skipped.push((file, number, error)),
            }
        }
        book.number_namesakes(&numbers);
        Ok(book)
    }

    fn number_namesakes(&mut self, numbers: &[Option<usize>]) {
        let mut counts = HashMap::<_, usize>::new();
        self.cards.iter().for_each(|card| *counts.entry(card.name.clone()).or_default() += 1);
        for (index, (card, number)) in self.cards.iter_mut().zip(numbers).enumerate() {
            if counts[&card.name] > 1 {
                let name = format!("{} {}", card.name, number.unwrap_or(index + 1));
                card.set_words(&name, &card.note.clone());
            }
        }
    }
}

fn stem(file: &str) -> &str {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn card(study: Study, file: &str, is_in_book: bool) -> Result<Card, CardError> {
    check_board(&study)?;
    let problem = Problem::new(Arc::new(study));
    let (study, stones) = (problem.study(), problem.stones.pieces().count());
    let moves = study.tree.main_line().filter(|&id| study.tree[id].play.is_some()).count();
    let has_handicap = study.text(&["HA"]).parse().is_ok_and(|stones: u8| stones > 1);
    let is_game = moves > 0
        && (stones == 0 || has_handicap || stones <= HANDICAP_STONES && moves > PROBLEM_MOVES);
    let Info { black, white, title, .. } = study.info();
    if is_game {
        let players =
            (!black.is_empty() && !white.is_empty()).then(|| format!("{black} – {white}"));
        return Card::of_game(&players.or(some(title)).unwrap_or(file.into()), study);
    }
    let comment = problem.posed().comment().unwrap_or_default();
    // A lone problem's comment is mostly its task, and its file's name tells more.
    let short =
        some(comment.trim().into()).filter(|it| is_in_book && it.chars().count() <= TITLE_CHARS);
    let name = some(study.text(&["N"])).or(short).or(some(title)).unwrap_or(file.into());
    let mut card = Card::of_problem(&name, &problem)?;
    if !problem.has_answer() && comment.trim() != name {
        card.set_words(&name, &comment);
    }
    Ok(card)
}

fn some(text: String) -> Option<String> {
    (!text.is_empty()).then_some(text)
}

/// A study as a game to learn, with its comments by the number of the move that each follows.
pub fn main_line(Study { tree, .. }: &Study) -> Result<(Kifu, BTreeMap<usize, String>), KifuError> {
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
    Ok((kifu, comments))
}
