//! Cards as small boards.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use gridhall_memory::Shape;
use gridhall_memory_decks::{Card, Deck};
use gridhall_memory_progress::Decks;
use gridhall_play::prelude::*;

use crate::marks;

const CARD_WIDTH: f32 = 140.0;

#[derive(Clone, Default)]
pub struct Tiles {
    /// By the cards' ids. A card's record is read when it first comes into sight.
    pictures: HashMap<String, Option<Shape>>,
    /// The ids of the cards that are chosen, while a click chooses them.
    pub chosen: Option<BTreeSet<String>>,
}

impl Tiles {
    pub fn across(ui: &Ui) -> usize {
        ((widgets::room(ui) / CARD_WIDTH) as usize).max(2)
    }

    /// Shows the deck's cards at these places, and gives the one that is to be opened.
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        (decks, deck): (&Decks, &'a Deck),
        places: Range<usize>,
    ) -> Option<&'a Card> {
        let (text, palette, today) = (&cx.text, cx.palette, cx.today());
        let due: BTreeSet<_> = decks.due_in(deck, today).map(Card::key).collect();
        let (cards, mut clicked) = (&deck.cards[places], None);
        tiles(ui, cards.len(), Self::across(ui), GAP, |ui, index| {
            let card = &cards[index];
            let status = match (&self.chosen, decks.schedule(card.key())) {
                (Some(chosen), _) if chosen.contains(&card.id) => {
                    (text.get("card-chosen"), palette.accent)
                }
                (Some(_), _) => (text.get("card-choose"), palette.quiet),
                (_, None) if due.contains(card.key()) => {
                    (text.get("card-new-today"), palette.accent)
                }
                _ if due.contains(card.key()) => (text.get("card-due"), palette.accent),
                (_, Some(it)) => {
                    (say!(text, "card-later", days = (it.due - today).get_days()), palette.good)
                }
                (_, None) => (text.get("card-new"), palette.quiet),
            };
            clicked = self.show_card(ui, cx, card, status).then_some(card).or(clicked);
        });
        let (Some(chosen), Some(card)) = (&mut self.chosen, clicked) else { return clicked };
        if !chosen.remove(&card.id) {
            chosen.insert(card.id.clone());
        }
        ui.request_repaint();
        None
    }

    /// `true` when it is clicked.
    fn show_card(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        card: &Card,
        (status, colour): (String, Color32),
    ) -> bool {
        let (palette, width, name) =
            (cx.palette, ui.available_width().floor(), card.title(&cx.text));
        let title = widgets::wrapped(ui, &name, Style::Small, width, egui::Align::Min);
        let state = widgets::wrapped(ui, &status, Style::SmallStrong, width, egui::Align::Min);
        let below = width + 6.0 + title.size().y;
        let (rect, mut response) =
            ui.allocate_exact_size(vec2(width, below + state.size().y + 4.0), Sense::click());
        widgets::ignore_double_click(ui, &mut response, false);
        let hover = widgets::feedback(ui, &response, CONTROL_CORNER);
        response
            .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{name}, {status}")));
        if ui.is_rect_visible(rect) {
            let (painter, area) = (ui.painter(), Rect::from_min_size(rect.min, Vec2::splat(width)));
            match self.pictures.entry(card.id.clone()).or_insert_with(|| card.picture()) {
                Some(shape) => marks::thumbnail(painter, cx, area, shape),
                None => _ = painter.rect_filled(area, 5.0, palette.track()),
            }
            let outline = Stroke::new(2.0, palette.text.gamma_multiply(0.5 * hover));
            painter.rect_stroke(area, 5.0, outline, StrokeKind::Inside);
            if self.chosen.as_ref().is_some_and(|chosen| chosen.contains(&card.id)) {
                let corner = area.right_bottom() - Vec2::splat(20.0);
                painter.rect_stroke(area, 5.0, (4.0, palette.primary), StrokeKind::Inside);
                painter.circle_filled(corner, 13.0, palette.primary);
                Icon::Tick.paint(painter, corner, palette.on_primary);
            }
            painter.galley(area.left_bottom() + vec2(0.0, 5.0), title, palette.text);
            painter.galley(rect.min + vec2(0.0, below), state, colour);
        }
        response.clicked()
    }
}
