//! Text on its way to a terminal. File names, records and players can put any character in it, so
//! those that would move the cursor, reverse a line or take no room are written as escapes.

use std::fmt::Write;

use gridhall_core::is_invisible;
use unicode_general_category::{GeneralCategory as Category, get_general_category};

/// One line for people, with escapes such as `\n` and `\u{202e}`.
pub fn line(text: &str) -> String {
    escape(text, |shown, character| shown.extend(character.escape_default()))
}

/// Text for people that keeps its line breaks.
pub fn lines(text: &str) -> String {
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

/// JSON with more of its strings' characters escaped. It reads as the same value.
pub fn json(text: &str) -> String {
    escape(text, |shown, character| match character {
        // JSON has these only between its values.
        '\n' | '\r' | '\t' => shown.push(character),
        _ => character.encode_utf16(&mut [0; 2]).iter().for_each(|unit| {
            let _ = write!(shown, "\\u{unit:04x}");
        }),
    })
}

fn escape(text: &str, write_escape: impl Fn(&mut String, char)) -> String {
    let (mut shown, mut previous) = (String::with_capacity(text.len()), None);
    for character in text.chars() {
        previous = Some(character).filter(|_| is_harmless(character, previous));
        match previous {
            Some(_) => shown.push(character),
            None => write_escape(&mut shown, character),
        }
    }
    shown
}

/// `previous` is the character before, unless that was escaped.
fn is_harmless(character: char, previous: Option<char>) -> bool {
    let base = previous.filter(|base| !base.is_whitespace());
    match (character, get_general_category(character)) {
        // Joiners and variation selectors are parts of emoji, and of the letters of some scripts.
        ('\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}', _) => {
            base.is_some_and(|base| !base.is_ascii())
        }
        _ if is_invisible(character) => false,
        (_, Category::NonspacingMark | Category::EnclosingMark) => base.is_some(),
        (_, Category::Control | Category::Format) => false,
        (_, Category::LineSeparator | Category::ParagraphSeparator) => false,
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_steers_a_terminal_or_hides_is_escaped() {
        let steering = "\0\u{8}\t\n\r\u{1b}\u{7f}\u{85}\u{9b}\u{61c}\u{2028}\u{202e}\u{2067}";
        let hiding = "\u{ad}\u{200b}\u{200d}\u{2800}\u{3164}\u{fe0f}\u{feff}\u{e0041}";
        for character in steering.chars().chain(hiding.chars()) {
            let text = format!("a{character}{character}b");
            assert_eq!(line(&text), text.escape_default().to_string());
            let written = json(&serde_json::json!(text).to_string());
            assert!(written.bytes().all(|byte| byte.is_ascii_graphic()), "{written:?}");
            assert_eq!(serde_json::from_str::<String>(&written).unwrap(), text);
        }
        assert_eq!(lines("\u{301}a\r\nb\n"), "\\u{301}a\\r\nb\n");
    }

    #[test]
    fn names_and_emoji_stay_whole() {
        for text in ["C:\\棋谱\\小　明.sgf", "Jose\u{301}", "น้ำ", "❤\u{fe0f} 👩\u{200d}🌾"]
        {
            assert_eq!(line(text), text);
        }
    }
}
