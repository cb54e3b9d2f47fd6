import { tidy } from '../../../common/text.js';
import { guessColumns, guessNumbers } from './columns.js';
import { readMessage } from './message.js';
import { entriesIn, guessSplits } from './names.js';
import { blocksOf, textAt, type Block } from './people.js';
import { guessFrame, namesGroups, namesTables } from './rows.js';
import { columnsOf, compact } from './sheet.js';
import { isTableTitle } from './tables.js';
import {
  sure,
  unsure,
  type Answers,
  type ColumnRole,
  type Grid,
  type Guess,
  type Joint,
  type RowRole,
} from './types.js';
import { headingOf } from './vocabulary.js';

/** A paste as a grid, with all that its layout tells. A row with no role goes by the names in it. */
export interface Layout {
  grid: Grid;
  header: readonly string[];
  columns: Guess<ColumnRole>[];
  rows: (Guess<RowRole> | undefined)[];
  namesIn: (text: string, block: Block) => string[];
  /** A joint that could be read in two ways, with the texts that have it. */
  doubt?: { joint: Joint; about: string[] };
}

const answered = <Role>(guesses: Guess<Role>[], answers: Record<number, Role> = {}) =>
  guesses.map((guess, at) => (answers[at] === undefined ? guess : sure(answers[at])));

export function sheetLayout(grid: Grid, answers: Answers): Layout {
  const { header, roles: rows } = guessFrame(grid);
  const body = grid.filter(
    (_, at) => (answers.rows?.[at] ?? rows[at]?.value ?? 'person') === 'person',
  );
  const headings = (test: typeof namesTables) =>
    grid.some((row, at) => rows[at]?.value === 'heading' && test(row, grid[at + 1]));
  const titles = {
    tables: headings(namesTables),
    overEach: headings(
      (row, below) =>
        row.filter(Boolean).length > 1 &&
        row !== header &&
        (namesTables(row, below) || namesGroups(row)),
    ),
  };
  const guessed = guessColumns(header, body.length > 0 ? body : [header.map(() => '')], titles);
  const columns = answered(guessed, answers.columns);

  const blocks = blocksOf(columns.map(({ value }) => value)).filter(
    ({ last }) => last === undefined,
  );
  const texts = blocks.flatMap((block) => body.map((row) => textAt(row, block))).filter(Boolean);
  const [{ name = 0, table = -1 } = {}] = blocks;
  const tables = body.map((row) => row[table]).filter(Boolean);
  const rowEach = tables.length === body.length && new Set(tables).size === tables.length;
  const heading = headingOf(header[name] ?? '');
  const setting = {
    single: !rowEach || (heading === 'name' && table > name),
    titled: rowEach && heading === 'names',
  };
  const { splits, doubt } = guessSplits(texts, setting, answers.splits);
  const namesIn = (text: string, { last }: Block) => {
    // In a cell of its own, a small number after a name is part of it.
    const whole = last !== undefined || /^[\p{L} ]+ \d{1,3}$/u.test(text);
    const names = whole ? [] : entriesIn(text, splits).map(({ name }) => name);
    return (names.some(Boolean) ? names : [tidy(text)]).filter(Boolean);
  };
  return { grid, header, columns, rows, namesIn, doubt };
}

export function messageLayout(text: string, answers: Answers): Layout {
  const { rows, doubt } = readMessage(text, answers.splits);
  const all = rows.map(({ cells }) => cells);
  const people = rows
    .filter(({ role }) => (role?.value ?? 'person') === 'person')
    .map(({ cells }) => cells);
  const [marks = [], , tables = []] = columnsOf(people).map((cells) => cells.filter(Boolean));
  const titled = all.some(([, title]) => isTableTitle(title));
  // A number that several people share, as in "1. Ann, Bo", may be their table.
  const numbers = marks.filter((mark) => /\d/.test(mark));
  const shared =
    !titled && tables.length === 0 && numbers.length - new Set(numbers).size > numbers.length / 4;
  const after = guessNumbers(tables, false) ?? sure('ignore');
  const spelt = tables.some(isTableTitle);
  const guesses: Guess<ColumnRole>[] = [
    shared ? unsure('table') : sure('ignore'),
    sure('name'),
    // In a sign-up, a number after a name may be how many are coming.
    spelt
      ? sure('table')
      : titled
        ? sure('ignore')
        : marks.length > 0 && tables.length > 0
          ? unsure('ignore')
          : after,
    sure('ignore'),
  ];
  const used = guesses.filter((_, at) => all.some((cells) => cells[at]));
  return {
    grid: compact(all),
    header: [],
    columns: answered(used, answers.columns),
    rows: rows.map(({ role }) => role),
    namesIn: (name) => [tidy(name)].filter(Boolean),
    doubt,
  };
}
