//! The code of a room, and the token of a seat.

use std::fmt;

use gridhall_core::narrowed;
use serde::{Deserialize, Serialize};

/// The letters that are taken for each other are left out: 0, O, 1, I and L.
const LETTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH: usize = 6;
const TOKEN_LENGTH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; CODE_LENGTH]);

impl Code {
    pub(crate) fn random(mut bits: u64) -> Self {
        Self([(); CODE_LENGTH].map(|()| {
            let letter = LETTERS[(bits % LETTERS.len() as u64) as usize];
            bits /= LETTERS.len() as u64;
            letter
        }))
    }

    /// Reads a code in either case and width, with any spaces or dashes.
    pub fn typed(text: &str) -> Option<Self> {
        let letters = text.chars().map(narrowed).filter(|&c| !c.is_whitespace() && c != '-');
        let letter =
            |c: char| u8::try_from(c.to_ascii_uppercase()).ok().filter(|c| LETTERS.contains(c));
        Some(Self(letters.map(letter).collect::<Option<Vec<_>>>()?.try_into().ok()?))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::typed(&text).ok_or("a room's code is six letters and digits")
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

/// The client draws its token, so that a greeting can be repeated without taking a second seat.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token(pub u128);

/// A token is a secret, and stays out of logs.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Token")
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_whole = text.len() == TOKEN_LENGTH && !text.starts_with('+');
        let number = u128::from_str_radix(&text, 16).ok().filter(|_| is_whole);
        number.map(Self).ok_or("a token is 32 hexadecimal digits")
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        format!("{:0TOKEN_LENGTH$x}", token.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_the_same_however_it_is_typed() {
        for typed in ["K7M2QX", " k7m 2qx\n", "k7m-2qx", "Ｋ７ｍ　２ＱＸ"] {
            assert_eq!(Code::typed(typed).unwrap().to_string(), "K7M2QX");
        }
        for typed in ["", "K7M2Q", "K7M2QXX", "K7M2Q0", "K7M2Q五"] {
            assert_eq!(Code::typed(typed), None, "{typed}");
        }
    }
}
