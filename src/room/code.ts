export const MIN_CODE = 2;
export const MAX_CODE = 40;

/** Thirty-two signs with no 0, O, 1 or I, so that a code can be read out and typed. */
const ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
/** One sign of a code that Dicebowl made, as a pattern. */
export const SIGN = `[${ALPHABET}]`;

/** Twelve signs, or 60 bits, in groups of four. */
export function codeFrom(bytes: Uint8Array): string {
  const signs = Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length));
  return [0, 4, 8].map((at) => signs.slice(at, at + 4).join('')).join('-');
}

export const newCode = (): string => codeFrom(crypto.getRandomValues(new Uint8Array(12)));

/** The form in which codes are compared: case, width, spaces and dashes do not count. */
export const normaliseCode = (code: string): string =>
  code
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize('NFKC');

export type CodeReading =
  | { ok: true; code: string; invited: boolean }
  | { ok: false; fault: 'too-short' | 'too-long' | 'no-code-in-link' };

/** One of `newCode`'s, where what follows cannot be more of it. */
const MADE_CODE = new RegExp(`^${SIGN}{4}(-${SIGN}{4}){2}(?![\\w-])`);

/** Chinese punctuation, which has no space after it: as written, and as a browser escapes it. */
const STOPS = Array.from('。，！？；：（）」…～');
const STOP = new RegExp([...STOPS, ...STOPS.map(encodeURIComponent)].join('|'), 'g');

const escapeSign = (sign: string) => `%${sign.charCodeAt(0).toString(16)}`;

/** A code as it stands in a link, written so that no part of it is taken for the sentence's. */
export const linkCode = (code: string): string =>
  encodeURIComponent(code)
    .replace(/[!'()*.~_]/g, escapeSign)
    .replace(STOP, (stop) => stop.toLowerCase())
    .replace(MADE_CODE, (made) => (made === code ? made : made.replace('-', escapeSign)));

/** The shapes that an invitation may have, Dicebowl's own first. An embed may give it the others. */
const OWN_LINK = /(?:#|%23)\/room\/([^\s?&#/]*)/i;
const OTHER_LINKS = /(?:\/room\/|[?&#](?:room|code)=)([^\s?&#/]+)/i;

/** The code in its part of a link, without whatever of the sentence ran on after it. */
export function readLinkedCode(part: string): string {
  const [found = ''] = part.split(/[\s&#]/);
  const [clause = ''] = found.split(STOP);
  // A bracket that the code itself opened is its own.
  const tail = clause.includes('(') ? /[!,.:;'"\]>]+$/ : /[!,.:;'"\]>)]+$/;
  return decode(MADE_CODE.exec(found)?.[0] ?? clause.replace(tail, ''));
}

/** Tidies a code, and checks its length. */
export function checkCode(text: string): CodeReading {
  const code = text
    .normalize('NFKC')
    .replace(/\p{Cs}/gu, '')
    .trim();
  const length = Array.from(normaliseCode(code)).length;
  if (length < MIN_CODE) return { ok: false, fault: 'too-short' };
  if (length > MAX_CODE) return { ok: false, fault: 'too-long' };
  // Whoever types a made code has read it off someone's screen, and must not take their room.
  const upper = code.toUpperCase();
  return { ok: true, code, invited: MADE_CODE.exec(upper)?.[0] === upper };
}

/** Reads what was typed or pasted: a code, a link, or a chat message with a link in it. */
export function readCode(input: string): CodeReading {
  if (!/https?:\/\//i.test(input) && !OWN_LINK.test(input)) return checkCode(input);
  const found = readLinkedCode((OWN_LINK.exec(input) ?? OTHER_LINKS.exec(input))?.[1] ?? '');
  if (!found) return { ok: false, fault: 'no-code-in-link' };
  const reading = checkCode(found);
  return reading.ok ? { ...reading, invited: true } : reading;
}

export function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
