//! The 26 openings of renju, each of three moves from the centre.

use gridhall_core::{Pos, Size, Symmetry};

use self::Balance::{BlackBetter, BlackWins, Even, WhiteWins};

/// What players hold of an opening, where Black must offer two fifth moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Balance {
    BlackWins,
    BlackBetter,
    Even,
    WhiteWins,
}

#[derive(Debug, PartialEq, Eq)]
pub struct NamedOpening {
    /// D is for direct, and I for indirect.
    pub code: &'static str,
    pub japanese: &'static str,
    pub chinese: &'static str,
    pub balance: Balance,
    /// The rows and columns from the first move to the second, and to the third.
    offsets: [(i32, i32); 2],
}

const fn named(
    code: &'static str,
    japanese: &'static str,
    chinese: &'static str,
    offsets: [(i32, i32); 2],
    balance: Balance,
) -> NamedOpening {
    NamedOpening { code, japanese, chinese, balance, offsets }
}

static OPENINGS: [NamedOpening; 26] = [
    named("D1", "Kansei", "寒星", [(-1, 0), (-2, 0)], BlackWins),
    named("D2", "Keigetsu", "溪月", [(-1, 0), (-2, 1)], BlackWins),
    named("D3", "Sosei", "疏星", [(-1, 0), (-2, 2)], Even),
    named("D4", "Kagetsu", "花月", [(-1, 0), (-1, 1)], BlackWins),
    named("D5", "Zangetsu", "残月", [(-1, 0), (-1, 2)], BlackBetter),
    named("D6", "Ugetsu", "雨月", [(-1, 0), (0, 1)], BlackBetter),
    named("D7", "Kinsei", "金星", [(-1, 0), (0, 2)], BlackBetter),
    named("D8", "Shogetsu", "松月", [(-1, 0), (1, 0)], Even),
    named("D9", "Kyugetsu", "丘月", [(-1, 0), (1, 1)], Even),
    named("D10", "Shingetsu", "新月", [(-1, 0), (1, 2)], BlackBetter),
    named("D11", "Zuisei", "瑞星", [(-1, 0), (2, 0)], Even),
    named("D12", "Sangetsu", "山月", [(-1, 0), (2, 1)], Even),
    named("D13", "Yusei", "游星", [(-1, 0), (2, 2)], WhiteWins),
    named("I1", "Chosei", "长星", [(-1, 1), (-2, 2)], Even),
    named("I2", "Kyogetsu", "峡月", [(-1, 1), (-1, 2)], BlackWins),
    named("I3", "Kosei", "恒星", [(-1, 1), (0, 2)], BlackWins),
    named("I4", "Suigetsu", "水月", [(-1, 1), (1, 2)], BlackWins),
    named("I5", "Ryusei", "流星", [(-1, 1), (2, 2)], Even),
    named("I6", "Ungetsu", "云月", [(-1, 1), (0, 1)], BlackWins),
    named("I7", "Hogetsu", "浦月", [(-1, 1), (1, 1)], BlackWins),
    named("I8", "Rangetsu", "岚月", [(-1, 1), (2, 1)], BlackWins),
    named("I9", "Gingetsu", "银月", [(-1, 1), (1, 0)], BlackBetter),
    named("I10", "Myojo", "明星", [(-1, 1), (2, 0)], BlackWins),
    named("I11", "Shagetsu", "斜月", [(-1, 1), (1, -1)], Even),
    named("I12", "Meigetsu", "名月", [(-1, 1), (2, -1)], BlackBetter),
    named("I13", "Suisei", "彗星", [(-1, 1), (2, -2)], WhiteWins),
];

impl NamedOpening {
    pub const ALL: &[Self] = &OPENINGS;

    pub fn moves(&self, size: Size) -> [Pos; 3] {
        [(0, 0), self.offsets[0], self.offsets[1]]
            .map(|offset| size.centre().step(offset.into(), 1))
    }

    /// The opening with which `moves` begin, in any turn or mirror image.
    pub fn of(size: Size, mut moves: impl Iterator<Item = Pos>) -> Option<&'static Self> {
        let centre = moves.next().filter(|&first| first == size.centre())?;
        let offsets = [moves.next()?, moves.next()?].map(|pos| pos.step(centre, -1));
        // A board of one line turns about its only point.
        let images = Symmetry::ALL.map(|symmetry| offsets.map(|it| symmetry.apply(1, it)));
        OPENINGS.iter().find(|opening| images.contains(&opening.offsets.map(Pos::from)))
    }
}
