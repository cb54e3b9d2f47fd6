import type { Language } from '../../common/language.js';

/** The voices that read each language, the best first. Cantonese is for whoever has no other. */
const VOICES: Record<Language, readonly string[]> = {
  en: ['en'],
  'zh-Hans': ['zh-CN', 'zh-TW', 'zh'],
  'zh-Hant': ['zh-TW', 'zh-CN', 'zh'],
};

/** One of the device's own voices if there is one, as another sends the players' names to a server. */
function voiceFor(language: Language): SpeechSynthesisVoice | undefined {
  const own = speechSynthesis.getVoices().filter(({ localService }) => localService);
  return VOICES[language].flatMap((tag) =>
    own.filter(({ lang }) => lang.replace('_', '-').startsWith(tag)),
  )[0];
}

export const canSpeak = (): boolean => 'speechSynthesis' in globalThis;

/** A call may wait for the one before it. Any more would trail the dice, and so make way. */
export function speak(lines: readonly string[], language: Language): void {
  if (!canSpeak() || lines.length === 0) return;
  if (speechSynthesis.pending) speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(lines.join('. '));
  utterance.lang = VOICES[language][0] ?? language;
  utterance.voice = voiceFor(language) ?? null;
  speechSynthesis.speak(utterance);
}
