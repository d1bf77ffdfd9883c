//! Link on the screen.

mod custom;
mod lessons;
mod map;
mod motion;
mod paint;
mod panel;
mod plan;

use egui::{Painter, Rect, Ui};
use gridhall_core::{Millis, Pos, Seat, Size, Snapshot, UNDO_MARGIN};
use gridhall_link::{Ending, Event, Hint, Intent, Kind, Link, Mode, Setup, View, campaign};
use gridhall_text::{Text, say};

pub use self::lessons::paint_sample;
pub use self::map::{LevelMap, campaign_card};
use self::motion::Motion;
use self::paint::Tile;
use crate::board::{Aim, Canvas, pulse};
use crate::context::Cx;
use crate::screen::Go;
use crate::table::{Board, Command, Panel, Scene, Wish};
use crate::theme::ink;
use crate::{Answer, Job, Sound, widgets};

/// Paths that each search of a hint may test: about a third of a second.
const HINT_TESTS: u64 = 20_000_000;

#[derive(Default)]
pub struct LinkBoard {
    /// These have their start times.
    selected: Option<(Pos, f64)>,
    hint: Option<(Hint, f64)>,
    /// The kind whose tiles are all lit.
    twins: Option<Kind>,
    /// The whole seconds that the countdown last had left.
    seconds_left: Option<Millis>,
    motion: Motion,
}

impl LinkBoard {
    fn select(&mut self, cx: &Cx, pos: Pos) {
        self.selected = Some((pos, cx.now));
    }

    fn selected_since(&self, pos: Pos) -> Option<f64> {
        self.selected.filter(|&(selected, _)| selected == pos).map(|(_, since)| since)
    }

    fn hinted_since(&self, pos: Pos) -> Option<f64> {
        match self.hint? {
            (Hint::Safe(pair) | Hint::Unproven(pair), since) => {
                pair.contains(&pos).then_some(since)
            }
            (Hint::Lost { .. }, _) => None,
        }
    }

    fn tile(&self, canvas: &Canvas, pos: Pos, kind: Kind, hovered: bool) -> Tile {
        let mut tile = self.motion.tile(canvas, pos, kind);
        if let Some(since) = self.selected_since(pos) {
            tile.lit = true;
            tile.pose.scale *= 1.0 + 0.06 * pulse(canvas.cx, since);
        } else if let Some(since) = self.hinted_since(pos) {
            tile.rim = Some(paint::HINTED);
            tile.offset.y -= canvas.cells(0.08) * pulse(canvas.cx, since);
        } else if self.twins == Some(kind) {
            tile.rim = Some(paint::TWIN);
        } else if hovered {
            tile.rim = Some((ink::HIGHLIGHT, 0.035));
            tile.offset.y -= canvas.cells(0.03);
        }
        if self.twins.is_some_and(|twins| twins != kind) && tile.rim.is_none() && !tile.lit {
            tile.pose.tint = paint::DIMMED;
        }
        tile
    }
}

impl Board for LinkBoard {
    type Game = Link;

    const AIM: Aim = Aim::Cell;
    const COVER: usize = 0;
    const LESSONS: usize = lessons::COUNT;
    const PAGES: &[widgets::Link] =
        &[("link-campaign", "", Go::Campaign), ("tiles", "", Go::TileSets)];

    fn shape(_: &Cx, view: &View) -> (Size, f32) {
        (view.setup.size(), if view.setup.outside { paint::RIM } else { paint::NARROW_RIM })
    }

    fn paint_ground(canvas: &Canvas) {
        paint::felt(canvas);
    }

    fn paint_pieces(&mut self, canvas: &Canvas, scene: &Scene<Self>) {
        let Snapshot { view, summary, .. } = scene.snapshot;
        let tile = |(pos, kind)| self.tile(canvas, pos, kind, scene.target == Some(pos));
        let mut tiles: Vec<Tile> = view.board.tiles.pieces().map(tile).collect();
        if summary.standing.is_over() {
            tiles.iter_mut().for_each(|tile| tile.pose.tint = paint::DIMMED);
        }
        let shown = if tiles.is_empty() { self.motion.aftermath(canvas.cx) } else { 0.0 };
        if shown == 0.0 {
            paint::terrain(canvas, &view.board);
        }
        tiles.extend(self.motion.paint_paths(canvas));
        paint::tiles(canvas, canvas.cx.settings.link_tiles, &tiles);
        match view.setup.goal() {
            _ if view.ending == Some(Ending::OutOfTime) => paint::hourglass(canvas),
            _ if shown == 0.0 => {}
            Some(goal) => paint::stars(canvas, goal.stars(summary), shown),
            None => paint::trophy(canvas, shown),
        }
        self.motion.effects.paint(canvas);
    }

    fn paint_lesson(painter: &Painter, cx: &Cx, area: Rect, lesson: usize) {
        lessons::paint(painter, cx, area, lesson);
    }

    fn describe(&self, cx: &Cx, view: &View, pos: Pos) -> String {
        let content = match view.board.tiles.piece(pos) {
            None if view.board.layout[pos] == gridhall_link::Ground::Wall => {
                cx.text.get("cell-wall")
            }
            None => cx.text.get("cell-empty"),
            Some(kind) => {
                let name = cx.art.source(cx.settings.link_tiles, kind).name(&cx.text, kind);
                if self.twins == Some(kind) {
                    say!(cx.text, "cell-lit", content = name)
                } else {
                    name
                }
            }
        };
        let (hinted, selected) = (self.hinted_since(pos), self.selected_since(pos));
        super::describe_cell(&cx.text, pos, content, hinted.is_some(), selected.is_some())
    }

    fn panel(&self, cx: &Cx, snapshot: &Snapshot<View>, best: Option<u32>) -> Panel {
        panel::panel(&cx.text, snapshot, best, self.hint.map(|(hint, _)| hint))
    }

    fn press(&mut self, cx: &mut Cx, view: &View, cell: Option<Pos>) -> Option<Wish<Link>> {
        self.motion.hurry();
        let tile = cell.filter(|&pos| view.board.tiles.piece(pos).is_some());
        self.twins.take_if(|kind| tile.and_then(|pos| view.board.tiles[pos]) != Some(*kind));
        match (self.selected, tile) {
            (Some((first, _)), Some(second)) if first != second => {
                return Some(Wish::Play(view.to_move(), Intent::Pair([first, second])));
            }
            (None, Some(pos)) => {
                self.select(cx, pos);
                cx.play(Sound::Select);
            }
            _ => self.selected = None,
        }
        None
    }

    fn inspects(_: &View) -> bool {
        true
    }

    fn inspect(&mut self, cx: &mut Cx, view: &View, cell: Pos) -> Option<Wish<Link>> {
        self.motion.hurry();
        self.twins = view.board.tiles.piece(cell).filter(|&kind| self.twins != Some(kind));
        cx.play(Sound::Tick);
        None
    }

    fn react(&mut self, cx: &mut Cx, before: &View, events: Vec<Event>) {
        (self.selected, self.hint, self.twins) = (None, None, None);
        self.motion.hurry();
        for event in events {
            match event {
                Event::Joined { combo, .. } => cx.play(Sound::Match(combo)),
                Event::Shuffled { cost: cost @ 1.. } => {
                    cx.play(Sound::Clear);
                    cx.toast(say!(cx.text, "link-shuffle-cost", cost = cost));
                }
                Event::Shuffled { .. } | Event::Dealt => cx.play(Sound::Clear),
                Event::TimeUp if before.duel.is_some() => cx.play(Sound::Refuse),
                Event::TimeUp | Event::Slid(_) => {}
            }
            self.motion.start(cx, event);
        }
    }

    fn refused(&mut self, cx: &mut Cx, intent: &Intent) {
        if let Intent::Pair([_, second]) = *intent {
            cx.play(Sound::Refuse);
            self.motion.effects.shake(cx.now, second);
            if cx.settings.link_moves_selection {
                self.select(cx, second);
            }
        }
    }

    /// The last seconds tick.
    fn update(&mut self, cx: &mut Cx, snapshot: &Snapshot<View>) {
        let left = snapshot.deadline.map(|due| (due - snapshot.summary.time).div_ceil(1000));
        let warning = if snapshot.view.duel.is_some() { 2 } else { 10 };
        let before = std::mem::replace(&mut self.seconds_left, left);
        if left.is_some_and(|left| left <= warning) && left < before {
            cx.play(Sound::Tick);
        }
    }

    fn command(
        &mut self,
        view: &View,
        command: Command,
        earlier: impl Iterator<Item = View>,
    ) -> Option<Wish<Link>> {
        Some(match (command, self.hint) {
            (Command::Hint, _) => {
                // Going back loses the bar's refills, and must leave time to read and to play on.
                let spare = (1000 * self.seconds_left.unwrap_or(0)).saturating_sub(3 * UNDO_MARGIN);
                let ends = |view: &View| view.countdown.map_or(0, |bar| bar.ends);
                // A shuffle or a new board starts afresh: only a pair has exactly one more before it.
                let line = earlier.zip(view.pairs_left + 1..).take_while(|(past, left)| {
                    past.pairs_left == *left && ends(past) + spare >= ends(view)
                });
                let earlier = line.map(|(past, _)| past.board).collect();
                Wish::Work(Job::LinkHint { board: view.board.clone(), earlier, tests: HINT_TESTS })
            }
            (Command::Rewind, Some((Hint::Lost { pairs_ago }, _))) => Wish::Rewind(pairs_ago?),
            (Command::Shuffle, _) => Wish::Play(view.to_move(), Intent::Shuffle),
            (Command::Ready, _) => Wish::Play(view.to_move(), Intent::NextBoard),
            _ => return None,
        })
    }

    fn hinted(&self) -> Option<Pos> {
        match self.hint?.0 {
            Hint::Safe([first, _]) | Hint::Unproven([first, _]) => Some(first),
            Hint::Lost { .. } => None,
        }
    }

    fn answer(&mut self, cx: &mut Cx, answer: Answer) -> Option<Wish<Link>> {
        let Answer::LinkHint(hint) = answer else { return None };
        cx.play(if matches!(hint, Hint::Lost { .. }) { Sound::Refuse } else { Sound::Select });
        (self.selected, self.twins, self.hint) = (None, None, Some((hint, cx.now)));
        Some(Wish::NoteHint)
    }

    fn next_tick(Snapshot { view, summary, deadline, .. }: &Snapshot<View>) -> Option<Millis> {
        match view.setup.mode {
            Mode::Relaxed => Some(1000 - summary.time % 1000),
            _ => deadline.map(|due| (due - summary.time + 999) % 1000 + 1),
        }
    }

    fn actor(view: &View) -> Seat {
        view.to_move()
    }

    fn keeps_results(view: &View) -> bool {
        view.duel.is_none()
    }

    fn page(_: &Setup, _: Command) -> Option<Go> {
        Some(Go::Campaign)
    }

    fn follow_up(_: &Cx, _: &Setup, view: &View) -> Option<Setup> {
        let goal = view.setup.goal().filter(|_| view.ending == Some(Ending::Cleared))?;
        Some(campaign::level(goal.number.checked_add(1)?)?.setup.clone())
    }

    fn custom(current: &Setup) -> Option<Setup> {
        Some(current.clone().in_mode(if current.mode == Mode::Duel {
            Mode::Duel
        } else {
            Mode::Relaxed
        }))
    }

    fn edit_custom(ui: &mut Ui, text: &Text, setup: &mut Setup) {
        custom::edit(ui, text, setup);
    }
}
