import { tidy } from '../../../common/text.js';
import { isTableTitle } from './tables.js';
import { sure, unsure, type Guess, type Joint, type Split } from './types.js';
import { isAbsence, isChineseName, isNameLike, isPlaceholder, isRemark } from './vocabulary.js';

/** A name, with what was written beside it. Either may be empty. */
export interface Entry {
  name: string;
  remarks: string[];
}

export type Splits = Record<Joint, Split>;

/** A list's number or bullet, a reply's quoting mark, or a chat's time stamp. */
export const MARK =
  /^\s*(?:\[[\d/.,:\s-]{8,30}(?:[AP]M)?\]|>+|[(（#]?[\d０-９]{1,4}(?:[.)）．、:：](?!\d)|\s+[-–]\s|-(?=\p{L})|(?=\s|$|(?![年月日点點])\p{sc=Han}))|[a-z]\)|[一二三四五六七八九十]{1,3}、|[①-⑳]|\d\ufe0f?\u20e3|[-*–](?: \[[ x]\])?(?=\s|$)|[•·●○▪■◦☐☑✅✔✓])\s*/u;

/** In the order in which a text is taken apart. */
const JOINTS: Record<Joint, RegExp> = {
  comma: /\s*,(?!\s*(?:jr|sr|ii|iii|iv|ph\.?d|md|esq)\b)\s*(?:(?:and|&) )?/i,
  and: / (?:and|&|\+) | ?\/ ?/i,
  dash: / [-–—] |\s*[:：]\s*/,
  space: / /,
  words: / /,
};

/** Stands for a space or a comma that is known to be inside a name, while a text is taken apart. */
const [SPACE, COMMA] = ['\ue000', '\ue001'];
const restore = (text: string) =>
  tidy(text.replaceAll(SPACE, ' ').replaceAll(COMMA, ',').replaceAll(',', ', '));

/** No name with its remarks is longer. */
const MAX_ENTRY = 200;

const HAN = /\p{sc=Han}/u;
const isAside = (text: string) => isRemark(text) || isTableTitle(text) || isAbsence(text);

/** The parts of a text between the separators that are never inside a name. */
export function segmentsOf(text: string): string[] {
  return (
    text
      .replace(/["“]([^"“”]{1,60})["”](?=\s*(?:$|[<,;]))/g, (_, name: string) =>
        name.replace(/, */g, COMMA),
      )
      .replace(/[(（][^()（）]{1,60}[)）]/g, (note) =>
        note.replace(/[,，、;；] ?/g, COMMA).replace(/\s/g, SPACE),
      )
      // Two-character names are padded to line up with those of three.
      .replace(/\p{sc=Han}+(?:[^\S\n]+\p{sc=Han}+)+/gu, joinPadded)
      .replace(/>\s*,/g, '>;')
      .replace(/、(\p{sc=Han}{2,3})[和与與及](\p{sc=Han}{2,3})(?=$|[。，,])/u, '、$1、$2')
      .replace(/(\p{sc=Han}[)）]?)\s*[,，/]|[,，]\s*(?=\p{sc=Han})/gu, '$1;')
      .replaceAll('，', ',')
      .replaceAll('**', '')
      .replace(/(\p{L}{3})[.!]$/u, '$1')
      .replace(/[.…·_]{3,}|…+| ?(?:[-=]+>|→) ?| = /g, ' - ')
      .replace(/(\p{sc=Han}{2})等(?:\d*[人位]|$)/u, '$1')
      .split(/[、;；|\n。]|(?:^|\s)@/)
      .flatMap((part) => {
        const spaced = part.trim().split(/\s{2,}|\u3000/);
        return HAN.test(part) ||
          spaced.every((name) => /\w \w/.test(name) && !/^-|[-,]$/.test(name))
          ? spaced
          : part;
      })
      .map((part) =>
        part.replace(MARK, (mark) => (/\p{L}/u.test(part) && !isAside(part) ? '' : mark)),
      )
      .map((part) => part.replace(/\s+/g, ' ').replace(/^ ?(?:and |& |[还還]有|以及)?|[ ,]+$/g, ''))
      .filter(Boolean)
  );
}

function joinPadded(words: string): string {
  const parts = words.split(/(\s+)/);
  for (let at = 0; at + 2 < parts.length; at += 2) {
    if (parts[at]?.length !== 1 || parts[at + 2]?.length !== 1) continue;
    parts[at + 1] = SPACE;
    at += 2;
  }
  return parts.join('');
}

/** Takes off what is plainly no part of a name: an address, a note in brackets, a number at the end. */
function withoutRemarks(text: string): Entry {
  const remarks: string[] = [];
  if (text.length > MAX_ENTRY || isPlaceholder(text)) return { name: text, remarks };
  const take = (remark: string) => (
    remarks.push(restore(remark).replace(/^[-–—:： (（<]+|[)）>]$/g, '')),
    ''
  );
  if (isAside(restore(text)) && !/[ (（-]/.test(text))
    return { name: '', remarks: [restore(text)] };
  const name = text
    .replace(/ ?<[^<>]{1,80}@[^<>]{1,80}>| \S{1,64}@\S+\.\S+/g, take)
    .replace(/^[a-z]{0,3}\d{3,}(?: (?=\p{L})|(?=\p{sc=Han}))| ?[✅✔✓☑*]\ufe0f?$/giu, take)
    // A letter or two in brackets tells namesakes apart.
    .replace(/ ?[(（][^()（）]{1,60}[)）]$/, (note) =>
      /^ ?.[\p{L}.]{1,2}.$/u.test(note) && !isAside(note.trim().slice(1, -1)) ? note : take(note),
    )
    .replace(
      /(?: [-–—]|[:：])? (?:table \w+|\+?\d[\d ().-]*|\d{5,} .*|[xt]\d{1,2})$| ?[+＋] ?[\d１-９].{0,4}$/i,
      (end, at: number, all: string) => (isAside(all) ? end : take(end)),
    )
    .replace(/^(\p{sc=Han}{2,4})(\d.*)/u, (all, start: string, end: string) =>
      isChineseName(start) ? start + take(end) : all,
    )
    .replace(
      /^([\p{sc=Han}\d()（）]{2,7}[部班])(\p{sc=Han}{2,3})$/u,
      (all, start: string, end: string) => (isChineseName(end) ? take(start) + end : all),
    );
  return { name, remarks };
}

function partsOf(text: string, joint: Joint): string[] {
  // The colon in a time of day joins nothing.
  if (joint === 'dash' && /^[^:：]*\d[:：]\d\d/.test(text) && !/[-–—]/.test(text)) return [text];
  if (!HAN.test(text)) return joint === 'space' ? [text] : text.split(JOINTS[joint]);
  if (joint === 'words') return [text];
  if (joint === 'dash')
    return text.split(
      /\s*[-–—:：]+\s*(?=\p{sc=Han}|\d{1,2}(?:$|[号號桌]))|[+＋](?=\p{sc=Han})| [-–—] |[:：]/u,
    );
  if (joint !== 'space') return text.split(JOINTS[joint]);
  return text.replace(/([a-z.]) (?=[a-z])/gi, `$1${SPACE}`).split(' ');
}

/** The people in one line or cell. `onJoint` hears of each joint that has a name on both sides. */
export function entriesIn(
  text: string,
  splits: Splits,
  onJoint?: (joint: Joint, parts: string[], text: string) => void,
): Entry[] {
  function takeApart(segment: string, [joint, ...later]: Joint[]): Entry[] {
    const alone = () => (joint ? takeApart(segment, later) : [withoutRemarks(segment)]);
    const parts = joint ? partsOf(segment, joint).filter(Boolean) : [];
    if (!joint || parts.length < 2) return alone();
    const named = parts
      .map((part) => restore(withoutRemarks(part).name))
      .filter((name) => name && !isAside(name));
    if (named.length > 1) onJoint?.(joint, named, restore(segment));
    const entries = () => parts.flatMap((part) => takeApart(part, later));
    // A family name may be a word such as Sales, so words are not searched for remarks.
    if (splits[joint] === 'one' && (named.length > 1 || joint === 'words')) return alone();
    if (named.length < 2 || splits[joint] === 'several') return entries();
    const all = entries();
    const first =
      all.find(({ name }) => isChineseName(name)) ?? all.find(({ name }) => name && !isAside(name));
    return all.map((entry) => (entry === first ? entry : asRemark(entry)));
  }

  const entries: Entry[] = [];
  for (const found of segmentsOf(text).flatMap((part) =>
    takeApart(part, Object.keys(JOINTS) as Joint[]),
  )) {
    const entry = isAside(restore(found.name))
      ? asRemark(found)
      : { ...found, name: restore(found.name) };
    const last = entries.at(-1);
    if (!last || (last.name && entry.name)) entries.push(entry);
    else
      entries[entries.length - 1] = {
        name: last.name || entry.name,
        remarks: [...last.remarks, ...entry.remarks],
      };
  }
  return entries;
}

const asRemark = ({ name, remarks }: Entry): Entry => ({
  name: '',
  remarks: [restore(name), ...remarks].filter(Boolean),
});

/** What is known of the texts that hold the names. */
export interface Setting {
  /** Each is meant for one person: an item of a numbered list, or a cell under "Name". */
  single: boolean;
  /** Each follows a title on its line, as in "Table 1: Ann, Bo". */
  titled: boolean;
}

type Found = { parts: string[]; text: string }[];
const words = (text: string) => text.split(' ').length;

const GUESSES: Record<
  Joint,
  (found: Found, texts: readonly string[], setting: Setting) => Guess<Split>
> = {
  comma(found, texts, { single, titled }) {
    const pairs = found
      .filter(({ parts }) => parts.length === 2)
      .map(({ parts }) => parts as [string, string]);
    if (pairs.length < found.length)
      return (single || (!titled && pairs.length * 2 > found.length) ? unsure : sure)('several');
    if (pairs.every((pair) => pair.every((part) => words(part) > 1)))
      return (single ? unsure : sure)('several');
    if (texts.some((text) => text.includes(';'))) return sure('one');
    // Nobody pastes a list of one.
    if (titled || texts.length === 1 || found.some(({ text }) => / (and|&) /.test(text)))
      return (single ? unsure : sure)('several');
    const families = pairs.map(([family]) => family);
    if (families.filter((family) => words(family) > 1).length * 2 > pairs.length)
      return unsure('remark');
    const sorted =
      families.length > 3 &&
      families.every((name, at) => name.localeCompare(families[at - 1] ?? '') >= 0);
    const everyone = pairs.length * 2 > texts.length;
    return (
      everyone && (single || sorted || new Set(families).size < families.length) ? sure : unsure
    )('one');
  },
  // "Ann and Bo Lee" are two people, of whom one has lost a family name.
  and: (found, texts, { titled }) =>
    ((titled || texts.length === 1) && found.every(({ text }) => !/^mrs?\b|\//i.test(text))
      ? sure
      : unsure)('several'),
  dash: (found) =>
    (found.every(
      ({ parts: [first = '', ...rest] }) =>
        isNameLike(first) && !rest.some((part) => isNameLike(part) && !/^[a-z]/.test(part)),
    )
      ? sure
      : unsure)('remark'),
  space(found, _, { single }) {
    if (found.every(({ parts }) => parts.every(isChineseName)))
      return (single ? unsure : sure)('several');
    const remarked = found.every(
      ({ parts }) =>
        parts.filter(isNameLike).length === 1 ||
        (single && parts.filter(isChineseName).length === 1),
    );
    if (remarked) return sure('remark');
    return unsure(found.some(({ parts }) => parts.length > 2) ? 'several' : 'remark');
  },
  words(found, texts) {
    const long = found.filter(({ parts }) => parts.length > (found.length > 1 ? 3 : 2));
    return long.length * 2 > Math.max(found.length, texts.length) ? unsure('several') : sure('one');
  },
};

/** How each joint is to be read throughout a list, and the first of which that is not certain. */
export function guessSplits(
  texts: readonly string[],
  setting: Setting,
  answered: Partial<Splits> = {},
) {
  const splits: Splits = { comma: 'one', and: 'one', dash: 'one', space: 'one', words: 'one' };
  let doubt: { joint: Joint; about: string[] } | undefined;
  for (const joint of Object.keys(JOINTS) as Joint[]) {
    const found: Found = [];
    for (const text of texts)
      entriesIn(text, splits, (at, parts, text) => at === joint && found.push({ parts, text }));
    if (found.length === 0) continue;
    const guess = GUESSES[joint](found, texts, setting);
    splits[joint] = answered[joint] ?? guess.value;
    if (!guess.sure && !answered[joint]) doubt ??= { joint, about: found.map(({ text }) => text) };
  }
  return { splits, doubt };
}
