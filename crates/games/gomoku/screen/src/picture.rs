//! A game of Gomoku as a picture to keep: the board, with its moves numbered.

use std::fmt::Write;

use gridhall_gomoku::Transcript;
use gridhall_play::board::goban::ink_on;
use gridhall_play::prelude::*;
use gridhall_widgets::fonts::LATIN_SEMIBOLD;
use skrifa::outline::pen::SvgPen;
use skrifa::prelude::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use crate::paint::GOMOKU_LETTERS;

const PIXELS: u32 = 1_200;
/// From the edge to the first line. All lengths are in cells.
const RIM: f32 = 1.3;

fn centre(pos: Pos) -> (f32, f32) {
    (RIM + pos.col as f32, RIM + pos.row as f32)
}

pub fn png(game: &Transcript) -> Option<Vec<u8>> {
    let (end, line) = (game.end(), ink::WOOD_LINE.to_hex());
    let (last, [light, dark]) = (i32::from(end.lines()) - 1, ink::WOOD.map(|shade| shade.to_hex()));
    let side = last as f32 + 2.0 * RIM;
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">
        <linearGradient id="wood" x2="1" y2="1"><stop stop-color="{light}"/><stop offset="1" stop-color="{dark}"/></linearGradient>
        <rect x="-1" y="-1" width="{0}" height="{0}" fill="url(#wood)"/>"#,
        side + 2.0
    );
    for (index, letter) in (0..=last).zip(GOMOKU_LETTERS.chars()) {
        let (at, width) = (RIM + index as f32, if index % last == 0 { 0.045 } else { 0.022 });
        let _ = write!(
            svg,
            r#"<path d="M{RIM} {at}h{last}M{at} {RIM}v{last}" stroke="{line}" stroke-width="{width}" stroke-linecap="square"/>"#
        );
        svg += &words(&letter.to_string(), (at, side - RIM + 0.8), 0.32, &line)?;
        svg += &words(&(last + 1 - index).to_string(), (RIM - 0.8, at), 0.32, &line)?;
    }
    for (x, y) in end.stones.size().star_points().into_iter().map(centre) {
        let _ = write!(svg, r#"<circle cx="{x}" cy="{y}" r=".085" fill="{line}"/>"#);
    }
    for stone in [Stone::Black, Stone::White] {
        // Both sprites name their gradients alike.
        let sprite = Sprite::Stone(stone).svg().replace("id=\"", &format!("id=\"{stone:?}"));
        let sprite = sprite.replace("url(#", &format!("url(#{stone:?}"));
        let sprite =
            sprite.replacen("<svg", &format!(r#"<svg id="{stone:?}" width="1.2" height="1.2""#), 1);
        let _ = write!(svg, "<defs>{sprite}</defs>");
    }
    for (pos, stone) in end.stones.pieces() {
        let (x, y) = centre(pos);
        let _ = write!(svg, r##"<use href="#{stone:?}" x="{}" y="{}"/>"##, x - 0.6, y - 0.6);
    }
    for (number, &(pos, stone)) in (1..).zip(&game.moves) {
        let colour = if number == game.moves.len() { ink::HINT } else { ink_on(stone) };
        svg += &words(&number.to_string(), centre(pos), 0.4, &colour.to_hex())?;
    }
    gridhall_pictures::svg_to_png(&(svg + "</svg>"), PIXELS)
}

/// Digits or capitals as outlines, so that the picture needs no font of the system's.
fn words(text: &str, (x, y): (f32, f32), em: f32, colour: &str) -> Option<String> {
    /// Half a capital's height, in ems.
    const MIDDLE: f32 = 0.365;
    let (font, size) = (FontRef::new(LATIN_SEMIBOLD).ok()?, Size::new(100.0));
    let (mut paths, mut width) = (String::new(), 0.0);
    for character in text.chars() {
        let (glyph, mut path) = (font.charmap().map(character)?, SvgPen::new());
        font.outline_glyphs().get(glyph)?.draw((size, LocationRef::default()), &mut path).ok()?;
        let _ = write!(paths, r#"<path transform="translate({width})" d="{path}"/>"#);
        width += font.glyph_metrics(size, LocationRef::default()).advance_width(glyph)?;
    }
    let (scale, baseline) = (em / 100.0, y + MIDDLE * em);
    let left = x - scale * width / 2.0;
    Some(format!(
        r#"<g fill="{colour}" transform="matrix({scale} 0 0 -{scale} {left} {baseline})">{paths}</g>"#
    ))
}
