//! A study that is on the board: where one is in it, and the edits that go to the library.

use std::sync::Arc;

use gridhall_formats::Study;
use gridhall_library::{Hit, Keeping, Key, Library, Stamp};
use gridhall_play::prelude::*;
use gridhall_tree::{Action, Edit, Move, Node, NodeId, Note, Point, Step, Tree};

use crate::cursor::Cursor;
use crate::dialogs::Dialog;
use crate::tools::Tool;
use crate::{SharedLibrary, StudyGame};

#[derive(Clone)]
pub struct OpenStudy {
    pub(crate) game: Rc<dyn StudyGame>,
    key: Key,
    study: Arc<Study>,
    /// The library's, when the study was last taken from it.
    revision: u64,
    /// If it opened as a game, that game's last node.
    game_end: Option<NodeId>,
    pub cursor: Cursor,
    pub view: Symmetry,
    pub(crate) tool: Option<Tool>,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) origin: Option<Origin>,
    /// The study as its file has it, packed, if that has just been opened.
    pub(crate) original: Option<Rc<[u8]>>,
    /// Whether it is still to be said that the file has opened with earlier edits.
    pub(crate) tells_of_edits: bool,
}

impl OpenStudy {
    /// A study that has left the library opens as a blank one.
    pub fn new(game: Rc<dyn StudyGame>, Hit { key, node }: Hit) -> Self {
        let entry = game.library().get().entry(key).map(|it| (Arc::clone(&it.study), it.is_game));
        let (study, is_game) = entry.unwrap_or_else(|| (game.blank().into(), false));
        let mut cursor = Cursor::new(&study.tree, is_game);
        node.into_iter().for_each(|node| cursor.go_to_node(&study.tree, node));
        game.library().with(Library::refresh);
        let (revision, view) = (game.library().get().revision(), Symmetry::NONE);
        let game_end = cursor.game().last().copied().filter(|_| is_game);
        let (tool, dialog, origin, original, tells_of_edits) = Default::default();
        Self {
            game,
            key,
            study,
            revision,
            game_end,
            cursor,
            view,
            tool,
            dialog,
            origin,
            original,
            tells_of_edits,
        }
    }

    /// It joins the library with its first edit. Equal studies with the same `seed` are one.
    pub fn draft(game: Rc<dyn StudyGame>, study: Study, seed: u64) -> Self {
        let key = game.library().with(|library| library.draft(study, seed));
        Self::new(game, Hit { key, node: None })
    }

    pub fn library(&self) -> &SharedLibrary {
        self.game.library()
    }

    pub fn subject(&self) -> Subject {
        Subject { uses_arrows: true, ..self.library().subject() }
    }

    pub const fn key(&self) -> Key {
        self.key
    }

    pub const fn study(&self) -> &Arc<Study> {
        &self.study
    }

    pub fn tree(&self) -> &Tree {
        &self.study.tree
    }

    pub fn node(&self) -> &Node {
        &self.tree()[self.cursor.id()]
    }

    /// The nodes from the root to the one that is shown.
    pub fn so_far(&self) -> impl DoubleEndedIterator<Item = &Node> {
        self.cursor.nodes()[..=self.cursor.place()].iter().map(|&id| &self.tree()[id])
    }

    /// The colour of the next move, or else what the last move or `PL` implies.
    pub fn to_move(&self) -> Option<Stone> {
        let ahead =
            self.cursor.nodes()[self.cursor.place() + 1..].iter().map(|&id| &self.tree()[id]);
        let next = ahead.take_while(|node| !node.sets_up()).find_map(|node| node.play);
        let implied = |node: &Node| {
            let named = node.notes.iter().find_map(|note| match note {
                Note::Turn(stone) => Some(*stone),
                _ => None,
            });
            named.or(node.play.map(|play| play.stone.other()))
        };
        next.map(|play| play.stone).or_else(|| self.so_far().rev().find_map(implied))
    }

    /// Going back puts the tools away first.
    pub const fn may_close(&mut self) -> bool {
        self.tool.take().is_none()
    }

    pub fn receive(&self, reply: &Reply) {
        self.library().with(|library| library.receive(reply));
    }

    /// Gives whether the library has changed since the last time.
    pub(crate) fn catch_up(&mut self) -> bool {
        let library = self.game.library().get();
        let is_behind = std::mem::replace(&mut self.revision, library.revision()) != self.revision;
        if let Some(entry) = library.entry(self.key).filter(|_| is_behind) {
            self.study = Arc::clone(&entry.study);
            self.cursor.catch_up(&self.study.tree);
        }
        is_behind
    }

    /// Runs an edit, an undo or a redo, and goes to its node.
    pub(crate) fn change(
        &mut self,
        cx: &mut Cx,
        change: impl FnOnce(&mut Library, Key) -> Option<NodeId>,
    ) {
        let shared = self.library().clone();
        // Another screen may have removed it.
        if shared.get().entry(self.key).is_none() {
            let (study, seed) = (Study::clone(&self.study), cx.platform.random());
            self.key = shared.with(|library| library.draft(study, seed));
        }
        let (key, blank) = (self.key, Arc::new(self.game.blank()));
        let keeping = || shared.get().collection(key.collection).map(|it| it.keeping);
        let before = keeping();
        // While the library alone holds the study, it is changed in place.
        self.study = blank;
        let node = shared.change(cx, |library| change(library, key));
        self.revision = u64::MAX;
        self.catch_up();
        node.into_iter().for_each(|node| self.cursor.go_to_node(&self.study.tree, node));
        if before != Some(Keeping::Stored) && keeping() == Some(Keeping::Stored) {
            cx.toast(cx.text.get("studies-kept"));
        }
    }

    pub(crate) fn edit_at(&mut self, cx: &mut Cx, way: Vec<Step>, action: Action) {
        let stamp = Stamp { time: cx.platform.unix_time(), random: cx.platform.random() };
        self.change(cx, |library, key| library.edit(key, &Edit { way, action }, stamp));
    }

    /// Edits the node that is shown, and stays on the line that is followed.
    pub(crate) fn edit(&mut self, cx: &mut Cx, action: Action) {
        let end = self.cursor.nodes()[self.cursor.last_place()];
        self.edit_at(cx, self.tree().way_to(self.cursor.id()), action);
        self.cursor.follow(&self.study.tree, end);
    }

    /// Changes what is known of the game, under its names in SGF.
    pub fn set_properties(&mut self, cx: &mut Cx, properties: Vec<(String, String)>) {
        let (place, end) = (self.cursor.place(), self.cursor.nodes()[self.cursor.last_place()]);
        self.edit_at(cx, Vec::new(), Action::Properties(properties));
        self.cursor.go_to_node(&self.study.tree, end);
        self.cursor.go_to(place);
    }

    /// Makes these lines follow the position, with the colours in turn, and follows the first of them.
    /// `None` is a pass.
    pub fn add_lines(&mut self, cx: &mut Cx, first: Stone, lines: &[Vec<Option<Pos>>]) {
        let size = self.tree().size();
        let mut moves = Tree::new(size);
        for line in lines {
            let turns = [first, first.other()].into_iter().cycle();
            let play = |(at, stone): (&Option<Pos>, _)| Move {
                stone,
                at: at.and_then(|at| Point::on(size, at)),
            };
            moves.add_line(NodeId::ROOT, line.iter().zip(turns).map(play));
        }
        let first_line: Vec<_> = moves.main_line().filter_map(|id| moves[id].play).collect();
        // Moves with no names or result may be a game that is still being entered.
        let is_named = !self.study.text(&["PB", "PW", "RE"]).is_empty();
        let way =
            if is_named { self.way_to_branch() } else { self.tree().way_to(self.cursor.id()) };
        self.edit_at(cx, way, Action::Add(moves));
        let tree = &self.study.tree;
        let end =
            first_line.into_iter().try_fold(self.cursor.id(), |tip, play| tree.after(tip, play));
        end.into_iter().for_each(|end| self.cursor.follow(tree, end));
    }

    pub fn play(&mut self, cx: &mut Cx, stone: Stone, at: Option<Pos>) {
        self.add_lines(cx, stone, &[vec![at]]);
        self.cursor.go_to(self.cursor.place() + 1);
    }

    /// What is tried after the end of someone's game branches from a copy of its last move, so that the
    /// main line stays the game.
    pub(crate) fn way_to_branch(&self) -> Vec<Step> {
        let (tree, id) = (self.tree(), self.cursor.id());
        let needs_copy =
            self.game_end == Some(id) && tree.first_child(id).is_none() && !tree[id].sets_up();
        let mut way = tree.way_to(id);
        way.last_mut().into_iter().for_each(|last| last.twins += usize::from(needs_copy));
        way
    }
}
