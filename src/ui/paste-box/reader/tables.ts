import { readChineseNumber } from '../../../common/numerals.js';
import { fold, headingOf, isChineseName } from './vocabulary.js';

/** A table's number, or the name of one that has none. 0 is no table. */
export type Table = number | string;

const WORDS = (
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen ' +
  'sixteen seventeen eighteen nineteen twenty'
).split(' ');

const NUMBER = `[\\d０-９]{1,3}(?:[.,]0+)?|[一二两兩三四五六七八九十]{1,3}|(?:${WORDS.join('|')})\\b(?![ -](?:${WORDS.join('|')})\\b)`;
const BARE = RegExp(`^(?:t-?|no\\.? ?|#|第)?(${NUMBER})[号號]?$`);

const DECORATION = '[\\s*#=~\\-—–【[]{0,12}';
const NUMBERED = RegExp(
  `^${DECORATION}(?:(?:table|tbl\\.?|group|team|桌[号號次]?)\\s?[:：-]?\\s?(?:no\\.?|number|#)?\\s?(${NUMBER})(?![\\da-z]|[.-]\\d)` +
    `|(?:第|no\\.?)?\\s?(${NUMBER})\\s?(?:[号號]?[桌席]|[号號][台臺檯枱]|小?[组組]|(?:st|nd|rd|th) table\\b)|t(\\d{1,2})(?=\\s?[:：]))`,
  'i',
);
const NAMED = RegExp(
  `^${DECORATION}((?:[\\p{L}'’&]{1,12} ){1,3}table(?=\\s*(?:$|[:：(（*\\-–—]))|table [\\p{L}\\d-]{1,12}(?: [a-z]{1,12}(?=\\s*(?:$|[:：])))?|[\\p{L}\\d]{1,5}桌(?![号號次位]))`,
  'iu',
);
const NO_TABLE =
  /^(?:unassigned|unseated|not (?:yet )?(?:assigned|seated)|no table(?: yet)?|none|n\/a|tb[acd]|\?+|待定|待安排|未定|未安排|未分[配桌]|[无無])?$/;

function numberOf(text: string): number {
  const plain = fold(text);
  return readChineseNumber(plain) ?? (WORDS.indexOf(plain) + 1 || parseInt(plain));
}

/** The table that a text begins with, as in "Table 3: Ann" or "主桌（长辈）", and the text after it. */
export function tableTitle(
  text: string,
): { table: Table; title: string; rest: string } | undefined {
  const numbered = NUMBERED.exec(text);
  const named = numbered ? undefined : NAMED.exec(text);
  const [start] = numbered ?? named ?? [];
  if (start === undefined) return undefined;
  if (named && (headingOf(text) || text.split(' ').every(headingOf))) return undefined;
  // "王芳2桌" is a guest with her table.
  if (named && isChineseName(/^\D+(?=\d)/.exec(start)?.[0] ?? '')) return undefined;
  // A note may stand in brackets, or before a colon.
  const [note = ''] =
    /^(?:[^:：,，、]{0,30}[:：]|[\s*=~\-—–】\]]{0,12}(?:[(（][^()（）]{0,40}[)）])?)[\s*=~\-—–:：,，]*/.exec(
      text.slice(start.length),
    ) ?? [];
  const table = named?.[1] ?? numberOf(numbered?.slice(1).find(Boolean) ?? '');
  return { table, title: (start + note).trim(), rest: text.slice(start.length + note.length) };
}

/** Whether a cell says in so many words that it is a table, and says no more. */
export const isTableTitle = (cell: string): boolean => tableTitle(cell)?.rest === '';

/** The number in a cell such as "3", "3.0", "#3" or "三". */
export function bareNumber(cell: string): number | undefined {
  const number = BARE.exec(fold(cell))?.[1];
  return number === undefined ? undefined : numberOf(number);
}

export const isNoTable = (cell: string): boolean => NO_TABLE.test(fold(cell));

/** The table that a cell stands for, given that it stands for one. */
export function tableIn(cell: string): Table {
  if (isNoTable(cell)) return 0;
  const noted = /^(\d{1,3}) ?(?:[(（]|[-–—:] ?\p{L}{2}|-\d{1,2}$)/u.exec(cell)?.[1];
  return bareNumber(noted ?? cell) ?? tableTitle(cell)?.table ?? cell.replace(/[:：]$/, '');
}
