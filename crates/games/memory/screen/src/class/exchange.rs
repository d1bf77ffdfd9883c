//! Decks going out to the pupils and homework coming in, whatever else the class is doing.

use gridhall_memory_decks::class::{Handout, Notice, write};
use gridhall_memory_decks::{DeckError, File, Homework, limits};
use gridhall_memory_progress::Decks;
use gridhall_play::prelude::*;
use gridhall_play::room::Connection;
use gridhall_rooms::{ClassAction, ClassState, State, Transfers};

use super::act;
use crate::MemoryUi;

#[derive(Default)]
pub struct Exchange {
    transfers: Transfers,
    has_posted: bool,
    /// What the teacher is sending.
    handed_out: Option<Handout>,
    /// What the pupil is sending.
    handed_in: Option<Homework>,
    /// The version of the progress, the pupil's name and the decks for which that was worked out.
    worked_out_for: Option<(u64, String, Vec<String>)>,
}

/// The homework of all the teacher's decks is collected.
pub fn post(cx: &mut Cx, state: &State, decks: &Decks, deck: &str, homework: Option<Handout>) {
    let collects = decks.own().iter().map(|deck| deck.id.clone()).take(limits::DECKS).collect();
    act(cx, state, ClassAction::Post(write(&Notice { deck: deck.into(), homework, collects })));
}

impl Exchange {
    pub fn step(
        &mut self,
        cx: &mut Cx,
        game: &MemoryUi,
        state: &State,
        class: &ClassState,
        notice: &Notice,
    ) {
        if !game.practice.borrow().decks.is_loaded() {
            return;
        }
        if let Some(Err(error)) =
            self.transfers.receive(class).map(|file| take(cx, game, class, &file))
        {
            cx.alerts.banner(say!(cx.text, "class-not-taken", cause = error.describe(&cx.text)));
        }
        let decks = &game.practice.borrow().decks;
        if class.is_teacher
            && class.notice.is_none()
            && !std::mem::replace(&mut self.has_posted, true)
        {
            post(cx, state, decks, &game.class_deck.get(), None);
        }
        let file = if class.is_teacher {
            self.hand_out(decks, notice)
        } else {
            self.hand_in(cx, game, decks, notice)
        };
        if file.is_some_and(|file| !self.transfers.send(&file)) {
            cx.alerts.complain(cx.text.get("class-homework-large"));
        }
        if self.transfers.is_busy(class) && !Connection::is_offline(cx) {
            let action = self.transfers.next_action(state, (1_000.0 * cx.now) as Millis);
            action.into_iter().for_each(|action| act(cx, state, action));
            cx.wake_after(Transfers::PAUSE as f64 / 1_000.0);
        }
    }

    /// Gives the file once, as does [`hand_in`](Self::hand_in).
    fn hand_out(&mut self, decks: &Decks, notice: &Notice) -> Option<Vec<u8>> {
        let handout = notice.homework.as_ref().filter(|_| notice.homework != self.handed_out)?;
        Some(decks.get(&self.handed_out.insert(handout.clone()).id)?.to_file())
    }

    /// The teacher is told only of the decks that are the teacher's own.
    fn hand_in(
        &mut self,
        cx: &mut Cx,
        game: &MemoryUi,
        decks: &Decks,
        notice: &Notice,
    ) -> Option<Vec<u8>> {
        let now =
            (game.progress_version.get(), cx.settings.player.clone(), notice.collects.clone());
        (self.worked_out_for.as_ref() != Some(&now)).then(|| self.worked_out_for = Some(now))?;
        let set = decks
            .own()
            .iter()
            .filter(|it| !it.received.is_empty() && notice.collects.contains(&it.id));
        let homework = game.homework(cx, decks, set);
        let is_news = !homework.decks.is_empty() && self.handed_in.as_ref() != Some(&homework);
        is_news.then(|| self.handed_in.insert(homework).to_file())
    }

    /// Whether the teacher has the pupil's homework. `None` unless any of it has been done.
    pub fn is_handed_in(&self, class: &ClassState) -> Option<bool> {
        self.handed_in.as_ref()?.decks.iter().find(|deck| !deck.marks.is_empty())?;
        Some(self.transfers.is_sent(class) && class.is_taken)
    }
}

fn take(cx: &mut Cx, game: &MemoryUi, class: &ClassState, file: &[u8]) -> Result<(), DeckError> {
    match (File::read(file)?, class.is_teacher) {
        (File::Deck(deck), false) => game.import_deck(cx, deck).map(drop),
        (File::Homework(homework), true) => {
            game.change_decks(cx, |decks| decks.take_homework(&homework)).map(drop)
        }
        _ => Err(DeckError::NotADeck),
    }
}
