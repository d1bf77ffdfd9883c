//! Telling SGF from the text in and around it, where programs have broken the syntax.

pub fn is_in_name(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

/// Whether `text` starts with a property's name and its `[`.
fn opens_property(text: &[u8]) -> bool {
    let text = text.trim_ascii_start();
    let (name, rest) =
        text.split_at(text.iter().take(32).take_while(|byte| is_in_name(byte)).count());
    // A word of prose may stand before a bracket too, but then it has a space and one capital at most.
    let capitals = name.iter().filter(|byte| byte.is_ascii_uppercase()).count();
    let is_plain = capitals >= name.len().min(2) || matches!(name, b"Black" | b"White");
    let rest = if is_plain { rest.trim_ascii_start() } else { rest };
    name.first().is_some_and(u8::is_ascii_alphabetic) && rest.starts_with(b"[")
}

fn opens_node(text: &[u8]) -> bool {
    text.trim_ascii_start().strip_prefix(b";").is_some_and(|rest| {
        opens_property(rest) || matches!(rest.trim_ascii_start(), [] | [b';' | b'(' | b')', ..])
    })
}

/// Some servers leave out the first `;`. Prose in brackets opens nothing.
pub fn opens_tree(text: &[u8]) -> bool {
    let Some(rest) = text.strip_prefix(b"(") else { return false };
    let is_capital = rest.trim_ascii_start().first().is_some_and(u8::is_ascii_uppercase);
    opens_node(rest) || is_capital && opens_property(rest) || cut_in_first_name(rest)
}

fn cut_in_first_name(text: &[u8]) -> bool {
    let name = text.trim_ascii_start().strip_prefix(b";");
    name.is_some_and(|name| name.len() <= 2 && name.iter().all(u8::is_ascii_uppercase))
}

/// A tree that starts as only a whole game does.
pub fn opens_game(text: &[u8]) -> bool {
    let node = text.strip_prefix(b"(").and_then(|rest| rest.trim_ascii_start().strip_prefix(b";"));
    let names = [b"GM[", b"FF[", b"CA[", b"SZ[", b"AP[", b"PB[", b"PW[", b"EV["];
    node.is_some_and(|node| names.iter().any(|name| node.trim_ascii_start().starts_with(*name)))
}

/// How far off a move lies that comes before any further tree: the `)` before it was one too many.
pub fn stranded_move(text: &[u8]) -> Option<usize> {
    let is_move = |at: usize| {
        text[at] == b';' && matches!(text[at + 1..].trim_ascii_start(), [b'B' | b'W', b'[', ..])
    };
    (0..text.len()).take_while(|&at| !opens_tree(&text[at..])).find(|&at| is_move(at))
}

/// How far a value reaches. Programs forget to escape `]` in names and comments, so one that
/// nothing of SGF follows is part of the text, unless that would swallow a property.
pub fn value_length(text: &[u8], is_text: bool) -> Option<usize> {
    let mut end = closing_bracket(text, 0)?;
    while is_text && !ends_value(&text[..end], &text[end + 1..]) {
        let Some(next) = closing_bracket(text, end + 1) else { break };
        if text[end..next].windows(2).any(|pair| pair[0].is_ascii_uppercase() && pair[1] == b'[') {
            break;
        }
        end = next;
    }
    Some(end)
}

fn closing_bracket(text: &[u8], mut at: usize) -> Option<usize> {
    loop {
        match text.get(at)? {
            b']' => return Some(at),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

fn ends_value(value: &[u8], after: &[u8]) -> bool {
    match after.trim_ascii_start() {
        [] | [b'[', ..] => true,
        [b')', rest @ ..] => {
            let is_inside_bracket = value.iter().rfind(|byte| b"[]".contains(byte)) == Some(&b'[');
            !is_inside_bracket || matches!(rest.trim_ascii_start(), [] | [b'(' | b')' | b';', ..])
        }
        after => opens_node(after) || opens_tree(after) || opens_property(after),
    }
}

/// What a value has run on into, and where that starts.
pub enum Overrun {
    /// The value's own `]` was lost to a stray `\`, or to a character that was cut in half.
    Property(usize),
    /// The file was cut within the value, and another was joined on.
    Game(usize),
}

pub fn overrun(value: &[u8], was_converted: bool) -> Option<Overrun> {
    let bracket =
        value.iter().rposition(|byte| b"[]".contains(byte)).filter(|&at| value[at] == b'[')?;
    let (head, inner) = (&value[..bracket], &value[bracket + 1..]);
    let capitals = head.iter().rev().take_while(|byte| byte.is_ascii_uppercase()).count();
    let (head, name) = head.split_at(head.len() - capitals);
    let before = b";(".iter().fold(head.trim_ascii_end(), |text, mark| {
        text.strip_suffix(&[*mark]).unwrap_or(text).trim_ascii_end()
    });
    if opens_game(value[before.len()..].trim_ascii_start()) {
        return Some(Overrun::Game(before.len()));
    }
    let is_property = match name {
        b"B" | b"W" | b"AB" | b"AW" | b"AE" => matches!(inner, [] | [b'a'..=b'z', b'a'..=b'z']),
        name => name.len() == 2 && inner.len() <= 64,
    };
    let lost_its_bracket = match before {
        [text @ .., b'\\', b']'] => text.iter().rfind(|byte| b"[]".contains(byte)) != Some(&b'['),
        [.., 0x80..=0xff] => was_converted,
        _ => false,
    };
    (is_property && lost_its_bracket).then_some(Overrun::Property(before.len()))
}
