import { readLines } from './lines.js';
import { entriesIn, guessSplits, type Splits } from './names.js';
import { bareNumber, isTableTitle, tableIn } from './tables.js';
import { sure, unsure, type Guess, type RowRole } from './types.js';
import { headingOf, isRemark } from './vocabulary.js';

/** A message as a grid has these columns, and a row for each title and each person. */
export interface MessageRow {
  cells: [mark: string, name: string, table: string, remark: string];
  /** Where the message's layout says what the row is. */
  role?: Guess<RowRole>;
}

/** The remark that gives a table: one that says so, or else a small number. */
const tableAmong = (remarks: readonly string[] = []) =>
  remarks.find(isTableTitle) ??
  remarks.find((remark) => /^(?:t-?|#)?\d{1,2}$/i.test(remark) && bareNumber(remark));

/** Reads a chat message or a typed list. `doubt` is a joint that could be read in two ways. */
export function readMessage(text: string, answered?: Partial<Splits>) {
  const lines = readLines(text);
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
    // "Ann, Bo - Table 1" seats them both.
    const shared = entries.slice(0, -1).some(({ remarks }) => tableAmong(remarks))
      ? undefined
      : entries.at(-1)?.remarks.find(isTableTitle);
    const people = entries.map(({ name, remarks }): MessageRow => {
      const table = tableAmong(remarks) ?? (shared ? String(tableIn(shared)) : '');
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
