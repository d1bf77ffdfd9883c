//! A study's game and the line that is being followed, as moves of Gomoku.

use gridhall_engine::review::Review;
use gridhall_formats::gomoku::{Record, transcript};
use gridhall_gomoku::{Position, Transcript};
use gridhall_study::OpenStudy;
use gridhall_tree::NodeId;

/// A step is a number of the game's moves. It differs from a place in the tree after a pass, a set-up, or
/// a node with no move.
pub struct Path {
    pub record: Record,
    /// The place of each step of the game.
    game_places: Vec<usize>,
    step_in_game: Option<usize>,
    nearest_step: usize,
    line: Transcript,
    so_far: Transcript,
    position: Position,
}

impl Path {
    pub fn new(open: &OpenStudy) -> Self {
        let (tree, rule, cursor) = (open.tree(), open.study().rule(), &open.cursor);
        let moves_of = |nodes: &[NodeId]| transcript(tree, rule, nodes.iter().copied());
        let (nodes, place) = (cursor.game(), cursor.place());
        let record = Record::new(open.study().info(), moves_of(nodes));
        let has_stone = |place: &usize| tree[nodes[*place]].play.is_some_and(|it| it.at.is_some());
        let before_stones = (1..nodes.len()).filter(has_stone).map(|place| place - 1);
        let mut game_places: Vec<_> = before_stones.chain([nodes.len() - 1]).collect();
        game_places.drain(..game_places.len() - 1 - record.game.moves.len());
        // The game's start may be set up in the node of its first move.
        let is_before_setup = nodes.get(place + 1).is_some_and(|&next| tree[next].sets_up());
        let step = game_places.binary_search(&place).ok();
        let so_far = moves_of(&cursor.nodes()[..=place]);
        let end = so_far.end();
        Self {
            step_in_game: step.filter(|_| cursor.is_in_game() && !is_before_setup),
            nearest_step: game_places.partition_point(|&place| place < cursor.nearest_in_game()),
            line: moves_of(cursor.nodes()),
            // A transcript has no passes, so it cannot tell whose turn it is.
            position: Position { to_move: open.to_move().unwrap_or(end.to_move), ..end },
            record,
            game_places,
            so_far,
        }
    }

    /// The record's result is that of its main line.
    pub fn review(&self, open: &OpenStudy) -> Review {
        let is_main_line = open.tree().main_line().eq(open.cursor.game().iter().copied());
        Review::new(self.game().clone(), self.record.winner().filter(|_| is_main_line))
    }

    pub const fn game(&self) -> &Transcript {
        &self.record.game
    }

    pub const fn line(&self) -> &Transcript {
        &self.line
    }

    pub const fn so_far(&self) -> &Transcript {
        &self.so_far
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub fn place_of(&self, step: usize) -> usize {
        self.game_places[step.min(self.game_places.len() - 1)]
    }

    /// The step, if the position is one of the game's.
    pub const fn step_in_game(&self) -> Option<usize> {
        self.step_in_game
    }

    /// The game's last step on the way here.
    pub const fn nearest_step(&self) -> usize {
        self.nearest_step
    }

    /// Whether the position is the game's last.
    pub fn is_at_end(&self) -> bool {
        self.step_in_game == Some(self.game().moves.len())
    }

    /// What a game that goes on from here starts with.
    pub fn to_play_on(&self) -> Transcript {
        let is_in_turn = self.so_far.end() == self.position;
        if is_in_turn { self.so_far.clone() } else { Transcript::new(self.position.clone()) }
    }
}
