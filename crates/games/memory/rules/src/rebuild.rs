//! The Rebuild mode: put the stones back freely, and have the whole board judged at the end.

use gridhall_core::{Millis, Pos, Standing, Stone, Stones};
use serde::{Deserialize, Serialize};

use crate::round::Round;
use crate::{Action, Event, Mode, Refusal, View};

type Piece = (Pos, Stone);

/// What became of a point on which the player or the answer has a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Right,
    WrongColour,
    /// The stone belongs on this point, which touches its own along a line or a diagonal.
    OffByOne(Pos),
    Missing,
    Extra,
}

impl Verdict {
    /// The verdict's worth, in halves of a stone.
    const fn worth(self) -> i32 {
        match self {
            Self::Right => 2,
            Self::WrongColour | Self::OffByOne(_) => 1,
            Self::Missing => 0,
            Self::Extra => -1,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rebuild {
    /// The round's clicks are the stones that stand, in the order in which they were put down.
    pub round: Round,
}

impl Rebuild {
    pub fn apply(&mut self, action: Action, now: Millis) -> Result<Vec<Event>, Refusal> {
        let round = &mut self.round;
        match action {
            Action::Put(pos, stone) => {
                round.check_point(pos)?;
                let standing = round.clicks.iter().position(|click| click.pos == pos);
                match (standing, stone) {
                    (None, None) => return Err(Refusal::NoStone),
                    (None, Some(_)) => drop(round.note(pos, stone, now)),
                    (Some(index), Some(_)) => round.clicks[index].found = stone,
                    (Some(index), None) => drop(round.clicks.remove(index)),
                }
                Ok(vec![stone.map_or(Event::Lifted, |_| Event::Placed(pos))])
            }
            Action::Submit => {
                round.check_recall()?;
                round.finish(now, round.recalled() == round.answer);
                Ok(vec![Event::Submitted])
            }
            _ => Err(Refusal::OtherMode),
        }
    }

    fn verdicts(&self) -> Vec<(Pos, Verdict)> {
        match self.round.phase.outcome() {
            Some(_) => compare(&self.round.recalled(), &self.round.answer),
            None => Vec::new(),
        }
    }

    pub fn standing(&self) -> Standing {
        let halves: i32 = self.verdicts().iter().map(|(_, verdict)| verdict.worth()).sum();
        self.round.standing(50 * halves.max(0).unsigned_abs() / self.round.total())
    }

    pub fn view(&self) -> View {
        let verdicts = self.verdicts();
        let count = |wanted| verdicts.iter().filter(|point| point.1 == wanted).count() as u32;
        let held = count(Verdict::Right).saturating_sub(count(Verdict::Extra));
        let wrong = verdicts.iter().filter(|point| point.1 != Verdict::Right).map(|point| point.0);
        let review = self.round.review(held, wrong);
        self.round.view(Mode::Rebuild { verdicts }, review)
    }
}

/// As many strays as can be are paired with missing stones of their colour.
fn compare(built: &Stones, answer: &Stones) -> Vec<(Pos, Verdict)> {
    let only_in = |these: &Stones, those: &Stones| -> Vec<_> {
        these.pieces().filter(|stone| those.is_free(stone.0)).collect()
    };
    let (strays, gaps) = (only_in(built, answer), only_in(answer, built));
    let mut fillers = vec![None; gaps.len()];
    for &stray in &strays {
        fill(stray, &gaps, &mut fillers, &mut vec![false; gaps.len()]);
    }
    let pairs: Vec<_> = gaps.iter().zip(fillers).collect();
    let verdict_of = |(pos, stone): Piece| {
        let gap = pairs.iter().find(|(_, filler)| *filler == Some((pos, stone)));
        let verdict = match answer[pos] {
            Some(right) if right == stone => Verdict::Right,
            Some(_) => Verdict::WrongColour,
            None => gap.map_or(Verdict::Extra, |(gap, _)| Verdict::OffByOne(gap.0)),
        };
        (pos, verdict)
    };
    let missing = pairs.iter().filter(|(_, filler)| filler.is_none());
    let missing = missing.map(|(gap, _)| (gap.0, Verdict::Missing));
    built.pieces().map(verdict_of).chain(missing).collect()
}

/// Finds `stray` a gap, if need be by moving other strays on to other gaps.
fn fill(stray: Piece, gaps: &[Piece], fillers: &mut [Option<Piece>], tried: &mut [bool]) -> bool {
    for (index, &(pos, stone)) in gaps.iter().enumerate() {
        let touches = pos.row.abs_diff(stray.0.row).max(pos.col.abs_diff(stray.0.col)) == 1;
        if touches
            && stone == stray.1
            && !std::mem::replace(&mut tried[index], true)
            && fillers[index].is_none_or(|other| fill(other, gaps, fillers, tried))
        {
            fillers[index] = Some(stray);
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use gridhall_core::Grid;

    use super::*;

    fn verdicts(built: &str, answer: &str) -> Vec<Verdict> {
        let [built, answer] =
            [built, answer].map(|row| Grid::from_diagram(row, Stone::from_symbol));
        compare(&built, &answer).into_iter().map(|(_, verdict)| verdict).collect()
    }

    #[test]
    fn each_of_the_five_verdicts_is_given() {
        use Verdict::*;
        let expected = [Right, WrongColour, OffByOne(Pos::new(0, 3)), Extra, Missing];
        assert_eq!(verdicts("XXO..X.", "XO.O..O"), expected);
    }

    #[test]
    fn a_stray_gives_way_to_one_that_has_no_other_gap() {
        let expected = [Pos::new(1, 2), Pos::new(0, 0)].map(Verdict::OffByOne);
        assert_eq!(verdicts(".X. X..", "X.. ..X"), expected);
    }
}
