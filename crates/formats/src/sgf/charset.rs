//! The `CA` property, which has to be found before the bytes are text.

use gridhall_core::Encoding;

/// How far into a file the property is looked for.
const HEAD_BYTES: usize = 16 << 10;

pub fn declared_charset(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_name = |at: &[u8]| !at[0].is_ascii_alphabetic() && &at[1..] == b"CA[";
    let value = &bytes[bytes.windows(4).take(HEAD_BYTES).position(is_name)? + 4..];
    let label = value.iter().take(32).take_while(|&&byte| byte != b']');
    let label: Vec<u8> = label.map(u8::to_ascii_lowercase).collect();
    // `for_label` knows the names of the web; these are the others that programs write.
    let label: &[u8] = match label.trim_ascii() {
        b"cp932" | b"shiftjis" | b"shift jis" => b"shift_jis",
        b"cp936" | b"ms936" | b"windows-936" | b"euc-cn" | b"gb-2312" => b"gbk",
        b"cp949" | b"ms949" | b"euckr" | b"euc_kr" => b"euc-kr",
        b"cp950" | b"ms950" | b"big-5" => b"big5",
        b"eucjp" | b"euc_jp" => b"euc-jp",
        label => label,
    };
    // A label that could be read as ASCII is wrong if it says UTF-16.
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}
