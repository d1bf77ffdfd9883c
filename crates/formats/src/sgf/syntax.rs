//! The game trees of an SGF file, each reduced to the properties of its main line.
//!
//! The parser counts the depth and does not recurse, so that no nesting can overflow the stack.

use super::lookahead::{self, Overrun};
use crate::{Fault, limits};

/// One value of a property.
pub struct Property<'a> {
    pub name: &'a str,
    /// The text as written, with its escapes.
    pub value: &'a str,
    /// The node's number from 0, among the nodes that have a property.
    pub node: usize,
}

pub struct Trees<'a> {
    text: &'a str,
    at: usize,
    /// The text came from an encoding in which a `]` can become half of a character.
    was_converted: bool,
    /// A game has run to the end of the text. From then on, a header ends the game before it.
    has_unclosed_game: bool,
}

impl<'a> Trees<'a> {
    pub const fn new(text: &'a str, was_converted: bool) -> Self {
        Self { text, at: 0, was_converted, has_unclosed_game: false }
    }

    /// Hands `take` the next tree's main line. `None` at the end of the text.
    pub fn next(&mut self, take: impl FnMut(Property<'a>)) -> Option<Result<(), Fault>> {
        let bytes = self.text.as_bytes();
        let start = (self.at..bytes.len()).find(|&at| lookahead::opens_tree(&bytes[at..]))?;
        self.at = start;
        let read = self.tree(take);
        if read == Err(Fault::TooDeep) {
            self.at = bytes.len();
        } else if read.is_err() && self.at == bytes.len() && !self.has_unclosed_game {
            // What looked like its variations may be the games that follow it.
            (self.at, self.has_unclosed_game) = (start, true);
            let _ = self.tree(|_| {});
        }
        Some(read)
    }

    fn tree(&mut self, mut take: impl FnMut(Property<'a>)) -> Result<(), Fault> {
        let bytes = self.text.as_bytes();
        // The main line is the first child at each branch, so it is all that comes before a `)`.
        let (mut depth, mut on_main_line, mut name) = (0, true, "");
        let (mut node, mut is_bare) = (0, true);
        loop {
            let byte = *bytes.get(self.at).ok_or(Fault::CutShort)?;
            let (start, rest) = (self.at, &bytes[self.at + 1..]);
            if depth > 0 && self.has_unclosed_game && lookahead::opens_game(&bytes[start..]) {
                return Err(Fault::CutShort);
            }
            self.at += 1;
            match byte {
                b'(' if depth == limits::NESTING => return Err(Fault::TooDeep),
                b'(' => (depth, name) = (depth + 1, ""),
                b')' if depth > 1 => (depth, on_main_line, name) = (depth - 1, false, ""),
                b')' => match lookahead::stranded_move(rest).filter(|_| on_main_line) {
                    Some(distance) => self.at += distance,
                    None => return Ok(()),
                },
                b';' => (name, node, is_bare) = ("", node + usize::from(!is_bare), true),
                b'[' => {
                    let value = self.value(name)?;
                    if on_main_line && !name.is_empty() {
                        take(Property { name, value, node });
                        is_bare = false;
                    }
                }
                _ if byte.is_ascii_alphabetic() => {
                    self.at += rest.iter().take_while(|byte| lookahead::is_in_name(byte)).count();
                    name = &self.text[start..self.at];
                }
                _ => {}
            }
        }
    }

    /// Reads from just after a `[`.
    fn value(&mut self, name: &str) -> Result<&'a str, Fault> {
        let (start, rest) = (self.at, &self.text.as_bytes()[self.at..]);
        let is_text = !matches!(name, "B" | "W" | "AB" | "AW" | "AE" | "SZ");
        let Some(length) = lookahead::value_length(rest, is_text) else {
            self.at = self.text.len();
            return Err(Fault::CutShort);
        };
        let (length, closer) = match lookahead::overrun(&rest[..length], self.was_converted) {
            None => (length, 1),
            Some(Overrun::Property(at)) => (at, 0),
            Some(Overrun::Game(at)) => {
                self.at += at;
                return Err(Fault::CutShort);
            }
        };
        self.at += length + closer;
        Ok(&self.text[start..start + length])
    }
}

/// A value as text. An escaped line break joins two lines.
pub fn unescape(value: &str) -> String {
    let (mut text, mut chars) = (String::new(), value.chars().peekable());
    while let Some(c) = chars.next() {
        let (is_escaped, c) =
            if c == '\\' { (true, chars.next().unwrap_or(c)) } else { (false, c) };
        let is_break = matches!(c, '\r' | '\n');
        if is_break {
            chars.next_if(|&next| matches!(next, '\r' | '\n') && next != c);
        }
        if !(is_break && is_escaped) {
            text.push(c);
        }
    }
    text
}
