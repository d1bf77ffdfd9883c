//! A class between its questions: the way in, who has come, and the homework.

use gridhall_memory_decks::Deck;
use gridhall_memory_decks::class::{Handout, Notice};
use gridhall_memory_progress::Decks;
use gridhall_play::confirm;
use gridhall_play::prelude::*;
use gridhall_play::room::{Connection, invitation};
use gridhall_rooms::{ClassState, State, Transfers};

use super::exchange::{Exchange, post};
use super::show_trouble;
use super::teacher::{Lesson, show_pupils};
use crate::MemoryUi;
use crate::decks::deck_name;

/// From this width on, the QR code stands beside the rest.
const TWO_COLUMNS: f32 = 860.0;

#[derive(Default)]
pub struct Lobby {
    /// Whether to hand out the deck that is being taught, with the answers that are still to come.
    asks: bool,
}

impl Lobby {
    pub fn show_to_teacher(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        state: &State,
        lesson: &Lesson,
        notice: &Notice,
    ) {
        let (Some(class), decks) = (&state.class, &lesson.game.practice.borrow().decks) else {
            return;
        };
        let way_in = |ui: &mut Ui, cx: &mut Cx| {
            widgets::framed(ui, widgets::card_frame(ui), |ui| {
                invitation::show(ui, cx, state, false)
            });
            ui.add_space(GAP);
            let here = class.pupils.iter().filter(|pupil| pupil.is_here).count();
            section(ui, &say!(cx.text, "class-pupils", count = here), "", |ui| {
                show_pupils(ui, cx, class, Style::Body);
                ui.add_space(GAP);
            });
        };
        let mut chosen = None;
        let mut work = |ui: &mut Ui, cx: &mut Cx| {
            if let Some(deck) = decks.get(&lesson.deck) {
                show_start(ui, cx, state, lesson, deck);
                ui.add_space(GAP);
            }
            chosen = show_homework(ui, cx, class, decks, notice).or(chosen);
        };
        widgets::column(ui, 1_400.0, |ui| {
            show_trouble(ui, cx, state);
            if widgets::room(ui) < TWO_COLUMNS {
                way_in(ui, cx);
                ui.add_space(GAP);
                return work(ui, cx);
            }
            let size = vec2(0.62 * ui.available_width(), 0.0);
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Min), |ui| {
                    way_in(ui, cx)
                });
                ui.vertical(|ui| work(ui, cx));
            });
        });
        let has_cards_left =
            |deck: &&Deck| deck.id == lesson.deck && lesson.place() < deck.cards.len();
        self.asks |= chosen.take_if(|deck| has_cards_left(deck)).is_some();
        if let Some(is_sure) =
            self.asks.then(|| confirm(ui, cx, "class-early-question", "class-early")).flatten()
        {
            (self.asks, chosen) = (false, decks.get(&lesson.deck).filter(|_| is_sure));
        }
        chosen.into_iter().for_each(|deck| set_homework(cx, state, decks, deck, notice));
    }
}

fn show_start(ui: &mut Ui, cx: &mut Cx, state: &State, lesson: &Lesson, deck: &Deck) {
    let total = deck.cards.len();
    let mut place = Some(lesson.place()).filter(|&place| place < total).unwrap_or(0);
    let name = deck.cards.get(place).map(|card| card.title(&cx.text)).unwrap_or_default();
    let note = say!(cx.text, "class-from", number = place + 1, total = total, name = name);
    section(ui, &deck_name(&cx.text, deck), &note, |ui| {
        if widgets::slider(
            ui,
            &cx.text.get("class-first-card"),
            &mut place,
            total.saturating_sub(1),
            1,
        )
        .changed()
        {
            lesson.go_on_at(cx, place);
        }
        ui.add_space(SMALL_GAP);
        let labels = ["class-start", "results"].map(|label| cx.text.get(label));
        let can_start = total > 0 && !Connection::is_offline(cx);
        let start = Button::new(&labels[0]).primary(can_start).enabled(can_start);
        match widgets::buttons(ui, [start, Button::new(&labels[1])]) {
            Some(0) => lesson.show_card(cx, state, place),
            Some(_) => cx.go(lesson.game.results_page(&deck.id)),
            None => {}
        }
        ui.add_space(GAP);
    });
}

/// Gives the deck that is chosen.
fn show_homework<'a>(
    ui: &mut Ui,
    cx: &Cx,
    class: &ClassState,
    decks: &'a Decks,
    notice: &Notice,
) -> Option<&'a Deck> {
    let (set, mut chosen) =
        (notice.homework.as_ref().and_then(|handout| decks.get(&handout.id)), None);
    let note = match (set, class.sent) {
        (None, _) => cx.text.get("class-homework-note"),
        (Some(deck), Some((parcel, sent))) if sent == parcel.length => {
            say!(
                cx.text,
                "class-homework-set",
                name = &deck.name,
                count = deck.results.homework.len()
            )
        }
        (Some(_), _) => cx.text.get("class-homework-sending"),
    };
    section(ui, &cx.text.get("results-homework"), &note, |ui| {
        let button = Button::new(&cx.text.get("class-set-homework"))
            .enabled(class.notice.is_some())
            .fill(ui);
        widgets::menu(ui, &button, 320.0, |ui| {
            let mut decks =
                Vec::from_iter(decks.own().iter().filter(|deck| !deck.cards.is_empty()));
            decks.sort_by_key(|deck| deck.id != notice.deck);
            for deck in decks {
                let is_set = set.is_some_and(|set| set.id == deck.id);
                if widgets::menu_item(ui, &deck_name(&cx.text, deck), "", is_set) {
                    chosen = Some(deck);
                }
            }
        });
        ui.add_space(GAP);
    });
    chosen
}

fn set_homework(cx: &mut Cx, state: &State, decks: &Decks, deck: &Deck, notice: &Notice) {
    if deck.to_file().len() > Transfers::MOST_BYTES {
        return cx.alerts.complain(cx.text.get("class-homework-large"));
    }
    let number = notice.homework.as_ref().map_or(0, |last| last.number.wrapping_add(1));
    post(
        cx,
        state,
        decks,
        &notice.deck,
        Some(Handout { id: deck.id.clone(), name: deck.name.clone(), number }),
    );
}

pub fn show_to_pupil(
    ui: &mut Ui,
    cx: &mut Cx,
    state: &State,
    game: &MemoryUi,
    exchange: &Exchange,
    notice: &Notice,
) {
    let (Some(class), decks) = (&state.class, &game.practice.borrow().decks) else { return };
    widgets::column(ui, 520.0, |ui| {
        show_trouble(ui, cx, state);
        let name = cx.text.player(state.me().map_or("", |me| &me.name));
        let note =
            cx.text.get(if class.slide.is_some() { "class-unreadable" } else { "class-wait" });
        section(ui, &say!(cx.text, "class-welcome", name = name), &note, |ui| {
            if let Some(is_sent) = exchange.is_handed_in(class) {
                let words =
                    cx.text.get(if is_sent { "class-handed-in" } else { "class-handing-in" });
                announce(&paragraph(ui, &words, Style::Strong, cx.palette.good));
                ui.add_space(GAP);
            }
        });
        let Some(Handout { id, name, .. }) = &notice.homework else { return };
        let deck = decks.get(id);
        let note = cx.text.get(if deck.is_some() {
            "class-homework-yours"
        } else {
            "class-homework-coming"
        });
        ui.add_space(GAP);
        section(ui, &say!(cx.text, "class-homework", name = name), &note, |ui| {
            let label = cx.text.get("class-homework-open");
            if Button::new(&label)
                .enabled(deck.is_some())
                .primary(deck.is_some())
                .fill(ui)
                .clicked()
            {
                cx.go(game.deck_page(id, Placement::OnTop));
            }
            ui.add_space(GAP);
        });
    });
}
