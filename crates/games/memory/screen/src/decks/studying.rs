//! Opening a card, what it adds to its round, and what follows it.

use gridhall_memory::{Drill, Setup, View};
use gridhall_memory_decks::{Card, Deck};
use gridhall_memory_progress::WholeGame;
use gridhall_play::Local;
use gridhall_play::prelude::*;

use super::deck_name;
use crate::modes::exercise_name;
use crate::problems::{ProblemBoard, Source};
use crate::whole_games::WholeGameBoard;
use crate::{Controls, MemoryUi};

pub struct NextCard {
    deck: String,
    pub card: Card,
    is_due: bool,
}

impl NextCard {
    /// The name of a message.
    pub const fn label(&self) -> &'static str {
        if self.is_due { "decks-next" } else { "decks-next-new" }
    }
}

impl MemoryUi {
    /// From a page, to which it leads back.
    pub(super) fn open_card(&self, deck: &str, card: &Card) -> Route {
        self.card_route(deck.into(), card.clone(), Placement::InsteadOfGames)
    }

    /// From another card.
    pub(crate) fn follow(&self, NextCard { deck, card, .. }: NextCard) -> Route {
        self.card_route(deck, card, Placement::InsteadOfTop)
    }

    fn card_route(&self, deck: String, card: Card, placement: Placement) -> Route {
        let game = self.clone();
        let open = move |cx: &mut Cx| {
            game.studied_deck.replace(deck.clone());
            if let Some(drill) = card.drill() {
                return Local::open(cx, &game, Some(Setup::Shape(drill)), None);
            } else if let Some(problem) = card.problem() {
                let source = Source::Card(Box::new((card.clone(), problem)));
                return Ok(Box::new(PlayScreen::new(ProblemBoard::new(game.clone(), source))));
            }
            let (kifu, mut comments) = card.game().ok_or_else(|| cx.text.get("card-damaged"))?;
            if !card.note.is_empty() {
                let first = comments.entry(0).or_default();
                *first = format!("{}\n{first}", card.note).trim().into();
            }
            let whole = WholeGame { name: card.title(&cx.text), is_famous: false, kifu, comments };
            Ok(Box::new(PlayScreen::new(WholeGameBoard::new(cx, game.clone(), Rc::new(whole)))))
        };
        Route::Open(placement, Rc::new(open))
    }

    /// The card with this key, from the deck that is being studied if that has it.
    fn with_card<T>(&self, key: &str, read: impl FnOnce(&Deck, &Card) -> Option<T>) -> Option<T> {
        let decks = &self.practice.borrow().decks;
        let studied = decks.get(&self.studied_deck.borrow());
        let here = studied
            .and_then(|deck| Some((deck, deck.cards.iter().find(|card| card.key() == key)?)));
        here.or_else(|| decks.find(key)).and_then(|(deck, card)| read(deck, card))
    }

    /// Such as “Week 1 · 3/20”.
    pub(crate) fn card_place(&self, text: &Text, key: &str) -> Option<String> {
        self.with_card(key, |deck, _| {
            let number = deck.cards.iter().position(|card| card.key() == key)? + 1;
            Some(format!("{} · {number}/{}", deck_name(text, deck), deck.cards.len()))
        })
    }

    pub(crate) fn card_after(&self, cx: &Cx, key: &str) -> Option<NextCard> {
        self.with_card(key, |deck, _| {
            let decks = &self.practice.borrow().decks;
            let (deck, card, is_due) = decks.after(deck, key, cx.today())?;
            Some(NextCard { deck: deck.id.clone(), card: card.clone(), is_due })
        })
    }

    /// A drill has no best score to beat. At its end it has its card's note, and says when it returns.
    pub(crate) fn extend_drill_panel(
        &self,
        cx: &Cx,
        drill: &Drill,
        view: &View,
        panel: &mut Panel,
    ) {
        if panel.remark == cx.text.get("score-no-best") {
            panel.remark = exercise_name(&cx.text, drill.exercise);
        }
        let (Some(note), Some(_)) = (&mut panel.note, &view.review) else { return };
        let key = &Card::key_of(drill);
        let Some(annotation) = self.with_card(key, |_, card| Some(card.note.clone())) else {
            return;
        };
        let days =
            self.practice.borrow().decks.schedule(key).map(|it| (it.due - cx.today()).get_days());
        let returns =
            days.filter(|&days| days > 0).map(|days| say!(cx.text, "card-returns", days = days));
        let mut parts = vec![annotation, returns.unwrap_or_default(), note.text.clone()];
        parts.retain(|part| !part.is_empty());
        note.text = parts.join("\n");
    }

    /// A finished drill leads on, or can be kept.
    pub(crate) fn arrange(&self, cx: &Cx, drill: &Drill, view: &View, controls: &mut Controls) {
        controls.retain(|it| !matches!(it.action, Action::Restart));
        let again = controls.iter().position(|it| matches!(it.action, Action::NewGame));
        let Some(again) = again else { return };
        if view.review.is_none() {
            // A try that fails must count, so the way out is to give up.
            return drop(controls.remove(again));
        }
        (controls[again].label, controls[again].primary) = ("play-again", false);
        let key = &Card::key_of(drill);
        let onwards = match self.card_after(cx, key) {
            // Another shape is the round's own follow-up.
            Some(next) if next.card.drill().is_some() => return,
            Some(next) => Control::new(next.label(), Action::Go(self.follow(next))),
            None if self.with_card(key, |_, _| Some(())).is_some() => {
                Control::new("decks", Action::Go(self.decks_page()))
            }
            None => Control::new("keep", Action::Go(self.keep_page(drill.clone()))).key(Key::K),
        };
        controls.push(onwards.primary(true));
    }
}
