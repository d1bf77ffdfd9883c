//! The two languages say the same things.

use egui::epaint::text::{Fonts, TextOptions};
use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use gridhall_core::ENCODINGS;
use gridhall_gomoku::{OpeningRule, Rule, Threat};
use gridhall_gomoku_teaching::{Advice, Praise, Theme};
use gridhall_memory::kifu;
use gridhall_text::{Messages, say};
use gridhall_widgets::theme::Style;
use strum::VariantNames;

use crate::*;

/// Each message's name, with the names of its arguments.
pub fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let of_command_line = Messages {
        english: include_str!("../../../../locales/en.ftl"),
        chinese: include_str!("../../../../locales/zh-CN.ftl"),
    };
    let mut messages = BTreeMap::new();
    let files = GAMES.messages().chain([of_command_line]);
    for entry in files.flat_map(|file| parser::parse(file.source(language)).unwrap().body) {
        let Entry::Message(message) = &entry else { continue };
        let name = message.id.name;
        let source = serializer::serialize(&Resource { body: vec![entry] });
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
    let levels = levels.flat_map(|level| {
        [
            format!("level-{}", level.name),
            format!("chapter-{}", level.chapter),
            format!("chapter-{}-idea", level.chapter),
        ]
    });
    let shapes = gridhall_memory::starter::deck().iter().map(|card| format!("shape-{}", card.name));
    let causes = gridhall_rooms::Cause::VARIANTS.iter().map(|cause| format!("cause-{cause}"));
    let phrases = gridhall_rooms::Phrase::ALL.iter().map(|phrase| format!("phrase-{phrase}"));
    let encodings = ENCODINGS.map(|it| format!("encoding-{}", it.name().to_lowercase()));
    let shifts = gridhall_link::Shift::ALL.iter().map(|shift| format!("shift-{shift}"));
    for name in levels.chain(encodings).chain(causes).chain(phrases).chain(shapes).chain(shifts) {
        assert!(known.contains_key(name.as_str()), "{name}");
    }
    let of_lessons = gridhall_gomoku_teaching::LESSONS.iter().flat_map(|lesson| {
        let ends = (1..=lesson.exercises.len()).map(|number| format!("-{number}"));
        ends.chain(["".into(), "-done".into()])
            .map(|end| format!("lesson-{}{end}", lesson.name))
            .chain([format!("course-{}", lesson.chapter)])
    });
    let with_note = |name: String| [format!("{name}-note"), name];
    let of_gomoku = of_lessons
        .chain(Theme::ALL.iter().flat_map(|it| with_note(format!("theme-{it}"))))
        .chain(OpeningRule::ALL[1..].iter().flat_map(|it| with_note(format!("opening-rule-{it}"))))
        .chain(Rule::ALL.iter().flat_map(|it| with_note(format!("gomoku-{it}"))))
        .chain(Threat::VARIANTS.iter().map(|it| format!("threat-{it}")))
        .chain(Praise::VARIANTS.iter().map(|it| format!("praise-{it}")))
        .chain(Advice::ALL.iter().map(|it| format!("advice-{it}")));
    let of_famous = kifu::famous::games().flat_map(|(name, _)| {
        let note = kifu::famous::note_of(name);
        [name.into(), format!("{name}-players"), format!("{note}-note")]
    });
    let commented = kifu::famous::COMMENTED.map(|(name, number)| format!("{name}-move{number}"));
    let of_kifu = (of_famous.chain(commented).map(|it| format!("famous-{it}")))
        .chain(kifu::Hint::VARIANTS.iter().map(|it| format!("kifu-hint-{it}")))
        .chain(kifu::KifuError::VARIANTS.iter().map(|it| format!("kifu-error-{it}")));
    let themes = gridhall_memory_problems::beginners::Theme::ALL.iter();
    let of_problems =
        themes.flat_map(|it| [format!("problems-{it}"), format!("problem-task-{it}")]);
    for name in of_gomoku.chain(of_kifu).chain(of_problems) {
        assert!(known.contains_key(name.as_str()), "{name}");
    }
    for avatar in gridhall_core::Avatar::ALL {
        assert!(known.contains_key(format!("avatar-{avatar}").as_str()), "{avatar}");
    }
    let (text, games) = (GAMES.text(Language::English), GAMES.open(&Default::default()));
    for game in GAMES.catalog.kinds() {
        let lessons = (1..=games.get(game).facts().lessons)
            .flat_map(|n| ["", "-note"].map(|end| format!("help-{game}-{n}{end}")));
        for name in lessons.chain([game.to_string(), format!("{game}-tagline")]) {
            assert!(known.contains_key(name.as_str()), "{name}");
        }
        for (name, setup) in GAMES.catalog.presets(game) {
            assert_ne!(games.get(game).setup_name(&text, &setup), text.get("custom"), "{name}");
            assert_ne!(games.get(game).setup_details(&text, &setup), "", "{name}");
        }
    }
}

#[test]
fn english_counts_agree_with_their_nouns() {
    let text = GAMES.text(Language::English);
    let misses = [1, 2].map(|count| say!(text, "count-misses", count = count));
    assert_eq!(misses, ["1 miss", "2 misses"]);
}

#[test]
fn system_locales_choose_a_language() {
    for tag in ["zh-CN", "zh_TW.UTF-8", "ZH-Hans"] {
        assert_eq!(Language::from_tag(tag), Some(Language::Chinese));
    }
    assert_eq!(Language::from_tag("en_GB"), Some(Language::English));
    assert_eq!(Language::from_tag("fr"), None);
}

#[test]
fn the_bundled_fonts_have_every_character_of_every_message() {
    let egui = egui::Context::default();
    let mut fonts = Fonts::new(TextOptions::default(), ChineseFonts::WHOLE.with_latin());
    assert!(!fonts.has_glyph(&Style::Body.font(&egui), 'ก'), "the check can fail");
    for character in GAMES.messages().flat_map(|it| it.english.chars().chain(it.chinese.chars())) {
        for style in [Style::Body, Style::Strong] {
            assert!(
                character == '\n' || fonts.has_glyph(&style.font(&egui), character),
                "{character}"
            );
        }
    }
}
