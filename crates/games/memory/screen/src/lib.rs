//! Memory Go on the screen.

mod badges;
mod board;
mod class;
mod custom;
mod decks;
mod first_minute;
mod lessons;
mod library;
mod marks;
mod modes;
mod pager;
mod pages;
mod paint;
mod panel;
mod picker;
mod problems;
mod progress;
mod study;
mod whole_games;

use std::cell::{Cell, RefCell};
use std::convert::Infallible;

use gridhall_formats::study::Kind;
use gridhall_memory::{Action as Intent, Drill, Memory, Mode, Phase, Setup, View, trainer};
use gridhall_memory_decks::Card;
use gridhall_memory_progress::{Practice, Trainer, WholeGames};
use gridhall_play::Local;
use gridhall_play::game::Dealt;
use gridhall_play::prelude::*;
use gridhall_rooms::State;
use gridhall_study::{LibraryPage, SharedLibrary};

use crate::board::{MemoryBoard, is_flash};
use crate::decks::Arrivals;
use crate::problems::Sight;

/// How often the countdown's bar moves.
const COUNTDOWN_STEP: Millis = 50;

type Snapshot = gridhall_core::Snapshot<View>;
type Controls = Vec<Control<Action<MemoryUi>>>;

#[derive(Clone)]
pub struct MemoryUi {
    /// The deck that a shape was last kept in.
    last_deck: Setting<String>,
    /// The id of the deck that was last taught.
    class_deck: Setting<String>,
    /// The place there of the card with which the teacher goes on.
    class_place: Setting<usize>,
    /// What tells this player from a namesake in a teacher's table. It is empty until it is needed.
    pupil_id: Setting<String>,
    /// The id of the deck that a card was last opened from.
    studied_deck: Rc<RefCell<String>>,
    arrivals: Rc<RefCell<Arrivals>>,
    untimed: Setting<bool>,
    /// The colour that the player takes in a whole game, or `None` for both.
    side: Setting<Option<Stone>>,
    one_colour: Setting<bool>,
    sight: Setting<Sight>,
    practice: Rc<RefCell<Practice>>,
    /// Rises whenever the progress or the decks may have changed.
    progress_version: Rc<Cell<u64>>,
    whole_games: Rc<RefCell<WholeGames>>,
    library: Rc<RefCell<library::Library>>,
    studies: SharedLibrary,
}

impl MemoryUi {
    /// A round on a shape, which leads back to the page that offered it.
    fn drill(&self, drill: Drill) -> Route {
        let (game, setup) = (self.clone(), Setup::Shape(drill));
        let open = move |cx: &mut Cx| Local::open(cx, &game, Some(setup.clone()), None);
        Route::Open(Placement::InsteadOfGames, Rc::new(open))
    }
}

impl GameUi for MemoryUi {
    type Board = MemoryBoard;
    type Command = Infallible;
    type Job = ();

    fn new(settings: &StoredSettings) -> Self {
        // A round may be dealt before storage has answered.
        let practice = Practice { trainer: Trainer::among(settings), ..Practice::default() };
        Self {
            last_deck: Setting::new(settings, "deck", String::new()),
            class_deck: Setting::new(settings, "class_deck", String::new()),
            class_place: Setting::new(settings, "class_place", 0),
            pupil_id: Setting::new(settings, "pupil_id", String::new()),
            studied_deck: Rc::default(),
            arrivals: Rc::default(),
            untimed: Setting::new(settings, "memory_untimed", false),
            side: Setting::new(settings, "kifu_side", None),
            one_colour: Setting::new(settings, "one_colour_go", false),
            sight: Setting::new(settings, "problem_sight", Sight::All),
            practice: Rc::new(practice.into()),
            progress_version: Rc::default(),
            whole_games: Rc::new(WholeGames::among(settings).into()),
            library: Rc::default(),
            studies: SharedLibrary::new(Memory::KIND, Kind::Go),
        }
    }

    fn panel(&self, cx: &Cx, _: &MemoryBoard, snapshot: &Snapshot, best: Option<u32>) -> Panel {
        panel::panel(&cx.text, snapshot, best)
    }

    fn controls(&self, _: &MemoryBoard, Snapshot { view, summary, .. }: &Snapshot) -> Controls {
        let play = |label, intent| Control::new(label, Action::Play(Seat::FIRST, intent));
        // "Give up" takes the place of "I'm ready", and must not catch a click that came too late.
        let is_late =
            is_flash(view) || view.untimed || summary.time.saturating_sub(view.hidden_at) >= 1_000;
        let give_up =
            Control { keeps_focus: true, ..play("give-up", Intent::GiveUp).enabled(is_late) };
        match (&view.mode, view.phase) {
            (Mode::Flash { .. }, _) => vec![give_up],
            (Mode::Sequence { played, .. }, Phase::Study { .. })
                if view.untimed && played.len() < view.total as usize =>
            {
                let next = play("memory-next-move", Intent::Ready).key(Key::Enter).primary(true);
                vec![Control { repeats: true, ..next }]
            }
            (_, Phase::Study { .. }) => {
                vec![play("memory-ready", Intent::Ready).key(Key::Enter).primary(true)]
            }
            (Mode::Rebuild { .. }, _) => {
                let submit = play("memory-submit", Intent::Submit).key(Key::D);
                let has_stones = !view.clicks.is_empty();
                vec![submit.enabled(has_stones).primary(has_stones), give_up]
            }
            _ => vec![give_up],
        }
    }

    fn extend_panel(&self, cx: &Cx, setup: &Setup, view: &View, panel: &mut Panel) {
        let practice = &self.practice.borrow();
        match setup.round() {
            Setup::Shape(drill) => self.extend_drill_panel(cx, drill, view, panel),
            _ => panel.afterword = progress::slips_note(&cx.text, practice, view),
        }
        panel.trend = progress::trend(&cx.text, practice, view);
    }

    fn complete_verdict(&self, _: &Cx, _: &Snapshot, verdict: &mut Verdict) {
        verdict.crest = verdict.crest.or(Some(Crest::Pieces(Sprite::GreyStone, 3)));
    }

    fn arrange_controls(&self, cx: &Cx, setup: &Setup, view: &View, controls: &mut Controls) {
        controls.retain(|control| !(view.untimed && control.is_pause()));
        if let Setup::Shape(drill) = setup.round() {
            self.arrange(cx, drill, view, controls);
        } else if view.review.is_some() {
            let again = controls.iter_mut().filter(|it| matches!(it.action, Action::NewGame));
            again.for_each(|it| it.label = "memory-next-round");
        }
    }

    fn next_tick(Snapshot { view, summary, .. }: &Snapshot) -> Option<Millis> {
        match (is_flash(view), view.phase) {
            _ if view.untimed => None,
            (false, Phase::Study { .. }) => Some(COUNTDOWN_STEP),
            (false, _) => Some(1000 - summary.time.saturating_sub(view.hidden_at) % 1000),
            // Answering is not timed in Flash.
            (true, Phase::Recall) => None,
            (true, _) => Some(1000),
        }
    }

    fn is_victory(view: &View, outcome: Outcome) -> bool {
        match (outcome, &view.review) {
            (Outcome::Practised, Some(review)) => review.is_passed(),
            _ => matches!(outcome, Outcome::Won(_)),
        }
    }

    fn untimed(&self) -> Option<&Setting<bool>> {
        Some(&self.untimed)
    }

    fn deal(&self, setup: Setup, seed: u64) -> Dealt<Memory> {
        let setup = self.with_preferences(setup);
        let &Setup::Trainer(round) = setup.round() else { return Session::new(setup, seed) };
        let stones = self.practice.borrow().trainer.stones(round.size);
        Session::with_deal(setup, seed, trainer::deal(round, stones, seed)?)
    }

    fn finished(&self, cx: &mut Cx, Snapshot { view, summary, .. }: &Snapshot) {
        if matches!(view.mode, Mode::Trainer(_)) && !summary.assisted {
            let (size, count) = (view.stones.size().rows, trainer::next_count(view));
            cx.store(self.practice.borrow_mut().trainer.note_round(size, count));
        }
        cx.refresh_progress(Memory::KIND);
    }

    fn follow_up(&self, cx: &Cx, setup: &Setup, view: &View) -> Option<(Setup, &'static str)> {
        let (Setup::Shape(drill), Some(_)) = (setup.round(), &view.review) else { return None };
        let next = self.card_after(cx, &Card::key_of(drill))?;
        Some((Setup::Shape(next.card.drill()?), next.label()))
    }

    fn pages(&self) -> Vec<MenuLink> {
        let studies = LibraryPage::new(Rc::new(self.clone())).route();
        vec![
            ("decks", "", self.decks_page()),
            ("whole-games", "", self.whole_games_page()),
            ("problems", "", self.problems_page()),
            ("library", "", self.library_page()),
            ("go-studies", "", studies),
        ]
    }
}

impl RoomUi for MemoryUi {
    const PRESSES_WAIT: bool = false;

    fn class_screen(&self) -> Option<Box<dyn Screen>> {
        Some(Box::new(class::ClassScreen::new(self.clone())))
    }

    fn fit_panel(text: &Text, state: &State, _: &View, _: bool, panel: &mut Panel) {
        if state.phase == gridhall_rooms::Phase::Over {
            let total = grouped(state.me().map_or(0, |me| me.progress));
            panel.headline = Some(Figure::new(text, "room-total", total));
            panel.remark.clear();
        }
    }
}
