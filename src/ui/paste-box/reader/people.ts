import { tidy } from '../../../common/text.js';
import { bareNumber, isNoTable, tableIn, tableTitle, type Table } from './tables.js';
import type { ColumnRole, Grid, RowRole } from './types.js';
import { headingOf } from './vocabulary.js';

/** One run of people down a grid: a column of names, or a pair with first and last names. */
export interface Block {
  name: number;
  last?: number;
  table?: number;
}

export interface Person {
  name: string;
  table: Table;
  row: number;
  /** Its cell in a column of tables is empty, under one that is not. */
  blank: boolean;
}

const withRole = (roles: readonly ColumnRole[], ...wanted: ColumnRole[]) =>
  roles.flatMap((role, at) => (wanted.includes(role) ? at : []));

export function blocksOf(roles: readonly ColumnRole[]): Block[] {
  const [lasts, tables] = [withRole(roles, 'last'), withRole(roles, 'table')];
  const firsts = withRole(roles, 'first');
  const halves = firsts.length > 0 ? firsts : withRole(roles, 'name');
  const names = [...withRole(roles, 'name', 'first'), ...lasts.slice(halves.length)];
  const tablesLead = (tables[0] ?? 0) < (names[0] ?? 0);
  return names.map((name) => {
    const [left, right] = [tables.findLast((at) => at < name), tables.find((at) => at > name)];
    return { name, last: lasts[halves.indexOf(name)], table: tablesLead ? left : (right ?? left) };
  });
}

/** A block's text in one row. A Chinese family name comes first. */
export function textAt(row: readonly string[], { name, last }: Block): string {
  const [given = '', family = ''] = [row[name], last === undefined ? '' : row[last]];
  if (!family) return given;
  return /^\p{sc=Han}+$/u.test(given + family) ? family + given : tidy(`${given} ${family}`);
}

/** The table that a heading gives a column: the nearest at its left, as a merged cell has it. */
function tableOver(row: readonly string[], column: number, orAnyTitle: boolean): Table | undefined {
  const cells = [...row.slice(0, column + 1).reverse(), ...row.slice(column + 1)].filter(Boolean);
  const own = row[column] ?? '';
  const cell =
    own && !headingOf(own) ? own : cells.find((each) => tableTitle(each) ?? bareNumber(each));
  if (cell && (tableTitle(cell) || bareNumber(cell) || isNoTable(cell))) return tableIn(cell);
  const title = cell ?? cells.find((each) => !headingOf(each));
  const isTable = orAnyTitle || /\d.*桌|\btable.*\d/i.test(title ?? '');
  return isTable && title && !cells.every(headingOf) ? tableIn(title) : undefined;
}

/** Everyone in a grid whose roles are settled. This part guesses nothing. */
export function peopleIn(
  grid: Grid,
  roles: { columns: readonly ColumnRole[]; rows: readonly RowRole[] },
  namesIn: (text: string, block: Block) => string[],
  fillsDown: boolean,
): Person[] {
  const blocks = blocksOf(roles.columns);
  const people = blocks.flatMap((block) => {
    let [headed, above]: [Table, Table] = [0, 0];
    return grid.flatMap((cells, row): Person[] => {
      if (roles.rows[row] === 'heading') {
        // After one table's people, any title begins another table.
        const between = headed !== 0 && roles.rows[row - 1] !== 'heading';
        headed = tableOver(cells, block.name, between) ?? headed;
        above = 0;
      }
      const cell = block.table === undefined ? '' : (cells[block.table] ?? '');
      if (cell && roles.rows[row] !== 'heading') above = tableIn(cell);
      if (roles.rows[row] !== 'person') return [];
      const blank = !cell && above !== 0;
      const table = cell || (blank && fillsDown) ? above : headed;
      return namesIn(textAt(cells, block), block).map((name) => ({ name, table, row, blank }));
    });
  });
  // Blocks side by side are read one after another, and a table's row from left to right.
  const across = blocks.every(({ table }) => table !== undefined && table === blocks[0]?.table);
  return across ? people.sort((a, b) => a.row - b.row) : people;
}
