//! Names and other short texts that come from people, made safe to show.

use crate::limits;

/// The start of `text`, with nothing that could break or reverse a line, or that does not show.
pub fn printable(text: &str, most_chars: usize) -> String {
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.chars().filter(|&c| !breaks_line(c) && !is_invisible(c)).take(most_chars).collect()
}

/// Whether a record may hold this text. It allows more than [`printable`] gives, and must go on doing so.
pub fn is_storable(text: &str, most_chars: usize) -> bool {
    text.chars().count() <= most_chars && !text.contains(char::is_control)
}

/// The part of `typed` that can stand as a player's name, while it may still be being typed.
pub fn clean_name(typed: &str) -> String {
    printable(typed, limits::NAME_CHARS)
}

/// A name as others see it, with single spaces between its words. It may be empty.
pub fn harmless_name(typed: &str) -> String {
    let words = typed.split_whitespace().map(clean_name).filter(|word| !word.is_empty());
    clean_name(&words.collect::<Vec<_>>().join(" ")).trim_end().into()
}

/// Unicode's default ignorable code points, among which are the marks of direction, and the blank
/// of Braille.
pub const fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}'..='\u{1160}' | '\u{17b4}'..='\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// The ASCII of a full-width character, which Chinese keyboards type in its place.
pub fn narrowed(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_a_record_may_hold_is_shown_harmless() {
        for (stored, shown) in [("Bo\u{202e}b", "Bob"), ("a\u{2028}b", "a b"), ("\u{3164} ", "")] {
            assert!(is_storable(stored, limits::NAME_CHARS));
            assert_eq!(harmless_name(stored), shown);
        }
    }
}
