//! The two languages say the same things.

#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use gridhall_core::GameKind;
use gridhall_text::{Language, Text, say};
use strum::VariantNames;

/// Each message's name, with the names of its arguments.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(language.source()).unwrap().body {
        let Entry::Message(message) = &entry else { continue };
        let name = message.id.name;
        let source = fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource {
            body: vec![entry],
        });
        let arguments =
            source.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().into());
        assert!(messages.insert(name, arguments.collect()).is_none(), "{name} stands twice");
    }
    messages
}

#[test]
fn both_languages_have_every_message_with_the_same_arguments() {
    let (english, chinese) = (messages(Language::English), messages(Language::Chinese));
    for name in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(name), chinese.get(name), "{name}");
    }
}

#[test]
fn every_refusal_level_shift_and_preset_has_words() {
    let known = messages(Language::English);
    let refusals = [
        gridhall_link::Refusal::VARIANTS,
        gridhall_lines::Refusal::VARIANTS,
        gridhall_memory::Refusal::VARIANTS,
        gridhall_gomoku::Refusal::VARIANTS,
    ];
    for code in refusals.concat() {
        assert!(known.contains_key(format!("refusal-{code}").as_str()), "{code}");
    }
    let levels = gridhall_link::campaign::levels().iter();
    let levels = levels
        .flat_map(|level| [format!("level-{}", level.name), format!("chapter-{}", level.chapter)]);
    let shapes = gridhall_memory::starter::deck().iter().map(|card| format!("shape-{}", card.name));
    let causes = gridhall_rooms::Cause::VARIANTS.iter().map(|cause| format!("cause-{cause}"));
    let phrases = gridhall_rooms::Phrase::ALL.map(|phrase| format!("phrase-{phrase}"));
    for name in levels
        .chain(causes)
        .chain(phrases)
        .chain(shapes)
        .chain(gridhall_link::Shift::ALL.iter().map(|shift| format!("shift-{shift}")))
    {
        assert!(known.contains_key(name.as_str()), "{name}");
    }
    let text = Text::new(Language::English);
    for game in GameKind::ALL {
        for (name, setup) in gridhall_catalog::presets(game) {
            assert_ne!(text.setup_name(game, &setup), text.get("custom"), "{name}");
            assert_ne!(text.setup_details(game, &setup), "", "{name}");
        }
    }
}

#[test]
fn english_counts_agree_with_their_nouns() {
    let text = Text::new(Language::English);
    assert_eq!(
        [1, 2].map(|count| say!(text, "count-misses", count = count)),
        ["1 miss", "2 misses"]
    );
}

#[test]
fn system_locales_choose_a_language() {
    for tag in ["zh-CN", "zh_TW.UTF-8", "ZH-Hans"] {
        assert_eq!(Language::from_tag(tag), Some(Language::Chinese));
    }
    assert_eq!(Language::from_tag("en_GB"), Some(Language::English));
    assert_eq!(Language::from_tag("fr"), None);
}
