// Reads words aloud. A voice that is not on the device would send them to its maker, so none is used.

/** @param {string} language A tag such as `zh-CN`. */
function voiceFor(language) {
  const voices = "speechSynthesis" in self ? speechSynthesis.getVoices() : [];
  // Android writes `zh_CN`. Cantonese would be the wrong language.
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replaceAll("_", "-");
  const fitting = voices.filter((voice) => voice.localService && tagOf(voice).startsWith(language));
  return fitting.find((voice) => voice.default) ?? fitting[0];
}

/** @param {string} language */
export const canSpeak = (language) => voiceFor(language) !== undefined;

/**
 * @param {string} words
 * @param {string} language
 */
export function speak(words, language) {
  const voice = voiceFor(language);
  if (!voice) return;
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: language }),
  );
}

export function stopSpeaking() {
  if ("speechSynthesis" in self) speechSynthesis.cancel();
}
