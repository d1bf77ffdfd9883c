//! The opening rules of tournaments, each as a table of steps.

use gridhall_core::Stone::{Black, White};
use gridhall_core::{Pos, Size, Stone};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum OpeningRule {
    #[default]
    Free,
    Swap2,
    /// White may swap after the first move.
    Swap1,
    Pro,
    LongPro,
    Rif,
    Yamaguchi,
    Soosyrv8,
    Taraguchi10,
}

/// A colour in a step means whoever holds it by then. The opener starts as Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// One player places the stones of both colours, until there are so many.
    Place { by: Stone, until: usize, area: Area },
    /// One player takes either colour, or else the branch, which leads to the step of that number.
    Choose { by: Stone, branch: Option<(Branch, u8)> },
    /// One player names how many fifth moves are to be offered.
    Declare { by: Stone, most: u8 },
    /// Black offers so many fifth moves, or else as many as were named.
    Offer(Option<u8>),
    /// White keeps one of them.
    Pick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    AddTwo,
    OfferTen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Anywhere,
    /// The centre for the first move, and a square that is one line wider all round for each later one.
    Central,
    /// Outside the central square with so many points a side.
    Outside(u8),
}

impl Area {
    /// The points a side of the central square that matters to the move after so many others.
    pub const fn side(self, moves: usize) -> Option<usize> {
        match self {
            Self::Anywhere => None,
            Self::Central => Some(2 * moves + 1),
            Self::Outside(side) => Some(side as usize),
        }
    }

    pub fn contains(self, size: Size, moves: usize, pos: Pos) -> bool {
        let reach = pos.king_distance(size.centre()) as usize;
        self.side(moves).is_none_or(|side| (2 * reach < side) == (self == Self::Central))
    }
}

const fn place(by: Stone, until: usize, area: Area) -> Option<Step> {
    Some(Step::Place { by, until, area })
}

const fn may_swap(by: Stone) -> Option<Step> {
    Some(Step::Choose { by, branch: None })
}

const fn may_swap_or(by: Stone, branch: Branch, step: u8) -> Option<Step> {
    Some(Step::Choose { by, branch: Some((branch, step)) })
}

const fn declare(by: Stone, most: u8) -> Option<Step> {
    Some(Step::Declare { by, most })
}

const fn offer(count: Option<u8>) -> Option<Step> {
    Some(Step::Offer(count))
}

const PICK: Option<Step> = Some(Step::Pick);
/// Play is free from here on, as it is past a table's end.
const END: Option<Step> = None;

const fn pro(side: u8) -> [Option<Step>; 3] {
    [
        place(Black, 1, Area::Central),
        place(White, 2, Area::Anywhere),
        place(Black, 3, Area::Outside(side)),
    ]
}

impl OpeningRule {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Rooms send a step by its number, so these tables can only grow at their ends.
    #[rustfmt::skip]
    const fn steps(self) -> &'static [Option<Step>] {
        use Area::{Anywhere, Central};
        match self {
            Self::Free => &[],
            Self::Swap2 => const { &[
                place(Black, 3, Anywhere), may_swap_or(White, Branch::AddTwo, 3), END,
                place(White, 5, Anywhere), may_swap(Black),
            ] },
            Self::Swap1 => const { &[place(Black, 1, Anywhere), may_swap(White)] },
            Self::Pro => const { &pro(5) },
            Self::LongPro => const { &pro(7) },
            Self::Rif => const { &[
                place(Black, 3, Central), may_swap(White),
                place(White, 4, Anywhere), offer(Some(2)), PICK,
            ] },
            Self::Yamaguchi => const { &[
                place(Black, 3, Central), declare(Black, 12), may_swap(White),
                place(White, 4, Anywhere), offer(None), PICK,
            ] },
            Self::Soosyrv8 => const { &[
                place(Black, 3, Central), may_swap(White),
                place(White, 4, Anywhere), declare(White, 8), may_swap(Black), offer(None), PICK,
            ] },
            Self::Taraguchi10 => const { &[
                place(Black, 1, Central), may_swap(White),
                place(White, 2, Central), may_swap(Black),
                place(Black, 3, Central), may_swap(White),
                place(White, 4, Central), may_swap_or(Black, Branch::OfferTen, 11),
                place(Black, 5, Central), may_swap(White), END,
                offer(Some(10)), PICK,
            ] },
        }
    }

    pub(crate) fn step(self, number: u8) -> Option<Step> {
        *self.steps().get(usize::from(number))?
    }

    fn has(self, is_wanted: fn(&Step) -> bool) -> bool {
        self.steps().iter().flatten().any(is_wanted)
    }

    pub fn has_swap(self) -> bool {
        self.has(|step| matches!(step, Step::Choose { .. }))
    }

    /// These are the rules of renju's tournaments.
    pub fn has_offers(self) -> bool {
        self.has(|step| matches!(step, Step::Offer(_)))
    }

    pub fn needs_centre(self) -> bool {
        self.has(|step| matches!(step, Step::Place { area: Area::Central, .. }))
    }
}
