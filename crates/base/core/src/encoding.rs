//! The one place where a file's bytes become text. This comes before any parsing: in Shift_JIS, GBK
//! and Big5 the second byte of a character can be `\` or `]`.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16LE, WINDOWS_1251, WINDOWS_1252,
};

/// The list that a player picks from.
pub const ENCODINGS: [&Encoding; 9] =
    [UTF_8, GBK, BIG5, SHIFT_JIS, EUC_JP, EUC_KR, WINDOWS_1252, WINDOWS_1251, UTF_16LE];

/// The detector is slow, so it sees only this much after the leading ASCII.
const SAMPLE_BYTES: usize = 64 << 10;

/// What the player has told us about a file's encoding.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Decoding {
    pub chosen: Option<&'static Encoding>,
    /// A hint to the detector, from the player's language.
    pub prefers_chinese: bool,
}

pub struct Decoded<'a> {
    /// The text, which is borrowed if the bytes needed no conversion.
    pub text: Cow<'a, str>,
    /// The encoding used. `None` if none was chosen and the bytes are plain ASCII or sound UTF-8,
    /// so that there is no point in offering a choice.
    pub encoding: Option<&'static Encoding>,
    /// Some bytes were no character, and became U+FFFD.
    pub is_lossy: bool,
}

impl Decoding {
    /// The order of trust is a byte order mark, the player's choice, the charset that the file has
    /// `declared`, and a guess.
    pub fn decode<'a>(self, bytes: &'a [u8], declared: Option<&'static Encoding>) -> Decoded<'a> {
        let (text, encoding, is_lossy) = match self.chosen {
            Some(chosen) => chosen.decode(bytes),
            None => declared
                .map(|declared| declared.decode(bytes))
                .filter(|(text, _, is_lossy)| !(*is_lossy && is_garbled(text)))
                .unwrap_or_else(|| self.guess(bytes).decode(bytes)),
        };
        let is_evident = self.chosen.is_none() && matches!(text, Cow::Borrowed(_));
        Decoded { text, encoding: (!is_evident).then_some(encoding), is_lossy }
    }

    /// The one encoding of all the texts in a binary file, as [`Decoded::encoding`] gives it.
    pub fn of_parts<'a>(self, parts: impl Iterator<Item = &'a [u8]>) -> Option<&'static Encoding> {
        let lines: Vec<u8> = parts.flat_map(|part| b"\n".iter().chain(part)).copied().collect();
        self.decode(&lines, None).encoding
    }

    fn guess(self, bytes: &[u8]) -> &'static Encoding {
        // The detector would say the same, far more slowly. An escape may start ISO-2022-JP.
        if str::from_utf8(bytes).is_ok() && !bytes.contains(&0x1b) {
            return UTF_8;
        }
        let end = Encoding::iso_2022_jp_ascii_valid_up_to(bytes) + SAMPLE_BYTES;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
        detector.feed(bytes.get(..end).unwrap_or(bytes), false);
        detector.guess(self.prefers_chinese.then_some(b"cn"), Utf8Detection::Allow)
    }
}

/// A false declaration spoils most characters, while a name that a server cut short spoils one.
fn is_garbled(text: &str) -> bool {
    4 * text.matches('\u{fffd}').count() > text.chars().filter(|c| !c.is_ascii()).count()
}
