//! The computer's choices under an opening rule: a minimax over the rule's own steps.
//!
//! Every value here is for whoever holds Black at that step, so a swap changes its sign.

use gridhall_core::{Pos, Rng, Stone, Stones, Symmetry};
use gridhall_gomoku::{
    Action, Area, Balance, NamedOpening, Opening, OpeningRule, Step, View, equivalent_points,
};

use crate::{Engine, Limits, Position, Stop};

/// So many moves get a full search, which leaves some to spare beyond the most that are offered.
const SEARCHED: usize = 16;
/// The others are weeded out by a search that is so many times shorter.
const WEEDING: u64 = 8;
/// So many moves are followed where the steps after them need searches too.
const FOLLOWED: usize = 5;
/// A move further than this from every stone is not considered.
const NEAR: u32 = 3;
/// Choices that differ by less are each made now and then.
const NOISE: u32 = 40;
/// A forced result counts for no more, as its length does not matter here.
const WON: i32 = 2_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    Best,
    /// The other player takes a colour next, and play is then free.
    Even,
}

/// Moves of which no two are symmetrical, each with its value. The most wanted is first.
type Ranking = Vec<(Pos, i32)>;

struct Planner<'a> {
    engine: Engine,
    /// For one full search.
    nodes: u64,
    rng: &'a mut Rng,
    stop: Stop<'a>,
    rankings: Vec<((Stones, Aim), Ranking)>,
}

/// The choice at the step that the game has come to, in about so many `nodes`.
pub fn choose(view: &View, nodes: u64, rng: &mut Rng, stop: Stop) -> Option<Action> {
    let (opening, rule) = (view.opening.as_ref()?, view.setup.opening);
    // No search tells the first three stones apart, with so many choices still to come.
    if rule.has_offers() && view.moves.len() < 3 {
        return match opening.step() {
            Step::Place { .. } => named_move(view, rng).map(Action::Place),
            _ => rng.pick(&[Stone::Black, Stone::White]).map(Action::Take),
        };
    }
    // Before the fourth stone, some of those moves each need a ranking of their own.
    let rankings = if view.moves.len() < 4 { 1 + FOLLOWED } else { 1 };
    let nodes = nodes / (rankings * SEARCHED * 3 / 2) as u64;
    let mut planner =
        Planner { engine: Engine::new(4 << 20), nodes, rng, stop, rankings: Vec::new() };
    let options = planner.options(&view.position, opening, None);
    let noise = if opening.step() == Step::Pick { 1 } else { NOISE };
    let merit = |(_, value): &(Action, i32)| {
        sign(opening.actor()) * value + planner.rng.below(noise) as i32
    };
    options.into_iter().max_by_key(merit).map(|(action, _)| action)
}

/// The next stone of a named opening that the rule can make even.
fn named_move(view: &View, rng: &mut Rng) -> Option<Pos> {
    let is_fair = |opening: &&NamedOpening| match view.setup.opening {
        OpeningRule::Rif => opening.balance == Balance::Even,
        _ => opening.balance != Balance::WhiteWins,
    };
    let (size, played) = (view.position.stones.size(), &view.moves);
    let images = |opening: &NamedOpening| {
        Symmetry::ALL.map(|it| opening.moves(size).map(|pos| it.apply(size.rows, pos)))
    };
    let lines = NamedOpening::ALL.iter().filter(is_fair).flat_map(images);
    let next: Vec<_> =
        lines.filter(|line| line.starts_with(played)).map(|line| line[played.len()]).collect();
    rng.pick(&next)
}

const fn sign(stone: Stone) -> i32 {
    match stone {
        Stone::Black => 1,
        Stone::White => -1,
    }
}

impl Planner<'_> {
    /// `known` is the value of the position in free play, if it has been searched.
    fn options(
        &mut self,
        position: &Position,
        opening: &Opening,
        known: Option<i32>,
    ) -> Vec<(Action, i32)> {
        match opening.step() {
            Step::Place { area, .. } => {
                let next = opening.after_stone(position.stones.pieces().count() + 1);
                let is_last_choice =
                    |it: &Opening| matches!(it.step(), Step::Choose { .. }) && it.next().is_none();
                let aim =
                    if next.as_ref().is_some_and(is_last_choice) { Aim::Even } else { Aim::Best };
                let moves = self.ranking(position, area, aim).into_iter().take(FOLLOWED);
                let option = |(pos, value)| {
                    (
                        Action::Place(pos),
                        self.worth(&position.with_move(pos), next.as_ref(), Some(value)),
                    )
                };
                moves.map(option).collect()
            }
            Step::Choose { by, branch } => {
                let kept = self.worth(position, opening.next().as_ref(), known);
                let mut options = vec![(Action::Take(by), kept), (Action::Take(by.other()), -kept)];
                options.extend(branch.map(|(branch, step)| {
                    (branch.into(), self.worth(position, opening.at(step).as_ref(), known))
                }));
                options
            }
            Step::Declare { most, .. } => {
                let option = |count| {
                    (
                        Action::Declare(count),
                        self.worth(position, opening.after_declaring(count).as_ref(), known),
                    )
                };
                (1..=most).map(option).collect()
            }
            Step::Offer(_) => {
                let mut offers = self.ranking(position, Area::Anywhere, Aim::Best);
                offers.truncate(opening.offers_due().unwrap_or(0));
                let worst = offers.last().map_or(0, |&(_, value)| value);
                // Their order must not tell which is the worst.
                offers.sort_unstable();
                vec![(Action::Offer(offers.into_iter().map(|(pos, _)| pos).collect()), worst)]
            }
            Step::Pick => {
                let nodes = self.nodes * SEARCHED as u64 / opening.offers.len().max(1) as u64;
                let option =
                    |&pos: &Pos| (Action::Place(pos), self.value(&position.with_move(pos), nodes));
                opening.offers.iter().map(option).collect()
            }
        }
    }

    fn worth(&mut self, position: &Position, opening: Option<&Opening>, known: Option<i32>) -> i32 {
        let Some(opening) = opening else {
            return known.unwrap_or_else(|| self.value(position, self.nodes * SEARCHED as u64));
        };
        let (values, sign) = (self.options(position, opening, known), sign(opening.actor()));
        values.into_iter().map(|(_, value)| value).max_by_key(|value| sign * value).unwrap_or(0)
    }

    fn value(&mut self, position: &Position, nodes: u64) -> i32 {
        let analysis = self.engine.search_until(position, &Limits::thorough(nodes), self.stop);
        sign(position.to_move) * analysis.value().0.clamp(-WON, WON)
    }

    fn ranking(&mut self, position: &Position, area: Area, aim: Aim) -> Ranking {
        let key = (position.stones.clone(), aim);
        if let Some((_, ranking)) = self.rankings.iter().find(|known| known.0 == key) {
            return ranking.clone();
        }
        let mut ranking: Ranking =
            self.candidates(position, area).into_iter().map(|pos| (pos, 0)).collect();
        let stop = self.stop;
        for nodes in [self.nodes / WEEDING, self.nodes] {
            for (pos, value) in ranking.iter_mut().take_while(|_| !stop()) {
                *value = self.value(&position.with_move(*pos), nodes);
            }
            ranking.sort_by_key(|&(_, value)| match aim {
                Aim::Best => -sign(position.to_move) * value,
                Aim::Even => value.abs(),
            });
            ranking.truncate(SEARCHED);
        }
        self.rankings.push((key, ranking.clone()));
        ranking
    }

    fn candidates(&mut self, position: &Position, area: Area) -> Vec<Pos> {
        let (stones, size) = (&position.stones, position.stones.size());
        let reach =
            if let Area::Outside(side) = area { NEAR.max(u32::from(side / 2) + 1) } else { NEAR };
        let is_near = |pos: Pos| {
            stones.pieces().map(|(at, _)| at.king_distance(pos)).min().is_none_or(|it| it <= reach)
        };
        let is_fit = |&pos: &Pos| area.contains(size, stones.pieces().count(), pos) && is_near(pos);
        let (mut points, mut distinct) =
            (Vec::from_iter(stones.free_cells().filter(is_fit)), Vec::new());
        self.rng.shuffle(&mut points);
        for pos in points {
            if equivalent_points(stones, pos).iter().all(|same| !distinct.contains(same)) {
                distinct.push(pos);
            }
        }
        distinct
    }
}
