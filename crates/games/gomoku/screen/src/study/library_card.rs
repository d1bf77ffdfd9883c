//! What the player's library has of the position, and where the game left it.

use gridhall_gomoku::Position;
use gridhall_library::Continuation;
use gridhall_play::prelude::*;
use gridhall_study::{Command as TreeCommand, LibraryPage, OpenStudy, collection_name};
use gridhall_tree::{Match, Pattern};
use gridhall_widgets::theme::rgb;

use super::cards::{Card, clickable_row, title_with};
use super::path::Path;
use super::{Command, StudyBoard};
use crate::paint;

const MOST_ROWS: usize = 8;
/// Nearly all games share their first moves with some other.
const FEWEST_SHARED: usize = 3;

#[derive(Default)]
pub struct Lookup {
    /// The library's revision and the node that all this is of.
    asked: Option<(u64, gridhall_tree::NodeId)>,
    continuations: Vec<Continuation>,
    /// The same position in another line of this study.
    transposition: Option<Match>,
    /// The step of the game's first move that leads to a position which the library lacks.
    departure: Option<usize>,
}

impl Lookup {
    pub fn is_empty(&self) -> bool {
        self.continuations.is_empty() && self.transposition.is_none()
    }

    pub fn update(&mut self, open: &OpenStudy, path: &Path) {
        let (library, tree, here) = (open.library().get(), open.tree(), open.cursor.id());
        let asked = Some((library.revision(), here));
        if !library.is_loaded() || self.asked == asked {
            return;
        }
        if std::mem::replace(&mut self.asked, asked)
            .is_none_or(|(revision, _)| revision != library.revision())
        {
            let is_new = |&step: &usize| {
                let Position { stones, to_move, .. } = path.game().after(step + 1);
                !library.has_position(&stones, to_move, open.key())
            };
            let steps = (0..path.game().moves.len()).filter(|_| open.cursor.has_game());
            self.departure = steps.into_iter().find(is_new).filter(|&step| step >= FEWEST_SHARED);
        }
        let Position { stones, to_move, .. } = path.position();
        let own_moves: Vec<_> =
            tree.children(here).filter_map(|id| Some(tree[id].play?.at?.pos())).collect();
        self.continuations = library.continuations(stones, *to_move, &own_moves, open.key());
        let pattern = Pattern::new(stones, *to_move);
        let is_elsewhere = |it: &Match| it.node == here || !open.cursor.nodes().contains(&it.node);
        let matches: Vec<_> = pattern.matches(tree).filter(is_elsewhere).collect();
        let next = matches
            .iter()
            .position(|it| it.node == here)
            .map_or(0, |own| (own + 1) % matches.len());
        self.transposition = matches.get(next).copied().filter(|it| it.node != here);
    }
}

impl StudyBoard {
    /// The row that leads to where the game left the library.
    pub(super) fn show_departure(&self, ui: &mut Ui, text: &Text) -> Option<Command> {
        let (step, game) = (self.lookup.departure?, self.path.game());
        let point = paint::name(&game.start, game.moves[step].0);
        let title = say!(text, "library-card-left", number = step + 1, point = point);
        way_to(ui, text, &title).then_some(Command::StepWith(step, Card::Library))
    }

    pub(super) fn show_library(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        layout: &Layout,
    ) -> Option<Command> {
        let (Lookup { continuations, transposition, .. }, position) =
            (&self.lookup, self.path.position());
        let title = cx.text.get(if continuations.is_empty() {
            "library-card-none"
        } else {
            "library-card"
        });
        if title_with(ui, cx, &title, Button::new(&cx.text.get("library-card-games"))).clicked() {
            let page = LibraryPage::new(Rc::new(self.game.clone()));
            cx.go(page.with_position(position.stones.clone(), position.to_move).route());
        }
        // Beside the board it stands in the review, where it is in sight.
        let is_here = (layout.compact || self.review.is_none())
            && self.path.step_in_game() != self.lookup.departure;
        let mut command = is_here.then(|| self.show_departure(ui, &cx.text)).flatten();
        if let Some(other) = *transposition
            && way_to(ui, &cx.text, &cx.text.get("library-card-elsewhere"))
        {
            command = Some(Command::Tree(TreeCommand::Transpose(other)));
        }
        for continuation in continuations.iter().take(MOST_ROWS) {
            let library = self.open.library().get();
            let source = continuation.source.and_then(|id| library.collection(id));
            let source = source.map(|it| collection_name(cx, it)).unwrap_or_default();
            let name = paint::name(position, continuation.at);
            let is_clicked = show_continuation(ui, cx, [&name, &source], continuation);
            command = command.or(is_clicked.then_some(Command::Play(continuation.at)));
        }
        command
    }
}

fn way_to(ui: &mut Ui, text: &Text, title: &str) -> bool {
    Row { title, action: &text.get("library-card-go"), ..Row::default() }.show(ui)
}

/// A move that is in no game is told by its `source`. `true` when it is clicked.
fn show_continuation(ui: &mut Ui, cx: &Cx, [name, source]: [&str; 2], it: &Continuation) -> bool {
    let (text, palette, games, [black, white]) = (&cx.text, cx.palette, it.games(), it.wins);
    let count = match (games, it.played) {
        (0, _) => source.to_owned(),
        (_, 0) => say!(text, "studies-count", count = games),
        _ => say!(text, "library-card-with-own", count = games, own = it.played),
    };
    let results =
        say!(text, "library-card-results", black = black, draws = it.draws, white = white);
    let label =
        if games == 0 { format!("{name}, {count}") } else { format!("{name}, {count}, {results}") };
    let (rect, response) = clickable_row(ui, cx, &label);
    paint_line(ui, rect, Align2::LEFT_CENTER, name, Style::Strong, palette.text);
    let rest = rect.with_min_x(rect.left() + widgets::scaled(ui, 44.0));
    let words = paint_line(ui, rest, Align2::LEFT_CENTER, &count, Style::Small, palette.quiet);
    let left = (words.right() + SMALL_GAP).max(rest.left() + widgets::scaled(ui, 100.0));
    let bar = rest.with_min_x(left).shrink2(vec2(0.0, 9.0));
    if games > 0 && bar.width() > 40.0 {
        paint_results(
            ui,
            cx,
            bar,
            [black, it.draws, white].map(|count| count as f32 / games as f32),
        );
    }
    response.clicked()
}

/// The shares of Black's wins, the draws and White's wins.
fn paint_results(ui: &Ui, cx: &Cx, bar: Rect, shares: [f32; 3]) {
    let colours = [
        (rgb(0x37342f), ink::ON_DARK),
        (rgb(0xcbc0a8), ink::ON_LIGHT),
        (ink::ON_DARK, ink::ON_LIGHT),
    ];
    let mut left = bar.left();
    for (share, (fill, colour)) in shares.into_iter().zip(colours) {
        let part = bar.with_min_x(left).with_max_x(left + share * bar.width());
        ui.painter().with_clip_rect(part.intersect(ui.clip_rect())).rect_filled(bar, 6.0, fill);
        let label = format!("{:.0}%", 100.0 * share);
        if widgets::text_width(ui, &label, Style::Small) + 4.0 < part.width() {
            paint_line(ui, part, Align2::CENTER_CENTER, &label, Style::Small, colour);
        }
        left = part.right();
    }
    ui.painter().rect_stroke(
        bar,
        6.0,
        Stroke::new(1.0, cx.palette.quiet.gamma_multiply(0.5)),
        StrokeKind::Outside,
    );
}
