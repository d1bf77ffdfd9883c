//! The rules of a game of Gomoku.

use gridhall_core::{Game, GameKind, Millis, Outcome, Pos, Rng, Seat, Size, Standing, Stone};
use serde::{Deserialize, Serialize};

use crate::{
    Branch, Clocks, Ending, Foul, Opening, Position, Setup, Step, Transcript, View,
    equivalent_points,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Also picks one of the fifth moves that are offered.
    Place(Pos),
    Pass,
    Resign,
    /// `Draw` and `ChangeSides` need the other player's consent, which the caller gets first.
    Draw,
    ChangeSides,
    // The rest are the choices of the opening rules.
    /// A swap, or else the colour that the player holds already.
    Take(Stone),
    AddTwo,
    OfferTen,
    /// Names how many fifth moves are to be offered.
    Declare(u8),
    Offer(Vec<Pos>),
}

impl From<Branch> for Action {
    fn from(branch: Branch) -> Self {
        match branch {
            Branch::AddTwo => Self::AddTwo,
            Branch::OfferTen => Self::OfferTen,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Placed(Pos),
    Passed,
    /// The colours have been changed, or a swap has been declined.
    Seated,
    AddsTwo,
    OffersTen,
    Declared(u8),
    Offered,
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    GomokuSize,
    NoSuchLevel,
    BadClock,
    BadStart,
    NoCentre,
    NoFouls,
    NotYourTurn,
    ChooseFirst,
    NoSuchChoice,
    NoPassing,
    OutsideArea,
    OfferCount,
    SymmetricalOffer,
    NotOffered,
    OffBoard,
    Occupied,
    Overline,
    DoubleFour,
    DoubleThree,
}

impl From<Foul> for Refusal {
    fn from(foul: Foul) -> Self {
        match foul {
            Foul::Overline => Self::Overline,
            Foul::DoubleFour => Self::DoubleFour,
            Foul::DoubleThree => Self::DoubleThree,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gomoku(View);

impl Gomoku {
    fn place(&mut self, pos: Pos) -> Result<(), Refusal> {
        let game = &mut self.0;
        game.check_point(pos)?;
        let (position, Setup { passing, fouls_lose, .. }) = (&mut game.position, game.setup);
        let foul = position.foul(pos);
        position.play(pos);
        game.moves.push(pos);
        let is_full = match passing || fouls_lose {
            true => position.stones.free_cells().next().is_none(),
            false => !position.has_move(),
        };
        game.ending = match foul {
            Some(foul) => Some(Ending::Foul(foul)),
            None if position.is_five_at(pos) => {
                Some(Ending::Five { winner: position.to_move.other() })
            }
            None => is_full.then_some(Ending::FullBoard),
        };
        game.opening = game.opening.take().and_then(|it| it.after_stone(game.moves.len()));
        game.has_passed = false;
        Ok(())
    }

    fn pass(&mut self) -> Result<(), Refusal> {
        let game = &mut self.0;
        game.may_pass().then_some(()).ok_or(Refusal::NoPassing)?;
        game.ending = std::mem::replace(&mut game.has_passed, true).then_some(Ending::TwoPasses);
        game.position.to_move = game.position.to_move.other();
        Ok(())
    }

    fn check_offers(&self, opening: &Opening, offers: &[Pos]) -> Result<(), Refusal> {
        (opening.offers_due() == Some(offers.len())).then_some(()).ok_or(Refusal::OfferCount)?;
        let stones = &self.0.position.stones;
        for (index, &pos) in offers.iter().enumerate() {
            if stones.get(pos).ok_or(Refusal::OffBoard)?.is_some() {
                return Err(Refusal::Occupied);
            }
            if equivalent_points(stones, pos).iter().any(|same| offers[..index].contains(same)) {
                return Err(Refusal::SymmetricalOffer);
            }
        }
        Ok(())
    }

    /// Carries out a step of the opening rule that places no stone.
    fn choose(&mut self, seat: Seat, action: &Action) -> Result<Event, Refusal> {
        let opening = self.0.opening.as_ref().ok_or(Refusal::NoSuchChoice)?;
        let (next, event) = match (opening.step(), action) {
            (Step::Choose { .. }, &Action::Take(stone)) => {
                self.0.setup.first_seat = if seat == Seat::FIRST { stone } else { stone.other() };
                (opening.next(), Event::Seated)
            }
            (Step::Choose { branch: Some((branch, step)), .. }, _) if *action == branch.into() => {
                let event =
                    if branch == Branch::AddTwo { Event::AddsTwo } else { Event::OffersTen };
                (opening.at(step), event)
            }
            (Step::Declare { most, .. }, &Action::Declare(count))
                if (1..=most).contains(&count) =>
            {
                (opening.after_declaring(count), Event::Declared(count))
            }
            (Step::Offer(_), Action::Offer(offers)) => {
                self.check_offers(opening, offers)?;
                let mut next = opening.next();
                next.iter_mut().for_each(|next| next.offers.clone_from(offers));
                (next, Event::Offered)
            }
            _ => return Err(Refusal::NoSuchChoice),
        };
        self.0.opening = next;
        Ok(event)
    }

    /// A game may go on from any position that is not over, and from legal moves after it.
    fn go_on_from(&mut self, Transcript { start, moves }: &Transcript) -> Result<(), Refusal> {
        let Setup { size, rule, .. } = self.0.setup;
        let fits = start.stones.size() == Size::square(size) && start.rule == rule;
        if self.0.opening.is_some() || !fits || start.is_over() {
            return Err(Refusal::BadStart);
        }
        self.0.position = start.clone();
        for &(pos, stone) in moves {
            let is_in_turn = stone == self.0.position.to_move;
            if !is_in_turn || self.place(pos).is_err() || self.0.ending.is_some() {
                return Err(Refusal::BadStart);
            }
        }
        Ok(())
    }

    fn act(&mut self, seat: Seat, action: &Action) -> Result<Event, Refusal> {
        let game = &mut self.0;
        match *action {
            Action::Resign => {
                game.ending = Some(Ending::Resigned { winner: game.setup.stone_of(seat).other() });
                Ok(Event::Ended)
            }
            Action::Draw => {
                game.ending = Some(Ending::AgreedDraw);
                Ok(Event::Ended)
            }
            Action::ChangeSides if game.opening.is_none() => {
                game.setup.first_seat = game.setup.first_seat.other();
                Ok(Event::Seated)
            }
            _ if seat != game.actor() => Err(Refusal::NotYourTurn),
            Action::Place(pos) => self.place(pos).map(|()| Event::Placed(pos)),
            Action::Pass => self.pass().map(|()| Event::Passed),
            _ => self.choose(seat, action),
        }
    }

    fn press_clock(&mut self, now: Millis, has_moved: bool) {
        let next = (self.0.ending.is_none() && !self.0.moves.is_empty()).then(|| self.0.actor());
        self.0.clocks.iter_mut().for_each(|clocks| clocks.press(next, now, has_moved));
    }
}

impl Game for Gomoku {
    const KIND: GameKind = GameKind::new("gomoku");
    const RULES: u32 = 1;
    const PRESETS: &'static [(&'static str, Setup)] = Setup::PRESETS;

    type Setup = Setup;
    /// Where the game goes on from, if not from an empty board.
    type Deal = Option<Transcript>;
    type Intent = Action;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;

    fn deal(setup: &Setup, _: &mut Rng) -> Result<Self::Deal, Refusal> {
        setup.check().map(|()| None)
    }

    fn start(setup: &Setup, deal: &Self::Deal, _seed: u64, _rules: u32) -> Result<Self, Refusal> {
        setup.check()?;
        let mut game = Self(View {
            setup: *setup,
            position: Position::empty(setup.rule, setup.size),
            moves: Vec::new(),
            opening: Opening::start(setup.opening),
            has_passed: false,
            clocks: setup.clock.map(Clocks::new),
            ending: None,
        });
        deal.iter().try_for_each(|transcript| game.go_on_from(transcript))?;
        Ok(game)
    }

    fn resolve(&self, _: Seat, intent: Action, _: &mut Rng) -> Action {
        intent
    }

    fn apply(&mut self, seat: Seat, action: &Action, now: Millis) -> Result<Vec<Event>, Refusal> {
        let event = self.act(seat, action)?;
        let has_moved =
            matches!(event, Event::Placed(_) | Event::Passed | Event::Declared(_) | Event::Offered);
        self.press_clock(now, has_moved);
        Ok(vec![event])
    }

    fn deadline(&self) -> Option<Millis> {
        self.0.clocks?.deadline()
    }

    fn expire(&mut self, now: Millis) -> Vec<Event> {
        let winner = self.0.setup.stone_of(self.0.actor()).other();
        self.0.ending = Some(Ending::OutOfTime { winner });
        self.press_clock(now, false);
        vec![Event::Ended]
    }

    fn standing(&self) -> Standing {
        let win = |stone| Outcome::Won(self.0.setup.seat_of(stone));
        let outcome = self.0.ending.as_ref().map(|end| end.winner().map_or(Outcome::Draw, win));
        Standing { moves: self.0.moves.len() as u32, outcome, ..Standing::default() }
    }

    fn view(&self, _: Seat) -> View {
        self.0.clone()
    }

    fn seats(&self) -> u8 {
        2
    }

    fn allows_undo(&self) -> bool {
        true
    }

    /// The stones go back or forward, and each seat keeps the time that it has now.
    fn revisit(&self, other: &Self, now: Millis) -> Option<Self> {
        let mut game = Self(View { clocks: Some(self.0.clocks?), ..other.0.clone() });
        game.press_clock(now, false);
        Some(game)
    }

    /// Changing sides is help, or a lost game could be handed over, and won.
    fn is_help(action: &Action) -> bool {
        *action == Action::ChangeSides
    }

    fn awaits_person(&self) -> bool {
        self.0.computer_to_move().is_none()
    }
}
