//! Blank tiles and walls, as SVG.

use std::borrow::Cow;

use gridhall_widgets::art::{Drawing, Sprite, svg_document};

const BLOCKS: Drawing = Drawing { name: "link/block", svg: draw };

pub const TILE: Sprite = Sprite::Drawn(BLOCKS, 0);
pub const LIT_TILE: Sprite = Sprite::Drawn(BLOCKS, 1);
pub const WALL: Sprite = Sprite::Drawn(BLOCKS, 2);

fn draw(number: u8) -> Cow<'static, str> {
    svg_document(&match number {
        0 => tile(["#fffefb", "#f8f2e3"], "#c9b992"),
        1 => tile(["#fff3c8", "#ffe08f"], "#d79a1e"),
        _ => tile(["#999da4", "#82868d"], "#5c6067") + MORTAR,
    })
}

const MORTAR: &str = r##"<path d="M3 31H97M3 61H97M50 2V31M27 31V61M73 31V61M50 61V90"
    stroke="#5c6067" stroke-width="3" opacity=".75"/>"##;

fn tile([top, bottom]: [&str; 2], side: &str) -> String {
    format!(
        r##"<linearGradient id="face" x2="0" y2="1"><stop stop-color="{top}"/>
        <stop offset="1" stop-color="{bottom}"/></linearGradient>
        <rect x="2.5" y="12" width="95" height="88" rx="14" fill="#000" opacity=".22"/>
        <rect x="3" y="10" width="94" height="87" rx="13" fill="{side}"/>
        <rect x="3" y="2" width="94" height="88" rx="13" fill="url(#face)"/>"##
    )
}
