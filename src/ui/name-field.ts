import { html, nothing } from 'lit';
import { distinct, faultInName, tidy } from '../common/text.js';
import { LANGUAGES, type Language } from '../common/language.js';
import { baseMessages } from './messages/index.js';

/** Fixed for the page's life, so that the suggestion is the same one in every language. */
const luck = Math.random();

/** A name to offer: the translation of one that was offered `earlier`, or else this page's. */
export function suggestedName(language: Language, earlier = ''): string {
  const names = baseMessages.in(language).suggestedNames;
  const places = LANGUAGES.map((other) => baseMessages.in(other).suggestedNames.indexOf(earlier));
  return names[places.find((place) => place >= 0) ?? Math.floor(luck * names.length)] ?? '';
}

export const isBadName = (name: string): boolean => faultInName(name) !== undefined;

/** Says what is wrong with a name as it is typed, if anything is. */
export function nameFault(name: string, language: Language) {
  const fault = faultInName(name);
  return fault
    ? html`<p class="notice bad" role="alert">${baseMessages.in(language).refusals[fault]}</p>`
    : nothing;
}

/** Why a name will not do for someone who joins these others, if it will not. */
export function newNameFault(
  name: string,
  others: readonly { name: string }[],
  language: Language,
) {
  const messages = baseMessages.in(language);
  const fault = tidy(name) ? faultInName(name) : 'blank-name';
  if (fault) return messages.refusals[fault];
  const shown = distinct([...others.map((other) => other.name), tidy(name)]).at(-1);
  return shown === tidy(name) ? undefined : messages.nameTaken(tidy(name));
}
