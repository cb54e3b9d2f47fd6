import { MARK } from './names.js';
import { isHeader } from './sheet.js';
import { isNoTable, tableTitle } from './tables.js';
import { sure, unsure, type Guess, type RowRole } from './types.js';
import {
  headingOf,
  isChineseName,
  isCourtesy,
  isNameLike,
  isPlaceholder,
  isSummary,
  isTitle,
} from './vocabulary.js';

interface Line {
  mark: string;
  /** What stands before the names, or in place of them. */
  title: string;
  names: string;
  role?: Guess<RowRole>;
  afterGap: boolean;
}

/** The last character of an item in a line of them, before the next one's number or bullet. */
const ITEM_END =
  /[\s:：\p{sc=Han}](?=(?:[(（]?\d{1,3}[.．、)）]|[a-z]\)|\d\ufe0f?\u20e3|[①-⑳•●○▪■])\s?\p{L})/gu;

/** A bare number begins an item only before a name, which "2人" is not. */
const itemsIn = (line: string) =>
  line
    .replace(/\s(?=\d{1,3} ?(\p{sc=Han}+))/gu, (gap, next: string) =>
      isChineseName(next) ? '\n' : gap,
    )
    .split('\n')
    .flatMap((part) => part.replace(ITEM_END, '$&\n').split('\n'));

/** A chat may have run several items, or several tables, together on one line. */
function unrolled(line: string): string[] {
  const afterTitle = line.replace(/^\D{1,30}[:：]/, '');
  if (MARK.test(afterTitle) && !tableTitle(line)) return itemsIn(line);
  const lines: string[] = [];
  for (const sentence of line.replace(/[.;] |[;；。]/g, '$&\n').split('\n')) {
    const continues = lines.length > 0 && !tableTitle(sentence)?.rest;
    lines.push(continues ? `${lines.pop()}${sentence}` : sentence);
  }
  return lines;
}

function readLine(text: string, afterGap: boolean): Line {
  const line = { mark: '', title: '', names: '', afterGap };
  if (isSummary(text)) return { ...line, title: text, role: sure('ignore') };
  const mark = tableTitle(text) ? '' : (MARK.exec(text)?.[0] ?? '');
  const rest = text.slice(mark.length);
  line.mark = mark.trim();
  const words = rest.split(/\s+/);
  if (isPlaceholder(rest)) return { ...line, names: rest };
  if (rest && (isHeader([rest]) || words.every(headingOf) || (!mark && isNoTable(rest))))
    return { ...line, title: rest };
  if (!mark && isCourtesy(rest) && !/[:：]\D/.test(rest))
    return { ...line, title: rest, role: sure('ignore') };
  const table = tableTitle(rest);
  if (table) return { ...line, title: table.title, names: table.rest };
  const [, before = '', after = ''] = /^([^:：]{1,60}[:：])(?!\d)\s*(.*)/s.exec(rest) ?? [];
  // "Sales: Ann, Bo" has a title, and "Ann: table 2" has none.
  const isLabel =
    !after ||
    /^(to|b?cc):/i.test(before) ||
    /[,，、;]/.test(after) ||
    !isNameLike(before.slice(0, -1));
  if (before && isLabel) return { ...line, title: before, names: after };
  // "Ann (class 7B)" is no title, and neither is "Class 7B - Ann".
  const [start = '', more] = rest.replace(/[(（].*/, '').split(/ [-–—] |[,，、;]/);
  const named = (more && isNameLike(more)) || rest.split(/\s|班/, 2).some(isChineseName);
  if (!mark && isTitle(start) && !named) return { ...line, title: rest };
  if (!mark && /[!?！？]/.test(rest) && !/(?:[,，、;].*){2}/.test(rest))
    return { ...line, title: rest, role: unsure('ignore') };
  return { ...line, names: rest };
}

/** In a numbered list, the lines without a number are not its items. */
function markStrays(lines: Line[], signUp: boolean): void {
  const items = lines.filter(({ names }) => names);
  const first = lines.findIndex(({ mark }) => mark);
  if (items.filter(({ mark }) => mark).length * 2 <= items.length && !(signUp && first > 0)) return;
  lines.forEach((line, at) => {
    if (line.mark || line.title) return;
    const name = line.names
      .split(/[,，、]/)
      .every((part) => isNameLike(part) && (isChineseName(part) || !/\p{sc=Han}/u.test(part)));
    const plain =
      at < first ? signUp || !name : !name && !isChineseName(line.names.split(/\s/)[0] ?? '');
    Object.assign(line, { title: line.names, names: '', role: (plain ? sure : unsure)('ignore') });
  });
}

/** A line that stands out from a list of one name to a line may be a title in words that we do not know. */
function markOutliers(lines: Line[]): void {
  const items = lines.filter(({ names, title, mark }) => names && !title && !mark);
  const lacks = (has: (text: string) => boolean, share = 0.65) => {
    const usual = items.filter(({ names }) => has(names)).length > share * items.length;
    return ({ names }: Line) => items.length > 3 && usual && !has(names);
  };
  const anywhere = [
    lacks((text) => /[a-z] \p{L}/iu.test(text) || /\p{sc=Han}/u.test(text)),
    lacks((text) => !/^[A-Z]$/.test(text), 0.5),
  ];
  const atTop = [
    lacks((text) => text.includes(' ')),
    lacks((text) => text !== text.toUpperCase()),
    lacks((text) => isChineseName(text.split(/[\s,，、]/)[0] ?? '')),
  ];
  const alone = items.length > 3 && lines[1]?.afterGap && !lines[2]?.afterGap;
  const beginsBlock = (at: number) =>
    (at === 0 || lines[at]?.afterGap) && lines[at + 1]?.names && !lines[at + 1]?.afterGap;
  // Where one block of names has a title, so may the others.
  const titled = lines.some(({ names, role }, at) => !names && !role && beginsBlock(at));
  for (const line of items) {
    const at = lines.indexOf(line);
    const odd =
      [...anywhere, ...(at === 0 || line.afterGap ? atTop : [])].some((test) => test(line)) ||
      (at === 0 ? alone : titled && beginsBlock(at));
    if (odd && !/[,，、]/.test(line.names)) line.role = unsure('person');
  }
}

/** Doubts the lines whose meaning depends on what stands before and after them. */
function markByPlace(lines: Line[]): void {
  const nobody = lines.every(({ names }) => !names);
  let [begun, doubted] = [nobody, false];
  lines.forEach((line, at) => {
    const { mark, title, names, role } = line;
    const next = lines[at + 1];
    if (doubted && names && !mark && !title) line.role = unsure('person');
    // Titles have people under them, so several in a row, or one at the end, may be people themselves.
    if (begun && !role && !names && isTitle(title) && !tableTitle(title) && !next?.names)
      line.role = unsure('heading');
    // A number over names is no empty slot, and may be their table.
    if (/^\d+$/.test(mark) && !title && !names && next?.names && !next.mark)
      line.role = unsure('heading');
    // After the names and a "Thanks" comes the sender, and after a row of headings come other cells.
    const headings = [lines[at - 1]?.title ?? '', title].map(headingOf);
    if (title)
      doubted = begun ? isCourtesy(title) : headings.every(Boolean) && headings.includes('other');
    begun ||= names !== '';
  });
}

/** The lines of a message that are not empty, each with its title apart from its names. */
export function readLines(text: string): Line[] {
  const lines = text
    .split('\n')
    .flatMap(unrolled)
    .flatMap((line, at, all) =>
      line.trim() ? readLine(line.trim(), at > 0 && !all[at - 1]?.trim()) : [],
    );
  markStrays(lines, /^\s*#接[龙龍]/m.test(text));
  markOutliers(lines);
  markByPlace(lines);
  return lines;
}
