import { faultInName } from '../../../common/text.js';
import { messageLayout, sheetLayout, type Layout } from './layout.js';
import { blocksOf, peopleIn, textAt, type Person } from './people.js';
import { isAbsent, namesAbsent } from './rows.js';
import { readSheet } from './sheet.js';
import { tableIn } from './tables.js';
import type { Answers, ColumnRole, Grid, PastedName, Question, RowRole } from './types.js';
import { headingOf, isChineseName, isNameLike, isSummary } from './vocabulary.js';

/** Room for 30 tables of 30, in an export with many more columns than are read. */
export const LIMITS = {
  characters: 200_000,
  lines: 2000,
  columns: 100,
  wordLength: 500,
  sheetWords: 40_000,
  /** Every word of a message is looked at, and only a sheet's names are. */
  messageWords: 6000,
};

export type ListFault = 'too-long' | 'long-word' | 'quotes';

/** A list as it stands with the answers so far. `people` is a guess while there is a `question`. */
export interface Reading {
  grid: Grid;
  columns: ColumnRole[];
  rows: RowRole[];
  people: PastedName[];
  question?: Question;
}

const wordsIn = (text: string) => text.split(/[\s,;|，、；]+/);

/** Normalising a word takes time with the square of its accents, so this comes before all else. */
function faultInSize(text: string): ListFault | undefined {
  if (text.length > LIMITS.characters) return 'too-long';
  const words = wordsIn(text);
  if (words.some(({ length }) => length > LIMITS.wordLength)) return 'long-word';
  const lines = text.split(/[\r\n]+/).filter((line) => /[^\s,;]/.test(line));
  return words.length > LIMITS.sheetWords || lines.length > LIMITS.lines ? 'too-long' : undefined;
}

type Doubt = 'rows' | 'absent' | 'nameless';

/** Each row's role, and why it is in doubt if it is. */
function settleRows({ grid, header, columns, rows, namesIn }: Layout, answers: Answers) {
  const blocks = blocksOf(columns.map(({ value }) => value));
  const headings = header.map(headingOf);
  const headed = blocks.some(({ name }) => headings[name]);
  // A title such as "Not coming" speaks for everyone under it, as far as the next title.
  let away = false;
  return grid.map((row, at): { role: RowRole; doubt?: Doubt; about?: string } => {
    const [given, known] = [answers.rows?.[at], rows[at]];
    const names = blocks.flatMap((block) => namesIn(textAt(row, block), block));
    if (namesAbsent(row, names)) away = true;
    else if ((given ?? known?.value) === 'heading') away = false;
    const about = (names.length > 0 ? names : row).filter(Boolean).join(' ');
    // Nobody is taken for a heading, or for a footnote, without a question.
    const hidden =
      known &&
      known.value !== 'person' &&
      names.some(isChineseName) &&
      !isSummary(row.find(Boolean) ?? '');
    if (given || (known?.sure && !hidden)) return { role: given ?? known?.value ?? 'ignore' };
    if (known) return { role: known.value, doubt: 'rows', about };
    if (names.length === 0) {
      const stray =
        row.some((cell, column) => cell && !headings[column] && isNameLike(cell)) ||
        row.some(isChineseName);
      return { role: 'ignore', doubt: stray ? 'nameless' : undefined, about };
    }
    if (names.every((name) => isSummary(name) || !/[\p{L}\p{N}\p{So}]/u.test(name)))
      return { role: 'ignore' };
    if (away || isAbsent(row, headings)) return { role: 'ignore', doubt: 'absent', about };
    // Under a heading, a name that is too long is still a name, and is refused as such.
    const odd = names.filter((name) => !isNameLike(name) || (!headed && faultInName(name)));
    return odd.length > 0
      ? { role: 'person', doubt: 'rows', about: odd.join(' ') }
      : { role: 'person' };
  });
}

/** A merged cell has its table once, at the top, and the tables come in order. */
function looksMerged({ grid, columns }: Layout, rows: RowRole[]): boolean {
  return blocksOf(columns.map(({ value }) => value)).every(({ name, table }) => {
    if (table === undefined) return true;
    const cells = grid.filter((_, at) => rows[at] === 'person').map((row) => row[table] ?? '');
    const tables = cells.filter(Boolean).map(tableIn);
    const spaced = tables.length > 1 && cells.every((cell, at) => !cell || cells[at + 1] === '');
    const numbers = tables.filter((each) => typeof each === 'number');
    const inOrder = numbers.every((number, at) => number > (numbers[at - 1] ?? 0));
    return cells[0] && inOrder && (table < name || spaced);
  });
}

/** The lowest free numbers, for the tables that have only a name. */
function numberTables(people: Person[]): Map<string, number> {
  const taken = new Set(people.map(({ table }) => table));
  const numbers = new Map<string, number>();
  let next = 1;
  for (const table of [...taken].filter((each) => typeof each === 'string')) {
    while (taken.has(next)) next++;
    numbers.set(table, next++);
  }
  return numbers;
}

/**
 * Reads a list of people as it was pasted: a message, or a spreadsheet's cells. Whatever could be
 * read in two ways becomes a question, one at a time. Without `tables`, none is asked about them.
 */
export function readList(
  pasted: string,
  answers: Answers = {},
  tables = true,
): Reading | ListFault {
  const fault = faultInSize(pasted);
  if (fault) return fault;
  const text = pasted
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[\ufeff\u200b\u200e\u200f]/g, '')
    .replace(/ {9,}/g, '  ');
  const sheet = readSheet(text);
  if (sheet === 'quotes') return sheet;
  const tooLong = sheet
    ? (sheet[0]?.length ?? 0) > LIMITS.columns
    : wordsIn(text).length > LIMITS.messageWords;
  if (tooLong) return 'too-long';
  const layout = sheet ? sheetLayout(sheet, answers) : messageLayout(text, answers);
  const { grid } = layout;

  const settled = settleRows(layout, answers);
  const rows = settled.map(({ role }) => role);
  const columns = layout.columns.map(({ value }) => value);
  const merged = looksMerged(layout, rows);
  const found = peopleIn(
    grid,
    { columns, rows },
    layout.namesIn,
    answers.blanks ? answers.blanks === 'above' : merged,
  );
  const numbers = numberTables(found);

  function ask(): Question | undefined {
    const cellsIn = (column: number) =>
      grid.flatMap((row, at) => (rows[at] === 'person' && row[column]) || []);
    const column = layout.columns.findIndex(
      ({ sure }, at) => !sure && (tables || cellsIn(at).some(isNameLike)),
    );
    if (column >= 0) return { kind: 'column', column, about: cellsIn(column) };
    if (layout.doubt) return { kind: 'split', ...layout.doubt };
    for (const kind of ['absent', 'nameless', 'rows'] as const) {
      const doubted = settled.flatMap(({ doubt }, at) => (doubt === kind ? at : []));
      if (doubted.length > 0)
        return { kind, rows: doubted, about: doubted.map((at) => settled[at]?.about ?? '') };
    }
    if (!tables) return undefined;
    const blanks = found.filter(({ blank }) => blank).map(({ name }) => name);
    if (blanks.length > 0 && !merged && !answers.blanks) return { kind: 'blanks', about: blanks };
    if (numbers.size > 0 && !answers.named)
      return { kind: 'named', about: [...numbers.keys()], numbers: [...numbers.values()] };
    return undefined;
  }

  const people = found.map(({ name, table }) => {
    const number =
      typeof table === 'number' ? table : answers.named !== 'none' && numbers.get(table);
    return tables && number ? { name, table: number } : { name };
  });
  return { grid, columns, rows, people, question: ask() };
}
