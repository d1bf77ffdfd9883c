//! From bytes to text. This comes before any splitting: in Shift-JIS, GBK and Big5 the second byte
//! of a character can be `\` or `]`.
//!
//! The order of trust is a byte order mark, valid UTF-8, the record's `CA` if the bytes fit it,
//! nearly valid UTF-8, and last a guess.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE,
};

/// A guess rests on this much of the text that is not ASCII.
const SAMPLE_BYTES: usize = 16 << 10;
/// How far into a game its header is looked for.
const HEADER_BYTES: usize = 4 << 10;

/// Two names are too little for the detector. These are the words of Go, and common in names.
const FAMILIAR: [(&Encoding, &str); 5] =
    [(GBK, SIMPLIFIED), (BIG5, TRADITIONAL), (EUC_KR, HANGUL), (SHIFT_JIS, KANJI), (EUC_JP, KANJI)];
const SIMPLIFIED: &str = "黑白段级棋围胜赛局手目先题王李张刘陈杨黄赵周吴徐孙马朱胡郭何高林罗郑梁谢宋唐\
    许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁沈姚卢姜崔钟谭陆汪范金孔邱常孟江朴聂柯明华杰古力";
const TRADITIONAL: &str = "黑白段級棋圍勝賽局手目先題陳林黃張李王吳劉蔡楊許鄭謝洪郭邱曾廖賴徐周葉蘇莊\
    呂江何蕭羅高潘簡朱鍾彭游詹胡施沈余盧梁趙顏明俊嘉志文";
const HANGUL: &str = "흑백단급승국수집바둑전기김이박최정조신강윤유서한진현준민영훈호세창원성지\
    장임오권황안송홍류고문양손배허남심노하곽차주우구나변재동상태희은경용종철석대부제사다리";
const KANJI: &str =
    "黒白段級碁棋戦局手目勝先番名人本因坊山田井藤川村中小林大木野原高石治一郎太子代";

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(encoding) = Encoding::for_bom(bytes).map(|bom| bom.0).or_else(|| bare_utf16(bytes))
    {
        return encoding.decode_with_bom_removal(bytes).0;
    }
    // Its bytes are all ASCII, and its characters hide brackets.
    if bytes.is_ascii() && bytes.contains(&0x1b) && bytes.windows(3).any(|three| three == b"\x1b$B")
    {
        return ISO_2022_JP.decode_without_bom_handling(bytes).0;
    }
    if let Ok(text) = str::from_utf8(bytes)
        && !only_passes_for_utf8(text)
    {
        return text.into();
    }
    // A collection may have been joined from files of several encodings.
    let parts: Vec<_> = games(bytes).map(|part| (part, evident(part))).collect();
    let unknown = parts.iter().filter(|part| part.1.is_none() && !part.0.is_ascii());
    let guessed = guess(&sample(unknown.map(|part| part.0)));
    let mut text = String::with_capacity(bytes.len());
    for (part, encoding) in parts {
        text += &encoding.unwrap_or(guessed).decode_without_bom_handling(part).0;
    }
    text.into()
}

/// One in seven GBK characters is also two bytes of UTF-8, so a short name can be all valid.
fn only_passes_for_utf8(text: &str) -> bool {
    let touches_letter = |pair: &[u8]| pair.iter().any(u8::is_ascii_alphabetic) && !pair.is_ascii();
    // Phonetic letters and loose accents are in no name.
    let is_odd = || text.contains(|c| matches!(c, '\u{250}'..'\u{370}'));
    let is_declared =
        || declared(text.as_bytes()).is_some_and(|it| it != UTF_8 && !it.is_single_byte());
    !text.is_ascii()
        && text.chars().all(|c| c.len_utf8() <= 2)
        && !text.as_bytes().windows(2).any(touches_letter)
        && (is_odd() || is_declared())
}

/// Every format starts with ASCII, of which UTF-16 makes each other byte zero.
fn bare_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=127, 0, 1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, 0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Splits before each `(` that follows a `)` and leads to a header. Neither byte is ever part of a
/// longer character, so a split in the wrong place cuts none.
fn games(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = bytes;
    std::iter::from_fn(move || {
        let starts_game = |at: usize| {
            rest[at] == b'('
                && rest[..at].trim_ascii_end().ends_with(b")")
                && is_header(&rest[at + 1..])
        };
        let end = (1..rest.len()).find(|&at| starts_game(at)).unwrap_or(rest.len());
        rest.split_off(..end).filter(|part| !part.is_empty())
    })
}

fn is_header(tree: &[u8]) -> bool {
    let node = tree.trim_ascii_start();
    let node = node.strip_prefix(b";").unwrap_or(node).iter().take(HEADER_BYTES);
    let node: Vec<u8> = node.copied().take_while(|byte| !b";(".contains(byte)).collect();
    node.windows(3).any(|name| [b"CA[", b"GM[", b"FF[", b"SZ[", b"PB["].iter().any(|n| n == &name))
}

/// The encoding of one game, where it needs no guess.
fn evident(part: &[u8]) -> Option<&'static Encoding> {
    let fits = |encoding: &&'static Encoding| {
        // Any bytes fit these, and Latin-1 is what SGF editors write when they do not know.
        let is_doubtful =
            *encoding == encoding_rs::WINDOWS_1252 && !part.is_ascii() && !looks_western(part);
        !is_doubtful && !encoding.decode_without_bom_handling(part).1
    };
    let (mut sound, mut broken) = (0, 0);
    let mut chunks = part.utf8_chunks().peekable();
    while let Some(chunk) = chunks.next() {
        // Other encodings pass for two bytes of UTF-8 far more often than for three.
        sound += chunk.valid().chars().map(|c| [0, 1, 3, 3][c.len_utf8() - 1]).sum::<usize>();
        // Some servers cut a name to a number of bytes.
        let is_cut = chunks.peek().is_some_and(|next| next.valid().starts_with(']'));
        broken += usize::from(!chunk.invalid().is_empty()) * if is_cut { 1 } else { 4 };
    }
    let is_utf8 =
        sound >= 3 && sound > 2 * broken && !str::from_utf8(part).is_ok_and(only_passes_for_utf8);
    let declared = declared(part).filter(fits);
    if is_utf8 && broken == 0 { Some(UTF_8) } else { declared.or(is_utf8.then_some(UTF_8)) }
}

/// Accents stand among plain letters, while the bytes of Chinese, Korean and Russian come in runs.
fn has_runs(part: &[u8]) -> bool {
    let in_runs = part.split(u8::is_ascii).map(<[u8]>::len).filter(|&run| run > 1).sum::<usize>();
    2 * in_runs > part.iter().filter(|byte| !byte.is_ascii()).count()
}

fn looks_western(part: &[u8]) -> bool {
    !has_runs(part) && guess(&sample([part].into_iter())).is_single_byte()
}

fn declared(part: &[u8]) -> Option<&'static Encoding> {
    let is_name = |at: &[u8]| !at[0].is_ascii_alphabetic() && &at[1..] == b"CA[";
    let value = &part[part.windows(4).position(is_name)? + 4..];
    let label = value.iter().take(32).take_while(|&&byte| byte != b']');
    let label: Vec<u8> = label.map(u8::to_ascii_lowercase).collect();
    // `for_label` knows the names of the web; these are the others that programs write.
    let encoding = match label.trim_ascii() {
        b"cp932" | b"shiftjis" | b"shift jis" => SHIFT_JIS,
        b"cp936" | b"ms936" | b"windows-936" | b"euc-cn" | b"gb-2312" => GBK,
        b"cp949" | b"ms949" | b"euckr" | b"euc_kr" => EUC_KR,
        b"cp950" | b"ms950" | b"big-5" => BIG5,
        b"eucjp" | b"euc_jp" => EUC_JP,
        label => Encoding::for_label(label)?,
    };
    encoding.is_ascii_compatible().then_some(encoding)
}

/// The stretches that are not ASCII, split at bytes that no longer character holds.
fn sample<'a>(parts: impl Iterator<Item = &'a [u8]>) -> Vec<u8> {
    let stretches = parts.flat_map(|part| part.split(|byte| b";\r\n".contains(byte)));
    let mut sample = Vec::new();
    for stretch in stretches.filter(|stretch| !stretch.is_ascii()) {
        sample.extend(stretch.iter().take(SAMPLE_BYTES).chain(b"\n"));
        if sample.len() > SAMPLE_BYTES {
            break;
        }
    }
    sample
}

fn guess(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, true);
    let detected = detector.guess(None, Utf8Detection::Deny);
    let familiarity = |&(encoding, familiar): &(&'static Encoding, &str)| {
        let text = encoding.decode_without_bom_handling(sample).0;
        let count = |wanted: &dyn Fn(char) -> bool| text.chars().filter(|&c| wanted(c)).count();
        let hits = count(&|c| !c.is_ascii() && familiar.contains(c));
        // A long text has a few by chance, and one cut character must not rule an encoding out.
        let hits = hits.saturating_sub(count(&|c| !c.is_ascii()) / 16);
        let hits =
            hits.saturating_sub(2 * count(&|c| matches!(c, '\u{e000}'..='\u{f8ff}' | '\u{fffd}')));
        (hits, encoding == detected, encoding)
    };
    let best =
        FAMILIAR.iter().rev().map(familiarity).max_by_key(|&(hits, agrees, _)| (hits, agrees));
    // With a few characters and no clue, GBK is the likeliest among our players, if all are common.
    let high: Vec<u8> = sample.iter().copied().filter(|byte| !byte.is_ascii()).take(17).collect();
    let is_common = |pair: &[u8]| matches!(pair, [0xb0..=0xd7, 0xa1..=0xfe]);
    let is_chinese = high.len() <= 16
        && high.chunks(2).all(is_common)
        && !GBK.decode(sample).2
        && has_runs(sample);
    best.filter(|best| best.0 > 0).map_or(if is_chinese { GBK } else { detected }, |best| best.2)
}
