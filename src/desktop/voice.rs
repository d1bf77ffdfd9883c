//! Reads words aloud through the system's own program, so that none of its libraries is needed to start.

use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Once, OnceLock};

use gridhall_text::Language;

/// The words and the voice reach it as variables, so they are never read as commands.
const WINDOWS: &str = "Add-Type -AssemblyName System.Speech; \
    $speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    if ($env:GRIDHALL_VOICE) { $speaker.SelectVoice($env:GRIDHALL_VOICE); $speaker.Speak($env:GRIDHALL_WORDS) } \
    else { $speaker.GetInstalledVoices() | Where-Object Enabled | \
    ForEach-Object { $_.VoiceInfo.Name + ' ' + $_.VoiceInfo.Culture.Name } }";

#[derive(Debug, PartialEq, Eq)]
struct Voice {
    name: String,
    language: Language,
}

pub struct Voices {
    asked: Once,
    known: Arc<OnceLock<Vec<Voice>>>,
    speaking: Option<Child>,
}

impl Voices {
    pub fn new() -> Self {
        Self { asked: Once::new(), known: Arc::default(), speaking: None }
    }

    pub fn has(&self, language: Language) -> bool {
        self.asked.call_once(|| {
            let known = Arc::clone(&self.known);
            std::thread::spawn(move || {
                let listing = command(None).output().map(|it| it.stdout).unwrap_or_default();
                known.get_or_init(|| voices_in(&String::from_utf8_lossy(&listing)));
            });
        });
        self.find(language).is_some()
    }

    fn find(&self, language: Language) -> Option<&Voice> {
        self.known.get()?.iter().find(|voice| voice.language == language)
    }

    pub fn speak(&mut self, speech: Option<(String, Language)>) {
        if let Some(mut speaking) = self.speaking.take() {
            let _ = speaking.kill().and_then(|()| speaking.wait());
        }
        let start = |(words, language): (String, _)| {
            command(Some((self.find(language)?, &words))).spawn().ok()
        };
        self.speaking = speech.and_then(start);
    }
}

impl Drop for Voices {
    fn drop(&mut self) {
        self.speak(None);
    }
}

/// With nothing to say, it lists the voices.
fn command(speech: Option<(&Voice, &str)>) -> Command {
    let (program, arguments): (_, &[&str]) = match speech {
        _ if cfg!(windows) => {
            ("powershell", &["-NoProfile", "-NonInteractive", "-Command", WINDOWS])
        }
        None if cfg!(target_os = "macos") => ("say", &["-v", "?"]),
        Some((voice, words)) if cfg!(target_os = "macos") => {
            ("say", &["-v", &voice.name, "--", words])
        }
        None => ("espeak-ng", &["--voices"]),
        Some((Voice { language: Language::Chinese, .. }, words)) => {
            ("espeak-ng", &["-v", "cmn", "--", words])
        }
        Some((_, words)) => ("espeak-ng", &["-v", "en", "--", words]),
    };
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::null()).stderr(Stdio::null());
    if let Some((voice, words)) = speech {
        command.env("GRIDHALL_VOICE", &voice.name).env("GRIDHALL_WORDS", words);
    }
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}

/// Each program gives a voice a line, on which its language follows its name or number.
fn voices_in(listing: &str) -> Vec<Voice> {
    let language_of = |word: &str| match word.to_ascii_lowercase().replace('_', "-").as_str() {
        "en-us" | "en-gb" => Some(Language::English),
        "zh-cn" | "cmn" => Some(Language::Chinese),
        _ => None,
    };
    let voice = |line: &str| {
        let words: Vec<_> = line.split_whitespace().collect();
        let (place, language) =
            words.iter().enumerate().find_map(|(at, word)| Some((at, language_of(word)?)))?;
        Some(Voice { name: words[..place].join(" "), language })
    };
    let mut voices: Vec<_> = listing.lines().filter_map(voice).collect();
    // A Mac lists its joke voices among the others, by the alphabet.
    voices.sort_by_key(|voice| {
        !["Samantha", "Daniel", "Ting"].iter().any(|it| voice.name.starts_with(it))
    });
    voices
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_systems_listing_gives_its_english_and_mandarin_voices() {
        let listing = "Bad News    en_US    # Hello!\nSinji    zh_HK    # 你好\nTingting    zh_CN    # 你好\n\
            Microsoft Huihui Desktop zh-CN\r\n 5  cmn    --/M    Chinese_(Mandarin)    sit/cmn\n 5  de    --/M    German";
        let voices: Vec<_> = voices_in(listing)
            .iter()
            .map(|it| format!("{} {}", it.name, it.language.tag()))
            .collect();
        assert_eq!(
            voices,
            ["Tingting zh-CN", "Bad News en", "Microsoft Huihui Desktop zh-CN", "5 zh-CN"]
        );
    }
}
