//! The pieces, as SVG on a square of 100 units, lit from the upper left.

use std::borrow::Cow;

use egui::Color32;
use gridhall_core::Stone;
use gridhall_lines::Colour;
use gridhall_link::Kind;
use twemoji_assets::svg_twemoji_asset;

use super::TileSet;
use crate::theme::ink;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Stone(Stone),
    /// A stone whose colour is hidden.
    GreyStone,
    Ball {
        colour: Colour,
        marked: bool,
    },
    /// A blank Link tile.
    Tile {
        lit: bool,
    },
    /// What is painted on a Link tile.
    Picture(TileSet, Kind),
    Wall,
    Emblem(Emblem),
    /// A soft white spot, to be tinted.
    Glow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    Trophy,
    Star,
    Lock,
    Hourglass,
    Sun,
    Robot,
}

/// One outline for each colour of ball, round the origin.
const MARKS: [&str; ink::BALLS.len()] = [
    "M0-13 13 10H-13Z",
    "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0",
    "M0-14 3.6-4.9 13.3-4.3 5.8 1.9 8.2 11.3 0 6.1-8.2 11.3-5.8 1.9-13.3-4.3-3.6-4.9Z",
    "M-10-10h20v20h-20Z",
    "M0 13C-22-2-8-18 0-6 8-18 22-2 0 13Z",
    "M-4-12h8v8h8v8h-8v8h-8v-8h-8v-8h8Z",
    "M-6-11 0-5 6-11 11-6 5 0 11 6 6 11 0 5-6 11-11 6-5 0-11-6Z",
    "M0-14 12 0 0 14-12 0Z",
    "M7-12A13 13 0 1 0 7 12 14 14 0 0 1 7-12Z",
];

const MORTAR: &str = r##"<path d="M3 31H97M3 61H97M50 2V31M27 31V61M73 31V61M50 61V90"
    stroke="#5c6067" stroke-width="3" opacity=".75"/>"##;

impl Sprite {
    pub(super) fn svg(self) -> Cow<'static, str> {
        let body = match self {
            Self::Picture(set, kind) => return set.svg(kind),
            Self::Emblem(emblem) => return Cow::Borrowed(emblem.svg()),
            Self::Wall => tile(["#999da4", "#82868d"], "#5c6067") + MORTAR,
            Self::Stone(Stone::Black) => stone(["#74767c", "#2a2b2f", "#0c0c0e"]),
            Self::Stone(Stone::White) => stone(["#ffffff", "#f3f1ea", "#c4bfb2"]),
            Self::GreyStone => stone(["#c6c9ce", "#93979e", "#65696f"]),
            Self::Ball { colour, marked } => ball(usize::from(colour - 1), marked),
            Self::Tile { lit: false } => tile(["#fffefb", "#f8f2e3"], "#c9b992"),
            Self::Tile { lit: true } => tile(["#fff3c8", "#ffe08f"], "#d79a1e"),
            Self::Glow => format!(
                r#"{}<circle cx="50" cy="50" r="50" fill="url(#soft)"/>"#,
                soft("#fff", 1.0, 0.0)
            ),
        };
        document(&body).into()
    }
}

impl Emblem {
    fn svg(self) -> &'static str {
        match self {
            Self::Trophy => svg_twemoji_asset!("🏆"),
            Self::Star => svg_twemoji_asset!("⭐"),
            Self::Lock => svg_twemoji_asset!("🔒"),
            Self::Hourglass => svg_twemoji_asset!("⏳"),
            Self::Sun => svg_twemoji_asset!("🌞"),
            Self::Robot => svg_twemoji_asset!("🤖"),
        }
    }
}

pub(super) fn document(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#)
}

/// A gradient named `soft` that is solid out to `core` and clear at the rim.
fn soft(colour: &str, opacity: f32, core: f32) -> String {
    format!(
        r#"<radialGradient id="soft"><stop offset="{core}" stop-color="{colour}" stop-opacity="{opacity}"/>
        <stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>"#
    )
}

fn sphere([light, body, dark]: [&str; 3], radius: u8) -> String {
    format!(
        r#"<radialGradient id="lit" cx=".42" cy=".4" r=".66" fx=".32" fy=".26">
        <stop stop-color="{light}"/><stop offset=".5" stop-color="{body}"/>
        <stop offset="1" stop-color="{dark}"/></radialGradient>
        <circle cx="50" cy="50" r="{radius}" fill="url(#lit)"/>"#
    )
}

fn stone(shades: [&str; 3]) -> String {
    let shadow = r#"<circle cx="53" cy="55" r="44" fill="url(#soft)"/>"#;
    soft("#2a1a05", 0.55, 0.74) + shadow + &sphere(shades, 39)
}

fn ball(index: usize, marked: bool) -> String {
    let colour = ink::BALLS[index];
    let towards = |other, share| colour.lerp_to_gamma(other, share).to_hex();
    let shades = [towards(Color32::WHITE, 0.42), colour.to_hex(), towards(Color32::BLACK, 0.36)];
    let shadow = r#"<ellipse cx="51" cy="83" rx="34" ry="12" fill="url(#soft)"/>"#;
    let gleam = r##"<radialGradient id="gleam"><stop stop-color="#fff" stop-opacity=".85"/>
        <stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>
        <ellipse cx="36" cy="29" rx="14" ry="10" fill="url(#gleam)" transform="rotate(-35 36 29)"/>"##;
    let mut svg = soft("#000", 0.5, 0.35)
        + shadow
        + &sphere([&shades[0], &shades[1], &shades[2]], 38)
        + gleam;
    if marked {
        let fill = if colour.intensity() > 0.62 { "#000" } else { "#fff" };
        let outline = MARKS[index];
        svg += &format!(
            r#"<path d="{outline}" fill="{fill}" opacity=".58" transform="translate(50 52)"/>"#
        );
    }
    svg
}

fn tile([top, bottom]: [&str; 2], side: &str) -> String {
    format!(
        r##"<linearGradient id="face" x2="0" y2="1"><stop stop-color="{top}"/>
        <stop offset="1" stop-color="{bottom}"/></linearGradient>
        <rect x="2.5" y="12" width="95" height="88" rx="14" fill="#000" opacity=".22"/>
        <rect x="3" y="10" width="94" height="87" rx="13" fill="{side}"/>
        <rect x="3" y="2" width="94" height="88" rx="13" fill="url(#face)"/>"##
    )
}
