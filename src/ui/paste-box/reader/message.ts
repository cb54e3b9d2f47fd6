import { entriesIn, guessSplits, MARK, type Splits } from './names.js';
import { isHeader } from './sheet.js';
import { bareNumber, isNoTable, isTableTitle, tableTitle } from './tables.js';
import { sure, unsure, type Guess, type RowRole } from './types.js';
import {
  headingOf,
  isChineseName,
  isCourtesy,
  isNameLike,
  isPlaceholder,
  isRemark,
  isSummary,
  isTitle,
} from './vocabulary.js';

/** A message as a grid has these columns, and a row for each title and each person. */
export interface MessageRow {
  cells: [mark: string, name: string, table: string, remark: string];
  /** Where the message's layout says what the row is. */
  role?: Guess<RowRole>;
}

interface Line {
  mark: string;
  /** What stands before the names, or in place of them. */
  title: string;
  names: string;
  role?: Guess<RowRole>;
  afterGap: boolean;
}

/** A chat may have run several items, or several tables, together on one line. */
function unrolled(line: string): string[] {
  if (/^\d{1,3}[.、)]/.test(line)) return line.split(/\s(?=\d{1,3}[.、)]\s?\p{L})/u);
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
  if (!mark && isCourtesy(rest) && !/[:：]./.test(rest))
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
  if (!mark && isTitle(start) && !(more && isNameLike(more)) && !isChineseName(words[0] ?? ''))
    return { ...line, title: rest };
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
  const traits = [
    (text: string) => text.includes(' '),
    (text: string) => text !== text.toUpperCase(),
    (text: string) => isChineseName(text.split(/[\s,，、]/)[0] ?? ''),
  ].filter(
    (has) =>
      items.length > 3 && items.filter(({ names }) => has(names)).length > 0.65 * items.length,
  );
  const alone = items.length > 3 && lines[1]?.afterGap && !lines[2]?.afterGap;
  for (const line of items) {
    const first = line === lines[0];
    const odd = (first || line.afterGap) && traits.some((has) => !has(line.names));
    if ((odd || (first && alone)) && !/[,，、]/.test(line.names)) line.role = unsure('person');
  }
}

/** Reads a chat message or a typed list. `doubt` is a joint that could be read in two ways. */
export function readMessage(text: string, answered?: Partial<Splits>) {
  const lines = text
    .split('\n')
    .flatMap(unrolled)
    .flatMap((line, at, all) =>
      line.trim() ? readLine(line.trim(), at > 0 && !all[at - 1]?.trim()) : [],
    );
  markStrays(lines, /^\s*#接[龙龍]/m.test(text));
  markOutliers(lines);
  // Titles have people under them, so several in a row, or one at the end, may be people themselves.
  lines.forEach((line, at) => {
    const begun = lines.slice(0, at).some(({ names }) => names);
    if (
      begun &&
      !line.role &&
      !line.names &&
      isTitle(line.title) &&
      !tableTitle(line.title) &&
      !lines[at + 1]?.names
    )
      line.role = unsure('heading');
  });
  const items = lines.filter(({ names }) => names);
  const setting = {
    titled: items.every(({ title }) => title),
    single:
      items.every(({ mark, title }) => mark && !title) ||
      lines.some(({ title, names }) => !names && headingOf(title) === 'name'),
  };
  const { splits, doubt } = guessSplits(
    items.map(({ names }) => names),
    setting,
    answered,
  );

  const rows = lines.flatMap(({ mark, title, names, role }, at): MessageRow[] => {
    const entries = entriesIn(names, splits);
    const next = lines[at + 1];
    // "Table 1: Cousins", with the names under it.
    const note = title && entries.length === 1 && next?.names && !next.title;
    const people = entries.map(({ name, remarks }): MessageRow => {
      const table =
        remarks.find(isTableTitle) ??
        remarks.find((remark) => /^\d{1,2}$/.test(remark) && bareNumber(remark)) ??
        '';
      const others = remarks.filter((_, index) => index !== remarks.indexOf(table)).join(' ');
      if (name)
        return {
          cells: [title ? '' : mark, name, table, others],
          role: note ? unsure('person') : role,
        };
      // With no name beside it, what looks like a remark is a title, or else an unusual name.
      const heading = !mark && isRemark(names) && !/\d|@/.test(names);
      const guess: Guess<RowRole> = title
        ? sure('ignore')
        : heading
          ? sure('heading')
          : unsure('ignore');
      return {
        cells: [mark, names, '', ''],
        role: /[\p{L}\d]/u.test(names) ? guess : sure('ignore'),
      };
    });
    if (!title && people.length > 0) return people;
    return [
      { cells: [mark, title || names, '', ''], role: role ?? sure(title ? 'heading' : 'ignore') },
      ...people,
    ];
  });
  // One name with many numbers, as in "Otter 1, Otter 2", is many names.
  const numbered = rows.filter(({ cells: [, , number] }) => /^\d+$/.test(number));
  if (numbered.length > 2 && new Set(numbered.map(({ cells }) => cells[1])).size === 1)
    for (const row of numbered)
      row.cells = [row.cells[0], `${row.cells[1]} ${row.cells[2]}`, '', row.cells[3]];
  return { rows, doubt };
}
