import { html, nothing } from 'lit';
import { faultInName } from '../common/text.js';
import type { Language } from '../common/language.js';
import { baseWords } from './messages/index.js';

const SUGGESTIONS: Record<Language, string> = {
  en: 'Jade Rabbit,Osmanthus,Lantern,Mooncake,Pomelo,Lotus,Firefly,Persimmon,Moonbeam,Lucky Koi',
  'zh-Hans': '玉兔,桂花,小灯笼,月饼,柚子,莲蓉,萤火虫,柿子,月光,锦鲤',
  'zh-Hant': '玉兔,桂花,小燈籠,月餅,柚子,蓮蓉,螢火蟲,柿子,月光,錦鯉',
};

/** Fixed for the page's life, so that the suggestion is the same one in every language. */
const luck = Math.random();

/** A name to offer: the translation of one that was offered `earlier`, or else this page's. */
export function suggestedName(language: Language, earlier = ''): string {
  const names = SUGGESTIONS[language].split(',');
  const places = Object.values(SUGGESTIONS).map((list) => list.split(',').indexOf(earlier));
  return names[places.find((place) => place >= 0) ?? Math.floor(luck * names.length)] ?? '';
}

export const isBadName = (name: string): boolean => faultInName(name) !== undefined;

/** Says what is wrong with a name as it is typed, if anything is. */
export function nameFault(name: string, language: Language) {
  const fault = faultInName(name);
  return fault
    ? html`<p class="notice bad" role="alert">${baseWords.in(language).refusals[fault]}</p>`
    : nothing;
}
