import { MARK, segmentsOf } from './names.js';
import { columnsOf } from './sheet.js';
import { bareNumber, isNoTable, isTableTitle } from './tables.js';
import { sure, unsure, type ColumnRole, type Grid, type Guess } from './types.js';
import {
  fold,
  headingOf,
  isChineseName,
  isNameLike,
  isRemark,
  type Heading,
} from './vocabulary.js';

/** Enough of a column to tell what it holds. */
const SAMPLE = 60;

const most = (cells: readonly string[], test: (cell: string) => unknown) =>
  cells.slice(0, SAMPLE).filter(test).length * 2 > Math.min(cells.length, SAMPLE);

const firstName = (cell: string) =>
  segmentsOf(cell.replace(MARK, ''))[0]?.replace(/[,(（].*/, '') ?? '';
const holdsNames = (cells: readonly string[]) =>
  most(cells, (cell) => isNameLike(firstName(cell)) || isChineseName(cell.split(' ')[0] ?? ''));
const isDistinct = (cells: readonly string[]) => new Set(cells).size === cells.length;

/** Tables are filled about evenly from 1 up, and marks or the sizes of parties are not. */
function isEven(numbers: readonly number[]): boolean {
  const sizes = Array.from(
    { length: Math.max(1, ...numbers) },
    (_, at) => numbers.filter((number) => number === at + 1).length,
  );
  return Math.max(...sizes) <= 2 * Math.min(...sizes);
}

/**
 * What a column of small numbers with no heading is. Those that count the rows are serial numbers,
 * and those that repeat evenly are tables. Undefined for any other column.
 */
export function guessNumbers(
  cells: readonly string[],
  beforeNames: boolean,
): Guess<ColumnRole> | undefined {
  if (most(cells, isTableTitle)) return sure('table');
  if (!most(cells, (cell) => bareNumber(cell) !== undefined)) return undefined;
  const numbers = cells.flatMap((cell) => bareNumber(cell) ?? []);
  const counts = numbers.every((number, at) => at === 0 || number === (numbers[at - 1] ?? 0) + 1);
  if (counts && beforeNames) return sure('ignore');
  if (isDistinct(cells))
    return numbers.some((number) => number > 99) ? sure('ignore') : unsure('ignore');
  const restarts = beforeNames && numbers.every((number, at) => number !== numbers[at - 1]);
  return (isEven(numbers) && !restarts ? sure : unsure)('table');
}

interface Column {
  at: number;
  label: string;
  heading?: Heading;
  /** Without the empty ones. */
  cells: string[];
}

/** The columns whose headings say that they hold the names. */
function byHeadings(columns: Column[]): Map<Column, Guess<ColumnRole>> {
  const worded = columns.filter(({ cells }) =>
    most(cells, (cell) => /[^\d\s.-]/.test(cell) && !cell.includes('@')),
  );
  const headed = (...kinds: Heading[]) =>
    worded.filter(({ heading }) => heading && kinds.includes(heading));
  const [named, first, last] = [headed('name', 'names'), headed('first'), headed('last')];
  const whole = named.length + first.length + last.length > 0 ? named : headed('alias');
  const roles = new Map<Column, Guess<ColumnRole>>();
  const stem = ({ label }: Column) => fold(label).replace(/ ?\d+$/, '');
  const [main] = whole;
  if (
    main &&
    !(
      first.length === 0 &&
      last.length > 0 &&
      main.heading === 'name' &&
      !most(main.cells, (cell) => cell.includes(' ') || isChineseName(cell))
    )
  ) {
    for (const column of whole)
      roles.set(column, stem(column) === stem(main) ? sure('name') : unsure('ignore'));
    for (const column of [...first, ...last]) roles.set(column, sure('ignore'));
    return roles;
  }
  // "Name" beside "Surname" is the first name.
  for (const [role, found] of [
    ['first', [...first, ...whole]],
    ['last', last],
  ] as const)
    for (const column of found)
      roles.set(column, sure(stem(column) === stem(found[0] ?? column) ? role : 'ignore'));
  return roles;
}

/** The columns that hold names by the look of them. */
function byContents(
  columns: Column[],
  all: Column[],
  titled: boolean,
): Map<Column, Guess<ColumnRole>> {
  const worded = columns.filter(
    ({ cells }) =>
      !most(
        cells,
        (cell) =>
          isRemark(cell) || isTableTitle(cell) || bareNumber(cell) || !cell.replace(MARK, ''),
      ),
  );
  const likely = worded.filter(({ cells }) => holdsNames(cells));
  const chinese = likely.filter(({ cells }) =>
    most(cells, (cell) => isChineseName(firstName(cell))),
  );
  const found = likely.length === 0 ? worded : likely;
  const numbered = found.every(
    ({ at, cells }) =>
      most(cells, (cell) => MARK.test(cell)) ||
      most(all[at - 1]?.cells ?? [], (cell) => /^\d+\.?$/.test(cell)),
  );
  const tableEach = all.some(
    ({ cells, heading }) => (heading === 'table' || most(cells, isTableTitle)) && isDistinct(cells),
  );
  const varied = found.every(({ cells }) => isDistinct(cells));
  const isFull = (column: Column) =>
    chinese.includes(column) || most(column.cells, (cell) => cell.includes(' '));
  const fullNames = found.every(isFull);
  const oneRow = found.every(({ cells }) => cells.length === 1);
  const plain =
    found.length === 1 ||
    titled ||
    numbered ||
    (varied &&
      (found.length > 2 ? fullNames || tableEach || oneRow : fullNames && (tableEach || oneRow)));
  if (plain) return new Map(found.map((column) => [column, sure('name')]));
  const halves = found.length === 2 && !found.some(isFull);
  const best = chinese[0] ?? found.find(({ cells }) => isDistinct(cells)) ?? found[0];
  const guess = (column: Column, at: number): Guess<ColumnRole> => {
    if (halves) return unsure(at ? 'last' : 'first');
    if (column === best) return (isFull(column) ? sure : unsure)('name');
    return unsure(varied && fullNames ? 'name' : 'ignore');
  };
  return new Map(found.map((column, at) => [column, guess(column, at)]));
}

/**
 * Each column's role, from the header if there is one, and from the rows of people. `titles`
 * says whether headings give the tables, and whether each column has a title of its own.
 */
export function guessColumns(
  header: readonly string[],
  body: Grid,
  titles: { tables: boolean; overEach: boolean },
): Guess<ColumnRole>[] {
  const columns = columnsOf(body).map((cells, at): Column => {
    const label = header[at] ?? '';
    return { at, label, heading: headingOf(label), cells: cells.filter(Boolean) };
  });
  const headed = byHeadings(columns);
  const open = columns.filter(
    ({ heading, cells }) => cells.length > 0 && (!heading || heading === 'group'),
  );
  const names = headed.size > 0 ? headed : byContents(open, columns, titles.overEach);
  const hasTables = titles.tables || columns.some(({ heading }) => heading === 'table');
  const lastName = Math.max(...[...names.keys()].map(({ at }) => at));

  const roles = columns.map((column): Guess<ColumnRole> => {
    const { at, label, heading, cells } = column;
    const named = names.get(column);
    if (named) return named;
    if (cells.length === 0) return sure('ignore');
    if (heading === 'table') return sure('table');
    if (
      !hasTables &&
      most(
        cells.filter((cell) => !isNoTable(cell)),
        isTableTitle,
      )
    )
      return (heading === 'group' && !/桌|table/i.test(cells.join()) ? unsure : sure)('table');
    if (
      heading === 'companion' ||
      (!heading && /name|姓名|host|captain|leader|guest/i.test(label)) ||
      (!label && headed.size > 0)
    )
      if (holdsNames(cells)) return unsure(label ? 'ignore' : 'name');
    if (!heading && most(cells, (cell) => isChineseName(firstName(cell))) && isDistinct(cells))
      return unsure('ignore');
    if (!hasTables && /table|桌/i.test(label)) return unsure('table');
    if (hasTables || (heading && heading !== 'group')) return sure('ignore');
    const numbers = guessNumbers(cells, at < lastName);
    if (heading === 'group' || (label && numbers?.value === 'table')) return unsure('table');
    return numbers && (!label || cells.includes('1')) ? numbers : sure('ignore');
  });
  // Two columns of tables need a column of names each.
  const count = (role: ColumnRole) => roles.filter(({ value }) => value === role).length;
  const spare = count('table') > Math.max(1, count('name') + count('first'));
  return roles.map((role) => (spare && role.value === 'table' ? unsure('table') : role));
}
