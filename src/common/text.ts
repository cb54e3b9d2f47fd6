import * as v from 'valibot';

export const MAX_NAME = 24;
/** Of an evening, a class or a party. */
export const MAX_TITLE = 40;

/** A family emoji takes 11 UTF-16 units. A longer run is marks piled on one letter. */
const UNITS_PER_CHARACTER = 11;

const segmenter = new Intl.Segmenter();

/** Whether the text has at most `max` characters, as a reader counts them. */
export const isWithin = (text: string, max: number): boolean =>
  text.length <= max ||
  (text.length <= max * UNITS_PER_CHARACTER && [...segmenter.segment(text)].length <= max);

/** Drops control characters and direction overrides, which would disturb the text around them. */
export const tidy = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/\s+/gu, ' ')
    .replace(/[\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/ {2,}/gu, ' ')
    .trim();

/** A tidy line of at most `max` characters, which ends in "…" if it was cut. Any length is quick. */
export function shorten(text: string, max: number): string {
  const start = text.slice(0, max * UNITS_PER_CHARACTER);
  const characters = Array.from(segmenter.segment(tidy(start)), ({ segment }) => segment);
  if (start === text && characters.length <= max) return characters.join('');
  return `${characters
    .slice(0, -1)
    .slice(0, max - 1)
    .join('')
    .trim()}…`;
}

/** Why a name is refused, if it is. No name at all is fine: the screens then make one up. */
export function faultInName(name: string): 'bad-name' | 'blank-name' | undefined {
  if (!isWithin(tidy(name), MAX_NAME)) return 'bad-name';
  const visible = /[^\s\p{Cc}\p{Cs}\p{Cf}\p{M}\p{DI}\u2800]/u.test(name);
  return visible || /^\s*$/.test(name) ? undefined : 'blank-name';
}

/**
 * One line of a person's text, which comes out tidy. Browsers differ in what they count as one
 * character, so what another device has accepted as `max` characters is held only to a size.
 */
export const line = (max: number) =>
  v.pipe(v.string(), v.maxLength(max * UNITS_PER_CHARACTER), v.transform(tidy));

/** Numbers the later of names that differ only in case or width, or not at all. */
export function distinct(names: readonly string[]): string[] {
  const fold = (name: string) => name.normalize('NFKC').toLowerCase();
  const given = new Set(names.map(fold));
  if (given.size === names.length) return [...names];
  const used = new Set<string>();
  return names.map((name) => {
    let shown = name;
    for (let n = 2; used.has(fold(shown)) || (shown !== name && given.has(fold(shown))); n++) {
      shown = `${name} (${n})`;
    }
    used.add(fold(shown));
    return shown;
  });
}
