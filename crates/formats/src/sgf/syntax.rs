//! The game trees of an SGF file, as the properties of a main line, or as all their tokens.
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

pub enum Token<'a> {
    /// A variation begins. A tree's own brackets give no tokens.
    Open,
    Close,
    Node,
    /// One value of a property, as written.
    Value {
        name: &'a str,
        value: &'a str,
    },
    /// The tree has ended, yet moves follow it.
    StrayMoves,
}

#[derive(Clone, Copy)]
pub struct Trees<'a> {
    text: &'a str,
    /// Where the last tree began.
    start: usize,
    at: usize,
    /// The text came from an encoding in which a `]` can become half of a character.
    was_converted: bool,
    /// A game has run to the end of the text. From then on, a header ends the game before it.
    has_unclosed_game: bool,
}

impl<'a> Trees<'a> {
    pub const fn new(text: &'a str, was_converted: bool) -> Self {
        Self { text, start: 0, at: 0, was_converted, has_unclosed_game: false }
    }

    /// Hands `take` the next tree's main line. `None` at the end of the text.
    pub fn next(&mut self, mut take: impl FnMut(Property<'a>)) -> Option<Result<(), Fault>> {
        let bytes = self.text.as_bytes();
        let start = (self.at..bytes.len()).find(|&at| lookahead::opens_tree(&bytes[at..]))?;
        (self.start, self.at) = (start, start);
        let (mut on_main_line, mut node, mut is_bare) = (true, 0, true);
        let read = self.tree(|token| match token {
            Token::Close => on_main_line = false,
            Token::Node => (node, is_bare) = (node + usize::from(!is_bare), true),
            Token::Value { name, value } if on_main_line => {
                take(Property { name, value, node });
                is_bare = false;
            }
            _ => {}
        });
        if read == Err(Fault::TooDeep) {
            self.at = bytes.len();
        } else if read.is_err() && self.at == bytes.len() && !self.has_unclosed_game {
            // What looked like its variations may be the games that follow it.
            (self.at, self.has_unclosed_game) = (start, true);
            let _ = self.tree(|_| {});
        }
        Some(read)
    }

    /// Hands `take` all of the tree that [`next`](Self::next) has just read.
    pub fn again(&self, take: impl FnMut(Token<'a>)) -> Result<(), Fault> {
        Self { at: self.start, ..*self }.tree(take)
    }

    fn tree(&mut self, mut take: impl FnMut(Token<'a>)) -> Result<(), Fault> {
        let bytes = self.text.as_bytes();
        // The main line is the first child at each branch, so it is all that comes before a `)`.
        let (mut depth, mut on_main_line, mut name) = (0, true, "");
        loop {
            let byte = *bytes.get(self.at).ok_or(Fault::CutShort)?;
            let (start, rest) = (self.at, &bytes[self.at + 1..]);
            if depth > 0 && self.has_unclosed_game && lookahead::opens_game(&bytes[start..]) {
                return Err(Fault::CutShort);
            }
            self.at += 1;
            match byte {
                b'(' if depth == limits::NESTING => return Err(Fault::TooDeep),
                b'(' if depth == 0 => depth = 1,
                b'(' => {
                    (depth, name) = (depth + 1, "");
                    take(Token::Open);
                }
                b')' if depth > 1 => {
                    (depth, on_main_line, name) = (depth - 1, false, "");
                    take(Token::Close);
                }
                b')' => match lookahead::stranded_move(rest) {
                    Some(distance) if on_main_line => self.at += distance,
                    stranded => {
                        stranded.into_iter().for_each(|_| take(Token::StrayMoves));
                        return Ok(());
                    }
                },
                b';' => {
                    name = "";
                    take(Token::Node);
                }
                b'[' => {
                    let value = self.value(name)?;
                    if !name.is_empty() {
                        take(Token::Value { name, value });
                    }
                }
                // One renju server has a property named `5A`.
                _ if byte.is_ascii_alphabetic() || bytes[start..].starts_with(b"5A[") => {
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
            text.push(if is_break { '\n' } else { c });
        }
    }
    text
}
