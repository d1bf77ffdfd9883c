//! A game of Gomoku as one line of moves, with who played it.

use gridhall_core::Stone;
use gridhall_gomoku::{Position, Rule, Transcript};
use gridhall_tree::{Move, NodeId, Note, Point, Tree};

use super::{USUAL_LINES, moves, psq};
use crate::study::Kind;
use crate::{Info, Study};

/// A record that names no rule is taken for freestyle.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub info: Info,
    pub game: Transcript,
    /// At the end. After a pass, the moves do not tell it.
    pub to_move: Stone,
}

impl From<Transcript> for Record {
    fn from(game: Transcript) -> Self {
        Self::new(Info::default(), game)
    }
}

impl Record {
    pub fn new(info: Info, game: Transcript) -> Self {
        Self { info, to_move: game.to_move(game.moves.len()), game }
    }

    pub fn end(&self) -> Position {
        Position { to_move: self.to_move, ..self.game.end() }
    }

    /// The side that had a five first, or else the one that the result names.
    pub fn winner(&self) -> Option<Stone> {
        self.game.winner().or(self.info.winner())
    }

    pub fn to_sgf(&self) -> String {
        Study::from(self).to_sgf()
    }

    /// `None` if the game has set-up stones, or moves out of turn.
    pub fn to_psq(&self) -> Option<String> {
        self.game.is_plain().then(|| psq::write(self))
    }

    /// `None` also for a game with no move, or on a board that a reader would not expect.
    pub fn to_moves(&self) -> Option<String> {
        let fits = self.game.start.lines() == USUAL_LINES && !self.game.moves.is_empty();
        (fits && self.game.is_plain()).then(|| moves::write(&self.game))
    }
}

impl Study {
    /// Tournament programs write the number that their protocol has for the rule, and renju players the
    /// name of their opening rule. Only renju has a swap and a choice of fifth moves to note.
    pub fn rule(&self) -> Rule {
        const RENJU: [&str; 6] = ["renju", "rif", "soosyrv", "soosõrv", "taraguchi", "yamaguchi"];
        match self.text(&["RU"]).to_lowercase().as_str() {
            "1" | "standard" => Rule::Standard,
            "2" | "4" => Rule::Renju,
            "8" | "caro" => Rule::Caro,
            "9" | "caro-standard" => Rule::CaroStandard,
            name if RENJU.iter().any(|known| name.starts_with(known)) => Rule::Renju,
            "" if !self.text(&["FIVEA", "SW"]).is_empty() => Rule::Renju,
            _ => Rule::Freestyle,
        }
    }

    pub fn set_rule(&mut self, rule: Rule) {
        let root = &mut self.tree[NodeId::ROOT].notes;
        root.retain(|note| !matches!(note, Note::Property { name, .. } if **name == *"RU"));
        root.insert(0, Note::property("RU", rule.into()));
    }
}

/// The game along a `line` of nodes from the root. Set-up stones in mid-game make the position there
/// the start, and passes are left out.
pub fn transcript(tree: &Tree, rule: Rule, line: impl Iterator<Item = NodeId>) -> Transcript {
    let mut game = Transcript::new(Position::empty(rule, tree.size().rows));
    let (mut named_turn, mut turn) = (None, None);
    for node in line.map(|id| &tree[id]) {
        if node.sets_up() {
            game = Transcript::new(game.end());
        }
        for note in &node.notes {
            match *note {
                Note::Set(stone, area) => {
                    area.positions().for_each(|at| game.start.stones[at] = stone)
                }
                Note::Turn(stone) => named_turn = named_turn.or(Some(stone)),
                _ => {}
            }
        }
        if let Some(Move { stone, at }) = node.play {
            game.moves.extend(at.map(|at| (at.pos(), stone)));
            turn = Some(stone.other());
        }
    }
    let count = |colour| game.start.stones.pieces().filter(|stone| stone.1 == colour).count();
    let by_count =
        if count(Stone::Black) > count(Stone::White) { Stone::White } else { Stone::Black };
    let first = game.moves.first().map(|first| first.1);
    game.start.to_move = first.or(turn).or(named_turn).unwrap_or(by_count);
    game
}

impl From<&Study> for Record {
    fn from(study: &Study) -> Self {
        let game = transcript(&study.tree, study.rule(), study.tree.main_line());
        let last = study.tree.main_line().filter_map(|id| study.tree[id].play).last();
        let record = Self::new(study.info(), game);
        Self { to_move: last.map_or(record.to_move, |last| last.stone.other()), ..record }
    }
}

impl From<&Record> for Study {
    fn from(Record { info, game, .. }: &Record) -> Self {
        let size = game.start.stones.size();
        let mut study = Self::new(Kind::Gomoku, size, info);
        study.set_rule(game.start.rule);
        let root = &mut study.tree[NodeId::ROOT].notes;
        let set = |(pos, stone)| Some(Note::Set(Some(stone), Point::on(size, pos)?.into()));
        root.extend(game.start.stones.pieces().filter_map(set));
        root.extend((!game.is_plain()).then(|| Note::Turn(game.to_move(0))));
        game.moves.iter().fold(NodeId::ROOT, |tip, &(pos, stone)| {
            study.tree.add(tip, Some(Move { stone, at: Point::on(size, pos) }))
        });
        study
    }
}
