//! The sets of pictures that Link's tiles can bear.

use std::borrow::Cow;

use gridhall_link::{Kind, MAX_KINDS};
use gridhall_text::{Text, say};
use serde::{Deserialize, Serialize};
use twemoji_assets::svg::SvgTwemojiAsset;
use twemoji_assets::svg_twemoji_asset;

use super::mahjong;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TileSet {
    Mixed,
    Animals,
    Mahjong,
    /// From the player's folder.
    Own,
}

/// Each picture with the name of its message. The first ones differ the most in colour and outline.
type Emoji = [(&'static SvgTwemojiAsset, &'static str); MAX_KINDS as usize];

macro_rules! twemoji {
    ($($emoji:tt $name:ident)*) => {
        [$((svg_twemoji_asset!($emoji), concat!("tile-", stringify!($name)))),*]
    };
}

const MIXED: Emoji = twemoji!(
    "🐼" panda "🍎" apple "🐳" whale "🥦" broccoli "🍇" grapes "🐯" tiger
    "🍩" doughnut "🌷" tulip "🦋" butterfly "🚀" rocket "🐸" frog "🍉" watermelon
    "🐧" penguin "🥕" carrot "🌻" sunflower "🐷" pig "🍔" hamburger "🍆" aubergine
    "🍒" cherries "🐢" turtle "🌈" rainbow "💎" gem "🦊" fox "⚽" football
    "🏮" lantern "🐙" octopus "🍍" pineapple "⭐" star "🌵" cactus "🍄" mushroom
    "🐝" bee "🌸" blossom "🦉" owl "⚓" anchor "🦀" crab "🎁" gift
);

const ANIMALS: Emoji = twemoji!(
    "🐼" panda "🐸" frog "🐳" whale "🦀" crab "🐥" chick "🐙" octopus
    "🐵" monkey "🐷" pig "🦊" fox "🦋" butterfly "🐧" penguin "🐢" turtle
    "🦁" lion "🐰" rabbit "🐞" ladybird "🐠" fish "🐨" koala "🦄" unicorn
    "🐝" bee "🦉" owl "🐬" dolphin "🐯" tiger "🦜" parrot "🐮" cow
    "🐌" snail "🦩" flamingo "🐘" elephant "🐲" dragon "🐶" dog "🦚" peacock
    "🦒" giraffe "🐔" hen "🦔" hedgehog "🦓" zebra "🐍" snake "🦆" duck
);

impl TileSet {
    pub const ALL: [Self; 4] = [Self::Mixed, Self::Animals, Self::Mahjong, Self::Own];

    /// The name of its message.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Mixed => "tiles-mixed",
            Self::Animals => "tiles-animals",
            Self::Mahjong => "tiles-mahjong",
            Self::Own => "tiles-own",
        }
    }

    /// The side of a picture, as a share of its tile's.
    pub const fn scale(self) -> f32 {
        match self {
            Self::Mixed | Self::Animals => 0.66,
            Self::Mahjong | Self::Own => 0.8,
        }
    }

    /// What a screen reader calls a tile.
    pub fn name(self, text: &Text, kind: Kind) -> String {
        let index = usize::from(kind - 1);
        match self {
            Self::Mixed => text.get(MIXED[index].1),
            Self::Animals => text.get(ANIMALS[index].1),
            Self::Mahjong => mahjong::FACES[index].name(text),
            Self::Own => say!(text, "tile-own", number = kind),
        }
    }

    /// For the player's own set, the picture that stands in where theirs run out.
    pub(super) fn svg(self, kind: Kind) -> Cow<'static, str> {
        let index = usize::from(kind - 1);
        match self {
            Self::Mixed | Self::Own => Cow::Borrowed(MIXED[index].0),
            Self::Animals => Cow::Borrowed(ANIMALS[index].0),
            Self::Mahjong => super::sprite::document(&mahjong::FACES[index].draw()).into(),
        }
    }
}
