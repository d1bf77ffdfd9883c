//! Every message that the source names exists, and gets the arguments that it has.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::messages::messages;
use crate::rig::sources;
use crate::*;

type Arguments = BTreeSet<String>;

/// In the screens' crates, a lower-case string is the name of a message unless one of these takes it
/// or it is among the other words.
const OTHER_CALLS: &str = "messages icon scene concat unique id_salt with load_texture value for_label refusal expect doc serde strum";
const OTHER_WORDS: &str = "json deck homework csv html sgf lib psq txt png latin latin-semibold chinese chinese-semibold semibold \
    butt none round labels new focused control text opened item";

/// What one file names.
#[derive(Default)]
struct Uses {
    /// Each string with the call that it stands in.
    strings: Vec<(String, String)>,
    /// Each `say!`, with its message if that is written in place.
    sayings: Vec<(Option<String>, Arguments)>,
}

fn string(token: &TokenTree) -> Option<String> {
    Some(token.to_string().strip_prefix('"')?.strip_suffix('"')?.into())
}

impl Uses {
    fn read(&mut self, tokens: TokenStream, call: &str) {
        let mut name = call.to_owned();
        for token in tokens {
            match &token {
                TokenTree::Ident(word) if call != "doc" => name = word.to_string(),
                TokenTree::Punct(mark) if mark.as_char() == '!' => {}
                TokenTree::Punct(mark) if mark.as_char() == '#' => name = "doc".into(),
                TokenTree::Group(group) => match group.delimiter() {
                    Delimiter::Parenthesis if name == "say" => self.read_saying(group.stream()),
                    Delimiter::Brace => self.read(group.stream(), ""),
                    _ => self.read(group.stream(), &std::mem::replace(&mut name, call.into())),
                },
                TokenTree::Literal(_) => {
                    self.strings.extend(string(&token).map(|it| (it, call.into())))
                }
                _ => name = call.into(),
            }
        }
    }

    fn read_saying(&mut self, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let parts: Vec<_> = tokens.split(|token| token.to_string() == ",").collect();
        let arguments =
            parts[2..].iter().filter(|part| part.get(1).is_some_and(|it| it.to_string() == "="));
        let name = string(&parts[1][0]);
        let rest = parts[1..].concat().into_iter().skip(name.is_some().into());
        self.sayings.push((name, arguments.map(|part| part[0].to_string()).collect()));
        self.read(rest.collect(), "");
    }
}

fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_lowercase())
        && text.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'))
}

fn faults(source: &str, is_of_screens: bool, known: &BTreeMap<&str, Arguments>) -> Vec<String> {
    let mut uses = Uses::default();
    uses.read(source.split("#[cfg(test)]").next().unwrap().parse().unwrap(), "");
    let written = uses.sayings.iter().filter_map(|(name, given)| Some((name.clone()?, given)));
    let mut faults: Vec<_> =
        written.filter(|(name, given)| known.get(&**name) != Some(given)).map(|it| it.0).collect();
    let is_listed = |list: &str, word: &str| list.split_whitespace().any(|listed| listed == word);
    // A message that is chosen first and said later must fit one such `say!` of its file.
    let fits =
        |wanted: &Arguments| wanted.is_empty() || uses.sayings.contains(&(None, wanted.clone()));
    for (text, call) in &uses.strings {
        let is_other = is_listed(OTHER_CALLS, call) || is_listed(OTHER_WORDS, text);
        let is_sound = match text.split_once("-{") {
            _ if is_other || call != "get" && !is_of_screens => true,
            Some((stem, _)) if is_name(stem) => {
                known.iter().any(|(name, it)| name.starts_with(stem) && fits(it))
            }
            _ => !is_name(text) || known.get(&**text).is_some_and(fits),
        };
        faults.extend((!is_sound).then(|| text.clone()));
    }
    faults
}

#[test]
fn every_message_that_is_named_exists_and_gets_its_arguments() {
    let known = messages(Language::English);
    let bad = r#"fn f() { say!(t, "score-best", best = 1); t.get("score-best"); Control::new("undoo", a); }"#;
    assert_eq!(faults(bad, true, &known), ["score-best", "score-best", "undoo"]);
    for (path, source) in sources() {
        let is_in = |folders: &[&str]| path.iter().any(|part| folders.iter().any(|it| part == *it));
        // The outline's words are the roles of ARIA.
        let is_of_screens =
            is_in(&["app", "play", "widgets", "screen", "words.rs"]) && !is_in(&["outline.rs"]);
        if is_of_screens || source.contains("say!") || source.contains("text.get(") {
            assert_eq!(faults(&source, is_of_screens, &known), [""; 0], "in {}", path.display());
        }
    }
}
